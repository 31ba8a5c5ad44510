//! Every key, by an example that a click puts into the text.

use eframe::egui::{Label, Rect, RichText, ScrollArea, Ui};

use crate::app::theme::Colours;
use crate::app::widgets::{self, muted, subheading};
use crate::make::{Draft, EXAMPLES, Level};

/// `draft` is `None` while the text is not TOML. Examples go to the kind that the cursor is in.
pub fn show(ui: &mut Ui, mut draft: Option<&mut Draft>, before_the_cursor: &str, height: f32) {
    let kinds = draft.as_ref().map(|draft| draft.kinds()).unwrap_or_default();
    let kind =
        kinds.iter().rev().max_by_key(|kind| before_the_cursor.rfind(&format!("[piece.{kind}]"))).cloned();
    let kind = kind.unwrap_or_default();
    let list = |ui: &mut Ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        muted(ui, if draft.is_some() { tr!("click-an-example") } else { tr!("examples-need-the-text") });
        for group in EXAMPLES.chunk_by(|a, b| a.level == b.level) {
            ui.add_space(8.0);
            subheading(
                ui,
                &match group[0].level {
                    Level::Game => tr!("examples-for-the-game").into(),
                    Level::Kind => format!("[piece.{kind}]"),
                    Level::Moves => "moves = [ … ]".to_owned(),
                    Level::Wins => "wins = [ … ]".into(),
                    Level::Loses => "loses = [ … ]".into(),
                },
            );
            for example in group {
                let toml =
                    draft.as_ref().map_or(example.toml.into(), |draft| example.written_for(draft, &kind));
                // The place is known from the frame before, so that its tint lies under the words.
                let id = ui.scope_id().with(example.toml);
                let place = ui.data(|data| data.get_temp::<Rect>(id)).unwrap_or(Rect::ZERO);
                let is_clicked = widgets::area(ui, place, id, &toml).clicked();
                let colours = Colours::of(ui);
                let words = [
                    RichText::new(toml).monospace().size(12.0).color(colours.win),
                    RichText::new((example.meaning)()).size(12.0).color(colours.muted),
                ];
                ui.add_space(3.0);
                let [code, meaning] =
                    words.map(|words| ui.add(Label::new(words).wrap().selectable(false)).rect);
                let place = code.union(meaning).with_max_x(ui.max_rect().right() - 8.0).expand(2.0);
                ui.data_mut(|data| data.insert_temp(id, place));
                if let Some(draft) = draft.as_mut().filter(|_| is_clicked) {
                    example.insert(draft, &kind);
                }
            }
        }
    };
    ScrollArea::vertical()
        .id_salt("reference")
        .auto_shrink(false)
        .min_scrolled_height(height)
        .max_height(height)
        .show(ui, list);
}
