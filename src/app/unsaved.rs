//! Asks before a game that could not be saved is replaced, or the program quits.

use eframe::egui::{Context, Id, Modal, ViewportCommand};

use super::App;
use super::actions::Action;
use super::widgets::{self, strong};

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Quitting {
    #[default]
    No,
    Asked,
    Confirmed,
}

impl App {
    pub(super) fn is_asking_about_unsaved_game(&self) -> bool {
        self.session.has_next_game() || self.quitting == Quitting::Asked
    }

    pub(super) fn guard_unsaved_game(&mut self, ctx: &Context) {
        if ctx.input(|input| input.viewport().close_requested()) && self.quitting != Quitting::Confirmed {
            self.session.save_for_quitting();
            if self.session.would_lose_work() {
                ctx.send_viewport_cmd(ViewportCommand::CancelClose);
                (self.quitting, self.sheet) = (Quitting::Asked, None);
            }
        }
        super::platform::warn_before_leaving(
            self.session.store.save_problem().is_some() && self.session.would_lose_work(),
        );
        if !self.is_asking_about_unsaved_game() || self.sheet.is_some() {
            return;
        }
        let is_quitting = self.quitting == Quitting::Asked;
        let (mut goes_on, mut stays) = (!self.session.would_lose_work(), false);
        let modal = Modal::new(Id::unique("unsaved")).frame(super::sheets::frame(ctx)).show(ctx, |ui| {
            ui.set_width(440.0_f32.min(ctx.viewport_rect().width() - 60.0));
            ui.label(strong(tr!("this-game-is-not-saved"), 20.0));
            ui.label(
                self.session
                    .store
                    .save_problem()
                    .map_or(tr!("saving-it-is-taking-too").into(), |trouble| trouble.to_string()),
            );
            self.action_row(ui, &[Action::SaveAs, Action::Copy], true);
            ui.horizontal_wrapped(|ui| {
                stays = widgets::button(ui, tr!("back-to-the-game"));
                goes_on |= widgets::button(
                    ui,
                    if is_quitting { tr!("quit-and-lose-it") } else { tr!("go-on-and-lose-it") },
                );
            });
        });
        if stays || modal.should_close() {
            self.quitting = Quitting::No;
            self.session.forget_next_game();
        } else if goes_on && is_quitting {
            self.quitting = Quitting::Confirmed;
            ctx.send_viewport_cmd(ViewportCommand::Close);
        } else if goes_on {
            self.session.replace_game();
        }
    }
}
