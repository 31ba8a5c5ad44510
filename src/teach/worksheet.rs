//! Exercises on A4 pages, in greys that print well, with the answers on a page of their own.

use super::Exercise;
use crate::draw::{Figure, Palette, Pdf, Point, Primitive, Rgba, Type};
use crate::rules::{Rules, describe};
use crate::say::List;
use crate::{catalogue, words};

const MARGIN: f32 = 48.0;
const WIDTH: f32 = Pdf::A4.x - 2.0 * MARGIN;
const BOTTOM: f32 = Pdf::A4.y - 40.0;
const COORDINATES: f32 = 14.0;
const GAP: f32 = 16.0;
/// Above a diagram for its task, and below it for the answer.
const ABOVE: f32 = 19.0;
const BELOW: f32 = 40.0;

const BLACK: Rgba = Rgba::hex(0x000000);
const GREYS: Palette = Palette {
    light_square: Rgba::WHITE,
    dark_square: Rgba::hex(0xcfcfcf),
    muted: Rgba::hex(0x444444),
    ..Palette::LIGHT
};
const TITLE: Type = Type { size: 20.0, colour: BLACK, is_bold: true };
const TEXT: Type = Type { size: 10.5, colour: BLACK, is_bold: false };
const TASK: Type = Type { size: 9.5, colour: BLACK, is_bold: true };

fn rule_line(pdf: &mut Pdf, from: Point, to: Point) {
    let size = Point::new((to.x - from.x).max(0.7), (to.y - from.y).max(0.7));
    pdf.draw(&[Primitive::Rect { centre: from.towards(to, 0.5), size, radius: 0.0, fill: BLACK }]);
}

/// Returns where the next line begins.
fn blank(pdf: &mut Pdf, label: &str, at: Point, width: f32) -> f32 {
    let bottom = pdf.paragraph(label, TEXT, at, width);
    rule_line(
        pdf,
        Point::new(at.x + Pdf::width_of(label, TEXT) + 5.0, bottom - 3.0),
        Point::new(at.x + width, bottom - 3.0),
    );
    bottom
}

pub fn worksheet(rules: &Rules, exercises: &[Exercise]) -> Vec<u8> {
    let (mut pdf, title) = (Pdf::new(), format!("{}, {}", catalogue::title(rules), rules.board));
    let mut top = blank(
        &mut pdf,
        tr!("name-on-a-worksheet"),
        Point::new(MARGIN + WIDTH / 2.0, MARGIN - 8.0),
        WIDTH / 2.0,
    );
    top = pdf.paragraph(&title, TITLE, Point::new(MARGIN, top + 4.0), WIDTH);
    let about = match catalogue::description(rules) {
        "" => words::join(describe(rules), " "),
        about => words::join(about.split_whitespace(), " "),
    };
    let start = &rules.starts()[0];
    let example = rules.legal_moves(start).last().map(|&mv| rules.write_move(start, mv)).unwrap_or_default();
    for paragraph in [&about, &tr!("worksheet-task", example)] {
        top = pdf.paragraph(paragraph, TEXT, Point::new(MARGIN, top + 5.0), WIDTH);
    }
    top += GAP;
    let board = Point::new(rules.board.files.into(), rules.board.ranks.into());
    let columns = if board.x > 18.0 {
        1
    } else if board.x > 10.0 {
        2
    } else {
        3
    };
    let across = (WIDTH + GAP) / columns as f32 - GAP;
    let square = ((across - COORDINATES) / board.x).min(400.0 / board.y).min(34.0);
    let height = ABOVE + board.y * square + BELOW + GAP / 2.0;
    for (row, exercises) in exercises.chunks(columns).enumerate() {
        if top + height > BOTTOM {
            pdf.turn_the_page();
            top = MARGIN;
        }
        for (column, exercise) in exercises.iter().enumerate() {
            let (left, number) = (MARGIN + column as f32 * (across + GAP), row * columns + column + 1);
            let task = tr!("headline-to-move", player = rules.side(exercise.position.mover));
            pdf.paragraph(
                &format!("{number}. {task}  {}", "•".repeat(exercise.level.into())),
                TASK,
                Point::new(left, top),
                f32::INFINITY,
            );
            let (corner, size) = (Point::new(left + COORDINATES, top + ABOVE), board * square);
            pdf.draw(&Figure::new(rules, exercise.position.clone()).primitives(
                rules,
                corner,
                square,
                COORDINATES,
                &GREYS,
            ));
            let (right, below) = (corner + Point::new(size.x, 0.0), corner + Point::new(0.0, size.y));
            for (from, to) in
                [(corner, right), (corner, below), (right, corner + size), (below, corner + size)]
            {
                rule_line(&mut pdf, from, to);
            }
            blank(
                &mut pdf,
                tr!("move-on-a-worksheet"),
                Point::new(left, below.y + COORDINATES + 6.0),
                across,
            );
        }
        top += height;
    }
    pdf.turn_the_page();
    top = pdf.paragraph(&tr!("answers-to", title), TITLE, Point::new(MARGIN, MARGIN), WIDTH) + GAP / 2.0;
    for (exercise, number) in exercises.iter().zip(1_usize..) {
        let answers = List::or(exercise.answers.iter().map(|&mv| rules.write_move(&exercise.position, mv)));
        let text = format!("{number}. {}", tr!("answer-in-the-key", answers, moves = exercise.moves));
        if top + pdf.lines(&text, TEXT, WIDTH).len() as f32 * TEXT.leading() > BOTTOM {
            pdf.turn_the_page();
            top = MARGIN;
        }
        top = pdf.paragraph(&text, TEXT, Point::new(MARGIN, top + 5.0), WIDTH);
    }
    pdf.finish(&title)
}
