use std::fmt;
use std::ops::Range;

use serde::{Deserialize, Serialize};

/// What is wrong with a text that a person wrote, and where.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Error {
    pub(crate) message: String,
    pub(crate) help: Option<String>,
    pub(crate) place: Option<Place>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Place {
    pub bytes: Range<usize>,
    pub line: usize,
    pub column: usize,
}

impl Place {
    pub fn of(text: &str, bytes: Range<usize>) -> Self {
        let start = text.floor_char_boundary(bytes.start);
        let before = &text[..start];
        let line_start = before.rfind('\n').map_or(0, |newline| newline + 1);
        Self {
            bytes: start..text.ceil_char_boundary(bytes.end).max(start),
            line: before.matches('\n').count() + 1,
            column: before[line_start..].chars().count() + 1,
        }
    }
}

impl Error {
    pub(crate) fn new(message: impl Into<String>) -> Self {
        Self { message: message.into(), help: None, place: None }
    }

    pub(crate) fn at(mut self, text: &str, bytes: Range<usize>) -> Self {
        self.place = Some(Place::of(text, bytes));
        self
    }

    pub(crate) fn help(mut self, help: impl Into<String>) -> Self {
        self.help = Some(help.into());
        self
    }

    /// Suggests the nearest of the `known` words, or lists them if none is near.
    pub(crate) fn suggest<'a>(self, wrong: &str, known: impl IntoIterator<Item = &'a str>) -> Self {
        let known: Vec<&str> = known.into_iter().collect();
        let wrong: String = wrong.to_lowercase().chars().take(40).collect();
        let nearest = known
            .iter()
            .map(|word| (strsim::damerau_levenshtein(&wrong, &word.to_lowercase()), word))
            .min_by_key(|&(distance, _)| distance)
            .filter(|&(distance, _)| distance <= (wrong.chars().count() / 2).clamp(1, 3));
        match nearest {
            Some((_, word)) => self.help(format!("did you mean `{word}`?")),
            None => self.help(format!("use one of: {}", known.join(", "))),
        }
    }

    /// The line of the mistake, counted from 1, if it has a place.
    pub fn line(&self) -> Option<usize> {
        self.place.as_ref().map(|place| place.line)
    }

    /// The column of the mistake, counted in characters from 1, if it has a place.
    pub fn column(&self) -> Option<usize> {
        self.place.as_ref().map(|place| place.column)
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(place) = &self.place {
            write!(f, "line {}, column {}: ", place.line, place.column)?;
        }
        f.write_str(&self.message)?;
        match &self.help {
            Some(help) => write!(f, " ({help})"),
            None => Ok(()),
        }
    }
}

impl std::error::Error for Error {}
