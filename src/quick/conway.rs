//! Conway's values of games in which the last move wins, in canonical form (Winning Ways, chapter 3).

use hashbrown::HashMap;

use crate::words;

/// A value, as an index into [`Values`]. Equal games have the same one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Value(u32);

/// Left's and Right's options.
type Options = [Vec<Value>; 2];

/// A number, as a multiple of 2 to the power of `-FRACTION`.
type Number = i128;
const FRACTION: u32 = 100;

pub struct Values {
    options: Vec<Options>,
    numbers: Vec<Option<Number>>,
    indices: HashMap<Options, Value>,
    order: HashMap<(Value, Value), bool>,
    sums: HashMap<(Value, Value), Value>,
}

impl Values {
    pub const ZERO: Value = Value(0);

    pub fn new() -> Self {
        let mut values = Self {
            options: Vec::new(),
            numbers: Vec::new(),
            indices: HashMap::new(),
            order: HashMap::new(),
            sums: HashMap::new(),
        };
        values.intern(Options::default());
        values
    }

    /// About how much memory it holds.
    pub fn bytes(&self) -> u64 {
        (self.options.len() * 300 + (self.order.len() + self.sums.len()) * 32) as u64
    }

    fn intern(&mut self, mut options: Options) -> Value {
        options.iter_mut().for_each(|side| side.sort_unstable());
        if let Some(&known) = self.indices.get(&options) {
            return known;
        }
        let number = |value: &Value| self.numbers[value.0 as usize];
        let number = match (&options[0][..], &options[1][..]) {
            ([], []) => Some(0),
            ([left], []) => number(left).map(|it| it + (1 << FRACTION)),
            ([], [right]) => number(right).map(|it| it - (1 << FRACTION)),
            ([left], [right]) => number(left)
                .zip(number(right))
                .filter(|(a, b)| a < b && (a + b) % 2 == 0)
                .map(|(a, b)| (a + b) / 2),
            _ => None,
        };
        let value = Value(self.options.len() as u32);
        self.numbers.push(number);
        self.options.push(options.clone());
        self.indices.insert(options, value);
        value
    }

    fn side(&self, value: Value, side: usize) -> Vec<Value> {
        self.options[value.0 as usize][side].clone()
    }

    pub fn is_at_most(&mut self, a: Value, b: Value) -> bool {
        if let (Some(a), Some(b)) = (self.numbers[a.0 as usize], self.numbers[b.0 as usize]) {
            return a <= b;
        }
        if let Some(known) = (a == b).then_some(true).or_else(|| self.order.get(&(a, b)).copied()) {
            return known;
        }
        let holds = !self.side(a, 0).into_iter().any(|left| self.is_at_most(b, left))
            && !self.side(b, 1).into_iter().any(|right| self.is_at_most(right, a));
        self.order.insert((a, b), holds);
        holds
    }

    /// Whether `a` is no better than `b` for this side.
    fn is_no_better(&mut self, side: usize, a: Value, b: Value) -> bool {
        if side == 0 { self.is_at_most(a, b) } else { self.is_at_most(b, a) }
    }

    /// Whether `value` is no better for this side than the game with these options.
    fn is_no_better_than(&mut self, side: usize, value: Value, game: &Options) -> bool {
        !game[1 - side].iter().any(|&option| self.is_no_better(side, option, value))
            && !self
                .side(value, side)
                .into_iter()
                .any(|option| self.is_no_better_than(1 - side, option, game))
    }

    /// Drops the options that are dominated, and replaces those that are reversible.
    pub fn game(&mut self, mut game: Options) -> Value {
        for side in 0..2 {
            let (mut pending, mut kept) = (game[side].clone(), Vec::new());
            pending.sort_unstable();
            pending.dedup();
            while let Some(option) = pending.pop() {
                if kept.iter().chain(&pending).any(|&other| self.is_no_better(side, option, other)) {
                    continue;
                }
                match self
                    .side(option, 1 - side)
                    .into_iter()
                    .find(|&back| self.is_no_better_than(side, back, &game))
                {
                    Some(back) => pending.extend(self.side(back, side)),
                    None => {
                        kept.retain(|&other| !self.is_no_better(side, other, option));
                        kept.push(option);
                    }
                }
            }
            game[side] = kept;
        }
        self.intern(game)
    }

