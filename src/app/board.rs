//! Paints a board's primitives with egui, and reports what the pointer does on it.

use std::collections::HashMap;

use eframe::egui::{
    self, Align2, Color32, CursorIcon, Id, PointerButton, Pos2, Rect, Role, Sense, Stroke, StrokeKind,
    TextureHandle, Ui, WidgetInfo, pos2, vec2,
};

use super::theme::{Colours, bold, colour, regular};
use crate::draw::{self, Geometry, Point, Primitive, Sprite, View};
use crate::play::{Gesture, Table};
use crate::record::drawings::Drawing;
use crate::rules::why_not_movable;
use crate::rules::{BoardSize, KindId, Move, Position, Rules, Square};

/// The room for coordinates.
pub const MARGIN: f32 = 24.0;

const LARGEST_SQUARE: f32 = 170.0;

fn at(point: Point) -> Pos2 {
    pos2(point.x, point.y)
}

/// The largest board that fits, centred, with squares of whole pixels so that it is sharp at any scale.
pub fn fit(ui: &Ui, space: Rect, board: BoardSize, flipped: bool, margin: f32) -> Geometry {
    let pixels = ui.ctx().pixels_per_point();
    let snap = |length: f32| (length * pixels).floor() / pixels;
    let room = space.size() - vec2(margin, margin);
    let square = snap(
        (room.x / f32::from(board.files)).min(room.y / f32::from(board.ranks)).clamp(1.0, LARGEST_SQUARE),
    );
    let spare = room - vec2(board.files.into(), board.ranks.into()) * square;
    Geometry {
        board,
        flipped,
        square,
        margin,
        top_left: Point::new(snap(space.left() + margin + spare.x / 2.0), snap(space.top() + spare.y / 2.0)),
    }
}

/// Takes the width of `ui`, and as much height as the board then needs, up to `most`.
pub fn allocate(ui: &mut Ui, board: BoardSize, flipped: bool, most: f32) -> Geometry {
    let width = ui.available_width();
    let square = ((width - MARGIN) / f32::from(board.files)).min(LARGEST_SQUARE);
    let (_, rect) = ui.allocate_space(vec2(width, (square * f32::from(board.ranks) + MARGIN).min(most)));
    fit(ui, rect, board, flipped, MARGIN)
}

pub fn paint(ui: &Ui, view: &View, geometry: &Geometry) {
    paint_primitives(ui, draw::primitives(view, geometry, &Colours::of(ui).board));
}

pub fn paint_primitives(ui: &Ui, primitives: Vec<Primitive>) {
    let painter = ui.painter();
    for primitive in primitives {
        match primitive {
            Primitive::Rect { centre, size, radius, fill }
                if radius > 0.0 && radius * 2.0 == size.x && size.x == size.y =>
            {
                _ = painter.circle_filled(at(centre), radius, colour(fill))
            }
            Primitive::Rect { centre, size, radius, fill } => {
                _ = painter.rect_filled(
                    Rect::from_center_size(at(centre), vec2(size.x, size.y)),
                    radius,
                    colour(fill),
                )
            }
            Primitive::Frame { centre, size, radius, width, colour: ink } => {
                painter.rect_stroke(
                    Rect::from_center_size(at(centre), vec2(size, size)),
                    radius,
                    Stroke::new(width, colour(ink)),
                    StrokeKind::Middle,
                );
            }
            Primitive::Polygon { points, fill } => {
                _ = painter.add(egui::Shape::convex_polygon(
                    points.into_iter().map(at).collect(),
                    colour(fill),
                    Stroke::NONE,
                ))
            }
            Primitive::Text { centre, size, text, colour: ink, is_bold } => {
                // Every size takes room in the font atlas, so sizes are whole.
                let font = if is_bold { bold } else { regular }(size.round().max(4.0));
                painter.text(at(centre), Align2::CENTER_CENTER, text, font, colour(ink));
            }
            Primitive::Sprite { centre, size, sprite, opacity } => {
                paint_sprite(ui, sprite, at(centre), size, opacity)
            }
        }
    }
}

/// Pieces are rendered for the exact size that they are shown at.
pub fn paint_sprite(ui: &Ui, sprite: Sprite, centre: Pos2, size: f32, opacity: f32) {
    type Textures = HashMap<(Sprite, u32), TextureHandle>;
    const MOST_TEXTURES: usize = 120;
    let (ctx, id) = (ui.ctx(), Id::unique("sprites"));
    let pixels = ctx.pixels_per_point();
    let side = (size * pixels).round().clamp(1.0, 1024.0);
    let key = (sprite, side as u32);
    let known =
        ctx.data_mut(|data| data.get_temp_mut_or_default::<Textures>(id).get(&key).map(TextureHandle::id));
    let texture = known.unwrap_or_else(|| {
        let image =
            egui::ColorImage::from_rgba_premultiplied([side as usize; 2], sprite.pixels(key.1).data());
        let texture = ctx.load_texture("piece", image, egui::TextureOptions::LINEAR);
        let texture_id = texture.id();
        ctx.data_mut(|data| {
            let textures = data.get_temp_mut_or_default::<Textures>(id);
            if textures.len() >= MOST_TEXTURES {
                textures.clear();
            }
            textures.insert(key, texture);
        });
        texture_id
    });
    let corner = ((centre * pixels).to_vec2() - vec2(side, side) / 2.0).round().to_pos2() / pixels;
    let rect = Rect::from_min_size(corner, vec2(side, side) / pixels);
    ui.painter().image(
        texture,
        rect,
        Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0)),
        Color32::WHITE.gamma_multiply(opacity),
    );
}

