//! Solves the moves that stay within a layer, where play may go round in circles.

use std::collections::BTreeMap;

use crate::solve::Score;

pub struct Graph {
    /// A child and one of its parents, sorted.
    edges: Vec<(u32, u32)>,
    /// Where each child's edges begin.
    first_edge: Vec<usize>,
    child_counts: Vec<u32>,
}

impl Graph {
    /// The memory that a layer needs while it is solved.
    pub fn bytes(nodes: usize, edges: usize) -> u64 {
        nodes as u64 * if edges == 0 { 8 } else { 36 } + edges as u64 * 8
    }

    pub fn new(nodes: usize, mut edges: Vec<(u32, u32)>) -> Self {
        rayon::slice::ParallelSliceMut::par_sort_unstable(&mut edges[..]);
        let mut first_edge = vec![0; nodes + 1];
        let mut child_counts = vec![0; nodes];
        for &(child, parent) in &edges {
            first_edge[child as usize + 1] += 1;
            child_counts[parent as usize] += 1;
        }
        for node in 0..nodes {
            first_edge[node + 1] += first_edge[node];
        }
        Self { edges, first_edge, child_counts }
    }

    fn parents(&self, child: u32) -> impl Iterator<Item = u32> + '_ {
        self.edges[self.first_edge[child as usize]..self.first_edge[child as usize + 1]]
            .iter()
            .map(|edge| edge.1)
    }

    /// Turns each node's best score among the moves that leave the graph into its true score.
    ///
    /// Nodes are settled in order of distance. A win is settled by its quickest move, a loss once every move is
    /// known to lose, and what is never settled is a draw.
    pub fn solve(&self, best: &mut [Score]) {
        let mut open_children = self.child_counts.clone();
        let mut settled = vec![false; best.len()];
        let mut by_distance: BTreeMap<u32, Vec<u32>> = BTreeMap::new();
        let offer = |queue: &mut BTreeMap<u32, Vec<u32>>, node: u32, score: Score| {
            if let Some(plies) = score.plies() {
                queue.entry(plies).or_default().push(node);
            }
        };
        for (node, &score) in (0..).zip(best.iter()) {
            if score > Score::DRAW || open_children[node as usize] == 0 {
                offer(&mut by_distance, node, score);
            }
        }
        while let Some((_, nodes)) = by_distance.pop_first() {
            for node in nodes {
                if std::mem::replace(&mut settled[node as usize], true) {
                    continue;
                }
                let score = best[node as usize].a_ply_earlier();
                for parent in self.parents(node) {
                    let index = parent as usize;
                    let is_quicker_win = score > best[index].max(Score::DRAW);
                    best[index] = best[index].max(score);
                    open_children[index] -= 1;
                    if is_quicker_win || (open_children[index] == 0 && best[index] < Score::DRAW) {
                        offer(&mut by_distance, parent, best[index]);
                    }
                }
            }
        }
        for (score, _) in best.iter_mut().zip(settled).filter(|(_, settled)| !settled) {
            *score = Score::DRAW;
        }
    }

    /// The nodes that have children here but cannot reach a cycle, each after all of its children.
    pub fn children_first(&self) -> Vec<u32> {
        let mut open_children = self.child_counts.clone();
        let mut ready: Vec<u32> =
            (0..).zip(&open_children).filter(|(_, open)| **open == 0).map(|(node, _)| node).collect();
        let mut order = Vec::new();
        while let Some(node) = ready.pop() {
            for parent in self.parents(node) {
                open_children[parent as usize] -= 1;
                if open_children[parent as usize] == 0 {
                    ready.push(parent);
                    order.push(parent);
                }
            }
        }
        order
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn solved(mut best: Vec<Score>, moves: &[(u32, u32)]) -> Vec<Score> {
        Graph::new(best.len(), moves.iter().map(|&(from, to)| (to, from)).collect()).solve(&mut best);
        best
    }

    #[test]
    fn a_cycle_is_a_draw_when_the_only_way_out_loses() {
        assert_eq!(solved(vec![Score::loss(4), Score::NONE], &[(0, 1), (1, 0)]), [Score::DRAW; 2]);
    }

    #[test]
    fn a_winning_way_out_decides_a_cycle() {
        assert_eq!(
            solved(vec![Score::win(5), Score::NONE], &[(0, 1), (1, 0)]),
            [Score::win(5), Score::loss(6)]
        );
    }

    #[test]
    fn the_winner_hurries_and_the_loser_delays() {
        let best = vec![Score::loss(0), Score::win(9), Score::loss(8), Score::loss(1)];
        assert_eq!(
            solved(best, &[(1, 0), (2, 1), (3, 1)]),
            [Score::loss(0), Score::win(1), Score::loss(8), Score::loss(2)]
        );
    }

    #[test]
    fn nodes_that_can_reach_a_cycle_have_no_place_in_the_order() {
        let moves = [(1, 0), (2, 1), (3, 4), (4, 3), (5, 3), (5, 0)];
        assert_eq!(
            Graph::new(6, moves.iter().map(|&(from, to)| (to, from)).collect()).children_first(),
            [1, 2]
        );
    }
}
