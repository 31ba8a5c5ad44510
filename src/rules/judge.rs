//! Decides whether a written step is legal, and if not, why, and what a replay can still show of it.

use super::{Effects, Gait, Kind, KindId, Move, Piece, Position, Rules, Square, Step, Take, Vector};
use crate::words::{self, capitalised};

#[derive(Clone, Debug)]
pub struct Judged {
    /// The legal move, or why the step is not one.
    pub verdict: Result<Move, String>,
    pub effects: Effects,
    pub after: Position,
}

impl Rules {
    pub(crate) fn judge(&self, position: &Position, step: &Step, is_over: bool) -> Judged {
        let moves = if is_over { Vec::new() } else { self.legal_moves(position) };
        let mut meant = moves.iter().filter(|&&mv| self.is_written_as(mv, step));
        let reason = match (meant.next(), meant.next()) {
            (Some(&mv), None) => {
                return Judged {
                    verdict: Ok(mv),
                    effects: mv.effects(self),
                    after: self.after(position, mv),
                };
            }
            (Some(&mv), Some(_)) => {
                format!("Say which piece goes there, as in {}", self.write_move(position, mv))
            }
            (None, _) if is_over => "The game is already over".into(),
            (None, _) => self.why_not(position, step, &moves),
        };
        let effects = self.showable(position, step).unwrap_or_default();
        let mut after = position.clone();
        effects.apply(self, &mut after);
        self.end_turn(&mut after);
        Judged { verdict: Err(reason), effects, after }
    }

    fn showable(&self, position: &Position, step: &Step) -> Option<Effects> {
        let piece_on = |square| position.piece_at(square).map(|kind| Piece::new(kind, square));
        match *step {
            Step::Go { from, to, .. } => {
                let piece = piece_on(from).filter(|_| self.board.contains(to) && from != to)?;
                let kind = self.kind(piece.kind());
                if position.at(to).is_none_or(|there| kind.stack && there == piece.kind()) {
                    return Some(Effects::moving(piece, Some(to), None));
                }
                let taken = piece_on(to)?;
                let is_enemy = self.kind(taken.kind()).owner != Some(kind.owner.unwrap_or(position.mover));
                (is_enemy && takes_by_landing(kind)).then(|| Effects::moving(piece, Some(to), Some(taken)))
            }
            Step::Exit { from } => Some(Effects::moving(piece_on(from)?, None, None)),
            Step::Put { kind, ref squares } => {
                let is_free = |(index, square): (usize, &Square)| {
                    self.board.contains(*square)
                        && position.at(*square).is_none()
                        && !squares[..index].contains(square)
                };
                let fits = position.pieces.len() + squares.len() <= self.most_pieces()
                    && squares.iter().enumerate().all(is_free);
                let kind = kind.or_else(|| self.kind_to_put(position))?;
                fits.then(|| Effects::adding(kind, squares.clone()))
            }
            Step::Pass => None,
        }
    }

    /// The kind that a nameless `@e4` most likely means.
    fn kind_to_put(&self, position: &Position) -> Option<KindId> {
        let own = || self.kind_ids().filter(|&id| self.kind(id).is_moved_by(position.mover));
        let due = self.due_placement(position).map(|placement| placement.kind);
        due.or_else(|| own().find(|&id| !self.kind(id).drops.is_empty())).or_else(|| own().next())
    }

    fn why_not(&self, position: &Position, step: &Step, moves: &[Move]) -> String {
        if let Some(square) =
            step.from().iter().chain(step.targets()).find(|&&square| !self.board.contains(square))
        {
            return format!("{square} is off the board");
        }
        if position.to_place > 0 {
            return self.why_not_placed(position, step, moves);
        }
        let reason = match *step {
            Step::Go { from, to, captures } => self
                .why_not_movable(position, from)
                .or_else(|| self.why_not_there(position, from, to, captures)),
            Step::Exit { from } => {
                self.why_not_movable(position, from).or_else(|| self.why_not_off(position, from))
            }
            Step::Put { kind, ref squares } => self.why_not_dropped(position, kind, squares),
            Step::Pass => (!self.may_pass).then(|| "Passing is not allowed in this game".into()),
        };
        reason.unwrap_or_else(|| match moves.first().filter(|mv| self.must_take && mv.taken().is_some()) {
            Some(&capture) => {
                format!("You must take when you can, as with {}", self.write_move(position, capture))
            }
            None => "The rules do not allow that move here".into(),
        })
    }

