//! When a game is over, who has won and why.

use std::cell::LazyCell;

use super::occupancy::Occupancy;
use super::{
    Area, Goal, KindId, Leap, Move, Player, Position, Region, RemoveRule, Rules, Square, Vector, is_past,
};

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
    Draws,
    /// This player wins, whoever is stuck.
    Favours(Player),
}

impl Stuck {
    pub const NAMES: &[(&str, Self)] =
        &[("loses", Self::Loses), ("wins", Self::Wins), ("draws", Self::Draws)];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ending {
    pub outcome: Outcome,
    pub cause: Cause,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    Goal { kind: KindId, loses: bool, goal: usize, witness: Witness },
    Script,
    Stuck(Player),
    Repetition,
}

/// Where a goal holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Witness {
    Piece(Square),
    Region(Region),
    Word { first: Square, way: Vector },
    Everywhere,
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
        if let Some(ending) = self.reached_goal(position).or_else(|| self.scripted_ending(position)) {
            moves.clear();
            return Some(ending);
        }
        self.list_moves(position, moves);
        if self.script_error().is_some() {
            moves.clear();
            return None;
        }
        let outcome = match self.stuck {
            Stuck::Loses => Outcome::Won(position.mover.other()),
            Stuck::Wins => Outcome::Won(position.mover),
            Stuck::Draws => Outcome::Drawn,
            Stuck::Favours(player) => Outcome::Won(player),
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
                        || self.grid.leap(square, leap.vector).is_some_and(|to| self.squares.contains(to))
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

    /// The piece that must go last, in a game where taking the last one loses and each bite takes a quarter with it.
    pub(crate) fn poisoned_square(&self) -> Option<Square> {
        let ([kind], Stuck::Wins, false) =
            (&self.kinds[..], self.stuck, self.traits.has_leaps || self.traits.has_drops)
        else {
            return None;
        };
        let [RemoveRule { also: Some(Area::Beyond(way)), .. }] = kind.removals[..] else { return None };
        let along = |files: i8, lines| if files > 0 { 1 } else { lines };
        let corner = Square::new(along(way.files, self.board.files), along(way.ranks, self.board.ranks));
        (!kind.stack && self.initial().at(corner).is_some()).then_some(corner)
    }

    /// The pieces that make the pattern which ended the game, in the order of a word or of their squares.
    pub(crate) fn pattern(&self, position: &Position, ending: Ending) -> Vec<Square> {
        let Cause::Goal { kind, loses, goal, witness } = ending.cause else { return Vec::new() };
        match (witness, &self.kind(kind).goals_that(loses)[goal]) {
            (Witness::Region(Region { at, shape }), _) => {
                self.tile(at, shape).filter(|&square| position.at(square) == Some(kind)).collect()
            }
            (Witness::Word { first, way }, Goal::Spell(word)) => {
                [first].into_iter().chain(self.grid.ray(first, way)).take(word.len()).collect()
            }
            _ => Vec::new(),
        }
    }

    pub(crate) fn reached_goal(&self, position: &Position) -> Option<Ending> {
        if position.to_place > 0 || !self.traits.has_goals {
            return None;
        }
        let just_moved = position.mover.other();
        let board = LazyCell::new(|| Occupancy::of(self, position));
        let mut for_the_mover = None;
        for (id, kind) in self.kind_ids().zip(&self.kinds) {
            for loses in [false, true] {
                for (index, goal) in kind.goals_that(loses).iter().enumerate() {
                    let Some(witness) = self.witness(id, goal, position, |square| board.at(square)) else {
                        continue;
                    };
                    let concerned = kind.owner.unwrap_or(just_moved);
                    let winner = if loses { concerned.other() } else { concerned };
                    let cause = Cause::Goal { kind: id, loses, goal: index, witness };
                    let ending = Ending { outcome: Outcome::Won(winner), cause };
                    if winner == just_moved {
                        return Some(ending);
                    }
                    for_the_mover = for_the_mover.or(Some(ending));
                }
            }
        }
        for_the_mover
    }

    /// `cell` looks a square up as an [`Occupancy`] does.
    #[inline]
    fn witness(
        &self,
        id: KindId,
        goal: &Goal,
        position: &Position,
        cell: impl Fn(Square) -> u8,
    ) -> Option<Witness> {
        let mut own = position.squares_of(id);
        match *goal {
            Goal::Reach(ref squares) => own.find(|&square| squares.contains(square)).map(Witness::Piece),
            Goal::Past { kind, above, level } => own
                .find(|square| {
                    position.squares_of(kind).all(|other| is_past(square.rank(), other.rank(), above, level))
                })
                .map(Witness::Piece),
            Goal::Count(amount) => amount.contains(own.count()).then_some(Witness::Everywhere),
            Goal::Shape { ref shapes, least } => {
                let is_filled = |region: &Region| {
                    let spare = least.map_or(0, |least| self.shape(region.shape).len().saturating_sub(least));
                    self.tile(region.at, region.shape)
                        .filter(|&square| cell(square) != id.0)
                        .nth(spare)
                        .is_none()
                };
                shapes.regions.iter().copied().find(is_filled).map(Witness::Region)
            }
            Goal::Spell(ref word) => position.squares_of(word[0]).find_map(|first| {
                let spells = |&way: &Vector| {
                    let letters = self.grid.ray(first, way).take(word.len() - 1).map(&cell);
                    letters.eq(word[1..].iter().map(|kind| kind.0))
                };
                Vector::NEIGHBOURS.into_iter().find(spells).map(|way| Witness::Word { first, way })
            }),
        }
    }
}
