use std::sync::Arc;

use hashbrown::{HashMap, HashSet};

use super::homework::{self, Marker};
use super::*;
use crate::record::{NodeId, Record};
use crate::rules::tests::{game, random_rules, small_game};
use crate::solve::tests::plain;
use crate::solve::{Watch, symmetries};
use crate::{Rules, Solver};

fn pool(rules: &Rules) -> Pool {
    Pool::of(&mut Solver::new(rules), rules.starts(), &Watch::default()).unwrap()
}

#[test]
fn exercises_are_reachable_wins_with_all_their_answers_and_no_repeats() {
    let built_in = ["two-rooks", "tic-tac-toe", "hexapawn", "chomp", "cram", "dodgem"].map(small_game);
    let mut checked = 0;
    for rules in built_in.into_iter().chain((0..120).map(|seed| random_rules(seed).1)) {
        let Some(truth) = plain::solve(&rules, rules.starts(), 8000) else { continue };
        let (truth, mut seen): (HashMap<_, _>, _) = (truth.into_iter().collect(), HashSet::new());
        let exercises = pool(&rules).pick(30, 7, |_| true);
        assert!(exercises.is_sorted_by_key(|it| it.level));
        for Exercise { position, answers, level, .. } in &exercises {
            let moves = rules.legal_moves(position);
            let wins = |&mv: &_| truth[&rules.after(position, mv)].winner == Some(position.mover);
            assert_eq!(
                moves.iter().copied().filter(wins).collect::<HashSet<_>>(),
                answers.iter().copied().collect()
            );
            assert!((1..=moves.len() / 2).contains(&answers.len()) && (1..=5).contains(level));
            assert!(
                seen.insert(symmetries(&rules).into_iter().map(|it| position.turned(rules.board, it)).min())
            );
            checked += 1;
        }
    }
    assert!(checked > 200, "{checked}");
}

#[test]
fn a_game_too_big_to_solve_has_exercises_from_near_its_end() {
    assert_eq!(pool(&game("domineering", "8x8")).pick(10, 1, |_| true).len(), 10);
}

#[test]
fn homework_is_judged_from_its_moves_whatever_its_tags_say() {
    let rules = Arc::new(game("one-rook", ""));
    let mut set = ["rook a2", "rook c1", "rook d1"]
        .map(|text| homework::task(&rules, &rules.parse_position(text).unwrap()));
    for (record, tries) in set.iter_mut().zip([&["a2-b2", "a2-a3"][..], &["c1-c2"], &[]]) {
        for step in tries {
            let step = rules.step_of(record.initial(), rules.parse_move(record.initial(), step).unwrap());
            record.add(NodeId::ROOT, step);
        }
        record.set_tag("Solved", "yes".into());
    }
    set[0].set_tag(homework::PUPIL, "Zoé \"\u{1b}[31m".into());
    set[0].set_tag(homework::HINTS, "2".into());
    let records = Record::parse_all(&Record::all_to_file(&set).unwrap()).unwrap();
    let marks = Marker::new(1 << 28).mark("file", &records, &Watch::default());
    assert!(homework::is_a_set(&records));
    let table = homework::class_table(&[marks.clone(), marks]);
    assert_eq!(table[1], ["Zoé \"\u{fffd}[31m", "1/3", "2h", "x", "-"]);
    assert_eq!(table[3], ["Solved by", "", "2", "0", "0"]);
}
