//! Small helpers for writing English.

use std::fmt::Display;

/// "a", "a or b", "a, b or c".
pub fn list<T: Display>(items: impl IntoIterator<Item = T>, conjunction: &str) -> String {
    let mut items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    let last = items.pop().unwrap_or_default();
    if items.is_empty() { last } else { format!("{} {conjunction} {last}", items.join(", ")) }
}

pub fn join<T: Display>(items: impl IntoIterator<Item = T>, separator: &str) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(separator)
}

pub fn capitalised(text: &str) -> String {
    let mut chars = text.chars();
    chars.next().map(|first| first.to_uppercase().chain(chars).collect()).unwrap_or_default()
}

pub fn plural(noun: &str) -> String {
    if ["s", "x", "ch", "sh"].iter().any(|ending| noun.ends_with(ending)) {
        format!("{noun}es")
    } else {
        format!("{noun}s")
    }
}

/// 2013760 as "2,013,760".
pub fn thousands(number: impl Display) -> String {
    let digits = number.to_string();
    let mut grouped = String::new();
    for (index, digit) in digits.chars().enumerate() {
        if index > 0 && (digits.len() - index).is_multiple_of(3) {
            grouped.push(',');
        }
        grouped.push(digit);
    }
    grouped
}

/// "1 move", "2,016 moves".
pub fn counted(count: impl Display, noun: &str) -> String {
    match thousands(count) {
        one if one == "1" => format!("1 {noun}"),
        many => format!("{many} {}", plural(noun)),
    }
}

pub fn bytes(size: u64) -> String {
    match size {
        0..0x10_0000 => format!("{} KiB", size.div_ceil(1 << 10)),
        0x10_0000..0x4000_0000 => format!("{} MiB", size.div_ceil(1 << 20)),
        0x100_0000_0000.. => format!("{} TiB", thousands(size.div_ceil(1 << 40))),
        _ => format!("{} GiB", format!("{:.1}", size as f64 / f64::from(1 << 30)).trim_end_matches(".0")),
    }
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

pub fn with_full_stop(text: String) -> String {
    if text.ends_with(['.', '!', '?']) { text } else { text + "." }
}

pub fn sentence(text: &str) -> String {
    with_full_stop(capitalised(text))
}
