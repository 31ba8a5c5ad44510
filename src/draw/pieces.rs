//! Draws the pieces: standing, stacked, sliding, fading, or joined into tiles.

use super::sprites::paints;
use super::{Geometry, Palette, Point, Primitive, Rgba, Sprite, View};
use crate::rules::{Effects, Journey, KindId, Look, Position, Square, Vector};

const MOST_OUTLINES_TO_GUESS: usize = 8;

struct Pen<'a> {
    view: &'a View<'a>,
    geometry: &'a Geometry,
    primitives: &'a mut Vec<Primitive>,
}

pub fn draw(view: &View, geometry: &Geometry, primitives: &mut Vec<Primitive>) {
    let mut pen = Pen { view, geometry, primitives };
    let mut standing = view.position.clone();
    standing.pieces.retain(|piece| piece.kind() != KindId::CLOSED);
    let arriving = view.motion.iter().flat_map(|(effects, _)| {
        effects.arrivals().chain(effects.flipped.iter().map(|(piece, _)| piece.square()))
    });
    let leaving = view.ghost.iter().flat_map(Effects::region);
    for square in arriving.chain(leaving).chain(view.held.map(|(square, _)| square)) {
        standing.lift(square);
    }
    pen.tiles(&mut standing);
    for stack in standing.pieces.chunk_by(|a, b| a == b) {
        pen.stack(stack[0].kind(), stack[0].square(), stack.len());
    }
    if let Some(ghost) = &view.ghost {
        pen.ghost(ghost);
    }
    if let Some((effects, slide)) = view.motion {
        pen.motion(effects, slide * slide * (3.0 - 2.0 * slide));
    }
}

pub fn draw_held(view: &View, geometry: &Geometry, primitives: &mut Vec<Primitive>) {
    if let Some((square, centre)) = view.held
        && let Some(kind) = view.position.piece_at(square)
    {
        let mut pen = Pen { view, geometry, primitives };
        pen.sprite(kind, geometry.centre(square), 1.0, 0.25);
        pen.sprite(kind, centre, 1.1, 1.0);
    }
}

/// The way, one square long, in which the piece on `from` leaves the board.
pub fn way_out(view: &View, geometry: &Geometry, from: Square) -> Point {
    let grid = view.rules.grid;
    let kinds = view
        .position
        .piece_at(from)
        .map_or(&view.rules.kinds[..], |kind| std::slice::from_ref(view.rules.kind(kind)));
    let exits = kinds
        .iter()
        .flat_map(|kind| &kind.leaps)
        .filter(|leap| leap.exit && grid.wrap.progress(leap.vector) != Vector::ZERO)
        .map(|leap| leap.vector);
    let nearest = exits.min_by_key(|&vector| grid.ray(from, vector).count());
    nearest
        .map_or(geometry.offset(0, 1), |vector| geometry.offset(vector.files.signum(), vector.ranks.signum()))
}

