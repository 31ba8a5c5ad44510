//! Keys, typed moves, copy and paste. Both windows come through here.

use eframe::egui::{Context, Event, FocusDirection, Key, Popup};

use super::App;
use super::actions::{Action, SHORTCUTS};

impl App {
    pub(super) fn keyboard(&mut self, ctx: &Context) {
        if ctx.text_edit_focused() || Popup::is_any_open(ctx) {
            return;
        }
        for event in ctx.input(|input| input.events.clone()) {
            match event {
                Event::Paste(text) if self.sheet.as_ref().is_none_or(|sheet| sheet.takes_pasted_games()) => {
                    self.paste(text)
                }
                _ if self.sheet.is_some() => {}
                Event::Copy => self.run(ctx, Action::Copy),
                Event::Text(text) if text != " " || !self.session.table.hand.typed.is_empty() => {
                    // Otherwise the Enter that ends a move would also press the button last tabbed to.
                    ctx.memory_mut(|memory| memory.stop_text_input());
                    text.chars().for_each(|character| self.session.type_character(character));
                }
                Event::Key { key: Key::Enter, pressed: true, .. }
                    if !self.session.table.hand.typed.is_empty() =>
                {
                    self.session.type_character('\n')
                }
                Event::Key { key: Key::Backspace, pressed: true, .. } => self.session.type_character('\u{8}'),
                Event::Key { key: Key::Escape, pressed: true, .. } => self.session.table.hand.clear(),
                _ => {}
            }
        }
        if self.sheet.is_some() {
            return;
        }
        let space_is_taken =
            ctx.memory(|memory| memory.focused().is_some()) || !self.session.table.hand.typed.is_empty();
        for (shortcut, action) in
            SHORTCUTS.iter().filter(|(_, action)| !(space_is_taken && *action == Action::PlayOrPause))
        {
            for _ in 0..ctx
                .input_mut(|input| input.count_and_consume_key(shortcut.modifiers, shortcut.logical_key))
            {
                // The arrows step through the game, rather than from button to button.
                ctx.memory_mut(|memory| memory.move_focus(FocusDirection::None));
                self.run(ctx, *action);
            }
        }
    }
}
