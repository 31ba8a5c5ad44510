//! One line of a record, played out position by position.

use hashbrown::HashMap;

use super::{GameResult, NodeId, Record};
use crate::rules::judge;
use crate::rules::{Cause, Effects, Ending, Move, Outcome, Position, Step};
use crate::rules::{Illegal, Reason, Winner};

/// The board after one step.
#[derive(Clone, Debug)]
pub struct Frame {
    pub node: NodeId,
    pub step: Step,
    pub effects: Effects,
    /// The move, if the step was legal.
    pub legal: Option<Move>,
    /// Why the step was illegal, if it was.
    pub fault: Option<Illegal>,
    pub position: Position,
    /// Once a game has ended it stays ended, whatever steps follow.
    pub ending: Option<Ending>,
}

impl Frame {
    pub fn is_passed_over(&self) -> bool {
        self.fault.is_some() && self.effects.is_empty()
    }
}

#[derive(Clone, Debug)]
pub struct Line {
    /// Frame 0 is the board before any step.
    pub frames: Vec<Frame>,
}

impl Line {
    pub fn steps(&self) -> usize {
        self.frames.len() - 1
    }

    pub fn is_legal(&self) -> bool {
        self.frames.iter().all(|frame| frame.fault.is_none())
    }

    /// The positions that have come up twice by frame `index`, so that once more is a draw.
    pub fn seen_twice(&self, index: usize) -> Vec<Position> {
        let mut seen = hashbrown::HashSet::new();
        self.frames[..=index]
            .iter()
            .map(|frame| &frame.position)
            .filter(|&position| !seen.insert(position))
            .cloned()
            .collect()
    }

    pub fn last(&self) -> &Frame {
        &self.frames[self.steps()]
    }
}

facts! {
    /// How a line ends.
    pub enum Summary {
        Ended { winner: Winner, reason: Reason },
        Claimed { winner: Winner },
        Unfinished,
    }
}

impl Record {
    pub(crate) fn main_line(&self) -> Line {
        self.line_through(NodeId::ROOT)
    }

    /// The line that leads to `node`, and goes on from it without taking a variation.
    pub(crate) fn line_through(&self, node: NodeId) -> Line {
        let position = self.initial().clone();
        let mut occurrences = HashMap::new();
        occurrences.insert(position.clone(), 1);
        let ending = self.rules.ending(&position);
        let mut frames = vec![Frame {
            node: NodeId::ROOT,
            step: Step::Pass,
            effects: Effects::default(),
            legal: None,
            fault: None,
            position,
            ending,
        }];
        // A piece that could not even be placed has not been trapped.
        let mut lacks_a_piece = false;
        for node in self.path_to(node).into_iter().chain(self.continuation(node)) {
            let before = &frames[frames.len() - 1];
            let judged = judge(&self.rules, &before.position, &self.node(node).step, before.ending.is_some());
            lacks_a_piece |= before.position.to_place > 0 && judged.effects.is_empty();
            let ending = before
                .ending
                .or_else(|| if lacks_a_piece { None } else { self.rules.ending(&judged.after) })
                .or_else(|| {
                    let count = occurrences.entry(judged.after.clone()).or_insert(0);
                    *count += 1;
                    (*count >= 3 && judged.verdict.is_ok())
                        .then_some(Ending { outcome: Outcome::Drawn, cause: Cause::Repetition })
                });
            let legal = judged.verdict.as_ref().ok().copied();
            frames.push(Frame {
                node,
                step: self.node(node).step.clone(),
                effects: judged.effects,
                legal,
                fault: judged.verdict.err(),
                position: judged.after,
                ending,
            });
        }
        Line { frames }
    }

    /// What the rules say at the end of the main line, else what the record says.
    pub(crate) fn result(&self, main_line: &Line) -> GameResult {
        main_line
            .last()
            .ending
            .map_or(self.claimed, |ending| ending.outcome.winner().map_or(GameResult::Drawn, GameResult::Won))
    }

    pub(crate) fn summary(&self, line: &Line) -> Summary {
        let winner = |winner| Winner::of(&self.rules, winner);
        let first_ending = line.frames.iter().find_map(|frame| Some((frame.ending?, &frame.position)));
        match (first_ending, self.claimed) {
            (Some((ending, position)), _) => Summary::Ended {
                winner: winner(ending.outcome.winner()),
                reason: Reason::of(&self.rules, ending, position),
            },
            (None, GameResult::Won(player)) => Summary::Claimed { winner: winner(Some(player)) },
            (None, GameResult::Drawn) => Summary::Claimed { winner: winner(None) },
            (None, GameResult::Unfinished) => Summary::Unfinished,
        }
    }

    /// Respells every legal step in the standard way, so that equal moves are equal steps.
    /// Returns whether most steps are legal.
    pub(super) fn tidy(&mut self) -> bool {
        let mut balance = 0;
        let rules = self.rules.clone();
        let mut pending = vec![(NodeId::ROOT, self.initial().clone())];
        while let Some((id, position)) = pending.pop() {
            for child in self.node(id).children.clone() {
                let judged = judge(&rules, &position, &self.node(child).step, false);
                balance += if judged.verdict.is_ok() { 1 } else { -1 };
                if let Ok(mv) = judged.verdict {
                    self.node_mut(child).step = rules.step_of(&position, mv);
                }
                pending.push((child, judged.after));
            }
        }
        balance >= 0
    }
}
