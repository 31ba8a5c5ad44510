mod files;
mod format_2;
mod naive;
mod naive_shapes;
pub mod random;
mod random_file;

use std::collections::{BTreeMap, BTreeSet};

use fastrand::Rng;
use random::Spec;

use super::*;
use crate::catalogue;

/// A built-in game, on its own board if `board` is empty.
pub fn game(name: &str, board: &str) -> Rules {
    catalogue::load(name, board.parse().ok()).unwrap()
}

pub fn valid_rules(seed: u64, make: fn(&mut Rng) -> Spec) -> (Spec, Rules) {
    let mut rng = Rng::with_seed(seed);
    let attempts = std::iter::repeat_with(|| make(&mut rng));
    attempts.take(100).find_map(|spec| Rules::parse(&spec.to_toml()).ok().map(|rules| (spec, rules))).unwrap()
}

/// Even seeds keep to the keys of format 1.
pub fn random_rules(seed: u64) -> (Spec, Rules) {
    valid_rules(seed / 2, if seed.is_multiple_of(2) { Spec::any } else { Spec::any_of_format_2 })
}

/// A built-in game on a board where it is solved in a moment.
pub fn small_game(name: &str) -> Rules {
    let is_large = ["checker-runs", "snort", "cram", "knights", "kings", "clobber"].contains(&name);
    game(name, if is_large { "4x3" } else { "" })
}

/// One of the files in tests/data/puzzles.
pub fn puzzle(file: &str, board: &str) -> Rules {
    let text =
        std::fs::read_to_string(format!("{}/tests/data/puzzles/{file}", env!("CARGO_MANIFEST_DIR"))).unwrap();
    Rules::parse_on(&text, board.parse().ok()).unwrap()
}

/// As the naive engine names a move: with its kind, and with every square that it changes.
fn long_name(rules: &Rules, position: &Position, mv: Move) -> String {
    let squares = crate::words::join(rules.squares_changed(position, mv).iter(), "+");
    match mv.0 {
        MoveKind::Put { kind, .. } => format!("{}@{squares}", rules.kind(kind).name),
        MoveKind::Flip { into, .. } => format!("{}~{squares}", rules.kind(into).name),
        MoveKind::Remove { .. } => format!("x{squares}"),
        _ => rules.write_move(position, mv),
    }
}

#[test]
fn the_engine_agrees_with_a_naive_reading_on_random_rules() {
    let mut forms_seen = BTreeSet::new();
    for seed in 0..4000 {
        let (spec, rules) = random_rules(seed);
        let starts = spec.starts();
        let written: Vec<_> = rules.starts().iter().map(|start| rules.write_position(start)).collect();
        assert_eq!(written.len(), starts.len(), "{}", rules.source());
        assert!(starts.iter().all(|start| written.contains(&start.text())), "{}", rules.source());
        let mut rng = Rng::with_seed(seed);
        for _ in 0..4 {
            let mut board = rng.choice(&starts).unwrap().clone();
            for _ in 0..25 {
                let position = rules.parse_position(&board.text()).unwrap();
                let expected = spec.moves(&board);
                let moves = rules.legal_moves(&position);
                let found: BTreeMap<_, _> = moves
                    .iter()
                    .map(|&mv| {
                        (long_name(&rules, &position, mv), rules.write_position(&rules.after(&position, mv)))
                    })
                    .collect();
                let context = format!("{}\n{}", rules.source(), board.text());
                assert_eq!(
                    found,
                    expected.iter().map(|(text, after)| (text.clone(), after.text())).collect(),
                    "{context}"
                );
                assert_eq!(moves.len(), found.len(), "{context}");
                let outcome = rules.outcome(&position).map(|outcome| outcome.winner().map(Player::index));
                assert_eq!(outcome, spec.outcome(&board), "{context}");
                for &mv in &moves {
                    let text = rules.write_move(&position, mv);
                    for text in [&text, &long_name(&rules, &position, mv)] {
                        assert_eq!(rules.parse_move(&position, text), Ok(mv), "{context}\n{text}");
                    }
                    let forms = ["1x", "-off", "@", "+", "pass", "ant@", "xa", "~", ":"];
                    forms_seen.extend(forms.into_iter().filter(|form| text.contains(form)));
                }
                let Some(next) = rng.choice(expected.into_values()) else { break };
                board = next;
            }
        }
    }
    assert_eq!(forms_seen.len(), 9);
}

