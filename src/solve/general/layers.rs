//! Sorts positions into layers such that no move leads to an earlier layer.
//!
//! A position's layer is the sum of a weight for each piece. Moving on, being removed and being dropped all add to it,
//! as far as the rules allow. Where they allow nothing, all positions share one layer.

use crate::rules::{Kind, KindId, Position, Rules, SQUARE_SLOTS, Square, Vector, Wrap};

pub struct Layers {
    /// By kind, then square.
    weights: Vec<[i16; SQUARE_SLOTS]>,
}

impl Layers {
    pub fn new(rules: &Rules) -> Self {
        let mut weights = vec![[0; SQUARE_SLOTS]; KindId::CLOSED.index() + 1];
        weights[KindId::CLOSED.index()].fill(1);
        for ((kind, traits), weights) in rules.kinds.iter().zip(&rules.traits.kinds).zip(&mut weights) {
            if traits.can_vanish && traits.can_appear {
                continue;
            }
            let forward = forward(kind, rules.grid.wrap);
            let advance = |square: Square| Square::new(1, 1).vector_to(square).dot(forward);
            let (least, most) = (rules.board.squares().map(advance))
                .fold((i32::MAX, i32::MIN), |(least, most), x| (least.min(x), most.max(x)));
            let base = if traits.can_vanish { most + 1 } else { least - 1 };
            for square in rules.board.squares() {
                weights[square.index()] = (advance(square) - base) as i16;
            }
        }
        Self { weights }
    }

    pub fn weight(&self, kind: KindId, square: Square) -> i16 {
        self.weights[kind.index()][square.index()]
    }

    #[inline]
    pub fn of(&self, position: &Position) -> i32 {
        position.pieces.iter().map(|piece| i32::from(self.weight(piece.kind(), piece.square()))).sum()
    }
}

/// The direction in which the most of a kind's leaps gain, and none loses.
fn forward(kind: &Kind, wrap: Wrap) -> Vector {
    let candidates = [(1, 1), (1, -1), (-1, 1), (-1, -1), (1, 0), (-1, 0), (0, 1), (0, -1), (0, 0)];
    (candidates.into_iter().map(|(files, ranks)| Vector::new(files, ranks)))
        .filter(|&way| wrap.progress(way) == way && kind.leaps.iter().all(|leap| leap.vector.dot(way) >= 0))
        .max_by_key(|&way| kind.leaps.iter().filter(|leap| leap.vector.dot(way) > 0).count())
        .unwrap_or(Vector::ZERO)
}
