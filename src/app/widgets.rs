//! The few controls that everything else is made of.

use eframe::egui::{
    self, Button, Color32, Frame, Id, InnerResponse, Layout, Margin, Painter, Pos2, Rect, Response, RichText,
    Role, Sense, Shape, Stroke, StrokeKind, Ui, UiBuilder, WidgetInfo, vec2,
};

use super::theme::{BUTTON_HEIGHT, Colours, GAP, TEXT_SIZE, bold, regular};
use crate::play::Seat;
use crate::solve::Progress;
use crate::solve::opponent::Level;

pub fn strong(text: impl ToString, size: f32) -> RichText {
    RichText::new(text.to_string()).font(bold(size))
}

pub fn muted(ui: &mut Ui, text: impl ToString) -> Response {
    ui.label(RichText::new(text.to_string()).color(Colours::of(ui).muted))
}

pub fn subheading(ui: &mut Ui, text: &str) {
    ui.label(strong(text, TEXT_SIZE));
}

pub fn plain<'a>(text: impl ToString) -> Button<'a> {
    Button::new(text.to_string()).min_size(vec2(0.0, BUTTON_HEIGHT)).wrap_mode(egui::TextWrapMode::Extend)
}

pub fn primary<'a>(ui: &Ui, text: impl ToString) -> Button<'a> {
    let colours = Colours::of(ui);
    Button::new(strong(text, TEXT_SIZE).color(colours.on_accent))
        .fill(colours.accent)
        .min_size(vec2(0.0, BUTTON_HEIGHT))
        .wrap_mode(egui::TextWrapMode::Extend)
}

pub fn button(ui: &mut Ui, text: &str) -> bool {
    ui.add(plain(text)).clicked()
}

/// One of several views. Returns whether it was clicked.
pub fn tab(ui: &mut Ui, text: &str, is_current: bool) -> bool {
    ui.add(plain(text).selected(is_current).frame_when_inactive(is_current)).clicked()
}

pub fn main_button(ui: &mut Ui, text: &str, enabled: bool) -> bool {
    ui.add_enabled(enabled, primary(ui, text)).clicked()
}

/// A button in a [`button_row`], with the value that pressing it gives.
pub struct Choice<T> {
    value: T,
    label: String,
    is_main: bool,
    is_enabled: bool,
    is_selected: bool,
}

pub fn choice<T>(value: T, label: impl ToString) -> Choice<T> {
    Choice { value, label: label.to_string(), is_main: false, is_enabled: true, is_selected: false }
}

impl<T> Choice<T> {
    pub fn main(self, is_main: bool) -> Self {
        Self { is_main, ..self }
    }

    pub fn enabled(self, is_enabled: bool) -> Self {
        Self { is_enabled, ..self }
    }

    pub fn selected(self, is_selected: bool) -> Self {
        Self { is_selected, ..self }
    }

    fn least_width(&self, ui: &Ui) -> f32 {
        let font = if self.is_main { bold(TEXT_SIZE) } else { regular(TEXT_SIZE) };
        ui.painter().layout_no_wrap(self.label.clone(), font, Color32::WHITE).size().x + 12.0
    }
}

/// Buttons that fill the available width: equally if their labels allow, and on more rows if they must.
pub fn button_row<T>(ui: &mut Ui, choices: impl IntoIterator<Item = Choice<T>>) -> Option<T> {
    let room = ui.available_width() + GAP;
    let mut rows: Vec<Vec<(Choice<T>, f32)>> = Vec::new();
    for choice in choices {
        let width = choice.least_width(ui) + GAP;
        match rows.last_mut() {
            Some(row) if row.iter().map(|(_, width)| width).sum::<f32>() + width <= room => {
                row.push((choice, width))
            }
            _ => rows.push(vec![(choice, width)]),
        }
    }
    let mut chosen = None;
    for row in rows {
        let (mut rest, _) = ui.allocate_exact_size(vec2(room - GAP, BUTTON_HEIGHT), Sense::hover());
        let share = room / row.len() as f32;
        let are_equal = row.iter().all(|(_, width)| *width <= share);
        let spare = share - row.iter().map(|(_, width)| width).sum::<f32>() / row.len() as f32;
        for (choice, width) in row {
            let width = if are_equal { share } else { width + spare };
            let layout = Layout::centered_and_justified(egui::Direction::LeftToRight);
            let mut cell = ui.new_child(
                UiBuilder::new().max_rect(rest.with_max_x(rest.left() + width - GAP)).layout(layout),
            );
            rest.min.x += width;
            cell.spacing_mut().button_padding.x = 2.0;
            let button = if choice.is_main {
                primary(ui, choice.label)
            } else {
                plain(choice.label).selected(choice.is_selected)
            };
            if cell.add_enabled(choice.is_enabled, button).clicked() {
                chosen = Some(choice.value);
            }
        }
    }
    chosen
}

