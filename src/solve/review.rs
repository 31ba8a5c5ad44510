//! Values along a game that was played, and the mistakes in it.

use super::{SolveError, Solver, Value, Watch};
use crate::record::{Frame, Line};
use crate::rules::{KindId, Player, Position, Rules, Square};

/// Whether a step made the result worse for the player who made it.
pub fn is_mistake(mover: Player, before: Value, after: Value) -> bool {
    after.sign_for(mover) < before.sign_for(mover)
}

impl Frame {
    /// Whether the solver has anything to say here.
    pub fn is_open(&self, rules: &Rules) -> bool {
        self.ending.is_none() && rules.can_hold(&self.position)
    }

    /// The result, once the game has ended. A repetition makes it differ from the solver's value.
    pub fn final_value(&self) -> Option<Value> {
        Some(Value::at_the_end(self.ending?.outcome, None))
    }
}

impl Line {
    /// The frames that a mistake led to, given the value of each frame where it is known.
    pub fn mistakes(&self, values: &[Option<Value>]) -> Vec<usize> {
        let was_mistake = |&index: &usize| match (values[index - 1], values[index], self.frames[index].legal)
        {
            (Some(before), Some(after), Some(_)) => {
                is_mistake(self.frames[index - 1].position.mover, before, after)
            }
            _ => false,
        };
        (1..self.frames.len()).filter(was_mistake).collect()
    }
}

impl Solver {
    pub(crate) fn values_along(
        &mut self,
        line: &Line,
        watch: &Watch,
    ) -> Result<Vec<Option<Value>>, SolveError> {
        let rules = self.rules.clone();
        let open: Vec<_> = line
            .frames
            .iter()
            .filter(|frame| frame.is_open(&rules))
            .map(|frame| frame.position.clone())
            .collect();
        let mut values = self.values(&open, watch)?.into_iter();
        Ok(line
            .frames
            .iter()
            .map(|frame| if frame.is_open(&rules) { values.next() } else { frame.final_value() })
            .collect())
    }

    /// The value of `others` with one more piece of this kind on each square where it could stand.
    pub(crate) fn map(
        &mut self,
        others: &Position,
        kind: KindId,
        watch: &Watch,
    ) -> Result<Vec<(Square, Value)>, SolveError> {
        let with_piece = |square| {
            let mut position = others.clone();
            self.rules.set_up(&mut position, kind, square).ok().map(|()| (square, position))
        };
        let (squares, positions): (Vec<_>, Vec<_>) = self.rules.squares.iter().filter_map(with_piece).unzip();
        Ok(squares.into_iter().zip(self.values(&positions, watch)?).collect())
    }
}
