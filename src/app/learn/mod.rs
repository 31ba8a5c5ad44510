//! The Learn page: a ladder or a set of homework, the board, and the task.

mod answer;
mod list;
mod own_set;
mod task_card;
mod teachers;

use std::sync::Arc;

use eframe::egui::{Align, CentralPanel, Frame, Label, Layout, Margin, ScrollArea, Ui};

use super::actions::Action;
use super::command::Command;
use super::header::{self, Tab};
use super::layout::{GUTTER, SIDE_WIDTH};
use super::theme::{BUTTON_HEIGHT, Colours, GAP};
use super::widgets::{self, in_rect, muted, strong};
use super::{board, coach, repaint_at};
use crate::draw::Geometry;

use crate::play::{Course, Gesture, Job, JobRunner, Reply, Session, Stage};
use crate::rules::Rules;
use crate::teach::Aim;
use crate::{Error, Record};
use answer::Answer;
pub use own_set::OwnSet;

const LADDER_WIDTH: f32 = 230.0;
/// The draft with the set that was open last, as its file has it.
const LAST_SET: &str = "last-set.txt";

pub struct Learner {
    course: Option<Course>,
    /// Why there is none.
    problem: Option<String>,
    /// A teacher's page: just the set, and no answers.
    pub is_locked: bool,
    /// A set that a teacher has just made, and wants to pass on rather than do.
    is_new: bool,
    /// The game of the ladder.
    game: Arc<Rules>,
    last_set: Option<String>,
    /// The place when the page was last scrolled to the task.
    scrolled_for: Option<(usize, usize)>,
    jobs: JobRunner,
    teachers: teachers::Teachers,
}

/// What a button or a key asks of the course.
#[derive(Clone, Copy)]
enum Step {
    Next,
    Skip,
    Again,
    Rung(usize),
    Task(usize),
}

impl Learner {
    /// The ladder of the game on the table.
    pub fn new(session: &Session) -> Self {
        let mut learner = Self::with(None, session);
        learner.jobs.start(session.rules(), Job::Ladder);
        learner
    }

    pub fn of_a_set(set: Vec<Record>, session: &mut Session) -> Self {
        if let Ok(text) = Record::all_to_file(&set) {
            session.store_mut().save_draft(LAST_SET, &text);
        }
        let mut learner = Self::with(Course::of_a_set(set, session.store(), session.waker()), session);
        let work = learner.course.as_ref().and_then(|course| course.set.as_ref());
        if let Some(work) = work.filter(|work| work.iter().any(Record::has_moves)) {
            let bytes = Record::all_to_file(work).unwrap_or_default().into();
            learner.jobs.start(&work[0].rules, Job::Mark { file: String::new(), bytes });
        }
        learner
    }

    pub fn of_a_new_set(set: Vec<Record>, session: &mut Session) -> Self {
        Self { is_new: true, ..Self::of_a_set(set, session) }
    }

    /// Whether to come back to this page while these rules are on the table.
    pub fn goes_with(&self, rules: &Rules) -> bool {
        self.is_homework() || self.game.is_same_game(rules)
    }

    fn with(course: Option<Course>, session: &Session) -> Self {
        Self {
            course,
            problem: None,
            is_locked: false,
            is_new: false,
            game: session.rules().clone(),
            last_set: session.store().draft(LAST_SET),
            scrolled_for: None,
            jobs: session.new_job_runner(),
            teachers: teachers::Teachers::new(session),
        }
    }

    /// Of the task on the board, which need not be the game on the Play page.
    pub fn rules(&self) -> Option<&Arc<Rules>> {
        Some(self.course.as_ref()?.practice.rules())
    }

    pub fn is_homework(&self) -> bool {
        self.course.as_ref().is_some_and(|course| course.set.is_some())
    }

