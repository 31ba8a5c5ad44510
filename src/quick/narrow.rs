//! A chase in which the pack keeps within a few lines. If it wins like that, it wins.
//!
//! Formations with the same number of pieces on each line are a group, in which one is found by the rank of each
//! line's pattern. A move leads to a group that is one step further, so only two steps' groups are kept at a time.
//! For each formation a word has a bit for every square of the lone piece that it loses from, being to move.

use hashbrown::HashMap;
use rayon::prelude::*;

use super::bits::Bits;
use crate::rules::{Chase, Goal, Position, Rules, Square, is_past};
use crate::solve::{SolveError, Watch};

/// A line's patterns are listed.
const MAX_WIDTH: usize = 13;

/// How many pieces are on each line of the board.
type Group = Vec<u8>;

/// One line across the pack's way.
struct Line {
    squares: Vec<Square>,
    /// For each number of pieces, the patterns of that many. A bit is an index into `squares`.
    patterns: Vec<Vec<u16>>,
    /// Each pattern's place among those.
    ranks: Vec<u16>,
    /// The steps to the next line, as the bits of both squares.
    steps: Vec<(u16, u16)>,
    /// For each sheet and pattern, the lone piece's squares that it covers.
    covered: [Vec<u128>; 2],
}

/// Some of the lone piece's squares: all, or those on every second line.
struct Sheet {
    squares: Vec<Square>,
    /// Its steps to the other sheet: how far the bits of these squares move.
    steps: Vec<(i32, u128)>,
}

impl Sheet {
    fn set(&self, has: impl Fn(Square) -> bool) -> u128 {
        self.squares.iter().enumerate().filter(|&(_, &square)| has(square)).map(|(bit, _)| 1 << bit).sum()
    }
}

pub struct Narrow<'a> {
    rules: &'a Rules,
    pub chase: Chase,
    lines: Vec<Line>,
    sheets: [Sheet; 2],
    /// Whether the lone piece changes sheet with each step. Otherwise both sheets are the whole board.
    alternates: bool,
}

impl<'a> Narrow<'a> {
    pub fn of(rules: &'a Rules, position: &Position) -> Option<Self> {
        let chase = *rules.traits.chases.iter().find(|chase| position.squares_of(chase.lone).count() == 1)?;
        let (pack, lone) = (rules.kind(chase.pack), rules.kind(chase.lone));
        let compares_ranks = lone.goals.iter().any(|goal| matches!(goal, Goal::Past { .. }));
        if pack.leaps.iter().any(|leap| leap.vector.dot(chase.forward) != 1)
            || (compares_ranks && chase.forward.ranks == 0)
        {
            return None;
        }
        let line_of = |square| usize::from(chase.forward.advance(rules.board, square));
        let alternates = lone.leaps.iter().all(|leap| leap.vector.dot(chase.forward) % 2 != 0);
        let squares = [0, 1].map(|sheet| {
            let mut squares: Vec<_> =
                rules.squares.iter().filter(|&it| !alternates || line_of(it) % 2 == sheet).collect();
            squares.sort_by_key(|&square| line_of(square));
            squares
        });
        let lines = usize::from(if chase.forward.ranks == 0 { rules.board.files } else { rules.board.ranks });
        let lines: Vec<Vec<_>> = (0..=lines)
            .map(|line| rules.squares.iter().filter(|&it| line_of(it) == line).collect())
            .collect();
        if squares.iter().any(|it| it.len() > 128) || lines.iter().any(|it| it.len() > MAX_WIDTH) {
            return None;
        }
        let links = |from: &[Square], to: &[Square], leaps: &[crate::rules::Leap]| -> Vec<(usize, usize)> {
            let end = |start, leap: &crate::rules::Leap| {
                to.iter().position(|&it| Some(it) == rules.board.leap(start, leap.vector))
            };
            from.iter()
                .enumerate()
                .flat_map(|(index, &start)| {
                    leaps.iter().filter_map(move |leap| Some((index, end(start, leap)?)))
                })
                .collect()
        };
        let sheets = [0, 1].map(|sheet| {
            let mut steps = std::collections::BTreeMap::new();
            for (from, to) in links(&squares[sheet], &squares[1 - sheet], &lone.leaps) {
                *steps.entry(to as i32 - from as i32).or_insert(0) |= 1_u128 << from;
            }
            Sheet { squares: squares[sheet].clone(), steps: steps.into_iter().collect() }
        });
        let line = |pair: &[Vec<Square>]| {
            let (squares, all) = (pair[0].clone(), 0..1_u16 << pair[0].len());
            let (mut patterns, mut ranks) = (vec![Vec::new(); squares.len() + 1], Vec::new());
            for pattern in all.clone() {
                let alike = &mut patterns[pattern.count_ones() as usize];
                ranks.push(alike.len() as u16);
                alike.push(pattern);
            }
            let covered = sheets.each_ref().map(|sheet| {
                let bits: Vec<_> = squares.iter().map(|&own| sheet.set(|square| square == own)).collect();
                all.clone()
                    .map(|pattern| u64::from(pattern).each().map(|bit| bits[bit as usize]).sum())
                    .collect()
            });
            let steps = links(&pair[0], &pair[1], &pack.leaps)
                .into_iter()
                .map(|(from, to)| (1 << from, 1 << to))
                .collect();
            Line { squares, patterns, ranks, steps, covered }
        };
        Some(Self { rules, chase, lines: lines.windows(2).map(line).collect(), sheets, alternates })
    }

