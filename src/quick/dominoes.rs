//! Tile games in which each player has one domino, and the two lie across each other. Counting the moves that one
//! side is sure of against the most that the other can make decides a position long before its end. The kinds of
//! area are those of Bullock, "Domineering: solving large combinatorial search spaces" (2002).

use super::bits::Bits;
use super::search::Game;
use super::tiles::Tiles;
use crate::rules::{Player, Position};

/// One player's dominoes, each known by its first square.
#[derive(Clone, Copy)]
struct Way {
    shift: u32,
    firsts: u64,
}

impl Way {
    fn dominoes(self, squares: u64) -> u64 {
        squares & (squares >> self.shift) & self.firsts
    }

    fn squares(self, dominoes: u64) -> u64 {
        dominoes | dominoes << self.shift
    }

    fn neighbours(self, squares: u64) -> u64 {
        (squares & self.firsts) << self.shift | (squares >> self.shift) & self.firsts
    }

    /// As many as fit without overlapping.
    fn packed(self, squares: u64) -> u64 {
        let (mut left, mut packed) = (self.dominoes(squares), 0);
        while left != 0 {
            let first_in_line = left & !(left << self.shift);
            packed |= first_in_line;
            left &= !self.squares(first_in_line);
        }
        packed
    }

    /// Those of `dominoes` that have one of `squares`.
    fn touching(self, dominoes: u64, squares: u64) -> u64 {
        dominoes & (squares | squares >> self.shift)
    }
}

pub struct Dominoes {
    tiles: Tiles<u64>,
    ways: [Way; 2],
}

impl Dominoes {
    pub fn of(tiles: &Tiles<u64>) -> Option<Self> {
        let board = tiles.layout.0;
        let way = |player: Player| {
            let moves = &tiles.moves[player.index()];
            let shift =
                moves.first().map(|tile| tile.needs.highest() - tile.needs.lowest()).filter(|&it| it > 0)?;
            let way = Way { shift, firsts: moves.iter().fold(0, |all, tile| all | 1 << tile.needs.lowest()) };
            let fits = |tile: &super::tiles::Tile<u64>| {
                tile.uses == way.squares(1 << tile.needs.lowest()) && tile.needs == tile.uses
            };
            moves.iter().all(fits).then_some(way)
        };
        let ways = [way(Player::First)?, way(Player::Second)?];
        let mut shifts = ways.map(|way| way.shift);
        shifts.sort_unstable();
        (tiles.last_move_wins && board.files > 1 && shifts == [1, board.files.into()])
            .then(|| Self { tiles: tiles.clone(), ways })
    }

    /// With the opponent to move: twice the moves that `player` is sure of, less the squares that the opponent can
    /// then still fill. From -1 up, the player wins.
    fn margin(&self, left: u64, player: Player) -> i32 {
        let (own, other) = (self.ways[player.index()], self.ways[player.other().index()]);
        let theirs = other.dominoes(left);
        let contested = other.squares(theirs);
        let safe = own.packed(left & !contested);
        // Two by two squares against a wall: a domino across them leaves a safe one behind it. The opponent can spoil
        // only one at a time, so they count in pairs.
        let mut blocks =
            own.dominoes(theirs & !(theirs << other.shift)) | own.dominoes(theirs & !(theirs >> other.shift));
        blocks &= own.firsts >> other.shift;
        let (mut walled, mut paired, mut near, mut pairs, mut is_odd) = (0, 0, 0, 0, false);
        for first in blocks.each() {
            let block = other.squares(own.squares(1 << first));
            if block & near == 0 {
                (walled, near, is_odd) = (walled | block, near | block | other.neighbours(block), !is_odd);
                if !is_odd {
                    (paired, pairs) = (walled, pairs + 1);
                }
            }
        }
        // Of the dominoes that the opponent can spoil, the player gets one in two, or one in three of those that can
        // be spoiled two at a time.
        let open = own.packed(left & !paired & !own.squares(safe));
        let crowded = own.touching(open, other.neighbours(own.squares(open)));
        let whole = !own.touching(open, !contested);
        let (lone, twofold) = ((open & !crowded).count_ones(), crowded.count_ones());
        let taken = lone / 2 + twofold / 3 + u32::from(lone % 2 != 0 && twofold % 3 != 0);
        let sure = safe.count_ones() + 2 * pairs + taken;
        let filled = 4 * pairs
            + taken
            + (open & !crowded & whole).count_ones() / 2
            + (crowded & whole).count_ones() / 3;
        let room = (contested.count_ones() - filled).min(2 * other.packed(left).count_ones());
        2 * sure as i32 - room as i32
    }

    /// How much better off `player` looks.
    fn lead(&self, left: u64, player: Player) -> i32 {
        let moves = |player: Player| {
            let (own, other) = (self.ways[player.index()], self.ways[player.other().index()]);
            let safe = own.packed(left & !other.squares(other.dominoes(left)));
            (own.packed(left).count_ones() + safe.count_ones()) as i32
        };
        moves(player) - moves(player.other())
    }
}

impl Game for Dominoes {
    type State = (u64, Player);
    type Key = u64;

    fn state(&self, position: &Position) -> Self::State {
        self.tiles.state(position)
    }

    fn key(&self, &(left, mover): &Self::State) -> (u64, u8) {
        (self.tiles.least_image(left), mover as u8)
    }

    fn expand(&self, &(left, mover): &Self::State, children: &mut Vec<(i32, Self::State)>) -> Option<bool> {
        let (own, other) = (self.ways[mover.index()], self.ways[mover.other().index()]);
        if self.margin(left, mover.other()) >= -1 {
            return Some(false);
        }
        for first in own.dominoes(left).each() {
            let rest = left & !own.squares(1 << first);
            let rest = own.squares(own.dominoes(rest)) | other.squares(other.dominoes(rest));
            if self.margin(rest, mover) >= -1 {
                return Some(true);
            }
            children.push((0, (rest, mover.other())));
        }
        for (score, (rest, _)) in children {
            *score = -self.lead(*rest, mover);
        }
        None
    }
}
