//! Check a strategy, Make a game and Set up a position.

use super::*;

#[test]
fn a_strategy_is_checked_and_its_counterexample_replayed() {
    let mut user = User::playing("Moving Two Rooks");
    for label in [
        "More",
        "Check a strategy… ",
        "Write a script",
        "Scripts: Examples",
        "two-rooks: copy-the-move",
        "Check it",
    ] {
        user.click(label);
    }
    user.see("Proved:");
    user.fill("Script", "const player = \"Second\";\nfn allows(pos, mv) { mv.dz }");
    user.click("Check it");
    user.see("Line 2, column");
    for label in ["Scripts: Examples", "two-rooks: same-line", "Check it", "Replay what goes wrong"] {
        user.click(label);
    }
    user.see("throws the win away");
}

#[test]
fn the_usual_ideas_are_checked_without_a_script() {
    let mut user = User::playing("Moving Two Rooks");
    user.more("Check a strategy…");
    user.click("Check it");
    user.see("Refuted");
    let copying = "Answer every move with the same move of another piece: as far, and in the same direction";
    for label in ["A rule for Second", "The idea: Make any move you like", copying, "Check it"] {
        user.click(label);
    }
    user.see("Proved:");
}

#[test]
fn a_colouring_is_refuted_mended_and_kept() {
    let mut user = User::playing("Moving a Rook");
    user.more("Check a strategy…");
    user.click("Colour squares");
    let click = |user: &mut User, square: &str| {
        user.harness.get_all_by_label(&format!("{square}, empty")).last().unwrap().click();
        user.harness.run_steps(3);
    };
    ["g7", "f5"].into_iter().for_each(|square| click(&mut user, square));
    user.click("Check it");
    user.see("Refuted");
    click(&mut user, "f5");
    user.click("Close");
    user.more("Check a strategy…");
    user.click("Check it");
    user.see("the claim holds in all 2 positions");
}

#[test]
fn a_game_is_made_solved_saved_and_listed() {
    let mut user = User::playing("Moving a Rook");
    for label in ["More", "Make a game… ", "Text"] {
        user.click(label);
    }
    user.see("Second wins in 7 moves");
    let rules = "name = \"Short Rook\"\nboard = \"4x3\"\npass = true\n[piece.rook]\nstart = \"a1\"\nmoves = [{ slid = \"up\", exit = true }]";
    user.fill("Rules text", rules);
    user.see("did you mean `slide`?");
    user.fill("Rules text", &rules.replace("slid", "slide"));
    user.see("the game is drawn");
    for label in ["Save and play", "Pass", "a1, rook", "Leave the board"] {
        user.click(label);
    }
    let record = user.copy();
    assert!(
        record.contains("[Rules \"name = \\\"Short Rook") && record.contains("1. pass a1-off"),
        "{record}"
    );
    user.click("Choose a game: Short Rook");
    user.see("Your games");
}

#[test]
fn a_position_is_set_up_and_analysed() {
    let mut user = User::playing("Moving Two Rooks");
    for label in
        ["More", "Set up a position… ", "Clear the board", "a2, empty", "c3, empty", "h8, empty", "h8, rook"]
    {
        user.click(label);
    }
    user.drag("c3", "c2");
    for label in ["Second", "Analyse"] {
        user.click(label);
    }
    user.see("Second wins in 11 moves.");
    user.see("The Grundy value is 1.");
    assert!(user.copy().contains("[Position \"rook a2 c2; Second to move\"]"));
}

#[test]
fn a_counterexample_on_the_table_does_not_become_the_start_of_the_next_check() {
    let mut user = User::playing("Moving Two Rooks");
    user.more("Check a strategy…");
    for label in
        ["Write a script", "Scripts: Examples", "two-rooks: four-heaps", "Check it", "Replay what goes wrong"]
    {
        user.click(label);
    }
    user.more("Check a strategy…");
    assert_eq!(user.text_in("Script"), include_str!("../../../strategies/four-heaps.rhai"));
    user.see("Refuted");
    user.fill("Script", "const player = \"Second\";\nfn allows(pos, mv) { false }");
    user.click("Check it");
    user.see("Refuted");
}

#[test]
fn a_check_from_the_board_is_chosen_and_names_the_position() {
    let mut user = User::playing("Moving Two Rooks");
    user.send(Event::Text("a2a2a5a1a4".into()));
    user.more("Check a strategy…");
    ["Write a script", "Scripts: Examples", "two-rooks: copy-the-move"]
        .into_iter()
        .for_each(|it| user.click(it));
    user.click("Only from the position on the board");
    user.click("Check it");
    user.see("Proved from \"rook a4 a5; First to move\"");
}

#[test]
fn a_script_opened_during_a_check_does_not_get_its_verdict() {
    let mut user = User::playing("Moving Two Rooks");
    user.more("Check a strategy…");
    user.harness.get_by_label("Check it").click();
    user.harness.step();
    let bytes = b"fn losing(pos) { true }".to_vec();
    user.harness
        .state()
        .documents
        .file_events
        .send(documents::FileEvent::Opened { path: "other.rhai".into(), bytes });
    user.harness.run_steps(3);
    // No work is running, so no verdict can still arrive.
    assert!(user.has("Check it") && !user.has("Stop") && !user.has("Proved"));
}

