//! One task being worked on: the pupil's moves, the coach's verdict on each, and the computer's replies.

use std::sync::Arc;

use hashbrown::HashMap;

use super::{Job, JobRunner, Reply, Table, Waker};
use crate::Error;
use crate::draw::{Tone, View};
use crate::record::{NodeId, Record};
use crate::rules::{Move, Outcome, Position, Square};
use crate::solve::opponent::Level;
use crate::solve::{Appraisal, Value};
use crate::teach::homework::HINT_STEPS;
use crate::teach::{Aim, Task};

/// Before each of the computer's moves, in seconds.
const PAUSE: f64 = 0.45;
const LONGEST_PLAY_OUT: usize = 80;
/// After a position that was too big for Perfect to solve.
const GUESSED_PLIES: usize = 8;

#[derive(Clone, Debug, PartialEq)]
pub enum Stage {
    Asking,
    /// The pupil has moved, and the verdict or the reply is still to come.
    Waiting,
    Slipped(Slip),
    Solved,
    Lost,
    /// Looking back through a lost game, for the move that lost it.
    Tracing,
    Failed(Error),
}

/// A move that made the result worse.
#[derive(Clone, Debug, PartialEq)]
pub struct Slip {
    pub node: NodeId,
    pub step: String,
    pub was_won: bool,
    /// Of the position after it.
    pub value: Value,
    pub refutation: Option<Move>,
}

impl Slip {
    /// For the step that led to frame `at`.
    pub fn find(table: &Table, at: usize, before: Value, after: Option<&Appraisal>) -> Option<Self> {
        let (frame, mover) = (&table.line.frames[at], table.line.frames[at - 1].position.mover);
        let value = frame.final_value().or(after.map(|it| it.value))?;
        (value.sign_for(mover) < before.sign_for(mover)).then(|| Self {
            node: frame.node,
            step: frame.step.write(table.rules()),
            was_won: before.winner == Some(mover),
            value,
            refutation: after.and_then(|it| it.best_moves(&frame.position).next()),
        })
    }
}

pub struct Practice {
    pub task: Task,
    pub table: Table,
    pub stage: Stage,
    pub slips: u32,
    /// How many steps of the hint are on show: the piece, the idea, the move.
    pub hint: u32,
    pub hints_taken: u32,
    /// The game as the computer plays it on, which is not the pupil's work.
    play_out: Option<Table>,
    pub right_moves: u32,
    is_judged: bool,
    known: HashMap<Position, Appraisal>,
    reply: Option<Move>,
    guesses_until: usize,
    moved_at: f64,
    jobs: JobRunner,
}

impl Practice {
    pub fn new(record: Record, task: Task, wake: Waker) -> Self {
        Self::with_jobs(record, task, JobRunner::new(wake), HashMap::new())
    }

    /// Keeps what has been solved.
    pub fn followed_by(self, record: Record, task: Task) -> Self {
        let Self { mut jobs, known, table, .. } = self;
        jobs.cancel();
        let known = if table.rules().is_same_game(&record.rules) { known } else { HashMap::new() };
        Self::with_jobs(record, task, jobs, known)
    }

    fn with_jobs(record: Record, task: Task, jobs: JobRunner, known: HashMap<Position, Appraisal>) -> Self {
        let mut table = Table::new(record);
        // Work that is taken up again is judged by its last try.
        table.go_to(1);
        let stage =
            if table.at == 0 && task.start.mover == task.player { Stage::Asking } else { Stage::Waiting };
        let is_judged = table.at == 0;
        Self {
            task,
            table,
            stage,
            slips: 0,
            hint: 0,
            hints_taken: 0,
            play_out: None,
            right_moves: 0,
            is_judged,
            known,
            reply: None,
            guesses_until: 0,
            moved_at: f64::NAN,
            jobs,
        }
    }

    pub fn rules(&self) -> &Arc<crate::Rules> {
        &self.table.record.rules
    }

    pub fn is_coached(&self) -> bool {
        matches!(self.task.aim, Aim::Moves(_) | Aim::CoachedGame)
    }

