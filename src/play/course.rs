//! What the Learn page works through: a game's ladder or a set of homework, and how far the pupil has got.

use std::collections::BTreeSet;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::practice::{Practice, Stage};
use super::{Store, Waker};
use crate::record::Record;
use crate::rules::Rules;
use crate::teach::{Aim, Rung, RungName, Task, homework};
use crate::text::fingerprint;

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Progress {
    /// The keys of the tasks that are done.
    done: BTreeSet<String>,
}

pub struct Course {
    pub rungs: Vec<Rung>,
    /// Of the rung, and of the task in it.
    pub place: (usize, usize),
    pub practice: Practice,
    /// For homework: each task with the pupil's tries.
    pub set: Option<Vec<Record>>,
    /// The set as its file has it.
    opened: Vec<Record>,
    rules: Arc<Rules>,
    progress: Progress,
    /// Of the draft that progress is kept in.
    name: String,
    /// The practice as it was last saved.
    saved: Option<(u64, u32, bool)>,
}

impl Course {
    /// `None` if the ladder is empty.
    pub fn of_a_ladder(rules: &Arc<Rules>, rungs: Vec<Rung>, store: &Store, wake: Waker) -> Option<Self> {
        let name = format!("{:x}-{}", fingerprint(rules.source().as_bytes()), rules.board);
        Self::new(rules.clone(), rungs, None, name, store, wake)
    }

    /// With the work that was done on the same file before.
    pub fn of_a_set(opened: Vec<Record>, store: &Store, wake: Waker) -> Option<Self> {
        let name = format!("set-{:x}", fingerprint(Record::all_to_file(&opened).ok()?.as_bytes()));
        let earlier = store.draft(&format!("{name}.txt")).and_then(|text| Record::parse_all(&text).ok());
        let set = earlier
            .filter(|earlier| earlier.len() == opened.len() && homework::is_a_set(earlier))
            .unwrap_or_else(|| opened.clone());
        let task = |record: &Record| {
            let start = record.initial().clone();
            Task { board: record.rules.board, player: start.mover, start, aim: Aim::Moves(1) }
        };
        let rungs = vec![Rung { name: RungName::Homework, tasks: set.iter().map(task).collect() }];
        Some(Self { opened, ..Self::new(set.first()?.rules.clone(), rungs, Some(set), name, store, wake)? })
    }

    /// Forgets what was done here, for the next pupil at the same computer.
    pub fn afresh(self, store: &mut Store, wake: Waker) -> Option<Self> {
        store.discard_draft(&format!("progress-{}.json", self.name));
        store.discard_draft(&format!("{}.txt", self.name));
        match self.set {
            Some(_) => Self::of_a_set(self.opened, store, wake),
            None => Self::of_a_ladder(&self.rules, self.rungs, store, wake),
        }
    }

    /// Ticks what a pupil's file has solved, and goes on from there.
    pub fn with_marks(mut self, marks: &homework::Marks) -> Self {
        let solved = marks.marks.iter().enumerate().filter(|(_, mark)| mark.is_solved == Some(true));
        let keys: Vec<_> = solved.map(|(task, _)| self.key((0, task))).collect();
        let was_untouched = self.place == (0, 0) && self.practice.table.revision == 0;
        self.progress.done.extend(keys);
        if was_untouched && self.is_done((0, 0)) { self.at_rung(0) } else { self }
    }

    pub fn is_begun(&self) -> bool {
        !self.progress.done.is_empty() || !self.pupil().is_empty()
    }

    fn new(
        rules: Arc<Rules>,
        rungs: Vec<Rung>,
        set: Option<Vec<Record>>,
        name: String,
        store: &Store,
        wake: Waker,
    ) -> Option<Self> {
        let progress =
            store.draft(&format!("progress-{name}.json")).and_then(|text| serde_json::from_str(&text).ok());
        let first = rungs.first()?.tasks.first()?.clone();
        let practice = Practice::new(Record::new(rules.clone(), Some(first.start.clone())), first, wake);
        let course = Self {
            rungs,
            place: (0, 0),
            practice,
            set,
            opened: Vec::new(),
            rules,
            progress: progress.unwrap_or_default(),
            name,
            saved: None,
        };
        let place = course.places().find(|&place| !course.is_done(place)).unwrap_or((0, 0));
        Some(course.at(place))
    }

