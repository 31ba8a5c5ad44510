//! What is kept between runs: settings, every game played, drafts, and the user's own rules.

use std::io;

use serde::de::DeserializeOwned;

use super::autosave::{Autosave, Slot};
use super::host::Storage;
use super::saved::{self, ReadError, SavedGame};
use super::{Settings, Trouble, Waker};
use crate::problem::Cause;
use crate::record::NodeId;
use crate::{Record, Rules, words};

const SETTINGS: &str = "settings.json";

/// A game in the list of recent ones.
pub struct RecentGame {
    /// Of the newest, and then of its exact copies.
    pub keys: Vec<String>,
    pub saved: SavedGame,
    pub record: Record,
}

/// A game that the user has made.
#[derive(Clone)]
pub struct OwnGame {
    pub file: String,
    pub rules: Rules,
    /// Its name, with a number where another game has the same.
    pub label: String,
}

pub struct Store {
    storage: Storage,
    pub(super) autosave: Autosave,
    /// Settings that could not be read must not be written over.
    may_save_settings: bool,
    /// What the user must be told, and what they have been told already.
    problems: Vec<Trouble>,
    reported_keys: Vec<String>,
    is_save_error_dismissed: bool,
}

/// Whether there is anything in a game to come back to.
pub fn has_content(record: &Record) -> bool {
    record.continuation(NodeId::ROOT).nth(record.placements()).is_some()
        || record.node(NodeId::ROOT).children.len() > 1
        || record.set_up.is_some()
        || record
            .continuation(NodeId::ROOT)
            .chain([NodeId::ROOT])
            .any(|id| !record.node(id).remarks().comment.is_empty())
}

/// Reads the settings without any effect, for use before there is a window to report to.
#[cfg(not(target_arch = "wasm32"))]
pub fn peek_at_settings(storage: &Storage) -> Settings {
    saved::read::<Settings>(storage, SETTINGS).ok().flatten().unwrap_or_default().within_bounds()
}

impl Store {
    pub fn new(storage: Storage, wake: Waker) -> Self {
        Self {
            autosave: Autosave::new(storage.clone(), wake),
            storage,
            may_save_settings: true,
            problems: Vec::new(),
            reported_keys: Vec::new(),
            is_save_error_dismissed: false,
        }
    }

    pub fn complain(&mut self, problem: Trouble) {
        if !self.problems.contains(&problem) {
            self.problems.push(problem);
        }
    }

    /// Why saving fails at the moment, if it does.
    pub fn save_problem(&self) -> Option<Trouble> {
        self.autosave.error().map(|error| self.save_trouble(error))
    }

    /// The first thing that the user has yet to be told.
    pub fn problem(&self) -> Option<Trouble> {
        let saving = if self.is_save_error_dismissed { None } else { self.save_problem() };
        self.problems.first().cloned().or(saving)
    }

    pub fn dismiss_problem(&mut self) {
        if self.problems.is_empty() {
            self.is_save_error_dismissed = true;
        } else {
            self.problems.remove(0);
        }
    }

    fn save_trouble(&self, error: &io::Error) -> Trouble {
        match (self.storage.place_of(""), Cause::from(error)) {
            (place, Cause::Full) => Trouble::StorageFull { place },
            (place, cause) => Trouble::CannotSave { place, cause },
        }
    }

    pub(super) fn tick(&mut self, now: f64) -> Option<f64> {
        self.is_save_error_dismissed &= self.autosave.error().is_some();
        self.autosave.tick(now)
    }

    fn report_unread(&mut self, key: &str, cause: Cause) {
        if !self.reported_keys.iter().any(|reported| reported == key) {
            self.reported_keys.push(key.into());
            self.complain(Trouble::Unread { place: self.storage.place_of(key), cause });
        }
    }

    /// Only what no release could ever read is moved out of the way.
    fn load<T: DeserializeOwned>(&mut self, key: &str) -> Result<Option<T>, ReadError> {
        let aside = format!("damaged/{}-{}", chrono::Utc::now().timestamp_millis(), key.replace('/', "-"));
        match saved::read(&self.storage, key) {
            Err(error @ ReadError::Damaged(_)) if self.storage.rename(key, &aside).is_ok() => {
                let place = self.storage.place_of(&aside);
                self.complain(Trouble::Damaged { place, cause: error.cause() });
                Ok(None)
            }
            read => read.inspect_err(|error| self.report_unread(key, error.cause())),
        }
    }

    pub fn settings(&mut self) -> Settings {
        let read = self.load::<Settings>(SETTINGS);
        self.may_save_settings = read.is_ok();
        let mut settings = read.ok().flatten().unwrap_or_default().within_bounds();
        settings.current.take_if(|key| !self.storage.keys("games").contains(key));
        settings
    }

    pub fn save_settings(&mut self, settings: &Settings) {
        if self.may_save_settings {
            self.autosave.set_text(SETTINGS.into(), Some(saved::to_json(settings)));
        }
    }

