//! Games in which a position is the set of squares that are left, and every move uses some up.

use super::bits::{Bits, Layout, Mapping};
use super::search::Game;
use crate::rules::{Area, KindId, Player, Position, Region, Rules, SquareSet, Stuck};
use crate::solve::symmetries;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Tile<B> {
    pub needs: B,
    /// Those and any that it rules out.
    pub uses: B,
}

#[derive(Clone)]
pub struct Tiles<B> {
    pub layout: Layout,
    /// Each player's.
    pub moves: [Vec<Tile<B>>; 2],
    pub last_move_wins: bool,
    /// For pieces that are put down: the free squares of the empty board, and those that a piece rules out.
    putting: Option<(B, Mapping<B>)>,
    images: Vec<Mapping<B>>,
}

impl<B: Bits> Tiles<B> {
    pub fn of(rules: &Rules) -> Option<Self> {
        let (layout, traits) = (Layout::fitting::<B>(rules.board)?, &rules.traits);
        let has_extras = traits.has_leaps || traits.has_flips || traits.has_goals || traits.has_trails;
        let mut guards = rules.kinds.iter().flat_map(|kind| kind.all_guards());
        if has_extras
            || traits.has_drops == traits.has_removals
            || rules.has_script()
            || rules.may_pass
            || !matches!(rules.stuck, Stuck::Loses | Stuck::Wins)
            || guards.any(|guard| !guard.conditions.is_empty())
            || rules.kinds.iter().any(|kind| kind.stack)
        {
            return None;
        }
        let drops = || rules.kinds.iter().flat_map(|kind| &kind.drops);
        let removals = || rules.kinds.iter().flat_map(|kind| &kind.removals);
        let apart = drops().next().and_then(|rule| rule.apart.as_ref());
        // A piece keeps only its own kind away, and a slide's sweep depends on what is left.
        if drops().any(|rule| rule.supply.is_some() || rule.apart.as_ref() != apart)
            || ((apart.is_some() || traits.has_removals) && rules.kinds.len() > 1)
            || removals().any(|rule| matches!(rule.also, Some(Area::Slide(_))))
        {
            return None;
        }
        let tile = |&Region { at, shape }: &Region, area: Option<&Area>| {
            let squares = rules.tile(at, shape);
            let more = area.map_or_else(SquareSet::default, |area| {
                area.seen_from(rules, squares.clone(), &rules.squares)
            });
            Tile { needs: layout.set(squares.clone()), uses: layout.set(squares.chain(more.iter())) }
        };
        let moves = Player::BOTH.map(|player| {
            let all = (drops().map(|rule| (&rule.guard, &rule.shapes, apart)))
                .chain(removals().map(|rule| (&rule.guard, &rule.shapes, rule.also.as_ref())));
            let own = all.filter(|(guard, _, _)| guard.admits(player));
            let mut moves: Vec<_> = own
                .flat_map(|(_, shapes, area)| shapes.regions.iter().map(move |it| tile(it, area)))
                .collect();
            moves.sort_unstable();
            moves.dedup();
            moves
        });
        let ruled_out = |at| tile(&Region { at, shape: crate::rules::SINGLE_SQUARE }, apart).uses;
        Some(Self {
            layout,
            moves,
            last_move_wins: rules.stuck == Stuck::Loses,
            putting: traits
                .has_drops
                .then(|| (layout.set(rules.squares.iter()), Mapping::new(layout, ruled_out))),
            images: symmetries(rules).into_iter().skip(1).map(|it| Mapping::turning(layout, it)).collect(),
        })
    }

    pub fn left(&self, position: &Position) -> B {
        let pieces = self.layout.set(position.pieces.iter().map(|piece| piece.square()));
        match &self.putting {
            Some((free, ruled_out)) => *free & !ruled_out.of(pieces),
            None => self.layout.set(position.squares_of(KindId(0))),
        }
    }

    pub fn legal(&self, left: B, player: Player) -> impl Iterator<Item = &Tile<B>> {
        self.moves[player.index()].iter().filter(move |tile| tile.needs & left == tile.needs)
    }

    /// The squares that the player's moves need, and how many moves there are.
    pub fn reach(&self, left: B, player: Player) -> (B, i32) {
        self.moves[player.index()].iter().fold((B::NONE, 0), |(all, count), tile| {
            let is_legal = tile.needs & left == tile.needs;
            (all | if is_legal { tile.needs } else { B::NONE }, count + i32::from(is_legal))
        })
    }

    pub fn least_image(&self, left: B) -> B {
        self.images.iter().map(|image| image.of(left)).fold(left, B::min)
    }

    /// How many moves the player can make that the opponent cannot prevent.
    fn sure_moves(&self, left: B, player: Player) -> u32 {
        let mut safe = self.legal(left, player.other()).fold(left, |safe, tile| safe & !tile.uses);
        let is_taken =
            |tile: &&Tile<B>| tile.needs & safe == tile.needs && (safe = safe & !tile.uses, true).1;
        self.moves[player.index()].iter().filter(is_taken).count() as u32
    }

    fn most_moves(&self, left: B, player: Player) -> u32 {
        let smallest = self.legal(left, player).map(|tile| tile.needs.count()).min();
        smallest.map_or(0, |size| self.reach(left, player).0.count() / size)
    }
}

impl<B: Bits> Game for Tiles<B> {
    type State = (B, Player);
    type Key = B;

    fn state(&self, position: &Position) -> Self::State {
        (self.left(position), position.mover)
    }

    fn key(&self, &(left, mover): &Self::State) -> (B, u8) {
        (self.least_image(left), if self.moves[0] == self.moves[1] { 0 } else { mover as u8 })
    }

    fn expand(&self, &(left, mover): &Self::State, children: &mut Vec<(i32, Self::State)>) -> Option<bool> {
        let other = mover.other();
        if self.last_move_wins && self.sure_moves(left, other) >= self.most_moves(left, mover) {
            return Some(false);
        }
        if self.last_move_wins && self.sure_moves(left, mover) > self.most_moves(left, other) {
            return Some(true);
        }
        for tile in self.legal(left, mover) {
            let rest = left & !tile.uses;
            let ((theirs, replies), (ours, moves)) = (self.reach(rest, other), self.reach(rest, mover));
            children.push((2 * replies - moves, (ours | theirs, other)));
        }
        children.is_empty().then_some(!self.last_move_wins)
    }
}
