pub mod plain;

use std::sync::atomic::Ordering;

use super::*;
use crate::rules::tests::random::Spec;
use crate::rules::tests::{game, puzzle, random_rules, valid_rules};
use crate::{Player, catalogue};

const MEMORY: u64 = 2 << 30;

fn solver(rules: &Rules, winner_only: bool, one_question: bool) -> Solver {
    Solver::with_options(Arc::new(rules.clone()), Options { memory: MEMORY, winner_only, one_question })
}

fn assert_agrees(mut solver: Solver, expected: &[(Position, Value)]) {
    // The start alone first, as the app asks, so that the rest extends tables that are already there.
    solver.value(&expected[0].0).unwrap();
    let positions: Vec<_> = expected.iter().map(|(position, _)| position.clone()).collect();
    for (found, (position, value)) in
        solver.values(&positions, &Watch::default()).unwrap().into_iter().zip(expected)
    {
        let value = Value { plies: value.plies.filter(|_| !solver.options.winner_only), ..*value };
        assert_eq!(found, value, "{}\n{}", solver.rules.source(), solver.rules.write_position(position));
    }
}

fn all_placements(rules: &Rules, like: &Position) -> Vec<Position> {
    let kinds: Vec<_> = like.pieces.iter().map(|piece| piece.kind()).collect();
    let mut positions = Vec::new();
    let mut add = |pieces: &[_]| {
        positions.extend(Player::BOTH.map(|mover| Position::new(pieces.to_vec(), mover)));
        Ok::<(), ()>(())
    };
    census::arrange(&rules.squares.iter().collect::<Vec<_>>(), &kinds, &mut Vec::new(), &mut add).unwrap();
    positions
}

fn assert_chase_agrees(rules: &Rules, like: &Position) {
    let expected = plain::solve(rules, &all_placements(rules, like), usize::MAX).unwrap();
    for (winner_only, one_question) in [(false, false), (false, true), (true, true)] {
        assert!(chase::Roles::of(rules, like, winner_only).is_some(), "{}", rules.source());
        assert_agrees(solver(rules, winner_only, one_question), &expected);
    }
    let wins = Player::BOTH
        .map(|player| expected.iter().filter(|(_, value)| value.winner == Some(player)).count() as u64);
    assert_eq!(
        solver(rules, true, true).census(like, &Watch::default()),
        Ok(Census { positions: expected.len() as u64, wins })
    );
}

#[test]
fn every_known_answer_is_found() {
    let answers: Vec<serde_json::Value> =
        serde_json::from_str(include_str!("../../../tests/data/answers.json")).unwrap();
    let puzzles: Vec<serde_json::Value> =
        serde_json::from_str(include_str!("../../../tests/data/puzzles/answers.json")).unwrap();
    let mut games = Vec::new();
    for answer in answers.iter().chain(&puzzles) {
        let [name, board] = ["game", "board"].map(|key| answer[key].as_str().unwrap_or_default());
        games.extend(name.ends_with(".toml").then(|| (puzzle(name, board), answer)));
        games.extend(
            catalogue::load(name.trim_end_matches(".toml"), board.parse().ok()).map(|rules| (rules, answer)),
        );
    }
    assert!(
        catalogue::GAMES.iter().all(|entry| games.iter().any(|(rules, _)| rules.source() == entry.source))
    );
    for (rules, answer) in games {
        let rules = Arc::new(rules);
        let starts = answer["position"]
            .as_str()
            .map_or(rules.starts().to_vec(), |text| vec![rules.parse_position(text).unwrap()]);
        let watch = Watch::default();
        let values = solver(&rules, false, true).values(&starts, &watch).unwrap();
        let results: Vec<_> = values
            .iter()
            .map(|value| (value.winner.map(|winner| rules.player_name(winner)), value.plies))
            .collect();
        assert_eq!(serde_json::json!(results), answer["starts"], "{answer}");
        assert_eq!(
            serde_json::json!(values.iter().map(|value| value.grundy).collect::<Option<Vec<_>>>()),
            answer["grundy"],
            "{answer}"
        );
        assert_eq!(
            count_positions(rules.clone(), &starts, MEMORY, &watch).ok(),
            answer["positions"].as_u64(),
            "{answer}"
        );
        if let Some(sequences) = answer["sequences"].as_array() {
            let expected: Vec<u128> = sequences.iter().map(|count| count.as_u64().unwrap().into()).collect();
            assert_eq!(
                count_sequences(rules, &starts, expected.len(), MEMORY, &watch),
                Ok(expected),
                "{answer}"
            );
        }
    }
}

