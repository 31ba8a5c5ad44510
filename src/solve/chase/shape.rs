//! Recognises a chase from the shape of the rules.

use super::cells::MAX_LANES;
use super::numbering::{MAX_PACK, advances};
use crate::rules::{Gait, Goal, KindId, Player, Position, Rules, Square, Vector};

/// One player has a lone stepping piece, and the hunter has a pack of pieces that only step forward.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shape {
    pub hunter: Player,
    pub pack: KindId,
    pub pack_size: usize,
    pub lone: KindId,
    pub forward: Vector,
    /// If every lone step changes the parity of a square along this vector, and every step of the pack that of its
    /// advance, the positions fall into two sheets that never meet.
    pub colouring: Option<Vector>,
}

impl Shape {
    pub fn of(rules: &Rules, position: &Position, winner_only: bool) -> Option<Self> {
        let only_steps = rules.kinds.iter().flat_map(|kind| &kind.leaps).all(|leap| leap.gait == Gait::STEP);
        if rules.kinds.len() != 2
            || !only_steps
            || !rules.keeps_its_pieces()
            || rules.may_pass
            || rules.stuck_wins
        {
            return None;
        }
        let position = if position.to_place > 0 { &rules.starts()[0] } else { position };
        [(0, 1), (1, 0)].into_iter().find_map(|(pack, lone)| {
            Self::with_roles(rules, position, KindId(pack), KindId(lone), winner_only)
        })
    }

    fn with_roles(
        rules: &Rules,
        position: &Position,
        pack: KindId,
        lone: KindId,
        winner_only: bool,
    ) -> Option<Self> {
        let (pack_kind, lone_kind) = (rules.kind(pack), rules.kind(lone));
        let hunter = pack_kind.owner.filter(|hunter| lone_kind.owner == Some(hunter.other()))?;
        let axes = [Vector::new(0, 1), Vector::new(0, -1), Vector::new(1, 0), Vector::new(-1, 0)];
        let forward =
            axes.into_iter().find(|&way| pack_kind.leaps.iter().all(|leap| leap.vector.dot(way) > 0))?;
        let is_odd = |vector: Vector, along| vector.dot(along) % 2 != 0;
        let colouring = [Vector::new(0, 1), Vector::new(1, 0), Vector::new(1, 1)]
            .into_iter()
            .find(|&along| lone_kind.leaps.iter().all(|leap| is_odd(leap.vector, along)))
            .filter(|_| pack_kind.leaps.iter().all(|leap| is_odd(leap.vector, forward)))
            // One word of bits holds both sheets, and one sweep then solves both.
            .filter(|_| !winner_only || rules.squares.len() > 64);
        let shape =
            Self { hunter, pack, pack_size: position.squares_of(pack).count(), lone, forward, colouring };
        let goals_fit = pack_kind.goals.is_empty()
            && lone_kind.goals.iter().all(|goal| !matches!(goal, Goal::Past { kind, .. } if *kind == lone));
        let fits = goals_fit
            && (1..=MAX_PACK).contains(&shape.pack_size)
            && shape.covers(position)
            && shape.lanes(rules) <= MAX_LANES;
        fits.then_some(shape)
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
