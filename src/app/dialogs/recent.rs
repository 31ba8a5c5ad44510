//! The games that were played or opened earlier.

use eframe::egui::Ui;

use super::game_list::{self, Pick, Row};
use crate::app::command::Command;
use crate::app::widgets::{self, muted};
use crate::play::{RecentGame, Session};

pub struct Recent {
    games: Vec<RecentGame>,
    /// Each with the place that it had in the list.
    deleted: Vec<(usize, RecentGame)>,
}

impl Recent {
    pub fn new(session: &mut Session) -> Self {
        session.save_now();
        Self { games: session.store_mut().recent(), deleted: Vec::new() }
    }

    pub fn show(&mut self, ui: &mut Ui, session: &mut Session) -> Option<Command> {
        let store = session.store_mut();
        muted(
            ui,
            if self.games.is_empty() {
                tr!("the-games-that-you-play")
            } else {
                tr!("every-game-that-you-play")
            },
        );
        // As high as before a deletion, so that the dialog does not jump.
        let pick = game_list::show(ui, self.games.len(), self.games.len() + self.deleted.len(), |index| {
            let game = &self.games[index];
            let time = chrono::DateTime::from_timestamp_millis(game.saved.time).unwrap_or_default();
            let file = game.saved.origin.as_ref().and_then(|origin| origin.path.file_name());
            let mut row = Row::of(&game.record);
            row.title.extend(file.map(|file| format!(", {}", file.display())));
            row.remark = time.with_timezone(&chrono::Local).format(tr!("date-and-time")).to_string();
            row.can_be_deleted = !store.is_on_the_table(game);
            row
        });
        ui.scope(|ui| {
            ui.set_min_height(52.0);
            if let Some((_, game)) = self.deleted.last()
                && widgets::undo_notice(ui, tr!("the-game-is-deleted"))
                && store.restore_game(game)
                && let Some((index, game)) = self.deleted.pop()
            {
                self.games.insert(index, game);
            }
        });
        match pick {
            Some(Pick::Open(index)) => {
                session.reopen(&self.games[index].keys[0]);
                return Some(Command::CloseDialog);
            }
            Some(Pick::Delete(index)) if store.delete_game(&self.games[index]) => {
                self.deleted.push((index, self.games.remove(index)));
            }
            _ => {}
        }
        None
    }
}
