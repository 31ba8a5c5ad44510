use std::collections::BTreeMap;
use std::sync::Arc;

use fastrand::Rng;

use super::*;
use crate::check::{self, Evidence, Verdict};
use crate::rules::tests::random::Spec;
use crate::rules::tests::{game, puzzle, random_rules, valid_rules};
use crate::say::Language;

fn explained(rules: &Rules) -> Explanation {
    let task =
        Task { rules: Arc::new(rules.clone()), set_up: None, memory: 1 << 28, watch: &Watch::default() };
    explain(&task, Duration::from_secs(600)).unwrap()
}

/// Runs the script through the checker, which shares no code with the search but the rules of the game.
fn assert_checks(rules: &Rules, rule: &Rule, proof: Proof) {
    let task =
        Task { rules: Arc::new(rules.clone()), set_up: None, memory: 1 << 30, watch: &Watch::default() };
    let script = rule.script(rules);
    let context = format!("{}\n{script}", rules.source());
    let report = check::check(&task, &script).unwrap_or_else(|error| panic!("{error}\n{context}"));
    assert_eq!(report.verdict, Verdict::Proved, "{}\n{context}", crate::words::join(&report.findings, "\n"));
    if let (Proof::Tried(passed), Evidence::Strategy { reached, .. }) = (proof, report.evidence) {
        assert_eq!(passed.positions, reached, "the script allows other moves than the rule\n{context}");
    }
}

fn named(name: &str, board: &str) -> Rules {
    if name.ends_with(".toml") { puzzle(name, board) } else { game(name, board) }
}

#[test]
fn the_published_rules_are_found_and_their_scripts_are_proved() {
    let rows: Vec<serde_json::Value> =
        serde_json::from_str(include_str!("../../tests/data/puzzles/rules-to-find.json")).unwrap();
    for row in rows {
        let text = |key: &str| row[key].as_str().unwrap();
        for board in [text("board"), text("checked on")] {
            let rules = named(text("game"), board);
            let Explanation::Found(found) = explained(&rules) else { panic!("nothing for {row} on {board}") };
            if board == text("board") {
                assert_eq!(rules.player_name(found.rule.player), text("winner"), "{row}");
                assert_eq!((found.rule.idea.name(), found.rule.must_win), (text("idea"), true), "{row}");
                assert!(found.rule.idea.pictures() as u64 <= row["pictures"].as_u64().unwrap_or(0), "{row}");
            }
            if board == text("checked on") {
                assert_checks(&rules, &found.rule, found.proof);
                break;
            }
        }
    }
}

fn is_small(rules: &Rules) -> bool {
    crate::solve::tests::plain::solve(rules, rules.starts(), 1500).is_some()
}

#[test]
fn every_rule_found_for_random_rules_passes_the_checker() {
    let mut seen = BTreeMap::new();
    let games =
        (0..700).map(|seed| random_rules(seed).1).chain((0..60).map(|seed| valid_rules(seed, Spec::chase).1));
    for rules in games.filter(is_small).filter(|rules| !rules.legal_moves(&rules.starts()[0]).is_empty()) {
        let explanation = explained(&rules);
        let values = Solver::new(&rules).values(rules.starts(), &Watch::default()).unwrap();
        assert_eq!(
            explanation.winner(),
            winner_with_best_placing(&rules, rules.starts(), &values),
            "{}",
            rules.source()
        );
        for language in Language::all() {
            let sheet = language.during(|| explanation.sheet(&rules));
            assert!(!sheet.rule.contains('{') && !sheet.sections.is_empty(), "{}", sheet.rule);
        }
        *seen.entry(explanation.rule().map_or("none", |rule| rule.idea.name())).or_insert(0) += 1;
        if let Explanation::Found(found) = explanation {
            assert_checks(&rules, &found.rule, found.proof);
            assert!(found.example.record(&Arc::new(rules), &found.rule).main_line().is_legal());
        }
    }
    assert!(
        ["any-move", "symmetry", "formula", "pictures"].iter().all(|idea| seen.get(idea) >= Some(&3)),
        "{seen:?}"
    );
}

