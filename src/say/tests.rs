//! Every language has every message, and the wording is as it was last read.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;
use std::path::Path;
use std::sync::LazyLock;

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};

use super::Language;
use crate::rules::tests::{game, puzzle, small_game};
use crate::rules::{Rules, describe};
use crate::solve::{Solution, Watch};
use crate::{Record, Solver, catalogue};

/// The variables and the other messages that a message uses.
#[derive(Default)]
struct Uses {
    variables: BTreeSet<&'static str>,
    messages: BTreeSet<&'static str>,
}

impl Uses {
    fn add_pattern(&mut self, pattern: &Pattern<&'static str>) {
        for element in &pattern.elements {
            if let PatternElement::Placeable { expression } = element {
                self.add_expression(expression);
            }
        }
    }

    fn add_expression(&mut self, expression: &Expression<&'static str>) {
        match expression {
            Expression::Inline(inline) => self.add_inline(inline),
            Expression::Select { selector, variants } => {
                self.add_inline(selector);
                for variant in variants {
                    self.add_pattern(&variant.value);
                }
            }
        }
    }

    fn add_inline(&mut self, inline: &InlineExpression<&'static str>) {
        match inline {
            InlineExpression::VariableReference { id } => _ = self.variables.insert(id.name),
            InlineExpression::MessageReference { id, .. } => _ = self.messages.insert(id.name),
            InlineExpression::FunctionReference { arguments, .. } => {
                self.add_inline(&arguments.positional[0])
            }
            InlineExpression::Placeable { expression } => self.add_expression(expression),
            _ => {}
        }
    }
}

type Messages = BTreeMap<&'static str, Uses>;

static MESSAGES: LazyLock<Vec<(&str, Messages)>> = LazyLock::new(|| {
    let read = |language: Language| {
        let mut messages = Messages::new();
        let resource = fluent_syntax::parser::parse(language.source());
        for entry in resource.unwrap_or_else(|(_, errors)| panic!("{}: {errors:?}", language.code())).body {
            let Entry::Message(message) = entry else { continue };
            let mut uses = Uses::default();
            uses.add_pattern(&message.value.unwrap());
            assert!(messages.insert(message.id.name, uses).is_none(), "{} is there twice", message.id.name);
        }
        (language.code(), messages)
    };
    Language::all().map(read).collect()
});

/// Fails unless every language has the message, and needs only these variables for it.
pub fn assert_worded(id: &str, variables: &[&str]) {
    for (code, messages) in &*MESSAGES {
        let mut pending = vec![id];
        while let Some(id) = pending.pop() {
            let uses = messages.get(id).unwrap_or_else(|| panic!("{code}.ftl lacks {id}"));
            for variable in &uses.variables {
                let given = variable.split('-').next().unwrap();
                assert!(variables.contains(&given), "{code}.ftl: {id} is not given ${variable}");
            }
            pending.extend(&uses.messages);
        }
    }
}

fn sources(folder: &Path) -> Vec<String> {
    let mut texts = Vec::new();
    for path in std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        if path.is_dir() {
            texts.extend(sources(&path));
        } else {
            texts.push(std::fs::read_to_string(path).unwrap());
        }
    }
    texts
}

/// The id and the names of the arguments in the text after `tr!(`.
fn read_call(call: &str) -> Option<(&str, Vec<&str>)> {
    let (id, rest) = call.trim_start().strip_prefix('"')?.split_once('"')?;
    let (mut depth, mut names) = (0, Vec::new());
    for (at, character) in rest.char_indices() {
        match character {
            '(' | '[' | '{' => depth += 1,
            ')' if depth == 0 => break,
            ')' | ']' | '}' => depth -= 1,
            ',' if depth == 0 => {
                names.extend(rest[at + 1..].trim_start().split([' ', ',', ')', '\n']).next())
            }
            _ => {}
        }
    }
    Some((id, names))
}

#[test]
fn every_message_that_the_code_asks_for_is_in_every_language() {
    let sources = sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"));
    let calls = sources.iter().flat_map(|source| {
        source
            .split(concat!("tr", "!("))
            .collect::<Vec<_>>()
            .windows(2)
            .map(|pair| (pair[0], pair[1]))
            .collect::<Vec<_>>()
    });
    let mut count = 0;
    for (before, call) in calls {
        // Not the end of `include_str!`.
        if let Some((id, variables)) = read_call(call)
            && !before.ends_with('s')
        {
            assert_worded(id, &variables);
            count += 1;
        }
    }
    assert!(count > 300, "{count}");
}

