//! Who wins one position, by whichever method suits the game. Unlike `Solver` it lists no table of all positions,
//! so it reaches much larger boards, and knows no distances.

mod any_game;
mod appraise;
mod bits;
mod conway;
mod crew;
mod dominoes;
mod narrow;
mod nimbers;
mod outlook;
mod parts;
mod search;

mod steps;
mod sums;
mod table;
#[cfg(test)]
mod tests;
mod tiles;
mod valuing;

use std::sync::Arc;

use crate::explain::{Turn, argue};
use crate::rules::{Move, Player, Position, Rules, Stuck};
use crate::solve::{Options, SolveError, Solver, Watch, has_more_positions_than};
use any_game::AnyGame;
pub use appraise::explain;
use bits::Bits;
use dominoes::Dominoes;
use narrow::Narrow;
use nimbers::Nimbers;
pub use outlook::Outlook;
use parts::Parts;
use search::{Method, Search};

use steps::Steps;
use table::Table;
use tiles::Tiles;
pub use valuing::{Worth, splits};

/// Up to here the full tables are sooner done than a search with the rules' own moves.
const SMALL_GAME: u64 = 300_000;
/// A chase within three lines is tried up to the first number of formations. More lines seldom help, so they get only
/// the second.
const MOST_FORMATIONS: [u64; 2] = [30_000_000_000, 100_000_000];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Decision {
    /// `None` is a draw.
    pub winner: Option<Player>,
    /// Only if the player to move wins.
    pub mv: Option<Move>,
}

/// A method for one sort of game.
enum Special {
    Search(Box<dyn Method>),
    Nimbers(Box<dyn valuing::Grundy>),
}

/// Remembers what it has found for later questions about the same game.
pub struct Prover {
    rules: Arc<Rules>,
    memory: u64,
    special: Option<Special>,
    /// For each player, a search in which draws count as theirs.
    general: [Option<Search<AnyGame>>; 2],
    solver: Option<Solver>,
    valuing: Option<valuing::Valuing>,
}

fn for_tiles<B: Bits>(rules: &Rules, memory: u64) -> Option<Special> {
    let tiles = Tiles::<B>::of(rules)?;
    Some(match rules.traits.has_grundy_values {
        true => Special::Nimbers(Box::new(Nimbers::new(Parts::new(tiles), memory))),
        false => Special::Search(Box::new(Search::new(tiles, Table::new(memory, 0)))),
    })
}

impl Prover {
    pub fn new(rules: &Arc<Rules>, memory: u64) -> Self {
        let dominoes = Tiles::of(rules).and_then(|tiles| Dominoes::of(&tiles));
        let special = (dominoes
            .map(|game| Special::Search(Box::new(Search::new(game, Table::new(memory, 0))))))
        .or_else(|| for_tiles::<u64>(rules, memory))
        .or_else(|| for_tiles::<u128>(rules, memory))
        .or_else(|| Some(Special::Search(Box::new(Search::new(Steps::of(rules)?, Table::new(memory, 0))))));
        Self { rules: rules.clone(), memory, special, general: [None, None], solver: None, valuing: None }
    }

    /// For positions without placements to make.
    pub fn decide(&mut self, positions: &[Position], watch: &Watch) -> Result<Vec<Decision>, SolveError> {
        if !positions.iter().all(|position| self.rules.can_hold(position) && position.to_place == 0) {
            return Err(SolveError::Unplayable);
        }
        let mut decisions: Vec<_> =
            positions.iter().map(|position| self.at_a_glance(position, watch)).collect();
        self.narrow_chases(positions, &mut decisions, watch)?;
        let open: Vec<_> =
            positions.iter().zip(&decisions).filter(|it| it.1.is_none()).map(|it| it.0.clone()).collect();
        let found = match open.first() {
            Some(first) if self.needs_tables(first) => self.by_tables(&open, watch),
            _ => open.iter().map(|position| self.by_search(position, watch)).collect(),
        };
        SolveError::check_script(&self.rules)?;
        let mut found = found?.into_iter();
        Ok(decisions.into_iter().filter_map(|decision| decision.or_else(|| found.next())).collect())
    }

    /// If the game is over, or a rule is proved from the moves themselves.
    fn at_a_glance(&self, position: &Position, watch: &Watch) -> Option<Decision> {
        if let Some(outcome) = self.rules.outcome(position) {
            return Some(Decision { winner: outcome.winner(), mv: None });
        }
        let (rules, rule) = (&*self.rules, argue(&self.rules, position, watch)?);
        let turn = Turn { rules, position, moves: &rules.legal_moves(position), last: None };
        let mv = (rule.player == position.mover).then(|| rule.choice(&turn)).flatten().map(|(mv, _)| mv);
        Some(Decision { winner: Some(rule.player), mv })
    }

    fn needs_tables(&self, position: &Position) -> bool {
        let rules = &self.rules;
        rules.traits.can_repeat
            || rules.traits.chases.iter().any(|chase| position.squares_of(chase.lone).count() == 1)
            || (self.special.is_none() && !has_more_positions_than(rules, position, SMALL_GAME))
    }

    fn solver(&mut self) -> &mut Solver {
        // Where play can repeat, only a move that hurries is sure to get anywhere.
        let options =
            Options { memory: self.memory, winner_only: !self.rules.traits.can_repeat, one_question: true };
        self.solver.get_or_insert_with(|| Solver::with_options(self.rules.clone(), options))
    }

