//! The replay controls under the board.

use eframe::egui::{self, Align, Layout, Rect, Sense, Stroke, Ui, WidgetInfo, pos2, vec2};

use super::actions::Action;
use super::command::Command;
use super::theme::{BUTTON_HEIGHT, Colours};
use super::widgets::{self, Icon};
use crate::play::Session;

const SPEEDS: [f64; 5] = [0.5, 1.0, 2.0, 4.0, 8.0];

pub fn show(ui: &mut Ui, session: &mut Session, commands: &mut Vec<Command>) {
    let is_cramped = ui.available_width() < 440.0;
    ui.allocate_ui_with_layout(
        vec2(ui.available_width(), BUTTON_HEIGHT),
        Layout::left_to_right(Align::Center),
        |ui| {
            ui.spacing_mut().item_spacing.x = if is_cramped { 4.0 } else { 6.0 };
            let play = if session.is_running() { Icon::Pause } else { Icon::Play };
            let buttons = [
                (Icon::First, Action::First),
                (Icon::Back, Action::Back),
                (play, Action::PlayOrPause),
                (Icon::Forward, Action::Forward),
                (Icon::Last, Action::Last),
            ];
            for (icon, action) in buttons {
                commands.extend(action.icon_button(ui, icon, session));
            }
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                let speed = &mut session.settings_mut().speed;
                widgets::dropdown(ui, tr!("speed"), &format!("{speed}×"), |ui| {
                    for choice in SPEEDS {
                        ui.selectable_value(speed, choice, format!("{choice}×"));
                    }
                });
                let table = session.table();
                let (at, steps) = (table.at, table.line.steps());
                if !is_cramped {
                    let text = table.counter();
                    ui.add_sized(
                        [54.0, BUTTON_HEIGHT],
                        egui::Label::new(egui::RichText::new(text).size(13.0).color(Colours::of(ui).muted))
                            .extend(),
                    );
                }
                if let Some(index) = scrubber(ui, at, steps) {
                    session.go(|table| table.go_to(index));
                }
            });
        },
    );
}

/// Returns the step that the user has dragged to.
fn scrubber(ui: &mut Ui, at: usize, steps: usize) -> Option<usize> {
    let size = vec2(ui.available_width().max(30.0), BUTTON_HEIGHT);
    let (rect, response) = ui.allocate_exact_size(size, widgets::click_or_mouse_drag(ui));
    response.widget_info(|| WidgetInfo::slider(true, at as f64, tr!("place-in-the-game")));
    let (colours, rail) = (Colours::of(ui), rect.shrink2(vec2(12.0, 15.0)));
    let handle = pos2(
        rail.left() + rail.width() * if steps == 0 { 0.0 } else { at as f32 / steps as f32 },
        rail.center().y,
    );
    ui.painter().rect_filled(rail, 2, colours.line);
    ui.painter().rect_filled(rail.with_max_x(handle.x), 2, colours.accent);
    ui.painter().circle(handle, 8.0, colours.card, Stroke::new(2.0, colours.accent));
    let grip = ui.interact(
        Rect::from_center_size(handle, vec2(24.0, BUTTON_HEIGHT)),
        response.id.with("handle"),
        Sense::DRAG,
    );
    let is_sideways = grip.total_drag_delta().is_some_and(|delta| delta.x.abs() > delta.y.abs());
    let pointer = if is_sideways { grip.interact_pointer_pos() } else { widgets::chosen_point(&response) }?;
    Some((((pointer.x - rail.left()) / rail.width()).clamp(0.0, 1.0) * steps as f32).round() as usize)
        .filter(|&index| index != at)
}
