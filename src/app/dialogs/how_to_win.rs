//! "How to win": a lesson with an animated example, and a game against the computer to try it in.

use std::sync::Arc;

use eframe::egui::Ui;

use super::lessons::{self, Lesson};
use super::room;
use crate::app::actions::Action;
use crate::app::command::Command;
use crate::app::widgets::{self, Column, Icon, choice, muted, strong, subheading};
use crate::app::{board, repaint_at};
use crate::play::{Job, JobRunner, Reply, Seat, Session, Table};
use crate::say::Language;
use crate::solve::opponent::Level;
use crate::{BoardSize, Player, Rules};

pub struct HowToWin {
    rules: Arc<Rules>,
    lesson: Option<(&'static Lesson, usize, Table)>,
    /// The game has a lesson, but not for this board.
    other_lesson: Option<(&'static Lesson, BoardSize)>,
    /// For a game without a lesson.
    solution: Option<Reply>,
    jobs: JobRunner,
}

fn playing(lesson: &Lesson, example: usize) -> Table {
    let mut table = Table::new(lesson.example(example));
    table.toggle_replay();
    table
}

impl HowToWin {
    pub fn new(session: &Session) -> Self {
        Self::about(session.rules().clone(), session)
    }

    fn about(rules: Arc<Rules>, session: &Session) -> Self {
        let mut dialog =
            Self { rules, lesson: None, other_lesson: None, solution: None, jobs: session.new_job_runner() };
        match lessons::for_game(&dialog.rules) {
            Some(lesson) if lesson.holds_on(dialog.rules.board) => {
                dialog.lesson = Some((lesson, 0, playing(lesson, 0)))
            }
            lesson => {
                dialog.other_lesson = lesson.map(|lesson| (lesson, lesson.board()));
                dialog.jobs.start(&dialog.rules, Job::Solve);
            }
        }
        dialog
    }

    pub fn show(&mut self, ui: &mut Ui, session: &mut Session) -> Option<Command> {
        let mut command = None;
        widgets::two_columns(ui, 0.54, |ui, column| match (column, &mut self.lesson) {
            (Column::First, Some((lesson, ..))) => {
                ui.label(strong(Language::current().text(lesson.answer), 16.0));
                for (heading, text) in lesson.sections {
                    subheading(ui, Language::current().text(heading));
                    ui.label(Language::current().text(text));
                }
                command = self.invitation(ui, session);
            }
            (Column::First, None) => {
                command = self.show_verdict(ui, session).or(self.invitation(ui, session));
            }
            (_, Some((lesson, example, table))) => {
                if table.rules().board != self.rules.board {
                    muted(
                        ui,
                        tr!(
                            "rule-holds-here-too",
                            board = self.rules.board,
                            other_board = table.rules().board
                        ),
                    );
                }
                animation(ui, lesson, example, table, session.table().now)
            }
            (_, None) => {
                let geometry = board::allocate(ui, self.rules.board, false, 300.0);
                board::paint(
                    ui,
                    &crate::draw::View::of_position(&self.rules, &self.rules.starts()[0]),
                    &geometry,
                );
            }
        });
        command
    }

    fn show_verdict(&mut self, ui: &mut Ui, session: &Session) -> Option<Command> {
        if let Some((_, reply)) = self.jobs.poll() {
            self.solution = Some(reply);
        }
        let answer = match &self.solution {
            Some(Reply::Solution(solution)) => solution.to_string(),
            Some(Reply::TooBig(_)) => tr!("this-game-is-too-big").into(),
            Some(Reply::Failed(error)) => tr!("solving-failed", error),
            _ => widgets::with_progress(tr!("solving"), self.jobs.progress),
        };
        muted(ui, format!("{}, {}", crate::catalogue::title(&self.rules), self.rules.board));
        ui.label(strong(answer, 16.0));
        ui.label(tr!("to-see-how-switch-analysis"));
        if widgets::button(ui, Action::Check.label()) {
            return Some(Command::Run(Action::Check));
        }
        if let Some((lesson, board)) = self.other_lesson
            && widgets::button(ui, &tr!("see-the-lesson-for", board))
        {
            *self = Self::about(lesson.example(0).rules, session);
        }
        None
    }

    fn invitation(&self, ui: &mut Ui, session: &mut Session) -> Option<Command> {
        muted(ui, tr!("try-it-against-a-computer"));
        let sides = Player::BOTH
            .map(|player| choice(player, tr!("play-as-player", player = self.rules.side(player))).main(true));
        let side = widgets::button_row(ui, sides)?;
        let mut seats = [Seat::Computer(Level::Perfect); 2];
        seats[side.index()] = Seat::Person;
        session.settings_mut().seats = Some(seats);
        session.new_game(self.rules.clone(), None, seats);
        Some(Command::CloseDialog)
    }
}

fn animation(ui: &mut Ui, lesson: &Lesson, example: &mut usize, table: &mut Table, now: f64) {
    let tabs =
        lesson.examples.iter().enumerate().map(|(index, (name, _))| {
            choice(index, Language::current().text(name)).selected(index == *example)
        });
    if let Some(chosen) = widgets::button_row(ui, tabs) {
        (*example, *table) = (chosen, playing(lesson, chosen));
    }
    table.tick(now);
    let geometry = board::allocate(ui, table.rules().board, false, (room(ui.ctx()) - 150.0).max(200.0));
    board::paint(ui, &table.view(), &geometry);
    ui.horizontal(|ui| {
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
    });
    let mut comments = table.line.frames[..=table.at]
        .iter()
        .rev()
        .map(|frame| &table.record.node(frame.node).remarks().comment);
    ui.scope(|ui| {
        ui.set_min_height(40.0);
        muted(ui, comments.find(|comment| !comment.is_empty()).cloned().unwrap_or_default());
    });
    repaint_at(ui.ctx(), table.tick(now));
}
