//! Tries a rule for one player against every defence.

use std::ops::Range;

use hashbrown::HashMap;

use super::finding::{BadEnd, Finding, Stake, Target};
use super::graph::{Failure, Graph, Node};
use super::{EXTRA_SOLVING_TIME, Evidence, Report, Task, Verdict, bytes_of};
use crate::Error;
use crate::problem::{Advice, Expected, Problem};
use crate::record::{Line, NodeId, Record};
use crate::rules::script::{Mv, Pos, Script};
use crate::rules::{Move, Outcome, Player, Position, Reason};
use crate::say::List;
use crate::solve::{Options, Solver, is_mistake};

/// How many positions are put to the script at a time.
const BATCH: usize = 1 << 12;

struct Strategy<'a> {
    task: &'a Task<'a>,
    script: &'a Script,
    player: Player,
    draw_is_enough: bool,
}

pub fn check(task: &Task, script: &Script) -> Result<Report, Error> {
    let strategy = Strategy::read(task, script)?;
    let starts = strategy.starts()?;
    let graph = strategy.explore(&starts)?;
    let first_failing_start = |choosing_well| {
        graph.succeeds(choosing_well, strategy.draw_is_enough)[..starts.len()]
            .iter()
            .position(|&succeeds| !succeeds)
    };
    let (player, scope) = (task.rules.side(strategy.player), task.scope(starts.len()));
    let aim = if strategy.draw_is_enough { Target::WinOrDraw } else { Target::Win };
    let (verdict, headline) = if first_failing_start(false).is_none() {
        (Verdict::Proved, Finding::Proved { scope, player, aim })
    } else if let Some(start) = first_failing_start(true) {
        (
            Verdict::Refuted,
            Finding::Refuted { position: task.rules.write_position(&starts[start]), player, aim },
        )
    } else {
        (Verdict::Incomplete, Finding::Incomplete { scope, player, aim })
    };
    let reached = graph.nodes.iter().filter(|node| !node.is_ours).count();
    let checked = Finding::Checked { starts: starts.len(), positions: reached };
    let mut report = Report {
        verdict,
        findings: vec![headline, checked],
        record: None,
        evidence: Evidence::Strategy { reached, start: None, line: Vec::new() },
        printed: Vec::new(),
    };
    if verdict != Verdict::Proved
        && let Some(failure) = graph.shortest_failure(strategy.draw_is_enough, task.watch)?
    {
        drop(graph);
        let start = &starts[failure.start];
        let (record, line) = strategy.counterexample(start, &failure, &mut report.findings);
        report.evidence = Evidence::Strategy { reached, start: Some(task.rules.write_position(start)), line };
        report.record = Some(record.to_string());
    }
    Ok(report)
}

impl<'a> Strategy<'a> {
    fn read(task: &'a Task, script: &'a Script) -> Result<Self, Error> {
        let player = script.constant("player")?.ok_or_else(|| {
            Error::new(Problem::NoPlayer).help(Advice::Add {
                example: format!("const player = \"{}\";", task.rules.player_name(Player::First)),
            })
        })?;
        let player = task.rules.find_player(&player).map_err(|error| script.blame("player", error))?;
        let draw_is_enough = match script.constant("goal")?.map(|goal| goal.to_lowercase()).as_deref() {
            None | Some("win") => false,
            Some("draw") => true,
            Some(_) => {
                return Err(script.blame(
                    "goal",
                    Error::new(Problem::WrongType {
                        key: "`goal`".into(),
                        expected: Expected::OneOf { words: List::or(["\"win\"".into(), "\"draw\"".into()]) },
                    }),
                ));
            }
        };
        Ok(Self { task, script, player, draw_is_enough })
    }

    fn is_true(
        &self,
        function: &str,
        pos: &Pos,
        arguments: impl rhai::FuncArgs + Clone,
    ) -> Result<bool, Error> {
        self.script.ask(function, pos, arguments, Expected::Truth, |answer| answer.as_bool().ok())
    }

    fn starts(&self) -> Result<Vec<Position>, Error> {
        if self.task.set_up.as_ref().is_some_and(|position| self.task.rules.ending(position).is_some()) {
            return Err(Error::new(Problem::NothingLeft));
        }
        let mut starts = Vec::new();
        let is_choosy = self.script.has("starts", 1)?;
        for start in self.task.starts() {
            let pos = Pos::new(start.clone(), None);
            if !is_choosy || self.is_true("starts", &pos, (pos.clone(),))? {
                starts.push(start.clone());
            }
        }
        if starts.is_empty() {
            return Err(self.script.blame("starts", Error::new(Problem::NoStartAccepted)));
        }
        Ok(starts)
    }

