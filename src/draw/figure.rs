//! A still picture in an explanation: a position, or a part of one, with its marks and its caption.

use super::{Arrow, Geometry, Label, Palette, Point, Primitive, View};
use crate::rules::{Position, Rules, Square};

#[derive(Clone, Debug)]
pub struct Figure {
    pub position: Position,
    pub caption: String,
    /// Its place in a book.
    pub number: Option<usize>,
    /// The bottom left and top right squares of what is shown.
    pub window: (Square, Square),
    pub arrows: Vec<Arrow>,
    pub badges: Vec<Label>,
    pub map: Vec<Label>,
    pub tiles: Vec<Vec<Square>>,
    pub tinted: Vec<Square>,
    pub pairs: Vec<(Square, Square)>,

    pub guides: Vec<(Point, Point)>,
}

impl Figure {
    pub fn new(rules: &Rules, position: Position) -> Self {
        Self {
            position,
            caption: String::new(),
            number: None,
            window: (Square::new(1, 1), Square::new(rules.board.files, rules.board.ranks)),
            arrows: Vec::new(),
            badges: Vec::new(),
            map: Vec::new(),
            tiles: Vec::new(),
            tinted: Vec::new(),
            pairs: Vec::new(),
            guides: Vec::new(),
        }
    }

    /// In squares.
    pub fn size(&self) -> Point {
        let span = self.window.0.vector_to(self.window.1);
        Point::new(f32::from(span.files + 1), f32::from(span.ranks + 1))
    }

    /// What stands above it among others: its number, or else whose turn it is, if that matters.
    pub fn heading(&self, rules: &Rules) -> String {
        match self.number {
            Some(number) => number.to_string(),
            None if rules.traits.is_impartial => String::new(),
            None => rules.side(self.position.mover).to_string(),
        }
    }

    /// `margin` is the room for coordinates, left of `corner` and below the board.
    pub fn primitives(
        &self,
        rules: &Rules,
        corner: Point,
        square: f32,
        margin: f32,
        palette: &Palette,
    ) -> Vec<Primitive> {
        let hidden = Point::new(
            f32::from(self.window.0.file() - 1),
            f32::from(rules.board.ranks - self.window.1.rank()),
        );
        let top_left = corner - hidden * square;
        let view = View {
            arrows: self.arrows.clone(),
            badges: self.badges.clone(),
            map: self.map.clone(),
            tiles: self.tiles.iter().map(Vec::as_slice).collect(),
            last_move: self.tinted.clone(),
            pairs: self.pairs.clone(),
            guides: self.guides.clone(),
            ..View::of_position(rules, &self.position)
        };
        let geometry = Geometry { board: rules.board, flipped: false, top_left, square, margin };
        let mut primitives = super::primitives(&view, &geometry, palette);
        let far = corner + self.size() * square;
        primitives.retain(|primitive| match *primitive {
            Primitive::Rect { centre, .. } => {
                (corner.x..=far.x).contains(&centre.x) && (corner.y..=far.y).contains(&centre.y)
            }
            _ => true,
        });
        primitives
    }
}
