use std::fs;

use super::*;

#[test]
fn a_killed_game_comes_back_and_a_replaced_one_stays_recent() {
    let (mut first, folder) = session(game("two-rooks", "5x6"), PEOPLE);
    play(&mut first, "@a2 a2a5 a1a4");
    first.go(|table| table.go_to(2));
    first.show_analysis(true);
    play(&mut first, "a5b5");
    let mut second = open(folder.path());
    assert!(second.analysis().is_on);
    assert_eq!(
        (second.table().record.to_string(), second.table().position()),
        (first.table().record.to_string(), first.table().position())
    );
    second.play_again();
    second.play_again();
    second.tick(9.0);
    let recent = second.store_mut().recent();
    assert_eq!(recent.len(), 1, "empty games are not listed");
    assert_eq!(recent[0].saved.record, first.table().record.to_string());
    second.save_now();
    assert_eq!(fs::read_dir(folder.path().join("games")).unwrap().count(), 2, "nor kept, once replaced");
}

#[test]
fn two_copies_keep_each_others_games() {
    let (mut first, folder) = session(game("foxes", ""), PEOPLE);
    play(&mut first, "@e8 b1c2");
    let mut second = open(folder.path());
    play(&mut first, "e8d7");
    play(&mut second, "e8f7");
    play(&mut first, "d1e2");
    let records: Vec<_> =
        open(folder.path()).store_mut().recent().into_iter().map(|game| game.saved.record).collect();
    assert!(
        records.len() == 2
            && [first, second].iter().all(|copy| records.contains(&copy.table().record.to_string()))
    );
}

#[test]
fn damaged_state_is_set_aside_with_a_message() {
    for damage in [&b"{ not json"[..], b"{\"format\": 1}"] {
        let (mut before, folder) = session(game("foxes", ""), PEOPLE);
        play(&mut before, "@e8 b1c2");
        fs::write(folder.path().join(before.settings().current.as_ref().unwrap()), damage).unwrap();
        let after = open(folder.path());
        assert!(after.store().problem().unwrap().to_string().contains("set aside") && after.table().at == 0);
        let aside = fs::read_dir(folder.path().join("damaged")).unwrap().next().unwrap().unwrap();
        assert_eq!(fs::read(aside.path()).unwrap(), damage);
    }
}

