//! The Play page: the board with its controls, side by side or one below the other.

use eframe::egui::{CentralPanel, Frame, Margin, Rect, ScrollArea, Ui, pos2, vec2};

use super::actions::{Action, action_row};
use super::command::Command;
use super::documents::FileEventSender;
use super::keyboard::Keys;
use super::layout::{GUTTER, MOVES_WIDTH, SIDE_WIDTH, is_low, is_one_column};
use super::moves::MovesWindow;
use super::notices::{self, Toast};
use super::theme::{BUTTON_HEIGHT, Colours, GAP};
use super::widgets::{self, in_rect};
use super::{analysis_card, board, coach, header, side, transport};
use crate::draw::{Arrow, Geometry, Tone};
use crate::play::Session;
use crate::record::drawings::Drawing;

pub struct PlayPage {
    pub moves: MovesWindow,
    pub toast: Toast,
    pub is_projecting: bool,
    /// For a file that is dropped on the Moves window.
    file_events: FileEventSender,
    /// The game, and whether it was replaying, when the page was last scrolled to the board.
    scrolled_for: (u64, bool),
    /// What has been asked for in this frame.
    commands: Vec<Command>,
}

impl PlayPage {
    pub fn new(file_events: FileEventSender) -> Self {
        Self {
            moves: MovesWindow::default(),
            toast: Toast::default(),
            is_projecting: false,
            file_events,
            scrolled_for: (0, false),
            commands: Vec::new(),
        }
    }

    pub fn show(&mut self, ui: &mut Ui, session: &mut Session, keys: Keys) -> Vec<Command> {
        let is_one_column = is_one_column(ui.ctx());
        let margin =
            if is_one_column { Margin { right: 2, ..Margin::same(10) } } else { Margin::symmetric(20, 14) };
        CentralPanel::default()
            .frame(Frame::new().fill(Colours::of(ui).background).inner_margin(margin))
            .show(ui, |ui| {
                if self.is_projecting {
                    self.projected(ui, session);
                } else if is_low(ui.ctx()) {
                    self.low(ui, session);
                } else if is_one_column {
                    self.scrolling(session).show(ui, |ui| self.narrow(ui, session));
                } else {
                    let mut space = ui.max_rect();
                    space.max.x -=
                        if self.moves.floats_in_page(ui.ctx(), session) { MOVES_WIDTH + GUTTER } else { 0.0 };
                    in_rect(ui, "wide", space, |ui| self.wide(ui, session));
                }
            });
        if !self.is_projecting {
            self.moves.show_window(ui.ctx(), session, keys, &self.file_events, &mut self.commands);
        }
        std::mem::take(&mut self.commands)
    }

    /// Goes back to the top for a new game or a replay, which would otherwise play out of sight.
    fn scrolling(&mut self, session: &Session) -> ScrollArea {
        let (game, is_replaying) = (session.game_number(), session.table().is_replaying);
        let (last_game, was_replaying) = std::mem::replace(&mut self.scrolled_for, (game, is_replaying));
        let scrolling = ScrollArea::vertical().auto_shrink(false);
        if game != last_game || (is_replaying && !was_replaying) {
            scrolling.vertical_scroll_offset(0.0)
        } else {
            scrolling
        }
    }

    /// The board as large as it can be, with the moves beside it.
    fn projected(&mut self, ui: &mut Ui, session: &mut Session) {
        let space = ui.max_rect();
        let (left, right) = space.split_left_right_at_x(space.right() - SIDE_WIDTH.min(space.width() / 2.0));
        in_rect(ui, "side", right, |ui| {
            self.commands.extend(widgets::button_row(
                ui,
                [widgets::choice(Command::Run(Action::Projector), tr!("leave-the-projector"))],
            ));
            side::status_card(ui, session, &mut self.commands);
            self.commands.extend(action_row(
                ui,
                session,
                &[Action::Undo, Action::Redo, Action::Hint, Action::Flip],
                false,
            ));
            ui.columns(2, |columns| {
                self.commands.extend(action_row(&mut columns[0], session, &[Action::NewGame], false));
                columns[1].add_space(GAP / 2.0);
                widgets::switch(&mut columns[1], &mut session.settings_mut().coach, tr!("coach").into());
            });
            self.stacked_moves(ui, session, ui.available_height());
        });
        let geometry = board::fit(
            ui,
            left.with_max_x(left.right() - GUTTER),
            session.rules().board,
            session.is_flipped(),
            32.0,
        );
        in_rect(ui, "board", left, |ui| show_board(ui, session, &geometry));
    }

    /// The board has the whole height, and everything else scrolls beside it.
    fn low(&mut self, ui: &mut Ui, session: &mut Session) {
        const MARGIN: f32 = 18.0;
        let (space, size) = (ui.max_rect(), session.rules().board);
        let width = (space.height() - MARGIN) * f32::from(size.files) / f32::from(size.ranks) + MARGIN;
        let (left, right) =
            space.split_left_right_at_x(space.left() + width.min(space.width() - SIDE_WIDTH - GUTTER));
        in_rect(ui, "side", right.with_min_x(right.left() + 12.0), |ui| {
            let width = ui.available_width() - GAP;
            self.scrolling(session).show(ui, |ui| {
                ui.set_max_width(width);
                header::show(ui, &self.moves, session, &mut self.commands);
                notices::show(ui, session);
                side::status_card(ui, session, &mut self.commands);
                self.below_the_board(ui, session);
            });
        });
        let geometry = board::fit(ui, left, size, session.is_flipped(), MARGIN);
        in_rect(ui, "board", left, |ui| show_board(ui, session, &geometry));
    }

