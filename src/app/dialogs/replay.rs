//! The ways to a recorded game: typed or pasted, or one of many in a file.

use eframe::egui::Ui;

use super::game_list::{self, Pick, Row};
use crate::app::actions::Action;
use crate::app::code_editor::Editor;
use crate::app::command::Command;
use crate::app::documents::Reading;
use crate::app::theme::Colours;
use crate::app::widgets::{self, muted};
use crate::play::Session;
use crate::record::{Defaults, Reader, Record};
use crate::words;

/// Laying out more than this at every key would make typing slow.
const MOST_EDITABLE_BYTES: usize = 200_000;

const DRAFT: &str = "moves.txt";

pub struct Replay {
    text: String,
    reading: Option<Reading>,
    has_had_focus: bool,
}

impl Replay {
    /// A list that was typed but not yet replayed is still there.
    pub fn new(session: &Session) -> Self {
        let mut dialog = Self {
            text: session.store().draft(DRAFT).unwrap_or_default(),
            reading: None,
            has_had_focus: false,
        };
        dialog.read(session);
        dialog
    }

    fn read(&mut self, session: &Session) {
        self.reading = (!self.text.trim().is_empty())
            .then(|| Reading::new(Reader::new(&self.text, Defaults::of(session.rules().clone()))));
    }

    pub fn to_mend(reading: Reading) -> Self {
        let text =
            Some(reading.text()).filter(|text| text.len() <= MOST_EDITABLE_BYTES).unwrap_or_default().into();
        Self { text, reading: Some(reading), has_had_focus: false }
    }

    pub fn show(&mut self, ui: &mut Ui, session: &mut Session) -> Option<Command> {
        muted(ui, tr!("paste-or-type-a-list"));
        let error = self.reading.as_ref().and_then(|reading| reading.error.as_ref());
        let editor = Editor {
            name: tr!("moves-to-replay"),
            comment: None,
            height: 170.0,
            error,
            hint: "1. b1-c2 e8-d7 2. d1-e2 d7-c6",
        };
        let response = editor.show(ui, &mut self.text);
        if !std::mem::replace(&mut self.has_had_focus, !ui.is_sizing_pass()) {
            response.request_focus();
        }
        let pasted = crate::app::platform::paste_by_touch(ui);
        let is_changed = pasted.map(|text| self.text = text).is_some() || response.changed();
        if is_changed && self.text.len() > MOST_EDITABLE_BYTES {
            return Some(Command::Paste(std::mem::take(&mut self.text)));
        } else if is_changed {
            session.store_mut().save_draft(DRAFT, &self.text);
            self.read(session);
        }
        let is_read = self.reading.as_mut().is_some_and(|reading| reading.read_on(ui.ctx()));
        let reading = if is_read { self.reading.as_mut() } else { None };
        ui.scope(|ui| {
            ui.set_min_height(56.0);
            match reading.as_deref() {
                Some(Reading { error: Some(error), .. }) => widgets::problem(ui, error),
                Some(Reading { games, .. }) => {
                    widgets::notice(ui, Colours::of(ui).accent, |ui| _ = ui.label(summary(games)))
                }
                None => {}
            }
        });
        let games = reading.filter(|reading| reading.error.is_none()).map(|reading| &mut reading.games);
        let (mut chosen, mut command) = (None, None);
        ui.horizontal_wrapped(|ui| {
            let is_replayed = widgets::main_button(ui, tr!("replay-it"), games.is_some());
            if let Some(games) = games {
                if is_replayed {
                    chosen = Some(std::mem::take(games));
                } else if let [game] = &games[..]
                    && let Some(other) = &game.alternative
                    && widgets::main_button(ui, &other.offer.to_string(), true)
                {
                    chosen = Some(vec![other.record.clone()]);
                }
            }
            for action in [Action::Example, Action::Open, Action::Recent] {
                if widgets::button(ui, action.label()) {
                    command = Some(Command::Run(action));
                }
            }
        });
        let Some(games) = chosen else { return command };
        session.store_mut().discard_draft(DRAFT);
        Some(Command::Offer(games))
    }
}

fn summary(games: &[Record]) -> String {
    let [game] = games else { return tr!("to-choose-from", games = games.len()) };
    let line = game.main_line();
    let steps = line.steps().saturating_sub(game.placements());
    let mut sentences = vec![tr!("game-and-steps", game = crate::catalogue::title(&game.rules), steps)];
    if let steps @ 1.. = line.frames.iter().filter(|frame| frame.fault.is_some()).count() {
        sentences.push(tr!("illegal-steps-will-be-shown", steps));
    }
    sentences.extend(game.notes.iter().map(words::sentence));
    sentences.join(" ")
}

pub struct WhichGame {
    pub games: Vec<Record>,
}

impl WhichGame {
    pub fn show(&mut self, ui: &mut Ui) -> Option<Command> {
        muted(ui, tr!("this-text-has", games = self.games.len()));
        let count = self.games.len();
        let pick = game_list::show(ui, count, count, |index| {
            let row = Row::of(&self.games[index]);
            Row { title: format!("{}. {}", index + 1, row.title), ..row }
        });
        let Some(Pick::Open(index)) = pick else { return None };
        Some(Command::Offer(vec![self.games.swap_remove(index)]))
    }
}
