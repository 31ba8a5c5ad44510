//! Every statement of the lessons, docs/two-rooks.md and docs/foxes.md.

use std::collections::HashSet;

use super::*;
use crate::check::{EXAMPLES, Task, Verdict, check};
use crate::rules::tests::game;
use crate::rules::{KindId, Piece, Square};
use crate::solve::Watch;
use crate::{Player, Position, Solver};

const FOX: KindId = KindId(0);

fn value(solver: &mut Solver, position: &str) -> (Option<Player>, Option<u32>) {
    let value = solver.value(&solver.rules().parse_position(position).unwrap()).unwrap();
    (value.winner, value.plies)
}

#[test]
fn the_examples_are_legal_and_their_only_mistakes_are_the_marked_ones() {
    for record in LESSONS.iter().flat_map(|lesson| [lesson.example(0), lesson.example(1)]) {
        let line = record.main_line();
        assert!(line.frames.iter().all(|frame| frame.fault.is_none()) && line.last().ending.is_some());
        assert_eq!(record.result(&line), record.claimed);
        let marked: Vec<_> = (1..=line.steps())
            .filter(|&index| !record.node(line.frames[index].node).remarks().marks.is_empty())
            .collect();
        assert_eq!(
            line.mistakes(&Solver::new(&record.rules).values_along(&line, &Watch::default()).unwrap()),
            marked
        );
    }
}

#[test]
fn the_lessons_are_in_every_language() {
    for lesson in &LESSONS {
        let sections = lesson.sections.iter().flat_map(|&(heading, text)| [heading, text]);
        let comments =
            lesson.examples.iter().flat_map(|(_, record)| record.split(['{', '}']).skip(1).step_by(2));
        for id in sections.chain(comments).chain(lesson.examples.map(|(name, _)| name)).chain([lesson.answer])
        {
            crate::say::tests::assert_worded(id, &[]);
        }
    }
}

#[test]
fn every_game_has_a_legal_example() {
    for entry in &catalogue::GAMES {
        let line = example_game(&Arc::new(game(entry.name, ""))).main_line();
        assert!(line.steps() > 2 && line.frames.iter().all(|frame| frame.fault.is_none()), "{}", entry.name);
    }
}

fn touch(position: &Position) -> bool {
    let vector = position.pieces[0].square().vector_to(position.pieces[1].square());
    vector.dot(vector) == 1
}

fn pairs_of_rooks(rules: &Rules) -> Vec<Position> {
    let squares = rules.board.squares();
    let pairs = squares.clone().flat_map(|a| squares.clone().filter(move |&b| a < b).map(move |b| [a, b]));
    pairs
        .map(|pair| Position::new(pair.map(|square| Piece::new(KindId(0), square)).into(), Player::First))
        .collect()
}

#[test]
fn from_touching_rooks_the_copy_is_legal_touches_again_and_comes_nearer_to_the_corner() {
    for board in ["1x5", "6x1", "2x2", "3x7", "8x8", "26x26"] {
        let rules = game("two-rooks", board);
        let progress = |position: &Position| {
            position.pieces.iter().map(|piece| piece.square().file() + piece.square().rank()).sum::<u8>()
        };
        for position in pairs_of_rooks(&rules).into_iter().filter(touch) {
            for mv in rules.legal_moves(&position) {
                let after = rules.after(&position, mv);
                let copy = rules
                    .legal_moves(&after)
                    .into_iter()
                    .find(|reply| reply.from() != mv.to() && reply.vector() == mv.vector());
                assert!(touch(&rules.after(&after, copy.unwrap())) && progress(&after) > progress(&position));
            }
        }
    }
}

#[test]
fn the_figures_for_two_rooks() {
    let rules = game("two-rooks", "");
    let mut solver = Solver::new(&rules);
    let lost: Vec<_> = pairs_of_rooks(&rules)
        .into_iter()
        .filter(|position| solver.value(position).unwrap().winner == Some(Player::Second))
        .collect();
    assert_eq!(
        (pairs_of_rooks(&rules).len(), lost.len(), lost.iter().filter(|position| touch(position)).count()),
        (2016, 242, 112)
    );
    assert_eq!(value(&mut solver, "rook a1 a2"), (Some(Player::Second), Some(26)));
    assert_eq!(value(&mut solver, "rook a2 c2").0, Some(Player::First));
    // Four heaps: g8 and h8 have the heaps 1, 0, 0, 0, which Nim calls a win. b2 and c3 have 6, 6, 5, 5: a loss.
    assert_eq!(value(&mut solver, "rook g8 h8"), (Some(Player::Second), Some(0)));
    assert_eq!(value(&mut solver, "rook b2 c3").0, Some(Player::First));
}

