use std::fmt;
use std::ops::Range;

use serde::{Deserialize, Serialize};

use crate::problem::{Advice, Problem};

/// What is wrong with a text that a person wrote, and where.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(into = "Worded", from = "Worded")]
pub struct Error {
    pub(crate) problem: Box<Problem>,
    pub(crate) help: Option<Box<Advice>>,
    pub(crate) place: Option<Place>,
}

/// The serialised form, which is released.
#[derive(PartialEq, Serialize, Deserialize)]
#[serde(rename = "Error")]
pub struct Worded {
    message: String,
    help: Option<String>,
    place: Option<Place>,
}

impl From<Error> for Worded {
    fn from(Error { problem, help, place }: Error) -> Self {
        Self { message: problem.to_string(), help: help.map(|help| help.to_string()), place }
    }
}

impl From<Worded> for Error {
    fn from(Worded { message, help, place }: Worded) -> Self {
        let help = help.map(|text| Advice::Worded { text }.into());
        Self { problem: Problem::Worded { text: message }.into(), help, place }
    }
}

/// So that an error equals its copy that has been through serde.
impl PartialEq for Error {
    fn eq(&self, other: &Self) -> bool {
        Worded::from(self.clone()) == Worded::from(other.clone())
    }
}

impl Eq for Error {}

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

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&tr!("place-in-text", line = self.line.to_string(), column = self.column.to_string()))
    }
}

impl Error {
    pub(crate) fn new(problem: Problem) -> Self {
        Self { problem: problem.into(), help: None, place: None }
    }

    pub(crate) fn at(mut self, text: &str, bytes: Range<usize>) -> Self {
        self.place = Some(Place::of(text, bytes));
        self
    }

    pub(crate) fn help(mut self, help: Advice) -> Self {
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
            Some((_, word)) => self.help(Advice::DidYouMean { word: word.to_string() }),
            None => self.help(Advice::UseOneOf { known: known.join(", ") }),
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
            write!(f, "{place}: ")?;
        }
        self.problem.fmt(f)?;
        match &self.help {
            Some(help) => write!(f, " ({help})"),
            None => Ok(()),
        }
    }
}

impl std::error::Error for Error {}
