//! Small screens and fingers.

use eframe::egui::{MouseWheelUnit, PointerButton, TouchDeviceId, TouchId, TouchPhase, vec2};

use super::*;

impl User {
    fn touch(&mut self, phase: TouchPhase, pos: Pos2) {
        let events = &mut self.harness.input_mut().events;
        events.push(Event::Touch { device_id: TouchDeviceId(0), id: TouchId(0), phase, pos, force: None });
        events.push(Event::PointerMoved(pos));
        if phase != TouchPhase::Move {
            let pressed = phase == TouchPhase::Start;
            events.push(Event::PointerButton {
                pos,
                button: PointerButton::Primary,
                pressed,
                modifiers: Modifiers::NONE,
            });
        }
        self.harness.step();
    }

    fn swipe(&mut self, from: Pos2, to: Pos2, frames_at_rest: usize) {
        self.touch(TouchPhase::Start, from);
        self.harness.run_steps(frames_at_rest);
        self.touch(TouchPhase::Move, from.lerp(to, 0.5));
        self.touch(TouchPhase::Move, to);
        self.touch(TouchPhase::End, to);
        self.harness.run_steps(20);
    }

    fn scroll_down(&mut self, over: Pos2) {
        self.harness.hover_at(over);
        let delta = vec2(0.0, -2000.0);
        self.send(Event::MouseWheel {
            unit: MouseWheelUnit::Point,
            delta,
            phase: TouchPhase::Move,
            modifiers: Modifiers::NONE,
            source: eframe::egui::MouseWheelSource::Wheel,
        });
        self.harness.run_steps(20);
    }
}

#[test]
fn every_dialog_of_every_game_fits_a_phone() {
    let mut user = User::with_size([360.0, 700.0]);
    let ctx = user.harness.ctx.clone();
    let dialogs = [
        Action::PickGame,
        Action::NewGame,
        Action::Replay,
        Action::Recent,
        Action::Picture,
        Action::Rules,
        Action::Help,
        Action::Licences,
        Action::HowToWin,
        Action::Check,
        Action::SetUp,
        Action::MakeGame,
    ];
    for entry in &catalogue::GAMES {
        user.harness.state_mut().session.new_game(
            Arc::new(Rules::parse(entry.source).unwrap()),
            None,
            [Seat::Person; 2],
        );
        for action in dialogs {
            user.harness.state_mut().run(&ctx, action);
            user.harness.run_steps(3);
            for button in user.harness.query_all_by_role(Role::Button) {
                assert!(
                    button.rect().left() >= 0.0 && button.rect().right() <= 360.0,
                    "{} {action:?}: {button:?}",
                    entry.name
                );
            }
        }
    }
}

#[test]
fn a_piece_is_dragged_after_a_long_press_and_a_swipe_over_the_scrubber_scrolls() {
    let mut user = User::with_size([390.0, 700.0]);
    user.send(Event::Text("e8".into()));
    user.swipe(user.square("b1"), user.square("c2"), 40);
    assert!(user.position().starts_with("fox c2"));
    let rail = user.rect("Place in the game");
    user.swipe(rail.left_center() + vec2(12.0, 0.0), rail.left_center() + vec2(12.0, -150.0), 1);
    assert!(user.position().starts_with("fox c2") && user.rect("Place in the game").top() < rail.top());
}

#[test]
fn a_pasted_game_plays_in_sight() {
    let mut user = User::with_size([390.0, 700.0]);
    user.scroll_down(user.square("d4"));
    assert!(user.square("d8").y < 0.0);
    user.send(Event::Paste("b1c2 e8d7".into()));
    assert!(user.square("d8").y > 0.0 && user.square("d1").y < 700.0);
}

#[test]
fn on_its_side_a_phone_has_a_full_board_and_the_whole_menu() {
    for size in [[667.0, 320.0], [844.0, 340.0]] {
        let mut user = User::with_size(size);
        assert!(user.square("a1").y - user.square("a8").y > size[1] * 0.7);
        user.click("More");
        user.scroll_down(user.rect("Check a strategy… ").center());
        assert!(user.harness.get_by_label_contains("Help and shortcuts").rect().bottom() <= size[1]);
    }
}
