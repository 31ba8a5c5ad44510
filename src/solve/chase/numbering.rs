//! Numbers the placements of the pack within each layer, a layer being one total of advance.
//!
//! Squares are sorted by advance, and placements by their highest square, then their next highest, and so on. So the
//! placements that share their highest pieces are one block. When one of those pieces steps forward, the block maps
//! onto the start of a block of a later layer, in the same order: one move is one pass over two slices.

use crate::rules::{Rules, SQUARE_SLOTS, Square, Vector};

pub const MAX_PACK: usize = 16;

/// The playable squares, each after its advance, sorted.
pub fn advances(rules: &Rules, forward: Vector) -> Vec<(usize, Square)> {
    let along = |square| Square::new(1, 1).vector_to(square).dot(forward);
    let least = rules.squares.iter().map(along).min().unwrap_or(0);
    let mut squares: Vec<_> =
        rules.squares.iter().map(|square| ((along(square) - least) as usize, square)).collect();
    squares.sort_unstable();
    squares
}

pub struct Numbering {
    pub pack_size: usize,
    pub squares: Vec<Square>,
    pub advance: Vec<usize>,
    /// The first square of each advance, and one past the end.
    row_starts: Vec<usize>,
    number_of: Vec<usize>,
    /// See [`Self::count`]. Saturates, which the memory limit then refuses.
    counts: Vec<usize>,
    totals: usize,
}

impl Numbering {
    pub fn new(rules: &Rules, forward: Vector, pack_size: usize) -> Self {
        let (advance, squares): (Vec<_>, Vec<_>) = advances(rules, forward).into_iter().unzip();
        let rows = advance[advance.len() - 1] + 1;
        // One spare row, for the totals that a step leads to.
        let totals = (pack_size + 1) * rows;
        let mut number_of = vec![0; SQUARE_SLOTS];
        for (number, square) in squares.iter().enumerate() {
            number_of[square.index()] = number;
        }
        let row_starts = (0..=totals).map(|row| advance.partition_point(|&advance| advance < row)).collect();
        let counts = vec![0; (pack_size + 1) * totals * (squares.len() + 1)];
        let mut numbering = Self { pack_size, squares, advance, row_starts, number_of, counts, totals };
        numbering.counts[..=numbering.squares.len()].fill(1);
        for pieces in 1..=pack_size {
            for total in 0..totals {
                for square in 0..numbering.squares.len() {
                    let with_it = total
                        .checked_sub(numbering.advance[square])
                        .map_or(0, |rest| numbering.count(pieces - 1, rest, square));
                    let slot = numbering.slot(pieces, total, square);
                    numbering.counts[slot + 1] = numbering.counts[slot].saturating_add(with_it);
                }
            }
        }
        numbering
    }

    #[inline(always)]
    fn slot(&self, pieces: usize, total: usize, below: usize) -> usize {
        (pieces * self.totals + total) * (self.squares.len() + 1) + below
    }

    /// The number of ways to put `pieces` on the squares numbered less than `below`, with this total advance.
    #[inline(always)]
    pub fn count(&self, pieces: usize, total: usize, below: usize) -> usize {
        self.counts[self.slot(pieces, total, below)]
    }

    pub fn layers(&self) -> usize {
        self.totals
    }

    pub fn layer_size(&self, layer: usize) -> usize {
        self.count(self.pack_size, layer, self.squares.len())
    }

    pub fn number_of(&self, square: Square) -> usize {
        self.number_of[square.index()]
    }

    /// The squares that the highest of `pieces` can stand on. A few of them may still head an empty block.
    #[inline(always)]
    pub fn highest(&self, pieces: usize, total: usize, below: usize) -> std::ops::Range<usize> {
        self.row_starts[total.div_ceil(pieces)]..self.row_starts[total + 1].min(below)
    }

    /// Where the block starts whose highest pieces are the sorted `upper`, with `lower_total` left for the others.
    pub fn block_start(&self, upper: &[usize], lower_total: usize) -> usize {
        let mut total = lower_total;
        let place = |(pieces, &square): (usize, &usize)| {
            total += self.advance[square];
            self.count(pieces, total, square)
        };
        (self.pack_size + 1 - upper.len()..).zip(upper).map(place).sum()
    }
}
