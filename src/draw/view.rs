//! What is on the board at one instant. The board knows no rules: it is told what to mark.

use super::Point;
use crate::record::Line;
use crate::rules::{Cause, Effects, Ending, Player, Position, Rules, Square};
use crate::solve::Value;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Plain,
    Win,
    Draw,
    Loss,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Arrow {
    pub from: Square,
    /// `None` leads off the board.
    pub to: Option<Square>,
    /// As in a [`Journey`](crate::rules::Journey).
    pub round: Option<(i32, i32)>,
    pub tone: Tone,
}

impl Arrow {
    pub fn new(from: Square, to: Option<Square>, tone: Tone) -> Self {
        Self { from, to, round: None, tone }
    }
}

/// A short text on a square. The text carries the meaning, and the colour repeats it.
#[derive(Clone, Debug, PartialEq)]
pub struct Label {
    pub square: Square,
    /// For a tile, its last square: the label then sits halfway there.
    pub far_end: Option<Square>,
    pub text: String,
    pub tone: Tone,
}

impl Label {
    /// "W16", "L3" or "D", for `player`. There is no number where the game is over.
    pub fn of_value(square: Square, value: Value, player: Player, next_to_move: Player) -> Self {
        let (letter, tone) = match value.sign_for(player) {
            1 => (tr!("letter-win"), Tone::Win),
            0 => (tr!("letter-draw"), Tone::Draw),
            _ => (tr!("letter-loss"), Tone::Loss),
        };
        let moves = value
            .winners_moves(next_to_move)
            .filter(|&moves| moves > 0)
            .map(|moves| moves.to_string())
            .unwrap_or_default();
        Self { square, far_end: None, text: format!("{letter}{moves}"), tone }
    }

    /// A square of the map: the Grundy value where there is one, which is 0 exactly where the player to move loses.
    pub fn on_map(square: Square, value: Value, mover: Player) -> Self {
        let label = Self::of_value(square, value, mover, mover);
        Self { text: value.grundy.map_or(label.text, |grundy| grundy.to_string()), ..label }
    }
}

/// How far one step has got.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct StepPhase {
    pub is_marked: bool,
    pub has_arrow: bool,
    /// From 0, not yet moved, to 1.
    pub slide: f32,
}

impl StepPhase {
    pub const DONE: Self = Self::sliding(1.0);

    pub const fn sliding(slide: f32) -> Self {
        Self { is_marked: false, has_arrow: false, slide }
    }
}

#[derive(Clone)]
pub struct View<'a> {
    pub rules: &'a Rules,
    /// The position after `motion`.
    pub position: &'a Position,
    pub motion: Option<(&'a Effects, f32)>,
    /// The squares that were filled together, and so look like one tile.
    pub tiles: Vec<&'a [Square]>,
    pub last_move: Vec<Square>,
    pub marked: Option<(Square, Tone)>,
    pub targets: Vec<Square>,
    pub arrows: Vec<Arrow>,
    pub badges: Vec<Label>,
    pub map: Vec<Label>,
    /// A piece that is being dragged, and where it is.
    pub held: Option<(Square, Point)>,
    /// What a click would put down, take away or turn over.
    pub ghost: Option<Effects>,
    pub picked: Vec<Square>,
    pub flags: Vec<Square>,
    /// Squares that a strategy has paired off.
    pub pairs: Vec<(Square, Square)>,
    /// Parts of the board that no move joins, each with its value.
    pub parts: Vec<(Vec<Square>, String)>,
    pub rings: Vec<(Square, Tone)>,
    /// Dashed lines, measured in squares from the top left corner. One of no length is a dot.
    pub guides: Vec<(Point, Point)>,
    /// The pieces that have ended the game, and whether they won it.
    pub pattern: Option<(Vec<Square>, Tone)>,
}

impl<'a> View<'a> {
    pub fn of_position(rules: &'a Rules, position: &'a Position) -> Self {
        Self {
            rules,
            position,
            motion: None,
            tiles: Vec::new(),
            last_move: Vec::new(),
            marked: None,
            targets: Vec::new(),
            arrows: Vec::new(),
            badges: Vec::new(),
            map: Vec::new(),
            held: None,
            ghost: None,
            picked: Vec::new(),
            flags: rules.goal_squares(),
            pairs: Vec::new(),
            rings: Vec::new(),
            parts: Vec::new(),
            guides: Vec::new(),
            pattern: None,
        }
    }

    pub fn light_up(&mut self, ending: Option<Ending>) {
        if let Some(ending @ Ending { cause: Cause::Goal { loses, .. }, .. }) = ending {
            self.pattern =
                Some((self.rules.pattern(self.position, ending), if loses { Tone::Loss } else { Tone::Win }));
        }
    }

    /// The board during the step that leads to frame `index`.
    pub fn of_step(rules: &'a Rules, line: &'a Line, index: usize, phase: StepPhase) -> Self {
        let frame = &line.frames[index];
        let mut view = Self::of_position(rules, &frame.position);
        if rules.traits.has_drops {
            view.tiles = line.frames[..=index].iter().rev().map(|frame| frame.effects.filled()).collect();
        }
        view.motion = (phase.slide < 1.0).then_some((&frame.effects, phase.slide));
        let on_board = |square: &Square| rules.board.contains(*square);
        let (from, to) =
            (frame.step.from().filter(on_board), frame.step.targets().first().copied().filter(on_board));
        if phase.slide > 0.0 && !frame.is_passed_over() {
            view.last_move = from.into_iter().chain(frame.step.targets().iter().copied()).collect();
            view.last_move
                .extend(frame.effects.region().filter(|square| !frame.step.targets().contains(square)));
        }
        if phase.slide == 1.0 {
            view.light_up(frame.ending.filter(|_| index == 0 || line.frames[index - 1].ending.is_none()));
        }
        if phase.is_marked {
            view.picked = frame.effects.region().collect();
        }
        let is_illegal = frame.fault.is_some();
        let tone = if is_illegal { Tone::Loss } else { Tone::Plain };
        view.marked = if phase.is_marked { from.or(to).map(|square| (square, tone)) } else { None };
        if phase.has_arrow || (is_illegal && phase.slide == 1.0) {
            let round = frame.effects.moved.and_then(|journey| journey.round);
            view.arrows.extend(from.map(|from| Arrow { from, to, round, tone }));
        }
        view
    }
}