    fn wide(&mut self, ui: &mut Ui, session: &mut Session) {
        if header::show(ui, &self.moves, session, &mut self.commands) {
            ui.add_space(-GAP / 2.0);
            header::goal(ui, session.rules());
        } else {
            ui.horizontal(|ui| {
                self.commands.extend(header::tabs(ui, header::Tab::Play));
                ui.vertical(|ui| header::goal(ui, session.rules()));
            });
        }
        notices::show(ui, session);
        let mut space = ui.available_rect_before_wrap();
        let is_docked = self.moves.is_docked(ui.ctx(), session);
        let has_room_to_dock = space.width() >= 940.0;
        if is_docked && has_room_to_dock {
            let (rest, column) = space.split_left_right_at_x(space.right() - MOVES_WIDTH + 30.0);
            in_rect(ui, "moves", column, |ui| self.moves.panel(ui, session, &mut self.commands));
            space = rest.with_max_x(rest.right() - GUTTER + GAP);
        }
        let (rest, side) = space.split_left_right_at_x(space.right() - SIDE_WIDTH);
        let left = rest.with_max_x(rest.right() - GUTTER);
        let (board_space, transport) = left.split_top_bottom_at_y(left.bottom() - BUTTON_HEIGHT);
        let geometry = board::fit(
            ui,
            board_space.with_max_y(board_space.bottom() - 4.0),
            session.rules().board,
            session.is_flipped(),
            board::MARGIN,
        );
        let inset = (geometry.top_left.x - left.left()).min((left.width() - 440.0) / 2.0).max(0.0);
        let transport = Rect::from_min_max(
            transport.min + vec2(inset, 0.0),
            pos2(transport.right() - (inset - board::MARGIN).max(0.0), transport.bottom()),
        );
        in_rect(ui, "transport", transport, |ui| transport::show(ui, session, &mut self.commands));
        // The scroll bar lies in the window's margin.
        in_rect(ui, "side", side.with_max_x(side.right() + GAP), |ui| {
            self.scrolling(session).show(ui, |ui| {
                ui.set_max_width(SIDE_WIDTH);
                side::status_card(ui, session, &mut self.commands);
                side::players_and_buttons(ui, session, &mut self.commands);
                if is_docked && !has_room_to_dock {
                    let above = ui.cursor().top() - ui.max_rect().top();
                    self.stacked_moves(ui, session, (side.height() - above).clamp(300.0, 420.0));
                }
                analysis_card::show(ui, session);
            });
        });
        in_rect(ui, "board", board_space, |ui| show_board(ui, session, &geometry));
    }

    fn narrow(&mut self, ui: &mut Ui, session: &mut Session) {
        ui.set_max_width(ui.max_rect().width().min(ui.ctx().viewport_rect().width() - 20.0));
        header::show(ui, &self.moves, session, &mut self.commands);
        notices::show(ui, session);
        side::status_card(ui, session, &mut self.commands);
        let geometry = board::allocate(
            ui,
            session.rules().board,
            session.is_flipped(),
            (ui.ctx().viewport_rect().height() - 190.0).max(240.0),
        );
        show_board(ui, session, &geometry);
        self.below_the_board(ui, session);
    }

    fn below_the_board(&mut self, ui: &mut Ui, session: &mut Session) {
        transport::show(ui, session, &mut self.commands);
        header::goal(ui, session.rules());
        side::players_and_buttons(ui, session, &mut self.commands);
        analysis_card::show(ui, session);
        if self.moves.is_docked(ui.ctx(), session) {
            self.stacked_moves(ui, session, (ui.ctx().viewport_rect().height() - 30.0).clamp(300.0, 400.0));
        }
    }

    fn stacked_moves(&mut self, ui: &mut Ui, session: &mut Session, height: f32) {
        let (_, rect) = ui.allocate_space(vec2(ui.available_width(), height));
        in_rect(ui, "moves", rect, |ui| self.moves.panel(ui, session, &mut self.commands));
    }
}

fn show_board(ui: &Ui, session: &mut Session, geometry: &Geometry) {
    let table = session.table();
    let mut pointing = board::interact(ui, geometry, table.rules(), table.position());
    pointing.aim(table, geometry);
    if let Some(gesture) = pointing.gesture {
        session.gesture(gesture);
        ui.ctx().request_repaint();
    }
    let drawing = board::drawing(ui, geometry);
    if let Some((drawing, true)) = drawing {
        session.draw(drawing);
    }
    let mut view = session.view();
    if let Some((Drawing { from, to, .. }, false)) = drawing {
        view.arrows.push(Arrow::new(from, Some(to), Tone::Draw));
    } else if session.computer_to_move().is_none() {
        pointing.decorate(session.table(), &mut view);
    }
    board::paint(ui, &view, geometry);
    coach::cheer_for_a_win(ui, session, geometry);
}
