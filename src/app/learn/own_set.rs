//! The set that a teacher collects from the board.

use std::collections::VecDeque;

use crate::play::{Job, JobRunner, Reply, Session, Store};
use crate::record::{NodeId, Record};
use crate::teach::homework;

const DRAFT: &str = "my-set.txt";

/// A position is solved before it is added, since one in which every move is as good as any other is no exercise.
#[derive(Default)]
pub struct OwnSet {
    waiting: VecDeque<(Record, JobRunner)>,
}

impl OwnSet {
    pub fn read(store: &Store) -> Vec<Record> {
        store.draft(DRAFT).and_then(|text| Record::parse_all(&text).ok()).unwrap_or_default()
    }

    pub fn write(store: &mut Store, set: &[Record]) {
        store.save_draft(DRAFT, &Record::all_to_file(set).unwrap_or_default());
    }

    /// The position on the board, with its comment as the task. Returns why not, if that is plain at once.
    pub fn add(&mut self, session: &Session) -> Option<&'static str> {
        let table = session.table();
        let mut task = homework::task(&table.record.rules, table.position());
        task.remarks_mut(NodeId::ROOT).comment = table.comment_and_drawings().0;
        if !homework::is_a_set(std::slice::from_ref(&task)) {
            return Some(tr!("this-is-no-exercise"));
        }
        let mut jobs = session.new_job_runner();
        jobs.start(&task.rules, Job::Appraise(vec![table.position().clone()]));
        self.waiting.push_back((task, jobs));
        None
    }

    /// Returns what has become of the next position.
    pub fn poll(&mut self, store: &mut Store) -> Option<String> {
        let (_, reply) = self.waiting.front_mut()?.1.poll()?;
        let (task, _) = self.waiting.pop_front()?;
        let Reply::Appraisals(found) = reply else { return Some(tr!("it-is-too-big-to-solve").into()) };
        let (appraisal, start) = (found.first()?, task.initial());
        let best = appraisal.value.sign_for(start.mover);
        let right = appraisal.moves.iter().filter(|(_, value)| value.sign_for(start.mover) == best).count();
        if best == -1 {
            return Some(tr!("not-added-every-move-loses").into());
        } else if right == task.rules.legal_moves(start).len() {
            return Some(tr!("not-added-every-move-is-right").into());
        }
        let mut set = Self::read(store);
        set.push(task);
        if Record::all_to_file(&set).is_err() {
            return Some(tr!("my-set-is-full").into());
        }
        Self::write(store, &set);
        Some(tr!("added-to-my-set", positions = set.len()))
    }
}
