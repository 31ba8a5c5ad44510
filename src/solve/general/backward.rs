//! Gives every position found its value, from the last layer to the first.

use super::bucket::{self, Bucket, NO_GRUNDY, SHARDS};
use super::retrograde::Graph;
use super::{Batch, General, Scratch, map_chunks};
use crate::solve::{Score, SolveError, Watch};

/// Numbers the unsolved positions of one layer from 0, shard after shard.
struct Numbering {
    solved: [usize; SHARDS],
    first: [usize; SHARDS + 1],
}

impl Numbering {
    fn place(&self, number: usize) -> (usize, usize) {
        let shard = self.first.partition_point(|&first| first <= number) - 1;
        (shard, self.solved[shard] + number - self.first[shard])
    }
}

/// What the solved children say of some positions, and which of their children are not solved yet.
#[derive(Default)]
struct Findings {
    best: Vec<Score>,
    grundy: Vec<u32>,
    /// A child's number, and its parent's index in `best`.
    edges: Vec<(u32, u32)>,
}

impl General {
    pub(super) fn work_back(&mut self, watch: &Watch) -> Result<(), SolveError> {
        let unsolved = |bucket: &Bucket| bucket.len() - bucket.scores.len();
        let total = self.buckets().map(|(_, bucket)| unsolved(bucket) as u64).sum();
        let layers: std::collections::BTreeSet<i32> =
            self.buckets().filter(|(_, bucket)| unsolved(bucket) > 0).map(|(layer, _)| layer).collect();
        let mut done = 0;
        layers.into_iter().rev().try_for_each(|layer| {
            self.solve_layer(layer, &mut |more| {
                done += more as u64;
                watch.report(done, Some(total))
            })
        })
    }

    fn solve_layer(
        &mut self,
        layer: i32,
        report: &mut dyn FnMut(usize) -> Result<(), SolveError>,
    ) -> Result<(), SolveError> {
        let words = self.game.packing.words;
        let mut numbering = Numbering { solved: [0; SHARDS], first: [0; SHARDS + 1] };
        for (index, shard) in self.shards.iter_mut().enumerate() {
            let bucket = shard.entry(layer).or_default();
            numbering.solved[index] = bucket.scores.len();
            numbering.first[index + 1] = numbering.first[index] + bucket.len() - bucket.scores.len();
        }
        let mut all = Findings::default();
        let mut batch = Batch::new(&self.game.rules);
        for bucket in self.shards.iter().map(|shard| &shard[&layer]) {
            let mut from = bucket.scores.len();
            while from < bucket.len() {
                let (to, edges_before) = (bucket.len().min(from + batch.positions), all.edges.len());
                for findings in map_chunks(bucket.keys(from..to, words), words, |chunk| {
                    self.look_up_children(chunk, &numbering)
                }) {
                    let base = all.best.len() as u32;
                    all.edges
                        .extend(findings.edges.into_iter().map(|(child, parent)| (child, base + parent)));
                    all.best.extend(findings.best);
                    all.grundy.extend(findings.grundy);
                }
                batch.learn(to - from, all.edges.len() - edges_before);
                self.check_memory(Graph::bytes(all.best.len(), all.edges.len()))?;
                report(to - from)?;
                from = to;
            }
        }
        let mut grundy_order = Vec::new();
        if !all.edges.is_empty() {
            let graph = Graph::new(all.best.len(), all.edges);
            graph.solve(&mut all.best);
            if self.game.has_grundy {
                grundy_order = graph.children_first();
            }
        }
        for (shard, numbers) in self.shards.iter_mut().zip(numbering.first.windows(2)) {
            let bucket = shard.entry(layer).or_default();
            bucket.scores.extend_from_slice(&all.best[numbers[0]..numbers[1]]);
            bucket.grundy.extend_from_slice(all.grundy.get(numbers[0]..numbers[1]).unwrap_or_default());
        }
        for (shard, index) in grundy_order.into_iter().map(|number| numbering.place(number as usize)) {
            let grundy = self
                .look_up_children(self.shards[shard][&layer].keys(index..index + 1, words), &numbering)
                .grundy[0];
            self.shards[shard].entry(layer).or_default().grundy[index] = grundy;
        }
        Ok(())
    }

    fn look_up_children(&self, keys: &[u64], numbering: &Numbering) -> Findings {
        let words = self.game.packing.words;
        let mut findings = Findings::default();
        let mut scratch = Scratch::default();
        let expand = |key| (self.game.expand(key, &mut scratch), scratch.layers.len());
        let parents: Vec<(Score, usize)> = keys.chunks_exact(words).map(expand).collect();
        // Each look-up misses the cache. In a loop of their own, the processor overlaps the waits.
        let locate = |(layer, child): (i32, &[u64])| {
            let hash = bucket::hash(child);
            (hash, &self.shards[bucket::shard_of(hash)][&layer])
        };
        let located: Vec<(u64, &Bucket)> = scratch.children(words).map(locate).collect();
        let find = |(&(hash, bucket), child): (&(u64, &Bucket), &[u64])| {
            bucket.find(hash, child).expect("exploring stored every child")
        };
        let indices: Vec<usize> = located.iter().zip(scratch.keys.chunks_exact(words)).map(find).collect();
        let mut options = Vec::new();
        let mut first = 0;
        for (parent, (mut best, end)) in (0..).zip(parents) {
            options.clear();
            for (&(hash, bucket), &index) in located[first..end].iter().zip(&indices[first..end]) {
                if let Some(score) = bucket.scores.get(index) {
                    best = best.max(score.a_ply_earlier());
                } else {
                    let shard = bucket::shard_of(hash);
                    findings
                        .edges
                        .push(((numbering.first[shard] + index - numbering.solved[shard]) as u32, parent));
                }
                if self.game.has_grundy {
                    options.push(bucket.grundy.get(index).copied().unwrap_or(NO_GRUNDY));
                }
            }
            first = end;
            findings.best.push(best);
            if self.game.has_grundy {
                findings.grundy.push(least_missing(&mut options));
            }
        }
        findings
    }
}

fn least_missing(options: &mut [u32]) -> u32 {
    options.sort_unstable();
    if options.last() == Some(&NO_GRUNDY) {
        return NO_GRUNDY;
    }
    options.iter().fold(0, |missing, &option| missing + u32::from(option == missing))
}
