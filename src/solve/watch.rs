//! Progress, cancelling and limits for long work.

use std::fmt;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use serde::{Deserialize, Serialize};
use web_time::Instant;

use crate::problem::Problem;
use crate::say::{Argument, Bytes};
use crate::{Error, Rules};

/// Why a position could not be solved.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum SolveError {
    /// The work does not fit in the memory allowed.
    #[non_exhaustive]
    TooBig {
        /// The bytes allowed.
        limit: u64,
        /// The bytes needed, where that is known beforehand.
        needed: Option<u64>,
    },
    /// The work was cancelled, or ran out of time.
    Stopped,
    /// A piece stands where the rules allow none, as after an illegal step, or the position is from another game.
    Unplayable,
    /// The `script` of the rules has failed. The error has its place in the rules file.
    Script(Error),
}

impl fmt::Display for SolveError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.problem().fmt(f)
    }
}

impl SolveError {
    fn problem(&self) -> Problem {
        match *self {
            Self::TooBig { limit, needed: Some(needed) } => {
                Problem::NeedsMemory { needed: Bytes(needed), limit: Bytes(limit) }
            }
            Self::TooBig { limit, needed: None } => Problem::OutOfMemory { limit: Bytes(limit) },
            Self::Stopped => Problem::Stopped,
            Self::Unplayable => Problem::Unplayable,
            Self::Script(ref error) => Problem::RulesScript { error: error.clone() },
        }
    }

    /// Nothing that was worked out from `rules` may be kept once this fails.
    pub(crate) fn check_script(rules: &Rules) -> Result<(), Self> {
        rules.script_error().map_or(Ok(()), |error| Err(Self::Script(error.clone())))
    }
}

impl std::error::Error for SolveError {}

impl From<SolveError> for Error {
    fn from(error: SolveError) -> Self {
        Self::new(error.problem())
    }
}

/// Stops a [`Solver`](crate::Solver) from another thread. See [`Solver::canceller`](crate::Solver::canceller).
#[derive(Clone, Debug)]
pub struct Canceller(pub(super) Arc<AtomicBool>);

impl Canceller {
    /// Makes the question that is being solved, or else the next one, end with [`SolveError::Stopped`].
    pub fn cancel(&self) {
        self.0.store(true, Ordering::Relaxed);
    }
}

/// How many positions have been dealt with, and how many there are in all, where that is known.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Progress {
    pub done: u64,
    pub total: Option<u64>,
}

impl fmt::Display for Progress {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.total {
            Some(total) => write!(f, "{}%", u128::from(self.done) * 100 / u128::from(total.max(1))),
            None => f.write_str(&tr!("progress-positions", positions = self.done)),
        }
    }
}

impl Argument for Progress {}

/// Long work reports to its watch now and then, and learns there whether to go on.
#[derive(Clone, Default)]
pub struct Watch {
    pub cancelled: Arc<AtomicBool>,
    pub deadline: Option<Instant>,
    pub listener: Option<Arc<dyn Fn(Progress) + Send + Sync>>,
}

impl Watch {
    pub fn for_at_most(&self, time: Duration) -> Self {
        Self { deadline: Some(Instant::now() + time), ..self.clone() }
    }

    pub fn go_on(&self) -> Result<(), SolveError> {
        let is_late = self.deadline.is_some_and(|deadline| Instant::now() > deadline);
        if is_late || self.cancelled.load(Ordering::Relaxed) { Err(SolveError::Stopped) } else { Ok(()) }
    }

    pub fn report(&self, done: u64, total: Option<u64>) -> Result<(), SolveError> {
        if let Some(listener) = &self.listener {
            listener(Progress { done, total });
        }
        self.go_on()
    }
}

/// Half of the machine's memory, or of the container's.
#[cfg(not(target_arch = "wasm32"))]
pub fn default_memory() -> u64 {
    const IF_UNKNOWN: u64 = 2 << 30;
    let Ok(mut system) = sysinfo::System::new() else { return IF_UNKNOWN };
    system.refresh_memory_specifics(sysinfo::MemoryRefreshKind::nothing().with_ram());
    match system.total_memory() {
        0 => IF_UNKNOWN,
        machine => system.cgroup_limits().map_or(machine, |limits| limits.total_memory.min(machine)) / 2,
    }
}

/// A page cannot ask how much there is, and phones close tabs that take a gigabyte.
#[cfg(target_arch = "wasm32")]
pub fn default_memory() -> u64 {
    400 << 20
}
