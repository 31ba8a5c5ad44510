//! The built-in games. Nothing in the engine or the solvers knows a game by name.

use std::sync::LazyLock;

use crate::rules::{BoardSize, Rules};
use crate::{Error, words};

pub struct Entry {
    pub name: &'static str,
    pub source: &'static str,
}

macro_rules! games {
    ($($name:literal),*) => {
        [$(Entry { name: $name, source: include_str!(concat!("../games/", $name, ".toml")) }),*]
    };
}

pub const FOXES: &str = "foxes";

/// The two founding puzzles come first.
pub static GAMES: [Entry; 15] = games![
    "foxes",
    "two-rooks",
    "fox-and-hounds",
    "one-rook",
    "wythoff",
    "coins",
    "knight-trail",
    "bishops",
    "domineering",
    "toads-and-frogs",
    "dodgem",
    "hexapawn",
    "northcott",
    "dawson",
    "breakthrough"
];

/// Finds a game by its short name or its title.
pub fn find(name: &str) -> Result<&'static Entry, Error> {
    let name = name.trim();
    let has_title =
        |entry: &&Entry| Rules::parse(entry.source).is_ok_and(|rules| words::same_word(rules.name(), name));
    GAMES
        .iter()
        .find(|entry| entry.name.eq_ignore_ascii_case(name))
        .or_else(|| GAMES.iter().find(has_title))
        .ok_or_else(|| {
            Error::new(format!("there is no built-in game called {}", words::quoted(name)))
                .suggest(name, GAMES.iter().map(|entry| entry.name))
        })
}

pub fn load(name: &str, board: Option<BoardSize>) -> Result<Rules, Error> {
    Rules::parse_on(find(name)?.source, board)
}

/// The name that records use for these rules, if they are built in.
pub fn name_of(rules: &Rules) -> Option<&'static str> {
    GAMES.iter().find(|entry| entry.source == rules.source()).map(|entry| entry.name)
}

impl Rules {
    /// A built-in game on its usual board, by the name that `foxrook games` lists.
    pub fn built_in(name: &str) -> Result<Self, Error> {
        load(name, None)
    }

    /// The `about` text, unless it was copied from a built-in game: changes to the copy may have made it false.
    pub(crate) fn description(&self) -> &str {
        static BUILT_IN: LazyLock<Vec<String>> = LazyLock::new(|| {
            GAMES.iter().flat_map(|entry| Rules::parse(entry.source)).map(|rules| rules.about).collect()
        });
        if name_of(self).is_none() && BUILT_IN.contains(&self.about) { "" } else { &self.about }
    }
}
