//! Finds the reason why a step is not legal.

use super::judge::{kind_to_put, takes_by_landing};
use super::phrases::{Shade, Squares, Stride, TileShape};
use super::{Gait, KindId, Leap, Move, Position, Rules, Square, Step, Take, Vector};
use crate::say::{List, Noun, Side};

facts! {
    pub enum Illegal {
        GameOver,
        Ambiguous { example: String },
        OffBoard { square: Square },
        NoPassing,
        MustTake { example: String },
        NotAllowed,
        WrongStart { piece: Noun, squares: Squares },
        NotPlaced { piece: Noun, squares: Squares },
        NoPiece { square: Square },
        NotYours { player: Side, piece: Noun, square: Square },
        StandsStill { piece: Noun },
        NothingToHop { piece: Noun },
        CannotTake { piece: Noun },
        OnlyTakes { piece: Noun },
        InTheWay { piece: Noun, square: Square },
        WayClosed { square: Square },
        NothingToTake { square: Square },
        SameSquare,
        OnlyForward { piece: Noun },
        WrongWay { piece: Noun, strides: List<Stride> },
        NoExit { piece: Noun },
        NoExitHere { piece: Noun, square: Square },
        Closed { square: Square },
        WrongShade { shade: Shade },
        Hole { square: Square },
        NoDrop { player: Side },
        DropsElsewhere { piece: Noun, squares: Squares },
        DropsNotThere { piece: Noun },
        WrongShape { piece: Noun, shapes: List<TileShape> },
        NoSupply { piece: Noun },
        Attacked { piece: Noun, square: Square },
        DoesNotFit,
        NotAMove { typed: String },
        TooLong { moves: usize, nesting: usize },
    }
}

/// `moves` are the legal ones, and `step` is none of them.
pub fn why_not(rules: &Rules, position: &Position, step: &Step, moves: &[Move]) -> Illegal {
    let inquiry = Inquiry { rules, position };
    if let Some(&square) =
        step.from().iter().chain(step.targets()).find(|&&square| !rules.board.contains(square))
    {
        return Illegal::OffBoard { square };
    }
    if let Some(placement) = rules.due_placement(position) {
        return inquiry.why_not_placed(placement.kind, step, moves);
    }
    let capture = moves.first().filter(|mv| rules.must_take && mv.taken().is_some());
    let reason = match *step {
        Step::Go { from, to, captures } => {
            why_not_movable(rules, position, from).or_else(|| inquiry.why_not_there(from, to, captures))
        }
        Step::Exit { from } => {
            why_not_movable(rules, position, from).or_else(|| inquiry.why_not_off(from, capture.is_some()))
        }
        Step::Put { kind, ref squares } => inquiry.why_not_dropped(kind, squares),
        Step::Pass => (!rules.may_pass).then_some(Illegal::NoPassing),
    };
    reason.unwrap_or_else(|| match capture {
        Some(&capture) => Illegal::MustTake { example: rules.write_move(position, capture) },
        None => Illegal::NotAllowed,
    })
}

/// Why the player to move cannot pick up what stands on `square`.
pub fn why_not_movable(rules: &Rules, position: &Position, square: Square) -> Option<Illegal> {
    let Some(id) = position.piece_at(square) else { return Some(Illegal::NoPiece { square }) };
    if !rules.kind(id).is_moved_by(position.mover) {
        return Some(Illegal::NotYours { player: rules.side(position.mover), piece: rules.noun(id), square });
    }
    rules.kind(id).leaps.is_empty().then(|| Illegal::StandsStill { piece: rules.noun(id) })
}

struct Inquiry<'a> {
    rules: &'a Rules,
    position: &'a Position,
}