    fn size(&self, group: &Group) -> usize {
        group
            .iter()
            .zip(&self.lines)
            .map(|(&count, line)| line.patterns[usize::from(count)].len())
            .fold(1, usize::saturating_mul)
    }

    fn patterns(&self, position: &Position) -> Vec<u16> {
        let pattern = |line: &Line| {
            let bits =
                line.squares.iter().enumerate().filter(|&(_, &it)| position.at(it) == Some(self.chase.pack));
            bits.map(|(bit, _)| 1 << bit).sum()
        };
        self.lines.iter().map(pattern).collect()
    }

    /// The groups that one step leads to, each with the line that is left.
    fn next_groups(&self, group: &Group, depth: usize) -> Vec<(usize, Group)> {
        let stepped = |line: usize| {
            let mut next = group.clone();
            next[line] = next[line].checked_sub(1)?;
            *next.get_mut(line + 1)? += 1;
            let fits =
                usize::from(next[line + 1]) <= self.lines[line + 1].squares.len() && span(&next) <= depth;
            fits.then_some((line, next))
        };
        (0..group.len()).filter_map(stepped).collect()
    }

    /// The groups after each number of the pack's steps from `position`. `None` if there are too many to count.
    fn layers(&self, position: &Position, depth: usize) -> Option<Vec<Vec<Group>>> {
        let first: Group = self.patterns(position).iter().map(|pattern| pattern.count_ones() as u8).collect();
        let mut layers = vec![vec![first]];
        while let Some(last) = layers.last().filter(|last| !last.is_empty()) {
            let mut next: Vec<_> =
                last.iter().flat_map(|group| self.next_groups(group, depth)).map(|it| it.1).collect();
            next.sort_unstable();
            next.dedup();
            (next.len() < 2000).then_some(())?;
            layers.push(next);
        }
        Some(layers)
    }

    /// The formations to go through for a pack within `depth` lines, and the bytes needed.
    pub fn cost(&self, position: &Position, depth: usize) -> Option<(u64, u64)> {
        let size = |layer: &Vec<Group>| {
            layer.iter().map(|group| self.size(group) as u64).fold(0, u64::saturating_add)
        };
        let sizes: Vec<_> = self.layers(position, depth)?.iter().map(size).collect();
        let most = sizes.windows(2).map(|pair| pair[0].saturating_add(pair[1])).max()?;
        Some((sizes.into_iter().fold(0, u64::saturating_add), most.saturating_mul(16)))
    }

    /// Which of `asked` the pack wins within `depth` lines. In each the lone piece is to move, and the pack is as in
    /// `position` or one step on.
    pub fn pack_wins(
        &self,
        position: &Position,
        asked: &[Position],
        depth: usize,
        watch: &Watch,
    ) -> Result<Vec<bool>, SolveError> {
        let (layers, mut wins) = (self.layers(position, depth).unwrap_or_default(), vec![false; asked.len()]);
        let total = self.cost(position, depth).map(|cost| cost.0);
        let lone = |position: &Position| position.squares_of(self.chase.lone).next();
        // The sheet of the lone piece before the pack's first step.
        for first_sheet in 0..=usize::from(self.alternates) {
            let is_on_it = |asked: &Position, steps: usize| {
                let squares = &self.sheets[(first_sheet + steps) % 2].squares;
                squares.iter().position(|&square| Some(square) == lone(asked))
            };
            let patterns: Vec<_> = asked.iter().map(|asked| self.patterns(asked)).collect();
            let group_of =
                |patterns: &[u16]| -> Group { patterns.iter().map(|it| it.count_ones() as u8).collect() };
            let steps_of =
                |patterns: &[u16]| usize::from(layers.first().is_some_and(|it| it[0] != group_of(patterns)));
            if !asked
                .iter()
                .zip(&patterns)
                .any(|(asked, patterns)| is_on_it(asked, steps_of(patterns)).is_some())
            {
                continue;
            }
            let (mut later, mut done) = (HashMap::new(), 0);
            for (steps, layer) in layers.iter().enumerate().rev() {
                let solve = |group: &Group| {
                    watch.report(done, total)?;
                    done += self.size(group) as u64;
                    Ok((group.clone(), self.solve(group, (first_sheet + steps) % 2, depth, &later)))
                };
                later = layer.iter().map(solve).collect::<Result<_, SolveError>>()?;
                for ((asked, patterns), wins) in
                    asked.iter().zip(&patterns).zip(&mut wins).filter(|_| steps <= 1)
                {
                    if let (Some(words), Some(bit)) = (later.get(&group_of(patterns)), is_on_it(asked, steps))
                    {
                        *wins = words[self.index(patterns, 0)] >> bit & 1 == 1;
                    }
                }
            }
        }
        Ok(wins)
    }

