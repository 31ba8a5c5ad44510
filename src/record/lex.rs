//! Cuts the text of a game into tokens. Whatever is not notation is words.

use std::ops::Range;

use super::names::Names;
use super::spelling::{self, is_blank, is_dash, is_link, skip_blanks, strip_word};
use super::{GameResult, slips, tags};
use crate::Error;
use crate::problem::{Advice, Problem};
use crate::rules::{KindId, Rules, Square, Step};

#[derive(Clone, Debug, PartialEq)]
pub enum Token {
    Step(Step),
    Square(Square),
    /// A move number with its value, or else a bullet or a time of day.
    Number(Option<usize>),
    Words(Words),
    /// A word that looks like a move, but is not one.
    Slip,
    Mark(String),
    /// One that `hides_moves` gets a note, since its writer may have meant them to be played.
    Comment {
        text: String,
        hides_moves: bool,
    },
    Open,
    Close,
    Result(GameResult),
    LineEnd,
    /// The `[` of a tag, which is left unread.
    Tag,
    End,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Words {
    /// Whether all of them are [`Names`].
    pub are_names: bool,
    pub kind: Option<KindId>,
    /// How many are neither names nor so short that they could be a mistyped square.
    pub real: usize,
    /// How many squares are among them.
    pub squares: usize,
    pub has_colon: bool,
}

/// An error whose line and column are not worked out yet.
pub struct Fault {
    pub span: Range<usize>,
    pub error: Error,
}

impl Fault {
    pub fn new(span: Range<usize>, problem: Problem) -> Self {
        Self { span, error: Error::new(problem) }
    }

    pub fn help(mut self, help: Advice) -> Self {
        self.error = self.error.help(help);
        self
    }
}

#[derive(Clone)]
pub struct Lexer<'a> {
    pub text: &'a str,
    pub rules: &'a Rules,
    names: &'a Names,
    pub at: usize,
    at_line_start: bool,
    /// Whether the game has a move before this point.
    pub follows_moves: bool,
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

fn is_in_a_word(c: char) -> bool {
    // Anything outside ASCII may be part of a word: accents and vowel signs are not alphabetic to Unicode.
    c.is_ascii_alphanumeric()
        || matches!(c, '-' | '>' | '_' | '@')
        || !(c.is_ascii() || is_gap(c) || c == '：')
}

fn begins_a_move(text: &str) -> bool {
    spelling::split_step(text).is_some() || spelling::split_bare_square(text).is_some()
}

impl<'a> Lexer<'a> {
    pub fn new(text: &'a str, at: usize, rules: &'a Rules, names: &'a Names) -> Self {
        Self { text, rules, names, at, at_line_start: true, follows_moves: false }
    }

    pub fn next(&mut self) -> Result<(Token, Range<usize>), Fault> {
        let rest = self.skip_gaps();
        let start = self.text.len() - rest.len();
        let (token, rest) = self.token(rest, start)?;
        self.at = self.text.len() - rest.len();
        self.at_line_start = token == Token::LineEnd;
        Ok((token, start..self.at))
    }

    fn before(&self, rest: &str) -> &'a str {
        &self.text[..self.text.len() - rest.len()]
    }

