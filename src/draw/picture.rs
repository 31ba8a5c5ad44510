//! Primitives as an SVG or PNG file.

use std::fmt::Write;

use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg;

use super::{
    BOLD_FONT, Figure, Geometry, PICTURE_SIDE, Palette, Point, Primitive, REGULAR_FONT, Rgba, Sprite, View,
};
use crate::{Rules, words};

pub struct Picture {
    title: String,
    size: Point,
    primitives: Vec<Primitive>,
}

impl Picture {
    /// The board's longer side is about `side` pixels.
    pub fn new(view: &View, flipped: bool, side: u32) -> Self {
        let (rules, board) = (view.rules, view.rules.board);
        let square = (side / u32::from(board.files.max(board.ranks).max(4))).max(4) as f32;
        let margin = (side as f32 * 0.05).round().max(24.0);
        let geometry =
            Geometry { board, flipped, top_left: Point::new(margin, (margin / 2.0).round()), square, margin };
        let size = geometry.top_left + geometry.size() + Point::new(geometry.top_left.y, margin);
        let mut primitives =
            vec![Primitive::Rect { centre: size * 0.5, size, radius: 0.0, fill: Palette::LIGHT.background }];
        primitives.extend(super::primitives(view, &geometry, &Palette::LIGHT));
        Self { title: format!("{}: {}", rules.name(), rules.write_position(view.position)), size, primitives }
    }

    /// Figures of one size in rows, each under its heading.
    pub fn of_figures(title: &str, rules: &Rules, figures: &[Figure]) -> Self {
        const GAP: f32 = 16.0;
        const HEADING: f32 = 22.0;
        let (columns, palette) = (figures.len().clamp(1, 5), &Palette::LIGHT);
        let board = figures.first().map_or(Point::new(1.0, 1.0), Figure::size);
        let (side, margin) = if columns == 1 { (PICTURE_SIDE as f32, GAP) } else { (200.0, 0.0) };
        let square = (side / board.x.max(board.y).max(4.0)).floor();
        let cell = board * square + Point::new(GAP + margin, HEADING + GAP / 2.0 + margin);
        let size =
            Point::new(cell.x * columns as f32 + GAP, cell.y * figures.len().div_ceil(columns) as f32 + GAP);
        let mut primitives =
            vec![Primitive::Rect { centre: size * 0.5, size, radius: 0.0, fill: palette.background }];
        for (index, figure) in figures.iter().enumerate() {
            let place = Point::new(cell.x * (index % columns) as f32, cell.y * (index / columns) as f32);
            let corner = place + Point::new(GAP + margin, HEADING + GAP / 2.0);
            let (centre, text) =
                (corner + Point::new(board.x * square, -HEADING) * 0.5, figure.heading(rules));
            if columns > 1 {
                primitives.push(Primitive::Text {
                    centre,
                    size: 15.0,
                    text,
                    colour: palette.ink,
                    is_bold: true,
                });
            }
            primitives.extend(figure.primitives(rules, corner, square, margin * 1.5, palette));
        }
        Self { title: title.into(), size, primitives }
    }

    pub fn svg(&self) -> String {
        let mut sprites: Vec<Sprite> = Vec::new();
        let body: String =
            self.primitives.iter().map(|primitive| element(primitive, &mut sprites) + "\n").collect();
        let Point { x: width, y: height } = self.size;
        let mut svg = format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" xmlns:xlink=\"http://www.w3.org/1999/xlink\" width=\"{width}\" height=\"{height}\" viewBox=\"0 0 {width} {height}\" font-family=\"Inter, Helvetica, Arial, sans-serif\" text-anchor=\"middle\">\n<title>{}</title>\n<defs>\n",
            escaped(&self.title)
        );
        for (index, sprite) in sprites.iter().enumerate() {
            _ = writeln!(svg, "<g id=\"piece{index}\">{}</g>", sprite.elements());
        }
        format!("{svg}</defs>\n{body}</svg>\n")
    }

    pub fn pixels(&self) -> Pixmap {
        rasterise(&self.svg())
    }

    pub fn png(&self) -> Vec<u8> {
        self.pixels().encode_png().expect("a picture in memory can be encoded")
    }
}

