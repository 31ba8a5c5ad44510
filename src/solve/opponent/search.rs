//! Alpha-beta search, deepened step by step.

use fastrand::Rng;

use super::guess::guess;
use crate::rules::{Move, Position, Rules};
use crate::solve::Watch;

#[derive(Clone, Copy)]
pub struct SearchLimits {
    pub plies: u32,
    pub positions: u64,
    /// How far the opinion of each move may be off, at random.
    pub blur: i32,
}

const WON: i32 = 1_000_000;

struct Search<'a> {
    rules: &'a Rules,
    watch: &'a Watch,
    positions_left: u64,
    buffer: Vec<Move>,
}

pub fn best_move(
    rules: &Rules,
    position: &Position,
    limits: SearchLimits,
    rng: &mut Rng,
    watch: &Watch,
) -> Option<Move> {
    let mut moves: Vec<(Move, i32)> =
        rules.legal_moves(position).into_iter().map(|mv| (mv, rng.i32(0..=limits.blur))).collect();
    rng.shuffle(&mut moves);
    if position.to_place > 0 || moves.len() < 2 {
        return moves.first().map(|(mv, _)| *mv);
    }
    let mut search = Search { rules, watch, positions_left: limits.positions, buffer: Vec::new() };
    'deepen: for plies in 1..=limits.plies {
        let mut best = (0, -2 * WON);
        for (index, &(mv, blur)) in moves.iter().enumerate() {
            let Some(score) = search.score(&rules.after(position, mv), plies - 1, -2 * WON, blur - best.1)
            else {
                break 'deepen;
            };
            if blur - score > best.1 {
                best = (index, blur - score);
            }
        }
        moves[..=best.0].rotate_right(1);
        if best.1.abs() > WON / 2 {
            break;
        }
    }
    Some(moves[0].0)
}

impl Search<'_> {
    /// For the player to move, or `None` when time or the allowance of positions has run out.
    fn score(&mut self, position: &Position, plies: u32, mut alpha: i32, beta: i32) -> Option<i32> {
        self.positions_left = self.positions_left.checked_sub(1)?;
        if self.positions_left.is_multiple_of(64) {
            self.watch.go_on().ok()?;
        }
        let mut moves = Vec::new();
        if let Some(ending) = self.rules.ending_or_moves(position, &mut moves) {
            // The sooner the end, the more plies are left.
            return Some(ending.outcome.sign_for(position.mover) * (WON + 100 * plies as i32));
        }
        if plies == 0 {
            return Some(guess(self.rules, position, moves.len(), &mut self.buffer));
        }
        moves.sort_by_key(|mv| mv.taken().is_none());
        for mv in moves {
            alpha = alpha.max(-self.score(&self.rules.after(position, mv), plies - 1, -beta, -alpha)?);
            if alpha >= beta {
                break;
            }
        }
        Some(alpha)
    }
}
