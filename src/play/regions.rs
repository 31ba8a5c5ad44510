//! Finds the drop, removal or flip that some clicked squares mean.

use super::Table;
use crate::rules::{KindId, Move, MoveKind, Shape, Square, SquareSet, Step};

/// What a click does. It needs choosing only where a click on one square could do several things.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Brush {
    Put(KindId),
    Move,
    Remove,
    /// The two kinds, the lesser first.
    Flip(KindId, KindId),
}

impl Brush {
    pub fn of(mv: Move) -> Option<Self> {
        match mv.0 {
            MoveKind::Go { .. } | MoveKind::Exit { .. } => Some(Self::Move),
            MoveKind::Put { kind, .. } => Some(Self::Put(kind)),
            MoveKind::Remove { .. } => Some(Self::Remove),
            MoveKind::Flip { kind, into, .. } => Some(Self::Flip(kind.min(into), kind.max(into))),
            MoveKind::Pass => None,
        }
    }

    pub fn acts_on_pieces(self) -> bool {
        !matches!(self, Self::Put(_))
    }

    /// For squares that make no move, so that the judge can say why.
    pub(super) fn step(self, squares: Vec<Square>) -> Step {
        match self {
            Self::Put(kind) => Step::Put { kind: Some(kind), squares },
            Self::Move => Step::Put { kind: None, squares },
            Self::Remove => Step::Remove { squares },
            Self::Flip(..) => Step::Flip { into: None, squares },
        }
    }
}

/// A legal move, with the squares by which it is chosen.
pub struct Choice {
    pub mv: Move,
    pub brush: Brush,
    pub squares: SquareSet,
}

impl Choice {
    pub(super) fn of(table: &Table, mv: Move) -> Option<Self> {
        let (rules, brush) = (table.rules(), Brush::of(mv)?);
        let squares = match mv.0 {
            // One rule's area follows from its shape, so a click on the shape is enough.
            MoveKind::Remove { kind, at, shape, .. } if rules.kind(kind).removals.len() == 1 => {
                rules.tile(at, shape).collect()
            }
            _ if brush == Brush::Move => mv.from().into_iter().collect(),
            _ => rules.squares_changed(table.position(), mv),
        };
        Some(Self { mv, brush, squares })
    }
}

/// The moves that have all of some squares.
pub struct Fitting {
    pub count: usize,
    /// The one with the fewest squares, unless several have as few.
    pub smallest: Option<Move>,
    first: Option<Move>,
}

impl Table {
    /// What the player to move could do.
    pub fn brushes(&self) -> Vec<Brush> {
        let mut brushes: Vec<_> = self.options().choices.iter().map(|choice| choice.brush).collect();
        brushes.sort_unstable();
        brushes.dedup();
        brushes
    }

    /// The one in use for pieces, or for empty squares.
    pub fn brush(&self, on_pieces: bool) -> Option<Brush> {
        let mut brushes = self.brushes();
        brushes.retain(|brush| brush.acts_on_pieces() == on_pieces);
        self.hand.brush.filter(|brush| brushes.contains(brush)).or(brushes.first().copied())
    }

    /// What a click on `square` would begin, or go on with.
    pub fn brush_at(&self, square: Square) -> Option<Brush> {
        let square = self.hand.picked.first().copied().unwrap_or(square);
        let (options, usual) = (self.options(), self.brush(self.position().piece_at(square).is_some()));
        let possible = options
            .choices
            .iter()
            .filter(|choice| choice.squares.contains(square))
            .map(|choice| choice.brush);
        // A kind that was asked for is never swapped for another.
        let possible = possible.filter(|brush| brush.acts_on_pieces() || self.hand.brush != usual);
        possible.min_by_key(|&brush| (Some(brush) != usual, brush)).or(usual)
    }

    pub fn fitting(&self, brush: Brush, squares: &[Square]) -> Fitting {
        let (options, wanted) = (self.options(), squares.iter().copied().collect::<SquareSet>());
        let all: Vec<_> =
            options.choices.iter().filter(|it| it.brush == brush && wanted.is_subset(&it.squares)).collect();
        let fewest = all.iter().map(|choice| choice.squares.len()).min();
        let mut smallest = all.iter().filter(|choice| Some(choice.squares.len()) == fewest);
        Fitting {
            count: all.len(),
            first: all.first().map(|choice| choice.mv),
            smallest: smallest.next().filter(|_| smallest.next().is_none()).map(|choice| choice.mv),
        }
    }

