//! Stands in for the file dialog on a system that has none.

use std::path::PathBuf;

use eframe::egui::{Key, Margin, TextEdit, Ui};

use super::Dialog;
use crate::app::command::Command;
use crate::app::documents::{FileEvent, OutgoingFile};
use crate::app::platform;
use crate::app::widgets::{self, muted};

pub struct TypedPath {
    /// `None` opens a file.
    outgoing: Option<OutgoingFile>,
    path: String,
    /// Why there is no dialog.
    cause: String,
    failure: Option<crate::play::Trouble>,
    /// The dialog that asked, to go back to.
    pub previous: Option<Box<Dialog>>,
}

impl TypedPath {
    pub fn new(outgoing: Option<OutgoingFile>, cause: String, previous: Option<Dialog>) -> Self {
        let path = std::env::current_dir()
            .unwrap_or_default()
            .join(outgoing.as_ref().map_or("", |outgoing| &outgoing.name));
        Self {
            path: path.display().to_string(),
            outgoing,
            cause,
            failure: None,
            previous: previous.map(Box::new),
        }
    }

    pub fn title(&self) -> &'static str {
        if self.outgoing.is_some() { tr!("save-as-title") } else { tr!("open-a-file-title") }
    }

    pub fn show(&mut self, ui: &mut Ui) -> Option<Command> {
        ui.label(tr!("no-file-dialog-could-be"));
        muted(ui, crate::words::sentence(&self.cause));
        let response = ui
            .add(TextEdit::singleline(&mut self.path).desired_width(f32::INFINITY).margin(Margin::same(8)))
            .accessible_name(tr!("path"));
        let is_entered = response.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
        if ui.memory(|memory| memory.focused().is_none()) {
            response.request_focus();
        }
        if response.changed() {
            self.failure = None;
        }
        if let Some(failure) = &self.failure {
            widgets::problem(ui, failure);
        }
        let home = self.path.trim().strip_prefix("~/").zip(std::env::home_dir());
        let path = home.map_or_else(|| PathBuf::from(self.path.trim()), |(rest, home)| home.join(rest));
        let replaces = self.outgoing.is_some() && path.is_file();
        let verb = if replaces {
            tr!("replace-the-file-that-is-there")
        } else if self.outgoing.is_some() {
            tr!("save-it")
        } else {
            tr!("open-it")
        };
        if !(widgets::main_button(ui, verb, true) || (is_entered && !replaces)) {
            return None;
        }
        let event = self
            .outgoing
            .clone()
            .map_or_else(|| platform::open(&path), |outgoing| platform::write(&path, outgoing));
        if let FileEvent::Failed(failure) = event {
            self.failure = Some(failure);
            return None;
        }
        Some(Command::FileDone(event))
    }
}
