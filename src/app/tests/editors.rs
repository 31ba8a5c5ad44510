//! Check a strategy, Make a game and Set up a position.

use super::*;

#[test]
fn a_strategy_is_checked_and_its_counterexample_replayed() {
    let mut user = User::playing("Moving Two Rooks");
    for label in ["More", "Check a strategy… ", "Check it"] {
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
fn a_game_is_made_solved_saved_and_listed() {
    let mut user = User::playing("Moving a Rook");
    for label in ["More", "Make a game… "] {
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
    for label in ["Scripts: Examples", "two-rooks: four-heaps", "Check it", "Replay what goes wrong"] {
        user.click(label);
    }
    user.more("Check a strategy…");
    assert_eq!(user.text_in("Script"), include_str!("../../../strategies/four-heaps.rhai"));
    user.fill("Script", "const player = \"Second\";\nfn allows(pos, mv) { false }");
    user.click("Check it");
    user.see("Refuted");
}

#[test]
fn a_check_from_the_board_is_chosen_and_names_the_position() {
    let mut user = User::playing("Moving Two Rooks");
    user.send(Event::Text("a2a2a5a1a4".into()));
    user.more("Check a strategy…");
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
    user.more("Make a game…");
    assert!(!user.text_in("Rules text").contains("about"));
    user.click("Rules: Start from");
    user.click("one-rook");
    let rules = user.text_in("Rules text").replace("8x8", "3x3");
    user.fill("Rules text", &rules);
    user.click("Close");
    user.more("Make a game…");
    assert_eq!(user.text_in("Rules text"), rules);
    user.click("Save and play");
    user.more("Make a game…");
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
