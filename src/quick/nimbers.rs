//! Impartial tile games, as sums of their parts. Only small parts get their Grundy value worked out. For the largest
//! it asks whether the part and a Nim heap are lost together, which needs one good move where the value needs all
//! (Lemoine and Viennot, "Nimbers are inevitable", 2012).

use super::bits::Bits;
use super::crew::{Halt, Worker, together};
use super::parts::Parts;
use super::search::Method;
use super::table::Table;
use crate::rules::{Player, Position};
use crate::solve::{SolveError, Watch};

/// In the table, with the value in the other bits. Without it, they are the values that are ruled out.
const KNOWN: u32 = 1 << 31;

pub struct Nimbers<B> {
    pub parts: Parts<B>,
    table: Table<B>,
}

/// A position as far as the table knows it: the largest part that it does not know, any others, and a Nim heap.
struct Sum<B> {
    largest: B,
    others: Vec<B>,
    heap: u32,
    score: u32,
}

impl<B: Bits> Nimbers<B> {
    pub fn new(parts: Parts<B>, memory: u64) -> Self {
        Self { parts, table: Table::new(memory, 0) }
    }

    pub fn grundy(&self, left: B, watch: &Watch) -> Result<Option<u32>, SolveError> {
        together(u64::MAX, watch, |worker| {
            self.parts
                .split(left, true)
                .try_fold(0, |sum, part| Ok(sum ^ self.value(worker, self.parts.form(part))?))
        })
    }

    fn value(&self, worker: &mut Worker, part: B) -> Result<u32, Halt> {
        if let Some(known) = self.table.get(&part, 0).filter(|known| known & KNOWN != 0) {
            return Ok(known & !KNOWN);
        }
        let mut heap = 0;
        while !self.is_lost_with(worker, part, heap)? {
            heap += 1;
        }
        Ok(heap)
    }

    /// `Err` if the table already tells whether it is lost.
    fn sum(&self, left: B, mut heap: u32) -> Result<Sum<B>, bool> {
        let (needed, moves) = self.parts.tiles.reach(left, Player::First);
        let (mut largest, mut ruled_out, mut others) = (B::NONE, 0, Vec::new());
        for part in self.parts.connected(needed).map(|part| self.parts.form(part)) {
            match self.table.get(&part, 0).unwrap_or(0) {
                known if known & KNOWN != 0 => heap ^= known & !KNOWN,
                _ if part == largest => largest = others.pop().inspect(|_| ruled_out = 0).unwrap_or(B::NONE),
                known if part.count() > largest.count() => {
                    others.extend(Some(largest).filter(|&it| it != B::NONE));
                    (largest, ruled_out) = (part, known);
                }
                _ => others.push(part),
            }
        }
        match (largest == B::NONE, others.is_empty()) {
            (true, _) => Err(heap == 0),
            (_, true) if heap < 31 && ruled_out >> heap & 1 == 1 => Err(false),
            (_, true) if self.parts.can_be_mirrored(largest) => Err(heap == 0),
            _ => {
                let unknown: u32 = others.iter().map(|part| part.count()).sum();
                let score = 4 * largest.count() + unknown + moves as u32 + 2 * heap;
                Ok(Sum { largest, others, heap, score })
            }
        }
    }

    fn is_lost(&self, worker: &mut Worker, sum: &Sum<B>) -> Result<bool, Halt> {
        let heap =
            sum.others.iter().try_fold(sum.heap, |heap, &part| Ok(heap ^ self.value(worker, part)?))?;
        self.is_lost_with(worker, sum.largest, heap)
    }

    fn is_lost_with(&self, worker: &mut Worker, part: B, heap: u32) -> Result<bool, Halt> {
        let bit = if heap < 31 { 1 << heap } else { 0 };
        let known = self.table.get(&part, 0).unwrap_or(0);
        if known & KNOWN != 0 || known & bit != 0 {
            return Ok(known == KNOWN | heap);
        }
        let before = worker.nodes;
        worker.count()?;
        let (mut children, mut is_won) = (Vec::new(), false);
        for tile in self.parts.tiles.legal(part, Player::First) {
            match self.sum(part & !tile.uses, heap) {
                Ok(child) => children.push(child),
                Err(false) => {}
                Err(true) => {
                    is_won = true;
                    break;
                }
            }
        }
        if !is_won {
            // A move in the heap. Each of them can only be lost if this is won.
            let smaller = (0..heap).filter(|&heap| heap >= 31 || known >> heap & 1 == 0);

            children.extend(smaller.map(|heap| Sum { largest: part, others: Vec::new(), heap, score: heap }));
            children.sort_by_key(|child| child.score);
            let hash = |child: &Sum<B>| self.table.hash(&child.largest, child.heap as u8);
            is_won = worker.any(&children, hash, |worker, child| self.is_lost(worker, child))?;
        }
        let update = |known| {
            if !is_won {
                KNOWN | heap
            } else if known & KNOWN == 0 {
                known | bit
            } else {
                known
            }
        };
        self.table.put(part, 0, worker.nodes - before, update);
        Ok(!is_won)
    }
}

impl<B: Bits> Method for Nimbers<B> {
    fn mover_wins(&self, position: &Position, limit: u64, watch: &Watch) -> Result<Option<bool>, SolveError> {
        match self.sum(self.parts.tiles.left(position), 0) {
            Ok(sum) => together(limit, watch, |worker| Ok(!self.is_lost(worker, &sum)?)),
            Err(is_lost) => Ok(Some(!is_lost)),
        }
    }
}
