//! A game in which the rule is followed, to watch.

use std::sync::Arc;

use fastrand::Rng;
use serde::{Deserialize, Serialize};

use super::effort::Effort;
use super::quest::Quest;
use super::rule::{Clause, Rule, Turn};
use crate::record::Record;
use crate::rules::{Move, MoveKind, Position, Rules};
use crate::words;

const GAMES_TO_CHOOSE_FROM: usize = 12;
/// Long enough to show the idea, and short enough to watch.
const BEST_LENGTH: usize = 14;
const MAX_MOVES: usize = 200;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Example {
    pub start: Position,
    pub moves: Vec<Move>,
}

impl Example {
    /// One of some games against random moves.
    pub(super) fn new(quest: &Quest, rule: &Rule) -> Self {
        let (rules, start) = (quest.rules, &quest.starts[0]);
        let (mut rng, mut effort) = (Rng::with_seed(363), Effort::new(Effort::SECOND / 5, quest.watch));
        let mut games = Vec::new();
        for _ in 0..GAMES_TO_CHOOSE_FROM {
            let (mut positions, mut line) = (vec![start.clone()], Vec::new());
            while let Some((position, earlier)) = positions.split_last()
                && line.len() < MAX_MOVES
                && !earlier.contains(position)
            {
                let moves = &rules.legal_moves(position);
                _ = effort.look_at(rules, position, moves.len());
                let turn = Turn { rules, position, moves, last: earlier.last().zip(line.last().copied()) };
                let ours = || rule.choice(&turn).map(|(mv, _)| mv);
                let Some(mv) =
                    (if position.mover == rule.player { ours() } else { rng.choice(moves).copied() })
                else {
                    break;
                };
                line.push(mv);
                positions.push(rules.after(position, mv));
            }
            games.push(line);
            if effort.is_spent() {
                break;
            }
        }
        // A book has more to show.
        let best_length = BEST_LENGTH.max(3 * rule.idea.pictures());
        let moves = games.into_iter().min_by_key(|line| line.len().abs_diff(best_length)).unwrap_or_default();
        Self { start: start.clone(), moves }
    }

    /// The start, and the position after each move.
    pub fn positions(&self, rules: &Rules) -> Vec<Position> {
        let mut positions = vec![self.start.clone()];
        for (index, &mv) in self.moves.iter().enumerate() {
            positions.push(rules.after(&positions[index], mv));
        }
        positions
    }

    /// Calls `then` for the move with this index, with the part of the rule that gave it, if the rule did.
    fn about_move<T>(
        &self,
        rules: &Rules,
        rule: &Rule,
        positions: &[Position],
        index: usize,
        then: impl FnOnce(&Turn, Option<Clause>) -> T,
    ) -> T {
        let position = &positions[index];
        let last = index.checked_sub(1).map(|before| (&positions[before], self.moves[before]));
        let turn = Turn { rules, position, moves: &rules.legal_moves(position), last };
        then(&turn, (position.mover == rule.player).then(|| rule.moves(&turn).1))
    }

    pub fn caption(&self, rules: &Rules, rule: &Rule, positions: &[Position], index: usize) -> String {
        let (position, mv) = (&positions[index], self.moves[index]);
        let (player, mut step) = (rules.side(position.mover), rules.write_move(position, mv));
        if let MoveKind::Remove { .. } = mv.0 {
            step = tr!("step-that-takes", step, pieces = rules.squares_changed(position, mv).len());
        }
        words::sentence(self.about_move(rules, rule, positions, index, |turn, clause| match clause {
            Some(clause) => tr!("example-by-the-rule", player, step, reason = rule.reason(turn, mv, clause)),
            None => tr!("example-by-the-opponent", player, step),
        }))
    }

    /// For each move, the number of the picture that it comes from.
    pub fn pictures(&self, rules: &Rules, rule: &Rule) -> Vec<Option<usize>> {
        let positions = self.positions(rules);
        let number = |_: &Turn, clause| {
            if let Some(Clause::Picture(index, _)) = clause { Some(index + 1) } else { None }
        };
        (0..self.moves.len()).map(|index| self.about_move(rules, rule, &positions, index, number)).collect()
    }

    /// With a caption for every move.
    pub fn record(&self, rules: &Arc<Rules>, rule: &Rule) -> Record {
        let is_set_up = !rules.starts().contains(&self.start);
        let (mut record, mut node) = Record::starting_at(rules.clone(), &self.start, is_set_up);
        record.remarks_mut(crate::record::NodeId::ROOT).comment =
            words::sentence(tr!("example-begins", player = rules.side(rule.player)));
        let positions = self.positions(rules);
        for (index, &mv) in self.moves.iter().enumerate() {
            node = record.add(node, rules.step_of(&positions[index], mv));
            record.remarks_mut(node).comment = self.caption(rules, rule, &positions, index);
        }
        record
    }
}
