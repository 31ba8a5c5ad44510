//! The lines that always say whose turn it is and what to do.

use super::{Brush, Table};
use crate::record::{GameResult, Summary};
use crate::rules::{Illegal, Reason, Square, Squares, Winner};
use crate::say::{List, Noun, Side};

#[derive(Debug, PartialEq, Eq)]
pub struct Status {
    pub headline: Headline,
    pub detail: Detail,
}

facts! {
    pub enum Headline {
        WhoPlays,
        ToStart { player: Side },
        ToMove { player: Side },
        Replayed { player: Side, step: String },
        Illegal { step: String },
        Over { winner: Winner },
    }
}

facts! {
    pub enum Detail {
        ChooseAnyTime,
        Comment { text: String },
        Replaying { counter: String },
        Ended { reason: Reason },
        Claimed,
        Place { piece: Noun, squares: Squares },
        Objection { illegal: Illegal },
        PassedOver { illegal: Illegal },
        Typing { typed: String },
        PickSquare { piece: Noun, square: Square },
        PickMore,
        PickMoreOrFinish,
        MustTake,
        CannotMove { piece: Noun, square: Square },
        NoMoveLeft,
        Choose { ways: List<WayToPlay> },
        LookingBack,
        Thinking,
        ThinkingBefore { typed: String },
        Waiting,
        SeekingHint,
        RuleHint { step: String, reason: String },
        WinningHint { step: String },
        DrawingHint { step: String },
        LosingHint { step: String },
        LostHint { step: String },
        GuessedHint { step: String },
    }
}

facts! {
    pub enum WayToPlay {
        Take { piece: Noun },
        Move { piece: Noun },
        Put { piece: Noun },
        PutOnSquares { piece: Noun },
        Remove { piece: Noun },
        RemoveSeveral { piece: Noun },
        Flip,
        Pass,
    }
}

impl Status {
    pub fn is_over(&self) -> bool {
        matches!(self.headline, Headline::Over { .. })
    }

    /// Whether the detail says why something is against the rules.
    pub fn is_objection(&self) -> bool {
        matches!(self.detail, Detail::Objection { .. } | Detail::PassedOver { .. })
    }
}

impl Table {
    pub fn status(&self) -> Status {
        let (mut status, frame) = (self.plain_status(), self.frame());
        if let Some(illegal) = frame.fault.clone() {
            status.detail = if frame.is_passed_over() {
                Detail::PassedOver { illegal }
            } else {
                Detail::Objection { illegal }
            };
            if !status.is_over() {
                status.headline = Headline::Illegal { step: self.numbered_step() };
            }
        }
        if let Some(error) = self.rules().script_error() {
            status.detail = Detail::Objection { illegal: Illegal::ScriptFailed { error: error.clone() } };
        } else if let Some(illegal) = self.hand.objection.clone() {
            status.detail = Detail::Objection { illegal };
        } else if !self.hand.typed.is_empty() {
            status.detail = Detail::Typing { typed: self.hand.typed.clone() };
        }
        status
    }

    fn numbered_step(&self) -> String {
        format!("{} {}", self.record.number_text(self.at), self.frame().step.write(self.rules()))
    }

    fn plain_status(&self) -> Status {
        let (rules, frame) = (self.rules(), self.frame());
        if self.is_replaying && self.at > 0 {
            let player = rules.side(self.record.numbering(self.at).1);
            let detail = match self.comment_and_drawings().0.trim() {
                "" => Detail::Replaying { counter: self.counter() },
                text => Detail::Comment { text: text.into() },
            };
            return Status { headline: Headline::Replayed { player, step: self.numbered_step() }, detail };
        }
        let is_given_up =
            self.is_at_end() && self.record.claimed != GameResult::Unfinished && self.variation().is_none();
        if (frame.ending.is_some() || is_given_up) && !self.is_replaying {
            let over = |winner, detail| Status { headline: Headline::Over { winner }, detail };
            match self.record.summary(&self.line) {
                Summary::Ended { winner, reason } => return over(winner, Detail::Ended { reason }),
                Summary::Claimed { winner } => return over(winner, Detail::Claimed),
                Summary::Unfinished => {}
            }
        }
        let player = rules.side(frame.position.mover);
        let Some(placement) = rules.due_placement(&frame.position) else {
            return Status { headline: Headline::ToMove { player }, detail: self.instruction() };
        };
        let squares = Squares::of(rules, &self.moves().iter().filter_map(|mv| mv.to()).collect());
        Status {
            headline: Headline::ToStart { player },
            detail: Detail::Place { piece: rules.noun(placement.kind), squares },
        }
    }

    fn instruction(&self) -> Detail {
        let (rules, moves) = (self.rules(), self.moves());
        let must_take = rules.must_take && moves.iter().any(|mv| mv.taken().is_some());
        if let Some(square) = self.hand.selected
            && let Some(kind) = self.position().piece_at(square)
        {
            return if moves.iter().any(|mv| mv.from() == Some(square)) {
                Detail::PickSquare { piece: rules.noun(kind), square }
            } else if must_take {
                Detail::MustTake
            } else {
                Detail::CannotMove { piece: rules.noun(kind), square }
            };
        }
        if !self.hand.picked.is_empty() {
            return if self.picked_move().is_some() { Detail::PickMoreOrFinish } else { Detail::PickMore };
        }
        let is_one_square = rules.traits.region_sizes.is_none_or(|(_, most)| most == 1);
        let mut sorts: Vec<_> = moves.iter().map(|&mv| (Brush::of(mv), mv.kind())).collect();
        sorts.dedup();
        let mut ways = Vec::new();
        for (brush, kind) in sorts {
            let way = match brush.zip(kind.map(|kind| rules.noun(kind))) {
                Some((_, piece)) if must_take => WayToPlay::Take { piece },
                Some((Brush::Move, piece)) => WayToPlay::Move { piece },
                Some((brush @ Brush::Put(_), piece)) if self.is_aimed(brush) => WayToPlay::Put { piece },
                Some((Brush::Put(_), piece)) => WayToPlay::PutOnSquares { piece },
                Some((Brush::Remove, piece)) if is_one_square => WayToPlay::Remove { piece },
                Some((Brush::Remove, piece)) => WayToPlay::RemoveSeveral { piece },
                Some((Brush::Flip(..), _)) => WayToPlay::Flip,
                None => WayToPlay::Pass,
            };
            if !ways.contains(&way) {
                ways.push(way);
            }
        }
        if ways.is_empty() {
            Detail::NoMoveLeft
        } else if self.is_at_end() || self.is_trying_again() {
            Detail::Choose { ways: List::or(ways) }
        } else {
            Detail::LookingBack
        }
    }
}
