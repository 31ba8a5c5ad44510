//! Players, pieces and lists, as sentences need them.

use std::fmt::{self, Display};

use fluent_bundle::FluentArgs;
use serde::{Deserialize, Serialize};

use super::{Argument, Language};

impl Language {
    /// A built-in name in this language, or else the name itself. `group` is `piece` or `player`.
    pub fn name_for<'a>(self, group: &str, name: &'a str) -> &'a str {
        self.find_text(&format!("{group}-{}", name.to_lowercase())).unwrap_or(name)
    }
}

/// A player, by their name in the rules. As `$player`, it brings `$player-subject` and `$player-number` with it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Side(pub String);

impl Display for Side {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(Language::current().name_for("player", &self.0))
    }
}

impl Argument for Side {
    fn add_to(&self, name: &'static str, values: &mut FluentArgs<'static>) {
        let (language, id) = (Language::current(), format!("player-{}", self.0.to_lowercase()));
        let own_name = FluentArgs::from_iter([("name", self.0.as_str())]);
        values.set(name, self.to_string());
        for form in ["subject", "number"] {
            let resolve = |id: &str| language.resolve(id, Some(form), Some(&own_name));
            values.set(
                format!("{name}-{form}"),
                resolve(&id).or_else(|| resolve("any-player")).unwrap_or_default(),
            );
        }
    }
}

/// A kind of piece. As `$piece`, it brings `$piece-count`: `alone` if the game has just one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Noun {
    pub name: String,
    /// For a kind that is named after its side: the "pawn" of "white pawn".
    pub look: Option<String>,
    pub is_alone: bool,
}

impl Display for Noun {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let language = Language::current();
        let name = language.name_for("piece", &self.name);
        match &self.look {
            Some(look) => {
                f.write_str(&tr!("kind-of-a-side", side = name, look = language.name_for("piece", look)))
            }
            None => f.write_str(name),
        }
    }
}

impl Argument for Noun {
    fn add_to(&self, name: &'static str, values: &mut FluentArgs<'static>) {
        values.set(name, self.to_string());
        values.set(format!("{name}-count"), if self.is_alone { "alone" } else { "several" });
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct List<T> {
    items: Vec<T>,
    joint: Joint,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
enum Joint {
    And,
    Or,
    /// Between phrases that may have an "or" of their own.
    OrElse,
    Comma,
}

impl<T> List<T> {
    pub fn and(items: impl IntoIterator<Item = T>) -> Self {
        Self { items: items.into_iter().collect(), joint: Joint::And }
    }

    pub fn or(items: impl IntoIterator<Item = T>) -> Self {
        Self { joint: Joint::Or, ..Self::and(items) }
    }

    pub fn or_else(items: impl IntoIterator<Item = T>) -> Self {
        Self { joint: Joint::OrElse, ..Self::and(items) }
    }

    pub fn commas(items: impl IntoIterator<Item = T>) -> Self {
        Self { joint: Joint::Comma, ..Self::and(items) }
    }
}

impl<T: Display> Display for List<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = String::new();
        for (index, item) in self.items.iter().enumerate() {
            let (item, is_last) = (item.to_string(), index + 1 == self.items.len());
            text = match self.joint {
                _ if index == 0 => item,
                Joint::And if is_last => tr!("list-and", text, item),
                Joint::Or if is_last => tr!("list-or", text, item),
                Joint::OrElse => tr!("list-or-else", text, item),
                Joint::And | Joint::Or | Joint::Comma => format!("{text}, {item}"),
            };
        }
        f.write_str(&text)
    }
}

impl<T: Display> Argument for List<T> {}
