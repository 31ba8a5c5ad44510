//! Where the two windows go on a desktop.

use eframe::egui::{Context, Pos2, Rect, Vec2, ViewportBuilder, ViewportCommand, vec2};

use super::MovesWindow;
use crate::app::App;
use crate::app::layout::MOVES_WIDTH;
use crate::app::theme::GAP;

/// The main window first opens small enough for a laptop, and grows to this where the screen has room.
const ROOMY: Vec2 = vec2(1080.0, 810.0);

const FRAMES_TO_SETTLE: u8 = 3;
const DOCKED_WIDTH: f32 = MOVES_WIDTH - 20.0;

impl MovesWindow {
    /// Called for the main window, whichever one asked.
    pub(super) fn resize_main_window(&mut self, ctx: &Context) {
        let (change, size) = (std::mem::take(&mut self.width_change), ctx.viewport_rect().size());
        if ctx.input(|input| [input.viewport().maximized, input.viewport().fullscreen].contains(&Some(true)))
        {
            return;
        }
        self.main_size = Some(size * ctx.zoom_factor());
        if change != 0.0 {
            self.settles_at = ctx.input(|input| input.time) + 0.3;
            ctx.send_viewport_cmd(ViewportCommand::InnerSize(vec2(
                (size.x + change).max(size.x.min(900.0)),
                size.y,
            )));
        }
    }

    /// Beside the main window, once that has a place. Wayland never tells.
    pub(super) fn place(&mut self, ctx: &Context, may_grow: bool) -> Option<ViewportBuilder> {
        let now = ctx.input(|input| input.time);
        if self.frames_drawn < FRAMES_TO_SETTLE || now < self.settles_at {
            ctx.request_repaint();
            return None;
        }
        let (info, mut inner) = (ctx.input(|input| input.viewport().clone()), ctx.viewport_rect().size());
        let monitor = info.monitor_size.unwrap_or(Vec2::INFINITY);
        let has_room = info.monitor_size.is_some()
            && info.outer_rect.is_some()
            && monitor.x >= ROOMY.x + MOVES_WIDTH + 60.0
            && monitor.y >= ROOMY.y + 90.0;
        let growth = if may_grow && has_room && self.frames_drawn == FRAMES_TO_SETTLE {
            (ROOMY - inner).max(Vec2::ZERO)
        } else {
            Vec2::ZERO
        };
        if growth != Vec2::ZERO {
            inner += growth;
            ctx.send_viewport_cmd(ViewportCommand::InnerSize(inner));
        }
        let size = vec2(MOVES_WIDTH + 10.0, inner.y);
        let mut builder = ViewportBuilder::default()
            .with_title("Moves")
            .with_app_id("foxrook")
            .with_inner_size(size)
            .with_min_inner_size([240.0, 300.0])
            .with_active(false);
        if let Some(before) = info.outer_rect {
            let main = Rect::from_center_size(before.center(), before.size() + growth);
            let overhang = if before.right() <= monitor.x {
                (main.right() + size.x + 2.0 * GAP - monitor.x).max(0.0)
            } else {
                0.0
            };
            let corner = Pos2::new(
                (main.left() - overhang).max(before.left().min(0.0)),
                main.top().max(before.top().min(0.0)),
            );
            if corner != before.min {
                ctx.send_viewport_cmd(ViewportCommand::OuterPosition(corner));
            }
            builder = builder.with_position(Pos2::new(main.right() + GAP - overhang, corner.y));
        }
        self.opened_at = Some(now);
        Some(self.placement.insert(builder).clone())
    }
}

impl App {
    /// The main window takes over the room that Moves had, or gives it back, so that the board keeps its size.
    pub(in crate::app) fn dock_or_undock(&mut self, ctx: &Context) {
        let is_docked = &mut self.session.settings.moves_docked;
        (*is_docked, self.moves.is_closed) = (!*is_docked, false);
        if !ctx.embed_viewports() {
            self.moves.width_change = if *is_docked { DOCKED_WIDTH } else { -DOCKED_WIDTH };
        }
    }
}
