//! Proves who wins one position, depth first, in a game where no position comes up twice.

use std::hash::Hash;

use super::crew::{Halt, Worker, together};
use super::table::Table;
use crate::rules::Position;
use crate::solve::{SolveError, Watch};

/// Where a position has this many moves, the next best few are looked up before the best is searched.
const MANY_MOVES: usize = 8;
const LOOKED_UP: usize = 4;

/// A game as the search sees it. There are no draws.
pub trait Game: Send + Sync {
    type State: Clone + Sync;
    type Key: Clone + Default + Eq + Hash + Send;

    fn state(&self, position: &Position) -> Self::State;

    /// The same for states that are images of each other.
    fn key(&self, state: &Self::State) -> (Self::Key, u8);

    /// Whether the player to move wins, if that is plain. Otherwise it lists the moves that could win, each with a
    /// score that is lower the better it looks.
    fn expand(&self, state: &Self::State, children: &mut Vec<(i32, Self::State)>) -> Option<bool>;
}

pub trait Method: Send {
    /// `None` if that takes more than about `limit` positions.
    fn mover_wins(&self, position: &Position, limit: u64, watch: &Watch) -> Result<Option<bool>, SolveError>;
}

pub struct Search<G: Game> {
    game: G,
    table: Table<G::Key>,
}

impl<G: Game> Search<G> {
    pub fn new(game: G, table: Table<G::Key>) -> Self {
        Self { game, table }
    }

    fn wins(
        &self,
        worker: &mut Worker,
        state: &G::State,
        spare: &mut Vec<Vec<(i32, G::State)>>,
    ) -> Result<bool, Halt> {
        let (key, tag) = self.game.key(state);
        if let Some(known) = self.table.get(&key, tag) {
            return Ok(known == 1);
        }
        let (before, mut children) = (worker.nodes, spare.pop().unwrap_or_default());
        children.clear();
        if let Some(wins) = self.game.expand(state, &mut children) {
            spare.push(children);
            return Ok(wins);
        }
        worker.count()?;
        children.sort_unstable_by_key(|&(score, _)| score);
        let is_known_to_lose = |(_, child): &(i32, G::State)| {
            let (key, tag) = self.game.key(child);
            self.table.get(&key, tag) == Some(0)
        };
        let hash = |(_, child): &(i32, G::State)| {
            let (key, tag) = self.game.key(child);
            self.table.hash(&key, tag)
        };
        let wins = (children.len() >= MANY_MOVES
            && children.iter().skip(1).take(LOOKED_UP).any(is_known_to_lose))
            || worker.any(&children, hash, |worker, (_, child)| Ok(!self.wins(worker, child, spare)?))?;
        spare.push(children);
        self.table.put(key, tag, worker.nodes - before, |_| wins.into());
        Ok(wins)
    }
}

impl<G: Game> Method for Search<G> {
    fn mover_wins(&self, position: &Position, limit: u64, watch: &Watch) -> Result<Option<bool>, SolveError> {
        let state = self.game.state(position);
        together(limit, watch, |worker| self.wins(worker, &state, &mut Vec::new()))
    }
}
