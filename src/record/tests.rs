use fastrand::Rng;

use super::*;
use crate::rules::judge;
use crate::rules::tests::{game, random_rules};
use crate::{Error, catalogue};

const MOVES: &str = "@e8 b1-c2 e8-d7 d1-e2 d7-c6 f1-g2 c6-d5";

fn samples(folder: &str) -> Vec<(String, Vec<u8>)> {
    let folder = format!("{}/tests/data/records/{folder}", env!("CARGO_MANIFEST_DIR"));
    let read = |entry: std::io::Result<std::fs::DirEntry>| {
        entry.and_then(|entry| Ok((entry.file_name().to_string_lossy().into(), std::fs::read(entry.path())?)))
    };
    std::fs::read_dir(folder).unwrap().map(|entry| read(entry).unwrap()).collect()
}

fn read_as(name: &str, bytes: impl AsRef<[u8]>) -> Result<Vec<Record>, Error> {
    Reader::from_bytes(bytes.as_ref(), Defaults::of(Arc::new(game(name, ""))))?.collect()
}

fn one(text: &str) -> Record {
    let mut games = read_as("foxes", text).unwrap_or_else(|error| panic!("{text}: {error}"));
    assert_eq!(games.len(), 1, "{text}");
    games.remove(0)
}

fn steps(record: &Record) -> String {
    crate::words::join(
        record.continuation(NodeId::ROOT).map(|id| record.node(id).step.write(&record.rules)),
        " ",
    )
}

fn illegal(record: &Record) -> Vec<usize> {
    let frames = record.main_line().frames;
    (0..frames.len())
        .filter(|&index| frames[index].fault.is_some())
        .map(|index| index - record.placements())
        .collect()
}

#[test]
fn every_sample_of_the_same_game_reads_alike() {
    let samples = samples("same");
    assert_eq!(samples.len(), 15);
    for (name, bytes) in samples {
        let games = read_as("foxes", bytes).unwrap_or_else(|error| panic!("{name}: {error}"));
        assert_eq!((games.len(), steps(&games[0]).as_str()), (1, MOVES), "{name}");
        let is_guessed = games[0].notes.iter().any(|note| note.to_string().contains("not UTF-8"));
        assert_eq!(is_guessed, name == "code-page.txt", "{name}");
        assert!(
            games[0]
                .notes
                .iter()
                .all(|note| note.to_string().contains("UTF-8") || note.to_string().contains("label")),
            "{name}"
        );
    }
}

#[test]
fn other_ways_of_typing_the_same_game_read_alike() {
    let each = |shape: &str| {
        MOVES
            .split(' ')
            .skip(1)
            .enumerate()
            .map(|(n, mv)| shape.replace('N', &(n + 1).to_string()).replace('M', mv).replace("WORD", "Move"))
            .collect::<String>()
    };
    let shapes = [
        "* M\n",
        "- M\r",
        "• M\n",
        "(N) M ",
        "[N] M\n",
        "N: M\n",
        "N-M\n",
        "N - M\n",
        "> M\n",
        "| N | M |\n",
        "\"M\",",
        "WORD N: M\n",
        "move N. M\n",
        "P1: M\n",
        "Лиса: M\n",
        "狐：M\n",
        "**M** ",
        "a) M\n",
        "iv. M\n",
        "Nth M\n",
        "N... M ",
        "M {x}\n# y\n",
        "Black fox: M\n",
        "N. White M\n",
        "o\tM\n",
        "① M\n",
        "[12:0N] Anna: M\n",
        "[25/12/2026, 2:0N pm] Anna Kovács: M\n",
    ];
    let texts = shapes.map(each).into_iter().chain([
        "Here is the game I promised: b1-c2 e8-d7\nd1-e2 d7-c6 f1-g2 c6-d5".into(),
        "[First \"Anna Kovács\"]\n[Second \"Ben\"]\n1. Anna b1-c2\n2. Ben e8-d7\nAnna Kovács d1-e2 d7-c6 f1-g2 c6-d5".into(),
        "1. játék\n1. b1-c2 e8-d7\n2. d1-e2 d7-c6 f1-g2 c6-d5".into(),
        "e8 b1 c2 e8 d7 d1 e2 d7 c6 f1 g2 c6 d5".into(),
        "e8\n1. b1,c2,e8,d7\n2. d1 e2 d7-c6\n3. f1—g2 c6=>d5.".into(),
        "2026-12-25\nA4 paper\nRoom: B2\n[draft]\nFoxes v Rabbit\n1. fox b1c2 rabbit e8d7 2. F d1e2 r d7c6 3. f1g2 c6d5".into(),
    ]);
    for text in texts {
        assert_eq!(steps(&one(&text)), MOVES, "{text}");
    }
}

