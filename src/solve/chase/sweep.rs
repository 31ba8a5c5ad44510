//! Computes one layer of a chase from the layers after it. Nearly all of a solve's time is spent here.

use multiversion::multiversion;
use rayon::prelude::*;

use super::cells::Cell;
use super::lanes::{Lanes, PackMasks, Stride};
use super::numbering::{MAX_PACK, Numbering};
use crate::solve::{SolveError, Watch};

/// Blocks up to this size are one task, which stays in a core's cache.
const TASK_BYTES: usize = 128 << 10;

pub struct Sweep<'a, C> {
    pub numbering: &'a Numbering,
    /// The lanes with the pack to move, and with the lone piece to move.
    pub lanes: [&'a Lanes<C>; 2],
    /// Each stride, with the layer that it leads to.
    pub strides: Vec<(&'a Stride, &'a [C])>,
}

/// The placements whose highest pieces are the sorted `upper`.
struct Task<'a, C> {
    upper: Vec<usize>,
    lower_total: usize,
    cells: &'a mut [C],
}

impl<C: Cell> Sweep<'_, C> {
    /// Fills `cells`, and returns how many of their positions the pack wins.
    pub fn run(&self, layer: usize, cells: &mut [C], watch: &Watch) -> Result<u64, SolveError> {
        let mut tasks = Vec::new();
        self.split(Task { upper: Vec::new(), lower_total: layer, cells }, &mut tasks);
        let work = |task| watch.go_on().map(|()| self.work(task));
        if tasks.len() == 1 {
            tasks.into_iter().map(work).sum()
        } else {
            tasks.into_par_iter().map(work).sum()
        }
    }

    fn split<'a>(&self, task: Task<'a, C>, tasks: &mut Vec<Task<'a, C>>) {
        let pieces = self.numbering.pack_size - task.upper.len();
        if size_of_val(task.cells) <= TASK_BYTES || pieces == 1 {
            return tasks.push(task);
        }
        let mut rest = task.cells;
        for square in self.numbering.highest(pieces, task.lower_total, self.bound(&task.upper)) {
            let lower_total = task.lower_total - self.numbering.advance[square];
            let cells;
            (cells, rest) = rest.split_at_mut(self.numbering.count(pieces - 1, lower_total, square));
            if !cells.is_empty() {
                self.split(Task { upper: [&[square], &task.upper[..]].concat(), lower_total, cells }, tasks);
            }
        }
    }

    fn bound(&self, upper: &[usize]) -> usize {
        upper.first().copied().unwrap_or(self.numbering.squares.len())
    }

    fn work(&self, Task { upper, lower_total, cells }: Task<C>) -> u64 {
        let numbering = self.numbering;
        let pieces = numbering.pack_size - upper.len();
        let masks = self
            .lanes
            .map(|lanes| upper.iter().fold(lanes.no_pack, |all, &square| all.with(&lanes.masks[square])));
        cells.fill(C::ZERO);
        let mut wins = 0;
        for (index, &(stride, next)) in self.strides.iter().enumerate() {
            let mut moved = upper.clone();
            for (mover, &from) in upper.iter().enumerate() {
                for &to in stride.targets[from].iter().filter(|to| !upper.contains(to)) {
                    moved.copy_from_slice(&upper);
                    moved[mover] = to;
                    moved.sort_unstable();
                    merge_block(cells, &next[numbering.block_start(&moved, lower_total)..]);
                }
            }
            let is_last = index + 1 == self.strides.len();
            let mut pass = Pass {
                numbering,
                lanes: self.lanes,
                stride,
                next,
                is_last,
                path: [Link::END; MAX_PACK + 2],
                wins: 0,
            };
            let mut total =
                lower_total + upper.iter().map(|&square| numbering.advance[square]).sum::<usize>();
            for (level, &square) in (pieces + 1..numbering.pack_size + 1).zip(&upper).rev() {
                pass.fix(level, square, total);
                total -= numbering.advance[square];
            }
            descend(&mut pass, pieces, lower_total, self.bound(&upper), &masks, cells);
            wins += pass.wins;
        }
        wins
    }
}

/// The piece chosen at one level. Level 1 is the lowest piece.
#[derive(Clone, Copy)]
struct Link {
    square: usize,
    /// The advance of this piece and those below it.
    total: usize,
    /// What this piece and those above it add to the index after a lower piece has stepped.
    start_after_step: usize,
}