#[test]
fn the_foxes_win_from_every_start_and_after_every_first_move() {
    let rules = game("foxes", "");
    let mut solver = Solver::new(&rules);
    for (start, appraisal) in
        rules.starts().iter().zip(solver.appraise(rules.starts(), &Watch::default()).unwrap())
    {
        assert!(
            appraisal
                .moves
                .iter()
                .all(|(_, value)| (value.winner, value.plies) == (Some(Player::First), Some(43)))
        );
        assert_eq!(
            solver.value(&Position { mover: Player::Second, ..start.clone() }).unwrap().plies,
            Some(44)
        );
    }
}

#[test]
fn nineteen_pictures_are_enough_and_keep_within_three_rows() {
    let rules = Arc::new(game("foxes", ""));
    let task = Task { rules: rules.clone(), set_up: None, memory: 1 << 30, watch: &Watch::default() };
    let figures =
        crate::explain::explain(&task, std::time::Duration::from_secs(600)).unwrap().sheet(&rules).figures;
    assert_eq!(figures.len(), 19);
    assert!(
        figures.iter().all(|it| it.arrows.len() <= 2 && it.position.squares_of(FOX).all(|at| at.rank() <= 3))
    );
}

#[test]
fn the_wall_always_wins() {
    let rules = game("foxes", "");
    let mut solver = Solver::new(&rules);
    for row in 1..8 {
        let wall = crate::words::join(rules.squares.iter().filter(|square| square.rank() == row), " ");
        for (rabbit, mover) in rules
            .squares
            .iter()
            .filter(|square| square.rank() > row)
            .flat_map(|square| [(square, "Foxes"), (square, "Rabbit")])
        {
            assert_eq!(
                value(&mut solver, &format!("fox {wall}; rabbit {rabbit}; {mover} to move")).0,
                Some(Player::First)
            );
        }
    }
}

#[test]
fn three_rows_are_always_possible_but_not_enough_and_two_are_too_few() {
    let source = EXAMPLES.iter().find(|example| example.name == "close-ranks").unwrap().source;
    let task =
        Task { rules: Arc::new(game("foxes", "")), set_up: None, memory: 1 << 30, watch: &Watch::default() };
    assert_eq!(check(&task, source).unwrap().verdict, Verdict::Incomplete);
    assert_eq!(
        check(&task, &source.replace("most_rows = 3", "most_rows = 2")).unwrap().verdict,
        Verdict::Refuted
    );
}

#[test]
fn four_losing_moves_in_five_are_by_a_fox_that_is_ahead() {
    let rules = game("foxes", "");
    let mut solver = Solver::new(&rules);
    let (mut pending, mut seen) = (rules.starts().to_vec(), HashSet::new());
    let (mut losing, mut by_a_fox_ahead, mut with_one_way) = (0, 0, 0);
    while let Some(position) = pending.pop() {
        if !seen.insert(position.clone()) {
            continue;
        }
        let last_row = position.squares_of(FOX).map(Square::rank).min();
        let moves =
            solver.appraise(std::slice::from_ref(&position), &Watch::default()).unwrap().remove(0).moves;
        let (good, bad): (Vec<_>, Vec<_>) =
            moves.into_iter().partition(|(_, value)| value.winner == Some(Player::First));
        losing += bad.len();
        by_a_fox_ahead += bad.iter().filter(|(mv, _)| mv.from().map(Square::rank) > last_row).count();
        with_one_way += usize::from(good.len() == 1);
        for after in good.into_iter().map(|(mv, _)| rules.after(&position, mv)) {
            pending.extend(rules.legal_moves(&after).into_iter().map(|reply| rules.after(&after, reply)));
        }
    }
    assert_eq!((seen.len(), with_one_way, losing, by_a_fox_ahead), (19_001, 3883, 55_868, 45_449));
}

#[test]
fn only_one_move_wins_where_the_example_goes_wrong() {
    let rules = game("foxes", "");
    let position = rules.parse_position("fox c2 e2 g2 h1; rabbit d5").unwrap();
    let moves = Solver::new(&rules)
        .appraise(std::slice::from_ref(&position), &Watch::default())
        .unwrap()
        .remove(0)
        .moves;
    let winning = moves.into_iter().filter(|(_, value)| value.winner == Some(Player::First));
    assert_eq!(winning.map(|(mv, _)| rules.write_move(&position, mv)).collect::<Vec<_>>(), ["e2-d3"]);
}
