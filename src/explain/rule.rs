//! A rule that a person can follow, and the moves that it allows.

use serde::{Deserialize, Serialize};

use super::book::Book;
use super::formula::Formula;
use super::image::{Image, Trace};
use super::pairing::Pairing;
use super::symmetry::{self, Mirror};
use crate::rules::{Move, Outcome, Player, Position, Rules};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rule {
    pub player: Player,
    /// Otherwise it only has to avoid losing.
    pub must_win: bool,
    /// The starts that the player must bring about, where the placing matters.
    pub starts: Option<Vec<Position>>,
    pub opening: Option<Trace>,
    /// Whether "win at once if you can" comes before the idea.
    pub wins_at_once: bool,
    pub idea: Idea,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Idea {
    AnyMove,
    Mirror(Mirror),
    /// Leave two halves that no move can join, under any one of these images.
    Halves(Vec<Image>),
    /// The same leap with another piece.
    Copy,
    Pairing(Pairing),
    Formula(Formula),
    Book(Book),
}

impl Idea {
    /// As the JSON calls it.
    pub fn name(&self) -> &'static str {
        match self {
            Self::AnyMove => "any-move",
            Self::Mirror(_) | Self::Halves(_) | Self::Copy => "symmetry",
            Self::Pairing(_) => "pairing",
            Self::Formula(_) => "formula",
            Self::Book(_) => "pictures",
        }
    }

    pub fn pictures(&self) -> usize {
        if let Self::Book(book) = self { book.pages.len() } else { 0 }
    }
}

/// A position in which the rule is asked.
#[derive(Clone, Copy)]
pub struct Turn<'a> {
    pub rules: &'a Rules,
    pub position: &'a Position,
    /// Its legal moves.
    pub moves: &'a [Move],
    /// The opponent's move, and the position in which it was made.
    pub last: Option<(&'a Position, Move)>,
}

impl Turn<'_> {
    pub fn moves_that(&self, fit: impl Fn(Move) -> bool) -> Vec<Move> {
        self.moves.iter().copied().filter(|&mv| fit(mv)).collect()
    }

    pub fn after(&self, mv: Move) -> Position {
        self.rules.after(self.position, mv)
    }

    pub fn moves_like(&self, trace: &Trace) -> Vec<Move> {
        self.moves_that(|mv| trace.fits(self.rules, self.position, mv))
    }

    pub fn winning_at_once(&self) -> Vec<Move> {
        self.moves_that(|mv| self.rules.winner(&self.after(mv)) == Some(self.position.mover))
    }

    /// The moves that neither lose at once nor let the opponent win at once.
    pub fn safe_moves(&self) -> Vec<Move> {
        let is_lost = |position: &Position| self.rules.winner(position) == Some(self.position.mover.other());
        self.moves_that(|mv| {
            let next = self.after(mv);
            let replies = self.rules.legal_moves(&next);
            !is_lost(&next) && !replies.into_iter().any(|reply| is_lost(&self.rules.after(&next, reply)))
        })
    }

    pub fn is_a_copy(&self, mv: Move) -> bool {
        self.last.is_some_and(|(_, last)| {
            mv.vector().is_some() && mv.vector() == last.vector() && mv.from() != last.to()
        })
    }
}

/// The part of a rule that gave the moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Clause {
    Opening,
    WinAtOnce,
    OnlyMove,
    OnlySafeMove,
    /// By its index, and that of its arrow.
    Picture(usize, usize),
    Idea,
}

impl Rule {
    pub fn new(player: Player, idea: Idea) -> Self {
        Self { player, must_win: true, starts: None, opening: None, wins_at_once: false, idea }
    }

    /// The moves that the rule allows. Its script allows the same.
    pub fn moves(&self, turn: &Turn) -> (Vec<Move>, Clause) {
        if let (Some(opening), None) = (&self.opening, turn.last) {
            return (turn.moves_like(opening), Clause::Opening);
        }
        let winning = if self.wins_at_once { turn.winning_at_once() } else { Vec::new() };
        if !winning.is_empty() {
            return (winning, Clause::WinAtOnce);
        }
        let moves = match &self.idea {
            Idea::AnyMove => turn.moves.to_vec(),
            Idea::Mirror(mirror) => mirror.moves(turn),
            Idea::Halves(images) => {
                turn.moves_that(|mv| symmetry::halving(turn.rules, images, &turn.after(mv)).is_some())
            }
            Idea::Copy => turn.moves_that(|mv| turn.is_a_copy(mv)),
            Idea::Pairing(pairing) => pairing.moves(turn),
            Idea::Formula(formula) => formula.moves(turn),
            Idea::Book(book) => return book.moves(turn),
        };
        (moves, Clause::Idea)
    }

    /// The one move to teach: a copy where the rule allows it, since that is the easiest to remember.
    pub fn choice(&self, turn: &Turn) -> Option<(Move, Clause)> {
        let (moves, clause) = self.moves(turn);
        let copy = moves.iter().find(|&&mv| turn.is_a_copy(mv));
        Some((*copy.or(moves.first())?, clause))
    }

    pub fn looks_at_the_last_move(&self) -> bool {
        self.opening.is_some() || matches!(self.idea, Idea::Mirror(_) | Idea::Copy | Idea::Pairing(_))
    }

    pub fn is_content_with(&self, outcome: Outcome) -> bool {
        outcome.sign_for(self.player) >= i32::from(self.must_win)
    }
}
