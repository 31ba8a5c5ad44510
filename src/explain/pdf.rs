//! A sheet on one A4 page.

use super::Sheet;
use crate::draw::{Figure, Palette, Pdf, Point, Primitive, Rgba, Type};
use crate::rules::Rules;

const COLOURS: Palette = Palette::LIGHT;
const MARGIN: f32 = 52.0;
const WIDTH: f32 = Pdf::A4.x - 2.0 * MARGIN;
const PADDING: f32 = 14.0;
const GAP: f32 = 10.0;
/// Of a figure's square, in points.
const LARGEST_SQUARE: f32 = 38.0;

fn plain(size: f32, colour: Rgba) -> Type {
    Type { size, colour, is_bold: false }
}

fn bold(size: f32, colour: Rgba) -> Type {
    Type { is_bold: true, ..plain(size, colour) }
}

/// Paragraphs, each with the room above it.
type Text<'a> = Vec<(f32, Type, &'a str)>;

fn height(pdf: &Pdf, text: &Text, width: f32) -> f32 {
    text.iter()
        .map(|&(above, face, words)| above + pdf.lines(words, face, width).len() as f32 * face.leading())
        .sum()
}

fn write(pdf: &mut Pdf, text: &Text, at: Point, width: f32) -> f32 {
    text.iter()
        .fold(at.y, |y, &(above, face, words)| pdf.paragraph(words, face, Point::new(at.x, y + above), width))
}

impl Sheet {
    pub fn pdf(&self, rules: &Rules) -> Vec<u8> {
        let mut pdf = Pdf::new();
        let size = if self.sections.iter().flat_map(|it| &it.1).map(String::len).sum::<usize>() > 1500 {
            8.5
        } else {
            10.5
        };
        let title = vec![
            (0.0, bold(9.0, COLOURS.accent), tr!("how-to-win")),
            (2.0, bold(21.0, COLOURS.ink), &self.title),
        ];
        let top = write(&mut pdf, &title, Point::new(MARGIN, MARGIN - 8.0), WIDTH) + GAP;
        let card = vec![
            (0.0, bold(15.0, COLOURS.accent), &*self.answer),
            (4.0, plain(12.0, COLOURS.ink), &self.rule),
        ];
        let card_size = Point::new(WIDTH, height(&pdf, &card, WIDTH - 2.0 * PADDING) + 2.0 * PADDING);
        let centre = Point::new(MARGIN, top) + card_size * 0.5;
        pdf.draw(&[Primitive::Rect { centre, size: card_size, radius: 8.0, fill: COLOURS.background }]);
        write(&mut pdf, &card, Point::new(MARGIN + PADDING, top + PADDING), WIDTH - 2.0 * PADDING);
        let about: Text =
            self.about_figures.iter().map(|it| (GAP, plain(size, COLOURS.ink), it.as_str())).collect();
        let top = write(&mut pdf, &about, Point::new(MARGIN, top + card_size.y), WIDTH) + 1.5 * GAP;
        let mut rest = Vec::new();
        for (heading, paragraphs) in &self.sections {
            rest.push((1.3 * GAP, bold(size + 1.5, COLOURS.ink), *heading));
            rest.extend(
                paragraphs.iter().map(|paragraph| (4.0, plain(size, COLOURS.ink), paragraph.as_str())),
            );
        }
        let room = Pdf::A4.y - MARGIN - top - height(&pdf, &rest, WIDTH);
        let bottom = match &self.figures[..] {
            [] => top,
            [figure] if figure.number.is_none() => one_figure(&mut pdf, rules, figure, top, room),
            figures => grid(&mut pdf, rules, figures, top, room),
        };
        write(&mut pdf, &rest, Point::new(MARGIN, bottom), WIDTH);
        pdf.paragraph("Foxrook", plain(8.0, COLOURS.muted), Point::new(MARGIN, Pdf::A4.y - 36.0), WIDTH);
        pdf.finish(&self.title)
    }
}

fn one_figure(pdf: &mut Pdf, rules: &Rules, figure: &Figure, top: f32, room: f32) -> f32 {
    const COORDINATES: f32 = 16.0;
    let caption = vec![(4.0, plain(9.5, COLOURS.muted), figure.caption.as_str())];
    let (room, size) = (room - COORDINATES - height(pdf, &caption, WIDTH), figure.size());
    let square = ((WIDTH - 2.0 * COORDINATES) / size.x).min(room / size.y).clamp(1.0, LARGEST_SQUARE);
    let corner = Point::new((Pdf::A4.x - size.x * square) / 2.0, top);
    pdf.draw(&figure.primitives(rules, corner, square, COORDINATES, &COLOURS));
    write(pdf, &caption, Point::new(MARGIN, top + size.y * square + COORDINATES), WIDTH)
}

fn grid(pdf: &mut Pdf, rules: &Rules, figures: &[Figure], top: f32, room: f32) -> f32 {
    const NUMBER: f32 = 13.0;
    let size = figures[0].size();
    let square_with = |columns: usize| {
        let across = (WIDTH + GAP) / columns as f32 - GAP;
        let down = room / figures.len().div_ceil(columns) as f32 - NUMBER - GAP / 2.0;
        (across / size.x).min(down / size.y).clamp(1.0, LARGEST_SQUARE * 0.8)
    };
    let columns = (1..=figures.len()).max_by(|&a, &b| square_with(a).total_cmp(&square_with(b))).unwrap_or(1);
    let square = square_with(columns);
    let cell = size * square + Point::new(GAP, NUMBER + GAP / 2.0);
    for (index, figure) in figures.iter().enumerate() {
        let at =
            Point::new(MARGIN + (index % columns) as f32 * cell.x, top + (index / columns) as f32 * cell.y);
        pdf.paragraph(&figure.heading(rules), plain(8.0, COLOURS.muted), at, f32::INFINITY);
        pdf.draw(&figure.primitives(rules, at + Point::new(0.0, NUMBER), square, 0.0, &COLOURS));
    }
    top + figures.len().div_ceil(columns) as f32 * cell.y
}
