//! "Make a game": the text of the rules, beside a board that can be played on and the answer.

use std::sync::Arc;

use eframe::egui::Ui;

use super::{Next, room};
use crate::app::code_editor::Editor;
use crate::app::theme::Colours;
use crate::app::widgets::{self, muted, strong};
use crate::app::{App, board, repaint_at, side};
use crate::play::{Job, Reply, Table};
use crate::{Error, Record, Rules, catalogue};

/// How long typing must pause before the game is solved, in seconds.
const SETTLING_TIME: f64 = 0.3;

const REFERENCE: &str = r#"board = "8x8"    squares = "light"    players = ["A", "B"]
stuck = "wins"    must-take = true    pass = true

[piece.NAME]    owner = "A"    look = "knight"
start = "a1 c1"    place = "top"    stack = true    trail = true
moves = [{ step = "up" }, { slide = "diagonal", range = 3, jump = true },
  { hop = "any", take = "may" }, { step = "up", exit = true },
  { drop = "all", supply = 4, tile = ["up"], apart = { step = "knight" } }]
wins = [{ reach = "top" }, { below = "NAME", level = true }]

Squares: c3, a1:h2, all, light, dark, top, bottom-left, rank 2, file -1, except
Directions: up, down-left, orthogonal, diagonal, any, knight, [[2, 1]]"#;

pub struct Maker {
    /// Names the draft. For one of the user's games it is that game's file name.
    origin: String,
    original: String,
    text: String,
    error: Option<Error>,
    /// The last rules that were valid.
    table: Option<Table>,
    answer: Option<String>,
    solve_at: Option<f64>,
    own_games: Vec<(String, Rules)>,
}

impl Maker {
    pub fn new(app: &mut App) -> Self {
        let own_games = app.session.store.own_games();
        let own = own_games
            .iter()
            .find(|(_, rules)| rules.source() == app.rules().source())
            .map(|(file, _)| file.clone());
        let maker = match (app.built_in_name(), own) {
            (Some(name), _) => Self::from_built_in(name, app.rules().source(), app),
            (None, own) => Self::resuming(
                own.unwrap_or(format!("from-{}", crate::words::file_stem(app.rules().name()))),
                app.rules().source().into(),
                app,
            ),
        };
        Self { own_games, ..maker }
    }

    /// Opening the same file again brings back the changes made to it here.
    pub fn from_file(text: String, app: &App) -> Self {
        Self::resuming(format!("opened-{:x}", crate::text::fingerprint(text.as_bytes())), text, app)
    }

    fn from_built_in(name: &str, source: &str, app: &App) -> Self {
        Self::resuming(format!("from-{name}"), source.replacen("name = \"", "name = \"My ", 1), app)
    }

    fn resuming(origin: String, original: String, app: &App) -> Self {
        let text = app.session.store.draft(&origin).unwrap_or_else(|| original.clone());
        let mut maker = Self {
            origin,
            original,
            text,
            error: None,
            table: None,
            answer: None,
            solve_at: None,
            own_games: Vec::new(),
        };
        maker.read(0.0);
        maker
    }

    fn read(&mut self, now: f64) {
        let rules = Rules::parse(&self.text);
        self.error = rules.as_ref().err().cloned();
        if let Ok(rules) = rules {
            self.table = Some(Table::new(Record::new(Arc::new(rules), None)));
            (self.answer, self.solve_at) = (None, Some(now + SETTLING_TIME));
        }
    }

    pub fn show(&mut self, ui: &mut Ui, app: &mut App) -> Next {
        self.solve(app);
        let mut next = Next::Stay;
        widgets::two_columns(ui, 0.58, |ui, column| {
            if column == 0 { self.editor(ui, app) } else { next = self.preview(ui, app) }
        });
        repaint_at(ui.ctx(), self.solve_at);
        next
    }

    fn solve(&mut self, app: &mut App) {
        let Some(table) = &self.table else { return };
        if self.solve_at.take_if(|due| app.session.table.now >= *due).is_some() {
            app.side_lane.start(table.rules(), Job::Verdict);
        }
        match app.side_lane.poll().filter(|_| self.solve_at.is_none()) {
            Some((_, Reply::Verdict(verdict))) => self.answer = Some(verdict),
            Some((_, Reply::Failed(error))) => {
                self.answer = Some(format!("Too big to solve here: {error}. It can still be played."))
            }
            _ => {}
        }
    }

