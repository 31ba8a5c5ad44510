//! A cell holds, for one placement of the pack, a value for every square of the lone piece: one lane each.
//!
//! Values are from the pack's side, so the pack takes the greatest and the lone piece the least. Stored cells have the
//! lone piece to move, and hold zero in the lanes that the pack stands on, so that a step onto the lone piece is never
//! chosen and needs no test.

use crate::solve::Score;

pub const MAX_LANES: usize = 128;

/// The most moves that the pack may have in it, if distances are to fit in lanes of so many bits. Each move takes two
/// values for the losses and one for the wins.
pub const fn most_pack_moves(bits: u32) -> usize {
    ((1 << bits) - 5) / 3
}

/// The lanes of one colour that are special in one placement. All bits of such a lane are set.
#[derive(Clone, Copy)]
pub struct Marks<C> {
    /// The pack stands there, or the lane is unused.
    pub occupied: C,
    /// The lone piece has won there.
    pub goal: C,
}

/// The lone piece's steps from the lanes in `from`, which all lead the same number of lanes on.
#[derive(Clone, Copy)]
pub struct Shift<C> {
    pub lanes: i32,
    pub from: C,
}

pub trait Cell: Copy + Send + Sync + 'static {
    const ZERO: Self;

    fn from_lanes(is_set: impl Fn(usize) -> bool) -> Self;
    fn and(self, other: Self) -> Self;
    fn or(self, other: Self) -> Self;

    /// The better for the pack, lane by lane.
    fn best(self, other: Self) -> Self;

    /// From the best of the pack's moves to the values with the lone piece to move, a ply earlier.
    /// Also returns how many of the positions with either player to move the pack wins, where that is counted.
    fn finish(
        self,
        pack_to_move: Marks<Self>,
        lone_to_move: Marks<Self>,
        steps: &[Shift<Self>],
    ) -> (Self, u32);

    /// For the lone piece.
    fn score(&self, lane: usize) -> Score;
}

/// A set bit is a win for the pack.
macro_rules! bit_cell {
    ($word:ty) => {
        impl Cell for $word {
            const ZERO: Self = 0;

            fn from_lanes(is_set: impl Fn(usize) -> bool) -> Self {
                (0..Self::BITS as usize).fold(0, |bits, lane| bits | Self::from(is_set(lane)) << lane)
            }

            #[inline(always)]
            fn and(self, other: Self) -> Self {
                self & other
            }

            #[inline(always)]
            fn or(self, other: Self) -> Self {
                self | other
            }

            #[inline(always)]
            fn best(self, other: Self) -> Self {
                self | other
            }

            #[inline(always)]
            fn finish(
                self,
                pack_to_move: Marks<Self>,
                lone_to_move: Marks<Self>,
                steps: &[Shift<Self>],
            ) -> (Self, u32) {
                let won = self & !pack_to_move.goal & !pack_to_move.occupied;
                let refuges = !won & !pack_to_move.occupied;
                let escapes = steps
                    .iter()
                    .fold(0, |escapes, step| escapes | refuges.rotate_right(step.lanes as u32) & step.from);
                let doomed = !(escapes | lone_to_move.goal | lone_to_move.occupied);
                (doomed, won.count_ones() + doomed.count_ones())
            }

            fn score(&self, lane: usize) -> Score {
                if self >> lane & 1 == 0 { Score::win(0) } else { Score::loss(0) }
            }
        }
    };
}

bit_cell!(u64);
bit_cell!(u128);

#[inline(always)]
fn lanewise<T: Copy, const N: usize>(mut a: [T; N], b: &[T; N], combine: impl Fn(T, T) -> T) -> [T; N] {
    for (a, &b) in a.iter_mut().zip(b) {
        *a = combine(*a, b);
    }
    a
}

/// The pack loses in `lane - LOST` plies, or, above `LONGEST_LOSS`, traps the lone piece in `TRAPPED - lane` moves.
/// Wins count moves because the pack only ever wins on the lone piece's turn, which lets 12x12 fit in a byte.
macro_rules! distance_cell {
    ($module:ident, $lane:ty) => {
        mod $module {
            use super::*;

            const LOST: $lane = 1;
            const LONGEST_LOSS: $lane = LOST + 2 * most_pack_moves(<$lane>::BITS) as $lane + 1;
            const NO_STEP: $lane = <$lane>::MAX;
            const TRAPPED: $lane = NO_STEP - 1;

            impl<const N: usize> Cell for [$lane; N] {
                const ZERO: Self = [0; N];

                fn from_lanes(is_set: impl Fn(usize) -> bool) -> Self {
                    std::array::from_fn(|lane| if is_set(lane) { <$lane>::MAX } else { 0 })
                }

                #[inline(always)]
                fn and(self, other: Self) -> Self {
                    lanewise(self, &other, |a, b| a & b)
                }

                #[inline(always)]
                fn or(self, other: Self) -> Self {
                    lanewise(self, &other, |a, b| a | b)
                }

                #[inline(always)]
                fn best(self, other: Self) -> Self {
                    lanewise(self, &other, <$lane>::max)
                }

                #[inline(always)]
                fn finish(
                    self,
                    pack_to_move: Marks<Self>,
                    lone_to_move: Marks<Self>,
                    steps: &[Shift<Self>],
                ) -> (Self, u32) {
                    let unless_goal = |value: $lane, goal: $lane| value & !goal | LOST & goal;
                    // A pack with no move has 0 here, which becomes `LOST`.
                    let before_pack_move = |value: $lane| {
                        if value <= LONGEST_LOSS { value.wrapping_add(1) } else { value.wrapping_sub(1) }
                    };
                    let after_step = lanewise(self, &pack_to_move.goal, |value, goal| {
                        unless_goal(before_pack_move(value), goal)
                    });
                    let padded = [[NO_STEP; N], after_step.or(pack_to_move.occupied), [NO_STEP; N]];
                    let mut least = [TRAPPED; N];
                    for step in steps {
                        if let Some(shifted) =
                            padded.as_flattened()[N.wrapping_add_signed(step.lanes as isize)..].first_chunk()
                        {
                            least = lanewise(
                                least,
                                &lanewise(*shifted, &step.from, |value, from| value | !from),
                                <$lane>::min,
                            );
                        }
                    }
                    let before_step = |value: $lane| value.wrapping_add(<$lane>::from(value <= LONGEST_LOSS));
                    let values = lanewise(least, &lone_to_move.goal, |value, goal| {
                        unless_goal(before_step(value), goal)
                    });
                    (lanewise(values, &lone_to_move.occupied, |value, occupied| value & !occupied), 0)
                }

                fn score(&self, lane: usize) -> Score {
                    match self[lane] {
                        value @ ..=LONGEST_LOSS => Score::win(u32::from(value - LOST)),
                        value => Score::loss(2 * u32::from(TRAPPED - value)),
                    }
                }
            }
        }
    };
}

distance_cell!(bytes, u8);
distance_cell!(double_bytes, u16);
