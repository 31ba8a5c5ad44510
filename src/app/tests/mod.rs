//! The app as a user drives it, found by the labels that a screen reader reads.

mod editors;
mod languages;
mod learning;
mod moves;
mod phone;

use eframe::egui::{Event, Key, Modifiers, OutputCommand, Pos2, Rect, Role};
use egui_kittest::Harness;
use egui_kittest::kittest::Queryable;

use super::actions::{Action, SHORTCUTS};
use super::*;
use crate::catalogue;
use crate::play::Seat;

struct User {
    harness: Harness<'static, App>,
    folder: tempfile::TempDir,
}

impl User {
    fn with_size(size: [f32; 2]) -> Self {
        Self::speaking(Language::ENGLISH, size)
    }

    fn speaking(language: Language, size: [f32; 2]) -> Self {
        let launch = Launch { language: Some(language), ..Launch::default() };
        let folder = tempfile::tempdir().unwrap();
        let storage = Storage::in_folder(folder.path().join("state"));
        let harness = Harness::builder()
            .with_size(size)
            .with_step_dt(0.05)
            .build_eframe(|creation| App::new(&creation.egui_ctx, storage, launch));
        let mut user = Self { harness, folder };
        user.see(language.text("headline-who-plays"));
        user
    }

    fn playing(game: &str) -> Self {
        let mut user = Self::with_size([1366.0, 768.0]);
        user.click("Two players");
        user.click("Choose a game: Foxes and the Rabbit");
        user.send(Event::Text(game.into()));
        user.click(game);
        user
    }

    fn wait_for(&mut self, what: &str, is_there: impl Fn(&Harness<App>) -> bool) {
        for _ in 0..12_000 {
            self.harness.step();
            if is_there(&self.harness) {
                return self.harness.run_steps(2);
            }
            std::thread::sleep(Duration::from_millis(1));
        }
        panic!("never saw {what}: {:?}", self.harness.state().session.status());
    }

    fn see(&mut self, text: &str) {
        self.wait_for(text, |harness| harness.query_all_by_label_contains(text).next().is_some());
    }

    /// The last match, since dialogs are drawn after the board.
    fn click(&mut self, label: &str) {
        self.wait_for(label, |harness| harness.query_all_by_label(label).next().is_some());
        let screen = self.harness.ctx.viewport_rect().shrink(60.0);
        if self.harness.query_all_by_label(label).next_back().unwrap().rect().center().y > screen.bottom() {
            self.harness.query_all_by_label(label).next_back().unwrap().scroll_to_me();
            self.harness.run_steps(12);
        }
        self.harness.query_all_by_label(label).next_back().unwrap().click();
        self.harness.run_steps(3);
    }

    fn square(&self, name: &str) -> Pos2 {
        self.harness
            .query_all_by_label_contains(&format!("{name}, "))
            .rfind(|node| (node.rect().aspect_ratio() - 1.0).abs() < 0.05)
            .unwrap()
            .rect()
            .center()
    }

    fn drag(&mut self, from: &str, to: &str) {
        let (from, to) = (self.square(from), self.square(to));
        self.harness.hover_at(from);
        self.harness.drag_at(from);
        self.harness.hover_at(from.lerp(to, 0.5));
        self.harness.hover_at(to);
        self.harness.drop_at(to);
        self.harness.run_steps(2);
    }

    fn send(&mut self, event: Event) {
        self.harness.event(event);
        self.harness.run_steps(2);
    }

    fn press(&mut self, modifiers: Modifiers, key: Key) {
        self.harness.key_press_modifiers(modifiers, key);
        self.harness.run_steps(2);
    }

    fn fill(&mut self, label: &str, text: &str) {
        self.click(label);
        self.press(Modifiers::COMMAND, Key::A);
        self.send(Event::Paste(text.into()));
    }

    fn copy(&mut self) -> String {
        self.harness.event(Event::Copy);
        self.harness.step();
        let copied = |command: &OutputCommand| {
            if let OutputCommand::CopyText(text) = command { Some(text.clone()) } else { None }
        };
        self.harness.output().platform_output.commands.iter().find_map(copied).unwrap()
    }

