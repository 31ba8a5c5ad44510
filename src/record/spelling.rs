//! The many ways in which people spell one move, mark or result.

use super::GameResult;
use crate::problem::Problem;
use crate::rules::judge;
use crate::rules::{KindId, MAX_PIECES, MAX_SIDE, Move, Player, Position, Rules, Square, Step};
use crate::{Error, words};

pub fn is_dash(c: char) -> bool {
    matches!(
        c,
        '-' | '\u{ad}' | '\u{2010}'
            ..='\u{2015}' | '\u{2043}' | '\u{2212}' | '\u{2500}' | '\u{fe58}' | '\u{fe63}' | '\u{ff0d}'
    )
}

fn is_arrow(c: char) -> bool {
    // U+F0E0 and U+F0E8 are the Wingdings arrows that Word puts in place of `-->` and `==>`.
    matches!(c, '>' | '\u{2190}'..='\u{21ff}' | '\u{2794}'..='\u{27be}' | '\u{27f5}'..='\u{27ff}' | '\u{f0e0}' | '\u{f0e8}')
}

pub fn is_link(c: char) -> bool {
    is_dash(c) || is_arrow(c)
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
    let after_dashes = rest.trim_start_matches(is_link);
    !after_dashes.starts_with(|c: char| c.is_alphanumeric() || c == '@')
}

/// What may stand between two squares. Returns the rest, and whether it denotes a capture.
fn strip_link(text: &str) -> Option<(&str, bool)> {
    let after_dashes = text.strip_prefix("=>").unwrap_or_else(|| text.trim_start_matches(is_link));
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
    let Some((from, after_from)) = split_square(text) else {
        return finish((Step::Pass, strip_word(text, "pass")?));
    };
    let target = |rest, captures: bool| match strip_word(rest, "off") {
        Some(rest) if !captures => finish((Step::Exit { from }, rest)),
        _ => split_square(rest).and_then(|(to, rest)| finish((Step::Go { from, to, captures }, rest))),
    };
    let spaced = skip_blanks(after_from);
    let says_from = text[..text.len() - after_from.len()].ends_with(['l', 'L']);
    let after_article = spaced.strip_prefix("a ").or(spaced.strip_prefix("az ")).unwrap_or(spaced);
    strip_link(spaced)
        .and_then(|(rest, captures)| target(skip_blanks(rest), captures))
        .or_else(|| target(after_from, false))
        .or_else(|| if says_from { target(after_article, false) } else { None })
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
    split_square(text).filter(|(_, rest)| ends_a_move(rest) && !rest.starts_with(is_link))
}

/// A square, with the ending that Hungarian gives it: `b1-ről c2-re` is "from b1 to c2".
fn split_square(text: &str) -> Option<(Square, &str)> {
    const ENDINGS: &str = "ről ról rõl röl rol rel től tól tõl töl tol ből ból bõl böl bol re ra ig be ba \
                           hez hoz höz en on ön n es as os ös";
    let (square, rest) = Square::split_off(text)?;
    let Some(tail) = rest.strip_prefix(is_dash) else { return Some((square, rest)) };
    let after = tail.trim_start_matches(char::is_alphanumeric);
    let word = &tail[..tail.len() - after.len()];
    let is_ending = word.chars().all(char::is_alphabetic)
        && ENDINGS.split(' ').any(|ending| strip_word(word, ending) == Some(""));
    Some((square, if is_ending { after } else { rest }))
}

/// Squares and blocks joined by `+`, as in `a1:c2+d1`.
fn split_region(text: &str) -> Option<(Vec<Square>, &str)> {
    let (mut squares, mut rest) = split_block(text)?;
    while let Some((more, after)) = skip_blanks(rest)
        .strip_prefix('+')
        .map(skip_blanks)
        .and_then(split_block)
        .filter(|(_, after)| ends_a_move(after))
    {
        squares.extend(more);
        rest = after;
        if squares.len() > MAX_PIECES {
            return None;
        }
    }
    Some((squares, rest))
}

fn split_block(text: &str) -> Option<(Vec<Square>, &str)> {
    let (first, rest) = Square::split_off(text)?;
    let Some((last, rest)) = rest.strip_prefix(':').and_then(Square::split_off) else {
        return Some((vec![first], rest));
    };
    let between = |a: u8, b: u8| a.min(b)..=a.max(b);
    // A block that no board holds is named by its corners, of which one will be found to be off the board.
    if first.rank().max(last.rank()) > MAX_SIDE {
        return Some((vec![first, last], rest));
    }
    let column = |file| between(first.rank(), last.rank()).map(move |rank| Square::new(file, rank));
    Some((between(first.file(), last.file()).flat_map(column).collect(), rest))
}

