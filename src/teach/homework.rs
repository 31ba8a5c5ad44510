//! A set of exercises is a file of ordinary records. A pupil's tries are their moves, and are judged again from those.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::Exercise;
use crate::quick::Prover;
use crate::record::{NodeId, Record};
use crate::rules::{Position, Rules, judge};
use crate::solve::{SolveError, Watch};
use crate::words;

const TASK: &str = "Task";
pub const PUPIL: &str = "Pupil";
pub const HINTS: &str = "Hints";
/// The last of them shows the move.
pub const HINT_STEPS: u32 = 3;

pub fn task(rules: &Arc<Rules>, position: &Position) -> Record {
    let mut record = Record::new(rules.clone(), Some(position.clone()));
    record.set_tag(TASK, "best move".into());
    record
}

pub fn set_of(rules: &Arc<Rules>, exercises: &[Exercise]) -> Vec<Record> {
    exercises.iter().map(|exercise| task(rules, &exercise.position)).collect()
}

fn is_a_task(record: &Record) -> bool {
    let (rules, start) = (&record.rules, record.initial());
    record.tag(TASK).is_some()
        && start.to_place == 0
        && rules.can_hold(start)
        && rules.ending(start).is_none()
}

pub fn is_a_set(records: &[Record]) -> bool {
    !records.is_empty() && records.iter().all(is_a_task)
}

pub fn hints(record: &Record) -> u32 {
    record.tag(HINTS).and_then(|hints| hints.trim().parse().ok()).unwrap_or(0)
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Mark {
    /// The game, board and position, which tell one exercise from another.
    pub exercise: [String; 3],
    /// Whether the last try keeps the best result. `None` if the position could not be solved.
    pub is_solved: Option<bool>,
    pub tries: usize,
    /// As the file says.
    pub hints: u32,
    /// The exercise with its tries.
    pub record: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Marks {
    pub pupil: String,
    pub marks: Vec<Mark>,
}

/// Keeps what it has solved from one pupil to the next.
pub struct Marker {
    prover: Option<(Arc<Rules>, Prover)>,
    memory: u64,
}

impl Marker {
    pub fn new(memory: u64) -> Self {
        Self { prover: None, memory }
    }

    /// `file` stands in for a missing name.
    pub fn mark(&mut self, file: &str, records: &[Record], watch: &Watch) -> Marks {
        let pupil = records
            .iter()
            .find_map(|record| record.tag(PUPIL).map(str::trim).filter(|name| !name.is_empty()));
        let mark = |record: &Record| {
            let (rules, tries) = (&record.rules, &record.node(NodeId::ROOT).children);
            let game = crate::catalogue::name_of(rules).unwrap_or(rules.name());
            Mark {
                exercise: [game.into(), rules.board.to_string(), rules.write_position(record.initial())],
                is_solved: tries.first().map_or(Ok(false), |&last| self.is_right(record, last, watch)).ok(),
                tries: tries.len(),
                hints: hints(record),
                record: record.to_string(),
            }
        };
        let marks = records.iter().filter(|record| is_a_task(record)).map(mark).collect();
        Marks { pupil: pupil.unwrap_or(file).chars().take(40).collect(), marks }
    }

    fn is_right(&mut self, record: &Record, node: NodeId, watch: &Watch) -> Result<bool, SolveError> {
        let (rules, start) = (&record.rules, record.initial());
        let Ok(mv) = judge(rules, start, &record.node(node).step, false).verdict else { return Ok(false) };
        self.prover.take_if(|(known, _)| !known.is_same_game(rules));
        let (_, prover) = self.prover.get_or_insert_with(|| (rules.clone(), Prover::new(rules, self.memory)));
        let values = prover.values(
            &[start.clone(), rules.after(start, mv)],
            &watch.for_at_most(crate::check::EXTRA_SOLVING_TIME),
        )?;
        Ok(values[1].sign_for(start.mover) >= values[0].sign_for(start.mover))
    }
}

impl Marks {
    pub fn solved(&self) -> usize {
        self.marks.iter().filter(|mark| mark.is_solved == Some(true)).count()
    }
}

/// For each pupil, a mark for each exercise that anyone had.
pub fn aligned(class: &[Marks]) -> Vec<Vec<Option<&Mark>>> {
    let mut exercises: Vec<&[String; 3]> = Vec::new();
    for mark in class.iter().flat_map(|pupil| &pupil.marks) {
        if !exercises.contains(&&mark.exercise) {
            exercises.push(&mark.exercise);
        }
    }
    class
        .iter()
        .map(|pupil| {
            exercises.iter().map(|&it| pupil.marks.iter().find(|mark| mark.exercise == *it)).collect()
        })
        .collect()
}

/// The headings, a row for each pupil, and for more than one pupil how many solved each exercise.
pub fn class_table(class: &[Marks]) -> Vec<Vec<String>> {
    let aligned = aligned(class);
    let columns = 0..aligned.first().map_or(0, Vec::len);
    let cell = |mark: &Mark| {
        let hints = match mark.hints {
            0 => "",
            HINT_STEPS.. => tr!("mark-shown"),
            _ => tr!("mark-hint"),
        };
        match (mark.is_solved, mark.tries) {
            (_, 0) => format!("-{hints}"),
            (None, _) => "?".into(),
            (Some(true), tries) => format!("{tries}{hints}"),
            (Some(false), _) => format!("x{hints}"),
        }
    };
    let row = |(pupil, marks): (&Marks, &Vec<Option<&Mark>>)| {
        let cells = marks.iter().map(|mark| mark.map(cell).unwrap_or_default());
        let name = words::printable(&pupil.pupil).replace(['\n', '\t'], " ");
        [name, format!("{}/{}", pupil.solved(), pupil.marks.len())].into_iter().chain(cells).collect()
    };
    let solvers = columns.clone().map(|column| {
        aligned
            .iter()
            .filter(|row| row[column].is_some_and(|mark| mark.is_solved == Some(true)))
            .count()
            .to_string()
    });
    let totals = (class.len() > 1)
        .then(|| [tr!("solved-by").into(), String::new()].into_iter().chain(solvers).collect());
    let numbers = columns.map(|column| (column + 1).to_string());
    let headings =
        [tr!("pupil-heading"), tr!("solved-heading")].map(String::from).into_iter().chain(numbers).collect();
    [headings].into_iter().chain(class.iter().zip(&aligned).map(row)).chain(totals).collect()
}
