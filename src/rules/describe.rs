//! The rules and the end of a game, as facts that a player can be told.

use serde::{Deserialize, Serialize};

use super::phrases::{Around, Need, Quantity, Shade, Squares, Stride, TileShape};
use super::{
    Amount, Cause, DropRule, Ending, Goal, Guard, KindId, Player, Position, Region, Rules, Square, Stuck,
    Trail, Witness, Zone,
};
use crate::say::{List, Noun, Side};

facts! {
    /// One sentence of the rules.
    pub enum Rule {
        OneShade { shade: Shade },
        Holes { squares: Squares },
        JoinedFiles,
 JoinedRanks,
 Placement { player: Side, piece: Noun, squares: Squares },
        Turns { player: Side },
        OwnDrop { player: Side, piece: Noun, place: Place },
        SharedDrop { piece: Noun, place: Place },
        OwnMoves { piece: Noun, strides: List<Stride> },
        SharedMoves { piece: Noun, strides: List<Stride> },
        OwnRemoval { player: Side, piece: Noun, place: Place },
        SharedRemoval { piece: Noun, place: Place },
        AlsoRemoved { piece: Noun, area: Around },
        AlsoRemovedUpToGap { piece: Noun, area: Around },
        OwnFlip { player: Side, piece: Noun, other: Noun, place: Place },
        SharedFlip { piece: Noun, other: Noun, place: Place },
        LastOfFlip { piece: Noun },
 RightmostOfFlip { piece: Noun },
        Stacks { piece: Noun },
 OneFromAStack,
        Trail { piece: Noun },
        Path { piece: Noun },
        OwnWin { player: Side, pattern: Pattern },
        SharedWin { pattern: Pattern },
        OwnLoss { player: Side, pattern: Pattern },
        SharedLoss { pattern: Pattern },
        ScriptForbids,
        ScriptEnds,
        OwnGoals { player: Side, piece: Noun, aims: List<Aim> },
        SharedGoals { piece: Noun, aims: List<Aim> },
        MustTake,
        MayPass,
        StuckLoses,
        StuckWins,
 StuckDraws,
 StuckFavours { player: Side },
 Repetition,
    }
}

