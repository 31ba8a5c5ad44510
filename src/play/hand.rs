//! Turns clicks, drags and typing into steps.

use super::Table;
use crate::draw::{Arrow, Tone, View};
use crate::record::typed_step;
use crate::rules::Illegal;
use crate::rules::why_not_movable;
use crate::rules::{Journey, KindId, Move, Square, Step};
use crate::words;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gesture {
    Click(Square),
    Lift(Square),
    /// The end of a drag, on a square or off the board.
    Release(Option<Square>),
    /// The kind and shape that a click is to put down.
    Brush((KindId, u16)),
    /// The button for a move that has no square to click.
    Exit(Square),
    Pass,
}

#[derive(Default)]
pub struct Hand {
    pub selected: Option<Square>,
    /// The empty square on which a drag began, to lay a tile.
    anchor: Option<Square>,
    pub typed: String,
    /// Why the last try failed.
    pub objection: Option<Illegal>,
    /// The kind and shape that a click puts down, where there is a choice.
    pub brush: Option<(KindId, u16)>,
}

impl Hand {
    pub fn clear(&mut self) {
        *self = Self { brush: self.brush, ..Self::default() };
    }
}

impl Table {
    pub fn moves(&self) -> Vec<Move> {
        if self.frame().ending.is_some() { Vec::new() } else { self.rules().legal_moves(self.position()) }
    }

    /// What the player to move could put down.
    pub fn brushes(&self) -> Vec<(KindId, u16)> {
        let mut brushes: Vec<_> = self.moves().into_iter().filter_map(Move::brush).collect();
        brushes.sort_unstable();
        brushes.dedup();
        brushes
    }

    pub fn brush(&self) -> Option<(KindId, u16)> {
        let brushes = self.brushes();
        self.hand.brush.filter(|brush| brushes.contains(brush)).or(brushes.first().copied())
    }

    /// The drop that a click on `square` makes: the one that begins there, or else any that covers it.
    pub fn drop_on(&self, square: Square) -> Option<Move> {
        let brush = self.brush();
        let covers = |mv: &Move| mv.brush() == brush && mv.effects(self.rules()).filled().contains(&square);
        self.moves().into_iter().filter(covers).max_by_key(|mv| mv.to())
    }

    /// The first square of the tile that a pointer means: of those under it, the one whose middle is nearest, which is
    /// where its badge is. `distance` is from the pointer to halfway between two squares, in squares.
    pub fn aimed_at(&self, square: Square, distance: impl Fn(Square, Square) -> f32) -> Square {
        const BADGE_RADIUS: f32 = 0.2;
        /// So that the very middle of a square means the tile that begins there, as typing its name does.
        const HEAD_START: f32 = 0.02;
        let (Some(brush), None) = (self.brush(), self.hand.selected) else { return square };
        let mut nearest = (f32::INFINITY, square);
        for mv in self.moves() {
            let effects = mv.effects(self.rules());
            let squares = effects.filled();
            let (Some(&at), Some(&last)) = (squares.first(), squares.last()) else { continue };
            let away = distance(at, last) - if at == square { HEAD_START } else { 0.0 };
            if mv.brush() == Some(brush)
                && away < nearest.0
                && (away < BADGE_RADIUS || squares.contains(&square))
            {
                nearest = (away, at);
            }
        }
        nearest.1
    }

    /// Plays a step, or notes why not. Returns whether it was played.
    pub fn attempt(&mut self, step: &Step, slides: bool) -> bool {
        self.hand.objection = self.play(step, slides).err();
        self.hand.objection.is_none()
    }

    /// Returns whether a move was played.
    pub fn gesture(&mut self, gesture: Gesture) -> bool {
        self.hand.typed.clear();
        // A drag that could not begin has said why, and letting go must not wipe that out.
        if !matches!(gesture, Gesture::Release(_)) {
            self.hand.objection = None;
        }
        if let (Gesture::Release(Some(to)), Some(from)) = (gesture, self.hand.anchor.take()) {
            return self.lay_tile(from, to);
        }
        match (gesture, self.hand.selected) {
            (Gesture::Lift(square), _) if self.position().piece_at(square).is_none() => {
                self.hand.anchor = Some(square);
                false
            }
            (Gesture::Lift(square), _) if self.position().to_place == 0 => self.pick_up(square),
            (Gesture::Release(to), Some(from)) if to != Some(from) => {
                self.hand.selected = None;
                match to {
                    Some(to) => self.attempt(&Step::go(from, to), false),
                    None => self.can_exit(from) && self.attempt(&Step::Exit { from }, false),
                }
            }
            (Gesture::Release(_), _) => false,
            (Gesture::Brush(brush), _) => {
                self.hand.brush = Some(brush);
                false
            }
            (Gesture::Exit(from), _) => self.attempt(&Step::Exit { from }, true),
            (Gesture::Pass, _) => self.attempt(&Step::Pass, true),
            (Gesture::Click(square), Some(from)) if square == from => self.hand.selected.take().is_none(),
            (Gesture::Click(square) | Gesture::Lift(square), selected) => self.click(selected, square),
        }
    }

