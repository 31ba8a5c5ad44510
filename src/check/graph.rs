//! The game that is left when one player keeps to a rule.

use std::collections::VecDeque;

use hashbrown::HashMap;

use crate::rules::{Move, Position};
use crate::solve::{SolveError, Watch};

pub struct Node {
    pub position: Position,
    pub is_ours: bool,
    /// The game is lost here, or the rule allows no move. A node without moves that is not a failure is a win.
    pub is_failure: bool,
    pub moves: Vec<(Move, usize)>,
    /// A shortest way here from a start.
    pub came_by: Option<(usize, Move)>,
    pub depth: usize,
}

/// In order of depth.
pub struct Graph {
    pub nodes: Vec<Node>,
}

pub struct Failure {
    pub start: usize,
    pub moves: Vec<Move>,
    pub repeats: bool,
}

impl Graph {
    /// Spreads back from `seeds`. A node follows as soon as one child has if `one_is_enough`, else when all have.
    fn attract(&self, seeds: impl Fn(&Node) -> bool, one_is_enough: impl Fn(&Node) -> bool) -> Vec<bool> {
        let mut parents = vec![Vec::new(); self.nodes.len()];
        for (parent, node) in self.nodes.iter().enumerate() {
            for &(_, child) in &node.moves {
                parents[child].push(parent);
            }
        }
        let mut missing: Vec<usize> =
            self.nodes.iter().map(|node| if one_is_enough(node) { 1 } else { node.moves.len() }).collect();
        let mut reached: Vec<bool> = self.nodes.iter().map(seeds).collect();
        let mut pending: Vec<usize> = (0..reached.len()).filter(|&node| reached[node]).collect();
        while let Some(child) = pending.pop() {
            for &parent in &parents[child] {
                missing[parent] = missing[parent].saturating_sub(1);
                if missing[parent] == 0 && !std::mem::replace(&mut reached[parent], true) {
                    pending.push(parent);
                }
            }
        }
        reached
    }

    /// The nodes from which the rule succeeds: with the best choices among its moves, or else with any.
    pub fn succeeds(&self, choosing_well: bool, draw_is_enough: bool) -> Vec<bool> {
        let we_choose = |node: &Node| node.is_ours && choosing_well;
        if draw_is_enough {
            self.attract(|node| node.is_failure, |node| !we_choose(node))
                .into_iter()
                .map(|fails| !fails)
                .collect()
        } else {
            self.attract(|node| node.moves.is_empty() && !node.is_failure, we_choose)
        }
    }

    pub fn shortest_failure(
        &self,
        draw_is_enough: bool,
        watch: &Watch,
    ) -> Result<Option<Failure>, SolveError> {
        let mut shortest = self.nodes.iter().position(|node| node.is_failure).map(|node| self.line_to(node));
        if draw_is_enough {
            return Ok(shortest);
        }
        let always_ends = self.attract(|node| node.moves.is_empty(), |_| false);
        for (index, node) in self.nodes.iter().enumerate().filter(|&(index, _)| !always_ends[index]) {
            watch.go_on()?;
            let room =
                shortest.as_ref().map_or(usize::MAX, |line| line.moves.len().saturating_sub(node.depth));
            if room <= 2 {
                break;
            }
            if let Some(round) = self.round_trip(index, room) {
                let mut line = self.line_to(index);
                line.moves.extend(round);
                shortest = Some(Failure { repeats: true, ..line });
            }
        }
        Ok(shortest)
    }

    fn line_to(&self, mut node: usize) -> Failure {
        let mut moves = Vec::new();
        while let Some((parent, mv)) = self.nodes[node].came_by {
            moves.push(mv);
            node = parent;
        }
        moves.reverse();
        Failure { start: node, moves, repeats: false }
    }

    /// A shortest way back to the position of `home`, if it has fewer than `room` moves.
    fn round_trip(&self, home: usize, room: usize) -> Option<Vec<Move>> {
        let mut came_by: HashMap<usize, (usize, Move)> = HashMap::new();
        let mut queue = VecDeque::from([(home, 1)]);
        while let Some((node, length)) = queue.pop_front().filter(|&(_, length)| length < room) {
            for &(mv, child) in &self.nodes[node].moves {
                if self.nodes[child].position == self.nodes[home].position {
                    let steps =
                        std::iter::successors(Some((node, mv)), |(node, _)| came_by.get(node).copied());
                    let mut moves: Vec<Move> = steps.map(|(_, mv)| mv).collect();
                    moves.reverse();
                    return Some(moves);
                }
                came_by.entry(child).or_insert_with(|| {
                    queue.push_back((child, length + 1));
                    (node, mv)
                });
            }
        }
        None
    }
}
