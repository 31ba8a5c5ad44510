//! A list of games, of which only those in view are described.

use eframe::egui::{Align2, ScrollArea, Ui, vec2};

use super::room;
use crate::app::theme::{Colours, TEXT_SIZE, bold, regular};
use crate::app::widgets::{self, line_of_text};
use crate::play::Seat;
use crate::record::{NodeId, Record};
use crate::words::{self, printable};

const ROW_HEIGHT: f32 = 52.0;

pub struct Row {
    pub title: String,
    pub detail: String,
    pub remark: String,
    pub can_be_deleted: bool,
}

/// A tag is the same in every language.
fn who(tag: &str) -> &str {
    Seat::named(tag).map_or(tag, |seat| widgets::seat_label(seat))
}

impl Row {
    pub fn of(game: &Record) -> Self {
        let players = game
            .tag("First")
            .zip(game.tag("Second"))
            .map(|(first, second)| tr!("one-against-another", first = who(first), second = who(second)));
        let heading = game.node(NodeId::ROOT).remarks().comment.lines().next().map(String::from);
        let line = game.main_line();
        let outline =
            tr!("game-and-length", result = game.summary(&line), moves = game.numbering(line.steps()).0);
        Self {
            title: format!("{}, {}", crate::catalogue::title(&game.rules), game.rules.board),
            detail: words::join([Some(outline), players, heading].into_iter().flatten(), ". "),
            remark: game.tag("Date").unwrap_or_default().chars().take(20).collect(),
            can_be_deleted: false,
        }
    }
}

pub enum Pick {
    Open(usize),
    Delete(usize),
}

pub fn show(ui: &mut Ui, count: usize, rows_high: usize, describe: impl Fn(usize) -> Row) -> Option<Pick> {
    let height = (room(ui.ctx()) - 110.0).max(ROW_HEIGHT).min(ROW_HEIGHT * rows_high as f32);
    let mut pick = None;
    if rows_high == 0 {
        return None;
    }
    widgets::card_frame(ui).inner_margin(6).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        let scrolling =
            ScrollArea::vertical().auto_shrink(false).max_height(height).min_scrolled_height(height);
        scrolling.show_rows(ui, ROW_HEIGHT, count, |ui, range| {
            for index in range {
                pick = show_row(ui, index, &describe(index)).or(pick.take());
            }
        });
    });
    pick
}

fn show_row(ui: &mut Ui, index: usize, row: &Row) -> Option<Pick> {
    let (colours, title, detail) = (Colours::of(ui), printable(&row.title), printable(&row.detail));
    let response = widgets::row(ui, ROW_HEIGHT, &format!("{title}. {detail}"));
    let (rect, half) = (response.rect.shrink2(vec2(10.0, 0.0)), vec2(0.0, 10.0));
    let remark = ui.painter().text(
        rect.right_center() - half,
        Align2::RIGHT_CENTER,
        printable(&row.remark),
        regular(12.0),
        colours.muted,
    );
    line_of_text(
        ui,
        rect.left_center() - half,
        rect.width() - remark.width() - 8.0,
        &title,
        bold(TEXT_SIZE),
        colours.ink,
    );
    let mut width = rect.width();
    if row.can_be_deleted {
        let button =
            rect.with_min_x(rect.right() - 56.0).with_min_y(rect.center().y - 2.0).translate(vec2(6.0, 0.0));
        let delete =
            widgets::area(ui, button, response.id.with("delete"), &tr!("delete-this-game", title, detail));
        ui.painter().text(
            rect.right_center() + half,
            Align2::RIGHT_CENTER,
            tr!("delete"),
            regular(13.0),
            colours.loss,
        );
        width -= button.width();
        if delete.clicked() && !delete.double_clicked() {
            return Some(Pick::Delete(index));
        }
    }
    line_of_text(ui, rect.left_center() + half, width, &detail, regular(13.0), colours.muted);
    response.clicked().then_some(Pick::Open(index))
}
