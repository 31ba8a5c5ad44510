//! The scrolling list of moves.

use eframe::egui::style::ScrollAnimation;
use eframe::egui::{Align2, Id, Rect, Role, ScrollArea, Sense, Stroke, Ui, WidgetInfo, pos2, vec2};

use super::rows::{Cell, Content, ROW_HEIGHT, Row, Voice, height_of, rows};
use crate::app::theme::{Colours, TEXT_SIZE, bold, regular};
use crate::app::widgets::{self, line_of_text};
use crate::play::Session;
use crate::record::NodeId;
use crate::rules::Player;
use crate::say::Language;

const NUMBER_WIDTH: f32 = 42.0;
const PADDING: i8 = 8;

/// While moves come by themselves, the list is left alone for this many seconds after it was scrolled by hand.
const HANDS_OFF: f64 = 5.0;

#[derive(Default)]
pub struct List {
    rows: Vec<Row>,
    /// What the rows were made from.
    version: Option<([u64; 3], NodeId, bool, usize, Language)>,
    /// The game, the move, the list's length and the view onto it, when the list last followed the game.
    followed: Option<(u64, NodeId, f32, (Id, f32))>,
    scrolled_at: Option<f64>,
}

enum Choice {
    GoTo(NodeId),
    TryAgain(NodeId),
}

/// The two columns of moves in a row.
fn cells(row: Rect) -> [Rect; 2] {
    row.with_min_x(row.left() + NUMBER_WIDTH).split_left_right_at_fraction(0.5).into()
}

impl List {
    pub fn show(&mut self, ui: &mut Ui, session: &mut Session) {
        let colours = Colours::of(ui);
        let table = session.table();
        let (_, header) = ui.allocate_space(vec2(ui.available_width(), 18.0));
        for (player, cell) in Player::BOTH.into_iter().zip(cells(header.shrink2(vec2(PADDING.into(), 0.0)))) {
            line_of_text(
                ui,
                cell.left_center() + vec2(8.0, 0.0),
                cell.width() - 8.0,
                &table.rules().side(player).to_string(),
                bold(13.0),
                colours.muted,
            );
        }
        let columns = ((ui.available_width() - 50.0) / 6.6) as usize;
        let version = (
            [session.game_number(), table.revision, session.analysis().revision],
            table.line.last().node,
            session.analysis().is_on,
            columns,
            Language::current(),
        );
        if self.version.replace(version) != Some(version) {
            self.rows = rows(session, columns);
        }
        let current = table.frame().node;
        let scrolling = ScrollArea::vertical().auto_shrink(false).animated(false).min_scrolled_height(20.0);
        let mut choice = None;
        widgets::card_frame(ui).inner_margin(PADDING).show(ui, |ui| {
            if self.rows.is_empty() {
                let at = ui.max_rect().center_top() + vec2(0.0, 24.0);
                ui.painter().text(
                    at,
                    Align2::CENTER_CENTER,
                    tr!("the-moves-will-appear-here"),
                    regular(13.0),
                    colours.muted,
                );
            }
            scrolling.show_viewport(ui, |ui, seen| {
                let (id, whole) = ui.allocate_space(vec2(ui.available_width(), height_of(&self.rows)));
                let is_moved =
                    ui.input(|input| input.is_scrolling() || input.pointer.is_decidedly_dragging());
                if is_moved && ui.rect_contains_pointer(ui.clip_rect()) {
                    self.scrolled_at = Some(table.now);
                }
                let is_reading =
                    session.is_running() && self.scrolled_at.is_some_and(|time| table.now < time + HANDS_OFF);
                let state = (session.game_number(), current, whole.height(), (id, seen.height().round()));
                if !is_reading && self.followed.replace(state) != Some(state) {
                    let distance = self.offset_showing(current, seen) - seen.top();
                    ui.scroll_with_delta_animation(vec2(0.0, -distance), ScrollAnimation::none());
                }
                let first = self.rows.partition_point(|row| row.bottom() <= seen.top());
                for index in first..self.rows.partition_point(|row| row.top < seen.bottom()) {
                    let row = &self.rows[index];
                    let rect = whole.with_min_y(whole.top() + row.top).with_max_y(whole.top() + row.bottom());
                    choice = show_row(ui, row, ui.scope_id().with(("row", index)), rect, current)
                        .or(choice.take());
                }
            });
        });
        match choice {
            Some(Choice::GoTo(node)) => session.go(|table| table.go_to_node(node)),
            Some(Choice::TryAgain(node)) => session.try_again(node),
            None => {}
        }
    }

