//! Exercises from the solver, the ladders and worksheets that they make, and the marking of homework.

mod exercises;
pub mod homework;
#[cfg(feature = "app")]
mod ladder;
#[cfg(test)]
mod tests;
mod worksheet;

pub use exercises::{Exercise, Pool};
#[cfg(feature = "app")]
pub use ladder::{Aim, Rung, RungName, Task, ladder};
pub use worksheet::worksheet;
