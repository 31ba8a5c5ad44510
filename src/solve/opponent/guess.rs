//! A rough opinion of a position, from nothing but the rules.

use crate::rules::{Gait, KindId, Move, Position, Rules, SquareSet, Stuck};

/// Good for the player to move if positive. `own_moves` is how many moves they have.
pub fn guess(rules: &Rules, position: &Position, own_moves: usize, buffer: &mut Vec<Move>) -> i32 {
    if rules.traits.is_impartial {
        return 0;
    }
    let moves_are_good = match rules.stuck {
        Stuck::Loses => 1,
        Stuck::Wins => -1,
        // Having moves decides nothing, so only the search can tell.
        Stuck::Draws | Stuck::Favours(_) => return 0,
    };
    let turned = Position { mover: position.mover.other(), ..position.clone() };
    rules.list_moves(&turned, buffer);
    let mut opinion = 2 * (own_moves as i32 - buffer.len() as i32);
    for group in position.pieces.chunk_by(|a, b| a.kind() == b.kind()) {
        let id = group[0].kind();
        let Some(owner) = rules.kinds.get(id.index()).and_then(|kind| kind.owner) else { continue };
        let side = if owner == position.mover { 1 } else { -1 };
        opinion += side * 30 * group.len() as i32 * i32::from(rules.kind(id).drops.is_empty());
        opinion += side * moves_are_good * prospects(rules, position, id);
    }
    moves_are_good * opinion
}

/// Much for an open path to a goal square, the more the shorter; otherwise a little for room to roam.
fn prospects(rules: &Rules, position: &Position, id: KindId) -> i32 {
    let kind = rules.kind(id);
    let Some(goal_square) = kind.goal_sets().find_map(|squares| squares.iter().next()) else { return 0 };
    let mut seen: SquareSet = position.pieces.iter().map(|piece| piece.square()).collect();
    let mut queue: Vec<_> = position.squares_of(id).map(|square| (square, 0)).collect();
    let mut next = 0;
    while let Some(&(square, distance)) = queue.get(next) {
        if kind.wins_on(square) {
            return 120 - 4 * distance.min(15);
        }
        next += 1;
        for leap in kind.leaps.iter().filter(|leap| leap.gait != Gait::Hop) {
            if let Some(to) = rules
                .grid
                .leap(square, leap.vector)
                .filter(|&to| rules.squares.contains(to) && !seen.contains(to))
            {
                seen.insert(to);
                queue.push((to, distance + 1));
            }
        }
    }
    // Pressing against the other side is what finds a gap when one opens.
    let ranks_to_go =
        position.squares_of(id).map(|square| square.rank().abs_diff(goal_square.rank())).min().unwrap_or(0);
    (queue.len() as i32).min(40) - 3 * i32::from(ranks_to_go.min(10))
}
