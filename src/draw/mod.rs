//! A position at one instant becomes primitives. The same primitives feed the window, SVG, PNG, GIF and PDF.

mod animation;
mod board;
mod figure;
mod geometry;
mod pdf;
mod picture;
mod pieces;
mod sprites;
#[cfg(test)]
mod tests;
mod view;

pub use animation::gif;
pub use board::primitives;
pub use figure::Figure;
pub use geometry::{Geometry, Point};
pub use pdf::{Pdf, Type};
pub use picture::Picture;
pub use sprites::{Sprite, paints};
pub use view::{Arrow, Label, StepPhase, Tone, View};

/// The board's longer side in exported files, in pixels.
pub const PICTURE_SIDE: u32 = 640;
pub const GIF_SIDE: u32 = 480;

pub const REGULAR_FONT: &[u8] = include_bytes!("../../assets/fonts/Inter-Regular.otf");
pub const BOLD_FONT: &[u8] = include_bytes!("../../assets/fonts/Inter-SemiBold.otf");

/// Red, green, blue and opacity, not premultiplied.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rgba(pub [u8; 4]);

impl Rgba {
    pub const WHITE: Self = Self::hex(0xffffff);

    pub const fn hex(rgb: u32) -> Self {
        Self((rgb << 8 | 0xff).to_be_bytes())
    }

    pub fn faded(self, opacity: f32) -> Self {
        let [red, green, blue, alpha] = self.0;
        Self([red, green, blue, (f32::from(alpha) * opacity).round() as u8])
    }

    fn css(self) -> String {
        format!("#{:02x}{:02x}{:02x}", self.0[0], self.0[1], self.0[2])
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Primitive {
    Rect {
        centre: Point,
        size: Point,
        radius: f32,
        fill: Rgba,
    },
    /// A rounded square's outline. With a radius of half its size it is a ring.
    Frame {
        centre: Point,
        size: f32,
        radius: f32,
        width: f32,
        colour: Rgba,
    },
    /// Convex.
    Polygon {
        points: Vec<Point>,
        fill: Rgba,
    },
    Text {
        centre: Point,
        size: f32,
        text: String,
        colour: Rgba,
        is_bold: bool,
    },
    Sprite {
        centre: Point,
        size: f32,
        sprite: Sprite,
        opacity: f32,
    },
}

impl Primitive {
    fn disc(centre: Point, diameter: f32, fill: Rgba) -> Self {
        Self::Rect { centre, size: Point::new(diameter, diameter), radius: diameter / 2.0, fill }
    }
}

/// The colour tokens of one theme.
#[derive(Clone, Copy)]
pub struct Palette {
    pub background: Rgba,
    pub ink: Rgba,
    pub muted: Rgba,
    pub accent: Rgba,
    pub win: Rgba,
    pub loss: Rgba,
    pub light_square: Rgba,
    pub dark_square: Rgba,
    pub last_move: Rgba,
}

impl Palette {
    pub const LIGHT: Self = Self {
        background: Rgba::hex(0xf6f4ef),
        ink: Rgba::hex(0x23262b),
        muted: Rgba::hex(0x6b7078),
        accent: Rgba::hex(0x2f6f5e),
        win: Rgba::hex(0x1f7a8c),
        loss: Rgba::hex(0xc8553d),
        light_square: Rgba::hex(0xf1ead8),
        dark_square: Rgba::hex(0x8aa58d),
        last_move: Rgba::hex(0xf3d36b),
    };
}
