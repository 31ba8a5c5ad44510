//! The game's title, the main buttons, and the More menu.

use eframe::egui::{Align, Layout, Rect, Ui, vec2};

use super::App;
use super::actions::Action;
use super::theme::{BUTTON_HEIGHT, Colours, TEXT_SIZE, bold};
use super::widgets::{self, plain, primary};
use crate::play::Theme;
use crate::say::Language;

const MAIN_ACTIONS: [Action; 5] =
    [Action::NewGame, Action::Replay, Action::Save, Action::Rules, Action::HowToWin];

impl App {
    pub(super) fn header(&mut self, ui: &mut Ui) {
        let width_of =
            |text: &str, font| ui.painter().layout_no_wrap(text.into(), font, Colours::of(ui).ink).size().x;
        let buttons: f32 =
            MAIN_ACTIONS.iter().map(|action| width_of(action.label(), bold(TEXT_SIZE)) + 36.0).sum();
        let has_room = ui.available_width() >= buttons + 350.0;
        ui.allocate_ui_with_layout(
            vec2(ui.available_width(), BUTTON_HEIGHT),
            Layout::right_to_left(Align::Center),
            |ui| {
                widgets::show_menu(&ui.add(plain(tr!("more"))), |ui| self.more_menu(ui));
                if has_room {
                    for action in MAIN_ACTIONS.into_iter().rev() {
                        let button = if action == Action::NewGame {
                            primary(ui, action.label())
                        } else {
                            plain(action.label())
                        };
                        if ui.add(button).clicked() {
                            self.run(ui.ctx(), action);
                        }
                    }
                }
                self.title(ui, ui.available_rect_before_wrap());
            },
        );
        if !has_room {
            self.action_row(ui, &[Action::NewGame, Action::Replay, Action::Rules, Action::HowToWin], true);
        }
    }

    fn title(&mut self, ui: &Ui, space: Rect) {
        let (colours, name) = (Colours::of(ui), crate::catalogue::title(self.rules()));
        let width = ui
            .painter()
            .layout_no_wrap(name.into(), bold(20.0), colours.ink)
            .size()
            .x
            .min(space.width() - 36.0);
        let response = widgets::area(
            ui,
            space.with_max_x(space.left() + width + 36.0),
            ui.scope_id().with("title"),
            &tr!("choose-a-game-name", name),
        );
        widgets::line_of_text(
            ui,
            space.left_center() + vec2(4.0, 0.0),
            width + 1.0,
            name,
            bold(20.0),
            colours.ink,
        );
        widgets::chevron(ui.painter(), space.left_center() + vec2(width + 20.0, 1.0), colours.muted);
        if response.on_hover_text(tr!("choose-another-game")).clicked() {
            self.run(ui.ctx(), Action::PickGame);
        }
    }

    fn more_menu(&mut self, ui: &mut Ui) {
        let groups: [&[Action]; 2] = [
            &[Action::PickGame, Action::SetUp, Action::Check, Action::MakeGame],
            &[Action::Open, Action::Recent, Action::SaveAs, Action::Picture],
        ];
        for group in groups {
            for &action in group {
                self.menu_entry(ui, action, action.label());
            }
            ui.separator();
        }
        self.menu_entry(
            ui,
            Action::ShowMoves,
            if self.moves.is_closed { tr!("show-the-moves") } else { tr!("hide-the-moves") },
        );
        if self.can_dock_or_undock(ui.ctx()) {
            self.menu_entry(
                ui,
                Action::DockMoves,
                if self.moves_are_docked(ui.ctx()) {
                    tr!("undock-the-moves")
                } else {
                    tr!("dock-the-moves-here")
                },
            );
        }
        for action in [Action::ZoomIn, Action::ZoomOut] {
            self.menu_entry(ui, action, action.label());
        }
        ui.separator();
        for language in Language::all() {
            if ui.selectable_label(language == Language::current(), language.text("language-name")).clicked()
            {
                self.session.settings.language = Some(language.code().into());
                self.language = language;
            }
        }
        ui.separator();
        for (theme, label) in [
            (Theme::Light, tr!("light-theme")),
            (Theme::Dark, tr!("dark-theme")),
            (Theme::System, tr!("theme-of-the-system")),
        ] {
            ui.selectable_value(&mut self.session.settings.theme, theme, label);
        }
        ui.separator();
        self.menu_entry(ui, Action::Help, Action::Help.label());
    }
}