/// Games of the sorts that are proved by argument, with the twists that could make an argument wrong.
fn nearly_regular_game(rng: &mut Rng) -> String {
    let (files, ranks) = (rng.u8(1..=5), rng.u8(1..=4));
    let mut pick = |choices: &[&'static str]| *rng.choice(choices).unwrap();
    let mut text = format!("format = 2\nname = 'Game'\nboard = '{files}x{ranks}'\n");
    text += pick(&["", "", "", "", "wrap = 'files'\n", "wrap = 'both'\n", "stuck = 'wins'\n"]);
    text += pick(&[
        "",
        "",
        "",
        "squares = 'all except a1'\n",
        "squares = 'all except b2'\n",
        "squares = 'light'\n",
    ]);
    let ways = [
        "'orthogonal'",
        "'diagonal'",
        "'any'",
        "'knight'",
        "['left', 'right']",
        "['up', 'right']",
        "[[2, 0], [-2, 0]]",
    ];
    let (way, gait) = (pick(&ways), pick(&["step", "slide"]));
    let counted =
        format!("{gait} = {way}, count = {}", pick(&["0", "1", "'odd'", "'even'", "'..1'", "'1..'"]));
    let shape = pick(&["'1x1'", "'1..2x1'", "['2x1', '1x2']", "'run'", "'2x2'", "['row', 'column']"]);
    let (held, start) = (pick(&["'empty'", "'x'"]), pick(&["", "", "start = 'a1'\n", "start = 'b1'\n"]));
    let sides =
        |x: &str, o: &str| format!("[piece.x]\nowner = 'First'\n{x}\n[piece.o]\nowner = 'Second'\n{o}");
    let placing = |of: &str| format!("moves = [{{ drop = 'all', if = {{ {counted}, of = '{of}' }} }}]");
    let stepping = |start: &str| format!("start = '{start}'\nmoves = [{{ step = {way} }}]");
    text + &*match pick(&["apart", "if", "tile", "remove", "remove if", "sides", "trail", "put trail", "gap"])
    {
        "apart" => format!("[piece.x]\n{start}moves = [{{ drop = 'all', apart = {{ {gait} = {way} }} }}]"),
        "if" => format!("[piece.x]\n{start}moves = [{{ drop = 'all', if = {{ {counted}, of = {held} }} }}]"),
        "tile" => format!("[piece.x]\n{start}moves = [{{ drop = 'all', shape = {shape} }}]"),
        "remove" => format!(
            "[piece.x]\nstart = '{}'\nmoves = [{{ remove = {shape} }}]",
            pick(&["all", "all", "all except a1"])
        ),
        "remove if" => format!(
            "[piece.x]\nstart = 'all'\nmoves = [{{ remove = {shape}, if = {{ {counted}, of = {held} }} }}]"
        ),
        "sides" => sides(&format!("{start}{}", placing("o")), &placing(pick(&["x", "x", "o"]))),
        "trail" => format!(
            "[piece.x]\ntrail = true\nstart = '{}'\nmoves = [{{ {gait} = {way} }}]",
            pick(&["a1", "b1", "b2"])
        ),
        "put trail" => {
            format!("[piece.x]\ntrail = true\nmoves = [{{ drop = 'all', supply = 1 }}, {{ {gait} = {way} }}]")
        }
        _ => match pick(&["colours", "other colours", "rows"]) {
            "colours" => sides(&stepping("light"), &stepping("dark except a1")),
            "other colours" => sides(&stepping("dark except b2"), &stepping("light")),
            _ => sides(&stepping("bottom except b1"), &stepping("all except bottom")),
        },
    }
}

#[test]
fn every_proof_by_argument_passes_the_checker() {
    let (mut rng, mut seen, watch) = (Rng::with_seed(12), BTreeMap::new(), Watch::default());
    for rules in (0..2500).filter_map(|_| Rules::parse(&nearly_regular_game(&mut rng)).ok()) {
        if rules.squares.len() > 12 && !rules.traits.has_leaps {
            continue;
        }
        let mirrors = Mirror::all(&rules);
        let arguing = |quest: &mut Quest| symmetry::argue(quest, &mirrors);
        let ideas: [Finder; 4] = [&any_move::find, &arguing, &symmetry::find_halves, &pairing::find];
        for (index, find) in ideas.into_iter().enumerate() {
            for player in Player::BOTH {
                let proved =
                    find(Quest::new(&rules, rules.starts(), player, &watch).allow(Effort::SECOND / 100));
                let Some(Proved { rule, proof: proof @ Proof::Argued { length } }) = proved else { continue };
                assert_checks(&rules, &rule, proof);
                let trial = trial::Trial { rules: &rules, rule: &rule, starts: rules.starts() };
                let passed = trial.run(&mut Effort::new(usize::MAX, &watch)).unwrap().unwrap();
                assert!(length.is_none() || length == passed.length, "{}", rules.source());
                *seen.entry((index, rules.kinds.len())).or_insert(0) += usize::from(passed.positions > 2);
            }
        }
    }
    let sorts = [(0, 1), (1, 1), (1, 2), (2, 1), (3, 1), (3, 2)];
    assert!(sorts.iter().all(|sort| seen.get(sort) >= Some(&3)), "{seen:?}");
}

#[test]
fn other_boards_are_named_only_as_far_as_they_were_tried() {
    let proved = |name, board| {
        let rules = named(name, board);
        explained(&rules).sheet(&rules).sections[1].1.join(" ")
    };
    let kings = proved("kings", "9x9");
    assert!(kings.contains("all 16 tried boards with both sides odd, from 3x3 to 9x9"), "{kings}");
    let cram = proved("cram", "8x8");
    assert!(cram.contains("tried boards with both sides even"), "{cram}");
    assert!(proved("two-rooks", "").contains("all 64 tried boards, from 2x2 to 9x9"));
}

#[test]
fn a_pattern_is_blocked_by_pairs() {
    let blocking = |board: &str, shape: &str| {
        let kind = |name: &str, owner: &str| {
            format!("[piece.{name}]\nowner = '{owner}'\nmoves = [{{ drop = 'all' }}]\n")
        };
        let (maker, breaker) = (kind("x", "First"), kind("o", "Second"));
        let head = format!("format = 2\nname = 'Block'\nboard = '{board}'\nstuck = 'Second'\n");
        Rules::parse(&format!("{head}{maker}wins = [{{ shape = '{shape}' }}]\n{breaker}")).unwrap()
    };
    for rules in [blocking("4x3", "2x2"), blocking("9x1", "line 3"), blocking("3x3", "row")] {
        let proved =
            blocking::find(&mut Quest::new(&rules, rules.starts(), Player::Second, &Watch::default()))
                .unwrap();
        assert_checks(&rules, &proved.rule, proved.proof);
    }
    assert_eq!(explained(&blocking("5x5", "line 5")).rule().unwrap().idea.name(), "pairing");
    assert_eq!(explained(&blocking("3x3", "line 3")).winner(), Some(Player::First));
}

#[test]
fn a_draw_gets_a_rule_that_never_loses() {
    let rules = game("tic-tac-toe", "");
    let explanation = explained(&rules);
    let Explanation::Found(found) = &explanation else { panic!("no rule") };
    assert_eq!((explanation.winner(), found.rule.must_win), (None, false));
    assert_checks(&rules, &found.rule, found.proof);
}

#[test]
fn without_a_rule_the_near_misses_really_fail_and_the_listed_positions_are_lost() {
    let rules = game("chomp", "7x4");
    let Explanation::NotFound(not_found) = explained(&rules) else { panic!("a rule") };
    assert!(not_found.winner == Some(Player::First) && not_found.misses.len() >= 2);
    let task =
        Task { rules: Arc::new(rules.clone()), set_up: None, memory: 1 << 30, watch: &Watch::default() };
    for miss in &not_found.misses {
        assert_ne!(check::check(&task, &miss.rule.script(&rules)).unwrap().verdict, Verdict::Proved);
    }
    let mut solver = Solver::new(&rules);
    assert!(not_found.losing.len() > 10);
    assert!(not_found.losing.iter().all(|it| solver.value(it).unwrap().winner == Some(it.mover.other())));
}

#[test]
fn a_cancelled_search_claims_nothing() {
    let watch = &Watch { cancelled: Arc::new(true.into()), ..Watch::default() };
    let task = Task { rules: Arc::new(game("foxes", "")), set_up: None, memory: 1 << 30, watch };
    assert_eq!(explain(&task, Duration::from_secs(600)), Err(SolveError::Stopped));
}
