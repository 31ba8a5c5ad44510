//! Does the jobs, with whichever method can answer them.

use std::sync::Arc;
use std::time::Duration;

use fastrand::Rng;

use super::jobs::{Job, Reply, Request};
use crate::check::{self, Task};
use crate::quick::{Prover, explain};
use crate::record::{Defaults, Reader};
use crate::rules::{Position, Rules};
use crate::say::Language;
use crate::solve::opponent::{Level, perfect_move, searched_move};
use crate::solve::{Options, Solution, SolveError, Solver, Watch, default_memory, has_more_positions_than};
use crate::teach::homework::Marker;
use crate::teach::{self, Pool};
use crate::{Record, draw};

/// A game in a window should not take over the machine, whatever it has.
const MOST_MEMORY: u64 = 2 << 30;

/// The search for a rule runs beside the analysis, and gives up on the solver sooner.
const MEMORY_TO_EXPLAIN: u64 = 512 << 20;
const SOLVING_TIME_TO_EXPLAIN: Duration = Duration::from_secs(10);

/// A game with more positions is searched instead.
const MOST_POSITIONS: u64 = 10_000_000;
const SEARCHING_TIME: Duration = Duration::from_secs(15);
const VALUING_TIME: Duration = Duration::from_secs(2);
/// Moves that are judged are handed over after this long, so that they fill in one by one.
const JUDGING_TIME: Duration = Duration::from_millis(300);

const THINKING_TIME: Duration = Duration::from_millis(1500);

/// Keeps what it has solved for as long as the requests are about the same game.
#[derive(Default)]
pub struct Worker {
    game: Option<Game>,
    marker: Option<Marker>,
}

struct Game {
    solver: Solver,
    prover: Option<Prover>,
    /// Whether the tables can hold the whole game, once that is known.
    is_small: Option<bool>,
}

fn memory() -> u64 {
    default_memory().min(MOST_MEMORY)
}

impl Game {
    /// Asks the solver if its tables can hold `position`, and otherwise a prover.
    fn answer<T>(
        &mut self,
        position: &Position,
        watch: &Watch,
        by_tables: impl FnOnce(&mut Solver) -> Result<T, SolveError>,
        by_search: impl FnOnce(&mut Prover, &Watch) -> Result<T, SolveError>,
    ) -> Result<T, SolveError> {
        let rules = self.solver.rules().clone();
        // A chase knows its size, and a game that can repeat has only the tables.
        let is_small = |position| {
            !rules.traits.chases.is_empty()
                || rules.traits.can_repeat
                || !has_more_positions_than(&rules, position, MOST_POSITIONS)
        };
        if *self.is_small.get_or_insert_with(|| is_small(rules.initial())) || is_small(position) {
            match by_tables(&mut self.solver) {
                Err(SolveError::TooBig { .. }) if !rules.traits.can_repeat => {
                    self.solver = Solver::with_options(rules, Options::within(memory()))
                }
                answer => return answer,
            }
        }
        self.search(SEARCHING_TIME, watch, by_search)
    }

    /// A search that runs out of time is too big.
    fn search<T>(
        &mut self,
        time: Duration,
        watch: &Watch,
        work: impl FnOnce(&mut Prover, &Watch) -> Result<T, SolveError>,
    ) -> Result<T, SolveError> {
        let prover = self.prover.get_or_insert_with(|| Prover::new(self.solver.rules(), memory() / 2));
        match work(prover, &watch.for_at_most(time)) {
            Err(SolveError::Stopped) if watch.go_on().is_ok() => {
                Err(SolveError::TooBig { limit: memory(), needed: None })
            }
            answer => answer,
        }
    }
}

impl Worker {
    pub fn answer(&mut self, request: Request, watch: &Watch) -> Reply {
        Language::find(&request.language).unwrap_or(Language::ENGLISH).make_current();
        self.run(request, watch).unwrap_or_else(|failure| failure)
    }

