//! What a move does on the board. Drawing and input read this, so they need not know the kinds of move.

use super::{KindId, Move, MoveKind, Piece, Position, Rules, Square};

/// A pass has none, and neither has an illegal step that cannot be shown.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Effects {
    pub moved: Option<Journey>,
    pub removed: Vec<Piece>,
    /// A kind, and the squares that it fills together.
    pub added: Option<(KindId, Vec<Square>)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Journey {
    pub piece: Piece,
    /// `None` is off the board.
    pub to: Option<Square>,
}

impl Effects {
    pub fn moving(piece: Piece, to: Option<Square>, taken: Option<Piece>) -> Self {
        Self { moved: Some(Journey { piece, to }), removed: taken.into_iter().collect(), added: None }
    }

    pub fn adding(kind: KindId, squares: Vec<Square>) -> Self {
        Self { added: Some((kind, squares)), ..Self::default() }
    }

    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    pub fn origin(&self) -> Option<Square> {
        Some(self.moved?.piece.square())
    }

    pub fn filled(&self) -> &[Square] {
        self.added.as_ref().map_or(&[], |(_, squares)| squares)
    }

    /// Every square on which a piece arrives.
    pub fn arrivals(&self) -> impl Iterator<Item = Square> + '_ {
        self.moved.and_then(|journey| journey.to).into_iter().chain(self.filled().iter().copied())
    }

    pub(super) fn apply(&self, rules: &Rules, position: &mut Position) {
        for piece in &self.removed {
            position.lift(piece.square());
        }
        if let Some(Journey { piece, to }) = self.moved {
            rules.leave(position, piece.square());
            if let Some(to) = to {
                position.put(piece.kind(), to);
            }
        }
        if let Some((kind, squares)) = &self.added {
            for &square in squares {
                position.put(*kind, square);
            }
        }
    }
}

impl Move {
    pub(crate) fn effects(self, rules: &Rules) -> Effects {
        match self.0 {
            MoveKind::Go { kind, from, to, taken } => {
                Effects::moving(Piece::new(kind, from), Some(to), taken)
            }
            MoveKind::Exit { kind, from } => Effects::moving(Piece::new(kind, from), None, None),
            MoveKind::Put { kind, at, shape } => Effects::adding(kind, rules.tile(at, shape).collect()),
            MoveKind::Pass => Effects::default(),
        }
    }

    /// The kind and the shape that it puts down, if it does.
    pub(crate) fn brush(self) -> Option<(KindId, u16)> {
        match self.0 {
            MoveKind::Put { kind, shape, .. } => Some((kind, shape)),
            MoveKind::Go { .. } | MoveKind::Exit { .. } | MoveKind::Pass => None,
        }
    }
}