    fn explore(&self, starts: &[Position]) -> Result<Graph, Error> {
        let rules = &self.task.rules;
        let node = |position: &Position, came_by: Option<(usize, _)>, depth| Node {
            position: position.clone(),
            is_ours: position.mover == self.player,
            is_failure: false,
            moves: Vec::new(),
            came_by,
            depth,
        };
        let mut nodes: Vec<Node> = starts.iter().map(|start| node(start, None, 0)).collect();
        // A rule that looks at the opponent's last move needs a node for each move that leads to a position.
        let sees_last = self.script.mentions("last");
        let mut numbers: HashMap<(Position, Option<Mv>), usize> =
            starts.iter().map(|start| (start.clone(), None)).zip(0..).collect();
        let (mut next, mut bytes) = (0, 0);
        while next < nodes.len() {
            let batch = next..nodes.len().min(next + BATCH);
            let mut allowed = self.allowed_moves(&nodes, batch.clone())?.into_iter();
            for index in batch.clone() {
                let Node { ref position, is_ours, depth, .. } = nodes[index];
                let position = position.clone();
                let tried =
                    if is_ours { allowed.next().unwrap_or_default() } else { rules.legal_moves(&position) };
                let mut moves = Vec::with_capacity(tried.len());
                for mv in tried {
                    let last = (sees_last && !is_ours).then(|| Mv::new(rules, &position, mv));
                    let number =
                        numbers.entry((rules.after(&position, mv), last)).or_insert_with_key(|(child, _)| {
                            bytes += 150 + bytes_of(child);
                            nodes.push(node(child, Some((index, mv)), depth + 1));
                            nodes.len() - 1
                        });
                    moves.push((mv, *number));
                    bytes += 48;
                    self.task.check_memory(bytes)?;
                }
                let is_enough =
                    |outcome: Outcome| outcome.sign_for(self.player) >= i32::from(!self.draw_is_enough);
                nodes[index].is_failure =
                    moves.is_empty() && !rules.outcome(&position).is_some_and(is_enough);
                nodes[index].moves = moves;
                if index % 64 == 63 {
                    self.task.watch.report(index as u64 + 1, None)?;
                }
            }
            next = batch.end;
        }
        Ok(Graph { nodes })
    }

    /// For each node of the batch in which it is our turn.
    fn allowed_moves(&self, nodes: &[Node], batch: Range<usize>) -> Result<Vec<Vec<Move>>, Error> {
        let rules = &self.task.rules;
        let ours: Vec<&Node> = nodes[batch].iter().filter(|node| node.is_ours).collect();
        self.task.share(self.script, &ours, |script, ours| {
            let as_seen = |node: &&Node| {
                let last = node.came_by.map(|(parent, mv)| Mv::new(rules, &nodes[parent].position, mv));
                Pos::new(node.position.clone(), last)
            };
            let positions: Vec<Pos> = ours.iter().map(as_seen).collect();
            let answers =
                script.ask_all("allows", &positions, &Expected::Truth, |answer| answer.as_bool().ok())?;
            let allowed = |(pos, answers): (&Pos, Vec<bool>)| {
                pos.moves(rules)
                    .iter()
                    .zip(answers)
                    .filter_map(|(&mv, is_allowed)| is_allowed.then_some(mv))
                    .collect()
            };
            Ok(positions.iter().zip(answers).map(allowed).collect())
        })
    }

    fn counterexample(
        &self,
        start: &Position,
        failure: &Failure,
        findings: &mut Vec<Finding>,
    ) -> (Record, Vec<String>) {
        let (mut record, first) =
            Record::starting_at(self.task.rules.clone(), start, self.task.set_up.is_some());
        let rules = &self.task.rules;
        let (mut node, mut position, mut written) = (first, start.clone(), Vec::new());
        for &mv in &failure.moves {
            written.push(rules.write_move(&position, mv));
            node = record.add(node, rules.step_of(&position, mv));
            position = rules.after(&position, mv);
        }
        let end = match rules.ending(&position) {
            _ if failure.repeats => BadEnd::Repeats,
            Some(ending) => BadEnd::Lost { reason: Reason::of(rules, ending, &position) },
            None => BadEnd::NoMove,
        };
        let position = rules.write_position(start);
        findings.push(if written.is_empty() {
            Finding::FailsAtOnce { position, end: end.clone() }
        } else {
            Finding::FailingLine { position, line: written.join(" "), end: end.clone() }
        });
        let line = record.main_line();
        findings.extend(self.mark_the_slip(&mut record, &line));
        let comment = &mut record.remarks_mut(node).comment;
        *comment = format!("{comment} {}", Finding::Now { end }).trim().into();
        (record, written)
    }

    fn mark_the_slip(&self, record: &mut Record, line: &Line) -> Option<Finding> {
        let frames = &line.frames[record.placements()..];
        let positions: Vec<_> = frames.iter().map(|frame| frame.position.clone()).collect();
        let options = Options { memory: self.task.memory, winner_only: true, one_question: true };
        let Ok(values) = Solver::with_options(self.task.rules.clone(), options)
            .values(&positions, &self.task.watch.for_at_most(EXTRA_SOLVING_TIME))
        else {
            return Some(Finding::TooBigToMark);
        };
        let needed = i32::from(!self.draw_is_enough);
        let stake = if self.draw_is_enough { Stake::Draw } else { Stake::Win };
        if values[0].sign_for(self.player) < needed {
            return Some(Finding::Hopeless { stake });
        }
        let slips = |&index: &usize| {
            is_mistake(self.player, values[index - 1], values[index])
                && values[index].sign_for(self.player) < needed
        };
        let slip: NodeId = frames[(1..frames.len()).find(slips)?].node;
        let remarks = record.remarks_mut(slip);
        remarks.marks.push("??".into());
        remarks.comment = Finding::SlipHere { stake: stake.clone() }.to_string();
        Some(Finding::Slip { step: record.node(slip).step.write(&self.task.rules), stake })
    }
}
