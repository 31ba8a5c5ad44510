//! Putting another game on the table without losing the one that is there.

use std::sync::Arc;

use super::Session;
use crate::play::autosave::Slot;
use crate::play::players::{self, Movers};
use crate::play::store::has_content;
use crate::play::{Origin, SavedGame, Seat, Table};
use crate::record::{NodeId, Record};
use crate::rules::{Position, Rules};

/// Changes that come faster than this many seconds, such as typing a comment, are saved together.
const SAVE_INTERVAL: f64 = 0.25;

/// A game that is about to be put on the table.
pub struct NextGame {
    record: Record,
    seats: [Seat; 2],
    source: Source,
}

enum Source {
    New,
    Replay(Option<Origin>),
    Example,
    Saved(Box<(SavedGame, Slot)>),
}

impl Session {
    pub fn new_game(&mut self, rules: Arc<Rules>, set_up: Option<Position>, seats: [Seat; 2]) {
        self.start(Record::new(rules, set_up), seats);
    }

    fn start(&mut self, mut record: Record, seats: [Seat; 2]) {
        record.set_tag("Date", chrono::Local::now().format("%Y.%m.%d").to_string());
        players::name_seats(&mut record, seats);
        self.ask_for(NextGame { record, seats, source: Source::New });
    }

    /// The same start and task again. Two people may only be watching or analysing, so the usual players come back.
    pub fn play_again(&mut self) {
        let old = &self.table.record;
        let mut record = Record::new(old.rules.clone(), old.set_up.clone());
        if !self.is_example {
            record.remarks_mut(NodeId::ROOT).comment.clone_from(&old.node(NodeId::ROOT).remarks().comment);
        }
        self.start(record, if self.seats == Seat::TWO_PEOPLE { self.usual_seats() } else { self.seats });
    }

    pub fn replay(&mut self, record: Record, origin: Option<Origin>) {
        self.ask_for(NextGame { seats: players::seats_in(&record), record, source: Source::Replay(origin) });
    }

    pub fn replay_example(&mut self, record: Record) {
        self.ask_for(NextGame { seats: Seat::TWO_PEOPLE, record, source: Source::Example });
    }

    /// Returns whether the saved game could be read.
    pub fn reopen(&mut self, key: &str) -> bool {
        if self.store.autosave.game_key().is_some_and(|current| current == key) {
            return true;
        }
        let Some((saved, record, slot)) = self.store.game(key) else { return false };
        self.ask_for(NextGame { record, seats: saved.seats, source: Source::Saved(Box::new((saved, slot))) });
        true
    }

    fn ask_for(&mut self, next: NextGame) {
        self.next_game = Some(next);
        if has_content(&self.table.record) {
            self.save_now();
        }
        if !self.would_lose_work() {
            self.replace_game();
        }
    }

    /// Whether the game on the table has something that is neither in the store nor in a file.
    pub fn would_lose_work(&self) -> bool {
        has_content(&self.table.record)
            && !self.store.autosave.is_game_saved()
            && self.revision_in_a_file != Some(self.table.revision)
    }

    /// Whether another game is waiting, because the one on the table could not be saved.
    pub fn has_next_game(&self) -> bool {
        self.next_game.is_some()
    }

    pub fn forget_next_game(&mut self) {
        self.next_game = None;
    }

    /// Puts the waiting game on the table. The one that it replaces stays under Recent, unless it is empty.
    pub fn replace_game(&mut self) {
        let Some(NextGame { record, seats, source }) = self.next_game.take() else { return };
        if !has_content(&self.table.record) {
            self.store.autosave.finish();
            self.store.autosave.remove_game();
        }
        let has_other_rules = !record.rules.is_same_game(self.table.rules());
        self.analysis.start_game(has_other_rules);
        if has_other_rules {
            self.teacher.forget();
        }
        (self.has_left_the_rule, self.coach) = (false, Default::default());
        self.flipped &= !has_other_rules;
        self.movers = Movers::of(&record);
        let now = self.table.now;
        self.table = Table::new(record);
        self.table.now = now;
        (self.seats, self.is_live, self.played_inexactly) = (seats, true, false);
        (self.queued, self.origin, self.revision_in_a_file, self.wanted) = (None, None, None, None);
        self.is_example = matches!(source, Source::Example);
        self.typed_ahead.clear();
        self.searcher.cancel();
        self.store.autosave.switch_game(Slot::default());
        self.games += 1;
        match source {
            Source::New => {}
            Source::Example => self.start_replay(),
            Source::Replay(origin) => {
                self.origin = origin;
                self.start_replay();
            }
            Source::Saved(saved) => {
                let (saved, slot) = *saved;
                self.table.go_to_node(self.table.record.node_at(&saved.branches));
                self.go(|table| table.go_to(saved.depth));
                (self.flipped, self.origin) = (saved.flipped, saved.origin);
                self.store.autosave.switch_game(slot);
                self.queued = Some(self.saving_state());
            }
        }
    }

    /// The computer adds nothing to a game that was only opened to be watched.
    fn start_replay(&mut self) {
        self.table.toggle_replay();
        self.is_live = !self.table.record.has_moves();
    }

    /// Takes note that the game, as it is now, has been written to a file.
    pub fn saved_to_file(&mut self, origin: Option<Origin>, revision: u64) {
        (self.origin, self.revision_in_a_file, self.queued) = (origin, Some(revision), None);
    }

    fn saving_state(&self) -> (u64, [Seat; 2], bool) {
        (self.table.revision, self.seats, self.flipped)
    }

    /// Returns when to be called again.
    pub(super) fn autosave(&mut self, now: f64) -> Option<f64> {
        let due = self.queued_at + SAVE_INTERVAL;
        let is_changed = self.queued != Some(self.saving_state());
        if is_changed && now >= due {
            self.queue_game();
        }
        self.store.tick(now);
        self.queue_settings();
        if self.has_next_game() && !self.would_lose_work() {
            self.replace_game();
            return Some(now);
        }
        let changes = (is_changed && now < due).then_some(due);
        [changes, self.store.tick(now)].into_iter().flatten().min_by(f64::total_cmp)
    }

    fn queue_game(&mut self) {
        (self.queued, self.queued_at) = (Some(self.saving_state()), self.table.now);
        let (record, table) = (&self.table.record, &self.table);
        self.store.autosave.set_game(SavedGame {
            record: record.to_string(),
            time: chrono::Utc::now().timestamp_millis(),
            seats: self.seats,
            flipped: self.flipped,
            branches: record.branches_to(table.line.last().node),
            depth: if table.is_replaying { table.line.steps() } else { table.at },
            origin: self.origin.clone(),
            summary: String::new(),
        });
    }

    fn queue_settings(&mut self) {
        self.settings.analysis = self.analysis.is_on;
        if let Some(key) = self.store.autosave.game_key() {
            self.settings.current = Some(key.clone());
        }
        if self.settings != self.queued_settings {
            self.queued_settings = self.settings.clone();
            self.store.save_settings(&self.settings);
        }
    }

    /// Saves what has changed, and waits for that.
    pub fn save_now(&mut self) {
        self.update_tags();
        if self.queued != Some(self.saving_state()) {
            self.queue_game();
        }
        self.store.autosave.finish();
        self.queue_settings();
        self.store.autosave.finish();
    }

    /// Saves the place in the game too, which looking back and forth does not.
    pub fn save_for_quitting(&mut self) {
        self.queued = None;
        self.save_now();
    }
}
