//! Ways to pair the squares of a board by its shape, and moves as the squares that they touch.

use serde::{Deserialize, Serialize};

use crate::rules::{BoardSize, KindId, Move, Position, Rules, Square, Symmetry};

/// The image of an image is the square itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Image {
    Named(Symmetry),
    /// By half the board, coming in again at the other edge.
    Shift {
        files: bool,
        ranks: bool,
    },
    /// A reflection of a ring of files, or of ranks: a line and its image add up to `sum`, counted from 0.
    Ring {
        of_files: bool,
        sum: u8,
    },
}

impl Image {
    /// Those that mean something on any board that they fit, the plainest first.
    pub fn usual(board: BoardSize) -> Vec<Self> {
        let named = Symmetry::NAMES.iter().map(|&(_, symmetry)| Self::Named(symmetry));
        let shifts = [(true, false), (false, true), (true, true)];
        Self::distinct(board, named.chain(shifts.map(|(files, ranks)| Self::Shift { files, ranks })))
    }

    pub fn with_rings(rules: &Rules) -> Vec<Self> {
        let (board, wrap) = (rules.board, rules.grid.wrap);
        let rings = [(true, wrap.files, board.files), (false, wrap.ranks, board.ranks)]
            .into_iter()
            .filter(|&(_, is_joined, _)| is_joined)
            .flat_map(|(of_files, _, lines)| (0..lines).map(move |sum| Self::Ring { of_files, sum }));
        Self::distinct(board, Self::usual(board).into_iter().chain(rings))
    }

    fn distinct(board: BoardSize, images: impl Iterator<Item = Self>) -> Vec<Self> {
        let mut seen: Vec<Vec<Square>> = vec![board.squares().collect()];
        let is_new = |image: &Self| {
            let squares = board.squares().map(|square| image.of(board, square)).collect();
            !seen.contains(&squares) && (seen.push(squares), true).1
        };
        images.filter(|image| image.fits(board)).filter(is_new).collect()
    }

    pub fn fits(self, board: BoardSize) -> bool {
        let is_on_board = !matches!(self, Self::Named(symmetry) if !symmetry.fits(board));
        is_on_board && board.squares().all(|square| self.of(board, self.of(board, square)) == square)
    }

    pub fn of(self, board: BoardSize, square: Square) -> Square {
        let (file, rank) = (square.file(), square.rank());
        let shifted =
            |line: u8, lines: u8, shifts| if shifts { (line - 1 + lines / 2) % lines + 1 } else { line };
        let reflected = |line: u8, lines: u8, sum: u8| (sum + lines + 1 - line) % lines + 1;
        match self {
            Self::Named(symmetry) => symmetry.square(board, square),
            Self::Shift { files, ranks } => {
                Square::new(shifted(file, board.files, files), shifted(rank, board.ranks, ranks))
            }
            Self::Ring { of_files: true, sum } => Square::new(reflected(file, board.files, sum), rank),
            Self::Ring { of_files: false, sum } => Square::new(file, reflected(rank, board.ranks, sum)),
        }
    }
}

/// A move as a script or a reader tells it from others.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Trace {
    pub kind: Option<KindId>,
    pub from: Option<Square>,
    /// Sorted.
    pub squares: Vec<Square>,
}

impl Trace {
    pub fn of(rules: &Rules, position: &Position, mv: Move) -> Self {
        Self {
            kind: mv.kind(),
            from: mv.from(),
            squares: rules.squares_changed(position, mv).iter().collect(),
        }
    }

    /// `None` if a square has no image.
    pub fn moved(&self, image: impl Fn(Square) -> Option<Square>) -> Option<Self> {
        let mut squares: Vec<_> = self.squares.iter().map(|&square| image(square)).collect::<Option<_>>()?;
        squares.sort_unstable();
        let from = match self.from {
            Some(from) => Some(image(from)?),
            None => None,
        };
        Some(Self { kind: self.kind, from, squares })
    }

    pub fn fits(&self, rules: &Rules, position: &Position, mv: Move) -> bool {
        (mv.kind(), mv.from()) == (self.kind, self.from)
            && mv.to().is_none_or(|at| self.squares.binary_search(&at).is_ok())
            && Self::of(rules, position, mv) == *self
    }

    pub fn touched(&self) -> impl Iterator<Item = Square> + Clone + '_ {
        self.from.into_iter().chain(self.squares.iter().copied())
    }
}