#[test]
fn the_general_method_agrees_with_the_plain_solver_on_random_rules() {
    let (mut compared, mut draws, mut grundy_values) = (0, 0, 0);
    for seed in 0..3000 {
        let rules = random_rules(seed).1;
        let Some(expected) = plain::solve(&rules, rules.starts(), 4000) else { continue };
        assert_agrees(solver(&rules, false, false), &expected);
        let counted: std::collections::HashSet<_> = expected
            .iter()
            .map(|(position, _)| {
                (&position.pieces, rules.traits.is_impartial || position.mover == Player::First)
            })
            .collect();
        assert_eq!(
            count_positions(Arc::new(rules.clone()), rules.starts(), MEMORY, &Watch::default()),
            Ok(counted.len() as u64)
        );
        compared += 1;
        draws += expected.iter().filter(|(_, value)| value.winner.is_none()).count();
        grundy_values += expected.iter().filter(|(_, value)| value.grundy > Some(1)).count();
    }
    assert!(compared > 2500 && draws > 1000 && grundy_values > 300, "{compared} {draws} {grundy_values}");
}

#[test]
fn the_general_method_agrees_with_the_plain_solver_on_the_built_in_games() {
    let small = [
        ("bishops", "4x5"),
        ("breakthrough", "2x5"),
        ("knight-trail", ""),
        ("coins", ""),
        ("dodgem", ""),
        ("northcott", ""),
        ("two-rooks", ""),
    ];
    for (name, board) in small.into_iter().chain([
        ("domineering", ""),
        ("dawson", ""),
        ("wythoff", "26x26"),
        ("toads-and-frogs", "26x1"),
        ("knight-trail", "2x26"),
    ]) {
        let rules = game(name, board);
        assert_agrees(
            solver(&rules, false, false),
            &plain::solve(&rules, rules.starts(), usize::MAX).unwrap(),
        );
    }
}

#[test]
fn the_chase_method_agrees_with_the_plain_solver_on_boards_of_many_shapes() {
    for name in ["foxes", "fox-and-hounds"] {
        for board in [
            "2x2", "2x7", "3x3", "3x6", "4x4", "4x7", "5x5", "5x6", "6x3", "6x6", "7x4", "7x5", "8x4", "9x3",
            "12x2", "3x26",
        ] {
            let rules = game(name, board);
            assert_chase_agrees(&rules, &rules.starts()[0]);
        }
    }
}

#[test]
fn the_chase_method_agrees_with_the_plain_solver_at_every_width_of_cell() {
    for board in ["10x10", "12x12", "14x14", "18x18", "22x22"] {
        let rules = game("foxes", board);
        let pack = if rules.board.files <= 12 { "b1 d1" } else { "b1" };
        assert_chase_agrees(&rules, &rules.parse_position(&format!("fox {pack}; rabbit a6")).unwrap());
    }
}

#[test]
fn the_chase_method_agrees_with_the_plain_solver_where_distances_need_two_bytes() {
    let rules = game("foxes", "3x26");
    let position = rules.parse_position("fox b1 a2 c2 b3; rabbit a26").unwrap();
    assert!(chase::Roles::of(&rules, &position, false).unwrap().most_pack_moves(&rules) > 83);
    assert_agrees(solver(&rules, false, false), &plain::solve(&rules, &[position], usize::MAX).unwrap());
}

