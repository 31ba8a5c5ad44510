//! Draws the squares and everything that marks them.

use super::{Arrow, Geometry, Label, Palette, Point, Primitive, Rgba, Tone, View, pieces};
use crate::rules::{KindId, Square, Vector};

/// Marks lie on the board, whose colours are much the same in both themes.
const MARKS: Palette = Palette::LIGHT;

fn colour_of(tone: Tone) -> Rgba {
    match tone {
        Tone::Plain => MARKS.accent,
        Tone::Win => MARKS.win,
        Tone::Draw => MARKS.muted,
        Tone::Loss => MARKS.loss,
    }
}

pub fn primitives(view: &View, geometry: &Geometry, palette: &Palette) -> Vec<Primitive> {
    let mut canvas = Canvas { view, geometry, primitives: Vec::new() };
    canvas.squares(palette);
    canvas.coordinates(palette);
    canvas.tints(palette);
    canvas.closed_squares();
    canvas.joined_edges();
    canvas.pairs();
    canvas.goal_flags();
    canvas.targets();
    for arrow in &view.arrows {
        canvas.arrow(arrow);
    }
    pieces::draw(view, geometry, &mut canvas.primitives);
    canvas.guides();
    canvas.rings();
    canvas.poison();
    canvas.pattern();
    for label in &view.map {
        canvas.map_label(label);
    }
    let is_under_a_ghost = |label: &&Label| {
        view.ghost.as_ref().is_some_and(|ghost| ghost.filled() == [label.square]) && view.marked.is_some()
    };
    for label in view.badges.iter().filter(|label| !is_under_a_ghost(label)) {
        canvas.badge(label);
    }
    canvas.parts();
    pieces::draw_held(view, geometry, &mut canvas.primitives);
    canvas.primitives
}

struct Canvas<'a> {
    view: &'a View<'a>,
    geometry: &'a Geometry,
    primitives: Vec<Primitive>,
}