    fn click_at(&mut self, point: Pos2) {
        self.harness.hover_at(point);
        self.harness.drag_at(point);
        self.harness.drop_at(point);
        self.harness.run_steps(3);
    }

    fn rect(&self, label: &str) -> Rect {
        self.harness.query_all_by_label(label).next_back().unwrap_or_else(|| panic!("no {label}")).rect()
    }

    fn has(&self, text: &str) -> bool {
        self.harness.query_all_by_label_contains(text).next().is_some()
    }

    fn text_in(&self, label: &str) -> String {
        self.harness.get_by_label(label).value().unwrap()
    }

    fn more(&mut self, entry: &str) {
        self.click("More");
        self.click(&format!("{entry} "));
    }

    fn position(&self) -> String {
        let table = &self.harness.state().session.table();
        table.rules().write_position(table.position())
    }
}

#[test]
fn two_people_play_the_foxes_to_the_end_by_click_drag_and_keyboard() {
    let mut user = User::playing("Foxes and the Rabbit");
    user.see("Put the rabbit on a8, c8, e8 or g8.");
    for square in ["e8, empty", "b1, fox", "c2, empty"] {
        user.click(square);
    }
    user.drag("e8", "d7");
    user.drag("c2", "b1");
    user.see("Foxes only move forward.");
    assert_eq!(user.position(), "fox c2 d1 f1 h1; rabbit d7; Foxes to move");
    user.send(Event::Text("d1e2d7c6f1g2c6d5g2f3d5c4c2b3c4d3h1g2d3c2e2d3c2d1".into()));
    user.see("Rabbit wins");
    user.see("The rabbit got behind every fox.");
    let record = user.copy();
    assert!(record.ends_with("7. e2-d3 c2-d1 0-1\n"), "{record}");
    user.click("Play again");
    user.send(Event::Paste(record.clone()));
    user.see("Foxes: 1. b1-c2");
    user.see("Rabbit wins");
    assert_eq!(user.copy(), record);
    user.harness.run_steps(200);
    assert!(user.harness.try_run().is_ok(), "an idle window asks for no frames");
}

#[test]
fn two_rooks_is_played_on_another_board_and_browsed() {
    let mut user = User::playing("Moving Two Rooks");
    user.click("New game");
    for _ in 0..5 {
        user.click("Fewer rows");
    }
    user.click("Start");
    user.send(Event::Text("b1b1b3a1a3b3h3a3g3".into()));
    user.see("Second wins");
    user.click("1. b1-b3");
    assert_eq!(user.position(), "rook a1 b3; Second to move");
    user.press(Modifiers::NONE, Key::ArrowLeft);
    assert_eq!(user.position(), "rook a1 b1; First to move");
    user.send(Event::Text("a1a2".into()));
    user.fill("Comment", "b1c1 is text here");
    user.click("Make main line");
    assert!(user.copy().contains("1. a1-a2 {b1c1 is text here} (1. b1-b3 a1-a3"));
}

#[test]
fn the_text_box_shows_errors_as_one_types_and_offers_an_example() {
    let mut user = User::playing("Foxes and the Rabbit");
    user.click("Replay…");
    user.fill("Moves to replay", "b1-c2 e8-d");
    user.see("Line 1, column 7: `e8-d` is not a move");
    user.send(Event::Text("7 c2-b1".into()));
    user.see("1 illegal step");
    user.click("Replay it");
    user.see("Illegal: 2. c2-b1");
    user.click("Paste…");
    user.click("Watch an example");
    user.press(Modifiers::NONE, Key::End);
    user.see("The rabbit is trapped.");
}

#[test]
fn ten_thousand_games_are_read_over_many_frames_and_offered() {
    let mut user = User::playing("Foxes and the Rabbit");
    user.send(Event::Paste(include_str!("../../../tests/data/records/games/two-games.txt").repeat(5000)));
    assert!(user.harness.state().dialog.is_none());
    user.see("This text has 10,000 games.");
    user.click("2. Moving Two Rooks, 8x8. Second wins: First cannot move, 4 moves");
    user.see("Choose a game: Moving Two Rooks");
}

