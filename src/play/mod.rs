//! A game on the table: commands in, state out. Nothing here knows about egui.

mod analysis;
mod autosave;
mod clock;
mod course;
mod hand;
pub mod host;
mod job_runner;
mod jobs;
mod marks;
mod players;
mod practice;
mod regions;
mod saved;
mod session;
mod settings;
mod status;
mod store;
mod table;
#[cfg(test)]
mod tests;
mod trouble;
mod worker;

pub use analysis::Readiness;
pub use course::Course;
pub use hand::Gesture;
pub use job_runner::{JobRunner, Waker};
pub use jobs::{Job, Reply};
pub use players::Seat;
pub use practice::{Slip, Stage};
pub use regions::Brush;
pub use saved::{Origin, SavedGame};
pub use session::{Review, Session};
pub use settings::{Settings, Theme};
#[cfg(not(target_arch = "wasm32"))]
pub use store::peek_at_settings;
pub use store::{OwnGame, RecentGame, Store};
pub use table::Table;
pub use trouble::Trouble;
