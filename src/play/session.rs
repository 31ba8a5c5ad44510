//! Everything between the window and the game: the table, the players, the analysis and saving.

use std::path::PathBuf;
use std::sync::Arc;

use fastrand::Rng;
use serde::{Deserialize, Serialize};

use super::analysis::Analysis;
use super::computer::Thought;
use super::status::Status;
use super::store::Slot;
use super::{Gesture, Lane, SavedGame, Seat, Settings, Store, Table, Waker};
use crate::draw::View;
use crate::record::{GameResult, NodeId, Record};
use crate::rules::{Position, Rules, Step};
use crate::solve::opponent::Level;
use crate::{catalogue, text};

/// Changes that come faster than this, such as typing a comment, are saved together.
const SAVE_INTERVAL: f64 = 0.25;

/// The file that a game came from or went to, and what was in it then.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Origin {
    pub path: PathBuf,
    fingerprint: u64,
}

impl Origin {
    /// `None` for a path that is not Unicode, which the saved state could not hold.
    pub fn of(path: PathBuf, content: &[u8]) -> Option<Self> {
        let fingerprint = text::fingerprint(content);
        path.to_str()
            .is_some()
            .then_some(Self { path: std::path::absolute(&path).unwrap_or(path), fingerprint })
    }
}

pub struct Session {
    pub table: Table,
    pub seats: [Seat; 2],
    pub flipped: bool,
    pub analysis: Analysis,
    pub store: Store,
    pub settings: Settings,
    pub origin: Option<Origin>,
    /// Goes up with each new game on the table.
    pub games: u64,
    /// The computer waits while the user looks back through the game.
    pub(super) is_live: bool,
    pub(super) thought: Option<Thought>,
    pub(super) searcher: Lane,
    pub(super) played_inexactly: bool,
    pub(super) rng: Rng,
    slot: Slot,
    saved: Option<(u64, [Seat; 2], bool)>,
    saved_at: f64,
    saved_settings: Settings,
}

impl Session {
    /// Resumes the game in progress, or else starts the first game.
    pub fn new(mut store: Store, wake: Waker) -> Self {
        let settings = store.settings();
        let foxes = Arc::new(Rules::built_in(catalogue::FOXES).expect("the built-in games are valid"));
        let mut session = Self {
            table: Table::new(Record::new(foxes.clone(), None)),
            seats: Seat::FIRST_START,
            flipped: false,
            analysis: Analysis::new(wake.clone()),
            origin: None,
            games: 0,
            is_live: true,
            thought: None,
            searcher: Lane::new(wake),
            played_inexactly: false,
            rng: Rng::with_seed(chrono::Utc::now().timestamp_micros() as u64),
            slot: Slot::default(),
            saved: None,
            saved_at: f64::MIN,
            saved_settings: settings.clone(),
            settings,
            store,
        };
        session.analysis.is_on = session.settings.analysis;
        let current =
            session.settings.current.clone().or_else(|| Some(session.store.recent().into_iter().next()?.0));
        if !current.is_some_and(|key| session.reopen(&key)) {
            session.new_game(foxes, None, Seat::FIRST_START);
        }
        session
    }

    /// The game that is replaced stays under Recent, unless nothing had happened in it.
    fn replace(&mut self, record: Record, seats: [Seat; 2]) {
        let old = &self.table.record;
        let has_content = old.has_moves()
            || old.set_up.is_some()
            || !old.node(NodeId::ROOT).remarks().comment.is_empty()
            || catalogue::name_of(&old.rules).is_none();
        if has_content {
            self.save_game();
        } else if self.slot.key.is_some() {
            self.store.discard(&self.slot);
        }
        let has_other_rules = !record.rules.is_same_game(self.table.rules());
        self.analysis.start_game(has_other_rules);
        self.flipped &= !has_other_rules;
        let now = self.table.now;
        self.table = Table::new(record);
        (self.table.now, self.seats, self.is_live, self.played_inexactly) = (now, seats, true, false);
        (self.slot, self.saved, self.origin, self.thought) = (Slot::default(), None, None, None);
        self.searcher.cancel();
        self.games += 1;
    }

    pub fn new_game(&mut self, rules: Arc<Rules>, set_up: Option<Position>, seats: [Seat; 2]) {
        let mut record = Record::new(rules, set_up);
        record.set_tag("Date", chrono::Local::now().format("%Y.%m.%d").to_string());
        self.replace(record, seats);
        self.set_seats(seats);
    }

