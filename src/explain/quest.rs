//! The search for one player's rule: what every idea needs to try itself out, and what has failed so far.

use serde::{Deserialize, Serialize};

use super::effort::Effort;
use super::rule::{Idea, Rule};
use super::trial::{Failure, Passed, Trial};
use crate::rules::{Player, Position, Rules, Stuck};
use crate::solve::Watch;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Proved {
    pub rule: Rule,
    pub proof: Proof,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Proof {
    /// From the moves themselves, with no position listed. Every game has `length` moves, where that is given.
    Argued {
        length: Option<usize>,
    },
    Tried(Passed),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Miss {
    pub rule: Rule,
    /// `None` if there were too many defences to try.
    pub failure: Option<Failure>,
}

impl Miss {
    fn nearness(&self) -> usize {
        self.failure.as_ref().map_or(usize::MAX, |failure| failure.moves.len())
    }
}

pub struct Quest<'a> {
    pub rules: &'a Rules,
    pub starts: &'a [Position],
    /// Whether `starts` are only those that the player's own placing should bring about.
    pub is_choosy: bool,
    pub player: Player,
    pub must_win: bool,
    /// Whether a rule may be proved by playing it out, and not only by an argument.
    pub may_try: bool,
    pub watch: &'a Watch,
    pub effort: Effort<'a>,
    /// The nearest miss of each idea.
    pub misses: Vec<Miss>,
}

impl<'a> Quest<'a> {
    pub fn new(rules: &'a Rules, starts: &'a [Position], player: Player, watch: &'a Watch) -> Self {
        let effort = Effort::new(Effort::SECOND, watch);
        Self {
            rules,
            starts,
            is_choosy: false,
            player,
            must_win: true,
            may_try: true,
            watch,
            effort,
            misses: Vec::new(),
        }
    }

    pub fn allow(&mut self, work: usize) -> &mut Self {
        self.effort = Effort::new(work, self.watch);
        self
    }

    pub fn rule(&self, idea: Idea) -> Rule {
        Rule {
            must_win: self.must_win,
            starts: self.is_choosy.then(|| self.starts.to_vec()),
            ..Rule::new(self.player, idea)
        }
    }

    pub fn only_start(&self) -> Option<&'a Position> {
        if let [start] = self.starts { Some(start) } else { None }
    }

    pub fn moves_first(&self) -> bool {
        self.starts[0].mover == self.player
    }

    /// Tries a rule as it is, and then with "win at once if you can" where that could save it.
    pub fn attempt(&mut self, rule: Rule) -> Option<Proved> {
        let rules = self.rules;
        let ends_early = rules.traits.has_goals || rules.has_script() || rules.stuck != Stuck::Loses;
        let hasty = (ends_early && !rule.wins_at_once).then(|| Rule { wins_at_once: true, ..rule.clone() });
        self.attempt_just(rule).or_else(|| self.attempt_just(hasty?))
    }

    pub fn attempt_just(&mut self, rule: Rule) -> Option<Proved> {
        if !self.may_try || self.effort.is_spent() {
            return None;
        }
        let trial = Trial { rules: self.rules, rule: &rule, starts: self.starts };
        let failure = match self.effort.with_half(|effort| trial.run(effort)) {
            Ok(Ok(passed)) => return Some(Proved { rule, proof: Proof::Tried(passed) }),
            Ok(Err(failure)) => Some(failure),
            Err(_) => None,
        };
        let miss = Miss { rule, failure };
        match self.misses.iter_mut().find(|known| known.rule.idea.name() == miss.rule.idea.name()) {
            Some(known) if known.nearness() < miss.nearness() => *known = miss,
            Some(_) => {}
            None => self.misses.push(miss),
        }
        None
    }
}
