//! "Check a strategy": the usual ideas or a script, and the verdict.

use std::sync::Arc;

use eframe::egui::{RichText, Ui};

use super::guess_form::GuessForm;
use super::room;
use crate::app::code_editor::Editor;
use crate::app::command::Command;
use crate::app::edited_text::EditedText;
use crate::app::theme::Colours;
use crate::app::widgets::{self, choice, muted, strong, subheading};
use crate::check::{EXAMPLES, Example, Report, Verdict};
use crate::explain::guess::Sort;
use crate::play::{Job, JobRunner, Reply, Session};
use crate::{Error, Player, Position, Record, Rules, words};

pub struct Check {
    /// The game of an example that is for another game than the one on the table.
    rules: Option<Arc<Rules>>,
    script: EditedText,
    form: GuessForm,
    /// Otherwise the form is checked.
    shows_script: bool,
    /// The whole game is checked, unless the user asks for the position on the board.
    is_from_the_board: bool,
    outcome: Option<Result<Report, Error>>,
    jobs: JobRunner,
}

fn bookmark_for(rules: &Rules) -> String {
    format!("last-script-{}", words::file_stem(rules.name()))
}

/// A draft of this name is kept while the user is at the script.
fn tab_for(rules: &Rules) -> String {
    format!("at-script-{}", words::file_stem(rules.name()))
}

fn example_file(example: &Example) -> String {
    format!("{}.rhai", example.name)
}

impl Check {
    /// Opens on the script only for a user who was last working on one.
    pub fn new(session: &Session) -> Self {
        Self {
            shows_script: session.store().draft(&tab_for(session.rules())).is_some(),
            ..Self::last_script(session)
        }
    }

    /// What the user last had with this game, else a script to fill in.
    fn last_script(session: &Session) -> Self {
        if let Some(script) = EditedText::bookmarked(&bookmark_for(session.rules()), session.store()) {
            let example = EXAMPLES.iter().find(|example| example_file(example) == script.name);
            return example
                .map_or_else(|| Self::with(script, session), |example| Self::example(example, session));
        }
        Self::own(session)
    }

    /// Opening the same file again brings back the changes made to it here.
    pub fn from_file(script: String, session: &mut Session) -> Self {
        let name = format!("strategy-{:x}.rhai", crate::text::fingerprint(script.as_bytes()));
        let check = Self::with(EditedText::open(name, script, session.store()), session);
        check.bookmark(session);
        check
    }

    fn with(script: EditedText, session: &Session) -> Self {
        Self {
            rules: None,
            script,
            form: GuessForm::new(session),
            shows_script: true,
            is_from_the_board: false,
            outcome: None,
            jobs: session.new_job_runner(),
        }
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
            session.store_mut().save_draft(&tab_for(rules), "yes");
        }
    }

    pub fn show(&mut self, ui: &mut Ui, session: &mut Session) -> Option<Command> {
        match self.jobs.poll() {
            Some((_, Reply::Report(report))) => self.outcome = Some(Ok(*report)),
            Some((_, Reply::Failed(error))) => self.outcome = Some(Err(error)),
            _ => {}
        }
        let (mut command, before) = (None, (self.form.guess.clone(), self.shows_script));
        // The dialog is centred, so it would move under the pointer if its height changed.
        ui.set_min_height(room(ui.ctx()).min(620.0));
        self.tabs(ui);
        widgets::two_columns(ui, 0.6, |ui, column| match column {
            widgets::Column::First if self.shows_script => command = self.editor(ui, session),
            widgets::Column::First => self.form.show(ui, session.table().now),
            widgets::Column::Second => command = self.verdict(ui, session).or(command.take()),
        });
        if (&self.form.guess, self.shows_script) != (&before.0, before.1) {
            self.forget_verdict();
            if self.shows_script {
                self.bookmark(session);
            } else {
                self.form.save(session);
                let name = tab_for(session.rules());
                session.store_mut().discard_draft(&name);
            }
        }
        command
    }

    fn tabs(&mut self, ui: &mut Ui) {
        let current = (!self.shows_script).then_some(self.form.guess.sort);
        let tabs = [
            (Some(Sort::Idea), tr!("tab-idea")),
            (Some(Sort::Colouring), tr!("tab-colouring")),
            (Some(Sort::Pairing), tr!("tab-pairing")),
            (None, tr!("tab-script")),
        ];
        if let Some(chosen) =
            widgets::button_row(ui, tabs.map(|(tab, name)| choice(tab, name).selected(tab == current)))
        {
            (self.shows_script, self.form.guess.sort) =
                (chosen.is_none(), chosen.unwrap_or(self.form.guess.sort));
        }
    }

    /// The game of the script, if that is not the one on the table.
    fn other_game(&self) -> Option<&Arc<Rules>> {
        self.rules.as_ref().filter(|_| self.shows_script)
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
        (self.other_game().is_none() && is_playable && frame.position != *rules.initial())
            .then(|| frame.position.clone())
    }

    fn verdict(&mut self, ui: &mut Ui, session: &mut Session) -> Option<Command> {
        let rules = self.other_game().unwrap_or(session.rules()).clone();
        let script = if self.shows_script { Some(self.script.text.clone()) } else { self.form.script() };
        subheading(ui, &format!("{}, {}", crate::catalogue::title(&rules), rules.board));
        if self.shows_script {
            muted(ui, tr!("write-your-idea-as-a-rule"));
        } else if let Some(words) = self.form.in_words() {
            widgets::card(ui, |ui| ui.label(words));
        }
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
        } else if widgets::main_button(ui, tr!("check-it"), script.is_some())
            && let Some(script) = script
        {
            self.outcome = None;
            let set_up = if self.is_from_the_board { position } else { None };
            self.jobs.start(&rules, Job::Check { script, set_up });
        }
        match &self.outcome {
            None if self.shows_script => muted_code(ui, tr!("script-reference")),
            None => _ = muted(ui, tr!("foxrook-tries-every-defence")),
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
