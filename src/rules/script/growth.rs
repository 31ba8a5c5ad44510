//! Rhai's size limits overlook what `curry` stores, so for a script that uses it the memory itself is watched.

use std::cell::Cell;
use std::time::Duration;

use web_time::Instant;

const MAX_GROWTH: u64 = 64 << 20;
/// Measuring takes far longer than a step.
const INTERVAL: Duration = Duration::from_millis(2);

pub struct Growth {
    last_look: Cell<Instant>,
    last_step: Cell<u64>,
    /// The memory in use when the running call was first looked at.
    at_first: Cell<Option<u64>>,
}

impl Growth {
    pub fn new() -> Self {
        Self { last_look: Cell::new(Instant::now()), last_step: Cell::new(0), at_first: Cell::new(None) }
    }

    /// Call at every step of a script. `step` starts again with each call of a function.
    pub fn is_too_large(&self, step: u64) -> bool {
        if step <= self.last_step.replace(step) {
            self.at_first.set(None);
        }
        if self.last_look.get().elapsed() < INTERVAL {
            return false;
        }
        let now = memory_in_use().unwrap_or(0);
        let at_first = self.at_first.get().unwrap_or(now);
        self.at_first.set(Some(at_first));
        self.last_look.set(Instant::now());
        now > at_first + MAX_GROWTH
    }
}

#[cfg(not(target_arch = "wasm32"))]
fn memory_in_use() -> Option<u64> {
    use sysinfo::{ProcessRefreshKind, ProcessesToUpdate, System};
    let (mut system, pid) = (System::new().ok()?, sysinfo::get_current_pid().ok()?);
    let memory = ProcessRefreshKind::nothing().without_tasks().with_memory();
    system.refresh_processes_specifics(ProcessesToUpdate::Some(&[pid]), false, memory);
    Some(system.process(pid)?.memory())
}

#[cfg(target_arch = "wasm32")]
fn memory_in_use() -> Option<u64> {
    const PAGE_BYTES: u64 = 64 << 10;
    Some(core::arch::wasm32::memory_size::<0>() as u64 * PAGE_BYTES)
}
