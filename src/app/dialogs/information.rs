//! The Rules and Help dialogs.

use eframe::egui::{Grid, Key, KeyboardShortcut, Label, RichText, ScrollArea, Ui};

use crate::app::actions::{Action, listed_shortcuts};
use crate::app::command::Command;
use crate::app::widgets::{self, bullet, muted, strong, subheading};
use crate::catalogue::{self, FOXES};
use crate::rules::Rules;

pub fn rules(ui: &mut Ui, rules: &Rules) -> Option<Command> {
    ui.label(strong(format!("{}, {}", catalogue::title(rules), rules.board), 16.0));
    if !catalogue::description(rules).is_empty() {
        ui.label(catalogue::description(rules));
    }
    widgets::card(ui, |ui| {
        for rule in crate::rules::describe(rules) {
            bullet(ui, &rule.to_string());
        }
    });
    if catalogue::name_of(rules) == Some(FOXES) {
        muted(ui, tr!("the-puzzle-leaves-two-cases"));
    }
    None
}

pub fn licences(ui: &mut Ui) -> Option<Command> {
    const ROW_HEIGHT: f32 = 15.0;
    let lines: Vec<&str> = include_str!("../../../assets/THIRD-PARTY.txt").lines().collect();
    ui.label(tr!("licence-summary"));
    widgets::card(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        let height = (super::room(ui.ctx()) - 100.0).max(100.0);
        let scrolling = ScrollArea::both().auto_shrink(false).max_height(height).min_scrolled_height(height);
        scrolling.show_rows(ui, ROW_HEIGHT, lines.len(), |ui, rows| {
            for line in &lines[rows] {
                ui.add(
                    Label::new(RichText::new(*line).monospace().size(11.0).line_height(Some(ROW_HEIGHT)))
                        .extend(),
                );
            }
        });
    });
    None
}

pub fn help(ui: &mut Ui) -> Option<Command> {
    let mut command = None;
    let topics = [
        (tr!("moving"), tr!("help-moving")),
        (tr!("sharing"), tr!("help-sharing")),
        (tr!("other-ideas"), tr!("help-other-ideas")),
        (tr!("other-games"), tr!("help-other-games")),
        (tr!("nothing-is-lost"), tr!("help-nothing-is-lost")),
    ];
    widgets::two_columns(ui, 0.5, |ui, column| {
        if column == widgets::Column::First {
            for (topic, text) in topics {
                subheading(ui, topic);
                ui.label(text);
            }
            muted(ui, tr!("version-and-no-network", version = env!("CARGO_PKG_VERSION")));
            if ui.link(Action::Licences.label()).clicked() {
                command = Some(Command::Run(Action::Licences));
            }
            return;
        }
        widgets::card(ui, |ui| {
            let key_name = if ui.ctx().os().is_mac() { "Cmd" } else { "Ctrl" };
            let fixed = [
                ("C", tr!("copy-the-game")),
                ("V", tr!("paste-and-replay")),
                (tr!("plus-or-minus"), tr!("zoom")),
            ]
            .map(|(key, label)| (format!("{key_name}+{key}"), label));
            let listed: Vec<_> = listed_shortcuts()
                .map(|(keys, action)| (keys_text(ui, keys), action.label().trim_end_matches('…')))
                .collect();
            Grid::new("shortcuts").spacing([16.0, 1.0]).show(ui, |ui| {
                for (keys, label) in fixed.into_iter().chain(listed) {
                    muted(ui, keys);
                    ui.label(label);
                    ui.end_row();
                }
            });
        });
    });
    command
}

fn keys_text(ui: &Ui, keys: &KeyboardShortcut) -> String {
    match keys.logical_key {
        Key::ArrowLeft => tr!("left-key").into(),
        Key::ArrowRight => tr!("right-key").into(),
        Key::Space => tr!("space-key").into(),
        _ => ui.ctx().format_shortcut(keys),
    }
}
