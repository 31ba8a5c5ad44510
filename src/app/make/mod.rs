//! The Make page: a rules file as a form or as text, beside its board and its answer.

mod controls;
mod form;
mod kind_card;
mod pads;
mod preview;
mod reference;

use eframe::egui::{Align, CentralPanel, Frame, Layout, Margin, ScrollArea, Ui, vec2};

use super::code_editor::Editor;
use super::command::Command;
use super::edited_text::EditedText;
use super::header::{self, Tab};
use super::layout::GUTTER;
use super::theme::{BUTTON_HEIGHT, Colours, GAP};
use super::widgets::{self, in_rect, strong};
use crate::make::{self, Draft, Path, Tool};
use crate::play::{OwnGame, Session};
use crate::rules::KindId;
use crate::{Rules, catalogue};
use preview::Preview;

const FROM_NOTHING: &str = "from-nothing";
const BOOKMARK: &str = "last-rules";

pub struct Maker {
    /// For one of the user's games, its name is that game's file name.
    text: EditedText,
    /// The text before each change that the form or the reference has made.
    earlier: Vec<String>,
    shows_text: bool,
    /// Where the cursor last was, in characters.
    cursor: usize,
    tool: Tool,
    preview: Preview,
    own_games: Vec<OwnGame>,
    /// Where the game that was being edited went, when it was removed.
    removed: Option<String>,
}

/// A built-in game to change. Its description is left out, since the first change may make it false.
fn copy_of(name: &str, source: &str, session: &Session) -> EditedText {
    let title = Rules::parse(source).map(|rules| tr!("name-of-a-copy", game = catalogue::title(&rules)));
    let text = renamed(source, &title.unwrap_or_default());
    EditedText::open(format!("from-{name}"), text, session.store())
}

fn renamed(source: &str, title: &str) -> String {
    let draft = Draft::new(source).and_then(|mut draft| {
        draft.set(&Path::GAME.key("about"), None);
        draft.set(&Path::GAME.key("name"), Some(title.into()));
        draft.finish()
    });
    draft.unwrap_or_else(|| source.into())
}

fn text_of(game: &OwnGame, session: &Session) -> EditedText {
    EditedText::open(game.file.clone(), game.rules.source().into(), session.store())
}

impl Maker {
    /// Opens the rules that were last edited if they have changes that are not saved, or else the game on the table.
    pub fn new(session: &mut Session) -> Self {
        let own_games = session.store_mut().own_games();
        let (rules, store) = (session.rules(), session.store());
        let own = own_games.iter().find(|game| game.rules.source() == rules.source());
        let text = match (EditedText::bookmarked(BOOKMARK, store), session.built_in_name(), own) {
            (Some(last), ..) if last.is_changed() => last,
            (_, Some(name), _) => copy_of(name, rules.source(), session),
            (_, None, Some(game)) => text_of(game, session),
            (_, None, None) => EditedText::open(
                format!("from-{}", crate::words::file_stem(rules.name())),
                rules.source().into(),
                store,
            ),
        };
        Self::with(text, session)
    }

    /// Opening the same file again brings back the changes made to it here.
    pub fn from_file(text: String, session: &mut Session) -> Self {
        let name = format!("opened-{:x}", crate::text::fingerprint(text.as_bytes()));
        Self { shows_text: true, ..Self::with(EditedText::open(name, text, session.store()), session) }
    }

    fn with(text: EditedText, session: &mut Session) -> Self {
        Self {
            preview: Preview::new(&text.text, session),
            text,
            earlier: Vec::new(),
            shows_text: false,
            cursor: usize::MAX,
            tool: Tool::Piece(KindId(0)),
            own_games: session.store_mut().own_games(),
            removed: None,
        }
    }

