//! The Learn page: a ladder or a set of homework, the board, and the task.

mod task_card;
mod teachers;

use std::sync::Arc;

use eframe::egui::{Align, Align2, CentralPanel, Frame, Layout, Margin, ScrollArea, Stroke, Ui, vec2};

use super::actions::Action;
use super::command::Command;
use super::header::{self, Tab};
use super::layout::{GUTTER, SIDE_WIDTH};
use super::theme::{Colours, GAP, TEXT_SIZE, bold, regular};
use super::widgets::{self, in_rect, muted, strong};
use super::{board, coach, repaint_at};
use crate::draw::Geometry;
use crate::explain::Turn;
use crate::play::{Course, Job, JobRunner, Reply, Session, Stage};
use crate::rules::{Move, Rules};
use crate::teach::{Aim, RungName};
use crate::{Error, Record};
pub use teachers::OWN_SET;

const LADDER_WIDTH: f32 = 230.0;

pub struct Learner {
    course: Option<Course>,
    /// Why there is none.
    problem: Option<String>,
    /// A teacher's page: just the set, and no answers.
    pub is_locked: bool,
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

    pub fn of_a_set(set: Vec<Record>, session: &Session) -> Self {
        Self::with(Course::of_a_set(set, session.store(), session.waker()), session)
    }

