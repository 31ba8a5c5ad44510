//! A text in one of the editors. What is typed outlasts the dialog and the program.

use eframe::egui::Ui;
use serde::{Deserialize, Serialize};

use crate::app::widgets;
use crate::play::Store;

#[derive(Serialize, Deserialize)]
pub struct EditedText {
    /// Of its draft.
    pub name: String,
    original: String,
    #[serde(skip)]
    pub text: String,
    /// The changes that were just dropped.
    #[serde(skip)]
    dropped: Option<String>,
}

impl EditedText {
    /// `original`, with any changes made to it earlier.
    pub fn open(name: String, original: String, store: &Store) -> Self {
        Self { text: store.draft(&name).unwrap_or_else(|| original.clone()), name, original, dropped: None }
    }

    /// The text that was last given this bookmark.
    pub fn bookmarked(bookmark: &str, store: &Store) -> Option<Self> {
        let Self { name, original, .. } = serde_json::from_str(&store.draft(bookmark)?).ok()?;
        Some(Self::open(name, original, store))
    }

    pub fn bookmark(&self, bookmark: &str, store: &mut Store) {
        store.save_draft(bookmark, &serde_json::to_string(self).unwrap_or_default());
    }

    /// Goes back to the original, and returns what was there.
    pub fn start_again(&mut self) -> String {
        std::mem::replace(&mut self.text, self.original.clone())
    }

    pub fn is_changed(&self) -> bool {
        self.text != self.original
    }

    pub fn save(&self, store: &mut Store) {
        if self.is_changed() {
            store.save_draft(&self.name, &self.text);
        } else {
            store.discard_draft(&self.name);
        }
    }

    /// It never goes away, so that a double click cannot land on its neighbour. Returns whether it was pressed.
    pub fn drop_button(&mut self, ui: &mut Ui) -> bool {
        let is_pressed = ui.add_enabled(self.is_changed(), widgets::plain(tr!("drop-my-changes"))).clicked();
        if is_pressed {
            self.dropped = Some(self.start_again());
        }
        is_pressed
    }

    /// Offers to bring dropped changes back. Returns whether they were.
    pub fn offer_undo(&mut self, ui: &mut Ui) -> bool {
        if self.is_changed() {
            self.dropped = None;
        }
        let is_undone = self.dropped.is_some() && widgets::undo_notice(ui, tr!("your-changes-are-dropped"));
        if is_undone {
            self.text = self.dropped.take().unwrap_or_default();
        }
        is_undone
    }
}
