//! The Rules and Help sheets.

use eframe::egui::{Grid, Label, RichText, ScrollArea, Ui};

use super::Next;
use crate::app::App;
use crate::app::actions::{Action, listed_shortcuts};
use crate::app::widgets::{self, bullet, muted, strong, subheading};
use crate::catalogue::FOXES;

const OPEN_CASES: &str = "The puzzle leaves two cases open, and Foxrook gives both to the rabbit. If it reaches the first row, no fox can \
    ever get behind it again. If the foxes cannot move, they have failed to trap it.";

pub fn rules(ui: &mut Ui, app: &App) -> Next {
    let rules = app.rules();
    ui.label(strong(format!("{}, {}", rules.name(), rules.board), 16.0));
    if !rules.description().is_empty() {
        ui.label(rules.description());
    }
    widgets::card(ui, |ui| rules.sentences().iter().for_each(|sentence| bullet(ui, &format!("{sentence}."))));
    if app.built_in_name() == Some(FOXES) {
        muted(ui, OPEN_CASES);
    }
    Next::Stay
}

pub fn licences(ui: &mut Ui) -> Next {
    const ROW_HEIGHT: f32 = 15.0;
    let lines: Vec<&str> = include_str!("../../../assets/THIRD-PARTY.txt").lines().collect();
    ui.label("Foxrook is under the MIT licence or the Apache licence 2.0, at your option. It contains this work of others.");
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
    Next::Stay
}

pub fn help(ui: &mut Ui, app: &mut App) -> Next {
    const TOPICS: [(&str, &str); 5] = [
        ("Moving", "Pick a piece and then a square, drag it there, or type the move, as in b1c2."),
        (
            "Sharing",
            "The Moves window records the game. Copy it from there, and paste any list of moves to watch it.",
        ),
        (
            "Other ideas",
            "Step back and play a different move to start a variation. After Undo, a different move replaces the old one.",
        ),
        (
            "Other games",
            "The game's name opens them. More has positions to set up, strategies to check, and games of your own.",
        ),
        ("Nothing is lost", "The game is saved as you play. Earlier games are under More, Recent games."),
    ];
    widgets::two_columns(ui, 0.5, |ui, column| {
        if column == 0 {
            for (topic, text) in TOPICS {
                subheading(ui, topic);
                ui.label(text);
            }
            muted(ui, concat!("Foxrook ", env!("CARGO_PKG_VERSION"), ". It never uses the network."));
            if ui.link(Action::Licences.label()).clicked() {
                app.run(ui.ctx(), Action::Licences);
            }
            return;
        }
        widgets::card(ui, |ui| {
            let command = if ui.ctx().os().is_mac() { "Cmd" } else { "Ctrl" };
            let fixed = [("C", "Copy the game"), ("V", "Paste and replay"), ("Plus or Minus", "Zoom")]
                .map(|(key, label)| (format!("{command}+{key}"), label));
            let listed: Vec<_> = listed_shortcuts()
                .map(|(keys, action)| (ui.ctx().format_shortcut(keys), action.label().trim_end_matches('…')))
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
    Next::Stay
}
