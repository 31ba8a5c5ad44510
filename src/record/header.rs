//! What stands above the moves: tags and titles.

use std::ops::Range;

use toml::de::DeValue;

use super::lex::{Fault, Lexer, Token};
use super::spelling::{self, skip_blanks};
use crate::rules::{Rules, Square, Step};

pub struct Tag {
    pub name: String,
    pub value: String,
    pub span: Range<usize>,
}

/// Whether the reader acts on this tag. All others are just kept.
pub fn is_ours(name: &str) -> bool {
    ["Game", "Board", "Position", "Rules", "Result"].iter().any(|ours| ours.eq_ignore_ascii_case(name))
}

fn is_quote(c: char) -> bool {
    matches!(c, '"' | '\'' | '‘'..='‟' | '«' | '»')
}

/// Whether the `[` that begins `text` opens a tag, however broken, rather than a title such as `[draft]`.
pub fn opens_a_tag(text: &str) -> bool {
    let after_name = skip_blanks(&text[1..]).trim_start_matches(is_name_char);
    let name = text[1..text.len() - after_name.len()].trim();
    is_ours(name) || (!name.is_empty() && skip_blanks(after_name).starts_with(is_quote))
}

fn is_name_char(c: char) -> bool {
    c.is_alphanumeric() || matches!(c, '_' | '-')
}

/// Reads the tag whose `[` is at `start`.
pub fn read_tag(text: &str, start: usize) -> Result<Tag, Fault> {
    let broken = || {
        let line_end = text[start..].find('\n').map_or(text.len(), |end| start + end);
        Fault::new(start..line_end, "this tag is not complete").help("a tag looks like [Game \"foxes\"]")
    };
    let inside = skip_blanks(&text[start + 1..]);
    let (name, rest) = inside.split_at(inside.find(|c| !is_name_char(c)).ok_or_else(broken)?);
    let body = skip_blanks(rest).strip_prefix(is_quote).ok_or_else(broken)?;
    let is_straight = skip_blanks(rest).starts_with('"');
    let closing = |is_closer: &dyn Fn(char) -> bool| {
        let mut escaped = false;
        body.char_indices().take_while(|&(_, c)| c != '\n').find_map(|(index, c)| {
            let was_escaped = escaped;
            escaped = c == '\\' && !was_escaped;
            let after = (is_closer(c) && !was_escaped).then(|| skip_blanks(&body[index + c.len_utf8()..]))?;
            Some((&body[..index], after.strip_prefix(']')?))
        })
    };
    let (raw, after) = closing(&|c| if is_straight { c == '"' } else { is_quote(c) })
        .or_else(|| closing(&is_quote))
        .ok_or_else(broken)?;
    let span = start..text.len() - after.len();
    let value = if name.eq_ignore_ascii_case("Rules") {
        let straightened = if is_straight { raw.into() } else { raw.replace(['“', '”', '„'], "\"") };
        let quoted = format!("\"{straightened}\"");
        let parsed =
            DeValue::parse(&quoted).ok().and_then(|value| value.get_ref().as_str().map(String::from));
        parsed.ok_or_else(|| Fault::new(span.clone(), "the Rules tag must hold one TOML basic string"))?
    } else {
        raw.split("\\\\").map(|part| part.replace("\\\"", "\"")).collect::<Vec<_>>().join("\\")
    };
    Ok(Tag { name: name.into(), value, span })
}

pub enum Opening {
    /// Nothing but numbers, bullets and gaps.
    Blank,
    Title,
    /// The moves begin here, or what should have been moves.
    Moves,
}

/// Decides what a line above the first move is.
pub fn classify(text: &str, line: Range<usize>, rules: &Rules, people: &[String]) -> Opening {
    if ends_with_moves(&text[line.clone()], 2) {
        return Opening::Moves;
    }
    let mut lexer = Lexer::new(text, line.start, rules, people);
    let (mut has_words, mut has_strange_label) = (false, false);
    loop {
        let (token, span) = match lexer.next() {
            Ok(found) => found,
            Err(fault) if text[fault.span.start..].starts_with('{') && !has_words => return Opening::Moves,
            Err(fault) => {
                return if spelling::resembles_a_move(&text[fault.span.start..]) {
                    Opening::Moves
                } else {
                    Opening::Title
                };
            }
        };
        let ends_line = || {
            let next = lexer.clone().next();
            matches!(next, Ok((Token::LineEnd | Token::End | Token::Comment(_), _)))
        };
        return match token {
            Token::Number(_) => {
                has_words |= span.len() > 3;
                continue;
            }
            Token::Label { is_known, .. } => {
                has_words = true;
                has_strange_label |= !is_known;
                continue;
            }
            Token::LineEnd | Token::End if !has_words => Opening::Blank,
            Token::Step(Step::Pass) if !rules.may_pass && lexer.clone().next().is_err() => Opening::Title,
            Token::Step(_) => Opening::Moves,
            // "Room: B2" names no square on which a piece could start.
            Token::Square(square) if has_strange_label && ends_line() && !could_start_on(rules, square) => {
                Opening::Title
            }
            Token::Square(_)
                if lexer.clone().next().is_ok()
                    || spelling::resembles_a_move(&text[span.start..])
                    || names_squares(&text[span.end..line.end], 1) =>
            {
                Opening::Moves
            }
            Token::Result(_)
                if !has_words && (ends_line() || matches!(lexer.clone().next(), Ok((Token::Tag, _)))) =>
            {
                Opening::Moves
            }
            Token::Comment(_) if !ends_line() => Opening::Moves,
            Token::Open if matches!(first_in_brackets(&mut lexer), Ok(Token::Step(_))) => Opening::Moves,
            _ => Opening::Title,
        };
    }
}

pub fn ends_with_moves(line: &str, count: usize) -> bool {
    let last_words = line
        .rsplit(|c: char| c.is_whitespace() || c == ',' || c == ';')
        .take(16)
        .filter(|word| word.contains(char::is_alphabetic));
    let is_move = |word: &&str| spelling::split_step(word).is_some_and(|(step, _)| step != Step::Pass);
    last_words.take(count).filter(is_move).count() == count
}

fn first_in_brackets(lexer: &mut Lexer) -> Result<Token, Fault> {
    loop {
        match lexer.next()?.0 {
            Token::Number(_) | Token::Open => {}
            token => return Ok(token),
        }
    }
}

fn could_start_on(rules: &Rules, square: Square) -> bool {
    rules.legal_moves(rules.initial()).iter().any(|mv| mv.from().is_none() && mv.to() == Some(square))
}

/// Whether a line names at least `least` squares, as a move would.
pub fn names_squares(line: &str, least: usize) -> bool {
    let count = |word: &str| match spelling::split_step(word) {
        Some((step, "")) if step.from().is_some() => 2,
        _ => usize::from(Square::parse(word).is_some()),
    };
    line.split(|c: char| !c.is_alphanumeric()).map(count).sum::<usize>() >= least
}
