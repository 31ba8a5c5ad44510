//! The commands, as a shell sees them.

#![cfg(feature = "cli")]

use std::io::Write;
use std::process::{Command, Stdio};

use serde_json::{Value, json};

struct Run {
    status: i32,
    out: String,
    err: String,
}

impl Run {
    fn json(&self) -> Value {
        serde_json::from_str(&self.out).unwrap_or_else(|_| panic!("{}{}", self.out, self.err))
    }
}

fn run_with(arguments: &[&str], input: &str) -> Run {
    let mut command = Command::new(env!("CARGO_BIN_EXE_foxrook"));
    command.args(arguments).current_dir(env!("CARGO_MANIFEST_DIR"));
    for name in ["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"] {
        command.env_remove(name);
    }
    let mut child =
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    Run {
        status: output.status.code().unwrap(),
        out: String::from_utf8(output.stdout).unwrap(),
        err: String::from_utf8(output.stderr).unwrap(),
    }
}

/// `RECORDS` stands for the folder of samples.
fn run(line: &str) -> Run {
    run_with(&line.replace("RECORDS", "tests/data/records").split(' ').collect::<Vec<_>>(), "")
}

#[test]
fn solve_and_count_keep_their_json() {
    let solved = run("solve two-rooks --all --json").json();
    assert_eq!(solved["all"], json!({"positions": 2016, "wins": {"First": 1774, "Second": 242}, "draws": 0}));
    let start = &solved["starts"][0];
    assert_eq!(
        json!([start["position"], start["winner"], start["plies"], start["grundy"]]),
        json!(["rook a1 a2; First to move", "Second", 26, 0])
    );
    assert_eq!(start["moves"][0], json!({"move": "a1-b1", "winner": "Second", "plies": 26}));
    let quick = &run("solve foxes --winner-only --json").json()["starts"][3];
    assert_eq!(json!([quick["winner"], quick["plies"], quick["grundy"]]), json!(["Foxes", null, null]));
    assert_eq!(run("count foxes --json").json(), json!({"positions": 839_784}));
    assert_eq!(run("count foxes --depth 3 --json").json(), json!({"sequences": [28, 49, 301]}));
    assert_eq!(
        run_with(&["count", "coins", "--position", "coin e2 e2 f4", "--json"], "").json()["positions"],
        696
    );
}

#[test]
fn solve_reads_as_an_answer() {
    let cases = [
        ("solve foxes", "With best play, Foxes win in 22 moves from all 4 starts."),
        ("solve two-rooks", "a2-a5 a1-a4"),
        ("solve hexapawn", "loses in 3:  b1-b2"),
        (
            "solve one-rook --board 3x2",
            "  2  . . L\n  1  . L .\n     a b c\n\nGrundy values:\n  2  2 1 0\n  1  3 0 1",
        ),
        ("solve foxes --board 4..6", "4x4  Foxes 4\n5x5  Rabbit 4\n6x6  Foxes 11"),
        ("solve two-rooks --board 1..2x1..2", "1x1: on the 1x1 board there is no empty square"),
    ];
    for (command, expected) in cases {
        let run = run(command);
        assert!(run.status == 0 && run.out.contains(expected), "{command}:\n{}", run.out);
    }
    let boards = run("solve breakthrough --board 2x3..4 --json").json()["boards"].clone();
    assert!(boards[0]["board"] == "2x3" && boards[0]["error"].is_string() && boards[1]["starts"].is_array());
}

#[test]
fn input_that_has_no_effect_is_pointed_out() {
    let folder = tempfile::tempdir().unwrap();
    let rules = folder.path().join("king.toml");
    std::fs::write(&rules, "name = 'x'\nboard = '4x4'\n[piece.king]\nstart = 'rank 9'").unwrap();
    let solved = run_with(&["solve", rules.to_str().unwrap()], "");
    assert!(solved.err.contains("line 4, column 9: `start` names no playable square"), "{}", solved.err);
    assert!(solved.out.contains("already over: First cannot move, so Second wins."), "{}", solved.out);
    let exported = run_with(&["export", "-", "--board", "9x9", "-o", "-"], "[Board \"8x8\"] b1c2");
    assert!(exported.out.contains("[Board \"8x8\"]") && exported.err.contains("--board 9x9 does not apply"));
    assert!(run("check two-rooks same-line -o line.gif").err.contains("-o writes a record"));
}

