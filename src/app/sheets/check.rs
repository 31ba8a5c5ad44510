//! "Check a strategy": examples, an editor, and the verdict.

use std::sync::Arc;

use eframe::egui::{RichText, Ui};

use super::edited_text::EditedText;
use super::{Next, room};
use crate::app::App;
use crate::app::code_editor::Editor;
use crate::app::theme::Colours;
use crate::app::widgets::{self, muted, strong, subheading};
use crate::check::{EXAMPLES, Example, Report, Verdict};
use crate::play::{Job, Lane, Reply};
use crate::{Error, Player, Position, Record, Rules, words};

pub struct Check {
    /// The game of an example that is for another game than the one on the table.
    rules: Option<Arc<Rules>>,
    script: EditedText,
    /// The whole game is checked, unless the user asks for the position on the board.
    is_from_the_board: bool,
    outcome: Option<Result<Report, Error>>,
    lane: Lane,
}

fn bookmark_for(rules: &Rules) -> String {
    format!("last-script-{}", words::file_stem(rules.name()))
}

fn example_file(example: &Example) -> String {
    format!("{}.rhai", example.name)
}

impl Check {
    /// Opens what the user last had with this game, else its first example, else a script to fill in.
    pub fn new(app: &App) -> Self {
        if let Some(script) = EditedText::bookmarked(&bookmark_for(app.rules()), &app.session.store) {
            let example = EXAMPLES.iter().find(|example| example_file(example) == script.name);
            return example.map_or_else(|| Self::with(script, app), |example| Self::example(example, app));
        }
        let own = Self::own(app);
        match EXAMPLES.iter().find(|example| Some(example.game) == app.built_in_name()) {
            Some(example) if !own.script.is_changed() => Self::example(example, app),
            _ => own,
        }
    }

    /// Opening the same file again brings back the changes made to it here.
    pub fn from_file(script: String, app: &mut App) -> Self {
        let name = format!("strategy-{:x}.rhai", crate::text::fingerprint(script.as_bytes()));
        let check = Self::with(EditedText::open(name, script, &app.session.store), app);
        check.bookmark(app);
        check
    }

    fn with(script: EditedText, app: &App) -> Self {
        Self { rules: None, script, is_from_the_board: false, outcome: None, lane: app.new_lane() }
    }

    fn own(app: &App) -> Self {
        let player = app.rules().player_name(Player::First);
        let template = format!(
            "const player = \"{player}\";\n\n// {}\nfn allows(pos, mv) {{\n    true\n}}\n",
            tr!("answer-true-for-the-moves")
        );
        let name = format!("own-{}.rhai", words::file_stem(app.rules().name()));
        Self::with(EditedText::open(name, template, &app.session.store), app)
    }

    fn example(example: &Example, app: &App) -> Self {
        let script = EditedText::open(example_file(example), example.source.into(), &app.session.store);
        let mut check = Self::with(script, app);
        if Some(example.game) != app.built_in_name() {
            check.rules = Rules::built_in(example.game).ok().map(Arc::new);
        }
        check
    }

    /// Under the script's own game too, which replaying a counterexample puts on the table.
    fn bookmark(&self, app: &mut App) {
        for rules in self.rules.iter().chain([&app.rules().clone()]) {
            self.script.bookmark(&bookmark_for(rules), &mut app.session.store);
        }
    }

    pub fn show(&mut self, ui: &mut Ui, app: &mut App) -> Next {
        match self.lane.poll() {
            Some((_, Reply::Report(report))) => self.outcome = Some(Ok(report)),
            Some((_, Reply::Failed(error))) => self.outcome = Some(Err(error)),
            _ => {}
        }
        let mut next = Next::Stay;
        widgets::two_columns(ui, 0.6, |ui, column| {
            if column == widgets::Column::First { self.editor(ui, app) } else { next = self.verdict(ui, app) }
        });
        next
    }

    fn editor(&mut self, ui: &mut Ui, app: &mut App) {
        let (mut other, mut is_changed) = (None, false);
        ui.horizontal_wrapped(|ui| {
            widgets::dropdown(ui, tr!("scripts"), tr!("examples"), |ui| {
                for example in EXAMPLES {
                    if ui.button(format!("{}: {}", example.game, example.name)).clicked() {
                        other = Some(Self::example(example, app));
                    }
                }
            });
            if widgets::button(ui, tr!("my-own")) {
                other = Some(Self::own(app));
            }
            if widgets::button(ui, tr!("save-as-a-file")) {
                let title = self.script.name.trim_end_matches(".rhai");
                app.documents.ask_to_save(title, "rhai", self.script.text.clone().into_bytes(), None);
            }
            is_changed = self.script.drop_button(ui);
        });
        if let Some(other) = other {
            *self = other;
            self.bookmark(app);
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
            self.script.save(&mut app.session.store);
            self.bookmark(app);
            self.forget_verdict();
        }
    }

    fn forget_verdict(&mut self) {
        self.lane.cancel();
        self.outcome = None;
    }

    /// The position on the board, if there is still a game to play from it and it is not the start of the whole game.
    fn position_to_offer(&self, app: &App) -> Option<Position> {
        let (rules, frame) = (app.rules(), app.session.table.frame());
        let is_playable = frame.is_open(rules) && frame.position.to_place == 0;
        (self.rules.is_none() && is_playable && frame.position != *rules.initial())
            .then(|| frame.position.clone())
    }

    fn verdict(&mut self, ui: &mut Ui, app: &mut App) -> Next {
        let rules = self.rules.clone().unwrap_or_else(|| app.rules().clone());
        subheading(ui, &format!("{}, {}", crate::catalogue::title(&rules), rules.board));
        muted(ui, tr!("write-your-idea-as-a-rule"));
        let (position, was_from_the_board) = (self.position_to_offer(app), self.is_from_the_board);
        if position.is_some() {
            widgets::switch(ui, &mut self.is_from_the_board, tr!("only-from-the-position-on").into());
        }
        if self.is_from_the_board != was_from_the_board {
            self.forget_verdict();
        }
        if self.lane.job().is_some() {
            if widgets::button(ui, tr!("stop")) {
                self.lane.cancel();
            }
            muted(ui, widgets::with_progress(tr!("checking"), self.lane.progress));
        } else if widgets::main_button(ui, tr!("check-it"), true) {
            self.outcome = None;
            let set_up = if self.is_from_the_board { position } else { None };
            self.lane.start(&rules, Job::Check { script: self.script.text.clone(), set_up });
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
