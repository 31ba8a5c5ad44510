//! The turns and reflections of a board.

use serde::{Deserialize, Serialize};

use super::{BoardSize, Square, Vector};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Symmetry {
    pub flip_files: bool,
    pub flip_ranks: bool,
    /// After the flips. Only a square board has these.
    pub transpose: bool,
}

impl Symmetry {
    /// As scripts call them.
    pub const NAMES: &[(&str, Self)] = &[
        ("left-right", Self::numbered(1)),
        ("up-down", Self::numbered(2)),
        ("half-turn", Self::numbered(3)),
        ("diagonal", Self::numbered(4)),
        ("other-diagonal", Self::numbered(7)),
        ("clockwise", Self::numbered(5)),
        ("anticlockwise", Self::numbered(6)),
    ];

    const fn numbered(bits: u8) -> Self {
        Self { flip_files: bits & 1 != 0, flip_ranks: bits & 2 != 0, transpose: bits & 4 != 0 }
    }

    /// The identity comes first.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..8).map(Self::numbered)
    }

    pub fn fits(self, board: BoardSize) -> bool {
        !self.transpose || board.files == board.ranks
    }

    pub fn square(self, board: BoardSize, square: Square) -> Square {
        let file = if self.flip_files { board.files + 1 - square.file() } else { square.file() };
        let rank = if self.flip_ranks { board.ranks + 1 - square.rank() } else { square.rank() };
        if self.transpose { Square::new(rank, file) } else { Square::new(file, rank) }
    }

    pub fn vector(self, vector: Vector) -> Vector {
        let files = if self.flip_files { -vector.files } else { vector.files };
        let ranks = if self.flip_ranks { -vector.ranks } else { vector.ranks };
        if self.transpose { Vector::new(ranks, files) } else { Vector::new(files, ranks) }
    }
}
