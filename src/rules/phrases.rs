//! Squares, directions and shapes, as a player would name them.

use super::terms::{DIRECTIONS, direction_name};
use super::{
    Amount, Area, Condition, Gait, Jump, Kind, Leap, Rules, Shape, Shapes, Square, SquareSet, Stop, Take,
    Vector,
};
use crate::say::{List, Noun, Side};

facts! {
    pub enum Shade {
        Light,
        Dark,
    }
}

impl Shade {
    pub fn of(is_light: bool) -> Self {
        if is_light { Self::Light } else { Self::Dark }
    }
}

facts! {
    pub enum Squares {
        Nowhere,
        Anywhere,
        Row { row: u8 },
        Column { column: char },
        Shaded { shade: Shade },
        AllBut { squares: List<Square> },
        OneOf { squares: List<Square> },
        Many { squares: List<Square>, others: usize },
    }
}

impl Squares {
    pub fn of(rules: &Rules, set: &SquareSet) -> Self {
        let Some(first) = set.iter().next() else { return Self::Nowhere };
        let playable = rules.squares.iter();
        let is_all =
            |keep: &dyn Fn(Square) -> bool| set.iter().eq(playable.clone().filter(|&square| keep(square)));
        let others: Vec<Square> = playable.clone().filter(|&square| !set.contains(square)).collect();
        match set.len() {
            0..=4 => Self::OneOf { squares: List::or(set.iter()) },
            _ if *set == rules.squares => Self::Anywhere,
            _ if is_all(&|square| square.rank() == first.rank()) => Self::Row { row: first.rank() },
            _ if is_all(&|square| square.file() == first.file()) => {
                Self::Column { column: first.file_letter() }
            }
            _ if is_all(&|square| square.is_light() == first.is_light()) => {
                Self::Shaded { shade: Shade::of(first.is_light()) }
            }
            5..=8 => Self::OneOf { squares: List::or(set.iter()) },
            _ if others.len() <= 8 && rules.squares.contains(first) => {
                Self::AllBut { squares: List::and(others) }
            }
            count => Self::Many { squares: List::commas(set.iter().take(4)), others: count - 4 },
        }
    }
}

facts! {
    pub enum TileShape {
        Single,
        Upright,
        Flat,
        Like { example: String },
        SideBySide { count: Quantity },
        Stacked { count: Quantity },
        Block { files: Quantity, ranks: Quantity },
        AnyBlock,
        Square,
        Run,
        Row,
        Column,
        Line { count: Quantity },
        AnyInRow { count: Quantity },
        AnyInColumn { count: Quantity },
        Turned { shapes: List<TileShape> },
    }
}

impl TileShape {
    pub fn all_of<'a>(rules: impl IntoIterator<Item = &'a Shapes>) -> List<Self> {
        let mut all = Vec::new();
        for shapes in rules {
            let each = shapes.written.iter().map(Self::of);
            for shape in
                if shapes.turns { vec![Self::Turned { shapes: List::or_else(each) }] } else { each.collect() }
            {
                if !all.contains(&shape) {
                    all.push(shape);
                }
            }
        }
        List::or_else(all)
    }

    fn of(shape: &Shape) -> Self {
        const TWO: Amount = Amount::exactly(2);
        let size = |amount| match amount {
            Amount::Between(0, most) => Quantity::of(Amount::Between(1, most)),
            amount => Quantity::of(amount),
        };
        match *shape {
            Shape::SINGLE => Self::Single,
            Shape::Block { files: TWO, ranks: Amount::ONE } => Self::Flat,
            Shape::Block { files: Amount::ONE, ranks: TWO } => Self::Upright,
            Shape::Block { files, ranks: Amount::ONE } => Self::SideBySide { count: size(files) },
            Shape::Block { files: Amount::ONE, ranks } => Self::Stacked { count: size(ranks) },
            Shape::Block { files: Amount::SOME, ranks: Amount::SOME } => Self::AnyBlock,
            Shape::Block { files, ranks } => Self::Block { files: size(files), ranks: size(ranks) },
            Shape::Square => Self::Square,
            Shape::Run => Self::Run,
            Shape::Row => Self::Row,
            Shape::Column => Self::Column,
            Shape::Line(count) => Self::Line { count: size(count) },
            Shape::AnyInRow(count) => Self::AnyInRow { count: size(count) },
            Shape::AnyInColumn(count) => Self::AnyInColumn { count: size(count) },
            Shape::Picture(ref offsets) => Self::of_outline(offsets),
        }
    }

    fn of_outline(offsets: &[Vector]) -> Self {
        match offsets {
            [_] => Self::Single,
            [_, Vector { files: 0, ranks: 1 }] => Self::Upright,
            [_, Vector { files: 1, ranks: 0 }] => Self::Flat,
            offsets => {
                let leftmost_rank = 1 - offsets.iter().map(|offset| offset.ranks).min().unwrap_or(0);
                let example = offsets.iter().map(|offset| {
                    Square::new((offset.files as u8 + 1).min(26), (offset.ranks + leftmost_rank) as u8)
                });
                Self::Like { example: crate::words::join(example, "+") }
            }
        }
    }
}

