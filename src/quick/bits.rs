//! Sets of squares as the bits of one number, row by row from a1.

use std::hash::Hash;
use std::ops::{BitAnd, BitOr, BitXor, Not, Shl, Shr};

use crate::rules::{BoardSize, Square, Symmetry};

pub trait Bits:
    'static
    + Copy
    + Default
    + Ord
    + Hash
    + Send
    + Sync
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Not<Output = Self>
    + Shl<u32, Output = Self>
    + Shr<u32, Output = Self>
{
    const NONE: Self;
    const ONE: Self;
    const SIZE: u32;

    fn count(self) -> u32;
    fn lowest(self) -> u32;
    fn highest(self) -> u32;
    fn without_lowest(self) -> Self;
    fn low_byte(self) -> usize;

    fn meets(self, other: Self) -> bool {
        self & other != Self::NONE
    }

    fn each(mut self) -> impl Iterator<Item = u32> {
        std::iter::from_fn(move || {
            let lowest = (self != Self::NONE).then(|| self.lowest());
            self = self.without_lowest();
            lowest
        })
    }
}

macro_rules! bits {
    ($($type:ty),*) => {$(
        impl Bits for $type {
            const NONE: Self = 0;
            const ONE: Self = 1;
            const SIZE: u32 = Self::BITS;

            fn count(self) -> u32 {
                self.count_ones()
            }

            fn lowest(self) -> u32 {
                self.trailing_zeros()
            }

            fn highest(self) -> u32 {
                self.ilog2()
            }

            fn without_lowest(self) -> Self {
                self & self.wrapping_sub(1)
            }

            fn low_byte(self) -> usize {
                self as usize & 0xff
            }
        }
    )*};
}

bits!(u64, u128);

#[derive(Clone, Copy)]
pub struct Layout(pub BoardSize);

impl Layout {
    pub fn fitting<B: Bits>(board: BoardSize) -> Option<Self> {
        (u32::from(board.files) * u32::from(board.ranks) <= B::SIZE).then_some(Self(board))
    }

    pub fn index(self, square: Square) -> u32 {
        u32::from(square.rank() - 1) * u32::from(self.0.files) + u32::from(square.file() - 1)
    }

    pub fn square(self, index: u32) -> Square {
        let files = u32::from(self.0.files);
        Square::new((index % files) as u8 + 1, (index / files) as u8 + 1)
    }

    pub fn set<B: Bits>(self, squares: impl IntoIterator<Item = Square>) -> B {
        squares.into_iter().fold(B::NONE, |set, square| set | B::ONE << self.index(square))
    }

    pub fn squares<B: Bits>(self, set: B) -> impl Iterator<Item = Square> {
        set.each().map(move |index| self.square(index))
    }
}

/// Moves every square of a set to its image, a byte at a time.
#[derive(Clone)]
pub struct Mapping<B>(Vec<[B; 256]>);

impl<B: Bits> Mapping<B> {
    pub fn new(layout: Layout, image: impl Fn(Square) -> B) -> Self {
        let squares = u32::from(layout.0.files) * u32::from(layout.0.ranks);
        let table = |first: u32| {
            let mut table = [B::NONE; 256];
            for byte in 1..256_usize {
                let index = first + byte.trailing_zeros();
                let own = if index < squares { image(layout.square(index)) } else { B::NONE };
                table[byte] = table[byte & (byte - 1)] | own;
            }
            table
        };
        Self((0..squares).step_by(8).map(table).collect())
    }

    pub fn turning(layout: Layout, symmetry: Symmetry) -> Self {
        Self::new(layout, |square| layout.set([symmetry.square(layout.0, square)]))
    }

    #[inline]
    pub fn of(&self, mut set: B) -> B {
        self.0.iter().fold(B::NONE, |image, table| {
            let byte = set.low_byte();
            set = set >> 8;
            image | table[byte]
        })
    }
}
