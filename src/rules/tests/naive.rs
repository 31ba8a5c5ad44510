//! A second reading of docs/rules.md that shares no code with the engine, and cares nothing for speed.

use std::collections::{BTreeMap, BTreeSet};

use super::random::{KINDS, MoveRule, PLAYERS, Spec, Xy, name};

#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Board {
    pieces: Vec<(usize, Xy)>,
    closed: BTreeSet<Xy>,
    mover: usize,
}

impl Board {
    fn kind_on(&self, square: Xy) -> Option<usize> {
        self.pieces.iter().find(|piece| piece.1 == square).map(|piece| piece.0)
    }

    fn squares_of(&self, kind: usize) -> Vec<Xy> {
        self.pieces.iter().filter(|piece| piece.0 == kind).map(|piece| piece.1).collect()
    }

    fn remove(&mut self, square: Xy) {
        let index = self.pieces.iter().position(|piece| piece.1 == square).unwrap();
        self.pieces.remove(index);
    }

    fn add(&mut self, kind: usize, square: Xy) {
        self.pieces.push((kind, square));
        self.pieces.sort_unstable();
    }

    pub fn text(&self) -> String {
        let groups = (0..3)
            .map(|kind| (KINDS[kind], self.squares_of(kind)))
            .chain([("closed", self.closed.iter().copied().collect())]);
        let parts = groups.filter(|(_, squares)| !squares.is_empty()).map(|(kind, squares)| {
            format!("{kind} {}; ", squares.into_iter().map(name).collect::<Vec<_>>().join(" "))
        });
        format!("{}{} to move", parts.collect::<String>(), PLAYERS[self.mover])
    }
}

fn along(from: Xy, vector: Xy, leaps: i32) -> Xy {
    (from.0 + leaps * vector.0, from.1 + leaps * vector.1)
}

impl Spec {
    pub fn starts(&self) -> BTreeSet<Board> {
        let mut first = Board::default();
        for (kind, spec) in self.kinds.iter().enumerate() {
            for &square in &spec.start {
                first.add(kind, square);
            }
        }
        let mut boards = BTreeSet::from([first]);
        for (kind, spec) in self.kinds.iter().enumerate() {
            for choices in &spec.place {
                let place = |board: &Board, square| {
                    let mut next = board.clone();
                    next.add(kind, square);
                    board.kind_on(square).is_none().then_some(next)
                };
                boards = boards
                    .iter()
                    .flat_map(|board| choices.iter().filter_map(move |&square| place(board, square)))
                    .collect();
            }
        }
        boards
    }

    fn goal_winner(&self, board: &Board) -> Option<usize> {
        let just_moved = 1 - board.mover;
        let mut winners = BTreeSet::new();
        for &(kind, (x, y)) in &board.pieces {
            let spec = &self.kinds[kind];
            let is_past = |&(side, other, level): &(&str, usize, bool)| {
                board.squares_of(other).iter().all(|&(_, rank)| {
                    (level && y == rank) || if side == "below" { y < rank } else { y > rank }
                })
            };
            if spec.reach.contains(&(x, y)) || spec.past.iter().any(is_past) {
                winners.insert(spec.owner.unwrap_or(just_moved));
            }
        }
        if winners.len() == 2 { Some(just_moved) } else { winners.first().copied() }
    }

    pub fn winner(&self, board: &Board) -> Option<usize> {
        self.goal_winner(board).or_else(|| {
            self.moves(board).is_empty().then_some(if self.stuck_wins {
                board.mover
            } else {
                1 - board.mover
            })
        })
    }

    /// Each move's written form, with the board after it.
    pub fn moves(&self, board: &Board) -> BTreeMap<String, Board> {
        let mut moves = BTreeMap::new();
        if self.goal_winner(board).is_some() {
            return moves;
        }
        let mut drops: BTreeMap<String, BTreeMap<usize, Board>> = BTreeMap::new();
        for (kind, spec) in
            self.kinds.iter().enumerate().filter(|(_, spec)| spec.owner != Some(1 - board.mover))
        {
            for rule in &spec.moves {
                if rule.form == "drop" {
                    for (text, after) in self.drops(board, kind, rule) {
                        drops.entry(text).or_default().insert(kind, after);
                    }
                } else {
                    for from in board.squares_of(kind) {
                        moves.extend(self.journeys(board, kind, from, rule));
                    }
                }
            }
        }
        for (text, rivals) in drops {
            let is_shared = rivals.len() > 1;
            moves.extend(
                rivals.into_iter().map(|(kind, after)| {
                    (format!("{}{text}", if is_shared { KINDS[kind] } else { "" }), after)
                }),
            );
        }
        if self.pass {
            moves.insert("pass".into(), board.clone());
        }
        if self.must_take && moves.keys().any(|text| text.contains('x')) {
            moves.retain(|text, _| text.contains('x'));
        }
        for after in moves.values_mut() {
            after.mover = 1 - board.mover;
        }
        moves
    }