#[derive(Default)]
pub struct Pointing {
    pub gesture: Option<Gesture>,
    pub hovered: Option<Square>,
    pub dragged: Option<(Square, Point)>,
    pointer: Option<Pos2>,
    /// The square under the pointer during a drag.
    swept: Option<Square>,
    aimed: Option<Move>,
}

fn describe(rules: &Rules, position: &Position, square: Square) -> String {
    match position.at(square) {
        Some(KindId::CLOSED) => tr!("square-is-closed", square),
        Some(kind) => format!("{square}, {}", rules.noun(kind)),
        None if rules.squares.contains(square) => tr!("square-is-empty", square),
        None => tr!("square-is-not-used", square),
    }
}

/// Makes each square a widget with a label. They take no keyboard focus: moves are typed instead.
pub fn interact(ui: &Ui, geometry: &Geometry, rules: &Rules, position: &Position) -> Pointing {
    let rect_of =
        |square| Rect::from_center_size(at(geometry.centre(square)), egui::Vec2::splat(geometry.square));
    let mut pointing = Pointing::default();
    for square in rules.board.squares() {
        // Elsewhere a drag scrolls the page, which a phone needs.
        let has_piece = position.piece_at(square).is_some();
        let is_draggable = has_piece || rules.traits.has_tiles;
        let response = ui.interact(
            rect_of(square),
            ui.scope_id().with(("square", square)),
            if is_draggable { Sense::CLICK | Sense::DRAG } else { Sense::CLICK },
        );
        response.widget_info(|| WidgetInfo::labeled(Role::Button, true, describe(rules, position, square)));
        let pointer = response.interact_pointer_pos();
        pointing.pointer = pointer.or(response.hover_pos()).or(pointing.pointer);
        let under = |pointer| rules.board.squares().find(|&other| rect_of(other).contains(pointer));
        if response.clicked() {
            pointing.gesture = Some(Gesture::Click(square));
        } else if response.drag_started_by(PointerButton::Primary) {
            pointing.gesture = Some(Gesture::Lift(square));
        } else if response.drag_stopped_by(PointerButton::Primary) {
            pointing.gesture = Some(Gesture::Release(pointer.map_or(Some(square), under)));
        }
        if response.dragged_by(PointerButton::Primary) {
            pointing.dragged = pointer.map(|pointer| (square, Point::new(pointer.x, pointer.y)));
            pointing.swept = pointer.and_then(under);
            ui.ctx().set_cursor_icon(CursorIcon::Grabbing);
        } else if response.hovered() {
            pointing.hovered = Some(square);
            if has_piece && why_not_movable(rules, position, square).is_none() {
                ui.ctx().set_cursor_icon(CursorIcon::Grab);
            }
        }
    }
    pointing
}

impl Pointing {
    /// Where several tiles cover a square, the place within the square says which is meant.
    pub fn aim(&mut self, table: &Table, geometry: &Geometry) {
        let Some(pointer) = self.pointer else { return };
        let distance = |first, last| {
            at(geometry.centre(first).towards(geometry.centre(last), 0.5)).distance(pointer) / geometry.square
        };
        self.aimed = self.hovered.and_then(|square| table.aimed_at(square, distance));
        if let Some(Gesture::Click(square)) = self.gesture
            && table.rules().traits.has_tiles
            && let Some(mv) = table.aimed_at(square, distance)
        {
            self.gesture = Some(Gesture::Play(mv));
        }
    }

    /// Shows the piece in the hand, or what a click would do.
    pub fn decorate(&self, table: &Table, view: &mut View) {
        view.held = self.dragged.filter(|(square, _)| table.hand.selected == Some(*square));
        if table.is_still() && table.hand.selected.is_none() && view.ghost.is_none() && self.gesture.is_none()
        {
            let mv = self
                .aimed
                .or_else(|| table.preview(self.hovered.or(self.swept)))
                .or_else(|| table.picked_move());
            view.ghost = mv.map(|mv| mv.effects(table.rules(), table.position()));
        }
    }
}

/// A board of its own to make moves on, with a line that says what to do.
pub fn play_on(ui: &mut Ui, table: &mut Table, geometry: &Geometry, now: f64) {
    table.tick(now);
    let mut pointing = interact(ui, geometry, table.rules(), table.position());
    pointing.aim(table, geometry);
    if let Some(gesture) = pointing.gesture {
        table.gesture(gesture);
    }
    let mut view = table.view();
    pointing.decorate(table, &mut view);
    paint(ui, &view, geometry);
    let status = table.status();
    super::widgets::muted(ui, format!("{}. {}", status.headline, status.detail));
    if let Some(gesture) = super::side::special_moves(ui, table) {
        table.gesture(gesture);
    }
    super::repaint_at(ui.ctx(), table.tick(now));
}

/// What is being drawn with the right button, and whether it is finished. Shift makes it red.
pub fn drawing(ui: &Ui, geometry: &Geometry) -> Option<(Drawing, bool)> {
    let (id, button) = (ui.scope_id().with("drawing"), PointerButton::Secondary);
    let (pointer, shift) = ui.input(|input| (input.pointer.clone(), input.modifiers.shift));
    let holds = |square: &Square| {
        ui.rect_contains_pointer(Rect::from_center_size(
            at(geometry.centre(*square)),
            egui::Vec2::splat(geometry.square),
        ))
    };
    let is_finished = pointer.button_released(button);
    let to = (is_finished || pointer.button_down(button)).then(|| geometry.board.squares().find(holds))?;
    if pointer.button_pressed(button) {
        ui.data_mut(|data| data.insert_temp(id, to));
    }
    let from = ui.data(|data| data.get_temp::<Option<Square>>(id))??;
    Some((Drawing { colour: if shift { 'R' } else { 'G' }, from, to: to? }, is_finished))
}
