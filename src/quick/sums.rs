//! The Conway value of a position, as the sum of the values of its parts.

use std::hash::Hash;
use std::sync::Arc;

use hashbrown::HashMap;

use super::bits::Bits;
use super::conway::{Value, Values};
use super::parts::Parts;
use super::search::Game;
use super::steps::Steps;
use crate::rules::{Piece, Player, Position, Rules, Square, Symmetry};
use crate::solve::{SolveError, Watch};

/// A longer game would overflow the stack.
const MAX_DEPTH: usize = 300;

/// A game that falls into parts.
pub trait Sum: Send {
    type Part: Clone + Eq + Hash + Send;

    fn whole(&self, position: &Position) -> Self::Part;
    fn split(&self, part: &Self::Part) -> Vec<Self::Part>;
    /// The same for parts that have the same value because they look alike.
    fn form(&self, part: Self::Part) -> Self::Part;
    fn options(&self, part: &Self::Part, player: Player) -> Vec<Self::Part>;
    fn squares(&self, part: &Self::Part) -> Vec<Square>;
}

pub trait Valuer: Send {
    /// Each part's squares and value, the smallest first.
    fn parts(
        &mut self,
        position: &Position,
        values: &mut Values,
        watch: &Watch,
    ) -> Result<Vec<(Vec<Square>, Value)>, SolveError>;
}

pub struct Summer<S: Sum> {
    game: S,
    known: HashMap<S::Part, Value>,
    memory: u64,
}

impl<S: Sum> Summer<S> {
    pub fn new(game: S, memory: u64) -> Self {
        Self { game, known: HashMap::new(), memory }
    }

    fn value(
        &mut self,
        part: S::Part,
        depth: usize,
        values: &mut Values,
        watch: &Watch,
    ) -> Result<Value, SolveError> {
        let part = self.game.form(part);
        if let Some(&known) = self.known.get(&part) {
            return Ok(known);
        }
        if depth > MAX_DEPTH || self.known.len() as u64 * 150 + values.bytes() > self.memory {
            return Err(SolveError::TooBig { limit: self.memory, needed: None });
        }
        let mut options = [Vec::new(), Vec::new()];
        for player in Player::BOTH {
            for option in self.game.options(&part, player) {
                let mut sum = Values::ZERO;
                for part in self.game.split(&option) {
                    let value = self.value(part, depth + 1, values, watch)?;
                    sum = values.sum(sum, value);
                }
                options[player.index()].push(sum);
            }
        }
        let value = values.game(options);
        self.known.insert(part, value);
        watch.report(self.known.len() as u64, None).map(|()| value)
    }
}

impl<S: Sum> Valuer for Summer<S> {
    fn parts(
        &mut self,
        position: &Position,
        values: &mut Values,
        watch: &Watch,
    ) -> Result<Vec<(Vec<Square>, Value)>, SolveError> {
        let mut parts = self.game.split(&self.game.whole(position));
        parts.sort_by_cached_key(|part| self.game.squares(part).len());
        parts
            .into_iter()
            .map(|part| Ok((self.game.squares(&part), self.value(part, 0, values, watch)?)))
            .collect()
    }
}

impl<B: Bits> Sum for Parts<B> {
    type Part = B;

    fn whole(&self, position: &Position) -> B {
        self.tiles.left(position)
    }

    fn split(&self, &left: &B) -> Vec<B> {
        self.split(left, false).collect()
    }

    fn form(&self, part: B) -> B {
        self.form(part)
    }

    fn options(&self, &part: &B, player: Player) -> Vec<B> {
        self.tiles.legal(part, player).map(|tile| part & !tile.uses).collect()
    }

    fn squares(&self, &part: &B) -> Vec<Square> {
        self.tiles.layout.squares(part).collect()
    }
}

impl Sum for Steps {
    /// The first player's pieces, and the second's.
    type Part = (u64, u64);

    fn whole(&self, position: &Position) -> Self::Part {
        let (own, enemy, mover) = self.state(position);
        if mover == Player::First { (own, enemy) } else { (enemy, own) }
    }

    fn split(&self, &(first, second): &Self::Part) -> Vec<Self::Part> {
        self.groups(first, second)
            .map_or(vec![(first, second)], |groups| groups.map(|it| (first & it, second & it)).collect())
    }

    fn form(&self, (first, second): Self::Part) -> Self::Part {
        self.key(&(first, second, Player::First)).0
    }

    fn options(&self, &(first, second): &Self::Part, player: Player) -> Vec<Self::Part> {
        let mut options = Vec::new();
        match player {
            Player::First => {
                self.each_move((first, second, player), |own, enemy, _| options.push((own, enemy)))
            }
            Player::Second => {
                self.each_move((second, first, player), |own, enemy, _| options.push((enemy, own)))
            }
        }
        options
    }

    fn squares(&self, &(first, second): &Self::Part) -> Vec<Square> {
        self.layout.squares(first | second).collect()
    }
}

/// Any other game, as one part.
pub struct Whole {
    pub rules: Arc<Rules>,
    pub symmetries: Vec<Symmetry>,
}

impl Sum for Whole {
    type Part = Vec<Piece>;

    fn whole(&self, position: &Position) -> Self::Part {
        position.pieces.clone()
    }

    fn split(&self, part: &Self::Part) -> Vec<Self::Part> {
        vec![part.clone()]
    }

    fn form(&self, part: Self::Part) -> Self::Part {
        let position = Position::new(part, Player::First);
        self.symmetries
            .iter()
            .map(|&it| position.turned(self.rules.board, it).pieces)
            .min()
            .unwrap_or(position.pieces)
    }

    fn options(&self, part: &Self::Part, player: Player) -> Vec<Self::Part> {
        let position = Position::new(part.clone(), player);
        self.rules
            .legal_moves(&position)
            .into_iter()
            .map(|mv| self.rules.after(&position, mv).pieces)
            .collect()
    }

    fn squares(&self, _: &Self::Part) -> Vec<Square> {
        Vec::new()
    }
}