    fn is_open(&self, board: &Board, square: Xy) -> bool {
        self.squares.contains(&square) && !board.closed.contains(&square)
    }

    fn journeys(&self, board: &Board, kind: usize, from: Xy, rule: &MoveRule) -> Vec<(String, Board)> {
        let spec = &self.kinds[kind];
        let is_free = |square| {
            self.is_open(board, square)
                && board.kind_on(square).is_none_or(|there| spec.stack && there == kind)
        };
        let is_enemy =
            |square| board.kind_on(square).is_some_and(|there| self.kinds[there].owner != Some(board.mover));
        let is_on_board = |(x, y): Xy| (1..=self.size.0).contains(&x) && (1..=self.size.1).contains(&y);
        let go = |to: Option<Xy>, taken: Option<Xy>| {
            let mut after = board.clone();
            after.remove(from);
            if let Some(square) = taken {
                after.remove(square);
            }
            if let Some(square) = to {
                after.add(kind, square);
            }
            after.closed.extend(spec.trail.then_some(from));
            (
                format!(
                    "{}{}{}",
                    name(from),
                    if taken.is_some() { 'x' } else { '-' },
                    to.map_or("off".into(), name)
                ),
                after,
            )
        };
        let mut found = Vec::new();
        for &vector in &rule.vectors {
            if rule.form == "hop" {
                let (over, to) = (along(from, vector, 1), along(from, vector, 2));
                found.extend(
                    (is_enemy(over) && is_free(to))
                        .then(|| go(Some(to), (rule.take != "never").then_some(over))),
                );
                continue;
            }
            for leaps in 1..=if rule.form == "step" { 1 } else { rule.range.unwrap_or(30) } {
                let to = along(from, vector, leaps);
                let is_clear = (1..leaps)
                    .map(|n| along(from, vector, n))
                    .all(|square| is_free(square) || (rule.jump && self.is_open(board, square)));
                found.extend((is_clear && is_free(to) && rule.take != "only").then(|| go(Some(to), None)));
                found.extend(
                    (is_clear && is_enemy(to) && rule.take != "never").then(|| go(Some(to), Some(to))),
                );
                found.extend(
                    (is_clear && !is_on_board(to) && rule.exit && rule.take != "only")
                        .then(|| go(None, None)),
                );
            }
        }
        found
    }

    fn drops(&self, board: &Board, kind: usize, rule: &MoveRule) -> Vec<(String, Board)> {
        let is_attacked = |square: Xy| {
            let Some((form, vectors)) = &rule.apart else { return false };
            let attacks = |from: Xy, vector: Xy| {
                (1..=if *form == "step" { 1 } else { 30 }).any(|leaps| {
                    along(from, vector, leaps) == square
                        && (1..leaps).all(|n| self.squares.contains(&along(from, vector, n)))
                })
            };
            board.squares_of(kind).into_iter().any(|from| vectors.iter().any(|&vector| attacks(from, vector)))
        };
        let drop_on = |&anchor: &Xy| {
            let filled: BTreeSet<Xy> =
                rule.vectors.iter().map(|&offset| along(anchor, offset, 1)).chain([anchor]).collect();
            let mut after = board.clone();
            for &square in &filled {
                after.add(kind, square);
            }
            let is_allowed = filled.iter().all(|&square| {
                self.is_open(board, square) && board.kind_on(square).is_none() && !is_attacked(square)
            }) && rule.supply.is_none_or(|supply| after.squares_of(kind).len() <= supply);
            is_allowed
                .then(|| (format!("@{}", filled.into_iter().map(name).collect::<Vec<_>>().join("+")), after))
        };
        rule.squares.iter().filter_map(drop_on).collect()
    }
}