    fn lay_tile(&mut self, from: Square, to: Square) -> bool {
        if from == to {
            return self.click(self.hand.selected, from);
        }
        let covers = |step: &Step| {
            step.from().is_none() && step.targets().contains(&from) && step.targets().contains(&to)
        };
        let fitting =
            self.moves().into_iter().map(|mv| self.rules().step_of(self.position(), mv)).find(covers);
        self.attempt(&fitting.unwrap_or(Step::Put { kind: None, squares: vec![from, to] }), true)
    }

    pub fn can_exit(&self, from: Square) -> bool {
        self.moves().iter().any(|mv| mv.from() == Some(from) && mv.to().is_none())
    }

    fn click(&mut self, selected: Option<Square>, square: Square) -> bool {
        let (rules, position) = (self.rules(), self.position());
        let is_target =
            |from| self.moves().iter().any(|mv| (mv.from(), mv.to()) == (Some(from), Some(square)));
        if let Some(from) =
            selected.filter(|&from| is_target(from) || why_not_movable(rules, position, square).is_some())
        {
            return self.attempt(&Step::go(from, square), true);
        }
        if let Some(mv) = self.drop_on(square) {
            return self.attempt(&rules.step_of(position, mv), true);
        }
        if position.to_place == 0 && why_not_movable(rules, position, square).is_none() {
            return self.pick_up(square);
        }
        match self.brush() {
            Some((_, shape)) if rules.tile(square, shape).count() < rules.shape(shape).len() => {
                self.hand.objection = Some(Illegal::DoesNotFit);
                false
            }
            Some((kind, shape)) => self
                .attempt(&Step::Put { kind: Some(kind), squares: rules.tile(square, shape).collect() }, true),
            None => self.pick_up(square),
        }
    }

    fn pick_up(&mut self, square: Square) -> bool {
        self.go_to(self.at);
        self.hand.objection = match self.frame().ending {
            Some(_) => Some(Illegal::GameOver),
            None => why_not_movable(self.rules(), self.position(), square),
        };
        self.hand.selected = self.hand.objection.is_none().then_some(square);
        false
    }

    /// Takes a typed character, and plays the move once it can only be one thing. `\n` submits what is there.
    pub fn type_character(&mut self, character: char) -> bool {
        const LONGEST: usize = 60;
        self.hand.objection = None;
        if character == '\u{8}' {
            self.hand.typed.pop();
        } else if !character.is_control() && self.hand.typed.len() < LONGEST {
            self.hand.typed.push(character);
        }
        let is_submitted = character == '\n' && !self.hand.typed.is_empty();
        let Some(step) = typed_step(&self.hand.typed, self.rules()) else {
            if is_submitted {
                self.hand.objection = Some(Illegal::NotAMove { typed: words::quoted(&self.hand.typed) });
                self.hand.typed.clear();
            }
            return false;
        };
        let could_grow = step
            .targets()
            .last()
            .is_some_and(|last| u32::from(last.rank()) * 10 <= self.rules().board.ranks.into());
        let widest = self.brushes().iter().map(|&(_, shape)| self.rules().shape(shape).len()).max();
        let names_a_piece = |squares: &[Square]| {
            self.position().to_place == 0
                && why_not_movable(self.rules(), self.position(), squares[0]).is_none()
        };
        let is_complete = match &step {
            Step::Put { squares, .. } if names_a_piece(squares) => {
                self.hand.selected = Some(squares[0]);
                false
            }
            Step::Put { squares, .. } => widest.is_some_and(|widest| squares.len() >= widest),
            _ => true,
        };
        if !is_submitted && (could_grow || !is_complete) {
            return false;
        }
        let is_bare = !std::mem::take(&mut self.hand.typed).contains('@');
        self.hand.selected = None;
        match step.targets() {
            &[square] if is_bare && step.from().is_none() && self.rules().board.contains(square) => {
                self.click(None, square)
            }
            _ => self.attempt(&step, true),
        }
    }

    pub(super) fn show_hand<'a>(&'a self, view: &mut View<'a>) {
        if !self.is_still() && self.hand.selected.is_none() {
            return;
        }
        let (moves, brush) = (self.moves(), self.brush());
        for mv in moves {
            if mv.from() != self.hand.selected || (mv.from().is_none() && mv.brush() != brush) {
                continue;
            }
            let effects = mv.effects(self.rules());
            view.targets.extend(effects.arrivals());
            if let Some(Journey { piece, to: None }) = effects.moved {
                view.arrows.push(Arrow { from: piece.square(), to: None, tone: Tone::Plain });
            }
        }
        view.targets.sort_unstable();
        view.targets.dedup();
        view.marked = self.hand.selected.map(|square| (square, Tone::Plain)).or(view.marked);
    }
}
