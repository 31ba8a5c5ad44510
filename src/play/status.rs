//! The line that always says whose turn it is and what to do.

use super::Table;
use crate::record::GameResult;
use crate::rules::{Action, Square, SquareSet};
use crate::words::{self, capitalised};

#[derive(Debug, PartialEq, Eq)]
pub struct Status {
    pub headline: String,
    pub detail: String,
    /// The detail says why something is against the rules.
    pub is_objection: bool,
    pub is_over: bool,
}

impl Table {
    pub fn status(&self) -> Status {
        let (rules, frame) = (self.rules(), self.frame());
        let step = format!("{} {}", self.record.number_text(self.at), frame.step.write(rules));
        let is_given_up =
            self.is_at_end() && self.record.claimed != GameResult::Unfinished && self.variation().is_none();
        let is_over = (frame.ending.is_some() || is_given_up) && !self.is_replaying;
        let mover = rules.player_name(frame.position.mover);
        let (mut headline, mut detail) = if self.is_replaying && self.at > 0 {
            let comment = &self.record.node(frame.node).remarks().comment;
            let fallback = format!("Replaying: {}", self.counter());
            let who = rules.player_name(self.record.numbering(self.at).1);
            (format!("{who}: {step}"), if comment.is_empty() { fallback } else { comment.clone() })
        } else if is_over {
            let result = self.record.describe_result(&self.line);
            let (winner, cause) =
                result.split_once(": ").or_else(|| result.split_once(", ")).unwrap_or((&result, ""));
            (
                winner.into(),
                capitalised(&if frame.ending.is_some() { cause.into() } else { format!("so {cause}") }),
            )
        } else if let Some(placement) = rules.due_placement(&frame.position) {
            let squares: SquareSet = self.moves().iter().filter_map(|mv| mv.to()).collect();
            let article = if rules.is_alone(placement.kind) { "the" } else { "a" };
            (
                format!("{mover} to start"),
                format!(
                    "Put {article} {} on {}",
                    rules.noun(placement.kind),
                    rules.describe_squares(&squares)
                ),
            )
        } else {
            (format!("{mover} to move"), self.instruction())
        };
        if let Some(fault) = &frame.fault {
            detail =
                format!("{fault}.{}", if frame.is_passed_over() { " The step is passed over" } else { "" });
            if !is_over {
                headline = format!("Illegal: {step}");
            }
        }
        if !self.hand.typed.is_empty() {
            detail = format!("Typing {}… Enter plays it, Esc clears it", self.hand.typed);
        }
        detail = self.hand.objection.clone().unwrap_or(detail);
        detail = words::with_full_stop(detail);
        let is_objection =
            self.hand.objection.is_some() || (frame.fault.is_some() && self.hand.typed.is_empty());
        Status { headline, detail, is_objection, is_over }
    }

    fn instruction(&self) -> String {
        let (rules, moves) = (self.rules(), self.moves());
        let name = |square: Square| {
            self.position()
                .piece_at(square)
                .map(|kind| format!("the {} on {square}", rules.noun(kind)))
                .unwrap_or_default()
        };
        if let Some(from) = self.hand.selected {
            return match moves.iter().any(|mv| mv.from() == Some(from)) {
                true => format!("Pick a square for {}", name(from)),
                false if rules.must_take && moves.iter().any(|mv| mv.taken().is_some()) => {
                    "You must take, so pick a piece that can".into()
                }
                false => format!("{} cannot move. Pick another piece", capitalised(&name(from))),
            };
        }
        let mut options: Vec<String> = Vec::new();
        for mv in &moves {
            let with_article = |kind| format!("{} {}", rules.article(kind), rules.noun(kind));
            let option = match mv.0 {
                Action::Go { kind, taken: Some(_), .. } if rules.must_take => {
                    format!("take with {}", with_article(kind))
                }
                Action::Go { kind, .. } | Action::Exit { kind, .. } => {
                    format!("pick or drag {}", with_article(kind))
                }
                Action::Put { kind, .. } => format!("pick a square to put down {}", with_article(kind)),
                Action::Pass => "pass".into(),
            };
            if !options.contains(&option) {
                options.push(option);
            }
        }
        match (options.is_empty(), self.is_at_end()) {
            (true, _) => "No legal move is left after the illegal step".into(),
            (false, true) => capitalised(&words::list(options, "or")),
            (false, false) => "You are looking back. A new move here starts a variation".into(),
        }
    }
}