#[test]
fn an_opened_file_changes_only_on_save_and_a_failed_save_says_so() {
    let mut user = User::playing("Foxes and the Rabbit");
    let path = user.folder.path().join("game.txt");
    std::fs::write(&path, "b1c2 e8d7").unwrap();
    user.press(Modifiers::COMMAND, Key::O);
    user.fill("Path", path.to_str().unwrap());
    user.click("Open it");
    user.press(Modifiers::NONE, Key::End);
    user.send(Event::Text("d1e2".into()));
    assert_eq!(std::fs::read_to_string(&path).unwrap(), "b1c2 e8d7");
    user.click("Save");
    assert_eq!(std::fs::read_to_string(&path).unwrap(), user.copy());
    std::fs::write(&path, "changed elsewhere").unwrap();
    user.click("Save");
    user.fill("Path", path.join("below a file").to_str().unwrap());
    user.click("Save it");
    user.see("was not saved");
    user.fill("Path", path.with_extension("new").to_str().unwrap());
    user.click("Save it");
    assert_eq!(std::fs::read_to_string(path.with_extension("new")).unwrap(), user.copy());
    assert_eq!(std::fs::read_to_string(&path).unwrap(), "changed elsewhere");
}

#[test]
fn analysis_lists_moves_and_offers_to_try_again() {
    let mut user = User::playing("Foxes and the Rabbit");
    user.send(Event::Paste(include_str!("../../../tests/data/records/games/two-mistakes.txt").into()));
    user.press(Modifiers::NONE, Key::End);
    user.click("Analysis");
    for text in [
        "Foxes win in 16 moves.",
        "Only one move keeps the win.",
        "e2-d3 wins in 16",
        "b3-a4 loses in 3",
        "with 2 mistakes",
    ] {
        user.see(text);
    }
    user.click("Better: e2-d3. Try again from here");
    assert_eq!(user.position(), "fox c2 e2 g2 h1; rabbit d5; Foxes to move");
}

#[test]
fn the_lesson_leads_to_a_game_against_perfect_play() {
    let mut user = User::playing("Moving Two Rooks");
    user.click("How to win");
    user.see("They touch again.");
    user.click("Play as Second");
    user.click("a2, empty");
    user.see("Second to move");
    user.see("First: Computer: Perfect");
}

#[test]
fn pictures_are_saved_from_the_app() {
    let mut user = User::playing("Moving Two Rooks");
    user.send(Event::Text("a2a2a5".into()));
    for (button, start) in [("PNG", &b"\x89PNG"[..]), ("SVG", b"<svg"), ("Game as GIF", b"GIF89a")] {
        let path = user.folder.path().join(button);
        for label in ["More", "Save a picture… ", button] {
            user.click(label);
        }
        user.fill("Path", path.to_str().unwrap());
        user.click("Save it");
        assert!(std::fs::read(path).unwrap().starts_with(start));
    }
}

#[test]
fn no_shortcut_hides_another() {
    for (index, (later, _)) in SHORTCUTS.iter().enumerate() {
        let hides = |(earlier, _): &(eframe::egui::KeyboardShortcut, _)| {
            earlier.logical_key == later.logical_key && later.modifiers.matches_logically(earlier.modifiers)
        };
        assert!(!SHORTCUTS[..index].iter().any(hides), "{later:?}");
    }
}

#[test]
fn a_dropped_file_is_replayed() {
    #[derive(Debug)]
    struct Dropped(PathBuf);

    impl eframe::egui::DroppedFile for Dropped {
        fn path(&self) -> &std::path::Path {
            &self.0
        }

        fn bytes(&self) -> Result<Vec<u8>, String> {
            std::fs::read(&self.0).map_err(|error| error.to_string())
        }
    }

    let mut user = User::playing("Moving Two Rooks");
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/records/same/notepad-utf16.txt");
    user.harness.input_mut().dropped_files.push(Arc::new(Dropped(path.into())));
    user.see("Rabbit: 3... c6-d5");
}

