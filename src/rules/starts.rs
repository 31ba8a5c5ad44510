//! The placements before move 1, and the starts that they lead to.

use hashbrown::HashSet;

use super::{KindId, Move, MoveKind, Player, Position, Rules, SINGLE_SQUARE, Square, SquareSet};
use crate::Error;
use crate::problem::{Advice, Problem};

pub const MAX_STARTS: usize = 100_000;
pub const MAX_PLACEMENTS: usize = 32;

/// Bounds the time and memory spent on finding the starts, counted in pieces copied.
const MAX_WORK: usize = 20_000_000;

#[derive(Clone, Debug)]
pub struct Placement {
    pub kind: KindId,
    pub squares: SquareSet,
}

#[derive(Clone, Debug, Default)]
pub struct Starts {
    initial: Position,
    placements: Vec<Placement>,
    positions: Vec<Position>,
    /// Half-placed positions from which the remaining pieces do not fit.
    dead_ends: HashSet<Position>,
}

impl Rules {
    /// Every position in which move 1 may be made, in the order of the placed squares.
    pub fn starts(&self) -> &[Position] {
        &self.starts.positions
    }

    /// The board before any placement.
    pub(crate) fn initial(&self) -> &Position {
        &self.starts.initial
    }

    pub(crate) fn placements(&self) -> &[Placement] {
        &self.starts.placements
    }

    pub(crate) fn due_placement(&self, position: &Position) -> Option<&Placement> {
        self.placements().get(self.placements().len().checked_sub(position.to_place.into())?)
    }

    pub(crate) fn placer(&self, placement: &Placement) -> Player {
        self.kind(placement.kind).owner.unwrap_or(Player::Second)
    }

    /// The squares on which the pieces were placed to give this start, if it is one.
    pub(crate) fn placements_for(&self, start: &Position) -> Option<Vec<Square>> {
        let mut seen = HashSet::new();
        let mut pending = vec![(self.initial().clone(), Vec::new())];
        while let Some((position, squares)) = pending.pop() {
            if position == *start {
                return Some(squares);
            }
            let moves = if position.to_place > 0 && seen.insert(position.clone()) {
                self.legal_moves(&position)
            } else {
                Vec::new()
            };
            for (mv, square) in moves.into_iter().rev().filter_map(|mv| Some((mv, mv.to()?))) {
                if start.at(square) == mv.kind() {
                    pending.push((self.after(&position, mv), [&squares[..], &[square]].concat()));
                }
            }
        }
        None
    }

    /// Who makes the next move that is not a placement.
    pub(crate) fn next_to_move(&self, position: &Position) -> Player {
        if position.to_place > 0 { Player::First } else { position.mover }
    }

    #[inline]
    pub(crate) fn end_turn(&self, position: &mut Position) {
        if position.to_place == 0 {
            position.mover = position.mover.other();
        } else {
            position.to_place -= 1;
            position.mover = self.due_placement(position).map_or(Player::First, |next| self.placer(next));
        }
    }

    pub(super) fn list_placements(&self, position: &Position, moves: &mut Vec<Move>) {
        let Some(Placement { kind, squares }) = self.due_placement(position) else { return };
        let taken: SquareSet = position.pieces.iter().map(|piece| piece.square()).collect();
        let free = squares.iter().filter(|&square| !taken.contains(square));
        moves.extend(free.map(|at| Move(MoveKind::Put { kind: *kind, at, shape: SINGLE_SQUARE })));
        if !self.starts.dead_ends.is_empty() {
            moves.retain(|&mv| !self.starts.dead_ends.contains(&self.after(position, mv)));
        }
    }

    /// Works out the starts. An error comes with the index of the placement at fault.
    pub(super) fn open(
        &mut self,
        mut initial: Position,
        placements: Vec<Placement>,
    ) -> Result<(), (usize, Error)> {
        initial.to_place = placements.len() as u8;
        initial.mover = placements.first().map_or(Player::First, |first| self.placer(first));
        self.starts = Starts { initial: initial.clone(), placements, ..Starts::default() };
        let mut stages = vec![vec![initial]];
        let mut work = 0;
        let mut some_are_stuck = false;
        for index in 0..self.placements().len() {
            let mut seen = HashSet::new();
            let mut next = Vec::new();
            for position in &stages[index] {
                let moves = self.legal_moves(position);
                some_are_stuck |= moves.is_empty();
                work += moves.len() * (position.pieces.len() + 16);
                next.extend(
                    moves
                        .iter()
                        .map(|&mv| self.after(position, mv))
                        .filter(|after| seen.insert(after.clone())),
                );
                if next.len() > MAX_STARTS || work > MAX_WORK {
                    let message = Problem::TooManyStarts { limit: MAX_STARTS };
                    return Err((index, Error::new(message).help(Advice::FewerSquares)));
                }
            }
            if next.is_empty() {
                let name = &self.kind(self.placements()[index].kind).name;
                let message = Problem::NoRoomToPlace { board: self.board, name: name.to_string() };
                return Err((index, Error::new(message)));
            }
            stages.push(next);
        }
        self.starts.positions = stages.pop().unwrap_or_default();
        if some_are_stuck {
            for position in stages.into_iter().rev().flatten() {
                if self.legal_moves(&position).is_empty() {
                    self.starts.dead_ends.insert(position);
                }
            }
        }
        Ok(())
    }
}