#[test]
fn faulty_samples_get_their_reading() {
    let samples = samples("faulty");
    let sample = |name: &str| {
        read_as("foxes", &samples.iter().find(|(file, _)| *file == format!("{name}.txt")).unwrap().1)
    };
    for (name, ply, end) in [
        ("backward-fox", 3, "fox b1 d1 f1 h1; rabbit c6; Foxes"),
        ("dark-square", 2, "fox c2 e2 f1 h1; rabbit e7; Rabbit"),
        ("empty-square", 3, "fox c2 d1 f1 h1; rabbit c6; Foxes"),
    ] {
        let record = &sample(name).unwrap()[0];
        assert_eq!(
            (illegal(record), record.rules.write_position(&record.last_position())),
            (vec![ply], format!("{end} to move"))
        );
        assert_eq!(record.result(&record.main_line()), GameResult::Unfinished);
    }
    for (name, line, cause) in [
        ("typo", 3, "`d1-e` is not a move"),
        ("typo-first", 2, "b1-c2?"),
        ("open-comment", 2, "never closed"),
        ("no-moves", 1, "no game"),
    ] {
        let error = sample(name).unwrap_err();
        assert!(error.line() == Some(line) && error.to_string().contains(cause), "{name}: {error}");
    }
}

#[test]
fn a_mistyped_move_is_never_a_title_or_skipped() {
    for slip in [
        "b1-c",
        "b1c",
        "b1-",
        "b-c2",
        "1-c2",
        "bl-c2",
        "blc2",
        "bl c2",
        "b1-cc2",
        "bb1-c2",
        "b1 c",
        "b!-c2",
        "b 1-c2",
        "b1-c2-d3",
        "с1-d2",
        "b1-c222",
        "@e",
        "Fox: b1-c",
    ] {
        for text in [
            format!("Title\n{slip}\ne8-d7"),
            format!("Title\n1. {slip} e8-d7\nd1-e2"),
            format!("@e8\n{slip}\ne8-d7"),
        ] {
            assert_eq!(read_as("foxes", &text).err().and_then(|error| error.line()), Some(2), "{text}");
        }
    }
    for text in [
        "b1-c2 e8",
        "b1-c2 {a e8-d7 {b}",
        "b1-c2 (d1-c2",
        "b1-c2 )",
        "b1-c2 ()",
        "1. 1b-2c 8e-7d\n2. d1-e2 e8-d7",
        "[Game \"fox\"] *",
    ] {
        assert!(read_as("foxes", text).is_err_and(|error| error.line().is_some()), "{text}");
    }
}

#[test]
fn what_had_to_be_guessed_gets_a_note() {
    for (text, note) in [
        ("We began b1-c2\ne8-d7", "`We began` was kept as a comment"),
        ("b1-c2 e8-d7\nBetter was: e8-f7\nd1-e2", "`Better was:` was kept as a comment"),
        ("Anna b1-c2\nBen e8-d7\nAnna d1-e2\nBen d7-c6", "`Anna` and `Ben` were read as labels"),
        ("1. b1-c2 e8-d7\n2. d1-e2 d7-c6\n\n1. f1-g2 c6-d5", "f1-g2 is numbered 1, but it is move 3"),
        ("1. b1-c2 e8-d7\n3. f1-g2 d7-c6", "f1-g2 is numbered 3, but it is move 2"),
        ("[Game foxes]\nb1-c2 e8-d7", "has no quotes"),
        ("a1-h8 b2-g7 c3-f5", "is it another game?"),
        ("[Game \"foxes\"] *", "no moves"),
    ] {
        let notes = one(text).notes;
        assert!(notes.iter().any(|given| given.to_string().contains(note)), "{text}: {notes:?}");
    }
    let remarked = one("1. b1-c2 e8-d7\nA long think here:\n2. d1-e2 *\nThanks").to_string();
    assert!(remarked.contains("e8-d7 {A long think here:} 2. d1-e2 {Thanks}"), "{remarked}");
    for text in [
        "1. b1-c2\n1. e8-d7\n2. d1-e2",
        "1. b1-c2 e8-d7 (1... e8-f7 2. d1-e2) (1... e8-f7)",
        "12:59 b1-c2\n1:01 e8-d7",
    ] {
        assert_eq!(one(text).notes, [], "{text}");
    }
}

