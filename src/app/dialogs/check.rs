//! "Check a strategy": examples, an editor, and the verdict.

use std::sync::Arc;

use eframe::egui::{RichText, Ui};

use super::room;
use crate::app::code_editor::Editor;
use crate::app::command::Command;
use crate::app::edited_text::EditedText;
use crate::app::theme::Colours;
use crate::app::widgets::{self, muted, strong, subheading};
use crate::check::{EXAMPLES, Example, Report, Verdict};
use crate::play::{Job, JobRunner, Reply, Session};
use crate::{Error, Player, Position, Record, Rules, words};

pub struct Check {
    /// The game of an example that is for another game than the one on the table.
    rules: Option<Arc<Rules>>,
    script: EditedText,
    /// The whole game is checked, unless the user asks for the position on the board.
    is_from_the_board: bool,
    outcome: Option<Result<Report, Error>>,
    jobs: JobRunner,
}

fn bookmark_for(rules: &Rules) -> String {
    format!("last-script-{}", words::file_stem(rules.name()))
}

fn example_file(example: &Example) -> String {
    format!("{}.rhai", example.name)
}

impl Check {
    /// Opens what the user last had with this game, else its first example, else a script to fill in.
    pub fn new(session: &Session) -> Self {
        if let Some(script) = EditedText::bookmarked(&bookmark_for(session.rules()), session.store()) {
            let example = EXAMPLES.iter().find(|example| example_file(example) == script.name);
            return example
                .map_or_else(|| Self::with(script, session), |example| Self::example(example, session));
        }
        let own = Self::own(session);
        match EXAMPLES.iter().find(|example| Some(example.game) == session.built_in_name()) {
            Some(example) if !own.script.is_changed() => Self::example(example, session),
            _ => own,
        }
    }

    /// Starts the same file again brings back the changes made to it here.
    pub fn from_file(script: String, session: &mut Session) -> Self {
        let name = format!("strategy-{:x}.rhai", crate::text::fingerprint(script.as_bytes()));
        let check = Self::with(EditedText::open(name, script, session.store()), session);
        check.bookmark(session);
        check
    }

    fn with(script: EditedText, session: &Session) -> Self {
        Self { rules: None, script, is_from_the_board: false, outcome: None, jobs: session.new_job_runner() }
    }

    fn own(session: &Session) -> Self {
        let player = session.rules().player_name(Player::First);
        let template = format!(
            "const player = \"{player}\";\n\n// {}\nfn allows(pos, mv) {{\n    true\n}}\n",
            tr!("answer-true-for-the-moves")
        );
        let name = format!("own-{}.rhai", words::file_stem(session.rules().name()));
        Self::with(EditedText::open(name, template, session.store()), session)
    }

    fn example(example: &Example, session: &Session) -> Self {
        let script = EditedText::open(example_file(example), example.source.into(), session.store());
        let mut check = Self::with(script, session);
        if Some(example.game) != session.built_in_name() {
            check.rules = Rules::built_in(example.game).ok().map(Arc::new);
        }
        check
    }

    /// Under the script's own game too, which replaying a counterexample puts on the table.
    fn bookmark(&self, session: &mut Session) {
        for rules in self.rules.iter().chain([&session.rules().clone()]) {
            self.script.bookmark(&bookmark_for(rules), session.store_mut());
        }
    }

    pub fn show(&mut self, ui: &mut Ui, session: &mut Session) -> Option<Command> {
        match self.jobs.poll() {
            Some((_, Reply::Report(report))) => self.outcome = Some(Ok(*report)),
            Some((_, Reply::Failed(error))) => self.outcome = Some(Err(error)),
            _ => {}
        }
        let mut command = None;
        widgets::two_columns(ui, 0.6, |ui, column| {
            if column == widgets::Column::First {
                command = self.editor(ui, session)
            } else {
                command = self.verdict(ui, session).or(command.take())
            }
        });
        command
    }

