//! The pictures that go with a rule.

use super::Found;
use super::book::{Book, Page};
use super::formula::Numbers;
use super::image::{Image, Trace};
use super::rule::{Idea, Rule};
use super::{symmetry, wording};
use crate::draw::{Arrow, Figure, Label, Point, Tone};
use crate::rules::{BoardSize, Position, Rules, Square, Symmetry};
use crate::say::List;
use crate::words;

const EXCEPTION_TONES: [Tone; 3] = [Tone::Loss, Tone::Win, Tone::Draw];

fn label(square: Square, text: impl ToString, tone: Tone) -> Label {
    Label { square, far_end: None, text: text.to_string(), tone }
}

impl Found {
    pub fn figures(&self, rules: &Rules) -> Vec<Figure> {
        let (rule, positions) = (&self.rule, self.example.positions(rules));
        let opening = usize::from(rule.opening.is_some()).min(self.example.moves.len());
        match &rule.idea {
            Idea::Book(book) => book.figures(rules, rule),
            Idea::Pairing(pairing) => {
                let caption = tr!("figure-pairs").into();
                vec![Figure {
                    pairs: pairing.pairs.clone(),
                    caption,
                    ..Figure::new(rules, positions[opening].clone())
                }]
            }
            Idea::AnyMove if rules.traits.has_drops => {
                let moves = self.example.moves.len();
                vec![Figure {
                    caption: tr!("figure-one-game", moves),
                    ..self.first_moves(rules, &positions, moves)
                }]
            }
            _ => vec![self.first_answer(rules, &positions)],
        }
    }

    /// The example up to the player's first answer to a move.
    fn first_answer(&self, rules: &Rules, positions: &[Position]) -> Figure {
        let shown =
            if self.example.start.mover == self.rule.player { 3 } else { 2 }.min(self.example.moves.len());
        let mut figure = self.first_moves(rules, positions, shown);
        let caption =
            |index| format!("{}. {}", index + 1, self.example.caption(rules, &self.rule, positions, index));
        figure.caption = words::join((0..shown).map(caption), "\n");
        match &self.rule.idea {
            Idea::Mirror(mirror) => figure.guides = guides(mirror.image, rules.board),
            Idea::Halves(images) => {
                let image = symmetry::halving(rules, images, &figure.position);
                figure.guides = image.map(|image| guides(image, rules.board)).unwrap_or_default();
            }
            Idea::Formula(formula) if formula.terms[0].numbers.is_a_table() => {
                let is_marks = matches!(formula.terms[0].numbers, Numbers::Unmarked(..));
                let caption = if is_marks { tr!("figure-marks") } else { tr!("figure-table") }.into();
                figure = Figure { caption, ..Figure::new(rules, self.example.start.clone()) };
                figure.map = table(rules, &formula.terms[0].numbers);
            }
            _ => {}
        }
        figure
    }

    /// The position after so many moves of the example, with each of them numbered.
    fn first_moves(&self, rules: &Rules, positions: &[Position], count: usize) -> Figure {
        let mut figure = Figure::new(rules, positions[count].clone());
        for (index, (&mv, position)) in self.example.moves.iter().zip(positions).take(count).enumerate() {
            let tone = if position.mover == self.rule.player { Tone::Plain } else { Tone::Loss };
            let (trace, effects) = (Trace::of(rules, position, mv), mv.effects(rules, position));
            let round = effects.moved.and_then(|journey| journey.round);
            figure.arrows.extend(trace.from.map(|from| Arrow { from, to: mv.to(), round, tone }));
            figure.tiles.insert(0, effects.filled().to_vec());
            figure.tinted.extend(effects.region());
            let at = rules.step_of(position, mv).targets().first().copied().or(trace.from);
            figure.badges.retain(|badge| Some(badge.square) != at);
            figure.badges.extend(at.map(|square| label(square, index + 1, tone)));
        }
        figure
    }
}

fn table(rules: &Rules, numbers: &Numbers) -> Vec<Label> {
    match numbers {
        Numbers::Values(_, table) => (rules.squares.iter())
            .map(|square| match table.iter().find(|row| row.0 == square) {
                Some((_, value)) => label(square, value, Tone::Win),
                None => label(square, 0, Tone::Loss),
            })
            .collect(),
        Numbers::Unmarked(_, marked) => marked.iter().map(|&square| label(square, "+", Tone::Win)).collect(),
        _ => Vec::new(),
    }
}