    /// The task on the board, with the moves so far.
    pub fn record(&self) -> Option<Record> {
        let table = &self.course.as_ref()?.practice.table;
        let (mut record, mut node) = (
            Record::new(table.record.rules.clone(), table.record.set_up.clone()),
            crate::record::NodeId::ROOT,
        );
        for frame in &table.line.frames[1..=table.at] {
            node = record.add(node, frame.step.clone());
        }
        Some(record)
    }

    /// Enter presses the card's main button.
    pub fn type_character(&mut self, character: char) {
        let Some(course) = &mut self.course else { return };
        match (&course.practice.stage, character) {
            (Stage::Solved, '\n') => self.take(Step::Next),
            (Stage::Lost, '\n') => self.take(Step::Again),
            (Stage::Slipped(_), '\n') => course.practice.try_again(),
            _ => course.practice.input(|table| table.type_character(character)),
        }
    }

    pub fn clear_input(&mut self) {
        self.course.iter_mut().for_each(|course| course.practice.table.hand.clear());
    }

    /// Returns a file to save, if there is homework.
    pub fn save(&self) -> Option<Command> {
        let course = self.course.as_ref()?;
        let bytes = Record::all_to_file(course.set.as_ref()?).ok()?.into();
        Some(Command::SaveFile {
            title: tr!("name-of-homework", pupil = course.pupil()),
            extension: "txt",
            bytes,
        })
    }

    fn take(&mut self, step: Step) {
        self.course = self.course.take().map(|course| match (step, course.place) {
            (Step::Next, _) => course.next(false),
            (Step::Skip, _) => course.next(true),
            (Step::Again, place) => course.at(place),
            (Step::Rung(rung), _) => course.at_rung(rung),
            (Step::Task(task), (rung, _)) => course.at((rung, task)),
        });
    }

    fn tick(&mut self, ui: &Ui, session: &mut Session) {
        let problem = |error: Error| Some(tr!("no-exercises-because", error));
        match self.jobs.poll().map(|(_, reply)| reply) {
            Some(Reply::Ladder(rungs)) => {
                self.course = Course::of_a_ladder(session.rules(), rungs, session.store(), session.waker());
                self.problem = self.course.is_none().then(|| tr!("no-exercises").into());
                self.jobs.reset();
            }
            Some(Reply::Marks(marks)) => {
                self.course = self.course.take().map(|course| course.with_marks(&marks));
                self.jobs.reset();
            }
            Some(Reply::TooBig(error)) => self.problem = problem(error.into()),
            Some(Reply::Failed(error)) => self.problem = problem(error),
            _ => {}
        }
        if let Some(course) = &mut self.course {
            repaint_at(ui.ctx(), course.practice.tick(session.table().now));
            course.keep(session.store_mut());
        }
    }

    pub fn show(&mut self, ui: &mut Ui, session: &mut Session) -> Vec<Command> {
        self.tick(ui, session);
        let (mut commands, is_narrow) = (Vec::new(), ui.available_width() < 760.0);
        let margin = if is_narrow { Margin::same(10) } else { Margin::symmetric(20, 14) };
        CentralPanel::default()
            .frame(Frame::new().fill(Colours::of(ui).background).inner_margin(margin))
            .show(ui, |ui| {
                self.header(ui, session, is_narrow, &mut commands);
                if self.course.is_none() {
                    ui.add_space(GUTTER);
                    muted(
                        ui,
                        self.problem.clone().unwrap_or_else(|| {
                            widgets::with_progress(tr!("making-exercises"), self.jobs.progress)
                        }),
                    );
                } else if is_narrow {
                    self.scrolling().show(ui, |ui| self.narrow(ui, session, &mut commands));
                } else {
                    self.wide(ui, session, &mut commands);
                }
            });
        self.tick(ui, session);
        commands
    }

    /// Goes back to the top for a new task, which would otherwise be out of sight.
    fn scrolling(&mut self) -> ScrollArea {
        let (place, scrolling) =
            (self.course.as_ref().map(|course| course.place), ScrollArea::vertical().auto_shrink(false));
        if std::mem::replace(&mut self.scrolled_for, place) == place {
            scrolling
        } else {
            scrolling.vertical_scroll_offset(0.0)
        }
    }

