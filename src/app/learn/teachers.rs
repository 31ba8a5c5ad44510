//! Worksheets, sets and marking: the teacher's corner of the Learn page.

use eframe::egui::Ui;

use super::OwnSet;
use crate::app::actions::Action;
use crate::app::command::Command;
use crate::app::platform;
use crate::app::widgets::{self, muted};
use crate::play::{Job, JobRunner, Reply, Session};
use crate::record::{NodeId, Record};
use crate::rules::Rules;
use crate::teach::{Exercise, homework, worksheet};

const EXERCISES: usize = 9;

pub struct Teachers {
    jobs: JobRunner,
    /// Otherwise the exercises that are being made become a set.
    wants_a_worksheet: bool,
    problem: Option<String>,
}

fn saved(rules: &Rules, extension: &'static str, bytes: Vec<u8>) -> Command {
    Command::SaveFile {
        title: tr!("name-of-exercises", rules = crate::catalogue::title(rules)),
        extension,
        bytes,
    }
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

    fn print(&mut self, set: &[Record]) {
        let is_one_game = set.iter().all(|record| record.rules.is_same_game(&set[0].rules));
        self.problem = (!is_one_game).then(|| tr!("this-set-makes-no-worksheet").into());
        if is_one_game {
            self.jobs
                .start(&set[0].rules, Job::Appraise(set.iter().map(|it| it.initial().clone()).collect()));
        }
    }

    /// `set` is the one that is open. If it `is_new`, the ways to pass it on are not hidden in the menu.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        session: &mut Session,
        set: Option<&[Record]>,
        is_new: bool,
    ) -> Option<Command> {
        let mut command = None;
        ui.horizontal_wrapped(|ui| {
            match set {
                None if widgets::button(ui, tr!("print-a-worksheet")) => self.make(session, true),
                Some(set) if is_new => command = self.ways_to_pass_on(ui, set, true),
                _ => {}
            }
            widgets::show_menu(&ui.add(widgets::plain(tr!("for-teachers"))), |ui| {
                if let Some(set) = set.filter(|_| !is_new) {
                    command = self.ways_to_pass_on(ui, set, false);
                    ui.separator();
                }
                command = self.menu(ui, session).or(command.take());
            });
        });
        if let Some(text) = self.problem.clone().or(self.jobs.job().map(|_| tr!("making-exercises").into())) {
            muted(ui, text);
        }
        self.collect(set.map_or(session.rules(), |set| &set[0].rules), session).or(command)
    }

    /// `rules` are those of the open set.
    fn collect(&mut self, rules: &Rules, session: &Session) -> Option<Command> {
        let problem = match self.jobs.poll()? {
            (_, Reply::Exercises(exercises)) if exercises.is_empty() => tr!("no-exercises"),
            (_, Reply::Exercises(exercises)) if self.wants_a_worksheet => {
                return Some(saved(rules, "pdf", worksheet(rules, &exercises)));
            }
            (_, Reply::Exercises(exercises)) => {
                return Some(Command::ShowSet(homework::set_of(session.rules(), &exercises)));
            }
            (Job::Appraise(positions), Reply::Appraisals(found)) if found.len() == positions.len() => {
                match positions
                    .iter()
                    .zip(&found)
                    .map(|(it, found)| Exercise::of(it, found))
                    .collect::<Option<Vec<_>>>()
                {
                    Some(exercises) => return Some(saved(rules, "pdf", worksheet(rules, &exercises))),
                    None => tr!("this-set-makes-no-worksheet"),
                }
            }
            _ => tr!("it-is-too-big-to-solve"),
        };
        self.problem = Some(problem.into());
        None
    }

    fn ways_to_pass_on(&mut self, ui: &mut Ui, set: &[Record], leads: bool) -> Option<Command> {
        let (rules, label) = (&set[0].rules, tr!("save-the-set"));
        let mut command = None;
        let is_clicked =
            if leads { widgets::main_button(ui, label, true) } else { ui.button(label).clicked() };
        if is_clicked {
            command = Some(saved(rules, "txt", fresh(set).into()));
        }
        if ui.button(tr!("print-a-worksheet")).clicked() {
            self.print(set);
        }
        if cfg!(target_arch = "wasm32") && ui.button(tr!("save-the-set-as-a-page")).clicked() {
            command = Some(saved(rules, "html", platform::page_with(&fresh(set))?.into()));
        }
        command
    }

    fn menu(&mut self, ui: &mut Ui, session: &mut Session) -> Option<Command> {
        if ui.button(tr!("make-a-set")).clicked() {
            self.make(session, false);
        }
        let own = OwnSet::read(session.store());
        if own.is_empty() {
            muted(ui, tr!("how-to-make-your-own-set"));
        } else if ui.button(tr!("open-my-set", positions = own.len())).clicked() {
            return Some(Command::ShowSet(own));
        } else if ui.button(tr!("drop-the-last-of-my-set")).clicked() {
            OwnSet::write(session.store_mut(), &own[..own.len() - 1]);
        }
        ui.separator();
        Action::MarkHomework.menu_entry(ui, Action::MarkHomework.label())
    }
}
