//! What the solver is measured against: memoised minimax on the standard hash map, written for each game alone.

use std::collections::HashMap;
use std::hash::Hash;

const WON: i32 = 1000;

trait Position: Copy + Eq + Hash {
    /// The result for the player to move, if a goal has ended the game: true is a win.
    fn ended(self) -> Option<bool>;
    fn children(self) -> Vec<Self>;
}

fn score<P: Position>(position: P, known: &mut HashMap<P, i32>) -> i32 {
    if let Some(&score) = known.get(&position) {
        return score;
    }
    let result = match position.ended() {
        Some(is_won) => {
            if is_won {
                WON
            } else {
                -WON
            }
        }
        None => position
            .children()
            .into_iter()
            .map(|child| score(child, known))
            .map(|score| score.signum() - score)
            .max()
            .unwrap_or(-WON),
    };
    known.insert(position, result);
    result
}

fn squares(mut set: u64) -> impl Iterator<Item = i32> {
    std::iter::from_fn(move || {
        let square = (set != 0).then(|| set.trailing_zeros() as i32);
        set &= set.wrapping_sub(1);
        square
    })
}

fn step(square: i32, (right, up): (i32, i32), (files, ranks): (i32, i32)) -> Option<u64> {
    let (file, rank) = (square % files + right, square / files + up);
    ((0..files).contains(&file) && (0..ranks).contains(&rank)).then(|| 1 << (rank * files + file))
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Foxes {
    foxes: u64,
    rabbit: u64,
    foxes_move: bool,
}

impl Position for Foxes {
    fn ended(self) -> Option<bool> {
        let rank = self.rabbit.trailing_zeros() / 8;
        (rank == 0 || rank < self.foxes.trailing_zeros() / 8).then_some(!self.foxes_move)
    }

    fn children(self) -> Vec<Self> {
        let (own, ways) = if self.foxes_move { (self.foxes, 2) } else { (self.rabbit, 4) };
        let mut children = Vec::new();
        for from in squares(own) {
            let targets = [(-1, 1), (1, 1), (-1, -1), (1, -1)]
                .into_iter()
                .take(ways)
                .filter_map(|way| step(from, way, (8, 8)));
            children.extend(targets.filter(|to| to & (self.foxes | self.rabbit) == 0).map(|to| {
                match self.foxes_move {
                    true => Self { foxes: own ^ 1 << from | to, foxes_move: false, ..self },
                    false => Self { rabbit: to, foxes_move: true, ..self },
                }
            }));
        }
        children
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Breakthrough {
    own: u32,
    other: u32,
    white_moves: bool,
}

impl Position for Breakthrough {
    fn ended(self) -> Option<bool> {
        (self.other & if self.white_moves { 0b111 } else { 0b111 << 15 } != 0).then_some(false)
    }

    fn children(self) -> Vec<Self> {
        let mut children = Vec::new();
        for from in squares(self.own.into()) {
            for right in -1..=1 {
                let blockers = if right == 0 { self.own | self.other } else { self.own };
                let to = step(from, (right, if self.white_moves { 1 } else { -1 }), (3, 6))
                    .map(|to| to as u32)
                    .filter(|to| to & blockers == 0);
                children.extend(to.map(|to| Self {
                    own: self.other & !to,
                    other: self.own ^ 1 << from | to,
                    white_moves: !self.white_moves,
                }));
            }
        }
        children
    }
}

/// The figures are checked, so that the baseline is known to do the same work.
fn solve<P: Position>(starts: &[P], plies: i32, positions: usize) {
    let mut known = HashMap::new();
    starts.iter().for_each(|&start| assert_eq!(WON - score(start, &mut known), plies));
    assert_eq!(known.len(), positions);
}

fn main() {
    match std::env::args().nth(1).as_deref() {
        Some("foxes") => solve(
            &[56, 58, 60, 62].map(|square| Foxes {
                foxes: 0b1010_1010,
                rabbit: 1 << square,
                foxes_move: true,
            }),
            43,
            839_784,
        ),
        Some("breakthrough") => {
            solve(&[Breakthrough { own: 0o77, other: 0o77 << 12, white_moves: true }], 23, 35_546_763)
        }
        _ => eprintln!("usage: baseline foxes|breakthrough"),
    }
}
