//! When a game is over, who has won and why.

use super::{Goal, KindId, Leap, Player, Position, Rules, Square, is_past};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ending {
    pub winner: Option<Player>,
    pub cause: Cause,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    Goal { kind: KindId, goal: usize, square: Square },
    Stuck(Player),
    Repetition,
}

impl Rules {
    /// The winner, if the game has ended in this position.
    pub fn winner(&self, position: &Position) -> Option<Player> {
        self.ending(position)?.winner
    }

    pub(crate) fn ending(&self, position: &Position) -> Option<Ending> {
        if position.to_place > 0 || !self.is_sound(position) {
            return None;
        }
        self.reached_goal(position).or_else(|| {
            let mut moves = Vec::new();
            self.list_moves(position, &mut moves);
            let winner = if self.stuck_wins { position.mover } else { position.mover.other() };
            moves.is_empty().then_some(Ending { winner: Some(winner), cause: Cause::Stuck(position.mover) })
        })
    }

    /// The single squares that play heads for: a goal, or the one corner from which a shared piece cannot go on.
    pub(crate) fn goal_squares(&self) -> Vec<Square> {
        let mut sets: Vec<Vec<Square>> = Vec::new();
        for kind in &self.kinds {
            for goal in &kind.goals {
                if let Goal::Reach(squares) = goal {
                    sets.push(squares.iter().collect());
                }
            }
            if kind.owner.is_none() && kind.goals.is_empty() && !kind.leaps.is_empty() {
                let leads_on = |square, leap: &Leap| {
                    leap.exit
                        || self.board.leap(square, leap.vector).is_some_and(|to| self.squares.contains(to))
                };
                sets.push(
                    self.squares
                        .iter()
                        .filter(|&at| !kind.leaps.iter().any(|leap| leads_on(at, leap)))
                        .collect(),
                );
            }
        }
        sets.into_iter().filter(|set| set.len() == 1).flatten().collect()
    }

    pub(crate) fn reached_goal(&self, position: &Position) -> Option<Ending> {
        if position.to_place > 0 {
            return None;
        }
        let just_moved = position.mover.other();
        let mut for_the_mover = None;
        for piece in &position.pieces {
            let Some(kind) = self.kinds.get(piece.kind().index()) else { break };
            let square = piece.square();
            if let Some(goal) = kind.goals.iter().position(|goal| holds(goal, square, position)) {
                let winner = kind.owner.unwrap_or(just_moved);
                let ending =
                    Ending { winner: Some(winner), cause: Cause::Goal { kind: piece.kind(), goal, square } };
                if winner == just_moved {
                    return Some(ending);
                }
                for_the_mover = for_the_mover.or(Some(ending));
            }
        }
        for_the_mover
    }
}

#[inline]
fn holds(goal: &Goal, square: Square, position: &Position) -> bool {
    match *goal {
        Goal::Reach(ref squares) => squares.contains(square),
        Goal::Past { kind, above, level } => {
            position.squares_of(kind).all(|other| is_past(square.rank(), other.rank(), above, level))
        }
    }
}
