//! Keys, typed moves, copy and paste. Both windows come through here.

use eframe::egui::{Context, Event, FocusDirection, Key, Modifiers, Popup};

use super::actions::{Action, SHORTCUTS};
use super::command::Command;
use crate::play::Session;

/// An open dialog takes the keys away from the game.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Keys {
    All,
    /// Typed moves, and the few shortcuts that are not about the game on the Play page.
    Learning,
    OnlyPaste,
    Ignored,
}

pub fn read(ctx: &Context, session: &Session, keys: Keys) -> Vec<Command> {
    let mut commands = Vec::new();
    if keys == Keys::Ignored || ctx.text_edit_focused() || Popup::is_any_open(ctx) {
        return commands;
    }
    let mut is_typing =
        session.is_typing() || (keys == Keys::Learning && ctx.memory(|memory| memory.focused().is_none()));
    for event in ctx.input(|input| input.events.clone()) {
        match event {
            Event::Paste(text) => commands.push(Command::Paste(text)),
            _ if keys == Keys::OnlyPaste => {}
            Event::Copy => commands.push(Command::Run(Action::Copy)),
            Event::Text(text) if text != " " || is_typing => {
                // Otherwise the Enter that ends a move would also press the button last tabbed to.
                ctx.memory_mut(|memory| memory.stop_text_input());
                commands.extend(text.chars().map(Command::Type));
                is_typing = true;
            }
            Event::Key { key, modifiers, pressed: true, .. } => commands.extend(match key {
                Key::Enter if is_typing => Some(Command::Type('\n')),
                Key::Backspace => Some(Command::Type('\u{8}')),
                Key::Escape => Some(Command::ClearInput),
                Key::Space if is_typing || ctx.memory(|memory| memory.focused().is_some()) => None,
                _ => shortcut(ctx, modifiers, key),
            }),
            _ => {}
        }
    }
    let is_for_learning = |action| {
        matches!(
            action,
            Action::Copy
                | Action::Save
                | Action::Open
                | Action::Rules
                | Action::Help
                | Action::PickGame
                | Action::Projector
        )
    };
    commands.retain(|command| {
        keys != Keys::Learning || !matches!(command, Command::Run(action) if !is_for_learning(*action))
    });
    commands
}

fn shortcut(ctx: &Context, modifiers: Modifiers, key: Key) -> Option<Command> {
    let &(_, action) = SHORTCUTS
        .iter()
        .find(|(keys, _)| keys.logical_key == key && modifiers.matches_logically(keys.modifiers))?;
    // The arrows step through the game, rather than from button to button.
    ctx.memory_mut(|memory| memory.move_focus(FocusDirection::None));
    Some(Command::Run(action))
}
