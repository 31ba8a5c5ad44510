//! What a move does on the board. Drawing and input read this, so they need not know the kinds of move.

use super::finder::Finder;
use super::occupancy::Occupancy;
use super::{KindId, Move, MoveKind, Piece, Position, Rules, Square, Vector};

/// A pass has none, and neither has an illegal step that cannot be shown.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Effects {
    pub moved: Option<Journey>,
    pub removed: Vec<Piece>,
    /// A kind, and the squares that it fills together.
    pub added: Option<(KindId, Vec<Square>)>,
    /// Each piece as it was, with the kind that it becomes.
    pub flipped: Vec<(Piece, KindId)>,
    /// The squares that the moving piece closes on its way.
    pub closed: Vec<Square>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Journey {
    pub piece: Piece,
    /// `None` is off the board.
    pub to: Option<Square>,
    /// If it crosses a joined edge: how many files and ranks it travels.
    pub round: Option<(i32, i32)>,
}

impl Effects {
    pub fn moving(piece: Piece, to: Option<Square>, taken: Option<Piece>) -> Self {
        Self {
            moved: Some(Journey { piece, to, round: None }),
            removed: taken.into_iter().collect(),
            ..Self::default()
        }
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

    /// Whether the moving piece has yet to pass over `square` and close it, when it has gone this `share` of its way.
    pub fn closes_after(&self, square: Square, share: f32) -> bool {
        let passed = (share * (self.closed.len() + 1) as f32) as usize;
        self.closed.iter().skip(passed).any(|&closed| closed == square)
    }

    /// Every square that it removes from or flips, unless a piece moves.
    pub fn region(&self) -> impl Iterator<Item = Square> + '_ {
        let removed = self.removed.iter().filter(|_| self.moved.is_none());
        removed.chain(self.flipped.iter().map(|(piece, _)| piece)).map(|piece| piece.square())
    }

    pub(super) fn apply(&self, rules: &Rules, position: &mut Position) {
        for &(piece, kind) in &self.flipped {
            position.lift(piece.square());
            position.put(kind, piece.square());
        }
        for &square in &self.closed {
            position.put(KindId::CLOSED, square);
        }
        for piece in &self.removed {
            position.lift(piece.square());
        }
        if let Some(Journey { piece, to, .. }) = self.moved {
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
    /// What it does to `position`, in which it is legal.
    pub(crate) fn effects(self, rules: &Rules, position: &Position) -> Effects {
        let moving = |piece, to, taken| Effects {
            moved: Some(Journey { piece, to, round: way_round(rules, position, self) }),
            closed: rules.path_closed(position, self),
            ..Effects::moving(piece, to, taken)
        };
        match self.0 {
            MoveKind::Go { kind, from, to, taken } => moving(Piece::new(kind, from), Some(to), taken),
            MoveKind::Exit { kind, from } => moving(Piece::new(kind, from), None, None),
            MoveKind::Put { kind, at, shape } => Effects::adding(kind, rules.tile(at, shape).collect()),
            MoveKind::Remove { kind, .. } => {
                let removed =
                    rules.squares_changed(position, self).iter().map(|at| Piece::new(kind, at)).collect();
                Effects { removed, ..Effects::default() }
            }
            MoveKind::Flip { kind, into, at, shape } => {
                let flip = |square| match position.at(square) == Some(kind) {
                    true => (Piece::new(kind, square), into),
                    false => (Piece::new(into, square), kind),
                };
                Effects { flipped: rules.tile(at, shape).map(flip).collect(), ..Effects::default() }
            }
            MoveKind::Pass => Effects::default(),
        }
    }
}

/// The shortest legal way that `mv` can go, if that crosses a joined edge.
fn way_round(rules: &Rules, position: &Position, mv: Move) -> Option<(i32, i32)> {
    let MoveKind::Go { kind, from, to, .. } = mv.0 else { return None };
    if !rules.grid.wrap.is_some() {
        return None;
    }
    let finder = Finder { rules, position, board: &Occupancy::of(rules, position) };
    let ways = rules.leaps_making(position.mover, mv).filter_map(|leap| {
        let mut moves = Vec::new();
        finder.add_leap(Piece::new(kind, from), rules.kind(kind), leap, &mut moves);
        let leaps = leap.count(rules.grid, from, to).filter(|_| moves.contains(&mv))? as i32;
        Some((leaps * i32::from(leap.vector.files), leaps * i32::from(leap.vector.ranks)))
    });
    let Vector { files, ranks } = from.vector_to(to);
    ways.min_by_key(|(files, ranks)| files.abs() + ranks.abs())
        .filter(|&way| way != (files.into(), ranks.into()))
}
