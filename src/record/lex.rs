//! Cuts the text of a game into tokens.

use std::ops::Range;

use super::GameResult;
use super::spelling::{self, is_arrow, is_blank, is_dash, skip_blanks, strip_word};
use crate::rules::{KindId, Rules, Square, Step};
use crate::{Error, words};

#[derive(Clone, Debug, PartialEq)]
pub enum Token {
    Step(Step),
    Square(Square),
    /// A move number with its value, or else a bullet or a time of day.
    Number(Option<usize>),
    /// A name or an initial from the rules, or any word with a colon.
    Label {
        is_known: bool,
        kind: Option<KindId>,
    },
    Mark(String),
    Comment(String),
    Open,
    Close,
    Result(GameResult),
    LineEnd,
    /// The `[` of a tag, which is left unread.
    Tag,
    End,
}

/// An error whose line and column are not worked out yet, since a title's faults are never shown.
pub struct Fault {
    pub span: Range<usize>,
    pub error: Error,
}

impl Fault {
    pub fn new(span: Range<usize>, message: impl Into<String>) -> Self {
        Self { span, error: Error::new(message) }
    }

    pub fn help(mut self, help: &str) -> Self {
        self.error = self.error.help(help);
        self
    }
}

#[derive(Clone)]
pub struct Lexer<'a> {
    text: &'a str,
    rules: &'a Rules,
    /// The players as the tags name them.
    people: &'a [String],
    pub at: usize,
    at_line_start: bool,
}

fn is_gap(c: char) -> bool {
    // The last two are Word's bullets in the Symbol and Wingdings fonts.
    let is_bullet = "•◦‣·∙▪▫●○■◆►▶✓§\u{f0a7}\u{f0b7}".contains(c) || matches!(c, '①'..='⒛' | '❶'..='➓');
    is_blank(c)
        || is_bullet
        || matches!(
            c,
            ',' | ';' | '.' | '…' | '|' | '"' | '\'' | '`' | '‘'
                ..='‟' | '«' | '»' | '、' | '。' | '，' | '；'
        )
}

fn is_letter(c: char) -> bool {
    // Anything outside ASCII may be part of a word: accents and vowel signs are not alphabetic to Unicode.
    c.is_ascii_alphabetic() || !(c.is_ascii() || is_gap(c) || is_dash(c) || is_arrow(c) || c == '：')
}

impl<'a> Lexer<'a> {
    pub fn new(text: &'a str, at: usize, rules: &'a Rules, people: &'a [String]) -> Self {
        Self { text, rules, people, at, at_line_start: true }
    }

    pub fn next(&mut self) -> Result<(Token, Range<usize>), Fault> {
        let rest = self.skip_gaps();
        let start = self.text.len() - rest.len();
        let (token, rest) = self.token(rest, start)?;
        self.at = self.text.len() - rest.len();
        self.at_line_start = token == Token::LineEnd;
        Ok((token, start..self.at))
    }

