mod players;
mod saving;

use std::path::Path;
use std::sync::Arc;

use super::host::Storage;
use super::*;
use crate::record::typed_step;
use crate::rules::tests::{game, random_rules};
use crate::rules::{Move, Square};
use crate::solve::opponent::Level;
use crate::{Record, Rules};

const PEOPLE: [Seat; 2] = [Seat::Person; 2];

fn store(folder: &Path) -> Store {
    Store::new(Storage::in_folder(folder.into()), Arc::new(|| {}))
}

fn open(folder: &Path) -> Session {
    Session::new(store(folder), Arc::new(|| {}))
}

fn session(rules: Rules, seats: [Seat; 2]) -> (Session, tempfile::TempDir) {
    let folder = tempfile::tempdir().unwrap();
    let mut session = open(folder.path());
    session.settings_mut().seats = Some(seats);
    session.new_game(Arc::new(rules), None, seats);
    (session, folder)
}

/// Lets a second pass, which is long enough for a move to be saved.
fn play(session: &mut Session, moves: &str) {
    for text in moves.split(' ') {
        session.attempt(&typed_step(text, session.table().rules()).unwrap());
        assert_eq!(session.table().hand.objection, None, "{text}");
        session.tick(session.table().now + 1.0);
        finish_writing(session);
    }
}

/// Waits for what the session has handed to the store by itself.
fn finish_writing(session: &mut Session) {
    for _ in 0..2 {
        session.store_mut().autosave.finish();
        session.tick(session.table().now);
    }
}

/// The clock stands still while a job runs, so that a slow machine plays the same game.
fn wait_until(session: &mut Session, is_done: impl Fn(&Session) -> bool) {
    for _ in 0..120_000 {
        let is_busy = session.analysis().jobs.job().is_some() || session.is_searching();
        session.tick(session.table().now + if is_busy { 0.0 } else { 0.1 });
        if is_done(session) {
            return;
        }
        std::thread::sleep(std::time::Duration::from_millis(1));
    }
    panic!("it never happened: {:?}", session.status());
}

fn moves(session: &Session) -> String {
    session.table().record.to_string().split_once("\n\n").unwrap().1.trim().replace('\n', " ")
}

#[test]
fn the_first_start_waits_for_a_choice_of_players() {
    let folder = tempfile::tempdir().unwrap();
    let mut session = open(folder.path());
    wait_until(&mut session, |session| session.table().now > 9.0);
    assert_eq!((session.status().headline.to_string().as_str(), session.table().at), ("Who is playing?", 0));
    session.choose_seats([Seat::Person, Seat::USUAL_OPPONENT]);
    wait_until(&mut session, |session| session.table().at == 1);
    assert_eq!(
        (session.status().headline.to_string().as_str(), session.can_undo()),
        ("Foxes to move", false)
    );
    assert_eq!(session.table().record.tag("Second"), Some("Computer: Fair"));
    play(&mut session, "b1c2");
    wait_until(&mut session, |session| session.table().at == 3);
    session.undo();
    assert_eq!(session.table().line.steps(), 1);
    session.redo();
    assert_eq!(session.table().line.steps(), 3);
    wait_until(&mut session, |session| session.table().is_still());
    assert_eq!(session.tick(session.table().now + 1.0), None, "an idle game asks for no frames");
}

#[test]
fn undo_replaces_but_browsing_makes_a_variation() {
    let (mut session, _folder) = session(game("foxes", ""), PEOPLE);
    play(&mut session, "@e8 b1c2 e8d7 d1e2");
    session.undo();
    play(&mut session, "h1g2");
    assert_eq!(
        (moves(&session).as_str(), session.table().can_redo()),
        ("0. @e8 1. b1-c2 e8-d7 2. h1-g2 *", false)
    );
    session.go(|table| table.go_to(2));
    play(&mut session, "e8f7 f1g2");
    assert_eq!(moves(&session), "0. @e8 1. b1-c2 e8-d7 (1... e8-f7 2. f1-g2) 2. h1-g2 *");
    session.go(Table::promote);
    assert_eq!(moves(&session), "0. @e8 1. b1-c2 e8-f7 (1... e8-d7 2. h1-g2) 2. f1-g2 *");
    session.undo();
    session.undo();
    play(&mut session, "e8f7");
    session.redo();
    session.go(|table| table.go_to(2));
    play(&mut session, "e8d7");
    session.go(Table::delete_variation);
    assert_eq!(moves(&session), "0. @e8 1. b1-c2 e8-f7 2. f1-g2 *");
    session.undo();
    assert_eq!(moves(&session), "0. @e8 1. b1-c2 e8-f7 (1... e8-d7 2. h1-g2) 2. f1-g2 *");
}