    /// The place of a formation in its group, by the lines from `first` on. The rearmost line changes fastest.
    fn index(&self, patterns: &[u16], first: usize) -> usize {
        let lines = patterns.iter().zip(&self.lines).skip(first).rev();
        lines.fold(0, |index, (&pattern, line)| {
            index * line.patterns[pattern.count_ones() as usize].len()
                + usize::from(line.ranks[usize::from(pattern)])
        })
    }

    /// The squares on which the lone piece has won against this group.
    fn goals(&self, group: &Group, sheet: usize) -> u128 {
        let lone = self.rules.kind(self.chase.lone);
        let held = || {
            group
                .iter()
                .zip(&self.lines)
                .filter(|(count, _)| **count > 0)
                .map(|(_, line)| line.squares[0].rank())
        };
        self.sheets[sheet].set(|square| {
            let is_past_all = |goal: &Goal| matches!(*goal, Goal::Past { above, level, .. } if held().all(|it| is_past(square.rank(), it, above, level)));
            lone.wins_on(square) || lone.goals.iter().any(is_past_all)
        })
    }

    fn solve(
        &self,
        group: &Group,
        sheet: usize,
        depth: usize,
        later: &HashMap<Group, Vec<u128>>,
    ) -> Vec<u128> {
        let rear = group.iter().position(|&count| count > 0).unwrap_or(0);
        let (end, rear_line) = ((rear + depth.max(span(group)) + 1).min(group.len()), &self.lines[rear]);
        let rears = &rear_line.patterns[usize::from(group[rear])];
        let targets: Vec<_> =
            self.next_groups(group, depth).into_iter().map(|(line, it)| (line, &later[&it])).collect();
        let fewer =
            usize::from(group[rear]).checked_sub(1).map_or(0, |count| rear_line.patterns[count].len());
        // For each step from the rear line: the patterns that it can start from, and what it leaves of them.
        let leaving = |&(from, _): &(u16, u16)| -> Vec<(usize, usize)> {
            let holding = rears.iter().enumerate().filter(|(_, pattern)| *pattern & from != 0);
            holding
                .map(|(rank, pattern)| (rank, rear_line.ranks[usize::from(pattern ^ from)].into()))
                .collect()
        };
        let leaving: Vec<_> = rear_line.steps.iter().map(leaving).collect();
        let (goals, steps) = ([0, 1].map(|sheet| self.goals(group, sheet)), &self.sheets[sheet].steps);
        let all = self.sheets[sheet].set(|_| true);
        let mut words = vec![0; self.size(group)];
        words.par_chunks_mut(rears.len()).with_min_len(64).enumerate().for_each(|(mut block, words)| {
            let (mut patterns, mut covered) = ([0; 27], [0; 2]);
            for (index, line) in self.lines.iter().enumerate().take(end).skip(rear + 1) {
                let alike = &line.patterns[usize::from(group[index])];
                (patterns[index], block) = (alike[block % alike.len()], block / alike.len());
                (0..2).for_each(|sheet| covered[sheet] |= line.covered[sheet][usize::from(patterns[index])]);
            }
            // First the squares from which the lone piece loses with the pack to move.
            for &(line, target) in &targets {
                for (step, &(from, to)) in self.lines[line].steps.iter().enumerate() {
                    if patterns[line + 1] & to != 0 || (line > rear && patterns[line] & from == 0) {
                        continue;
                    }
                    let mut next = patterns;
                    (next[line], next[line + 1]) = (next[line] & !from, next[line + 1] | to);
                    let block = self.index(&next[..end], rear + 1);
                    if line == rear {
                        let target = &target[block * fewer..];
                        leaving[step].iter().for_each(|&(rank, left)| words[rank] |= target[left]);
                    } else {
                        words
                            .iter_mut()
                            .zip(&target[block * rears.len()..])
                            .for_each(|(word, lost)| *word |= lost);
                    }
                }
            }
            for (word, &pattern) in words.iter_mut().zip(rears) {
                let covered = |sheet: usize| covered[sheet] | rear_line.covered[sheet][usize::from(pattern)];
                let escapes = (!*word | goals[1 - sheet]) & !covered(1 - sheet);
                let back = |&(shift, from): &(i32, u128)| {
                    from & if shift < 0 { escapes << -shift } else { escapes >> shift }
                };
                *word =
                    all & !steps.iter().map(back).fold(covered(sheet) | goals[sheet], |all, more| all | more);
            }
        });
        words
    }
}

/// How many lines a group stretches over.
fn span(group: &Group) -> usize {
    let rear = group.iter().position(|&count| count > 0);
    rear.zip(group.iter().rposition(|&count| count > 0)).map_or(0, |(rear, front)| front - rear + 1)
}
