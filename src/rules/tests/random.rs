//! Seeded random games, as plain data for the naive engine and as a rules file for the real one.

use fastrand::Rng;

pub type Xy = (i32, i32);

pub fn name((x, y): Xy) -> String {
    format!("{}{y}", char::from(b'a' + x as u8 - 1))
}

#[derive(Clone, Debug, Default)]
pub struct MoveRule {
    pub form: &'static str,
    pub vectors: Vec<Xy>,
    pub take: &'static str,
    pub range: Option<i32>,
    pub jump: bool,
    pub exit: bool,
    pub squares: Vec<Xy>,
    pub supply: Option<usize>,
    pub apart: Option<(&'static str, Vec<Xy>)>,
}

#[derive(Clone, Debug, Default)]
pub struct KindSpec {
    pub owner: Option<usize>,
    pub start: Vec<Xy>,
    pub place: Vec<Vec<Xy>>,
    pub moves: Vec<MoveRule>,
    pub reach: Vec<Xy>,
    /// "below" or "above", the kind, and `level`.
    pub past: Vec<(&'static str, usize, bool)>,
    pub stack: bool,
    pub trail: bool,
}

#[derive(Clone, Debug, Default)]
pub struct Spec {
    pub size: Xy,
    pub squares: Vec<Xy>,
    pub stuck_wins: bool,
    pub must_take: bool,
    pub pass: bool,
    pub kinds: Vec<KindSpec>,
}

pub const KINDS: [&str; 3] = ["ant", "bee", "cat"];
pub const PLAYERS: [&str; 2] = ["First", "Second"];

fn some_of(rng: &mut Rng, from: &[Xy], most: usize) -> Vec<Xy> {
    let count = rng.usize(1..=most);
    rng.choose_multiple(from.iter().copied(), count)
}

fn vectors(rng: &mut Rng) -> Vec<Xy> {
    let short = [(0, 1), (0, -1), (1, 0), (-1, 0), (1, 1), (-1, 1), (1, -1), (-1, -1)];
    let mut vectors = some_of(rng, &[&short[..], &short, &[(2, 0), (0, 2), (1, 2), (-2, 1)]].concat(), 3);
    if rng.bool() {
        vectors.extend(vectors.clone().into_iter().map(|(x, y)| (-x, y)));
    }
    vectors.sort_unstable();
    vectors.dedup();
    vectors
}

fn board(rng: &mut Rng, size: Xy) -> Spec {
    let has_holes = rng.u8(..3) == 0;
    let all = (1..=size.0).flat_map(|x| (1..=size.1).map(move |y| (x, y)));
    Spec { size, squares: all.filter(|_| !has_holes || rng.u8(..6) > 0).collect(), ..Spec::default() }
}

impl Spec {
    /// Any rules at all on a tiny board. They may well be invalid.
    pub fn any(rng: &mut Rng) -> Self {
        let size = (rng.i32(2..=4), rng.i32(2..=3));
        let mut spec = board(rng, size);
        (spec.stuck_wins, spec.must_take, spec.pass) = (rng.u8(..4) == 0, rng.u8(..3) == 0, rng.u8(..8) == 0);
        let (kinds, has_captures, is_impartial) = (rng.usize(1..=3), rng.bool(), rng.u8(..4) == 0);
        let mut free = spec.squares.clone();
        rng.shuffle(&mut free);
        for index in 0..kinds {
            let mut kind = KindSpec {
                owner: (!is_impartial && rng.u8(..6) > 0).then_some(index % 2),
                ..KindSpec::default()
            };
            (kind.stack, kind.trail) = (!has_captures && rng.u8(..4) == 0, rng.u8(..8) == 0);
            kind.start = free.split_off(free.len().saturating_sub(rng.usize(0..=2)));
            kind.start.extend(kind.start.first().copied().filter(|_| kind.stack));
            kind.place =
                (0..rng.usize(..8).saturating_sub(5)).map(|_| some_of(rng, &spec.squares, 3)).collect();
            for _ in 0..rng.usize(1..=2) {
                let form = rng.choice(["step", "step", "slide", "slide", "hop", "drop"]).unwrap();
                let mut rule = MoveRule { form, vectors: vectors(rng), take: "never", ..MoveRule::default() };
                if form == "drop" {
                    rule.vectors.truncate(rng.usize(..4).saturating_sub(1));
                    rule.squares =
                        if rng.bool() { spec.squares.clone() } else { some_of(rng, &spec.squares, 5) };
                    rule.supply = (rng.u8(..4) > 0).then(|| rng.usize(1..=3));
                    rule.apart =
                        (rng.u8(..3) == 0).then(|| (rng.choice(["step", "slide"]).unwrap(), vectors(rng)));
                } else {
                    rule.take =
                        if has_captures { rng.choice(["never", "may", "only"]).unwrap() } else { "never" };
                    rule.exit = form != "hop" && rng.u8(..5) == 0;
                    rule.jump = form == "slide" && rng.u8(..3) == 0;
                    rule.range = (form == "slide" && rng.bool()).then(|| rng.i32(1..=2));
                }
                kind.moves.push(rule);
            }
            if rng.u8(..4) == 0 {
                kind.reach = some_of(rng, &spec.squares, 2);
            }
            if rng.u8(..8) == 0 {
                kind.past.push((rng.choice(["below", "above"]).unwrap(), rng.usize(..kinds), rng.bool()));
            }
            spec.kinds.push(kind);
        }
        spec
    }