    pub fn slice(&self, span: &Range<usize>) -> &'a str {
        &self.text[span.clone()]
    }

    pub fn rest(&self) -> &'a str {
        &self.text[self.at..]
    }

    fn skip_gaps(&self) -> &'a str {
        let mut rest = self.rest();
        loop {
            rest = rest.trim_start_matches(is_gap);
            let after_dashes =
                rest.trim_start_matches(|c| is_dash(c) || is_arrow(c) || (c == '_' && self.at_line_start));
            let stands_alone = after_dashes.chars().next().is_none_or(|c| c == '\n' || is_gap(c));
            let is_bullet = |after: &str| {
                self.at_line_start
                    && skip_blanks(after).starts_with(|c: char| c.is_alphanumeric() || c == '@')
            };
            rest = if after_dashes.len() < rest.len() && (stands_alone || is_bullet(after_dashes)) {
                after_dashes
            } else if rest.starts_with("**") {
                rest.trim_start_matches('*')
            } else if let Some(after) = rest.strip_prefix(['*', '+']).filter(|after| is_bullet(after)) {
                after
            } else {
                return rest;
            };
        }
    }

    fn token(&self, text: &'a str, start: usize) -> Result<(Token, &'a str), Fault> {
        let Some(first) = text.chars().next() else { return Ok((Token::End, text)) };
        let after_first = &text[first.len_utf8()..];
        if let Some((step, rest)) = spelling::split_step(text) {
            return Ok((Token::Step(spelling::fit_to_game(step, self.rules)), rest));
        }
        if let Some((result, rest)) = spelling::split_result(text) {
            return Ok((Token::Result(result), rest));
        }
        if let Some(number) = self.number(text) {
            return Ok(number);
        }
        Ok(match first {
            '\n' => (Token::LineEnd, after_first),
            '#' | '%' if self.at_line_start => {
                let (line, rest) = after_first.split_at(after_first.find('\n').unwrap_or(after_first.len()));
                (Token::Comment(line.trim_start_matches(first).trim().into()), rest)
            }
            '{' => comment(after_first).ok_or_else(|| {
                Fault::new(start..start + 1, "this comment is never closed").help("end it with }")
            })?,
            '[' => (Token::Tag, text),
            '(' => (Token::Open, after_first),
            ')' => (Token::Close, after_first),
            '*' => (Token::Result(GameResult::Unfinished), after_first),
            _ => (self.label_with_colon(text))
                .or_else(|| {
                    spelling::split_bare_square(text).map(|(square, rest)| (Token::Square(square), rest))
                })
                .or_else(|| spelling::split_mark(text).map(|(mark, rest)| (Token::Mark(mark), rest)))
                .or_else(|| self.name(text))
                .ok_or_else(|| not_a_move(text, start, self.at_line_start))?,
        })
    }

    fn number(&self, text: &'a str) -> Option<(Token, &'a str)> {
        let is_digit = |c: char| c.is_ascii_digit();
        let body = text.strip_prefix(['(', '[']).unwrap_or(text);
        let after_digits = body.trim_start_matches(is_digit);
        let is_counted =
            !after_digits.strip_prefix([':', '/', '.']).is_some_and(|rest| rest.starts_with(is_digit));
        let token =
            Token::Number(body[..body.len() - after_digits.len()].parse().ok().filter(|_| is_counted));
        if after_digits.len() == body.len() {
            // `a)`, `iv.`, and the `o` of Word's inner lists
            let after_numeral = body.trim_start_matches(['i', 'v', 'x', 'l', 'I', 'V', 'X', 'L']);
            let after_letters = if after_numeral.len() < body.len() {
                after_numeral
            } else {
                body.strip_prefix(|c: char| c.is_ascii_alphabetic())?
            };
            return after_letters
                .strip_prefix(['.', ')'])
                .or(text.strip_prefix("o\t"))
                .filter(|_| self.at_line_start)
                .map(|rest| (token, rest));
        }
        if body.len() < text.len() {
            let time = || after_time_stamp(body).map(|rest| (Token::Number(None), rest));
            return after_digits.strip_prefix([')', ']']).map(|rest| (token, rest)).or_else(time);
        }
        let ordinal = ["st", "nd", "rd", "th", "º", "°"]
            .into_iter()
            .find_map(|suffix| after_digits.strip_prefix(suffix));
        let lettered = after_digits.strip_prefix(['a', 'b']).filter(|rest| rest.starts_with(['.', ')']));
        let rest = ordinal.or(lettered).unwrap_or(after_digits);
        let rest = rest.strip_prefix(".)").or_else(|| rest.strip_prefix([')', ':', '/'])).unwrap_or(rest);
        // `1-b1-c2` is a numbered move, but `1-c2` has lost a letter.
        let unlinked = rest.strip_prefix(is_dash).unwrap_or(rest);
        if unlinked.len() < rest.len() && !unlinked.starts_with(is_blank) {
            return spelling::split_step(unlinked).map(|_| (token, unlinked));
        }
        let runs_on = rest.len() == after_digits.len()
            && rest.starts_with(char::is_alphanumeric)
            && spelling::split_step(rest).is_none();
        (!runs_on).then_some((token, rest))
    }

    /// `Róka:`, `Player 1:`, `P1:`.
    fn label_with_colon(&self, text: &'a str) -> Option<(Token, &'a str)> {
        let is_part = |c: char| {
            is_letter(c) || c.is_ascii_digit() || is_blank(c) || matches!(c, '-' | '_' | '\'' | '’')
        };
        let (end, colon) = text
            .char_indices()
            .take(80)
            .find(|&(_, c)| !is_part(c))
            .filter(|&(_, c)| c == ':' || c == '：')?;
        let label = text[..end].trim_end();
        let is_plain = |word: &str| {
            !word.contains(|c: char| c.is_ascii_digit()) || word.chars().all(|c| c.is_ascii_digit())
        };
        let fits = match label.split(is_blank).filter(|word| !word.is_empty()).collect::<Vec<_>>()[..] {
            [word] => {
                Square::split_off(word).is_none_or(|(square, _)| !self.rules.board.contains(square))
                    && (is_plain(word) || !word.contains('-'))
            }
            ref several => several.iter().all(|word| is_plain(word)),
        };
        let token = match self.name(label) {
            Some((token, "")) => token,
            _ => Token::Label { is_known: false, kind: None },
        };
        (fits && label.starts_with(is_letter)).then(|| (token, &text[end + colon.len_utf8()..]))
    }

    /// A player's name or colour, a piece's name, or an initial just before a move.
    fn name(&self, text: &'a str) -> Option<(Token, &'a str)> {
        let kinds = self.rules.kind_ids().map(|id| (self.rules.kind(id).name.as_str(), Some(id)));
        let looks = self.rules.kinds.iter().map(|kind| (kind.look.name(), None));
        let players = crate::Player::BOTH.map(|player| (self.rules.player_name(player), None));
        let names = kinds.chain(looks).chain(players);
        let begins_a_move =
            |rest: &str| spelling::split_step(rest).is_some() || spelling::split_bare_square(rest).is_some();
        let others = self.people.iter().map(String::as_str).chain(["white", "black", "move", "moves"]);
        let whole = names.clone().chain(others.map(|name| (name, None))).find_map(|(name, kind)| {
            let rest = strip_word(text, name)?;
            (!rest.starts_with(|c: char| is_letter(c) || c.is_ascii_digit()) || begins_a_move(rest))
                .then_some((kind, rest))
        });
        let initial = || {
            let mut matching = names.filter_map(|(name, kind)| {
                Some((kind, strip_word(text, &name[..name.ceil_char_boundary(1)])?))
            });
            let (kind, rest) = matching.next()?;
            let is_shared = matching.any(|(other, _)| other.is_some());
            let rest_of_line = skip_blanks(rest.strip_prefix('.').unwrap_or(rest));
            (rest.is_empty() || begins_a_move(rest_of_line)).then_some((kind.filter(|_| !is_shared), rest))
        };
        whole.or_else(initial).map(|(kind, rest)| (Token::Label { is_known: true, kind }, rest))
    }
}

