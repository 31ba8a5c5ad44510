//! The game's title, the main buttons, and the More menu.

use eframe::egui::{Align, Label, Layout, Rect, RichText, Ui, vec2};

use super::actions::{Action, action_row};
use super::command::Command;
use super::moves::{self, MovesWindow};
use super::theme::{BUTTON_HEIGHT, Colours, GAP, TEXT_SIZE, bold};
use super::widgets::{self, plain, primary};
use crate::play::{Session, Theme};
use crate::rules::{Rules, describe_the_end};
use crate::say::Language;
use crate::{catalogue, words};

const TABS_WIDTH: f32 = 215.0;
const MAIN_ACTIONS: [Action; 5] =
    [Action::NewGame, Action::Replay, Action::Save, Action::Rules, Action::HowToWin];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tab {
    Play,
    Learn,
    Make,
}

pub fn tabs(ui: &mut Ui, current: Tab) -> Option<Command> {
    let mut command = None;
    for (tab, label) in
        [(Tab::Play, tr!("tab-play")), (Tab::Learn, tr!("tab-learn")), (Tab::Make, tr!("tab-make"))]
    {
        if widgets::tab(ui, label, tab == current) && tab != current {
            command = Some(Command::Show(tab));
        }
    }
    command
}

fn width_of(ui: &Ui, text: &str, size: f32) -> f32 {
    ui.painter().layout_no_wrap(text.into(), bold(size), Colours::of(ui).ink).size().x
}

/// `None` if the main buttons need a row of their own.
fn room_beside_the_buttons(ui: &Ui) -> Option<f32> {
    let buttons: f32 = MAIN_ACTIONS.iter().map(|action| width_of(ui, action.label(), TEXT_SIZE) + 36.0).sum();
    Some(ui.available_width() - buttons).filter(|&room| room >= 350.0)
}

/// Beside the title. Learn asks too, so that the tabs stay where they were.
pub fn tabs_fit(ui: &Ui, session: &Session) -> bool {
    let others =
        width_of(ui, catalogue::title(session.rules()), 20.0) + width_of(ui, tr!("more"), TEXT_SIZE) + 80.0;
    room_beside_the_buttons(ui).unwrap_or(ui.available_width()) - others >= TABS_WIDTH
}

/// Returns whether there was room for the tabs.
pub fn show(ui: &mut Ui, moves: &MovesWindow, session: &mut Session, commands: &mut Vec<Command>) -> bool {
    let (has_room, has_tabs) = (room_beside_the_buttons(ui).is_some(), tabs_fit(ui, session));
    ui.allocate_ui_with_layout(
        vec2(ui.available_width(), BUTTON_HEIGHT),
        Layout::right_to_left(Align::Center),
        |ui| {
            widgets::show_menu(&ui.add(plain(tr!("more"))), |ui| more_menu(ui, moves, session, commands));
            if has_room {
                for action in MAIN_ACTIONS.into_iter().rev() {
                    let button = if action == Action::NewGame {
                        primary(ui, action.label())
                    } else {
                        plain(action.label())
                    };
                    if ui.add(button).clicked() {
                        commands.push(Command::Run(action));
                    }
                }
            }
            let space = ui.available_rect_before_wrap();
            let rest = space.with_min_x(title(ui, space, session, commands) + GAP);

            if has_tabs {
                commands.extend(widgets::in_rect(ui, "tabs", rest, |ui| {
                    ui.horizontal(|ui| tabs(ui, Tab::Play)).inner
                }));
            }
        },
    );
    if !has_room {
        let actions = [Action::NewGame, Action::Replay, Action::Rules, Action::HowToWin, Action::Learn];
        let shown =
            if !has_tabs && super::layout::is_one_column(ui.ctx()) { &actions[..] } else { &actions[..4] };
        commands.extend(action_row(ui, session, shown, true));
    }
    has_tabs
}

/// How the game is won. Its author says it best.
pub fn goal(ui: &mut Ui, rules: &Rules) {
    const LONGEST: usize = 300;
    let text = match catalogue::description(rules) {
        about if (1..LONGEST).contains(&about.chars().count()) => words::join(about.split_whitespace(), " "),
        _ => words::join(describe_the_end(rules), " "),
    };
    ui.add(Label::new(RichText::new(text).size(13.0).color(Colours::of(ui).muted)).wrap());
}

pub fn title_button(ui: &mut Ui, session: &Session, commands: &mut Vec<Command>) {
    let name = catalogue::title(session.rules());
    let width = width_of(ui, name, 20.0) + 37.0;
    let (_, space) = ui.allocate_space(vec2(width.min(ui.available_width()), BUTTON_HEIGHT));
    title(ui, space, session, commands);
}

/// Returns where it ends.
fn title(ui: &Ui, space: Rect, session: &Session, commands: &mut Vec<Command>) -> f32 {
    let (colours, name) = (Colours::of(ui), catalogue::title(session.rules()));
    let width = width_of(ui, name, 20.0).min(space.width() - 36.0);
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
        commands.push(Command::Run(Action::PickGame));
    }
    space.left() + width + 36.0
}

fn more_menu(ui: &mut Ui, moves: &MovesWindow, session: &mut Session, commands: &mut Vec<Command>) {
    let groups: [&[Action]; 2] = [
        &[Action::PickGame, Action::SetUp, Action::Check, Action::MakeGame, Action::AddToSet],
        &[Action::Open, Action::Recent, Action::SaveAs, Action::Picture, Action::CopyLink],
    ];
    for group in groups {
        for &action in group.iter().filter(|&&it| it != Action::CopyLink || cfg!(target_arch = "wasm32")) {
            commands.extend(action.menu_entry(ui, action.label()));
        }
        ui.separator();
    }
    commands.extend(
        Action::ShowMoves
            .menu_entry(ui, if moves.is_closed { tr!("show-the-moves") } else { tr!("hide-the-moves") }),
    );
    if moves::can_dock_or_undock(ui.ctx()) {
        commands.extend(Action::DockMoves.menu_entry(
            ui,
            if moves.is_docked(ui.ctx(), session) {
                tr!("undock-the-moves")
            } else {
                tr!("dock-the-moves-here")
            },
        ));
    }
    view_entries(ui, session, commands);
}

/// The end of every page's More menu.
pub fn view_entries(ui: &mut Ui, session: &mut Session, commands: &mut Vec<Command>) {
    for action in [Action::Projector, Action::ZoomIn, Action::ZoomOut] {
        commands.extend(action.menu_entry(ui, action.label()));
    }
    ui.separator();
    ui.horizontal(|ui| {
        for language in Language::all() {
            if ui.selectable_label(language == Language::current(), language.text("language-name")).clicked()
            {
                commands.push(Command::Speak(language));
            }
        }
    });
    ui.separator();
    for (theme, label) in [
        (Theme::Light, tr!("light-theme")),
        (Theme::Dark, tr!("dark-theme")),
        (Theme::System, tr!("theme-of-the-system")),
    ] {
        ui.selectable_value(&mut session.settings_mut().theme, theme, label);
    }
    ui.separator();
    commands.extend(Action::Help.menu_entry(ui, Action::Help.label()));
}
