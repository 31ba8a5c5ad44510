//! Learn, the coach, homework and the projector.

use super::*;
use crate::Solver;

const PHONE: [f32; 2] = [390.0, 800.0];

impl User {
    fn task(&self) -> Record {
        self.harness.state().learner.as_ref().unwrap().0.record().unwrap()
    }

    /// Types a move that wins, or one that does not.
    fn answer(&mut self, solver: &mut Solver, wins: bool) {
        let position = self.task().last_position();
        let appraisal =
            solver.appraise(std::slice::from_ref(&position), &Default::default()).unwrap().remove(0);
        let wrong =
            appraisal.moves.iter().find(|(_, value)| value.winner != Some(position.mover)).map(|it| it.0);
        let mv = if wins { appraisal.best_moves(&position).next() } else { wrong };
        self.send(Event::Text(solver.rules().write_move(&position, mv.unwrap())));
        self.wait_for("the verdict", |harness| {
            harness.query_all_by_label_contains("is thinking").next().is_none()
        });
    }

    /// Answers the question for a path.
    fn saved_file(&mut self) -> Vec<u8> {
        let path = self.folder.path().join("saved");
        _ = std::fs::remove_file(&path);
        self.fill("Path", path.to_str().unwrap());
        self.click("Save it");
        std::fs::read(path).unwrap()
    }

    fn open_file(&mut self, name: &str, bytes: Vec<u8>) {
        self.harness
            .state()
            .documents
            .file_events
            .send(documents::FileEvent::Opened { path: name.into(), bytes });
        self.harness.run_steps(3);
    }
}

#[test]
fn the_foxes_ladder_is_climbed_on_a_phone_and_a_missed_exercise_comes_back() {
    let (mut user, mut solver) = (User::with_size(PHONE), Solver::new(&Rules::built_in("foxes").unwrap()));
    user.click("Learn");
    user.see("Trap the rabbit, 1 of 4");
    let missed = user.task().last_position();
    user.answer(&mut solver, false);
    user.click("Try again");
    ["Hint: which piece?", "Hint: the idea", "Hint: the move"].into_iter().for_each(|hint| user.click(hint));
    let mut starts = Vec::new();
    while !user.has("You have climbed the whole ladder") {
        if user.has("That is right") || user.has("You did it") {
            starts.push(user.task().set_up.unwrap());
            user.press(Modifiers::NONE, Key::Enter);
        } else {
            user.answer(&mut solver, true);
        }
    }
    assert!(starts[0] == missed && starts[4] == missed && starts.len() > 4 + 6 + 8 + 19, "{}", starts.len());
    user.click("Play");
    user.click("Learn");
    user.see("Beat Perfect done");
}

#[test]
fn homework_goes_from_the_board_to_a_pupil_and_into_the_class_table() {
    let (mut teacher, mut solver) =
        (User::playing("Moving a Rook"), Solver::new(&Rules::built_in("one-rook").unwrap()));
    for moves in ["a1a3", "a3e3"] {
        teacher.send(Event::Text(moves.into()));
        teacher.more("Add this position to my set");
    }
    teacher.see("Your set has 2");
    teacher.send(Event::Text("e3e5".into()));
    teacher.more("Add this position to my set");
    teacher.see("Not added: every move loses");
    ["Learn", "For teachers", "Open my set (2)", "Print a worksheet…"]
        .into_iter()
        .for_each(|it| teacher.click(it));
    teacher.see("Save it");
    assert!(teacher.saved_file().starts_with(b"%PDF"));
    teacher.click("Save the set…");
    let mut pupil = User::with_size(PHONE);
    let set = teacher.saved_file();
    pupil.open_file("set.txt", set.clone());
    pupil.see("Homework, 1 of 2");
    pupil.click("Rules");
    pupil.see("Moving a Rook, 8x8");
    pupil.click("Close");
    pupil.answer(&mut solver, false);
    pupil.click("Hint: which piece?");
    pupil.answer(&mut solver, true);
    ["Next", "Play", "Learn", "Close the set", "Back to the last set"]
        .into_iter()
        .for_each(|it| pupil.click(it));
    pupil.see("Homework, 2 of 2");
    pupil.answer(&mut solver, false);
    pupil.fill("Your name", "=Zoé");
    pupil.click("Save my work…");
    ["For teachers", "Mark homework… "].into_iter().for_each(|it| teacher.click(it));
    let work = pupil.saved_file();
    teacher.open_file("work.txt", work.clone());
    teacher.open_file("other.txt", b"@e8 b1c2".to_vec());
    ["=Zoé", "1/2", "2h", "other.txt"].into_iter().for_each(|text| teacher.see(text));
    ["Close", "For teachers", "Mark homework… ", "x"].into_iter().for_each(|it| teacher.click(it));
    teacher.see("=Zoé, exercise 2: ");
    let mut at_home = User::with_size(PHONE);
    at_home.open_file("work.txt", work);
    ["Exercise 1 done", "Homework, 2 of 2"].into_iter().for_each(|text| at_home.see(text));
    ["Another pupil", "Forget the work done here, and start afresh"]
        .into_iter()
        .for_each(|it| pupil.click(it));
    pupil.see("Homework, 1 of 2");
    pupil.press(Modifiers::COMMAND, Key::S);
    assert_eq!(pupil.saved_file(), set);
}

