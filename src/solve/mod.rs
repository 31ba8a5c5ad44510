//! Exact values, behind one interface whichever method finds them.

mod census;
mod chase;
mod general;
#[cfg(feature = "app")]
pub(crate) mod opponent;
mod review;
#[cfg(any(feature = "app", feature = "cli"))]
mod size;
#[cfg(test)]
pub(crate) mod tests;
mod value;
mod verdict;
mod watch;

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use hashbrown::HashMap;

pub(crate) use census::Census;
pub(crate) use general::symmetry::symmetries;
pub(crate) use general::{count_positions, count_sequences};
pub(crate) use review::is_mistake;
#[cfg(any(feature = "app", feature = "cli"))]
pub(crate) use size::has_more_positions_than;
pub(crate) use value::Score;
pub use value::Value;
pub(crate) use verdict::{Forecast, MoveValue, Solution, winner_with_best_placing};
pub use watch::{Canceller, SolveError};
pub(crate) use watch::{Progress, Watch, default_memory};

use crate::rules::{Move, Position, Rules};

/// Finds the exact value of any position of one game, and remembers what it has found.
pub struct Solver {
    rules: Arc<Rules>,
    options: Options,
    general: Option<general::General>,
    chase: Option<chase::Chase>,
    cancelled: Arc<AtomicBool>,
}

#[derive(Clone, Copy)]
pub(crate) struct Options {
    pub memory: u64,
    /// Leave out `plies`, which lets a chase use a bit for each position instead of a byte.
    pub winner_only: bool,
    /// No further question will follow, so a chase may forget the layers that it is done with.
    pub one_question: bool,
}

impl Options {
    pub fn within(memory: u64) -> Self {
        Self { memory, winner_only: false, one_question: false }
    }
}

/// A position's value, with the value of each legal move. A move's `plies` includes that move.
#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub(crate) struct Appraisal {
    pub value: Value,
    pub moves: Vec<(Move, Value)>,
}

impl Solver {
    /// A solver that may use half of the machine's memory.
    pub fn new(rules: &Rules) -> Self {
        Self::with_options(Arc::new(rules.clone()), Options::within(default_memory()))
    }

    /// Limits the memory used to about this many bytes.
    #[must_use]
    pub fn with_memory(self, bytes: u64) -> Self {
        Self {
            cancelled: self.cancelled,
            ..Self::with_options(self.rules, Options { memory: bytes, ..self.options })
        }
    }

    /// The value of a position.
    pub fn value(&mut self, position: &Position) -> Result<Value, SolveError> {
        Ok(self.unless_cancelled(|solver, watch| solver.values(std::slice::from_ref(position), watch))?[0])
    }

    /// A move that does best for the player to move, or `None` if the game has ended.
    pub fn best_move(&mut self, position: &Position) -> Result<Option<Move>, SolveError> {
        let appraisals =
            self.unless_cancelled(|solver, watch| solver.appraise(std::slice::from_ref(position), watch))?;
        Ok(appraisals[0].best_moves(position).next())
    }

    /// A handle with which another thread can stop a long solve. The solver can be used again afterwards.
    ///
    /// ```
    /// use foxrook::{Rules, SolveError, Solver};
    ///
    /// let rules = Rules::built_in("two-rooks")?;
    /// let mut solver = Solver::new(&rules);
    /// let canceller = solver.canceller();
    /// std::thread::spawn(move || canceller.cancel()).join().unwrap();
    /// assert_eq!(solver.value(&rules.starts()[0]), Err(SolveError::Stopped));
    /// assert_eq!(solver.value(&rules.starts()[0])?.plies, Some(26));
    /// # Ok::<(), foxrook::Error>(())
    /// ```
    pub fn canceller(&self) -> Canceller {
        Canceller(self.cancelled.clone())
    }

    fn unless_cancelled<T>(
        &mut self,
        work: impl FnOnce(&mut Self, &Watch) -> Result<T, SolveError>,
    ) -> Result<T, SolveError> {
        let watch = Watch { cancelled: self.cancelled.clone(), ..Watch::default() };
        let result = watch.go_on().and_then(|()| work(self, &watch));
        self.cancelled.store(false, Ordering::Relaxed);
        result
    }

    pub(crate) fn with_options(rules: Arc<Rules>, options: Options) -> Self {
        Self { rules, options, general: None, chase: None, cancelled: Arc::default() }
    }

    pub(crate) fn rules(&self) -> &Arc<Rules> {
        &self.rules
    }

