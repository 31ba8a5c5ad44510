//! Compares a formula with the solver in every reachable position.

use hashbrown::HashSet;

use super::api::Pos;
use super::script::Script;
use super::{Evidence, Report, Task, Verdict, bytes_of};
use crate::record::{NodeId, Record};
use crate::rules::{Player, Position};
use crate::solve::{Options, Solver, Value};
use crate::{Error, words};

const BATCH: usize = 1 << 12;

struct Mismatch {
    position: Position,
    distance: u32,
    explanation: String,
}

pub fn check(task: &Task, script: &Script) -> Result<Report, Error> {
    let rules = &task.rules;
    let claims = [script.has("losing", 1)?, script.has("grundy", 1)?];
    if claims[1] && !rules.traits.has_grundy_values {
        let error = Error::new("this game has no Grundy values")
            .help("they need pieces without owners, no goals, no passes, and `stuck = \"loses\"`");
        return Err(script.blame("grundy", error));
    }
    let (positions, bytes) = reachable(task)?;
    let mut solver =
        Solver::with_options(rules.clone(), Options::within(task.memory.saturating_sub(bytes as u64 / 2)));
    let (mut covered, mut wrong) = (0, 0);
    let mut nearest: Option<Mismatch> = None;
    for (index, batch) in positions.chunks(BATCH).enumerate() {
        for (position, value) in batch.iter().zip(solver.values(batch, task.watch)?) {
            let Some(objection) = compare(script, claims, position, value)? else { continue };
            covered += 1;
            let Some(explanation) = objection else { continue };
            wrong += 1;
            let distance = value.plies.unwrap_or(u32::MAX);
            if nearest.as_ref().is_none_or(|nearest| distance < nearest.distance) {
                nearest = Some(Mismatch { position: position.clone(), distance, explanation });
            }
        }
        task.watch.report((index * BATCH) as u64, Some(positions.len() as u64))?;
    }
    if covered == 0 {
        return Err(Error::new("the script answers () in every position, so it claims nothing")
            .help("end the function with its answer, not with a statement"));
    }
    let mut scope = words::counted(covered, "position");
    if covered < positions.len() {
        scope += &format!(" that it covers, of {}", words::thousands(positions.len()));
    }
    let from = task.scope(task.starts().len());
    let position = nearest.as_ref().map(|nearest| rules.write_position(&nearest.position));
    let evidence = Evidence::Claim { covered, wrong, position: position.clone() };
    let Some((nearest, position)) = nearest.zip(position) else {
        let sentences = vec![format!(
            "Proved{from}: the claim holds in {} {scope}.",
            if covered == 1 { "the" } else { "all" }
        )];
        return Ok(Report {
            verdict: Verdict::Proved,
            sentences,
            record: None,
            evidence,
            printed: Vec::new(),
        });
    };
    let sentences = vec![
        format!("Refuted{from}: the claim is wrong in {} of the {scope}.", words::thousands(wrong)),
        format!("The one nearest to the end of the game is \"{position}\". {}", nearest.explanation),
    ];
    let record = best_play_from(task, &mut solver, nearest)?.to_string();
    Ok(Report { verdict: Verdict::Refuted, sentences, record: Some(record), evidence, printed: Vec::new() })
}

/// `None` where nothing is claimed; else what is wrong with the claim, if anything.
fn compare(
    script: &Script,
    [of_losing, of_grundy]: [bool; 2],
    position: &Position,
    value: Value,
) -> Result<Option<Option<String>>, Error> {
    let pos = Pos::new(position.clone(), None);
    let mut findings = Vec::new();
    if of_losing {
        let read = |answer: &rhai::Dynamic| {
            if answer.is_unit() { Some(None) } else { answer.as_bool().ok().map(Some) }
        };
        let sign = value.sign_for(position.mover);
        findings.extend(script.ask("losing", &pos, (pos.clone(),), "true, false or ()", read)?.map(
            |claimed| {
                let (claim, truth) = (
                    if claimed { "loses" } else { "does not lose" },
                    ["lose", "can draw", "can win"][(sign + 1) as usize],
                );
                (claimed != (sign < 0))
                    .then(|| format!("The script says that the player to move {claim}, but they {truth}."))
            },
        ));
    }
    if of_grundy {
        let read = |answer: &rhai::Dynamic| {
            if answer.is_unit() { Some(None) } else { answer.as_int().ok().map(Some) }
        };
        findings.extend(script.ask("grundy", &pos, (pos.clone(),), "a whole number or ()", read)?.map(
            |claimed| {
                let truth =
                    value.grundy.map_or("there is none, since play can go on for ever".into(), |grundy| {
                        format!("it is {grundy}")
                    });
                (value.grundy.map(i64::from) != Some(claimed))
                    .then(|| format!("The script says that the Grundy value is {claimed}, but {truth}."))
            },
        ));
    }
    Ok(findings.into_iter().reduce(Option::or))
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

fn best_play_from(task: &Task, solver: &mut Solver, mismatch: Mismatch) -> Result<Record, Error> {
    let mut record = Record::new(task.rules.clone(), Some(mismatch.position.clone()));
    record.remarks_mut(NodeId::ROOT).comment = mismatch.explanation;
    let (mut node, mut position) = (NodeId::ROOT, mismatch.position);
    while solver.value(&position)?.winner.is_some()
        && let Some(mv) = solver.best_move(&position)?
    {
        node = record.add(node, task.rules.step_of(&position, mv));
        position = task.rules.after(&position, mv);
    }
    Ok(record)
}
