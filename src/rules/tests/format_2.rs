//! What the naive engine cannot check: messages, limits, written forms and scripts that fail.

use super::{game, puzzle};
use crate::rules::{Rules, describe};
use crate::{Record, SolveError, Solver};

fn rules(top: &str, kind: &str) -> Result<Rules, crate::Error> {
    Rules::parse(&format!("name = 'Test'\nboard = '4x4'\n{top}\n[piece.a]\nstart = 'a1'\n{kind}"))
}

#[test]
fn faults_in_the_new_keys_have_a_line_and_a_cause() {
    let cases = [
        ("", "moves = [{ remove = '2 by 3' }]", 6, "is not a shape"),
        ("", "moves = [{ remove = '0x3' }]", 6, "is not a shape"),
        ("", "moves = [{ remove = [] }]", 6, "is not a shape"),
        ("", "moves = [{ remove = '1x1', also = { beyond = 'up' } }]", 6, "`beyond`"),
        ("", "moves = [{ flip = '1x1' }]", 6, "`into`"),
        ("", "moves = [{ flip = '1x1', into = 'a' }]", 6, "another kind"),
        ("", "moves = [{ drop = 'all', tile = 'up', shape = '2x1' }]", 6, "`tile`"),
        ("", "moves = [{ drop = 'all', turns = true }]", 6, "needs a `shape`"),
        ("", "moves = [{ step = 'up', if = { count = '3..1' } }]", 6, "a range such as"),
        ("", "moves = [{ step = 'up', if = { step = 'up', slide = 'up' } }]", 6, "`slide`"),
        ("", "moves = [{ step = 'up', by = 'Third' }]", 6, "Third"),
        ("", "moves = [{ slide = 'up', jump = 'some' }]", 6, "true, false or \"all\""),
        ("", "pile = 2", 6, "only a kind that stacks"),
        ("", "wins = [{ spell = 'SOS' }]", 6, "two or more kinds"),
        ("wrap = 'files'", "trail = 'path'\nmoves = [{ slide = 'horizontal' }]", 7, "different squares"),
        ("wrap = 'files'", "moves = [{ hop = 'horizontal', take = 'may' }]", 6, "same"),
        ("stuck = 'Third'", "", 3, "`stuck`"),
        ("holes = 'all'", "", 3, "4x4"),
        ("script = 'fn other() { 1 }'", "", 3, "no function"),
        ("script = \"\"\"\n\nfn allows(pos, mv) { 1 + }\"\"\"", "", 5, "xpect"),
    ];
    for (top, kind, line, cause) in cases {
        let error = rules(top, kind).map(drop).expect_err(kind);
        assert!(
            error.line() == Some(line) && error.to_string().contains(cause),
            "{top} {kind}: {error:?} {error}"
        );
    }
}

#[test]
fn the_limit_on_places_allows_what_the_reference_promises() {
    let places = |board: &str, shape: &str| {
        let text = format!(
            "name = 'x'\nboard = '{board}'\n[piece.a]\nstart = 'all'\nmoves = [{{ remove = '{shape}' }}]"
        );
        Rules::parse(&text)
            .map(|rules| rules.legal_moves(rules.initial()).len())
            .map_err(|error| error.to_string())
    };
    assert_eq!(places("26x26", "run"), Ok(2 * 26 * 351 - 676));
    assert_eq!(places("16x16", "1..x1.."), Ok(136 * 136));
    for shape in ["1..x1..", "any 1.. in row"] {
        assert!(places("26x26", shape).unwrap_err().contains("40,000 places"));
    }
}

