//! When a game is over, who has won and why.

use super::{Goal, KindId, Leap, Move, Player, Position, Rules, Square, is_past};

/// How a game has ended.
///
/// ```
/// use foxrook::{Outcome, Player};
///
/// assert_eq!(Outcome::Won(Player::Second).winner(), Some(Player::Second));
/// assert_eq!(Outcome::Drawn.winner(), None);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// By this player.
    Won(Player),
    /// Neither player has won.
    Drawn,
}

impl Outcome {
    /// `None` for a draw.
    pub fn winner(self) -> Option<Player> {
        match self {
            Self::Won(winner) => Some(winner),
            Self::Drawn => None,
        }
    }

    /// 1 if `player` has won, 0 for a draw, -1 if they have lost.
    pub(crate) fn sign_for(self, player: Player) -> i32 {
        self.winner().map_or(0, |winner| if winner == player { 1 } else { -1 })
    }
}

/// What becomes of a player who cannot move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stuck {
    Loses,
    Wins,
}

impl Stuck {
    pub const NAMES: &[(&str, Self)] = &[("loses", Self::Loses), ("wins", Self::Wins)];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ending {
    pub outcome: Outcome,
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
        self.outcome(position)?.winner()
    }

    /// How the game has ended, if it has. A position does not know whether it has come up before.
    ///
    /// ```
    /// use foxrook::{Outcome, Player, Rules};
    ///
    /// let rules = Rules::built_in("two-rooks")?;
    /// assert_eq!(rules.outcome(&rules.starts()[0]), None);
    /// assert_eq!(rules.outcome(&rules.parse_position("rook g8 h8")?), Some(Outcome::Won(Player::Second)));
    /// # Ok::<(), foxrook::Error>(())
    /// ```
    pub fn outcome(&self, position: &Position) -> Option<Outcome> {
        Some(self.ending(position)?.outcome)
    }

    pub(crate) fn ending(&self, position: &Position) -> Option<Ending> {
        if position.to_place > 0 || !self.is_sound(position) {
            return None;
        }
        self.ending_or_moves(position, &mut Vec::new())
    }

    /// The one place that decides whether a game is over. If it is not, `moves` become the legal moves.
    #[inline]
    pub(crate) fn ending_or_moves(&self, position: &Position, moves: &mut Vec<Move>) -> Option<Ending> {
        if let Some(ending) = self.reached_goal(position) {
            moves.clear();
            return Some(ending);
        }
        self.list_moves(position, moves);
        let outcome = match self.stuck {
            Stuck::Loses => Outcome::Won(position.mover.other()),
            Stuck::Wins => Outcome::Won(position.mover),
        };
        moves.is_empty().then_some(Ending { outcome, cause: Cause::Stuck(position.mover) })
    }

    /// The single squares that play heads for: a goal, or the one corner from which a shared piece cannot go on.
    pub(crate) fn goal_squares(&self) -> Vec<Square> {
        let mut sets: Vec<Vec<Square>> = Vec::new();
        for kind in &self.kinds {
            sets.extend(kind.goal_sets().map(|squares| squares.iter().collect()));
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
                let ending = Ending {
                    outcome: Outcome::Won(winner),
                    cause: Cause::Goal { kind: piece.kind(), goal, square },
                };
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
