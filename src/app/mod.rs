//! The window: shows the game in play, and turns input into its commands.

mod actions;
mod analysis_card;
mod board;
mod coach;
mod code_editor;
mod command;
mod dialogs;
mod dispatch;
mod documents;
mod edited_text;
mod header;
mod keyboard;
mod layout;
mod learn;
mod make;
mod moves;
mod notices;
mod opening;
mod page;
mod platform;
mod sheet;
mod side;
#[cfg(test)]
mod tests;
mod theme;
mod transport;
mod unsaved;
mod widgets;

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use eframe::egui::{Context, Ui};

#[cfg(not(feature = "cli"))]
pub use platform::main;
#[cfg(not(target_arch = "wasm32"))]
pub use platform::run;

use crate::Record;
use crate::play::host::Storage;
use crate::play::{Session, Store, Waker};
use crate::rules::{Position, Rules};
use crate::say::Language;
use dialogs::Dialog;
use keyboard::Keys;

/// What the command line asks to have on the table. With nothing, the game in progress comes back.
#[derive(Default)]
pub struct Launch {
    pub game: Option<(Arc<Rules>, Option<Position>)>,
    pub records: Vec<Record>,
    /// Where the records came from. Without records, it is a file to open.
    pub file: Option<PathBuf>,
    /// For this run only.
    pub language: Option<Language>,
    /// A text to read as if it were pasted, and whether it is a teacher's set, beside which nothing else is offered.
    pub text: Option<(String, bool)>,
}

pub struct App {
    session: Session,
    language: Language,
    dialog: Option<Dialog>,
    page: page::PlayPage,
    /// While the Make page is on show, with the number of the game that is waiting on the Play page.
    maker: Option<(make::Maker, u64)>,
    /// The same for the Learn page.
    learner: Option<(learn::Learner, u64)>,
    /// The Learn page as it was left.
    left_learner: Option<learn::Learner>,
    /// The class's table while its dialog is closed.
    class: Option<dialogs::Class>,
    own_set: learn::OwnSet,
    is_locked: bool,
    documents: documents::Documents,
    /// A position that was being set up when its dialog was closed.
    set_up: Option<dialogs::SetUp>,
    /// A refuted strategy with its verdict, while the game that shows what goes wrong is on the table.
    refuted: Option<(Box<dialogs::Check>, Arc<Rules>)>,
    guard: unsaved::Guard,
}

impl App {
    fn new(ctx: &Context, storage: Storage, launch: Launch) -> Self {
        theme::install(ctx);
        // Otherwise a finger that rests on a piece for a moment asks for a menu, and cannot drag it.
        ctx.options_mut(|options| options.input_options.max_click_duration = f64::INFINITY);
        let repainter = ctx.clone();
        let wake: Waker = Arc::new(move || repainter.request_repaint_of(eframe::egui::ViewportId::ROOT));
        let session = Session::new(Store::new(storage, wake.clone()), wake.clone());
        ctx.set_zoom_factor(session.settings().zoom);
        let chosen = session.settings().language.as_deref().and_then(Language::find);
        let language = launch.language.or(chosen).unwrap_or_else(Language::of_system);
        language.make_current();
        let documents = documents::Documents::new(wake);
        let mut app = Self {
            language,
            page: page::PlayPage::new(documents.file_events.clone()),
            session,
            dialog: None,
            maker: None,
            learner: None,
            left_learner: None,
            class: None,
            own_set: learn::OwnSet::default(),
            is_locked: false,
            documents,
            set_up: None,
            refuted: None,
            guard: unsaved::Guard::default(),
        };
        if let Some((rules, set_up)) = launch.game {
            app.session.new_game(rules, set_up, app.session.usual_seats());
        }
        if let Some((text, is_locked)) = &launch.text {
            app.is_locked = *is_locked;
            app.paste(text);
        }
        match launch.file {
            #[cfg(not(target_arch = "wasm32"))]
            Some(path) if launch.records.is_empty() => app.documents.file_events.send(platform::open(&path)),
            file => app.offer(launch.records, file.and_then(|path| platform::origin_of(&path))),
        }
        app
    }

