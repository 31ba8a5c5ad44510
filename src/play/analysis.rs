//! What the solver has said about the game on the table, and what to ask it next.

use hashbrown::{HashMap, HashSet};

use super::{Job, JobRunner, Reply, Table, Waker};
use crate::Error;
use crate::quick::{self, Worth};
use crate::record::Line;
use crate::rules::{KindId, Move, Position, Square};
use crate::solve::{Appraisal, Progress, Value};

/// A game that was too big is tried again after this many more moves, when less of it is left.
const RETRY_AFTER: usize = 4;

const BATCH: usize = 256;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Readiness {
    Ready,
    Solving(Option<Progress>),
    TooBig,
    Failed(Error),
    Stopped,
    /// After an illegal step.
    OutsideTheRules,
}

pub struct Analysis {
    pub jobs: JobRunner,
    pub is_on: bool,
    pub shows_map: bool,
    /// The user has cancelled the solve.
    pub is_stopped: bool,
    /// Goes up whenever more is known.
    pub revision: u64,
    known: HashMap<Position, Appraisal>,
    /// The last map asked for, which is empty if it is too big to solve.
    map: Option<(Job, Vec<(Square, Value)>)>,
    /// What went wrong, if it was not the game's size. Solving then stops until it is asked for again.
    failure: Option<Error>,
    /// The greatest depth in the game at which solving has failed.
    too_big_at: Option<usize>,
    asked_at: usize,
    /// Some answer has come from a search, which takes each position by itself.
    is_searching: bool,
    /// The question being worked on can wait for the board's.
    can_wait: bool,
    /// Positions with a move that was too hard to judge.
    half_known: HashSet<Position>,
    worths: HashMap<Position, Option<Worth>>,
    /// Whether the game's positions fall into parts, once that has been looked at.
    splits: Option<bool>,
}

impl Analysis {
    pub fn new(wake: Waker) -> Self {
        Self {
            jobs: JobRunner::new(wake),
            is_on: false,
            shows_map: false,
            is_stopped: false,
            revision: 0,
            known: HashMap::new(),
            map: None,
            failure: None,
            too_big_at: None,
            asked_at: 0,
            is_searching: false,
            can_wait: false,
            half_known: HashSet::new(),
            worths: HashMap::new(),
            splits: None,
        }
    }

    pub fn start_game(&mut self, has_other_rules: bool) {
        if has_other_rules {
            self.jobs.reset();
            self.known.clear();
            self.half_known.clear();
            self.worths.clear();
            (self.map, self.splits, self.is_searching) = (None, None, false);
        }
        self.too_big_at = None;
        self.resume();
        self.revision += 1;
    }

    pub fn stop(&mut self) {
        self.is_stopped = true;
        self.jobs.cancel();
    }

    pub fn resume(&mut self) {
        (self.is_stopped, self.failure) = (false, None);
    }

    pub fn of(&self, position: &Position) -> Option<&Appraisal> {
        self.known.get(position)
    }

    pub fn can_solve(&self, table: &Table, depth: usize) -> bool {
        !self.is_stopped
            && table.line.frames[depth].is_open(table.rules())
            && self.too_big_at.is_none_or(|failed| depth >= failed + RETRY_AFTER)
    }

    pub fn readiness(&self, table: &Table) -> Readiness {
        let frame = table.shown_frame();
        if frame.ending.is_some() || self.of(&frame.position).is_some() {
            Readiness::Ready
        } else if !table.rules().can_hold(&frame.position) {
            Readiness::OutsideTheRules
        } else if self.is_stopped {
            self.failure.clone().map_or(Readiness::Stopped, Readiness::Failed)
        } else if self.can_solve(table, table.shown()) {
            Readiness::Solving(self.jobs.progress)
        } else {
            Readiness::TooBig
        }
    }

    /// Whether the solver has already failed on this game, or been stopped, and has no answer here.
    pub fn is_out_of_reach(&self, table: &Table) -> bool {
        (self.is_stopped || self.too_big_at.is_some()) && self.readiness(table) != Readiness::Ready
    }

    pub fn values_along(&self, line: &Line) -> Vec<Option<Value>> {
        line.frames
            .iter()
            .map(|frame| frame.final_value().or_else(|| Some(self.of(&frame.position)?.value)))
            .collect()
    }

    pub fn ask(&mut self, table: &Table, depth: usize, job: Job) {
        (self.asked_at, self.can_wait) = (depth, false);
        self.jobs.start(table.rules(), job);
    }

    /// Takes in an answer. A move for the computer is handed on, with the position that it is for.
    pub fn collect(&mut self) -> Option<(Position, Move)> {
        let answer = self.jobs.poll()?;
        self.take(answer)
    }

