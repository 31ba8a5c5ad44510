//! Spots a single step onto a goal square without listing the moves. In races most positions have one, and such a
//! position need not be stored.

use crate::rules::{Gait, Position, Rules, SQUARE_SLOTS, Square, Take};

pub struct FinishingSteps {
    /// By kind, then square: the goal squares one step away, with whether that step takes.
    steps: Vec<Vec<Vec<(Square, Take)>>>,
}

impl FinishingSteps {
    pub fn new(rules: &Rules) -> Self {
        let of_kind = |kind: &crate::rules::Kind| {
            let mut steps = vec![Vec::new(); SQUARE_SLOTS];
            for from in rules.squares.iter() {
                let leaps = kind.leaps.iter().filter(|leap| leap.gait != Gait::Hop);
                steps[from.index()].extend(leaps.filter_map(|leap| {
                    Some((rules.board.leap(from, leap.vector).filter(|&to| kind.wins_on(to))?, leap.take))
                }));
            }
            steps
        };
        let kinds = if rules.traits.steps_onto_goals_win { &rules.kinds[..] } else { &[] };
        Self { steps: kinds.iter().map(of_kind).collect() }
    }

    /// True only if the player to move can win at once. False says nothing.
    #[inline]
    pub fn win(&self, rules: &Rules, position: &Position) -> bool {
        let is_legal = |&(to, take): &(Square, Take)| match position.at(to) {
            None => take != Take::Only,
            Some(there) => {
                take != Take::Never
                    && rules.kinds.get(there.index()).is_some_and(|kind| kind.owner != Some(position.mover))
            }
        };
        !self.steps.is_empty()
            && position.pieces.iter().any(|piece| {
                let steps = self
                    .steps
                    .get(piece.kind().index())
                    .map_or(&[][..], |steps| &steps[piece.square().index()]);
                !steps.is_empty()
                    && rules.kind(piece.kind()).is_moved_by(position.mover)
                    && steps.iter().any(is_legal)
            })
    }
}
