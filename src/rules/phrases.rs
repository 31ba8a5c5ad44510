//! Squares, directions and shapes, as a player would name them.

use super::terms::{DIRECTIONS, direction_name};
use super::{Gait, Kind, Leap, Rules, Square, SquareSet, Take, Vector};
use crate::say::List;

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
    }
}

impl TileShape {
    pub fn of(rules: &Rules, shape: u16) -> Self {
        match rules.shape(shape) {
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

    fn of(vector: Vector) -> Self {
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
        Squares { range: u8, way: Way },
        Leaps { range: u8, way: Way },
        Hop { way: Way },
        With { stride: Box<Stride>, extras: List<Extra> },
    }
}

facts! {
    pub enum Extra {
        Jumps,
        TakesTheHopped,
        MayTake,
        OnlyTakes,
        Exits,
    }
}

impl Stride {
    /// How a kind moves. Captures and exits are left out unless `in_full`.
    pub fn all_of(kind: &Kind, in_full: bool) -> List<Self> {
        let manner = |leap: &Leap| {
            if in_full { (leap.gait, leap.take, leap.exit) } else { (leap.gait, Take::Never, false) }
        };
        let mut manners: Vec<_> = kind.leaps.iter().map(manner).collect();
        manners.sort_unstable();
        manners.dedup();
        List::or_else(manners.into_iter().map(|(gait, take, exit)| {
            let alike = kind.leaps.iter().filter(|leap| manner(leap) == (gait, take, exit));
            Self::of(gait, &alike.map(|leap| leap.vector).collect::<Vec<_>>()).with_extras(gait, take, exit)
        }))
    }

    fn of(gait: Gait, vectors: &[Vector]) -> Self {
        let way = Way::of_all(vectors);
        let are_short = vectors.iter().all(|&vector| direction_name(vector).is_some());
        match gait {
            Gait::STEP if are_short => Self::OneSquare { way },
            Gait::STEP => Self::OneLeap { way },
            Gait::Slide { range: Gait::ANY_RANGE, .. } => Self::AnyDistance { way },
            Gait::Slide { range, .. } if are_short => Self::Squares { range, way },
            Gait::Slide { range, .. } => Self::Leaps { range, way },
            Gait::Hop => Self::Hop { way },
        }
    }

    fn with_extras(self, gait: Gait, take: Take, exit: bool) -> Self {
        let mut extras = Vec::new();
        if let Gait::Slide { jump: true, .. } = gait {
            extras.push(Extra::Jumps);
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
        if extras.is_empty() {
            self
        } else {
            Self::With { stride: self.into(), extras: List::commas(extras) }
        }
    }
}
