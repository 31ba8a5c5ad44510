//! Limits on a search, counted in work and not in time, so that every machine finds the same rule.

use super::rule::{Idea, Rule};
use crate::rules::{Position, Rules};
use crate::solve::Watch;

/// The work allowed has been done, or the search was cancelled.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spent;

pub struct Effort<'a> {
    left: usize,
    watch: &'a Watch,
}

impl<'a> Effort<'a> {
    /// Roughly a second's work.
    pub const SECOND: usize = 100_000_000;

    pub fn new(work: usize, watch: &'a Watch) -> Self {
        Self { left: work, watch }
    }

    pub fn spend(&mut self, work: usize) -> Result<(), Spent> {
        let left = self.left.saturating_sub(work);
        let is_time_to_look = left >> 16 != self.left >> 16;
        self.left = if is_time_to_look && self.watch.go_on().is_err() { 0 } else { left };
        if self.left == 0 { Err(Spent) } else { Ok(()) }
    }

    pub fn is_spent(&self) -> bool {
        self.left == 0
    }

    /// Lets `work` use up to half of what is left, so that one hard case cannot keep the others from being tried.
    pub fn with_half<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> T {
        let kept = self.left / 2;
        self.left -= kept;
        let result = work(self);
        self.left += if self.watch.go_on().is_ok() { kept } else { 0 };
        result
    }

    /// For making a move, and looking the position up.
    pub fn step(&mut self, position: &Position) -> Result<(), Spent> {
        self.spend(10 + position.pieces.len() / 4)
    }

    /// For finding the legal moves.
    pub fn look_at(&mut self, rules: &Rules, position: &Position, moves: usize) -> Result<(), Spent> {
        self.spend(cost_of_moves(rules, position, moves))
    }

    /// For asking a rule which of the legal moves it allows.
    pub fn ask(
        &mut self,
        rules: &Rules,
        rule: &Rule,
        position: &Position,
        moves: usize,
    ) -> Result<(), Spent> {
        let looking = cost_of_moves(rules, position, moves);
        let for_each = match &rule.idea {
            Idea::AnyMove | Idea::Mirror(_) | Idea::Copy | Idea::Pairing(_) => 1,
            Idea::Halves(images) => 10 + (images.len() + 1) * position.pieces.len() / 2,
            Idea::Formula(_) => 15 + position.pieces.len(),
            Idea::Book(book) => 10 + if book.plays_safe { moves * looking } else { 0 },
        };
        self.spend(moves * (for_each + if rule.wins_at_once { looking } else { 0 }))
    }
}

fn cost_of_moves(rules: &Rules, position: &Position, moves: usize) -> usize {
    let regions: usize =
        rules.kinds.iter().flat_map(|kind| kind.all_shapes()).map(|it| it.regions.len()).sum();
    let for_each_region = if rules.traits.has_guards { 8 } else { 1 };
    let for_each_move = if rules.has_script() { 300 } else { 2 };
    let goals = if rules.traits.has_goals { rules.squares.len() * 2 } else { 0 };
    20 + position.pieces.len() * 3 + regions * for_each_region + goals + (moves + 1) * for_each_move
}