    pub fn play_again(&mut self) {
        self.new_game(self.table.record.rules.clone(), self.table.record.set_up.clone(), self.seats);
    }

    pub fn replay(&mut self, record: Record, origin: Option<Origin>) {
        self.replace(record, [Seat::Person; 2]);
        self.origin = origin;
        self.table.toggle_replay();
    }

    /// Returns whether the saved game could be read.
    pub fn reopen(&mut self, key: &str) -> bool {
        if self.slot.key.as_deref() == Some(key) {
            return true;
        }
        let Some((game, slot)) = self.store.game(key) else { return false };
        let mut games = match Record::parse_all(&game.record) {
            Ok(games) => games,
            Err(error) => {
                self.store.set_aside(key, &error.to_string());
                return false;
            }
        };
        self.replace(games.remove(0), game.seats);
        self.table.go_to_node(self.table.record.node_at(&game.branches));
        self.go(|table| table.go_to(game.depth));
        (self.slot, self.flipped, self.origin) = (slot, game.flipped, game.origin);
        self.saved = Some(self.saving_state());
        true
    }

    pub fn set_seats(&mut self, seats: [Seat; 2]) {
        for (tag, seat) in ["First", "Second"].into_iter().zip(seats) {
            // A name that came with the record is not ours to replace.
            if self.table.record.tag(tag).is_none_or(|name| Seat::all().any(|seat| seat.to_string() == name))
            {
                self.table.record.set_tag(tag, seat.to_string());
            }
        }
        self.table.revision += 1;
        (self.seats, self.is_live, self.played_inexactly) = (seats, true, false);
    }

    /// Looks through the game. The computer plays on only from the end of a line.
    pub fn go(&mut self, browse: impl FnOnce(&mut Table)) {
        browse(&mut self.table);
        self.is_live = self.table.is_at_end() && self.table.record.claimed == GameResult::Unfinished
            || self.table.is_replaying;
    }

    /// Goes back to before the step at `node`, for the same player to find a better one.
    pub fn try_again(&mut self, node: NodeId) {
        self.table.go_to_node(node);
        self.table.go_to(self.table.at - 1);
        let mover = self.table.position().mover;
        if self.seats[mover.index()] != Seat::Person {
            let mut seats = [self.seats[mover.index()]; 2];
            seats[mover.index()] = Seat::Person;
            self.set_seats(seats);
        }
        self.is_live = true;
    }

    /// `input` returns whether it played a move.
    fn as_person(&mut self, input: impl FnOnce(&mut Table) -> bool) {
        if self.computer_to_move().is_none() && input(&mut self.table) {
            self.is_live = true;
        }
    }

    pub fn gesture(&mut self, gesture: Gesture) {
        self.as_person(|table| table.gesture(gesture));
    }

    pub fn type_character(&mut self, character: char) {
        self.as_person(|table| table.type_character(character));
    }

    pub fn attempt(&mut self, step: &Step) {
        self.as_person(|table| table.attempt(step, true));
    }

    fn is_a_persons_turn(&self) -> bool {
        self.seats[self.table.position().mover.index()] == Seat::Person
    }

    /// False when all that has happened is that the computer has opened the game.
    pub fn can_undo(&self) -> bool {
        let person_moved = self.table.line.frames[..self.table.at]
            .iter()
            .any(|frame| self.seats[frame.position.mover.index()] == Seat::Person);
        person_moved
            || self.table.has_deletions()
            || (self.table.at > 0 && !self.seats.contains(&Seat::Person))
    }

    /// Takes back to the person's turn. Between two computers it takes back one move, and they wait.
    pub fn undo(&mut self) {
        if self.can_undo() && !self.table.undo_deletion() {
            while self.table.undo() && self.seats.contains(&Seat::Person) && !self.is_a_persons_turn() {}
            self.is_live = self.is_a_persons_turn();
        }
    }

    pub fn redo(&mut self) {
        while self.table.redo() && self.seats.contains(&Seat::Person) && !self.is_a_persons_turn() {}
        self.is_live = !self.table.can_redo();
    }

    /// Whether it is the computer's turn at the end of the line, but it is waiting to be told to go on.
    pub fn is_paused(&self) -> bool {
        !self.is_live && !self.is_a_persons_turn() && !self.table.moves().is_empty()
    }

