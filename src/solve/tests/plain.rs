//! The second opinion: every position in a map, and rounds of looking at all of them until nothing changes.

use std::collections::HashMap;

use crate::{Position, Rules, Value};

/// The value of everything that can be reached from `roots`, unless that is more than `most` positions.
pub fn solve(rules: &Rules, roots: &[Position], most: usize) -> Option<Vec<(Position, Value)>> {
    let mut positions = roots.to_vec();
    let mut numbers: HashMap<Position, usize> = roots.iter().cloned().zip(0..).collect();
    let mut children: Vec<Vec<usize>> = Vec::new();
    while let Some(position) = positions.get(children.len()).cloned() {
        let number = |mv| {
            *numbers.entry(rules.after(&position, mv)).or_insert_with_key(|child| {
                positions.push(child.clone());
                positions.len() - 1
            })
        };
        children.push(rules.legal_moves(&position).into_iter().map(number).collect());
        if positions.len() > most {
            return None;
        }
    }
    let ended = |position| rules.winner(position).map(|winner| (winner, 0));
    let mut known: Vec<_> = positions.iter().map(ended).collect();
    for plies in 1.. {
        let decide = |(node, position): (usize, &Position)| {
            let is_won_by = |player, child: &usize| known[*child].is_some_and(|(winner, _)| winner == player);
            let (mover, other) = (position.mover(), position.mover().other());
            known[node]
                .or_else(|| {
                    children[node].iter().any(|child| is_won_by(mover, child)).then_some((mover, plies))
                })
                .or_else(|| {
                    (!children[node].is_empty() && children[node].iter().all(|child| is_won_by(other, child)))
                        .then_some((other, plies))
                })
        };
        let next: Vec<_> = positions.iter().enumerate().map(decide).collect();
        if next == known {
            break;
        }
        known = next;
    }
    let mut grundy: Vec<Option<u32>> = vec![None; positions.len()];
    let mut is_changing = rules.traits.has_grundy_values;
    while is_changing {
        let least_missing = |children: &Vec<usize>| {
            let options: Vec<u32> = children.iter().map(|&child| grundy[child]).collect::<Option<_>>()?;
            (0..).find(|value| !options.contains(value))
        };
        let next: Vec<_> = children.iter().map(least_missing).collect();
        is_changing = next != grundy;
        grundy = next;
    }
    let values = known.into_iter().zip(grundy).map(|(known, grundy)| Value {
        winner: known.map(|k| k.0),
        plies: known.map(|k| k.1),
        grundy,
    });
    Some(positions.into_iter().zip(values).collect())
}