    /// The nearest place to `seen` from which a move can be read, with what is said about it and a row on either side.
    fn offset_showing(&self, node: NodeId, seen: Rect) -> f32 {
        let Some(index) = self.rows.iter().position(|row| row.has_move(node)) else { return 0.0 };
        let row = &self.rows[index];
        let remarks =
            self.rows[index + 1..].iter().take_while(|row| !matches!(row.content, Content::Moves { .. }));
        let bottom = remarks.last().unwrap_or(row).bottom() + ROW_HEIGHT;
        let top = row.top - if bottom - row.top + ROW_HEIGHT <= seen.height() { ROW_HEIGHT } else { 0.0 };
        seen.top()
            .max(bottom - seen.height())
            .min(top)
            .clamp(0.0, (height_of(&self.rows) - seen.height()).max(0.0))
    }
}

fn show_row(ui: &Ui, row: &Row, id: Id, mut rect: Rect, current: NodeId) -> Option<Choice> {
    let colours = Colours::of(ui);
    if row.nesting > 0 {
        ui.painter().rect_filled(rect.with_min_x(rect.left() + 8.0), 0, colours.accent.gamma_multiply(0.07));
    }
    for _ in 0..row.nesting.min(4) {
        ui.painter().vline(
            rect.left() + 8.0,
            rect.y_range(),
            Stroke::new(2.0, colours.accent.gamma_multiply(0.4)),
        );
        rect.min.x += 12.0;
    }
    match &row.content {
        Content::Moves { number, cells: moves } => {
            ui.painter().text(
                pos2(rect.left() + NUMBER_WIDTH - 10.0, rect.center().y),
                Align2::RIGHT_CENTER,
                format!("{number}."),
                regular(13.0),
                colours.muted,
            );
            let mut choice = None;
            for (cell, rect) in
                moves.iter().zip(cells(rect)).filter_map(|(cell, rect)| Some((cell.as_ref()?, rect)))
            {
                if show_cell(ui, cell, rect, *number, cell.node == current) {
                    choice = Some(Choice::GoTo(cell.node));
                }
            }
            choice
        }
        Content::Comment { node, text, voice } => {
            let (font, ink) = match voice {
                Voice::Author => (regular(13.0), colours.muted),
                Voice::Fault => (regular(13.0), colours.loss),
                Voice::Result => (bold(13.0), colours.accent),
            };
            let response = ui.interact(rect, id, Sense::CLICK);
            response.widget_info(|| WidgetInfo::labeled(Role::Label, true, text));
            line_of_text(ui, rect.left_center() + vec2(14.0, 0.0), rect.width() - 14.0, text, font, ink);
            response.clicked().then_some(Choice::GoTo(*node))
        }
        Content::Mistake { node, better } => {
            let advice = better.as_ref().map_or(tr!("a-mistake").into(), |better| tr!("better-move", better));
            let response = widgets::area(ui, rect, id, &tr!("advice-and-try-again", advice))
                .on_hover_text(tr!("try-again-from-here"));
            line_of_text(
                ui,
                rect.left_center() + vec2(14.0, 0.0),
                rect.width() - 90.0,
                &advice,
                regular(13.0),
                colours.loss,
            );
            ui.painter().text(
                rect.right_center() - vec2(8.0, 0.0),
                Align2::RIGHT_CENTER,
                tr!("try-again"),
                bold(13.0),
                colours.accent,
            );
            response.clicked().then_some(Choice::TryAgain(*node))
        }
    }
}

fn show_cell(ui: &Ui, cell: &Cell, rect: Rect, number: usize, is_current: bool) -> bool {
    let colours = Colours::of(ui);
    let name = format!("{number}. {} {}", cell.text, cell.marks);
    let response = widgets::area(ui, rect, ui.scope_id().with(cell.node), name.trim_end());
    if is_current {
        ui.painter().rect_filled(rect, 6, colours.accent);
    }
    let (font, ink) =
        if is_current { (bold(TEXT_SIZE), colours.on_accent) } else { (regular(TEXT_SIZE), colours.ink) };
    let at = rect.left_center() + vec2(8.0, 0.0);
    let used = line_of_text(ui, at, rect.width() - 10.0, &cell.text, font, ink) + 4.0;
    line_of_text(
        ui,
        at + vec2(used, 0.0),
        rect.width() - 8.0 - used,
        &cell.marks,
        bold(13.0),
        if cell.is_bad && !is_current { colours.loss } else { ink },
    );
    response.clicked()
}