facts! {
    pub enum Quantity {
        Exactly { number: usize },
        Either { least: usize, most: usize },
        Between { least: usize, most: usize },
        AtLeast { least: usize },
        AtMost { most: usize },
        Odd,
        Even,
    }
}

impl Quantity {
    pub fn of(amount: Amount) -> Self {
        match amount {
            Amount::Between(least, usize::MAX) => Self::AtLeast { least },
            Amount::Between(least, most) if least == most => Self::Exactly { number: least },
            Amount::Between(0, most) => Self::AtMost { most },
            Amount::Between(least, most) if least + 1 == most => Self::Either { least, most },
            Amount::Between(least, most) => Self::Between { least, most },
            Amount::Odd => Self::Odd,
            Amount::Even => Self::Even,
        }
    }
}

facts! {
    /// An area, as seen from the square or shape of a move.
    pub enum Around {
        Touching,
        Beside,
        Leap { way: Way },
        InLine { way: Way },
        Beyond { upright: Way, sideways: Way },
        Elsewhere,
    }
}

impl Around {
    pub fn of(area: &Area) -> Self {
        match area {
            Area::Step(ways) => match Way::of_all(ways) {
                Way::Any => Self::Touching,
                Way::Orthogonal => Self::Beside,
                way => Self::Leap { way },
            },
            Area::Slide(ways) => Self::InLine { way: Way::of_all(ways) },
            Area::Beyond(way) => Self::Beyond {
                upright: Way::of(Vector::new(0, way.ranks)),
                sideways: Way::of(Vector::new(way.files, 0)),
            },
            Area::Rest => Self::Elsewhere,
        }
    }
}

facts! {
    /// What a condition counts.
    pub enum Counted {
        Empty,
        Pieces,
        Kind { piece: Noun },
    }
}

facts! {
    pub enum Need {
        None { what: List<Counted>, area: Around },
        Count { what: List<Counted>, area: Around, count: Quantity },
    }
}

impl Need {
    pub fn of(rules: &Rules, condition: &Condition) -> Self {
        let mut what: Vec<_> =
            condition.kinds.iter().map(|&id| Counted::Kind { piece: rules.noun(id) }).collect();
        if what.len() == rules.kinds.len() && what.len() > 1 {
            what = vec![Counted::Pieces];
        }
        what.extend(condition.counts_empty.then_some(Counted::Empty));
        let area = Around::of(&condition.area);
        match condition.count {
            Amount::Between(0, 0) => Self::None { what: List::or(what), area },
            count => Self::Count { what: List::and(what), area, count: Quantity::of(count) },
        }
    }

    pub fn all_of(rules: &Rules, conditions: &[Condition]) -> Option<List<Self>> {
        (!conditions.is_empty())
            .then(|| List::and(conditions.iter().map(|condition| Self::of(rules, condition))))
    }
}

