//! Everything between the window and the game: the table, the players, the analysis and saving.

mod coach;
mod computer;
mod saving;
mod teacher;

use std::sync::Arc;

use fastrand::Rng;

use super::analysis::Analysis;
use super::players::Movers;
use super::status::{Detail, Headline, Status};
use super::{Gesture, JobRunner, Origin, Seat, Settings, Store, Table, Waker};
use crate::draw::View;
use crate::explain::Explanation;
use crate::record::{GameResult, NodeId, Record};
use crate::rules::{Player, Rules, Step};
use crate::solve::opponent::Level;
use crate::{Error, catalogue};
use coach::Coach;
pub use coach::Review;
use computer::WantedMove;
use teacher::Teacher;

/// More characters than any move has.
const MOST_TYPED_AHEAD: usize = 60;

pub struct Session {
    table: Table,
    seats: [Seat; 2],
    flipped: bool,
    analysis: Analysis,
    store: Store,
    settings: Settings,
    origin: Option<Origin>,
    games: u64,
    /// The computer waits while the user looks back through the game.
    is_live: bool,
    wanted: Option<WantedMove>,
    searcher: JobRunner,
    teacher: Teacher,
    coach: Coach,
    /// Perfect has had to move in a position that the rule does not cover.
    has_left_the_rule: bool,
    played_inexactly: bool,
    rng: Rng,
    wake: Waker,
    movers: Movers,
    /// The game and revision that the tags were worked out for.
    tagged: (u64, u64),
    is_example: bool,
    /// What was typed while the computer was thinking.
    typed_ahead: String,
    next_game: Option<saving::NextGame>,
    /// What was last handed to the store, and when.
    queued: Option<(u64, [Seat; 2], bool)>,
    queued_at: f64,
    queued_settings: Settings,
    revision_in_a_file: Option<u64>,
}

impl Session {
    /// Resumes the game in progress, or else starts the first game.
    pub fn new(mut store: Store, wake: Waker) -> Self {
        let settings = store.settings();
        let foxes = Arc::new(Rules::built_in(catalogue::FOXES).expect("the built-in games are valid"));
        let mut session = Self {
            table: Table::new(Record::new(foxes.clone(), None)),
            seats: Seat::TWO_PEOPLE,
            flipped: false,
            analysis: Analysis::new(wake.clone()),
            origin: None,
            games: 0,
            is_live: true,
            wanted: None,
            searcher: JobRunner::new(wake.clone()),
            teacher: Teacher::new(wake.clone()),
            coach: Coach::default(),
            has_left_the_rule: false,
            wake,
            played_inexactly: false,
            rng: Rng::with_seed(chrono::Utc::now().timestamp_micros() as u64),
            movers: Movers::default(),
            tagged: (0, 0),
            is_example: false,
            typed_ahead: String::new(),
            next_game: None,
            queued: None,
            queued_at: f64::MIN,
            queued_settings: settings.clone(),
            revision_in_a_file: None,
            settings,
            store,
        };
        session.analysis.is_on = session.settings.analysis;
        let newest = |store: &mut Store| store.recent().first().map(|game| game.keys[0].clone());
        let current = session.settings.current.clone().or_else(|| newest(&mut session.store));
        if !current.is_some_and(|key| session.reopen(&key)) {
            session.new_game(foxes, None, session.usual_seats());
        } else if session.seats != Seat::TWO_PEOPLE {
            session.settings.seats.get_or_insert(session.seats);
        }
        session
    }

    pub fn table(&self) -> &Table {
        &self.table
    }

    pub fn rules(&self) -> &Arc<Rules> {
        &self.table.record.rules
    }

