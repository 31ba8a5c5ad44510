use super::*;

const HEAD: &str = "name = \"x\"\nboard = \"4x4\"\n";

#[test]
fn bad_rules_get_their_line_and_cause() {
    let cases = [
        ("bord = 3\n[piece.a]", 3, "did you mean `board`"),
        ("format = 3\nnovelty = 1", 3, "upgrade"),
        ("players = ['A', 'a']\n[piece.a]", 3, "different names"),
        ("players = ['Team One', 'B']\n[piece.a]", 3, "one word"),
        ("stuck = 'win'\n[piece.a]", 3, "did you mean `wins`"),
        ("squares = 'z9'\n[piece.a]", 3, "no square"),
        ("[piece.a]\nstart = 'e1'", 4, "e1 is off the 4x4 board"),
        ("[piece.a]\nstart = 'botom'", 4, "did you mean `bottom`"),
        ("[piece.a]\nstart = 'rank 0'", 4, "other than 0"),
        ("[piece.a]\nstart = 'a1'\n[piece.b]\nstart = 'left'", 6, "cannot share a1"),
        ("[piece.a]\nowner = 'Frist'", 4, "did you mean `First`"),
        ("[piece.a]\npass = true", 4, "move it above"),
        ("[piece.a]\nmoves = [{ step = [[0, 0]] }]", 4, "goes nowhere"),
        ("[piece.a]\nmoves = [{ step = [1, 2] }]", 4, "[[1, 2]]"),
        ("[piece.a]\nmoves = [{ step = 'up', jump = true }]", 4, "does not go with `step`"),
        ("[piece.a]\nmoves = [{ take = 'may' }]", 4, "this needs"),
        ("[piece.a]\nmoves = [{ hop = 'up', take = 'may' },\n{ step = [[0, 2]] }]", 5, "different results"),
        ("[piece.a]\nstart = 'a1'\nplace = 'a1'", 5, "no empty square"),
        ("[piece.a]\nstack = true\ntrail = true", 4, "`trail`"),
        ("[piece.a]\nstack = true\nmoves = { step = 'up', take = 'may' }", 4, "captures"),
        ("[piece.a]\nwins = [{ below = 'b' }]", 4, "not a piece"),
        ("[piece.a]\n[piece.A]", 4, "twice"),
        ("[piece.a]\nlook = “fox\"", 4, "straight quotes"),
        ("[piece.a]\nmoves = ['left', 'down']", 4, "[{ step = \"up\" }]"),
        ("[piece.a]\nwins = 'a1'", 4, "[{ reach = \"top\" }]"),
        ("[piece.a]\nmoves = [{ step = 'left, down' }]", 4, "need a list"),
        ("[piece.a]\nmoves = [{ drop = 'all', tile = [[0, 0], [1, 0]] }]", 4, "leave out [0, 0]"),
        ("[piece.c3]", 3, "cannot be a name"),
    ];
    for (body, line, cause) in cases {
        let error = Rules::parse(&format!("{HEAD}{body}")).unwrap_err();
        assert!(error.line() == Some(line) && error.to_string().contains(cause), "{body}: {error}");
    }
}

#[test]
fn rules_that_can_have_no_effect_get_a_warning() {
    let cases = [
        ("[piece.king]", 3, "no king ever gets on the board"),
        ("squares = 'light'\n[piece.a]\nstart = 'top-right'", 5, "`start` names no playable square"),
        (
            "[piece.a]\nstart = 'a1'\nwins = [{ reach = 'h8' }]",
            5,
            "`reach` names no playable square of the 4x4",
        ),
        ("[piece.a]\nmoves = [{ drop = 'rank 9' }]", 4, "`drop` names no"),
    ];
    for (body, line, cause) in cases {
        let [warning] = &Rules::parse(&format!("{HEAD}{body}")).unwrap().warnings[..] else {
            panic!("{body}")
        };
        assert!(warning.line() == Some(line) && warning.to_string().contains(cause), "{body}: {warning}");
    }
    for entry in &catalogue::GAMES {
        assert_eq!(game(entry.name, "").warnings, []);
    }
}

#[test]
fn limits_are_named() {
    let cases = [
        (format!("{HEAD}{}", "#".repeat(70_000)), "64 KiB"),
        (
            (b'a'..=b'm')
                .fold(HEAD.into(), |text: String, kind| format!("{text}[piece.{}]\n", char::from(kind))),
            "12 kinds",
        ),
        ("name = 'x'\nboard = '27x2'".into(), "1 to 26"),
        ("name = 'x'\nboard = '26x26'\n[piece.a]\nplace = ['all', 'all', 'all']".into(), "100,000 starts"),
        ("name = 'x'\nboard = '26x26'\n[piece.a]\nstack = true\nstart = 'all all'".into(), "676 pieces"),
    ];
    for (text, limit) in cases {
        assert!(Rules::parse(&text).unwrap_err().to_string().contains(limit), "{limit}");
    }
}

