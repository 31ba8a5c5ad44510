use std::ops::{Add, Mul, Sub};

use crate::rules::{BoardSize, Square};

/// `y` grows downwards.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

impl Point {
    pub const fn new(x: f32, y: f32) -> Self {
        Self { x, y }
    }

    pub fn length(self) -> f32 {
        self.x.hypot(self.y)
    }

    pub fn towards(self, other: Self, share: f32) -> Self {
        self + (other - self) * share
    }
}

impl Add for Point {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        self + other * -1.0
    }
}

impl Mul<f32> for Point {
    type Output = Self;
    fn mul(self, factor: f32) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}

/// Where a board lies on a screen or a page.
#[derive(Clone, Copy, Debug)]
pub struct Geometry {
    pub board: BoardSize,
    pub flipped: bool,
    pub top_left: Point,
    /// The side of one square.
    pub square: f32,
    /// The room for coordinates, left of the board and below it. Zero leaves them out.
    pub margin: f32,
}

impl Geometry {
    pub fn size(&self) -> Point {
        Point::new(self.board.files.into(), self.board.ranks.into()) * self.square
    }

    pub fn centre(&self, square: Square) -> Point {
        let upright = Point::new(
            f32::from(square.file()) - 0.5,
            f32::from(self.board.ranks) - f32::from(square.rank()) + 0.5,
        ) * self.square;
        self.top_left + if self.flipped { self.size() - upright } else { upright }
    }

    /// Where a line from a point on the board leaves it.
    pub fn edge_towards(&self, from: Point, way: Point) -> Point {
        let (inside, size) = (from - self.top_left, self.size());
        let room = |at: f32, length: f32, step: f32| (if step > 0.0 { length - at } else { at }) / step.abs();
        from + way * room(inside.x, size.x, way.x).min(room(inside.y, size.y, way.y))
    }

    /// A point that has gone over an edge, brought in over the opposite one.
    pub fn wrapped(&self, point: Point) -> Point {
        let (inside, size) = (point - self.top_left, self.size());
        self.top_left + Point::new(inside.x.rem_euclid(size.x), inside.y.rem_euclid(size.y))
    }

    /// One square on the screen in the direction of so many files and ranks.
    pub fn offset(&self, files: i8, ranks: i8) -> Point {
        Point::new(files.into(), -f32::from(ranks)) * if self.flipped { -self.square } else { self.square }
    }
}
