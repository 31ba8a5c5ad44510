//! The positions that a search has looked at, each worked out once, with the solver's word on them.

use std::rc::Rc;

use hashbrown::HashMap;

use super::effort::{Effort, Spent};
use super::quest::Quest;
use crate::rules::{Move, Player, Position, Rules, Symmetry};
use crate::solve::{Solver, Value, Watch};

pub type Children = Rc<[(Move, usize)]>;

pub struct Node {
    pub position: Position,
    /// Known after a move of the player, if there is a solver.
    pub value: Option<Value>,
    children: Option<Children>,
    winner: Option<Option<Player>>,
}

pub struct Map<'a> {
    rules: &'a Rules,
    player: Player,
    must_win: bool,
    watch: &'a Watch,
    solver: Option<&'a mut Solver>,
    /// Positions that are images of each other under these count as one.
    symmetries: Vec<Symmetry>,
    numbers: HashMap<Position, usize>,
    pub nodes: Vec<Node>,
}

impl<'a> Map<'a> {
    pub fn new<'q: 'a>(quest: &Quest<'q>, solver: Option<&'a mut Solver>, symmetries: Vec<Symmetry>) -> Self {
        let Quest { rules, player, must_win, watch, .. } = *quest;
        Self {
            rules,
            player,
            must_win,
            watch,
            solver,
            symmetries,
            numbers: HashMap::new(),
            nodes: Vec::new(),
        }
    }

    pub fn number(&mut self, position: Position) -> usize {
        let least = self.symmetries.iter().map(|&symmetry| position.turned(self.rules.board, symmetry)).min();
        *self.numbers.entry(least.unwrap_or(position)).or_insert_with_key(|position| {
            self.nodes.push(Node { position: position.clone(), value: None, children: None, winner: None });
            self.nodes.len() - 1
        })
    }

    pub fn is_ours(&self, node: usize) -> bool {
        self.nodes[node].position.mover == self.player
    }

    /// False only if the player is known to fall short from here.
    pub fn is_good(&self, node: usize) -> bool {
        self.nodes[node].value.is_none_or(|value| value.sign_for(self.player) >= i32::from(self.must_win))
    }

    /// Whether the game is over here, and the player has won.
    pub fn is_won(&mut self, node: usize) -> bool {
        let Node { position, winner, .. } = &mut self.nodes[node];
        *winner.get_or_insert_with(|| self.rules.winner(position)) == Some(self.player)
    }

    /// For a position without moves: whether the game has ended well enough.
    pub fn ends_well(&self, node: usize) -> bool {
        let outcome = self.rules.outcome(&self.nodes[node].position);
        outcome.is_some_and(|outcome| outcome.sign_for(self.player) >= i32::from(self.must_win))
    }

    pub fn children(&mut self, node: usize, effort: &mut Effort) -> Result<Children, Spent> {
        if let Some(children) = &self.nodes[node].children {
            return Ok(children.clone());
        }
        let (rules, position) = (self.rules, self.nodes[node].position.clone());
        let moves = rules.legal_moves(&position);
        let mut children = Vec::with_capacity(moves.len());
        for &mv in &moves {
            effort.look_at(rules, &position, moves.len())?;
            effort.spend(40 + self.symmetries.len() * (10 + position.pieces.len()))?;
            children.push((mv, self.number(rules.after(&position, mv))));
        }
        if let Some(solver) = self.solver.as_mut().filter(|_| position.mover == self.player) {
            let asked: Vec<_> =
                children.iter().map(|&(_, child)| self.nodes[child].position.clone()).collect();
            for (&(_, child), value) in
                children.iter().zip(solver.values(&asked, self.watch).map_err(|_| Spent)?)
            {
                self.nodes[child].value = Some(value);
            }
        }
        Ok(self.nodes[node].children.insert(children.into()).clone())
    }
}
