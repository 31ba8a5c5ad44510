//! Moves, and how they change a position.

use serde::{Deserialize, Serialize};

use super::{Gait, KindId, Leap, Piece, Player, Position, Rules, Square, SquareSet, Trail};
use crate::Error;
use crate::problem::Problem;

/// A legal move, from [`Rules::legal_moves`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Move(pub(crate) MoveKind);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum MoveKind {
    Go {
        kind: KindId,
        from: Square,
        to: Square,
        taken: Option<Piece>,
    },
    Exit {
        kind: KindId,
        from: Square,
    },
    /// A drop or a placement. `at` is the lowest square that it fills.
    Put {
        kind: KindId,
        at: Square,
        shape: u16,
    },
    Pass,
    /// `also` is the index of the kind's rule whose area goes with the shape.
    Remove {
        kind: KindId,
        at: Square,
        shape: u16,
        also: Option<u8>,
    },
    Flip {
        kind: KindId,
        into: KindId,
        at: Square,
        shape: u16,
    },
}

impl Move {
    pub(crate) fn kind(self) -> Option<KindId> {
        match self.0 {
            MoveKind::Go { kind, .. }
            | MoveKind::Exit { kind, .. }
            | MoveKind::Put { kind, .. }
            | MoveKind::Remove { kind, .. }
            | MoveKind::Flip { kind, .. } => Some(kind),
            MoveKind::Pass => None,
        }
    }

    /// The square that the piece leaves. A drop, a removal, a flip and a pass have none.
    ///
    /// ```
    /// let rules = foxrook::Rules::built_in("two-rooks")?;
    /// let mv = rules.parse_move(&rules.starts()[0], "a2-a5")?;
    /// assert_eq!((mv.from(), mv.to()), (Some("a2".parse()?), Some("a5".parse()?)));
    /// # Ok::<(), foxrook::Error>(())
    /// ```
    pub fn from(self) -> Option<Square> {
        match self.0 {
            MoveKind::Go { from, .. } | MoveKind::Exit { from, .. } => Some(from),
            _ => None,
        }
    }

    /// The square that the piece goes to, or the first of a shape. A pass and leaving the board have none.
    ///
    /// ```
    /// let rules = foxrook::Rules::built_in("domineering")?;
    /// let mv = rules.parse_move(&rules.starts()[0], "@a1+a2")?;
    /// assert_eq!((mv.from(), mv.to()), (None, Some("a1".parse()?)));
    /// # Ok::<(), foxrook::Error>(())
    /// ```
    pub fn to(self) -> Option<Square> {
        match self.0 {
            MoveKind::Go { to, .. }
            | MoveKind::Put { at: to, .. }
            | MoveKind::Remove { at: to, .. }
            | MoveKind::Flip { at: to, .. } => Some(to),
            _ => None,
        }
    }

    pub(crate) fn vector(self) -> Option<super::Vector> {
        Some(self.from()?.vector_to(self.to()?))
    }

    pub(crate) fn taken(self) -> Option<Piece> {
        match self.0 {
            MoveKind::Go { taken, .. } => taken,
            _ => None,
        }
    }
}

impl Rules {
    /// The legal moves. There are none once the game has ended.
    pub fn legal_moves(&self, position: &Position) -> Vec<Move> {
        let mut moves = Vec::new();
        self.ending_or_moves(position, &mut moves);
        moves
    }

    /// The position after a move, or why the move is not legal in `position`.
    ///
    /// ```
    /// let rules = foxrook::Rules::built_in("two-rooks")?;
    /// let mv = rules.parse_move(&rules.starts()[0], "a2-a5")?;
    /// let next = rules.play(&rules.starts()[0], mv)?;
    /// assert_eq!(rules.write_position(&next), "rook a1 a5; Second to move");
    /// assert!(rules.play(&next, mv).is_err());
    /// # Ok::<(), foxrook::Error>(())
    /// ```
    pub fn play(&self, position: &Position, mv: Move) -> Result<Position, Error> {
        if !self.can_hold(position) || !self.legal_moves(position).contains(&mv) {
            return Err(self.script_error().cloned().unwrap_or(Error::new(Problem::MoveNotLegal)));
        }
        Ok(self.after(position, mv))
    }

