//! Files on their way in and out, none of which may hold up a frame.

use std::path::PathBuf;
use std::sync::mpsc::{Receiver, Sender, channel};

use eframe::egui::Context;
use web_time::Instant;

use super::platform;
use crate::play::{Origin, Trouble, Waker};
use crate::record::{Reader, Record};
use crate::{Error, words};

/// A file that is to be saved.
#[derive(Clone)]
pub struct OutgoingFile {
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
        outgoing: OutgoingFile,
    },
    Copied,
    Failed(Trouble),
    /// No file dialog could be shown, for this cause, so the path must be typed: to save the outgoing, or else to open.
    #[cfg(not(target_arch = "wasm32"))]
    NoDialog(Option<OutgoingFile>, String),
    #[cfg(not(target_arch = "wasm32"))]
    DialogIsOpen,
}

/// The way back from a file dialog, which never blocks a frame.
#[derive(Clone)]
pub struct FileEventSender {
    sender: Sender<FileEvent>,
    wake: Waker,
}

impl FileEventSender {
    pub fn send(&self, event: FileEvent) {
        _ = self.sender.send(event);
        (self.wake)();
    }

    pub fn take_dropped_files(&self, ctx: &Context) {
        for file in ctx.input(|input| input.raw.dropped_files.clone()) {
            platform::open_dropped(file, self.clone());
        }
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
    pub file_events: FileEventSender,
    pub events: Receiver<FileEvent>,
    pub incoming: Option<(Reading, Option<Origin>)>,
    /// It is opened at the end of the frame, where the window that it belongs to is at hand.
    wanted_dialog: Option<FileDialog>,
}

enum FileDialog {
    Open,
    Save(OutgoingFile),
}

impl Documents {
    pub fn new(wake: Waker) -> Self {
        let (sender, events) = channel();
        Self { file_events: FileEventSender { sender, wake }, events, incoming: None, wanted_dialog: None }
    }

    pub fn ask_to_open(&mut self) {
        self.wanted_dialog = Some(FileDialog::Open);
    }

    pub fn ask_to_save(&mut self, title: &str, extension: &str, bytes: Vec<u8>, game: Option<(u64, u64)>) {
        let name = format!("{}.{extension}", words::file_stem(title));
        self.wanted_dialog = Some(FileDialog::Save(OutgoingFile { name, bytes, game }));
    }

    pub fn show_wanted_dialog(&mut self, window: &eframe::Frame) {
        match self.wanted_dialog.take() {
            Some(FileDialog::Open) => platform::ask_for_a_file(None, window, self.file_events.clone()),
            Some(FileDialog::Save(outgoing)) => {
                platform::ask_for_a_file(Some(outgoing), window, self.file_events.clone())
            }
            None => {}
        }
    }
}
