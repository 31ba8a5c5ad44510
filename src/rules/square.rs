use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::problem::{Advice, Problem};
use crate::{Error, words};

/// The most files or ranks that a board may have.
pub const MAX_SIDE: u8 = 26;

/// The length of a table indexed by [`Square::index`].
pub const SQUARE_SLOTS: usize = MAX_SIDE as usize * 32;

/// A square such as `c3`. Squares sort by file, then rank. One may lie off the board, since a record may name it.
///
/// ```
/// let square: foxrook::Square = "C2".parse()?;
/// assert_eq!((square.file(), square.rank(), square.to_string().as_str()), (3, 2, "c2"));
/// # Ok::<(), foxrook::Error>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "SquareCode")]
pub struct Square(pub(super) u16);

/// A square as it is serialised, not yet checked.
#[derive(Deserialize)]
#[serde(rename = "Square")]
pub struct SquareCode(pub u16);

impl TryFrom<SquareCode> for Square {
    type Error = Error;

    fn try_from(SquareCode(code): SquareCode) -> Result<Self, Error> {
        if code >> 7 >= MAX_SIDE.into() || !(1..=MAX_SIDE).contains(&Self(code).rank()) {
            return Err(Error::new(Problem::NotASquare { text: words::quoted(&code.to_string()) }));
        }
        Ok(Self(code))
    }
}

impl FromStr for Square {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let square = Self::parse(text.trim()).filter(|square| (1..=MAX_SIDE).contains(&square.rank()));
        square.ok_or_else(|| Error::new(Problem::NotASquare { text: words::quoted(text) }))
    }
}

impl Square {
    /// Files and ranks count from 1.
    pub(crate) const fn new(file: u8, rank: u8) -> Self {
        Self((file as u16 - 1) << 7 | rank as u16)
    }

    /// The column, from 1 for `a`.
    pub const fn file(self) -> u8 {
        (self.0 >> 7) as u8 + 1
    }

    /// The row, from 1 at the bottom.
    pub const fn rank(self) -> u8 {
        self.0 as u8 & 0x7f
    }

    /// Only for squares on a board.
    pub(crate) const fn index(self) -> usize {
        (self.0 as usize >> 7) << 5 | (self.0 as usize & 31)
    }

    pub(crate) const fn is_light(self) -> bool {
        (self.file() + self.rank()) % 2 == 1
    }

    pub(crate) fn file_letter(self) -> char {
        char::from(b'a' + self.file() - 1)
    }

    pub(crate) fn vector_to(self, other: Self) -> Vector {
        Vector {
            files: other.file() as i8 - self.file() as i8,
            ranks: other.rank() as i8 - self.rank() as i8,
        }
    }

    /// Reads a square at the start of `text`, and returns it with the rest.
    pub(crate) fn split_off(text: &str) -> Option<(Self, &str)> {
        let letter = text.bytes().next().filter(u8::is_ascii_alphabetic)?.to_ascii_lowercase();
        let digits = text[1..].bytes().take(3).take_while(u8::is_ascii_digit).count();
        if digits > 2 {
            return None;
        }
        let rank = text[1..=digits].parse().ok()?;
        Some((Self::new(letter - b'a' + 1, rank), &text[1 + digits..]))
    }

    pub(crate) fn parse(text: &str) -> Option<Self> {
        Self::split_off(text).and_then(|(square, rest)| rest.is_empty().then_some(square))
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.file_letter(), self.rank())
    }
}

impl fmt::Debug for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// A leap: so many files to the right and so many ranks up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Vector {
    pub files: i8,
    pub ranks: i8,
}

impl Vector {
    pub const ZERO: Self = Self::new(0, 0);
    pub const AXES: [Self; 4] = [Self::new(0, 1), Self::new(0, -1), Self::new(1, 0), Self::new(-1, 0)];

    pub const NEIGHBOURS: [Self; 8] = [
        Self::new(1, 0),
        Self::new(0, 1),
        Self::new(1, 1),
        Self::new(1, -1),
        Self::new(-1, 0),
        Self::new(0, -1),
        Self::new(-1, -1),
        Self::new(-1, 1),
    ];

    pub const fn new(files: i8, ranks: i8) -> Self {
        Self { files, ranks }
    }

    pub fn dot(self, other: Self) -> i32 {
        i32::from(self.files) * i32::from(other.files) + i32::from(self.ranks) * i32::from(other.ranks)
    }

    /// For one of the [`Self::AXES`]: how many lines a square is from the edge that it leads away from.
    pub fn advance(self, board: BoardSize, square: Square) -> u8 {
        match (self.files, self.ranks) {
            (0, 1) => square.rank() - 1,
            (0, _) => board.ranks - square.rank(),
            (1, _) => square.file() - 1,
            _ => board.files - square.file(),
        }
    }

    /// How many leaps of `leap` make up this vector, if a whole positive number does.
    pub fn leaps_of(self, leap: Self) -> Option<u8> {
        let (along, length) = (self.dot(leap), leap.dot(leap));
        let parallel = along * along == length * self.dot(self);
        (along > 0 && parallel && along % length == 0).then(|| (along / length) as u8)
    }
}

