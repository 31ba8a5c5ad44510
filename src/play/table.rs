//! One game: the place in it, edits and their undoing, and the replay.

use std::cell::RefCell;
use std::sync::Arc;

use super::clock::{Motion, Pace};
use super::hand::Hand;
use super::regions::Choice;
use crate::draw::{Arrow, StepPhase, Tone, View};
use crate::record::drawings::{self, Drawing};
use crate::record::{Frame, GameResult, Line, MAX_MOVES, MAX_NESTING, NodeId, Record};
use crate::rules::Illegal;
use crate::rules::judge;
use crate::rules::{Move, Player, Position, Rules, Step};

pub struct Table {
    pub record: Record,
    /// The line that is on show, and the frame of it that is on the board.
    pub line: Line,
    pub at: usize,
    pub hand: Hand,
    /// Goes up whenever the record changes.
    pub revision: u64,
    pub is_replaying: bool,
    pub speed: f64,
    pub now: f64,
    motion: Option<Motion>,
    /// Moves that were taken back, and variations that were deleted, each with its place among its siblings.
    undone: Vec<(NodeId, usize)>,
    deleted: Vec<(NodeId, usize)>,
    /// The record's result before moves were taken back, to be restored when all are redone.
    undone_claim: GameResult,
    /// The move played from here is a second try, and takes the place of the first in the main line.
    retry_from: Option<NodeId>,
    options: RefCell<Arc<Options>>,
}

/// What can be played. Every frame asks, and a position may have thousands of moves or a slow script.
#[derive(Default)]
pub struct Options {
    /// `None` once the game has ended.
    position: Option<Position>,
    moves: Arc<[Move]>,
    pub choices: Vec<Choice>,
}

impl Table {
    pub fn new(record: Record) -> Self {
        let line = record.main_line();
        Self {
            at: line.steps(),
            line,
            record,
            hand: Hand::default(),
            revision: 0,
            is_replaying: false,
            speed: 1.0,
            now: 0.0,
            motion: None,
            undone: Vec::new(),
            deleted: Vec::new(),
            undone_claim: GameResult::Unfinished,
            retry_from: None,
            options: RefCell::default(),
        }
    }

    pub fn options(&self) -> Arc<Options> {
        let position = self.frame().ending.is_none().then(|| self.position());
        if self.options.borrow().position.as_ref() != position {
            let moves = position.map(|position| self.rules().legal_moves(position)).unwrap_or_default();
            let choices = moves.iter().filter_map(|&mv| Choice::of(self, mv)).collect();
            self.options.replace(Arc::new(Options {
                position: position.cloned(),
                moves: moves.into(),
                choices,
            }));
        }
        self.options.borrow().clone()
    }

    pub fn moves(&self) -> Arc<[Move]> {
        self.options().moves.clone()
    }

    pub fn rules(&self) -> &Rules {
        &self.record.rules
    }

    pub fn frame(&self) -> &Frame {
        &self.line.frames[self.at]
    }

    pub fn position(&self) -> &Position {
        &self.frame().position
    }

    /// The frame that is to be seen. A step that is announced before it is made has not happened until it has slid.
    pub fn shown(&self) -> usize {
        let is_under_way = |motion: Motion| {
            matches!(motion.pace, Pace::Stepped | Pace::Replayed) && motion.phase(self.now).slide < 1.0
        };
        self.at - usize::from(self.motion.is_some_and(is_under_way))
    }

    pub fn shown_frame(&self) -> &Frame {
        &self.line.frames[self.shown()]
    }

    /// The player whose step is being replayed, or else the one to move.
    pub fn active_player(&self) -> Option<Player> {
        let frame =
            if self.is_replaying { &self.line.frames[self.at.saturating_sub(1)] } else { self.shown_frame() };
        frame.ending.is_none().then_some(frame.position.mover)
    }

    pub fn is_at_end(&self) -> bool {
        self.at == self.line.steps()
    }

    /// The first move of the innermost variation that the board is in.
    pub fn variation(&self) -> Option<NodeId> {
        self.line.frames[1..=self.at]
            .iter()
            .rev()
            .map(|frame| frame.node)
            .find(|&node| self.record.branch_index(node) > 0)
    }

