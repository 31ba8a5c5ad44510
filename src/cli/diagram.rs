//! Boards drawn in text.

use crate::rules::{KindId, Position, Rules, Square};
use crate::words;

pub fn grid(rules: &Rules, cell: impl Fn(Square) -> Option<String>) -> String {
    let board = rules.board;
    let text = |square| {
        cell(square).unwrap_or_else(|| if rules.squares.contains(square) { "." } else { " " }.into())
    };
    let width = board.squares().map(|square| text(square).chars().count()).max().unwrap_or(1);
    let row = |label: String, cell: &dyn Fn(u8) -> String| {
        format!(
            "{label:>3}  {}",
            words::join((1..=board.files).map(|file| format!("{:>width$}", cell(file))), " ")
        )
        .trim_end()
        .to_owned()
    };
    let ranks =
        (1..=board.ranks).rev().map(|rank| row(rank.to_string(), &|file| text(Square::new(file, rank))));
    words::join(
        ranks.chain([row(String::new(), &|file| Square::new(file, 1).file_letter().to_string())]),
        "\n",
    )
}

fn initials(rules: &Rules) -> impl Fn(KindId) -> String {
    let mut letters: Vec<String> = Vec::new();
    for kind in &rules.kinds {
        let candidates = kind.name.chars().chain('A'..='Z').map(|letter| letter.to_uppercase().to_string());
        let unused = candidates.into_iter().find(|letter| !letters.contains(letter));
        letters.extend(unused);
    }
    move |kind| letters.get(kind.index()).map_or("#", String::as_str).into()
}

/// The pieces by their initials.
pub fn pieces(rules: &Rules, position: &Position) -> String {
    let letter = initials(rules);
    let cell = |square| {
        let kind = position.at(square)?;
        Some(match position.squares_of(kind).filter(|&other| other == square).count() {
            1 => letter(kind),
            height => format!("{height}{}", letter(kind)),
        })
    };
    grid(rules, cell)
}

/// With a key.
pub fn position(rules: &Rules, position: &Position) -> String {
    let letter = initials(rules);
    let key = position.pieces.chunk_by(|a, b| a.kind() == b.kind()).map(|group| {
        let kind = group[0].kind();
        format!(
            "{} {}",
            letter(kind),
            if kind == KindId::CLOSED {
                tr!("closed-square").to_lowercase()
            } else {
                rules.noun(kind).to_string()
            }
        )
    });
    let key = words::join(key, ", ");
    format!("{}{}", pieces(rules, position), if key.is_empty() { key } else { format!("     {key}") })
}
