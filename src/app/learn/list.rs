//! The rungs of a ladder, or the exercises of a set, with how far the pupil has got.

use eframe::egui::{Align2, Stroke, StrokeKind, Ui, vec2};

use super::Step;
use crate::app::theme::{Colours, TEXT_SIZE, bold, regular};
use crate::app::widgets;
use crate::play::Course;

pub(super) fn show(ui: &mut Ui, course: &Course) -> Option<Step> {
    widgets::card(ui, |ui| if course.set.is_some() { exercises(ui, course) } else { rungs(ui, course) }).inner
}

fn rungs(ui: &mut Ui, course: &Course) -> Option<Step> {
    ui.spacing_mut().item_spacing.y = 0.0;
    let mut step = None;
    for (index, rung) in course.rungs.iter().enumerate() {
        let (done, all) = (course.done_in(index), rung.tasks.len());
        let count = if all > 1 { format!("{done}/{all}") } else { String::new() };
        if rung_row(ui, &rung.name.to_string(), &count, done == all, index == course.place.0) {
            step = Some(Step::Rung(index));
        }
    }
    step
}

/// A numbered disc for each, filled once it is solved.
fn exercises(ui: &mut Ui, course: &Course) -> Option<Step> {
    let (colours, mut step) = (Colours::of(ui), None);
    ui.spacing_mut().item_spacing = vec2(8.0, 8.0);
    ui.horizontal_wrapped(|ui| {
        for task in 0..course.rungs[0].tasks.len() {
            let (name, is_done) = (tr!("exercise-number", number = task + 1), course.is_done((0, task)));
            let name = if is_done { format!("{name} {}", tr!("rung-is-done")) } else { name };
            let (id, rect) = ui.allocate_space(vec2(32.0, 32.0));
            if widgets::area(ui, rect, id, &name).clicked() {
                step = Some(Step::Task(task));
            }
            let (fill, ink) =
                if is_done { (colours.accent, colours.card) } else { (colours.card, colours.ink) };
            ui.painter().circle(rect.center(), 13.0, fill, Stroke::new(1.0, colours.accent));
            ui.painter().text(rect.center(), Align2::CENTER_CENTER, task + 1, bold(13.0), ink);
            if task == course.place.1 {
                ui.painter().rect_stroke(rect, 16, Stroke::new(2.0, colours.accent), StrokeKind::Outside);
            }
        }
    });
    step
}

/// Returns whether it was clicked.
fn rung_row(ui: &mut Ui, name: &str, count: &str, is_done: bool, is_current: bool) -> bool {
    let state = if is_done { tr!("rung-is-done") } else { count };
    let (response, colours) = (widgets::row(ui, 32.0, format!("{name} {state}").trim_end()), Colours::of(ui));
    let (rect, painter) = (response.rect, ui.painter());
    let (mark, stroke) = (rect.left_center() + vec2(6.0, 0.0), Stroke::new(1.6, colours.accent));
    if is_current {
        painter.rect_filled(rect.expand2(vec2(8.0, 0.0)), 8, colours.accent.gamma_multiply(0.14));
    }
    if is_done {
        painter.line(vec![mark + vec2(-5.0, 0.0), mark + vec2(-1.5, 4.0), mark + vec2(5.0, -4.0)], stroke);
    } else {
        painter.circle(mark, 5.0, if is_current { colours.accent } else { colours.card }, stroke);
    }
    let (font, ink) =
        if is_current { (bold(TEXT_SIZE), colours.accent) } else { (regular(TEXT_SIZE), colours.ink) };
    let end =
        painter.text(rect.right_center(), Align2::RIGHT_CENTER, count, regular(13.0), colours.muted).left();
    widgets::line_of_text(ui, mark + vec2(14.0, 0.0), end - mark.x - 18.0, name, font, ink);
    response.clicked()
}
