//! Everything that a button, a menu entry or a shortcut can ask for.

use eframe::egui::{Button, Context, Key, KeyboardShortcut, Modifiers, Ui, gui_zoom};

use super::App;
use super::sheets::{self, Sheet};
use crate::play::Table;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    PickGame,
    NewGame,
    PlayAgain,
    Replay,
    ReplayThis,
    Example,
    Open,
    Recent,
    Save,
    SaveAs,
    Copy,
    Picture,
    Rules,
    HowToWin,
    Check,
    SetUp,
    MakeGame,
    Help,
    Licences,
    Undo,
    Redo,
    Hint,
    Flip,
    Analysis,
    ShowMoves,
    DockMoves,
    MovesAsText,
    First,
    Back,
    PlayOrPause,
    Forward,
    Last,
    ZoomIn,
    ZoomOut,
}

const fn command(key: Key) -> KeyboardShortcut {
    KeyboardShortcut::new(Modifiers::COMMAND, key)
}

const fn shifted(key: Key) -> KeyboardShortcut {
    KeyboardShortcut::new(Modifiers::COMMAND.plus(Modifiers::SHIFT), key)
}

const fn bare(key: Key) -> KeyboardShortcut {
    KeyboardShortcut::new(Modifiers::NONE, key)
}

/// Letters are left free for typing moves. egui lets Shift go unnoticed, so shortcuts with it come first.
pub const SHORTCUTS: &[(KeyboardShortcut, Action)] = &[
    (shifted(Key::Z), Action::Redo),
    (shifted(Key::S), Action::SaveAs),
    (command(Key::Z), Action::Undo),
    (command(Key::Y), Action::Redo),
    (bare(Key::ArrowLeft), Action::Back),
    (bare(Key::ArrowRight), Action::Forward),
    (bare(Key::Home), Action::First),
    (bare(Key::End), Action::Last),
    (bare(Key::Space), Action::PlayOrPause),
    (command(Key::N), Action::NewGame),
    (command(Key::G), Action::PickGame),
    (command(Key::O), Action::Open),
    (command(Key::S), Action::Save),
    (command(Key::I), Action::Hint),
    (command(Key::E), Action::Analysis),
    (command(Key::F), Action::Flip),
    (command(Key::L), Action::ShowMoves),
    (bare(Key::F1), Action::Help),
    (bare(Key::F2), Action::Rules),
];

/// Browsers keep these for a new window, the address bar and a screenshot, whatever a page asks.
const KEPT_BY_BROWSERS: [KeyboardShortcut; 3] = [command(Key::N), command(Key::L), shifted(Key::S)];

/// The shortcuts that can be relied on here.
pub fn listed_shortcuts() -> impl DoubleEndedIterator<Item = &'static (KeyboardShortcut, Action)> {
    SHORTCUTS.iter().filter(|(keys, _)| !(cfg!(target_arch = "wasm32") && KEPT_BY_BROWSERS.contains(keys)))
}

impl Action {
    pub fn label(self) -> &'static str {
        match self {
            Self::PickGame => tr!("choose-a-game"),
            Self::NewGame => tr!("new-game"),
            Self::PlayAgain => tr!("play-again"),
            Self::Replay => tr!("replay"),
            Self::ReplayThis => tr!("replay-actions"),
            Self::Example => tr!("watch-an-example"),
            Self::Open => tr!("open-a-file"),
            Self::Recent => tr!("recent-games"),
            Self::Save => tr!("save"),
            Self::SaveAs => tr!("save-as"),
            Self::Copy => tr!("copy"),
            Self::Picture => tr!("save-a-picture"),
            Self::Rules => tr!("rules"),
            Self::HowToWin => tr!("how-to-win"),
            Self::Check => tr!("check-a-strategy"),
            Self::SetUp => tr!("set-up-a-position"),
            Self::MakeGame => tr!("make-a-game"),
            Self::Help => tr!("help-and-shortcuts"),
            Self::Licences => tr!("licences"),
            Self::Undo => tr!("undo"),
            Self::Redo => tr!("redo"),
            Self::Hint => tr!("hint"),
            Self::Flip => tr!("flip"),
            Self::Analysis => tr!("analysis"),
            Self::ShowMoves => tr!("show-or-hide-the-moves"),
            Self::DockMoves => tr!("dock-or-undock-the-moves"),
            Self::MovesAsText => tr!("as-text"),
            Self::First => tr!("to-the-start"),
            Self::Back => tr!("step-back"),
            Self::PlayOrPause => tr!("play-or-pause"),
            Self::Forward => tr!("step-forward"),
            Self::Last => tr!("to-the-end"),
            Self::ZoomIn => tr!("zoom-in"),
            Self::ZoomOut => tr!("zoom-out"),
        }
    }
}

