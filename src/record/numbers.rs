//! Checks that the numbers before the moves follow one scheme.

use crate::rules::Player;

/// How far a line has come.
#[derive(Clone, Copy, Default)]
pub struct Count {
    placements: usize,
    plies: usize,
}

impl Count {
    pub fn steps(self) -> usize {
        self.placements + self.plies
    }

    pub fn next(self, may_place: bool) -> Self {
        if may_place && self.plies == 0 {
            Self { placements: self.placements + 1, ..self }
        } else {
            Self { plies: self.plies + 1, ..self }
        }
    }

    pub fn previous(self) -> Self {
        match self.plies {
            0 => Self { placements: self.placements - 1, ..self },
            plies => Self { plies: plies - 1, ..self },
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Scheme {
    FullMoves,
    EveryPly,
    /// Placements too.
    EveryStep,
}

pub struct Numbers {
    opener: Player,
    /// The schemes that every number so far agrees with.
    schemes: Vec<Scheme>,
}

impl Numbers {
    pub fn new(opener: Player) -> Self {
        Self { opener, schemes: vec![Scheme::FullMoves, Scheme::EveryPly, Scheme::EveryStep] }
    }

    /// Takes each step with its number, if it has one. For the first that disagrees, gives the number that was due.
    pub fn check(&mut self, written: Option<usize>, count: Count) -> Option<usize> {
        let opener = self.opener.index();
        let due_in = |scheme| match scheme {
            Scheme::FullMoves if count.plies == 0 => 0,
            Scheme::FullMoves => (count.plies + opener).div_ceil(2),
            Scheme::EveryPly => count.plies,
            Scheme::EveryStep => count.steps(),
        };
        let likeliest = *self.schemes.first()?;
        let Some(written) = written else {
            // Else `1. b1-c2 e8-d7 3. f1-g2`, which has lost a line, would pass as numbered step by step.
            if likeliest == Scheme::FullMoves && count.plies > 0 {
                self.schemes.truncate(1);
            }
            return None;
        };
        self.schemes.retain(|&scheme| due_in(scheme) == written);
        if !self.schemes.is_empty() {
            return None;
        }
        Some(due_in(likeliest))
    }
}