/// The spellings that only some games have: `queen@e4`, `xa1:c1` and `tail~a1`. A kind may have any name, so these
/// are tried before everything else.
pub fn split_for_game<'a>(text: &'a str, rules: &Rules) -> Option<(Step, &'a str)> {
    let traits = &rules.traits;
    let region = |text: Option<&'a str>, make: &dyn Fn(Vec<Square>) -> Step| {
        let (squares, rest) = split_region(skip_blanks(text?))?;
        finish((make(squares), rest))
    };
    let named = |kind: Option<KindId>, text: &'a str| {
        let put = text.strip_prefix('@').filter(|_| kind.is_some() || traits.drops_shapes);
        let flip = text.strip_prefix(['~', '˜', '∼']).filter(|_| traits.has_flips);
        region(put, &|squares| Step::Put { kind, squares })
            .or_else(|| region(flip, &|squares| Step::Flip { into: kind, squares }))
    };
    let removal = text.strip_prefix(['x', 'X', '×']).filter(|_| traits.has_removals);
    let has_blocks = traits.drops_shapes || traits.has_removals || traits.has_flips;
    let bare_block = Some(text)
        .filter(|text| has_blocks && split_block(text).is_some_and(|(squares, _)| squares.len() > 1));
    (rules.kind_ids().find_map(|id| named(Some(id), strip_word(text, &rules.kind(id).name)?)))
        .or_else(|| named(None, text))
        .or_else(|| region(removal, &|squares| Step::Remove { squares }))
        .or_else(|| region(bare_block, &|squares| Step::Put { kind: None, squares }))
}

/// In a game where nothing moves, `a1-a2` can only mean a tile.
pub fn fit_to_tiles(step: Step, rules: &Rules) -> Step {
    match step {
        Step::Go { from, to, captures: false } if !rules.traits.has_leaps => {
            Step::Put { kind: None, squares: vec![from, to] }
        }
        step => step,
    }
}

/// Squares without a sign mean the one thing that a game does with squares.
pub fn fit_to_game(step: Step, rules: &Rules) -> Step {
    let traits = &rules.traits;
    match fit_to_tiles(step, rules) {
        Step::Put { kind: None, squares }
            if !traits.has_leaps && !traits.has_drops && rules.placements().is_empty() =>
        {
            match (traits.has_removals, traits.has_flips) {
                (true, false) => Step::Remove { squares },
                (false, true) => Step::Flip { into: None, squares },
                _ => Step::Put { kind: None, squares },
            }
        }
        step => step,
    }
}

impl Rules {
    /// Reads a move in any of its usual spellings. If it is not legal in `position`, the error says why.
    ///
    /// ```
    /// let rules = foxrook::Rules::built_in("foxes")?;
    /// let start = &rules.starts()[0];
    /// assert_eq!(rules.write_move(start, rules.parse_move(start, "B1 to C2")?), "b1-c2");
    /// let error = rules.parse_move(start, "b1-b2").unwrap_err();
    /// assert_eq!(error.to_string(), "Foxes only move one square up-left or up-right");
    /// # Ok::<(), foxrook::Error>(())
    /// ```
    pub fn parse_move(&self, position: &Position, text: &str) -> Result<Move, Error> {
        if !self.can_hold(position) {
            return Err(crate::SolveError::Unplayable.into());
        }
        let step = typed_step(text, self)
            .ok_or_else(|| Error::new(Problem::NotAMove { text: words::quoted(text) }))?;
        judge(self, position, &step, self.ending(position).is_some())
            .verdict
            .map_err(|illegal| Error::new(Problem::Illegal { illegal }))
    }
}

/// A move typed at the board. A bare square puts a piece down, or does what else the game does with squares.
pub fn typed_step(text: &str, rules: &Rules) -> Option<Step> {
    let text = text.trim();
    if let Some((step, "")) = split_for_game(text, rules) {
        return Some(fit_to_game(step, rules));
    }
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
    const SCORES: [(&str, &str, GameResult); 6] = [
        ("1", "0", GameResult::Won(Player::First)),
        ("0", "1", GameResult::Won(Player::Second)),
        ("1/2", "1/2", GameResult::Drawn),
        ("½", "½", GameResult::Drawn),
        ("0.5", "0.5", GameResult::Drawn),
        ("0,5", "0,5", GameResult::Drawn),
    ];
    SCORES.into_iter().find_map(|(first, second, result)| {
        let rest = skip_blanks(text.strip_prefix(first)?).strip_prefix(|c| is_dash(c) || c == ':')?;
        let rest = skip_blanks(rest).strip_prefix(second)?;
        (!rest.starts_with(char::is_alphanumeric)).then_some((result, rest))
    })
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

/// How many squares a text names, in moves or alone.
pub fn count_squares(text: &str) -> usize {
    let mut count = 0;
    for mut word in text.split(|c: char| !c.is_alphanumeric()) {
        word = word.trim_start_matches(|c: char| c.is_ascii_digit());
        while let Some((_, rest)) = Square::split_off(word) {
            count += 1;
            word = rest
                .strip_prefix(['x', 'X'])
                .filter(|rest| Square::split_off(rest).is_some())
                .unwrap_or(rest);
        }
    }
    count
}
