//! "How to win": the rule for the game on the table, an animated example, and a game to try it in.

use std::sync::Arc;

use eframe::egui::Ui;

use super::lessons::{self, Lesson};
use super::room;
use crate::app::actions::Action;
use crate::app::command::Command;
use crate::app::widgets::{self, Column, Icon, choice, muted, strong, subheading};
use crate::app::{board, repaint_at, sheet};
use crate::draw::View;
use crate::explain::{Explanation, Idea, Sheet};
use crate::play::{Seat, Session, Table};
use crate::say::Language;
use crate::solve::opponent::Level;
use crate::{Error, Player, Record, Rules};

pub struct HowToWin {
    rules: Arc<Rules>,
    /// The founding puzzles have a written one.
    lesson: Option<&'static Lesson>,
    explained: Option<Result<Explained, Error>>,
    examples: Vec<Example>,
    /// The index of the one that is playing.
    playing: Option<(usize, Table)>,
}

struct Explained {
    explanation: Arc<Explanation>,
    sheet: Sheet,
}

struct Example {
    name: &'static str,
    record: Record,
    /// For the game that follows the rule: the picture that each of its moves comes from.
    pictures: Option<Vec<Option<usize>>>,
}

impl HowToWin {
    pub fn new(session: &Session) -> Self {
        let rules = session.rules().clone();
        let lesson = lessons::for_game(&rules).filter(|lesson| lesson.holds_on(rules.board));
        let written = lesson.filter(|lesson| lesson.board() == rules.board).into_iter().flat_map(|lesson| {
            lesson.examples.iter().enumerate().map(|(index, (name, _))| Example {
                name: Language::current().text(name),
                record: lesson.example(index),
                pictures: None,
            })
        });
        let mut dialog = Self { examples: written.collect(), rules, lesson, explained: None, playing: None };
        if !lesson.is_some_and(|lesson| lesson.shows_the_rule) {
            dialog.play(0);
        }
        dialog
    }

    fn play(&mut self, index: usize) {
        self.playing = self.examples.get(index).map(|example| {
            let mut table = Table::new(example.record.clone());
            table.toggle_replay();
            (index, table)
        });
    }

    fn take(&mut self, explanation: Arc<Explanation>) -> Explained {
        if let Explanation::Found(found) = &*explanation
            && (self.examples.is_empty() || self.lesson.is_some_and(|lesson| lesson.shows_the_rule))
        {
            let record = found.example.record(&self.rules, &found.rule);
            let pictures = Some(found.example.pictures(&self.rules, &found.rule));
            self.examples.insert(0, Example { name: tr!("by-the-rule"), record, pictures });
        }
        if self.playing.is_none() {
            self.play(0);
        }
        Explained { sheet: explanation.sheet(&self.rules), explanation }
    }

    pub fn show(&mut self, ui: &mut Ui, session: &mut Session) -> Option<Command> {
        if self.explained.is_none() {
            self.explained = session.explanation().map(|answer| answer.map(|it| self.take(it)));
        }
        let mut command = None;
        widgets::two_columns(ui, 0.56, |ui, column| match column {
            Column::First => self.text(ui),
            Column::Second => {
                self.animation(ui, session.table().now);
                command = self.invitation(ui, session).or(self.other_buttons(ui));
            }
        });
        command
    }

    fn text(&self, ui: &mut Ui) {
        let language = Language::current();
        muted(ui, format!("{}, {}", crate::catalogue::title(&self.rules), self.rules.board));
        if let Some(lesson) = self.lesson {
            ui.label(strong(language.text(lesson.answer), 16.0));
        }
        match &self.explained {
            _ if self.lesson.is_some_and(|lesson| !lesson.shows_the_rule) => {}
            None => _ = muted(ui, widgets::with_progress(tr!("doing-explain"), None)),
            Some(Err(error)) => widgets::problem(ui, error),
            Some(Ok(explained)) => self.explanation(ui, explained),
        }
        for (heading, text) in self.lesson.iter().flat_map(|lesson| lesson.sections) {
            subheading(ui, language.text(heading));
            ui.label(language.text(text));
        }
    }