    pub fn appraisal(&self) -> Option<&Appraisal> {
        self.known.get(self.table.position())
    }

    pub fn value_of_the_start(&self) -> Option<Value> {
        Some(self.known.get(&self.task.start)?.value)
    }

    /// `input` returns whether it played a move.
    pub fn input(&mut self, input: impl FnOnce(&mut Table) -> bool) {
        if self.stage == Stage::Asking && input(&mut self.table) {
            (self.stage, self.is_judged, self.moved_at) = (Stage::Waiting, false, self.table.now);
        }
    }

    pub fn try_again(&mut self) {
        if let Stage::Slipped(slip) = &self.stage {
            self.table.try_again(slip.node);
            (self.stage, self.play_out) = (Stage::Asking, None);
        }
    }

    pub fn take_a_hint(&mut self) {
        (self.hint, self.hints_taken) = (self.hint + 1, self.hints_taken + 1);
    }

    /// Lets the computer play both sides from here.
    pub fn play_out(&mut self) {
        let mut table = Table::new(self.table.record.clone());
        table.now = self.table.now;
        table.go_to_node(self.table.frame().node);
        table.go_to(self.table.at);
        (self.play_out, self.moved_at) = (Some(table), self.table.now + PAUSE);
    }

    pub fn shown(&self) -> &Table {
        self.play_out.as_ref().unwrap_or(&self.table)
    }

