//! The many ways in which people spell one move, mark or result.

use super::GameResult;
use crate::rules::{Player, Rules, Square, Step};

pub fn is_dash(c: char) -> bool {
    matches!(
        c,
        '-' | '\u{ad}' | '\u{2010}'
            ..='\u{2015}' | '\u{2043}' | '\u{2212}' | '\u{2500}' | '\u{fe58}' | '\u{fe63}' | '\u{ff0d}'
    )
}

pub fn is_arrow(c: char) -> bool {
    // U+F0E0 and U+F0E8 are the Wingdings arrows that Word puts in place of `-->` and `==>`.
    matches!(c, '>' | '\u{2190}'..='\u{21ff}' | '\u{2794}'..='\u{27be}' | '\u{27f5}'..='\u{27ff}' | '\u{f0e0}' | '\u{f0e8}')
}

pub fn is_blank(c: char) -> bool {
    (c.is_whitespace() && c != '\n')
        || matches!(c, '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{fe0f}' | '\u{feff}')
}

pub fn skip_blanks(text: &str) -> &str {
    text.trim_start_matches(is_blank)
}

/// Strips `word` in any letter case.
pub fn strip_word<'a>(text: &'a str, word: &str) -> Option<&'a str> {
    let mut rest = text.chars();
    word.chars()
        .all(|c| rest.next().is_some_and(|d| d.to_lowercase().eq(c.to_lowercase())))
        .then_some(rest.as_str())
}

/// Strips `pattern`, in which `-` stands for any dash.
fn strip_dashed<'a>(text: &'a str, pattern: &str) -> Option<&'a str> {
    let mut rest = text.chars();
    pattern
        .chars()
        .all(|c| rest.next().is_some_and(|d| d == c || (c == '-' && is_dash(d))))
        .then_some(rest.as_str())
}

/// Whether a move can end where `rest` begins, rather than running on into something else.
fn ends_a_move(rest: &str) -> bool {
    let after_dashes = rest.trim_start_matches(|c| is_dash(c) || is_arrow(c));
    !after_dashes.starts_with(|c: char| c.is_alphanumeric() || c == '@')
}

/// What may stand between two squares. Returns the rest, and whether it denotes a capture.
pub fn strip_link(text: &str) -> Option<(&str, bool)> {
    let after_dashes =
        text.strip_prefix("=>").unwrap_or_else(|| text.trim_start_matches(|c| is_dash(c) || is_arrow(c)));
    if after_dashes.len() < text.len() {
        return Some((after_dashes, false));
    }
    text.strip_prefix(['x', 'X', '×'])
        .map(|rest| (rest, true))
        .or_else(|| Some((strip_word(text, "to")?, false)))
}

fn finish((step, rest): (Step, &str)) -> Option<(Step, &str)> {
    ends_a_move(rest).then_some((step, rest))
}

/// Reads a whole move, but not a bare square.
pub fn split_step(text: &str) -> Option<(Step, &str)> {
    if let Some(rest) = text.strip_prefix('@') {
        return split_tile(skip_blanks(rest))
            .and_then(|(squares, rest)| finish((Step::Put { kind: None, squares }, rest)));
    }
    let Some((from, after_from)) = Square::split_off(text) else {
        return finish((Step::Pass, strip_word(text, "pass")?));
    };
    let target = |rest, captures: bool| match strip_word(rest, "off") {
        Some(rest) if !captures => finish((Step::Exit { from }, rest)),
        _ => Square::split_off(rest).and_then(|(to, rest)| finish((Step::Go { from, to, captures }, rest))),
    };
    let spaced = skip_blanks(after_from);
    strip_link(spaced)
        .and_then(|(rest, captures)| target(skip_blanks(rest), captures))
        .or_else(|| target(after_from, false))
        .or_else(|| finish((Step::Exit { from }, strip_word(spaced, "off")?)))
        .or_else(|| {
            let (squares, rest) = split_tile(text).filter(|(squares, _)| squares.len() > 1)?;
            finish((Step::Put { kind: None, squares }, rest))
        })
}

fn split_tile(text: &str) -> Option<(Vec<Square>, &str)> {
    /// More than any tile that a rules file can describe.
    const MOST: usize = 100;
    let (first, mut rest) = Square::split_off(text)?;
    let mut squares = vec![first];
    while let Some((next, after)) = skip_blanks(rest)
        .strip_prefix('+')
        .map(skip_blanks)
        .and_then(Square::split_off)
        .filter(|(_, after)| ends_a_move(after))
    {
        squares.push(next);
        rest = after;
    }
    (squares.len() <= MOST).then_some((squares, rest))
}

pub fn split_bare_square(text: &str) -> Option<(Square, &str)> {
    Square::split_off(text)
        .filter(|(_, rest)| ends_a_move(rest) && !rest.starts_with(|c| is_dash(c) || is_arrow(c)))
}

/// In a game where nothing moves, `a1-a2` can only mean a tile.
pub fn fit_to_game(step: Step, rules: &Rules) -> Step {
    match step {
        Step::Go { from, to, captures: false } if rules.kinds.iter().all(|kind| kind.leaps.is_empty()) => {
            Step::Put { kind: None, squares: vec![from, to] }
        }
        step => step,
    }
}

