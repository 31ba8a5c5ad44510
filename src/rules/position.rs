use serde::{Deserialize, Serialize};

use super::square::SquareCode;
use super::{BoardSize, KindId, Rules, Square, SquareSet, Symmetry};
use crate::problem::{Advice, Problem};
use crate::{Error, words};

/// The most pieces that a game may start with: one for each square of the largest board.
pub const MAX_PIECES: usize = 676;

/// One of the two players.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Player {
    /// Makes move 1.
    #[default]
    First,
    /// Answers it.
    Second,
}

impl Player {
    pub(crate) const BOTH: [Self; 2] = [Self::First, Self::Second];

    /// The opponent.
    pub fn other(self) -> Self {
        match self {
            Self::First => Self::Second,
            Self::Second => Self::First,
        }
    }

    pub(crate) fn index(self) -> usize {
        self as usize
    }
}

/// A piece on a square. Pieces sort as positions are written: by kind, then by square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "PieceCode")]
pub struct Piece(u16);

#[derive(Deserialize)]
#[serde(rename = "Piece")]
pub struct PieceCode(u16);

impl TryFrom<PieceCode> for Piece {
    type Error = Error;

    fn try_from(PieceCode(code): PieceCode) -> Result<Self, Error> {
        Square::try_from(SquareCode(code & 0xfff)).map(|_| Self(code))
    }
}

impl Piece {
    pub fn new(kind: KindId, square: Square) -> Self {
        Self(u16::from(kind.0) << 12 | square.0)
    }

    pub fn kind(self) -> KindId {
        KindId((self.0 >> 12) as u8)
    }

    pub fn square(self) -> Square {
        Square(self.0 & 0xfff)
    }
}

/// Where the pieces stand and whose turn it is. It has meaning only for the [`Rules`] that made it.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Position {
    /// Always sorted.
    #[serde(deserialize_with = "sorted_pieces")]
    pub(crate) pieces: Vec<Piece>,
    pub(crate) mover: Player,
    /// How many placements are still due before move 1.
    pub(crate) to_place: u8,
}

fn sorted_pieces<'de, D: serde::Deserializer<'de>>(deserializer: D) -> Result<Vec<Piece>, D::Error> {
    let mut pieces = Vec::deserialize(deserializer)?;
    pieces.sort_unstable();
    Ok(pieces)
}

impl Position {
    /// The player whose turn it is.
    pub fn mover(&self) -> Player {
        self.mover
    }

    pub(crate) fn new(mut pieces: Vec<Piece>, mover: Player) -> Self {
        pieces.sort_unstable();
        Self { pieces, mover, to_place: 0 }
    }

    pub(crate) fn turned(&self, board: BoardSize, symmetry: Symmetry) -> Self {
        let image = |piece: &Piece| Piece::new(piece.kind(), symmetry.square(board, piece.square()));
        Self::new(self.pieces.iter().map(image).collect(), self.mover)
    }

    /// Becomes a copy of `other` without allocating.
    pub(crate) fn copy_from(&mut self, other: &Self) {
        self.pieces.clone_from(&other.pieces);
        (self.mover, self.to_place) = (other.mover, other.to_place);
    }

    pub(crate) fn at(&self, square: Square) -> Option<KindId> {
        self.pieces.iter().find(|piece| piece.square() == square).map(|piece| piece.kind())
    }

    /// Like [`Self::at`], but a closed square holds nothing.
    pub(crate) fn piece_at(&self, square: Square) -> Option<KindId> {
        self.at(square).filter(|&kind| kind != KindId::CLOSED)
    }

    pub(crate) fn squares_of(&self, kind: KindId) -> impl Iterator<Item = Square> + Clone + '_ {
        self.pieces.iter().filter(move |piece| piece.kind() == kind).map(|piece| piece.square())
    }

    pub(crate) fn put(&mut self, kind: KindId, square: Square) {
        let piece = Piece::new(kind, square);
        self.pieces.insert(self.pieces.partition_point(|&other| other < piece), piece);
    }

    /// Removes one piece from a square.
    pub(crate) fn lift(&mut self, square: Square) -> Option<KindId> {
        let index = self.pieces.iter().position(|piece| piece.square() == square)?;
        Some(self.pieces.remove(index).kind())
    }

    /// Removes one piece from each square.
    pub(crate) fn lift_all(&mut self, mut squares: SquareSet) {
        self.pieces.retain(|piece| {
            let is_lifted = squares.contains(piece.square());
            squares.remove(piece.square());
            !is_lifted
        });
    }
}

impl Rules {
    /// Each piece's square, with the name of its kind. A stack repeats its square, and closed squares are left out.
    ///
    /// ```
    /// let rules = foxrook::Rules::built_in("two-rooks")?;
    /// let pieces = rules.pieces(&rules.starts()[0]);
    /// assert_eq!(pieces, [("a1".parse()?, "rook"), ("a2".parse()?, "rook")]);
    /// # Ok::<(), foxrook::Error>(())
    /// ```
    pub fn pieces(&self, position: &Position) -> Vec<(Square, &str)> {
        let named =
            |piece: &Piece| Some((piece.square(), self.kinds.get(piece.kind().index())?.name.as_str()));
        position.pieces.iter().filter_map(named).collect()
    }

