//! Opening, pasting and saving.

use std::path::{Path, PathBuf};
use std::sync::mpsc::{Receiver, Sender, channel};

use eframe::egui::Context;
use web_time::Instant;

use super::sheets::{self, Sheet};
use super::{App, platform};
use crate::check::MAX_SCRIPT_BYTES;
use crate::play::{Origin, Trouble, Waker};
use crate::problem::{Cause, FileKind};
use crate::record::{Defaults, Reader, Record};
use crate::{Error, text, words};

/// A file that is to be saved.
#[derive(Clone)]
pub struct Draft {
    pub name: String,
    pub bytes: Vec<u8>,
    /// The game on the table that this is the record of, and its revision, so that Save can go to the same file again.
    pub game: Option<(u64, u64)>,
}

pub enum FileEvent {
    Opened {
        path: PathBuf,
        bytes: Vec<u8>,
    },
    Saved {
        path: PathBuf,
        draft: Draft,
    },
    Copied,
    Failed(Trouble),
    /// No file dialog could be shown, for this cause, so the path must be typed: to save the draft, or else to open.
    #[cfg(not(target_arch = "wasm32"))]
    NoDialog(Option<Draft>, String),
    #[cfg(not(target_arch = "wasm32"))]
    DialogIsOpen,
}

/// The way back from a file dialog, which never blocks a frame.
#[derive(Clone)]
pub struct Courier {
    sender: Sender<FileEvent>,
    wake: Waker,
}

impl Courier {
    pub fn deliver(&self, event: FileEvent) {
        _ = self.sender.send(event);
        (self.wake)();
    }
}

/// A text whose games are read a few at a time, so that a long file does not freeze the window.
pub struct Reading {
    reader: Option<Reader>,
    pub games: Vec<Record>,
    pub error: Option<Error>,
}

impl Reading {
    pub fn new(reader: Result<Reader, Error>) -> Self {
        Self { error: reader.as_ref().err().cloned(), reader: reader.ok(), games: Vec::new() }
    }

    /// Returns whether it is done.
    pub fn read_on(&mut self, ctx: &Context) -> bool {
        let began = Instant::now();
        while self.error.is_none() {
            match self.reader.as_mut().and_then(Iterator::next) {
                Some(Ok(game)) => self.games.push(game),
                Some(Err(error)) => self.error = Some(error),
                None => break,
            }
            if began.elapsed().as_millis() > 12 {
                ctx.request_repaint();
                return false;
            }
        }
        true
    }

    pub fn text(&self) -> &str {
        self.reader.as_ref().map_or("", Reader::text)
    }
}

pub struct Documents {
    pub courier: Courier,
    events: Receiver<FileEvent>,
    incoming: Option<(Reading, Option<Origin>)>,
    /// It is opened at the end of the frame, where the window that it belongs to is at hand.
    wanted_dialog: Option<Dialog>,
}

enum Dialog {
    Open,
    Save(Draft),
}

impl Documents {
    pub fn new(wake: Waker) -> Self {
        let (sender, events) = channel();
        Self { courier: Courier { sender, wake }, events, incoming: None, wanted_dialog: None }
    }

    pub fn ask_to_open(&mut self) {
        self.wanted_dialog = Some(Dialog::Open);
    }

    pub fn ask_to_save(&mut self, title: &str, extension: &str, bytes: Vec<u8>, game: Option<(u64, u64)>) {
        let name = format!("{}.{extension}", words::file_stem(title));
        self.wanted_dialog = Some(Dialog::Save(Draft { name, bytes, game }));
    }

    pub fn show_wanted_dialog(&mut self, window: &eframe::Frame) {
        match self.wanted_dialog.take() {
            Some(Dialog::Open) => platform::ask_for_a_file(None, window, self.courier.clone()),
            Some(Dialog::Save(draft)) => platform::ask_for_a_file(Some(draft), window, self.courier.clone()),
            None => {}
        }
    }

    pub fn take_dropped_files(&self, ctx: &Context) {
        if let Some(file) = ctx.input(|input| input.raw.dropped_files.first().cloned()) {
            platform::open_dropped(file, self.courier.clone());
        }
    }
}

impl App {
    pub(super) fn defaults(&self) -> Defaults {
        Defaults::of(self.rules().clone())
    }

