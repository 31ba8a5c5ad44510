//! Worksheets, sets and marking: the teacher's corner of the Learn page.

use eframe::egui::Ui;

use crate::app::actions::Action;
use crate::app::command::Command;
use crate::app::platform;
use crate::app::widgets::{self, muted};
use crate::play::{Job, JobRunner, Reply, Session};
use crate::record::{NodeId, Record};
use crate::teach::{homework, worksheet};

/// The draft that holds the positions added from the board.
pub const OWN_SET: &str = "my-set.txt";
const EXERCISES: usize = 9;

pub struct Teachers {
    jobs: JobRunner,
    /// Otherwise the exercises that are being made become a set.
    wants_a_worksheet: bool,
    problem: Option<String>,
}

fn saved(title: &str, extension: &'static str, bytes: Vec<u8>) -> Command {
    Command::SaveFile { title: title.into(), extension, bytes }
}

/// The tasks alone, without anyone's work.
fn fresh(set: &[Record]) -> String {
    let task = |record: &Record| {
        let mut task = homework::task(&record.rules, record.initial());
        task.remarks_mut(NodeId::ROOT).comment.clone_from(&record.node(NodeId::ROOT).remarks().comment);
        task
    };
    Record::all_to_file(&set.iter().map(task).collect::<Vec<_>>()).unwrap_or_default()
}

impl Teachers {
    pub fn new(session: &Session) -> Self {
        Self { jobs: session.new_job_runner(), wants_a_worksheet: false, problem: None }
    }

    fn make(&mut self, session: &Session, wants_a_worksheet: bool) {
        (self.wants_a_worksheet, self.problem) = (wants_a_worksheet, None);
        self.jobs
            .start(session.rules(), Job::Exercises { count: EXERCISES, seed: session.table().now.to_bits() });
    }

    /// `set` is the one that is open.
    pub fn show(&mut self, ui: &mut Ui, session: &mut Session, set: Option<&[Record]>) -> Option<Command> {
        let mut command = None;
        ui.horizontal_wrapped(|ui| {
            if set.is_none() && widgets::button(ui, tr!("print-a-worksheet")) {
                self.make(session, true);
            }
            widgets::show_menu(&ui.add(widgets::plain(tr!("for-teachers"))), |ui| {
                command = self.menu(ui, session, set)
            });
        });
        if let Some(text) = self.problem.clone().or(self.jobs.job().map(|_| tr!("making-exercises").into())) {
            muted(ui, text);
        }
        let (rules, title) =
            (session.rules(), tr!("name-of-exercises", rules = crate::catalogue::title(session.rules())));
        let Some((_, reply)) = self.jobs.poll() else { return command };
        match reply {
            Reply::Exercises(exercises) if exercises.is_empty() => {
                self.problem = Some(tr!("no-exercises").into())
            }
            Reply::Exercises(exercises) if self.wants_a_worksheet => {
                command = Some(saved(&title, "pdf", worksheet(rules, &exercises)))
            }
            Reply::Exercises(exercises) => {
                command = Some(Command::Offer(homework::set_of(rules, &exercises)))
            }
            _ => self.problem = Some(tr!("it-is-too-big-to-solve").into()),
        }
        command
    }

    fn menu(&mut self, ui: &mut Ui, session: &mut Session, set: Option<&[Record]>) -> Option<Command> {
        if let Some(set) = set {
            let title = tr!("name-of-exercises", rules = crate::catalogue::title(&set[0].rules));
            if ui.button(tr!("save-the-set")).clicked() {
                return Some(saved(&title, "txt", fresh(set).into()));
            }
            if cfg!(target_arch = "wasm32") && ui.button(tr!("save-the-set-as-a-page")).clicked() {
                return Some(saved(&title, "html", platform::page_with(&fresh(set))?.into()));
            }
            ui.separator();
        }
        if ui.button(tr!("make-a-set")).clicked() {
            self.make(session, false);
        }
        let own =
            session.store().draft(OWN_SET).and_then(|text| Record::parse_all(&text).ok()).unwrap_or_default();
        if own.is_empty() {
            muted(ui, tr!("how-to-make-your-own-set"));
        } else if ui.button(tr!("open-my-set", positions = own.len())).clicked() {
            return Some(Command::Offer(own));
        } else if ui.button(tr!("drop-the-last-of-my-set")).clicked() {
            session
                .store_mut()
                .save_draft(OWN_SET, &Record::all_to_file(&own[..own.len() - 1]).unwrap_or_default());
        }
        ui.separator();
        [Action::Open, Action::MarkHomework]
            .into_iter()
            .fold(None, |command, it| it.menu_entry(ui, it.label()).or(command))
    }
}
