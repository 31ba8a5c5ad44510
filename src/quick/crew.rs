//! Several threads on one search. Each goes through all of it, and leaves for later a move that another is at, by
//! which time the answer is mostly in the table (Weill's ABDADA).

use std::sync::OnceLock;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};

use crate::solve::{SolveError, Watch};

/// Shorter searches are over before a thread has started.
const ALONE: u64 = 3000;
/// Further down, a move is too little work to share.
const SHARED_DEPTH: usize = 14;
/// A longer game would overflow the stack.
const MAX_DEPTH: usize = 700;
const BETWEEN_LOOKS: u64 = 256;

/// This thread is to give up.
pub struct Halt;

struct Crew<'a> {
    watch: &'a Watch,
    limit: u64,
    nodes: AtomicU64,
    is_over: AtomicBool,
    /// The hashes of the positions that some thread is at.
    busy: Vec<AtomicU64>,
}

pub struct Worker<'a> {
    crew: &'a Crew<'a>,
    pub nodes: u64,
    depth: usize,
}

/// The answer of the first thread to finish, or `None` after about `limit` positions.
pub fn together<T: Send + Sync>(
    limit: u64,
    watch: &Watch,
    search: impl Fn(&mut Worker) -> Result<T, Halt> + Sync,
) -> Result<Option<T>, SolveError> {
    let answer = OnceLock::new();
    let run = |threads: usize, limit| {
        let busy = (0..if threads > 1 { 4096 } else { 0 }).map(|_| AtomicU64::new(0)).collect();
        let crew = Crew { watch, limit, nodes: AtomicU64::new(0), is_over: AtomicBool::new(false), busy };
        let work = || {
            if let Ok(found) = search(&mut Worker { crew: &crew, nodes: 0, depth: 0 }) {
                _ = answer.set(found);
            }
            crew.is_over.store(true, Relaxed);
        };
        std::thread::scope(|scope| {
            (1..threads).for_each(|_| _ = scope.spawn(work));
            work();
        });
    };
    run(1, limit.min(ALONE));
    if answer.get().is_none() && limit > ALONE {
        run(rayon::current_num_threads(), limit);
    }
    answer.into_inner().map_or_else(|| watch.go_on().map(|()| None), |answer| Ok(Some(answer)))
}

impl Worker<'_> {
    /// Call once for each position that is searched.
    pub fn count(&mut self) -> Result<(), Halt> {
        self.nodes += 1;
        let crew = self.crew;
        if self.nodes > crew.limit || self.depth > MAX_DEPTH {
            return Err(Halt);
        }
        if self.nodes.is_multiple_of(BETWEEN_LOOKS) {
            let all = crew.nodes.fetch_add(BETWEEN_LOOKS, Relaxed);
            if crew.is_over.load(Relaxed) || all > crew.limit || crew.watch.report(all, None).is_err() {
                return Err(Halt);
            }
        }
        Ok(())
    }

    /// Whether one of `children` passes `test`. The first is never left for later: it mostly decides.
    pub fn any<T>(
        &mut self,
        children: &[T],
        hash: impl Fn(&T) -> u64,
        mut test: impl FnMut(&mut Self, &T) -> Result<bool, Halt>,
    ) -> Result<bool, Halt> {
        let (busy, mut later, mut is_found) = (&self.crew.busy, Vec::new(), false);
        let is_shared = self.depth < SHARED_DEPTH && !busy.is_empty();
        self.depth += 1;
        for (index, child) in children.iter().enumerate() {
            let mark = is_shared.then(|| hash(child)).map(|hash| (&busy[hash as usize % busy.len()], hash));
            if mark.is_some_and(|(slot, hash)| slot.swap(hash, Relaxed) == hash) && index > 0 {
                later.push(child);
                continue;
            }
            is_found = test(self, child)?;
            mark.inspect(|(slot, _)| slot.store(0, Relaxed));
            if is_found {
                break;
            }
        }
        for child in later {
            is_found = is_found || test(self, child)?;
        }
        self.depth -= 1;
        Ok(is_found)
    }
}
