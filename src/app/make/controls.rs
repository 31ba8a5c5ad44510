//! The form's controls. Each shows one value of the file, and sets it.

use eframe::egui::{Align, Layout, Ui, vec2};
use toml_edit::Value;

use crate::app::theme::BUTTON_HEIGHT;
use crate::app::widgets::{self, muted, plain};
use crate::make::{Draft, Path, value};

const LABEL_WIDTH: f32 = 140.0;

/// A choice's words, and its value. `None` leaves the key out.
pub type Options = Vec<(String, Option<Value>)>;

/// From words and TOML. An empty text leaves the key out.
pub fn options(all: &[(&str, &str)]) -> Options {
    all.iter().map(|(words, toml)| (words.to_string(), (!toml.is_empty()).then(|| value(toml)))).collect()
}

/// `label` beside the controls, or above them where there is no room.
pub fn row(ui: &mut Ui, label: impl FnOnce(&mut Ui), controls: impl FnOnce(&mut Ui)) {
    if ui.available_width() < 440.0 {
        label(ui);
        ui.horizontal_wrapped(controls);
        return;
    }
    ui.horizontal_top(|ui| {
        ui.allocate_ui_with_layout(
            vec2(LABEL_WIDTH, BUTTON_HEIGHT),
            Layout::left_to_right(Align::Center),
            |ui| {
                ui.set_min_size(vec2(LABEL_WIDTH, BUTTON_HEIGHT));
                label(ui);
            },
        );
        ui.vertical(|ui| ui.horizontal_wrapped(controls));
    });
}

pub fn labelled(ui: &mut Ui, label: &str, controls: impl FnOnce(&mut Ui)) {
    row(ui, |ui| _ = muted(ui, label), controls);
}

/// A button for each option.
pub fn buttons(ui: &mut Ui, draft: &mut Draft, path: &Path, name: &str, options: Options) {
    for (words, value) in options {
        let button = ui.add(plain(&words).selected(draft.is(path, value.as_ref())));
        if button.accessible_name(format!("{name}: {words}")).clicked() {
            draft.set(path, value);
        }
    }
}

/// Returns whether an option was chosen. A value that is none of them is shown as it is written.
pub fn menu(ui: &mut Ui, draft: &mut Draft, path: &Path, name: &str, options: Options) -> bool {
    let chosen = options.iter().position(|(_, value)| draft.is(path, value.as_ref()));
    let shown = chosen.map_or_else(|| as_written(draft, path), |index| options[index].0.clone());
    let mut is_set = false;
    widgets::dropdown(ui, name, &shown, |ui| {
        for (index, (words, value)) in options.into_iter().enumerate() {
            if ui.selectable_label(chosen == Some(index), words).clicked() {
                draft.set(path, value);
                is_set = true;
            }
        }
    });
    is_set
}

fn as_written(draft: &Draft, path: &Path) -> String {
    const LONGEST: usize = 24;
    let value =
        draft.get(path).and_then(|item| item.clone().into_value().ok()).map(|value| value.decorated("", ""));
    let text =
        crate::words::join(value.map(|value| value.to_string()).unwrap_or_default().split_whitespace(), " ");
    if text.chars().count() > LONGEST { text.chars().take(LONGEST).chain(['…']).collect() } else { text }
}

/// On for `true`, and for a word such as `"path"`.
pub fn switch(ui: &mut Ui, draft: &mut Draft, path: &Path, words: &str) {
    let is_on = draft.get(path).is_some_and(|item| item.as_bool() != Some(false));
    if ui.add(plain(words).selected(is_on)).clicked() {
        draft.set(path, (!is_on).then(|| true.into()));
    }
}

/// Names the keys of a table that the form has no control for.
pub fn rest(ui: &mut Ui, draft: &Draft, table: &Path, shown: &[&str]) {
    let mut keys = draft.keys(table);
    keys.retain(|key| !shown.contains(&key.to_lowercase().as_str()));
    if !keys.is_empty() {
        let keys = keys.iter().map(|key| format!("{key} = {}", as_written(draft, &table.key(key))));
        muted(ui, tr!("more-in-the-text", keys = crate::words::join(keys, ", ")));
    }
}
