//! Plays a rule against every defence. Unlike `check` it needs no script, and stops at the first failure.

use fastrand::Rng;
use hashbrown::HashMap;
use serde::{Deserialize, Serialize};

use super::effort::{Effort, Spent};
use super::rule::{Rule, Turn};
use crate::rules::{Move, Position, Rules};

/// Random games find most failures long before a full search would.
const RANDOM_GAMES: usize = 16;
const LONGEST_RANDOM_GAME: usize = 300;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Failure {
    pub start: Position,
    pub moves: Vec<Move>,
    pub repeats: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Passed {
    /// Those in which the opponent is to move.
    pub positions: usize,
    /// The number of moves, if it is the same in every game.
    pub length: Option<usize>,
}

pub struct Trial<'a> {
    pub rules: &'a Rules,
    pub rule: &'a Rule,
    pub starts: &'a [Position],
}

/// A position on the line that is being tried, with the moves that are left.
struct Branch {
    position: Position,
    moves: Vec<Move>,
    tried: usize,
}

impl Trial<'_> {
    pub fn run(&self, effort: &mut Effort) -> Result<Result<Passed, Failure>, Spent> {
        match self.random_failure(effort)? {
            Some(failure) => Ok(Err(failure)),
            None => self.every_defence(effort),
        }
    }

    /// The moves to try, or `None` if the rule has failed here.
    fn moves(
        &self,
        position: &Position,
        last: Option<(&Position, Move)>,
        effort: &mut Effort,
    ) -> Result<Option<Vec<Move>>, Spent> {
        let mut moves = Vec::new();
        let ending = self.rules.ending_or_moves(position, &mut moves);
        effort.look_at(self.rules, position, moves.len())?;
        if let Some(ending) = ending {
            return Ok(self.rule.is_content_with(ending.outcome).then_some(moves));
        }
        if position.mover == self.rule.player {
            effort.ask(self.rules, self.rule, position, moves.len())?;
            moves = self.rule.moves(&Turn { rules: self.rules, position, moves: &moves, last }).0;
        }
        Ok((!moves.is_empty()).then_some(moves))
    }

    /// Whether some random games all come to an end, good or bad.
    pub fn always_ends(&self, effort: &mut Effort) -> bool {
        let mut rng = Rng::with_seed(2);
        self.starts.iter().cycle().take(4).all(|start| {
            let mut position = start.clone();
            (0..LONGEST_RANDOM_GAME).any(|_| {
                let mv =
                    self.moves(&position, None, effort).ok().flatten().and_then(|moves| rng.choice(moves));
                mv.map(|mv| self.rules.apply(&mut position, mv)).is_none()
            })
        })
    }

    /// The shortest of the random games that the rule fails in.
    pub fn random_failure(&self, effort: &mut Effort) -> Result<Option<Failure>, Spent> {
        let mut rng = Rng::with_seed(1);
        let mut shortest: Option<Failure> = None;
        for start in self.starts.iter().cycle().take(RANDOM_GAMES) {
            let (mut position, mut before, mut line) = (start.clone(), start.clone(), Vec::new());
            while line.len() < shortest.as_ref().map_or(LONGEST_RANDOM_GAME, |failure| failure.moves.len()) {
                let moves = match self.moves(&position, line.last().map(|&mv| (&before, mv)), effort) {
                    Ok(moves) => moves,
                    Err(Spent) => return shortest.map(Some).ok_or(Spent),
                };
                let Some(moves) = moves else {
                    shortest = Some(Failure { start: start.clone(), moves: line, repeats: false });
                    break;
                };
                let Some(mv) = rng.choice(moves) else { break };
                line.push(mv);
                before.copy_from(&position);
                self.rules.apply(&mut position, mv);
            }
        }
        Ok(shortest)
    }

    fn every_defence(&self, effort: &mut Effort) -> Result<Result<Passed, Failure>, Spent> {
        let is_remembered =
            |position: &Position| position.mover != self.rule.player || !self.rule.looks_at_the_last_move();
        // For each position: after how many moves it came up, and whether it is on the present line.
        let mut seen: HashMap<Position, (usize, bool)> = HashMap::new();
        let (mut length, mut lengths_differ) = (None, false);
        for start in self.starts {
            let mut line: Vec<Branch> = Vec::new();
            let mut position = start.clone();
            loop {
                let failure = |repeats| {
                    let moves = line.iter().map(|branch| branch.moves[branch.tried - 1]).collect();
                    Ok(Err(Failure { start: start.clone(), moves, repeats }))
                };
                match seen.get(&position) {
                    Some((_, true)) if self.rule.must_win => return failure(true),
                    Some(&(depth, _)) => lengths_differ |= depth != line.len(),
                    None => {
                        let last = line.last().map(|last| (&last.position, last.moves[last.tried - 1]));
                        let Some(moves) = self.moves(&position, last, effort)? else { return failure(false) };
                        lengths_differ |= moves.is_empty() && *length.get_or_insert(line.len()) != line.len();
                        if is_remembered(&position) {
                            seen.insert(position.clone(), (line.len(), true));
                        }
                        line.push(Branch { position, moves, tried: 0 });
                    }
                }
                while let Some(done) = line.pop_if(|branch| branch.tried == branch.moves.len()) {
                    if let Some((_, is_on_the_line)) = seen.get_mut(&done.position) {
                        *is_on_the_line = false;
                    }
                }
                let Some(branch) = line.last_mut() else { break };
                effort.step(&branch.position)?;
                position = self.rules.after(&branch.position, branch.moves[branch.tried]);
                branch.tried += 1;
            }
        }
        let positions = seen.keys().filter(|position| position.mover != self.rule.player).count();
        Ok(Ok(Passed { positions, length: length.filter(|_| !lengths_differ) }))
    }
}
