//! The naive engine's geometry: joined edges, shapes, areas and amounts.

use std::collections::BTreeSet;

use super::random::{Area, Shapes, Spec, Xy};

pub type Set = BTreeSet<Xy>;

pub fn is_amount(amount: &str, number: usize) -> bool {
    match (amount, amount.split_once("..")) {
        ("odd", _) => number % 2 == 1,
        ("even", _) => number % 2 != 1,
        (_, Some((least, most))) => {
            number >= least.parse().unwrap_or(0) && number <= most.parse().unwrap_or(999)
        }
        _ => amount.parse() == Ok(number),
    }
}

fn block(files: i32, ranks: i32) -> Vec<Xy> {
    (0..files).flat_map(|x| (0..ranks).map(move |y| (x, y))).collect()
}

impl Spec {
    /// It may be off the board.
    pub fn along(&self, from: Xy, vector: Xy, leaps: i32) -> Xy {
        let go = |at: i32, lines: i32, wraps| if wraps { (at - 1).rem_euclid(lines) + 1 } else { at };
        (
            go(from.0 + leaps * vector.0, self.size.0, self.wrap.0),
            go(from.1 + leaps * vector.1, self.size.1, self.wrap.1),
        )
    }

    /// The cells of each form that a shape may take, turned on its side or not.
    fn outlines(&self, name: &str, is_turned: bool) -> Vec<Vec<Xy>> {
        let (files, ranks) = if is_turned { (self.size.1, self.size.0) } else { self.size };
        let blocks = |keep: &dyn Fn(i32, i32) -> bool| {
            block(4, 4)
                .into_iter()
                .filter(|&(x, y)| keep(x + 1, y + 1))
                .map(|(x, y)| block(x + 1, y + 1))
                .collect()
        };
        let lines = |length| {
            [(1, 0), (0, 1), (1, 1), (1, -1)]
                .map(|(x, y)| (0..length).map(|n| (n * x, n * y)).collect())
                .into()
        };
        let outlines: Vec<Vec<Xy>> = match name {
            "square" => blocks(&|x, y| x == y),
            "run" => blocks(&|x, y| x == 1 || y == 1),
            "row" => vec![block(files, 1)],
            "column" => vec![block(1, ranks)],
            "line 2" => lines(2),
            "line 3" => lines(3),
            "any 1..2 in row" => (1..4).map(|x| vec![(0, 0), (x, 0)]).chain([vec![(0, 0)]]).collect(),
            "any 2 in column" => (1..4).map(|y| vec![(0, 0), (0, y)]).collect(),
            "XX/X." => vec![vec![(0, 1), (1, 1), (0, 0)]],
            "X./.X" => vec![vec![(0, 1), (1, 0)]],
            _ => {
                let (wide, high) = name.split_once('x').unwrap();
                blocks(&|x, y| is_amount(wide, x as usize) && is_amount(high, y as usize))
            }
        };
        let turn = |cells: Vec<Xy>| {
            cells.into_iter().map(|(x, y)| if is_turned { (y, x) } else { (x, y) }).collect()
        };
        outlines.into_iter().map(turn).collect()
    }

    pub fn places(&self, shapes: &Shapes) -> BTreeSet<Set> {
        let mut places = BTreeSet::new();
        for (name, turn) in shapes
            .names
            .iter()
            .flat_map(|name| (0..if shapes.turns { 8 } else { 1 }).map(move |turn| (name, turn)))
        {
            let sign = |bit: i32| if turn & bit == 0 { 1 } else { -1 };
            for cells in self.outlines(name, turn & 4 != 0) {
                for corner in block(self.size.0, self.size.1) {
                    let lie = |&(x, y): &Xy| {
                        self.along((corner.0 + 1, corner.1 + 1), (x * sign(1), y * sign(2)), 1)
                    };
                    let place: Set = cells.iter().map(lie).collect();
                    if place.len() == cells.len() && place.iter().all(|square| self.squares.contains(square))
                    {
                        places.insert(place);
                    }
                }
            }
        }
        places
    }

    /// A slide goes on only over `open` squares.
    pub fn seen(&self, area: Option<&Area>, origins: &Set, open: &[Xy]) -> Set {
        let sees = |from: Xy, square: Xy| {
            let Some((form, vectors)) = area else { return true };
            vectors.iter().any(|&vector| match *form {
                "beyond" => (square.0 - from.0) * vector.0 >= 0 && (square.1 - from.1) * vector.1 >= 0,
                "step" => self.along(from, vector, 1) == square,
                _ => (1..30)
                    .map(|leaps| self.along(from, vector, leaps))
                    .take_while(|it| open.contains(it))
                    .any(|it| it == square),
            })
        };
        open.iter()
            .copied()
            .filter(|square| !origins.contains(square) && origins.iter().any(|&from| sees(from, *square)))
            .collect()
    }
}