#[test]
fn a_replayed_step_is_marked_then_pointed_at_then_slid_then_left_to_sink_in() {
    let (mut session, _folder) = session(game("foxes", ""), PEOPLE);
    session.replay(Record::parse_all("[Game \"one-rook\"] a1-a5 b2-b3 a5-a4").unwrap().remove(0), None);
    let (mut phases, mut statuses, mut now) = (Vec::new(), Vec::new(), 0.0);
    while session.table().is_replaying {
        now = session.tick(now).unwrap_or(now).max(now + 0.02);
        let view = session.view();
        if session.table().at == 1 {
            phases.push((
                view.marked.is_some(),
                view.arrows.len(),
                view.motion.map(|(_, slide)| slide > 0.0),
            ));
        }
        statuses.push(session.status().detail.to_string());
    }
    phases.dedup();
    assert_eq!(
        phases,
        [(true, 0, Some(false)), (true, 1, Some(false)), (true, 1, Some(true)), (false, 0, None)]
    );
    assert!(statuses.contains(&"There is no piece on b2. The step is passed over.".into()));
    assert_eq!(session.table().rules().write_position(session.table().position()), "rook a4; Second to move");
}

#[test]
fn a_dragged_piece_does_not_slide_again() {
    let (mut session, _folder) = session(game("one-rook", ""), PEOPLE);
    let square = |name| Square::parse(name).unwrap();
    for gesture in [Gesture::Lift(square("a1")), Gesture::Release(Some(square("a3")))] {
        session.gesture(gesture);
    }
    assert_eq!((session.table().at, session.view().motion.is_some()), (1, false));
    for square in [square("a3"), square("a5")] {
        session.gesture(Gesture::Click(square));
    }
    assert_eq!((session.table().at, session.view().motion.is_some()), (2, true));
}

/// Aims at a tile's middle, or clicks the two ends of a region, then the rest, then the last again.
fn click_region(table: &mut Table, mv: Move) -> bool {
    let options = table.options();
    let choice = options.choices.iter().find(|choice| choice.mv == mv).unwrap();
    let mut squares: Vec<Square> = choice.squares.iter().collect();
    let ends = (squares[0], squares[squares.len() - 1]);
    if let Some(aimed) = table.aimed_at(ends.0, |a, b| if (a, b) == ends { 0.3 } else { 0.7 }) {
        return table.gesture(Gesture::Play(aimed));
    }
    squares[1..].reverse();
    squares.iter().chain(squares.last()).any(|&square| table.gesture(Gesture::Click(square)))
}

#[test]
fn every_legal_move_can_be_typed_and_clicked() {
    let mut rng = fastrand::Rng::with_seed(8);
    let built_in =
        crate::catalogue::GAMES.iter().map(|entry| game(entry.name, "")).chain([game("one-rook", "26x26")]);
    for rules in built_in.chain((0..1200).map(|seed| random_rules(seed).1)).map(Arc::new) {
        let mut table = Table::new(Record::new(rules.clone(), None));
        while let Some(mv) = rng.choice(table.moves().to_vec()).filter(|_| table.at < 12) {
            let text = rules.write_move(table.position(), mv);
            let was_typed = text.chars().chain(['\n']).any(|character| table.type_character(character));
            assert_eq!((was_typed, table.frame().legal), (true, Some(mv)), "{}\n{text}", rules.source());
            table.undo();
            table.hand.brush = Brush::of(mv);
            let was_clicked = match (mv.from(), mv.to()) {
                (Some(from), Some(to)) => {
                    !table.gesture(Gesture::Click(from)) && table.gesture(Gesture::Click(to))
                }
                (Some(from), None) => {
                    !table.gesture(Gesture::Lift(from)) && table.gesture(Gesture::Release(None))
                }
                (None, Some(_)) => click_region(&mut table, mv),
                (None, None) => table.gesture(Gesture::Play(mv)),
            };
            assert!(was_clicked, "{}\n{text}", rules.source());
            assert_eq!(table.frame().legal, Some(mv), "{}\n{text}", rules.source());
            let geometry = crate::draw::Geometry {
                board: rules.board,
                flipped: true,
                top_left: Default::default(),
                square: 9.0,
                margin: 5.0,
            };
            assert!(
                crate::draw::primitives(&table.view(), &geometry, &crate::draw::Palette::LIGHT).len()
                    > rules.squares.len()
            );
        }
    }
}

