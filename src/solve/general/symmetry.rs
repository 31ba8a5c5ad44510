//! The reflections and turns of the board that leave the rules as they are.

use super::layers::Layers;
use crate::rules::{BoardSize, DropRule, Goal, Kind, Leap, Rules, Square, SquareSet, Vector};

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
        // No `..`, so that a new key does not compile until it is known whether its image is the same.
        let Kind { name: _, owner: _, look: _, leaps, drops, goals, stack: _, trail: _, leaps_overlap: _ } =
            kind;
        let leaps = leaps.iter().all(|&Leap { vector, gait, take, exit }| {
            leaps.contains(&Leap { vector: self.vector(vector), gait, take, exit })
        });
        let goals = goals.iter().all(|goal| match goal {
            Goal::Reach(set) => self.keeps_set(rules.board, set),
            Goal::Past { .. } => !self.flip_ranks && !self.transpose,
        });
        let drops = drops.iter().all(|DropRule { places, shape, supply, apart }| {
            let peers = drops.iter().filter(|peer| peer.supply == *supply && peer.apart == *apart);
            apart.iter().all(|&(vector, range)| apart.contains(&(self.vector(vector), range)))
                && places.iter().all(|&at| {
                    let mut image: Vec<_> =
                        rules.tile(at, *shape).map(|square| self.square(rules.board, square)).collect();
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
