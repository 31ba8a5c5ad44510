//! A game in which the rule is followed, to watch.

use std::sync::Arc;

use fastrand::Rng;
use serde::{Deserialize, Serialize};

use super::effort::Effort;
use super::quest::Quest;
use super::rule::{Rule, Turn};
use crate::record::Record;
use crate::rules::{Move, Position, Rules};
use crate::words;

const GAMES_TO_CHOOSE_FROM: usize = 12;
const MAX_MOVES: usize = 200;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Example {
    pub start: Position,
    pub moves: Vec<Move>,
}

impl Example {
    /// The longest of some games against random moves.
    pub(super) fn new(quest: &Quest, rule: &Rule) -> Self {
        let (rules, start) = (quest.rules, &quest.starts[0]);
        let (mut rng, mut effort) = (Rng::with_seed(363), Effort::new(Effort::SECOND / 5, quest.watch));
        let mut longest = Vec::new();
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
            longest = std::cmp::max_by_key(line, longest, Vec::len);
            if effort.is_spent() {
                break;
            }
        }
        Self { start: start.clone(), moves: longest }
    }

    /// The start, and the position after each move.
    pub fn positions(&self, rules: &Rules) -> Vec<Position> {
        let mut positions = vec![self.start.clone()];
        for (index, &mv) in self.moves.iter().enumerate() {
            positions.push(rules.after(&positions[index], mv));
        }
        positions
    }

    /// What to say about the move with this index.
    pub fn caption(&self, rules: &Rules, rule: &Rule, positions: &[Position], index: usize) -> String {
        let (position, mv) = (&positions[index], self.moves[index]);
        let (player, step) = (rules.side(position.mover), rules.write_move(position, mv));
        let last = index.checked_sub(1).map(|before| (&positions[before], self.moves[before]));
        let turn = Turn { rules, position, moves: &rules.legal_moves(position), last };
        words::sentence(match rule.choice(&turn).filter(|_| position.mover == rule.player) {
            Some((_, clause)) => {
                tr!("example-by-the-rule", player, step, reason = rule.reason(&turn, mv, clause))
            }
            None => tr!("example-by-the-opponent", player, step),
        })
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
