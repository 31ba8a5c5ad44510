//! What a search has found out, shared by its threads. It grows to its limit, and then forgets what was cheapest.

use std::hash::{BuildHasher, Hash};
use std::sync::{Mutex, MutexGuard, PoisonError};

use hashbrown::DefaultHashBuilder;

const SHARDS: usize = 256;
/// A key can be in this many slots.
const WINDOW: usize = 4;

#[derive(Clone, Default)]
struct Entry<K> {
    /// All of it, so that an answer is never about another position.
    key: K,
    data: u32,
    tag: u8,
    /// The logarithm of the work that it saves. 0 is an empty slot.
    work: u8,
}

/// On a cache line of its own.
#[repr(align(64))]
struct Shard<K>(Mutex<(Vec<Entry<K>>, usize)>);

pub struct Table<K> {
    shards: Vec<Shard<K>>,
    most_slots: usize,
    hasher: DefaultHashBuilder,
}

impl<K: Clone + Default + Eq + Hash> Table<K> {
    /// `more_bytes` is what a key holds outside itself.
    pub fn new(memory: u64, more_bytes: usize) -> Self {
        let slots = memory / ((size_of::<Entry<K>>() + more_bytes) * SHARDS) as u64;
        let shard = |_| Shard(Mutex::new((vec![Entry::default(); 4 * WINDOW], 0)));
        Self {
            shards: (0..SHARDS).map(shard).collect(),
            most_slots: slots as usize,
            hasher: Default::default(),
        }
    }

    pub fn hash(&self, key: &K, tag: u8) -> u64 {
        self.hasher.hash_one((key, tag))
    }

    fn shard(&self, hash: u64) -> MutexGuard<'_, (Vec<Entry<K>>, usize)> {
        self.shards[(hash >> 56) as usize % SHARDS].0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn get(&self, key: &K, tag: u8) -> Option<u32> {
        let hash = self.hash(key, tag);
        let slots = &self.shard(hash).0;
        let window = &slots[window(hash, slots.len())];
        window
            .iter()
            .find(|entry| entry.key == *key && entry.tag == tag && entry.work > 0)
            .map(|entry| entry.data)
    }

    /// `update` gets what is stored, or 0.
    pub fn put(&self, key: K, tag: u8, work: u64, update: impl FnOnce(u32) -> u32) {
        let hash = self.hash(&key, tag);
        let (slots, filled) = &mut *self.shard(hash);
        if *filled * 2 > slots.len() && slots.len() * 2 <= self.most_slots {
            for entry in std::mem::replace(slots, vec![Entry::default(); slots.len() * 2]) {
                if entry.work > 0 {
                    let range = window(self.hash(&entry.key, entry.tag), slots.len());
                    let slot = cheapest(&mut slots[range]);
                    *slot = entry;
                }
            }
        }
        let (range, work) = (window(hash, slots.len()), (work.max(1).ilog2() + 1) as u8);
        let window = &mut slots[range];
        if let Some(entry) =
            window.iter_mut().find(|entry| entry.key == key && entry.tag == tag && entry.work > 0)
        {
            (entry.data, entry.work) = (update(entry.data), entry.work.max(work));
            return;
        }
        let slot = cheapest(window);
        *filled += usize::from(slot.work == 0);
        *slot = Entry { key, data: update(0), tag, work };
    }
}

fn window(hash: u64, slots: usize) -> std::ops::Range<usize> {
    let first = (hash as usize).wrapping_mul(WINDOW) & (slots - 1);
    first..first + WINDOW
}

fn cheapest<K>(window: &mut [Entry<K>]) -> &mut Entry<K> {
    window.iter_mut().min_by_key(|entry| entry.work).expect("a window has slots")
}