    fn say(&mut self, message: impl Into<String>) {
        self.page.toast.set(message.into(), self.session.table().now);
    }

    fn make(&mut self, maker: make::Maker) {
        self.leave_learn();
        (self.maker, self.dialog) = (Some((maker, self.session.game_number())), None);
    }

    fn leave_learn(&mut self) {
        if let Some((learner, _)) = self.learner.take() {
            self.left_learner = Some(learner);
        }
    }

    fn mark_homework(&mut self) {
        let class = self.class.take().unwrap_or_else(|| dialogs::Class::new(&self.session));
        self.dialog = Some(Dialog::Class(class));
    }

    fn learn(&mut self, mut learner: learn::Learner) {
        (learner.is_locked, self.left_learner) = (self.is_locked, None);
        (self.maker, self.learner, self.dialog) = (None, Some((learner, self.session.game_number())), None);
    }

    fn keys(&self) -> Keys {
        match &self.dialog {
            _ if self.guard.is_asking(&self.session) => Keys::Ignored,
            None if self.maker.is_some() => Keys::Ignored,
            None if self.learner.is_some() => Keys::Learning,
            None => Keys::All,
            Some(dialog) if dialog.takes_pasted_games() => Keys::OnlyPaste,
            Some(_) => Keys::Ignored,
        }
    }

    fn frame(&mut self, ui: &mut Ui) {
        let ctx = &ui.ctx().clone();
        let now = ctx.input(|input| input.time);
        self.language.make_current();
        self.session.tick(now);
        theme::follow(ctx, self.session.settings().theme);
        let had_dialog = self.dialog.is_some();
        self.carry_out(ctx, keyboard::read(ctx, &self.session, self.keys()));
        self.handle_file_events(ctx);
        let keys = self.keys();
        self.maker.take_if(|(_, game)| *game != self.session.game_number());
        if self.learner.as_ref().is_some_and(|(_, game)| *game != self.session.game_number()) {
            self.leave_learn();
        }
        if let Some(message) = self.own_set.poll(self.session.store_mut()) {
            self.say(message);
        }
        let commands = match (&mut self.maker, &mut self.learner) {
            (Some((maker, _)), _) => maker.show(ui, &mut self.session),
            (_, Some((learner, _))) => learner.show(ui, &mut self.session),
            _ => self.page.show(ui, &mut self.session, keys),
        };
        self.page.toast.show(ui, self.session.table().now);
        self.carry_out(ctx, commands);
        if self.dialog.is_some() && !had_dialog && !ctx.embed_viewports() {
            // It may have been asked for in the Moves window.
            ctx.send_viewport_cmd(eframe::egui::ViewportCommand::Focus);
        }
        let is_picking = matches!(self.dialog, Some(Dialog::Picker(_)));
        let command = self.dialog.as_mut().and_then(|dialog| dialog.show(ctx, &mut self.session));
        self.carry_out(ctx, command);
        if is_picking && self.learner.as_ref().is_some_and(|(_, game)| *game != self.session.game_number()) {
            self.learn(learn::Learner::new(&self.session));
        }
        let command = self.guard.show(ctx, &mut self.session, self.dialog.is_some());
        self.carry_out(ctx, command);
        self.session.settings_mut().zoom = ctx.zoom_factor();
        // Again, so that what was just clicked starts moving without waiting for other input.
        repaint_at(ctx, self.session.tick(now));
        repaint_at(ctx, self.page.toast.ends());
    }
}

/// Frames are drawn only when asked for, so an idle window costs nothing.
fn repaint_at(ctx: &Context, time: Option<f64>) {
    if let Some(time) = time {
        ctx.request_repaint_after(Duration::from_secs_f64((time - ctx.input(|input| input.time)).max(0.0)));
    }
}

impl eframe::App for App {
    fn ui(&mut self, ui: &mut Ui, window: &mut eframe::Frame) {
        self.frame(ui);
        self.documents.show_wanted_dialog(window);
    }

    fn on_exit(&mut self, _: Option<&eframe::glow::Context>) {
        if let Some(size) = self.page.moves.main_size {
            self.session.settings_mut().window = Some(size.into());
        }
        self.session.save_for_quitting();
    }
}