/// A move typed at the board. A bare square puts a piece down.
pub fn typed_step(text: &str, rules: &Rules) -> Option<Step> {
    let text = text.trim();
    if let Some((name, squares)) = text.split_once('@').filter(|(name, _)| !name.is_empty()) {
        let (squares, "") = split_tile(squares)? else { return None };
        return Some(Step::Put { kind: Some(rules.kind_named(name.trim())?), squares });
    }
    let squares: Option<Vec<_>> = text.split_whitespace().map(Square::parse).collect();
    let step = match (split_step(text), squares.as_deref()) {
        (Some((step, "")), _) => step,
        (_, Some(&[from, to])) => Step::go(from, to),
        (_, Some(squares @ [_, ..])) => Step::Put { kind: None, squares: squares.to_vec() },
        _ => return None,
    };
    Some(fit_to_game(step, rules))
}

pub fn split_result(text: &str) -> Option<(GameResult, &str)> {
    let (first, second) = (GameResult::Won(Player::First), GameResult::Won(Player::Second));
    let drawn = GameResult::Drawn;
    let spellings = [
        ("1-0", first),
        ("0-1", second),
        ("1/2-1/2", drawn),
        ("½-½", drawn),
        ("1 - 0", first),
        ("0 - 1", second),
        ("1:0", first),
        ("0:1", second),
    ];
    let found =
        spellings.into_iter().find_map(|(pattern, result)| Some((result, strip_dashed(text, pattern)?)));
    found.filter(|(_, rest)| !rest.starts_with(char::is_alphanumeric))
}

/// Reads a mark such as `!?`, `$1` or `+-`, and returns it in its plain spelling.
pub fn split_mark(text: &str) -> Option<(String, &str)> {
    const SIGNS: [&str; 24] = [
        "+--", "--+", "+/-", "-/+", "+/=", "=/+", "=/∞", "+-", "-+", "+=", "=+", "++", "+", "=", "#", "±",
        "∓", "⩲", "⩱", "∞", "□", "⨀", "⌓", "∆",
    ];
    let taken = |rest: &str| text[..text.len() - rest.len()].to_owned();
    let after_glyphs = text.trim_start_matches(['!', '?', '‼', '⁇', '⁈', '⁉']);
    if after_glyphs.len() < text.len() {
        return Some((taken(after_glyphs), after_glyphs));
    }
    if let Some(digits) = text.strip_prefix('$') {
        let rest = digits.trim_start_matches(|c: char| c.is_ascii_digit());
        return (rest.len() < digits.len()).then(|| (taken(rest), rest));
    }
    SIGNS.into_iter().find_map(|sign| strip_dashed(text, sign).map(|rest| (sign.to_owned(), rest)))
}

/// Whether `text` begins with something like a move, mistyped or not, and so cannot be a title.
pub fn resembles_a_move(text: &str) -> bool {
    let is_digit_like = |c: char| c.is_ascii_digit() || matches!(c, 'l' | 'I' | 'O' | 'o' | 'i' | '!');
    let is_square_like = |word: &str| {
        let mut chars = word.chars();
        chars.next().is_some_and(char::is_alphanumeric)
            && (1..=3).contains(&chars.clone().count())
            && chars.all(is_digit_like)
    };
    let word_end = text.find(|c: char| !c.is_alphanumeric()).unwrap_or(text.len());
    let (word, rest) = text.split_at(word_end);
    let linked = strip_link(skip_blanks(rest)).map(|(rest, _)| skip_blanks(rest));
    let next = linked.unwrap_or(skip_blanks(rest));
    let next_word = &next[..next.find(|c: char| !c.is_alphanumeric()).unwrap_or(next.len())];
    let next_is_square = Square::parse(next_word).is_some();
    if let Some((_, tail)) = Square::split_off(word) {
        // "A4 paper" and "B2 - second round" are titles; "b1-c", "b1c" and "b1 c" are slips.
        let is_short = |word: &str| word.chars().count() <= 2 || word.contains(|c: char| c.is_ascii_digit());
        let touches_link = rest.starts_with(|c| is_dash(c) || is_arrow(c));
        return if tail.is_empty() { touches_link || is_short(next_word) } else { tail.chars().count() <= 4 };
    }
    let is_run_together = word.char_indices().any(|(cut, _)| {
        let (head, tail) = word.split_at(cut);
        Square::parse(tail).is_some()
            && (is_square_like(head) || (head.len() == 1 && head.starts_with(char::is_alphabetic)))
    });
    // "b 1-c2", and "b!-c2" from a Shift held too long.
    let mended: String = text
        .chars()
        .take(7)
        .filter(|&c| !is_blank(c))
        .map(|c| if c == '!' { '1' } else { c })
        .take(5)
        .collect();
    text.starts_with('@')
        || (mended.contains(is_dash) && split_step(&mended).is_some())
        || is_run_together
        || (next_is_square && (is_square_like(word) || (linked.is_some() && word.chars().count() <= 3)))
        || (linked.is_some()
            && word.starts_with(char::is_alphabetic)
            && is_square_like(word)
            && word.len() == 2
            && is_square_like(next_word))
}
