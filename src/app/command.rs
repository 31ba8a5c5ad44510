//! What a page or a dialog asks of the app, beyond what it can ask of the session.

use super::actions::Action;
use crate::Record;
use crate::say::Language;

pub enum Command {
    Run(Action),
    Show(super::header::Tab),
    Type(char),
    ClearInput,
    CloseDialog,
    /// Replays the game, or asks which one if there are several.
    Offer(Vec<Record>),
    /// A set that a teacher has just made.
    ShowSet(Vec<Record>),
    ShowLadder,
    Paste(String),
    SaveFile {
        title: String,
        extension: &'static str,
        bytes: Vec<u8>,
    },
    Toast(&'static str),
    CopyText(String),
    Speak(Language),
    /// A file was opened or saved by its typed path.
    #[cfg(not(target_arch = "wasm32"))]
    FileDone(super::documents::FileEvent),
}