facts! {
    /// Where a piece may be put down, removed or flipped.
    pub enum Place {
        Anywhere { shape: List<TileShape> },
 If { place: Box<Place>, needs: List<Need> },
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

facts! {
    /// A goal, as a clause.
    pub enum Pattern {
        Piece { piece: Noun, aim: Aim },
        Fills { piece: Noun, shape: List<TileShape> },
        PartlyFills { piece: Noun, least: usize, shape: List<TileShape> },
        Spells { word: String },
        NoneLeft { piece: Noun },
        Count { piece: Noun, count: Quantity },
    }
}

impl Aim {
    /// `None` for the goals that are not about one piece.
    fn of(rules: &Rules, goal: &Goal) -> Option<Self> {
        match *goal {
            Goal::Reach(ref squares) => Some(Self::Reach { squares: Squares::of(rules, squares) }),
            Goal::Past { kind, level: false, .. } => Some(Self::Behind { other: rules.noun(kind) }),
            Goal::Past { kind, level: true, .. } => Some(Self::Level { other: rules.noun(kind) }),
            Goal::Shape { .. } | Goal::Spell(_) | Goal::Count(_) => None,
        }
    }
}

impl Pattern {
    fn of(rules: &Rules, id: KindId, goal: &Goal) -> Option<Self> {
        let piece = rules.noun(id);
        Some(match *goal {
            Goal::Reach(_) | Goal::Past { .. } => Self::Piece { piece, aim: Aim::of(rules, goal)? },
            Goal::Shape { ref shapes, least: None } => {
                Self::Fills { piece, shape: TileShape::all_of([shapes]) }
            }
            Goal::Shape { ref shapes, least: Some(least) } => {
                Self::PartlyFills { piece, least, shape: TileShape::all_of([shapes]) }
            }
            Goal::Spell(ref word) => Self::Spells { word: spelt(rules, word) },
            Goal::Count(Amount::Between(0, 0)) => Self::NoneLeft { piece },
            Goal::Count(count) => Self::Count { piece, count: Quantity::of(count) },
        })
    }
}

fn spelt(rules: &Rules, word: &[KindId]) -> String {
    let names: Vec<String> = word.iter().map(|&id| rules.noun(id).to_string()).collect();
    names.join(if names.iter().all(|name| name.chars().count() == 1) { "" } else { "–" })
}

pub fn describe(rules: &Rules) -> Vec<Rule> {
    let mut all = Vec::new();
    if let Some(shade) = rules.square_colour() {
        all.push(Rule::OneShade { shade });
    } else if rules.squares.len() < rules.board.squares().count() {
        let holes = rules.board.squares().filter(|&square| !rules.squares.contains(square)).collect();
        all.push(Rule::Holes { squares: Squares::of(rules, &holes) });
    }
    all.extend(rules.grid.wrap.files.then_some(Rule::JoinedFiles));
    all.extend(rules.grid.wrap.ranks.then_some(Rule::JoinedRanks));
    for placement in rules.placements() {
        let (player, piece) = (rules.side(rules.placer(placement)), rules.noun(placement.kind));
        all.push(Rule::Placement { player, piece, squares: Squares::of(rules, &placement.squares) });
    }
    all.push(Rule::Turns { player: rules.side(Player::First) });
    for id in rules.kind_ids() {
        describe_kind(rules, id, &mut all);
    }
    all.extend(rules.must_take.then_some(Rule::MustTake));
    all.extend(rules.script_forbids_moves().then_some(Rule::ScriptForbids));
    all.extend(rules.may_pass.then_some(Rule::MayPass));
    all.extend(describe_the_end(rules));
    if rules.traits.can_repeat {
        all.push(Rule::Repetition);
    }
    all
}

/// The sentences that say how the game is won.
pub fn describe_the_end(rules: &Rules) -> Vec<Rule> {
    let mut all = Vec::new();
    for id in rules.kind_ids() {
        let (kind, piece) = (rules.kind(id), rules.noun(id));
        let owner = || kind.owner.map(|owner| rules.side(owner));
        let aims: Vec<Aim> = kind.goals.iter().filter_map(|goal| Aim::of(rules, goal)).collect();
        if !aims.is_empty() {
            all.push(match owner() {
                Some(player) => Rule::OwnGoals { player, piece, aims: List::or(aims) },
                None => Rule::SharedGoals { piece, aims: List::or(aims) },
            });
        }
        for loses in [false, true] {
            let goals = kind.goals_that(loses).iter().filter(|goal| loses || Aim::of(rules, goal).is_none());
            all.extend(goals.filter_map(|goal| Pattern::of(rules, id, goal)).map(|pattern| {
                match (owner(), loses) {
                    (Some(player), false) => Rule::OwnWin { player, pattern },
                    (Some(player), true) => Rule::OwnLoss { player, pattern },
                    (None, false) => Rule::SharedWin { pattern },
                    (None, true) => Rule::SharedLoss { pattern },
                }
            }));
        }
    }
    all.extend(rules.script_names_winners().then_some(Rule::ScriptEnds));
    if !rules.may_pass || rules.script_forbids_moves() {
        all.push(match rules.stuck {
            Stuck::Loses => Rule::StuckLoses,
            Stuck::Wins => Rule::StuckWins,
            Stuck::Draws => Rule::StuckDraws,
            Stuck::Favours(player) => Rule::StuckFavours { player: rules.side(player) },
        });
    }
    all
}

fn describe_kind(rules: &Rules, id: KindId, all: &mut Vec<Rule>) {
    let (kind, piece) = (rules.kind(id), || rules.noun(id));
    let user = |guard: &Guard| guard.user.map(|user| rules.side(user));
    for drop in &kind.drops {
        let place = Place::of_drop(rules, id, drop).guarded(rules, &drop.guard);
        all.push(match user(&drop.guard) {
            Some(player) => Rule::OwnDrop { player, piece: piece(), place },
            None => Rule::SharedDrop { piece: piece(), place },
        });
    }
    if !kind.leaps.is_empty() {
        let strides = Stride::all_of(rules, kind, kind.leaps.iter(), true);
        all.push(match kind.guards.iter().any(|guard| guard.user.is_some()) {
            true => Rule::OwnMoves { piece: piece(), strides },
            false => Rule::SharedMoves { piece: piece(), strides },
        });
    }
    for rule in &kind.removals {
        let place = Place::Anywhere { shape: TileShape::all_of([&rule.shapes]) }.guarded(rules, &rule.guard);
        all.push(match user(&rule.guard) {
            Some(player) => Rule::OwnRemoval { player, piece: piece(), place },
            None => Rule::SharedRemoval { piece: piece(), place },
        });
        all.extend(kind.stack.then_some(Rule::OneFromAStack));
        all.extend(rule.also.as_ref().map(|area| match Around::of(area) {
            area @ Around::InLine { .. } => Rule::AlsoRemovedUpToGap { piece: piece(), area },
            area => Rule::AlsoRemoved { piece: piece(), area },
        }));
    }
    for rule in &kind.flips {
        let place = Place::Anywhere { shape: TileShape::all_of([&rule.shapes]) }.guarded(rules, &rule.guard);
        let other = rules.noun(rule.into);
        all.push(match user(&rule.guard) {
            Some(player) => Rule::OwnFlip { player, piece: piece(), other, place },
            None => Rule::SharedFlip { piece: piece(), other, place },
        });
        let is_in_one_row =
            |region: &Region| rules.shape(region.shape).iter().all(|offset| offset.ranks == 0);
        all.push(match rule.shapes.regions.iter().all(is_in_one_row) {
            true => Rule::RightmostOfFlip { piece: piece() },
            false => Rule::LastOfFlip { piece: piece() },
        });
    }
    all.extend(kind.stack.then(|| Rule::Stacks { piece: piece() }));

    match kind.trail {
        Trail::None => {}
        Trail::Origin => all.push(Rule::Trail { piece: piece() }),
        Trail::Path => all.push(Rule::Path { piece: piece() }),
    }
}

impl Place {
    fn of_drop(rules: &Rules, id: KindId, drop: &DropRule) -> Self {
        let mut place = Self::Anywhere { shape: TileShape::all_of([&drop.shapes]) };
        if drop.apart.is_some() {
            place = Self::Apart { place: place.into(), piece: rules.noun(id) };
        }
        place = match &drop.zone {
            Zone::Everywhere => place,
            Zone::Within(set) => Self::Among { place: place.into(), squares: Squares::of(rules, set) },
            Zone::StartingOn(set) => {
                Self::StartingAmong { place: place.into(), squares: Squares::of(rules, set) }
            }
        };
        match drop.supply {
            Some(supply @ 2..) => Self::Limited { place: place.into(), supply },
            _ => place,
        }
    }

    fn guarded(self, rules: &Rules, guard: &Guard) -> Self {
        match Need::all_of(rules, &guard.conditions) {
            Some(needs) => Self::If { place: self.into(), needs },
            None => self,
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
        Formed { piece: Noun, squares: String },
 Spelt { word: String, squares: String },
 Counted { piece: Noun, count: usize },
 Script,
 Poisoned,
 LosingPattern { squares: String },
 AllGone, BoardFull,
 Trapped { piece: Noun },
 NoPieces { player: Side },
        CannotMove { player: Side },
    }
}

impl Reason {
    pub fn of(rules: &Rules, ending: Ending, position: &Position) -> Self {
        match ending.cause {
            Cause::Repetition => Self::Repetition,
            Cause::Script => Self::Script,
            Cause::Goal { kind, loses, goal, witness } => {
                let (piece, squares) =
                    (rules.noun(kind), crate::words::join(rules.pattern(position, ending), " "));
                match (&rules.kind(kind).goals_that(loses)[goal], witness) {
                    (Goal::Past { kind: other, .. }, _) => {
                        Self::GotBehind { piece, other: rules.noun(*other) }
                    }
                    (_, Witness::Piece(square)) => Self::Reached { piece, square },
                    (Goal::Spell(word), _) => Self::Spelt { word: spelt(rules, word), squares },
                    (_, Witness::Everywhere) => {
                        Self::Counted { piece, count: position.squares_of(kind).count() }
                    }
                    _ if loses => Self::LosingPattern { squares },
                    _ => Self::Formed { piece, squares },
                }
            }
            Cause::Stuck(_) if rules.poisoned_square().is_some() && position.pieces.is_empty() => {
                Self::Poisoned
            }
            Cause::Stuck(_) if rules.traits.has_removals && position.pieces.is_empty() => Self::AllGone,
            Cause::Stuck(_)
                if rules.traits.has_drops
                    && !rules.traits.has_leaps
                    && position.pieces.len() == rules.squares.len() =>
            {
                Self::BoardFull
            }
            Cause::Stuck(player) => {
                let owns =
                    |id: KindId| rules.kinds.get(id.index()).is_some_and(|kind| kind.owner == Some(player));
                let own: Vec<_> =
                    position.pieces.iter().map(|piece| piece.kind()).filter(|&id| owns(id)).collect();
                let drops = rules.kinds.iter().any(|kind| kind.is_dropped_by(player));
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