#[test]
fn review_gives_each_samples_reading() {
    let cases = [
        ("games/best-play", 0, json!(["1-0", "Foxes", [], []])),
        ("games/two-mistakes", 0, json!(["*", null, [], [7, 10]])),
        ("games/rabbit-escapes", 0, json!(["0-1", "Rabbit", [], [7]])),
        ("games/two-rooks", 0, json!(["0-1", "Second", [], []])),
        ("faulty/backward-fox", 1, json!(["*", null, [3], []])),
        ("faulty/dark-square", 1, json!(["*", null, [2], []])),
    ];
    for (name, status, expected) in cases {
        let run = run(&format!("review RECORDS/{name}.txt --json"));
        let game = &run.json()["games"][0];
        assert_eq!(
            (run.status, json!([game["result"], game["winner"], game["illegal"], game["mistakes"]])),
            (status, expected),
            "{name}"
        );
    }
    let expected = json!({"games": [{"game": "foxes", "board": "8x8", "start": "fox b1 d1 f1 h1; rabbit e8; Foxes to move", "moves": ["b1-c2", "e8-d7"],
        "position": "fox c2 d1 f1 h1; rabbit d7; Foxes to move", "result": "*", "winner": null, "illegal": [], "mistakes": []}]});
    assert_eq!(run_with(&["review", "-", "--json"], "b1c2 e8d7").json(), expected);
    let too_big = run_with(&["review", "-", "--json", "--board", "16x16", "--memory", "100M"], "b1c2");
    assert!(too_big.json()["games"][0]["mistakes"].is_null() && too_big.err.contains("too big"));
    assert!(
        run("review RECORDS/games/two-mistakes.txt")
            .out
            .contains("4. g2-f3 is a mistake: it gives away the win; e2-d3 keeps it.")
    );
}

#[test]
fn check_writes_a_counterexample_that_can_be_reviewed() {
    let folder = tempfile::tempdir().unwrap();
    let record = folder.path().join("line.txt").display().to_string();
    let checked = run_with(&["check", "two-rooks", "strategies/same-line.rhai", "--json", "-o", &record], "");
    assert_eq!((checked.status, &checked.json()["verdict"]), (1, &json!("incomplete")));
    let game = &run_with(&["review", &record, "--json"], "").json()["games"][0];
    assert_eq!(
        (&game["moves"], &game["start"], &game["mistakes"][0]),
        (&checked.json()["line"], &checked.json()["start"], &json!(2))
    );
    assert_eq!(run("check two-rooks copy-the-move").status, 0);
    assert_eq!(run("check two-rooks four-heaps --json").json()["wrong"], 262);
}

#[test]
fn export_writes_each_format_and_own_rules_travel_with_the_record() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name).display().to_string();
    for (name, start) in [
        ("a.svg", &b"<svg"[..]),
        ("a.PNG", b"\x89PNG"),
        ("a.gif", b"GIF89a"),
        ("a.txt", b"[Game \"two-rooks\"]"),
    ] {
        let run = run_with(
            &[
                "export",
                "tests/data/records/games/two-games.txt",
                "--number",
                "2",
                "--size",
                "100",
                "-o",
                &path(name),
            ],
            "",
        );
        assert!(
            run.status == 0 && std::fs::read(path(name)).unwrap().starts_with(start),
            "{name}: {}",
            run.err
        );
    }
    run_with(
        &["export", "-", "--ply", "0", "--map", "e8", "--arrow", "b1-c2", "-o", &path("b.svg")],
        "b1c2 e8d7",
    );
    let svg = std::fs::read_to_string(path("b.svg")).unwrap();
    assert!(svg.contains("rabbit e8; Foxes to move") && svg.contains(">W22<") && svg.contains("<polygon"));
    std::fs::write(path("mine.toml"), run("games one-rook").out.replace("8x8", "2x2")).unwrap();
    let record = run_with(&["export", "-", "--game", &path("mine.toml")], "a1a2 a2b2").out;
    assert_eq!(run_with(&["review", "-", "--json"], &record).json()["games"][0]["winner"], "Second");
}

