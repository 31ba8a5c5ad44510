//! A prover's answers in the solver's forms, with no distances and only the moves that are known.

use std::time::Duration;

use super::Prover;
use crate::check::Task;
use crate::explain::{self, Explanation};
use crate::rules::{Move, Player, Position};
use crate::solve::{Appraisal, SolveError, Value, Watch, winner_with_best_placing};

fn won_by(winner: Option<Player>) -> Value {
    Value { winner, plies: None, grundy: None }
}

impl Prover {
    pub fn values(&mut self, positions: &[Position], watch: &Watch) -> Result<Vec<Value>, SolveError> {
        Ok(self.decide(positions, watch)?.into_iter().map(|decision| won_by(decision.winner)).collect())
    }

    /// At least one of its moves is as good as any.
    pub fn appraise(&mut self, position: &Position, watch: &Watch) -> Result<Appraisal, SolveError> {
        let (rules, mover) = (self.rules.clone(), position.mover);
        let legal = rules.legal_moves(position);
        if position.to_place > 0 {
            let after: Vec<_> = legal.iter().map(|&mv| rules.after(position, mv)).collect();
            let values = match position.to_place {
                1 => self.values(&after, watch)?,
                _ => after
                    .iter()
                    .map(|next| Ok(self.appraise(next, watch)?.value))
                    .collect::<Result<_, SolveError>>()?,
            };
            let value =
                values.iter().copied().max_by_key(|value| value.sign_for(mover)).unwrap_or(won_by(None));
            return Ok(Appraisal { value, moves: legal.into_iter().zip(values).collect() });
        }
        let decision = self.decide(std::slice::from_ref(position), watch)?[0];
        let (value, mut moves) = (won_by(decision.winner), Vec::new());
        for mv in decision.mv.map_or(legal, |mv| vec![mv]) {
            moves.push((mv, if value.winner.is_some() { value } else { self.judge(position, mv, watch)? }));
            if moves.last().is_some_and(|(_, value)| value.winner.is_none()) {
                break;
            }
        }
        Ok(Appraisal { value, moves })
    }

    pub fn judge(&mut self, position: &Position, mv: Move, watch: &Watch) -> Result<Value, SolveError> {
        Ok(self.values(&[self.rules.after(position, mv)], watch)?[0])
    }
}

/// Like [`explain::explain`], and where that finds neither a rule nor the winner, the winner if a search can.
pub fn explain(task: &Task, time: Duration) -> Result<Explanation, SolveError> {
    let mut explanation = explain::explain(task, time)?;
    if let Explanation::NotFound(not_found) = &mut explanation
        && !not_found.is_solved()
        && !task.rules.traits.can_repeat
        && let Ok(values) =
            Prover::new(&task.rules, task.memory).values(task.starts(), &task.watch.for_at_most(time / 4))
    {
        not_found.set_winner(winner_with_best_placing(&task.rules, task.starts(), &values));
    }
    task.watch.go_on().map(|()| explanation)
}