    pub fn show(&mut self, ui: &mut Ui, session: &mut Session) -> Vec<Command> {
        let is_wide = ui.available_width() >= 760.0;
        let frame = Frame::new()
            .fill(Colours::of(ui).background)
            .inner_margin(Margin::symmetric(if is_wide { 20 } else { 10 }, 14));
        let mut commands = Vec::new();
        CentralPanel::default().frame(frame).show(ui, |ui| {
            self.header(ui, &mut commands);
            super::notices::show(ui, session);
            let before = (self.text.name.clone(), self.text.text.clone());
            let mut draft = Draft::new(&self.text.text);
            if is_wide {
                self.toolbar(ui, session);
                let space = ui.available_rect_before_wrap();
                let share = if self.shows_text { 0.68 } else { 0.52 };
                let (left, right) = space.split_left_right_at_fraction(share);
                in_rect(ui, "left", left, |ui| {
                    let height = ui.available_height();
                    scrolling(ui, "editor", |ui| self.editor(ui, &mut draft, height));
                });
                in_rect(ui, "right", right.with_min_x(right.left() + GUTTER - GAP), |ui| {
                    let most = (space.height() * 0.56).max(200.0);
                    scrolling(ui, "preview", |ui| {
                        commands.extend(self.result(ui, session, &mut draft, most))
                    });
                });
            } else {
                scrolling(ui, "page", |ui| {
                    self.toolbar(ui, session);
                    commands.extend(self.result(ui, session, &mut draft, 300.0));
                    self.editor(ui, &mut draft, 380.0);
                });
            }
            if let Some(text) = draft.and_then(Draft::finish) {
                self.earlier.push(std::mem::replace(&mut self.text.text, text));
            }
            if self.text.name == before.0 && self.text.text != before.1 {
                self.text.save(session.store_mut());
                self.text.bookmark(BOOKMARK, session.store_mut());
                self.preview.read(&self.text.text, session.table().now);
                ui.ctx().request_repaint();
            }
        });
        commands
    }

    fn header(&mut self, ui: &mut Ui, commands: &mut Vec<Command>) {
        ui.allocate_ui_with_layout(
            vec2(ui.available_width(), BUTTON_HEIGHT),
            Layout::left_to_right(Align::Center),
            |ui| {
                ui.add_space(4.0);
                if !super::layout::is_one_column(ui.ctx()) {
                    ui.label(strong(tr!("make-a-game-title"), 20.0));
                    ui.add_space(GAP);
                }
                commands.extend(header::tabs(ui, Tab::Make));
            },
        );
    }

    fn toolbar(&mut self, ui: &mut Ui, session: &mut Session) {
        ui.horizontal_wrapped(|ui| {
            for (shows_text, label) in [(false, tr!("view-form")), (true, tr!("view-text"))] {
                if widgets::tab(ui, label, self.shows_text == shows_text) {
                    self.shows_text = shows_text;
                }
            }
            self.start_from(ui, session);
            if ui.add_enabled(!self.earlier.is_empty(), widgets::plain(tr!("take-back-the-change"))).clicked()
            {
                self.text.text = self.earlier.pop().unwrap_or_default();
            }
            self.text.drop_button(ui);
            let store = session.store_mut();
            if self.own_games.iter().any(|game| game.file == self.text.name)
                && widgets::button(ui, tr!("remove-from-my-games"))
            {
                self.removed = store.remove_own_game(&self.text.name);
                self.own_games = store.own_games();
            }
        });
        let store = session.store_mut();
        if let Some(removed) = &self.removed
            && widgets::undo_notice(ui, tr!("the-game-is-removed-from"))
            && store.restore_own_game(removed, &self.text.name)
        {
            (self.removed, self.own_games) = (None, store.own_games());
        }
        self.text.offer_undo(ui);
    }

    fn unused_name(&self) -> String {
        let usual = tr!("name-of-a-new-game");
        let mut names = [usual.into()].into_iter().chain((2..).map(|number| format!("{usual} {number}")));
        names.find(|name| self.own_games.iter().all(|game| game.rules.name() != name)).unwrap_or_default()
    }

