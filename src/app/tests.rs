//! The app as a user drives it, found by the labels that a screen reader reads.

use eframe::egui::{Event, Key, Modifiers, OutputCommand, Role};
use egui_kittest::Harness;
use egui_kittest::kittest::Queryable;

use super::actions::{Action, SHORTCUTS};
use super::*;
use crate::play::host::Shelf;

struct User {
    harness: Harness<'static, App>,
    folder: tempfile::TempDir,
}

impl User {
    fn with_size(size: [f32; 2]) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let shelf = Shelf::in_folder(folder.path().join("state"));
        let harness = Harness::builder()
            .with_size(size)
            .with_step_dt(0.05)
            .build_eframe(|creation| App::new(&creation.egui_ctx, Store::new(shelf), Launch::default()));
        let mut user = Self { harness, folder };
        user.see("Foxes to move");
        user
    }

    fn playing(game: &str) -> Self {
        let mut user = Self::with_size([1366.0, 768.0]);
        user.click("Play with two people");
        user.click("Choose a game: Foxes and the Rabbit");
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

    /// The last match, since sheets are drawn after the board.
    fn click(&mut self, label: &str) {
        self.wait_for(label, |harness| harness.query_all_by_label(label).next().is_some());
        self.harness.query_all_by_label(label).next_back().unwrap().click();
        self.harness.run_steps(3);
    }

    fn square(&self, name: &str) -> eframe::egui::Pos2 {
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

    fn position(&self) -> String {
        let table = &self.harness.state().session.table;
        table.rules().write_position(table.position())
    }
}

#[test]
fn two_people_play_the_foxes_to_the_end_by_click_drag_and_keyboard() {
    let mut user = User::playing("Foxes and the Rabbit");
    user.see("Put the rabbit on a8, c8, e8 or g8.");
    ["e8, empty", "b1, fox", "c2, empty"].into_iter().for_each(|square| user.click(square));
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
    (0..5).for_each(|_| user.click("Fewer rows"));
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
    user.send(Event::Paste(include_str!("../../tests/data/records/games/two-games.txt").repeat(5000)));
    assert!(user.harness.state().sheet.is_none());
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
    user.send(Event::Paste(include_str!("../../tests/data/records/games/two-mistakes.txt").into()));
    user.press(Modifiers::NONE, Key::End);
    user.click("Analysis");
    [
        "Foxes win in 16 moves.",
        "Only one move keeps the win.",
        "e2-d3 wins in 16",
        "b3-a4 loses in 3",
        "with 2 mistakes",
    ]
    .into_iter()
    .for_each(|text| user.see(text));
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
fn a_strategy_is_checked_and_its_counterexample_replayed() {
    let mut user = User::playing("Moving Two Rooks");
    ["More", "Check a strategy… ", "Check it"].into_iter().for_each(|label| user.click(label));
    user.see("Proved:");
    user.fill("Script", "const player = \"Second\";\nfn allows(pos, mv) { mv.dz }");
    user.click("Check it");
    user.see("Line 2, column");
    ["Scripts: Examples", "two-rooks: same-line", "Check it", "Replay what goes wrong"]
        .into_iter()
        .for_each(|label| user.click(label));
    user.see("throws the win away");
}

#[test]
fn a_game_is_made_solved_saved_and_listed() {
    let mut user = User::playing("Moving a Rook");
    ["More", "Make a game… "].into_iter().for_each(|label| user.click(label));
    user.see("Second wins in 7 moves");
    let rules = "name = \"Short Rook\"\nboard = \"4x3\"\npass = true\n[piece.rook]\nstart = \"a1\"\nmoves = [{ slid = \"up\", exit = true }]";
    user.fill("Rules text", rules);
    user.see("did you mean `slide`?");
    user.fill("Rules text", &rules.replace("slid", "slide"));
    user.see("the game is drawn");
    ["Save and play", "Pass", "a1, rook", "Leave the board"].into_iter().for_each(|label| user.click(label));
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
    ["More", "Set up a position… ", "Clear the board", "a2, empty", "c3, empty", "h8, empty", "h8, rook"]
        .into_iter()
        .for_each(|label| user.click(label));
    user.drag("c3", "c2");
    ["Second", "Analyse"].into_iter().for_each(|label| user.click(label));
    user.see("Second wins in 11 moves.");
    user.see("The Grundy value is 1.");
    assert!(user.copy().contains("[Position \"rook a2 c2; Second to move\"]"));
}

#[test]
fn pictures_are_saved_from_the_app() {
    let mut user = User::playing("Moving Two Rooks");
    user.send(Event::Text("a2a2a5".into()));
    for (button, start) in [("PNG", &b"\x89PNG"[..]), ("SVG", b"<svg"), ("Game as GIF", b"GIF89a")] {
        let path = user.folder.path().join(button);
        ["More", "Save a picture… ", button].into_iter().for_each(|label| user.click(label));
        user.fill("Path", path.to_str().unwrap());
        user.click("Save it");
        assert!(std::fs::read(path).unwrap().starts_with(start));
    }
}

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
    ["As text", "The game as text"].into_iter().for_each(|label| user.click(label));
    assert!(user.copy().starts_with("[Game \"foxes\"]"));
}

#[test]
fn every_sheet_of_every_game_fits_a_phone() {
    let mut user = User::with_size([360.0, 700.0]);
    let ctx = user.harness.ctx.clone();
    let sheets = [
        Action::PickGame,
        Action::NewGame,
        Action::Replay,
        Action::Recent,
        Action::Picture,
        Action::Rules,
        Action::Help,
        Action::HowToWin,
        Action::Check,
        Action::SetUp,
        Action::MakeGame,
    ];
    for entry in &catalogue::GAMES {
        user.harness.state_mut().start(
            Arc::new(Rules::parse(entry.source).unwrap()),
            None,
            [Seat::Person; 2],
        );
        for action in sheets {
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