#[test]
fn a_whole_game_of_the_ladder_waits_while_play_is_visited_and_its_loss_can_be_traced() {
    let (mut user, mut solver) =
        (User::playing("Moving a Rook"), Solver::new(&Rules::built_in("one-rook").unwrap()));
    ["Learn", "Beat Perfect"].into_iter().for_each(|it| user.click(it));
    user.see("Pick or drag");
    let before = user.task().last_position();
    user.answer(&mut solver, false);
    let game = user.task().to_string();
    ["Play", "Learn"].into_iter().for_each(|it| user.click(it));
    assert_eq!(user.task().to_string(), game);
    while !user.has("Not this time") {
        user.answer(&mut solver, false);
    }
    ["Where did I go wrong?", "Try again"].into_iter().for_each(|it| user.click(it));
    user.see("Pick or drag");
    assert_eq!(user.task().last_position(), before);
}

#[test]
fn the_coach_stops_at_the_slip_and_a_loss_can_be_traced() {
    let mut user = User::playing("Moving Two Rooks");
    let perfect = Seat::Computer(crate::solve::opponent::Level::Perfect);
    user.harness.state_mut().session.new_game(
        Arc::new(crate::rules::tests::game("one-rook", "3x4")),
        None,
        [Seat::Person, perfect],
    );
    user.click("Coach");
    user.send(Event::Text("a1b1".into()));
    user.see("That throws the win away");
    assert!(user.position() == "rook b1; Second to move" && !user.has("a1-a2"));
    user.click("Play on");
    user.see("First to move");
    user.click("Coach");
    user.send(Event::Text("b3c3".into()));
    user.click("Where did I go wrong?");
    user.click("Try again");
    assert_eq!(user.position(), "rook a1; First to move");
}

#[test]
fn the_lost_side_is_pointed_out_and_a_win_offers_the_next_level() {
    let mut user = User::playing("Moving Two Rooks");
    let start = |user: &mut User, board, level| {
        let rules = Arc::new(crate::rules::tests::game("one-rook", board));
        user.harness.state_mut().session.new_game(rules, None, [Seat::Person, Seat::Computer(level)]);
    };
    start(&mut user, "3x3", crate::solve::opponent::Level::Perfect);
    user.click("Swap sides");
    user.see("First: Computer: Perfect");
    start(&mut user, "3x1", crate::solve::opponent::Level::Fair);
    user.send(Event::Text("a1c1".into()));
    user.click("Take on Computer: Strong");
    user.see("Second: Computer: Strong");
}

#[test]
fn the_projector_enlarges_the_board_and_drawings_are_kept_in_the_record() {
    let mut user = User::playing("Moving Two Rooks");
    let side = |user: &User| user.square("b1").x - user.square("a1").x;
    let before = side(&user);
    user.press(Modifiers::NONE, Key::F11);
    assert!(side(&user) > before * 1.1);
    for (from, to) in [("a1", "c3"), ("d4", "d4")] {
        for (square, pressed) in [(from, true), (to, false)] {
            let (pos, button) = (user.square(square), eframe::egui::PointerButton::Secondary);
            user.send(Event::PointerMoved(pos));
            user.send(Event::PointerButton { pos, button, pressed, modifiers: Modifiers::NONE });
        }
    }
    assert!(user.copy().contains("{[%csl Gd4][%cal Ga1c3]}") && !user.has("%cal"));
    user.press(Modifiers::NONE, Key::Escape);
    assert_eq!(side(&user), before);
}

#[test]
fn the_analysis_card_fits_a_small_laptop() {
    // A window on a 1366x768 screen, below its title bar and above a task bar.
    let mut user = User::with_size([1030.0, 690.0]);
    user.click("Against the computer");
    user.click("Analysis");
    user.see("Foxes to move");
    user.see("Graph of who was winning");
    let graph = user.harness.query_all_by_label_contains("Graph of who was winning").next().unwrap().rect();
    assert!(graph.bottom() < 690.0, "{graph:?}");
}