/// `name` is its hint, and what a screen reader calls it.
pub fn text_field(ui: &mut Ui, name: &str, text: &mut String, width: f32) -> Response {
    let field = egui::TextEdit::singleline(text).hint_text(name).desired_width(width).margin(vec2(10.0, 8.0));
    let response = ui.add(field);
    ui.ctx().accesskit_node_builder(response.id, |node| node.set_label(name));
    response
}

pub fn card_frame(ui: &Ui) -> Frame {
    let colours = Colours::of(ui);
    Frame::new()
        .fill(colours.card)
        .stroke(Stroke::new(1.0, colours.line))
        .corner_radius(12)
        .inner_margin(Margin::symmetric(15, 12))
}

pub fn card<T>(ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> T) -> InnerResponse<T> {
    card_frame(ui).show(ui, |ui| {
        ui.set_width(ui.available_width());
        contents(ui)
    })
}

/// A message on a tinted ground.
pub fn notice(ui: &mut Ui, tint: Color32, contents: impl FnOnce(&mut Ui)) {
    Frame::new()
        .fill(tint.gamma_multiply(0.13))
        .corner_radius(8)
        .inner_margin(Margin::symmetric(12, 9))
        .show(ui, |ui| {
            ui.set_width(ui.available_width());
            contents(ui);
        });
}

/// Says what was just done, beside a button that takes it back. Returns whether that was pressed.
pub fn undo_notice(ui: &mut Ui, text: &str) -> bool {
    let mut is_pressed = false;
    notice(ui, Colours::of(ui).accent, |ui| {
        ui.horizontal(|ui| {
            is_pressed = button(ui, tr!("undo"));
            ui.add(egui::Label::new(text).wrap());
        });
    });
    is_pressed
}

/// For something that a mouse may drag along. Under a finger, a drag scrolls the page instead.
pub fn click_or_mouse_drag(ui: &Ui) -> Sense {
    let may_be_touched = ui.input(|input| input.has_touch_screen()) || super::layout::is_one_column(ui.ctx());
    if may_be_touched { Sense::CLICK } else { Sense::CLICK | Sense::DRAG }
}

/// Where a widget was clicked, or is being dragged. A press alone may still become a swipe.
pub fn chosen_point(response: &Response) -> Option<Pos2> {
    if response.clicked() || response.dragged() { response.interact_pointer_pos() } else { None }
}

pub fn problem(ui: &mut Ui, text: impl ToString) {
    notice(ui, Colours::of(ui).loss, |ui| _ = ui.label(crate::words::capitalised(text.to_string())));
}

/// An area that is clicked like a button, whose contents the caller paints.
pub fn area(ui: &Ui, rect: Rect, id: Id, name: &str) -> Response {
    let response = ui.interact(rect, id, Sense::click()).on_hover_cursor(egui::CursorIcon::PointingHand);
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, name));
    if response.hovered() || response.has_focus() {
        ui.painter().rect_filled(rect, 6, Colours::of(ui).hover);
    }
    if response.has_focus() {
        ui.painter().rect_stroke(rect, 6, Stroke::new(1.0, Colours::of(ui).accent), StrokeKind::Inside);
    }
    response
}

