//! Fills in the placements that a record leaves out.

use super::{NodeId, Record};
use crate::problem::Note;
use crate::rules::judge;
use crate::rules::{Player, Position, Square, SquareSet, Step};

/// How many moves are tried to tell candidate squares apart.
const LOOK_AHEAD: usize = 40;

impl Record {
    pub(super) fn infer_placements(&mut self) {
        let rules = self.rules.clone();
        let mut node = NodeId::ROOT;
        let mut position = self.initial().clone();
        while let (Some(placement), Some(&next)) =
            (rules.due_placement(&position), self.node(node).children.first())
        {
            if matches!(self.node(next).step, Step::Put { .. }) {
                node = next;
            } else {
                let legal: Vec<Square> =
                    rules.legal_moves(&position).iter().filter_map(|mv| mv.to()).collect();
                let shown = self.unexplained_origins(node, &position).into_iter().find(|&(square, mover)| {
                    legal.contains(&square)
                        || (position.to_place == 1 && rules.kind(placement.kind).is_moved_by(mover))
                });
                let square = shown.map(|(square, _)| square).or_else(|| {
                    let square =
                        *legal.iter().min_by_key(|&&square| self.faults_after(node, &position, square))?;
                    let piece = rules.noun(placement.kind);
                    self.notes.push(Note::GuessedStart { piece, square });
                    Some(square)
                });
                node = self.insert_after(node, Step::put(square.unwrap_or(Square::new(1, 1))));
            }
            position = judge(&rules, &position, &self.node(node).step, false).after;
        }
    }

    /// The squares that the main line moves from although no known piece has ever stood there, and who moves.
    fn unexplained_origins(&self, node: NodeId, position: &Position) -> Vec<(Square, Player)> {
        let mut explained: SquareSet = position.pieces.iter().map(|piece| piece.square()).collect();
        let mut origins = Vec::new();
        for (id, mover) in self.continuation(node).zip(Player::BOTH.into_iter().cycle()) {
            let step = &self.node(id).step;
            let on_board = |square: &Square| self.rules.board.contains(*square);
            if let Some(from) = step.from().filter(on_board).filter(|&from| !explained.contains(from)) {
                origins.push((from, mover));
                explained.insert(from);
            }
            for square in step.targets().iter().copied().filter(on_board) {
                explained.insert(square);
            }
        }
        origins
    }

    /// How many of the first moves are illegal if the piece is placed on `square`.
    fn faults_after(&self, node: NodeId, position: &Position, square: Square) -> usize {
        let mut position = judge(&self.rules, position, &Step::put(square), false).after;
        (position.to_place, position.mover) = (0, Player::First);
        let is_illegal = |&id: &NodeId| {
            let judged = judge(&self.rules, &position, &self.node(id).step, false);
            position = judged.after;
            judged.verdict.is_err()
        };
        self.continuation(node).take(LOOK_AHEAD).filter(is_illegal).count()
    }

    fn insert_after(&mut self, parent: NodeId, step: Step) -> NodeId {
        let children = std::mem::take(&mut self.node_mut(parent).children);
        let id = self.add(parent, step);
        for &child in &children {
            self.node_mut(child).parent = id;
        }
        self.node_mut(id).children = children;
        id
    }
}