#[test]
fn analysis_finds_the_mistakes_a_hint_and_the_map() {
    let (mut session, _folder) = session(game("foxes", ""), PEOPLE);
    play(&mut session, "@e8 b1c2 e8d7 d1e2 d7c6 f1g2 c6d5 g2f3 d5c4 c2b3 c4b5 h1g2 b5c4");
    session.ask_for_hint();
    wait_until(&mut session, |session| session.hint().is_some_and(|hint| hint.choice.is_some()));
    assert_eq!(session.status().detail.to_string(), "Hint: e2-d3 keeps the win.");
    session.show_analysis(true);
    wait_until(&mut session, |session| {
        session.analysis().values_along(&session.table().line).iter().all(Option::is_some)
    });
    assert_eq!(
        session.table().line.mistakes(&session.analysis().values_along(&session.table().line)),
        [8, 11]
    );
    session.gesture(Gesture::Click(Square::new(5, 2)));
    assert_eq!(
        session
            .view()
            .badges
            .iter()
            .map(|badge| format!("{} {}", badge.square, badge.text))
            .collect::<Vec<_>>(),
        ["d3 W16"]
    );
    session.show_map(true);
    wait_until(&mut session, |session| !session.view().map.is_empty());
    assert_eq!(session.view().map.len(), 32 - 4);
    session.try_again(session.table().line.frames[8].node);
    play(&mut session, "e2d3");
    assert!(moves(&session).contains("4. e2-d3 (4. g2-f3 d5-c4"));
}

fn hint_after(rules: Rules, moves: &str) -> String {
    let (mut session, _folder) = session(rules, PEOPLE);
    play(&mut session, moves);
    wait_for_the_rule(&mut session);
    session.ask_for_hint();
    wait_until(&mut session, |session| session.hint().is_some_and(|hint| hint.is_exact));
    session.status().detail.to_string()
}

/// The tests' clock runs too fast for the teacher's patience.
fn wait_for_the_rule(session: &mut Session) {
    while session.explanation().is_none() {
        std::thread::sleep(std::time::Duration::from_millis(5));
    }
}

#[test]
fn a_hint_follows_the_rule_and_says_why() {
    assert_eq!(hint_after(game("two-rooks", ""), "@a2 a1c1"), "Hint: a2-c2. By the rule: copy the move.");
    assert_eq!(hint_after(game("foxes", ""), "@e8"), "Hint: f1-e2. By the rule: picture 1.");
    // After a1-c1 Second has left the rule, and it is First who can win.
    assert_eq!(hint_after(game("two-rooks", ""), "@a2 a1c1 a2a8"), "Hint: c1-c6 keeps the win.");
}

#[test]
fn perfect_plays_the_rule_on_a_board_too_big_to_solve() {
    let (mut session, _folder) =
        session(game("bishops", "26x26"), [Seat::Person, Seat::Computer(Level::Perfect)]);
    wait_for_the_rule(&mut session);
    for (round, square) in ["@c7", "@a1"].into_iter().enumerate() {
        play(&mut session, square);
        wait_until(&mut session, |session| session.table().at == 2 * round + 2);
    }
    assert!(
        moves(&session).contains("1. @c7 @x7")
            && moves(&session).contains("2. @a1 @z1")
            && !session.is_inexact()
    );
}

#[test]
fn two_perfect_computers_play_the_solvers_result() {
    let (mut session, _folder) = session(game("two-rooks", ""), [Seat::Computer(Level::Perfect); 2]);
    wait_until(&mut session, |session| session.status().is_over());
    assert_eq!(
        (session.status().headline.to_string().as_str(), session.is_inexact()),
        ("Second wins", false)
    );
    session.undo();
    assert!(session.is_paused());
}

#[test]
fn beyond_the_tables_analysis_has_winners_and_fills_in_the_moves_and_parts() {
    let (mut session, _folder) = session(game("domineering", "7x7"), PEOPLE);
    session.show_analysis(true);
    wait_until(&mut session, |it| {
        it.analysis().of(it.table().position()).is_some_and(|it| it.moves.len() > 3)
    });
    let value = session.analysis().of(session.table().position()).unwrap().value;
    assert_eq!((value.winner, value.plies), (Some(crate::Player::First), None));
    let (mut session, _folder) = self::session(game("domineering", "5x2"), PEOPLE);
    session.show_analysis(true);
    play(&mut session, "@c1+c2");
    wait_until(&mut session, |session| !session.view().parts.is_empty());
    assert_eq!(session.view().parts.iter().map(|(_, value)| value).collect::<Vec<_>>(), ["+-1", "+-1"]);
}

#[test]
fn in_a_game_too_big_to_solve_the_computer_plays_and_says_that_it_is_not_exact() {
    let (mut session, _folder) =
        session(game("foxes", "15x14"), [Seat::Computer(Level::Perfect), Seat::Person]);
    play(&mut session, "@a14");
    wait_until(&mut session, |session| session.table().at == 2);
    assert!(session.is_inexact());
    assert_eq!(session.analysis().readiness(session.table()), Readiness::TooBig);
}

