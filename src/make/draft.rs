//! A rules file as a TOML document that keeps its comments and layout.

use toml_edit::{Array, DocumentMut, Item, TableLike, Value};
use toml_parser::Source;
use toml_parser::lexer::TokenKind;

use crate::rules::FORMAT;
use crate::words;

/// Where a value stands. Keys match in any letter case, and a single value counts as a list of one.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Path(Vec<Part>);

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
enum Part {
    Key(String),
    Index(usize),
}

impl Path {
    pub const GAME: Self = Self(Vec::new());

    pub fn kind(name: &str) -> Self {
        Self::GAME.key("piece").key(name)
    }

    pub fn key(&self, key: &str) -> Self {
        Self([&self.0[..], &[Part::Key(key.into())]].concat())
    }

    pub fn index(&self, index: usize) -> Self {
        Self([&self.0[..], &[Part::Index(index)]].concat())
    }
}

/// A value from this program's own TOML.
pub fn value(toml: &str) -> Value {
    toml.parse().expect("the program writes valid TOML")
}

pub struct Draft {
    original: String,
    pub(super) document: DocumentMut,
}

fn spelling(table: &dyn TableLike, key: &str) -> Option<String> {
    table.iter().map(|(known, _)| known).find(|known| words::same_word(known, key)).map(String::from)
}

fn is_list(item: &Item) -> bool {
    item.is_array() || item.is_array_of_tables()
}

fn comments(text: &str) -> Vec<&str> {
    let tokens = Source::new(text).lex().filter(|token| token.kind() == TokenKind::Comment);
    tokens.map(|token| text[token.span().start()..token.span().end()].trim_end()).collect()
}

impl Draft {
    /// `None` if the text is not TOML. It need not be valid rules.
    pub fn new(text: &str) -> Option<Self> {
        Some(Self { original: text.into(), document: text.parse().ok()? })
    }

    pub fn get(&self, path: &Path) -> Option<&Item> {
        path.0.iter().try_fold(self.document.as_item(), |item, part| match part {
            Part::Key(key) => item.get(spelling(item.as_table_like()?, key)?),
            Part::Index(index) if is_list(item) => item.get(*index),
            Part::Index(index) => (*index == 0).then_some(item),
        })
    }

    pub(super) fn get_mut(&mut self, path: &Path) -> Option<&mut Item> {
        path.0.iter().try_fold(self.document.as_item_mut(), |item, part| match part {
            Part::Key(key) => {
                let key = spelling(item.as_table_like()?, key)?;
                item.get_mut(key)
            }
            Part::Index(index) if is_list(item) => item.get_mut(*index),
            Part::Index(index) => (*index == 0).then_some(item),
        })
    }

    pub fn text(&self, path: &Path) -> Option<&str> {
        self.get(path)?.as_str().map(str::trim)
    }

    /// Whether the value here is `expected`, however it is spaced, quoted or capitalised. `None` expects no value.
    pub fn is(&self, path: &Path, expected: Option<&Value>) -> bool {
        fn same(a: &Value, b: &Value) -> bool {
            match (a, b) {
                (Value::String(a), Value::String(b)) => words::same_word(a.value().trim(), b.value()),
                (Value::Array(a), Value::Array(b)) => {
                    a.len() == b.len() && a.iter().zip(b).all(|(a, b)| same(a, b))
                }
                (Value::InlineTable(a), Value::InlineTable(b)) => {
                    a.len() == b.len() && b.iter().all(|(key, b)| a.get(key).is_some_and(|a| same(a, b)))
                }
                _ => a.to_string().trim().split('#').next().map(str::trim) == Some(b.to_string().trim()),
            }
        }
        match (self.get(path).and_then(|item| item.clone().into_value().ok()), expected) {
            (Some(found), Some(expected)) => same(&found, expected),
            (found, expected) => found.is_none() && expected.is_none(),
        }
    }

    pub fn keys(&self, path: &Path) -> Vec<String> {
        let table = self.get(path).and_then(Item::as_table_like);
        table.into_iter().flat_map(|table| table.iter()).map(|(key, _)| key.into()).collect()
    }

    pub fn entries(&self, path: &Path) -> Vec<Path> {
        (0..).map(|index| path.index(index)).take_while(|entry| self.get(entry).is_some()).collect()
    }

    /// Sets the key that `path` ends in, or with `None` removes that key or entry.
    pub fn set(&mut self, path: &Path, new: Option<Value>) {
        let Some(mut new) = new else { return self.remove(path) };
        if let Some(old) = self.get_mut(path).and_then(Item::as_value_mut) {
            *new.decor_mut() = old.decor().clone();
            return *old = new;
        }
        let Some((Part::Key(key), parent)) = path.0.split_last() else { return };
        self.remove(path);
        let Some(parent) = self.get_mut(&Path(parent.into())) else { return };
        if let Some(table) = parent.as_table_like_mut() {
            new.decor_mut().clear();
            table.insert(key, Item::Value(new));
        }
        tidy(parent);
    }