    fn with(course: Option<Course>, session: &Session) -> Self {
        Self {
            course,
            problem: None,
            is_locked: false,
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
                    ScrollArea::vertical()
                        .auto_shrink(false)
                        .show(ui, |ui| self.narrow(ui, session, &mut commands));
                } else {
                    self.wide(ui, session, &mut commands);
                }
            });
        self.tick(ui, session);
        commands
    }

    fn header(&self, ui: &mut Ui, session: &mut Session, is_narrow: bool, commands: &mut Vec<Command>) {
        ui.horizontal_wrapped(|ui| {
            match self.rules().filter(|_| self.is_homework()) {
                Some(rules) => _ = ui.label(strong(crate::catalogue::title(rules), 20.0)),
                None => header::title_button(ui, session, commands),
            }
            if !self.is_locked {
                commands.extend(header::tabs(ui, Tab::Learn));
            }
            if !is_narrow {
                ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                    more_button(ui, session, commands);
                    commands.extend(rules_button(ui));
                });
            }
        });
    }

    fn wide(&mut self, ui: &mut Ui, session: &mut Session, commands: &mut Vec<Command>) {
        self.goal(ui);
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
            ScrollArea::vertical().show(ui, |ui| {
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
        self.goal(ui);
        ui.horizontal(|ui| {
            commands.extend(rules_button(ui));
            more_button(ui, session, commands);
        });
        self.ladder(ui, session, commands);
    }

    fn goal(&self, ui: &mut Ui) {
        self.course.iter().for_each(|course| header::goal(ui, course.practice.rules()));
    }

    fn cards(&mut self, ui: &mut Ui, session: &mut Session, commands: &mut Vec<Command>) {
        self.course.iter().for_each(|course| task_card::task(ui, course));
        self.verdict(ui, session, commands);
    }

    fn verdict(&mut self, ui: &mut Ui, session: &mut Session, commands: &mut Vec<Command>) {
        let (answer, is_locked) = (self.answer(session), self.is_locked);
        let Some(course) = &mut self.course else { return };
        let step = task_card::verdict(ui, course, answer.as_ref().map(|(_, idea)| idea.as_str()), is_locked);
        let is_about_the_rule =
            matches!(course.rungs[course.place.0].name, RungName::TheRule | RungName::ThePictures);
        if is_about_the_rule
            && widgets::button_row(ui, [widgets::choice((), tr!("show-me-the-rule"))]).is_some()
        {
            commands.push(Command::Run(Action::HowToWin));
        }

        if let Some(step) = step {
            self.take(step);
            ui.ctx().request_repaint();
        }
    }

    /// A right move, with the idea behind it: the rule's, where the task is about that.
    fn answer(&self, session: &mut Session) -> Option<(Move, String)> {
        let course = self.course.as_ref()?;
        let (practice, name) = (&course.practice, course.rungs[course.place.0].name);
        let (appraisal, rules, position) =
            (practice.appraisal()?, &**practice.rules(), practice.table.position());
        let sign = appraisal.value.sign_for(position.mover);
        let right: Vec<_> = appraisal
            .moves
            .iter()
            .filter(|it| it.1.sign_for(position.mover) == sign)
            .map(|it| it.0)
            .collect();
        if matches!(name, RungName::TheRule | RungName::ThePictures)
            && let Some(Ok(explanation)) = session.explanation()
            && let Some(rule) = explanation.rule()
        {
            let turn = Turn { rules, position, moves: &practice.table.moves(), last: None };
            if let Some((mv, clause)) = rule.choice(&turn).filter(|(mv, _)| right.contains(mv)) {
                return Some((mv, crate::words::sentence(rule.reason(&turn, mv, clause))));
            }
        }
        let mv = appraisal.best_moves(position).next()?;
        let after = rules.after(position, mv);
        let idea = match rules.ending(&after) {
            Some(_) => tr!("idea-ends-the-game").into(),
            None => tr!(
                "idea-of-a-move",
                right = right.len(),
                moves = appraisal.moves.len(),
                replies = rules.legal_moves(&after).len()
            ),
        };
        Some((mv, idea))
    }

    fn board(&mut self, ui: &Ui, session: &mut Session, geometry: &Geometry) {
        let answer = self.answer(session).map(|(mv, _)| mv);
        let Some(Course { practice, .. }) = &mut self.course else { return };
        let mut pointing = board::interact(ui, geometry, practice.rules(), practice.shown().position());
        pointing.aim(&practice.table, geometry);
        if let Some(gesture) = pointing.gesture {
            practice.input(|table| table.gesture(gesture));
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
        let mut step = None;
        widgets::card(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            if course.set.is_some() {
                for task in 0..course.rungs[0].tasks.len() {
                    let (name, is_done) =
                        (tr!("exercise-number", number = task + 1), course.is_done((0, task)));
                    step = step
                        .or(rung_row(ui, &name, "", is_done, task == course.place.1)
                            .then_some(Step::Task(task)));
                }
                return;
            }
            for (index, rung) in course.rungs.iter().enumerate() {
                let (done, all) = (course.done_in(index), rung.tasks.len());
                let count = if all > 1 { format!("{done}/{all}") } else { String::new() };
                let is_clicked =
                    rung_row(ui, &rung.name.to_string(), &count, done == all, index == course.place.0);
                step = step.or(is_clicked.then_some(Step::Rung(index)));
            }
        });
        let is_begun = course.is_begun();
        if course.set.is_some() {
            let mut name = course.pupil().to_owned();
            if widgets::text_field(ui, tr!("your-name"), &mut name, ui.available_width() - GAP).changed() {
                course.set_pupil(&name);
            }
            if widgets::main_button(ui, tr!("save-my-work"), true) {
                commands.extend(self.save());
            }
        }

        if !self.is_locked {
            commands.extend(self.teachers.show(
                ui,
                session,
                self.course.as_ref().and_then(|it| it.set.as_deref()),
            ));
        }
        step.into_iter().for_each(|step| self.take(step));
        if is_begun {
            self.offer_to_start_afresh(ui, session);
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

/// Returns whether it was clicked.
fn rung_row(ui: &mut Ui, name: &str, count: &str, is_done: bool, is_current: bool) -> bool {
    let state = if is_done { tr!("rung-is-done") } else { count };
    let (response, colours) = (widgets::row(ui, 32.0, format!("{name} {state}").trim_end()), Colours::of(ui));
    let (rect, painter) = (response.rect, ui.painter());
    let (mark, stroke) = (rect.left_center() + vec2(6.0, 0.0), Stroke::new(1.6, colours.accent));
    if is_current {
        painter.rect_filled(rect.expand2(vec2(8.0, 0.0)), 8, colours.accent.gamma_multiply(0.14));
    }
    if is_done {
        painter.line(vec![mark + vec2(-5.0, 0.0), mark + vec2(-1.5, 4.0), mark + vec2(5.0, -4.0)], stroke);
    } else {
        painter.circle(mark, 5.0, if is_current { colours.accent } else { colours.card }, stroke);
    }
    let (font, ink) =
        if is_current { (bold(TEXT_SIZE), colours.accent) } else { (regular(TEXT_SIZE), colours.ink) };
    let end =
        painter.text(rect.right_center(), Align2::RIGHT_CENTER, count, regular(13.0), colours.muted).left();
    widgets::line_of_text(ui, mark + vec2(14.0, 0.0), end - mark.x - 18.0, name, font, ink);
    response.clicked()
}
