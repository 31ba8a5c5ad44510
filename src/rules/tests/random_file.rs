//! Writes a random game as a rules file.

use super::random::{
    Area, Condition, KINDS, KindSpec, MoveRule, PLAYERS, Pattern, SCRIPT, Shapes, Spec, Xy, name,
};
use crate::words::join;

fn squares(list: &[Xy]) -> String {
    format!("{:?}", join(list.iter().map(|&xy| name(xy)), " "))
}

fn vectors(list: &[Xy]) -> String {
    format!("{:?}", list.iter().map(|&(x, y)| [x, y]).collect::<Vec<_>>())
}

fn table(keys: impl IntoIterator<Item = Option<String>>) -> String {
    format!("{{ {} }}", join(keys.into_iter().flatten(), ", "))
}

fn area((form, ways): &Area) -> String {
    match (*form, ways[0]) {
        ("beyond", (x, y)) => {
            format!(
                "beyond = '{}-{}'",
                if y > 0 { "up" } else { "down" },
                if x > 0 { "right" } else { "left" }
            )
        }
        _ => format!("{form} = {}", vectors(ways)),
    }
}

fn shapes(key: &str, Shapes { names, turns }: &Shapes) -> String {
    format!("{key} = {names:?}, turns = {turns}")
}

fn condition(condition: &Condition) -> String {
    let of: Vec<_> = condition.of.iter().map(|kind| kind.map_or("empty", |kind| KINDS[kind])).collect();
    table([
        condition.area.as_ref().map(area),
        (!of.is_empty()).then(|| format!("of = {of:?}")),
        condition.count.map(|count| format!("count = '{count}'")),
    ])
}

fn rule(rule: &MoveRule) -> String {
    let is_drop = rule.form == "drop";
    table([
        match rule.form {
            "drop" => Some(format!("drop = {}", squares(&rule.squares))),
            "remove" | "flip" => None,
            form => Some(format!("{form} = {}", vectors(&rule.vectors))),
        },
        rule.shapes.as_ref().map(|it| shapes(if is_drop { "shape" } else { rule.form }, it)),
        (rule.form == "flip").then(|| format!("into = '{}'", KINDS[rule.into])),
        (is_drop && !rule.vectors.is_empty()).then(|| format!("tile = {}", vectors(&rule.vectors))),
        (rule.take != "never").then(|| format!("take = '{}'", rule.take)),
        rule.range.map(|range| format!("range = {range}")),
        rule.jump.then(|| format!("jump = {}", if rule.jumps_all { "'all'" } else { "true" })),
        rule.stop.map(|stop| format!("stop = '{stop}'")),
        rule.exit.then(|| "exit = true".into()),
        rule.supply.map(|supply| format!("supply = {supply}")),
        rule.apart
            .as_ref()
            .map(|it| format!("{} = {{ {} }}", if is_drop { "apart" } else { "also" }, area(it))),
        rule.by.map(|player| format!("by = '{}'", PLAYERS[player])),
        (!rule.conditions.is_empty())
            .then(|| format!("if = [{}]", join(rule.conditions.iter().map(condition), ", "))),
    ])
}

fn goals(kind: &KindSpec, lose: bool) -> String {
    let mut goals = Vec::new();
    if !lose {
        goals.extend((!kind.reach.is_empty()).then(|| format!("reach = {}", squares(&kind.reach))));
        goals.extend(
            kind.past
                .iter()
                .map(|(side, other, level)| format!("{side} = '{}', level = {level}", KINDS[*other])),
        );
    }
    goals.extend(kind.patterns.iter().filter(|(_, loses)| *loses == lose).map(
        |(pattern, _)| match pattern {
            Pattern::Reach(list) => format!("reach = {}", squares(list)),
            Pattern::Shape(it, None) => shapes("shape", it),
            Pattern::Shape(it, Some(least)) => format!("{}, least = {least}", shapes("shape", it)),
            Pattern::Spell(word) => {
                format!("spell = {:?}", word.iter().map(|&kind| KINDS[kind]).collect::<Vec<_>>())
            }
            Pattern::Count(count) => format!("count = '{count}'"),
        },
    ));
    format!(
        "{} = [{}]",
        if lose { "loses" } else { "wins" },
        join(goals.into_iter().map(|goal| table([Some(goal)])), ", ")
    )
}

impl Spec {
    pub fn to_toml(&self) -> String {
        let (files, ranks) = self.size;
        let mut lines =
            vec![format!("name = 'Random'\nboard = '{files}x{ranks}'\nsquares = {}", squares(&self.squares))];
        lines.push(format!("must-take = {}\npass = {}", self.must_take, self.pass));
        lines.extend(self.stuck.map(|stuck| format!("stuck = '{stuck}'")));
        let wraps = [((true, false), "files"), ((false, true), "ranks"), ((true, true), "both")];
        lines.extend(
            wraps.iter().filter(|(wrap, _)| *wrap == self.wrap).map(|(_, name)| format!("wrap = '{name}'")),
        );
        lines.extend(self.has_script.then(|| format!("script = {0}{SCRIPT}{0}", "'".repeat(3))));
        for (kind, kind_name) in self.kinds.iter().zip(KINDS) {
            let trail = if kind.closes_path { "'path'".into() } else { kind.trail.to_string() };
            lines.push(format!("[piece.{kind_name}]\nstack = {}\ntrail = {trail}", kind.stack));
            lines.extend(kind.pile.map(|pile| format!("pile = {pile}")));
            lines.extend(kind.owner.map(|owner| format!("owner = '{}'", PLAYERS[owner])));
            lines.extend((!kind.start.is_empty()).then(|| format!("start = {}", squares(&kind.start))));
            lines.push(format!("place = [{}]", join(kind.place.iter().map(|list| squares(list)), ", ")));
            lines.push(format!("moves = [{}]", join(kind.moves.iter().map(rule), ", ")));
            lines.extend([goals(kind, false), goals(kind, true)]);
        }
        lines.join("\n")
    }
}
