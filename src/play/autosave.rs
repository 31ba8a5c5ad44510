//! Writes the game, the settings and drafts behind the frames, and tries again until that has worked.

use std::collections::BTreeMap;
use std::io;
use std::sync::mpsc::{Receiver, channel};
use std::time::Duration;

use super::Waker;
use super::host::{Storage, in_background};
use super::saved::{self, SavedGame};

/// In seconds.
const RETRY_AFTER: f64 = 3.0;

/// How long [`Autosave::finish`] holds up the window before it counts the work as not saved.
const LONGEST_WAIT: Duration = Duration::from_secs(3);

/// Where one game is kept, and what this copy of the program last saw there.
#[derive(Clone, Default)]
pub struct Slot {
    pub key: Option<String>,
    pub seen: Option<SavedGame>,
}

impl Slot {
    /// The key, unless another copy of the program has changed the game since.
    fn untouched_key(&self, storage: &Storage) -> Option<String> {
        self.key.clone().filter(|key| saved::read(storage, key).is_ok_and(|now| now == self.seen))
    }

    /// A game that was changed elsewhere stays, and this becomes a new one.
    fn write(&self, storage: &Storage, game: SavedGame) -> io::Result<Self> {
        storage.exclusively(|| {
            let key = self.untouched_key(storage).unwrap_or_else(|| {
                let taken = storage.keys("games");
                let mut keys = (0..).map(|count| format!("games/{}-{count}.json", game.time));
                keys.find(|key| !taken.contains(key)).unwrap_or_default()
            });
            storage.put(&key, &saved::to_json(&game))?;
            Ok(Self { key: Some(key), seen: Some(game) })
        })
    }
}

/// By key. `None` removes.
type Texts = BTreeMap<String, Option<String>>;

struct Written {
    game_number: u64,
    slot: Option<Slot>,
    texts: Texts,
    error: Option<io::Error>,
}

pub struct Autosave {
    storage: Storage,
    wake: Waker,
    slot: Slot,
    /// Tells the game on the table from an earlier one that is still being written.
    game_number: u64,
    /// These two stay until they have been written.
    game: Option<SavedGame>,
    texts: Texts,
    running: Option<Receiver<Written>>,
    retry_at: f64,
    error: Option<io::Error>,
}

impl Autosave {
    pub fn new(storage: Storage, wake: Waker) -> Self {
        Self {
            storage,
            wake,
            slot: Slot::default(),
            game_number: 0,
            game: None,
            texts: Texts::new(),
            running: None,
            retry_at: 0.0,
            error: None,
        }
    }

    pub fn game_key(&self) -> Option<&String> {
        self.slot.key.as_ref()
    }

    pub fn is_game_saved(&self) -> bool {
        self.game.is_none()
    }

    /// Why the last try failed.
    pub fn error(&self) -> Option<&io::Error> {
        self.error.as_ref()
    }

    pub fn set_game(&mut self, game: SavedGame) {
        self.game = Some(game);
    }

    pub fn set_text(&mut self, key: String, text: Option<String>) {
        self.texts.insert(key, text);
    }

    /// The text as it will be once everything is written.
    pub fn text(&self, key: &str) -> Option<String> {
        self.texts.get(key).cloned().unwrap_or_else(|| self.storage.get(key).ok()?)
    }

    pub fn switch_game(&mut self, slot: Slot) {
        (self.slot, self.game) = (slot, None);
        self.game_number += 1;
    }

    pub fn remove_game(&self) {
        if self.slot.key.is_some() {
            self.storage
                .exclusively(|| self.slot.untouched_key(&self.storage).map(|key| self.storage.remove(&key)));
        }
    }

    /// Returns when to be called again, apart from when a write ends.
    pub fn tick(&mut self, now: f64) -> Option<f64> {
        if let Some(written) = self.running.as_ref().and_then(|running| running.try_recv().ok()) {
            self.take(written);
            self.retry_at = if self.error.is_some() { now + RETRY_AFTER } else { now };
        }
        if self.running.is_some() || !self.has_work() {
            return None;
        }
        if now < self.retry_at {
            return Some(self.retry_at);
        }
        self.start();
        None
    }

    /// Writes what is waiting, and waits for that.
    pub fn finish(&mut self) {
        self.wait();
        if self.running.is_none() && self.has_work() {
            self.start();
            self.wait();
        }
    }

    fn has_work(&self) -> bool {
        self.game.is_some() || !self.texts.is_empty()
    }

    fn wait(&mut self) {
        let Some(running) = &self.running else { return };
        // A browser has no clock to wait by, but there the work is always done already.
        if let Some(written) = running.try_recv().ok().or_else(|| running.recv_timeout(LONGEST_WAIT).ok()) {
            self.take(written);
        }
    }

    fn start(&mut self) {
        let (sender, receiver) = channel();
        let (storage, wake, slot) = (self.storage.clone(), self.wake.clone(), self.slot.clone());
        let (game, texts) = (self.game.clone(), self.texts.clone());
        let mut written =
            Written { game_number: self.game_number, slot: None, texts: Texts::new(), error: None };
        self.running = Some(receiver);
        in_background(move || {
            match game.map(|game| slot.write(&storage, game)).transpose() {
                Ok(slot) => written.slot = slot,
                Err(error) => written.error = Some(error),
            }
            for (key, text) in texts {
                match text.as_ref().map_or_else(|| storage.remove(&key), |text| storage.put(&key, text)) {
                    Ok(()) => _ = written.texts.insert(key, text),
                    Err(error) => written.error = Some(error),
                }
            }
            _ = sender.send(written);
            wake();
        });
    }

    fn take(&mut self, written: Written) {
        if let Some(slot) = written.slot
            && written.game_number == self.game_number
        {
            self.game.take_if(|game| Some(&*game) == slot.seen.as_ref());
            self.slot = slot;
        }
        self.texts.retain(|key, text| written.texts.get(key) != Some(text));
        (self.running, self.error) = (None, written.error);
    }
}
