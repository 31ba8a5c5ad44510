//! The rules and the end of a game, as facts that a player can be told.

use serde::{Deserialize, Serialize};

use super::phrases::{Shade, Squares, Stride, TileShape};
use super::{Cause, DropRule, Ending, Goal, KindId, Player, Position, Rules, Square, Stuck};
use crate::say::{List, Noun, Side};

facts! {
    /// One sentence of the rules.
    pub enum Rule {
        OneShade { shade: Shade },
        Holes { squares: Squares },
        Placement { player: Side, piece: Noun, squares: Squares },
        Turns { player: Side },
        OwnDrop { player: Side, piece: Noun, place: Place },
        SharedDrop { piece: Noun, place: Place },
        OwnMoves { piece: Noun, strides: List<Stride> },
        SharedMoves { piece: Noun, strides: List<Stride> },
        Stacks { piece: Noun },
        Trail { piece: Noun },
        OwnGoals { player: Side, piece: Noun, aims: List<Aim> },
        SharedGoals { piece: Noun, aims: List<Aim> },
        MustTake,
        MayPass,
        StuckLoses,
        StuckWins,
        Repetition,
    }
}

facts! {
    /// Where a piece may be put down.
    pub enum Place {
        Anywhere { shape: TileShape },
        Apart { place: Box<Place>, piece: Noun },
        Among { place: Box<Place>, squares: Squares },
        StartingAmong { place: Box<Place>, squares: Squares },
        Limited { place: Box<Place>, supply: usize },
    }
}

facts! {
    pub enum Aim {
        Reach { squares: Squares },
        Behind { other: Noun },
        Level { other: Noun },
    }
}

pub fn describe(rules: &Rules) -> Vec<Rule> {
    let mut all = Vec::new();
    if let Some(shade) = rules.square_colour() {
        all.push(Rule::OneShade { shade });
    } else if rules.squares.len() < rules.board.squares().count() {
        let holes = rules.board.squares().filter(|&square| !rules.squares.contains(square)).collect();
        all.push(Rule::Holes { squares: Squares::of(rules, &holes) });
    }
    for placement in rules.placements() {
        let (player, piece) = (rules.side(rules.placer(placement)), rules.noun(placement.kind));
        all.push(Rule::Placement { player, piece, squares: Squares::of(rules, &placement.squares) });
    }
    all.push(Rule::Turns { player: rules.side(Player::First) });
    for id in rules.kind_ids() {
        describe_kind(rules, id, &mut all);
    }
    if rules.must_take {
        all.push(Rule::MustTake);
    }
    all.push(match rules.stuck {
        _ if rules.may_pass => Rule::MayPass,
        Stuck::Loses => Rule::StuckLoses,
        Stuck::Wins => Rule::StuckWins,
    });
    if rules.traits.can_repeat {
        all.push(Rule::Repetition);
    }
    all
}

fn describe_kind(rules: &Rules, id: KindId, all: &mut Vec<Rule>) {
    let (kind, piece) = (rules.kind(id), || rules.noun(id));
    let owner = || kind.owner.map(|owner| rules.side(owner));
    for drop in &kind.drops {
        let place = Place::of(rules, id, drop);
        all.push(match owner() {
            Some(player) => Rule::OwnDrop { player, piece: piece(), place },
            None => Rule::SharedDrop { piece: piece(), place },
        });
    }
    if !kind.leaps.is_empty() {
        let strides = Stride::all_of(kind, true);
        all.push(match kind.owner {
            Some(_) => Rule::OwnMoves { piece: piece(), strides },
            None => Rule::SharedMoves { piece: piece(), strides },
        });
    }
    if kind.stack {
        all.push(Rule::Stacks { piece: piece() });
    }
    if kind.trail {
        all.push(Rule::Trail { piece: piece() });
    }
    if !kind.goals.is_empty() {
        let aims = List::or(kind.goals.iter().map(|goal| match *goal {
            Goal::Reach(ref squares) => Aim::Reach { squares: Squares::of(rules, squares) },
            Goal::Past { kind, level: false, .. } => Aim::Behind { other: rules.noun(kind) },
            Goal::Past { kind, level: true, .. } => Aim::Level { other: rules.noun(kind) },
        }));
        all.push(match owner() {
            Some(player) => Rule::OwnGoals { player, piece: piece(), aims },
            None => Rule::SharedGoals { piece: piece(), aims },
        });
    }
}

impl Place {
    fn of(rules: &Rules, id: KindId, drop: &DropRule) -> Self {
        let mut place = Self::Anywhere { shape: TileShape::of(rules, drop.shape) };
        if !drop.apart.is_empty() {
            place = Self::Apart { place: place.into(), piece: rules.noun(id) };
        }
        let size = rules.shape(drop.shape).len();
        let fits = |&at: &Square| {
            rules.tile(at, drop.shape).filter(|&square| rules.squares.contains(square)).count() == size
        };
        if rules.squares.iter().filter(fits).count() > drop.places.len() {
            let squares = Squares::of(rules, &drop.places.iter().copied().collect());
            place = match size {
                1 => Self::Among { place: place.into(), squares },
                _ => Self::StartingAmong { place: place.into(), squares },
            };
        }
        match drop.supply {
            Some(supply @ 2..) => Self::Limited { place: place.into(), supply },
            _ => place,
        }
    }
}

facts! {
    /// The result of a game that is over.
    #[derive(Serialize, Deserialize)]
    pub enum Winner {
        Won { player: Side },
        Drawn,
    }
}

impl Winner {
    pub fn of(rules: &Rules, winner: Option<Player>) -> Self {
        winner.map_or(Self::Drawn, |winner| Self::Won { player: rules.side(winner) })
    }
}

facts! {
    /// Why a game is over.
    #[derive(Serialize, Deserialize)]
    pub enum Reason {
        Repetition,
        Reached { piece: Noun, square: Square },
        GotBehind { piece: Noun, other: Noun },
        Trapped { piece: Noun },
        NoPieces { player: Side },
        CannotMove { player: Side },
    }
}

impl Reason {
    pub fn of(rules: &Rules, ending: Ending, position: &Position) -> Self {
        match ending.cause {
            Cause::Repetition => Self::Repetition,
            Cause::Goal { kind, goal, square } => match rules.kind(kind).goals[goal] {
                Goal::Reach(_) => Self::Reached { piece: rules.noun(kind), square },
                Goal::Past { kind: other, .. } => {
                    Self::GotBehind { piece: rules.noun(kind), other: rules.noun(other) }
                }
            },
            Cause::Stuck(player) => {
                let owns =
                    |id: KindId| rules.kinds.get(id.index()).is_some_and(|kind| kind.owner == Some(player));
                let own: Vec<_> =
                    position.pieces.iter().map(|piece| piece.kind()).filter(|&id| owns(id)).collect();
                let drops = rules.kinds.iter().any(|kind| kind.is_moved_by(player) && !kind.drops.is_empty());
                match own[..] {
                    [only] if !drops && rules.noun(only).is_alone => {
                        Self::Trapped { piece: rules.noun(only) }
                    }
                    [] if !drops && rules.kind_ids().any(owns) => {
                        Self::NoPieces { player: rules.side(player) }
                    }
                    _ => Self::CannotMove { player: rules.side(player) },
                }
            }
        }
    }
}