fn escaped(text: &str) -> String {
    words::printable(text)
        .replace(['\u{fffe}', '\u{ffff}'], "")
        .replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
}

fn paint(attribute: &str, colour: Rgba) -> String {
    match colour.0[3] {
        u8::MAX => format!("{attribute}=\"{}\"", colour.css()),
        alpha => format!(
            "{attribute}=\"{}\" {attribute}-opacity=\"{:.2}\"",
            colour.css(),
            f32::from(alpha) / 255.0
        ),
    }
}

/// Rounds away digits that no one could see.
fn short(number: f32) -> f32 {
    (number * 100.0).round() / 100.0
}

fn rect(centre: Point, size: Point, radius: f32) -> String {
    let [x, y, width, height, radius] =
        [centre.x - size.x / 2.0, centre.y - size.y / 2.0, size.x, size.y, radius].map(short);
    let corners =
        if radius > 0.0 { format!("rx=\"{radius}\"") } else { "shape-rendering=\"crispEdges\"".into() };
    format!("<rect x=\"{x}\" y=\"{y}\" width=\"{width}\" height=\"{height}\" {corners}")
}

fn element(primitive: &Primitive, sprites: &mut Vec<Sprite>) -> String {
    match *primitive {
        Primitive::Rect { centre, size, radius, fill } => {
            format!("{} {}/>", rect(centre, size, radius), paint("fill", fill))
        }
        Primitive::Frame { centre, size, radius, width, colour } => {
            format!(
                "{} fill=\"none\" stroke-width=\"{}\" {}/>",
                rect(centre, Point::new(size, size), radius),
                short(width),
                paint("stroke", colour)
            )
        }
        Primitive::Polygon { ref points, fill } => {
            let points =
                words::join(points.iter().map(|point| format!("{},{}", short(point.x), short(point.y))), " ");
            format!("<polygon points=\"{points}\" {}/>", paint("fill", fill))
        }
        Primitive::Text { centre, size, ref text, colour, is_bold } => {
            let [x, baseline, size] = [centre.x, centre.y + size * 0.36, size].map(short);
            let weight = if is_bold { 600 } else { 400 };
            format!(
                "<text x=\"{x}\" y=\"{baseline}\" font-size=\"{size}\" font-weight=\"{weight}\" {}>{}</text>",
                paint("fill", colour),
                escaped(text)
            )
        }
        Primitive::Sprite { centre, size, sprite, opacity } => {
            let index = sprites.iter().position(|&known| known == sprite).unwrap_or_else(|| {
                sprites.push(sprite);
                sprites.len() - 1
            });
            let [x, y, opacity] = [centre.x - size / 2.0, centre.y - size / 2.0, opacity].map(short);
            format!(
                "<use xlink:href=\"#piece{index}\" transform=\"translate({x} {y}) scale({:.4})\" opacity=\"{opacity}\"/>",
                size / 100.0
            )
        }
    }
}

pub(super) fn tree(svg: &str) -> usvg::Tree {
    let mut options = usvg::Options::default();
    for font in [REGULAR_FONT, BOLD_FONT] {
        options.fontdb_mut().load_font_source(usvg::fontdb::Source::Binary(std::sync::Arc::new(font)));
    }
    usvg::Tree::from_str(svg, &options).expect("this module writes valid SVG")
}

pub(super) fn rasterise(svg: &str) -> Pixmap {
    let tree = tree(svg);
    let size = tree.size().to_int_size();
    let mut pixmap = Pixmap::new(size.width(), size.height()).expect("a picture is never empty");
    resvg::render(&tree, Transform::default(), &mut pixmap.as_mut());
    pixmap
}
