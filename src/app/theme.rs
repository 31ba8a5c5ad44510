//! Colour tokens, fonts, and the style that they give egui.

use std::sync::Arc;

use eframe::egui::{
    self, Color32, Context, CornerRadius, FontData, FontDefinitions, FontFamily, FontId, Margin, Shadow,
    Stroke, TextStyle, Ui, vec2,
};

use crate::draw::{BOLD_FONT, Palette, REGULAR_FONT, Rgba};
use crate::play::Theme;

pub const TEXT_SIZE: f32 = 14.0;
pub const BUTTON_HEIGHT: f32 = 34.0;
pub const GAP: f32 = 8.0;

const DARK: Palette = Palette {
    background: Rgba::hex(0x1b1e22),
    ink: Rgba::hex(0xe9e7e1),
    muted: Rgba::hex(0x9ba1a9),
    accent: Rgba::hex(0x62b39a),
    win: Rgba::hex(0x5cc0d2),
    loss: Rgba::hex(0xf08c74),
    light_square: Rgba::hex(0xddd6c3),
    dark_square: Rgba::hex(0x738f78),
    ..Palette::LIGHT
};

#[derive(Clone, Copy)]
pub struct Colours {
    pub board: Palette,
    pub background: Color32,
    pub card: Color32,
    pub line: Color32,
    pub hover: Color32,
    pub ink: Color32,
    pub muted: Color32,
    pub accent: Color32,
    pub on_accent: Color32,
    pub win: Color32,
    pub loss: Color32,
}

pub fn colour(Rgba([red, green, blue, alpha]): Rgba) -> Color32 {
    Color32::from_rgba_unmultiplied(red, green, blue, alpha)
}

impl Colours {
    pub fn of(ui: &Ui) -> Self {
        Self::new(ui.visuals().dark_mode)
    }

    pub fn new(is_dark: bool) -> Self {
        let (board, surfaces) = if is_dark {
            (DARK, [0x25292e, 0x3a3f46, 0x30353b, 0x10201b])
        } else {
            (Palette::LIGHT, [0xffffff, 0xe2ded5, 0xefece4, 0xffffff])
        };
        let [card, line, hover, on_accent] = surfaces.map(Rgba::hex).map(colour);
        let [background, ink, muted, accent, win, loss] =
            [board.background, board.ink, board.muted, board.accent, board.win, board.loss].map(colour);
        Self { board, background, card, line, hover, ink, muted, accent, on_accent, win, loss }
    }

    /// For a result of 1, 0 or -1.
    pub fn of_sign(&self, sign: i32) -> Color32 {
        [self.loss, self.muted, self.win][(sign + 1) as usize]
    }
}

pub fn regular(size: f32) -> FontId {
    FontId::proportional(size)
}

pub fn bold(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name("bold".into()))
}

pub fn install(ctx: &Context) {
    let files: [(&str, &'static [u8]); 4] = [
        ("regular", REGULAR_FONT),
        ("bold", BOLD_FONT),
        ("code", include_bytes!("../../assets/fonts/JetBrainsMono-Regular.ttf")),
        ("signs", include_bytes!("../../assets/fonts/NotoSansMath-Regular.ttf")),
    ];
    let mut fonts = FontDefinitions::empty();
    fonts
        .font_data
        .extend(files.map(|(name, bytes)| (name.to_owned(), Arc::new(FontData::from_static(bytes)))));
    for (family, first, second) in [
        (FontFamily::Proportional, "regular", "code"),
        (bold(1.0).family, "bold", "code"),
        (FontFamily::Monospace, "code", "regular"),
    ] {
        fonts.families.insert(family, [first, second, "signs"].map(String::from).into());
    }
    ctx.set_fonts(fonts);
    ctx.all_styles_mut(style);
}

pub fn follow(ctx: &Context, theme: Theme) {
    ctx.options_mut(|options| {
        options.fallback_theme = egui::Theme::Light;
        options.theme_preference = match theme {
            Theme::System => egui::ThemePreference::System,
            Theme::Light => egui::ThemePreference::Light,
            Theme::Dark => egui::ThemePreference::Dark,
        };
    });
}

fn style(style: &mut egui::Style) {
    let colours = Colours::new(style.visuals.dark_mode);
    let fonts = [
        (TextStyle::Small, regular(12.0)),
        (TextStyle::Body, regular(TEXT_SIZE)),
        (TextStyle::Button, regular(TEXT_SIZE)),
        (TextStyle::Heading, bold(TEXT_SIZE)),
        (TextStyle::Monospace, FontId::monospace(13.0)),
    ];
    style.text_styles = fonts.into();
    style.interaction.selectable_labels = false;
    let spacing = &mut style.spacing;
    (spacing.item_spacing, spacing.button_padding, spacing.interact_size) =
        (vec2(GAP, GAP), vec2(14.0, 7.0), vec2(BUTTON_HEIGHT, 20.0));
    (spacing.menu_margin, spacing.window_margin, spacing.extra_text_line_spacing) =
        (Margin::same(6), Margin::same(10), 2.0);
    spacing.scroll = egui::style::ScrollStyle {
        bar_width: 8.0,
        floating_width: 4.0,
        floating_allocated_width: 8.0,
        dormant_background_opacity: 0.0,
        dormant_handle_opacity: 0.3,
        ..egui::style::ScrollStyle::thin()
    };
    let visuals = &mut style.visuals;
    let line = Stroke::new(1.0, colours.line);
    (visuals.panel_fill, visuals.window_fill, visuals.extreme_bg_color) =
        (colours.background, colours.card, colours.card);
    (visuals.window_stroke, visuals.weak_text_color, visuals.hyperlink_color) =
        (line, Some(colours.muted), colours.accent);
    (visuals.window_corner_radius, visuals.menu_corner_radius) =
        (CornerRadius::same(12), CornerRadius::same(10));
    visuals.window_shadow =
        Shadow { offset: [0, 6], blur: 24, spread: 0, color: Color32::from_black_alpha(40) };
    visuals.popup_shadow = visuals.window_shadow;
    visuals.window_highlight_topmost = false;
    visuals.selection = egui::style::Selection {
        bg_fill: colours.accent.gamma_multiply(0.25),
        stroke: Stroke::new(1.0, colours.accent),
    };
    visuals.text_cursor.stroke.color = colours.ink;
    // A blinking cursor would keep an idle window drawing.
    visuals.text_cursor.blink = false;
    visuals.interact_cursor = Some(egui::CursorIcon::PointingHand);
    let widgets = &mut visuals.widgets;
    let states = [
        (&mut widgets.noninteractive, colours.card),
        (&mut widgets.inactive, colours.card),
        (&mut widgets.hovered, colours.hover),
        (&mut widgets.open, colours.hover),
        (&mut widgets.active, colours.hover),
    ];
    for (state, fill) in states {
        (state.weak_bg_fill, state.bg_fill, state.bg_stroke, state.expansion) =
            (fill, colours.line, line, 0.0);
        (state.fg_stroke, state.corner_radius) = (Stroke::new(1.5, colours.ink), CornerRadius::same(8));
    }
    widgets.active.bg_stroke.color = colours.accent;
}
