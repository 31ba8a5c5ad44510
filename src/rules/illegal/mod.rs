//! Finds the reason why a step is not legal.

mod regions;

use super::finder::Finder;
use super::judge::takes_by_landing;
use super::occupancy::Occupancy;
use super::phrases::{Need, Shade, Squares, Stride, TileShape};
use super::{
    Gait, Guard, Jump, KindId, Leap, Move, MoveKind, Piece, Position, Rules, Square, Step, Stop, Take, Vector,
};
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
        NotYourRule { player: Side, piece: Noun },
        Unmet { need: Need, count: usize },
        OnlyNearest { piece: Noun },
        OnlyFarthest { piece: Noun },
        NoRemoval { player: Side, piece: Noun },
        NoFlip { player: Side, piece: Noun },
        OtherKind { piece: Noun, square: Square },
        WrongRemoval { shapes: List<TileShape> },
        WrongFlip { shapes: List<TileShape> },
        LastOfFlip { piece: Noun, square: Square },
        ByScript,
        ScriptFailed { error: crate::Error },
        DoesNotFit,
        NotAMove { typed: String },
        TooLong { moves: usize, nesting: usize },
    }
}

/// `moves` are the legal ones, and `step` is none of them.
pub fn why_not(rules: &Rules, position: &Position, step: &Step, moves: &[Move]) -> Illegal {
    if let Some(error) = rules.script_error() {
        return Illegal::ScriptFailed { error: error.clone() };
    }
    if let Some(&square) =
        step.from().iter().chain(step.targets()).find(|&&square| !rules.board.contains(square))
    {
        return Illegal::OffBoard { square };
    }
    let inquiry = Inquiry { rules, position, board: Occupancy::of(rules, position) };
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
        Step::Remove { ref squares } => inquiry.why_not_removed(squares),
        Step::Flip { into, ref squares } => inquiry.why_not_flipped(into, squares),
        Step::Pass => (!rules.may_pass).then_some(Illegal::NoPassing),
    };
    reason.unwrap_or_else(|| match capture {
        Some(&capture) => Illegal::MustTake { example: rules.write_move(position, capture) },
        None if rules.script_forbids_moves() => Illegal::ByScript,
        None => Illegal::NotAllowed,
    })
}

/// Why the player to move cannot pick up what stands on `square`.
pub fn why_not_movable(rules: &Rules, position: &Position, square: Square) -> Option<Illegal> {
    let Some(id) = position.piece_at(square) else { return Some(Illegal::NoPiece { square }) };
    if !rules.kind(id).is_moved_by(position.mover) {
        return Some(Illegal::NotYours { player: rules.side(position.mover), piece: rules.noun(id), square });
    }
    let (kind, piece) = (rules.kind(id), rules.noun(id));
    match kind.leaps_for(position.mover).next() {
        Some(_) => None,
        None if kind.leaps.is_empty() => Some(Illegal::StandsStill { piece }),
        None => Some(Illegal::NotYourRule { player: rules.side(position.mover), piece }),
    }
}

struct Inquiry<'a> {
    rules: &'a Rules,
    position: &'a Position,
    board: Occupancy,
}

