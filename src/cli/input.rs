//! Loads the games, records and scripts that arguments name.

use std::path::Path;
use std::sync::Arc;

use super::arguments::{GameOptions, RecordsArgs};
use super::output::{self, Failure, note};
use crate::problem::{Cause, FileKind};
use crate::record::{Defaults, MAX_FILE_BYTES, Reader, Record};
use crate::rules::{BoardSize, MAX_RULES_BYTES, Position, Rules};
use crate::{Error, catalogue, files, text};

#[derive(Clone)]
pub struct Game {
    pub rules: Arc<Rules>,
    pub set_up: Option<Position>,
}

impl Game {
    pub fn starts(&self) -> &[Position] {
        self.set_up.as_ref().map_or(self.rules.starts(), std::slice::from_ref)
    }
}

/// A text, with the name that errors in it are reported under.
pub struct Source {
    pub name: String,
    pub text: String,
}

impl Source {
    pub fn read(path: &Path, limit: usize, what: FileKind) -> Result<Self, Failure> {
        let name = path.display().to_string();
        let bytes = files::read(path, limit)
            .map_err(|error| Failure::new(tr!("cannot-read", name, cause = Cause::from(&error))))?;
        let decoded = text::check_size(bytes.len(), limit, what).and_then(|()| text::decode(&bytes));
        let decoded = decoded.map_err(|error| Failure::new(format!("{name}: {error}")))?;
        if let Some(guess) = &decoded.note {
            note(&format!("{name}: {guess}"));
        }
        Ok(Self { name, text: decoded.text })
    }

    pub fn blame(&self, error: Error) -> Failure {
        Failure::in_text(&self.name, &self.text, &error)
    }

    /// A built-in name wins over a file, so that a stray file cannot change what `foxes` means.
    pub fn of_rules(game: &str) -> Result<Self, Failure> {
        match catalogue::find(game) {
            Ok(entry) => {
                Ok(Self { name: tr!("the-rules-of", entry = entry.name), text: entry.source.into() })
            }
            Err(_) if Path::new(game).exists() || game.contains(['.', '/', '\\']) => {
                Self::read(game.as_ref(), MAX_RULES_BYTES, FileKind::Rules)
            }
            Err(error) => Err(error.into()),
        }
    }
}

/// Refuses an output that is the rules file which `game` names.
pub fn protect_rules(game: &str, output: &Path) -> Result<(), Failure> {
    match catalogue::find(game) {
        Ok(_) => Ok(()),
        Err(_) => output::protect(game.as_ref(), "rules", output),
    }
}

fn board(options: &GameOptions) -> Result<Option<BoardSize>, Failure> {
    options
        .board
        .as_deref()
        .map(str::parse)
        .transpose()
        .map_err(|error: Error| Failure::new(format!("--board: {error}")))
}

pub fn game(name: &str, options: &GameOptions) -> Result<Game, Failure> {
    let source = Source::of_rules(name)?;
    let rules = Rules::parse_on(&source.text, board(options)?).map_err(|error| source.blame(error))?;
    for warning in &rules.warnings {
        note(&format!("{}, {warning}", source.name));
    }
    let set_up = options.position.as_ref().map(|text| rules.parse_position(text)).transpose();
    Ok(Game {
        set_up: set_up.map_err(|error| Failure::new(format!("--position: {error}")))?,
        rules: Arc::new(rules),
    })
}

pub fn records(args: &RecordsArgs) -> Result<Vec<Record>, Failure> {
    records_in(&args.file, args)
}

pub fn records_in(file: &Path, args: &RecordsArgs) -> Result<Vec<Record>, Failure> {
    /// A file of many games could have a note for each.
    const MOST_NOTES: usize = 10;
    let game = game(&args.game, &args.options)?;
    let (name, bytes) = match file.to_str() {
        Some("-") => (tr!("standard-input").into(), files::read_up_to(std::io::stdin(), MAX_FILE_BYTES)),
        _ => (file.display().to_string(), files::read(file, MAX_FILE_BYTES)),
    };
    let bytes = bytes.map_err(|error| Failure::new(tr!("cannot-read", name, cause = Cause::from(&error))))?;
    let board = board(&args.options)?;
    let defaults = Defaults { rules: game.rules, board, position: game.set_up };
    let mut reader =
        Reader::from_bytes(&bytes, defaults).map_err(|error| Failure::new(format!("{name}: {error}")))?;
    let records: Vec<Record> = reader
        .by_ref()
        .collect::<Result<_, _>>()
        .map_err(|error| Failure::in_text(&name, reader.text(), &error))?;
    if let Some(asked) = board
        && records.iter().any(|record| record.rules.board != asked)
    {
        note(&tr!("board-does-not-apply-to-a-game", asked));
    }
    let place = |number: usize| {
        if records.len() > 1 { format!("{}: ", tr!("game-number", number)) } else { String::new() }
    };
    let mut notes = (1..)
        .zip(&records)
        .flat_map(|(number, record)| record.notes.iter().map(move |text| format!("{}{text}", place(number))));
    for text in notes.by_ref().take(MOST_NOTES) {
        note(&text);
    }
    if let more @ 1.. = notes.count() {
        note(&tr!("more-notes-are-not-shown", more));
    }
    Ok(records)
}