impl Link {
    const END: Self = Self { square: usize::MAX, total: 0, start_after_step: 0 };
}

/// One walk over a task's placements, for one stride.
struct Pass<'a, C> {
    numbering: &'a Numbering,
    lanes: [&'a Lanes<C>; 2],
    stride: &'a Stride,
    next: &'a [C],
    is_last: bool,
    path: [Link; MAX_PACK + 2],
    wins: u64,
}

impl<C: Cell> Pass<'_, C> {
    #[inline(always)]
    fn fix(&mut self, level: usize, square: usize, total: usize) {
        let own = self.numbering.count(level, total + self.stride.advance, square);
        self.path[level] =
            Link { square, total, start_after_step: self.path[level + 1].start_after_step + own };
    }

    /// Where the block begins in the next layer after the piece at `level` steps from `from` to `to`, if that is free.
    #[inline(always)]
    fn start_after(&self, mut level: usize, mut total: usize, from: usize, to: usize) -> Option<usize> {
        let mut start = 0;
        // Each piece that it overtakes drops a level.
        while self.path[level + 1].square < to {
            let overtaken = self.path[level + 1];
            total = overtaken.total;
            start += self.numbering.count(level, total - self.numbering.advance[from], overtaken.square);
            level += 1;
        }
        let above = self.path[level + 1];
        (above.square != to).then(|| {
            start + self.numbering.count(level, total + self.stride.advance, to) + above.start_after_step
        })
    }

    #[inline(always)]
    fn with_piece(&self, masks: &[PackMasks<C>; 2], square: usize) -> [PackMasks<C>; 2] {
        [masks[0].with(&self.lanes[0].masks[square]), masks[1].with(&self.lanes[1].masks[square])]
    }

    /// The lowest piece's row follows from the total, so its squares are consecutive.
    #[inline(always)]
    fn lowest_piece(&mut self, total: usize, masks: &[PackMasks<C>; 2], cells: &mut [C]) {
        let mut wins = 0;
        for (square, cell) in (self.numbering.highest(1, total, usize::MAX).start..).zip(cells) {
            let mut best = *cell;
            for &to in &self.stride.targets[square] {
                if let Some(index) = self.start_after(1, total, square, to) {
                    best = best.best(self.next[index]);
                }
            }
            if self.is_last {
                let [pack_to_move, lone_to_move] = self.with_piece(masks, square);
                let won;
                (best, won) = best.finish(
                    pack_to_move.marks(self.lanes[0].reach),
                    lone_to_move.marks(self.lanes[1].reach),
                    &self.lanes[1].steps,
                );
                wins += won;
            }
            *cell = best;
        }
        self.wins += u64::from(wins);
    }
}

#[inline(always)]
fn merge<C: Cell>(cells: &mut [C], after_move: &[C]) {
    for (cell, other) in cells.iter_mut().zip(after_move) {
        *cell = cell.best(*other);
    }
}

#[multiversion(targets("x86_64+avx2+bmi1+bmi2+popcnt"))]
fn merge_block<C: Cell>(cells: &mut [C], after_move: &[C]) {
    merge(cells, after_move);
}

/// Chooses the highest of the remaining `pieces` in every way, and tries its steps for its whole block at once.
#[multiversion(targets("x86_64+avx2+bmi1+bmi2+popcnt"))]
fn descend<C: Cell>(
    pass: &mut Pass<C>,
    pieces: usize,
    total: usize,
    below: usize,
    masks: &[PackMasks<C>; 2],
    cells: &mut [C],
) {
    if pieces == 1 {
        return pass.lowest_piece(total, masks, cells);
    }
    let (numbering, stride) = (pass.numbering, pass.stride);
    let mut rest = cells;
    for square in numbering.highest(pieces, total, below) {
        let lower_total = total - numbering.advance[square];
        let block;
        (block, rest) = rest.split_at_mut(numbering.count(pieces - 1, lower_total, square));
        if block.is_empty() {
            continue;
        }
        for &to in &stride.targets[square] {
            if let Some(start) = pass.start_after(pieces, total, square, to) {
                merge(block, &pass.next[start..]);
            }
        }
        pass.fix(pieces, square, total);
        let masks = pass.with_piece(masks, square);
        if pieces == 2 {
            pass.lowest_piece(lower_total, &masks, block);
        } else {
            descend(pass, pieces - 1, lower_total, square, &masks, block);
        }
    }
}
