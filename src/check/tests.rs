use super::*;
use crate::Record;
use crate::rules::tests::game;

fn run(rules: Rules, source: &str) -> Result<Report, Error> {
    check(&Task { rules: Arc::new(rules), set_up: None, memory: 1 << 30, watch: &Watch::default() }, source)
}

fn example(name: &str, board: &str) -> Report {
    let example = EXAMPLES.iter().find(|example| example.name == name).unwrap();
    run(game(example.game, board), example.source).unwrap()
}

fn line(report: &Report) -> &[String] {
    let Evidence::Strategy { line, .. } = &report.evidence else { panic!("not a strategy") };
    line
}

#[test]
fn copying_the_move_is_proved_on_every_shape_of_board() {
    for (files, ranks) in
        (2..=9).flat_map(|files| (2..=9).map(move |ranks| (files, ranks))).chain([(26, 2), (14, 14)])
    {
        assert_eq!(example("copy-the-move", &format!("{files}x{ranks}")).verdict, Verdict::Proved);
    }
}

#[test]
fn the_same_line_is_incomplete_and_its_slip_is_marked() {
    let report = example("same-line", "");
    assert_eq!((report.verdict, line(&report).len()), (Verdict::Incomplete, 3));
    let record = &Record::parse_all(report.record.as_ref().unwrap()).unwrap()[0];
    let frames = record.main_line().frames;
    assert!(frames.iter().all(|frame| frame.fault.is_none()));
    assert_eq!(record.node(frames[3].node).remarks().marks, ["??"]);
}

#[test]
fn claims_get_their_verdicts() {
    let report = example("four-heaps", "");
    assert_eq!(report.verdict, Verdict::Refuted);
    assert_eq!(
        report.evidence,
        Evidence::Claim { covered: 2016, wrong: 262, position: Some("rook g8 h8; First to move".into()) }
    );
    assert_eq!(example("two-heaps", "").evidence, Evidence::Claim { covered: 64, wrong: 0, position: None });
    let partial = run(
        game("one-rook", ""),
        "fn losing(pos) { let r = pos.pieces(\"rook\")[0]; if r.file == r.rank { true } }",
    );
    assert_eq!(partial.unwrap().evidence, Evidence::Claim { covered: 8, wrong: 0, position: None });
}

#[test]
fn the_bishops_mirror_is_proved_without_a_solve() {
    let example = EXAMPLES.iter().find(|example| example.name == "mirror").unwrap();
    let task = Task {
        rules: Arc::new(game("bishops", "8x8")),
        set_up: None,
        memory: 100 << 20,
        watch: &Watch::default(),
    };
    let report = check(&task, example.source).unwrap();
    assert_eq!(report.verdict, Verdict::Proved);
    assert_eq!(report.evidence, Evidence::Strategy { reached: 9089, start: None, line: Vec::new() });
}

#[test]
fn the_half_turn_fails_on_a_long_diagonal() {
    let report = example("half-turn", "8x8");
    assert_eq!((report.verdict, line(&report)), (Verdict::Refuted, &["@a1".to_owned()][..]));
}

const SHUTTLE: &str =
    "name = 'x'\nboard = '3x1'\n[piece.coin]\nstart = 'a1'\nmoves = [{ step = ['left', 'right'] }]";

#[test]
fn going_round_fails_unless_a_draw_is_the_goal() {
    let script = "const player = \"first\"; fn allows(pos, mv) { pos.mover == \"First\" }";
    let report = run(Rules::parse(SHUTTLE).unwrap(), script).unwrap();
    assert_eq!((report.verdict, line(&report).join(" ").as_str()), (Verdict::Refuted, "a1-b1 b1-a1"));
    let report = run(Rules::parse(SHUTTLE).unwrap(), &format!("const goal = \"draw\"; {script}")).unwrap();
    assert_eq!(report.verdict, Verdict::Proved);
}