    fn by_tables(&mut self, positions: &[Position], watch: &Watch) -> Result<Vec<Decision>, SolveError> {
        let appraisals = self.solver().appraise(positions, watch)?;
        let decision = |(position, appraisal): (&Position, crate::solve::Appraisal)| {
            let winner = appraisal.value.winner;
            Decision {
                winner,
                mv: appraisal.best_moves(position).next().filter(|_| winner == Some(position.mover)),
            }
        };
        Ok(positions.iter().zip(appraisals).map(decision).collect())
    }

    /// Whether `player` wins. `None` if that takes more than about `limit` positions.
    fn wins(
        &mut self,
        player: Player,
        position: &Position,
        limit: u64,
        watch: &Watch,
    ) -> Result<Option<bool>, SolveError> {
        if let Some(outcome) = self.rules.outcome(position) {
            return Ok(Some(outcome.winner() == Some(player)));
        }
        let (rules, can_draw) = (&self.rules, self.can_draw());
        let method: &dyn Method = match &self.special {
            Some(Special::Search(method)) => &**method,
            Some(Special::Nimbers(method)) => &**method,
            None => {
                let drawer = if can_draw { player.other() } else { Player::First };
                let key_bytes = 32 + 2 * position.pieces.len().max(rules.squares.len() / 2);
                let table = || Table::new(self.memory / (1 + u64::from(can_draw)), key_bytes);
                self.general[drawer.index()]
                    .get_or_insert_with(|| Search::new(AnyGame::new(rules, drawer), table()))
            }
        };
        Ok(method.mover_wins(position, limit, watch)?.map(|wins| wins == (position.mover == player)))
    }

    fn can_draw(&self) -> bool {
        self.rules.stuck == Stuck::Draws || self.rules.has_script()
    }

    fn by_search(&mut self, position: &Position, watch: &Watch) -> Result<Decision, SolveError> {
        let (rules, mover) = (self.rules.clone(), position.mover);
        // Without a limit, a search gives up only on a game that is too long for its stack.
        let Some(wins) = self.wins(mover, position, u64::MAX, watch)? else {
            return Ok(self.by_tables(std::slice::from_ref(position), watch)?[0]);
        };
        if !wins {
            let is_lost =
                !self.can_draw() || self.wins(mover.other(), position, u64::MAX, watch)? == Some(true);
            return Ok(Decision { winner: is_lost.then_some(mover.other()), mv: None });
        }
        // The move that was found is still in the table, or else the first to be proved again.
        let mut moves = rules.legal_moves(position);
        for limit in std::iter::successors(Some(0_u64), |limit| limit.checked_mul(8).map(|it| it.max(8))) {
            let mut open = Vec::new();
            for mv in moves {
                match self.wins(mover, &rules.after(position, mv), limit, watch)? {
                    Some(true) => return Ok(Decision { winner: Some(mover), mv: Some(mv) }),
                    Some(false) => {}
                    None => open.push(mv),
                }
            }
            moves = open;
        }
        Ok(Decision { winner: Some(mover), mv: None })
    }

    /// Decides the positions that a pack wins while it keeps together, widening it while that is still cheap.
    fn narrow_chases(
        &self,
        positions: &[Position],
        decisions: &mut [Option<Decision>],
        watch: &Watch,
    ) -> Result<(), SolveError> {
        let (rules, Some(first)) = (&*self.rules, positions.first()) else { return Ok(()) };
        let Some(narrow) = Narrow::of(rules, first) else { return Ok(()) };
        let (pack, hunter) = (narrow.chase.pack, narrow.chase.hunter);
        let is_like_the_first = |it: &Position| {
            it.squares_of(pack).eq(first.squares_of(pack)) && it.pieces.len() == first.pieces.len()
        };
        let lines = usize::from(rules.board.files.max(rules.board.ranks));
        let all = narrow.cost(first, lines).map_or(u64::MAX, |cost| cost.0);
        for depth in 2..lines {
            let is_cheap = |&(formations, bytes): &_| {
                formations <= MOST_FORMATIONS[usize::from(depth > 3)].min(all / 4) && bytes <= self.memory
            };
            let open = (0..positions.len())
                .filter(|&it| decisions[it].is_none() && is_like_the_first(&positions[it]));
            let questions = |index: usize| -> Vec<_> {
                match positions[index].mover == hunter {
                    true => {
                        rules.legal_moves(&positions[index]).into_iter().map(|mv| (index, Some(mv))).collect()
                    }
                    false => vec![(index, None)],
                }
            };
            let questions: Vec<_> = open.flat_map(questions).collect();
            if questions.is_empty() || narrow.cost(first, depth).filter(is_cheap).is_none() {
                break;
            }
            let after = |&(index, mv): &(usize, Option<Move>)| {
                mv.map_or_else(|| positions[index].clone(), |mv| rules.after(&positions[index], mv))
            };
            let wins =
                narrow.pack_wins(first, &questions.iter().map(after).collect::<Vec<_>>(), depth, watch)?;
            for ((index, mv), _) in questions.into_iter().zip(wins).filter(|&(_, wins)| wins) {
                decisions[index].get_or_insert(Decision { winner: Some(hunter), mv });
            }
        }
        Ok(())
    }
}