#[test]
fn what_cannot_be_done_ends_with_status_2_and_a_cause() {
    let cases = [
        ("review RECORDS/faulty/typo.txt", "line 3, column 4: `d1-e` is not a move"),
        ("replay RECORDS/faulty/no-moves.txt", "no game in this text"),
        ("review missing.txt", "cannot read missing.txt"),
        ("solve foxs", "did you mean `foxes`?"),
        ("solve Cargo.toml", "unknown key `package`"),
        ("solve foxes --board 27x3", "1 to 26"),
        ("solve foxes --board 9..2", "ranges"),
        ("solve foxes --board 14x14 --all --memory 1G", "needs about"),
        ("solve dodgem --board 6x6 --memory 1M", "does not fit in 1 MiB"),
        ("solve foxes --memory lots", "16G"),
        ("solve coins --all", "stack"),
        ("count dodgem --depth 1000", "38 digits"),
        ("check foxes copy-the-move", "not a player"),
        ("export RECORDS/same/bare.txt --number 2", "1 game"),
        ("export RECORDS/same/bare.txt --ply 7 -o a.svg", "--ply 6"),
        ("export RECORDS/same/bare.txt -o a.jpg", ".png"),
        ("export RECORDS/same/bare.txt -o missing/a.txt", "cannot write"),
    ];
    let no_display = cfg!(target_os = "linux").then_some(("play two-rooks", "work without a window: review"));
    for (command, cause) in cases.into_iter().chain(no_display) {
        let run = run(command);
        assert!(run.status == 2 && run.out.is_empty() && run.err.contains(cause), "{command}: {}", run.err);
    }
}

#[test]
fn each_troublesome_input_gets_its_answer() {
    let rows: Vec<Value> = serde_json::from_str(include_str!("data/inputs/answers.json")).unwrap();
    for row in rows {
        let command = row["command"].as_str().unwrap();
        let in_folder =
            |word: &str| if word.contains('.') { format!("tests/data/inputs/{word}") } else { word.into() };
        let run = run(&command.split(' ').map(in_folder).collect::<Vec<_>>().join(" "));
        let told = format!("{command}: status {}\n{}{}", run.status, run.out, run.err);
        assert!(row["status"].is_null() || row["status"] == run.status, "{told}");
        assert!(row["not_status"] != run.status && run.status <= 2, "{told}");
        if !row["moves"].is_null() {
            let games = run.json()["games"].as_array().unwrap().clone();
            let plies: Vec<_> = games.iter().map(|game| game["moves"].as_array().unwrap().len()).collect();
            assert_eq!(json!(plies), row["moves"], "{told}");
            assert!(
                ["illegal", "result"].iter().all(|key| row[key].is_null() || row[key] == games[0][key]),
                "{told}"
            );
        }
        if let Some(says) = row["says"].as_str() {
            let is_read_as_meant = command.starts_with("solve") && run.status == 0;
            assert!(is_read_as_meant || run.err.contains(says), "{told}");
        }
    }
}

#[test]
fn no_command_writes_over_its_own_input() {
    let folder = tempfile::tempdir().unwrap();
    let files = [
        ("my.rhai", include_str!("../strategies/same-line.rhai")),
        ("my.toml", include_str!("../games/two-rooks.toml")),
        ("in.txt", include_str!("data/records/games/two-games.txt")),
    ];
    for (name, text) in files {
        std::fs::write(folder.path().join(name), text).unwrap();
    }
    for command in [
        "check two-rooks DIR/my.rhai -o DIR/./my.rhai",
        "check DIR/my.toml same-line -o DIR/my.toml",
        "export DIR/in.txt --number 1 -o DIR/in.txt",
        "export DIR/in.txt --game DIR/my.toml -o DIR/my.toml",
    ] {
        let words: Vec<_> =
            command.split(' ').map(|word| word.replace("DIR", folder.path().to_str().unwrap())).collect();
        let run = run_with(&words.iter().map(String::as_str).collect::<Vec<_>>(), "");
        assert_eq!(run.status, 2, "{command}: {}", run.err);
    }
    for (name, text) in files {
        assert_eq!(std::fs::read_to_string(folder.path().join(name)).unwrap(), text);
    }
}