#[test]
fn regions_are_written_briefly_and_read_in_any_usual_way() {
    let cases = [
        ("chomp", "xc2", &["c2", "XC2", "× c2", "xc2:g4", "xg4:c2"][..]),
        ("checker-runs", "xb2:k2", &["b2:k2", "xb2:c2+d2:k2"]),
        ("daisy", "xa1+l1", &["l1 a1", "l1+a1", "xl1 + a1"]),
        ("turning-turtles", "~a1+f1", &["f1 a1", "tail~f1+a1"]),
        ("sos", "S@c1", &["s@C1"]),
    ];
    for (name, written, others) in cases {
        let rules = game(name, "");
        for text in others {
            let mv = rules.parse_move(rules.initial(), text).expect(text);
            assert_eq!(rules.write_move(rules.initial(), mv), written);
        }
    }
    let two_flips =
        "moves = [{ flip = '1x1', into = 'b' }, { flip = '1x1', into = 'c' }]\n[piece.b]\n[piece.c]";
    let two_flips = rules("", two_flips).unwrap();
    assert!(
        two_flips.parse_move(two_flips.initial(), "~a1").unwrap_err().to_string().ends_with("as in b~a1")
    );
    let record = Record::parse_all("[Game \"chomp\"]\n1. g4 c2\n2. xb1 a2 3. A1").unwrap().remove(0);
    assert!(record.to_string().ends_with("1. xg4 xc2 2. xb1 xa2 3. xa1 0-1\n"), "{record}");
}

#[test]
fn the_new_rules_give_reasons() {
    let cases = [
        ("kayles.toml", "pin a1 c1", "xa1+c1", "A move takes from 1 or 2 squares side by side"),
        ("kayles.toml", "pin a1 c1", "xb1", "There is no piece on b1"),
        ("turning-turtles.toml", "head a1; tail b1", "~a1+b1", "The last square, b1, must hold a head"),
        (
            "snort.toml",
            "black a1",
            "@a2",
            "That is allowed only if there are no black pieces side by side with it, and here there is 1",
        ),
        ("leapfrog.toml", "white a1", "a1-c1", "Whites must stop on the nearest square that is possible"),
        (
            "row-and-column.toml",
            "chip a1",
            "a1-a2",
            "The chip only moves any distance left or right (over anything)",
        ),
    ];
    for (file, position, text, reason) in cases {
        let rules = puzzle(file, "");
        assert_eq!(
            rules.parse_move(&rules.parse_position(position).unwrap(), text).unwrap_err().to_string(),
            reason
        );
    }
}

#[test]
fn holes_centres_and_the_new_directions_mean_what_they_say() {
    let long = rules(
        "squares = 'all except b2 b3 c2 c3'",
        "moves = [{ step = 'any' }, { slide = ['left', 'right', 'up', 'down'] }]",
    );
    let short =
        rules("holes = 'center'", "moves = [{ step = 'king' }, { slide = ['horizontal', 'vertical'] }]");
    assert_eq!(describe(&long.unwrap()), describe(&short.unwrap()));
    for (board, centre) in [("7x3", "d2"), ("4x3", "b2 c2"), ("2x2", "a1 a2 b1 b2")] {
        let selection = crate::rules::terms::select("centre", board.parse().unwrap()).unwrap();
        assert_eq!(crate::words::join(selection.squares, " "), centre);
    }
}

#[test]
fn a_script_that_fails_stops_the_solver_and_gives_no_result() {
    let cases = [
        ("fn allows(pos, mv) { if mv.to.rank == 4 { 1 / 0 } true }", "zero"),
        ("fn allows(pos, mv) { loop {} }", "100,000"),
        ("fn allows(pos, mv) { let f = || 1; loop { let g = f; f = || g; } }", "100,000"),
        ("fn allows(pos, mv) { pos.moves().len() > 0 }", "cannot use `moves()`"),
        ("fn winner(pos) { pos.last }", "cannot use `pos.last`"),
        (
            "fn winner(pos) { if pos.at(1, 3) != \"\" { \"Third\" } }",
            "\"First\", \"Second\", \"draw\" or nothing",
        ),
    ];
    for (script, cause) in cases {
        let rules = rules(&format!("script = '{script}'"), "moves = [{ step = 'up' }]").unwrap();
        let Err(SolveError::Script(error)) = Solver::new(&rules).value(rules.initial()) else {
            panic!("{script}")
        };
        assert!(error.line() == Some(3) && error.to_string().contains(cause), "{script}: {error}");
        assert_eq!((rules.outcome(rules.initial()), rules.legal_moves(rules.initial())), (None, vec![]));
    }
}

#[test]
fn a_board_past_the_limit_suggests_the_largest_of_its_parities() {
    for (asked, advised) in [("100x100", "26x26"), ("2025x2024", "25x26"), ("3x99", "3x25")] {
        let help = asked.parse::<crate::BoardSize>().unwrap_err().help.unwrap().to_string();
        assert!(help.starts_with(&format!("try {advised},")), "{help}");
    }
}
