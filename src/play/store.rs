//! What is kept between runs: settings, every game played, drafts, and the user's own rules.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::host::Shelf;
use super::{Origin, Seat};
use crate::Rules;

const FORMAT: u32 = 1;
const SETTINGS: &str = "settings.json";

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Theme {
    #[default]
    System,
    Light,
    Dark,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// The key of the game in progress.
    pub current: Option<String>,
    pub theme: Theme,
    pub zoom: f32,
    pub speed: f64,
    pub moves_docked: bool,
    pub analysis: bool,
    /// The main window's size at the last quit, whatever the zoom.
    pub window: Option<[f32; 2]>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            current: None,
            theme: Theme::System,
            zoom: 1.0,
            speed: 1.0,
            moves_docked: false,
            analysis: false,
            window: None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SavedGame {
    pub record: String,
    /// For the list of recent games.
    pub summary: String,
    /// Milliseconds since 1970.
    pub time: i64,
    pub seats: [Seat; 2],
    pub flipped: bool,
    /// The line on show, as the depth and branch of each variation taken, and the depth of the board in it.
    pub branches: Vec<(usize, usize)>,
    pub depth: usize,
    pub origin: Option<Origin>,
}

#[derive(Serialize, Deserialize)]
struct Versioned<T> {
    format: u32,
    #[serde(flatten)]
    content: T,
}

/// Where one game is kept, and what this copy of the program last saw there.
#[derive(Default)]
pub struct Slot {
    pub key: Option<String>,
    seen: Option<SavedGame>,
}

pub struct Store {
    shelf: Shelf,
    /// What the user must be told: something was damaged, or could not be saved.
    pub problems: Vec<String>,
}

impl Store {
    pub fn new(shelf: Shelf) -> Self {
        Self { shelf, problems: Vec::new() }
    }

    pub fn complain(&mut self, problem: String) {
        if !self.problems.contains(&problem) {
            self.problems.push(problem);
        }
    }

    fn read<T: DeserializeOwned>(&self, key: &str) -> Result<Option<T>, String> {
        let Some(text) = self.shelf.get(key).map_err(|error| error.to_string())? else { return Ok(None) };
        match serde_json::from_str::<Versioned<T>>(&text).map_err(|error| error.to_string())? {
            Versioned { format: FORMAT, content } => Ok(Some(content)),
            _ => Err("it was saved by a newer Foxrook".into()),
        }
    }

    fn load<T: DeserializeOwned>(&mut self, key: &str) -> Option<T> {
        self.read(key).unwrap_or_else(|cause| {
            self.set_aside(key, &cause);
            None
        })
    }

    pub fn set_aside(&mut self, key: &str, cause: &str) {
        let aside =
            format!("damaged/{}-{}", chrono::Utc::now().timestamp_millis(), key.replace(['/', '\\'], "-"));
        let place = self.shelf.place_of(if self.shelf.rename(key, &aside).is_ok() { &aside } else { key });
        self.complain(format!(
            "Something saved earlier could not be read ({cause}). It is set aside as {place}."
        ));
    }

    fn put(&mut self, key: &str, text: &str) -> bool {
        self.shelf.put(key, text).map_err(|error| self.complain_of_saving(&error)).is_ok()
    }

    fn complain_of_saving(&mut self, error: &std::io::Error) {
        let (place, cause) = (self.shelf.place_of(""), error.kind());
        self.complain(format!(
            "Foxrook cannot save in {place} ({cause}). Use Save or Copy to keep your game."
        ));
    }

    fn json(content: &impl Serialize) -> String {
        serde_json::to_string_pretty(&Versioned { format: FORMAT, content }).unwrap_or_default()
    }

    pub fn settings(&mut self) -> Settings {
        let settings: Settings = self.load(SETTINGS).unwrap_or_default();
        let current = settings.current.filter(|key| self.shelf.keys("games").contains(key));
        Settings {
            current,
            zoom: settings.zoom.clamp(0.5, 3.0),
            speed: settings.speed.clamp(0.25, 8.0),
            window: settings.window.map(|size| size.map(|side| side.clamp(360.0, 8000.0))),
            ..settings
        }
    }

    pub fn save_settings(&mut self, settings: &Settings) {
        self.put(SETTINGS, &Self::json(settings));
    }

    pub fn game(&mut self, key: &str) -> Option<(SavedGame, Slot)> {
        let game: SavedGame = self.load(key)?;
        Some((game.clone(), Slot { key: Some(key.into()), seen: Some(game) }))
    }

    /// Newest first.
    pub fn recent(&mut self) -> Vec<(String, SavedGame)> {
        let mut games: Vec<(String, SavedGame)> = self
            .shelf
            .keys("games")
            .into_iter()
            .filter_map(|key| Some((key.clone(), self.load(&key)?)))
            .collect();
        games.sort_by_key(|(_, game)| std::cmp::Reverse(game.time));
        let mut seen = std::collections::HashSet::new();
        games.retain(|(_, game)| seen.insert(game.record.clone()));
        games
    }

    fn is_untouched(&self, slot: &Slot) -> bool {
        slot.key.as_ref().is_some_and(|key| self.read(key).is_ok_and(|now| now == slot.seen))
    }

    /// If another copy of the program has changed this game meanwhile, that one stays and this becomes a new one.
    pub fn save_game(&mut self, slot: &mut Slot, game: SavedGame) {
        let saved = self.shelf.exclusively(|| {
            let unused = || {
                (0..)
                    .map(|count| format!("games/{}-{count}.json", game.time))
                    .find(|key| !matches!(self.shelf.get(key), Ok(Some(_))))
                    .unwrap_or_default()
            };
            let key = slot.key.clone().filter(|_| self.is_untouched(slot)).unwrap_or_else(unused);
            self.shelf.put(&key, &Self::json(&game)).map(|()| key)
        });
        match saved {
            Ok(key) => *slot = Slot { key: Some(key), seen: Some(game) },
            Err(error) => self.complain_of_saving(&error),
        }
    }

    pub fn discard(&mut self, slot: &Slot) {
        self.shelf.exclusively(|| {
            slot.key.iter().filter(|_| self.is_untouched(slot)).for_each(|key| self.shelf.remove(key))
        });
    }

    pub fn draft(&self, name: &str) -> Option<String> {
        self.shelf.get(&format!("drafts/{name}")).ok()?
    }

    pub fn save_draft(&mut self, name: &str, text: &str) {
        self.put(&format!("drafts/{name}"), text);
    }

    pub fn discard_draft(&self, name: &str) {
        self.shelf.remove(&format!("drafts/{name}"));
    }

    /// Each with its file's name.
    pub fn own_games(&mut self) -> Vec<(String, Rules)> {
        let mut keys = self.shelf.keys("rules");
        keys.retain(|key| key.ends_with(".toml"));
        keys.sort();
        let read = |key: String| {
            let rules =
                self.shelf.get(&key).map_err(|error| error.to_string()).and_then(|text| {
                    Rules::parse(&text.unwrap_or_default()).map_err(|error| error.to_string())
                });
            Some((
                key["rules/".len()..].to_owned(),
                rules.map_err(|cause| self.set_aside(&key, &cause)).ok()?,
            ))
        };
        keys.into_iter().filter_map(read).collect()
    }

    /// Replaces the game that was being edited if it keeps its name, and never any other. Returns the file's name.
    pub fn save_own_game(&mut self, rules: &Rules, edited: &str) -> Option<String> {
        let stem = crate::words::file_stem(rules.name());
        let mut names = (1..)
            .map(|count| if count == 1 { format!("{stem}.toml") } else { format!("{stem}-{count}.toml") });
        let is_ours = |name: &String| {
            name == edited
                || self
                    .shelf
                    .get(&format!("rules/{name}"))
                    .ok()
                    .flatten()
                    .is_none_or(|text| text == rules.source())
        };
        let name = names.find(is_ours)?;
        self.put(&format!("rules/{name}"), rules.source()).then_some(name)
    }

    /// The file is kept, in case that was a slip.
    pub fn remove_own_game(&mut self, name: &str) {
        if let Err(error) = self
            .shelf
            .rename(&format!("rules/{name}"), &format!("removed/{}-{name}", chrono::Utc::now().timestamp()))
        {
            self.complain_of_saving(&error);
        }
    }
}
