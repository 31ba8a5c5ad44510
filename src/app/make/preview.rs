//! The game that the text describes: its board, who wins it and how, and its rules in words.

use std::sync::Arc;

use eframe::egui::Ui;

use crate::app::widgets::{self, muted, strong};
use crate::app::{board, repaint_at};
use crate::draw::{Geometry, View};
use crate::explain::Explanation;
use crate::make::{Draft, Tool};
use crate::play::{Gesture, Job, JobRunner, Reply, Session, Table};
use crate::rules::{Position, describe};
use crate::{Error, Record, Rules};

/// How long changes must pause before the game is solved, in seconds.
const SETTLING_TIME: f64 = 0.3;

pub struct Preview {
    pub error: Option<Error>,
    /// The last rules that were valid.
    table: Option<Table>,
    answer: Option<Reply>,
    solve_at: Option<f64>,
    jobs: JobRunner,
    explanation: Option<Arc<Explanation>>,
    explainer: JobRunner,
}

impl Preview {
    pub fn new(text: &str, session: &mut Session) -> Self {
        let mut preview = Self {
            error: None,
            table: None,
            answer: None,
            solve_at: None,
            jobs: session.new_job_runner(),
            explanation: None,
            explainer: session.new_job_runner(),
        };
        preview.read(text, 0.0);
        preview
    }

    pub fn read(&mut self, text: &str, now: f64) {
        let rules = Rules::parse(text);
        self.error = rules.as_ref().err().cloned();
        if let Ok(rules) = rules {
            self.table = Some(Table::new(Record::new(Arc::new(rules), None)));
            (self.answer, self.explanation, self.solve_at) = (None, None, Some(now + SETTLING_TIME));
            self.explainer.cancel();
        }
    }

    pub fn valid_rules(&self) -> Option<&Rules> {
        self.table.as_ref().filter(|_| self.error.is_none()).map(Table::rules)
    }

    pub fn board(
        &mut self,
        ui: &mut Ui,
        session: &Session,
        draft: Option<&mut Draft>,
        tool: Tool,
        most: f32,
    ) {
        let Some(table) = &mut self.table else { return };
        let geometry = board::allocate(ui, table.rules().board, false, most);
        if tool == Tool::Try {
            try_moves(ui, table, &geometry, session.table().now);
        } else {
            edit(ui, table.rules(), &geometry, draft.filter(|_| self.error.is_none()), tool);
        }
    }

    pub fn answer(&mut self, ui: &mut Ui, session: &Session, has_lines: bool) {
        if let Some(table) = &self.table {
            if self.solve_at.take_if(|due| session.table().now >= *due).is_some() {
                self.jobs.start(table.rules(), Job::Solve);
                self.explainer.start(table.rules(), Job::Explain);
            }
            if let Some((_, reply)) = self.explainer.poll() {
                self.explanation = reply.explanation().and_then(Result::ok);
            }
            if let Some((_, reply)) = self.jobs.poll().filter(|_| self.solve_at.is_none()) {
                self.answer = Some(reply);
            }
        }
        repaint_at(ui.ctx(), self.solve_at);
        let shown =
            |error: &Error| Error { place: error.place.clone().filter(|_| has_lines), ..error.clone() };
        if let Some(error) = &self.error {
            return widgets::problem(ui, shown(error));
        }
        if let Some(warning) = self.valid_rules().and_then(|rules| rules.warnings.first()) {
            widgets::problem(ui, shown(warning));
        }
        let found = self.valid_rules().zip(self.explanation.as_deref().and_then(Explanation::rule));
        let answer = match &self.answer {
            Some(Reply::Solution(solution)) => solution.to_string(),
            _ if let Some((rules, rule)) = found => rule.promise(rules),
            Some(Reply::TooBig(error)) => tr!("too-big-to-solve-here", error),
            Some(Reply::Failed(error)) => tr!("solving-failed", error),
            _ => widgets::with_progress(tr!("solving"), self.jobs.progress),
        };
        widgets::card(ui, |ui| {
            ui.label(strong(answer, 15.0));
            match found {
                Some((rules, rule)) => ui.label(rule.in_brief(rules)),
                None if self.explanation.is_some() => muted(ui, tr!("no-short-rule")),
                None => muted(ui, widgets::with_progress(tr!("doing-explain"), None)),
            }
        });
    }

    pub fn in_words(&self, ui: &mut Ui) {
        if let Some(rules) = self.valid_rules() {
            muted(ui, crate::words::join(describe(rules), " "));
        }
    }
}

/// The first start, with the goals flagged. The piece under the pointer shows where it can go.
fn edit(ui: &mut Ui, rules: &Rules, geometry: &Geometry, draft: Option<&mut Draft>, tool: Tool) {
    let start = &rules.starts()[0];
    let pointing = board::interact(ui, geometry, rules, start);
    if let (Some(Gesture::Click(square) | Gesture::Lift(square)), Some(draft)) = (pointing.gesture, draft) {
        draft.click(rules, tool, square);
    }
    let mut view = View::of_position(rules, start);
    view.flags = rules.kinds.iter().flat_map(|kind| kind.goal_sets()).flat_map(|set| set.iter()).collect();
    let mut squares =
        pointing.hovered.into_iter().chain(start.pieces.iter().rev().map(|piece| piece.square()));
    if let Some((square, kind)) =
        squares.find_map(|square| Some((square, rules.kind(start.piece_at(square)?))))
        && !kind.leaps.is_empty()
    {
        let mut moves = Vec::new();
        rules.list_moves(&Position { mover: kind.owner.unwrap_or(start.mover), ..start.clone() }, &mut moves);
        view.targets = moves.iter().filter(|mv| mv.from() == Some(square)).filter_map(|mv| mv.to()).collect();
        view.last_move = vec![square];
    }
    board::paint(ui, &view, geometry);
}

fn try_moves(ui: &mut Ui, table: &mut Table, geometry: &Geometry, now: f64) {
    board::play_on(ui, table, geometry, now);
    if table.at > 0 && ui.link(tr!("reset-the-board")).clicked() {
        *table = Table::new(Record::new(table.record.rules.clone(), None));
    }
}
