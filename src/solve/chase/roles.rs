//! Fits a chase that the rules allow to the pieces of a position.

use super::cells::MAX_LANES;
use super::numbering::{MAX_PACK, advances};
use crate::rules::{Chase, KindId, Player, Position, Rules, Square, Vector};

/// One player has a lone stepping piece, and the hunter has a pack of pieces that only step forward.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Roles {
    pub hunter: Player,
    pub pack: KindId,
    pub pack_size: usize,
    pub lone: KindId,
    pub forward: Vector,
    /// If every lone step changes the parity of a square along this vector, and every step of the pack that of its
    /// advance, the positions fall into two sheets that never meet.
    pub colouring: Option<Vector>,
}

impl Roles {
    pub fn of(rules: &Rules, position: &Position, winner_only: bool) -> Option<Self> {
        let position = if position.to_place > 0 { &rules.starts()[0] } else { position };
        rules.traits.chases.iter().find_map(|&chase| Self::with_roles(rules, position, chase, winner_only))
    }

    fn with_roles(rules: &Rules, position: &Position, chase: Chase, winner_only: bool) -> Option<Self> {
        let Chase { hunter, pack, lone, forward } = chase;
        let (pack_kind, lone_kind) = (rules.kind(pack), rules.kind(lone));
        let is_odd = |vector: Vector, along| vector.dot(along) % 2 != 0;
        // One word of bits holds both sheets, and one sweep then solves both.
        let is_worth_splitting = !winner_only || rules.squares.len() > 64;
        let mut colouring = None;
        if is_worth_splitting && pack_kind.leaps.iter().all(|leap| is_odd(leap.vector, forward)) {
            colouring = [Vector::new(0, 1), Vector::new(1, 0), Vector::new(1, 1)]
                .into_iter()
                .find(|&along| lone_kind.leaps.iter().all(|leap| is_odd(leap.vector, along)));
        }
        let roles =
            Self { hunter, pack, pack_size: position.squares_of(pack).count(), lone, forward, colouring };
        let fits = (1..=MAX_PACK).contains(&roles.pack_size)
            && roles.covers(position)
            && roles.lanes(rules) <= MAX_LANES;
        fits.then_some(roles)
    }

    pub fn covers(&self, position: &Position) -> bool {
        position.pieces.len() == self.pack_size + 1 && position.squares_of(self.lone).count() == 1
    }

    pub fn colours(&self) -> usize {
        if self.colouring.is_some() { 2 } else { 1 }
    }

    pub fn colour_of(&self, square: Square) -> usize {
        self.colouring.map_or(0, |along| Square::new(1, 1).vector_to(square).dot(along) as usize % 2)
    }

    /// How many squares the larger colour has.
    pub fn lanes(&self, rules: &Rules) -> usize {
        let odd = rules.squares.iter().filter(|&square| self.colour_of(square) == 1).count();
        odd.max(rules.squares.len() - odd)
    }

    pub fn most_pack_moves(&self, rules: &Rules) -> usize {
        let squares = advances(rules, self.forward);
        let ends = squares.iter().zip(squares.iter().rev()).take(self.pack_size);
        ends.map(|((first, _), (last, _))| last.saturating_sub(*first)).sum()
    }
}