    /// `answer` is the move to hint at.
    pub fn view(&self, answer: Option<Move>) -> View<'_> {
        let mut view = self.shown().view();
        match (&self.stage, answer) {
            (Stage::Slipped(Slip { refutation: Some(mv), .. }), _) if self.play_out.is_none() => {
                view.warn(*mv)
            }
            (Stage::Asking, Some(mv)) if self.hint >= HINT_STEPS => view.suggest(mv),
            (Stage::Asking, Some(mv)) if self.hint >= 1 => {
                view.rings.extend(self.hinted_squares(mv).into_iter().map(|square| (square, Tone::Win)))
            }
            _ => {}
        }
        if self.stage != Stage::Asking {
            view.targets.clear();
        }
        view
    }

    /// The piece to move, or where no piece travels a few squares, of which one is right.
    fn hinted_squares(&self, mv: Move) -> Vec<Square> {
        if let Some(from) = mv.from() {
            return vec![from];
        }
        let mut others: Vec<_> =
            self.table.moves().iter().filter_map(|it| it.to()).filter(|&it| Some(it) != mv.to()).collect();
        others.dedup();
        others.iter().copied().step_by(others.len().div_ceil(2).max(1)).chain(mv.to()).collect()
    }

    /// Moves time on. Returns when it next needs to be called, apart from when an answer arrives.
    pub fn tick(&mut self, now: f64) -> Option<f64> {
        if self.moved_at.is_nan() {
            self.moved_at = now;
        }
        self.table.tick(now);
        match self.jobs.poll() {
            Some((Job::Appraise(asked), Reply::Appraisals(found))) => {
                self.known.extend(asked.into_iter().zip(found))
            }
            Some((_, Reply::Move(mv))) => self.reply = mv,
            Some((Job::Perfect { .. }, Reply::TooBig(_))) => {
                self.guesses_until = self.table.at + GUESSED_PLIES
            }
            Some((_, Reply::Failed(error))) => self.stage = Stage::Failed(error),
            Some((_, Reply::TooBig(error))) => self.stage = Stage::Failed(error.into()),
            _ => {}
        }
        match self.stage {
            Stage::Asking if self.is_coached() => _ = self.ask(&self.table.position().clone()),
            Stage::Waiting => _ = self.go_on(now),
            Stage::Tracing => _ = self.trace(),
            Stage::Solved | Stage::Slipped(_) => _ = self.play_on(now),
            _ => {}
        }
        let motion = self.play_out.as_mut().unwrap_or(&mut self.table).tick(now);
        motion.or(Some(self.moved_at + PAUSE).filter(|&due| due > now))
    }

    /// `None` until the answer is there.
    fn ask(&mut self, position: &Position) -> Option<Appraisal> {
        let known = self.known.get(position).cloned();
        if known.is_none() && self.jobs.job().is_none() {
            self.jobs.start(&self.table.record.rules, Job::Appraise(vec![position.clone()]));
        }
        known
    }

    fn go_on(&mut self, now: f64) -> Option<()> {
        let (position, ending) = (self.table.position().clone(), self.table.frame().ending);
        if self.is_coached() && !self.is_judged {
            let before = self.ask(&self.table.line.frames[self.table.at - 1].position.clone())?.value;
            let after = if ending.is_none() && self.table.frame().legal.is_some() {
                Some(self.ask(&position)?)
            } else {
                None
            };
            if self.table.frame().legal.is_none() {
                self.table.try_again(self.table.frame().node);
                self.stage = Stage::Asking;
                return None;
            }
            if let Some(slip) = Slip::find(&self.table, self.table.at, before, after.as_ref()) {
                (self.stage, self.slips) = (Stage::Slipped(slip), self.slips + 1);
                return None;
            }
            (self.is_judged, self.right_moves, self.hint) = (true, self.right_moves + 1, 0);
            if self.task.aim == Aim::Moves(self.right_moves) {
                self.stage = Stage::Solved;
                self.play_out();
                return None;
            }
        }
        if let Some(ending) = ending {
            let is_enough = ending.outcome == Outcome::Won(self.task.player)
                || (ending.outcome == Outcome::Drawn && matches!(self.task.aim, Aim::HoldOff(_)));
            self.stage = if is_enough { Stage::Solved } else { Stage::Lost };
            return None;
        }
        if position.mover == self.task.player {
            self.stage = Stage::Asking;
            return None;
        }
        self.find_a_reply(&position)?;
        let mv = self.reply.take_if(|_| now >= self.moved_at + PAUSE)?;
        self.table.attempt(&self.table.rules().step_of(&position, mv), true);
        self.go_on(now)
    }

    fn trace(&mut self) -> Option<()> {
        for at in (1..self.table.line.frames.len()).rev() {
            let [before, after] = [at - 1, at].map(|at| self.table.line.frames[at].position.clone());
            if before.mover != self.task.player {
                continue;
            }
            let is_over = self.table.line.frames[at].ending.is_some();
            let (before, after) = (self.ask(&before)?, if is_over { None } else { Some(self.ask(&after)?) });
            if let Some(slip) = Slip::find(&self.table, at, before.value, after.as_ref()) {
                self.table.go_to(at);
                (self.stage, self.slips) = (Stage::Slipped(slip), self.slips + 1);
                return None;
            }
        }
        self.stage = Stage::Lost;
        None
    }

    fn find_a_reply(&mut self, position: &Position) -> Option<()> {
        let (seed, position) = (fastrand::Rng::with_seed(self.moved_at.to_bits()).u64(..), position.clone());
        let job = match self.task.aim {
            _ if self.reply.is_some() || self.jobs.job().is_some() => return Some(()),
            Aim::Moves(_) => {
                return self.ask(&position).map(|it| self.reply = it.best_moves(&position).next());
            }
            Aim::Beat(level) | Aim::HoldOff(level) if level != Level::Perfect => {
                Job::Search { position, level, seed }
            }
            _ if self.table.at < self.guesses_until => Job::Search { position, level: Level::Perfect, seed },
            _ => Job::Perfect { position, drawing: self.table.line.seen_twice(self.table.at), seed },
        };
        self.jobs.start(&self.table.record.rules, job);
        None
    }

    fn play_on(&mut self, now: f64) -> Option<()> {
        let table =
            self.play_out.as_ref().filter(|it| it.frame().ending.is_none() && it.at < LONGEST_PLAY_OUT)?;
        let position = table.position().clone();
        let mv =
            self.ask(&position)?.best_moves(&position).next().filter(|_| now >= self.moved_at + PAUSE)?;
        let table = self.play_out.as_mut()?;
        table.tick(now);
        table.attempt(&table.rules().step_of(&position, mv), true);
        self.moved_at = now;
        Some(())
    }
}
