//! Asks before a game that could not be saved is replaced, or the program quits.

use eframe::egui::{Context, Id, Modal, ViewportCommand};

use super::actions::{Action, action_row};
use super::command::Command;
use super::widgets::{self, strong};
use crate::play::Session;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Quitting {
    #[default]
    No,
    Asked,
    Confirmed,
}

#[derive(Default)]
pub struct Guard {
    quitting: Quitting,
}

impl Guard {
    pub fn is_asking(&self, session: &Session) -> bool {
        session.has_next_game() || self.quitting == Quitting::Asked
    }

    pub fn show(&mut self, ctx: &Context, session: &mut Session, has_dialog: bool) -> Option<Command> {
        if ctx.input(|input| input.viewport().close_requested()) && self.quitting != Quitting::Confirmed {
            session.save_for_quitting();
            if session.would_lose_work() {
                ctx.send_viewport_cmd(ViewportCommand::CancelClose);
                self.quitting = Quitting::Asked;
                return Some(Command::CloseDialog);
            }
        }
        super::platform::warn_before_leaving(
            session.store().save_problem().is_some() && session.would_lose_work(),
        );
        if !self.is_asking(session) || has_dialog {
            return None;
        }
        let is_quitting = self.quitting == Quitting::Asked;
        let (mut goes_on, mut stays) = (!session.would_lose_work(), false);
        let mut command = None;
        let modal = Modal::new(Id::unique("unsaved")).frame(super::dialogs::frame(ctx)).show(ctx, |ui| {
            ui.set_width(440.0_f32.min(ctx.viewport_rect().width() - 60.0));
            ui.label(strong(tr!("this-game-is-not-saved"), 20.0));
            ui.label(
                session
                    .store()
                    .save_problem()
                    .map_or(tr!("saving-takes-too-long").into(), |trouble| trouble.to_string()),
            );
            command = action_row(ui, session, &[Action::SaveAs, Action::Copy], true);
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
            session.forget_next_game();
        } else if goes_on && is_quitting {
            self.quitting = Quitting::Confirmed;
            ctx.send_viewport_cmd(ViewportCommand::Close);
        } else if goes_on {
            session.replace_game();
        }
        command
    }
}
