//! Opening, pasting and saving.

use std::path::{Path, PathBuf};
use std::sync::mpsc::{Receiver, Sender, channel};

use eframe::egui::Context;
use web_time::Instant;

use super::sheets::{self, Sheet};
use super::{App, platform};
use crate::check::MAX_SCRIPT_BYTES;
use crate::play::{Origin, Waker};
use crate::record::{Defaults, Reader, Record};
use crate::{Error, text, words};

/// A file that is to be saved.
#[derive(Clone)]
pub struct Draft {
    pub name: String,
    pub bytes: Vec<u8>,
    /// Which game on the table this is the record of, so that Save can go to the same file next time.
    pub game: Option<u64>,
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
    Failed(String),
    /// The system has no file dialog, so the path must be typed: to save this draft, or else to open.
    #[cfg(not(target_arch = "wasm32"))]
    NoDialog(Option<Draft>),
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
}

impl Documents {
    pub fn new(wake: Waker) -> Self {
        let (sender, events) = channel();
        Self { courier: Courier { sender, wake }, events, incoming: None }
    }

    pub fn ask_to_open(&self) {
        platform::ask_to_open(self.courier.clone());
    }

    pub fn ask_to_save(&self, title: &str, extension: &str, bytes: Vec<u8>, game: Option<u64>) {
        platform::ask_to_save(
            Draft { name: format!("{}.{extension}", words::file_stem(title)), bytes, game },
            self.courier.clone(),
        );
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
                    self.say(format!("Saved as {}.", path.display()));
                    if draft.game == Some(self.session.games) {
                        self.session.origin = Origin::of(path, &draft.bytes);
                        self.session.save_now();
                    }
                }
                FileEvent::Failed(problem) => self.session.store.complain(problem),
                #[cfg(not(target_arch = "wasm32"))]
                FileEvent::NoDialog(draft) => {
                    self.sheet = Some(Sheet::Path(sheets::TypedPath::new(draft, self.sheet.take())))
                }
            }
        }
        let Some((mut reading, origin)) = self.documents.incoming.take() else { return };
        if !reading.read_on(ctx) {
            self.say(format!("Reading… {}", words::counted(reading.games.len(), "game")));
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
        match text::check_size(bytes.len(), MAX_SCRIPT_BYTES, "a rules file or script")
            .and_then(|()| text::decode(bytes))
        {
            Ok(decoded) if has_extension("toml") => {
                self.sheet = Some(Sheet::Maker(sheets::Maker::from_file(decoded.text, self)))
            }
            Ok(decoded) => self.sheet = Some(Sheet::Check(sheets::Check::from_file(decoded.text, self))),
            Err(error) => {
                self.session.store.complain(format!("{} cannot be opened: {error}.", name_of(&path)))
            }
        }
    }

    /// Replays a single game at once. Saving one game of many must not replace their file, so those have no origin.
    pub(super) fn offer(&mut self, mut games: Vec<Record>, origin: Option<Origin>) {
        if games.len() > 1 {
            self.sheet = Some(Sheet::Choice(sheets::Choice { games }));
        } else if let Some(game) = games.pop() {
            if !game.notes.is_empty() {
                self.say(words::join(game.notes.iter().map(|note| words::sentence(note)), " "));
            }
            self.session.replay(game, origin);
            self.sheet = None;
        }
    }

    /// Writes back to the game's file, unless something else has changed that file since.
    pub(super) fn save_record(&mut self, under_a_new_name: bool) {
        let (bytes, game) = (self.session.table.record.to_string().into_bytes(), Some(self.session.games));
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
            None => self.documents.ask_to_save(
                &format!("{} game", self.built_in_name().unwrap_or(self.rules().name())),
                "txt",
                bytes,
                game,
            ),
        }
    }
}

fn name_of(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into()
}