impl Canvas<'_> {
    fn fill(&mut self, square: Square, fill: Rgba) {
        let size = Point::new(self.geometry.square, self.geometry.square);
        self.primitives.push(Primitive::Rect {
            centre: self.geometry.centre(square),
            size,
            radius: 0.0,
            fill,
        });
    }

    fn cross(&mut self, square: Square, colour: Rgba) {
        let (centre, unit) = (self.geometry.centre(square), self.geometry.square);
        for slope in [1.0, -1.0] {
            let arm = Point::new(0.17, 0.17 * slope) * unit;
            self.primitives.push(bar(centre - arm, centre + arm, 0.07 * unit, colour));
        }
    }

    fn squares(&mut self, palette: &Palette) {
        let rules = self.view.rules;
        let keeps_to_a_colour = rules.square_colour().is_some();
        for square in rules.board.squares() {
            self.fill(square, if square.is_light() { palette.light_square } else { palette.dark_square });
            if !keeps_to_a_colour && !rules.squares.contains(square) {
                self.fill(square, MARKS.ink.faded(0.85));
            }
        }
    }

    fn closed_squares(&mut self) {
        for square in self.view.position.squares_of(KindId::CLOSED) {
            let is_being_left = self.view.motion.is_some_and(|(effects, slide)| {
                (slide == 0.0 && effects.origin() == Some(square)) || effects.closes_after(square, slide)
            });
            if !is_being_left {
                self.fill(square, MARKS.ink.faded(0.22));
                self.cross(square, Rgba::hex(0x555a60));
            }
        }
    }

    fn coordinates(&mut self, palette: &Palette) {
        let Geometry { board, top_left, margin, square, .. } = *self.geometry;
        let size = (margin * 0.52).min(square * 0.62);
        let mut write = |centre, text| {
            self.primitives.push(Primitive::Text {
                centre,
                size,
                text,
                colour: palette.muted,
                is_bold: false,
            })
        };
        if margin == 0.0 {
            return;
        }
        for square in board.squares() {
            let centre = self.geometry.centre(square);
            if square.file() == 1 {
                write(Point::new(top_left.x - margin / 2.0, centre.y), square.rank().to_string());
            }
            if square.rank() == 1 {
                write(
                    Point::new(centre.x, top_left.y + self.geometry.size().y + margin / 2.0),
                    square.file_letter().to_string(),
                );
            }
        }
    }

    fn tints(&mut self, palette: &Palette) {
        let view = self.view;
        if view.map.is_empty() {
            for &square in &view.last_move {
                self.fill(square, palette.last_move.faded(0.6));
            }
        }
        for label in &view.map {
            self.fill(label.square, MARKS.light_square);
            self.fill(
                label.square,
                colour_of(label.tone).faded(if label.square.is_light() { 0.38 } else { 0.48 }),
            );
        }
        for square in view.ghost.iter().flat_map(|ghost| ghost.region()) {
            self.fill(square, MARKS.accent.faded(0.35));
        }
        if let Some((squares, tone)) = &view.pattern {
            for &square in squares {
                self.fill(square, MARKS.light_square);
                self.fill(square, colour_of(*tone).faded(0.3));
            }
        }
        for &square in &view.picked {
            let (centre, unit) = (self.geometry.centre(square), self.geometry.square);
            self.fill(square, palette.last_move);
            self.primitives.push(Primitive::Frame {
                centre,
                size: unit * 0.94,
                radius: 0.0,
                width: unit * 0.06,
                colour: MARKS.ink,
            });
        }
        if let Some((square, tone)) = view.marked {
            let (centre, unit) = (self.geometry.centre(square), self.geometry.square);
            self.fill(square, colour_of(tone).faded(0.3));
            self.primitives.push(Primitive::Frame {
                centre,
                size: unit * 0.96,
                radius: 0.0,
                width: unit * 0.04,
                colour: colour_of(tone),
            });
        }
    }

    /// A strip along each edge that is joined, with an arrowhead out of every row or column.
    fn joined_edges(&mut self) {
        let (rules, unit) = (self.view.rules, self.geometry.square);
        for way in Vector::AXES.into_iter().filter(|&way| rules.grid.wrap.progress(way) == Vector::ZERO) {
            let out = self.geometry.offset(way.files, way.ranks);
            let along = Point::new(out.y, out.x);
            for square in rules.board.squares().filter(|&square| rules.board.leap(square, way).is_none()) {
                let edge = self.geometry.centre(square) + out * 0.5;
                let (strip, base) = (edge - out * 0.04, edge - out * 0.22);
                self.primitives.push(bar(strip - along * 0.5, strip + along * 0.5, 0.08 * unit, MARKS.win));
                for place in [base - along * 0.38, base + along * 0.38] {
                    let points = vec![place - along * 0.11, place + out * 0.15, place + along * 0.11];
                    self.primitives.push(Primitive::Polygon { points, fill: MARKS.win });
                }
            }
        }
    }

    /// A domino under two squares that are side by side, and a link between any others.
    fn pairs(&mut self) {
        let unit = self.geometry.square;
        for &(a, b) in &self.view.pairs {
            let (from, to, way) = (self.geometry.centre(a), self.geometry.centre(b), a.vector_to(b));
            if way.dot(way) > 1 {
                self.primitives.push(bar(from, to, unit * 0.09, MARKS.accent));
                self.primitives.extend([from, to].map(|end| Primitive::disc(end, unit * 0.3, MARKS.accent)));
                continue;
            }
            let span = Point::new((to.x - from.x).abs(), (to.y - from.y).abs());
            for (width, fill) in [(0.98, MARKS.ink), (0.9, Rgba::hex(0x7fb8c9))] {
                let (centre, size) = (from.towards(to, 0.5), span + Point::new(width, width) * unit);
                self.primitives.push(Primitive::Rect { centre, size, radius: unit * width * 0.3, fill });
            }
        }
    }

    /// A line round each part, with its value on the line.
    fn parts(&mut self) {
        const LONGEST_VALUE: usize = 9;
        let unit = self.geometry.square;
        for (squares, _) in &self.view.parts {
            for (&square, way) in squares.iter().flat_map(|square| Vector::AXES.map(|way| (square, way))) {
                if !self.view.rules.board.leap(square, way).is_some_and(|next| squares.contains(&next)) {
                    let out = self.geometry.offset(way.files, way.ranks);
                    let (middle, along) =
                        (self.geometry.centre(square) + out * 0.47, Point::new(out.y, out.x) * 0.5);
                    self.primitives.push(bar(middle - along, middle + along, unit * 0.06, MARKS.ink));
                }
            }
        }
        for (squares, value) in &self.view.parts {
            let centres = squares.iter().map(|&square| self.geometry.centre(square));
            let Some(top) = centres.min_by(|a, b| a.y.total_cmp(&b.y).then(a.x.total_cmp(&b.x))) else {
                continue;
            };
            let text = if value.len() > LONGEST_VALUE { "{…}" } else { value };
            let size = Point::new(0.2 + 0.11 * text.chars().count() as f32, 0.28) * unit;
            let centre = top + (size - Point::new(unit, unit)) * 0.5;
            self.primitives.push(Primitive::Rect { centre, size, radius: unit * 0.06, fill: MARKS.ink });
            self.primitives.push(Primitive::Text {
                centre,
                size: unit * 0.2,
                text: text.into(),
                colour: Rgba::WHITE,
                is_bold: true,
            });
        }
    }

    fn rings(&mut self) {
        let unit = self.geometry.square;
        for &(square, tone) in &self.view.rings {
            let (centre, colour) = (self.geometry.centre(square), colour_of(tone));
            self.primitives.push(Primitive::Frame {
                centre,
                size: unit * 0.9,
                radius: unit * 0.45,
                width: unit * 0.08,
                colour,
            });
        }
    }

    fn guides(&mut self) {
        let Geometry { top_left, square: unit, .. } = *self.geometry;
        for &(from, to) in &self.view.guides {
            let parts = 2 * ((to - from).length() * 2.0).round() as usize + 1;
            let at = |part: usize| top_left + from.towards(to, part as f32 / parts as f32) * unit;
            if from == to {
                self.primitives.extend(
                    [(0.24, Rgba::WHITE), (0.16, MARKS.ink)]
                        .map(|(size, fill)| Primitive::disc(at(0), unit * size, fill)),
                );
            } else {
                self.primitives.extend(
                    (0..parts)
                        .step_by(2)
                        .map(|part| bar(at(part), at(part + 1), (unit * 0.06).max(1.2), MARKS.ink)),
                );
            }
        }
    }

    /// A skull on the piece that nobody wants.
    fn poison(&mut self) {
        let Some(square) =
            self.view.rules.poisoned_square().filter(|&at| self.view.position.at(at).is_some())
        else {
            return;
        };
        let (centre, unit) = (self.geometry.centre(square), self.geometry.square);
        let at = |x, y| centre + Point::new(x, y) * unit;
        let jaw = Primitive::Rect {
            centre: at(0.0, 0.12),
            size: Point::new(0.24, 0.2) * unit,
            radius: 0.04 * unit,
            fill: Rgba::WHITE,
        };
        self.primitives.extend([Primitive::disc(at(0.0, -0.05), 0.42 * unit, Rgba::WHITE), jaw]);
        for side in [-1.0, 1.0] {
            self.primitives.push(Primitive::disc(at(0.085 * side, -0.04), 0.115 * unit, MARKS.ink));
            self.primitives.push(bar(at(0.04 * side, 0.13), at(0.04 * side, 0.22), 0.02 * unit, MARKS.ink));
        }
    }

    /// Strikes a straight pattern through, and frames the squares of any other.
    fn pattern(&mut self) {
        let Some((squares, tone)) = &self.view.pattern else { return };
        let (colour, unit) = (colour_of(*tone), self.geometry.square);
        let steps: Vec<Vector> = squares.windows(2).map(|pair| pair[0].vector_to(pair[1])).collect();
        if let [first, .., last] = squares[..]
            && steps.iter().all(|step| *step == steps[0] && step.dot(*step) <= 2)
        {
            let beyond = self.geometry.offset(steps[0].files, steps[0].ranks) * 0.3;
            let ends = [self.geometry.centre(first) - beyond, self.geometry.centre(last) + beyond];
            self.primitives.push(bar(ends[0], ends[1], 0.07 * unit, colour));
            return self.primitives.extend(ends.map(|end| Primitive::disc(end, 0.07 * unit, colour)));
        }
        for centre in squares.iter().map(|&square| self.geometry.centre(square)) {
            self.primitives.push(Primitive::Frame {
                centre,
                size: unit * 0.92,
                radius: unit * 0.1,
                width: unit * 0.06,
                colour,
            });
        }
    }

    /// In a corner of the square, where a piece, a dot or a label leaves it in sight.
    fn goal_flags(&mut self) {
        let unit = self.geometry.square;
        for &square in &self.view.flags {
            let centre = self.geometry.centre(square);
            let at = |x, y| centre + Point::new(x, y) * unit;
            self.primitives.push(bar(at(-0.4, -0.43), at(-0.4, -0.05), 0.035 * unit, MARKS.ink));
            let points = vec![at(-0.382, -0.43), at(-0.12, -0.335), at(-0.382, -0.24)];
            self.primitives.push(Primitive::Polygon { points, fill: MARKS.loss });
        }
    }

    fn targets(&mut self) {
        let (view, unit) = (self.view, self.geometry.square);
        for &square in view.targets.iter().filter(|&&square| {
            view.badges.iter().all(|badge| badge.square != square && badge.far_end.is_none())
        }) {
            let (centre, colour) = (self.geometry.centre(square), MARKS.accent.faded(0.7));
            self.primitives.push(match view.position.at(square).is_some() || !view.map.is_empty() {
                true => Primitive::Frame {
                    centre,
                    size: unit * 0.92,
                    radius: unit * 0.2,
                    width: unit * 0.07,
                    colour,
                },
                false => Primitive::disc(centre, unit * 0.26, colour),
            });
        }
    }

    fn arrow(&mut self, arrow: &Arrow) {
        let unit = self.geometry.square;
        let from = self.geometry.centre(arrow.from);
        let to = arrow.to.map_or_else(
            || from + pieces::way_out(self.view, self.geometry, arrow.from) * 0.78,
            |to| self.geometry.centre(to),
        );
        let fill = colour_of(arrow.tone).faded(0.85);
        let mut from = from;
        if let Some((files, ranks)) = arrow.round {
            // Out over one edge, and in over the other.
            let way = self.geometry.offset(1, 0) * files as f32 + self.geometry.offset(0, 1) * ranks as f32;
            self.primitives.push(bar(from, self.geometry.edge_towards(from, way), unit * 0.14, fill));
            from = self.geometry.edge_towards(to, way * -1.0);
        }
        if from == to {
            return;
        }
        let along = (to - from) * (unit / (to - from).length());
        let across = Point::new(-along.y, along.x);
        // Arrows lie under the pieces, so the tip stops short of one that is already there.
        let is_covered = arrow
            .to
            .is_some_and(|to| self.view.motion.is_none() && self.view.position.piece_at(to).is_some());
        let to = if is_covered { to - along * 0.36 } else { to };
        let neck = to - along * 0.34;
        self.primitives.push(bar(from, neck + along * 0.005, unit * 0.14, fill));
        self.primitives
            .push(Primitive::Polygon { points: vec![to, neck + across * 0.21, neck - across * 0.21], fill });
    }

    fn text(&mut self, centre: Point, room: f32, text: &str, colour: Rgba) {
        let size = room * (1.2 / text.chars().count().max(1) as f32).min(0.52);
        self.primitives.push(Primitive::Text { centre, size, text: text.into(), colour, is_bold: true });
    }

    fn map_label(&mut self, label: &Label) {
        if self.view.position.at(label.square).is_some() {
            return self.badge(label);
        }
        self.text(self.geometry.centre(label.square), self.geometry.square * 0.62, &label.text, MARKS.ink);
    }

    /// In the middle of a free square, or in the corner of one that holds a piece.
    fn badge(&mut self, label: &Label) {
        let unit = self.geometry.square;
        let is_free = self.view.position.at(label.square).is_none();
        let (shift, diameter) = if is_free {
            (0.0, unit * if label.far_end.is_some() { 0.36 } else { 0.54 })
        } else {
            (unit * 0.27, unit * 0.44)
        };
        let [near, far] =
            [label.square, label.far_end.unwrap_or(label.square)].map(|square| self.geometry.centre(square));
        let centre = near.towards(far, 0.5) + Point::new(shift, -shift);
        self.primitives.push(Primitive::disc(centre, diameter, colour_of(label.tone)));
        self.text(centre, diameter * 0.92, &label.text, Rgba::WHITE);
    }
}

fn bar(from: Point, to: Point, width: f32, fill: Rgba) -> Primitive {
    let along = (to - from) * (width / 2.0 / (to - from).length().max(0.001));
    let across = Point::new(-along.y, along.x);
    Primitive::Polygon { points: vec![from - across, to - across, to + across, from + across], fill }
}
