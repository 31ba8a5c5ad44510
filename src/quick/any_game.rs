//! Any game in which no position comes up twice, searched with the rules' own moves.

use std::sync::Arc;

use super::search::Game;
use crate::rules::{Outcome, Piece, Player, Position, Rules, Symmetry};
use crate::solve::symmetries;

pub struct AnyGame {
    rules: Arc<Rules>,
    symmetries: Vec<Symmetry>,
    /// The search knows no draws, so it counts them as this player's win.
    draws_go_to: Player,
}

impl AnyGame {
    pub fn new(rules: &Arc<Rules>, draws_go_to: Player) -> Self {
        Self { rules: rules.clone(), symmetries: symmetries(rules), draws_go_to }
    }

    fn winner(&self, outcome: Outcome) -> Player {
        outcome.winner().unwrap_or(self.draws_go_to)
    }
}

impl Game for AnyGame {
    type State = Position;
    type Key = Vec<Piece>;

    fn state(&self, position: &Position) -> Position {
        position.clone()
    }

    fn key(&self, position: &Position) -> (Vec<Piece>, u8) {
        let images = self.symmetries[1..].iter().map(|&it| position.turned(self.rules.board, it).pieces);
        (images.fold(position.pieces.clone(), Ord::min), position.mover as u8)
    }

    fn expand(&self, position: &Position, children: &mut Vec<(i32, Position)>) -> Option<bool> {
        let (mut moves, mut replies) = (Vec::new(), Vec::new());
        if let Some(ending) = self.rules.ending_or_moves(position, &mut moves) {
            return Some(self.winner(ending.outcome) == position.mover);
        }
        for mv in moves {
            let child = self.rules.after(position, mv);
            match self.rules.ending_or_moves(&child, &mut replies) {
                Some(ending) if self.winner(ending.outcome) == position.mover => return Some(true),
                Some(_) => {}
                None => children.push((replies.len() as i32, child)),
            }
        }
        None
    }
}