    fn run(&mut self, Request { rules, board, job, .. }: Request, watch: &Watch) -> Result<Reply, Reply> {
        let is_the_same =
            |game: &Game| game.solver.rules().source() == rules && game.solver.rules().board == board;
        let known = self.game.take().filter(is_the_same);
        let game = self.game.insert(match known {
            Some(game) => game,
            None => {
                let rules = Arc::new(Rules::parse_on(&rules, Some(board))?);
                Game {
                    solver: Solver::with_options(rules, Options::within(memory())),
                    prover: None,
                    is_small: None,
                }
            }
        });
        let rules = game.solver.rules().clone();
        let guess = |position: &Position, level, seed| {
            searched_move(
                &rules,
                position,
                level,
                &mut Rng::with_seed(seed),
                &watch.for_at_most(THINKING_TIME),
            )
        };
        Ok(match job {
            Job::Appraise(positions) => Reply::Appraisals(game.answer(
                &positions[positions.len() - 1],
                watch,
                |solver| solver.appraise(&positions, watch),
                |prover, watch| Ok(vec![prover.appraise(&positions[0], watch)?]),
            )?),
            Job::Judge { position, moves } => {
                Reply::Judged(game.search(SEARCHING_TIME, watch, |prover, watch| {
                    let soon = watch.for_at_most(JUDGING_TIME);
                    let in_time =
                        moves.iter().enumerate().take_while(|&(index, _)| index == 0 || soon.go_on().is_ok());
                    in_time.map(|(_, &mv)| Ok((mv, prover.judge(&position, mv, watch)?))).collect()
                })?)
            }
            Job::Worth(position) => Reply::Worth(
                game.search(VALUING_TIME, watch, |prover, watch| prover.worth(&position, watch))?,
            ),
            Job::Map { others, kind } => Reply::Map(game.answer(
                &others,
                watch,
                |solver| solver.map(&others, kind, watch),
                |_, _| Ok(Vec::new()),
            )?),
            Job::Perfect { position, drawing, seed } => Reply::Move(game.answer(
                &position,
                watch,
                |solver| perfect_move(solver, &position, &drawing, &mut Rng::with_seed(seed), watch),
                |prover, watch| {
                    let appraisal = prover.appraise(&position, watch)?;
                    let is_lost = appraisal.value.sign_for(position.mover) < 0;
                    Ok(if is_lost {
                        guess(&position, Level::Perfect, seed)
                    } else {
                        appraisal.best_moves(&position).next()
                    })
                },
            )?),
            Job::Search { position, level, seed } => Reply::Move(guess(&position, level, seed)),
            Job::Solve => {
                let options = Options { one_question: true, ..Options::within(memory()) };
                let values = game.answer(
                    rules.initial(),
                    watch,
                    |_| Solver::with_options(rules.clone(), options).values(rules.starts(), watch),
                    |prover, watch| prover.values(rules.starts(), watch),
                )?;
                Reply::Solution(Solution::of(&rules, rules.starts(), &values).into())
            }
            Job::Explain => {
                let task = Task { rules, set_up: None, memory: memory().min(MEMORY_TO_EXPLAIN), watch };
                Reply::Explanation(explain(&task, SOLVING_TIME_TO_EXPLAIN)?.into())
            }
            Job::Ladder => {
                let task = Task { rules, set_up: None, memory: memory().min(MEMORY_TO_EXPLAIN), watch };
                let explanation = crate::explain::explain(&task, SOLVING_TIME_TO_EXPLAIN)?;
                Reply::Ladder(teach::ladder(&mut game.solver, explanation.rule(), watch)?)
            }
            Job::Exercises { count, seed } => Reply::Exercises(
                Pool::of(&mut game.solver, rules.starts(), watch)?.pick(count, seed, |_| true),
            ),
            Job::Mark { file, bytes } => {
                let records: Vec<_> =
                    Reader::from_bytes(&bytes, Defaults::of(rules))?.collect::<Result<_, _>>()?;
                Reply::Marks(
                    self.marker.get_or_insert_with(|| Marker::new(memory())).mark(&file, &records, watch),
                )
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