    /// Writes a position as in `fox b3 e2 f3 g2; rabbit c4; Foxes to move`.
    pub fn write_position(&self, position: &Position) -> String {
        let groups = position.pieces.chunk_by(|a, b| a.kind() == b.kind()).map(|group| {
            let name = self.kinds.get(group[0].kind().index()).map_or("closed", |kind| &kind.name);
            format!("{name} {}", words::join(group.iter().map(|piece| piece.square()), " "))
        });
        words::join(groups.chain([format!("{} to move", self.player_name(position.mover))]), "; ")
    }

    /// Reads a position in any order and letter case. Without `NAME to move`, the first player moves.
    pub fn parse_position(&self, text: &str) -> Result<Position, Error> {
        let mut position = Position::default();
        let mut mover = None;
        for part in text.split([';', '\n']) {
            let is_gap = |c: char| c.is_whitespace() || c == ',' || c == ':';
            let terms: Vec<&str> =
                part.trim_end().trim_end_matches('.').split(is_gap).filter(|term| !term.is_empty()).collect();
            match terms[..] {
                [] => {}
                [name, to, verb] if to.eq_ignore_ascii_case("to") && verb.eq_ignore_ascii_case("move") => {
                    if mover.replace(self.find_player(name)?).is_some() {
                        return Err(Error::new(Problem::MoverTwice));
                    }
                }
                [name, ref squares @ ..] => {
                    let kind = self.find_kind_or_closed(name)?;
                    for term in squares {
                        let square = Square::parse(term).ok_or_else(|| {
                            Error::new(Problem::NotASquare { text: words::quoted(term) })
                                .help(Advice::PositionExample)
                        })?;
                        self.set_up(&mut position, kind, square)?;
                    }
                }
            }
        }
        if position.pieces.is_empty() && mover.is_none() {
            return Err(Error::new(Problem::EmptyPosition).help(Advice::NamePieces));
        }
        position.mover = mover.unwrap_or_default();
        Ok(position)
    }

    /// Adds a piece to a position that is being set up, if it may stand there.
    pub(crate) fn set_up(&self, position: &mut Position, kind: KindId, square: Square) -> Result<(), Error> {
        if !self.board.contains(square) {
            return Err(Error::new(Problem::OffBoard { square, board: self.board }));
        }
        if !self.squares.contains(square) {
            return Err(Error::new(Problem::Hole { square }));
        }
        if position.at(square).is_some_and(|there| there != kind || !self.stacks(kind)) {
            return Err(Error::new(Problem::SharedSquare { square }));
        }
        let limit = self.most_pieces();
        if position.pieces.len() >= limit {
            return Err(Error::new(Problem::TooManyPieces { limit }));
        }
        position.put(kind, square);
        Ok(())
    }

    /// Stacking frees squares, and drops and trails can fill them again.
    pub(crate) fn most_pieces(&self) -> usize {
        if !self.kinds.iter().any(|kind| kind.stack) || !(self.traits.has_drops || self.traits.has_trails) {
            return MAX_PIECES;
        }
        MAX_PIECES * (1 + self.kinds.iter().filter(|kind| kind.stack).count())
    }

    pub(crate) fn stacks(&self, kind: KindId) -> bool {
        self.kinds.get(kind.index()).is_some_and(|kind| kind.stack)
    }

    /// False after an illegal step has left a piece where none may stand.
    pub(crate) fn is_sound(&self, position: &Position) -> bool {
        position.pieces.iter().all(|piece| self.squares.contains(piece.square()))
    }

    /// Whether the position makes sense in this game. One from a library user may be anything.
    pub(crate) fn can_hold(&self, position: &Position) -> bool {
        let mut filled = SquareSet::default();
        let mut previous = None;
        for &piece in &position.pieces {
            let (kind, square) = (piece.kind(), piece.square());
            let is_known =
                kind.index() < self.kinds.len() || (kind == KindId::CLOSED && self.traits.has_trails);
            let is_stacked = previous.replace(piece) == Some(piece) && self.stacks(kind);
            if !is_known || !self.squares.contains(square) || (filled.contains(square) && !is_stacked) {
                return false;
            }
            filled.insert(square);
        }
        position.to_place == 0
            || (self.due_placement(position).is_some() && !self.legal_moves(position).is_empty())
    }

    pub(crate) fn find_player(&self, name: &str) -> Result<Player, Error> {
        self.player_named(name).ok_or_else(|| {
            Error::new(Problem::NoSuchPlayer { name: words::quoted(name) })
                .suggest(name, self.players.iter().map(String::as_str))
        })
    }

    pub(crate) fn find_kind(&self, name: &str) -> Result<KindId, Error> {
        self.kind_named(name).ok_or_else(|| {
            Error::new(Problem::NoSuchPiece { name: words::quoted(name) })
                .suggest(name, self.kinds.iter().map(|kind| kind.name.as_str()))
        })
    }

    fn find_kind_or_closed(&self, name: &str) -> Result<KindId, Error> {
        if self.traits.has_trails && name.eq_ignore_ascii_case("closed") {
            Ok(KindId::CLOSED)
        } else {
            self.find_kind(name)
        }
    }
}
