//! How squares are connected: the board, with the edges that are joined.

use super::{BoardSize, Square, Vector};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grid {
    pub size: BoardSize,
    pub wrap: Wrap,
}

/// `files` joins the left edge to the right one, and `ranks` the top to the bottom.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Wrap {
    pub files: bool,
    pub ranks: bool,
}

impl Wrap {
    pub const NAMES: &[(&str, Self)] = &[
        ("files", Self { files: true, ranks: false }),
        ("ranks", Self { files: false, ranks: true }),
        ("both", Self { files: true, ranks: true }),
    ];

    pub fn is_some(self) -> bool {
        self.files || self.ranks
    }

    /// The part of a leap that cannot be undone by going round.
    pub fn progress(self, leap: Vector) -> Vector {
        Vector::new(if self.files { 0 } else { leap.files }, if self.ranks { 0 } else { leap.ranks })
    }
}

impl Grid {
    #[inline]
    pub fn leap(self, from: Square, by: Vector) -> Option<Square> {
        if !self.wrap.is_some() {
            return self.size.leap(from, by);
        }
        let along = |from: u8, by: i8, lines: u8, wraps: bool| {
            let (line, lines) = (i16::from(from) - 1 + i16::from(by), i16::from(lines));
            (wraps || (0..lines).contains(&line)).then(|| line.rem_euclid(lines) as u8 + 1)
        };
        Some(Square::new(
            along(from.file(), by.files, self.size.files, self.wrap.files)?,
            along(from.rank(), by.ranks, self.size.ranks, self.wrap.ranks)?,
        ))
    }

    /// The squares that repeated leaps reach before they leave the board or come back to `from`.
    pub fn ray(self, from: Square, by: Vector) -> impl Iterator<Item = Square> + Clone {
        // From off the board, a ring never leads back.
        let first = self.leap(from, by).filter(|_| self.size.contains(from));
        std::iter::successors(first, move |&square| self.leap(square, by))
            .take_while(move |&square| square != from)
    }
}
