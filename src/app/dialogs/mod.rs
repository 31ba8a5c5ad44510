//! The panels that open over the board. One is open at a time.

mod check;
mod class;
mod game_list;
mod guess_form;
mod how_to_win;
mod information;
pub mod lessons;
mod new_game;
mod picker;
mod picture;
mod recent;
mod replay;
mod set_up;
#[cfg(not(target_arch = "wasm32"))]
mod typed_path;

use std::sync::Arc;

use eframe::egui::{Align, Context, Frame, Id, Layout, Modal, ScrollArea, Ui, vec2};

pub use check::Check;
pub use class::Class;
pub use how_to_win::HowToWin;
pub use new_game::NewGame;
pub use picker::Picker;
pub use picture::SavePicture;
pub use recent::Recent;
pub use replay::{Replay, WhichGame};
pub use set_up::SetUp;
#[cfg(not(target_arch = "wasm32"))]
pub use typed_path::TypedPath;

use super::command::Command;
use super::layout::is_one_column;
use super::theme::{BUTTON_HEIGHT, Colours};
use super::widgets::{self, Icon, strong};
use crate::play::Session;
use crate::rules::Rules;

pub enum Dialog {
    Picker(Picker),
    NewGame(NewGame),
    Replay(Replay),
    WhichGame(WhichGame),
    Recent(Recent),
    Picture(SavePicture),
    Rules(Arc<Rules>),
    Help,
    Licences,
    HowToWin(Box<HowToWin>),
    Check(Box<Check>),
    SetUp(SetUp),
    Class(Class),
    #[cfg(not(target_arch = "wasm32"))]
    Path(TypedPath),
}

impl Dialog {
    pub fn takes_pasted_games(&self) -> bool {
        matches!(self, Self::Replay(_))
    }

    /// A stray click beside a dialog that is being worked in does not close it.
    pub fn is_an_editor(&self) -> bool {
        matches!(self, Self::SetUp(_) | Self::Check(_) | Self::Class(_))
    }

    fn title_and_width(&self) -> (&'static str, f32) {
        match self {
            Self::Picker(_) => (tr!("choose-a-game-title"), 860.0),
            Self::NewGame(_) => (tr!("new-game"), 400.0),
            Self::Replay(_) => (tr!("replay-a-game"), 580.0),
            Self::WhichGame(_) => (tr!("which-game"), 580.0),
            Self::Recent(_) => (tr!("recent-games-title"), 580.0),
            Self::Picture(_) => (tr!("save-a-picture-title"), 460.0),
            Self::Rules(_) => (tr!("rules"), 560.0),
            Self::Help => (tr!("help"), 720.0),
            Self::Licences => (tr!("licences"), 760.0),
            Self::HowToWin(_) => (tr!("how-to-win"), 960.0),
            Self::Check(_) => (tr!("check-a-strategy-title"), 900.0),
            Self::Class(_) => (tr!("the-class"), 760.0),
            Self::SetUp(_) => (tr!("set-up-a-position-title"), 820.0),
            #[cfg(not(target_arch = "wasm32"))]
            Self::Path(dialog) => (dialog.title(), 520.0),
        }
    }

    fn contents(&mut self, ui: &mut Ui, session: &mut Session) -> Option<Command> {
        match self {
            Self::Picker(dialog) => dialog.show(ui, session),
            Self::NewGame(dialog) => dialog.show(ui, session),
            Self::Replay(dialog) => dialog.show(ui, session),
            Self::WhichGame(dialog) => dialog.show(ui),
            Self::Recent(dialog) => dialog.show(ui, session),
            Self::Picture(dialog) => dialog.show(ui, session),
            Self::Rules(rules) => information::rules(ui, rules),
            Self::Help => information::help(ui),
            Self::Licences => information::licences(ui),
            Self::HowToWin(dialog) => dialog.show(ui, session),
            Self::Check(dialog) => dialog.show(ui, session),
            Self::Class(dialog) => dialog.show(ui, session),
            Self::SetUp(dialog) => dialog.show(ui, session),
            #[cfg(not(target_arch = "wasm32"))]
            Self::Path(dialog) => dialog.show(ui),
        }
    }
}

/// The height that a dialog's contents may take before they scroll.
fn room(ctx: &Context) -> f32 {
    (ctx.viewport_rect().height() - if is_one_column(ctx) { 92.0 } else { 124.0 }).max(120.0)
}

pub fn frame(ctx: &Context) -> Frame {
    Frame::window(&ctx.global_style())
        .fill(Colours::new(ctx.global_style().visuals.dark_mode).background)
        .inner_margin(if is_one_column(ctx) { 12 } else { 20 })
}

impl Dialog {
    pub fn show(&mut self, ctx: &Context, session: &mut Session) -> Option<Command> {
        let (title, width) = self.title_and_width();
        let frame = frame(ctx);
        let modal = Modal::new(Id::unique(("dialog", title))).frame(frame).show(ctx, |ui| {
            ui.set_width(width.min(ctx.viewport_rect().width() - frame.inner_margin.sum().x - 20.0));
            let is_closed = ui.allocate_ui_with_layout(
                vec2(ui.available_width(), BUTTON_HEIGHT),
                Layout::right_to_left(Align::Center),
                |ui| {
                    let is_closed = widgets::icon_button(ui, Icon::Close, tr!("close"), true);
                    ui.with_layout(Layout::left_to_right(Align::Center), |ui| ui.label(strong(title, 20.0)));
                    is_closed
                },
            );
            let command = ScrollArea::vertical()
                .max_height(room(ctx))
                .min_scrolled_height(room(ctx))
                .show(ui, |ui| self.contents(ui, session))
                .inner;
            if is_closed.inner { Some(Command::CloseDialog) } else { command }
        });
        let is_stray_click = self.is_an_editor() && modal.backdrop_response.clicked();
        if modal.should_close() && !is_stray_click {
            modal.inner.or(Some(Command::CloseDialog))
        } else {
            modal.inner
        }
    }
}