#[test]
fn every_step_that_can_be_written_is_legal_or_refused_with_a_reason() {
    let built_in = catalogue::GAMES.iter().map(|entry| small_game(entry.name));
    let mut rng = Rng::with_seed(2);
    for rules in built_in.chain((0..600).map(|seed| random_rules(seed).1)) {
        let squares: Vec<Square> =
            rules.board.squares().chain([Square::new(26, 99), Square::new(1, 0)]).collect();
        let mut position = rules.initial().clone();
        for _ in 0..8 {
            let legal = rules.legal_moves(&position);
            let journeys = squares.iter().flat_map(|&from| squares.iter().map(move |&to| Step::go(from, to)));
            let puts = squares.iter().flat_map(|&a| {
                squares.iter().filter(move |&&b| a < b).map(move |&b| vec![a, b]).chain([vec![a]])
            });
            let puts = puts.flat_map(|squares| {
                let removal = Step::Remove { squares: squares.clone() };
                let named = move |kind| {
                    [
                        Step::Put { kind, squares: squares.clone() },
                        Step::Flip { into: kind, squares: squares.clone() },
                    ]
                };
                rules.kind_ids().map(Some).flat_map(named).chain([removal])
            });
            let mut accepted = Vec::new();
            for step in journeys
                .chain(puts)
                .chain(squares.iter().map(|&from| Step::Exit { from }))
                .chain([Step::Pass])
            {
                match judge(&rules, &position, &step, rules.ending(&position).is_some()).verdict {
                    Ok(mv) => accepted.push(mv),
                    Err(reason) => {
                        assert!(reason != Illegal::NotAllowed, "{}\n{position:?} {step:?}", rules.source())
                    }
                }
            }
            let mut short = legal.iter().filter(|&&mv| rules.step_of(&position, mv).targets().len() <= 2);
            assert!(short.all(|mv| accepted.contains(mv)), "{}", rules.source());
            let Some(mv) = rng.choice(legal) else { break };
            position = rules.after(&position, mv);
        }
    }
}

#[test]
fn reasons_are_worked_out_from_the_rules() {
    let cases = [
        ("foxes", "fox c2 d1; rabbit e8", "c2-b1", "Foxes only move forward"),
        ("foxes", "fox c2 d1; rabbit e8", "c2-c4", "Foxes only move one square up-left or up-right"),
        ("foxes", "fox c2 d1; rabbit e8", "d1-c2", "The fox on c2 is in the way"),
        (
            "foxes",
            "fox c2 d1; rabbit e8",
            "e8-d7",
            "Foxes to move: the rabbit on e8 belongs to the other side",
        ),
        (
            "foxes",
            "fox c2; rabbit e8; Rabbit to move",
            "e8-e7",
            "The rabbit only moves one square diagonally",
        ),
        ("foxes", "fox h1; rabbit e8", "h1-i2", "i2 is off the board"),
        ("two-rooks", "rook a1 a2", "a1-a5", "The rook on a2 is in the way"),
        ("two-rooks", "rook c3 a2", "c3-b3", "Rooks only move any distance up or right"),
        ("dawson", "white a2 d1; black b3", "d1-d2", "You must take when you can, as with a2xb3"),
        ("hexapawn", "white a1; black c3", "a1-b2", "White pawns move that way only to take"),
        ("toads-and-frogs", "toad a1 b1", "a1-c1", "Toads hop only over an enemy piece"),
        ("knight-trail", "knight b3; closed a1", "b3-a1", "a1 is closed: a piece has already been there"),
        ("knight-trail", "knight b3", "@a1", "There are no more knights to put down"),
        ("bishops", "bishop a1", "@c3", "Another bishop attacks c3"),
        ("domineering", "Upright to move", "@a1+b1", "Upright tiles cover two squares, one above the other"),
        ("dodgem", "white b1; black a2", "b1-off", "The white car cannot leave the board from b1"),
    ];
    for (name, position, step, reason) in cases {
        let rules = game(name, "");
        let step = crate::record::typed_step(step, &rules).unwrap();
        assert_eq!(
            judge(&rules, &rules.parse_position(position).unwrap(), &step, false)
                .verdict
                .unwrap_err()
                .to_string(),
            reason
        );
    }
}

