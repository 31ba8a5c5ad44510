//! A position as a table of squares, for work that looks at many of them.

use super::{Condition, KindId, Position, Rules, SQUARE_SLOTS, Square, SquareSet};

/// What stands on each square: a kind, [`FREE`], or [`BLOCKED`] for holes and closed squares.
#[derive(Clone, Debug)]
pub struct Occupancy([u8; SQUARE_SLOTS]);

pub const BLOCKED: u8 = KindId::CLOSED.0;
pub const FREE: u8 = u8::MAX;

impl Occupancy {
    pub fn empty(squares: &SquareSet) -> Self {
        let mut cells = [BLOCKED; SQUARE_SLOTS];
        for square in squares.iter() {
            cells[square.index()] = FREE;
        }
        Self(cells)
    }

    #[inline]
    pub fn of(rules: &Rules, position: &Position) -> Self {
        let mut board = rules.empty_board.clone();
        for piece in &position.pieces {
            board.0[piece.square().index()] = piece.kind().0;
        }
        board
    }

    #[inline]
    pub fn at(&self, square: Square) -> u8 {
        self.0[square.index()]
    }

    /// How many squares `condition` counts from `origins`. `vacated` is empty, since the moving piece is lifted.
    pub fn count(
        &self,
        rules: &Rules,
        condition: &Condition,
        origins: impl Iterator<Item = Square> + Clone,
        vacated: Option<Square>,
    ) -> usize {
        let counts = |&square: &Square| match self.at(square) {
            cell if cell == FREE || Some(square) == vacated => condition.counts_empty,
            cell => condition.kinds.contains(&KindId(cell)),
        };
        condition.area.seen_from(rules, origins, &rules.squares).iter().filter(counts).count()
    }
}
