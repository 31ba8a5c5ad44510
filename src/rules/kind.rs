use serde::{Deserialize, Serialize};

use super::{Amount, Area, Grid, Guard, Player, Shapes, Square, SquareSet, Vector};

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
    /// The guards of the leaps, each once.
    pub guards: Vec<Guard>,
    pub drops: Vec<DropRule>,
    pub removals: Vec<RemoveRule>,
    pub flips: Vec<FlipRule>,
    /// What `wins`.
    pub goals: Vec<Goal>,
    /// What `loses`.
    pub pitfalls: Vec<Goal>,
    pub stack: bool,
    pub trail: Trail,
    /// Whether two of its leaps can make the same move, which must count once.
    pub leaps_overlap: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trail {
    None,
    /// The square that the piece leaves is closed.
    Origin,
    /// So are the empty squares that it passes over.
    Path,
}

impl Kind {
    pub fn guard(&self, leap: &Leap) -> &Guard {
        &self.guards[usize::from(leap.guard)]
    }

    /// The guards of all its rules.
    pub fn all_guards(&self) -> impl Iterator<Item = &Guard> {
        (self.guards.iter())
            .chain(self.drops.iter().map(|rule| &rule.guard))
            .chain(self.removals.iter().map(|rule| &rule.guard))
            .chain(self.flips.iter().map(|rule| &rule.guard))
    }

    /// The shapes of its drops, removals and flips.
    pub fn all_shapes(&self) -> impl Iterator<Item = &Shapes> + Clone {
        (self.drops.iter().map(|rule| &rule.shapes))
            .chain(self.removals.iter().map(|rule| &rule.shapes))
            .chain(self.flips.iter().map(|rule| &rule.shapes))
    }

    /// Whether the player owns it, shares it, or has a rule for it through `by`.
    pub fn is_moved_by(&self, player: Player) -> bool {
        self.owner.is_none_or(|owner| owner == player) || self.all_guards().any(|guard| guard.admits(player))
    }

    pub fn leaps_for(&self, player: Player) -> impl Iterator<Item = &Leap> + Clone {
        self.leaps.iter().filter(move |leap| self.guard(leap).admits(player))
    }

    pub fn is_dropped_by(&self, player: Player) -> bool {
        self.drops.iter().any(|rule| rule.guard.admits(player))
    }

    pub fn goals_that(&self, lose: bool) -> &[Goal] {
        if lose { &self.pitfalls } else { &self.goals }
    }

    /// The sets of squares on which standing is enough to win.
    pub fn goal_sets(&self) -> impl Iterator<Item = &SquareSet> {
        self.goals.iter().filter_map(|goal| match goal {
            Goal::Reach(squares) => Some(squares),
            _ => None,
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
    /// An index into [`Kind::guards`].
    pub guard: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Gait {
    /// A step is a slide of range 1.
    Slide {
        range: u16,
        jump: Jump,
        stop: Stop,
    },
    Hop,
}

impl Gait {
    pub const STEP: Self = Self::Slide { range: 1, jump: Jump::Nothing, stop: Stop::Anywhere };
    pub const ANY_RANGE: u16 = u16::MAX;
}

/// What a slide passes over.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Jump {
    Nothing,
    Pieces,
    /// Holes and closed squares too.
    All,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stop {
    Anywhere,
    First,
    Last,
}

impl Leap {
    /// Where it could land if the right squares were free, each with the number of times that it leaps to get there.
    pub fn landings(&self, grid: Grid, from: Square) -> impl Iterator<Item = (Square, usize)> + use<> {
        let (least, most) = match self.gait {
            Gait::Slide { range, .. } => (1, range.into()),
            Gait::Hop => (2, 2),
        };
        grid.ray(from, self.vector).zip(1..=most).skip(least - 1)
    }

    /// How many times it leaps to get from one square to another, if it can.
    pub fn count(&self, grid: Grid, from: Square, to: Square) -> Option<usize> {
        self.landings(grid, from).find(|&(square, _)| square == to).map(|(_, leaps)| leaps)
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
    pub shapes: Shapes,
    /// Written without `shape`.
    pub is_tile: bool,
    pub zone: Zone,
    pub supply: Option<usize>,
    /// Seen from the earlier pieces. A new one must avoid it.
    pub apart: Option<Area>,
    pub guard: Guard,
}

/// What a drop's SQUARES leave of the board, for telling the player. Its regions already keep to this.
#[derive(Clone, Debug)]
pub enum Zone {
    Everywhere,
    Within(SquareSet),
    StartingOn(SquareSet),
}

#[derive(Clone, Debug)]
pub struct RemoveRule {
    pub shapes: Shapes,
    pub also: Option<Area>,
    pub guard: Guard,
}

#[derive(Clone, Debug)]
pub struct FlipRule {
    pub shapes: Shapes,
    pub into: KindId,
    pub guard: Guard,
}

/// The square of a flip that must hold the rule's own kind: the highest, then the rightmost.
pub fn last_square(squares: impl Iterator<Item = Square>) -> Option<Square> {
    squares.max_by_key(|square| (square.rank(), square.file()))
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Goal {
    Reach(SquareSet),
    Past { kind: KindId, above: bool, level: bool },
    Shape { shapes: Shapes, least: Option<usize> },
    Spell(Vec<KindId>),
    Count(Amount),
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
    Knight "knight", Pawn "pawn", Coin "coin", Toad "toad", Frog "frog", Car "car", Tile "tile",
    Cross "cross", Nought "nought", Chocolate "chocolate", Petal "petal", Pin "pin", Head "head", Tail "tail",
    Letter "letter"
});

named!(Colour { White "white", Black "black", Amber "amber", Red "red", Blue "blue", Green "green" });
