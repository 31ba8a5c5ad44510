//! The built-in games. Nothing in the engine or the solvers knows a game by name.

use std::sync::{Arc, LazyLock};

use crate::problem::Problem;
use crate::rules::{BoardSize, Rules};
use crate::say::Language;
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
pub static GAMES: [Entry; 31] = games![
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
    "breakthrough",
    "nim",
    "chomp",
    "daisy",
    "kayles",
    "turning-turtles",
    "checker-runs",
    "sliding-coins",
    "tic-tac-toe",
    "notakto",
    "sos",
    "snort",
    "cram",
    "knights",
    "kings",
    "clobber",
    "lewthwaite"
];

/// The boards that these games are best known on, where that is not the one that they open with.
const CLASSIC_BOARDS: [(&str, u8, u8); 7] = [
    ("knight-trail", 8, 8),
    ("bishops", 8, 8),
    ("domineering", 8, 8),
    ("northcott", 8, 8),
    ("breakthrough", 8, 8),
    ("cram", 8, 8),
    ("clobber", 6, 5),
];

/// For a built-in game: the board that it opens with, and its classic one.
pub fn boards_of(rules: &Rules) -> Option<[BoardSize; 2]> {
    let name = name_of(rules)?;
    let usual = GAMES.iter().zip(all()).find(|(entry, _)| entry.name == name)?.1.board;
    let classic =
        CLASSIC_BOARDS.iter().find(|row| row.0 == name).map(|&(_, files, ranks)| BoardSize { files, ranks });
    Some([usual, classic.unwrap_or(usual)])
}

/// The rules of [`GAMES`], in that order.
pub fn all() -> &'static [Arc<Rules>] {
    static ALL: LazyLock<Vec<Arc<Rules>>> =
        LazyLock::new(|| GAMES.iter().flat_map(|entry| Rules::parse(entry.source)).map(Arc::new).collect());
    &ALL
}

/// Finds a game by its short name or its title.
pub fn find(name: &str) -> Result<&'static Entry, Error> {
    let name = name.trim();
    let by_title =
        || GAMES.iter().zip(all()).find(|(_, rules)| has_title(rules, name)).map(|(entry, _)| entry);
    GAMES.iter().find(|entry| entry.name.eq_ignore_ascii_case(name)).or_else(by_title).ok_or_else(|| {
        Error::new(Problem::NoSuchGame { name: words::quoted(name) })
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

fn translated(language: Language, part: &str, rules: &Rules) -> Option<&'static str> {
    language.find_text(&format!("{part}-{}", name_of(rules)?))
}

/// The game's title for people. Records have the name in its rules instead.
pub fn title(rules: &Rules) -> &str {
    translated(Language::current(), "title", rules).unwrap_or(rules.name())
}

/// A game's title, to be worded later.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Title {
    built_in: Option<&'static str>,
    name: String,
}

impl Title {
    pub fn of(rules: &Rules) -> Self {
        Self { built_in: name_of(rules), name: rules.name().into() }
    }
}

impl std::fmt::Display for Title {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let translation =
            self.built_in.and_then(|name| Language::current().find_text(&format!("title-{name}")));
        f.write_str(translation.unwrap_or(&self.name))
    }
}

impl crate::say::Argument for Title {}

/// Whether the game is called this in any language.
pub fn has_title(rules: &Rules, title: &str) -> bool {
    let translations = Language::all().filter_map(|language| translated(language, "title", rules));
    words::same_word(rules.name(), title)
        || translations.into_iter().any(|other| words::same_word(other, title))
}

/// The `about` text, unless it was copied from a built-in game: changes to the copy may have made it false.
pub fn description(rules: &Rules) -> &str {
    if name_of(rules).is_none() && all().iter().any(|other| other.about == rules.about) {
        return "";
    }
    translated(Language::current(), "about", rules).unwrap_or(&rules.about)
}
