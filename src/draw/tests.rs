use super::*;
use crate::rules::tests::game;
use crate::rules::{Colour, Look, Square};
use crate::solve::Watch;
use crate::{Record, Rules};

fn geometry(rules: &Rules) -> Geometry {
    Geometry { board: rules.board, flipped: false, top_left: Point::default(), square: 100.0, margin: 0.0 }
}

#[test]
fn every_look_has_its_own_picture_in_every_colour() {
    let sprites = Look::NAMES
        .iter()
        .flat_map(|(_, look)| Colour::NAMES.iter().map(|(_, colour)| Sprite::plain(*look, *colour)));
    let pictures: std::collections::HashSet<_> = sprites.map(|sprite| sprite.pixels(32).take()).collect();
    assert_eq!(pictures.len(), Look::NAMES.len() * Colour::NAMES.len());
}

#[test]
fn a_sliding_piece_is_drawn_once_between_its_squares() {
    let record = &Record::parse_all("[Game \"one-rook\"] a1-c1").unwrap()[0];
    let (line, geometry) = (record.main_line(), geometry(&record.rules));
    let drawn = primitives(
        &View::of_step(&record.rules, &line, 1, StepPhase::sliding(0.5)),
        &geometry,
        &Palette::LIGHT,
    );
    let centres: Vec<_> = drawn
        .iter()
        .filter_map(
            |primitive| if let Primitive::Sprite { centre, .. } = primitive { Some(*centre) } else { None },
        )
        .collect();
    assert_eq!(centres, [geometry.centre(Square::new(2, 1))]);
}

#[test]
fn a_domino_is_one_tile_whether_played_or_set_up() {
    let rules = game("domineering", "");
    let position = rules.parse_position("upright a1 a2 a3 a4").unwrap();
    let drawn = primitives(&View::of_position(&rules, &position), &geometry(&rules), &Palette::LIGHT);
    let is_body = |primitive: &&Primitive| matches!(primitive, Primitive::Rect { size, fill: Rgba::WHITE, .. } if size.y > 150.0);
    assert_eq!(drawn.iter().filter(is_body).count(), 2);
}

#[test]
fn a_games_name_stays_text_in_a_picture() {
    let rules =
        Rules::parse("name = '</title><script>&'\nboard = '2x2'\n[piece.coin]\nstart = 'a1'").unwrap();
    let svg = Picture::new(&View::of_position(&rules, rules.initial()), false, 200).svg();
    let document = resvg::usvg::roxmltree::Document::parse(&svg).unwrap();
    let title = document.descendants().find(|node| node.has_tag_name("title")).unwrap();
    assert_eq!(title.text(), Some("</title><script>&: coin a1; First to move"));
}

/// What is on the screen after each frame of a GIF, as RGBA.
fn watch_gif(bytes: &[u8], mut see: impl FnMut(&[u8])) {
    let mut options = ::gif::DecodeOptions::new();
    options.set_color_output(::gif::ColorOutput::RGBA);
    let mut decoder = options.read_info(bytes).unwrap();
    let width = usize::from(decoder.width());
    let mut screen = vec![0; width * usize::from(decoder.height()) * 4];
    while let Some(frame) = decoder.read_next_frame().unwrap() {
        for (index, pixel) in frame.buffer.chunks(4).enumerate().filter(|(_, pixel)| pixel[3] > 0) {
            let (x, y) = (
                usize::from(frame.left) + index % usize::from(frame.width),
                usize::from(frame.top) + index / usize::from(frame.width),
            );
            screen[(y * width + x) * 4..][..4].copy_from_slice(pixel);
        }
        see(&screen);
    }
}

fn best_play() -> Record {
    Record::parse_all(include_str!("../../tests/data/records/games/best-play.txt")).unwrap().remove(0)
}

#[test]
fn a_whole_game_is_a_small_gif_that_ends_in_its_last_position() {
    let record = best_play();
    let line = record.main_line();
    let bytes = gif(&record.rules, &line, false, 480, &Watch::default()).unwrap();
    assert!(bytes.len() < 3_000_000);
    let expected =
        Picture::new(&View::of_step(&record.rules, &line, 44, StepPhase::DONE), false, 480).pixels();
    let (mut last, mut frames) = (Vec::new(), 0);
    watch_gif(&bytes, |screen| (last, frames) = (screen.to_vec(), frames + 1));
    assert_eq!(frames, 1 + 44 * 9);
    assert!(last.iter().zip(expected.data()).all(|(a, b)| a.abs_diff(*b) < 48));
}

#[test]
fn a_gifs_arrows_keep_their_colour_whatever_the_length_of_the_game() {
    let record = best_play();
    let announced = StepPhase { is_marked: true, has_arrow: true, slide: 0.0 };
    for steps in [2, 11, 23] {
        let mut line = record.main_line();
        line.frames.truncate(steps + 1);
        let expected = Picture::new(&View::of_step(&record.rules, &line, 2, announced), false, 240).pixels();
        let mut screens = Vec::new();
        let bytes = gif(&record.rules, &line, false, 240, &Watch::default()).unwrap();
        watch_gif(&bytes, |screen| screens.push(screen.to_vec()));
        let wrong = screens[10].iter().zip(expected.data()).filter(|(a, b)| a.abs_diff(**b) > 20).count();
        assert!(wrong < 20, "{steps} steps: {wrong}");
    }
}

#[test]
fn an_arrow_lies_under_the_piece_that_follows_it() {
    let record = best_play();
    let (line, phase) = (record.main_line(), StepPhase { is_marked: true, has_arrow: true, slide: 0.5 });
    let drawn =
        primitives(&View::of_step(&record.rules, &line, 2, phase), &geometry(&record.rules), &Palette::LIGHT);
    let arrow = drawn.iter().rposition(|primitive| matches!(primitive, Primitive::Polygon { .. })).unwrap();
    assert!(
        arrow < drawn.iter().position(|primitive| matches!(primitive, Primitive::Sprite { .. })).unwrap()
    );
}

#[test]
fn the_corner_that_play_heads_for_has_a_flag() {
    assert_eq!(game("two-rooks", "5x7").goal_squares(), [Square::new(5, 7)]);
    for name in ["foxes", "knight-trail", "domineering", "dodgem"] {
        assert_eq!(game(name, "").goal_squares(), [], "{name}");
    }
}
