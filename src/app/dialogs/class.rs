//! "Mark homework": the class's table, from the files that are dropped or opened while it is on show.

use std::collections::VecDeque;

use eframe::egui::{Grid, ScrollArea, Ui};

use crate::app::actions::Action;
use crate::app::command::Command;
use crate::app::widgets::{self, choice, muted, strong};
use crate::play::{Job, JobRunner, Reply, Session};
use crate::teach::homework::{Marks, class_table};
use crate::words::quoted;

pub struct Class {
    /// The names and bytes of the files that are still to be marked.
    waiting: VecDeque<(String, Vec<u8>)>,
    class: Vec<Marks>,
    problems: Vec<String>,
    jobs: JobRunner,
}

impl Class {
    pub fn new(session: &Session) -> Self {
        Self {
            waiting: VecDeque::new(),
            class: Vec::new(),
            problems: Vec::new(),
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
            ScrollArea::horizontal().show(ui, |ui| {
                Grid::new("class").striped(true).min_col_width(24.0).show(ui, |ui| {
                    for (index, row) in table.iter().enumerate() {
                        row.iter().for_each(|cell| {
                            _ = ui.label(if index == 0 { strong(cell, 14.0) } else { cell.into() })
                        });
                        ui.end_row();
                    }
                })
            });
            muted(ui, tr!("key-to-the-marks"));
        }
        self.problems.iter().for_each(|problem| widgets::problem(ui, problem));
        let buttons = [
            choice(true, tr!("add-a-file")).main(true),
            choice(false, tr!("copy-the-table")).enabled(!self.class.is_empty()),
        ];
        Some(match widgets::button_row(ui, buttons)? {
            true => Command::Run(Action::Open),
            false => {
                Command::CopyText(crate::words::join(table.iter().map(|row| for_a_spreadsheet(row)), "\n"))
            }
        })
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
