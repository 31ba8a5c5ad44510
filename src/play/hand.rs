//! Turns clicks, drags and typing into steps.

use super::regions::Choice;
use super::{Brush, Table};
use crate::draw::{Arrow, Tone, View};
use crate::record::typed_step;
use crate::rules::{Illegal, Move, MoveKind, Square, SquareSet, Step, why_not_movable};
use crate::words;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gesture {
    Click(Square),
    Lift(Square),
    /// The end of a drag, on a square or off the board.
    Release(Option<Square>),
    Brush(Brush),
    /// A tile that was aimed at, or the button for a move that no click finishes.
    Play(Move),
    /// Lets go of the squares that were picked.
    Cancel,
}

#[derive(Default)]
pub struct Hand {
    /// The piece that was picked up.
    pub selected: Option<Square>,
    /// The squares of a drop, removal or flip that is not yet complete, in the order of the clicks.
    pub picked: Vec<Square>,
    /// The square on which a drag across such squares began.
    pub(super) anchor: Option<Square>,
    pub typed: String,
    /// Why the last try failed.
    pub objection: Option<Illegal>,
    pub brush: Option<Brush>,
}

impl Hand {
    pub fn clear(&mut self) {
        *self = Self { brush: self.brush, ..Self::default() };
    }

    pub fn is_empty(&self) -> bool {
        self.selected.is_none() && self.picked.is_empty() && self.anchor.is_none()
    }
}

impl Table {
    /// Plays a step, or notes why not. Returns whether it was played.
    pub fn attempt(&mut self, step: &Step, slides: bool) -> bool {
        self.hand.objection = self.play(step, slides).err();
        self.hand.objection.is_none()
    }

    fn make(&mut self, mv: Move) -> bool {
        self.attempt(&self.rules().step_of(self.position(), mv), true)
    }

    /// Returns whether a move was played.
    pub fn gesture(&mut self, gesture: Gesture) -> bool {
        self.hand.typed.clear();
        // A drag that could not begin has said why, and letting go must not wipe that out.
        if !matches!(gesture, Gesture::Release(_)) {
            self.hand.objection = None;
        }
        if let (Gesture::Release(to), Some(from)) = (gesture, self.hand.anchor.take()) {
            return to.is_some_and(|to| self.sweep(from, to));
        }
        match (gesture, self.hand.selected) {
            (Gesture::Lift(square), _)
                if self.position().piece_at(square).is_none() || self.picks_squares(square) =>
            {
                self.hand.anchor = Some(square);
                false
            }
            (Gesture::Lift(square), _) if self.position().to_place == 0 => self.pick_up(square),
            (Gesture::Release(to), Some(from)) if to != Some(from) => {
                self.hand.selected = None;
                match to {
                    Some(to) => self.attempt(&Step::go(from, to), false),
                    None => self.exit_from(from).is_some() && self.attempt(&Step::Exit { from }, false),
                }
            }
            (Gesture::Release(_), _) => false,
            (Gesture::Brush(brush), _) => {
                self.hand = Hand { brush: Some(brush), ..Hand::default() };
                false
            }
            (Gesture::Cancel, _) => {
                self.hand.clear();
                false
            }
            (Gesture::Play(mv), _) => self.make(mv),
            (Gesture::Click(square), Some(from)) if square == from => self.hand.selected.take().is_none(),
            (Gesture::Click(square) | Gesture::Lift(square), selected) => self.click(selected, square),
        }
    }

    fn picks_squares(&self, square: Square) -> bool {
        self.brush_at(square).is_some_and(|brush| brush != Brush::Move)
    }

    /// A drag from one square of a region to another.
    fn sweep(&mut self, from: Square, to: Square) -> bool {
        let (false, Some(brush)) = (from == to, self.brush_at(from)) else {
            return self.click(self.hand.selected, from);
        };
        let mut squares = self.hand.picked.clone();
        squares.extend([from, to].into_iter().filter(|square| !self.hand.picked.contains(square)));
        match self.fitting(brush, &squares).smallest {
            Some(mv) => self.make(mv),
            None => self.pick(brush, squares),
        }
    }

    pub fn exit_from(&self, from: Square) -> Option<Move> {
        self.moves().iter().copied().find(|mv| mv.from() == Some(from) && mv.to().is_none())
    }

    /// The move that the picked squares would make, were no more picked.
    pub fn picked_move(&self) -> Option<Move> {
        self.fitting(self.brush_at(*self.hand.picked.first()?)?, &self.hand.picked).smallest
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
        self.hand.selected = None;
        if let Some(index) = self.hand.picked.iter().position(|&picked| picked == square) {
            if let Some(mv) = self.picked_move().filter(|_| index + 1 == self.hand.picked.len()) {
                return self.make(mv);
            }
            if let Some(brush) = self.brush_at(square).filter(|_| index + 1 == self.hand.picked.len())
                && self.attempt(&brush.step(self.hand.picked.clone()), true)
            {
                return true;
            }
            self.hand.picked.truncate(index);
            return false;
        }
        if let Some(mv) = self.tile_on(square) {
            return self.make(mv);
        }
        let is_movable =
            self.position().to_place == 0 && why_not_movable(self.rules(), self.position(), square).is_none();
        // Where a click can do nothing, any brush can say why.
        match self
            .brush_at(square)
            .or_else(|| self.brushes().into_iter().find(|&brush| !is_movable && brush != Brush::Move))
        {
            Some(brush) if self.is_aimed(brush) => self.refuse_tile(brush, square),
            Some(brush) if brush != Brush::Move => {
                self.pick(brush, [&self.hand.picked[..], &[square]].concat())
            }
            _ => self.pick_up(square),
        }
    }