#[test]
fn windows_files_and_other_letter_case_give_the_same_game() {
    for entry in &catalogue::GAMES {
        let rules = Rules::parse(entry.source).unwrap();
        let shouted = entry
            .source
            .to_uppercase()
            .replace("TRUE", "true")
            .replace('\n', "\r\n")
            .replace(" =", "\u{a0}=");
        let utf16: Vec<u8> =
            "\u{feff}".encode_utf16().chain(shouted.encode_utf16()).flat_map(u16::to_le_bytes).collect();
        let other = Rules::parse(&crate::text::decode(&utf16).unwrap().text).unwrap();
        assert_eq!(rules.starts(), other.starts());
        assert_eq!(rules.legal_moves(&rules.starts()[0]), other.legal_moves(&rules.starts()[0]));
    }
}

#[test]
fn rules_pasted_from_a_document_or_a_chat_give_the_same_game() {
    let curled = |source: &str| {
        let mut quotes = ['“', '”'].into_iter().cycle();
        source.chars().map(|c| if c == '"' { quotes.next().unwrap() } else { c }).collect::<String>()
    };
    for entry in &catalogue::GAMES {
        let rules = Rules::parse(entry.source).unwrap();
        for text in [curled(entry.source), format!("```toml\n{}```\n", entry.source)] {
            assert_eq!(describe(&Rules::parse(&text).unwrap()), describe(&rules), "{text}");
        }
    }
    let body = "[piece.róka]\nstart = ‘rank –1’\nmoves = [{ step = [[–1, –2]] }, { step = 'down–right' }]";
    let rules = Rules::parse(&format!("{HEAD}{body}")).unwrap();
    assert_eq!(rules.write_position(rules.initial()), "róka a4 b4 c4 d4; First to move");
    assert_eq!(rules.legal_moves(rules.initial()).len(), 6);
    assert_eq!(Rules::parse("name = '“Nim”'\nboard = '2x2'\n[piece.a]").unwrap().name(), "“Nim”");
}

#[test]
fn the_rules_in_words_leave_nothing_out_and_add_nothing() {
    let has = |rules: &Rules, sentence: &str| {
        describe(rules).iter().any(|rule| rule.to_string() == format!("{sentence}."))
    };
    let body = "squares = 'all except b2 c3'\n[piece.stone]\nmoves = [{ drop = 'bottom' }]";
    let rules = Rules::parse(&format!("{HEAD}{body}")).unwrap();
    assert!(has(&rules, "No piece may stand on b2 or c3"));
    assert!(has(&rules, "Either player may put a stone down on one square, only on a1, b1, c1 or d1"));
    assert!(has(&game("dodgem", ""), "A player who cannot move on their turn wins"));
    let repetition = "The game is drawn when the same position comes up a third time";
    assert!(has(&game("northcott", ""), repetition));
    assert!(!has(&game("two-rooks", ""), repetition) && !has(&game("foxes", ""), repetition));
}

#[test]
fn a_position_with_more_pieces_than_squares_is_read_back() {
    let text = "name = 'x'\nboard = '26x26'\n[piece.coin]\nstack = true\nstart = 'all'\nmoves = [{ step = 'up' }]\n\
                [piece.stone]\nmoves = [{ drop = 'all' }]";
    let record = format!("[Rules {text:?}] a1-a2 stone@a1");
    let record = &crate::Record::parse_all(&record).unwrap()[0];
    let position = record.last_position();
    assert_eq!(position.pieces.len(), 677);
    assert_eq!(record.rules.parse_position(&record.rules.write_position(&position)), Ok(position));
}

#[test]
fn square_terms_name_the_right_squares() {
    let cases = [
        ("b2:a1", "a1 a2 b1 b2"),
        ("top right except top-right", "a4 b4 c4 d1 d2 d3"),
        ("rank -2 except light", "a3 c3"),
        ("file 9, c3", "c3"),
    ];
    for (terms, squares) in cases {
        let rules = Rules::parse(&format!("{HEAD}[piece.a]\nstart = '{terms}'")).unwrap();
        assert_eq!(rules.write_position(rules.initial()), format!("a {squares}; First to move"));
    }
}

#[test]
fn damaged_rules_are_an_error_or_a_game_that_can_be_described() {
    let mut rng = Rng::with_seed(3);
    let mut refused = 0;
    for _ in 0..4000 {
        let mut text: Vec<char> = rng.choice(&catalogue::GAMES).unwrap().source.chars().collect();
        for _ in 0..rng.usize(1..4) {
            let at = rng.usize(..text.len());
            text[at] = rng.choice("0129axé-[]{}\"=,\n ".chars().collect::<Vec<_>>()).unwrap();
        }
        match Rules::parse(&text.into_iter().collect::<String>()) {
            Ok(rules) => {
                let text = crate::words::join(describe(&rules), " ");
                let mut acting =
                    rules.kinds.iter().filter(|kind| !kind.leaps.is_empty() || !kind.drops.is_empty());
                assert!(acting.all(|kind| text.to_lowercase().contains(&kind.name.to_lowercase())), "{text}");
            }
            Err(error) => refused += usize::from(error.line().is_some()),
        }
    }
    assert!(refused > 2000);
}
