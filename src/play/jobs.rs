//! Long work, as messages: a thread does it on a desktop, and a web worker in a browser.

use std::sync::Arc;
use std::time::Duration;

use fastrand::Rng;
use serde::{Deserialize, Serialize};

use crate::check::{self, Report, Task};
use crate::explain::{Explanation, explain};
use crate::rules::{BoardSize, KindId, Move, Position, Rules, Square};
use crate::say::Language;
use crate::solve::opponent::{Level, perfect_move, searched_move};
use crate::solve::{Appraisal, Options, Solution, SolveError, Solver, Value, Watch, default_memory};
use crate::{Error, Record, draw};

/// A game in a window should not take over the machine, whatever it has.
const MOST_MEMORY: u64 = 2 << 30;

/// The search for a rule runs beside the analysis, and gives up on the solver sooner.
const MEMORY_TO_EXPLAIN: u64 = 512 << 20;
const SOLVING_TIME_TO_EXPLAIN: Duration = Duration::from_secs(10);

const THINKING_TIME: Duration = Duration::from_millis(1500);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Job {
    Appraise(Vec<Position>),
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
    Map(Vec<(Square, Value)>),
    Move(Option<Move>),
    Solution(Box<Solution>),
    Report(Box<Report>),
    Explanation(Box<Explanation>),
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

/// Keeps what it has solved for as long as the requests are about the same game.
#[derive(Default)]
pub struct Worker {
    solver: Option<Solver>,
}

impl Worker {
    pub fn answer(&mut self, request: Request, watch: &Watch) -> Reply {
        Language::find(&request.language).unwrap_or(Language::ENGLISH).make_current();
        self.run(request, watch).unwrap_or_else(|failure| failure)
    }

    fn run(&mut self, Request { rules, board, job, .. }: Request, watch: &Watch) -> Result<Reply, Reply> {
        let memory = || default_memory().min(MOST_MEMORY);
        let known = self
            .solver
            .take()
            .filter(|solver| solver.rules().source() == rules && solver.rules().board == board);
        let solver = self.solver.insert(match known {
            Some(solver) => solver,
            None => Solver::with_options(
                Arc::new(Rules::parse_on(&rules, Some(board))?),
                Options::within(memory()),
            ),
        });
        let rules = solver.rules().clone();
        Ok(match job {
            Job::Appraise(positions) => Reply::Appraisals(solver.appraise(&positions, watch)?),
            Job::Map { others, kind } => Reply::Map(solver.map(&others, kind, watch)?),
            Job::Perfect { position, drawing, seed } => {
                Reply::Move(perfect_move(solver, &position, &drawing, &mut Rng::with_seed(seed), watch)?)
            }
            Job::Search { position, level, seed } => Reply::Move(searched_move(
                &rules,
                &position,
                level,
                &mut Rng::with_seed(seed),
                &watch.for_at_most(THINKING_TIME),
            )),
            Job::Solve => {
                let mut solver = Solver::with_options(
                    rules.clone(),
                    Options { one_question: true, ..Options::within(memory()) },
                );
                Reply::Solution(
                    Solution::of(&rules, rules.starts(), &solver.values(rules.starts(), watch)?).into(),
                )
            }
            Job::Explain => {
                let task = Task { rules, set_up: None, memory: memory().min(MEMORY_TO_EXPLAIN), watch };
                Reply::Explanation(explain(&task, SOLVING_TIME_TO_EXPLAIN)?.into())
            }
            Job::Check { script, set_up } => {
                Reply::Report(check::check(&Task { rules, set_up, memory: memory(), watch }, &script)?.into())
            }
            Job::Gif { record, flipped } => {
                let line = Record::parse_stored(&record)?.main_line();
                Reply::File(draw::gif(&rules, &line, flipped, draw::GIF_SIDE, watch)?)
            }
        })
    }
}