facts! {
    /// `name` is a direction as rules files write it.
    pub enum Way {
        Named { name: &'static str },
        Far { squares: u8, way: Box<Way> },
        Bent { parts: List<Way> },
        Any,
        Diagonal,
        Orthogonal,
        Knight,
        OneOf { ways: List<Way> },
    }
}

impl Way {
    fn of_all(vectors: &[Vector]) -> Self {
        let is_the_set =
            |set: &[Vector]| set.len() == vectors.len() && set.iter().all(|vector| vectors.contains(vector));
        match DIRECTIONS.iter().find(|(_, set)| is_the_set(set)) {
            Some(("any", _)) => Self::Any,
            Some(("diagonal", _)) => Self::Diagonal,
            Some(("orthogonal", _)) => Self::Orthogonal,
            Some(("knight", _)) => Self::Knight,
            _ => Self::OneOf { ways: List::or(vectors.iter().copied().map(Self::of)) },
        }
    }

    pub fn of(vector: Vector) -> Self {
        if let Some(name) = direction_name(vector) {
            return Self::Named { name };
        }
        let mut parts = Vec::new();
        for (distance, forth, back) in [(vector.files, "right", "left"), (vector.ranks, "up", "down")] {
            if distance != 0 {
                let way = Self::Named { name: if distance > 0 { forth } else { back } };
                parts.push(Self::Far { squares: distance.unsigned_abs(), way: way.into() });
            }
        }
        Self::Bent { parts: List::and(parts) }
    }
}

facts! {
    pub enum Stride {
        OneSquare { way: Way },
        OneLeap { way: Way },
        AnyDistance { way: Way },
        Squares { range: usize, way: Way },
 Leaps { range: usize, way: Way },
        Hop { way: Way },
        With { stride: Box<Stride>, extras: List<Extra> },
    }
}

facts! {
    pub enum Extra {
        Jumps,
 JumpsAll,
 Nearest,
 Farthest,
 By { player: Side },
 If { needs: List<Need> },
 TakesTheHopped,
        MayTake,
        OnlyTakes,
        Exits,
    }
}

impl Stride {
    /// How some of a kind's leaps go. Captures, exits and guards are left out unless `in_full`.
    pub fn all_of<'a>(
        rules: &Rules,
        kind: &Kind,
        leaps: impl Iterator<Item = &'a Leap> + Clone,
        in_full: bool,
    ) -> List<Self> {
        let manner = |leap: &Leap| match in_full {
            true => Leap { vector: Vector::ZERO, ..*leap },
            false => Leap { vector: Vector::ZERO, gait: leap.gait, take: Take::Never, exit: false, guard: 0 },
        };
        let mut manners: Vec<_> = leaps.clone().map(manner).collect();
        manners.sort_unstable();
        manners.dedup();
        List::or_else(manners.into_iter().map(|like| {
            let vectors: Vec<_> =
                leaps.clone().filter(|leap| manner(leap) == like).map(|leap| leap.vector).collect();
            let mut extras = Extra::all_of(&like);
            if in_full {
                let guard = kind.guard(&like);
                let by = guard.user.filter(|_| guard.user != kind.owner);
                extras.extend(by.map(|player| Extra::By { player: rules.side(player) }));
                extras.extend(Need::all_of(rules, &guard.conditions).map(|needs| Extra::If { needs }));
            }
            let stride = Self::of(like.gait, &vectors);
            if extras.is_empty() {
                stride
            } else {
                Self::With { stride: stride.into(), extras: List::commas(extras) }
            }
        }))
    }

    fn of(gait: Gait, vectors: &[Vector]) -> Self {
        let way = Way::of_all(vectors);
        let are_short = vectors.iter().all(|&vector| direction_name(vector).is_some());
        match gait {
            Gait::STEP if are_short => Self::OneSquare { way },
            Gait::STEP => Self::OneLeap { way },
            Gait::Slide { range: Gait::ANY_RANGE, .. } => Self::AnyDistance { way },
            Gait::Slide { range, .. } if are_short => Self::Squares { range: range.into(), way },
            Gait::Slide { range, .. } => Self::Leaps { range: range.into(), way },
            Gait::Hop => Self::Hop { way },
        }
    }
}

impl Extra {
    fn all_of(&Leap { gait, take, exit, .. }: &Leap) -> Vec<Self> {
        let mut extras = Vec::new();
        if let Gait::Slide { jump, stop, .. } = gait {
            match jump {
                Jump::Nothing => {}
                Jump::Pieces => extras.push(Extra::Jumps),
                Jump::All => extras.push(Extra::JumpsAll),
            }
            match stop {
                Stop::Anywhere => {}
                Stop::First => extras.push(Extra::Nearest),
                Stop::Last => extras.push(Extra::Farthest),
            }
        }
        match (take, gait) {
            (Take::Never, _) => {}
            (_, Gait::Hop) => extras.push(Extra::TakesTheHopped),
            (Take::May, _) => extras.push(Extra::MayTake),
            (Take::Only, _) => extras.push(Extra::OnlyTakes),
        }
        if exit {
            extras.push(Extra::Exits);
        }
        extras
    }
}
