//! The rules of a chase as masks and shifts over lanes.

use super::cells::{Cell, Marks, Shift};
use super::numbering::Numbering;
use super::roles::Roles;
use crate::rules::{Goal, Rules, Square, is_past};

/// What the pieces of the pack mean for the lanes of one colour.
#[derive(Clone, Copy)]
pub struct PackMasks<C> {
    occupied: C,
    /// The lanes that meet a `below` goal, and an `above` goal, against each of these pieces.
    below: C,
    above: C,
}

impl<C: Cell> PackMasks<C> {
    #[inline(always)]
    pub fn with(self, other: &Self) -> Self {
        Self {
            occupied: self.occupied.or(other.occupied),
            below: self.below.and(other.below),
            above: self.above.and(other.above),
        }
    }

    #[inline(always)]
    pub fn marks(self, reach: C) -> Marks<C> {
        Marks { occupied: self.occupied, goal: reach.or(self.below).or(self.above) }
    }
}

/// The squares of one colour, as the lanes of a cell.
pub struct Lanes<C> {
    pub squares: Vec<Square>,
    pub reach: C,
    /// Steps lead to the lanes of the next colour.
    pub steps: Vec<Shift<C>>,
    pub no_pack: PackMasks<C>,
    /// For a piece of the pack on each numbered square.
    pub masks: Vec<PackMasks<C>>,
}

impl<C: Cell> Lanes<C> {
    pub fn new(rules: &Rules, roles: &Roles, numbering: &Numbering, colour: usize) -> Self {
        let of_colour = |colour| {
            numbering
                .squares
                .iter()
                .copied()
                .filter(|&square| roles.colour_of(square) == colour)
                .collect::<Vec<_>>()
        };
        let (squares, targets) = (of_colour(colour), of_colour((colour + 1) % roles.colours()));
        let mask = |keep: &dyn Fn(Square) -> bool| {
            C::from_lanes(|lane| squares.get(lane).is_some_and(|&square| keep(square)))
        };
        let lone = rules.kind(roles.lone);
        let mut moves: Vec<(i32, usize)> = Vec::new();
        for (lane, &from) in squares.iter().enumerate() {
            let landings = lone.leaps.iter().filter_map(|leap| rules.board.leap(from, leap.vector));
            moves.extend(
                landings
                    .filter_map(|to| targets.iter().position(|&target| target == to))
                    .map(|to| (to as i32 - lane as i32, lane)),
            );
        }
        moves.sort_unstable();
        let steps = moves.chunk_by(|a, b| a.0 == b.0).map(|alike| Shift {
            lanes: alike[0].0,
            from: C::from_lanes(|lane| alike.iter().any(|step| step.1 == lane)),
        });
        let past = |piece: Square, side: bool| {
            mask(&|square| {
                lone.goals.iter().any(|goal| match *goal {
                    Goal::Past { kind: _, above, level } => {
                        above == side && is_past(square.rank(), piece.rank(), above, level)
                    }
                    _ => false,
                })
            })
        };
        let masks_of = |&piece: &Square| PackMasks {
            occupied: mask(&|square| square == piece),
            below: past(piece, false),
            above: past(piece, true),
        };
        Self {
            reach: mask(&|square| lone.wins_on(square)),
            steps: steps.collect(),
            no_pack: PackMasks {
                occupied: C::from_lanes(|lane| lane >= squares.len()),
                below: mask(&|_| true),
                above: mask(&|_| true),
            },
            masks: numbering.squares.iter().map(masks_of).collect(),
            squares,
        }
    }
}

/// The pack's steps that advance equally far, and so lead to the same layer.
pub struct Stride {
    pub advance: usize,
    /// From each numbered square.
    pub targets: Vec<Vec<usize>>,
}

impl Stride {
    /// Never empty, since a layer is finished during the pass for the last stride.
    pub fn all_of(rules: &Rules, roles: &Roles, numbering: &Numbering) -> Vec<Self> {
        let leaps = &rules.kind(roles.pack).leaps;
        let rows = numbering.advance[numbering.advance.len() - 1] + 1;
        let stride = |advance: usize| {
            let targets_from = |&from: &Square| {
                let leaps = leaps.iter().filter(|leap| leap.vector.dot(roles.forward) as usize == advance);
                let landings = leaps
                    .filter_map(|leap| rules.board.leap(from, leap.vector))
                    .filter(|&to| rules.squares.contains(to));
                landings.map(|to| numbering.number_of(to)).collect()
            };
            Self { advance, targets: numbering.squares.iter().map(targets_from).collect() }
        };
        let strides: Vec<Self> = (1..rows)
            .map(stride)
            .filter(|stride| stride.targets.iter().any(|targets| !targets.is_empty()))
            .collect();
        if strides.is_empty() { vec![stride(1)] } else { strides }
    }
}
