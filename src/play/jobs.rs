//! Long work, as messages: a thread does it on a desktop, and a web worker in a browser.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::Error;
use crate::check::Report;
use crate::explain::Explanation;
use crate::quick::Worth;
use crate::rules::{BoardSize, KindId, Move, Position, Square};
use crate::solve::opponent::Level;
use crate::solve::{Appraisal, Solution, SolveError, Value};
use crate::teach::homework::Marks;
use crate::teach::{Exercise, Rung};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Job {
    Appraise(Vec<Position>),
    /// The first few of these moves, where the solver has no tables.
    Judge {
        position: Position,
        moves: Vec<Move>,
    },
    Worth(Position),
    Map {
        others: Position,
        kind: KindId,
    },
    Perfect {
        position: Position,
        drawing: Vec<Position>,
        seed: u64,
    },
    Search {
        position: Position,
        level: Level,
        seed: u64,
    },
    /// Who wins the game.
    Solve,
    /// By which rule.
    Explain,
    Ladder,
    Exercises {
        count: usize,
        seed: u64,
    },
    /// One pupil's homework.
    Mark {
        file: String,
        bytes: Vec<u8>,
    },
    Check {
        script: String,
        set_up: Option<Position>,
    },
    Gif {
        record: String,
        flipped: bool,
    },
}

#[derive(Serialize, Deserialize)]
pub struct Request {
    pub rules: String,
    pub board: BoardSize,
    pub job: Job,
    /// For the comments in a counterexample, and for errors, which leave a web worker as words.
    pub language: String,
}

#[derive(Serialize, Deserialize)]
pub enum Reply {
    Appraisals(Vec<Appraisal>),
    Judged(Vec<(Move, Value)>),
    Worth(Option<Worth>),
    Map(Vec<(Square, Value)>),
    Move(Option<Move>),
    Solution(Box<Solution>),
    Report(Box<Report>),
    Explanation(Box<Explanation>),
    Ladder(Vec<Rung>),
    Exercises(Vec<Exercise>),
    Marks(Marks),
    File(Vec<u8>),
    /// The solver has run into its limit.
    TooBig(SolveError),
    Failed(Error),
}

impl Reply {
    /// For a [`Job::Explain`].
    pub fn explanation(self) -> Option<Result<Arc<Explanation>, Error>> {
        match self {
            Self::Explanation(explanation) => Some(Ok(explanation.into())),
            Self::Failed(error) => Some(Err(error)),
            _ => None,
        }
    }
}

impl From<Error> for Reply {
    fn from(error: Error) -> Self {
        Self::Failed(error)
    }
}

impl From<SolveError> for Reply {
    fn from(error: SolveError) -> Self {
        match error {
            SolveError::TooBig { .. } => Self::TooBig(error),
            SolveError::Stopped | SolveError::Unplayable | SolveError::Script(_) => {
                Self::Failed(error.into())
            }
        }
    }
}
