//! Keys, typed moves, copy and paste. Both windows come through here.

use eframe::egui::{Context, Event, FocusDirection, Key, Modifiers, Popup};

use super::App;
use super::actions::{Action, SHORTCUTS};

impl App {
    pub(super) fn keyboard(&mut self, ctx: &Context) {
        if ctx.text_edit_focused() || Popup::is_any_open(ctx) || self.is_asking_about_unsaved_game() {
            return;
        }
        for event in ctx.input(|input| input.events.clone()) {
            let is_typing = self.session.is_typing();
            match event {
                Event::Paste(text) if self.sheet.as_ref().is_none_or(|sheet| sheet.takes_pasted_games()) => {
                    self.paste(text)
                }
                _ if self.sheet.is_some() => {}
                Event::Copy => self.run(ctx, Action::Copy),
                Event::Text(text) if text != " " || is_typing => {
                    // Otherwise the Enter that ends a move would also press the button last tabbed to.
                    ctx.memory_mut(|memory| memory.stop_text_input());
                    text.chars().for_each(|character| self.session.type_character(character));
                }
                Event::Key { key, modifiers, pressed: true, .. } => match key {
                    Key::Enter if is_typing => self.session.type_character('\n'),
                    Key::Backspace => self.session.type_character('\u{8}'),
                    Key::Escape => self.session.clear_input(),
                    Key::Space if is_typing || ctx.memory(|memory| memory.focused().is_some()) => {}
                    _ => self.shortcut(ctx, modifiers, key),
                },
                _ => {}
            }
        }
    }

    fn shortcut(&mut self, ctx: &Context, modifiers: Modifiers, key: Key) {
        let found = SHORTCUTS
            .iter()
            .find(|(keys, _)| keys.logical_key == key && modifiers.matches_logically(keys.modifiers));
        if let Some(&(_, action)) = found {
            // The arrows step through the game, rather than from button to button.
            ctx.memory_mut(|memory| memory.move_focus(FocusDirection::None));
            self.run(ctx, action);
        }
    }
}
