//! The Moves window: a window of its own on a desktop, a movable one in a page, or docked beside the board.

mod list;
mod placing;
mod rows;

use eframe::egui::{
    self, Align, CentralPanel, Context, Event, Frame, Layout, Rect, ScrollArea, TextEdit, Ui, Vec2,
    ViewportBuilder, ViewportCommand, ViewportId, vec2,
};

use super::actions::{Action, action_row};
use super::command::Command;
use super::documents::FileEventSender;
use super::keyboard::{self, Keys};
use super::layout::{MOVES_WIDTH, is_one_column};
use super::theme::{BUTTON_HEIGHT, Colours, GAP};
use super::widgets::{self, choice};
use crate::play::{Session, Table};
use crate::record::NodeId;

#[derive(Default)]
pub struct MovesWindow {
    pub is_closed: bool,
    pub shows_text: bool,
    /// As last drawn: buttons come and go, and long labels take more rows.
    footer_height: f32,
    /// Chosen once for each opening, so that the window is never pulled back from where the user puts it.
    placement: Option<ViewportBuilder>,
    outer_rect: Option<Rect>,
    /// The size of the page when the window was last put in its place there.
    page_size: Option<Vec2>,
    /// The main window is maximised over the place where this one would be, so the moves are docked meanwhile.
    is_covered: bool,
    /// Until when the Copy button says that it has worked.
    pub copied_until: f64,
    frames_drawn: u8,
    /// The main window's size when it was last not maximised, whatever the zoom.
    pub main_size: Option<Vec2>,
    opened_at: Option<f64>,
    /// How much the main window is to widen, and when it will have.
    width_change: f32,
    settles_at: f64,
    list: list::List,
    /// The record as text, with the game, revision and line that it was written for.
    text: (String, Option<(u64, u64, NodeId)>),
}

enum LineEdit {
    Promote,
    Delete,
}

/// False in a page that has no room for a window beside the board.
pub fn can_dock_or_undock(ctx: &Context) -> bool {
    !ctx.embed_viewports() || (ctx.viewport_rect().width() >= 1000.0 && !is_one_column(ctx))
}

impl MovesWindow {
    pub fn is_docked(&self, ctx: &Context, session: &Session) -> bool {
        !self.is_closed && (session.settings().moves_docked || self.is_covered || !can_dock_or_undock(ctx))
    }

    pub fn floats_in_page(&self, ctx: &Context, session: &Session) -> bool {
        ctx.embed_viewports() && !self.is_closed && !self.is_docked(ctx, session)
    }

    pub fn show_window(
        &mut self,
        ctx: &Context,
        session: &mut Session,
        keys: Keys,
        file_events: &FileEventSender,
        commands: &mut Vec<Command>,
    ) {
        self.frames_drawn = self.frames_drawn.saturating_add(1);
        self.resize_main_window(ctx);
        let may_grow = session.settings().window.is_none();
        if self.is_closed || self.is_docked(ctx, session) {
            (self.placement, self.outer_rect, self.page_size) = (None, None, None);
        } else if ctx.embed_viewports() {
            self.window_in_page(ctx, session, commands);
        } else if let Some(builder) = self.placement.clone().or_else(|| self.place(ctx, may_grow)) {
            ctx.show_viewport_immediate(
                ViewportId::from_hash_of("moves"),
                builder.with_title(tr!("moves")),
                |ui, _| {
                    let ctx = &ui.ctx().clone();
                    commands.extend(keyboard::read(ctx, session, keys));
                    file_events.take_dropped_files(ctx);
                    CentralPanel::default()
                        .frame(Frame::new().fill(Colours::of(ui).background).inner_margin(14))
                        .show(ui, |ui| self.panel(ui, session, commands));
                    self.outer_rect = ctx.input(|input| input.viewport().outer_rect);
                    self.is_closed |= ctx.input(|input| input.viewport().close_requested());
                    // Some window managers give a new window the keyboard although it asks them not to.
                    let (now, is_focused) =
                        (session.table().now, ctx.input(|input| input.viewport().focused == Some(true)));
                    if self.opened_at.take_if(|opened| is_focused && now < *opened + 2.0).is_some() {
                        ctx.send_viewport_cmd_to(ViewportId::ROOT, ViewportCommand::Focus);
                    }
                    // The board was drawn before this window's input was seen.
                    if ctx.input(|input| {
                        input
                            .events
                            .iter()
                            .any(|event| !matches!(event, Event::PointerMoved(_) | Event::MouseMoved(_)))
                    }) {
                        ctx.request_repaint_of(ViewportId::ROOT);
                    }
                },
            );
        }
    }

    fn window_in_page(&mut self, ctx: &Context, session: &mut Session, commands: &mut Vec<Command>) {
        let (page, mut is_open) = (ctx.viewport_rect(), true);
        let frame = Frame::window(&ctx.global_style())
            .fill(Colours::new(ctx.global_style().visuals.dark_mode).background);
        let place = Rect::from_min_size(
            page.right_top() + vec2(-MOVES_WIDTH - 16.0, 14.0),
            vec2(MOVES_WIDTH, page.height() - 28.0),
        );
        let mut window = egui::Window::new(tr!("moves"))
            .id(egui::Id::unique("moves"))
            .open(&mut is_open)
            .collapsible(false)
            .frame(frame)
            .min_size([240.0, 300.0])
            .default_rect(place);
        // The column that is kept free for it moves with the page's edge.
        if self.page_size.replace(page.size()) != Some(page.size()) {
            window = window.current_pos(place.min).min_size(place.size()).max_size(place.size());
            ctx.request_repaint();
        }
        window.show(ctx, |ui| {
            let (_, rect) = ui.allocate_space(ui.available_size());
            widgets::in_rect(ui, "moves", rect, |ui| self.panel(ui, session, commands));
        });
        self.is_closed |= !is_open;
    }