/// The lines that part the squares from their images, measured in squares from the top left corner.
fn guides(image: Image, board: BoardSize) -> Vec<(Point, Point)> {
    let (width, height) = (f32::from(board.files), f32::from(board.ranks));
    let upright = |x| (Point::new(x, 0.0), Point::new(x, height));
    let level = |y| (Point::new(0.0, y), Point::new(width, y));
    let axes = |sum: u8, lines: f32| [1.0, lines + 1.0].map(|more| ((f32::from(sum) + more) / 2.0) % lines);
    match image {
        Image::Named(Symmetry { transpose: true, flip_files: false, .. }) => {
            vec![(Point::new(0.0, height), Point::new(width, 0.0))]
        }
        Image::Named(Symmetry { transpose: true, .. }) => vec![(Point::default(), Point::new(width, height))],
        Image::Named(Symmetry { flip_ranks: false, .. }) | Image::Shift { ranks: false, .. } => {
            vec![upright(width / 2.0)]
        }
        Image::Named(Symmetry { flip_files: false, .. }) | Image::Shift { files: false, .. } => {
            vec![level(height / 2.0)]
        }
        Image::Named(_) => vec![(Point::new(width, height) * 0.5, Point::new(width, height) * 0.5)],
        Image::Shift { .. } => vec![upright(width / 2.0), level(height / 2.0)],
        Image::Ring { of_files: true, sum } => axes(sum, width).map(upright).into(),
        Image::Ring { of_files: false, sum } => axes(sum, height).map(|y| level(height - y)).into(),
    }
}

impl Book {
    fn figures(&self, rules: &Rules, rule: &Rule) -> Vec<Figure> {
        let mut figures: Vec<_> = self.pages.iter().map(|page| self.figure(rules, rule, page)).collect();
        if let Some(formation) = self.style.formation {
            let squares = self.pages.iter().flat_map(|page| {
                let exceptions =
                    page.exceptions.iter().flat_map(|(trace, spots)| trace.touched().chain(spots.clone()));
                page.pieces.iter().map(|piece| piece.square()).chain(page.usual.touched()).chain(exceptions)
            });
            let front = squares.map(|square| formation.advance(rules, square)).max().unwrap_or(0);
            let mut shown = rules.board.squares().filter(|&square| formation.advance(rules, square) <= front);
            let window = shown.next().map(|first| (first, shown.last().unwrap_or(first)));
            figures.iter_mut().for_each(|figure| figure.window = window.unwrap_or(figure.window));
        }
        figures.iter_mut().zip(1..).for_each(|(figure, number)| figure.number = Some(number));
        figures
    }

    fn figure(&self, rules: &Rules, rule: &Rule, page: &Page) -> Figure {
        let mut figure = Figure::new(rules, Position::new(page.pieces.clone(), rule.player));
        let mut show = |trace: &Trace, tone| match trace.from {
            Some(from) => figure.arrows.push(Arrow::new(from, trace.squares.first().copied(), tone)),
            None => figure.badges.extend(trace.squares.iter().map(|&square| label(square, "!", tone))),
        };
        show(&page.usual, Tone::Plain);
        page.exceptions.iter().zip(EXCEPTION_TONES).for_each(|((trace, _), tone)| show(trace, tone));
        let legal = rules.legal_moves(&figure.position);
        let deed = |trace: &Trace| {
            wording::deed(
                rules,
                trace,
                legal.iter().copied().find(|&mv| trace.fits(rules, &figure.position, mv)),
            )
        };
        let mut caption = deed(&page.usual);
        for ((trace, spots), tone) in page.exceptions.iter().zip(EXCEPTION_TONES) {
            let Some(piece) = self.style.formation.map(|formation| rules.noun(formation.lone)) else {
                continue;
            };
            let letter = words::capitalised(&piece).chars().next().unwrap_or('?');
            figure.badges.extend(spots.iter().map(|&square| label(square, letter, tone)));
            caption =
                tr!("figure-exception", caption, piece, squares = List::or(spots.iter()), deed = deed(trace));
        }
        Figure { caption: words::sentence(caption), ..figure }
    }
}
