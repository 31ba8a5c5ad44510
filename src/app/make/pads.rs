//! Small grids on which directions are picked and shapes are drawn.

use eframe::egui::{Rect, Role, Sense, Stroke, StrokeKind, Ui, Vec2, WidgetInfo, vec2};

use super::controls::{menu, options, switch};
use crate::app::theme::Colours;
use crate::make::{Draft, Path};
use crate::rules::{Shape, Vector, Way};

const CELL: f32 = 31.0;
const SHAPE_SIDE: i8 = 5;

/// Returns whether it was clicked.
fn cell(ui: &Ui, rect: Rect, name: &str, is_on: bool) -> bool {
    let (colours, response) = (Colours::of(ui), ui.interact(rect, ui.scope_id().with(name), Sense::click()));
    response.widget_info(|| WidgetInfo::selected(Role::CheckBox, true, is_on, name));
    let fill = if is_on {
        colours.accent
    } else {
        colours.muted.gamma_multiply(if response.hovered() { 0.3 } else { 0.13 })
    };
    let outline = Stroke::new(if response.has_focus() { 2.0 } else { 0.0 }, colours.ink);
    ui.painter().rect(rect.shrink(1.5), 6, fill, outline, StrokeKind::Outside);
    response.on_hover_text(name).clicked()
}

/// The squares around a piece. Its middle shows or hides the longer leaps.
pub fn directions(ui: &mut Ui, draft: &mut Draft, path: &Path) {
    let (mut chosen, id, colours) = (draft.directions(path), ui.scope_id().with("is wide"), Colours::of(ui));
    let longest = chosen
        .iter()
        .map(|way| way.files.saturating_abs().max(way.ranks.saturating_abs()))
        .max()
        .unwrap_or(1);
    let is_wide = ui.data(|data| data.get_temp(id)).unwrap_or(false);
    let reach = longest.clamp(1 + i8::from(is_wide), 3);
    let (_, pad) = ui.allocate_space(Vec2::splat(CELL * f32::from(2 * reach + 1)));
    for way in
        (-reach..=reach).rev().flat_map(|ranks| (-reach..=reach).map(move |files| Vector::new(files, ranks)))
    {
        let towards = vec2(way.files.into(), -f32::from(way.ranks));
        let (centre, is_on) = (pad.center() + towards * CELL, chosen.contains(&way));
        let name = if way == Vector::ZERO { tr!("longer-leaps").into() } else { Way::of(way).to_string() };
        let is_clicked = cell(ui, Rect::from_center_size(centre, Vec2::splat(CELL)), &name, is_on);
        let ink = Stroke::new(1.4, if is_on { colours.on_accent } else { colours.muted });
        if way == Vector::ZERO {
            ui.painter().circle_stroke(centre, 7.0, ink);
            for arm in &[vec2(3.5, 0.0), vec2(0.0, 3.5)][..if is_wide { 1 } else { 2 }] {
                ui.painter().line_segment([centre - *arm, centre + *arm], ink);
            }
            ui.data_mut(|data| data.insert_temp(id, is_wide != is_clicked));
            continue;
        }
        let along = towards.normalized() * 6.5;
        let head = [along.rot90(), -along.rot90()].map(|side| centre + along * 0.3 + side * 0.65);
        ui.painter().line_segment([centre - along, centre + along], ink);
        ui.painter().line(vec![head[0], centre + along, head[1]], ink);
        if is_clicked {
            chosen.retain(|&other| other != way);
            chosen.extend((!is_on).then_some(way));
            draft.set_directions(path, &chosen);
        }
    }
}

/// A menu of shapes for `key`, with a pad if the shape is a picture. Returns whether another was chosen.
pub fn shape(ui: &mut Ui, draft: &mut Draft, rule: &Path, key: &str) -> bool {
    let (path, is_drop) = (rule.key(key), draft.get(&rule.key("drop")).is_some());
    let has_tile = draft.get(&rule.key("tile")).is_some();
    let written = draft.text(&path).unwrap_or_default().to_uppercase();
    let is_picture = matches!(Shape::parse(&written), Ok(Shape::Picture(_)));
    let mut shapes = options(&[
        (tr!("shape-one"), if is_drop && !has_tile { "" } else { r#""1x1""# }),
        (tr!("shape-two"), r#""2x1""#),
        (tr!("shape-one-or-two"), r#""1..2x1""#),
        (tr!("shape-one-to-three"), r#""1..3x1""#),
        (tr!("shape-line-3"), r#""line 3""#),
        (tr!("shape-line-4"), r#""line 4""#),
        (tr!("shape-line-5"), r#""line 5""#),
        (tr!("shape-2x2"), r#""2x2""#),
        (tr!("shape-square"), r#""square""#),
        (tr!("shape-block"), r#""1..x1..""#),
        (tr!("shape-run"), r#""run""#),
        (tr!("shape-row"), r#""row""#),
        (tr!("shape-any-two"), r#""any 1..2 in row""#),
    ]);
    shapes.insert(1, (tr!("shape-drawn").into(), Some(if is_picture { &written } else { "XX/X" }.into())));
    shapes.extend(has_tile.then(|| (tr!("shape-tile").into(), None)));
    let is_chosen = menu(ui, draft, &path, tr!("form-shape"), shapes);
    if is_picture {
        picture(ui, draft, &path, &written);
    }
    let turns = rule.key("turns");
    let is_the_same_turned = ["", "1X1", "2X2", "SQUARE", "RUN", "1..X1.."].contains(&written.as_str())
        || written.starts_with("LINE");
    if !is_the_same_turned || draft.get(&path).is_some_and(|shapes| shapes.is_array()) {
        switch(ui, draft, &turns, tr!("turned-any-way"));
    }
    if is_chosen && draft.get(&path).is_none() {
        draft.set(&turns, None);
    }
    is_chosen
}

fn picture(ui: &mut Ui, draft: &mut Draft, path: &Path, written: &str) {
    let mut rows: Vec<Vec<char>> =
        written.split(['/', '\n']).map(|row| row.trim().chars().collect()).collect();
    let side = rows.iter().map(Vec::len).chain([rows.len(), SHAPE_SIDE as usize]).max().unwrap_or(0);
    rows.resize(side, Vec::new());
    rows.iter_mut().for_each(|row| row.resize(side, '.'));
    let size = (CELL * 0.8).min(200.0 / side as f32);
    let (_, pad) = ui.allocate_space(Vec2::splat(size * side as f32));
    for (row, column) in (0..side).flat_map(|row| (0..side).map(move |column| (row, column))) {
        let rect = Rect::from_min_size(pad.min + vec2(column as f32, row as f32) * size, Vec2::splat(size));
        let is_on = rows[row][column] == 'X';
        if cell(ui, rect, &tr!("shape-cell", row = row + 1, column = column + 1), is_on) {
            rows[row][column] = if is_on { '.' } else { 'X' };
            // The dots before and above stay, so that the drawing does not move under the pointer.
            let lines =
                rows.iter().map(|row| row.iter().collect::<String>().trim_end_matches('.').to_owned());
            let text =
                crate::words::join(lines.map(|line| if line.is_empty() { ".".into() } else { line }), "/");
            if text.contains('X') {
                draft.set(path, Some(text.trim_end_matches("/.").into()));
            }
        }
    }
}
