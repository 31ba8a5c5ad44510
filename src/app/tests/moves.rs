//! The Moves window.

use super::*;

#[test]
fn the_moves_window_closes_reopens_and_docks() {
    let mut user = User::playing("Foxes and the Rabbit");
    let is_shown = |user: &User, role, label| user.harness.query_by_role_and_label(role, label).is_some();
    user.press(Modifiers::COMMAND, Key::L);
    assert!(!is_shown(&user, Role::Button, "Copy the game"));
    user.press(Modifiers::COMMAND, Key::L);
    assert!(is_shown(&user, Role::Window, "Moves"));
    user.click("Dock");
    assert!(is_shown(&user, Role::Button, "Copy the game") && !is_shown(&user, Role::Window, "Moves"));
    for label in ["As text", "The game as text"] {
        user.click(label);
    }
    assert!(user.copy().starts_with("[Game \"foxes\"]"));
}

#[test]
fn every_move_of_a_long_game_comes_into_view_and_then_the_result() {
    let record =
        Record::parse_stored(include_str!("../../../tests/data/records/games/best-play.txt")).unwrap();
    for (size, is_docked) in [([1366.0, 600.0], false), ([1366.0, 600.0], true), ([800.0, 700.0], true)] {
        let mut user = User::with_size(size);
        user.harness.state_mut().session.settings_mut().moves_docked = is_docked;
        user.click("Two players");
        let is_in_view =
            |user: &User, label: &str| user.rect(label).bottom() < user.rect("Comment").top().min(size[1]);
        for (depth, frame) in record.main_line().frames.iter().enumerate().skip(1) {
            let step = frame.step.write(&record.rules);
            user.send(Event::Text(step.clone()));
            assert!(is_in_view(&user, &format!("{}. {step}", record.numbering(depth).0)), "{size:?} {step}");
        }
        let result = user.harness.get_by_label_contains("1-0 Foxes win").rect();
        assert!(result.bottom() < user.rect("Comment").top().min(size[1]));
    }
}

#[test]
fn the_window_in_a_page_stays_clear_of_the_controls_when_the_page_changes_size() {
    let mut user = User::playing("Foxes and the Rabbit");
    for size in [[1900.0, 1000.0], [1100.0, 600.0]] {
        user.harness.set_size(size.into());
        user.harness.run_steps(4);
        let window = user.harness.get_by_role_and_label(Role::Window, "Moves").rect();
        assert!(window.left() > user.rect("More").right() && window.bottom() <= size[1], "{window:?}");
        assert!(window.height() > size[1] - 80.0, "{window:?}");
    }
}