/// Like [`area`], for the next row of a list.
pub fn row(ui: &mut Ui, height: f32, name: &str) -> Response {
    let (id, rect) = ui.allocate_space(vec2(ui.available_width(), height));
    area(ui, rect, id, name)
}

/// One line of text, centred vertically on `at` and cut to fit.
pub fn line_of_text(ui: &Ui, at: Pos2, width: f32, text: &str, font: egui::FontId, colour: Color32) -> f32 {
    let mut job = egui::text::LayoutJob::simple_singleline(text.into(), font, colour);
    job.wrap = egui::text::TextWrapping::truncate_at_width(width.max(0.0));
    let galley = ui.painter().layout_job(job);
    let size = galley.size();
    ui.painter().galley(at - vec2(0.0, size.y / 2.0), galley, colour);
    size.x
}

pub fn chevron(painter: &Painter, centre: Pos2, colour: Color32) {
    painter.line(
        [vec2(-4.0, -2.0), vec2(0.0, 2.0), vec2(4.0, -2.0)].map(|offset| centre + offset).into(),
        Stroke::new(1.6, colour),
    );
}

/// A button that opens a menu.
pub fn dropdown(ui: &mut Ui, name: &str, text: &str, menu: impl FnOnce(&mut Ui)) {
    let response = ui.add(plain(format!("{text}     "))).accessible_name(format!("{name}: {text}"));
    chevron(ui.painter(), response.rect.right_center() - vec2(17.0, 0.0), Colours::of(ui).muted);
    show_menu(&response, menu);
}

pub fn show_menu(opener: &Response, menu: impl FnOnce(&mut Ui)) {
    egui::Popup::menu(opener).gap(4.0).show(|ui| {
        (ui.spacing_mut().button_padding, ui.spacing_mut().item_spacing.y) = (vec2(10.0, 5.0), 1.0);
        ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
        let screen = ui.ctx().content_rect();
        let room = (screen.bottom() - opener.rect.bottom()).max(opener.rect.top() - screen.top()) - 30.0;
        egui::ScrollArea::vertical().max_height(room).min_scrolled_height(room).show(ui, menu);
    });
}

pub fn seat_label(seat: Seat) -> &'static str {
    match seat {
        Seat::Person => tr!("person"),
        Seat::Computer(Level::Beginner) => tr!("computer-beginner"),
        Seat::Computer(Level::Fair) => tr!("computer-fair"),
        Seat::Computer(Level::Strong) => tr!("computer-strong"),
        Seat::Computer(Level::Perfect) => tr!("computer-perfect"),
    }
}

/// "Solving… 40%".
pub fn with_progress(doing: &str, progress: Option<Progress>) -> String {
    progress.map_or(doing.into(), |progress| format!("{doing} {progress}"))
}

pub fn seat_menu(ui: &mut Ui, chosen: &mut Seat) {
    for seat in Seat::all() {
        ui.selectable_value(chosen, seat, seat_label(seat));
    }
}

pub fn switch(ui: &mut Ui, is_on: &mut bool, label: RichText) {
    let (id, rect) = ui.allocate_space(vec2(ui.available_width(), 24.0));
    let response = ui.interact(rect, id, Sense::click()).on_hover_cursor(egui::CursorIcon::PointingHand);
    *is_on ^= response.clicked();
    response.widget_info(|| WidgetInfo::selected(Role::Switch, true, *is_on, label.text()));
    let (colours, share) = (Colours::of(ui), ui.ctx().animate_bool_responsive(id, *is_on));
    let track = Rect::from_center_size(rect.right_center() - vec2(19.0, 0.0), vec2(38.0, 22.0));
    let outline = Stroke::new(if response.has_focus() { 2.0 } else { 0.0 }, colours.ink);
    ui.painter().rect(
        track,
        11,
        colours.muted.gamma_multiply(0.45).lerp_to_gamma(colours.accent, share),
        outline,
        StrokeKind::Outside,
    );
    ui.painter().circle_filled(track.left_center() + vec2(11.0 + 16.0 * share, 0.0), 8.0, Color32::WHITE);
    let galley =
        egui::WidgetText::from(label).into_galley(ui, None, rect.width() - 44.0, egui::TextStyle::Body);
    ui.painter().galley(rect.left_center() - vec2(0.0, galley.size().y / 2.0), galley, colours.ink);
}