    /// Whether moves are coming by themselves: in a replay, or between two computers.
    pub fn is_running(&self) -> bool {
        self.table.is_replaying || (!self.seats.contains(&Seat::Person) && self.computer_to_move().is_some())
    }

    pub fn play_or_pause(&mut self) {
        let is_at_the_computers =
            self.table.is_at_end() && !self.table.is_replaying && (self.is_running() || self.is_paused());
        if is_at_the_computers {
            self.is_live ^= true;
        } else {
            self.go(Table::toggle_replay);
        }
    }

    pub fn resume(&mut self) {
        self.is_live = true;
    }

    /// Moves time on. Returns when it next needs to be called, if ever.
    pub fn tick(&mut self, now: f64) -> Option<f64> {
        self.table.speed = self.settings.speed;
        self.table.tick(now);
        let thinking = self.think();
        let has_perfect_seat = self.seats.contains(&Seat::Computer(Level::Perfect));
        self.analysis.schedule(&self.table, has_perfect_seat || self.hint().is_some());
        let is_due = now >= self.saved_at + SAVE_INTERVAL;
        if is_due {
            self.save_game();
        }
        self.save_settings();
        let saving = (self.saved != Some(self.saving_state())).then_some(self.saved_at + SAVE_INTERVAL);
        [self.table.tick(now), thinking, saving].into_iter().flatten().min_by(f64::total_cmp)
    }

    fn saving_state(&self) -> (u64, [Seat; 2], bool) {
        (self.table.revision, self.seats, self.flipped)
    }

    fn save_game(&mut self) {
        if self.saved.replace(self.saving_state()) == Some(self.saving_state()) {
            return;
        }
        let (record, table) = (&self.table.record, &self.table);
        let game = SavedGame {
            record: record.to_string(),
            summary: format!("{}, {}\n{}", record.rules.name(), record.rules.board, record.outline()),
            time: chrono::Utc::now().timestamp_millis(),
            seats: self.seats,
            flipped: self.flipped,
            branches: record.branches_to(table.line.last().node),
            depth: if table.is_replaying { table.line.steps() } else { table.at },
            origin: self.origin.clone(),
        };
        self.store.save_game(&mut self.slot, game);
        self.saved_at = self.table.now;
    }

    fn save_settings(&mut self) {
        self.settings.analysis = self.analysis.is_on;
        if self.slot.key.is_some() {
            self.settings.current.clone_from(&self.slot.key);
        }
        if self.settings != self.saved_settings {
            self.saved_settings = self.settings.clone();
            self.store.save_settings(&self.settings);
        }
    }

    /// Saves at once, with the place in the game.
    pub fn save_now(&mut self) {
        self.saved = None;
        self.save_game();
        self.save_settings();
    }

    pub fn view(&self) -> View<'_> {
        let mut view = self.table.view();
        self.analysis.decorate(&self.table, &mut view);
        if self.computer_to_move().is_some() {
            view.targets.clear();
        }
        if let Some(mv) = self.hint().and_then(|hint| hint.choice) {
            view.map.clear();
            view.suggest(mv);
        }
        view
    }

    pub fn status(&self) -> Status {
        let (mut status, table) = (self.table.status(), &self.table);
        if self.computer_to_move().is_some() {
            status.detail = "The computer is thinking…".into();
        } else if self.is_paused() && table.is_at_end() && !status.is_over {
            status.detail = "The computer is waiting.".into();
        } else if let Some(hint) = self.hint().filter(|_| !status.is_objection && table.hand.typed.is_empty())
        {
            let value = self
                .analysis
                .of(table.position())
                .map(|appraisal| appraisal.value.sign_for(table.position().mover));
            status.detail =
                match (hint.choice.map(|mv| table.rules().write_move(table.position(), mv)), value) {
                    (None, _) => "Looking for a good move…".into(),
                    (Some(mv), Some(1)) => format!("Hint: {mv} keeps the win."),
                    (Some(mv), Some(0)) => format!("Hint: {mv} holds the draw."),
                    (Some(mv), Some(_)) => {
                        format!("Hint: every move loses to best play, but {mv} lasts longest.")
                    }
                    (Some(mv), None) => format!("Hint: {mv} looks good, but this is not exact."),
                };
        }
        status
    }

    /// Whether a computer that is set to Perfect is having to guess.
    pub fn is_inexact(&self) -> bool {
        self.seats.contains(&Seat::Computer(Level::Perfect))
            && (self.played_inexactly || self.analysis.is_out_of_reach(&self.table))
    }
}
