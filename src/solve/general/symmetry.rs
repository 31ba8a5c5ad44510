//! The reflections and turns of the board that leave the rules as they are.

use super::layers::Layers;
use crate::rules::{BoardSize, Goal, Kind, Leap, Rules, Square, SquareSet, Vector};

#[derive(Clone, Copy, Default)]
pub struct Symmetry {
    flip_files: bool,
    flip_ranks: bool,
    transpose: bool,
}

impl Symmetry {
    /// The identity comes first.
    pub fn all_of(rules: &Rules, layers: &Layers) -> Vec<Self> {
        let candidates = if rules.board.files == rules.board.ranks { 8 } else { 4 };
        (0..candidates)
            .map(|bits| Self {
                flip_files: bits & 1 != 0,
                flip_ranks: bits & 2 != 0,
                transpose: bits & 4 != 0,
            })
            .filter(|symmetry| {
                let keeps_layers = |id| {
                    rules.squares.iter().all(|square| {
                        layers.weight(id, square) == layers.weight(id, symmetry.square(rules.board, square))
                    })
                };
                symmetry.keeps_set(rules.board, &rules.squares)
                    && rules
                        .kind_ids()
                        .all(|id| symmetry.keeps_kind(rules, rules.kind(id)) && keeps_layers(id))
            })
            .collect()
    }

    pub fn square(self, board: BoardSize, square: Square) -> Square {
        let file = if self.flip_files { board.files + 1 - square.file() } else { square.file() };
        let rank = if self.flip_ranks { board.ranks + 1 - square.rank() } else { square.rank() };
        if self.transpose { Square::new(rank, file) } else { Square::new(file, rank) }
    }

    fn vector(self, vector: Vector) -> Vector {
        let files = if self.flip_files { -vector.files } else { vector.files };
        let ranks = if self.flip_ranks { -vector.ranks } else { vector.ranks };
        if self.transpose { Vector::new(ranks, files) } else { Vector::new(files, ranks) }
    }

    fn keeps_set(self, board: BoardSize, set: &SquareSet) -> bool {
        set.iter().all(|square| set.contains(self.square(board, square)))
    }

    fn keeps_kind(self, rules: &Rules, kind: &Kind) -> bool {
        let leaps = kind
            .leaps
            .iter()
            .all(|leap| kind.leaps.contains(&Leap { vector: self.vector(leap.vector), ..*leap }));
        let goals = kind.goals.iter().all(|goal| match goal {
            Goal::Reach(set) => self.keeps_set(rules.board, set),
            Goal::Past { .. } => !self.flip_ranks && !self.transpose,
        });
        let drops = kind.drops.iter().all(|drop| {
            let mut apart: Vec<_> =
                drop.apart.iter().map(|&(vector, range)| (self.vector(vector), range)).collect();
            apart.retain(|attack| !drop.apart.contains(attack));
            let peers =
                kind.drops.iter().filter(|peer| peer.supply == drop.supply && peer.apart == drop.apart);
            apart.is_empty()
                && drop.places.iter().all(|&at| {
                    let mut image: Vec<_> =
                        rules.tile(at, drop.shape).map(|square| self.square(rules.board, square)).collect();
                    image.sort_unstable();
                    peers.clone().any(|peer| {
                        peer.places.binary_search(&image[0]).is_ok()
                            && rules.tile(image[0], peer.shape).eq(image.iter().copied())
                    })
                })
        });
        leaps && goals && drops
    }
}