#[derive(Clone, Copy, PartialEq)]
pub enum Icon {
    First,
    Back,
    Play,
    Pause,
    Forward,
    Last,
    Close,
}

pub fn icon_button(ui: &mut Ui, icon: Icon, name: &str, enabled: bool) -> bool {
    let (colours, is_primary) = (Colours::of(ui), matches!(icon, Icon::Play | Icon::Pause));
    let button = if is_primary { primary(ui, "") } else { plain("") };
    let response = ui
        .add_enabled(enabled, button.min_size(vec2(38.0, BUTTON_HEIGHT)))
        .accessible_name(name)
        .on_hover_text(name);
    let ink = if is_primary { colours.on_accent } else { colours.ink }.gamma_multiply(if enabled {
        1.0
    } else {
        0.4
    });
    let way = if matches!(icon, Icon::First | Icon::Back) { -1.0 } else { 1.0 };
    let points = |offsets: &[(f32, f32)]| {
        offsets.iter().map(|&(x, y)| response.rect.center() + vec2(x * way, y)).collect::<Vec<_>>()
    };
    let line = |offsets: &[(f32, f32)], width| Shape::line(points(offsets), Stroke::new(width, ink));
    let triangle = |x: f32, side: f32| {
        Shape::convex_polygon(
            points(&[(x, -side * way), (x + side * 1.6, 0.0), (x, side * way)]),
            ink,
            Stroke::NONE,
        )
    };
    ui.painter().extend(match icon {
        Icon::Play => vec![triangle(-4.5, 7.5)],
        Icon::Pause => vec![line(&[(-3.5, -7.0), (-3.5, 7.0)], 4.0), line(&[(3.5, -7.0), (3.5, 7.0)], 4.0)],
        Icon::First | Icon::Last => vec![triangle(-6.5, 6.5), line(&[(6.0, -6.5), (6.0, 6.5)], 2.0)],
        Icon::Back | Icon::Forward => vec![line(&[(-3.0, -6.0), (3.0, 0.0), (-3.0, 6.0)], 2.0)],
        Icon::Close => vec![line(&[(-5.0, -5.0), (5.0, 5.0)], 1.8), line(&[(5.0, -5.0), (-5.0, 5.0)], 1.8)],
    });
    response.clicked()
}

pub fn in_rect<T>(ui: &mut Ui, name: &str, rect: Rect, contents: impl FnOnce(&mut Ui) -> T) -> T {
    contents(
        &mut ui.new_child(
            UiBuilder::new().id_salt(name).max_rect(rect).layout(Layout::top_down(egui::Align::Min)),
        ),
    )
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Column {
    First,
    Second,
}

/// Two columns, or one above the other on a narrow screen.
pub fn two_columns(ui: &mut Ui, first_share: f32, mut contents: impl FnMut(&mut Ui, Column)) {
    const GUTTER: f32 = 20.0;
    let width = ui.available_width() - GUTTER;
    if width < 600.0 {
        contents(ui, Column::First);
        return contents(ui, Column::Second);
    }
    ui.horizontal_top(|ui| {
        ui.spacing_mut().item_spacing.x = GUTTER;
        for (column, share) in [(Column::First, first_share), (Column::Second, 1.0 - first_share)] {
            ui.allocate_ui_with_layout(
                vec2((width * share).floor(), 0.0),
                Layout::top_down(egui::Align::Min),
                |ui| {
                    ui.spacing_mut().item_spacing.x = GAP;
                    ui.set_width((width * share).floor());
                    contents(ui, column);
                },
            );
        }
    });
}

pub fn bullet(ui: &mut Ui, text: &str) {
    ui.horizontal_top(|ui| {
        let (_, rect) = ui.allocate_space(vec2(8.0, 18.0));
        ui.painter().circle_filled(rect.center(), 2.5, Colours::of(ui).accent);
        ui.add(egui::Label::new(text).wrap());
    });
}
