//! Everything that a button, a menu entry or a shortcut can ask for.

use eframe::egui::{Button, Key, KeyboardShortcut, Modifiers, Ui};

use super::command::Command;
use super::widgets::{self, Icon};
use crate::play::Session;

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
    Learn,
    AddToSet,
    MarkHomework,
    CopyLink,
    Projector,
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
    (bare(Key::F3), Action::Learn),
    (bare(Key::F11), Action::Projector),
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
            Self::Replay => tr!("replay-dialog"),
            Self::ReplayThis => tr!("replay-this"),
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
            Self::Learn => tr!("tab-learn"),
            Self::AddToSet => tr!("add-to-my-set"),
            Self::MarkHomework => tr!("mark-homework"),
            Self::CopyLink => tr!("copy-a-link"),
            Self::Projector => tr!("projector"),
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

    fn is_possible(self, session: &Session) -> bool {
        let table = session.table();
        match self {
            Self::Undo => session.can_undo(),
            Self::Redo => table.can_redo(),
            Self::Hint => session.computer_to_move().is_none() && !table.moves().is_empty(),
            Self::First | Self::Back => table.at > 0,
            Self::Forward | Self::Last => !table.is_at_end(),
            Self::PlayOrPause => table.line.steps() > 0,
            _ => true,
        }
    }

    pub fn icon_button(self, ui: &mut Ui, icon: Icon, session: &Session) -> Option<Command> {
        widgets::icon_button(ui, icon, self.label(), self.is_possible(session)).then_some(Command::Run(self))
    }

    pub fn menu_entry(self, ui: &mut Ui, label: &str) -> Option<Command> {
        let shortcut =
            listed_shortcuts().rfind(|entry| entry.1 == self).map(|(keys, _)| ui.ctx().format_shortcut(keys));
        ui.add(Button::new(label).shortcut_text(shortcut.unwrap_or_default()))
            .clicked()
            .then_some(Command::Run(self))
    }
}

/// The first is drawn as the main button if `leads`.
pub fn action_row(ui: &mut Ui, session: &Session, actions: &[Action], leads: bool) -> Option<Command> {
    let choices = actions.iter().map(|&action| {
        widgets::choice(Command::Run(action), action.label())
            .main(leads && action == actions[0])
            .enabled(action.is_possible(session))
    });
    widgets::button_row(ui, choices)
}
