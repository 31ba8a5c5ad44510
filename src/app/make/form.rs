//! The form: a card for the board, one for each kind, and one for the end.

use eframe::egui::Ui;

use super::controls::{buttons, labelled, menu, options, rest, switch};
use super::kind_card;
use crate::app::widgets::{self, muted, plain, strong};
use crate::make::{Draft, Path, Tool, value};
use crate::rules::{BoardSize, KindId, MAX_KINDS, MAX_SIDE, Rules};
use crate::say::Side;

/// `rules` are those of the draft, if it is valid.
pub fn show(ui: &mut Ui, draft: &mut Draft, rules: Option<&Rules>, tool: &mut Tool) {
    widgets::card(ui, |ui| board(ui, draft, rules, tool));
    let kinds = draft.kinds();
    for (kind, id) in kinds.iter().zip((0..).map(KindId)) {
        ui.push_id(id, |ui| widgets::card(ui, |ui| kind_card::show(ui, draft, rules, kind, id, tool)));
    }
    if kinds.len() < MAX_KINDS && ui.link(tr!("another-kind")).clicked() {
        draft.add_kind_like(kinds.last().map(String::as_str));
        *tool = Tool::Piece(KindId(kinds.len() as u8));
    }
    widgets::card(ui, |ui| the_end(ui, draft));
}

fn board(ui: &mut Ui, draft: &mut Draft, rules: Option<&Rules>, tool: &mut Tool) {
    ui.label(strong(tr!("form-board"), 16.0));
    labelled(ui, tr!("form-name"), |ui| {
        let path = Path::GAME.key("name");
        let mut name = draft.get(&path).and_then(|name| name.as_str()).unwrap_or_default().to_owned();
        if widgets::text_field(ui, tr!("form-name-of-the-game"), &mut name, 240.0).changed() {
            draft.set(&path, Some(name.into()));
        }
    });
    labelled(ui, tr!("form-size"), |ui| {
        size(ui, draft, rules);
        let edges = [
            (tr!("edges-apart"), ""),
            (tr!("edges-files"), r#""files""#),
            (tr!("edges-ranks"), r#""ranks""#),
            (tr!("edges-both"), r#""both""#),
        ];
        menu(ui, draft, &Path::GAME.key("wrap"), tr!("form-edges"), options(&edges));
    });
    if let Some(rules) = rules {
        tools(ui, draft, rules, tool);
    }
    let shown = [
        "format",
        "name",
        "about",
        "board",
        "squares",
        "holes",
        "wrap",
        "players",
        "colours",
        "stuck",
        "must-take",
        "pass",
        "piece",
    ];
    rest(ui, draft, &Path::GAME, &shown);
}

fn size(ui: &mut Ui, draft: &mut Draft, rules: Option<&Rules>) {
    let board = draft.text(&Path::GAME.key("board")).and_then(|text| text.parse().ok());
    let board = board.unwrap_or(BoardSize { files: 8, ranks: 8 });
    let mut sides = [board.files, board.ranks];
    for (index, name) in [tr!("form-columns"), tr!("form-rows")].into_iter().enumerate() {
        if index == 1 {
            muted(ui, "×");
        }
        widgets::dropdown(ui, name, &sides[index].to_string(), |ui| {
            for side in 1..=MAX_SIDE {
                ui.selectable_value(&mut sides[index], side, side.to_string());
            }
        });
    }
    if sides != [board.files, board.ranks] {
        draft.resize(rules, BoardSize { files: sides[0], ranks: sides[1] });
    }
}

fn tools(ui: &mut Ui, draft: &mut Draft, rules: &Rules, tool: &mut Tool) {
    let chosen = match tool {
        Tool::Piece(kind) | Tool::Goal(kind) => {
            kind.0 = kind.0.min(rules.kinds.len() as u8 - 1);
            *kind
        }
        Tool::Hole | Tool::Try => KindId(0),
    };
    let noun = |kind| crate::say::Noun { is_alone: false, ..rules.noun(kind) };
    let goal = if rules.kinds.len() > 1 {
        tr!("tool-goal-of", piece = noun(chosen))
    } else {
        tr!("tool-goal").into()
    };
    let pieces = rules.kind_ids().map(|kind| (Tool::Piece(kind), tr!("tool-piece", piece = noun(kind))));
    let others = [(Tool::Hole, tr!("tool-hole").into()), (Tool::Goal(chosen), goal)];
    labelled(ui, tr!("a-click-on-the-board"), |ui| {
        for (this, words) in pieces.chain(others) {
            if ui.add(plain(words).selected(*tool == this)).clicked() {
                *tool = this;
            }
        }
    });
    labelled(ui, "", |ui| {
        if ui.add(plain(tr!("tool-try")).selected(*tool == Tool::Try)).clicked() {
            *tool = if *tool == Tool::Try { Tool::Piece(chosen) } else { Tool::Try };
        }
        for (words, is_filled) in [(tr!("fill-the-board"), true), (tr!("clear-these-pieces"), false)] {
            if ui.link(words).clicked() {
                draft.fill(rules, chosen, is_filled);
            }
        }
    });
}

fn the_end(ui: &mut Ui, draft: &mut Draft) {
    ui.label(strong(tr!("form-the-end"), 16.0));
    let stuck = Path::GAME.key("stuck");
    // The usual ending is shown as chosen whether or not it is written.
    let loses = if draft.is(&stuck, Some(&value(r#""loses""#))) { r#""loses""# } else { "" };
    let mut endings = options(&[
        (tr!("stuck-you-lose"), loses),
        (tr!("stuck-you-win"), r#""wins""#),
        (tr!("stuck-a-draw"), r#""draws""#),
    ]);
    endings.extend(
        draft
            .players()
            .map(|name| (tr!("stuck-player-wins", player = Side(name.clone())), Some(name.into()))),
    );
    labelled(ui, tr!("with-no-move"), |ui| buttons(ui, draft, &stuck, tr!("with-no-move"), endings));
    labelled(ui, tr!("form-also"), |ui| {
        switch(ui, draft, &Path::GAME.key("must-take"), tr!("form-must-take"));
        switch(ui, draft, &Path::GAME.key("pass"), tr!("form-may-pass"));
    });
}