#[test]
fn a_script_sees_the_whole_interface() {
    let script = r#"
        const player = "Foxes";
        const edge = 8;
        fn wide(pos) { pos.files == edge }
        fn shadows(edge) { [0].map(|x| edge)[0] }
        fn near_edge(pos) { pos.pieces("fox").filter(|fox| fox.file == edge) }
        fn starts(pos) { pos.pieces("rabbit")[0] == "e8" }
        fn allows(pos, mv) {
            if mv == pos.moves()[0] {
                let next = pos.after(mv);
                print([wide(pos), pos.last, pos.at(2, 1), pos.at(1, 1), pos.at(1, 2), pos.at(0, 99), next.mover, next.last.to]);
                print([mv, mv.piece == "FOX", pos.mover != "foxes", "a" == "A", shadows(3), near_edge(pos)]);
                print([mv.piece, mv.takes, mv.from.name, mv.dx, mv.dy, next.pieces("fox")]);
            }
            false
        }"#;
    let report = run(game("foxes", ""), script).unwrap();
    assert_eq!(
        report.printed,
        [
            r#"[true, (), "fox", "closed", "", "closed", "Rabbit", a2]"#,
            "[b1-a2, true, false, false, 3, [h1]]",
            r#"["fox", false, "b1", -1, 1, [a2, d1, f1, h1]]"#
        ]
    );
    assert_eq!((report.verdict, line(&report).len()), (Verdict::Refuted, 0));
}

#[test]
fn faults_in_a_script_point_at_their_line() {
    let cases = [
        ("fn allows(pos, mv) { mv.dx > }", 2, "Unexpected"),
        ("fn allows(pos, mv) {\n mv.form }", 3, "form"),
        ("fn allows(pos, mv) {\n pos.pieces(\"rok\") }", 3, "did you mean `rook`"),
        ("fn allows(pos, mv) {\n mv.to.file == \"h\" }", 3, "cannot be compared with the text `h`"),
        ("fn allows(pos, mv) {\n \"h\" > mv.to.file }", 3, "cannot be compared"),
        ("fn allows(pos, mv) {\n mv.to.file >= 'a' }", 3, "count from 1"),
        ("fn allows(pos, mv) {\n switch mv.to.file { \"a\" => true, _ => false } }", 3, "count from 1"),
        ("fn allows(pos, mv) {\n switch mv.to { \"a3\" => true, _ => false } }", 3, "`name`"),
        ("fn allows(pos, mv) { let a = [1]; a.all(|x| a.contains(x)) }", 2, "a copy"),
        ("fn allows(pos, mv) { 1 }", 2, "true or false"),
        ("fn allows(pos) { true }", 2, "allows(pos, mv)"),
        ("fn allows(pos, mv) { loop {} }", 2, "too long, over 1,000,000 steps, in the position `rook"),
        ("fn allows(pos, mv) { let a = [1]; loop { a += a; } }", 2, "too large"),
        ("fn allows(pos, mv) { allows(pos, mv) }", 2, "deep"),
        ("fn allows(pos, mv) { sleep(99); true }", 2, "sleep"),
        ("fn allows(pos, mv) { pos.after(pos.last); true }", 2, "legal"),
        ("import \"secrets\" as s;", 2, "import"),
        ("fn starts(pos) { false }\nfn allows(pos, mv) { true }", 2, "no start"),
    ];
    for (body, line, cause) in cases {
        let error = run(game("two-rooks", ""), &format!("const player = \"Second\";\n{body}")).unwrap_err();
        assert!(error.line() == Some(line) && error.to_string().contains(cause), "{body}: {error}");
    }
    for (script, cause) in [
        ("", "nothing to check"),
        ("fn losing(pos) {}", "claims nothing"),
        ("fn grundy(pos) { 0 }", "no Grundy"),
    ] {
        assert!(run(game("hexapawn", ""), script).unwrap_err().to_string().contains(cause), "{script}");
    }
}

