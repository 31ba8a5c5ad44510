//! Rules that name the positions to move to by a property of some numbers.

mod numbers;
mod search;

use serde::{Deserialize, Serialize};

use super::rule::Turn;
use crate::rules::{Move, Position, Rules};
pub use numbers::{Edge, Numbers};
pub use search::{Fit, find};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Formula {
    /// One or two.
    pub terms: Vec<Term>,
    /// Whether one of them is enough.
    pub either: bool,
    /// Only moves that lower the sum of the first term's numbers, so that play cannot go round in circles.
    pub shrinks: bool,
    /// Whether copying each move with another piece is proved to keep to it too.
    pub is_kept_by_copying: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Term {
    pub numbers: Numbers,
    pub property: Property,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Property {
    Equal,
    Sum(u32),
    /// From the smallest to the largest.
    Spread(u32),
    /// The sum is so much less than one.
    PowerOfTwo {
        less: u32,
    },
    /// Of the sum.
    Remainder {
        divisor: u32,
        remainder: u32,
    },
    /// Of each number.
    Remainders {
        divisor: u32,
        remainder: u32,
    },
    /// Apart from zeros, each number comes up an even number of times.
    Paired,
    NimSum,
    /// The nim-sum is 0, unless no number is above 1: then it is 1.
    MisereNimSum,
    NimSumOfRemainders(u32),
}

impl Formula {
    pub fn of(terms: Vec<Term>, either: bool) -> Self {
        Self { terms, either, shrinks: false, is_kept_by_copying: false }
    }

    pub fn holds(&self, rules: &Rules, position: &Position) -> bool {
        let mut terms = self.terms.iter().map(|term| term.property.holds(&term.numbers.of(rules, position)));
        if self.either { terms.any(|holds| holds) } else { terms.all(|holds| holds) }
    }

    pub fn moves(&self, turn: &Turn) -> Vec<Move> {
        let sum = |position: &Position| self.terms[0].numbers.of(turn.rules, position).iter().sum::<u32>();
        turn.moves_that(|mv| {
            let next = turn.after(mv);
            self.holds(turn.rules, &next) && (!self.shrinks || sum(&next) < sum(turn.position))
        })
    }
}

impl Property {
    /// Each with how much there is to remember.
    pub fn all() -> Vec<(Self, usize)> {
        let mut all = vec![(Self::Equal, 1)];
        all.extend((0..=3).map(|sum| (Self::Sum(sum), if sum <= 1 { 1 } else { 2 })));
        all.extend([(Self::Spread(1), 2), (Self::Spread(2), 3)]);
        all.extend([0, 1].map(|less| (Self::PowerOfTwo { less }, 3)));
        for divisor in 2..=8 {
            let size = |remainder| (divisor as usize + usize::from(remainder > 0)).div_ceil(2).min(4);
            all.extend(
                (0..divisor).map(|remainder| (Self::Remainder { divisor, remainder }, size(remainder))),
            );
        }
        let each = [(2, 0, 1), (2, 1, 2), (3, 0, 3), (4, 0, 3)];
        all.extend(each.map(|(divisor, remainder, size)| (Self::Remainders { divisor, remainder }, size)));
        all.extend([(Self::Paired, 2), (Self::NimSum, 2), (Self::MisereNimSum, 4)]);
        all.extend((3..=6).map(|divisor| (Self::NimSumOfRemainders(divisor), 4)));
        all
    }

    pub fn suits_a_single_number(self) -> bool {
        matches!(self, Self::Sum(_) | Self::Remainder { .. } | Self::PowerOfTwo { .. })
    }

    pub fn uses_a_nim_sum(self) -> bool {
        matches!(self, Self::NimSum | Self::MisereNimSum | Self::NimSumOfRemainders(_))
    }

    pub fn holds(self, numbers: &[u32]) -> bool {
        let nim_sum = || numbers.iter().fold(0, |sum, number| sum ^ number);
        match self {
            Self::Equal => numbers.windows(2).all(|pair| pair[0] == pair[1]),
            Self::Sum(sum) => numbers.iter().sum::<u32>() == sum,
            Self::Remainder { divisor, remainder } => numbers.iter().sum::<u32>() % divisor == remainder,
            Self::Remainders { divisor, remainder } => {
                numbers.iter().all(|number| number % divisor == remainder)
            }
            Self::Paired => {
                let times = |number| numbers.iter().filter(|&other| other == number).count();
                nim_sum() == 0 && numbers.iter().all(|number| *number == 0 || times(number) % 2 == 0)
            }
            Self::Spread(spread) => numbers
                .iter()
                .max()
                .zip(numbers.iter().min())
                .is_some_and(|(most, least)| most - least == spread),
            Self::PowerOfTwo { less } => (numbers.iter().sum::<u32>() + less).is_power_of_two(),
            Self::NimSum => nim_sum() == 0,
            Self::MisereNimSum => nim_sum() == u32::from(numbers.iter().all(|&number| number <= 1)),
            Self::NimSumOfRemainders(divisor) => {
                numbers.iter().fold(0, |sum, number| sum ^ (number % divisor)) == 0
            }
        }
    }
}