#[test]
fn undo_never_removes_moves_that_lie_beyond_the_board() {
    let (mut session, _folder) = session(game("foxes", ""), PEOPLE);
    play(&mut session, "@e8 b1c2 e8d7 d1e2 d7c6");
    session.go(|table| table.go_to(3));
    play(&mut session, "h1g2");
    session.undo();
    assert_eq!(session.table().counter(), "2 / 4");
    session.undo();
    assert_eq!(
        (session.table().counter().as_str(), moves(&session).as_str()),
        ("1 / 4", "0. @e8 1. b1-c2 e8-d7 2. d1-e2 d7-c6 *")
    );
}

#[test]
fn a_drag_lays_a_domino_or_says_why_not() {
    let drag = |session: &mut Session, from, to| {
        session.gesture(Gesture::Lift(Square::parse(from).unwrap()));
        session.gesture(Gesture::Release(Square::parse(to)));
        session.status().detail.to_string()
    };
    let (mut session, _folder) = session(game("domineering", ""), PEOPLE);
    assert_eq!(drag(&mut session, "b2", "c2"), "Upright tiles cover two squares, one above the other.");
    drag(&mut session, "b2", "b1");
    assert_eq!(moves(&session), "1. @b1+b2 *");
    assert!(drag(&mut session, "b1", "c1").contains("belongs to the other side"));
}

#[test]
fn two_computers_can_be_paused() {
    let (mut session, _folder) = session(game("foxes", ""), [Seat::Computer(Level::Beginner); 2]);
    wait_until(&mut session, |session| session.table().at == 3);
    session.play_or_pause();
    assert!(session.is_paused() && !session.is_running() && session.table().at == 3);
    session.play_or_pause();
    wait_until(&mut session, |session| session.table().at == 4);
}

#[test]
fn what_is_copied_is_the_line_on_the_board() {
    let (mut session, _folder) = session(game("one-rook", "3x3"), PEOPLE);
    play(&mut session, "a1a3 a3c3");
    session.go(|table| table.go_to(1));
    play(&mut session, "a3b3 b3c3");
    assert!(session.record_on_board().to_string().ends_with("1. a1-a3 a3-b3 (1... a3-c3) 2. b3-c3 1-0\n"));
    assert_eq!(moves(&session), "1. a1-a3 a3-c3 (1... a3-b3 2. b3-c3) 0-1");
}

#[test]
fn in_a_replay_the_lit_player_and_the_analysis_keep_step_with_the_board() {
    let (mut session, _folder) = session(game("foxes", ""), PEOPLE);
    session.replay(Record::parse_stored("@e8 b1c2 e8d7 d1e2").unwrap(), None);
    let (mut seen, mut now) = (Vec::new(), 0.0);
    loop {
        now = session.tick(now).unwrap_or(now).max(now + 0.02);
        if !session.table().is_replaying {
            break;
        }
        let (table, has_landed) = (session.table(), session.view().motion.is_none());
        assert_eq!(table.shown(), table.at - usize::from(!has_landed));
        seen.push((table.frame().step.write(table.rules()), table.active_player().unwrap().index()));
    }
    seen.dedup();
    assert_eq!(
        seen,
        [("@e8", 1), ("b1-c2", 0), ("e8-d7", 1), ("d1-e2", 0)].map(|(step, mover)| (step.into(), mover))
    );
}

#[test]
fn a_job_that_fails_is_not_called_too_big() {
    let (mut session, _folder) = session(game("foxes", ""), PEOPLE);
    let error = crate::Error::new(crate::problem::Problem::WorkFailed);
    session.analysis_mut().take((Job::Appraise(Vec::new()), Reply::Failed(error.clone())));
    assert_eq!(session.analysis().readiness(session.table()), Readiness::Failed(error));
    session.resume_solving();
    session.show_analysis(true);
    wait_until(&mut session, |session| session.analysis().readiness(session.table()) == Readiness::Ready);
}

#[test]
fn a_move_typed_while_the_computer_thinks_is_played_after_it() {
    let (mut session, _folder) = session(game("foxes", ""), [Seat::Person, Seat::USUAL_OPPONENT]);
    for character in "b1c".chars() {
        session.type_character(character);
    }
    wait_until(&mut session, |session| session.table().at == 1);
    for character in "2d1e2".chars() {
        session.type_character(character);
    }
    wait_until(&mut session, |session| session.table().at == 5);
    assert!(
        moves(&session).contains("1. b1-c2") && moves(&session).contains("2. d1-e2") && !session.is_typing()
    );
}
