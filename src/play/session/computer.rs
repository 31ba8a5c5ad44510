//! The computer's turns and hints.

use super::Session;
use super::teacher::Advice;
use crate::play::{Job, Readiness, Reply, Seat};
use crate::rules::{Move, Player, Position};
use crate::solve::opponent::Level;

/// A pause before the computer moves, so that its move is seen as a move of its own.
const POLITE_PAUSE: f64 = 0.35;

/// How long Perfect and hints wait for the solver before they make do with a search.
const PATIENCE: f64 = 4.0;

/// A move that is wanted, to be played or shown as a hint.
pub struct WantedMove {
    position: Position,
    /// `None` for a hint.
    level: Option<Level>,
    since: f64,
    pub choice: Option<Move>,
    pub is_exact: bool,
    /// Why the rule makes it, if it does.
    pub reason: Option<String>,
    /// `None` until the rule is known.
    advice: Option<Option<Advice>>,
}

impl Session {
    /// The level at which the computer is about to move.
    pub fn computer_to_move(&self) -> Option<Level> {
        let Seat::Computer(level) = self.seats[self.table.position().mover.index()] else { return None };
        (self.is_live && !self.table.is_replaying && !self.table.moves().is_empty()).then_some(level)
    }

    pub fn ask_for_hint(&mut self) {
        if self.computer_to_move().is_none() && !self.table.moves().is_empty() {
            self.table.go_to(self.table.at);
            self.want_a_move(None);
        }
    }

    /// A hint hides the map, whose labels would seem to be about the hinted move.
    pub fn show_map(&mut self, shows_map: bool) {
        if std::mem::replace(&mut self.analysis.shows_map, shows_map) != shows_map {
            self.wanted.take_if(|wanted| wanted.level.is_none());
        }
    }

    pub fn hint(&self) -> Option<&WantedMove> {
        self.wanted
            .as_ref()
            .filter(|wanted| wanted.level.is_none() && wanted.position == *self.table.position())
    }

    fn want_a_move(&mut self, level: Option<Level>) {
        self.searcher.cancel();
        self.wanted = Some(WantedMove {
            position: self.table.position().clone(),
            level,
            since: self.table.now,
            choice: None,
            is_exact: false,
            reason: None,
            advice: None,
        });
    }

    /// Returns when to be called again, apart from when an answer arrives.
    pub(super) fn think(&mut self) -> Option<f64> {
        let level = self.computer_to_move();
        if self
            .wanted
            .take_if(|wanted| wanted.level != level || wanted.position != *self.table.position())
            .is_some()
        {
            self.searcher.cancel();
        }
        if level.is_some() && self.wanted.is_none() {
            self.want_a_move(level);
        }
        let perfect = self.analysis.collect();
        if self.seats.contains(&Seat::Computer(Level::Perfect)) || self.hint().is_some() {
            self.teacher.ask(&self.table);
        }
        if self.waits_for_the_coach() {
            return None;
        }
        let waits_until = self.follow_the_rule();
        let wanted = self.wanted.as_mut()?;
        if waits_until.is_some() {
            return waits_until;
        }
        if let Some((_, Reply::Move(mv))) = self.searcher.poll() {
            wanted.choice = wanted.choice.or(mv);
        }
        let exact = match level {
            Some(level) => perfect
                .filter(|(position, _)| *position == wanted.position && level == Level::Perfect)
                .map(|(_, mv)| mv),
            None => self
                .analysis
                .of(&wanted.position)
                .and_then(|appraisal| appraisal.best_moves(&wanted.position).next()),
        };
        if exact.is_some() && !wanted.is_exact {
            (wanted.choice, wanted.is_exact) = (exact, true);
        }
        let Some(mv) = wanted.choice else { return self.look_for_a_move() };
        let due = wanted.since + POLITE_PAUSE;
        if let Some(level) = level
            && self.table.is_still()
            && self.table.now >= due
        {
            self.played_inexactly = level == Level::Perfect && !wanted.is_exact;
            self.wanted = None;
            let step = self.table.rules().step_of(self.table.position(), mv);
            self.is_live = self.move_as(Seat::Computer(level), |table| table.attempt(&step, true));
            return Some(self.table.now);
        }
        level.map(|_| due)
    }

    /// Takes the rule's move, where that is as good as any. Returns until when to wait for the rule.
    fn follow_the_rule(&mut self) -> Option<f64> {
        let wanted =
            self.wanted.as_mut().filter(|it| it.level.is_none_or(|level| level == Level::Perfect))?;
        if wanted.is_exact {
            return None;
        }
        if self.teacher.rule().is_none() {
            return self.teacher.is_awaited_until(self.table.now);
        }
        let advice = wanted.advice.get_or_insert_with(|| self.teacher.advice(&self.table));
        let placement =
            self.rng.choice(self.teacher.placements(&self.table)).filter(|_| wanted.level.is_some());
        if wanted.level.is_some() && wanted.position.to_place == 0 {
            self.has_left_the_rule = !advice.as_ref().is_some_and(|advice| advice.is_proved);
        }
        let advice = advice.clone().filter(|it| it.is_sound(&self.table, self.analysis.of(&wanted.position)));
        if let Some(mv) = placement.or(advice.as_ref().map(|advice| advice.mv)) {
            (wanted.choice, wanted.is_exact, wanted.reason) =
                (Some(mv), true, advice.map(|advice| advice.reason));
        }
        None
    }

    /// False if no seat is Perfect's, or its rule is enough.
    pub(super) fn perfect_needs_the_solver(&self) -> bool {
        let is_perfect = |player: Player| self.seats[player.index()] == Seat::Computer(Level::Perfect);
        let is_placing = self.table.position().to_place > 0;
        let by_the_rule = self
            .teacher
            .rule()
            .filter(|it| it.must_win && !self.has_left_the_rule && !(is_placing && it.starts.is_some()));
        Player::BOTH
            .into_iter()
            .any(|player| is_perfect(player) && by_the_rule.is_none_or(|it| it.player != player))
    }

    fn look_for_a_move(&mut self) -> Option<f64> {
        let wanted = self.wanted.as_ref()?;
        let (position, level, seed) =
            (wanted.position.clone(), wanted.level.unwrap_or(Level::Perfect), self.rng.u64(..));
        let is_known = self.analysis.readiness(&self.table) == Readiness::Ready && !self.analysis.is_stopped;
        let may_be_solved =
            level == Level::Perfect && (is_known || self.analysis.can_solve(&self.table, self.table.at));
        if may_be_solved && is_known && wanted.level.is_some() && self.analysis.jobs.job().is_none() {
            let job = Job::Perfect {
                position: position.clone(),
                drawing: self.table.line.seen_twice(self.table.at),
                seed,
            };
            self.analysis.ask(&self.table, self.table.at, job);
        }
        let gives_up = wanted.since + if self.played_inexactly && !is_known { 0.5 } else { PATIENCE };
        if may_be_solved && self.table.now < gives_up {
            return Some(gives_up);
        }
        if self.searcher.job().is_none() {
            self.searcher.start(self.table.rules(), Job::Search { position, level, seed });
        }
        None
    }
}
