use fastrand::Rng;

use super::*;
use crate::rules::tests::random_rules;
use crate::rules::{KindId, Look, Rules, Square, SquareSet, Vector, describe, write_squares};

const COMMENTED: &str = r#"# My puzzle
Name = "Odd # one"   # the title
board = "4x4"

# The hero
[piece.rook]
# Where it begins
start = "a1"   # the corner
moves = [
    { slide = ["up", "right"], if = { of = "rook", count = 0 } },   # alone
    # Rarely
    { step = "down", by = "Second" },
]

[[piece.gem.moves]]
drop = "top"
"#;

fn edited(text: &str, edit: impl FnOnce(&mut Draft, &Rules)) -> String {
    let mut draft = Draft::new(text).unwrap();
    edit(&mut draft, &Rules::parse(text).unwrap());
    draft.finish().unwrap_or_else(|| text.into())
}

#[test]
fn an_edit_changes_its_own_value_and_nothing_else() {
    let text =
        edited(COMMENTED, |draft, rules| draft.click(rules, Tool::Piece(KindId(0)), Square::new(3, 2)));
    assert_eq!(text, format!("format = 2\n{}", COMMENTED.replace("\"a1\"", "\"a1 c2\"")));
    assert!(Draft::new(COMMENTED).unwrap().finish().is_none());
}

#[test]
fn no_comment_is_lost_when_its_line_goes() {
    let text = edited(COMMENTED, |draft, rules| {
        draft.click(rules, Tool::Piece(KindId(0)), Square::new(1, 1));
        draft.set(&Path::kind("rook").key("moves").index(1), None);
        draft.set_look("rook", Look::Queen);
    });
    for comment in [
        "# My puzzle",
        "# the title",
        "# The hero",
        "# Where it begins",
        "# the corner",
        "# alone",
        "# Rarely",
    ] {
        assert_eq!(text.matches(comment).count(), 1, "{comment}\n{text}");
    }
    let rules = Rules::parse(&text).unwrap();
    assert_eq!((rules.kinds[0].name.as_str(), rules.kinds[0].leaps.len()), ("queen", 2));
    assert!(text.contains(r#"of = "queen""#) && !text.contains("start"), "{text}");
}

#[test]
fn the_format_is_written_once_a_new_key_is_used() {
    let rook = crate::rules::tests::game("one-rook", "");
    let with = |tool| edited(rook.source(), |draft, rules| draft.click(rules, tool, Square::new(2, 2)));
    assert!(!with(Tool::Goal(KindId(0))).contains("format"));
    assert!(with(Tool::Hole).starts_with("format = 2\n"));
}

#[test]
fn every_example_can_be_put_in_and_changes_the_game() {
    let plain = "name = 'x'\nboard = '5x5'\n[piece.rook]\nstart = 'a2'\nmoves = { step = 'right' }";
    for (text, kind) in [(plain, "rook"), (COMMENTED, "gem")] {
        for example in
            EXAMPLES.iter().filter(|example| kind == "rook" || matches!(example.level, Level::Moves))
        {
            let changed = edited(text, |draft, _| example.insert(draft, kind));
            let [before, after] = [text, &changed].map(|text| Rules::parse(text).expect(text));
            assert!(describe(&before) != describe(&after) || before.starts() != after.starts(), "{changed}");
        }
    }
}

#[test]
fn squares_and_directions_are_read_back_as_they_were_written() {
    let mut rng = Rng::with_seed(4);
    for _ in 0..500 {
        let board = crate::BoardSize::new(rng.u8(1..7), rng.u8(1..7)).unwrap();
        let (all, share): (SquareSet, _) = (board.squares().collect(), rng.u8(1..=10));
        let set: SquareSet =
            board.squares().filter(|_| rng.u8(..10) < share).chain([Square::new(1, 1)]).collect();
        let text = format!(
            "name = 'x'\nboard = '{board}'\nsquares = '{}'\n[piece.a]\nmoves = {{ step = 'up' }}",
            write_squares(&set, &all, board)
        );
        assert_eq!(Rules::parse(&text).unwrap().squares, set, "{text}");
        let count = rng.usize(1..=9);
        let mut ways = rng.choose_multiple(Vector::NEIGHBOURS.into_iter().chain([Vector::new(2, -1)]), count);
        let step = Path::kind("a").key("moves").index(0).key("step");
        let text = edited(&text, |draft, _| draft.set_directions(&step, &ways));
        let mut read = [
            Draft::new(&text).unwrap().directions(&step),
            Rules::parse(&text).unwrap().kinds[0].leaps.iter().map(|leap| leap.vector).collect(),
        ];
        read.iter_mut().chain([&mut ways]).for_each(|ways| ways.sort_unstable());
        assert_eq!(read, [ways.clone(), ways]);
    }
}

#[test]
fn a_click_changes_just_its_square_in_any_game() {
    let mut rng = Rng::with_seed(5);
    let games = (0..600).map(|seed| random_rules(seed).1).filter(|rules| rules.placements().is_empty());
    let mut checked = 0;
    for rules in games.filter(|rules| rules.squares.len() > 1) {
        let (square, kind) = (rng.choice(rules.squares.iter().collect::<Vec<_>>()).unwrap(), KindId(0));
        let elsewhere = |rules: &Rules| {
            let (mut pieces, mut open) = (rules.initial().pieces.clone(), rules.squares.clone());
            pieces.retain(|piece| piece.square() != square);
            open.remove(square);
            (pieces, open)
        };
        for tool in [Tool::Piece(kind), Tool::Hole, Tool::Goal(kind)] {
            let text = edited(rules.source(), |draft, rules| draft.click(rules, tool, square));
            let after = Rules::parse(&text).expect(&text);
            let is_there = |rules: &Rules| match tool {
                Tool::Piece(_) => rules.initial().at(square) == Some(kind),
                Tool::Goal(_) => rules.kind(kind).wins_on(square),
                _ => rules.squares.contains(square),
            };
            assert!(
                is_there(&rules) != is_there(&after) && elsewhere(&rules) == elsewhere(&after),
                "{tool:?} {square}\n{text}"
            );
            checked += 1;
        }
    }
    assert!(checked > 500, "{checked}");
}
