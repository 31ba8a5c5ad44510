//! The computer's choice of move.

mod guess;
mod perfect;
mod search;
#[cfg(test)]
mod tests;

use fastrand::Rng;
use serde::{Deserialize, Serialize};

pub use perfect::perfect_move;

use super::Watch;
use crate::rules::{Move, Position, Rules};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Level {
    Beginner,
    Fair,
    Strong,
    Perfect,
}

impl Level {
    pub const ALL: [Self; 4] = [Self::Beginner, Self::Fair, Self::Strong, Self::Perfect];

    pub fn name(self) -> &'static str {
        ["Beginner", "Fair", "Strong", "Perfect"][self as usize]
    }

    /// Perfect searches only where it cannot have the solver's answer.
    fn limits(self) -> search::SearchLimits {
        let (plies, positions, blur) = match self {
            Self::Beginner => (1, 5_000, 60),
            Self::Fair => (4, 30_000, 6),
            Self::Strong => (6, 200_000, 2),
            Self::Perfect => (60, u64::MAX, 0),
        };
        search::SearchLimits { plies, positions, blur }
    }
}

/// A move found by looking ahead as far as the level allows, or until the watch says stop.
pub fn searched_move(
    rules: &Rules,
    position: &Position,
    level: Level,
    rng: &mut Rng,
    watch: &Watch,
) -> Option<Move> {
    search::best_move(rules, position, level.limits(), rng, watch)
}