#[test]
fn state_that_is_newer_or_cannot_be_read_just_now_is_left_where_it_is() {
    let folder = tempfile::tempdir().unwrap();
    let files = [
        ("settings.json", r#"{"format": 2, "theme": "Sepia"}"#),
        ("games/1-0.json", r#"{"format": 2, "moves": []}"#),
        ("rules/newer.toml", "format = 99"),
    ];
    // A folder stands in for a file that cannot be opened.
    fs::create_dir_all(folder.path().join("games/2-0.json")).unwrap();
    fs::create_dir_all(folder.path().join("rules/held.toml")).unwrap();
    for (name, text) in files {
        fs::write(folder.path().join(name), text).unwrap();
    }
    let rules = "\u{feff}name = 'Nyúl'\nboard = '2x2'\n[piece.coin]\nstart = 'a1'";
    let utf16: Vec<u8> = rules.encode_utf16().flat_map(u16::to_le_bytes).collect();
    fs::write(folder.path().join("rules/notepad.toml"), utf16).unwrap();
    let mut session = open(folder.path());
    play(&mut session, "@e8 b1c2");
    assert_eq!(session.store_mut().own_games().iter().map(|game| &game.label).collect::<Vec<_>>(), ["Nyúl"]);
    assert!(session.store().problem().unwrap().to_string().contains("newer Foxrook"));
    let held = Rules::parse("name = 'Held'\nboard = '2x2'\n[piece.coin]").unwrap();
    assert_eq!(session.store_mut().save_own_game(&held, "").as_deref(), Some("held-2.toml"));
    for (name, text) in files {
        assert_eq!(fs::read_to_string(folder.path().join(name)).unwrap(), text);
    }
    assert!(!folder.path().join("damaged").exists());
}

/// A session whose folder of games is a file, until that is removed.
fn unable_to_save() -> (Session, tempfile::TempDir) {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("games"), "").unwrap();
    let mut session = open(folder.path());
    play(&mut session, "@e8 b1c2");
    assert!(session.store().problem().unwrap().to_string().contains("cannot save"));
    (session, folder)
}

#[test]
fn a_failed_save_is_tried_again_without_another_move() {
    let (mut session, folder) = unable_to_save();
    fs::remove_file(folder.path().join("games")).unwrap();
    wait_until(&mut session, |session| session.store().problem().is_none());
    assert_eq!(moves(&open(folder.path())), "0. @e8 1. b1-c2 *");
}

#[test]
fn a_game_that_is_not_saved_is_replaced_only_when_the_user_says_so() {
    let (mut session, _folder) = unable_to_save();
    session.play_again();
    assert!(session.has_next_game() && session.table().at == 2);
    session.forget_next_game();
    play(&mut session, "e8d7");
    session.play_again();
    session.replace_game();
    assert_eq!(session.table().at, 0);
    play(&mut session, "@c8 b1c2");
    session.saved_to_file(None, session.table().revision);
    session.play_again();
    assert!(!session.has_next_game() && session.table().at == 0);
}

#[test]
fn a_pasted_copy_does_not_hide_its_original_and_a_deleted_game_can_come_back() {
    let (mut session, folder) = session(game("foxes", ""), PEOPLE);
    play(&mut session, "@e8 b1c2");
    let origin = Origin::of(folder.path().join("mine.txt"), b"");
    session.saved_to_file(origin.clone(), session.table().revision);
    for _ in 0..2 {
        session.replay(Record::parse_stored(&session.record_on_board().to_string()).unwrap(), None);
    }
    session.play_again();
    let recent = session.store_mut().recent();
    assert_eq!((recent.len(), recent.iter().filter(|game| game.saved.origin == origin).count()), (2, 1));
    let copy = recent.iter().find(|game| game.saved.origin.is_none()).unwrap();
    assert!(session.store_mut().delete_game(copy));
    assert_eq!(session.store_mut().recent().len(), 1);
    assert!(session.store_mut().restore_game(copy));
    assert_eq!(session.store_mut().recent().len(), 2);
}

#[test]
fn state_saved_in_format_1_opens_whole() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("games")).unwrap();
    fs::write(folder.path().join("settings.json"), include_str!("../../../tests/data/state-1/settings.json"))
        .unwrap();
    fs::write(
        folder.path().join("games/1-0.json"),
        include_str!("../../../tests/data/state-1/games/1-0.json"),
    )
    .unwrap();
    let session = open(folder.path());
    assert_eq!(moves(&session), "0. @e8 1. b1-c2 {kept} e8-d7 (1... e8-f7) *");
    assert_eq!(
        session.table().rules().write_position(session.table().position()),
        "fox c2 d1 f1 h1; rabbit f7; Foxes to move"
    );
    assert_eq!(
        (session.seats(), session.is_flipped(), session.settings().theme),
        ([Seat::Person, Seat::Computer(Level::Strong)], true, Theme::Dark)
    );
    assert!(session.analysis().is_on && session.settings().window == Some([1200.0, 700.0]));
    assert_eq!(session.origin().unwrap().path, Path::new("game.txt"));
}

#[test]
fn an_own_game_never_replaces_another_of_the_same_name() {
    let folder = tempfile::tempdir().unwrap();
    let mut store = store(folder.path());
    let on = |board| Rules::parse(&format!("name = '../My game'\nboard = '{board}'\n[piece.coin]")).unwrap();
    assert_eq!(store.save_own_game(&on("2x2"), "").as_deref(), Some("my-game.toml"));
    assert_eq!(store.save_own_game(&on("3x3"), "").as_deref(), Some("my-game-2.toml"));
    assert_eq!(store.save_own_game(&on("4x4"), "my-game.toml").as_deref(), Some("my-game.toml"));
    assert_eq!(
        store
            .own_games()
            .iter()
            .map(|game| format!("{} {}", game.label, game.rules.board))
            .collect::<Vec<_>>(),
        ["../My game 4x4", "../My game (2) 3x3"]
    );
    store.save_draft("my-game.toml", "left over");
    store.remove_own_game("my-game.toml");
    assert_eq!(store.save_own_game(&on("5x5"), "").as_deref(), Some("my-game.toml"));
    assert_eq!(store.draft("my-game.toml"), None);
}
