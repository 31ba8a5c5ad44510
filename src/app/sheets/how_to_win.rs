//! "How to win": a lesson with an animated example, and a game against the computer to try it in.

use std::sync::Arc;

use eframe::egui::Ui;

use super::lessons::{self, Lesson};
use super::{Next, room};
use crate::app::actions::Action;
use crate::app::widgets::{self, Icon, muted, strong, subheading};
use crate::app::{App, board, repaint_at};
use crate::play::{Job, Lane, Reply, Seat, Table};
use crate::solve::opponent::Level;
use crate::{BoardSize, Player, Rules};

pub struct HowToWin {
    rules: Arc<Rules>,
    lesson: Option<(&'static Lesson, usize, Table)>,
    /// The game has a lesson, but not for this board.
    other_lesson: Option<(&'static Lesson, BoardSize)>,
    /// For a game without a lesson.
    verdict: Option<String>,
    lane: Lane,
}

fn playing(lesson: &Lesson, example: usize) -> Table {
    let mut table = Table::new(lesson.example(example));
    table.toggle_replay();
    table
}

impl HowToWin {
    pub fn new(app: &App) -> Self {
        Self::about(app.rules().clone(), app)
    }

    fn about(rules: Arc<Rules>, app: &App) -> Self {
        let mut sheet = Self { rules, lesson: None, other_lesson: None, verdict: None, lane: app.new_lane() };
        match lessons::for_game(&sheet.rules) {
            Some(lesson) if lesson.holds_on(sheet.rules.board) => {
                sheet.lesson = Some((lesson, 0, playing(lesson, 0)))
            }
            lesson => {
                sheet.other_lesson = lesson.map(|lesson| (lesson, lesson.board()));
                sheet.lane.start(&sheet.rules, Job::Verdict);
            }
        }
        sheet
    }

    pub fn show(&mut self, ui: &mut Ui, app: &mut App) -> Next {
        let mut next = Next::Stay;
        widgets::two_columns(ui, 0.54, |ui, column| match (column, &mut self.lesson) {
            (0, Some((lesson, ..))) => {
                ui.label(strong(lesson.answer, 16.0));
                for (heading, text) in lesson.sections {
                    subheading(ui, heading);
                    ui.label(*text);
                }
                next = self.invitation(ui, app);
            }
            (0, None) => {
                self.show_verdict(ui, app);
                next = self.invitation(ui, app);
            }
            (_, Some((lesson, example, table))) => {
                if table.rules().board != self.rules.board {
                    muted(
                        ui,
                        format!(
                            "The rule holds on {} too. The examples are on {}.",
                            self.rules.board,
                            table.rules().board
                        ),
                    );
                }
                animation(ui, lesson, example, table, app.session.table.now)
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
        next
    }

    fn show_verdict(&mut self, ui: &mut Ui, app: &mut App) {
        match self.lane.poll() {
            Some((_, Reply::Verdict(verdict))) => self.verdict = Some(verdict),
            Some((_, Reply::TooBig(_))) => self.verdict = Some("This game is too big to solve here.".into()),
            Some((_, Reply::Failed(error))) => self.verdict = Some(format!("Solving failed: {error}.")),
            _ => {}
        }
        let solving = || {
            format!(
                "Solving… {}",
                self.lane.progress.map(|progress| progress.to_string()).unwrap_or_default()
            )
        };
        muted(ui, format!("{}, {}", self.rules.name(), self.rules.board));
        ui.label(strong(self.verdict.clone().unwrap_or_else(solving), 16.0));
        ui.label("To see how, switch Analysis on while you play: it shows what every move is worth, and its map often shows a pattern. When you have an idea, Foxrook can prove or refute it.");
        if widgets::button(ui, Action::Check.label()) {
            app.run(ui.ctx(), Action::Check);
        }
        if let Some((lesson, board)) = self.other_lesson
            && widgets::button(ui, &format!("See the lesson for {board}"))
        {
            *self = Self::about(lesson.example(0).rules, app);
        }
    }

    fn invitation(&self, ui: &mut Ui, app: &mut App) -> Next {
        muted(ui, "Try it against a computer that makes no mistakes:");
        let buttons = Player::BOTH.map(|player| {
            (widgets::primary(ui, format!("Play as {}", self.rules.player_name(player))), true)
        });
        let Some(side) = widgets::button_row(ui, buttons.into()) else { return Next::Stay };
        let mut seats = [Seat::Computer(Level::Perfect); 2];
        seats[side] = Seat::Person;
        app.session.settings.seats = Some(seats);
        app.start(self.rules.clone(), None, seats);
        Next::Close
    }
}

fn animation(ui: &mut Ui, lesson: &Lesson, example: &mut usize, table: &mut Table, now: f64) {
    let tabs = lesson
        .examples
        .iter()
        .enumerate()
        .map(|(index, (name, _))| (widgets::plain(*name).selected(index == *example), true));
    if let Some(chosen) = widgets::button_row(ui, tabs.collect()) {
        (*example, *table) = (chosen, playing(lesson, chosen));
    }
    table.tick(now);
    let geometry = board::allocate(ui, table.rules().board, false, (room(ui.ctx()) - 150.0).max(200.0));
    board::paint(ui, &table.view(), &geometry);
    ui.horizontal(|ui| {
        let play = if table.is_replaying { Icon::Pause } else { Icon::Play };
        let controls = [
            (Icon::Back, "Example back", Table::step_back as fn(&mut Table)),
            (play, "Play or pause the example", Table::toggle_replay),
            (Icon::Forward, "Example forward", Table::step_forward),
        ];
        controls
            .into_iter()
            .filter(|(icon, name, _)| widgets::icon_button(ui, *icon, name, true))
            .for_each(|(.., control)| control(table));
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