    fn skip_gaps(&self) -> &'a str {
        let mut rest = &self.text[self.at..];
        while let Some(after) = self.strip_gap(rest) {
            rest = after;
        }
        rest
    }

    /// Strips one piece of layout: a blank, a separator, a bullet, a rule, emphasis or a forum's wrapper.
    fn strip_gap(&self, text: &'a str) -> Option<&'a str> {
        if self.opens_a_remark(text) || self.is_null_move(text) {
            return None;
        }
        if let Some(rest) = strip_wrapper(text).or_else(|| text.strip_prefix(is_gap)) {
            return Some(rest);
        }
        let is_bullet = |after: &str| {
            self.at_line_start
                && skip_blanks(after).starts_with(|c: char| c.is_alphanumeric() || matches!(c, '@' | '~'))
        };
        let after_dashes = text.trim_start_matches(|c| is_link(c) || (c == '_' && self.at_line_start));
        if after_dashes.len() < text.len() {
            let stands_alone = after_dashes.chars().next().is_none_or(|c| c == '\n' || is_gap(c));
            return (stands_alone || is_bullet(after_dashes)).then_some(after_dashes);
        }
        if text.starts_with("**") {
            return Some(text.trim_start_matches('*'));
        }
        let rest = text.strip_prefix(['*', '+'])?;
        let is_emphasis = text.starts_with('*')
            && (rest.starts_with(char::is_alphabetic) || self.before(text).ends_with(char::is_alphabetic));
        (is_emphasis || is_bullet(rest)).then_some(rest)
    }

    /// A `;` also separates moves, so within a line it takes a blank before it and words after it.
    fn opens_a_remark(&self, text: &'a str) -> bool {
        let Some(rest) = text.strip_prefix(';').map(skip_blanks) else { return false };
        let has_words = || {
            rest.starts_with(char::is_alphabetic)
                && !begins_a_move(rest)
                && matches!(self.word(rest).0, Token::Words(Words { are_names: false, has_colon: false, .. }))
        };
        self.at_line_start || (self.before(text).ends_with(is_blank) && has_words())
    }

    /// `--` stands for a pass, unless it is a dash before words.
    fn is_null_move(&self, text: &str) -> bool {
        let Some(rest) = text.strip_prefix("--") else { return false };
        let next = skip_blanks(rest);
        !self.at_line_start
            && rest.chars().next().is_none_or(|c| is_gap(c) || matches!(c, '\n' | ')'))
            && (begins_a_move(next) || !next.starts_with(char::is_alphabetic))
    }

    fn token(&self, text: &'a str, start: usize) -> Result<(Token, &'a str), Fault> {
        let Some(first) = text.chars().next() else { return Ok((Token::End, text)) };
        let after_first = &text[first.len_utf8()..];
        let step = spelling::split_for_game(text, self.rules).or_else(|| spelling::split_step(text));
        if let Some((step, rest)) = step {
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
            '-' if self.is_null_move(text) => (Token::Step(Step::Pass), &text[2..]),
            '#' | '%' | ';' if self.at_line_start || first == ';' => {
                let (line, rest) = after_first.split_at(after_first.find('\n').unwrap_or(after_first.len()));
                let hides_moves = spelling::count_squares(line) >= 2;
                (Token::Comment { text: line.trim_start_matches(first).trim().into(), hides_moves }, rest)
            }
            '{' => comment(after_first).ok_or_else(|| {
                Fault::new(start..start + 1, Problem::OpenComment).help(Advice::CloseComment)
            })?,
            '[' if tags::opens_a_quoted_tag(text) => (Token::Tag, text),
            '[' if self.at_line_start && tags::opens_an_unquoted_tag(text, self.follows_moves) => {
                (Token::Tag, text)
            }
            '(' => self.aside(start + 1).unwrap_or((Token::Open, after_first)),
            ')' => (Token::Close, after_first),
            '*' => (Token::Result(GameResult::Unfinished), after_first),
            _ => match (spelling::split_bare_square(text), spelling::split_mark(text)) {
                // `P1:` is a player.
                (Some((square, rest)), _) if rest.starts_with(':') && !self.rules.board.contains(square) => {
                    (Token::Words(Words { has_colon: true, ..Words::default() }), &rest[1..])
                }
                (Some((square, rest)), _) => (Token::Square(square), rest),
                (_, Some((mark, rest))) => (Token::Mark(mark), rest),
                _ => self.word(text),
            },
        })
    }

    /// Brackets that hold a mark or a remark, and no variation. `start` is just inside them.
    fn aside(&self, start: usize) -> Option<(Token, &'a str)> {
        let end = start + self.text[start..].find(['(', ')', '{', '\n'])?;
        let (inside, rest) = (self.text[start..end].trim(), self.text[end..].strip_prefix(')')?);
        if let Some((mark, "")) = spelling::split_mark(inside) {
            return Some((Token::Mark(mark), rest));
        }
        let mut lexer = Self { text: &self.text[..end], at: start, at_line_start: false, ..*self };
        let (mut has_words, mut squares) = (false, 0);
        loop {
            match lexer.next().ok()?.0 {
                Token::Step(_) | Token::Slip | Token::Tag => return None,
                Token::Square(_) => squares += 1,
                Token::Words(words) => has_words |= !words.are_names,
                Token::End => break,
                _ => {}
            }
        }
        let comment = Token::Comment { text: inside.into(), hides_moves: squares >= 2 };
        (!inside.is_empty() && (has_words || squares == 0)).then_some((comment, rest))
    }

    fn number(&self, text: &'a str) -> Option<(Token, &'a str)> {
        let is_digit = |c: char| c.is_ascii_digit();
        let body = text.strip_prefix(['(', '[', '#']).unwrap_or(text);
        let after_digits = body.trim_start_matches(is_digit);
        let token = Token::Number(body[..body.len() - after_digits.len()].parse().ok());
        if after_digits.len() == body.len() {
            // `a)`, `iv.`, and the `o` of Word's inner lists
            let after_numeral = body.trim_start_matches(['i', 'v', 'x', 'l', 'I', 'V', 'X', 'L']);
            let after_letters = if after_numeral.len() < body.len() {
                after_numeral
            } else {
                body.strip_prefix(|c: char| c.is_ascii_alphabetic())?
            };
            let rest = after_letters.strip_prefix(['.', ')']).or(text.strip_prefix("o\t"))?;
            return (self.at_line_start && !text.starts_with('#')).then_some((token, rest));
        }
        if text.starts_with(['(', '[']) {
            let time = || after_time_stamp(body).map(|rest| (Token::Number(None), rest));
            return after_digits.strip_prefix([')', ']']).map(|rest| (token, rest)).or_else(time);
        }
        // A time or a date, as a chat puts before each line.
        let mut after_stamp = after_digits;
        while let Some(rest) =
            after_stamp.strip_prefix([':', '/', '.']).filter(|rest| rest.starts_with(is_digit))
        {
            after_stamp = rest.trim_start_matches(is_digit);
        }
        if after_stamp.len() < after_digits.len() {
            return Some((Token::Number(None), after_stamp));
        }
        let ordinal = ["st", "nd", "rd", "th", "º", "°"]
            .into_iter()
            .find_map(|suffix| after_digits.strip_prefix(suffix));
        let lettered = after_digits.strip_prefix(['a', 'b']).filter(|rest| rest.starts_with(['.', ')']));
        let rest = ordinal.or(lettered).unwrap_or(after_digits);
        let rest =
            rest.strip_prefix(".)").or_else(|| rest.strip_prefix([')', ':', '/', '.'])).unwrap_or(rest);
        // `1-b1-c2` is a numbered move, but `1-c2` has lost a letter.
        let unlinked = rest.strip_prefix(is_dash).unwrap_or(rest);
        if unlinked.len() < rest.len() && unlinked.starts_with(char::is_alphanumeric) {
            return spelling::split_step(unlinked).map(|_| (token, unlinked));
        }
        let runs_on = rest.len() == after_digits.len()
            && rest.starts_with(char::is_alphanumeric)
            && spelling::split_step(rest).is_none();
        (!runs_on).then_some((token, rest))
    }

    /// One word with its colon, or else one sign.
    fn word(&self, text: &'a str) -> (Token, &'a str) {
        // A name or an initial may touch its move, as in `Fb1-c2` and `B@c1`.
        let letters = text.len() - text.trim_start_matches(char::is_alphabetic).len();
        let touching = [letters, text.floor_char_boundary(letters.saturating_sub(1))]
            .into_iter()
            .find(|&cut| cut > 0 && begins_a_move(&text[cut..]) && self.names.contains(&text[..cut]));
        let whole = text.find(|c| !is_in_a_word(c)).unwrap_or(text.len());
        let (word, rest) = text.split_at(touching.unwrap_or(whole).max(text.ceil_char_boundary(1)));
        let are_names = self.names.contains(word);
        if !are_names && slips::is_slip(word) {
            return (Token::Slip, rest);
        }
        let after_colon = skip_blanks(rest).strip_prefix([':', '：']);
        let words = Words {
            are_names,
            kind: if are_names { self.names.kind(word) } else { None },
            real: usize::from(!are_names && word.len() >= 3 && word.contains(char::is_alphabetic)),
            squares: spelling::count_squares(word),
            has_colon: after_colon.is_some(),
        };
        (Token::Words(words), after_colon.unwrap_or(rest))
    }
}

