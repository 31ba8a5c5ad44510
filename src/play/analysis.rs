//! What the solver has said about the game on the table, and what to ask it next.

use hashbrown::HashMap;
use std::cmp::Reverse;

use super::Brush;
use super::{Job, JobRunner, Reply, Table, Waker};
use crate::Error;
use crate::draw::{Arrow, Label, Tone, View};
use crate::record::Line;
use crate::rules::{KindId, Move, Position, Square, SquareSet};
use crate::solve::{Appraisal, Progress, Value};

/// A game that was too big is tried again after this many more moves, when less of it is left.
const RETRY_AFTER: usize = 8;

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
        }
    }

    pub fn start_game(&mut self, has_other_rules: bool) {
        if has_other_rules {
            self.jobs.reset();
            self.known.clear();
            self.map = None;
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
        self.asked_at = depth;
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
                self.known.extend(positions.into_iter().zip(appraisals))
            }
            (job, Reply::Map(values)) => self.map = Some((job, values)),
            (job @ Job::Map { .. }, _) => self.map = Some((job, Vec::new())),
            _ => self.too_big_at = self.too_big_at.max(Some(self.asked_at)),
        }
        None
    }

    /// Starts the most urgent question, if the solver is free: the board first, then the map, then the game so far.
    pub fn schedule(&mut self, table: &Table) {
        if self.jobs.job().is_some() {
            return;
        }
        let is_missing = |&depth: &usize| {
            self.can_solve(table, depth) && self.of(&table.line.frames[depth].position).is_none()
        };
        let map = self.wanted_map(table).filter(|job| {
            !self.is_stopped
                && self.of(table.position()).is_some()
                && self.map.as_ref().is_none_or(|(done, _)| done != job)
        });
        if let Some(depth) = [table.shown(), table.at].into_iter().find(is_missing) {
            self.ask(table, depth, Job::Appraise(vec![table.line.frames[depth].position.clone()]));
        } else if let Some(job) = map {
            self.ask(table, table.at, job);
        } else if self.is_on && self.readiness(table) == Readiness::Ready {
            let depths: Vec<usize> =
                (0..table.line.frames.len()).rev().filter(is_missing).take(BATCH).collect();
            if let Some(&earliest) = depths.last() {
                self.ask(
                    table,
                    earliest,
                    Job::Appraise(
                        depths.iter().map(|&depth| table.line.frames[depth].position.clone()).collect(),
                    ),
                );
            }
        }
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

    /// Puts the map on the board, and the value of moves: of each move in hand, or else of each piece's best.
    pub fn decorate(&self, table: &Table, view: &mut View) {
        let (position, mover) = (table.position(), table.position().mover);
        if !self.is_on || table.frame().ending.is_some() || view.motion.is_some() {
            return;
        }
        let Some(appraisal) = self.of(position) else { return };
        if let Some(map) = self.map(table).filter(|map| !map.is_empty()) {
            view.map = map.iter().map(|&(square, value)| Label::on_map(square, value, mover)).collect();
            view.marked = self.mapped_piece(table).map(|(_, square)| (square, Tone::Plain));
            return;
        }
        let label =
            |square, value| Label::of_value(square, value, mover, table.rules().next_to_move(position));
        let (options, picked) = (table.options(), table.hand.picked.iter().copied().collect::<SquareSet>());
        let values: HashMap<Move, Value> = appraisal.moves.iter().copied().collect();
        let mut choices: Vec<_> =
            options.choices.iter().filter_map(|it| Some((it, *values.get(&it.mv)?))).collect();
        choices.retain(|(choice, _)| picked.is_subset(&choice.squares));
        // Once squares are picked, a square tells what a click on it would play: the smallest move that has it.
        choices.sort_by_key(|(choice, value)| {
            (choice.squares.len() * picked.len(), Reverse(value.score_for(mover)))
        });
        let aimed = table.brush(false).filter(|&brush| table.is_aimed(brush));
        let brushes = [table.brush(false), table.brush(true), Some(Brush::Move)];
        let mut badged = SquareSet::default();
        for (choice, value) in choices.into_iter().filter(|(choice, _)| brushes.contains(&Some(choice.brush)))
        {
            let squares: Vec<Square> = match table.hand.selected {
                Some(from) if choice.mv.from() == Some(from) => vec![choice.mv.to().unwrap_or(from)],
                Some(_) => continue,
                None => choice.squares.iter().collect(),
            };
            if let ([first, .., last], true) = (&squares[..], aimed == Some(choice.brush)) {
                view.badges.push(Label { far_end: Some(*last), ..label(*first, value) });
                continue;
            }
            for square in squares {
                if !badged.contains(square) {
                    badged.insert(square);
                    view.badges.push(label(square, value));
                }
            }
        }
    }
}

impl View<'_> {
    /// Points a move out: an arrow, or what it would change.
    pub fn suggest(&mut self, mv: Move) {
        let effects = mv.effects(self.rules, self.position);
        match effects.moved {
            Some(journey) => self.arrows.push(Arrow {
                round: journey.round,
                ..Arrow::new(journey.piece.square(), journey.to, Tone::Win)
            }),
            None => (self.marked, self.ghost) = (mv.to().map(|first| (first, Tone::Win)), Some(effects)),
        }
    }
}
