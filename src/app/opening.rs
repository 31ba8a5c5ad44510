//! What the app does with a text that is pasted, and a file that is opened or saved.

use std::path::{Path, PathBuf};

use eframe::egui::Context;

use super::dialogs::{self, Dialog};
use super::documents::{FileEvent, OutgoingFile, Reading};
use super::learn::Learner;
use super::{App, platform};
use crate::check::MAX_SCRIPT_BYTES;
use crate::play::{Origin, Trouble};
use crate::problem::{Cause, FileKind};
use crate::record::{Defaults, Reader, Record};
use crate::teach::homework;
use crate::text;

impl App {
    fn defaults(&self) -> Defaults {
        Defaults::of(self.session.rules().clone())
    }

    pub(super) fn paste(&mut self, text: &str) {
        self.documents.incoming = Some((Reading::new(Reader::new(text, self.defaults())), None));
    }

    pub(super) fn handle_file_events(&mut self, ctx: &Context) {
        if ctx.input(|input| input.raw.dropped_files.len() > 1)
            && !matches!(self.dialog, Some(Dialog::Class(_)))
        {
            self.mark_homework();
        }
        self.documents.file_events.take_dropped_files(ctx);
        while let Ok(event) = self.documents.events.try_recv() {
            match event {
                FileEvent::Opened { path, bytes } if let Some(Dialog::Class(class)) = &mut self.dialog => {
                    class.add(name_of(&path), bytes)
                }
                FileEvent::Opened { path, bytes } => self.open(path, &bytes),
                FileEvent::Saved { path, outgoing } => {
                    self.say(tr!("saved-as-path", path = path.display().to_string()));
                    if let Some((game, revision)) = outgoing.game
                        && game == self.session.game_number()
                    {
                        self.session.saved_to_file(Origin::of(path, &outgoing.bytes), revision);
                    }
                }
                FileEvent::Copied => {
                    self.say(tr!("the-game-is-copied"));
                    self.page.moves.copied_until = self.page.toast.ends().unwrap_or(0.0);
                }
                FileEvent::Failed(problem) => self.session.store_mut().complain(problem),
                #[cfg(not(target_arch = "wasm32"))]
                FileEvent::NoDialog(outgoing, cause) => {
                    self.dialog =
                        Some(Dialog::Path(dialogs::TypedPath::new(outgoing, cause, self.dialog.take())))
                }
                #[cfg(not(target_arch = "wasm32"))]
                FileEvent::DialogIsOpen => self.say(tr!("a-file-dialog-is-open")),
            }
        }
        let Some((mut reading, origin)) = self.documents.incoming.take() else { return };
        if !reading.read_on(ctx) {
            self.say(tr!("reading-games", games = reading.games.len()));
            self.documents.incoming = Some((reading, origin));
            return;
        }
        self.page.toast.clear();
        if reading.error.is_some() {
            self.dialog = Some(Dialog::Replay(dialogs::Replay::to_mend(reading)));
        } else {
            self.offer(reading.games, origin);
        }
    }

    fn open(&mut self, path: PathBuf, bytes: &[u8]) {
        let has_extension =
            |wanted: &str| path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case(wanted));
        if self.is_locked || (!has_extension("toml") && !has_extension("rhai")) {
            self.documents.incoming =
                Some((Reading::new(Reader::from_bytes(bytes, self.defaults())), Origin::of(path, bytes)));
            return;
        }
        match text::check_size(
            bytes.len(),
            MAX_SCRIPT_BYTES,
            if has_extension("toml") { FileKind::Rules } else { FileKind::Script },
        )
        .and_then(|()| text::decode(bytes))
        {
            Ok(decoded) if has_extension("toml") => {
                let maker = super::make::Maker::from_file(decoded.text, &mut self.session);
                self.make(maker);
            }
            Ok(decoded) => {
                self.dialog =
                    Some(Dialog::Check(Box::new(dialogs::Check::from_file(decoded.text, &mut self.session))))
            }
            Err(error) => self
                .session
                .store_mut()
                .complain(Trouble::NotOpened { file: name_of(&path), cause: Cause::Faulty { error } }),
        }
    }

    /// Replays a single game at once. Saving one game of many must not replace their file, so those have no origin.
    pub(super) fn offer(&mut self, mut games: Vec<Record>, origin: Option<Origin>) {
        if homework::is_a_set(&games) {
            let learner = Learner::of_a_set(games, &mut self.session);
            self.learn(learner);
        } else if self.is_locked {
            self.dialog = None;
        } else if games.len() > 1 {
            self.dialog = Some(Dialog::WhichGame(dialogs::WhichGame { games }));
        } else if let Some(game) = games.pop() {
            self.session.replay(game, origin);
            self.dialog = None;
        }
    }

    /// Writes back to the game's file, unless something else has changed that file since.
    pub(super) fn save_record(&mut self, under_a_new_name: bool) {
        let bytes = match self.session.record_on_board().to_file() {
            Ok(text) => text.into_bytes(),
            Err(error) => return self.session.store_mut().complain(Trouble::GameNotSaved { error }),
        };
        let game = Some((self.session.game_number(), self.session.table().revision));
        let is_untouched = |origin: &&Origin| platform::origin_of(&origin.path).as_ref() == Some(origin);
        match if under_a_new_name { None } else { self.session.origin().filter(is_untouched) } {
            Some(Origin { path, .. }) => self
                .documents
                .file_events
                .send(platform::write(path, OutgoingFile { name: name_of(path), bytes, game })),
            None => {
                let title = tr!(
                    "name-of-a-game-file",
                    rules = self.session.built_in_name().unwrap_or(self.session.rules().name())
                );
                self.documents.ask_to_save(&title, "txt", bytes, game);
            }
        }
    }
}

fn name_of(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into()
}