/// `[pgn]`, `[/code]`, and a code fence with its language.
fn strip_wrapper(text: &str) -> Option<&str> {
    if let Some(language) = text.strip_prefix("```").or(text.strip_prefix("~~~")) {
        let rest = language.trim_start_matches(|c: char| c.is_ascii_alphabetic());
        return Some(if rest.starts_with('\n') && !begins_a_move(language) { rest } else { language });
    }
    let name = text.strip_prefix("[/").or(text.strip_prefix('['))?;
    ["pgn]", "code]", "quote]", "pre]", "b]", "i]"].into_iter().find_map(|wrapper| strip_word(name, wrapper))
}

/// Skips the rest of a chat's `[12:03]` or `[25/12/2026, 2:03 PM]`.
fn after_time_stamp(text: &str) -> Option<&str> {
    let is_part = |c: char| c.is_ascii_digit() || is_blank(c) || ":/.,-APMapm".contains(c);
    let rest = text.trim_start_matches(is_part);
    let stamp = &text[..text.len() - rest.len()];
    let names_a_square =
        stamp.split(|c: char| !c.is_alphanumeric()).any(|word| Square::split_off(word).is_some());
    if stamp.contains(':') && !names_a_square { rest.strip_prefix([']', ')']) } else { None }
}

/// An unescaped `{` fails too: it means that this comment has run on over moves into the next one.
fn comment(text: &str) -> Option<(Token, &str)> {
    let mut comment = String::new();
    let mut chars = text.chars();
    loop {
        match chars.next()? {
            '}' => {
                return Some((
                    Token::Comment { text: comment.trim().into(), hides_moves: false },
                    chars.as_str(),
                ));
            }
            '{' => return None,
            '\\' if chars.as_str().starts_with(['\\', '{', '}']) => comment.push(chars.next()?),
            c => comment.push(c),
        }
    }
}