#[test]
fn a_missing_placement_is_inferred() {
    let cases = [
        ("foxes", "b1-c2 c8-d7", "@c8", 0),
        ("foxes", "b1-c2", "@a8", 1),
        ("foxes", "b1-c2 d7-c6", "@d7", 0),
        ("two-rooks", "b1-b3 a1-a3", "@b1", 0),
        ("two-rooks", "a1-a4", "@b1", 1),
    ];
    for (name, text, placement, notes) in cases {
        let record = &read_as(name, text).unwrap()[0];
        assert_eq!((steps(record), record.notes.len()), (format!("{placement} {text}"), notes));
    }
}

#[test]
fn other_games_moves_are_read_in_loose_spellings() {
    let cases = [
        ("hexapawn", "a1a2 b3-a2", "a1-a2 b3xa2"),
        ("domineering", "a2+a1 c3-d3\nb1 b2", "@a1+a2 @c3+d3 @b1+b2"),
        ("bishops", "a1 b1, B@c1", "@a1 @b1 @c1"),
        ("knight-trail", "a1 a1 b3", "@a1 a1-b3"),
        ("dodgem", "c1-c2 a3-b3 c2-c3 a2-b2 C3 off", "c1-c2 a3-b3 c2-c3 a2-b2 c3-off"),
    ];
    for (name, text, clean) in cases {
        let record = &read_as(name, text).unwrap()[0];
        assert_eq!((steps(record).as_str(), illegal(record)), (clean, vec![]));
    }
}

#[test]
fn the_rules_decide_the_result_and_the_record_only_a_resignation() {
    let result = |text: &str| {
        let record = one(text);
        (record.result(&record.main_line()).text(), illegal(&record))
    };
    assert_eq!(result("b1-c2 e8-d7 0–1"), ("0-1", vec![]));
    assert_eq!(result("@b1 b1-c2 e8-d7 d1-e2"), ("*", vec![0, 2]));
    assert_eq!(result("[Position \"fox h7; rabbit a2\"] h7-g8 a2-b1 1-0"), ("0-1", vec![1, 2]));
    assert_eq!(
        result("[Game \"northcott\"] a1-a2 a6-a5 a2-a1 a5-a6 a1-a2 a6-a5 a2-a1 a5-a6 b1-b2"),
        ("1/2-1/2", vec![9])
    );
}

#[test]
fn the_clean_form_keeps_everything() {
    let text = "[Game \"foxes\"]\n[Board \"8x8\"]\n[Event \"a \\\"b\\\" ] \\\\\"]\n[Result \"*\"]\n\n{Title} 0. @e8 (0. @c8) 1. b1-c2! $3 {a \\} 1-0 \\{} e8-d7 ({or} 1... e8-f7 +-\n2. h1-g2 (2. f1-g2)) 2. d1-e2 *\n";
    assert_eq!(one(text).to_string(), text);
    assert_eq!(one(text).tag("event"), Some("a \"b\" ] \\"));
}

/// A random game with variations, remarks and now and then an illegal step.
fn random_record(rules: &Arc<Rules>, rng: &mut Rng) -> Record {
    let mut record = Record::new(
        rules.clone(),
        (rng.u8(..4) == 0).then(|| Position { mover: Player::Second, ..rules.starts()[0].clone() }),
    );
    let noise = |rng: &mut Rng| {
        (0..6)
            .map(|_| rng.choice(["{", "}", "\\", "\"", "]", "é", " ", "\n", "1-0", "#", "(", "”"]).unwrap())
            .collect::<String>()
            .trim()
            .to_owned()
    };
    record.set_tag("Event", noise(rng).replace('\n', " "));
    let mut nodes = vec![(NodeId::ROOT, record.initial().clone())];
    for _ in 0..rng.usize(..40) {
        let (parent, position) =
            if rng.u8(..5) == 0 { rng.choice(&nodes) } else { nodes.last() }.unwrap().clone();
        let Some(mv) = rng.choice(rules.legal_moves(&position)) else { continue };
        let is_wild = position.to_place == 0 && rng.u8(..10) == 0;
        let step = if is_wild {
            Step::Exit { from: rng.choice(rules.squares.iter().collect::<Vec<_>>()).unwrap() }
        } else {
            rules.step_of(&position, mv)
        };
        let after = judge(rules, &position, &step, false).after;
        let node = record.add(parent, step);
        if rng.u8(..4) == 0 {
            record.remarks_mut(node).comment = noise(rng);
            record
                .remarks_mut(node)
                .marks
                .push(rng.choice(["!?", "$14", "-+", "∓", "=", "#", "+"]).unwrap().into());
        }
        nodes.push((node, after));
    }
    record
}

