//! Small helpers for text, in any language.

use std::fmt::Display;

pub fn join<T: Display>(items: impl IntoIterator<Item = T>, separator: &str) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(separator)
}

/// Puts as many of the words on each line as `fits` allows.
pub fn in_lines<T: Display>(words: impl Iterator<Item = T>, fits: impl Fn(&str) -> bool) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in words {
        match lines.last().map(|line| format!("{line} {word}")).filter(|longer| fits(longer)) {
            Some(longer) => _ = lines.splice(lines.len() - 1.., [longer]),
            None => lines.push(word.to_string()),
        }
    }
    lines
}

pub fn wrapped(text: &str, width: usize) -> Vec<String> {
    let wrap = |line: &str| in_lines(line.split_ascii_whitespace(), |line| line.chars().count() <= width);
    text.lines().flat_map(wrap).collect()
}

pub fn capitalised(text: impl Display) -> String {
    let text = text.to_string();
    let mut chars = text.chars();
    chars.next().map(|first| first.to_uppercase().chain(chars).collect()).unwrap_or_default()
}

/// A user's text in backticks, cut short and with nothing in it that a terminal would obey.
pub fn quoted(text: &str) -> String {
    let start: String = text.chars().take(40).collect();
    format!("`{}{}`", printable(&start), if start.len() < text.len() { "…" } else { "" })
}

pub fn printable(text: &str) -> String {
    text.chars().map(|c| if c.is_control() && c != '\n' && c != '\t' { '\u{fffd}' } else { c }).collect()
}

pub fn same_word(a: &str, b: &str) -> bool {
    a.chars().flat_map(char::to_lowercase).eq(b.chars().flat_map(char::to_lowercase))
}

/// "My Game!" as "my-game".
pub fn file_stem(title: &str) -> String {
    let title: String = title.to_lowercase().chars().take(40).collect();
    let stem = join(title.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()), "-");
    if stem.is_empty() { "game".into() } else { stem }
}

fn with_full_stop(text: String) -> String {
    if text.ends_with(['.', '!', '?', '…']) { text } else { text + "." }
}

pub fn sentence(text: impl Display) -> String {
    with_full_stop(capitalised(text))
}
