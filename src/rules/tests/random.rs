//! Seeded random games, as plain data for the naive engine and as a rules file for the real one.

use fastrand::Rng;

pub type Xy = (i32, i32);

pub fn name((x, y): Xy) -> String {
    format!("{}{y}", char::from(b'a' + x as u8 - 1))
}

#[derive(Clone, Debug, Default)]
pub struct MoveRule {
    pub form: &'static str,
    pub vectors: Vec<Xy>,
    pub take: &'static str,
    pub range: Option<i32>,
    pub jump: bool,
    pub exit: bool,
    pub squares: Vec<Xy>,
    pub supply: Option<usize>,
    /// For a removal, this is its `also`.
    pub apart: Option<Area>,
    pub jumps_all: bool,
    pub stop: Option<&'static str>,
    pub shapes: Option<Shapes>,
    pub into: usize,
    pub by: Option<usize>,
    pub conditions: Vec<Condition>,
}

/// "step", "slide" or "beyond", and its directions.
pub type Area = (&'static str, Vec<Xy>);

#[derive(Clone, Debug)]
pub struct Shapes {
    pub names: Vec<&'static str>,
    pub turns: bool,
}

#[derive(Clone, Debug)]
pub struct Condition {
    pub area: Option<Area>,
    /// `None` is an empty square, and no entry at all is any piece.
    pub of: Vec<Option<usize>>,
    pub count: Option<&'static str>,
}

#[derive(Clone, Debug)]
pub enum Pattern {
    Reach(Vec<Xy>),
    Shape(Shapes, Option<usize>),
    Spell(Vec<usize>),
    Count(&'static str),
}

#[derive(Clone, Debug, Default)]
pub struct KindSpec {
    pub owner: Option<usize>,
    pub start: Vec<Xy>,
    pub place: Vec<Vec<Xy>>,
    pub moves: Vec<MoveRule>,
    pub reach: Vec<Xy>,
    /// "below" or "above", the kind, and `level`.
    pub past: Vec<(&'static str, usize, bool)>,
    pub stack: bool,
    pub trail: bool,
    pub closes_path: bool,
    pub pile: Option<usize>,
    /// Each with whether it loses.
    pub patterns: Vec<(Pattern, bool)>,
}

#[derive(Clone, Debug, Default)]
pub struct Spec {
    pub size: Xy,
    pub squares: Vec<Xy>,
    pub stuck: Option<&'static str>,
    pub wrap: (bool, bool),
    /// See [`SCRIPT`].
    pub has_script: bool,
    pub must_take: bool,
    pub pass: bool,
    pub kinds: Vec<KindSpec>,
}

pub const KINDS: [&str; 3] = ["ant", "bee", "cat"];
pub const PLAYERS: [&str; 2] = ["First", "Second"];

pub const SCRIPT: &str = r#"
fn allows(pos, mv) { mv.squares.len() != 3 && mv.from != "a1" }
fn winner(pos) { if pos.pieces("ant").len() == 4 { "second" } else if pos.at(2, 2) == "bee" { "draw" } }
"#;

fn shapes(rng: &mut Rng) -> Shapes {
    const NAMES: [&str; 16] = [
        "1x1",
        "1x1",
        "1x1",
        "2x1",
        "1..2x1",
        "2..x..2",
        "square",
        "run",
        "row",
        "column",
        "line 2",
        "line 3",
        "any 1..2 in row",
        "any 2 in column",
        "XX/X.",
        "X./.X",
    ];
    Shapes { names: (0..rng.usize(1..=2)).map(|_| rng.choice(NAMES).unwrap()).collect(), turns: rng.bool() }
}

fn area(rng: &mut Rng) -> Area {
    match rng.choice(["step", "slide", "beyond"]).unwrap() {
        "beyond" => ("beyond", vec![(rng.choice([-1, 1]).unwrap(), rng.choice([-1, 1]).unwrap())]),
        form => (form, vectors(rng)),
    }
}

fn amount(rng: &mut Rng) -> &'static str {
    rng.choice(["0", "1", "3", "1..2", "2..", "..1", "odd", "even"]).unwrap()
}

/// Gives a rule some of the keys of format 2, or makes it a removal or a flip.
fn vary(rule: &mut MoveRule, rng: &mut Rng, kinds: usize) {
    if rng.u8(..5) < 2 {
        let form = rng.choice(["remove", "remove", "flip"]).unwrap();
        let apart = (form == "remove" && rng.bool()).then(|| area(rng));
        *rule = MoveRule {
            form,
            take: "never",
            apart,
            shapes: Some(shapes(rng)),
            into: rng.usize(..kinds),
            ..MoveRule::default()
        };
    } else if rule.form == "drop" && rng.bool() {
        (rule.vectors, rule.shapes, rule.apart) =
            (Vec::new(), Some(shapes(rng)), rng.bool().then(|| area(rng)));
    } else if rule.form == "slide" {
        (rule.jumps_all, rule.stop) =
            (rule.jump && rng.bool(), rng.choice([None, Some("first"), Some("last")]).unwrap());
    }
    rule.by = (rng.u8(..8) == 0).then(|| rng.usize(..2));
    for _ in 0..rng.usize(..9).saturating_sub(6) {
        let of = (0..rng.usize(..3)).map(|_| rng.usize(..=kinds).checked_sub(1)).collect();
        let (area, count) = ((rng.u8(..4) > 0).then(|| area(rng)), rng.bool().then(|| amount(rng)));
        rule.conditions.push(Condition { area, of, count });
    }
}

fn some_of(rng: &mut Rng, from: &[Xy], most: usize) -> Vec<Xy> {
    let count = rng.usize(1..=most);
    rng.choose_multiple(from.iter().copied(), count)
}

fn vectors(rng: &mut Rng) -> Vec<Xy> {
    let short = [(0, 1), (0, -1), (1, 0), (-1, 0), (1, 1), (-1, 1), (1, -1), (-1, -1)];
    let mut vectors = some_of(rng, &[&short[..], &short, &[(2, 0), (0, 2), (1, 2), (-2, 1)]].concat(), 3);
    if rng.bool() {
        vectors.extend(vectors.clone().into_iter().map(|(x, y)| (-x, y)));
    }
    vectors.sort_unstable();
    vectors.dedup();
    vectors
}

fn board(rng: &mut Rng, size: Xy) -> Spec {
    let has_holes = rng.u8(..3) == 0;
    let all = (1..=size.0).flat_map(|x| (1..=size.1).map(move |y| (x, y)));
    Spec { size, squares: all.filter(|_| !has_holes || rng.u8(..6) > 0).collect(), ..Spec::default() }
}

impl Spec {
    /// Any rules at all on a tiny board. They may well be invalid.
    pub fn any(rng: &mut Rng) -> Self {
        let size = (rng.i32(2..=4), rng.i32(2..=3));
        let mut spec = board(rng, size);
        (spec.stuck, spec.must_take, spec.pass) =
            ((rng.u8(..4) == 0).then_some("wins"), rng.u8(..3) == 0, rng.u8(..8) == 0);
        let (kinds, has_captures, is_impartial) = (rng.usize(1..=3), rng.bool(), rng.u8(..4) == 0);
        let mut free = spec.squares.clone();
        rng.shuffle(&mut free);
        for index in 0..kinds {
            let mut kind = KindSpec {
                owner: (!is_impartial && rng.u8(..6) > 0).then_some(index % 2),
                ..KindSpec::default()
            };
            (kind.stack, kind.trail) = (!has_captures && rng.u8(..4) == 0, rng.u8(..8) == 0);
            kind.start = free.split_off(free.len().saturating_sub(rng.usize(0..=2)));
            kind.start.extend(kind.start.first().copied().filter(|_| kind.stack));
            kind.place =
                (0..rng.usize(..8).saturating_sub(5)).map(|_| some_of(rng, &spec.squares, 3)).collect();
            for _ in 0..rng.usize(1..=2) {
                let form = rng.choice(["step", "step", "slide", "slide", "hop", "drop"]).unwrap();
                let mut rule = MoveRule { form, vectors: vectors(rng), take: "never", ..MoveRule::default() };
                if form == "drop" {
                    rule.vectors.truncate(rng.usize(..4).saturating_sub(1));
                    rule.squares =
                        if rng.bool() { spec.squares.clone() } else { some_of(rng, &spec.squares, 5) };
                    rule.supply = (rng.u8(..4) > 0).then(|| rng.usize(1..=3));
                    rule.apart =
                        (rng.u8(..3) == 0).then(|| (rng.choice(["step", "slide"]).unwrap(), vectors(rng)));
                } else {
                    rule.take =
                        if has_captures { rng.choice(["never", "may", "only"]).unwrap() } else { "never" };
                    rule.exit = form != "hop" && rng.u8(..5) == 0;
                    rule.jump = form == "slide" && rng.u8(..3) == 0;
                    rule.range = (form == "slide" && rng.bool()).then(|| rng.i32(1..=2));
                }
                kind.moves.push(rule);
            }
            if rng.u8(..4) == 0 {
                kind.reach = some_of(rng, &spec.squares, 2);
            }
            if rng.u8(..8) == 0 {
                kind.past.push((rng.choice(["below", "above"]).unwrap(), rng.usize(..kinds), rng.bool()));
            }
            spec.kinds.push(kind);
        }
        spec
    }

    /// The same, with the keys of format 2 among them.
    pub fn any_of_format_2(rng: &mut Rng) -> Self {
        let mut spec = Self::any(rng);
        let (kinds, squares) = (spec.kinds.len(), spec.squares.clone());
        spec.stuck = rng.choice([spec.stuck, spec.stuck, spec.stuck, Some("draws"), Some("Second")]).unwrap();
        (spec.wrap, spec.has_script) = ((rng.u8(..4) == 0, rng.u8(..5) == 0), kinds > 1 && rng.u8(..12) == 0);
        let taken: Vec<Xy> = spec.kinds.iter().flat_map(|kind| kind.start.clone()).collect();
        for square in squares.iter().filter(|square| !taken.contains(square)) {
            if let Some(kind) = spec.kinds.get_mut(rng.usize(..2 * kinds)) {
                kind.start.push(*square);
            }
        }
        for kind in &mut spec.kinds {
            kind.moves.iter_mut().for_each(|rule| vary(rule, rng, kinds));
            kind.closes_path = !kind.stack && rng.u8(..6) == 0;
            kind.trail |= kind.closes_path;
            kind.pile = (kind.stack && rng.u8(..3) == 0).then_some(2);
            for _ in 0..rng.usize(..7).saturating_sub(4) {
                let pattern = match rng.u8(..6) {
                    0 => Pattern::Reach(some_of(rng, &squares, 2)),
                    1 => Pattern::Count(rng.choice(["0", "4", "5.."]).unwrap()),
                    2 | 3 => Pattern::Spell((0..rng.usize(2..=3)).map(|_| rng.usize(..kinds)).collect()),
                    _ => {
                        let names = vec![rng.choice(["line 3", "2x2", "row", "XX/X."]).unwrap()];
                        Pattern::Shape(
                            Shapes { names, turns: rng.bool() },
                            rng.bool().then(|| rng.usize(2..=4)),
                        )
                    }
                };
                kind.patterns.push((pattern, rng.bool()));
            }
        }
        spec
    }

    /// A lone stepping piece against a pack that advances in any of the four directions.
    pub fn chase(rng: &mut Rng) -> Self {
        let size = (rng.i32(1..=5), rng.i32(2..=5));
        let mut spec = board(rng, size);
        let forward = rng.choice([(0, 1), (0, -1), (1, 0), (-1, 0)]).unwrap();
        let step = |vectors| vec![MoveRule { form: "step", vectors, take: "never", ..MoveRule::default() }];
        let mut advancing = [vectors(rng), vectors(rng), vec![forward]].concat();
        advancing.retain(|(x, y)| x * forward.0 + y * forward.1 > 0);
        advancing.truncate(3);
        let mut start = some_of(rng, &spec.squares, 5);
        let hunter = rng.usize(..2);
        let mut lone = KindSpec {
            owner: Some(1 - hunter),
            start: start.pop().into_iter().collect(),
            moves: step(vectors(rng)),
            ..KindSpec::default()
        };
        if rng.bool() {
            lone.reach = some_of(rng, &spec.squares, 3);
        }
        let pack_index = rng.usize(..2);
        lone.past = (0..rng.usize(..3))
            .map(|_| (rng.choice(["below", "above"]).unwrap(), pack_index, rng.bool()))
            .collect();
        spec.kinds = vec![lone];
        spec.kinds.insert(
            pack_index,
            KindSpec { owner: Some(hunter), start, moves: step(advancing), ..KindSpec::default() },
        );
        spec
    }
}
