//! Play that never gives away a result, and that sets traps when it cannot win.

use fastrand::Rng;

use crate::rules::{Move, Position};
use crate::solve::{Appraisal, Score, SolveError, Solver, Watch};

/// A person rarely plays a move that loses within this many plies.
const EASILY_SEEN: u32 = 4;

/// Roughly how many positions the hunt for a trap may look up.
const TRAP_EFFORT: usize = 20_000;

/// `drawing` are the positions that would end the game by occurring a third time.
pub fn perfect_move(
    solver: &mut Solver,
    position: &Position,
    drawing: &[Position],
    rng: &mut Rng,
    watch: &Watch,
) -> Result<Option<Move>, SolveError> {
    let rules = solver.rules().clone();
    let score = |&(mv, value): &(Move, crate::Value)| {
        (
            mv,
            if drawing.contains(&rules.after(position, mv)) {
                Score::DRAW
            } else {
                value.score_for(position.mover)
            },
        )
    };
    let mut moves: Vec<(Move, Score)> = appraise(solver, position, watch)?.moves.iter().map(score).collect();
    rng.shuffle(&mut moves);
    let Some(&(best_move, best)) = moves.iter().max_by_key(|(_, score)| *score) else { return Ok(None) };
    if best > Score::DRAW || position.to_place > 0 {
        return Ok(Some(best_move));
    }
    moves.retain(|(_, score)| score.cmp(&Score::DRAW) == best.cmp(&Score::DRAW));
    let effort = TRAP_EFFORT / moves.len();
    let mut choice = (f64::MIN, Score::NONE, best_move);
    for (mv, score) in moves {
        // The jitter varies games between traps that are about as good.
        let chance = chance_of_a_slip(solver, &rules.after(position, mv), effort, watch)?;
        let chance = chance * (1.0 + 0.1 * rng.f64());
        if (chance, score) > (choice.0, choice.1) {
            choice = (chance, score, mv);
        }
    }
    Ok(Some(choice.2))
}

fn appraise(solver: &mut Solver, position: &Position, watch: &Watch) -> Result<Appraisal, SolveError> {
    Ok(solver.appraise(std::slice::from_ref(position), watch)?.remove(0))
}

/// How likely the player to move is to worsen their result soon, if they pick at random among the moves that are not
/// plainly bad, and each reply is the most testing one.
fn chance_of_a_slip(
    solver: &mut Solver,
    position: &Position,
    effort: usize,
    watch: &Watch,
) -> Result<f64, SolveError> {
    /// A slip later is worth less than one now, since the guess at what a person plays gets worse.
    const LATER: f64 = 0.8;
    let rules = solver.rules().clone();
    let Appraisal { value, moves } = appraise(solver, position, watch)?;
    let (person, branching) = (position.mover, moves.len().max(2));
    let (mut slips, mut all) = (0.0, 0.0);
    for (mv, after) in moves {
        let is_plain = after.sign_for(person) < 0 && after.plies.is_some_and(|plies| plies <= EASILY_SEEN);
        let appeal = if is_plain { 0.2 } else { 1.0 };
        all += appeal;
        if after.sign_for(person) < value.sign_for(person) {
            slips += appeal;
        } else if effort >= branching.pow(3).max(64) {
            let next = rules.after(position, mv);
            let mut replies = appraise(solver, &next, watch)?.moves;
            replies.retain(|(_, reply)| reply.sign_for(person) == after.sign_for(person));
            let mut best = 0.0_f64;
            for (reply, _) in &replies {
                best = best.max(chance_of_a_slip(
                    solver,
                    &rules.after(&next, *reply),
                    effort / branching / replies.len().max(2),
                    watch,
                )?);
            }
            slips += appeal * LATER * best;
        }
    }
    Ok(if all > 0.0 { slips / all } else { 0.0 })
}
