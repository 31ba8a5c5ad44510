//! Proves or refutes a user's strategy or claim, written as a Rhai script.

mod claim;
mod finding;
mod graph;
mod strategy;

#[cfg(test)]
mod tests;

use std::sync::Arc;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::Error;
use crate::problem::{Advice, Problem};
pub use crate::rules::script::MAX_SCRIPT_BYTES;
use crate::rules::script::{Role, Script, on_a_deep_stack};
use crate::rules::{Position, Rules};
use crate::solve::{SolveError, Watch};
pub use finding::BadEnd;
use finding::{Finding, Scope};

/// How long to solve where that is only an extra.
pub const EXTRA_SOLVING_TIME: Duration = Duration::from_secs(3);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    Proved,
    Incomplete,
    Refuted,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Report {
    pub verdict: Verdict,
    /// The verdict, then the details.
    pub findings: Vec<Finding>,
    /// The counterexample as a record that can be replayed. Its comments are in the language of the caller's thread.
    pub record: Option<String>,
    pub evidence: Evidence,
    /// The first lines that the script printed.
    pub printed: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Evidence {
    Strategy { reached: usize, start: Option<String>, line: Vec<String> },
    Claim { covered: usize, wrong: usize, position: Option<String> },
}

pub struct Task<'a> {
    pub rules: Arc<Rules>,
    /// Replaces the game's starts.
    pub set_up: Option<Position>,
    pub memory: u64,
    pub watch: &'a Watch,
}

impl Task<'_> {
    pub fn starts(&self) -> &[Position] {
        self.set_up.as_ref().map_or(self.rules.starts(), std::slice::from_ref)
    }

    /// Call whenever the positions collected have grown, with about how many bytes they take.
    fn check_memory(&self, bytes: usize) -> Result<(), SolveError> {
        if bytes as u64 > self.memory {
            return Err(SolveError::TooBig { limit: self.memory, needed: None });
        }
        Ok(())
    }

    fn compile(&self, source: &str) -> Result<Script, Error> {
        let watch = self.watch.clone();
        Script::compile(source, self.rules.clone(), Role::Strategy, move || watch.go_on().is_err())
    }

    /// Shares `questions` among the cores, each with its own copy of the script, and joins the answers in order.
    fn share<Q: Sync, A: Send>(
        &self,
        script: &Script,
        questions: &[Q],
        answer: impl Fn(&Script, &[Q]) -> Result<Vec<A>, Error> + Sync,
    ) -> Result<Vec<A>, Error> {
        use rayon::prelude::*;
        /// Fewer are answered sooner than a script is compiled.
        const LEAST_SHARE: usize = 200;
        let share = questions.len().div_ceil(rayon::current_num_threads()).max(LEAST_SHARE);
        // Printed lines keep their order, and `curry` is watched by the memory of the whole program.
        if share >= questions.len() || ["print", "debug", "curry"].iter().any(|word| script.mentions(word)) {
            return answer(script, questions);
        }
        let source = script.source();
        let part = |questions| on_a_deep_stack(|| answer(&self.compile(source)?, questions));
        let parts: Vec<_> = questions.par_chunks(share).map(part).collect();
        Ok(parts.into_iter().collect::<Result<Vec<_>, _>>()?.into_iter().flatten().collect())
    }

    fn scope(&self, checked: usize) -> Scope {
        let starts = self.starts().len();
        match &self.set_up {
            Some(position) => Scope::Position { position: self.rules.write_position(position) },
            None if checked == starts => Scope::Whole,
            None => Scope::Starts { checked, starts },
        }
    }
}

/// An estimate for a position kept in a list and a map, with their spare room.
fn bytes_of(position: &Position) -> usize {
    200 + 4 * position.pieces.len()
}

pub fn check(task: &Task, source: &str) -> Result<Report, Error> {
    let report = on_a_deep_stack(|| check_here(task, source));
    // Whatever was found after the rules' own script failed is no finding.
    task.rules.script_error().map_or(report, |error| Err(SolveError::Script(error.clone()).into()))
}

fn check_here(task: &Task, source: &str) -> Result<Report, Error> {
    let script = task.compile(source)?;
    let report = if script.has("allows", 2)? {
        strategy::check(task, &script)?
    } else if script.has("losing", 1)? || script.has("grundy", 1)? {
        claim::check(task, &script)?
    } else {
        return Err(Error::new(Problem::NothingToCheck).help(Advice::WriteAFunction));
    };
    Ok(Report { printed: script.printed(), ..report })
}

pub struct Example {
    pub game: &'static str,
    pub name: &'static str,
    pub source: &'static str,
}

macro_rules! examples {
    ($($game:literal $name:literal),*) => {
        &[$(Example { game: $game, name: $name, source: include_str!(concat!("../../strategies/", $name, ".rhai")) }),*]
    };
}

pub static EXAMPLES: &[Example] = examples![
    "two-rooks" "copy-the-move", "two-rooks" "same-line", "two-rooks" "four-heaps", "foxes" "close-ranks",
    "one-rook" "two-heaps", "bishops" "mirror", "bishops" "half-turn"
];