#[test]
fn the_rules_editor_reopens_on_the_last_text_and_loses_nothing_to_a_double_click() {
    let mut user = User::playing("Foxes and the Rabbit");
    user.click("Make");
    user.click("Text");
    assert!(!user.text_in("Rules text").contains("about"));
    user.click("Rules: Start from");
    user.click("Moving a Rook");
    let rules = user.text_in("Rules text").replace("8x8", "3x3");
    user.fill("Rules text", &rules);
    user.click("Play");
    user.click("Make");
    user.click("Text");
    assert_eq!(user.text_in("Rules text"), rules);
    user.click("Save and play");
    user.click("Make");
    user.click("Text");
    user.fill("Rules text", "changed");
    let button = user.rect("Drop my changes").center();
    user.click_at(button);
    user.click_at(button);
    let own_games = |user: &mut User| user.harness.state_mut().session.store_mut().own_games().len();
    assert_eq!((user.text_in("Rules text"), own_games(&mut user)), (rules, 1));
    user.click("Undo");
    assert_eq!(user.text_in("Rules text"), "changed");
    user.click("Remove from my games");
    assert_eq!(own_games(&mut user), 0);
    user.click("Undo");
    assert_eq!(own_games(&mut user), 1);
}

#[test]
fn a_position_that_is_being_set_up_survives_a_stray_click_and_closing() {
    let mut user = User::playing("Moving Two Rooks");
    user.more("Set up a position…");
    user.click("d4, empty");
    user.click_at(Pos2::new(5.0, 5.0));
    assert!(user.has("Play from here"));
    user.press(Modifiers::NONE, Key::Escape);
    user.more("Set up a position…");
    assert_eq!(user.text_in("The position as text"), "rook a1 d4; First to move");
}

fn make(start: &str, clicks: &[&str]) -> (User, Rules) {
    let mut user = User::playing("Moving Two Rooks");
    for label in ["Make", "Rules: Start from", start].iter().chain(clicks).chain(&["Save and play"]) {
        user.click(label);
    }
    let rules = (**user.harness.state().session.rules()).clone();
    (user, rules)
}

fn assert_plays_like(rules: &Rules, other: &Rules) {
    let count = |rules: &Rules| {
        let watch = crate::solve::Watch::default();
        let positions =
            crate::solve::count_positions(Arc::new(rules.clone()), rules.starts(), 1 << 30, &watch);
        (positions, crate::Solver::new(rules).value(&rules.starts()[0]))
    };
    assert_eq!(count(rules), count(other), "{}", rules.source());
}

#[test]
fn the_form_alone_makes_two_rooks_with_holes_and_a_range() {
    let clicks = [
        "a hole",
        "d4, empty",
        "c6, empty",
        "Distance: any distance",
        "up to 3 squares",
        "up-right",
        "up-right",
    ];
    let source = make("Moving Two Rooks", &clicks).1.source().to_owned();
    assert!(
        source.contains(r#"holes = "c6 d4""#) && source.contains(r#"{ slide = ["up", "right"], range = 3 }"#),
        "{source}"
    );
}

#[test]
fn the_form_alone_makes_chomp_tic_tac_toe_and_a_placing_game() {
    let game = crate::rules::tests::game;
    let chomp = [
        "Columns: 3",
        "5",
        "Fill the board",
        "Way to move: Is put down",
        "Is taken away",
        "With it: and nothing else",
        "and all above and to its right",
        "With no move: you win",
    ];
    assert_plays_like(&make("An empty board", &chomp).1, &game("chomp", "5x3"));
    let noughts = [
        "Piece: Coin",
        "Cross",
        "Moved by: First",
        "+ A way to win or lose",
        "Making a line or a shape",
        "+ Another kind of piece",
        "With no move: a draw",
    ];
    let (mut user, rules) = make("An empty board", &noughts);
    assert_plays_like(&rules, &game("tic-tac-toe", ""));
    user.send(Event::Text("a1b1a2b2a3".into()));
    user.see("rosses stand on a1 a2 a3");
    let corners = [
        "Rows: 3",
        "4",
        "Shape: one square",
        "a shape that I draw",
        "Row 2, column 2 of the shape",
        "Row 1, column 1 of the shape",
        "may be turned",
    ];
    let by_hand =
        "name = 'x'\nboard = '3x4'\n[piece.a]\nmoves = [{ drop = 'all', shape = 'XX/X.', turns = true }]";
    assert_plays_like(&make("An empty board", &corners).1, &Rules::parse(by_hand).unwrap());
}

#[test]
fn an_example_goes_into_the_text_and_can_be_taken_back() {
    let mut user = User::playing("Moving a Rook");
    for label in ["Make", "Text"] {
        user.click(label);
    }
    let before = user.text_in("Rules text");
    user.harness.query_all_by_role_and_label(Role::Button, r#"holes = "centre""#).next().unwrap().click();
    user.see("No piece may stand on d4");
    user.click("Take back");
    assert_eq!(user.text_in("Rules text"), before);
}

#[test]
fn a_stack_can_be_emptied_and_a_second_rabbit_gets_a_remark() {
    let mut user = User::playing("Foxes and the Rabbit");
    user.more("Set up a position…");
    user.fill("The position as text", "fox b1; rabbit e8 c8");
    user.see("Here there are 2 rabbits, and the game itself has 1.");
    let mut user = User::playing(catalogue::title(&crate::rules::tests::game("coins", "")));
    user.more("Set up a position…");
    user.fill("The position as text", "coin c3 c3 c3 d4 d4");
    for label in ["Empty a square", "c3, coin", "Remove one", "d4, coin"] {
        user.click(label);
    }
    assert_eq!(user.text_in("The position as text"), "coin d4; First to move");
}

#[test]
fn regions_are_clicked_dragged_and_confirmed() {
    let mut user = User::playing("Kayles");
    for label in
        ["a1, pin", "a1, pin", "c1, pin", "d1, pin", "f1, pin", "Make this move", "h1, pin", "j1, pin"]
    {
        user.click(label);
    }
    user.see("A move takes from 1 or 2 squares side by side");
    user.click("Cancel");
    user.drag("j1", "k1");
    assert!(user.copy().contains("1. xa1 xc1+d1 2. xf1 xj1+k1"));
}