    fn editor(&mut self, ui: &mut Ui, session: &mut Session) -> Option<Command> {
        let mut command = None;
        let (mut other, mut is_changed) = (None, false);
        ui.horizontal_wrapped(|ui| {
            widgets::dropdown(ui, tr!("scripts"), tr!("examples"), |ui| {
                for example in EXAMPLES {
                    if ui.button(format!("{}: {}", example.game, example.name)).clicked() {
                        other = Some(Self::example(example, session));
                    }
                }
            });
            if widgets::button(ui, tr!("my-own")) {
                other = Some(Self::own(session));
            }
            if widgets::button(ui, tr!("save-as-a-file")) {
                let title = self.script.name.trim_end_matches(".rhai");
                command = Some(Command::SaveFile {
                    title: title.into(),
                    extension: "rhai",
                    bytes: self.script.text.clone().into(),
                });
            }
            is_changed = self.script.drop_button(ui);
        });
        if let Some(other) = other {
            *self = other;
            self.bookmark(session);
        }
        let error = self.outcome.as_ref().and_then(|outcome| outcome.as_ref().err());
        let editor = Editor {
            name: tr!("script"),
            comment: Some("//"),
            height: (room(ui.ctx()) - 124.0).clamp(160.0, 420.0),
            error,
            hint: "",
        };
        is_changed |= editor.show(ui, &mut self.script.text).changed();
        ui.scope(|ui| {
            ui.set_min_height(52.0);
            is_changed |= self.script.offer_undo(ui);
        });
        if is_changed {
            self.script.save(session.store_mut());
            self.bookmark(session);
            self.forget_verdict();
        }
        command
    }

    fn forget_verdict(&mut self) {
        self.jobs.cancel();
        self.outcome = None;
    }

    /// The position on the board, if there is still a game to play from it and it is not the start of the whole game.
    fn position_to_offer(&self, session: &Session) -> Option<Position> {
        let (rules, frame) = (session.rules(), session.table().frame());
        let is_playable = frame.is_open(rules) && frame.position.to_place == 0;
        (self.rules.is_none() && is_playable && frame.position != *rules.initial())
            .then(|| frame.position.clone())
    }

    fn verdict(&mut self, ui: &mut Ui, session: &mut Session) -> Option<Command> {
        let rules = self.rules.clone().unwrap_or_else(|| session.rules().clone());
        subheading(ui, &format!("{}, {}", crate::catalogue::title(&rules), rules.board));
        muted(ui, tr!("write-your-idea-as-a-rule"));
        let (position, was_from_the_board) = (self.position_to_offer(session), self.is_from_the_board);
        if position.is_some() {
            widgets::switch(ui, &mut self.is_from_the_board, tr!("only-from-this-position").into());
        }
        if self.is_from_the_board != was_from_the_board {
            self.forget_verdict();
        }
        if self.jobs.job().is_some() {
            if widgets::button(ui, tr!("stop")) {
                self.jobs.cancel();
            }
            muted(ui, widgets::with_progress(tr!("checking"), self.jobs.progress));
        } else if widgets::main_button(ui, tr!("check-it"), true) {
            self.outcome = None;
            let set_up = if self.is_from_the_board { position } else { None };
            self.jobs.start(&rules, Job::Check { script: self.script.text.clone(), set_up });
        }
        match &self.outcome {
            None => muted_code(ui, tr!("script-reference")),
            Some(Err(error)) => widgets::problem(ui, error),
            Some(Ok(report)) => {
                widgets::notice(
                    ui,
                    Colours::of(ui).of_sign(if report.verdict == Verdict::Proved { 1 } else { -1 }),
                    |ui| {
                        ui.label(strong(&report.findings[0], 14.0));
                        for finding in &report.findings[1..] {
                            ui.label(finding.to_string());
                        }
                    },
                );
                if let Some(record) = &report.record
                    && widgets::main_button(ui, tr!("replay-what-goes-wrong"), true)
                    && let Ok(games) = Record::parse_all(record)
                {
                    return Some(Command::Offer(games));
                }
                for line in &report.printed {
                    muted_code(ui, line);
                }
            }
        }
        None
    }
}

fn muted_code(ui: &mut Ui, text: &str) {
    ui.label(RichText::new(text).monospace().size(11.0).color(Colours::of(ui).muted));
}