impl Pen<'_> {
    fn sprite(&mut self, kind: KindId, centre: Point, scale: f32, opacity: f32) {
        let sprite = Sprite::of(self.view.rules, kind, self.geometry.flipped);
        self.primitives.push(Primitive::Sprite {
            centre,
            size: self.geometry.square * 0.94 * scale,
            sprite,
            opacity,
        });
    }

    fn stack(&mut self, kind: KindId, square: Square, height: usize) {
        let (centre, unit) = (self.geometry.centre(square), self.geometry.square);
        let shown = height.min(3);
        for level in 0..shown {
            let lift = ((shown - 1) as f32 / 2.0 - level as f32) * unit * 0.09;
            self.sprite(kind, centre + Point::new(0.0, lift), if shown > 1 { 0.86 } else { 1.0 }, 1.0);
        }
        if height > 1 {
            let centre = centre + Point::new(unit, unit) * 0.3;
            self.primitives.push(Primitive::disc(centre, unit * 0.34, Palette::LIGHT.ink));
            self.primitives.push(Primitive::Text {
                centre,
                size: unit * 0.21,
                text: height.to_string(),
                colour: Rgba::WHITE,
                is_bold: true,
            });
        }
    }

    fn ghost(&mut self, effects: &Effects) {
        if let Some((kind, squares)) = &effects.added {
            self.put_down(*kind, squares, 0.45);
        }
        let going = effects.removed.iter().map(|piece| (piece, piece.kind(), 0.3));
        for (piece, kind, opacity) in
            going.chain(effects.flipped.iter().map(|(piece, into)| (piece, *into, 0.6)))
        {
            self.sprite(kind, self.geometry.centre(piece.square()), 1.0, opacity);
        }
    }

    fn motion(&mut self, effects: &Effects, share: f32) {
        let geometry = self.geometry;
        let centre = |square| geometry.centre(square);
        for piece in &effects.removed {
            // What is taken stays until the taker is near.
            let opacity = if effects.moved.is_some() { (2.0 - 2.0 * share).min(1.0) } else { 1.0 - share };
            let lift = if effects.moved.is_some() { 0.0 } else { 0.25 * share * geometry.square };
            self.sprite(piece.kind(), centre(piece.square()) - Point::new(0.0, lift), 1.0, opacity);
        }
        for &(piece, into) in &effects.flipped {
            // In few sizes, since each is rendered anew.
            let size = 1.0 - 0.1 * (5.0 - (10.0 * share - 5.0).abs()).round();
            self.sprite(if share < 0.5 { piece.kind() } else { into }, centre(piece.square()), size, 1.0);
        }
        if let Some(Journey { piece, to, round }) = effects.moved {
            let from = centre(piece.square());
            let (moving, opacity) = match to {
                Some(_) if round.is_some() => {
                    let (files, ranks) = round.unwrap_or_default();
                    let way = geometry.offset(1, 0) * files as f32 + geometry.offset(0, 1) * ranks as f32;
                    let at = geometry.wrapped(from + way * share);
                    let room = [way, way * -1.0].map(|way| (geometry.edge_towards(at, way) - at).length());
                    (at, (2.0 * room[0].min(room[1]) / geometry.square).min(1.0))
                }
                Some(to) => (from.towards(centre(to), share), 1.0),
                None => {
                    (from + way_out(self.view, self.geometry, piece.square()) * share, 1.0 - share * share)
                }
            };
            self.sprite(piece.kind(), moving, 1.0, opacity);
        }
        if let Some((kind, squares)) = &effects.added {
            self.put_down(*kind, squares, share);
        }
    }

    fn put_down(&mut self, kind: KindId, squares: &[Square], opacity: f32) {
        if self.view.rules.kind(kind).look == Look::Tile && squares.len() > 1 {
            return self.tile(kind, squares, opacity);
        }
        for &square in squares {
            self.sprite(kind, self.geometry.centre(square), 1.0, opacity);
        }
    }

    /// Draws the tiles, and takes their squares out of `standing`. Tiles that were set up rather than played are
    /// found by fitting the kind's shapes from the lowest square on.
    fn tiles(&mut self, standing: &mut Position) {
        let rules = self.view.rules;
        for kind in rules.kind_ids().filter(|&kind| rules.kind(kind).look == Look::Tile) {
            let mut outlines: Vec<u16> = rules
                .kind(kind)
                .drops
                .iter()
                .flat_map(|drop| &drop.shapes.regions)
                .map(|region| region.shape)
                .collect();
            outlines.sort_unstable();
            outlines.dedup();
            // With many outlines to choose from, a guess would only mislead.
            outlines.truncate(if outlines.len() <= MOST_OUTLINES_TO_GUESS { outlines.len() } else { 0 });
            let fitted = |at| outlines.iter().map(move |&shape| rules.tile(at, shape).collect::<Vec<_>>());
            let guesses: Vec<_> = standing.squares_of(kind).flat_map(fitted).collect();
            for squares in self.view.tiles.iter().copied().chain(guesses.iter().map(Vec::as_slice)) {
                if squares.len() > 1 && squares.iter().all(|&square| standing.at(square) == Some(kind)) {
                    for &square in squares {
                        standing.lift(square);
                    }
                    self.tile(kind, squares, 1.0);
                }
            }
        }
    }

    fn tile(&mut self, kind: KindId, squares: &[Square], opacity: f32) {
        let [body, outline, detail] = paints(Sprite::of(self.view.rules, kind, false).colour);
        let (geometry, unit) = (self.geometry, self.geometry.square);
        let centres: Vec<Point> = squares.iter().map(|&square| geometry.centre(square)).collect();
        let pairs =
            centres.iter().enumerate().flat_map(|(index, &a)| centres[..index].iter().map(move |&b| (a, b)));
        let joints: Vec<_> = pairs.filter(|&(a, b)| (a - b).length() < unit * 1.1).collect();
        let loose = centres
            .iter()
            .filter(|&centre| joints.iter().all(|(a, b)| a != centre && b != centre))
            .map(|&centre| (centre, centre));
        // The shadow and outline would show through a faint tile and muddy it.
        let beneath = opacity.powi(3);
        for (side, drop, fill) in [
            (0.82, 0.04, Rgba::hex(0).faded(0.22 * beneath)),
            (0.82, 0.0, outline.faded(beneath)),
            (0.76, 0.0, body.faded(opacity)),
        ] {
            for (a, b) in joints.iter().copied().chain(loose.clone()) {
                let size = Point::new((a.x - b.x).abs() + side * unit, (a.y - b.y).abs() + side * unit);
                self.primitives.push(Primitive::Rect {
                    centre: a.towards(b, 0.5) + Point::new(0.0, drop * unit),
                    size,
                    radius: unit * (side - 0.56) / 2.0,
                    fill,
                });
            }
        }
        for &(a, b) in &joints {
            let size =
                if (a.x - b.x).abs() < unit / 2.0 { Point::new(0.54, 0.03) } else { Point::new(0.03, 0.54) }
                    * unit;
            self.primitives.push(Primitive::Rect {
                centre: a.towards(b, 0.5),
                size,
                radius: unit * 0.015,
                fill: detail.faded(opacity),
            });
        }
        self.primitives.extend(
            centres.iter().map(|&centre| Primitive::disc(centre, unit * 0.15, detail.faded(opacity))),
        );
    }
}