    pub fn panel(&mut self, ui: &mut Ui, session: &mut Session, commands: &mut Vec<Command>) {
        let in_variation = session.table().variation().is_some();
        let is_fresh = !session.table().record.has_moves();
        let footer = self.footer_height;
        let space = ui.max_rect();
        let (top, bottom) = space.split_top_bottom_at_y((space.bottom() - footer).max(space.top() + 60.0));
        widgets::in_rect(ui, "list", top, |ui| {
            if self.shows_text {
                self.record_text(ui, session, commands)
            } else {
                self.list.show(ui, session)
            }
        });
        let height = widgets::in_rect(ui, "footer", bottom.with_min_y(bottom.top() + GAP), |ui| {
            let editing = [
                choice(LineEdit::Promote, tr!("make-main-line")),
                choice(LineEdit::Delete, tr!("delete-line")),
            ];
            match if in_variation { widgets::button_row(ui, editing) } else { None } {
                Some(LineEdit::Promote) => session.go(Table::promote),
                Some(LineEdit::Delete) => {
                    session.go(Table::delete_variation);
                    commands.push(Command::Toast(tr!("variation-is-deleted")));
                }
                None => {}
            }
            if is_fresh {
                commands.extend(action_row(ui, session, &[Action::Example], false));
            }
            Self::comment_box(ui, session);
            let is_copied = session.table().now < self.copied_until;
            let copy =
                choice(Action::Copy, if is_copied { tr!("copied") } else { tr!("copy-the-game") }).main(true);
            if let Some(action) = widgets::button_row(ui, [copy]) {
                commands.push(Command::Run(action));
            }
            let mut buttons = vec![
                choice(Action::MovesAsText, if self.shows_text { tr!("as-list") } else { tr!("as-text") }),
                choice(Action::Replay, tr!("paste")),
            ];
            if can_dock_or_undock(ui.ctx()) {
                buttons.push(choice(
                    Action::DockMoves,
                    if self.is_docked(ui.ctx(), session) { tr!("undock") } else { tr!("dock") },
                ));
            }
            if let Some(action) = widgets::button_row(ui, buttons) {
                commands.push(Command::Run(action));
            }
            ui.min_rect().height() + GAP
        });
        if (std::mem::replace(&mut self.footer_height, height) - height).abs() > 0.5 {
            ui.ctx().request_discard("the footer has another height");
        }
    }

    fn comment_box(ui: &mut Ui, session: &mut Session) {
        let (table, mut is_writing) = (session.table(), false);
        let mut comment = table.comment_and_drawings().0;
        let hint = if table.at == 0 {
            tr!("comment-on-the-game").into()
        } else {
            tr!("comment-on-step", step = table.frame().step.write(table.rules()))
        };
        let frame = widgets::card_frame(ui).corner_radius(8).inner_margin(egui::Margin::symmetric(10, 0));
        frame.show(ui, |ui| {
            ScrollArea::vertical()
                .id_salt("comment")
                .max_height(BUTTON_HEIGHT - 2.0)
                .min_scrolled_height(BUTTON_HEIGHT - 2.0)
                .auto_shrink(false)
                .show(ui, |ui| {
                    let edit = TextEdit::multiline(&mut comment)
                        .desired_rows(1)
                        .desired_width(f32::INFINITY)
                        .return_key(None)
                        .hint_text(hint);
                    let response = ui
                        .add(edit.frame(Frame::new().inner_margin(egui::Margin::symmetric(0, 6))))
                        .accessible_name(tr!("comment"));
                    is_writing = response.has_focus();
                    if response.changed() {
                        session.set_comment(comment.clone());
                    }
                    if response.has_focus() && ui.input(|input| input.key_pressed(egui::Key::Enter)) {
                        response.surrender_focus();
                    }
                });
        });
        // Otherwise the rest of the sentence would land on the next move.
        if is_writing && session.is_running() {
            session.play_or_pause();
        }
    }

    fn record_text(&mut self, ui: &mut Ui, session: &Session, commands: &mut Vec<Command>) {
        let table = session.table();
        let version = Some((session.game_number(), table.revision, table.line.last().node));
        if self.text.1 != version {
            self.text = (session.record_on_board().to_unwrapped(), version);
        }
        let show = |ui: &mut Ui| {
            let mut text = self.text.0.as_str();
            let output = TextEdit::multiline(&mut text)
                .font(egui::TextStyle::Monospace)
                .frame(Frame::NONE)
                .desired_width(f32::INFINITY)
                .show(ui);
            let has_selection = output.cursor_range.is_some_and(|range| !range.is_empty());
            output.response.response.accessible_name(tr!("the-game-as-text")).has_focus() && !has_selection
        };
        let scrolling = ScrollArea::vertical().auto_shrink(false).stick_to_bottom(true);
        let is_idle = widgets::card_frame(ui)
            .inner_margin(10)
            .show(ui, |ui| {
                ui.with_layout(Layout::top_down(Align::Min), |ui| scrolling.show(ui, show).inner).inner
            })
            .inner;
        // With nothing selected, the keys mean what they mean everywhere else.
        if !is_idle {
            return;
        }
        for event in ui.input(|input| input.events.clone()) {
            match event {
                Event::Copy => commands.push(Command::Run(Action::Copy)),
                Event::Paste(text) => commands.push(Command::Paste(text)),
                _ => {}
            }
        }
    }
}
