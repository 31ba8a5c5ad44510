//! Shows the parts of an explanation.

use eframe::egui::{Align2, Rect, Role, Sense, Stroke, StrokeKind, Ui, WidgetInfo, vec2};

use super::board;
use super::theme::{Colours, bold};
use super::widgets::subheading;
use crate::Rules;
use crate::draw::{Figure, Point};
use crate::explain::Sheet;

pub fn sections(ui: &mut Ui, sheet: &Sheet) {
    for (heading, paragraphs) in &sheet.sections {
        subheading(ui, heading);
        for paragraph in paragraphs {
            ui.label(paragraph);
        }
    }
}

/// Small boards in rows. The one with the number `current` is framed.
pub fn figures(ui: &mut Ui, rules: &Rules, figures: &[Figure], current: Option<usize>) {
    const GAP: f32 = 8.0;
    const HEADING: f32 = 16.0;
    let Some(size) = figures.first().map(Figure::size) else { return };
    let (width, colours, pixels) = (ui.available_width() + GAP, Colours::of(ui), ui.ctx().pixels_per_point());
    let snap = |length: f32| (length * pixels).floor() / pixels;
    let columns = (width / ((size.x * 13.5).max(90.0) + GAP)).floor().clamp(1.0, figures.len() as f32);
    let square = snap(((width / columns - GAP) / size.x).min(36.0));
    for row in figures.chunks(columns as usize) {
        let (_, space) = ui.allocate_space(vec2(width - GAP, HEADING + size.y * square));
        for (index, figure) in row.iter().enumerate() {
            let corner = space.min + vec2(index as f32 * width / columns, HEADING);
            let corner = Point::new(snap(corner.x), snap(corner.y));
            let rect = Rect::from_min_size([corner.x, corner.y].into(), vec2(size.x, size.y) * square);
            let heading = figure.heading(rules);
            let response =
                ui.interact(rect, ui.scope_id().with(("figure", &heading, &figure.caption)), Sense::hover());
            response.widget_info(|| {
                WidgetInfo::labeled(Role::Image, true, format!("{heading} {}", figure.caption))
            });
            response.on_hover_text(&figure.caption);
            if !ui.is_rect_visible(rect.expand(HEADING)) {
                continue;
            }
            let is_current = current.is_some() && current == figure.number;
            let ink = if is_current { colours.accent } else { colours.muted };
            ui.painter().text(
                rect.left_top() - vec2(0.0, 2.0),
                Align2::LEFT_BOTTOM,
                heading,
                bold(12.0),
                ink,
            );
            board::paint_primitives(ui, figure.primitives(rules, corner, square, 0.0, &colours.board));
            if is_current {
                ui.painter().rect_stroke(rect, 0.0, Stroke::new(3.0, colours.accent), StrokeKind::Inside);
            }
        }
    }
}