#[test]
fn an_example_is_one_click_from_the_first_start() {
    let mut user = User::with_size([1366.0, 768.0]);
    user.click("Watch an example");
    user.see("They step up one by one.");
}

#[test]
fn the_first_start_offers_both_ways_to_play_alike() {
    let mut user = User::with_size([1366.0, 768.0]);
    assert_eq!(user.rect("Two players").size(), user.rect("Against the computer").size());
    user.click("Against the computer");
    user.see("Foxes to move");
    user.click("Play as Rabbit");
    user.see("Put the rabbit on a8, c8, e8 or g8.");
    user.see("Foxes: Computer: Fair");
}

#[test]
fn two_rooks_lists_first_above_second_and_has_no_repetition() {
    let mut user = User::playing("Moving Two Rooks");
    assert!(user.rect("First: Person").top() < user.rect("Second: Person").top());
    user.click("Rules");
    assert!(user.has("any distance up or right") && !user.has("three times"));
}

#[test]
fn every_part_of_a_dominos_badge_plays_that_domino_and_there_is_no_map() {
    let mut user = User::playing("Domineering");
    user.click("Analysis");
    user.see("Graph of who was winning");
    assert!(!user.has("Map of all squares"));
    for share in [0.35, 0.65] {
        user.click_at(user.square("b2").lerp(user.square("b3"), share));
        assert_eq!(user.position(), "upright b2 b3; Flat to move");
        user.click("Undo");
    }
}

#[test]
fn how_to_win_is_about_the_board_on_the_table() {
    let mut user = User::playing("Foxes and the Rabbit");
    user.harness.state_mut().session.new_game(
        Arc::new(crate::rules::tests::game("foxes", "5x5")),
        None,
        Seat::TWO_PEOPLE,
    );
    user.click("How to win");
    user.see("Rabbit wins");
    assert!(!user.has("22 moves"));
    user.click("Close");
    user.harness.state_mut().session.new_game(
        Arc::new(crate::rules::tests::game("kings", "5x5")),
        None,
        Seat::TWO_PEOPLE,
    );
    user.click("How to win");
    user.see("First put a king on c3.");
    user.see("mirror the move");
}

#[test]
fn a_list_on_the_dark_squares_is_replayed_mirrored_in_one_click() {
    let mut user = User::playing("Foxes and the Rabbit");
    user.send(Event::Paste("1. g1-f2 d8-e7 2. e1-d2 e7-f6".into()));
    user.click("Replay it mirrored");
    user.press(Modifiers::NONE, Key::End);
    assert_eq!(user.position(), "fox c2 e2 f1 h1; rabbit c6; Foxes to move");
}

#[test]
fn a_game_that_cannot_be_saved_is_asked_about_before_it_is_replaced() {
    let mut user = User::playing("Foxes and the Rabbit");
    let games = user.folder.path().join("state/games");
    user.harness.state_mut().session.save_now();
    std::fs::remove_dir_all(&games).unwrap();
    std::fs::write(&games, "").unwrap();
    user.send(Event::Text("e8b1c2".into()));
    for (answer, position) in [("Back to the game", "fox c2"), ("Go on and lose it", "fox b1")] {
        user.click("New game");
        user.click("Start");
        user.see("This game is not saved");
        user.click(answer);
        assert!(user.position().starts_with(position));
    }
}

#[test]
fn a_recent_game_is_deleted_and_brought_back() {
    let mut user = User::playing("Moving Two Rooks");
    user.send(Event::Text("a2a2a5".into()));
    user.click("New game");
    user.click("Start");
    user.more("Recent games…");
    let row = "Moving Two Rooks, 8x8. Unfinished, 1 move. Person v Person";
    user.harness.run_steps(20);
    user.click(&format!("Delete {row}"));
    assert!(!user.has(row));
    user.click("Undo");
    user.click(row);
    assert_eq!(user.position(), "rook a1 a5; Second to move");
}