#[test]
fn a_verdict_names_what_it_is_limited_to() {
    let rules = Arc::new(game("two-rooks", ""));
    let from = |position: &str, source: &str| {
        let set_up = Some(rules.parse_position(position).unwrap());
        check(&Task { rules: rules.clone(), set_up, memory: 1 << 30, watch: &Watch::default() }, source)
    };
    let copying = EXAMPLES[0].source;
    let headline = |report: Result<Report, Error>| report.unwrap().findings[0].to_string();
    assert!(
        headline(from("rook a4 a5", copying)).starts_with("Proved from \"rook a4 a5; First to move\": every")
    );
    assert!(headline(from("rook g8 h8", "fn losing(pos) { true }")).starts_with("Proved from \"rook g8 h8;"));
    let never = "const player = \"Second\"; fn allows(pos, mv) { false }";
    assert!(from("rook g8 h8", never).unwrap_err().to_string().contains("the game is over"));
    let choosy = format!("{copying} fn starts(pos) {{ pos.at(1, 2) == \"rook\" }}");
    assert!(
        headline(run(game("two-rooks", ""), &choosy)).starts_with("Proved from 1 of the 2 starts: every")
    );
    assert!(headline(run(game("two-rooks", ""), copying)).starts_with("Proved: every"));
}

#[test]
fn closures_and_switches_mean_what_they_seem_to() {
    let script = r#"
        const player = "Foxes";
        fn starts(pos) { pos.at(1, 8) == "rabbit" }
        fn moved_on(pos, mv) { let f = || pos.mover; pos = pos.after(mv); f.call() }
        fn allows(pos, mv) {
            if mv == pos.moves()[0] {
                print("once");
                let count = 0;
                pos.moves().for_each(|| if pos.after(this).mover != pos.mover { count += 1 });
                print([count, switch mv.piece { "Hen" | "FOX" => 1, _ => 0 }, switch pos.mover { "foxes" => 1, _ => 0 }]);
            }
            if mv == pos.moves()[1] { print(moved_on(pos, mv)) }
            false
        }"#;
    assert_eq!(run(game("foxes", ""), script).unwrap().printed, ["once", "[7, 1, 1]", "Rabbit"]);
}

#[test]
fn a_mirror_strategy_is_one_line() {
    let mirror = |player: &str, image: &str| {
        format!("const player = \"{player}\";\nfn allows(pos, mv) {{ mv == pos.last.image(\"{image}\") }}")
    };
    for (name, board, player) in [("cram", "4x4", "Second"), ("snort", "4x2", "Black")] {
        let verdict = |image| run(game(name, board), &mirror(player, image)).unwrap().verdict;
        assert_eq!(verdict("left-right"), Verdict::Refuted, "{name}");
        assert_eq!(verdict("half-turn"), Verdict::Proved, "{name}");
    }
    let error = |image| run(game("cram", "4x2"), &mirror("Second", image)).unwrap_err().to_string();
    assert!(
        error("clockwise").contains("needs a square board") && error("half turn").contains("`half-turn`")
    );
}

#[test]
fn a_move_tells_every_square_that_it_takes() {
    let rule = "const player = \"First\";
        fn allows(pos, mv) {
            if pos.last == () { return mv.squares.len() == 9 && mv.to == \"b2\"; }
            mv == pos.last.image(\"diagonal\") && mv.squares.len() == pos.last.squares.len()
        }";
    assert_eq!(run(game("chomp", "4x4"), rule).unwrap().verdict, Verdict::Proved);
}

#[test]
fn a_script_that_prints_takes_the_slow_way_and_gets_the_same_report() {
    for example in EXAMPLES {
        let board = if example.game == "bishops" { "4x4" } else { "6x6" };
        let report = |source: &str| run(game(example.game, board), source).unwrap();
        let slow =
            example.source.replace("mv) {", "mv) { print(pos.last);").replace("(pos) {", "(pos) { print(1);");
        let (fast, slow) = (report(example.source), report(&slow));
        assert_eq!(
            (fast.verdict, fast.findings.first(), fast.findings.get(1)),
            (slow.verdict, slow.findings.first(), slow.findings.get(1))
        );
    }
}
