//! One kind of piece in the form: whose it is, how it moves, and how it ends the game.

use eframe::egui::{Ui, vec2};

use super::controls::{Options, buttons, labelled, menu, options, rest, row, switch};
use super::pads;
use crate::app::board;
use crate::app::widgets::{self, Icon, muted};
use crate::draw::Sprite;
use crate::make::{Draft, MOVE_FORMS, Path, Tool, value};
use crate::rules::{Colour, KindId, Look, Rules};
use crate::say::{Language, Side};
use crate::words::capitalised;

fn name_of(kind: &str) -> &str {
    if kind == "disc" { tr!("look-disc") } else { Language::current().name_for("piece", kind) }
}

pub fn show(ui: &mut Ui, draft: &mut Draft, rules: Option<&Rules>, kind: &str, id: KindId, tool: &mut Tool) {
    let path = Path::kind(kind);
    ui.horizontal(|ui| {
        let usual = Sprite::plain(draft.look(kind).unwrap_or(Look::Disc), Colour::Amber);
        let sprite = rules
            .filter(|rules| id.index() < rules.kinds.len())
            .map_or(usual, |rules| Sprite::of(rules, id, false));
        let (_, place) = ui.allocate_space(vec2(34.0, 34.0));
        board::paint_sprite(ui, sprite, place.center(), 34.0, 1.0);
        widgets::dropdown(ui, tr!("form-piece"), &capitalised(name_of(kind)), |ui| looks(ui, draft, kind));
        let can_go = draft.kinds().len() > 1 && !draft.is_mentioned(kind);
        if can_go && widgets::icon_button(ui, Icon::Close, tr!("remove-this-kind"), true) {
            draft.set(&path, None);
        }
    });
    let mut owners = options(&[(tr!("either-player"), "")]);
    owners.extend(draft.players().map(|name| (Side(name.clone()).to_string(), Some(name.into()))));
    labelled(ui, tr!("moved-by"), |ui| buttons(ui, draft, &path.key("owner"), tr!("moved-by"), owners));
    for rule in draft.entries(&path.key("moves")) {
        ui.push_id(&rule, |ui| move_rule(ui, draft, kind, &rule));
    }
    for list in ["wins", "loses"] {
        for entry in draft.entries(&path.key(list)) {
            ui.push_id(&entry, |ui| goal(ui, draft, &path, list, &entry));
        }
    }
    labelled(ui, tr!("form-also"), |ui| {
        switch(ui, draft, &path.key("stack"), tr!("form-stack"));
        switch(ui, draft, &path.key("trail"), tr!("form-trail"));
    });
    rest(ui, draft, &path, &["owner", "look", "start", "moves", "wins", "loses", "stack", "trail"]);
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = 18.0;
        if ui.link(tr!("another-way-to-move")).clicked() {
            draft.push(&path.key("moves"), value(r#"{ step = "up" }"#));
        }
        widgets::show_menu(&ui.link(tr!("a-way-to-win")), |ui| {
            if ui.button(tr!("goal-reach")).clicked() {
                *tool = Tool::Goal(id);
                if let Some(rules) = rules.filter(|rules| rules.kind(id).goal_sets().next().is_none()) {
                    rules.squares.iter().last().inspect(|&corner| draft.click(rules, *tool, corner));
                }
            }
            for (words, toml) in
                [(tr!("goal-shape"), r#"{ shape = "line 3" }"#), (tr!("goal-none-left"), "{ count = 0 }")]
            {
                if ui.button(words).clicked() {
                    draft.push(&path.key("wins"), value(toml));
                }
            }
        });
    });
}

fn looks(ui: &mut Ui, draft: &mut Draft, kind: &str) {
    for &(name, look) in Look::NAMES {
        let name = capitalised(name_of(name));
        let response = ui
            .selectable_label(draft.look(kind) == Some(look), format!("       {name}"))
            .accessible_name(name);
        board::paint_sprite(
            ui,
            Sprite::plain(look, Colour::Amber),
            response.rect.left_center() + vec2(18.0, 0.0),
            24.0,
            1.0,
        );
        if response.clicked() {
            draft.set_look(kind, look);
        }
    }
}

fn form_name(form: &str) -> &'static str {
    match form {
        "step" => tr!("rule-form-step"),
        "slide" => tr!("rule-form-slide"),
        "hop" => tr!("rule-form-hop"),
        "drop" => tr!("rule-form-drop"),
        "remove" => tr!("rule-form-remove"),
        _ => tr!("rule-form-flip"),
    }
}

fn remove_button(ui: &mut Ui, draft: &mut Draft, entry: &Path) {
    if widgets::icon_button(ui, Icon::Close, tr!("remove-this-rule"), true) {
        draft.set(entry, None);
    }
}

fn move_rule(ui: &mut Ui, draft: &mut Draft, kind: &str, rule: &Path) {
    let forms = MOVE_FORMS.map(|(form, ..)| form);
    let Some(form) = draft.form(rule, forms) else { return rest(ui, draft, rule, &[]) };
    let mut chosen = form;
    let label = |ui: &mut Ui| {
        widgets::dropdown(ui, tr!("way-to-move"), form_name(form), |ui| {
            for form in forms {
                ui.selectable_value(&mut chosen, form, form_name(form));
            }
        });
    };
    row(ui, label, |ui| {
        match form {
            "drop" => drop_rule(ui, draft, rule),
            "remove" => removal(ui, draft, rule),
            "flip" => {
                pads::shape(ui, draft, rule, "flip");
                let others = draft.kinds().into_iter().filter(|other| other != kind);
                let others = others
                    .map(|other| (tr!("flip-into", kind = name_of(&other)), Some(other.into())))
                    .collect();
                menu(ui, draft, &rule.key("into"), form_name(form), others);
            }
            _ => leaps(ui, draft, rule, form),
        }
        remove_button(ui, draft, rule);
    });
    let anywhere = if draft.is(&rule.key("drop"), Some(&"all".into())) || form != "drop" { form } else { "" };
    rest(ui, draft, rule, &[anywhere, "range", "take", "shape", "turns", "apart", "also", "into"]);
    if chosen != form {
        draft.change_form(kind, rule, chosen);
    }
}

fn leaps(ui: &mut Ui, draft: &mut Draft, rule: &Path, form: &str) {
    pads::directions(ui, draft, &rule.key(form));
    ui.vertical(|ui| {
        if form == "slide" {
            let mut ranges = options(&[(tr!("any-distance"), "")]);
            ranges
                .extend((2..=9_u8).map(|range| (tr!("up-to-squares", range), Some(i64::from(range).into()))));
            menu(ui, draft, &rule.key("range"), tr!("form-distance"), ranges);
        }
        let takes =
            [(tr!("takes-never"), ""), (tr!("takes-may"), r#""may""#), (tr!("takes-only"), r#""only""#)];
        menu(
            ui,
            draft,
            &rule.key("take"),
            tr!("form-taking"),
            options(&takes[..if form == "hop" { 2 } else { 3 }]),
        );
    });
}

fn drop_rule(ui: &mut Ui, draft: &mut Draft, rule: &Path) {
    if pads::shape(ui, draft, rule, "shape") {
        draft.set(&rule.key("tile"), None);
    }
    let apart: Options = options(&[
        (tr!("apart-never"), ""),
        (tr!("apart-touching"), r#"{ step = "any" }"#),
        (tr!("apart-beside"), r#"{ step = "orthogonal" }"#),
        (tr!("apart-rook"), r#"{ slide = "orthogonal" }"#),
        (tr!("apart-bishop"), r#"{ slide = "diagonal" }"#),
        (tr!("apart-queen"), r#"{ slide = "any" }"#),
        (tr!("apart-knight"), r#"{ step = "knight" }"#),
    ]);
    menu(ui, draft, &rule.key("apart"), tr!("form-where"), apart);
}

fn removal(ui: &mut Ui, draft: &mut Draft, rule: &Path) {
    pads::shape(ui, draft, rule, "remove");
    let also = options(&[
        (tr!("also-nothing"), ""),
        (tr!("also-right"), r#"{ slide = "right" }"#),
        (tr!("also-up-right"), r#"{ beyond = "up-right" }"#),
        (tr!("also-beside"), r#"{ step = "orthogonal" }"#),
        (tr!("also-touching"), r#"{ step = "any" }"#),
    ]);
    menu(ui, draft, &rule.key("also"), tr!("form-with-it"), also);
}

fn goal(ui: &mut Ui, draft: &mut Draft, kind: &Path, list: &str, entry: &Path) {
    let name = |list| if list == "wins" { tr!("goal-wins") } else { tr!("goal-loses") };
    let mut chosen = list;
    let label = |ui: &mut Ui| {
        widgets::dropdown(ui, tr!("form-result"), name(list), |ui| {
            for list in ["wins", "loses"] {
                ui.selectable_value(&mut chosen, list, name(list));
            }
        });
    };
    row(ui, label, |ui| {
        match draft.form(entry, ["shape", "reach", "count"]) {
            Some("shape") => _ = pads::shape(ui, draft, entry, "shape"),
            Some("reach") => {
                _ = muted(
                    ui,
                    tr!("goal-reaching", squares = draft.text(&entry.key("reach")).unwrap_or_default()),
                )
            }
            Some(_) => {
                let counts =
                    (0..=9_u8).map(|count| (tr!("goal-count", count), Some(i64::from(count).into())));
                menu(ui, draft, &entry.key("count"), tr!("goal-none-left"), counts.collect());
            }
            None => {}
        }
        rest(ui, draft, entry, &["shape", "turns", "reach", "count"]);
        remove_button(ui, draft, entry);
    });
    if chosen != list
        && let Some(moved) = draft.get(entry).and_then(|item| item.clone().into_value().ok())
    {
        draft.set(entry, None);
        draft.push(&kind.key(chosen), moved.decorated("", ""));
    }
}