#[test]
fn the_chase_method_agrees_with_the_plain_solver_on_random_chases() {
    let mut compared = 0;
    for seed in 0..400 {
        let rules = valid_rules(seed, Spec::chase).1;
        if (2..=4).contains(&rules.starts()[0].pieces.len()) {
            assert_chase_agrees(&rules, &rules.starts()[0]);
            compared += 1;
        }
    }
    assert!(compared > 200);
}

#[test]
fn the_two_methods_agree_where_layers_are_split_among_threads() {
    let rules = Arc::new(game("foxes", "10x6"));
    let mut rng = fastrand::Rng::with_seed(4);
    let mut positions = Vec::new();
    for _ in 0..300 {
        let walk = std::iter::successors(Some(rules.starts()[1].clone()), |position| {
            Some(rules.after(position, rng.choice(rules.legal_moves(position))?))
        });
        positions.extend(walk.filter(|position| rules.winner(position).is_none()));
    }
    let general = general::General::for_solving(rules.clone(), &positions, MEMORY)
        .values(&positions, &Watch::default());
    assert_eq!(solver(&rules, false, false).values(&positions, &Watch::default()), general);
}

#[test]
fn wins_among_all_placements_are_the_known_ones() {
    let cases = [
        ("foxes", "6x6", 24_480, 3039),
        ("foxes", "8x8", 2_013_760, 133_415),
        ("foxes", "10x10", 190_688_400, 5_907_867),
        ("two-rooks", "", 2016, 1774),
    ];
    for (name, board, positions, first) in cases {
        let rules = game(name, board);
        let census = solver(&rules, false, true).census(&rules.starts()[0], &Watch::default());
        assert_eq!(census, Ok(Census { positions, wins: [first, positions - first] }));
    }
}

#[test]
fn the_published_ten_by_ten_result_is_found() {
    let rules = game("fox-and-hounds", "10x10");
    let position = rules.parse_position("hound b1 d1 f1 h1 j1; fox e10").unwrap();
    let value = solver(&rules, false, true).value(&position).unwrap();
    assert_eq!((value.winner, value.plies), (Some(Player::Second), Some(72)));
}

#[test]
fn results_do_not_depend_on_the_number_of_threads() {
    for rules in [game("breakthrough", "3x4"), game("foxes", "10x8"), game("northcott", "")] {
        let with_threads = |threads| {
            let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
            pool.install(|| solver(&rules, false, true).appraise(rules.starts(), &Watch::default()).unwrap())
        };
        assert_eq!(with_threads(1), with_threads(5));
    }
}

#[test]
fn a_solve_that_is_stopped_or_too_big_can_be_taken_up_again() {
    for rules in [game("breakthrough", "3x5"), game("foxes", "")] {
        let start = &rules.starts()[..1];
        let expected = solver(&rules, false, false).values(start, &Watch::default());
        for reports_allowed in [0, 3, 20] {
            let mut solver = solver(&rules, false, false);
            let mut watch = Watch::default();
            let (cancelled, reports) = (watch.cancelled.clone(), std::sync::atomic::AtomicUsize::new(0));
            watch.listener = Some(Arc::new(move |_| {
                cancelled.store(reports.fetch_add(1, Ordering::Relaxed) >= reports_allowed, Ordering::Relaxed)
            }));
            assert_eq!(solver.values(start, &watch), Err(SolveError::Stopped));
            assert_eq!(solver.values(start, &Watch::default()), expected);
        }
        let mut solver = Solver::new(&rules).with_memory(20_000);
        assert!(matches!(solver.value(&start[0]), Err(SolveError::TooBig { limit: 20_000, .. })));
        assert_eq!(solver.with_memory(MEMORY).values(start, &Watch::default()), expected);
    }
}
