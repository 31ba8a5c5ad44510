//! The rule that wins the game on the table, and whether the play so far is within it.

use std::sync::Arc;

use crate::Error;
use crate::explain::{Explanation, Idea, Rule, Turn};
use crate::play::{Job, JobRunner, Table, Waker};
use crate::rules::Move;
use crate::solve::Appraisal;

/// How long a move waits for the search for a rule, in seconds.
const PATIENCE: f64 = 3.0;

pub struct Teacher {
    jobs: JobRunner,
    asked_at: Option<f64>,
    answer: Option<Result<Arc<Explanation>, Error>>,
}

/// The rule's move in one position.
#[derive(Clone)]
pub struct Advice {
    pub mv: Move,
    pub reason: String,
    /// Whether the proof of the rule covers the position. If not, the solver has to confirm the move.
    pub is_proved: bool,
}

impl Teacher {
    pub fn new(wake: Waker) -> Self {
        Self { jobs: JobRunner::new(wake), asked_at: None, answer: None }
    }

    pub fn forget(&mut self) {
        self.jobs.cancel();
        (self.asked_at, self.answer) = (None, None);
    }

    /// Starts the search, the first time.
    pub fn ask(&mut self, table: &Table) -> Option<&Result<Arc<Explanation>, Error>> {
        if self.asked_at.is_none() {
            self.asked_at = Some(table.now);
            self.jobs.start(table.rules(), Job::Explain);
        }
        if let Some((_, reply)) = self.jobs.poll() {
            self.answer = reply.explanation();
            self.jobs.reset();
        }
        self.answer.as_ref()
    }

    /// Until when it is worth waiting for the search.
    pub fn is_awaited_until(&self, now: f64) -> Option<f64> {
        Some(self.asked_at? + PATIENCE).filter(|&until| self.answer.is_none() && now < until)
    }

    pub fn rule(&self) -> Option<&Rule> {
        self.answer.as_ref()?.as_ref().ok()?.rule()
    }

    pub fn winner(&self) -> Option<crate::Player> {
        self.answer.as_ref()?.as_ref().ok()?.winner()
    }

    pub fn advice(&self, table: &Table) -> Option<Advice> {
        let (rule, rules, position) = (self.rule()?, table.rules(), table.position());
        if position.mover != rule.player || position.to_place > 0 {
            return None;
        }
        let frames = &table.line.frames[table.record.placements().min(table.at)..=table.at];
        let last = |index: usize| Some((&frames[index.checked_sub(1)?].position, frames[index].legal?));
        let kept_to_it = |index: usize| {
            let position = &frames[index].position;
            let allowed = || {
                rule.moves(&Turn { rules, position, moves: &rules.legal_moves(position), last: last(index) })
                    .0
            };
            frames[index + 1]
                .legal
                .is_some_and(|made| position.mover != rule.player || allowed().contains(&made))
        };
        let is_within = rule.starts.as_deref().unwrap_or(rules.starts()).contains(&frames[0].position)
            && (0..frames.len() - 1).all(kept_to_it);
        let turn =
            Turn { rules, position, moves: &rules.legal_moves(position), last: last(frames.len() - 1) };
        let (mv, clause) = rule.choice(&turn).filter(|_| is_within || rule.idea != Idea::AnyMove)?;
        // A rule for a draw would pass up a win that the opponent has given away.
        Some(Advice { mv, reason: rule.reason(&turn, mv, clause), is_proved: is_within && rule.must_win })
    }

    /// The placements after which the rule wins, if they are known without the solver.
    pub fn placements(&self, table: &Table) -> Vec<Move> {
        let (rules, position) = (table.rules(), table.position());
        let Some(rule) = self.rule().filter(|rule| rule.must_win && rule.player == position.mover) else {
            return Vec::new();
        };
        let leads_to_a_start = |&mv: &Move| {
            rule.starts.as_ref().is_none_or(|starts| starts.contains(&rules.after(position, mv)))
        };
        table.moves().iter().copied().filter(|mv| position.to_place > 0 && leads_to_a_start(mv)).collect()
    }
}

impl Advice {
    /// Whether it is known to be as good as any move. Outside the proof it might go round in circles.
    pub fn is_sound(&self, table: &Table, appraisal: Option<&Appraisal>) -> bool {
        let mover = table.position().mover;
        let is_confirmed = appraisal.is_some_and(|appraisal| {
            let sign = appraisal.value.sign_for(mover);
            let is_kept =
                appraisal.moves.iter().any(|&(mv, value)| mv == self.mv && value.sign_for(mover) == sign);
            is_kept && (sign == 0 || (sign == 1 && !table.rules().traits.can_repeat))
        });
        self.is_proved || is_confirmed
    }
}
