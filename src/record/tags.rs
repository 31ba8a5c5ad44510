//! Reads one tag, such as `[Game "foxes"]`.

use std::ops::Range;

use toml::de::DeValue;

use super::lex::Fault;
use super::spelling::skip_blanks;
use crate::problem::{Advice, Problem};

/// The tags that the reader acts on. All others are just kept.
pub const OURS: [&str; 5] = ["Game", "Board", "Position", "Rules", "Result"];
pub const PEOPLE: [&str; 4] = ["First", "Second", "White", "Black"];
const USUAL: [&str; 4] = ["Event", "Site", "Date", "Round"];

pub struct Tag {
    pub name: String,
    pub value: String,
    pub span: Range<usize>,
    pub form: Form,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Form {
    Quoted,
    Unquoted,
    /// It is never closed, so it takes the rest of its line and has no value.
    Broken,
}

pub fn is_among(name: &str, names: &[&str]) -> bool {
    names.iter().any(|other| other.eq_ignore_ascii_case(name))
}

fn is_quote(c: char) -> bool {
    matches!(c, '"' | '\'' | '‘'..='‟' | '«' | '»')
}

/// The name after the `[` that begins `text`, and the rest.
fn split_name(text: &str) -> (&str, &str) {
    let inside = skip_blanks(&text[1..]);
    let rest = inside.trim_start_matches(|c: char| c.is_alphanumeric() || matches!(c, '_' | '-'));
    (&inside[..inside.len() - rest.len()], rest)
}

pub fn opens_a_quoted_tag(text: &str) -> bool {
    let (name, rest) = split_name(text);
    let is_apostrophe = rest.starts_with(['\'', '’']) && !is_among(name, &OURS);
    !name.is_empty() && skip_blanks(rest).starts_with(is_quote) && !is_apostrophe
}

/// Without quotes, only its name tells `[Round 2]` from `[see the diagram]`. After a move, even
/// `[White resigns]` is a remark, so the name must be one that begins a game.
pub fn opens_an_unquoted_tag(text: &str, follows_moves: bool) -> bool {
    let (name, rest) = split_name(text);
    let is_usual = is_among(name, &OURS) || is_among(name, &PEOPLE) || is_among(name, &USUAL);
    let fits = if follows_moves { is_among(name, &["Game", "Event"]) } else { is_usual };
    fits && split_unquoted(rest).is_some()
}

fn split_unquoted(text: &str) -> Option<(&str, &str)> {
    let end = text.find(['[', ']', '\n'])?;
    let value = text[..end].trim_start_matches([':', '=']).trim().trim_matches(is_quote);
    Some((value, text[end..].strip_prefix(']')?))
}

/// Cuts at the first quote before a `]`. If `is_strict`, that must be the first straight quote.
fn split_quoted(body: &str, is_strict: bool) -> Option<(&str, &str)> {
    let mut is_escaped = false;
    for (index, c) in body.char_indices().take_while(|&(_, c)| c != '\n') {
        if !is_escaped && (c == '"' || (is_quote(c) && !is_strict)) {
            match skip_blanks(&body[index + c.len_utf8()..]).strip_prefix(']') {
                Some(after) => return Some((&body[..index], after)),
                None if is_strict => return None,
                None => {}
            }
        }
        is_escaped = c == '\\' && !is_escaped;
    }
    None
}

/// Reads the tag whose `[` is at `start`.
pub fn read(text: &str, start: usize) -> Result<Tag, Fault> {
    let (name, rest) = split_name(&text[start..]);
    let is_straight = skip_blanks(rest).starts_with('"');
    let (form, parts) = match skip_blanks(rest).strip_prefix(is_quote) {
        Some(body) => (Form::Quoted, split_quoted(body, is_straight).or_else(|| split_quoted(body, false))),
        None => (Form::Unquoted, split_unquoted(rest)),
    };
    let Some((raw, after)) = parts else {
        let span = start..text[start..].find('\n').map_or(text.len(), |length| start + length);
        if is_among(name, &["Rules", "Position"]) {
            return Err(Fault::new(span, Problem::OpenTag).help(Advice::TagExample));
        }
        return Ok(Tag { name: name.into(), value: String::new(), span, form: Form::Broken });
    };
    let span = start..text.len() - after.len();
    let value = if name.eq_ignore_ascii_case("Rules") {
        let straightened = if is_straight { raw.into() } else { raw.replace(['“', '”', '„'], "\"") };
        let quoted = format!("\"{straightened}\"");
        let parsed =
            DeValue::parse(&quoted).ok().and_then(|value| value.get_ref().as_str().map(String::from));
        parsed.ok_or_else(|| Fault::new(span.clone(), Problem::BadRulesTag))?
    } else {
        raw.split("\\\\").map(|part| part.replace("\\\"", "\"")).collect::<Vec<_>>().join("\\")
    };
    Ok(Tag { name: name.into(), value, span, form })
}