    fn remove(&mut self, path: &Path) {
        let Some((last, parent)) = path.0.split_last().filter(|_| self.get(path).is_some()) else { return };
        let parent = Path(parent.into());
        if matches!(last, Part::Index(_)) && self.entries(&parent).len() == 1 {
            return self.remove(&parent);
        }
        let Some(parent) = self.get_mut(&parent) else { return };
        match (last, &mut *parent) {
            (Part::Index(index), Item::ArrayOfTables(tables)) => _ = tables.remove(*index),
            (Part::Index(index), Item::Value(Value::Array(array))) => _ = array.remove(*index),
            (Part::Key(key), item) => {
                if let Some(table) = item.as_table_like_mut() {
                    spelling(table, key).map(|key| table.remove(&key));
                }
            }
            (Part::Index(_), _) => {}
        }
        tidy(parent);
    }

    /// Adds a table to the list at `path`.
    pub fn push(&mut self, path: &Path, entry: Value) {
        match (self.get_mut(path), entry) {
            (Some(Item::ArrayOfTables(tables)), Value::InlineTable(entry)) => tables.push(entry.into_table()),
            (Some(Item::Value(Value::Array(array))), entry) => {
                let indent =
                    array.iter().last().and_then(|last| last.decor().prefix()?.as_str()?.rsplit_once('\n'));
                match indent.map(|(_, indent)| format!("\n{indent}")) {
                    Some(indent) => array.push_formatted(entry.decorated(indent, "")),
                    None => array.push(entry),
                }
            }
            (single, entry) => {
                let first = single.and_then(|item| item.clone().into_value().ok());
                let entries = first.into_iter().chain([entry]).map(|mut entry| {
                    entry.decor_mut().clear();
                    entry
                });
                self.set(path, Some(entries.collect::<Array>().into()));
            }
        }
    }

    /// The text, if anything was changed. A comment whose line is gone moves to the end.
    pub fn finish(mut self) -> Option<String> {
        if self.document.to_string() == Self::new(&self.original)?.document.to_string() {
            return None;
        }
        let format = Path::GAME.key("format");
        if needs_format_2(self.document.as_item(), "")
            && self.get(&format).and_then(Item::as_integer) < Some(FORMAT)
        {
            self.set(&format, Some(FORMAT.into()));
            self.document.sort_values_by(|a, _, b, _| (a.get() != "format").cmp(&(b.get() != "format")));
        }
        let text = self.document.to_string();
        let mut kept = comments(&text);
        let mut lost = comments(&self.original);
        lost.retain(|comment| {
            kept.iter().position(|other| other == comment).map(|index| kept.remove(index)).is_none()
        });
        Some(lost.into_iter().fold(text.clone(), |text, comment| format!("{}\n{comment}\n", text.trim_end())))
    }
}

/// Puts the spaces of a one-line table or list right.
fn tidy(item: &mut Item) {
    let is_one_line = item.as_value().is_some_and(|value| !value.to_string().trim().contains('\n'));
    match item.as_value_mut().filter(|_| is_one_line) {
        Some(Value::InlineTable(table)) => table.fmt(),
        Some(Value::Array(array)) => array.fmt(),
        _ => {}
    }
}

/// `key` is the one that `item` stands under.
fn needs_format_2(item: &Item, key: &str) -> bool {
    const KEYS: &str = "holes wrap script pile loses shape remove flip stop by if spell count beyond";
    if let Some(table) = item.as_table_like() {
        let is_new = |inner: &str| key != "piece" && KEYS.split(' ').any(|new| new == inner);
        return table
            .iter()
            .map(|(key, item)| (key.to_lowercase(), item))
            .any(|(key, item)| is_new(&key) || needs_format_2(item, &key));
    }
    match (key, item.as_str().map(str::to_lowercase)) {
        (_, None) => (0..).map_while(|index| item.get(index)).any(|entry| needs_format_2(entry, key)),
        ("name" | "about" | "players" | "owner" | "below" | "above", _) => false,
        ("jump" | "trail", _) => true,
        ("stuck", Some(word)) => word != "wins" && word != "loses",
        ("look", Some(look)) => crate::rules::Look::NAMES
            .iter()
            .skip_while(|(name, _)| *name != "cross")
            .any(|(name, _)| *name == look),
        (_, Some(text)) => {
            text.split(' ').any(|word| ["centre", "center", "king", "horizontal", "vertical"].contains(&word))
        }
    }
}
