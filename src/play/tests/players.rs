use super::*;
use crate::Player;

const AGAINST_FAIR: [Seat; 2] = [Seat::Person, Seat::USUAL_OPPONENT];

fn second_tag(session: &Session) -> String {
    session.record_on_board().tag("Second").unwrap().into()
}

fn reply_as_person(session: &mut Session) {
    let reply = session.table().rules().write_move(session.table().position(), session.table().moves()[0]);
    play(session, &reply);
}

#[test]
fn changing_a_seat_leaves_earlier_moves_with_whoever_made_them() {
    let (mut session, _folder) = session(game("foxes", ""), AGAINST_FAIR);
    wait_until(&mut session, |session| session.table().at == 1);
    play(&mut session, "b1c2");
    wait_until(&mut session, |session| session.table().at == 3);
    session.choose_seats(PEOPLE);
    play(&mut session, "d1e2");
    assert_eq!(second_tag(&session), "Computer: Fair");
    reply_as_person(&mut session);
    assert_eq!(second_tag(&session), "Computer: Fair, Person from move 2");
    session.replay(Record::parse_stored(&session.record_on_board().to_string()).unwrap(), None);
    assert_eq!(
        (session.seats(), second_tag(&session).as_str()),
        (PEOPLE, "Computer: Fair, Person from move 2")
    );
    session.go(|table| table.go_to(usize::MAX));
    session.undo();
    assert_eq!(second_tag(&session), "Computer: Fair");
}

#[test]
fn a_name_that_came_with_the_record_stays() {
    let (mut session, _folder) = session(game("foxes", ""), PEOPLE);
    session.replay(Record::parse_stored("[Second \"Kovács, Anna\"] @e8 b1c2 e8d7 d1e2").unwrap(), None);
    session.go(|table| table.go_to(usize::MAX));
    session.choose_seats(AGAINST_FAIR);
    wait_until(&mut session, |session| session.table().at == 5);
    assert_eq!(second_tag(&session), "Kovács, Anna, Computer: Fair from move 2");
    assert_eq!(session.record_on_board().tag("First"), None);
}

#[test]
fn a_person_who_takes_the_rabbit_places_it() {
    for swaps in [false, true] {
        let (mut session, _folder) = session(game("foxes", ""), AGAINST_FAIR);
        wait_until(&mut session, |session| session.table().at == 1);
        assert_eq!(session.side_to_swap_to(), Some(Player::Second));
        if swaps {
            session.swap_sides()
        } else {
            session.choose_seats(PEOPLE)
        }
        assert_eq!(session.status().headline.to_string(), "Rabbit to start");
        play(&mut session, "@a8");
        assert_eq!((second_tag(&session).as_str(), session.side_to_swap_to()), ("Person", None));
    }
}

#[test]
fn a_task_against_the_computer_opens_as_one_and_can_be_played_again() {
    let task = "[Game \"one-rook\"] [Second \"Computer: Perfect\"] [Position \"rook a2\"] {Find the win.} *";
    let against_perfect = [Seat::Person, Seat::Computer(Level::Perfect)];
    let (mut session, _folder) = session(game("foxes", ""), PEOPLE);
    session.replay(Record::parse_stored(task).unwrap(), None);
    play(&mut session, "a2a8");
    wait_until(&mut session, |session| session.status().is_over());
    session.play_again();
    assert_eq!((session.seats(), moves(&session).as_str()), (against_perfect, "{Find the win.} *"));
    assert_eq!(session.table().rules().write_position(session.table().position()), "rook a2; First to move");
}

#[test]
fn play_again_brings_back_the_computer_after_watching_or_analysing() {
    let (mut session, _folder) = session(game("foxes", ""), AGAINST_FAIR);
    session.replay_example(Record::parse_stored("{An example.} @e8 b1c2").unwrap());
    assert_eq!(session.seats(), PEOPLE);
    session.play_again();
    assert_eq!((session.seats(), moves(&session).as_str()), (AGAINST_FAIR, "*"));
    let rules = session.table().record.rules.clone();
    session.new_game(rules.clone(), Some(rules.starts()[0].clone()), PEOPLE);
    session.play_again();
    assert_eq!(session.seats(), AGAINST_FAIR);
}

#[test]
fn the_computer_adds_nothing_to_a_game_that_is_only_watched() {
    let (mut session, _folder) = session(game("foxes", ""), PEOPLE);
    session.replay(Record::parse_stored("[Second \"Computer: Fair\"] @e8 b1c2").unwrap(), None);
    wait_until(&mut session, |session| session.table().now > 20.0);
    assert!(session.is_paused() && session.table().line.steps() == 2);
}