impl App {
    pub(super) fn can(&self, action: Action) -> bool {
        let (session, table) = (&self.session, &self.session.table);
        match action {
            Action::Undo => session.can_undo(),
            Action::Redo => table.can_redo(),
            Action::Hint => session.computer_to_move().is_none() && !table.moves().is_empty(),
            Action::First | Action::Back => table.at > 0,
            Action::Forward | Action::Last => !table.is_at_end(),
            Action::PlayOrPause => table.line.steps() > 0,
            _ => true,
        }
    }

    pub(super) fn run(&mut self, ctx: &Context, action: Action) {
        let session = &mut self.session;
        match action {
            Action::PickGame => self.sheet = Some(Sheet::Picker(sheets::Picker::new(self))),
            Action::NewGame => self.sheet = Some(Sheet::NewGame(sheets::NewGame::new(self))),
            Action::Replay => self.sheet = Some(Sheet::Replay(sheets::Replay::new(self))),
            Action::Recent => self.sheet = Some(Sheet::Recent(sheets::Recent::new(self))),
            Action::Picture => self.sheet = Some(Sheet::Picture(sheets::SavePicture::new(self))),
            Action::Rules => self.sheet = Some(Sheet::Rules),
            Action::Help => self.sheet = Some(Sheet::Help),
            Action::Licences => self.sheet = Some(Sheet::Licences),
            Action::HowToWin => self.sheet = Some(Sheet::HowToWin(sheets::HowToWin::new(self))),
            Action::Check => self.sheet = Some(Sheet::Check(sheets::Check::new(self))),
            Action::SetUp => self.sheet = Some(Sheet::SetUp(sheets::SetUp::new(self))),
            Action::MakeGame => self.sheet = Some(Sheet::Maker(sheets::Maker::new(self))),
            Action::PlayAgain => session.play_again(),
            Action::ReplayThis => session.go(|table| {
                table.go_to(0);
                table.toggle_replay();
            }),
            Action::Example => {
                session.replay_example(sheets::lessons::example_game(&session.table.record.rules));
                self.sheet = None;
            }
            Action::Open => self.documents.ask_to_open(),
            Action::Save => self.save_record(false),
            Action::SaveAs => self.save_record(true),
            Action::Copy => super::platform::copy(
                ctx,
                session.record_on_board().to_string(),
                self.documents.courier.clone(),
            ),
            Action::Undo => {
                session.undo();
                self.toast = None;
            }
            Action::Redo => session.redo(),
            Action::Hint => session.ask_for_hint(),
            Action::Flip => session.flipped ^= true,
            Action::Analysis => session.analysis.is_on ^= true,
            Action::ShowMoves => self.moves.is_closed ^= true,
            Action::MovesAsText => self.moves.shows_text ^= true,
            Action::DockMoves => self.dock_or_undock(ctx),
            Action::First => session.go(|table| table.go_to(0)),
            Action::Back => session.go(Table::step_back),
            Action::PlayOrPause => session.play_or_pause(),
            Action::Forward => session.go(Table::step_forward),
            Action::Last => session.go(|table| table.go_to(usize::MAX)),
            Action::ZoomIn => gui_zoom::zoom_in(ctx),
            Action::ZoomOut => gui_zoom::zoom_out(ctx),
        }
        ctx.request_repaint_of(eframe::egui::ViewportId::ROOT);
    }

    pub(super) fn menu_entry(&mut self, ui: &mut Ui, action: Action, label: &str) {
        let shortcut = listed_shortcuts()
            .rfind(|entry| entry.1 == action)
            .map(|(keys, _)| ui.ctx().format_shortcut(keys));
        if ui.add(Button::new(label).shortcut_text(shortcut.unwrap_or_default())).clicked() {
            self.run(ui.ctx(), action);
        }
    }

    /// The first is drawn as the main button if `leads`.
    pub(super) fn action_row(&mut self, ui: &mut Ui, actions: &[Action], leads: bool) {
        let choices = actions.iter().map(|&action| {
            super::widgets::choice(action, action.label())
                .main(leads && action == actions[0])
                .enabled(self.can(action))
        });
        if let Some(action) = super::widgets::button_row(ui, choices) {
            self.run(ui.ctx(), action);
        }
    }
}
