//! The little languages for squares and directions.

use super::{BoardSize, Square, SquareSet, Vector};
use crate::problem::{Advice, Problem};
use crate::{Error, words};

const fn v(files: i8, ranks: i8) -> Vector {
    Vector::new(files, ranks)
}

pub const DIRECTIONS: &[(&str, &[Vector])] = &[
    ("up", &[v(0, 1)]),
    ("down", &[v(0, -1)]),
    ("left", &[v(-1, 0)]),
    ("right", &[v(1, 0)]),
    ("up-left", &[v(-1, 1)]),
    ("up-right", &[v(1, 1)]),
    ("down-left", &[v(-1, -1)]),
    ("down-right", &[v(1, -1)]),
    ("orthogonal", &[v(0, 1), v(0, -1), v(-1, 0), v(1, 0)]),
    ("diagonal", &[v(-1, 1), v(1, 1), v(-1, -1), v(1, -1)]),
    ("any", &[v(0, 1), v(0, -1), v(-1, 0), v(1, 0), v(-1, 1), v(1, 1), v(-1, -1), v(1, -1)]),
    ("king", &[v(0, 1), v(0, -1), v(-1, 0), v(1, 0), v(-1, 1), v(1, 1), v(-1, -1), v(1, -1)]),
    ("horizontal", &[v(-1, 0), v(1, 0)]),
    ("vertical", &[v(0, 1), v(0, -1)]),
    ("knight", &[v(-1, 2), v(1, 2), v(-2, 1), v(2, 1), v(-2, -1), v(2, -1), v(-1, -2), v(1, -2)]),
];

pub fn direction_name(vector: Vector) -> Option<&'static str> {
    DIRECTIONS.iter().find(|(_, set)| *set == [vector]).map(|(name, _)| *name)
}

type Contains = fn(Square, BoardSize) -> bool;

const REGIONS: &[(&str, Contains)] = &[
    ("all", |_, _| true),
    ("light", |square, _| square.is_light()),
    ("dark", |square, _| !square.is_light()),
    ("top", |square, board| square.rank() == board.ranks),
    ("bottom", |square, _| square.rank() == 1),
    ("left", |square, _| square.file() == 1),
    ("right", |square, board| square.file() == board.files),
    ("top-left", |square, board| square == Square::new(1, board.ranks)),
    ("top-right", |square, board| square == Square::new(board.files, board.ranks)),
    ("bottom-left", |square, _| square == Square::new(1, 1)),
    ("bottom-right", |square, board| square == Square::new(board.files, 1)),
    ("centre", is_central),
    ("center", is_central),
];

fn is_central(square: Square, board: BoardSize) -> bool {
    (2 * square.file()).abs_diff(board.files + 1) <= 1 && (2 * square.rank()).abs_diff(board.ranks + 1) <= 1
}

/// What a SQUARES string names.
#[derive(Default)]
pub struct Selection {
    /// The squares on the board, once for each term that names them.
    pub squares: Vec<Square>,
    /// The squares that are named one by one, on the board or not.
    pub singles: Vec<Square>,
}

impl Selection {
    pub fn within(&self, allowed: &SquareSet) -> SquareSet {
        self.squares.iter().copied().filter(|&square| allowed.contains(square)).collect()
    }
}

pub fn select(text: &str, board: BoardSize) -> Result<Selection, Error> {
    let text = crate::text::plain_dashes(text).to_lowercase();
    let mut terms = text.split(|c: char| c.is_whitespace() || c == ',').filter(|term| !term.is_empty());
    let mut sides = vec![Selection::default()];
    let mut has_term = false;
    while let Some(term) = terms.next() {
        if term == "except" {
            if !has_term || sides.len() == 2 {
                return Err(Error::new(Problem::MisplacedExcept));
            }
            sides.push(Selection::default());
            has_term = false;
            continue;
        }
        has_term = true;
        let side = sides.len() - 1;
        let selection = &mut sides[side];
        let mut add = |keep: &dyn Fn(Square) -> bool| {
            selection.squares.extend(board.squares().filter(|&square| keep(square)))
        };
        if let Some((_, region)) = REGIONS.iter().find(|(name, _)| *name == term) {
            add(&|square| region(square, board));
        } else if term == "rank" {
            let rank = line_number(term, terms.next(), board.ranks)?;
            add(&|square| i64::from(square.rank()) == rank);
        } else if term == "file" {
            let file = line_number(term, terms.next(), board.files)?;
            add(&|square| i64::from(square.file()) == file);
        } else if let Some((a, b)) =
            term.split_once(':').and_then(|(a, b)| Square::parse(a).zip(Square::parse(b)))
        {
            let between = |x: u8, a: u8, b: u8| (a.min(b)..=a.max(b)).contains(&x);
            add(&|square| {
                between(square.file(), a.file(), b.file()) && between(square.rank(), a.rank(), b.rank())
            });
        } else if let Some(single) = Square::parse(term) {
            add(&|square| square == single);
            selection.singles.push(single);
        } else {
            let known =
                REGIONS.iter().map(|(name, _)| *name).chain(["rank", "file", "except", "c3", "a1:h2"]);
            return Err(
                Error::new(Problem::NamesNoSquares { term: words::quoted(term) }).suggest(term, known)
            );
        }
    }
    if !has_term {
        return Err(Error::new(Problem::NoSquaresNamed).help(Advice::SquaresExample));
    }
    let mut selection = sides.remove(0);
    if let Some(except) = sides.pop() {
        let set: SquareSet = except.squares.into_iter().collect();
        selection.squares.retain(|&square| !set.contains(square));
        selection.singles.retain(|square| !set.contains(*square) && !except.singles.contains(square));
    }
    Ok(selection)
}

/// The shortest SQUARES for `set`, where only the squares `among` matter. A name also suits other boards.
pub fn write_squares(set: &SquareSet, among: &SquareSet, board: BoardSize) -> String {
    let list = |squares: Vec<Square>| super::step::write_blocks(&squares).replace('+', " ");
    let named = REGIONS.iter().filter(|_| set.len() > 1).filter_map(|(name, contains)| {
        let others: Vec<Square> =
            among.iter().filter(|&square| contains(square, board) && !set.contains(square)).collect();
        let text =
            if others.is_empty() { name.to_string() } else { format!("{name} except {}", list(others)) };
        set.iter().all(|square| contains(square, board)).then_some(text)
    });
    named
        .chain([list(set.iter().collect())])
        .min_by_key(|text| text.split([' ', ':']).count())
        .unwrap_or_default()
}

fn line_number(word: &str, number: Option<&str>, lines: u8) -> Result<i64, Error> {
    match number.and_then(|number| number.parse::<i32>().ok()).map(i64::from) {
        Some(number @ 1..) => Ok(number),
        Some(number @ ..=-1) => Ok(i64::from(lines) + 1 + number),
        _ => Err(Error::new(Problem::NeedsNumber { word: word.to_string() })
            .help(Advice::LineNumbers { word: word.to_string() })),
    }
}
