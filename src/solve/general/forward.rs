//! Finds every position that can be reached, and counts.

use std::collections::BTreeMap;
use std::sync::Arc;

use rayon::prelude::*;

use super::bucket::{self, Bucket, SHARDS};
use super::{Batch, General, Packer, Scratch, map_chunks};
use crate::rules::{Position, Rules};
use crate::solve::{SolveError, Watch};

/// The children found in one chunk, by shard: a layer, then a key, and so on.
type Found = [Vec<u64>; SHARDS];

impl General {
    /// Follows every move from every position not yet expanded. Returns how many positions that was.
    pub(super) fn explore(&mut self, watch: &Watch) -> Result<u64, SolveError> {
        let words = self.game.packing.words;
        let mut batch = Batch::new(&self.game.rules);
        let mut keys = Vec::new();
        let mut done = 0;
        while let Some(layer) =
            self.buckets().filter(|(_, bucket)| bucket.expanded < bucket.len()).map(|(layer, _)| layer).min()
        {
            keys.clear();
            for shard in &mut self.shards {
                if !self.game.is_solving {
                    *shard = shard.split_off(&layer);
                }
                if let Some(bucket) = shard.get_mut(&layer) {
                    let end = bucket.len().min(bucket.expanded + batch.positions - keys.len() / words);
                    keys.extend_from_slice(bucket.keys(bucket.expanded..end, words));
                    bucket.expanded = end;
                }
            }
            let found = map_chunks(&keys, words, |chunk| self.find_children(chunk));
            let store = |(index, shard): (usize, &mut BTreeMap<i32, Bucket>)| {
                for child in found.iter().flat_map(|found| found[index].chunks_exact(1 + words)) {
                    shard.entry(child[0] as i32).or_default().insert(bucket::hash(&child[1..]), &child[1..]);
                }
            };
            if found.len() == 1 {
                self.shards.iter_mut().enumerate().for_each(store);
            } else {
                self.shards.par_iter_mut().enumerate().for_each(store);
            }
            batch.learn(keys.len() / words, found.iter().flatten().map(Vec::len).sum());
            done += (keys.len() / words) as u64;
            self.check_memory(0)?;
            SolveError::check_script(&self.game.rules)?;
            watch.report(done, None)?;
        }
        Ok(done)
    }

    fn find_children(&self, keys: &[u64]) -> Found {
        let words = self.game.packing.words;
        let mut found = Found::default();
        let mut scratch = Scratch::default();
        for key in keys.chunks_exact(words) {
            self.game.expand(key, &mut scratch);
        }
        for (layer, child) in scratch.children(words) {
            let list = &mut found[bucket::shard_of(bucket::hash(child))];
            list.push(layer as u64);
            list.extend(child.iter().copied());
        }
        found
    }
}

/// How many positions can be reached from `starts`, finished ones included.
pub fn count_positions(
    rules: Arc<Rules>,
    starts: &[Position],
    memory: u64,
    watch: &Watch,
) -> Result<u64, SolveError> {
    let mut general = General::new(rules, starts, memory, false);
    general.insert_roots(starts);
    general.explore(watch)
}

/// How many sequences of 1, 2, ... `depth` moves there are. The list stops early where a count passes 128 bits.
pub fn count_sequences(
    rules: Arc<Rules>,
    starts: &[Position],
    depth: usize,
    memory: u64,
    watch: &Watch,
) -> Result<Vec<u128>, SolveError> {
    let game = General::new(rules, starts, memory, false).game;
    let words = game.packing.words;
    let mut level = Level::default();
    let mut packer = Packer::default();
    for start in starts {
        game.packing.pack(start, &mut packer);
        level.add(&packer.key, 1);
    }
    let mut scratch = Scratch::default();
    let mut totals = Vec::new();
    let mut done = 0;
    while totals.len() < depth {
        let mut next = Level::default();
        let mut total = 0_u128;
        for (key, &ways) in level.bucket.keys(0..level.ways.len(), words).chunks_exact(words).zip(&level.ways)
        {
            scratch.layers.clear();
            scratch.keys.clear();
            game.expand(key, &mut scratch);
            let Some(sum) =
                ways.checked_mul(scratch.layers.len() as u128).and_then(|more| total.checked_add(more))
            else {
                return Ok(totals);
            };
            total = sum;
            if totals.len() + 1 < depth {
                for (_, child) in scratch.children(words) {
                    next.add(child, ways);
                }
            }
            if (level.ways.len() + next.ways.len()) as u64 * (Bucket::bytes_per_position(words, false) + 12)
                > memory
            {
                return Err(SolveError::TooBig { limit: memory, needed: None });
            }
            done += 1;
            if done % 1024 == 0 || game.rules.has_script() {
                watch.report(done, None)?;
            }
        }
        SolveError::check_script(&game.rules)?;
        totals.push(total);
        level = next;
    }
    Ok(totals)
}

/// The positions after so many moves, with the number of ways to reach each.
#[derive(Default)]
struct Level {
    bucket: Bucket,
    ways: Vec<u128>,
}

impl Level {
    fn add(&mut self, key: &[u64], ways: u128) {
        let index = self.bucket.insert(bucket::hash(key), key);
        self.ways.resize(self.bucket.len(), 0);
        self.ways[index] += ways;
    }
}