#[test]
fn no_language_lacks_a_message_that_english_has() {
    let english = &MESSAGES[0].1;
    // What only other messages use is a language's own grammar.
    let is_grammar = |id| english.values().any(|uses| uses.messages.contains(id));
    for (code, messages) in &MESSAGES[1..] {
        let missing: Vec<_> =
            english.keys().filter(|id| !messages.contains_key(*id) && !is_grammar(*id)).collect();
        assert!(missing.is_empty(), "{code}.ftl lacks {missing:?}");
        for entry in &catalogue::GAMES {
            let rules = game(entry.name, "");
            let mut ids = vec![format!("title-{}", entry.name), format!("about-{}", entry.name)];
            ids.extend(crate::Player::BOTH.map(|player| format!("player-{}", rules.player_name(player))));
            ids.extend(rules.kinds.iter().map(|kind| format!("piece-{}", kind.name)));
            for id in ids {
                assert!(messages.contains_key(id.to_lowercase().as_str()), "{code}.ftl lacks {id}");
            }
        }
    }
}

/// Compares with tests/data/snapshots/NAME.txt. `UPDATE_SNAPSHOTS=1 cargo test` rewrites the files.
pub fn assert_snapshot(name: &str, text: &str) {
    let path = format!("{}/tests/data/snapshots/{name}.txt", env!("CARGO_MANIFEST_DIR"));
    if std::env::var_os("UPDATE_SNAPSHOTS").is_some() {
        std::fs::write(&path, text).unwrap();
    }
    let kept = std::fs::read_to_string(&path).unwrap();
    for (line, (now, before)) in (1..).zip(text.lines().zip(kept.lines())) {
        assert_eq!(now, before, "{path}, line {line}");
    }
    assert_eq!(text.lines().count(), kept.lines().count(), "{path}");
}

const OWN_GAME: &str = r#"
name = "Own"
board = "3x2"
squares = "all except b2"
players = ["Anna", "Bess"]
pass = true
[piece.elk]
owner = "Anna"
start = "a1"
moves = [{ slide = "right", range = 2, jump = true, exit = true }, { hop = "up", take = "may" }]
wins = [{ above = "gem", level = true }]
[piece.gem]
moves = [{ drop = "right", supply = 2, apart = { step = "any" } }]
"#;

#[test]
fn the_games_are_worded_as_they_were() {
    let own = Rules::parse(OWN_GAME).unwrap();
    let puzzles =
        ["squares", "odd-stones", "piles", "row-and-column", "painting-rook", "crowded-block", "determinant"]
            .map(|name| puzzle(&format!("{name}.toml"), "3x3"));
    let mut solved = Vec::new();
    for rules in catalogue::GAMES.iter().map(|entry| small_game(entry.name)).chain(puzzles).chain([own]) {
        let values = Solver::new(&rules).values(rules.starts(), &Watch::default()).unwrap();
        solved.push((Solution::of(&rules, rules.starts(), &values), rules));
    }
    let faulty = Record::parse_all("@e7 b1-b2 e7-e6 d1-c2 e6-f7 c2-b1 a4-b5 f7-g8 h1-i2 @c4 pass").unwrap();
    let won =
        Record::parse_all(include_str!("../../tests/data/records/games/best-play.txt")).unwrap().remove(0);
    for language in Language::all() {
        language.make_current();
        let mut text = String::new();
        for (solution, rules) in &solved {
            writeln!(
                text,
                "# {}\n{}\n{solution}\n",
                catalogue::title(rules),
                crate::words::join(describe(rules), "\n")
            )
            .unwrap();
        }
        for fault in faulty[0].main_line().frames.into_iter().filter_map(|frame| frame.fault) {
            writeln!(text, "{fault}").unwrap();
        }
        writeln!(text, "{}\n{}", won.summary(&won.main_line()), Rules::parse("nam = 1").unwrap_err())
            .unwrap();
        assert_snapshot(&format!("wording-{}", language.code()), &text);
    }
}

#[test]
fn a_record_is_the_same_in_every_language_and_may_use_any_languages_names() {
    let text = "[Game \"Rókák és a nyúl\"]\nróka b1-c2\nNyúl: e8-d7\nRókák: d1-e2";
    let [english, hungarian] =
        ["en", "hu"].map(|code| Language::find(code).unwrap().during(|| Record::parse_all(text)));
    let (english, hungarian) = (english.unwrap().remove(0), hungarian.unwrap().remove(0));
    assert_eq!(
        (Language::find("hu-HU").unwrap().during(|| hungarian.to_string()), &english.notes),
        (english.to_string(), &vec![])
    );
    assert!(english.to_string().ends_with("\n0. @e8 1. b1-c2 e8-d7 2. d1-e2 *\n"));
}