    pub(crate) fn appraise(
        &mut self,
        positions: &[Position],
        watch: &Watch,
    ) -> Result<Vec<Appraisal>, SolveError> {
        let rules = self.rules.clone();
        let moves: Vec<_> = positions.iter().map(|position| rules.legal_moves(position)).collect();
        let asked: usize = positions
            .iter()
            .zip(&moves)
            .map(|(position, moves)| (moves.len() + 1) * (2 * position.pieces.len() + 128))
            .sum();
        if asked as u64 > self.options.memory {
            return Err(SolveError::TooBig { limit: self.options.memory, needed: None });
        }
        let mut asked = Vec::new();
        for (position, moves) in positions.iter().zip(&moves) {
            asked.push(position.clone());
            asked.extend(moves.iter().map(|&mv| rules.after(position, mv)));
        }
        let values = self.values(&asked, watch)?;
        let mut rest = &values[..];
        let appraise = |(position, moves): (&Position, Vec<Move>)| {
            let own;
            (own, rest) = rest.split_at(1 + moves.len());
            let of_moves = own[1..].iter().map(|value| value.with_its_move(position.to_place > 0));
            Appraisal { value: own[0], moves: moves.into_iter().zip(of_moves).collect() }
        };
        Ok(positions.iter().zip(moves).map(appraise).collect())
    }

    pub(crate) fn values(&mut self, positions: &[Position], watch: &Watch) -> Result<Vec<Value>, SolveError> {
        let rules = self.rules.clone();
        if !positions.iter().all(|position| rules.can_hold(position)) {
            return Err(SolveError::Unplayable);
        }
        let chase = positions
            .iter()
            .find_map(|position| chase::Roles::of(&rules, position, self.options.winner_only));
        let mut plan = Plan {
            rules: &rules,
            chase: chase.as_ref(),
            known: HashMap::new(),
            nodes: Vec::new(),
            for_chase: Vec::new(),
            for_general: Vec::new(),
        };
        let roots: Vec<usize> = positions.iter().map(|position| plan.add(position)).collect();
        let Plan { nodes, for_chase, for_general, .. } = plan;
        SolveError::check_script(&rules)?;
        let from_chase = match chase {
            Some(roles) if !for_chase.is_empty() => self.chase(roles).values(&for_chase, watch)?,
            _ => Vec::new(),
        };
        let from_general = self.general_values(&for_general, watch)?;
        SolveError::check_script(&rules)?;
        let mut values: Vec<Value> = Vec::with_capacity(nodes.len());
        for node in nodes {
            let mut value = match node {
                Node::Ended(value) => value,
                Node::Chase(index) => from_chase[index],
                Node::General(index) => from_general[index],
                Node::Best { position, children } => {
                    let scores = children.iter().map(|&child| {
                        values[child].with_its_move(position.to_place > 0).score_for(position.mover)
                    });
                    scores.max().unwrap_or(Score::DRAW).value_for(position.mover, None)
                }
            };
            if self.options.winner_only {
                value.plies = None;
            }
            values.push(value);
        }
        Ok(roots.into_iter().map(|root| values[root]).collect())
    }

    fn chase(&mut self, roles: chase::Roles) -> &mut chase::Chase {
        self.chase.take_if(|chase| chase.roles != roles);
        self.chase.get_or_insert_with(|| chase::Chase::new(&self.rules, roles, self.options))
    }

    fn general_values(&mut self, positions: &[Position], watch: &Watch) -> Result<Vec<Value>, SolveError> {
        if positions.is_empty() {
            return Ok(Vec::new());
        }
        self.general.take_if(|general| !general.can_hold(positions));
        let general = self.general.get_or_insert_with(|| {
            general::General::for_solving(self.rules.clone(), positions, self.options.memory)
        });
        general.values(positions, watch)
    }
}

impl Appraisal {
    pub fn best_moves(&self, position: &Position) -> impl Iterator<Item = Move> + '_ {
        let mover = position.mover;
        let best = self.moves.iter().map(|(_, value)| value.score_for(mover)).max();
        self.moves.iter().filter(move |(_, value)| Some(value.score_for(mover)) == best).map(|(mv, _)| *mv)
    }
}

/// Reduces the positions asked about to those that one of the methods stores.
struct Plan<'a> {
    rules: &'a Rules,
    chase: Option<&'a chase::Roles>,
    known: HashMap<Position, usize>,
    /// Children come before their parents.
    nodes: Vec<Node>,
    for_chase: Vec<Position>,
    for_general: Vec<Position>,
}

enum Node {
    Ended(Value),
    Chase(usize),
    General(usize),
    Best { position: Position, children: Vec<usize> },
}

impl Plan<'_> {
    fn add(&mut self, position: &Position) -> usize {
        if let Some(&node) = self.known.get(position) {
            return node;
        }
        let chase = self.chase.filter(|roles| roles.covers(position));
        let node = if let Some(outcome) = self.rules.outcome(position) {
            Node::Ended(Value::at_the_end(outcome, self.rules.traits.has_grundy_values.then_some(0)))
        } else if position.to_place > 0 || chase.is_some_and(|roles| position.mover == roles.hunter) {
            let moves = self.rules.legal_moves(position);
            let children = moves.into_iter().map(|mv| self.add(&self.rules.after(position, mv))).collect();
            Node::Best { position: position.clone(), children }
        } else if chase.is_some() {
            self.for_chase.push(position.clone());
            Node::Chase(self.for_chase.len() - 1)
        } else {
            self.for_general.push(position.clone());
            Node::General(self.for_general.len() - 1)
        };
        self.nodes.push(node);
        self.known.insert(position.clone(), self.nodes.len() - 1);
        self.nodes.len() - 1
    }
}