/// The size of a board, written `FILESxRANKS`, as in `8x8`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "Sides")]
pub struct BoardSize {
    pub(crate) files: u8,
    pub(crate) ranks: u8,
}

#[derive(Deserialize)]
#[serde(rename = "BoardSize")]
pub struct Sides {
    files: u8,
    ranks: u8,
}

impl TryFrom<Sides> for BoardSize {
    type Error = Error;

    fn try_from(sides: Sides) -> Result<Self, Error> {
        Self::new(sides.files, sides.ranks)
    }
}

impl BoardSize {
    /// A board of 1 to 26 files and 1 to 26 ranks.
    pub fn new(files: u8, ranks: u8) -> Result<Self, Error> {
        if !(1..=MAX_SIDE).contains(&files) || !(1..=MAX_SIDE).contains(&ranks) {
            return Err(Error::new(Problem::BoardLimits { limit: MAX_SIDE }));
        }
        Ok(Self { files, ranks })
    }

    pub(crate) fn contains(self, square: Square) -> bool {
        square.file() <= self.files && (1..=self.ranks).contains(&square.rank())
    }

    pub(crate) fn squares(self) -> impl Iterator<Item = Square> + Clone {
        (1..=self.files).flat_map(move |file| (1..=self.ranks).map(move |rank| Square::new(file, rank)))
    }

    #[inline]
    pub(crate) fn leap(self, from: Square, by: Vector) -> Option<Square> {
        let file = from.file().wrapping_add_signed(by.files);
        let rank = from.rank().wrapping_add_signed(by.ranks);
        (file.wrapping_sub(1) < self.files && rank.wrapping_sub(1) < self.ranks)
            .then(|| Square::new(file, rank))
    }
}

impl FromStr for BoardSize {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let side = |digits: &str| digits.trim().parse::<u64>().ok();
        let sides = text.split_once(['x', 'X', '×']).and_then(|(files, ranks)| side(files).zip(side(ranks)));
        let (files, ranks) = sides.ok_or_else(|| {
            Error::new(Problem::NotABoard { text: words::quoted(text) }).help(Advice::BoardExample)
        })?;
        // Puzzles say 100x100 or 2025x2025, and mostly only the parities matter.
        let alike = |side: u64| if side > MAX_SIDE.into() { MAX_SIDE - (side % 2) as u8 } else { side as u8 };
        let board = Self::new(alike(files), alike(ranks))?;
        if files.max(ranks) > MAX_SIDE.into() {
            return Err(
                Error::new(Problem::BoardLimits { limit: MAX_SIDE }).help(Advice::SameParities { board })
            );
        }
        Ok(board)
    }
}

impl fmt::Display for BoardSize {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.files, self.ranks)
    }
}

/// A set of squares on a board.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct SquareSet([u32; MAX_SIDE as usize]);

impl SquareSet {
    pub fn insert(&mut self, square: Square) {
        self.0[usize::from(square.file() - 1)] |= 1 << square.rank();
    }

    pub fn remove(&mut self, square: Square) {
        self.0[usize::from(square.file() - 1)] &= !(1 << square.rank());
    }

    /// Adds `corner`, and every square that lies no less far than it in both parts of a diagonal `way`.
    pub fn insert_quarter(&mut self, corner: Square, way: Vector) {
        let from_one = (1 << (MAX_SIDE + 1)) - 2;
        let ranks = from_one & if way.ranks > 0 { !0 << corner.rank() } else { (2 << corner.rank()) - 1 };
        let file = usize::from(corner.file() - 1);
        for column in if way.files > 0 { &mut self.0[file..] } else { &mut self.0[..=file] } {
            *column |= ranks;
        }
    }

    pub fn keep_only(&mut self, other: &Self) {
        self.0.iter_mut().zip(other.0).for_each(|(column, other)| *column &= other);
    }

    pub fn is_subset(&self, other: &Self) -> bool {
        self.0.iter().zip(other.0).all(|(column, other)| column & !other == 0)
    }

    #[inline]
    pub fn contains(&self, square: Square) -> bool {
        square.rank() < 32 && self.0[usize::from(square.file() - 1)] >> square.rank() & 1 == 1
    }

    pub fn len(&self) -> usize {
        self.0.iter().map(|file| file.count_ones() as usize).sum()
    }

    pub fn iter(&self) -> impl Iterator<Item = Square> + Clone + '_ {
        (1..).zip(&self.0).flat_map(|(file, &ranks)| {
            let without_lowest = |&rest: &u32| Some(rest & (rest - 1)).filter(|&rest| rest != 0);
            std::iter::successors((ranks != 0).then_some(ranks), without_lowest)
                .map(move |rest| Square::new(file, rest.trailing_zeros() as u8))
        })
    }
}

impl Extend<Square> for SquareSet {
    fn extend<I: IntoIterator<Item = Square>>(&mut self, squares: I) {
        squares.into_iter().for_each(|square| self.insert(square));
    }
}

impl FromIterator<Square> for SquareSet {
    fn from_iter<I: IntoIterator<Item = Square>>(squares: I) -> Self {
        let mut set = Self::default();
        set.extend(squares);
        set
    }
}