fn assert_same_tree(a: &Record, a_node: NodeId, b: &Record, b_node: NodeId) {
    let (x, y) = (a.node(a_node), b.node(b_node));
    assert_eq!(
        (&x.step, &x.remarks().marks, &x.remarks().comment, x.children.len()),
        (&y.step, &y.remarks().marks, &y.remarks().comment, y.children.len()),
        "{a}"
    );
    for (&x, &y) in x.children.iter().zip(&y.children) {
        assert_same_tree(a, x, b, y);
    }
}

#[test]
fn random_games_of_random_rules_are_written_and_read_back() {
    let mut rng = Rng::with_seed(5);
    let built_in =
        catalogue::GAMES.iter().map(|entry| game(entry.name, "")).chain([game("one-rook", "26x26")]);
    for rules in built_in.chain((0..300).map(|seed| random_rules(seed).1)).map(Arc::new) {
        let records: Vec<_> = (0..6).map(|_| random_record(&rules, &mut rng)).collect();
        let text = crate::words::join(&records, "\n");
        let read = Record::parse_all(&text).unwrap_or_else(|error| panic!("{text}\n{error}"));
        assert_eq!(read.len(), records.len(), "{text}");
        for (written, read) in records.iter().zip(&read) {
            assert!(
                read.rules.is_same_game(&rules) && read.set_up == written.set_up && read.tags == written.tags,
                "{written}"
            );
            assert_same_tree(written, NodeId::ROOT, read, NodeId::ROOT);
        }
    }
}

#[test]
fn garbage_is_an_error_with_a_place_or_a_game_that_survives_saving() {
    let mut rng = Rng::with_seed(6);
    let seeds: Vec<_> =
        ["same", "faulty", "games"].into_iter().flat_map(samples).map(|(_, bytes)| bytes).collect();
    let bits = [
        "(", ")", "{", "}", "[", "]", "\"", "@", "+", "-", "x", "z99", "a0", "\n", " ", "é", "→", "1-0", "*",
        "off", "pass", ":", "0.", "\\", "$",
    ];
    let (mut games, mut errors) = (0, 0);
    for _ in 0..20_000 {
        let mut bytes = rng.choice(&seeds).unwrap().clone();
        for _ in 0..rng.usize(1..4) {
            let at = rng.usize(..=bytes.len());
            let end = (at + rng.usize(..3)).min(bytes.len());
            let new = if rng.u8(..9) == 0 { vec![rng.u8(..)] } else { rng.choice(bits).unwrap().into() };
            bytes.splice(at..end, new);
        }
        match read_as(
            rng.choice(["foxes", "foxes", "domineering", "coins", "knight-trail", "dawson"]).unwrap(),
            &bytes,
        ) {
            Ok(records) => {
                let text = crate::words::join(&records, "\n");
                assert_eq!(Record::parse_all(&text).map(|again| crate::words::join(again, "\n")), Ok(text));
                games += 1;
            }
            Err(error) => errors += usize::from(error.line().is_some()),
        }
    }
    assert!(games > 2000 && errors > 2000, "{games} {errors}");
}

#[test]
fn limits_are_named_and_reachable() {
    let nested = |depth| format!("@e8 b1-c2 {}{}", "(d1-c2 e8-d7 ".repeat(depth), ")".repeat(depth));
    assert_eq!(one(&one(&nested(200)).to_string()).to_string(), one(&nested(200)).to_string());
    assert_eq!(one(&format!("@e8 {}", "b1-c2 ".repeat(MAX_MOVES))).main_line().steps(), MAX_MOVES + 1);
    for (text, limit) in [
        (nested(201), "200 deep"),
        (format!("@e8 {}", "b1-c2 ".repeat(MAX_MOVES + 1)), "100,000 moves"),
        ("b1-c2 ".repeat(MAX_MOVES + 1), "100,000 moves"),
        (" ".repeat(MAX_FILE_BYTES + 1), "16 MiB"),
    ] {
        assert!(read_as("foxes", text).unwrap_err().to_string().contains(limit));
    }
}