    fn why_not_placed(&self, position: &Position, step: &Step, moves: &[Move]) -> String {
        let Some(placement) = self.due_placement(position) else { return "Nothing is left to place".into() };
        let noun = self.noun(placement.kind);
        let allowed = moves.iter().filter_map(|mv| mv.to()).collect();
        match step {
            Step::Put { kind, squares } if kind.is_none_or(|kind| kind == placement.kind) => {
                let taken = squares.iter().find_map(|&square| {
                    position.at(square).and_then(|_| self.why_not_free(position, square))
                });
                taken.unwrap_or_else(|| format!("The {noun} starts on {}", self.describe_squares(&allowed)))
            }
            _ => format!("The {noun} must be placed first, on {}", self.describe_squares(&allowed)),
        }
    }

    /// Why the player to move cannot pick up what stands on `from`.
    pub(crate) fn why_not_movable(&self, position: &Position, from: Square) -> Option<String> {
        let Some(id) = position.piece_at(from) else { return Some(format!("There is no piece on {from}")) };
        let kind = self.kind(id);
        if !kind.is_moved_by(position.mover) {
            let (mover, noun) = (self.player_name(position.mover), self.noun(id));
            return Some(format!("{mover} to move: the {noun} on {from} belongs to the other side"));
        }
        kind.leaps.is_empty().then(|| {
            format!(
                "{} where {} put",
                self.subject(id, "stay"),
                if self.is_alone(id) { "it is" } else { "they are" }
            )
        })
    }

    fn why_not_there(&self, position: &Position, from: Square, to: Square, captures: bool) -> Option<String> {
        let id = position.piece_at(from)?;
        let kind = self.kind(id);
        let vector = from.vector_to(to);
        let leaps: Vec<_> = kind.leaps.iter().filter(|leap| leap.covers(vector)).collect();
        if leaps.is_empty() {
            return Some(self.why_not_that_way(id, vector));
        }
        let target = position.at(to).filter(|&there| !(kind.stack && there == id));
        let is_enemy = |kind: KindId| kind != KindId::CLOSED && self.kind(kind).owner != Some(position.mover);
        let may_take = target.is_some_and(is_enemy) && takes_by_landing(kind);
        if !self.squares.contains(to) || (target.is_some() && !may_take) {
            return self.why_not_free(position, to);
        }
        let objections = leaps.iter().map(|leap| match leap.gait {
            Gait::Hop if target.is_some() => self.why_not_free(position, to),
            Gait::Hop => {
                let over = self.board.leap(from, leap.vector).and_then(|square| position.at(square));
                (!over.is_some_and(is_enemy))
                    .then(|| format!("{} only over an enemy piece", self.subject(id, "hop")))
            }
            Gait::Slide { .. } if target.is_some() && leap.take == Take::Never => {
                Some(format!("{} cannot take in that direction", self.subject(id, "")))
            }
            Gait::Slide { .. } if target.is_none() && leap.take == Take::Only => {
                Some(format!("{} that way only to take", self.subject(id, "move")))
            }
            Gait::Slide { jump, .. } => {
                let passes = |there: KindId| (jump && there != KindId::CLOSED) || (kind.stack && there == id);
                let mut between = self.board.ray(from, leap.vector).take_while(|&square| square != to);
                let blocked = between.find(|&square| {
                    !self.squares.contains(square) || !position.at(square).is_none_or(passes)
                })?;
                Some(match position.piece_at(blocked) {
                    Some(there) => format!("The {} on {blocked} is in the way", self.noun(there)),
                    None => format!("The way is closed at {blocked}"),
                })
            }
        });
        let objections: Option<Vec<String>> = objections.collect();
        objections
            .and_then(|all| all.into_iter().next())
            .or_else(|| (captures && target.is_none()).then(|| format!("There is nothing to take on {to}")))
    }

