//! Messages above the board, which stay until they are dismissed, and short ones that go by themselves.

use eframe::egui::{Align2, Area, Color32, Frame, Id, Label, Margin, Order, RichText, Ui, vec2};

use super::layout::{GUTTER, SIDE_WIDTH};
use super::theme::Colours;
use super::widgets::{self, Icon};
use crate::play::Session;
use crate::words;

pub fn show(ui: &mut Ui, session: &mut Session) {
    let colours = Colours::of(ui);
    if let Some(problem) = session.store().problem()
        && dismissible(ui, colours.loss, &problem.to_string(), |_| {})
    {
        session.store_mut().dismiss_problem();
    }
    let record = &session.table().record;
    if record.notes.is_empty() {
        return;
    }
    let notes = words::join(record.notes.iter().map(words::sentence), " ");
    let mut is_accepted = false;
    let is_dismissed = dismissible(ui, colours.accent, &notes, |ui| {
        is_accepted = record
            .alternative
            .as_ref()
            .is_some_and(|other| widgets::main_button(ui, &other.offer.to_string(), true));
    });
    if is_dismissed {
        session.dismiss_notes();
    }
    if is_accepted {
        session.accept_alternative();
    }
}

/// A short message, and when it goes.
#[derive(Default)]
pub struct Toast(Option<(String, f64)>);

impl Toast {
    pub fn set(&mut self, message: String, now: f64) {
        let reading_time = 2.0 + message.len() as f64 / 25.0;
        self.0 = Some((message, now + reading_time));
    }

    pub fn clear(&mut self) {
        self.0 = None;
    }

    pub fn ends(&self) -> Option<f64> {
        self.0.as_ref().map(|(_, ends)| *ends)
    }

    pub fn show(&mut self, ui: &Ui, now: f64) {
        self.0.take_if(|(_, ends)| now >= *ends);
        let Some((message, _)) = &self.0 else { return };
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

/// Returns whether it was dismissed.
fn dismissible(ui: &mut Ui, tint: Color32, text: &str, buttons: impl FnOnce(&mut Ui)) -> bool {
    let mut is_dismissed = false;
    widgets::notice(ui, tint, |ui| {
        ui.horizontal(|ui| {
            is_dismissed = widgets::icon_button(ui, Icon::Close, tr!("dismiss"), true);
            ui.add(Label::new(words::printable(text)).wrap());
        });
        buttons(ui);
    });
    is_dismissed
}
