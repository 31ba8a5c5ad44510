//! Arrows and circles on the board, kept in a comment as chess programs keep them: `[%cal Gb1c2]` and `[%csl Rd4]`.

use crate::rules::Square;
use crate::words;

/// An arrow, or a circle if both squares are the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Drawing {
    /// `G`, `R`, `B` or `Y`.
    pub colour: char,
    pub from: Square,
    pub to: Square,
}

fn read_one(text: &str) -> Option<Drawing> {
    let colour = text.chars().next().filter(|letter| "GRBY".contains(*letter))?;
    let (from, rest) = Square::split_off(&text[1..])?;
    Some(Drawing { colour, from, to: if rest.is_empty() { from } else { Square::parse(rest)? } })
}

/// A comment's words, and its drawings. What cannot be read as a drawing stays a word.
pub fn split(comment: &str) -> (String, Vec<Drawing>) {
    let (mut words, mut drawings, mut rest) = (String::new(), Vec::new(), comment);
    while let Some(start) = rest.find("[%c") {
        let command = rest[start..].strip_prefix("[%cal ").or(rest[start..].strip_prefix("[%csl "));
        let read = |(list, after): (&str, _)| {
            Some((list.split(',').map(|it| read_one(it.trim())).collect::<Option<Vec<_>>>()?, after))
        };
        match command.and_then(|it| it.split_once(']')).and_then(read) {
            Some((more, after)) => {
                words += &rest[..start];
                drawings.extend(more);
                rest = after;
            }
            None => {
                words += &rest[..=start];
                rest = &rest[start + 1..];
            }
        }
    }
    (words + rest, drawings)
}

pub fn join(words: &str, drawings: &[Drawing]) -> String {
    let command = |name, is_circle| {
        let written = drawings.iter().filter(|it| (it.from == it.to) == is_circle).map(
            |Drawing { colour, from, to }| {
                if is_circle { format!("{colour}{from}") } else { format!("{colour}{from}{to}") }
            },
        );
        Some(words::join(written, ","))
            .filter(|list| !list.is_empty())
            .map(|list| format!("[%{name} {list}]"))
    };
    [command("csl", true), command("cal", false), Some(words.into())].into_iter().flatten().collect()
}

#[test]
fn drawings_come_out_of_a_comment_and_go_back_in() {
    let comment = "[%csl Rd4][%cal Gb1c2,Ba10b11]See [%cal nonsense] é";
    let (words, drawings) = split(comment);
    assert_eq!((words.as_str(), drawings.len()), ("See [%cal nonsense] é", 3));
    assert_eq!(join(&words, &drawings), comment);
}