    pub(super) fn paste(&mut self, text: String) {
        self.documents.incoming = Some((Reading::new(Reader::new(&text, self.defaults())), None));
        (self.documents.courier.wake)();
    }

    pub(super) fn tend_documents(&mut self, ctx: &Context) {
        self.documents.take_dropped_files(ctx);
        while let Ok(event) = self.documents.events.try_recv() {
            match event {
                FileEvent::Opened { path, bytes } => self.open(path, &bytes),
                FileEvent::Saved { path, draft } => {
                    self.say(tr!("saved-as-path", path = path.display().to_string()));
                    if let Some((game, revision)) = draft.game
                        && game == self.session.games
                    {
                        self.session.saved_to_file(Origin::of(path, &draft.bytes), revision);
                    }
                }
                FileEvent::Copied => {
                    self.say(tr!("the-game-is-copied"));
                    self.copied_until = self.toast.as_ref().map_or(0.0, |(_, ends)| *ends);
                }
                FileEvent::Failed(problem) => self.session.store.complain(problem),
                #[cfg(not(target_arch = "wasm32"))]
                FileEvent::NoDialog(draft, cause) => {
                    self.sheet = Some(Sheet::Path(sheets::TypedPath::new(draft, cause, self.sheet.take())))
                }
                #[cfg(not(target_arch = "wasm32"))]
                FileEvent::DialogIsOpen => self.say(tr!("a-file-dialog-is-open")),
            }
        }
        let Some((mut reading, origin)) = self.documents.incoming.take() else { return };
        if !reading.read_on(ctx) {
            self.say(tr!("reading-games", games = reading.games.len()));
            self.documents.incoming = Some((reading, origin));
            return;
        }
        self.toast = None;
        if reading.error.is_some() {
            self.sheet = Some(Sheet::Replay(sheets::Replay::to_mend(reading)));
        } else {
            self.offer(reading.games, origin);
        }
    }

    fn open(&mut self, path: PathBuf, bytes: &[u8]) {
        let has_extension =
            |wanted: &str| path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case(wanted));
        if !has_extension("toml") && !has_extension("rhai") {
            self.documents.incoming =
                Some((Reading::new(Reader::from_bytes(bytes, self.defaults())), Origin::of(path, bytes)));
            return;
        }
        match text::check_size(
            bytes.len(),
            MAX_SCRIPT_BYTES,
            if has_extension("toml") { FileKind::Rules } else { FileKind::Script },
        )
        .and_then(|()| text::decode(bytes))
        {
            Ok(decoded) if has_extension("toml") => {
                self.sheet = Some(Sheet::Maker(sheets::Maker::from_file(decoded.text, self)))
            }
            Ok(decoded) => self.sheet = Some(Sheet::Check(sheets::Check::from_file(decoded.text, self))),
            Err(error) => self
                .session
                .store
                .complain(Trouble::NotOpened { file: name_of(&path), cause: Cause::Faulty { error } }),
        }
    }

    /// Replays a single game at once. Saving one game of many must not replace their file, so those have no origin.
    pub(super) fn offer(&mut self, mut games: Vec<Record>, origin: Option<Origin>) {
        if games.len() > 1 {
            self.sheet = Some(Sheet::Choice(sheets::Choice { games }));
        } else if let Some(game) = games.pop() {
            self.session.replay(game, origin);
            self.sheet = None;
        }
    }

    /// Writes back to the game's file, unless something else has changed that file since.
    pub(super) fn save_record(&mut self, under_a_new_name: bool) {
        let bytes = match self.session.record_on_board().to_file() {
            Ok(text) => text.into_bytes(),
            Err(error) => return self.session.store.complain(Trouble::GameNotSaved { error }),
        };
        let game = Some((self.session.games, self.session.table.revision));
        match self
            .session
            .origin
            .as_ref()
            .filter(|origin| !under_a_new_name && platform::origin_of(&origin.path).as_ref() == Some(origin))
        {
            Some(Origin { path, .. }) => self
                .documents
                .courier
                .deliver(platform::write(path, Draft { name: name_of(path), bytes, game })),
            None => {
                let title = tr!("game-rules", rules = self.built_in_name().unwrap_or(self.rules().name()));
                self.documents.ask_to_save(&title, "txt", bytes, game);
            }
        }
    }
}

fn name_of(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into()
}
