//! "Mark homework": the class's table, from the files that are dropped or opened while it is on show.

use std::collections::VecDeque;

use eframe::egui::{Grid, ScrollArea, Ui};

use crate::app::actions::Action;
use crate::app::board;
use crate::app::command::Command;
use crate::app::theme::Colours;
use crate::app::widgets::{self, choice, muted, strong};
use crate::draw::{StepPhase, View};
use crate::play::{Job, JobRunner, Reply, Session};
use crate::record::{NodeId, Record};
use crate::teach::homework::{Marks, aligned, class_table};
use crate::words::quoted;

pub struct Class {
    /// The names and bytes of the files that are still to be marked.
    waiting: VecDeque<(String, Vec<u8>)>,
    class: Vec<Marks>,
    problems: Vec<String>,
    /// The answer that was clicked: whose it is, and the exercise with their tries.
    shown: Option<(String, bool, Record)>,
    jobs: JobRunner,
}

enum Button {
    Add,
    Copy,
    Clear,
}

impl Class {
    pub fn new(session: &Session) -> Self {
        Self {
            waiting: VecDeque::new(),
            class: Vec::new(),
            problems: Vec::new(),
            shown: None,
            jobs: session.new_job_runner(),
        }
    }

    pub fn add(&mut self, file: String, bytes: Vec<u8>) {
        self.waiting.push_back((file, bytes));
    }

    pub fn show(&mut self, ui: &mut Ui, session: &Session) -> Option<Command> {
        match self.jobs.poll() {
            Some((_, Reply::Marks(marks))) if !marks.marks.is_empty() => {
                self.class.retain(|known| *known != marks);
                self.class.insert(self.class.partition_point(|it| it.pupil <= marks.pupil), marks);
            }
            Some((Job::Mark { file, .. }, Reply::Failed(error))) => {
                self.problems.push(format!("{}: {error}", quoted(&file)))
            }
            Some((Job::Mark { file, .. }, _)) => {
                self.problems.push(tr!("is-not-homework", file = quoted(&file)))
            }
            _ => {}
        }
        if self.jobs.job().is_none()
            && let Some((file, bytes)) = self.waiting.pop_front()
        {
            self.jobs.start(session.rules(), Job::Mark { file, bytes });
        }
        muted(ui, if self.jobs.job().is_some() { tr!("checking") } else { tr!("drop-the-pupils-files") });
        let table = class_table(&self.class);
        if !self.class.is_empty() {
            ScrollArea::horizontal().show(ui, |ui| self.grid(ui, &table));
            muted(ui, tr!("key-to-the-marks"));
            self.answer(ui);
        }
        self.problems.iter().for_each(|problem| widgets::problem(ui, problem));
        let has_pupils = !self.class.is_empty();
        let buttons = [
            choice(Button::Add, tr!("add-a-file")).main(true),
            choice(Button::Copy, tr!("copy-the-table")).enabled(has_pupils),
            choice(Button::Clear, tr!("clear-the-table")).enabled(has_pupils || !self.problems.is_empty()),
        ];
        match widgets::button_row(ui, buttons)? {
            Button::Add => Some(Command::Run(Action::Open)),
            Button::Copy => Some(Command::CopyText(crate::words::join(
                table.iter().map(|row| for_a_spreadsheet(row)),
                "\n",
            ))),
            Button::Clear => {
                *self = Self::new(session);
                None
            }
        }
    }

    fn grid(&mut self, ui: &mut Ui, table: &[Vec<String>]) {
        let (marks, colours) = (aligned(&self.class), Colours::of(ui));
        let mark_at =
            |row: usize, column: usize| *marks.get(row.checked_sub(1)?)?.get(column.checked_sub(2)?)?;
        ui.spacing_mut().interact_size.y = 20.0;
        Grid::new("class").striped(true).spacing([10.0, 6.0]).min_col_width(20.0).show(ui, |ui| {
            for (row, cells) in table.iter().enumerate() {
                for (column, cell) in cells.iter().enumerate() {
                    let Some(mark) = mark_at(row, column).filter(|mark| mark.tries > 0) else {
                        ui.label(if row == 0 || row > marks.len() {
                            strong(cell, 14.0)
                        } else {
                            cell.into()
                        });
                        continue;
                    };
                    let is_wrong = mark.is_solved == Some(false);
                    if ui
                        .link(strong(cell, 14.0).color(if is_wrong { colours.loss } else { colours.accent }))
                        .clicked()
                    {
                        let whose = tr!("whose-answer", pupil = cells[0], number = column - 1);
                        self.shown =
                            Record::parse_stored(&mark.record).ok().map(|record| (whose, is_wrong, record));
                    }
                }
                ui.end_row();
            }
        });
    }

    fn answer(&self, ui: &mut Ui) {
        let Some((whose, is_wrong, record)) = &self.shown else {
            muted(ui, tr!("click-a-mark"));
            return;
        };
        let (rules, line) = (&record.rules, record.main_line());
        let tries =
            record.node(NodeId::ROOT).children.iter().map(|&node| record.node(node).step.write(rules));
        ui.label(strong(format!("{whose}: {}", crate::words::join(tries, ", ")), 14.0));
        let mut view = View::of_step(rules, &line, 0, StepPhase::DONE);
        match line.frames.get(1).and_then(|frame| frame.legal) {
            Some(mv) if *is_wrong => view.warn(mv),
            Some(mv) => view.suggest(mv),
            None => {}
        }
        let geometry = board::allocate(ui, rules.board, false, 280.0);
        board::paint(ui, &view, &geometry);
    }
}

/// A spreadsheet would run a name that begins like a formula, and take 3/9 for a date.
fn for_a_spreadsheet(row: &[String]) -> String {
    let cell = |cell: &String| match cell.starts_with(['=', '+', '-', '@', '"']) {
        true => format!("'{cell}"),
        false => cell.replace('/', " / "),
    };
    crate::words::join(row.iter().map(cell), "\t")
}
