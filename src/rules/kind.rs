use serde::{Deserialize, Serialize};

use super::{Player, Square, SquareSet, Vector};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct KindId(pub u8);

impl KindId {
    /// A square closed by a trail is kept as a piece of this kind, which sorts last.
    pub const CLOSED: Self = Self(15);

    pub fn index(self) -> usize {
        usize::from(self.0)
    }
}

#[derive(Clone, Debug)]
pub struct Kind {
    pub name: String,
    pub owner: Option<Player>,
    pub look: Look,
    pub leaps: Vec<Leap>,
    pub drops: Vec<DropRule>,
    pub goals: Vec<Goal>,
    pub stack: bool,
    pub trail: bool,
    /// Whether two of its leaps can make the same move, which must count once.
    pub leaps_overlap: bool,
}

impl Kind {
    pub fn is_moved_by(&self, player: Player) -> bool {
        self.owner.is_none_or(|owner| owner == player)
    }

    /// The sets of squares on which standing is enough to win.
    pub fn goal_sets(&self) -> impl Iterator<Item = &SquareSet> {
        self.goals.iter().filter_map(|goal| match goal {
            Goal::Reach(squares) => Some(squares),
            Goal::Past { .. } => None,
        })
    }

    pub fn wins_on(&self, square: Square) -> bool {
        self.goal_sets().any(|squares| squares.contains(square))
    }

    /// The way that its leaps tend, if they tend any way.
    pub fn heading(&self) -> Option<Vector> {
        let tendency = |axis| self.leaps.iter().map(|leap| leap.vector.dot(axis)).sum::<i32>().signum() as i8;
        Some(Vector::new(tendency(Vector::new(1, 0)), tendency(Vector::new(0, 1))))
            .filter(|&way| way != Vector::ZERO)
    }
}

/// One direction of a step, slide or hop.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Leap {
    pub vector: Vector,
    pub gait: Gait,
    pub take: Take,
    pub exit: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Gait {
    /// A step is a slide of range 1.
    Slide {
        range: u8,
        jump: bool,
    },
    Hop,
}

impl Gait {
    pub const STEP: Self = Self::Slide { range: 1, jump: false };
    pub const ANY_RANGE: u8 = u8::MAX;
}

impl Leap {
    /// Whether this leap could carry a piece by `vector`, if the right squares were free.
    pub fn covers(&self, vector: Vector) -> bool {
        match (self.gait, vector.leaps_of(self.vector)) {
            (Gait::Slide { range, .. }, Some(leaps)) => leaps <= range,
            (Gait::Hop, Some(leaps)) => leaps == 2,
            (_, None) => false,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Take {
    Never,
    May,
    Only,
}

#[derive(Clone, Debug)]
pub struct DropRule {
    /// The lowest square of every place where the shape fits.
    pub places: Vec<Square>,
    pub shape: u16,
    pub supply: Option<usize>,
    /// The attacks of earlier pieces that a new one must avoid, each with its range.
    pub apart: Vec<(Vector, u8)>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Goal {
    Reach(SquareSet),
    Past { kind: KindId, above: bool, level: bool },
}

/// Whether a piece on `rank` is past one on `other`, for a [`Goal::Past`].
pub fn is_past(rank: u8, other: u8, above: bool, level: bool) -> bool {
    if rank == other { level } else { (rank > other) == above }
}

macro_rules! named {
    ($type:ident { $($variant:ident $name:literal),* }) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum $type { $($variant),* }

        impl $type {
            pub const NAMES: &[(&str, Self)] = &[$(($name, Self::$variant)),*];
        }
    };
}

impl Look {
    pub fn name(self) -> &'static str {
        Self::NAMES[self as usize].0
    }
}

named!(Look {
    Disc "disc", Fox "fox", Rabbit "rabbit", Hound "hound", King "king", Queen "queen", Rook "rook", Bishop "bishop",
    Knight "knight", Pawn "pawn", Coin "coin", Toad "toad", Frog "frog", Car "car", Tile "tile"
});

named!(Colour { White "white", Black "black", Amber "amber", Red "red", Blue "blue", Green "green" });