#[test]
fn a_closed_pipe_leaves_the_status_alone() {
    for (record, status) in [("faulty/backward-fox", 1), ("games/best-play", 0)] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let path = format!("{}/tests/data/records/{record}.txt", env!("CARGO_MANIFEST_DIR"));
        let ended =
            Command::new(env!("CARGO_BIN_EXE_foxrook")).args(["review", &path]).stdout(writer).status();
        assert_eq!(ended.unwrap().code(), Some(status), "{record}");
    }
}

#[test]
fn a_records_control_codes_never_reach_the_terminal() {
    for command in ["export", "review"] {
        let run = run_with(
            &[command, "-"],
            "[Event \"\x1b[2J\"]\n\x1b]0;title\x07\nb1-c2 {\x1b[31m \u{9b}1m} e8-d7",
        );
        assert_eq!(run.status, 0, "{}", run.err);
        assert!(!(run.out + &run.err).contains(['\x1b', '\x07', '\u{9b}']), "{command}");
    }
}

#[test]
fn a_game_with_a_placement_says_who_wins_given_who_places() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("rook.toml").display().to_string();
    std::fs::write(&path, run("games one-rook").out.replace("start = \"a1\"", "place = \"bottom\"")).unwrap();
    let verdict =
        "First wins from 7 starts and Second wins from 1 start. Second chooses the start, so Second wins.";
    assert!(run_with(&["solve", &path], "").out.contains(verdict));
    assert_eq!(run_with(&["solve", &path, "--json"], "").json()["winner"], "Second");
    let survey = run_with(&["solve", &path, "--board", "2..3x3"], "").out;
    assert!(survey.contains("2x3  First 2\n3x3  Second*"), "{survey}");
}

#[test]
fn the_commands_speak_hungarian_but_their_json_and_records_do_not() {
    for (command, says) in [
        ("solve foxes", "Hibátlan játékkal a rókák 22 lépésben nyernek"),
        ("review RECORDS/games/best-play.txt", "A rókák nyertek: a nyúl nem tud lépni."),
        ("check two-rooks same-line", "Hiányos: a második játékos"),
        ("review RECORDS/faulty/typo.txt", "hiba: 3. sor, 4. karakter: `d1-e` nem lépés"),
        ("solve --help", "Használat: foxrook solve"),
        ("help", "Parancsok:"),
        ("solve", "hiba: ez hiányzik: <GAME>"),
    ] {
        let run = run(&format!("--lang hu {command}"));
        assert!(run.out.contains(says) || run.err.contains(says), "{command}: {}{}", run.out, run.err);
    }
    for command in [
        "solve two-rooks --board 1..2 --json",
        "review RECORDS/faulty/dark-square.txt --json",
        "check two-rooks same-line --json -o -",
        "export RECORDS/same/labels.txt",
    ] {
        assert_eq!(run(&format!("{command} --lang=hu")).out, run(command).out, "{command}");
    }
    assert!(run("games --lang xx").err.contains("write en or hu"));
}

#[test]
fn games_and_completions_are_listed() {
    let games = run("games").out;
    assert!(
        games.lines().count() == 31
            && games.starts_with("foxes")
            && games.lines().nth(1).unwrap().starts_with("two-rooks")
    );
    assert!(run("completions bash").out.contains("--winner-only"));
}

#[test]
fn beyond_the_tables_solve_gives_what_it_can_prove() {
    let json = |command: &str| -> serde_json::Value {
        serde_json::from_str(&run_with(&command.split(' ').collect::<Vec<_>>(), "").out).unwrap()
    };
    let plain = &json("solve foxes --board 14x14 --memory 1G --json")["starts"][0];
    assert!(plain["winner"] == "Foxes" && plain["plies"].is_null() && plain["moves"][0]["winner"] == "Foxes");
    let quick = &json("solve domineering --board 5x5 --quick --json")["starts"][0];
    assert!(quick["winner"] == "Flat" && quick["move"].is_null());
    let values = json("solve domineering --board 2..3x2 --value --json");
    assert_eq!([0, 1].map(|index| &values["boards"][index]["starts"][0]["value"]), ["+-1", "{2|-1/2}"]);
    assert!(json("solve tic-tac-toe --value --json")["starts"][0]["value"].is_null());
}

