use std::collections::HashSet;

use super::*;
use crate::rules::tests::{game, random_rules};
use crate::{Player, Solver};

fn choose(solver: &mut Solver, position: &Position, level: Level, rng: &mut Rng) -> Option<Move> {
    match level {
        Level::Perfect => perfect_move(solver, position, &[], rng, &Watch::default()).unwrap(),
        _ => searched_move(solver.rules(), position, level, rng, &Watch::default()),
    }
}

fn play(
    solver: &mut Solver,
    rng: &mut Rng,
    mut pick: impl FnMut(&mut Solver, &Position, &mut Rng) -> Option<Move>,
) -> (Option<Player>, Vec<Move>) {
    let rules = solver.rules().clone();
    let (mut position, mut moves) = (rules.initial().clone(), Vec::new());
    while let Some(mv) = pick(solver, &position, rng).filter(|_| moves.len() < 200) {
        assert!(rules.legal_moves(&position).contains(&mv));
        position = rules.after(&position, mv);
        moves.push(mv);
    }
    (rules.winner(&position), moves)
}

#[test]
fn perfect_never_gives_away_a_result() {
    let mut rng = Rng::with_seed(1);
    let built_in = ["foxes", "two-rooks", "dodgem", "northcott", "hexapawn"].map(|name| game(name, ""));
    for rules in built_in.into_iter().chain((0..40).map(|seed| random_rules(seed).1)) {
        let mut solver = Solver::new(&rules).with_memory(4 << 20);
        if solver.value(rules.initial()).is_err() {
            continue;
        }
        let mut solver = solver.with_memory(1 << 30);
        let mut turns = 0;
        play(&mut solver, &mut rng, |solver, position, rng| {
            turns += 1;
            if rng.u8(..3) == 0 {
                return rng.choice(rules.legal_moves(position)).filter(|_| turns < 40);
            }
            let mv = choose(solver, position, Level::Perfect, rng)?;
            let (before, after) =
                (solver.value(position).unwrap(), solver.value(&rules.after(position, mv)).unwrap());
            assert_eq!(before.winner, after.winner, "{}", rules.source());
            (turns < 40).then_some(mv)
        });
    }
}

#[test]
fn perfect_avoids_a_third_repetition_when_it_can_still_win() {
    let rules = game("foxes", "");
    let (mut solver, start) = (Solver::new(&rules), &rules.starts()[0]);
    let mut moves = rules.legal_moves(start);
    let spared = moves.pop().unwrap();
    let drawing: Vec<_> = moves.iter().map(|&mv| rules.after(start, mv)).collect();
    assert_eq!(
        perfect_move(&mut solver, start, &drawing, &mut Rng::with_seed(1), &Watch::default()),
        Ok(Some(spared))
    );
}

#[test]
fn a_lost_rabbit_escapes_more_often_with_traps_than_by_delaying() {
    let rules = game("foxes", "");
    let mut solver = Solver::new(&rules);
    let mut escapes = |sets_traps: bool| {
        let mut rng = Rng::with_seed(7);
        let mut one_game = || {
            play(&mut solver, &mut rng, |solver, position, rng| match position.mover {
                // Foxes that know the way, but now and then only look a little ahead.
                Player::First if rng.u8(..4) == 0 => choose(solver, position, Level::Fair, rng),
                Player::Second if sets_traps => choose(solver, position, Level::Perfect, rng),
                _ => rng.choice(
                    solver.appraise(std::slice::from_ref(position), &Watch::default()).unwrap()[0]
                        .best_moves(position)
                        .collect::<Vec<_>>(),
                ),
            })
        };
        (0..60).filter(|_| one_game().0 == Some(Player::Second)).count()
    };
    let (with_traps, by_delaying) = (escapes(true), escapes(false));
    assert!(with_traps > by_delaying, "{with_traps} against {by_delaying}");
}

#[test]
fn games_vary_at_every_level() {
    let mut solver = Solver::new(&game("foxes", "6x6"));
    for level in Level::ALL {
        let one_game = |seed| {
            play(&mut solver, &mut Rng::with_seed(seed), |solver, position, rng| {
                choose(solver, position, level, rng)
            })
            .1
        };
        assert!((0..6).map(one_game).collect::<HashSet<_>>().len() >= 3, "{level:?}");
    }
}

#[test]
fn even_a_beginner_takes_a_win_in_one() {
    let rules = game("one-rook", "");
    let position = rules.parse_position("rook c8").unwrap();
    for seed in 0..20 {
        let mv =
            searched_move(&rules, &position, Level::Beginner, &mut Rng::with_seed(seed), &Watch::default());
        assert_eq!(rules.write_move(&position, mv.unwrap()), "c8-h8");
    }
}

#[test]
#[ignore = "a benchmark: cargo xtask levels"]
fn each_level_beats_the_one_below() {
    const GAMES: usize = 40;
    println!("| Game | Fair v Beginner | Strong v Fair | Perfect v Strong |\n|---|---|---|---|");
    let mut leads = [0; 3];
    for name in ["foxes", "two-rooks", "breakthrough"] {
        let mut solver = Solver::new(&game(name, ""));
        print!("| {name} |");
        for (pair, lead) in Level::ALL.windows(2).zip(&mut leads) {
            let mut rng = Rng::with_seed(363);
            let (mut won, mut lost) = (0, 0);
            for higher in Player::BOTH.into_iter().cycle().take(GAMES) {
                let (winner, _) = play(&mut solver, &mut rng, |solver, position, rng| {
                    choose(solver, position, pair[usize::from(position.mover == higher)], rng)
                });
                won += usize::from(winner == Some(higher));
                lost += usize::from(winner == Some(higher.other()));
            }
            print!(" {won} to {lost} |");
            // In a short game two good players both win with the winning side, and tie.
            assert!(won >= lost);
            *lead += won - lost;
        }
        println!();
    }
    assert!(leads.iter().all(|&lead| lead > GAMES / 2), "{leads:?}");
}
