//! The widths of the main window's columns, and which arrangement a screen gets.

use eframe::egui::Context;

pub const SIDE_WIDTH: f32 = 300.0;
pub const MOVES_WIDTH: f32 = 290.0;
pub const GUTTER: f32 = 20.0;

fn is_narrow(ctx: &Context) -> bool {
    ctx.viewport_rect().width() < 680.0
}

/// As a phone on its side is.
pub fn is_low(ctx: &Context) -> bool {
    let size = ctx.viewport_rect().size();
    size.y < 460.0 && size.x > size.y + 280.0
}

/// Whether all the controls are in one column that scrolls.
pub fn is_one_column(ctx: &Context) -> bool {
    is_narrow(ctx) || is_low(ctx)
}
