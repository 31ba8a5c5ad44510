//! The format of saved state.

use std::io;
use std::path::PathBuf;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::Seat;
use super::host::Storage;
use crate::problem::Cause;
use crate::text;

const FORMAT: u64 = 1;

/// The file that a game came from or went to, and what was in it then.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Origin {
    pub path: PathBuf,
    fingerprint: u64,
}

impl Origin {
    /// `None` for a path that is not Unicode, which the saved state could not hold.
    pub fn of(path: PathBuf, content: &[u8]) -> Option<Self> {
        path.to_str()?;
        Some(Self {
            path: std::path::absolute(&path).unwrap_or(path),
            fingerprint: text::fingerprint(content),
        })
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SavedGame {
    pub record: String,
    /// Milliseconds since 1970.
    pub time: i64,
    pub seats: [Seat; 2],
    pub flipped: bool,
    /// The line on show, as the depth and branch of each variation taken, and the depth of the board in it.
    pub branches: Vec<(usize, usize)>,
    pub depth: usize,
    pub origin: Option<Origin>,
    /// Never read. The first release takes a game without it for a damaged one.
    #[serde(default)]
    pub summary: String,
}

#[derive(Debug)]
pub enum ReadError {
    /// Perhaps only for now, as when a virus scanner holds the file.
    Unreadable(io::Error),
    Newer,
    Damaged(serde_json::Error),
}

impl ReadError {
    pub fn cause(&self) -> Cause {
        match self {
            Self::Unreadable(error) => error.into(),
            Self::Newer => Cause::Newer,
            Self::Damaged(error) => Cause::Other { text: error.to_string() },
        }
    }
}

#[derive(Serialize, Deserialize)]
struct Versioned<T> {
    format: u64,
    #[serde(flatten)]
    content: T,
}

pub fn to_json(content: &impl Serialize) -> String {
    serde_json::to_string_pretty(&Versioned { format: FORMAT, content }).unwrap_or_default()
}

pub fn read<T: DeserializeOwned>(storage: &Storage, key: &str) -> Result<Option<T>, ReadError> {
    #[derive(Deserialize)]
    struct Anything {}
    let Some(text) = storage.get(key).map_err(ReadError::Unreadable)? else { return Ok(None) };
    // The format comes first, since a newer one need not have today's keys.
    if serde_json::from_str::<Versioned<Anything>>(&text).map_err(ReadError::Damaged)?.format > FORMAT {
        return Err(ReadError::Newer);
    }
    Ok(Some(serde_json::from_str::<Versioned<T>>(&text).map_err(ReadError::Damaged)?.content))
}
