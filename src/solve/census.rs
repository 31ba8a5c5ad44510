//! Who wins among all placements of the same pieces.

use super::{SolveError, Solver, Watch, chase};
use crate::rules::{KindId, Piece, Player, Position, Square};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Census {
    pub positions: u64,
    pub wins: [u64; 2],
}

impl Census {
    pub fn draws(&self) -> u64 {
        self.positions - self.wins[0] - self.wins[1]
    }
}

const BATCH: usize = 1 << 15;

impl Solver {
    /// Counts either player to move, but an impartial position once. The rules must keep their pieces.
    pub(crate) fn census(&mut self, like: &Position, watch: &Watch) -> Result<Census, SolveError> {
        if let Some(roles) = chase::Roles::of(&self.rules, like, true) {
            if self.options.winner_only {
                return self.chase(roles).census(watch);
            }
            let options = super::Options { winner_only: true, one_question: true, ..self.options };
            return chase::Chase::new(&self.rules, roles, options).census(watch);
        }
        let rules = self.rules.clone();
        let squares: Vec<Square> = rules.squares.iter().collect();
        let kinds: Vec<KindId> = like.pieces.iter().map(|piece| piece.kind()).collect();
        // Symmetry saves at most seven positions in eight, and each one stored takes at least 16 bytes.
        if arrangements(squares.len(), &kinds) * 2.0 > self.options.memory as f64 {
            return Err(SolveError::TooBig { limit: self.options.memory, needed: None });
        }
        let movers = &Player::BOTH[..if rules.traits.is_impartial { 1 } else { 2 }];
        let mut census = Census::default();
        let mut count = |batch: &mut Vec<Position>| {
            for value in self.values(batch, watch)? {
                census.positions += 1;
                if let Some(winner) = value.winner {
                    census.wins[winner.index()] += 1;
                }
            }
            batch.clear();
            Ok(())
        };
        let mut batch = Vec::new();
        arrange(&squares, &kinds, &mut Vec::new(), &mut |pieces| {
            batch.extend(movers.iter().map(|&mover| Position::new(pieces.to_vec(), mover)));
            if batch.len() >= BATCH { count(&mut batch) } else { Ok(()) }
        })?;
        count(&mut batch)?;
        Ok(census)
    }
}

fn arrangements(squares: usize, kinds: &[KindId]) -> f64 {
    let alike_so_far = kinds.chunk_by(|a, b| a == b).flat_map(|group| 1..=group.len());
    alike_so_far.enumerate().map(|(placed, alike)| (squares - placed) as f64 / alike as f64).product()
}

/// Visits every way to put the sorted `kinds` on different squares.
pub(super) fn arrange<E>(
    squares: &[Square],
    kinds: &[KindId],
    placed: &mut Vec<Piece>,
    visit: &mut impl FnMut(&[Piece]) -> Result<(), E>,
) -> Result<(), E> {
    let Some((&kind, rest)) = kinds.split_first() else { return visit(placed) };
    let after = placed.last().filter(|last| last.kind() == kind).map(|last| last.square());
    let is_free =
        |square: &Square| Some(*square) > after && placed.iter().all(|piece| piece.square() != *square);
    let free: Vec<Square> = squares.iter().copied().filter(is_free).collect();
    let alike_to_come = rest.iter().take_while(|&&next| next == kind).count();
    for &square in &free[..free.len().saturating_sub(alike_to_come)] {
        placed.push(Piece::new(kind, square));
        arrange(squares, rest, placed, visit)?;
        placed.pop();
    }
    Ok(())
}
