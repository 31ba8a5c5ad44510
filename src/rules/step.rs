//! A move as it is written, legal or not.

use super::{KindId, Move, MoveKind, Position, Rules, Square};
use crate::words;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Step {
    Go { from: Square, to: Square, captures: bool },
    Exit { from: Square },
    Put { kind: Option<KindId>, squares: Vec<Square> },
    Pass,
}

impl Step {
    pub fn go(from: Square, to: Square) -> Self {
        Self::Go { from, to, captures: false }
    }

    pub fn put(square: Square) -> Self {
        Self::Put { kind: None, squares: vec![square] }
    }

    pub fn from(&self) -> Option<Square> {
        match *self {
            Self::Go { from, .. } | Self::Exit { from } => Some(from),
            _ => None,
        }
    }

    pub fn targets(&self) -> &[Square] {
        match self {
            Self::Go { to, .. } => std::slice::from_ref(to),
            Self::Put { squares, .. } => squares,
            _ => &[],
        }
    }

    pub fn write(&self, rules: &Rules) -> String {
        match self {
            Self::Go { from, to, captures } => format!("{from}{}{to}", if *captures { 'x' } else { '-' }),
            Self::Exit { from } => format!("{from}-off"),
            Self::Put { kind, squares } => {
                let kind = kind.and_then(|kind| rules.kinds.get(kind.index()));
                format!("{}@{}", kind.map_or("", |kind| &kind.name), words::join(squares, "+"))
            }
            Self::Pass => "pass".into(),
        }
    }
}

impl Rules {
    /// Writes a move that is legal in `position`, as in `b1-c2`.
    pub fn write_move(&self, position: &Position, mv: Move) -> String {
        self.step_of(position, mv).write(self)
    }

    pub(crate) fn step_of(&self, position: &Position, mv: Move) -> Step {
        match mv.0 {
            MoveKind::Go { from, to, taken, .. } => Step::Go { from, to, captures: taken.is_some() },
            MoveKind::Exit { from, .. } => Step::Exit { from },
            MoveKind::Pass => Step::Pass,
            MoveKind::Put { kind, at, shape } => {
                let is_rival = |other: &Move| {
                    *other != mv
                        && matches!(other.0, MoveKind::Put { at: a, shape: s, .. } if (a, s) == (at, shape))
                };
                let several_kinds_drop = self
                    .kinds
                    .iter()
                    .filter(|kind| !kind.drops.is_empty() && kind.is_moved_by(position.mover))
                    .count()
                    > 1;
                let needs_name = several_kinds_drop && self.legal_moves(position).iter().any(is_rival);
                Step::Put { kind: needs_name.then_some(kind), squares: self.tile(at, shape).collect() }
            }
        }
    }

    /// Whether `step` is a way to write `mv`. People often write a capture with a dash, and a tile in any order.
    pub(crate) fn is_written_as(&self, mv: Move, step: &Step) -> bool {
        match (mv.0, step) {
            (MoveKind::Go { from, to, taken, .. }, Step::Go { from: a, to: b, captures }) => {
                (from, to) == (*a, *b) && (taken.is_some() || !captures)
            }
            (MoveKind::Exit { from, .. }, Step::Exit { from: written }) => from == *written,
            (MoveKind::Put { kind, at, shape }, Step::Put { kind: named, squares }) => {
                named.is_none_or(|named| named == kind)
                    && self.shape(shape).len() == squares.len()
                    && self.tile(at, shape).all(|square| squares.contains(&square))
            }
            (MoveKind::Pass, Step::Pass) => true,
            _ => false,
        }
    }
}
