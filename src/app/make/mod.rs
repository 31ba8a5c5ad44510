//! "Make a game": the text of the rules, beside a board that can be played on and the answer.

use std::sync::Arc;

use eframe::egui::Ui;

use super::edited_text::EditedText;
use super::room;
use crate::app::code_editor::Editor;
use crate::app::command::Command;
use crate::app::theme::Colours;
use crate::app::widgets::{self, choice, muted, strong};
use crate::app::{board, repaint_at, side};
use crate::play::{Job, JobRunner, OwnGame, Reply, Session, Table};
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
wins = [{ reach = "top" }, { below = "NAME", level = true }]"#;

const BOOKMARK: &str = "last-rules";

pub struct Maker {
    /// For one of the user's games, its name is that game's file name.
    text: EditedText,
    error: Option<Error>,
    /// The last rules that were valid.
    table: Option<Table>,
    answer: Option<Reply>,
    solve_at: Option<f64>,
    own_games: Vec<OwnGame>,
    /// Where the game that was being edited went, when it was removed.
    removed: Option<String>,
    jobs: JobRunner,
}

/// A built-in game to change. Its description is left out, since the first change may make it false.
fn copy_of(name: &str, source: &str, session: &Session) -> EditedText {
    let mut text = source.to_owned();
    if let Ok(table) = toml::de::DeTable::parse(source)
        && let Some((key, value)) = table.get_ref().iter().find(|(key, _)| key.get_ref() == "about")
    {
        text.replace_range(key.span().start..=value.span().end, "");
    }
    if let Ok(rules) = Rules::parse(source) {
        text = text.replacen(rules.name(), &tr!("name-of-a-copy", game = catalogue::title(&rules)), 1);
    }
    EditedText::open(format!("from-{name}"), text, session.store())
}

fn text_of(game: &OwnGame, session: &Session) -> EditedText {
    EditedText::open(game.file.clone(), game.rules.source().into(), session.store())
}

enum Finish {
    Play,
    SaveFile,
    Reset,
}

impl Maker {
    /// Opens the rules that were last edited if they have changes that are not saved, or else the game on the table.
    pub fn new(session: &mut Session) -> Self {
        let own_games = session.store_mut().own_games();
        let (rules, store) = (session.rules(), session.store());
        let own = own_games.iter().find(|game| game.rules.source() == rules.source());
        let text = match (EditedText::bookmarked(BOOKMARK, store), session.built_in_name(), own) {
            (Some(last), ..) if last.is_changed() => last,
            (_, Some(name), _) => copy_of(name, rules.source(), session),
            (_, None, Some(game)) => text_of(game, session),
            (_, None, None) => EditedText::open(
                format!("from-{}", crate::words::file_stem(rules.name())),
                rules.source().into(),
                store,
            ),
        };
        Self::with(text, session)
    }

    /// Starts the same file again brings back the changes made to it here.
    pub fn from_file(text: String, session: &mut Session) -> Self {
        let name = format!("opened-{:x}", crate::text::fingerprint(text.as_bytes()));
        Self::with(EditedText::open(name, text, session.store()), session)
    }

    fn with(text: EditedText, session: &mut Session) -> Self {
        let mut maker = Self {
            text,
            error: None,
            table: None,
            answer: None,
            solve_at: None,
            own_games: session.store_mut().own_games(),
            removed: None,
            jobs: session.new_job_runner(),
        };
        maker.read(0.0);
        maker
    }

    fn read(&mut self, now: f64) {
        let rules = Rules::parse(&self.text.text);
        self.error = rules.as_ref().err().cloned();
        if let Ok(rules) = rules {
            self.table = Some(Table::new(Record::new(Arc::new(rules), None)));
            (self.answer, self.solve_at) = (None, Some(now + SETTLING_TIME));
        }
    }

    pub fn show(&mut self, ui: &mut Ui, session: &mut Session) -> Option<Command> {
        self.solve(session);
        let mut command = None;
        widgets::two_columns(ui, 0.58, |ui, column| {
            if column == widgets::Column::First {
                self.editor(ui, session)
            } else {
                command = self.preview(ui, session)
            }
        });
        repaint_at(ui.ctx(), self.solve_at);
        command
    }

    fn solve(&mut self, session: &mut Session) {
        let Some(table) = &self.table else { return };
        if self.solve_at.take_if(|due| session.table().now >= *due).is_some() {
            self.jobs.start(table.rules(), Job::Solve);
        }
        if let Some((_, reply)) = self.jobs.poll()
            && self.solve_at.is_none()
        {
            self.answer = Some(reply);
        }
    }

