//! Where things go in the main window: side by side, or one below the other on a narrow screen.

use eframe::egui::{
    Align2, Area, CentralPanel, Frame, Id, Margin, Order, Rect, RichText, ScrollArea, Ui, pos2, vec2,
};

use super::theme::{BUTTON_HEIGHT, Colours, GAP};
use super::widgets::{self, Icon, in_rect};
use super::{App, board};
use crate::draw::Geometry;

const SIDE_WIDTH: f32 = 300.0;
pub const MOVES_WIDTH: f32 = 290.0;
const GUTTER: f32 = 20.0;

pub fn is_narrow(ctx: &eframe::egui::Context) -> bool {
    ctx.viewport_rect().width() < 680.0
}

impl App {
    pub(super) fn main_window(&mut self, ui: &mut Ui) {
        let is_narrow = is_narrow(ui.ctx());
        let mut margin = if is_narrow { Margin::same(10) } else { Margin::symmetric(20, 14) };
        margin.right -= if is_narrow { 8 } else { 0 };
        CentralPanel::default()
            .frame(Frame::new().fill(Colours::of(ui).background).inner_margin(margin))
            .show(ui, |ui| {
                if is_narrow {
                    ScrollArea::vertical().auto_shrink(false).show(ui, |ui| self.narrow(ui));
                } else {
                    let mut space = ui.max_rect();
                    space.max.x -=
                        if self.moves_float_in_page(ui.ctx()) { MOVES_WIDTH + GUTTER } else { 0.0 };
                    in_rect(ui, "wide", space, |ui| self.wide(ui));
                }
            });
        self.show_toast(ui);
    }

    fn wide(&mut self, ui: &mut Ui) {
        self.header(ui);
        self.problems(ui);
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
            ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
                ui.set_max_width(SIDE_WIDTH);
                self.status_card(ui);
                self.players_and_buttons(ui);
                if is_docked && !has_room_to_dock {
                    self.stacked_moves(ui);
                }
                self.analysis_card(ui);
            });
        });
        in_rect(ui, "board", board_space, |ui| self.board(ui, &geometry));
    }

    fn narrow(&mut self, ui: &mut Ui) {
        ui.set_max_width(ui.max_rect().width().min(ui.ctx().viewport_rect().width() - 20.0));
        self.header(ui);
        self.problems(ui);
        self.status_card(ui);
        let geometry = board::allocate(
            ui,
            self.rules().board,
            self.session.flipped,
            (ui.ctx().viewport_rect().height() - 190.0).max(240.0),
        );
        self.board(ui, &geometry);
        self.transport(ui);
        self.players_and_buttons(ui);
        self.analysis_card(ui);
        if self.moves_are_docked(ui.ctx()) {
            self.stacked_moves(ui);
        }
    }

    fn stacked_moves(&mut self, ui: &mut Ui) {
        let (_, rect) = ui.allocate_space(vec2(ui.available_width(), 400.0));
        in_rect(ui, "moves", rect, |ui| self.moves_panel(ui));
    }

    fn board(&mut self, ui: &Ui, geometry: &Geometry) {
        let table = &self.session.table;
        let pointing = board::interact(ui, geometry, table.rules(), table.position());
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

    /// These stay until dismissed, since each is about something that may be lost.
    fn problems(&mut self, ui: &mut Ui) {
        let problems = &mut self.session.store.problems;
        let Some(first) = problems.first().cloned() else { return };
        widgets::notice(ui, Colours::of(ui).loss, |ui| {
            ui.horizontal(|ui| {
                if widgets::icon_button(ui, Icon::Close, "Dismiss", true) {
                    problems.remove(0);
                }
                ui.add(eframe::egui::Label::new(first).wrap());
            });
        });
    }

    fn show_toast(&mut self, ui: &Ui) {
        self.toast.take_if(|(_, ends)| self.session.table.now >= *ends);
        let Some((message, _)) = &self.toast else { return };
        let (colours, width) =
            (Colours::of(ui), (ui.ctx().viewport_rect().width() - 60.0).min(SIDE_WIDTH - 32.0));
        Area::new(Id::unique(("toast", message)))
            .order(Order::Tooltip)
            .interactable(false)
            .anchor(Align2::RIGHT_BOTTOM, vec2(-GUTTER, -GUTTER))
            .show(ui.ctx(), |ui| {
                Frame::new().fill(colours.ink).corner_radius(8).inner_margin(Margin::symmetric(16, 10)).show(
                    ui,
                    |ui| {
                        ui.set_max_width(width);
                        ui.label(RichText::new(message).color(colours.background));
                    },
                );
            });
    }
}
