//! The screens in every language.

use std::fmt::Write;

use eframe::egui::Shape;

use super::*;
use crate::say::tests::assert_snapshot;

const SCREENS: [Action; 10] = [
    Action::PickGame,
    Action::NewGame,
    Action::Replay,
    Action::Picture,
    Action::Rules,
    Action::Help,
    Action::HowToWin,
    Action::Check,
    Action::SetUp,
    Action::MakeGame,
];

impl User {
    /// Every text that is painted, and whether all of its width is in sight.
    fn painted_texts(&self) -> Vec<(String, bool)> {
        let mut texts = Vec::new();
        for clipped in &self.harness.output().shapes {
            if let Shape::Text(text) = &clipped.shape {
                let (rect, clip) = (text.visual_bounding_rect(), clipped.clip_rect.expand(1.0));
                let fits =
                    !rect.is_positive() || (clip.left() <= rect.left() && rect.right() <= clip.right());
                texts.push((text.galley.text().to_owned(), fits && !text.galley.elided));
            }
        }
        texts
    }

    fn open(&mut self, action: Action) {
        let ctx = self.harness.ctx.clone();
        self.harness.state_mut().run(&ctx, action);
        self.harness.run_steps(4);
    }
}

#[test]
fn no_label_is_clipped_in_any_language_or_on_a_phone() {
    let mut clipped = std::collections::BTreeSet::new();
    for language in Language::all() {
        for size in [[1366.0, 768.0], [375.0, 1600.0]] {
            let mut user = User::speaking(language, size);
            user.click(language.text("against-the-computer"));
            user.send(Event::Paste(
                include_str!("../../../tests/data/records/games/rabbit-escapes.txt").into(),
            ));
            for action in [Action::Last, Action::Analysis].into_iter().chain(SCREENS) {
                user.open(action);
                clipped.extend(
                    user.painted_texts()
                        .into_iter()
                        .filter(|(_, fits)| !fits)
                        .map(|(text, _)| format!("{action:?} at {size:?}: {text}")),
                );
            }
        }
    }
    assert!(clipped.is_empty(), "{clipped:#?}");
}

#[test]
fn the_main_screens_say_what_they_said() {
    for language in Language::all() {
        let (mut user, mut text) = (User::speaking(language, [1366.0, 768.0]), String::new());
        let mut seen = std::collections::HashSet::new();
        for action in
            [Action::First, Action::PickGame, Action::NewGame, Action::Replay, Action::Rules, Action::SetUp]
        {
            user.open(action);
            writeln!(text, "# {action:?}").unwrap();
            for (label, _) in user.painted_texts() {
                if label.len() > 2 && seen.insert(label.clone()) {
                    writeln!(text, "{}", label.trim()).unwrap();
                }
            }
        }
        assert_snapshot(&format!("screens-{}", language.code()), &text);
    }
}

#[test]
fn switching_the_language_rewords_what_is_on_screen_but_not_the_record() {
    let mut user = User::playing("Foxes and the Rabbit");
    user.send(Event::Paste(include_str!("../../../tests/data/records/games/best-play.txt").into()));
    user.press(Modifiers::NONE, Key::End);
    let english = user.copy();
    user.click("More");
    user.click("Magyar");
    user.see("A rókák nyertek");
    user.see("A nyúl nem tud lépni.");
    assert!(!user.has("trapped"));
    assert_eq!(user.copy(), english);
    assert_eq!(user.harness.state().session.settings().language.as_deref(), Some("hu"));
}
