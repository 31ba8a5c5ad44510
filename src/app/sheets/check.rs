//! "Check a strategy": examples, an editor, and the verdict.

use std::sync::Arc;

use eframe::egui::{RichText, Ui};

use super::{Next, room};
use crate::app::App;
use crate::app::code_editor::Editor;
use crate::app::theme::Colours;
use crate::app::widgets::{self, muted, strong, subheading};
use crate::check::{EXAMPLES, Example, Report, Verdict};
use crate::play::{Job, Reply};
use crate::{Error, Player, Record, Rules, words};

const REFERENCE: &str = "\
fn allows(pos, mv)   may the player make this move?
fn starts(pos)       is this start to be checked?
fn losing(pos)       does the player to move lose?
fn grundy(pos)       the Grundy value

pos   files  ranks  mover  last  moves()
      pieces(\"rook\")  at(file, rank)  after(mv)
mv    piece  takes  from  to  dx  dy
square   file  rank  name";

pub struct Check {
    /// The game of an example that is for another game than the one on the table.
    rules: Option<Arc<Rules>>,
    /// Names the draft.
    origin: String,
    original: String,
    script: String,
    outcome: Option<Result<Report, Error>>,
}

impl Check {
    /// Opens what the user last had for this game, else its first example, else a script to fill in.
    pub fn new(app: &App) -> Self {
        let example = EXAMPLES.iter().find(|example| Some(example.game) == app.built_in_name());
        let own = Self::own(app);
        example.filter(|_| own.script == own.original).map_or(own, |example| Self::example(example, app))
    }

    /// Opening the same file again brings back the changes made to it here.
    pub fn from_file(script: String, app: &App) -> Self {
        Self::resuming(&format!("strategy-{:x}", crate::text::fingerprint(script.as_bytes())), script, app)
    }

    fn resuming(name: &str, original: String, app: &App) -> Self {
        let origin = format!("{name}.rhai");
        Self {
            rules: None,
            script: app.session.store.draft(&origin).unwrap_or_else(|| original.clone()),
            origin,
            original,
            outcome: None,
        }
    }

    fn own(app: &App) -> Self {
        let player = app.rules().player_name(Player::First);
        let template = format!(
            "const player = \"{player}\";\n\n// Answer true for the moves that your rule allows.\nfn allows(pos, mv) {{\n    true\n}}\n"
        );
        Self::resuming(&format!("own-{}", words::file_stem(app.rules().name())), template, app)
    }

    fn example(example: &Example, app: &App) -> Self {
        let rules = Rules::built_in(example.game).ok().filter(|_| Some(example.game) != app.built_in_name());
        Self { rules: rules.map(Arc::new), ..Self::resuming(example.name, example.source.into(), app) }
    }

    pub fn show(&mut self, ui: &mut Ui, app: &mut App) -> Next {
        match app.side_lane.poll() {
            Some((Job::Check { .. }, Reply::Report(report))) => self.outcome = Some(Ok(report)),
            Some((Job::Check { .. }, Reply::Failed(error))) => self.outcome = Some(Err(error)),
            _ => {}
        }
        let mut next = Next::Stay;
        widgets::two_columns(ui, 0.6, |ui, column| {
            if column == 0 { self.editor(ui, app) } else { next = self.verdict(ui, app) }
        });
        next
    }

    fn editor(&mut self, ui: &mut Ui, app: &mut App) {
        let mut is_changed = false;
        ui.horizontal_wrapped(|ui| {
            let mut other = None;
            widgets::dropdown(ui, "Scripts", "Examples", |ui| {
                for example in EXAMPLES {
                    other = other.take().or_else(|| {
                        ui.button(format!("{}: {}", example.game, example.name))
                            .clicked()
                            .then(|| Self::example(example, app))
                    });
                }
            });
            if let Some(other) = other.or_else(|| widgets::button(ui, "My own").then(|| Self::own(app))) {
                app.side_lane.cancel();
                *self = other;
            }
            if widgets::button(ui, "Save as a file…") {
                app.documents.ask_to_save(
                    self.origin.trim_end_matches(".rhai"),
                    "rhai",
                    self.script.clone().into_bytes(),
                    None,
                );
            }
            if self.script != self.original && widgets::button(ui, "Drop my changes") {
                (self.script, is_changed) = (self.original.clone(), true);
            }
        });
        let error = self.outcome.as_ref().and_then(|outcome| outcome.as_ref().err());
        let editor = Editor {
            name: "Script",
            comment: Some("//"),
            height: (room(ui.ctx()) - 64.0).clamp(160.0, 420.0),
            error,
            hint: "",
        };
        if editor.show(ui, &mut self.script).changed() || is_changed {
            app.session.store.save_draft(&self.origin, &self.script);
            app.side_lane.cancel();
            self.outcome = None;
        }
    }

    fn verdict(&mut self, ui: &mut Ui, app: &mut App) -> Next {
        let rules = self.rules.clone().unwrap_or_else(|| app.rules().clone());
        let set_up = app.session.table.record.set_up.clone().filter(|_| self.rules.is_none());
        subheading(
            ui,
            &format!(
                "{}, {}{}",
                rules.name(),
                rules.board,
                if set_up.is_some() { ", as set up" } else { "" }
            ),
        );
        muted(ui, "Write your idea as a rule, and Foxrook tries it against every defence.");
        if matches!(app.side_lane.job(), Some(Job::Check { .. })) {
            if widgets::button(ui, "Stop") {
                app.side_lane.cancel();
            }
            muted(
                ui,
                format!(
                    "Checking… {}",
                    app.side_lane.progress.map(|progress| progress.to_string()).unwrap_or_default()
                ),
            );
        } else if widgets::main_button(ui, "Check it", true) {
            self.outcome = None;
            app.side_lane.start(&rules, Job::Check { script: self.script.clone(), set_up });
        }
        match &self.outcome {
            None => muted_code(ui, REFERENCE),
            Some(Err(error)) => widgets::problem(ui, error),
            Some(Ok(report)) => {
                widgets::notice(
                    ui,
                    Colours::of(ui).of_sign(if report.verdict == Verdict::Proved { 1 } else { -1 }),
                    |ui| {
                        ui.label(strong(&report.sentences[0], 14.0));
                        report.sentences[1..].iter().for_each(|sentence| _ = ui.label(sentence));
                    },
                );
                let counterexample = report
                    .record
                    .as_ref()
                    .filter(|_| widgets::main_button(ui, "Replay what goes wrong", true));
                if let Some(games) = counterexample.and_then(|record| Record::parse_all(record).ok()) {
                    app.offer(games, None);
                    return Next::Close;
                }
                report.printed.iter().for_each(|line| muted_code(ui, line));
            }
        }
        Next::Stay
    }
}

fn muted_code(ui: &mut Ui, text: &str) {
    ui.label(RichText::new(text).monospace().size(11.0).color(Colours::of(ui).muted));
}