    /// The position after a move that is legal in `position`. Unlike [`Self::play`], this does not check.
    pub fn after(&self, position: &Position, mv: Move) -> Position {
        let mut next = position.clone();
        self.apply(&mut next, mv);
        next
    }

    pub(crate) fn apply(&self, position: &mut Position, mv: Move) {
        match mv.0 {
            MoveKind::Go { kind, from, to, taken } => {
                self.close_path(position, mv);
                if let Some(taken) = taken {
                    position.lift(taken.square());
                }
                self.leave(position, from);
                position.put(kind, to);
            }
            MoveKind::Exit { from, .. } => {
                self.close_path(position, mv);
                self.leave(position, from);
            }
            MoveKind::Put { kind, at, shape } => {
                for square in self.tile(at, shape) {
                    position.put(kind, square);
                }
            }
            MoveKind::Remove { .. } => position.lift_all(self.squares_changed(position, mv)),
            MoveKind::Flip { kind, into, at, shape } => {
                for square in self.tile(at, shape) {
                    let was = position.lift(square);
                    position.put(if was == Some(kind) { into } else { kind }, square);
                }
            }
            MoveKind::Pass => {}
        }
        self.end_turn(position);
    }

    /// All that a move fills, removes or flips. A piece that moves fills the square where it lands.
    pub(crate) fn squares_changed(&self, position: &Position, mv: Move) -> SquareSet {
        match mv.0 {
            MoveKind::Go { to, .. } => [to].into_iter().collect(),
            MoveKind::Exit { .. } | MoveKind::Pass => SquareSet::default(),
            MoveKind::Put { at, shape, .. } | MoveKind::Flip { at, shape, .. } => {
                self.tile(at, shape).collect()
            }
            MoveKind::Remove { kind, at, shape, also } => {
                let rule =
                    also.and_then(|rule| self.kinds.get(kind.index())?.removals.get(usize::from(rule)));
                let area = rule.and_then(|rule| rule.also.as_ref());
                let mut squares = area.map_or_else(SquareSet::default, |area| {
                    area.seen_from(self, self.tile(at, shape), &position.squares_of(kind).collect())
                });
                squares.extend(self.tile(at, shape));
                squares
            }
        }
    }

    pub(super) fn leave(&self, position: &mut Position, from: Square) {
        if position.lift(from).is_some_and(|kind| self.trail(kind) != Trail::None) {
            position.put(KindId::CLOSED, from);
        }
    }

    fn trail(&self, kind: KindId) -> Trail {
        self.kinds.get(kind.index()).map_or(Trail::None, |kind| kind.trail)
    }

    #[inline]
    fn close_path(&self, position: &mut Position, mv: Move) {
        if self.traits.has_trails {
            for square in self.path_closed(position, mv) {
                position.put(KindId::CLOSED, square);
            }
        }
    }

    /// The squares that a move closes on its way. The reader refuses rules that leave the way in doubt.
    pub(super) fn path_closed(&self, position: &Position, mv: Move) -> Vec<Square> {
        let (Some(kind), Some(from)) = (mv.kind(), mv.from()) else { return Vec::new() };
        if self.trail(kind) != Trail::Path {
            return Vec::new();
        }
        let Some(leap) = self.leaps_making(position.mover, mv).next() else { return Vec::new() };
        let Gait::Slide { range: 2.., .. } = leap.gait else { return Vec::new() };
        let passed = self.grid.ray(from, leap.vector).take_while(|&square| Some(square) != mv.to());
        passed.filter(|&square| self.squares.contains(square) && position.at(square).is_none()).collect()
    }

    /// The player's leaps that lead where this move does, whatever stands in their way.
    pub(super) fn leaps_making(&self, player: Player, mv: Move) -> impl Iterator<Item = &Leap> {
        let kind = mv.kind().and_then(|kind| self.kinds.get(kind.index()));
        kind.into_iter().flat_map(move |kind| kind.leaps_for(player)).filter(move |leap| match mv.0 {
            MoveKind::Go { from, to, .. } => leap.count(self.grid, from, to).is_some(),
            MoveKind::Exit { .. } => leap.exit,
            _ => false,
        })
    }
}
