//! Positions and moves as a script holds them.

use std::cell::OnceCell;
use std::mem::discriminant;
use std::rc::Rc;

use crate::rules::{Move, MoveKind, Piece, Position, Rules, SquareSet, Step, Symmetry};

/// A position, with the move that led to it.
#[derive(Clone)]
pub struct Pos(Rc<Shared>);

struct Shared {
    position: Position,
    last: Option<Mv>,
    moves: OnceCell<Vec<Move>>,
}

impl Pos {
    pub fn new(position: Position, last: Option<Mv>) -> Self {
        Self(Rc::new(Shared { position, last, moves: OnceCell::new() }))
    }

    pub fn position(&self) -> &Position {
        &self.0.position
    }

    pub fn last(&self) -> Option<&Mv> {
        self.0.last.as_ref()
    }

    pub fn moves(&self, rules: &Rules) -> &[Move] {
        self.0.moves.get_or_init(|| rules.legal_moves(self.position()))
    }

    pub fn each_move<'a>(&'a self, rules: &'a Rules) -> impl Iterator<Item = Mv> + 'a {
        self.moves(rules).iter().map(|&mv| Mv::new(rules, self.position(), mv))
    }

    /// `None` unless the move is legal here.
    pub fn after(&self, rules: &Rules, meant: &Mv) -> Option<Self> {
        let found = self.each_move(rules).find(|mv| mv.equals(meant, rules))?;
        Some(Self::new(rules.after(self.position(), found.mv), Some(found)))
    }
}

/// A move that can tell its squares without its position.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Mv {
    pub mv: Move,
    /// Where `mv` alone does not tell them.
    squares: Option<Rc<SquareSet>>,
    is_image: bool,
}

impl Mv {
    pub fn new(rules: &Rules, position: &Position, mv: Move) -> Self {
        let sweeps = matches!(mv.0, MoveKind::Remove { also: Some(_), .. });
        Self { mv, squares: sweeps.then(|| Rc::new(rules.squares_changed(position, mv))), is_image: false }
    }

    pub fn squares(&self, rules: &Rules) -> SquareSet {
        self.squares
            .as_deref()
            .cloned()
            .unwrap_or_else(|| rules.squares_changed(&Position::default(), self.mv))
    }

    /// An image equals every move of the same squares, since the answer to a move is often made with another piece.
    pub fn equals(&self, other: &Self, rules: &Rules) -> bool {
        if !self.is_image && !other.is_image {
            return self == other;
        }
        discriminant(&self.mv.0) == discriminant(&other.mv.0)
            && self.mv.from() == other.mv.from()
            && self.squares(rules) == other.squares(rules)
    }

    pub fn image(&self, rules: &Rules, symmetry: Symmetry) -> Self {
        let image = |square| symmetry.square(rules.board, square);
        let squares: SquareSet = self.squares(rules).iter().map(image).collect();
        let mut mv = self.mv;
        match &mut mv.0 {
            MoveKind::Go { from, to, taken, .. } => {
                (*from, *to) = (image(*from), image(*to));
                *taken = taken.map(|piece| Piece::new(piece.kind(), image(piece.square())));
            }
            MoveKind::Exit { from, .. } => *from = image(*from),
            MoveKind::Put { at, .. } | MoveKind::Remove { at, .. } | MoveKind::Flip { at, .. } => {
                *at = squares.iter().next().unwrap_or(*at);
            }
            MoveKind::Pass => {}
        }
        Self { mv, squares: Some(Rc::new(squares)), is_image: true }
    }

    /// Asks nothing of the rules that a rules script could be in the middle of answering.
    pub fn write(&self, rules: &Rules) -> String {
        let squares = self.squares(rules).iter().collect();
        let step = match self.mv.0 {
            MoveKind::Put { .. } => Step::Put { kind: None, squares },
            MoveKind::Remove { .. } => Step::Remove { squares },
            MoveKind::Flip { .. } => Step::Flip { into: None, squares },
            MoveKind::Go { .. } | MoveKind::Exit { .. } | MoveKind::Pass => {
                rules.step_of(rules.initial(), self.mv)
            }
        };
        step.write(rules)
    }
}