#[test]
fn positions_are_read_in_any_order_and_case() {
    let rules = game("foxes", "");
    let position = rules.parse_position("rabbit TO move; RABBIT c4; fox G2, b3").unwrap();
    assert_eq!(rules.write_position(&position), "fox b3 g2; rabbit c4; Rabbit to move");
    for (text, cause) in [
        ("fox a1", "may stand"),
        ("fox b1 b1", "share"),
        ("fix b1", "`fox`"),
        ("fox z9", "off the"),
        ("fox b", "not a square"),
        ("", "empty"),
    ] {
        assert!(rules.parse_position(text).unwrap_err().to_string().contains(cause), "{text}");
    }
}

#[test]
fn a_placement_that_leaves_no_room_for_the_next_is_not_offered() {
    let rules = Rules::parse("name = 'x'\nboard = '2x2'\n[piece.coin]\nplace = ['a1 b1', 'a1']").unwrap();
    let moves = rules.legal_moves(rules.initial());
    assert_eq!(moves.iter().map(|&mv| rules.write_move(rules.initial(), mv)).collect::<Vec<_>>(), ["@b1"]);
}

/// Whether play from a start can go round in a circle, by a depth-first search of at most `most` positions.
fn finds_a_circle(rules: &Rules, most: usize) -> bool {
    let mut is_on_path = BTreeMap::new();
    let mut pending: Vec<_> = rules.starts().iter().map(|start| (start.clone(), false)).collect();
    while let Some((position, is_leaving)) = pending.pop() {
        match is_on_path.get(&position) {
            _ if is_leaving => drop(is_on_path.insert(position, false)),
            Some(true) => return true,
            None if is_on_path.len() < most => {
                is_on_path.insert(position.clone(), true);
                pending.push((position.clone(), true));
                let moves = rules.legal_moves(&position);
                pending.extend(moves.into_iter().map(|mv| (rules.after(&position, mv), false)));
            }
            _ => {}
        }
    }
    false
}

#[test]
fn repetition_is_ruled_out_only_where_a_search_finds_none() {
    let (mut ruled_out, mut found) = (0, 0);
    for seed in 0..1000 {
        let rules = random_rules(seed).1;
        let has_circle = finds_a_circle(&rules, 2000);
        assert!(rules.traits.can_repeat || !has_circle, "{}", rules.source());
        ruled_out += usize::from(!rules.traits.can_repeat);
        found += usize::from(has_circle);
    }
    assert!(ruled_out > 300 && found > 100, "{ruled_out} {found}");
    let mut names: Vec<_> = catalogue::GAMES.iter().map(|entry| entry.name).collect();
    names.retain(|name| game(name, "").traits.can_repeat);
    assert_eq!(names, ["dodgem", "northcott", "lewthwaite"]);
}

#[test]
fn a_changed_game_loses_the_description_that_it_copied() {
    let rook = game("one-rook", "5x5");
    assert!(catalogue::description(&rook).starts_with("Slide the rook up"));
    let changed = rook.source().replace("\"right\"]", "\"right\", \"up-right\"]");
    assert_eq!(catalogue::description(&Rules::parse(&changed).unwrap()), "");
    assert!(
        catalogue::description(&Rules::parse(&changed.replace("Slide", "Push")).unwrap()).starts_with("Push")
    );
}

#[test]
fn a_moves_effects_give_the_position_after_it() {
    let mut rng = Rng::with_seed(8);
    for seed in 0..300 {
        let rules = random_rules(seed).1;
        let mut position = rules.initial().clone();
        for _ in 0..30 {
            let Some(mv) = rng.choice(rules.legal_moves(&position)) else { break };
            let after = rules.after(&position, mv);
            mv.effects(&rules, &position).apply(&rules, &mut position);
            assert_eq!(position.pieces, after.pieces, "{}", rules.source());
            position = after;
        }
    }
}

#[test]
fn only_the_two_chases_get_that_method() {
    let names = catalogue::GAMES.iter().map(|entry| entry.name);
    let chases: Vec<_> = names.filter(|name| !game(name, "").traits.chases.is_empty()).collect();
    assert_eq!(chases, ["foxes", "fox-and-hounds"]);
    let foxes = game("foxes", "");
    for change in ["pass = true", "stuck = 'wins'"] {
        assert_eq!(Rules::parse(&format!("{change}\n{}", foxes.source())).unwrap().traits.chases, []);
    }
}