/// The rule for records, tried on texts that are shuffled together from what people type.
#[test]
fn each_part_of_a_text_is_a_move_a_kept_comment_or_reported() {
    let moves: Vec<&str> = MOVES.split(' ').skip(1).collect();
    let wrappers = [
        "W",
        "W:",
        "{W}",
        "(W)",
        "[W]",
        "; W\n",
        "\n# W\n",
        "\nW W\n",
        "\n[Note \"W\"]\n",
        "\n[Board \"W\"]\n",
        "W!",
        "*",
    ];
    let hiders =
        ["M", "M", "M", "M", "M", "M", "M", "M!", "N. M", "#N M", "\n; M\n", "\n% M\n", "(M)", "W M", "M W"];
    let (mut rng, mut read, mut refused) = (Rng::with_seed(7), 0, 0);
    for _ in 0..10_000 {
        let (mut text, mut words) = (String::new(), Vec::new());
        for (index, mv) in moves.iter().enumerate() {
            let remark = if rng.u8(..4) == 0 { rng.choice(wrappers).unwrap() } else { "" };
            for part in [rng.choice(hiders).unwrap(), remark] {
                let word: String = (0..6).map(|_| rng.char('q'..='w')).collect();
                text += &part
                    .replace("N.", &format!("{}.", index / 2 + 1))
                    .replace("#N", "#1")
                    .replace('M', mv)
                    .replace('W', &word);
                text.push(rng.choice([' ', ' ', '\n']).unwrap());
                words.extend(part.contains('W').then_some(word));
            }
        }
        let games = match read_as("foxes", &text) {
            Ok(games) => games,
            Err(error) => {
                assert!(error.line().is_some(), "{text}");
                refused += 1;
                continue;
            }
        };
        let written = crate::words::join(&games, "\n");
        let notes = crate::words::join(games.iter().flat_map(|game| &game.notes), "\n");
        for word in &words {
            assert!(written.contains(word) || notes.contains(word), "{word} is lost from:\n{text}");
        }
        for mv in &moves {
            let is_played =
                games.iter().any(|game| game.nodes.iter().any(|node| node.step.write(&game.rules) == *mv));
            let is_told = notes.contains(mv) || games.iter().any(|game| game.notes.len() >= MAX_NOTES);
            assert!(is_played || (written.contains(mv) && is_told), "{mv} is passed over in:\n{text}");
        }
        read += 1;
    }
    assert!(read > 5000 && refused > 100, "{read} {refused}");
}

#[test]
fn a_list_that_fits_another_board_or_game_offers_it() {
    for (text, offer, legal) in [
        ("g1-f2 d8-e7 e1-d2 e7-f6", "Replay it mirrored", "@e8 b1-c2 e8-d7 d1-e2 d7-c6"),
        ("g8-f7 d1-e2 e8-d7 e2-f3", "Replay it turned round", "@e8 b1-c2 e8-d7 d1-e2 d7-c6"),
        ("a2-a5 a1-a4 a4-f4", "Replay as Moving Two Rooks", "@a2 a2-a5 a1-a4 a4-f4"),
    ] {
        let alternative = one(text).alternative.expect(text);
        assert_eq!(
            (alternative.offer.to_string().as_str(), steps(&alternative.record).as_str()),
            (offer, legal)
        );
    }
    assert!(one(MOVES).alternative.is_none());
}

#[test]
fn what_is_written_at_the_limits_is_read_back() {
    let stones = Arc::new(Rules::parse(include_str!("../../tests/data/inputs/stone-big.toml")).unwrap());
    let stones = Reader::new("stone-big@a1 stone@b1", Defaults::of(stones)).unwrap().next().unwrap().unwrap();
    assert_eq!(steps(&stones), "stone-big@a1 stone@b1");
    let tags: String = (0..1000).map(|index| format!("[T{index} \"x\"]\n")).collect();
    let mut tagged = one(&format!("{tags}{MOVES}"));
    tagged.set_tag("Date", "2026.01.01".into());
    for record in [stones, tagged] {
        assert_eq!(one(&record.to_file().unwrap()).to_string(), record.to_string());
    }
    let swollen = one(&format!("b1-c2\n# {}", "\\".repeat(MAX_FILE_BYTES / 2)));
    assert!(swollen.to_file().unwrap_err().to_string().contains("could not read it back"));
    assert_eq!(Record::parse_stored(&swollen.to_string()).unwrap().to_string(), swollen.to_string());
}
