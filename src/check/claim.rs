//! Compares a formula with the solver in every reachable position.

use hashbrown::HashSet;
use rhai::Dynamic;

use super::finding::{Coverage, Finding, Mismatch};
use super::{Evidence, Report, Task, Verdict, bytes_of};
use crate::Error;
use crate::problem::{Advice, Expected, Problem};
use crate::record::{NodeId, Record};
use crate::rules::script::{Pos, Script};
use crate::rules::{Player, Position};
use crate::solve::{Options, Solver, Value};

const BATCH: usize = 1 << 12;

struct Counterexample {
    position: Position,
    distance: u32,
    mismatch: Mismatch,
}

pub fn check(task: &Task, script: &Script) -> Result<Report, Error> {
    let rules = &task.rules;
    let claims = [script.has("losing", 1)?, script.has("grundy", 1)?];
    if claims[1] && !rules.traits.has_grundy_values {
        let error = Error::new(Problem::NoGrundyValues).help(Advice::GrundyNeeds);
        return Err(script.blame("grundy", error));
    }
    let (positions, bytes) = reachable(task)?;
    let mut solver =
        Solver::with_options(rules.clone(), Options::within(task.memory.saturating_sub(bytes as u64 / 2)));
    let (mut covered, mut wrong) = (0, 0);
    let mut nearest: Option<Counterexample> = None;
    for (index, batch) in positions.chunks(BATCH).enumerate() {
        let values = solver.values(batch, task.watch)?;
        let claimed = task.share(script, batch, |script, positions| ask(script, claims, positions))?;
        for ((position, value), claim) in batch.iter().zip(values).zip(claimed) {
            let Some(objection) = compare(claim, position, value) else { continue };
            covered += 1;
            let Some(mismatch) = objection else { continue };
            wrong += 1;
            let distance = value.plies.unwrap_or(u32::MAX);
            if nearest.as_ref().is_none_or(|nearest| distance < nearest.distance) {
                nearest = Some(Counterexample { position: position.clone(), distance, mismatch });
            }
        }
        task.watch.report((index * BATCH) as u64, Some(positions.len() as u64))?;
    }
    if covered == 0 {
        return Err(Error::new(Problem::ClaimsNothing).help(Advice::EndWithAnswer));
    }
    let coverage =
        if covered < positions.len() { Coverage::Part { all: positions.len() } } else { Coverage::All };
    let scope = task.scope(task.starts().len());
    let position = nearest.as_ref().map(|nearest| rules.write_position(&nearest.position));
    let evidence = Evidence::Claim { covered, wrong, position: position.clone() };
    let Some((nearest, position)) = nearest.zip(position) else {
        let findings = vec![Finding::ClaimHolds { scope, positions: covered, coverage }];
        return Ok(Report {
            verdict: Verdict::Proved,
            findings,
            record: None,
            evidence,
            printed: Vec::new(),
        });
    };
    let findings = vec![
        Finding::ClaimFails { scope, wrong, positions: covered, coverage },
        Finding::Nearest { position, mismatch: nearest.mismatch.clone() },
    ];
    let record = best_play_from(task, &mut solver, nearest)?.to_string();
    Ok(Report { verdict: Verdict::Refuted, findings, record: Some(record), evidence, printed: Vec::new() })
}

/// What the script says of one position.
#[derive(Clone, Copy, Default)]
struct Claim {
    is_losing: Option<bool>,
    grundy: Option<i64>,
}

fn ask(
    script: &Script,
    [of_losing, of_grundy]: [bool; 2],
    positions: &[Position],
) -> Result<Vec<Claim>, Error> {
    let positions: Vec<Pos> = positions.iter().map(|position| Pos::new(position.clone(), None)).collect();
    let mut claims = vec![Claim::default(); positions.len()];
    if of_losing {
        let read =
            |answer: &Dynamic| if answer.is_unit() { Some(None) } else { answer.as_bool().ok().map(Some) };
        let answers = script.ask_all("losing", &positions, &Expected::TruthOrNothing, read)?;
        claims.iter_mut().zip(answers).for_each(|(claim, answer)| claim.is_losing = answer[0]);
    }
    if of_grundy {
        let read =
            |answer: &Dynamic| if answer.is_unit() { Some(None) } else { answer.as_int().ok().map(Some) };
        let answers = script.ask_all("grundy", &positions, &Expected::NumberOrNothing, read)?;
        claims.iter_mut().zip(answers).for_each(|(claim, answer)| claim.grundy = answer[0]);
    }
    Ok(claims)
}

/// `None` where nothing is claimed; else what is wrong with the claim, if anything.
fn compare(claim: Claim, position: &Position, value: Value) -> Option<Option<Mismatch>> {
    let of_losing = claim.is_losing.map(|claimed| match (claimed, value.sign_for(position.mover)) {
        (true, 1) => Some(Mismatch::CanWin),
        (true, 0) => Some(Mismatch::CanDraw),
        (false, -1) => Some(Mismatch::Loses),
        _ => None,
    });
    let of_grundy = claim.grundy.map(|claimed| match value.grundy {
        Some(truth) if i64::from(truth) == claimed => None,
        Some(truth) => Some(Mismatch::Grundy { claimed: claimed.to_string(), truth }),
        None => Some(Mismatch::NoGrundy { claimed: claimed.to_string() }),
    });
    of_losing.into_iter().chain(of_grundy).reduce(Option::or)
}

fn reachable(task: &Task) -> Result<(Vec<Position>, usize), Error> {
    let rules = &task.rules;
    let as_counted = |position: Position| {
        if rules.traits.is_impartial { Position { mover: Player::First, ..position } } else { position }
    };
    let mut positions: Vec<Position> = task.starts().iter().cloned().map(as_counted).collect();
    let mut seen: HashSet<Position> = positions.iter().cloned().collect();
    let (mut next, mut bytes) = (0, positions.iter().map(bytes_of).sum());
    while next < positions.len() {
        for mv in rules.legal_moves(&positions[next]) {
            let child = as_counted(rules.after(&positions[next], mv));
            if !seen.contains(&child) {
                bytes += bytes_of(&child);
                task.check_memory(bytes)?;
                seen.insert(child.clone());
                positions.push(child);
            }
        }
        next += 1;
        if next % 256 == 0 {
            task.watch.report(next as u64, None)?;
        }
    }
    Ok((positions, bytes))
}

fn best_play_from(task: &Task, solver: &mut Solver, example: Counterexample) -> Result<Record, Error> {
    let mut record = Record::new(task.rules.clone(), Some(example.position.clone()));
    record.remarks_mut(NodeId::ROOT).comment = example.mismatch.to_string();
    let (mut node, mut position) = (NodeId::ROOT, example.position);
    while solver.value(&position)?.winner.is_some()
        && let Some(mv) = solver.best_move(&position)?
    {
        node = record.add(node, task.rules.step_of(&position, mv));
        position = task.rules.after(&position, mv);
    }
    Ok(record)
}