    fn places(&self) -> impl Iterator<Item = (usize, usize)> + Clone + '_ {
        self.rungs.iter().enumerate().flat_map(|(rung, it)| (0..it.tasks.len()).map(move |task| (rung, task)))
    }

    fn key(&self, (rung, task): (usize, usize)) -> String {
        if self.set.is_some() { task.to_string() } else { self.rungs[rung].tasks[task].key(&self.rules) }
    }

    pub fn is_done(&self, place: (usize, usize)) -> bool {
        self.progress.done.contains(&self.key(place))
    }

    pub fn done_in(&self, rung: usize) -> usize {
        (0..self.rungs[rung].tasks.len()).filter(|&task| self.is_done((rung, task))).count()
    }

    pub fn is_finished(&self) -> bool {
        self.places().all(|place| self.is_done(place))
    }

    pub fn at(self, place @ (rung, index): (usize, usize)) -> Self {
        let task = self.rungs[rung].tasks[index].clone();
        let record = self.set.as_ref().map(|set| set[index].clone()).unwrap_or_else(|| {
            let other =
                (task.board != self.rules.board).then(|| self.rules.with_board(task.board).ok()).flatten();
            Record::new(other.map_or_else(|| self.rules.clone(), Arc::new), Some(task.start.clone()))
        });
        let hints = homework::hints(&record);
        let mut practice = self.practice.followed_by(record, task);
        (practice.hints_taken, practice.hint) = (hints, hints.min(homework::HINT_STEPS));
        Self { practice, place, saved: None, ..self }
    }

    pub fn at_rung(self, rung: usize) -> Self {
        let task = (0..self.rungs[rung].tasks.len()).find(|&task| !self.is_done((rung, task)));
        self.at((rung, task.unwrap_or(0)))
    }

    /// The next task that is not done. One that was missed comes back before its rung is left, unless it was skipped.
    pub fn next(self, is_skipped: bool) -> Self {
        let (here, open): (_, Vec<_>) =
            (self.place, self.places().filter(|&place| !self.is_done(place)).collect());
        let open = open.iter().copied();
        let in_rung = open.clone().filter(|place| place.0 == here.0);
        let next = (in_rung.clone().find(|&place| place > here))
            .or_else(|| in_rung.clone().find(|_| !is_skipped))
            .or_else(|| open.clone().find(|&place| place > here))
            .or_else(|| open.clone().find(|&place| place != here))
            .or_else(|| self.places().find(|&place| place > here));
        self.at(next.unwrap_or((0, 0)))
    }

    /// In a ladder, a task counts only if it was solved with no slip, and without being shown the move.
    pub fn counts(&self) -> bool {
        let practice = &self.practice;
        let was_clean = practice.slips == 0 && practice.hints_taken < homework::HINT_STEPS;
        practice.stage == Stage::Solved
            && (was_clean || self.set.is_some() || practice.task.aim == Aim::CoachedGame)
    }

    pub fn pupil(&self) -> &str {
        self.set.as_ref().and_then(|set| set[0].tag(homework::PUPIL)).unwrap_or_default()
    }

    pub fn set_pupil(&mut self, name: &str) {
        self.set.iter_mut().flatten().for_each(|record| record.set_tag(homework::PUPIL, name.into()));
        self.saved = None;
    }

    /// Saves what has changed.
    pub fn keep(&mut self, store: &mut Store) {
        let state = (self.practice.table.revision, self.practice.hints_taken, self.counts());
        if self.saved.replace(state) == Some(state) {
            return;
        }
        if self.counts() && self.progress.done.insert(self.key(self.place)) {
            store.save_draft(
                &format!("progress-{}.json", self.name),
                &serde_json::to_string(&self.progress).unwrap_or_default(),
            );
        }
        let Some(set) = &mut self.set else { return };
        let record = &mut set[self.place.1];
        let tags = std::mem::take(&mut record.tags);
        *record = self.practice.table.record_with_main_line();
        record.tags = tags;
        if self.practice.hints_taken > 0 {
            record.set_tag(homework::HINTS, self.practice.hints_taken.to_string());
        }
        store.save_draft(&format!("{}.txt", self.name), &Record::all_to_file(set).unwrap_or_default());
    }
}