impl Inquiry<'_> {
    fn why_not_placed(&self, due: KindId, step: &Step, moves: &[Move]) -> Illegal {
        let piece = self.rules.noun(due);
        let allowed = Squares::of(self.rules, &moves.iter().filter_map(|mv| mv.to()).collect());
        match step {
            Step::Put { kind, squares } if kind.is_none_or(|kind| kind == due) => {
                let taken = squares.iter().find(|&&square| self.position.at(square).is_some());
                let reason = taken.and_then(|&square| self.why_not_free(square));
                reason.unwrap_or(Illegal::WrongStart { piece, squares: allowed })
            }
            _ => Illegal::NotPlaced { piece, squares: allowed },
        }
    }

    fn is_enemy(&self, kind: KindId) -> bool {
        kind != KindId::CLOSED && self.rules.kind(kind).owner != Some(self.position.mover)
    }

    fn why_not_there(&self, from: Square, to: Square, captures: bool) -> Option<Illegal> {
        let id = self.position.piece_at(from)?;
        let (kind, vector) = (self.rules.kind(id), from.vector_to(to));
        let leaps: Vec<_> = kind.leaps.iter().filter(|leap| leap.covers(vector)).collect();
        if leaps.is_empty() {
            return Some(self.why_not_that_way(id, vector));
        }
        let target = self.position.at(to).filter(|&there| !(kind.stack && there == id));
        let may_take = target.is_some_and(|there| self.is_enemy(there)) && takes_by_landing(kind);
        if !self.rules.squares.contains(to) || (target.is_some() && !may_take) {
            return self.why_not_free(to);
        }
        let reasons: Option<Vec<Illegal>> =
            leaps.iter().map(|leap| self.why_not_by(leap, id, [from, to], target.is_some())).collect();
        match reasons {
            Some(reasons) => reasons.into_iter().next(),
            None => (captures && target.is_none()).then_some(Illegal::NothingToTake { square: to }),
        }
    }

    fn why_not_by(&self, leap: &Leap, id: KindId, [from, to]: [Square; 2], takes: bool) -> Option<Illegal> {
        let Self { rules, position } = *self;
        let piece = rules.noun(id);
        match leap.gait {
            Gait::Hop if takes => self.why_not_free(to),
            Gait::Hop => {
                let over = rules.board.leap(from, leap.vector).and_then(|square| position.at(square));
                (!over.is_some_and(|there| self.is_enemy(there))).then_some(Illegal::NothingToHop { piece })
            }
            Gait::Slide { .. } if takes && leap.take == Take::Never => Some(Illegal::CannotTake { piece }),
            Gait::Slide { .. } if !takes && leap.take == Take::Only => Some(Illegal::OnlyTakes { piece }),
            Gait::Slide { jump, .. } => {
                let passes =
                    |there: KindId| (jump && there != KindId::CLOSED) || (rules.stacks(id) && there == id);
                let mut between = rules.board.ray(from, leap.vector).take_while(|&square| square != to);
                let square = between.find(|&square| {
                    !rules.squares.contains(square) || !position.at(square).is_none_or(passes)
                })?;
                Some(match position.piece_at(square) {
                    Some(there) => Illegal::InTheWay { piece: rules.noun(there), square },
                    None => Illegal::WayClosed { square },
                })
            }
        }
    }

    fn why_not_that_way(&self, id: KindId, vector: Vector) -> Illegal {
        let (kind, piece) = (self.rules.kind(id), self.rules.noun(id));
        let is_backward =
            |forward| kind.leaps.iter().all(|leap| leap.vector.dot(forward) > 0) && vector.dot(forward) <= 0;
        if vector == Vector::ZERO {
            Illegal::SameSquare
        } else if kind.owner.is_some() && Vector::AXES.into_iter().any(is_backward) {
            Illegal::OnlyForward { piece }
        } else {
            Illegal::WrongWay { piece, strides: Stride::all_of(kind, false) }
        }
    }

    fn why_not_off(&self, square: Square, must_take: bool) -> Option<Illegal> {
        let id = self.position.piece_at(square)?;
        let piece = self.rules.noun(id);
        if !self.rules.kind(id).leaps.iter().any(|leap| leap.exit) {
            return Some(Illegal::NoExit { piece });
        }
        (!must_take).then_some(Illegal::NoExitHere { piece, square })
    }

    fn why_not_free(&self, square: Square) -> Option<Illegal> {
        match self.position.at(square) {
            Some(KindId::CLOSED) => Some(Illegal::Closed { square }),
            Some(there) => Some(Illegal::InTheWay { piece: self.rules.noun(there), square }),
            None if self.rules.squares.contains(square) => None,
            None => Some(
                self.rules
                    .square_colour()
                    .map_or(Illegal::Hole { square }, |shade| Illegal::WrongShade { shade }),
            ),
        }
    }

    fn why_not_dropped(&self, named: Option<KindId>, squares: &[Square]) -> Option<Illegal> {
        let Self { rules, position } = *self;
        let can_drop =
            |&id: &KindId| !rules.kind(id).drops.is_empty() && rules.kind(id).is_moved_by(position.mover);
        let Some(id) = named.or_else(|| kind_to_put(rules, position)).filter(can_drop) else {
            return Some(Illegal::NoDrop { player: rules.side(position.mover) });
        };
        if let Some(reason) = squares.iter().find_map(|&square| self.why_not_free(square)) {
            return Some(reason);
        }
        let (drops, piece, lowest) = (&rules.kind(id).drops, rules.noun(id), *squares.iter().min()?);
        let fits = |shape| {
            rules.shape(shape).len() == squares.len()
                && rules.tile(lowest, shape).filter(|square| squares.contains(square)).count()
                    == squares.len()
        };
        let Some(drop) = drops.iter().find(|drop| fits(drop.shape) && drop.places.contains(&lowest)) else {
            return Some(match drops.iter().find(|drop| fits(drop.shape)) {
                Some(drop) if squares.len() == 1 => Illegal::DropsElsewhere {
                    piece,
                    squares: Squares::of(rules, &drop.places.iter().copied().collect()),
                },
                Some(_) => Illegal::DropsNotThere { piece },
                None => {
                    let mut shapes: Vec<_> =
                        drops.iter().map(|drop| TileShape::of(rules, drop.shape)).collect();
                    shapes.dedup();
                    Illegal::WrongShape { piece, shapes: List::or_else(shapes) }
                }
            });
        };
        if drop.supply.is_some_and(|supply| position.squares_of(id).count() + squares.len() > supply) {
            return Some(Illegal::NoSupply { piece });
        }
        let attacked = rules.attacked(position, id, drop);
        let square = *squares.iter().find(|&&square| attacked.contains(square))?;
        Some(Illegal::Attacked { piece, square })
    }
}