    fn start_from(&mut self, ui: &mut Ui, session: &mut Session) {
        let mut other = None;
        widgets::dropdown(ui, tr!("rules"), tr!("start-from"), |ui| {
            if ui.button(tr!("an-empty-board")).clicked() {
                other = Some(EditedText::open(
                    FROM_NOTHING.into(),
                    renamed(make::BLANK, &self.unused_name()),
                    session.store(),
                ));
            }
            for game in &self.own_games {
                if ui.button(&game.label).clicked() {
                    other = Some(text_of(game, session));
                }
            }
            ui.separator();
            for (entry, rules) in catalogue::GAMES.iter().zip(catalogue::all()) {
                if ui.button(catalogue::title(rules)).clicked() {
                    other = Some(copy_of(entry.name, entry.source, session));
                }
            }
        });
        if let Some(mut other) = other {
            // Choosing these again asks for a fresh start. Any other text comes back as it was left.
            let is_afresh =
                other.is_changed() && (other.name == self.text.name || other.name == FROM_NOTHING);
            let earlier = is_afresh.then(|| other.start_again()).into_iter().collect();
            *self = Self { shows_text: self.shows_text, earlier, ..Self::with(other, session) };
        }
    }

    fn editor(&mut self, ui: &mut Ui, draft: &mut Option<Draft>, height: f32) {
        if !self.shows_text {
            return match draft {
                Some(draft) => form::show(ui, draft, self.preview.valid_rules(), &mut self.tool),
                None => widgets::problem(ui, tr!("the-form-needs-the-text")),
            };
        }
        widgets::two_columns(ui, 0.6, |ui, column| {
            if column == widgets::Column::Second {
                let before_the_cursor: String = self.text.text.chars().take(self.cursor).collect();
                return reference::show(ui, draft.as_mut(), &before_the_cursor, height - 30.0);
            }
            let error = self.preview.error.as_ref();
            let editor = Editor {
                name: tr!("rules-text"),
                comment: Some("#"),
                height: height - 30.0,
                error,
                hint: "",
            };
            let response = editor.show(ui, &mut self.text.text);
            if response.changed() {
                // The text box has its own way back, and an older text would drop what was typed.
                self.earlier.clear();
            }
            let cursor = eframe::egui::TextEdit::load_state(ui.ctx(), response.id)
                .and_then(|state| state.cursor.char_range());
            self.cursor = cursor.map_or(self.cursor, |range| range.primary.index.into());
        });
    }

    fn result(
        &mut self,
        ui: &mut Ui,
        session: &mut Session,
        draft: &mut Option<Draft>,
        most: f32,
    ) -> Option<Command> {
        let tool = if self.shows_text { Tool::Try } else { self.tool };
        self.preview.board(ui, session, draft.as_mut(), tool, most);
        let (mut plays, mut saves) = (false, false);
        self.preview.answer(ui, session, self.shows_text);
        ui.horizontal_wrapped(|ui| {
            plays = widgets::main_button(ui, tr!("save-and-play"), self.preview.valid_rules().is_some());
            saves = widgets::button(ui, tr!("save-as-a-file"));
        });
        self.preview.in_words(ui);
        let rules = self.preview.valid_rules();
        if saves {
            let title = rules.map_or(tr!("name-of-a-new-game"), Rules::name).into();
            return Some(Command::SaveFile {
                title,
                extension: "toml",
                bytes: self.text.text.clone().into_bytes(),
            });
        }
        let rules = rules.filter(|_| plays)?.clone();
        if session.store_mut().save_own_game(&rules, &self.text.name).is_some() {
            session.store_mut().discard_draft(&self.text.name);
        }
        session.new_game(rules.into(), None, session.usual_seats());
        Some(Command::Show(Tab::Play))
    }
}

/// With room for the scroll bar, so that nothing jumps when it appears.
fn scrolling(ui: &mut Ui, name: &str, contents: impl FnOnce(&mut Ui)) {
    let width = ui.available_width() - GAP;
    ScrollArea::vertical().id_salt(name).auto_shrink(false).show(ui, |ui| {
        ui.set_max_width(width);
        contents(ui);
    });
}