    fn explanation(&self, ui: &mut Ui, Explained { explanation, sheet }: &Explained) {
        if self.lesson.is_none() {
            ui.label(strong(&sheet.answer, 18.0));
        }
        widgets::card(ui, |ui| {
            ui.label(strong(&sheet.rule, if sheet.rule.len() > 200 { 13.0 } else { 15.0 }))
        });
        if let Some(about) = &sheet.about_figures {
            ui.label(about);
        }
        // Any other rule's picture is laid over the example.
        if explanation.rule().is_none_or(|rule| matches!(rule.idea, Idea::Book(_))) {
            sheet::figures(ui, &self.rules, &sheet.figures, self.current_picture());
        }
        sheet::sections(ui, sheet);
    }

    fn current_picture(&self) -> Option<usize> {
        let (index, table) = self.playing.as_ref()?;
        *self.examples[*index].pictures.as_ref()?.get(table.at.checked_sub(table.record.placements() + 1)?)?
    }

    fn animation(&mut self, ui: &mut Ui, now: f64) {
        let current = self.playing.as_ref().map(|(index, _)| *index);
        let tabs = self
            .examples
            .iter()
            .enumerate()
            .map(|(it, example)| choice(it, example.name).selected(Some(it) == current));
        if self.examples.len() > 1
            && current.is_some()
            && let Some(chosen) = widgets::button_row(ui, tabs)
        {
            self.play(chosen);
        }
        let geometry = board::allocate(
            ui,
            self.rules.board,
            false,
            (room(ui.ctx()) - if self.examples.len() > 1 { 250.0 } else { 210.0 }).clamp(220.0, 420.0),
        );
        let Some((index, table)) = &mut self.playing else {
            return board::paint(ui, &View::of_position(&self.rules, &self.rules.starts()[0]), &geometry);
        };
        table.tick(now);
        let sheet =
            self.explained.iter().flatten().next().filter(|_| self.examples[*index].pictures.is_some());
        let (mut view, figure) = (table.view(), sheet.and_then(|explained| explained.sheet.figures.first()));
        if let Some(figure) = figure {
            (view.pairs, view.map, view.guides) =
                (figure.pairs.clone(), figure.map.clone(), figure.guides.clone());
        }
        board::paint(ui, &view, &geometry);
        ui.horizontal_top(|ui| {
            controls(ui, table);
            let mut comments = table.line.frames[..=table.at]
                .iter()
                .rev()
                .map(|it| &table.record.node(it.node).remarks().comment);
            ui.vertical(|ui| {
                ui.set_min_height(56.0);
                ui.label(comments.find(|comment| !comment.is_empty()).cloned().unwrap_or_default());
            });
        });
        repaint_at(ui.ctx(), table.tick(now));
    }

    fn invitation(&self, ui: &mut Ui, session: &mut Session) -> Option<Command> {
        muted(ui, tr!("try-it-against-a-computer"));
        let winner =
            self.explained.iter().flatten().next().and_then(|it| Some(it.explanation.rule()?.player));
        let sides = Player::BOTH.map(|player| {
            choice(player, tr!("play-as-player", player = self.rules.side(player)))
                .main(winner.is_none_or(|it| it == player))
        });
        let side = widgets::button_row(ui, sides)?;
        let mut seats = [Seat::Computer(Level::Perfect); 2];
        seats[side.index()] = Seat::Person;
        session.settings_mut().seats = Some(seats);
        session.new_game(self.rules.clone(), None, seats);
        Some(Command::CloseDialog)
    }

    fn other_buttons(&self, ui: &mut Ui) -> Option<Command> {
        let explained = self.explained.iter().flatten().next();
        let buttons = [
            choice(true, tr!("save-as-a-pdf")).enabled(explained.is_some()),
            choice(false, Action::Check.label()),
        ];
        if !widgets::button_row(ui, buttons)? {
            return Some(Command::Run(Action::Check));
        }
        let Explained { sheet, .. } = explained?;
        Some(Command::SaveFile {
            title: sheet.title.clone(),
            extension: "pdf",
            bytes: sheet.pdf(&self.rules),
        })
    }
}

fn controls(ui: &mut Ui, table: &mut Table) {
    let play = if table.is_replaying { Icon::Pause } else { Icon::Play };
    if widgets::icon_button(ui, Icon::Back, tr!("example-back"), true) {
        table.step_back();
    }
    if widgets::icon_button(ui, play, tr!("play-or-pause-the-example"), true) {
        table.toggle_replay();
    }
    if widgets::icon_button(ui, Icon::Forward, tr!("example-forward"), true) {
        table.step_forward();
    }
}