    /// Says why no tile goes on `square`.
    fn refuse_tile(&mut self, brush: Brush, square: Square) -> bool {
        let rules = self.rules();
        let shape = self.moves().iter().find_map(|&mv| match mv.0 {
            MoveKind::Put { shape, .. } if Brush::of(mv) == Some(brush) => Some(shape),
            _ => None,
        });
        let squares: Vec<Square> = rules.tile(square, shape.unwrap_or_default()).collect();
        if squares.len() < rules.shape(shape.unwrap_or_default()).len() {
            self.hand.objection = Some(Illegal::DoesNotFit);
            return false;
        }
        self.attempt(&brush.step(squares), true)
    }

    /// Plays the move that `squares` settle, or keeps them while they can still become one.
    fn pick(&mut self, brush: Brush, squares: Vec<Square>) -> bool {
        if let Some(mv) = self.settled(brush, &squares) {
            return self.make(mv);
        }
        if self.fitting(brush, &squares).count == 0 {
            return self.attempt(&brush.step(squares), true);
        }
        self.go_to(self.at);
        self.hand.picked = squares;
        false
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
        const LONGEST: usize = 200;
        self.hand.objection = None;
        if character == '\u{8}' {
            self.hand.typed.pop();
        } else if !character.is_control() && self.hand.typed.len() < LONGEST {
            self.hand.typed.push(character);
        }
        if character == '\n' && self.hand.typed.is_empty() {
            return self.picked_move().is_some_and(|mv| self.make(mv));
        }
        let is_submitted = character == '\n';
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
        // A removal that its shape does not tell apart is written with all its squares.
        let has_wide_shapes = self.rules().traits.region_sizes.is_some_and(|(_, most)| most > 1);
        let longest = |choice: &Choice| match choice.mv.0 {
            MoveKind::Remove { also: Some(_), .. } if has_wide_shapes => usize::MAX,
            _ => choice.squares.len(),
        };
        let widest =
            self.options().choices.iter().filter(|choice| choice.brush != Brush::Move).map(longest).max();
        let is_bare = Square::parse(self.hand.typed.trim()).is_some();
        let names_a_piece = |squares: &[Square]| {
            self.position().to_place == 0
                && why_not_movable(self.rules(), self.position(), squares[0]).is_none()
        };
        let is_complete = match &step {
            Step::Put { squares, .. } if names_a_piece(squares) => {
                self.hand.selected = Some(squares[0]);
                false
            }
            Step::Put { squares, .. } | Step::Remove { squares } | Step::Flip { squares, .. } => {
                widest.is_some_and(|widest| squares.len() >= widest)
            }
            _ => true,
        };
        if !is_submitted && (could_grow || !is_complete) {
            return false;
        }
        self.hand.typed.clear();
        self.hand.selected = None;
        let is_a_whole_move = || {
            self.hand.picked.is_empty()
                && self.rules().moves_meant(self.position(), &step, &self.moves()).len() == 1
        };
        match step.targets() {
            &[square] if is_bare && self.rules().board.contains(square) && !is_a_whole_move() => {
                self.click(None, square)
            }
            _ => self.attempt(&step, true),
        }
    }

    pub(super) fn show_hand<'a>(&'a self, view: &mut View<'a>) {
        if !self.is_still() && self.hand.is_empty() {
            return;
        }
        let picked = self.hand.picked.iter().copied().collect();
        let brush = self.hand.picked.first().map_or_else(|| self.brush(false), |&first| self.brush_at(first));
        let mut targets = SquareSet::default();
        for choice in &self.options().choices {
            match self.hand.selected {
                Some(from) if choice.mv.from() == Some(from) => {
                    targets.extend(choice.mv.to());
                    view.arrows.extend(choice.mv.to().is_none().then(|| Arrow::new(from, None, Tone::Plain)));
                }
                None if Some(choice.brush) == brush && SquareSet::is_subset(&picked, &choice.squares) => {
                    targets.extend(choice.squares.iter());
                }
                _ => {}
            }
        }
        view.targets = targets.iter().filter(|&square| !picked.contains(square)).collect();
        view.picked = self
            .hand
            .picked
            .iter()
            .copied()
            .chain(self.hand.anchor.filter(|&at| self.picks_squares(at)))
            .collect();
        view.marked = self.hand.selected.map(|square| (square, Tone::Plain)).or(view.marked);
    }
}