    /// The move that is played when `squares` have been clicked, if no more need be asked.
    pub(super) fn settled(&self, brush: Brush, squares: &[Square]) -> Option<Move> {
        let Fitting { count, smallest, .. } = self.fitting(brush, squares);
        let is_a_block = |shape: &Shape| {
            matches!(shape, Shape::Block { .. } | Shape::Square | Shape::Run | Shape::Row | Shape::Column)
        };
        let corners_tell = |mv: &Move| {
            let kinds = &self.rules().kinds;
            let sweeps = matches!(mv.0, MoveKind::Remove { kind, .. } if {
                let removals = &self.rules().kind(kind).removals;
                removals.len() > 1 && removals.iter().any(|rule| rule.also.is_some())
            });
            !self.rules().grid.wrap.is_some()
                && !sweeps
                && kinds
                    .iter()
                    .flat_map(|kind| kind.all_shapes())
                    .flat_map(|shapes| &shapes.written)
                    .all(is_a_block)
        };
        smallest.filter(|mv| count == 1 || (squares.len() > 1 && corners_tell(mv)))
    }

    /// Whether one click lays a tile: there is one outline, or there are only dominoes, and the pointer chooses.
    pub fn is_aimed(&self, brush: Brush) -> bool {
        let (rules, options) = (self.rules(), self.options());
        let mut outlines = options.choices.iter().filter_map(|choice| match choice.mv.0 {
            MoveKind::Put { shape, .. } if choice.brush == brush => Some(shape),
            _ => None,
        });
        let Some(first) = outlines.next() else { return false };
        let is_a_domino = |shape| matches!(rules.shape(shape), [_, other] if other.dot(*other) == 1);
        outlines.all(|shape| shape == first || (is_a_domino(shape) && is_a_domino(first)))
            && (!rules.grid.wrap.is_some() || rules.shape(first).len() == 1)
    }

    /// The tile that a pointer on `square` means: of those under it, the one whose middle is nearest, which is where its
    /// badge is. `distance` is from the pointer to halfway between two squares, in squares.
    pub fn aimed_at(&self, square: Square, distance: impl Fn(Square, Square) -> f32) -> Option<Move> {
        const BADGE_RADIUS: f32 = 0.2;
        /// So that the very middle of a square means the tile that begins there, as typing its name does.
        const HEAD_START: f32 = 0.02;
        let brush = self.brush_at(square).filter(|&brush| self.is_aimed(brush) && self.hand.is_empty())?;
        let mut nearest = (f32::INFINITY, None);
        for choice in self.options().choices.iter().filter(|choice| choice.brush == brush) {
            let (at, last) = (choice.mv.to()?, choice.squares.iter().last()?);
            let away = distance(at, last) - if at == square { HEAD_START } else { 0.0 };
            if away < nearest.0 && (away < BADGE_RADIUS || choice.squares.contains(square)) {
                nearest = (away, Some(choice.mv));
            }
        }
        nearest.1
    }

    /// Without a pointer: the tile that begins on `square`, or else any that covers it.
    pub(super) fn tile_on(&self, square: Square) -> Option<Move> {
        self.aimed_at(square, |at, _| if at == square { 0.5 } else { 1.0 })
    }

    /// The move to show while the pointer is on `square`, or on none.
    pub fn preview(&self, square: Option<Square>) -> Option<Move> {
        let mut squares = self.hand.picked.clone();
        squares.extend(self.hand.anchor.into_iter().chain(square));
        let brush = self.brush_at(*squares.first()?).filter(|&brush| brush != Brush::Move)?;
        let Fitting { smallest, first, .. } = self.fitting(brush, &squares);
        // A tile that could still lie several ways is shown in one of them, so that its shape can be seen.
        smallest.or(first.filter(|_| !brush.acts_on_pieces()))
    }
}
