//! The window: shows the game in play, and turns input into its commands.

mod actions;
mod analysis_card;
mod board;
mod code_editor;
mod documents;
mod header;
mod keyboard;
mod layout;
mod moves;
mod notices;
mod platform;
mod sheets;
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

use crate::play::host::Shelf;
use crate::play::{Lane, Seat, Session, Store, Waker};
use crate::rules::{Position, Rules};
use crate::say::Language;
use crate::{Record, catalogue};
use sheets::Sheet;

/// What the command line asks to have on the table. With nothing, the game in progress comes back.
#[derive(Default)]
pub struct Launch {
    pub game: Option<(Arc<Rules>, Option<Position>)>,
    pub records: Vec<Record>,
    /// Where the records came from. Without records, it is a file to open.
    pub file: Option<PathBuf>,
    /// For this run only.
    pub language: Option<Language>,
}

pub struct App {
    session: Session,
    language: Language,
    sheet: Option<Sheet>,
    moves: moves::MovesWindow,
    documents: documents::Documents,
    wake: Waker,
    /// A short message, and when it goes.
    toast: Option<(String, f64)>,
    /// Until when the Copy button says that it has worked.
    copied_until: f64,
    /// A position that was being set up when its sheet was closed.
    set_up: Option<sheets::SetUp>,
    /// The game, and whether it was replaying, when the page was last scrolled to the board.
    scrolled_for: (u64, bool),
    quitting: unsaved::Quitting,
}

impl App {
    fn new(ctx: &Context, shelf: Shelf, launch: Launch) -> Self {
        theme::install(ctx);
        // Otherwise a finger that rests on a piece for a moment asks for a menu, and cannot drag it.
        ctx.options_mut(|options| options.input_options.max_click_duration = f64::INFINITY);
        let repainter = ctx.clone();
        let wake: Waker = Arc::new(move || repainter.request_repaint_of(eframe::egui::ViewportId::ROOT));
        let session = Session::new(Store::new(shelf, wake.clone()), wake.clone());
        ctx.set_zoom_factor(session.settings.zoom);
        let chosen = session.settings.language.as_deref().and_then(Language::find);
        let language = launch.language.or(chosen).unwrap_or_else(Language::of_system);
        language.make_current();
        let mut app = Self {
            language,
            moves: moves::MovesWindow::default(),
            session,
            sheet: None,
            documents: documents::Documents::new(wake.clone()),
            wake,
            toast: None,
            copied_until: 0.0,
            set_up: None,
            scrolled_for: (0, false),
            quitting: unsaved::Quitting::No,
        };
        if let Some((rules, set_up)) = launch.game {
            app.start(rules, set_up, app.session.usual_seats());
        }
        match launch.file {
            #[cfg(not(target_arch = "wasm32"))]
            Some(path) if launch.records.is_empty() => app.documents.courier.deliver(platform::open(&path)),
            file => app.offer(launch.records, file.and_then(|path| platform::origin_of(&path))),
        }
        app
    }

    fn start(&mut self, rules: Arc<Rules>, set_up: Option<Position>, seats: [Seat; 2]) {
        self.session.new_game(rules, set_up, seats);
        self.sheet = None;
    }

    /// A sheet has a lane of its own, so its work ends with it and its answer can reach no other.
    fn new_lane(&self) -> Lane {
        Lane::new(self.wake.clone())
    }

    fn rules(&self) -> &Arc<Rules> {
        &self.session.table.record.rules
    }

    fn built_in_name(&self) -> Option<&'static str> {
        catalogue::name_of(self.rules())
    }

    fn say(&mut self, message: impl Into<String>) {
        let message = message.into();
        let reading_time = 2.0 + message.len() as f64 / 25.0;
        self.toast = Some((message, self.session.table.now + reading_time));
    }

    fn frame(&mut self, ui: &mut Ui) {
        let ctx = &ui.ctx().clone();
        let now = ctx.input(|input| input.time);
        self.language.make_current();
        self.session.tick(now);
        theme::follow(ctx, self.session.settings.theme);
        let had_sheet = self.sheet.is_some();
        self.keyboard(ctx);
        self.tend_documents(ctx);
        self.main_window(ui);
        self.moves_window(ctx);
        if self.sheet.is_some() && !had_sheet && !ctx.embed_viewports() {
            // It may have been asked for in the Moves window.
            ctx.send_viewport_cmd(eframe::egui::ViewportCommand::Focus);
        }
        self.show_sheet(ctx);
        self.guard_unsaved_game(ctx);
        self.session.settings.zoom = ctx.zoom_factor();
        // Again, so that what was just clicked starts moving without waiting for other input.
        let toast_ends = self.toast.as_ref().map(|(_, ends)| *ends);
        repaint_at(ctx, self.session.tick(now));
        repaint_at(ctx, toast_ends);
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
        self.session.settings.window = self.moves.main_size.map(Into::into).or(self.session.settings.window);
        self.session.save_for_quitting();
    }
}