#[test]
fn exercises_become_a_worksheet_or_a_set_that_review_marks() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name).display().to_string();
    let made = run_with(
        &["exercises", "two-rooks", "--count", "3", "--level", "2", "--json", "-o", &path("set.txt")],
        "",
    );
    let json: serde_json::Value = serde_json::from_str(&made.out).unwrap();
    assert!(
        json["exercises"]
            .as_array()
            .unwrap()
            .iter()
            .map(|it| &it["level"])
            .eq(&[2, 2, 2].map(serde_json::Value::from))
    );
    let answer = format!("\n{} *", json["exercises"][0]["answers"][0].as_str().unwrap());
    let work = std::fs::read_to_string(path("set.txt")).unwrap().replacen("\n*", &answer, 1).replacen(
        "[Task",
        "[Pupil \"Ada\"]\n[Task",
        1,
    );
    std::fs::write(path("ada.txt"), work).unwrap();
    let marked = run_with(&["review", &path("ada.txt"), &path("set.txt"), &path("missing.txt")], "");
    assert!(
        marked.status == 2 && marked.out.contains("1/3     1  -  -") && marked.out.contains("0/3"),
        "{}",
        marked.out
    );
    run_with(&["exercises", "foxes", "-o", &path("sheet.pdf")], "");
    assert!(std::fs::read(path("sheet.pdf")).unwrap().starts_with(b"%PDF"));
}

#[test]
fn explain_gives_a_script_that_check_proves_and_a_page() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name).display().to_string();
    let found = run_with(
        &["explain", "cram", "--board", "4x5", "--json", "--lang", "hu", "-o", &path("rule.rhai")],
        "",
    );
    let json: serde_json::Value = serde_json::from_str(&found.out).unwrap();
    assert_eq!(
        (&json["found"], &json["winner"], &json["idea"]),
        (&true.into(), &"First".into(), &"symmetry".into())
    );
    assert!(json["text"].as_str().unwrap().contains("First put a domino on b3 and c3."));
    assert!(run_with(&["check", "cram", &path("rule.rhai"), "--board", "4x5"], "").out.starts_with("Proved"));
    run_with(&["explain", "notakto", "-o", &path("rule.pdf")], "");
    assert!(std::fs::read(path("rule.pdf")).unwrap().starts_with(b"%PDF"));
    let none = run_with(&["explain", "chomp", "--board", "7x4", "-o", &path("none.rhai")], "");
    assert!(
        none.status == 1 && none.out.contains("No short rule") && !folder.path().join("none.rhai").exists()
    );
}

#[test]
fn the_tutorial_reaches_the_answers_that_it_shows() {
    let tutorial = include_str!("../docs/tutorial.md");
    let block = |language: &str, index: usize| {
        tutorial.split(&format!("```{language}\n")).nth(index + 1).unwrap().split("```").next().unwrap()
    };
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in [("king.toml", block("toml", 0)), ("odd.rhai", block("rhai", 0))] {
        std::fs::write(folder.path().join(name), text).unwrap();
    }
    for session in (0..4).map(|index| block("console", index)) {
        let (command, shown) = session.split_once('\n').unwrap();
        let in_folder = |word: &str| {
            if word.contains(".toml") || word.contains(".rhai") {
                folder.path().join(word).display().to_string()
            } else {
                word.into()
            }
        };
        let arguments: Vec<String> = command.split(' ').skip(2).map(in_folder).collect();
        let out = run_with(&arguments.iter().map(String::as_str).collect::<Vec<_>>(), "").out;
        assert!(shown.split("...\n").all(|part| out.contains(part)), "{command}:\n{out}");
    }
}
