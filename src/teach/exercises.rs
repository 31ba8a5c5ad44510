//! Positions with a win to find, taken from games between two fair players and graded.

use fastrand::Rng;
use hashbrown::HashSet;
use serde::{Deserialize, Serialize};

use crate::rules::{Move, Position, Rules};
use crate::solve::{Appraisal, SolveError, Solver, Watch, has_more_positions_than, symmetries};

pub const LEVELS: u8 = 5;
const GAMES: usize = 400;
const LONGEST_GAME: usize = 200;
/// In moves looked at.
const MOST_WORK: usize = 400_000;
/// A game with more positions gives exercises only from nearer its end.
const MOST_POSITIONS: u64 = 1_000_000;
/// A wrong move that loses within this many plies tempts nobody.
const EASILY_SEEN: u32 = 4;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Exercise {
    pub position: Position,
    /// From 1 to 5, among the exercises of its game. 0 for a position that a teacher chose.
    pub level: u8,
    /// Every move that keeps the win, the quickest first.
    pub answers: Vec<Move>,
    /// The winner's moves, with best play.
    pub moves: u32,
    difficulty: u32,
}

impl Exercise {
    /// `None` unless the player to move can win.
    pub fn of(position: &Position, appraisal: &Appraisal) -> Option<Self> {
        let mover = position.mover;
        let (mut right, wrong): (Vec<_>, Vec<_>) =
            appraisal.moves.iter().copied().partition(|(_, it)| it.winner == Some(mover));
        if right.is_empty() {
            return None;
        }
        right.sort_by_key(|(_, value)| value.plies);
        // A draw is never refuted at all.
        let refutations = wrong.iter().map(|(_, value)| value.plies.unwrap_or(2 * EASILY_SEEN));
        let tempting =
            refutations.clone().filter(|&plies| plies > EASILY_SEEN).count().div_ceil(right.len()) as u32;
        let moves = appraisal.value.winners_moves(mover)?;
        Some(Self {
            position: position.clone(),
            level: 0,
            answers: right.into_iter().map(|(mv, _)| mv).collect(),
            moves,
            difficulty: 6 * moves.min(4)
                + moves
                + refutations.max().unwrap_or(0).min(20)
                + 2 * tempting.min(8),
        })
    }
}

/// A game's exercises, the easiest first. No two are images of each other.
pub struct Pool(pub Vec<Exercise>);

impl Pool {
    /// The same every time.
    pub fn of(solver: &mut Solver, starts: &[Position], watch: &Watch) -> Result<Self, SolveError> {
        let rules = solver.rules().clone();
        let (symmetries, mut rng) = (symmetries(&rules), Rng::with_seed(363));
        let starts = within_reach(&rules, starts, &mut rng);
        solver.values(&starts, watch)?;
        let (mut seen, mut exercises, mut work) = (HashSet::new(), Vec::new(), 0);
        for game in 0..GAMES {
            let (mut position, care) =
                (starts[rng.usize(..starts.len())].clone(), [0.5, 0.8, 0.95][game % 3]);
            for _ in (0..LONGEST_GAME).take_while(|_| work < MOST_WORK).collect::<Vec<_>>() {
                let appraisal = solver.appraise(std::slice::from_ref(&position), watch)?.remove(0);
                let least = symmetries.iter().map(|&it| position.turned(rules.board, it).pieces).min();
                if seen.insert((least, (!rules.traits.is_impartial).then_some(position.mover))) {
                    let is_hard_to_guess = |it: &Exercise| 2 * it.answers.len() <= appraisal.moves.len();
                    exercises.extend(Exercise::of(&position, &appraisal).filter(is_hard_to_guess));
                }
                work += appraisal.moves.len();
                let (mover, is_careful) = (position.mover, rng.f64() < care);
                let is_sensible = |value: crate::Value| match appraisal.value.sign_for(mover) {
                    -1 => {
                        value.plies.zip(appraisal.value.plies).is_none_or(|(plies, most)| 2 * plies >= most)
                    }
                    sign => value.sign_for(mover) == sign,
                };
                let moves: Vec<_> =
                    appraisal.moves.iter().filter(|(_, value)| !is_careful || is_sensible(*value)).collect();
                let Some(&(mv, _)) = rng.choice(moves) else { break };
                rules.apply(&mut position, mv);
            }
        }
        exercises.sort_by_key(|exercise| (exercise.moves > 1, exercise.difficulty));
        // Wins in one are level 1, and the other levels share the rest.
        let ones = exercises.iter().filter(|exercise| exercise.moves == 1).count();
        let (first, rest) = (1 + usize::from(ones > 0), exercises.len() - ones);
        for (index, exercise) in exercises.iter_mut().enumerate() {
            exercise.level = index
                .checked_sub(ones)
                .map_or(1, |place| first + place * (usize::from(LEVELS) + 1 - first) / rest)
                as u8;
        }
        Ok(Self(exercises))
    }

    /// Up to `count` of those that `fit`, spread evenly over their levels, the easiest first.
    pub fn pick(&self, count: usize, seed: u64, fit: impl Fn(&Exercise) -> bool) -> Vec<Exercise> {
        let (mut rng, mut taken) = (Rng::with_seed(seed), [0; LEVELS as usize + 1]);
        let mut fitting: Vec<_> = (0..self.0.len()).filter(|&index| fit(&self.0[index])).collect();
        rng.shuffle(&mut fitting);
        // Two with the same answer feel like one exercise.
        let mut answers = HashSet::new();
        fitting.sort_by_cached_key(|&index| !answers.insert(self.0[index].answers[0]));
        let mut turn = |index: usize| {
            let level = usize::from(self.0[index].level);
            taken[level] += 1;
            (taken[level], level, index)
        };
        let mut turns: Vec<_> = fitting.into_iter().map(&mut turn).collect();
        turns.sort_unstable();
        turns.truncate(count);
        turns.sort_unstable_by_key(|&(_, _, index)| index);
        turns.into_iter().map(|(_, _, index)| self.0[index].clone()).collect()
    }
}

/// The starts, or in a large game a few positions from later on.
fn within_reach(rules: &Rules, starts: &[Position], rng: &mut Rng) -> Vec<Position> {
    if !rules.traits.chases.is_empty()
        || rules.traits.can_repeat
        || !has_more_positions_than(rules, &starts[0], MOST_POSITIONS)
    {
        return starts.to_vec();
    }
    let later = |_| {
        let mut line = vec![starts[rng.usize(..starts.len())].clone()];
        while let Some(mv) = rng.choice(rules.legal_moves(&line[line.len() - 1])) {
            line.push(rules.after(&line[line.len() - 1], mv));
        }
        let too_big =
            line.partition_point(|position| has_more_positions_than(rules, position, MOST_POSITIONS / 200));
        line.swap_remove(too_big.min(line.len() - 1))
    };
    (0..8).map(later).collect()
}