    pub fn sum(&mut self, a: Value, b: Value) -> Value {
        let (a, b) = (a.min(b), a.max(b));
        if let Some(known) = (a == Self::ZERO).then_some(b).or_else(|| self.sums.get(&(a, b)).copied()) {
            return known;
        }
        let options = [0, 1].map(|side| {
            let moves = self
                .side(a, side)
                .into_iter()
                .map(|it| (it, b))
                .chain(self.side(b, side).into_iter().map(|it| (a, it)));
            moves.map(|(a, b)| self.sum(a, b)).collect()
        });
        let sum = self.game(options);
        self.sums.insert((a, b), sum);
        sum
    }

    fn negative(&mut self, value: Value) -> Value {
        let options =
            [1, 0].map(|side| self.side(value, side).into_iter().map(|it| self.negative(it)).collect());
        self.intern(options)
    }

    /// As a number, ups and a Nim heap, if it is just that.
    fn parts(&self, value: Value) -> Option<(Number, i32, usize)> {
        if let Some(number) = self.numbers[value.0 as usize] {
            return Some((number, 0, 0));
        }
        let [left, right] = self.options[value.0 as usize].each_ref().map(|side| {
            side.iter()
                .map(|&it| self.parts(it))
                .collect::<Option<Vec<_>>>()
                .map(|mut it| (it.sort_unstable(), it).1)
        });
        let (left, right) = (left?, right?);
        let x = left.first()?.0;
        if left == right && left.iter().enumerate().all(|(heap, &it)| it == (x, 0, heap)) {
            return Some((x, 0, left.len()));
        }
        [(1, &left, &right), (-1, &right, &left)].into_iter().find_map(|(sign, own, other)| {
            match (&own[..], &other[..]) {
                ([(a, 0, 0), (b, 0, 1)], [(c, 0, 0)]) if [a, b, c] == [&x; 3] => Some((x, sign, 1)),
                (&[(a, 0, 0)], &[(b, ups, heap)])
                    if [a, b] == [x; 2] && ups * sign >= 0 && (ups, heap) != (0, 0) =>
                {
                    Some((x, ups + sign, heap ^ 1))
                }
                _ => None,
            }
        })
    }

    pub fn write(&mut self, value: Value) -> String {
        if let Some((number, ups, heap)) = self.parts(value) {
            let ups = match (ups.abs(), if ups > 0 { "^" } else { "v" }) {
                (count @ 0..=2, sign) => sign.repeat(count as usize),
                (count, sign) => format!("{sign}{count}"),
            };
            let rest = format!("{ups}{}", write_heap(heap));
            return if number == 0 && !rest.is_empty() {
                rest
            } else {
                format!("{}{rest}", write_number(number))
            };
        }
        let [left, right] = [0, 1].map(|side| {
            let mut options: Vec<_> = self.side(value, side).into_iter().map(|it| self.write(it)).collect();
            options.sort_unstable();
            words::join(options, ",")
        });
        let is_a_switch =
            matches!(self.side(value, 0)[..], [only] if self.numbers[only.0 as usize].is_some());
        if is_a_switch && self.negative(value) == value {
            format!("+-{left}")
        } else {
            format!("{{{left}|{right}}}")
        }
    }
}

pub fn write_heap(heap: usize) -> String {
    match heap {
        0 => String::new(),
        1 => "*".into(),
        _ => format!("*{heap}"),
    }
}

fn write_number(number: Number) -> String {
    let shift = number.trailing_zeros().min(FRACTION);
    match 1_u128 << (FRACTION - shift) {
        1 => (number >> shift).to_string(),
        denominator => format!("{}/{denominator}", number >> shift),
    }
}
