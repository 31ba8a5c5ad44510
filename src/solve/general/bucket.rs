//! The positions of one layer that fall to one shard.

use hashbrown::HashTable;

use crate::solve::Score;

/// Positions are dealt out by hash, so that threads can insert without locks. The number is fixed, so that the order
/// of positions does not depend on the number of threads.
pub const SHARDS: usize = 8;

pub const NO_GRUNDY: u32 = u32::MAX;

#[derive(Default)]
pub struct Bucket {
    /// Keys in the order they were found, end to end.
    keys: Vec<u64>,
    index: HashTable<u32>,
    /// For the positions solved so far, which are always the first ones.
    pub scores: Vec<Score>,
    /// Empty in games without Grundy values.
    pub grundy: Vec<u32>,
    /// How many positions have had their moves followed.
    pub expanded: usize,
}

#[inline]
pub fn hash(key: &[u64]) -> u64 {
    key.iter().fold(0x243f_6a88_85a3_08d3, |hash, word| {
        let product = u128::from(hash ^ word) * 0x9e37_79b9_7f4a_7c15;
        (product as u64 ^ (product >> 64) as u64).wrapping_mul(0xbf58_476d_1ce4_e5b9).rotate_left(26)
    })
}

/// Uses bits that the hash bucket does not.
#[inline]
pub fn shard_of(hash: u64) -> usize {
    (hash >> 40) as usize % SHARDS
}

#[inline]
fn is_at(keys: &[u64], index: u32, key: &[u64]) -> bool {
    keys[index as usize * key.len()..].iter().zip(key).all(|(a, b)| a == b)
}

impl Bucket {
    /// An upper estimate: the index needs up to 12 bytes for an entry, just after it has grown.
    pub fn bytes_per_position(words: usize, has_grundy: bool) -> u64 {
        8 * words as u64 + 12 + if has_grundy { 8 } else { 4 }
    }

    pub fn len(&self) -> usize {
        self.index.len()
    }

    pub fn keys(&self, range: std::ops::Range<usize>, words: usize) -> &[u64] {
        &self.keys[range.start * words..range.end * words]
    }

    #[inline]
    pub fn find(&self, hash: u64, key: &[u64]) -> Option<usize> {
        self.index.find(hash, |&index| is_at(&self.keys, index, key)).map(|&index| index as usize)
    }

    /// Returns the key's place, whether it is new or not.
    #[inline]
    pub fn insert(&mut self, hash_of_key: u64, key: &[u64]) -> usize {
        self.find(hash_of_key, key).unwrap_or_else(|| {
            let place = self.len();
            self.keys.extend(key.iter().copied());
            let rehash = |&index: &u32| hash(&self.keys[index as usize * key.len()..][..key.len()]);
            self.index.insert_unique(hash_of_key, place as u32, rehash);
            place
        })
    }

    /// Forgets what an interrupted solve had found but not solved.
    pub fn drop_unsolved(&mut self, words: usize) {
        let solved = self.scores.len();
        self.keys.truncate(solved * words);
        self.keys.shrink_to_fit();
        self.index.retain(|index| (*index as usize) < solved);
        self.index.shrink_to_fit(|&index| hash(&self.keys[index as usize * words..][..words]));
        self.expanded = solved;
    }
}
