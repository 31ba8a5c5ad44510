//! The method for any rules: find the positions layer by layer, then work back through the layers.

mod backward;
mod bucket;
mod finishing;
mod forward;
mod layers;
mod packing;
mod retrograde;
pub(super) mod symmetry;

use std::collections::BTreeMap;
use std::sync::Arc;

use super::{Score, SolveError, Value, Watch};
use crate::rules::{Move, Position, Rules, Symmetry};
use bucket::{Bucket, NO_GRUNDY, SHARDS};
use finishing::FinishingSteps;
pub use forward::{count_positions, count_sequences};
use layers::Layers;
use packing::{Packer, Packing};

pub struct General {
    game: Game,
    /// For each shard, its bucket in each layer.
    shards: Vec<BTreeMap<i32, Bucket>>,
    memory: u64,
}

/// What threads share while the buckets change.
struct Game {
    rules: Arc<Rules>,
    layers: Layers,
    packing: Packing,
    finishing: FinishingSteps,
    /// Positions at or one step from a goal are then not stored, and nothing is explored beyond a win in one.
    is_solving: bool,
    has_grundy: bool,
}

/// One thread's buffers.
#[derive(Default)]
struct Scratch {
    position: Position,
    child: Position,
    moves: Vec<Move>,
    packer: Packer,
    /// The children of the positions expanded so far: their layers, and their keys end to end.
    layers: Vec<i32>,
    keys: Vec<u64>,
}

impl Game {
    /// Adds a position's children to those in `scratch`. Returns the best score that needs no look-up.
    fn expand(&self, key: &[u64], scratch: &mut Scratch) -> Score {
        let Scratch { position, child, moves, packer, layers, keys } = scratch;
        let earlier = layers.len();
        self.packing.unpack(key, position);
        if let Some(ending) = self.rules.ending_or_moves(position, moves) {
            return Score::of(ending.outcome, position.mover, 0);
        }
        let mut best = Score::NONE;
        for &mv in moves.iter() {
            child.copy_from(position);
            self.rules.apply(child, mv);
            if self.is_solving
                && let Some(ending) = self.rules.reached_goal(child)
            {
                best = best.max(Score::of(ending.outcome, position.mover, 1));
                if best == Score::win(1) {
                    layers.truncate(earlier);
                    keys.truncate(earlier * self.packing.words);
                    break;
                }
            } else if self.is_solving && self.finishing.win(&self.rules, child) {
                best = best.max(Score::loss(2));
            } else {
                self.packing.pack(child, packer);
                layers.push(self.layers.of(child));
                keys.extend(packer.key.iter().copied());
            }
        }
        best
    }
}

impl Scratch {
    fn children(&self, words: usize) -> impl Iterator<Item = (i32, &[u64])> {
        self.layers.iter().copied().zip(self.keys.chunks_exact(words))
    }
}

impl General {
    pub fn for_solving(rules: Arc<Rules>, roots: &[Position], memory: u64) -> Self {
        Self::new(rules, roots, memory, true)
    }

    fn new(rules: Arc<Rules>, roots: &[Position], memory: u64, is_solving: bool) -> Self {
        let layers = Layers::new(&rules);
        let symmetries =
            if is_solving { symmetry::all_of(&rules, &layers) } else { vec![Symmetry::default()] };
        let packing = Packing::new(&rules, roots, &symmetries);
        let game = Game {
            finishing: FinishingSteps::new(&rules),
            has_grundy: is_solving && rules.traits.has_grundy_values,
            rules,
            layers,
            packing,
            is_solving,
        };
        Self { game, shards: (0..SHARDS).map(|_| BTreeMap::new()).collect(), memory }
    }

    pub fn can_hold(&self, roots: &[Position]) -> bool {
        roots.iter().all(|root| self.game.packing.has_room_for(&self.game.rules, root))
    }

    /// No goal may hold in these positions.
    pub fn values(&mut self, roots: &[Position], watch: &Watch) -> Result<Vec<Value>, SolveError> {
        let places = self.insert_roots(roots);
        if let Err(error) = self.explore(watch).and_then(|_| self.work_back(watch)) {
            let words = self.game.packing.words;
            for bucket in self.shards.iter_mut().flat_map(BTreeMap::values_mut) {
                bucket.drop_unsolved(words);
            }
            return Err(error);
        }
        let read = |(root, (shard, layer, index)): (&Position, (usize, i32, usize))| {
            let bucket = &self.shards[shard][&layer];
            bucket.scores[index].value_for(
                root.mover,
                bucket.grundy.get(index).copied().filter(|&grundy| grundy != NO_GRUNDY),
            )
        };
        Ok(roots.iter().zip(places).map(read).collect())
    }

    /// Returns the shard, layer and index of each.
    fn insert_roots(&mut self, roots: &[Position]) -> Vec<(usize, i32, usize)> {
        let mut packer = Packer::default();
        let insert = |root| {
            self.game.packing.pack(root, &mut packer);
            let (hash, layer) = (bucket::hash(&packer.key), self.game.layers.of(root));
            let shard = bucket::shard_of(hash);
            (shard, layer, self.shards[shard].entry(layer).or_default().insert(hash, &packer.key))
        };
        roots.iter().map(insert).collect()
    }

    fn buckets(&self) -> impl Iterator<Item = (i32, &Bucket)> {
        self.shards.iter().flatten().map(|(layer, bucket)| (*layer, bucket))
    }

    fn stored(&self) -> u64 {
        self.buckets().map(|(_, bucket)| bucket.len() as u64).sum()
    }

    /// Fails if the buckets and `extra` bytes are more than allowed.
    fn check_memory(&self, extra: u64) -> Result<(), SolveError> {
        let stored = self.stored();
        let bytes =
            stored * Bucket::bytes_per_position(self.game.packing.words, self.game.has_grundy) + extra;
        let fits = bytes <= self.memory && stored < u64::from(u32::MAX / 2);
        if fits { Ok(()) } else { Err(SolveError::TooBig { limit: self.memory, needed: None }) }
    }
}

/// How many positions go to a thread at a time.
const CHUNK: usize = 256;

/// Sizes batches so that their output stays small, however many moves a position has.
struct Batch {
    positions: usize,
    most: usize,
}

impl Batch {
    const OUTPUT_WORDS: usize = 1 << 18;

    fn new(rules: &Rules) -> Self {
        // A script may be slow, and work stops only between batches.
        if rules.has_script() {
            Self { positions: 1, most: 2 * CHUNK }
        } else {
            Self { positions: 64, most: usize::MAX }
        }
    }

    fn learn(&mut self, positions: usize, output_words: usize) {
        let fitting = (positions as u64 * Self::OUTPUT_WORDS as u64
            / output_words.max(positions).max(1) as u64) as usize;
        self.positions = fitting.clamp(1, self.most.min(self.positions * 2));
    }
}

/// Maps chunks of keys in parallel, in order. A single chunk stays on this thread, which spares small games the pool.
fn map_chunks<T: Send>(keys: &[u64], words: usize, work: impl Fn(&[u64]) -> T + Send + Sync) -> Vec<T> {
    use rayon::prelude::*;
    if keys.len() <= CHUNK * words {
        vec![work(keys)]
    } else {
        keys.par_chunks(CHUNK * words).map(work).collect()
    }
}
