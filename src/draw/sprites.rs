//! The pictures of the pieces, in their owners' colours.

use resvg::tiny_skia::Pixmap;

use super::Rgba;
use crate::rules::{Colour, KindId, Look, Rules, Vector};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Sprite {
    pub look: Look,
    pub colour: Colour,
    /// Clockwise. Only cars turn, to face the way they drive.
    pub quarter_turns: u8,
    /// What is written on a [`Look::Letter`]. Names begin with a letter, so it needs no escaping.
    pub letter: char,
}

/// The body, outline and detail colours. The SVG files are drawn in amber.
pub fn paints(colour: Colour) -> [Rgba; 3] {
    match colour {
        Colour::Amber => [0xf2b544, 0x3a2f1b, 0xb07a1c],
        Colour::White => [0xffffff, 0x4a4f57, 0x8b9099],
        Colour::Black => [0x2b2f35, 0x101215, 0xa9afb8],
        Colour::Red => [0xd0604a, 0x4a1c13, 0xf6d2c8],
        Colour::Blue => [0x4a86c5, 0x172f4a, 0xd3e4f6],
        Colour::Green => [0x4f9d69, 0x173a24, 0xd5efdd],
    }
    .map(Rgba::hex)
}

macro_rules! layers {
    ($($name:literal),*) => { &[$(include_str!(concat!("../../assets/pieces/", $name, ".svg"))),*] };
}

impl Sprite {
    pub fn plain(look: Look, colour: Colour) -> Self {
        Self { look, colour, quarter_turns: 0, letter: 'A' }
    }

    pub fn of(rules: &Rules, id: KindId, flipped: bool) -> Self {
        let kind = rules.kind(id);
        let heading = if kind.look == Look::Car { kind.heading() } else { None };
        let heading = heading.map(|Vector { files, ranks }| match (files.signum(), ranks.signum()) {
            (_, 1) => 0,
            (_, -1) => 2,
            (1, _) => 1,
            _ => 3,
        });
        Self {
            letter: kind.name.chars().flat_map(char::to_uppercase).next().unwrap_or('A'),
            look: kind.look,
            colour: kind.owner.map_or(Colour::Amber, |owner| rules.colours[owner.index()]),
            quarter_turns: heading.map_or(0, |turns| (turns + 2 * u8::from(flipped)) % 4),
        }
    }

    /// SVG elements that fill a square of side 100.
    pub(super) fn elements(self) -> String {
        let layers: &[&str] = match self.look {
            Look::Disc => layers!["disc", "rings"],
            Look::Fox => layers!["disc", "fox"],
            Look::Rabbit => layers!["disc", "rabbit"],
            Look::Hound => layers!["disc", "hound"],
            Look::Toad => layers!["disc", "toad"],
            Look::Frog => layers!["disc", "frog"],
            Look::King => layers!["king"],
            Look::Queen => layers!["queen"],
            Look::Rook => layers!["rook"],
            Look::Bishop => layers!["bishop"],
            Look::Knight => layers!["knight"],
            Look::Pawn => layers!["pawn"],
            Look::Coin => layers!["coin"],
            Look::Car => layers!["car"],
            Look::Tile => layers!["tile"],
            Look::Cross => layers!["cross"],
            Look::Nought => layers!["nought"],
            Look::Chocolate => layers!["chocolate"],
            Look::Petal => layers!["petal"],
            Look::Pin => layers!["pin"],
            Look::Head => layers!["head"],
            Look::Tail => layers!["tail"],
            Look::Letter => layers!["letter"],
        };
        let lines = layers.iter().flat_map(|file| file.lines()).filter(|line| !line.contains("svg"));
        let amber = lines.map(str::trim).collect::<String>().replace(">A<", &format!(">{}<", self.letter));
        let recoloured = paints(Colour::Amber)
            .into_iter()
            .zip(paints(self.colour))
            .fold(amber, |svg, (from, to)| svg.replace(&from.css(), &to.css()));
        format!("<g transform=\"rotate({} 50 50)\">{recoloured}</g>", 90 * u32::from(self.quarter_turns))
    }

    pub(super) fn svg(self, side: u32) -> String {
        format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{0}\" height=\"{0}\" viewBox=\"0 0 100 100\">{1}</svg>",
            side.max(1),
            self.elements()
        )
    }

    pub fn pixels(self, side: u32) -> Pixmap {
        super::picture::rasterise(&self.svg(side))
    }
}
