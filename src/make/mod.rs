//! Changes to a rules file that keep the rest of it as it was written. Nothing here knows the window.

mod draft;
mod edits;
mod examples;
mod squares;
#[cfg(test)]
mod tests;

pub use draft::{Draft, Path, value};
pub use edits::MOVE_FORMS;
pub use examples::{EXAMPLES, Level};
pub use squares::Tool;

/// What a new game begins as.
pub const BLANK: &str = "name = \"\"\nboard = \"3x3\"\n\n[piece.coin]\nmoves = [{ drop = \"all\" }]\n";
