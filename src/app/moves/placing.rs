//! Where the two windows go on a desktop.

use eframe::egui::{Context, Pos2, Rect, Vec2, ViewportBuilder, ViewportCommand, ViewportId, vec2};

use super::MovesWindow;
use crate::app::layout::MOVES_WIDTH;
use crate::app::theme::GAP;
use crate::play::Session;

/// The main window first opens small enough for a laptop, and grows to this where the screen has room.
const ROOMY: Vec2 = vec2(1080.0, 810.0);

const FRAMES_TO_SETTLE: u8 = 3;
/// How many seconds a window takes to reach a new size.
const SETTLING_TIME: f64 = 0.3;
const DOCKED_WIDTH: f32 = MOVES_WIDTH - 20.0;

impl MovesWindow {
    /// Called for the main window, whichever one asked.
    pub fn resize_main_window(&mut self, ctx: &Context) {
        let (change, size) = (std::mem::take(&mut self.width_change), ctx.viewport_rect().size());
        let (main, now) = ctx.input(|input| (input.viewport().clone(), input.time));
        if !ctx.embed_viewports() && [main.maximized, main.fullscreen].contains(&Some(true)) {
            // On another screen it can stay as it is.
            let lies_behind = main
                .outer_rect
                .zip(self.outer_rect)
                .is_some_and(|(main, moves)| main.contains(moves.center()));
            self.is_covered |= lies_behind || self.placement.is_none();
            return;
        }
        if std::mem::take(&mut self.is_covered) {
            self.settles_at = now + SETTLING_TIME;
        }
        self.main_size = Some(size * ctx.zoom_factor());
        if change != 0.0 {
            self.settles_at = now + SETTLING_TIME;
            ctx.send_viewport_cmd(ViewportCommand::InnerSize(vec2(
                (size.x + change).max(size.x.min(900.0)),
                size.y,
            )));
        }
    }

    /// Beside the main window, once that has a place. Wayland never tells.
    pub fn place(&mut self, ctx: &Context, may_grow: bool) -> Option<ViewportBuilder> {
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
            .with_app_id("foxrook")
            .with_inner_size(size)
            .with_min_inner_size([240.0, 300.0])
            .with_active(false);
        if let Some(before) = info.outer_rect {
            let main = Rect::from_center_size(before.center(), before.size() + growth);
            // egui tells a screen's size but not its place, so screens are taken to be alike and side by side.
            let screen_left =
                info.monitor_size.map_or(0.0, |screen| (before.center().x / screen.x).floor() * screen.x);
            let overhang = (main.right() + size.x + 2.0 * GAP - screen_left - monitor.x).max(0.0);
            let corner = Pos2::new(
                (main.left() - overhang).max(before.left().min(screen_left)),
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

    /// The main window takes over the room that Moves had, or gives it back, so that the board keeps its size.
    pub fn dock_or_undock(&mut self, ctx: &Context, session: &mut Session) {
        let was_docked = session.settings().moves_docked || self.is_covered;
        let is_docked = &mut session.settings_mut().moves_docked;
        (*is_docked, self.is_closed) = (!was_docked, false);
        if self.is_covered {
            ctx.send_viewport_cmd_to(ViewportId::ROOT, ViewportCommand::Maximized(false));
            return ctx.send_viewport_cmd_to(ViewportId::ROOT, ViewportCommand::Fullscreen(false));
        }
        if !ctx.embed_viewports() {
            self.width_change = if *is_docked { DOCKED_WIDTH } else { -DOCKED_WIDTH };
        }
    }
}