    /// A lone stepping piece against a pack that advances in any of the four directions.
    pub fn chase(rng: &mut Rng) -> Self {
        let size = (rng.i32(1..=5), rng.i32(2..=5));
        let mut spec = board(rng, size);
        let forward = rng.choice([(0, 1), (0, -1), (1, 0), (-1, 0)]).unwrap();
        let step = |vectors| vec![MoveRule { form: "step", vectors, take: "never", ..MoveRule::default() }];
        let mut advancing = [vectors(rng), vectors(rng), vec![forward]].concat();
        advancing.retain(|(x, y)| x * forward.0 + y * forward.1 > 0);
        advancing.truncate(3);
        let mut start = some_of(rng, &spec.squares, 5);
        let hunter = rng.usize(..2);
        let mut lone = KindSpec {
            owner: Some(1 - hunter),
            start: start.pop().into_iter().collect(),
            moves: step(vectors(rng)),
            ..KindSpec::default()
        };
        if rng.bool() {
            lone.reach = some_of(rng, &spec.squares, 3);
        }
        let pack_index = rng.usize(..2);
        lone.past = (0..rng.usize(..3))
            .map(|_| (rng.choice(["below", "above"]).unwrap(), pack_index, rng.bool()))
            .collect();
        spec.kinds = vec![lone];
        spec.kinds.insert(
            pack_index,
            KindSpec { owner: Some(hunter), start, moves: step(advancing), ..KindSpec::default() },
        );
        spec
    }

    pub fn to_toml(&self) -> String {
        let squares =
            |list: &[Xy]| format!("{:?}", list.iter().map(|&xy| name(xy)).collect::<Vec<_>>().join(" "));
        let vectors = |list: &[Xy]| format!("{:?}", list.iter().map(|&(x, y)| [x, y]).collect::<Vec<_>>());
        let stuck = if self.stuck_wins { "wins" } else { "loses" };
        let mut lines = vec![format!(
            "name = \"Random\"\nboard = \"{}x{}\"\nsquares = {}",
            self.size.0,
            self.size.1,
            squares(&self.squares)
        )];
        lines.push(format!("stuck = \"{stuck}\"\nmust-take = {}\npass = {}", self.must_take, self.pass));
        for (kind, kind_name) in self.kinds.iter().zip(KINDS) {
            lines.push(format!("[piece.{kind_name}]\nstack = {}\ntrail = {}", kind.stack, kind.trail));
            lines.extend(kind.owner.map(|owner| format!("owner = \"{}\"", PLAYERS[owner])));
            lines.extend((!kind.start.is_empty()).then(|| format!("start = {}", squares(&kind.start))));
            lines.push(format!(
                "place = [{}]",
                kind.place.iter().map(|list| squares(list)).collect::<Vec<_>>().join(", ")
            ));
            let rule = |rule: &MoveRule| {
                let keys = [
                    Some(format!(
                        "{} = {}",
                        rule.form,
                        if rule.form == "drop" { squares(&rule.squares) } else { vectors(&rule.vectors) }
                    )),
                    (rule.form == "drop" && !rule.vectors.is_empty())
                        .then(|| format!("tile = {}", vectors(&rule.vectors))),
                    (rule.take != "never").then(|| format!("take = \"{}\"", rule.take)),
                    rule.range.map(|range| format!("range = {range}")),
                    rule.jump.then(|| "jump = true".into()),
                    rule.exit.then(|| "exit = true".into()),
                    rule.supply.map(|supply| format!("supply = {supply}")),
                    rule.apart
                        .as_ref()
                        .map(|(form, list)| format!("apart = {{ {form} = {} }}", vectors(list))),
                ];
                format!("{{ {} }}", keys.into_iter().flatten().collect::<Vec<_>>().join(", "))
            };
            lines.push(format!("moves = [{}]", kind.moves.iter().map(rule).collect::<Vec<_>>().join(", ")));
            let reach = (!kind.reach.is_empty()).then(|| format!("{{ reach = {} }}", squares(&kind.reach)));
            let past = kind
                .past
                .iter()
                .map(|(side, other, level)| format!("{{ {side} = \"{}\", level = {level} }}", KINDS[*other]));
            lines.push(format!("wins = [{}]", reach.into_iter().chain(past).collect::<Vec<_>>().join(", ")));
        }
        lines.join("\n")
    }
}
