//! A rules file becomes checked [`Rules`], which know the positions, legal moves and endings of one game.

mod amount;
mod area;
mod describe;
mod effects;
mod ending;
mod fields;
mod file;
mod finder;
mod grid;
mod illegal;
mod judge;
mod kind;
mod moves;
mod occupancy;
mod pasted;
mod phrases;
mod position;
pub(crate) mod script;
mod shapes;
mod square;
mod starts;
mod step;
mod symmetry;
mod terms;
#[cfg(test)]
pub(crate) mod tests;
mod traits;
mod warnings;

pub(crate) use amount::Amount;
pub(crate) use area::{Area, Condition, Guard};
pub(crate) use describe::{Reason, Winner, describe, describe_the_end};
pub(crate) use effects::{Effects, Journey};
pub use ending::Outcome;
pub(crate) use ending::{Cause, Ending, Stuck, Witness};
pub(crate) use file::{FORMAT, MAX_KINDS, MAX_RULES_BYTES};
pub(crate) use grid::{Grid, Wrap};
pub(crate) use illegal::{Illegal, why_not_movable};
pub(crate) use judge::judge;
pub(crate) use kind::{
    Colour, DropRule, FlipRule, Gait, Goal, Jump, Kind, KindId, Leap, Look, RemoveRule, Stop, Take, Trail,
    Zone, is_past, last_square,
};
pub use moves::Move;
pub(crate) use moves::MoveKind;
pub(crate) use phrases::{Shade, Squares, Way};
pub(crate) use position::{MAX_PIECES, Piece};
pub use position::{Player, Position};
pub(crate) use shapes::{Region, SINGLE_SQUARE, Shape, Shapes};
pub use square::{BoardSize, Square};
pub(crate) use square::{MAX_SIDE, SQUARE_SLOTS, SquareSet, Vector};
pub(crate) use step::{Step, write_blocks};
pub(crate) use symmetry::Symmetry;
pub(crate) use terms::{DIRECTIONS, write_squares};
pub(crate) use traits::{Chase, Traits};

use crate::say::{Noun, Side};
use crate::{Error, words};

/// One game on one board.
#[derive(Clone, Debug)]
pub struct Rules {
    source: String,
    name: String,
    pub(crate) about: String,
    pub(crate) board: BoardSize,
    pub(crate) grid: Grid,
    /// Where pieces may stand.
    pub(crate) squares: SquareSet,
    players: [String; 2],
    pub(crate) colours: [Colour; 2],
    pub(crate) stuck: Stuck,
    pub(crate) must_take: bool,
    pub(crate) may_pass: bool,
    pub(crate) kinds: Vec<Kind>,
    outlines: shapes::Outlines,
    referee: Option<script::Referee>,
    pub(crate) traits: Traits,
    /// What is allowed, but probably a slip.
    pub(crate) warnings: Vec<Error>,
    starts: starts::Starts,
    empty_board: occupancy::Occupancy,
}

impl Rules {
    /// Reads the text of a rules file.
    pub fn parse(text: &str) -> Result<Self, Error> {
        Self::parse_on(text, None)
    }

    /// A built-in game on its usual board, by the name that `foxrook games` lists.
    pub fn built_in(name: &str) -> Result<Self, Error> {
        crate::catalogue::load(name, None)
    }

    /// The same game on another board.
    pub fn with_board(&self, board: BoardSize) -> Result<Self, Error> {
        Self::parse_on(&self.source, Some(board))
    }

    /// The game's title.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The size of the board.
    pub fn board(&self) -> BoardSize {
        self.board
    }

    /// What the rules call a player.
    pub fn player_name(&self, player: Player) -> &str {
        &self.players[player.index()]
    }

    pub(crate) fn side(&self, player: Player) -> Side {
        Side(self.player_name(player).into())
    }

    pub(crate) fn noun(&self, id: KindId) -> Noun {
        let kind = self.kind(id);
        let is_named_for_its_side =
            kind.owner.is_some_and(|owner| words::same_word(self.player_name(owner), &kind.name));
        let needs_its_look = is_named_for_its_side && !words::same_word(kind.look.name(), &kind.name);
        let can_be_flipped = self.flip_pairs().any(|pair| pair.0 == id || pair.1 == id);
        let dropped = kind.drops.iter().map(|drop| drop.supply.unwrap_or(2)).max().unwrap_or(0);
        Noun {
            name: kind.name.clone(),
            look: needs_its_look.then(|| kind.look.name().into()),
            is_alone: !can_be_flipped && self.starts()[0].squares_of(id).count().max(dropped) == 1,
        }
    }

    /// Whether the game keeps to the light squares, or to the dark ones.
    pub(crate) fn square_colour(&self) -> Option<Shade> {
        let is_exactly = |light| {
            self.board.squares().all(|square| self.squares.contains(square) == (square.is_light() == light))
        };
        [true, false].into_iter().find(|&light| is_exactly(light)).map(Shade::of)
    }

    pub(crate) fn source(&self) -> &str {
        &self.source
    }

    pub(crate) fn is_same_game(&self, other: &Self) -> bool {
        self.board == other.board && self.source == other.source
    }

    pub(crate) fn kind(&self, id: KindId) -> &Kind {
        &self.kinds[id.index()]
    }

    pub(crate) fn kind_ids(&self) -> impl Iterator<Item = KindId> + Clone + use<> {
        (0..self.kinds.len() as u8).map(KindId)
    }

    pub(crate) fn kind_named(&self, name: &str) -> Option<KindId> {
        self.kind_ids().find(|&id| words::same_word(&self.kind(id).name, name))
    }

    pub(crate) fn player_named(&self, name: &str) -> Option<Player> {
        Player::BOTH.into_iter().find(|&player| words::same_word(self.player_name(player), name))
    }

    pub(crate) fn shape(&self, shape: u16) -> &[Vector] {
        self.outlines.get(shape)
    }

    /// Each kind that has a flip, with the kind that it flips into.
    pub(crate) fn flip_pairs(&self) -> impl Iterator<Item = (KindId, KindId)> + Clone {
        self.kind_ids().flat_map(|id| self.kind(id).flips.iter().map(move |flip| (id, flip.into)))
    }

    /// The squares of a [`Region`].
    pub(crate) fn tile(&self, at: Square, shape: u16) -> impl Iterator<Item = Square> + Clone + '_ {
        self.shape(shape).iter().filter_map(move |&offset| self.board.leap(at, offset))
    }
}
