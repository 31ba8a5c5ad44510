//! A game on the table: commands in, state out. Nothing here knows about egui.

mod analysis;
mod clock;
mod computer;
mod hand;
pub mod host;
mod jobs;
mod lane;
mod session;
mod status;
mod store;
mod table;
#[cfg(test)]
mod tests;

pub use analysis::Readiness;
pub use computer::Seat;
pub use hand::Gesture;
pub use jobs::{Job, Reply};
pub use lane::{Lane, Waker};
pub use session::{Origin, Session};
pub use store::{SavedGame, Settings, Store, Theme};
pub use table::Table;