    fn editor(&mut self, ui: &mut Ui, app: &mut App) {
        let mut other = None;
        let mut is_changed = false;
        ui.horizontal_wrapped(|ui| {
            widgets::dropdown(ui, "Rules", "Start from", |ui| {
                for (file, rules) in &self.own_games {
                    other = other.take().or_else(|| {
                        ui.button(rules.name())
                            .clicked()
                            .then(|| Self::resuming(file.clone(), rules.source().into(), app))
                    });
                }
                for entry in &catalogue::GAMES {
                    other = other.take().or_else(|| {
                        ui.button(entry.name)
                            .clicked()
                            .then(|| Self::from_built_in(entry.name, entry.source, app))
                    });
                }
            });
            if self.text != self.original && widgets::button(ui, "Drop my changes") {
                (self.text, is_changed) = (self.original.clone(), true);
            }
            if self.own_games.iter().any(|(file, _)| *file == self.origin)
                && widgets::button(ui, "Remove from my games")
            {
                app.session.store.remove_own_game(&self.origin);
                self.own_games = app.session.store.own_games();
            }
        });
        if let Some(other) = other {
            *self = Self { own_games: std::mem::take(&mut self.own_games), ..other };
        }
        let editor = Editor {
            name: "Rules text",
            comment: Some("#"),
            height: (room(ui.ctx()) - 166.0).clamp(160.0, 520.0),
            error: self.error.as_ref(),
            hint: "",
        };
        if editor.show(ui, &mut self.text).changed() || is_changed {
            app.session.store.save_draft(&self.origin, &self.text);
            self.read(app.session.table.now);
        }
        ui.scope(|ui| {
            ui.set_min_height(58.0);
            match self.error.as_ref().or_else(|| self.table.as_ref()?.rules().doubts.first()) {
                Some(error) => widgets::problem(ui, error),
                None => _ = muted(ui, "The board and the answer follow as you type."),
            }
        });
        ui.collapsing("What can be written", |ui| {
            ui.label(eframe::egui::RichText::new(REFERENCE).monospace().size(11.5))
        });
    }

    fn preview(&mut self, ui: &mut Ui, app: &mut App) -> Next {
        let Some(table) = &mut self.table else { return Next::Stay };
        table.tick(app.session.table.now);
        let geometry = board::allocate(ui, table.rules().board, false, (room(ui.ctx()) - 200.0).max(200.0));
        let pointing = board::interact(ui, &geometry, table.rules(), table.position());
        pointing.gesture.into_iter().for_each(|gesture| _ = table.gesture(gesture));
        let mut view = table.view();
        pointing.decorate(table, &mut view);
        board::paint(ui, &view, &geometry);
        let status = table.status();
        muted(ui, format!("{}. {}", status.headline, status.detail));
        side::special_moves(ui, table).into_iter().for_each(|step| _ = table.attempt(&step, true));
        repaint_at(ui.ctx(), table.tick(app.session.table.now));
        let solving =
            || app.side_lane.progress.map_or("Solving…".into(), |progress| format!("Solving… {progress}"));
        let answer = if self.error.is_some() {
            "The answer will appear when the rules are mended.".into()
        } else {
            self.answer.clone().unwrap_or_else(solving)
        };
        widgets::notice(ui, Colours::of(ui).accent, |ui| _ = ui.label(strong(answer, 14.0)));
        let (rules, is_valid) = (table.record.rules.clone(), self.error.is_none());
        let buttons = vec![
            (widgets::primary(ui, "Save and play"), is_valid),
            (widgets::plain("Save as a file…"), true),
            (widgets::plain("Reset the board"), table.at > 0),
        ];
        match widgets::button_row(ui, buttons) {
            Some(0) => {
                if app.session.store.save_own_game(&rules, &self.origin).is_some() {
                    app.session.store.discard_draft(&self.origin);
                }
                app.start(rules, None, app.usual_seats);
                return Next::Close;
            }
            Some(1) => app.documents.ask_to_save(rules.name(), "toml", self.text.clone().into_bytes(), None),
            Some(_) => *table = Table::new(Record::new(rules, None)),
            None => {}
        }
        Next::Stay
    }
}
