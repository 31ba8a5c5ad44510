//! Where things go in the main window: side by side, or one below the other on a narrow screen.

use eframe::egui::{CentralPanel, Context, Frame, Margin, Rect, ScrollArea, Ui, pos2, vec2};

use super::theme::{BUTTON_HEIGHT, Colours, GAP};
use super::widgets::in_rect;
use super::{App, board};
use crate::draw::Geometry;

pub const SIDE_WIDTH: f32 = 300.0;
pub const MOVES_WIDTH: f32 = 290.0;
pub const GUTTER: f32 = 20.0;

fn is_narrow(ctx: &Context) -> bool {
    ctx.viewport_rect().width() < 680.0
}

/// As a phone on its side is.
fn is_low(ctx: &Context) -> bool {
    let size = ctx.viewport_rect().size();
    size.y < 460.0 && size.x > size.y + 280.0
}

/// Whether all the controls are in one column that scrolls.
pub fn is_one_column(ctx: &Context) -> bool {
    is_narrow(ctx) || is_low(ctx)
}

impl App {
    pub(super) fn main_window(&mut self, ui: &mut Ui) {
        let is_one_column = is_one_column(ui.ctx());
        let margin =
            if is_one_column { Margin { right: 2, ..Margin::same(10) } } else { Margin::symmetric(20, 14) };
        CentralPanel::default()
            .frame(Frame::new().fill(Colours::of(ui).background).inner_margin(margin))
            .show(ui, |ui| {
                if is_low(ui.ctx()) {
                    self.low(ui);
                } else if is_one_column {
                    self.scrolling().show(ui, |ui| self.narrow(ui));
                } else {
                    let mut space = ui.max_rect();
                    space.max.x -=
                        if self.moves_float_in_page(ui.ctx()) { MOVES_WIDTH + GUTTER } else { 0.0 };
                    in_rect(ui, "wide", space, |ui| self.wide(ui));
                }
            });
        self.show_toast(ui);
    }

    /// Goes back to the top for a new game or a replay, which would otherwise play out of sight.
    fn scrolling(&mut self) -> ScrollArea {
        let (game, is_replaying) = (self.session.games, self.session.table.is_replaying);
        let (last_game, was_replaying) = std::mem::replace(&mut self.scrolled_for, (game, is_replaying));
        let scrolling = ScrollArea::vertical().auto_shrink(false);
        if game != last_game || (is_replaying && !was_replaying) {
            scrolling.vertical_scroll_offset(0.0)
        } else {
            scrolling
        }
    }

    /// The board has the whole height, and everything else scrolls beside it.
    fn low(&mut self, ui: &mut Ui) {
        const MARGIN: f32 = 18.0;
        let (space, size) = (ui.max_rect(), self.rules().board);
        let width = (space.height() - MARGIN) * f32::from(size.files) / f32::from(size.ranks) + MARGIN;
        let (left, right) =
            space.split_left_right_at_x(space.left() + width.min(space.width() - SIDE_WIDTH - GUTTER));
        in_rect(ui, "side", right.with_min_x(right.left() + 12.0), |ui| {
            let width = ui.available_width() - GAP;
            self.scrolling().show(ui, |ui| {
                ui.set_max_width(width);
                self.header(ui);
                self.notices(ui);
                self.status_card(ui);
                self.below_the_board(ui);
            });
        });
        let geometry = board::fit(ui, left, size, self.session.flipped, MARGIN);
        in_rect(ui, "board", left, |ui| self.board(ui, &geometry));
    }

    fn wide(&mut self, ui: &mut Ui) {
        self.header(ui);
        self.notices(ui);
        ui.add_space(GAP);
        let mut space = ui.available_rect_before_wrap();
        let is_docked = self.moves_are_docked(ui.ctx());
        let has_room_to_dock = space.width() >= 940.0;
        if is_docked && has_room_to_dock {
            let (rest, column) = space.split_left_right_at_x(space.right() - MOVES_WIDTH + 30.0);
            in_rect(ui, "moves", column, |ui| self.moves_panel(ui));
            space = rest.with_max_x(rest.right() - GUTTER + GAP);
        }
        let (rest, side) = space.split_left_right_at_x(space.right() - SIDE_WIDTH);
        let left = rest.with_max_x(rest.right() - GUTTER);
        let (board_space, transport) = left.split_top_bottom_at_y(left.bottom() - BUTTON_HEIGHT);
        let geometry = board::fit(
            ui,
            board_space.with_max_y(board_space.bottom() - 4.0),
            self.rules().board,
            self.session.flipped,
            board::MARGIN,
        );
        let inset = (geometry.top_left.x - left.left()).min((left.width() - 440.0) / 2.0).max(0.0);
        let transport = Rect::from_min_max(
            transport.min + vec2(inset, 0.0),
            pos2(transport.right() - (inset - board::MARGIN).max(0.0), transport.bottom()),
        );
        in_rect(ui, "transport", transport, |ui| self.transport(ui));
        // The scroll bar lies in the window's margin.
        in_rect(ui, "side", side.with_max_x(side.right() + GAP), |ui| {
            self.scrolling().show(ui, |ui| {
                ui.set_max_width(SIDE_WIDTH);
                self.status_card(ui);
                self.players_and_buttons(ui);
                if is_docked && !has_room_to_dock {
                    let above = ui.cursor().top() - ui.max_rect().top();
                    self.stacked_moves(ui, (side.height() - above).clamp(300.0, 420.0));
                }
                self.analysis_card(ui);
            });
        });
        in_rect(ui, "board", board_space, |ui| self.board(ui, &geometry));
    }

    fn narrow(&mut self, ui: &mut Ui) {
        ui.set_max_width(ui.max_rect().width().min(ui.ctx().viewport_rect().width() - 20.0));
        self.header(ui);
        self.notices(ui);
        self.status_card(ui);
        let geometry = board::allocate(
            ui,
            self.rules().board,
            self.session.flipped,
            (ui.ctx().viewport_rect().height() - 190.0).max(240.0),
        );
        self.board(ui, &geometry);
        self.below_the_board(ui);
    }

    fn below_the_board(&mut self, ui: &mut Ui) {
        self.transport(ui);
        self.players_and_buttons(ui);
        self.analysis_card(ui);
        if self.moves_are_docked(ui.ctx()) {
            self.stacked_moves(ui, (ui.ctx().viewport_rect().height() - 30.0).clamp(300.0, 400.0));
        }
    }

    fn stacked_moves(&mut self, ui: &mut Ui, height: f32) {
        let (_, rect) = ui.allocate_space(vec2(ui.available_width(), height));
        in_rect(ui, "moves", rect, |ui| self.moves_panel(ui));
    }

    fn board(&mut self, ui: &Ui, geometry: &Geometry) {
        let table = &self.session.table;
        let mut pointing = board::interact(ui, geometry, table.rules(), table.position());
        pointing.aim(table, geometry);
        if let Some(gesture) = pointing.gesture {
            self.session.gesture(gesture);
            ui.ctx().request_repaint();
        }
        let mut view = self.session.view();
        if self.session.computer_to_move().is_none() {
            pointing.decorate(&self.session.table, &mut view);
        }
        board::paint(ui, &view, geometry);
    }
}
