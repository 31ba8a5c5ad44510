//! How many positions a game has, guessed from how often random games meet.

use std::hash::BuildHasher;

use fastrand::Rng;
use hashbrown::{DefaultHashBuilder, HashMap};

use crate::rules::{Position, Rules};
use crate::solve::symmetries;

/// Games that can go on for ever mostly have their positions within this many moves.
const LONGEST_GAME: usize = 120;
/// In moves made, each counted by the pieces on the board.
const MOST_WORK: usize = 40_000_000;

/// Whether the solver would surely have to store more than `limit` positions.
///
/// Among `n` random games at one move, two meet about once in as many pairs as there are positions. Random games
/// favour some positions, so this guesses too few, often by far.
pub fn has_more_positions_than(rules: &Rules, start: &Position, limit: u64) -> bool {
    let limit = limit as f64 * symmetries(rules).len() as f64;
    let (mut rng, hasher, mut moves) = (Rng::with_seed(1), DefaultHashBuilder::default(), Vec::new());
    // For each position, how many games came to it. For each move: the games that got so far, and the meetings.
    let (mut visits, mut depths) = (HashMap::<u64, u32>::new(), vec![(0.0, 0.0); LONGEST_GAME]);
    let (mut games, mut work) = (0_u32, 0);
    loop {
        let mut position = start.clone();
        for (depth, (arrived, met)) in depths.iter_mut().enumerate() {
            let visits = visits.entry(hasher.hash_one((depth, &position))).or_insert(0);
            (*arrived, *met, *visits) = (*arrived + 1.0, *met + f64::from(*visits), *visits + 1);
            rules.ending_or_moves(&position, &mut moves);
            work += 8 + position.pieces.len() / 4 + moves.len() / 4;
            let Some(&mv) = rng.choice(&moves) else { break };
            rules.apply(&mut position, mv);
        }
        games += 1;
        if games >= 32 && (games.is_power_of_two() || work > MOST_WORK) {
            let sizes = depths
                .iter()
                .map(|&(arrived, met): &(f64, f64)| arrived * (arrived - 1.0) / 2.0 / (met + 3.0));
            // Where a position can come up after any number of moves, the sizes must not be added.
            let widest = sizes.clone().fold(0.0, f64::max);
            let size =
                if rules.traits.can_repeat || rules.traits.keeps_its_pieces { widest } else { sizes.sum() };
            let is_settled =
                depths.iter().all(|&(arrived, met)| met >= 3.0 || arrived < f64::from(games) / 4.0);
            if size > limit || is_settled || work > MOST_WORK {
                let hardly_met = !is_settled && size > f64::from(games).powi(2).max(limit / 100.0);
                return size > limit || (hardly_met && !rules.traits.keeps_its_pieces);
            }
        }
    }
}