    /// "12 / 43": placements are not counted.
    pub fn counter(&self) -> String {
        let [at, steps] =
            [self.at, self.line.steps()].map(|count| count.saturating_sub(self.record.placements()));
        format!("{at} / {steps}")
    }

    pub fn is_still(&self) -> bool {
        self.motion.is_none() && !self.is_replaying
    }

    /// Moves time on. Returns when the picture next changes, if it will.
    pub fn tick(&mut self, now: f64) -> Option<f64> {
        self.now = now;
        self.motion.take_if(|motion| now >= motion.ends());
        if self.is_replaying && self.motion.is_none() {
            self.is_replaying = !self.is_at_end();
            if self.is_replaying {
                self.at += 1;
                self.start_motion(Pace::Replayed);
            }
        }
        self.motion.map(|motion| motion.next_change(now))
    }

    pub fn view(&self) -> View<'_> {
        let (index, phase) = match self.motion {
            Some(motion) if motion.pace == Pace::Backward => (self.at + 1, motion.phase(self.now)),
            Some(motion) => (self.at, motion.phase(self.now)),
            None => (self.at, StepPhase::DONE),
        };
        let mut view = View::of_step(self.rules(), &self.line, index, phase);
        self.show_hand(&mut view);
        let is_on_the_board =
            |it: &Drawing| self.rules().board.contains(it.from) && self.rules().board.contains(it.to);
        for Drawing { colour, from, to } in
            self.comment_and_drawings().1.into_iter().filter(|it| phase.slide == 1.0 && is_on_the_board(it))
        {
            let tone = match colour {
                'G' => Tone::Plain,
                'R' => Tone::Loss,
                'B' => Tone::Win,
                _ => Tone::Draw,
            };
            if from == to {
                view.rings.push((from, tone))
            } else {
                view.arrows.push(Arrow::new(from, Some(to), tone))
            }
        }
        view
    }

    fn start_motion(&mut self, pace: Pace) {
        self.motion = Some(Motion { pace, began: self.now, speed: self.speed });
    }

    /// Shows the line through `node`, with `node` on the board.
    fn show(&mut self, node: NodeId) {
        self.line = self.record.line_through(node);
        self.go_to(self.record.path_to(node).len());
    }

    pub fn go_to(&mut self, index: usize) {
        self.at = index.min(self.line.steps());
        (self.motion, self.is_replaying) = (None, false);
        self.hand.clear();
    }

    pub fn go_to_node(&mut self, node: NodeId) {
        let is_next = self.record.node(node).parent == self.frame().node && node != NodeId::ROOT;
        self.show(node);
        if is_next {
            self.start_motion(Pace::Stepped);
        }
    }

    /// Goes back to before the step at `node`.
    pub fn try_again(&mut self, node: NodeId) {
        self.show(node);
        self.go_to(self.at - 1);
        self.retry_from = Some(self.frame().node);
    }

    pub(super) fn is_trying_again(&self) -> bool {
        self.retry_from == Some(self.frame().node)
    }

    pub fn step_forward(&mut self) {
        let was_at_end = self.is_at_end();
        self.go_to(self.at + 1);
        if !was_at_end {
            self.start_motion(Pace::Stepped);
        }
    }

    pub fn step_back(&mut self) {
        let Some(before) = self.at.checked_sub(1) else { return self.go_to(0) };
        self.go_to(before);
        self.start_motion(Pace::Backward);
    }

    /// At the end of the game, playing starts again from the beginning.
    pub fn toggle_replay(&mut self) {
        if !self.is_replaying && self.is_at_end() {
            self.go_to(0);
        }
        self.is_replaying = !self.is_replaying && self.line.steps() > 0;
        self.hand.clear();
    }

    /// An illegal step changes nothing, and the error says why. A dragged piece is there already, so it does not slide.
    pub fn play(&mut self, step: &Step, slides: bool) -> Result<(), Illegal> {
        let parent = self.frame().node;
        let mv = judge(self.rules(), self.position(), step, self.frame().ending.is_some()).verdict?;
        let step = self.rules().step_of(self.position(), mv);
        let is_this =
            |node: NodeId| self.record.node(node).parent == parent && self.record.node(node).step == step;
        if let Some(known) = self.record.node(parent).children.iter().copied().find(|&child| is_this(child)) {
            self.show(known);
        } else if self.undone.last().is_some_and(|&(node, _)| is_this(node)) {
            self.redo();
        } else {
            self.add(parent, step)?;
        }
        if self.retry_from.take() == Some(parent) {
            self.promote();
        }
        self.motion = None;
        if slides {
            self.start_motion(Pace::Played);
        }
        Ok(())
    }

    fn add(&mut self, parent: NodeId, step: Step) -> Result<(), Illegal> {
        let nesting = self.line.frames[1..=self.at]
            .iter()
            .filter(|frame| self.record.branch_index(frame.node) > 0)
            .count();
        if !self.record.has_room_for_a_move() || (nesting >= MAX_NESTING && !self.is_at_end()) {
            return Err(Illegal::TooLong { moves: MAX_MOVES, nesting: MAX_NESTING });
        }
        let replaced = self
            .undone
            .last()
            .filter(|&&(node, _)| self.record.node(node).parent == parent)
            .map(|&(_, index)| index);
        let node = self.record.add(parent, step);
        if let Some(index) = replaced {
            self.record.detach(node);
            self.record.attach(node, index);
        }
        self.undone.clear();
        self.deleted.clear();
        self.changed(node);
        if self.variation().is_none() {
            self.record.claimed = GameResult::Unfinished;
        }
        Ok(())
    }

    fn changed(&mut self, node: NodeId) {
        self.revision += 1;
        self.show(node);
    }

    /// Brings back the variation just deleted, if there is one.
    pub fn undo_deletion(&mut self) -> bool {
        let Some((node, index)) = self.deleted.pop() else { return false };
        self.record.attach(node, index);
        self.changed(node);
        true
    }

    /// Takes back the move on the board. One that has moves after it is only stepped back over, so that they are safe.
    pub fn undo(&mut self) -> bool {
        let last = self.frame().node;
        if last == NodeId::ROOT || !self.is_at_end() {
            self.step_back();
            return last != NodeId::ROOT;
        }
        if self.undone.is_empty() {
            self.undone_claim = self.record.claimed;
        }
        if self.variation().is_none() {
            self.record.claimed = GameResult::Unfinished;
        }
        self.undone.push((last, self.record.detach(last)));
        self.changed(self.record.node(last).parent);
        true
    }

    pub fn has_deletions(&self) -> bool {
        !self.deleted.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    pub fn redo(&mut self) -> bool {
        let Some((node, index)) = self.undone.pop() else { return false };
        self.record.attach(node, index);
        if self.undone.is_empty() {
            self.record.claimed = self.undone_claim;
        }
        self.changed(node);
        self.start_motion(Pace::Played);
        true
    }

    /// A copy in which the line on the board is the main line, unless that would nest the others too deep to be read.
    pub fn record_with_main_line(&self) -> Record {
        let mut record = self.record.clone();
        for frame in &self.line.frames[1..] {
            if record.branch_index(frame.node) > 0 {
                record.promote(frame.node);
                record.claimed = GameResult::Unfinished;
            }
        }
        if record.nesting() > MAX_NESTING { self.record.clone() } else { record }
    }

    pub fn promote(&mut self) {
        self.record = self.record_with_main_line();
        self.undone.clear();
        self.changed(self.frame().node);
    }

    pub fn delete_variation(&mut self) {
        if let Some(node) = self.variation() {
            self.deleted.push((node, self.record.detach(node)));
            self.undone.clear();
            self.changed(self.record.node(node).parent);
        }
    }

    pub fn comment_and_drawings(&self) -> (String, Vec<Drawing>) {
        drawings::split(&self.record.node(self.frame().node).remarks().comment)
    }

    pub fn set_comment(&mut self, comment: String) {
        self.annotate(&comment, &self.comment_and_drawings().1);
    }

    /// Drawing the same again rubs it out.
    pub fn draw(&mut self, drawing: Drawing) {
        let (comment, mut drawings) = self.comment_and_drawings();
        let old = drawings.extract_if(.., |it| (it.from, it.to) == (drawing.from, drawing.to)).last();
        drawings.extend(Some(drawing).filter(|&new| old != Some(new)));
        self.annotate(&comment, &drawings);
    }

    fn annotate(&mut self, comment: &str, drawings: &[Drawing]) {
        self.record.remarks_mut(self.frame().node).comment = drawings::join(comment, drawings);
        self.revision += 1;
    }
}