    pub fn built_in_name(&self) -> Option<&'static str> {
        catalogue::name_of(self.rules())
    }

    pub fn seats(&self) -> [Seat; 2] {
        self.seats
    }

    pub fn is_flipped(&self) -> bool {
        self.flipped
    }

    pub fn flip(&mut self) {
        self.flipped = !self.flipped;
    }

    pub fn analysis(&self) -> &Analysis {
        &self.analysis
    }

    pub fn show_analysis(&mut self, is_on: bool) {
        self.analysis.is_on = is_on;
    }

    pub fn stop_solving(&mut self) {
        self.analysis.stop();
    }

    pub fn resume_solving(&mut self) {
        self.analysis.resume();
    }

    pub fn store(&self) -> &Store {
        &self.store
    }

    pub fn store_mut(&mut self) -> &mut Store {
        &mut self.store
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    pub fn settings_mut(&mut self) -> &mut Settings {
        &mut self.settings
    }

    pub fn origin(&self) -> Option<&Origin> {
        self.origin.as_ref()
    }

    /// Goes up with each new game on the table.
    pub fn game_number(&self) -> u64 {
        self.games
    }

    /// The rule for the game on the table. `None` while it is being looked for.
    pub fn explanation(&mut self) -> Option<Result<Arc<Explanation>, Error>> {
        self.teacher.ask(&self.table).cloned()
    }

    /// A dialog has its own, so that its work ends with it and its answer can reach no other.
    pub fn new_job_runner(&self) -> JobRunner {
        JobRunner::new(self.wake.clone())
    }

    pub fn waker(&self) -> Waker {
        self.wake.clone()
    }

    pub fn draw(&mut self, drawing: crate::record::drawings::Drawing) {
        self.table.draw(drawing);
    }

    pub fn set_comment(&mut self, comment: String) {
        self.table.set_comment(comment);
    }

    pub fn dismiss_notes(&mut self) {
        self.table.record.notes.clear();
    }

    /// Replays the game in the reading that its notes offer.
    pub fn accept_alternative(&mut self) {
        if let Some(other) = self.table.record.alternative.take() {
            self.replay(other.record, None);
        }
    }

    /// The players that were last chosen.
    pub fn usual_seats(&self) -> [Seat; 2] {
        self.settings.seats.unwrap_or(Seat::TWO_PEOPLE)
    }

    /// Whether a newcomer has yet to choose between two players and the computer.
    pub fn asks_who_plays(&self) -> bool {
        self.settings.seats.is_none() && self.seats == Seat::TWO_PEOPLE && self.table.line.steps() == 0
    }

    /// The user's choice, which later games start with too.
    pub fn choose_seats(&mut self, seats: [Seat; 2]) {
        self.settings.seats = Some(seats);
        self.set_seats(seats);
        if self.computer_has_placed_for_a_person() {
            self.table.go_to(usize::MAX);
            while self.table.undo() {}
        }
    }

    /// True only as long as nothing but the computer's opening would be lost by starting again.
    fn computer_has_placed_for_a_person(&self) -> bool {
        let (record, steps) = (&self.table.record, &self.table.line.frames[1..]);
        let is_a_persons = |depth| self.seats[record.numbering(depth).1.index()] == Seat::Person;
        let placed = steps.len().min(record.placements());
        steps.iter().all(|frame| self.movers.get(frame.node).is_some_and(|seat| seat != Seat::Person))
            && (1..=placed).any(is_a_persons)
            && !(placed + 1..=steps.len()).any(is_a_persons)
    }

    /// The side that a person could take over from the computer, until they have made a move.
    pub fn side_to_swap_to(&self) -> Option<Player> {
        let computer = match self.seats {
            [Seat::Person, Seat::Computer(_)] => Player::Second,
            [Seat::Computer(_), Seat::Person] => Player::First,
            _ => return None,
        };
        let is_the_computers = |node| self.movers.get(node).is_some_and(|seat| seat != Seat::Person);
        self.table.record.continuation(NodeId::ROOT).all(is_the_computers).then_some(computer)
    }

    /// Starts again with the sides exchanged.
    pub fn swap_sides(&mut self) {
        self.table.go_to(usize::MAX);
        while self.table.undo() {}
        self.choose_seats([self.seats[1], self.seats[0]]);
    }

    fn set_seats(&mut self, seats: [Seat; 2]) {
        self.table.revision += 1;
        (self.seats, self.is_live, self.played_inexactly) = (seats, true, false);
    }

    fn update_tags(&mut self) {
        let version = (self.games, self.table.revision);
        // A record that has only been opened keeps its tags as they were written.
        if std::mem::replace(&mut self.tagged, version) != version && self.table.revision > 0 {
            self.movers.write_tags(&mut self.table.record, self.seats);
        }
    }

    /// The game as it is copied, saved and drawn: with the line on the board as its main line.
    pub fn record_on_board(&self) -> Record {
        let mut record = self.table.record_with_main_line();
        if self.table.revision > 0 {
            self.movers.write_tags(&mut record, self.seats);
        }
        record
    }

    /// Looks through the game. The computer plays on only from the end of a line.
    pub fn go(&mut self, browse: impl FnOnce(&mut Table)) {
        self.typed_ahead.clear();
        browse(&mut self.table);
        self.is_live = self.table.is_at_end() && self.table.record.claimed == GameResult::Unfinished
            || self.table.is_replaying;
    }

    /// Goes back to before the step at `node`, for the same player to find a better one.
    pub fn try_again(&mut self, node: NodeId) {
        self.table.try_again(node);
        self.coach = Coach::default();
        let mover = self.table.position().mover;
        if self.seats[mover.index()] != Seat::Person {
            let mut seats = [self.seats[mover.index()]; 2];
            seats[mover.index()] = Seat::Person;
            self.set_seats(seats);
        }
        self.is_live = true;
    }

    /// `input` returns whether it played a move, and so does this.
    fn move_as(&mut self, seat: Seat, input: impl FnOnce(&mut Table) -> bool) -> bool {
        let revision = self.table.revision;
        let has_moved = input(&mut self.table);
        if has_moved && self.table.revision != revision {
            self.movers.set(self.table.frame().node, seat);
            self.update_tags();
        }
        has_moved
    }

    fn as_person(&mut self, input: impl FnOnce(&mut Table) -> bool) {
        let was_asking = self.asks_who_plays();
        if self.computer_to_move().is_none() && self.move_as(Seat::Person, input) {
            self.is_live = true;
            if was_asking {
                self.settings.seats = Some(self.seats);
            }
        }
    }

    pub fn gesture(&mut self, gesture: Gesture) {
        self.as_person(|table| table.gesture(gesture));
    }

    /// What is typed during the computer's turn waits for the person's.
    pub fn type_character(&mut self, character: char) {
        if self.computer_to_move().is_none() {
            self.as_person(|table| table.type_character(character));
        } else if character == '\u{8}' {
            self.typed_ahead.pop();
        } else if self.seats.contains(&Seat::Person) && self.typed_ahead.len() < MOST_TYPED_AHEAD {
            self.typed_ahead.push(character);
        }
    }

    pub fn is_typing(&self) -> bool {
        !self.typed_ahead.is_empty()
            || !self.table.hand.typed.is_empty()
            || !self.table.hand.picked.is_empty()
    }

    /// Drops what was typed, and the piece in the hand.
    pub fn clear_input(&mut self) {
        self.typed_ahead.clear();
        self.table.hand.clear();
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
        self.typed_ahead.clear();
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
        if self.computer_to_move().is_none() {
            for character in std::mem::take(&mut self.typed_ahead).chars() {
                self.type_character(character);
            }
        }
        let (is_coaching, is_reviewing) = (self.settings.coach, self.coach.review == Review::Looking);
        let hint_needs_it = self.hint().is_some_and(|hint| !hint.is_exact);
        if self.perfect_needs_the_solver()
            || hint_needs_it
            || self.analysis.is_on
            || is_coaching
            || is_reviewing
        {
            self.analysis.schedule(&self.table, is_coaching, is_reviewing);
            self.look_for_the_slip();
        } else if self.teacher.rule().is_some() && self.seats.contains(&Seat::Computer(Level::Perfect)) {
            self.analysis.jobs.cancel();
        }
        self.update_tags();
        let saving = self.autosave(now);
        [self.table.tick(now), thinking, saving].into_iter().flatten().min_by(f64::total_cmp)
    }

    pub fn view(&self) -> View<'_> {
        let mut view = self.table.view();
        match self.slip() {
            Some(slip) => slip.refutation.into_iter().for_each(|mv| view.warn(mv)),
            None => self.analysis.decorate(&self.table, &mut view),
        }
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
            status.detail = match self.typed_ahead.trim() {
                "" => Detail::Thinking,
                typed => Detail::ThinkingBefore { typed: typed.into() },
            };
        } else if status.is_objection() || self.is_typing() {
            return status;
        } else if self.asks_who_plays() {
            status = Status { headline: Headline::WhoPlays, detail: Detail::ChooseAnyTime };
        } else if self.is_paused() && table.is_at_end() && !status.is_over() {
            status.detail = Detail::Waiting;
        } else if let Some(hint) = self.hint() {
            let position = table.position();
            let sign = self.analysis.of(position).map(|appraisal| appraisal.value.sign_for(position.mover));
            status.detail = match (hint.choice.map(|mv| table.rules().write_move(position, mv)), sign) {
                (None, _) => Detail::SeekingHint,
                (Some(step), _) if let Some(reason) = hint.reason.clone() => {
                    Detail::RuleHint { step, reason }
                }
                (Some(step), Some(1)) => Detail::WinningHint { step },
                (Some(step), Some(0)) => Detail::DrawingHint { step },
                (Some(step), Some(_))
                    if self.analysis.of(position).is_some_and(|it| it.value.plies.is_none()) =>
                {
                    Detail::LostHint { step }
                }
                (Some(step), Some(_)) => Detail::LosingHint { step },
                (Some(step), None) => Detail::GuessedHint { step },
            };
        }
        status
    }

    /// Whether a computer that is set to Perfect is having to guess.
    pub fn is_inexact(&self) -> bool {
        self.perfect_needs_the_solver()
            && (self.played_inexactly || self.analysis.is_out_of_reach(&self.table))
    }
}

#[cfg(test)]
impl Session {
    pub(super) fn is_searching(&self) -> bool {
        self.searcher.job().is_some()
    }

    pub(super) fn analysis_mut(&mut self) -> &mut Analysis {
        &mut self.analysis
    }
}