/// Skips the rest of a chat's `[12:03]` or `[25/12/2026, 2:03 PM]`.
fn after_time_stamp(text: &str) -> Option<&str> {
    let is_part = |c: char| c.is_ascii_digit() || is_blank(c) || ":/.,-APMapm".contains(c);
    let rest = text.trim_start_matches(is_part);
    let stamp = &text[..text.len() - rest.len()];
    let names_a_square =
        stamp.split(|c: char| !c.is_alphanumeric()).any(|word| Square::split_off(word).is_some());
    rest.strip_prefix([']', ')']).filter(|_| stamp.contains(':') && !names_a_square)
}

/// An unescaped `{` fails too: it means that this comment has run on over moves into the next one.
fn comment(text: &str) -> Option<(Token, &str)> {
    let mut comment = String::new();
    let mut chars = text.chars();
    loop {
        match chars.next()? {
            '}' => return Some((Token::Comment(comment.trim().into()), chars.as_str())),
            '{' => return None,
            '\\' if chars.as_str().starts_with(['\\', '{', '}']) => comment.push(chars.next()?),
            c => comment.push(c),
        }
    }
}

fn not_a_move(text: &str, start: usize, at_line_start: bool) -> Fault {
    let end = text
        .char_indices()
        .skip(1)
        .find(|&(_, c)| c.is_whitespace() || matches!(c, ',' | ';'))
        .map_or(text.len(), |(end, _)| end);
    let word = &text[..end];
    let mended: String =
        word.chars().take(12).map(|c| if matches!(c, 'l' | 'I') { '1' } else { c }).collect();
    let help = if mended != word && matches!(spelling::split_step(&mended), Some((_, ""))) {
        format!("it has a letter for a digit: did you mean {mended}?")
    } else if word.contains(|c: char| c.is_ascii_digit()) {
        "a move looks like b1-c2".into()
    } else if at_line_start {
        "put remarks in {braces}, and end a game with * before the next one's title".into()
    } else {
        "put remarks in {braces}, and a colon after a name".into()
    };
    Fault::new(start..start + end, format!("{} is not a move", words::quoted(word))).help(&help)
}