    fn header(&self, ui: &mut Ui, session: &mut Session, is_narrow: bool, commands: &mut Vec<Command>) {
        let rules = self.rules().unwrap_or(session.rules()).clone();
        let tabs_fit = header::tabs_fit(ui, session);
        ui.horizontal(|ui| {
            ui.set_min_height(BUTTON_HEIGHT);
            if self.is_homework() {
                ui.add_space(4.0);
                ui.add(Label::new(strong(crate::catalogue::title(&rules), 20.0)).truncate());
                ui.add_space(33.0);
            } else {
                header::title_button(ui, session, commands);
            }
            if tabs_fit && !self.is_locked {
                commands.extend(header::tabs(ui, Tab::Learn));
            }
            if !is_narrow {
                ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                    more_button(ui, session, commands);
                    commands.extend(rules_button(ui));
                });
            }
        });
        ui.horizontal(|ui| {
            if !tabs_fit && !self.is_locked {
                commands.extend(header::tabs(ui, Tab::Learn));
            }
            if !is_narrow {
                ui.vertical(|ui| header::goal(ui, &rules));
            }
        });
    }

    fn wide(&mut self, ui: &mut Ui, session: &mut Session, commands: &mut Vec<Command>) {
        let space = ui.available_rect_before_wrap();
        // The ladder gets a column of its own only if the board can spare it.
        let has_room = space.width() - LADDER_WIDTH - SIDE_WIDTH >= space.height().min(620.0);
        let (left, rest) =
            space.split_left_right_at_x(space.left() + if has_room { LADDER_WIDTH } else { 0.0 });
        let (middle, right) = rest.split_left_right_at_x(rest.right() - SIDE_WIDTH + 20.0);
        if has_room {
            in_rect(ui, "ladder", left, |ui| {
                ScrollArea::vertical().show(ui, |ui| self.ladder(ui, session, commands))
            });
        }
        in_rect(ui, "task", right, |ui| {
            self.scrolling().show(ui, |ui| {
                self.cards(ui, session, commands);
                if !has_room {
                    self.ladder(ui, session, commands);
                }
            })
        });
        let Some(size) = self.course.as_ref().map(|course| course.practice.rules().board) else { return };
        let middle = middle.with_max_x(middle.right() - GUTTER + 4.0);
        let height =
            (middle.width() - board::MARGIN) * f32::from(size.ranks) / f32::from(size.files) + board::MARGIN;
        let geometry = board::fit(
            ui,
            middle.with_max_y(middle.bottom().min(middle.top() + height.max(200.0))),
            size,
            false,
            board::MARGIN,
        );
        in_rect(ui, "board", middle, |ui| self.board(ui, session, &geometry));
    }

    fn narrow(&mut self, ui: &mut Ui, session: &mut Session, commands: &mut Vec<Command>) {
        let Some(course) = &self.course else { return };
        task_card::task(ui, course);
        let most = (ui.ctx().viewport_rect().height() - 380.0).max(220.0);
        let geometry = board::allocate(ui, course.practice.rules().board, false, most);
        self.board(ui, session, &geometry);
        self.verdict(ui, session, commands);
        self.rules().into_iter().for_each(|rules| header::goal(ui, rules));
        ui.horizontal(|ui| {
            commands.extend(rules_button(ui));
            more_button(ui, session, commands);
        });
        self.ladder(ui, session, commands);
    }

    fn cards(&mut self, ui: &mut Ui, session: &mut Session, commands: &mut Vec<Command>) {
        self.course.iter().for_each(|course| task_card::task(ui, course));
        self.verdict(ui, session, commands);
    }

    fn verdict(&mut self, ui: &mut Ui, session: &mut Session, commands: &mut Vec<Command>) {
        let Some(course) = &mut self.course else { return };
        let answer = Answer::of(course, session);
        let step = task_card::verdict(ui, course, answer.as_ref(), self.is_locked);
        if answer::is_about_the_rule(course)
            && widgets::button_row(ui, [widgets::choice((), tr!("show-me-the-rule"))]).is_some()
        {
            commands.push(Command::Run(Action::HowToWin));
        }

        if let Some(step) = step {
            self.take(step);
            ui.ctx().request_repaint();
        }
    }

    fn board(&mut self, ui: &Ui, session: &mut Session, geometry: &Geometry) {
        let answer = self.course.as_ref().and_then(|course| Answer::of(course, session)).map(|it| it.mv);
        let Some(Course { practice, .. }) = &mut self.course else { return };
        let mut pointing = board::interact(ui, geometry, practice.rules(), practice.shown().position());
        pointing.aim(&practice.table, geometry);
        if let Some(gesture) = pointing.gesture {
            match practice.stage {
                // The board is about to change, so the square was not meant.
                Stage::Slipped(_) if matches!(gesture, Gesture::Click(_)) => practice.try_again(),
                _ => practice.input(|table| table.gesture(gesture)),
            }
            ui.ctx().request_repaint();
        }
        let mut view = practice.view(answer);
        if practice.stage == Stage::Asking {
            pointing.decorate(&practice.table, &mut view);
        }
        board::paint(ui, &view, geometry);
        coach::cheer(
            ui,
            geometry,
            practice.stage == Stage::Solved && !matches!(practice.task.aim, Aim::Moves(_)),
        );
    }

    fn ladder(&mut self, ui: &mut Ui, session: &mut Session, commands: &mut Vec<Command>) {
        let Some(course) = &mut self.course else { return };
        let (step, is_begun) = (list::show(ui, course), course.is_begun());
        if course.set.is_some() && !self.is_new {
            let mut name = course.pupil().to_owned();
            if widgets::text_field(ui, tr!("your-name"), &mut name, ui.available_width() - GAP).changed() {
                course.set_pupil(&name);
            }
            if widgets::main_button(ui, tr!("save-my-work"), !name.trim().is_empty()) {
                commands.extend(self.save());
            }
        }
        if !self.is_locked {
            let set = self.course.as_ref().and_then(|it| it.set.as_deref());
            commands.extend(self.teachers.show(ui, session, set, self.is_new));
        }
        ui.horizontal_wrapped(|ui| {
            match &self.last_set {
                _ if self.is_locked => {}
                _ if self.is_homework() => {
                    commands.extend(widgets::button(ui, tr!("close-the-set")).then_some(Command::ShowLadder))
                }
                Some(text) if widgets::button(ui, tr!("back-to-the-set")) => {
                    commands.push(Command::Paste(text.clone()))
                }
                _ => {}
            }
            if is_begun {
                self.offer_to_start_afresh(ui, session);
            }
        });
        if let Some(step) = step {
            self.take(step);
        }
    }

    /// In a menu, so that one stray click loses nothing.
    fn offer_to_start_afresh(&mut self, ui: &mut Ui, session: &mut Session) {
        widgets::show_menu(&ui.add(widgets::plain(tr!("another-pupil"))), |ui| {
            if ui.button(tr!("forget-the-work")).clicked() {
                let wake = session.waker();
                self.course = self.course.take().and_then(|course| course.afresh(session.store_mut(), wake));
            }
        });
    }
}

fn rules_button(ui: &mut Ui) -> Option<Command> {
    ui.add(widgets::plain(Action::Rules.label())).clicked().then_some(Command::Run(Action::Rules))
}

fn more_button(ui: &mut Ui, session: &mut Session, commands: &mut Vec<Command>) {
    widgets::show_menu(&ui.add(widgets::plain(tr!("more"))), |ui| {
        commands.extend(Action::Open.menu_entry(ui, Action::Open.label()));
        ui.separator();
        header::view_entries(ui, session, commands);
    });
}