    fn why_not_that_way(&self, id: KindId, vector: Vector) -> String {
        let kind = self.kind(id);
        if vector == Vector::ZERO {
            return "A move must end on another square".into();
        }
        let ahead = |forward: Vector| kind.leaps.iter().all(|leap| leap.vector.dot(forward) > 0);
        let axes = [Vector::new(0, 1), Vector::new(0, -1), Vector::new(1, 0), Vector::new(-1, 0)];
        if kind.owner.is_some() && axes.into_iter().any(|forward| ahead(forward) && vector.dot(forward) <= 0)
        {
            return format!("{} forward", self.subject(id, "only move"));
        }
        format!("{} {}", self.subject(id, "only move"), self.describe_leaps(kind, false))
    }

    fn why_not_off(&self, position: &Position, from: Square) -> Option<String> {
        let id = position.piece_at(from)?;
        if !self.kind(id).leaps.iter().any(|leap| leap.exit) {
            return Some(format!("{} cannot leave the board", self.subject(id, "")));
        }
        let must_take = self.must_take && self.legal_moves(position).iter().any(|mv| mv.taken().is_some());
        (!must_take).then(|| format!("The {} cannot leave the board from {from}", self.noun(id)))
    }

    fn why_not_free(&self, position: &Position, square: Square) -> Option<String> {
        match position.at(square) {
            Some(KindId::CLOSED) => Some(format!("{square} is closed: a piece has already been there")),
            Some(there) => Some(format!("The {} on {square} is in the way", self.noun(there))),
            None if self.squares.contains(square) => None,
            None => Some(match self.square_colour() {
                Some(colour) => format!("Only the {colour} squares are used"),
                None => format!("No piece may stand on {square}"),
            }),
        }
    }

    fn why_not_dropped(
        &self,
        position: &Position,
        named: Option<KindId>,
        squares: &[Square],
    ) -> Option<String> {
        let id = named.or_else(|| self.kind_to_put(position));
        let Some(id) =
            id.filter(|&id| !self.kind(id).drops.is_empty() && self.kind(id).is_moved_by(position.mover))
        else {
            return Some(format!("{} cannot put that piece down", self.player_name(position.mover)));
        };
        if let Some(reason) = squares.iter().find_map(|&square| self.why_not_free(position, square)) {
            return Some(reason);
        }
        let (drops, nouns) = (&self.kind(id).drops, words::plural(&self.noun(id)));
        let lowest = *squares.iter().min()?;
        let fits = |shape| {
            self.shape(shape).len() == squares.len()
                && self.tile(lowest, shape).filter(|square| squares.contains(square)).count() == squares.len()
        };
        let Some(drop) = drops.iter().find(|drop| fits(drop.shape) && drop.places.contains(&lowest)) else {
            let drop = drops.iter().find(|drop| fits(drop.shape));
            return Some(match drop {
                Some(drop) if squares.len() == 1 => {
                    format!(
                        "{} go on {}",
                        capitalised(&nouns),
                        self.describe_squares(&drop.places.iter().copied().collect())
                    )
                }
                Some(_) => format!("{} may not go there", capitalised(&nouns)),
                None => format!("{} cover {}", capitalised(&nouns), self.describe_shapes(self.kind(id))),
            });
        };
        if drop.supply.is_some_and(|supply| position.squares_of(id).count() + squares.len() > supply) {
            return Some(format!("There are no more {nouns} to put down"));
        }
        let attacked = self.attacked(position, id, drop);
        squares
            .iter()
            .find(|&&square| attacked.contains(square))
            .map(|square| format!("Another {} attacks {square}", self.noun(id)))
    }
}

fn takes_by_landing(kind: &Kind) -> bool {
    kind.leaps.iter().any(|leap| leap.take != Take::Never && leap.gait != Gait::Hop)
}