    pub(super) fn take(&mut self, answer: (Job, Reply)) -> Option<(Position, Move)> {
        self.revision += 1;
        match answer {
            (_, Reply::Failed(error)) => (self.is_stopped, self.failure) = (true, Some(error)),
            (Job::Perfect { position, .. }, Reply::Move(mv)) => return Some((position, mv?)),
            (Job::Appraise(positions), Reply::Appraisals(appraisals)) => {
                self.is_searching |=
                    appraisals.iter().any(|it| it.value.winner.is_some() && it.value.plies.is_none());
                self.known.extend(positions.into_iter().zip(appraisals))
            }
            (Job::Judge { position, .. }, Reply::Judged(moves)) => {
                self.known.get_mut(&position)?.moves.extend(moves)
            }
            (Job::Judge { position, .. }, _) => _ = self.half_known.insert(position),
            (Job::Worth(position), reply) => {
                _ = self.worths.insert(position, if let Reply::Worth(worth) = reply { worth } else { None })
            }
            (job, Reply::Map(values)) => self.map = Some((job, values)),
            (job @ Job::Map { .. }, _) => self.map = Some((job, Vec::new())),
            _ => self.too_big_at = self.too_big_at.max(Some(self.asked_at)),
        }
        None
    }

    /// Starts the most urgent question: the board first, then its map, moves and parts, then the game so far.
    pub fn schedule(&mut self, table: &Table, wants_the_last_move: bool, wants_the_whole_game: bool) {
        let splits = *self.splits.get_or_insert_with(|| quick::splits(table.rules()));
        let is_missing = |&depth: &usize| {
            self.can_solve(table, depth) && self.of(&table.line.frames[depth].position).is_none()
        };
        let before = table.at.checked_sub(1).filter(|_| wants_the_last_move);
        let urgent = [table.shown(), table.at].into_iter().chain(before).find(is_missing);
        if self.jobs.job().is_some() && !(self.can_wait && urgent.is_some()) {
            return;
        }
        let position = &table.shown_frame().position;
        let map = self.wanted_map(table).filter(|job| {
            !self.is_stopped
                && self.of(table.position()).is_some()
                && self.map.as_ref().is_none_or(|(done, _)| done != job)
        });
        if let Some(depth) = urgent {
            self.ask(table, depth, Job::Appraise(vec![table.line.frames[depth].position.clone()]));
        } else if let Some(job) = map {
            self.ask(table, table.at, job);
        } else if (self.is_on || wants_the_whole_game)
            && !self.is_stopped
            && self.readiness(table) == Readiness::Ready
        {
            let batch = if self.is_searching { 1 } else { BATCH };
            let depths: Vec<usize> =
                (0..table.line.frames.len()).rev().filter(is_missing).take(batch).collect();
            let moves = self.moves_to_judge(table);
            if !moves.is_empty() {
                self.ask(table, table.shown(), Job::Judge { position: position.clone(), moves });
            } else if splits
                && position.to_place == 0
                && self.of(position).is_some()
                && !self.worths.contains_key(position)
            {
                self.ask(table, table.shown(), Job::Worth(position.clone()));
            } else if let Some(&earliest) = depths.last() {
                self.ask(
                    table,
                    earliest,
                    Job::Appraise(
                        depths.iter().map(|&depth| table.line.frames[depth].position.clone()).collect(),
                    ),
                );
            }
            self.can_wait = self.is_searching;
        }
    }

    /// The moves on the board whose values are still to come.
    pub fn moves_to_judge(&self, table: &Table) -> Vec<Move> {
        let position = &table.shown_frame().position;
        let Some(appraisal) =
            self.of(position).filter(|it| it.value.plies.is_none() && !self.half_known.contains(position))
        else {
            return Vec::new();
        };
        let known: HashSet<Move> = appraisal.moves.iter().map(|&(mv, _)| mv).collect();
        table.rules().legal_moves(position).into_iter().filter(|mv| !known.contains(mv)).collect()
    }

    pub fn worth(&self, position: &Position) -> Option<&Worth> {
        self.worths.get(position)?.as_ref()
    }

    /// The piece that the map is about: the one picked up, else the one that moved last, else the last of all.
    /// Only a piece that can move could stand somewhere else.
    pub fn mapped_piece(&self, table: &Table) -> Option<(KindId, Square)> {
        let (frame, rules) = (table.shown_frame(), table.rules());
        if !self.is_on || !self.shows_map || frame.position.to_place > 0 {
            return None;
        }
        let all = frame.position.pieces.iter().rev().map(|piece| piece.square());
        let candidates =
            table.hand.selected.into_iter().chain(frame.step.targets().iter().copied()).chain(all);
        candidates
            .filter_map(|square| Some((frame.position.piece_at(square)?, square)))
            .find(|&(kind, _)| !rules.kind(kind).leaps.is_empty())
    }

    fn wanted_map(&self, table: &Table) -> Option<Job> {
        let (kind, square) = self.mapped_piece(table)?;
        let mut others = table.shown_frame().position.clone();
        others.lift(square);
        Some(Job::Map { others, kind })
    }

    pub fn map(&self, table: &Table) -> Option<&[(Square, Value)]> {
        self.map
            .as_ref()
            .filter(|(job, _)| Some(job) == self.wanted_map(table).as_ref())
            .map(|(_, values)| &values[..])
    }
}