impl Inquiry<'_> {
    fn finder(&self) -> Finder<'_> {
        Finder { rules: self.rules, position: self.position, board: &self.board }
    }

    fn why_unmet(&self, guard: &Guard, mv: MoveKind) -> Option<Illegal> {
        let (index, count) = self.finder().unmet(guard, Move(mv))?;
        Some(Illegal::Unmet { need: Need::of(self.rules, &guard.conditions[index]), count })
    }

    /// Why a leap does not make `mv`, though nothing is in its way.
    fn why_not_chosen(&self, leap: &Leap, piece: Piece, mv: MoveKind) -> Option<Illegal> {
        let (kind, noun) = (self.rules.kind(piece.kind()), self.rules.noun(piece.kind()));
        let mut moves = Vec::new();
        self.finder().add_leap(piece, kind, leap, &mut moves);
        match leap.gait {
            _ if moves.iter().any(|found| found.to() == Move(mv).to()) => {
                self.why_unmet(kind.guard(leap), mv)
            }
            Gait::Slide { stop: Stop::First, .. } => Some(Illegal::OnlyNearest { piece: noun }),
            Gait::Slide { stop: Stop::Last, .. } => Some(Illegal::OnlyFarthest { piece: noun }),
            _ => None,
        }
    }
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
        let leaps: Vec<_> = kind
            .leaps_for(self.position.mover)
            .filter(|leap| leap.count(self.rules.grid, from, to).is_some())
            .collect();
        if leaps.is_empty() {
            return Some(self.why_not_that_way(id, vector));
        }
        let target = self.position.at(to).filter(|&there| !(kind.stack && there == id));
        let may_take = target.is_some_and(|there| self.is_enemy(there)) && takes_by_landing(kind);
        if !self.rules.squares.contains(to) || (target.is_some() && !may_take) {
            return self.why_not_free(to);
        }
        let mv = MoveKind::Go { kind: id, from, to, taken: None };
        let why_not = |leap: &&Leap| {
            self.why_not_by(leap, id, [from, to], target.is_some())
                .or_else(|| self.why_not_chosen(leap, Piece::new(id, from), mv))
        };
        let reasons: Option<Vec<Illegal>> = leaps.iter().map(why_not).collect();
        match reasons {
            Some(reasons) => reasons.into_iter().next(),
            None => (captures && target.is_none()).then_some(Illegal::NothingToTake { square: to }),
        }
    }

    fn why_not_by(&self, leap: &Leap, id: KindId, [from, to]: [Square; 2], takes: bool) -> Option<Illegal> {
        let Self { rules, position, .. } = *self;
        let piece = rules.noun(id);
        match leap.gait {
            Gait::Hop if takes => self.why_not_free(to),
            Gait::Hop => {
                let over = rules.grid.leap(from, leap.vector).and_then(|square| position.at(square));
                (!over.is_some_and(|there| self.is_enemy(there))).then_some(Illegal::NothingToHop { piece })
            }
            Gait::Slide { .. } if takes && leap.take == Take::Never => Some(Illegal::CannotTake { piece }),
            Gait::Slide { .. } if !takes && leap.take == Take::Only => Some(Illegal::OnlyTakes { piece }),
            Gait::Slide { jump: Jump::All, .. } => None,
            Gait::Slide { jump, .. } => {
                let passes = |there: KindId| {
                    (jump == Jump::Pieces && there != KindId::CLOSED) || (rules.stacks(id) && there == id)
                };
                let mut between = rules.grid.ray(from, leap.vector).take_while(|&square| square != to);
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
        let leaps = kind.leaps_for(self.position.mover);
        let is_backward =
            |forward| leaps.clone().all(|leap| leap.vector.dot(forward) > 0) && vector.dot(forward) <= 0;
        if vector == Vector::ZERO {
            Illegal::SameSquare
        } else if kind.owner.is_some()
            && !self.rules.grid.wrap.is_some()
            && Vector::AXES.into_iter().any(is_backward)
        {
            Illegal::OnlyForward { piece }
        } else {
            Illegal::WrongWay { piece, strides: Stride::all_of(self.rules, kind, leaps, false) }
        }
    }

    fn why_not_off(&self, square: Square, must_take: bool) -> Option<Illegal> {
        let id = self.position.piece_at(square)?;
        let piece = self.rules.noun(id);
        let exits: Vec<&Leap> =
            self.rules.kind(id).leaps_for(self.position.mover).filter(|leap| leap.exit).collect();
        if exits.is_empty() {
            return Some(Illegal::NoExit { piece });
        }
        let (mv, standing) = (MoveKind::Exit { kind: id, from: square }, Piece::new(id, square));
        let mut clear = exits.into_iter().filter(|leap| {
            let mut moves = Vec::new();
            self.finder().add_leap(standing, self.rules.kind(id), leap, &mut moves);
            moves.contains(&Move(mv))
        });
        match clear.next() {
            Some(leap) => self.why_not_chosen(leap, standing, mv),
            None => (!must_take).then_some(Illegal::NoExitHere { piece, square }),
        }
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
}
