//! Rules that are a book of pictures, each with its move.

mod net;
mod search;

use serde::{Deserialize, Serialize};

use super::image::Trace;
use super::rule::{Clause, Turn};
use crate::rules::{KindId, Move, Piece, Position, Rules, Square, Symmetry, Vector};
pub use search::find;

/// A longer book is no rule for a person.
pub const MAX_PAGES: usize = 60;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Book {
    pub style: Style,
    /// Whether "if only one move does not lose at once, make it" comes before the pictures.
    pub plays_safe: bool,
    pub pages: Vec<Page>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Style {
    /// A picture also stands for its images under these. The first is the identity.
    pub symmetries: Vec<Symmetry>,
    /// Without it, a picture shows the whole position.
    pub formation: Option<Formation>,
}

/// A picture shows only the player's own pieces, moved back to the edge that they start from.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Formation {
    pub pack: KindId,
    pub lone: KindId,
    pub forward: Vector,
    pub odd_shift: OddShift,
}

/// What is done where moving back would put the pieces on the wrong colour.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum OddShift {
    /// Colours do not matter.
    Nothing,
    Mirror,
    StopShort,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Page {
    pub pieces: Vec<Piece>,
    pub usual: Trace,
    /// Other moves, each with the squares of the lone piece that call for it.
    pub exceptions: Vec<(Trace, Vec<Square>)>,
}

/// How the board lies in a picture.
#[derive(Clone, Copy)]
pub struct Frame {
    symmetry: Symmetry,
    shift: Vector,
}

impl Frame {
    /// `None` is off the picture.
    fn square(self, rules: &Rules, square: Square) -> Option<Square> {
        rules.board.leap(self.symmetry.square(rules.board, square), self.shift)
    }
}

impl Formation {
    /// How many lines a square is from the edge behind the pack.
    pub fn advance(self, rules: &Rules, square: Square) -> u8 {
        self.forward.advance(rules.board, square)
    }

    /// The reflection that keeps the forward direction.
    pub fn mirror(self) -> Symmetry {
        Symmetry {
            flip_files: self.forward.files == 0,
            flip_ranks: self.forward.files != 0,
            transpose: false,
        }
    }
}

impl Style {
    /// The ways in which a position can be looked up, each with the pieces that its picture would have.
    fn views(&self, rules: &Rules, position: &Position) -> impl Iterator<Item = (Frame, Vec<Piece>)> {
        let (mut shift, mut is_mirrored) = (Vector::ZERO, false);
        if let Some(formation) = self.formation {
            let rear =
                position.squares_of(formation.pack).map(|at| formation.advance(rules, at)).min().unwrap_or(0);
            let back = (if formation.odd_shift == OddShift::StopShort { rear & !1 } else { rear }) as i8;
            shift = Vector::new(-formation.forward.files * back, -formation.forward.ranks * back);
            is_mirrored = formation.odd_shift == OddShift::Mirror && rear % 2 == 1;
        }
        self.symmetries.iter().map(move |&symmetry| {
            let mirror = self.formation.filter(|_| is_mirrored).map(Formation::mirror);
            let frame = Frame { symmetry: mirror.unwrap_or(symmetry), shift };
            let shown = position
                .pieces
                .iter()
                .filter(|piece| self.formation.is_none_or(|it| it.pack == piece.kind()));
            let mut pieces: Vec<_> = shown
                .filter_map(|piece| Some(Piece::new(piece.kind(), frame.square(rules, piece.square())?)))
                .collect();
            pieces.sort_unstable();
            (frame, pieces)
        })
    }

    /// Where the lone piece is in the picture.
    fn spot(&self, rules: &Rules, position: &Position, frame: Frame) -> Option<Square> {
        frame.square(rules, position.squares_of(self.formation?.lone).next()?)
    }
}

impl Book {
    /// The move that needs no picture, if there is one.
    fn plain_move(turn: &Turn, plays_safe: bool) -> Option<(Move, Clause)> {
        if let &[only] = turn.moves {
            return Some((only, Clause::OnlyMove));
        }
        let safe = if plays_safe { turn.safe_moves() } else { Vec::new() };
        (safe.len() == 1).then(|| (safe[0], Clause::OnlySafeMove))
    }

    pub fn moves(&self, turn: &Turn) -> (Vec<Move>, Clause) {
        if let Some((mv, clause)) = Self::plain_move(turn, self.plays_safe) {
            return (vec![mv], clause);
        }
        let Turn { rules, position, .. } = *turn;
        for (frame, pieces) in self.style.views(rules, position) {
            let Some(index) = self.pages.iter().position(|page| page.pieces == pieces) else { continue };
            let (page, spot) = (&self.pages[index], self.style.spot(rules, position, frame));
            let exception =
                page.exceptions.iter().position(|(_, spots)| spot.is_some_and(|at| spots.contains(&at)));
            let wanted = exception.map_or(&page.usual, |it| &page.exceptions[it].0);
            let seen = |mv| Trace::of(rules, position, mv).moved(|square| frame.square(rules, square));
            return (
                turn.moves_that(|mv| seen(mv).as_ref() == Some(wanted)),
                Clause::Picture(index, exception.map_or(0, |it| it + 1)),
            );
        }
        (Vec::new(), Clause::Idea)
    }
}
