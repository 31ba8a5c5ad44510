//! The Rules and Help sheets.

use eframe::egui::{Grid, Ui};

use super::Next;
use crate::app::App;
use crate::app::actions::SHORTCUTS;
use crate::app::widgets::{self, bullet, muted, strong, subheading};
use crate::catalogue::FOXES;

const OPEN_CASES: &str = "The puzzle leaves two cases open, and Foxrook gives both to the rabbit. If it reaches the first row, no fox can \
    ever get behind it again. If the foxes cannot move, they have failed to trap it.";

pub fn rules(ui: &mut Ui, app: &App) -> Next {
    let rules = app.rules();
    ui.label(strong(format!("{}, {}", rules.name(), rules.board), 16.0));
    if !rules.about.is_empty() {
        ui.label(&rules.about);
    }
    widgets::card(ui, |ui| rules.sentences().iter().for_each(|sentence| bullet(ui, &format!("{sentence}."))));
    muted(
        ui,
        if app.built_in_name() == Some(FOXES) {
            OPEN_CASES
        } else {
            "If the same position comes up three times, the game is a draw."
        },
    );
    Next::Stay
}

pub fn help(ui: &mut Ui) -> Next {
    const TOPICS: [(&str, &str); 5] = [
        ("Moving", "Click a piece and then a square, drag it there, or type the move, as in b1c2."),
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
            "Click the game's name. More has positions to set up, strategies to check, and games of your own.",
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
            return;
        }
        widgets::card(ui, |ui| {
            let command = if ui.ctx().os().is_mac() { "Cmd" } else { "Ctrl" };
            let fixed = [("C", "Copy the game"), ("V", "Paste and replay"), ("Plus or Minus", "Zoom")]
                .map(|(key, label)| (format!("{command}+{key}"), label));
            let listed: Vec<_> = SHORTCUTS
                .iter()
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
