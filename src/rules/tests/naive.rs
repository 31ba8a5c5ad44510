//! A second reading of docs/rules.md that shares no code with the engine, and cares nothing for speed.

use std::collections::{BTreeMap, BTreeSet};

use super::naive_shapes::{Set, is_amount};
use super::random::{KINDS, MoveRule, PLAYERS, Pattern, Spec, Xy, name};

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

/// A move: its name with every square spelt out, how many squares a script sees it change, and the board after it.
type Found = (String, usize, Board);

fn spelt(sign: &str, squares: &Set) -> String {
    format!("{sign}{}", squares.iter().copied().map(name).collect::<Vec<_>>().join("+"))
}

impl Spec {
    pub fn starts(&self) -> BTreeSet<Board> {
        let mut first = Board::default();
        for (kind, spec) in self.kinds.iter().enumerate() {
            for &square in &spec.start {
                (0..spec.pile.unwrap_or(1)).for_each(|_| first.add(kind, square));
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
        for (kind, spec) in self.kinds.iter().enumerate() {
            for (_, loses) in spec.patterns.iter().filter(|(pattern, _)| self.holds(board, kind, pattern)) {
                winners.insert(spec.owner.unwrap_or(just_moved) ^ usize::from(*loses));
            }
        }
        if winners.len() == 2 { Some(just_moved) } else { winners.first().copied() }
    }

    fn holds(&self, board: &Board, kind: usize, pattern: &Pattern) -> bool {
        let own = board.squares_of(kind);
        match pattern {
            Pattern::Reach(squares) => own.iter().any(|square| squares.contains(square)),
            Pattern::Count(amount) => is_amount(amount, own.len()),
            Pattern::Shape(shapes, least) => self.places(shapes).iter().any(|place| {
                let filled = place.iter().filter(|square| own.contains(square)).count();
                filled == place.len() || least.is_some_and(|least| filled >= least)
            }),
            Pattern::Spell(word) => self.squares.iter().any(|&first| {
                (0..9).map(|n| (n / 3 - 1, n % 3 - 1)).any(|way| {
                    let line: Vec<Xy> = (0..word.len() as i32).map(|n| self.along(first, way, n)).collect();
                    line.iter().collect::<BTreeSet<_>>().len() == word.len()
                        && line
                            .iter()
                            .zip(word)
                            .all(|(&square, &letter)| board.kind_on(square) == Some(letter))
                })
            }),
        }
    }

    /// What the goals or the script say: a winner, or a draw.
    fn verdict(&self, board: &Board) -> Option<Option<usize>> {
        self.goal_winner(board).map(Some).or(match board.squares_of(0).len() {
            _ if !self.has_script => None,
            4 => Some(Some(1)),
            _ => (board.kind_on((2, 2)) == Some(1)).then_some(None),
        })
    }

    /// `Some(None)` is a draw.
    pub fn outcome(&self, board: &Board) -> Option<Option<usize>> {
        self.verdict(board).or_else(|| {
            self.moves(board).is_empty().then_some(match self.stuck {
                None => Some(1 - board.mover),
                Some("wins") => Some(board.mover),
                Some(name) => PLAYERS.iter().position(|player| *player == name),
            })
        })
    }

    /// Each move's name, with the board after it.
    pub fn moves(&self, board: &Board) -> BTreeMap<String, Board> {
        if self.verdict(board).is_some() {
            return BTreeMap::new();
        }
        let mut found: Vec<Found> =
            self.pass.then(|| ("pass".into(), 0, board.clone())).into_iter().collect();
        for (kind, spec) in self.kinds.iter().enumerate() {
            for rule in spec.moves.iter().filter(|rule| rule.by.or(spec.owner) != Some(1 - board.mover)) {
                match rule.form {
                    "drop" => found.extend(self.drops(board, kind, rule)),
                    "remove" | "flip" => found.extend(self.changes(board, kind, rule)),
                    _ => found.extend(
                        board
                            .squares_of(kind)
                            .into_iter()
                            .flat_map(|from| self.journeys(board, kind, from, rule)),
                    ),
                }
            }
        }
        found.retain(|(text, squares, _)| !self.has_script || (*squares != 3 && !text.starts_with("a1")));
        let takes = |(text, ..): &Found| text.as_bytes()[2] == b'x';
        if self.must_take && found.iter().any(takes) {
            found.retain(takes);
        }
        let mut moves = BTreeMap::new();
        for (text, _, after) in found {
            let after = Board { mover: 1 - board.mover, ..after };
            assert!(
                moves.insert(text.clone(), after.clone()).is_none_or(|other| other == after),
                "{text} has two results"
            );
        }
        moves
    }

    fn meets(&self, board: &Board, rule: &MoveRule, origins: &Set) -> bool {
        rule.conditions.iter().all(|condition| {
            let counts = |square: &Xy| match board.kind_on(*square) {
                _ if board.closed.contains(square) => false,
                there if condition.of.is_empty() => there.is_some(),
                there => condition.of.contains(&there),
            };
            let seen = self.seen(condition.area.as_ref(), origins, &self.squares);
            is_amount(condition.count.unwrap_or("1.."), seen.into_iter().filter(counts).count())
        })
    }

    fn is_open(&self, board: &Board, square: Xy) -> bool {
        self.squares.contains(&square) && !board.closed.contains(&square)
    }

    fn journeys(&self, board: &Board, kind: usize, from: Xy, rule: &MoveRule) -> Vec<Found> {
        let spec = &self.kinds[kind];
        let is_free = |square| {
            self.is_open(board, square)
                && board.kind_on(square).is_none_or(|there| spec.stack && there == kind)
        };
        let is_enemy =
            |square| board.kind_on(square).is_some_and(|there| self.kinds[there].owner != Some(board.mover));
        let is_on_board = |(x, y): Xy| (1..=self.size.0).contains(&x) && (1..=self.size.1).contains(&y);
        let go = |to: Option<Xy>, taken: Option<Xy>, passed: &[Xy]| {
            let mut after = board.clone();
            after.remove(from);
            let is_met = self.meets(&after, rule, &Set::from([to.unwrap_or(from)]));
            if let Some(square) = taken {
                after.remove(square);
            }
            if let Some(square) = to {
                after.add(kind, square);
            }
            after.closed.extend(spec.trail.then_some(from));
            after.closed.extend(passed.iter().filter(|&&square| spec.closes_path && is_free(square)));
            let text = format!(
                "{}{}{}",
                name(from),
                if taken.is_some() { 'x' } else { '-' },
                to.map_or("off".into(), name)
            );
            is_met.then_some((text, usize::from(to.is_some()), after))
        };
        let mut found = Vec::new();
        for &vector in &rule.vectors {
            let line: Vec<Xy> =
                (1..30).map(|leaps| self.along(from, vector, leaps)).take_while(|&it| it != from).collect();
            if rule.form == "hop" {
                if let [over, to, ..] = line[..]
                    && is_enemy(over)
                    && is_free(to)
                {
                    found.extend(go(Some(to), (rule.take != "never").then_some(over), &[]));
                }
                continue;
            }
            let mut in_line = Vec::new();
            let range = if rule.form == "step" { 1 } else { rule.range.unwrap_or(30) };
            for (index, &to) in line.iter().enumerate().take(range as usize) {
                let passed = &line[..index];
                let passes = |&it: &Xy| {
                    is_free(it)
                        || (rule.jump && self.is_open(board, it))
                        || (rule.jumps_all && is_on_board(it))
                };
                if passed.iter().all(passes) {
                    in_line.extend((is_free(to) && rule.take != "only").then(|| go(Some(to), None, passed)));
                    in_line.extend(
                        (is_enemy(to) && rule.take != "never").then(|| go(Some(to), Some(to), passed)),
                    );
                    in_line.extend(
                        (!is_on_board(to) && rule.exit && rule.take != "only")
                            .then(|| go(None, None, passed)),
                    );
                }
            }
            match rule.stop {
                Some("first") => found.extend(in_line.into_iter().next().flatten()),
                Some(_) => found.extend(in_line.pop().flatten()),
                None => found.extend(in_line.into_iter().flatten()),
            }
        }
        found
    }

    fn drops(&self, board: &Board, kind: usize, rule: &MoveRule) -> Vec<Found> {
        let earlier = board.squares_of(kind).into_iter().collect();
        let attacked = rule
            .apart
            .as_ref()
            .map(|area| self.seen(Some(area), &earlier, &self.squares))
            .unwrap_or_default();
        let tile = |&anchor: &Xy| -> Set {
            rule.vectors.iter().map(|&offset| self.along(anchor, offset, 1)).chain([anchor]).collect()
        };
        let places: Vec<Set> = match &rule.shapes {
            Some(shapes) => self
                .places(shapes)
                .into_iter()
                .filter(|it| it.iter().all(|at| rule.squares.contains(at)))
                .collect(),
            None => rule.squares.iter().map(tile).filter(|it| it.len() == rule.vectors.len() + 1).collect(),
        };
        let drop_on = |filled: Set| {
            let mut after = board.clone();
            filled.iter().for_each(|&square| after.add(kind, square));
            let is_allowed = filled
                .iter()
                .all(|&it| self.is_open(board, it) && board.kind_on(it).is_none() && !attacked.contains(&it))
                && rule.supply.is_none_or(|supply| after.squares_of(kind).len() <= supply)
                && self.meets(board, rule, &filled);
            is_allowed.then(|| (spelt(&format!("{}@", KINDS[kind]), &filled), filled.len(), after))
        };
        places.into_iter().filter_map(drop_on).collect()
    }

    /// Removals or flips.
    fn changes(&self, board: &Board, kind: usize, rule: &MoveRule) -> Vec<Found> {
        let (own, is_flip) = (board.squares_of(kind), rule.form == "flip");
        let change = |mut place: Set| {
            let fits =
                |square: &Xy| own.contains(square) || (is_flip && board.kind_on(*square) == Some(rule.into));
            let last = place.iter().max_by_key(|(x, y)| (*y, *x))?;
            if !place.iter().all(fits) || !own.contains(last) || !self.meets(board, rule, &place) {
                return None;
            }
            place.extend(
                rule.apart.as_ref().map(|also| self.seen(Some(also), &place, &own)).unwrap_or_default(),
            );
            let mut after = board.clone();
            for &square in &place {
                after.remove(square);
                if is_flip {
                    after.add(if own.contains(&square) { rule.into } else { kind }, square);
                }
            }
            let sign = if is_flip { format!("{}~", KINDS[rule.into]) } else { "x".into() };
            Some((spelt(&sign, &place), place.len(), after))
        };
        self.places(rule.shapes.as_ref().unwrap()).into_iter().filter_map(change).collect()
    }
}