    pub(super) fn game(&mut self, key: &str) -> Option<(SavedGame, Record, Slot)> {
        let saved: SavedGame = self.load(key).ok()??;
        let record = Record::parse_stored(&saved.record)
            .map_err(|error| self.report_unread(key, Cause::Faulty { error }))
            .ok()?;
        Some((saved.clone(), record, Slot { key: Some(key.into()), seen: Some(saved) }))
    }

    /// Newest first.
    pub fn recent(&mut self) -> Vec<RecentGame> {
        let mut all = Vec::new();
        for key in self.storage.keys("games") {
            if let Some((saved, record, _)) = self.game(&key)
                && has_content(&record)
            {
                all.push(RecentGame { keys: vec![key], saved, record });
            }
        }
        all.sort_by_key(|game| std::cmp::Reverse(game.saved.time));
        let mut games: Vec<RecentGame> = Vec::new();
        for game in all {
            let is_copy = |newer: &&mut RecentGame| {
                let (a, b) = (&newer.saved, &game.saved);
                (&a.record, a.seats, &a.origin) == (&b.record, b.seats, &b.origin)
            };
            match games.iter_mut().find(is_copy) {
                Some(newer) => newer.keys.extend(game.keys),
                None => games.push(game),
            }
        }
        games
    }

    pub fn is_on_the_table(&self, game: &RecentGame) -> bool {
        self.autosave.game_key().is_some_and(|key| game.keys.contains(key))
    }

    pub fn delete_game(&mut self, game: &RecentGame) -> bool {
        let removed = game.keys.iter().try_for_each(|key| self.storage.remove(key));
        self.succeeds(removed)
    }

    pub fn restore_game(&mut self, game: &RecentGame) -> bool {
        self.succeeds(self.storage.put(&game.keys[0], &saved::to_json(&game.saved)))
    }

    fn succeeds(&mut self, result: io::Result<()>) -> bool {
        if let Err(error) = &result {
            let (place, cause) = (self.storage.place_of(""), error.into());
            self.complain(Trouble::NotStored { place, cause });
        }
        result.is_ok()
    }

    pub fn draft(&self, name: &str) -> Option<String> {
        self.autosave.text(&format!("drafts/{name}"))
    }

    pub fn save_draft(&mut self, name: &str, text: &str) {
        self.autosave.set_text(format!("drafts/{name}"), Some(text.into()));
    }

    pub fn discard_draft(&mut self, name: &str) {
        self.autosave.set_text(format!("drafts/{name}"), None);
    }

    pub fn own_games(&mut self) -> Vec<OwnGame> {
        let mut keys = self.storage.keys("rules");
        keys.retain(|key| key.ends_with(".toml"));
        // So that my-game comes before my-game-2, and that before my-game-10.
        keys.sort_by_key(|key| {
            (
                key.trim_end_matches(".toml")
                    .trim_end_matches(|c: char| c.is_ascii_digit() || c == '-')
                    .to_owned(),
                key.len(),
                key.clone(),
            )
        });
        let mut games: Vec<OwnGame> = Vec::new();
        for key in keys {
            match self.storage.get(&key).map(|text| Rules::parse(&text.unwrap_or_default())) {
                Ok(Ok(rules)) => {
                    let label = match games.iter().filter(|game| game.rules.name() == rules.name()).count() {
                        0 => rules.name().into(),
                        namesakes => format!("{} ({})", rules.name(), namesakes + 1),
                    };
                    games.push(OwnGame { file: key["rules/".len()..].into(), rules, label });
                }
                Ok(Err(error)) => self.report_unread(&key, Cause::Faulty { error }),
                Err(error) => self.report_unread(&key, Cause::from(&error)),
            }
        }
        games
    }

    /// Replaces the game that was being edited if it keeps its name, and never any other. Returns the file's name.
    pub fn save_own_game(&mut self, rules: &Rules, edited: &str) -> Option<String> {
        let (stem, taken) = (words::file_stem(rules.name()), self.storage.keys("rules"));
        let mut names = (1..)
            .map(|count| if count == 1 { format!("{stem}.toml") } else { format!("{stem}-{count}.toml") });
        let name = names.find(|name| {
            let key = format!("rules/{name}");
            name == edited
                || !taken.contains(&key)
                || self.storage.get(&key).is_ok_and(|text| text.as_deref() == Some(rules.source()))
        })?;
        if !self.succeeds(self.storage.put(&format!("rules/{name}"), rules.source())) {
            return None;
        }
        // A draft under this name may be left from a game that was removed.
        self.discard_draft(&name);
        Some(name)
    }

    /// The file is kept under removed/. Returns its key there, with which it can be restored.
    pub fn remove_own_game(&mut self, file: &str) -> Option<String> {
        let key = format!("removed/{}-{file}", chrono::Utc::now().timestamp_millis());
        self.succeeds(self.storage.rename(&format!("rules/{file}"), &key)).then_some(key)
    }

    pub fn restore_own_game(&mut self, removed: &str, file: &str) -> bool {
        self.succeeds(self.storage.rename(removed, &format!("rules/{file}")))
    }
}
