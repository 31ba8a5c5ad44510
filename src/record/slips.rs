//! Words that look like a move but are not one.

use std::ops::Range;

use super::lex::Fault;
use super::spelling::{self, is_link};
use crate::problem::{Advice, Problem};
use crate::rules::Square;
use crate::words;

/// `b1`, and what a hurried hand makes of it: `bl`, `1b`, or the same in Cyrillic.
fn resembles_a_square(part: &str) -> bool {
    let is_digit_like = |c: char| c.is_ascii_digit() || matches!(c, 'l' | 'I' | 'O');
    let mut chars = part.chars();
    match (chars.next(), chars.next(), chars.next(), chars.next()) {
        (Some(file), Some(rank), last, None) if file.is_alphabetic() => {
            is_digit_like(rank) && last.is_none_or(|c| c.is_ascii_digit())
        }
        (Some(rank), Some(file), None, _) => rank.is_ascii_digit() && file.is_alphabetic(),
        _ => false,
    }
}

/// `29-25`, as books on draughts write a move.
fn has_numbered_squares(word: &str) -> bool {
    let is_number =
        |part: &str| (1..=2).contains(&part.len()) && part.bytes().all(|byte| byte.is_ascii_digit());
    word.split_once(is_link).is_some_and(|(from, to)| is_number(from) && is_number(to))
}

/// Whether it has a dash and a square, as `b1-c` has. Such a word is hardly ever anything but a move.
pub fn is_broken_move(word: &str) -> bool {
    let parts = || word.split(is_link);
    let is_short = |part: &str| part.chars().nth(3).is_none() || part.contains(|c: char| c.is_ascii_digit());
    word.contains(is_link)
        && ((parts().any(|part| Square::parse(part).is_some()) && parts().all(is_short))
            || parts().filter(|part| resembles_a_square(part)).count() >= 2
            || word
                .match_indices(is_link)
                .any(|(at, _)| ends_with_a_square(&word[..at]) && begins_with_a_square(&word[at..])))
}

fn ends_with_a_square(text: &str) -> bool {
    let head = text.trim_end_matches(|c: char| c.is_ascii_digit());
    head.len() < text.len() && head.ends_with(char::is_alphabetic)
}

fn begins_with_a_square(text: &str) -> bool {
    Square::split_off(text.trim_start_matches(is_link)).is_some()
}

pub fn is_slip(word: &str) -> bool {
    let has_a_digit = word.contains(|c: char| c.is_ascii_digit());
    let is_short = word.chars().nth(6).is_none();
    let is_run_together = || {
        word.char_indices().any(|(cut, _)| {
            let (head, tail) = word.split_at(cut);
            let is_near = resembles_a_square(head) || (cut == 1 && head.starts_with(char::is_alphabetic));
            has_a_digit && is_near && resembles_a_square(tail) && tail.starts_with(char::is_alphabetic)
        })
    };
    is_broken_move(word)
        || has_numbered_squares(word)
        || (word.contains('@') && (has_a_digit || word.len() <= 3))
        || (Square::split_off(word).is_some() && (is_short || spelling::count_squares(word) >= 2))
        || (is_short && (is_run_together() || (has_a_digit && resembles_a_square(word) && !word.is_ascii())))
}

/// The error for a slip, with its likely cause.
pub fn explain(word: &str, span: Range<usize>) -> Fault {
    let mended: String =
        word.chars().take(12).map(|c| if matches!(c, 'l' | 'I') { '1' } else { c }).collect();
    let cyrillic = word.chars().find(|c| ('\u{400}'..='\u{4ff}').contains(c));
    let help = if let Some(letter) = cyrillic {
        Advice::Cyrillic { letter: letter.to_string() }
    } else if mended != word && matches!(spelling::split_step(&mended), Some((_, ""))) {
        Advice::LetterForDigit { mended }
    } else if has_numbered_squares(word) {
        Advice::NumberedSquares
    } else {
        Advice::MoveOrRemark
    };
    Fault::new(span, Problem::NotAMove { text: words::quoted(word) }).help(help)
}