    /// Returns whether the text was changed.
    fn buttons(&mut self, ui: &mut Ui, session: &mut Session) -> bool {
        let mut other = None;
        widgets::dropdown(ui, tr!("rules"), tr!("start-from"), |ui| {
            for game in &self.own_games {
                if ui.button(&game.label).clicked() {
                    other = Some(text_of(game, session));
                }
            }
            for entry in &catalogue::GAMES {
                if ui.button(entry.name).clicked() {
                    other = Some(copy_of(entry.name, entry.source, session));
                }
            }
        });
        if let Some(other) = other {
            *self = Self::with(other, session);
        }
        let is_dropped = self.text.drop_button(ui);
        let store = session.store_mut();
        if self.own_games.iter().any(|game| game.file == self.text.name)
            && widgets::button(ui, tr!("remove-from-my-games"))
        {
            self.removed = store.remove_own_game(&self.text.name);
            self.own_games = store.own_games();
        }
        is_dropped
    }

    /// Returns whether the text was changed.
    fn remark(&mut self, ui: &mut Ui, session: &mut Session) -> bool {
        let store = session.store_mut();
        if let Some(removed) = &self.removed
            && widgets::undo_notice(ui, tr!("the-game-is-removed-from"))
            && store.restore_own_game(removed, &self.text.name)
        {
            (self.removed, self.own_games) = (None, store.own_games());
        }
        let is_restored = self.text.offer_undo(ui);
        match self.error.as_ref().or_else(|| self.table.as_ref()?.rules().warnings.first()) {
            Some(error) => widgets::problem(ui, error),
            None if ui.min_rect().height() > 0.0 => {}
            None => _ = muted(ui, tr!("the-board-and-the-answer")),
        }
        is_restored
    }

    fn editor(&mut self, ui: &mut Ui, session: &mut Session) {
        let mut is_changed = ui.horizontal_wrapped(|ui| self.buttons(ui, session)).inner;
        let editor = Editor {
            name: tr!("rules-text"),
            comment: Some("#"),
            height: (room(ui.ctx()) - 166.0).clamp(160.0, 520.0),
            error: self.error.as_ref(),
            hint: "",
        };
        is_changed |= editor.show(ui, &mut self.text.text).changed();
        ui.scope(|ui| {
            let top = ui.cursor().top();
            is_changed |= self.remark(ui, session);
            ui.add_space((top + 58.0 - ui.cursor().top()).max(0.0));
        });
        if is_changed {
            self.text.save(session.store_mut());
            self.text.bookmark(BOOKMARK, session.store_mut());
            self.read(session.table().now);
        }
        ui.collapsing(tr!("what-can-be-written"), |ui| {
            ui.label(
                eframe::egui::RichText::new(format!("{REFERENCE}\n\n{}", tr!("rules-reference")))
                    .monospace()
                    .size(11.5),
            )
        });
    }

    fn preview(&mut self, ui: &mut Ui, session: &mut Session) -> Option<Command> {
        let Some(table) = &mut self.table else { return None };
        table.tick(session.table().now);
        let geometry = board::allocate(ui, table.rules().board, false, (room(ui.ctx()) - 200.0).max(200.0));
        let mut pointing = board::interact(ui, &geometry, table.rules(), table.position());
        pointing.aim(table, &geometry);
        if let Some(gesture) = pointing.gesture {
            table.gesture(gesture);
        }
        let mut view = table.view();
        pointing.decorate(table, &mut view);
        board::paint(ui, &view, &geometry);
        let status = table.status();
        muted(ui, format!("{}. {}", status.headline, status.detail));
        if let Some(gesture) = side::special_moves(ui, table) {
            table.gesture(gesture);
        }
        repaint_at(ui.ctx(), table.tick(session.table().now));
        let answer = match &self.answer {
            _ if self.error.is_some() => tr!("the-answer-will-appear-when").into(),
            Some(Reply::Solution(solution)) => solution.to_string(),
            Some(Reply::TooBig(error)) => tr!("too-big-to-solve-here", error),
            Some(Reply::Failed(error)) => tr!("solving-failed", error),
            _ => widgets::with_progress(tr!("solving"), self.jobs.progress),
        };
        widgets::notice(ui, Colours::of(ui).accent, |ui| _ = ui.label(strong(answer, 14.0)));
        let (rules, is_valid) = (table.record.rules.clone(), self.error.is_none());
        let buttons = [
            choice(Finish::Play, tr!("save-and-play")).main(true).enabled(is_valid),
            choice(Finish::SaveFile, tr!("save-as-a-file")),
            choice(Finish::Reset, tr!("reset-the-board")).enabled(table.at > 0),
        ];
        match widgets::button_row(ui, buttons) {
            Some(Finish::Play) => {
                if session.store_mut().save_own_game(&rules, &self.text.name).is_some() {
                    session.store_mut().discard_draft(&self.text.name);
                }
                session.new_game(rules, None, session.usual_seats());
                return Some(Command::CloseDialog);
            }
            Some(Finish::SaveFile) => {
                let bytes = self.text.text.clone().into_bytes();
                return Some(Command::SaveFile { title: rules.name().into(), extension: "toml", bytes });
            }
            Some(Finish::Reset) => *table = Table::new(Record::new(rules, None)),
            None => {}
        }
        None
    }
}
