//! The ways to a recorded game: typed or pasted, one of many in a file, or a recent one.

use eframe::egui::{Align2, ScrollArea, Ui, vec2};

use super::{Next, lessons, room};
use crate::app::App;
use crate::app::actions::Action;
use crate::app::code_editor::Editor;
use crate::app::documents::Reading;
use crate::app::theme::{Colours, TEXT_SIZE, bold, regular};
use crate::app::widgets::{self, muted};
use crate::play::SavedGame;
use crate::record::{NodeId, Reader, Record};
use crate::words;

/// Laying out more than this at every key would make typing slow.
const MOST_EDITABLE_BYTES: usize = 200_000;

const DRAFT: &str = "moves.txt";

pub struct Replay {
    text: String,
    reading: Option<Reading>,
    has_had_focus: bool,
}

impl Replay {
    /// A list that was typed but not yet replayed is still there.
    pub fn new(app: &App) -> Self {
        let mut sheet = Self {
            text: app.session.store.draft(DRAFT).unwrap_or_default(),
            reading: None,
            has_had_focus: false,
        };
        sheet.read(app);
        sheet
    }

    fn read(&mut self, app: &App) {
        self.reading =
            (!self.text.trim().is_empty()).then(|| Reading::new(Reader::new(&self.text, app.defaults())));
    }

    pub fn to_mend(reading: Reading) -> Self {
        let text =
            Some(reading.text()).filter(|text| text.len() <= MOST_EDITABLE_BYTES).unwrap_or_default().into();
        Self { text, reading: Some(reading), has_had_focus: false }
    }

    pub fn show(&mut self, ui: &mut Ui, app: &mut App) -> Next {
        muted(ui, "Paste or type a list of moves. You can also drop a file on the window.");
        let error = self.reading.as_ref().and_then(|reading| reading.error.as_ref());
        let editor = Editor {
            name: "Moves to replay",
            comment: None,
            height: 170.0,
            error,
            hint: "1. b1-c2 e8-d7 2. d1-e2 d7-c6",
        };
        let response = editor.show(ui, &mut self.text);
        if !std::mem::replace(&mut self.has_had_focus, !ui.is_sizing_pass()) {
            response.request_focus();
        }
        let pasted = crate::app::platform::paste_by_touch(ui);
        let is_changed = pasted.map(|text| self.text = text).is_some() || response.changed();
        if is_changed && self.text.len() > MOST_EDITABLE_BYTES {
            app.paste(std::mem::take(&mut self.text));
        } else if is_changed {
            app.session.store.save_draft(DRAFT, &self.text);
            self.read(app);
        }
        let is_read = self.reading.as_mut().is_some_and(|reading| reading.read_on(ui.ctx()));
        let reading = self.reading.as_mut().filter(|_| is_read);
        ui.scope(|ui| {
            ui.set_min_height(56.0);
            match reading.as_deref() {
                Some(Reading { error: Some(error), .. }) => widgets::problem(ui, error),
                Some(Reading { games, .. }) => {
                    widgets::notice(ui, Colours::of(ui).accent, |ui| _ = ui.label(summary(games)))
                }
                None => {}
            }
        });
        let games = reading.filter(|reading| reading.error.is_none()).map(|reading| &mut reading.games);
        let mut chosen = None;
        ui.horizontal_wrapped(|ui| {
            if widgets::main_button(ui, "Replay it", games.is_some()) {
                chosen = games.map(std::mem::take);
                app.session.store.discard_draft(DRAFT);
            }
            if widgets::button(ui, Action::Example.label()) {
                chosen = Some(vec![lessons::example_game(app.rules())]);
            }
            for action in [Action::Open, Action::Recent] {
                if widgets::button(ui, action.label()) {
                    app.run(ui.ctx(), action);
                }
            }
        });
        chosen.map_or(Next::Stay, |games| {
            app.offer(games, None);
            Next::Close
        })
    }
}

fn summary(games: &[Record]) -> String {
    let [game] = games else { return format!("{} to choose from.", words::counted(games.len(), "game")) };
    let line = game.main_line();
    let mut sentences = vec![format!(
        "{}, {}",
        game.rules.name(),
        words::counted(line.steps().saturating_sub(game.placements()), "step")
    )];
    if let illegal @ 1.. = line.frames.iter().filter(|frame| frame.fault.is_some()).count() {
        sentences.push(format!("{} will be shown and marked", words::counted(illegal, "illegal step")));
    }
    words::join(sentences.iter().chain(&game.notes).map(|text| words::sentence(text)), " ")
}

/// A list of games, of which only those in view are described: a title, a detail and a remark. Returns the one clicked.
fn game_list(ui: &mut Ui, count: usize, describe: impl Fn(usize) -> [String; 3]) -> Option<usize> {
    const ROW_HEIGHT: f32 = 52.0;
    let (colours, height) = (Colours::of(ui), (room(ui.ctx()) - 50.0).min(ROW_HEIGHT * count as f32));
    let mut chosen = None;
    widgets::card_frame(ui).inner_margin(6).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        ScrollArea::vertical().max_height(height).min_scrolled_height(height).show_rows(
            ui,
            ROW_HEIGHT,
            count,
            |ui, range| {
                for index in range {
                    let [title, detail, remark] = describe(index).map(|text| words::printable(&text));
                    let response = widgets::row(ui, ROW_HEIGHT, &format!("{title}. {detail}"));
                    let rect = response.rect.shrink2(vec2(10.0, 0.0));
                    let remark = ui.painter().text(
                        rect.right_center() - vec2(0.0, 10.0),
                        Align2::RIGHT_CENTER,
                        remark,
                        regular(12.0),
                        colours.muted,
                    );
                    widgets::line_of_text(
                        ui,
                        rect.left_center() - vec2(0.0, 10.0),
                        rect.width() - remark.width() - 8.0,
                        &title,
                        bold(TEXT_SIZE),
                        colours.ink,
                    );
                    widgets::line_of_text(
                        ui,
                        rect.left_center() + vec2(0.0, 10.0),
                        rect.width(),
                        &detail,
                        regular(13.0),
                        colours.muted,
                    );
                    chosen = chosen.or(response.clicked().then_some(index));
                }
            },
        );
    });
    chosen
}

pub struct Choice {
    pub games: Vec<Record>,
}

impl Choice {
    pub fn show(&mut self, ui: &mut Ui, app: &mut App) -> Next {
        muted(ui, format!("This text has {}.", words::counted(self.games.len(), "game")));
        let chosen = game_list(ui, self.games.len(), |index| {
            let game = &self.games[index];
            let players = game
                .tag("First")
                .zip(game.tag("Second"))
                .map(|(first, second)| format!("{first} v {second}"));
            let heading = game.node(NodeId::ROOT).remarks().comment.lines().next().map(String::from);
            let details = [Some(game.outline()), players, heading].into_iter().flatten();
            [
                format!("{}. {}, {}", index + 1, game.rules.name(), game.rules.board),
                words::join(details, ". "),
                game.tag("Date").unwrap_or_default().chars().take(20).collect(),
            ]
        });
        chosen.map_or(Next::Stay, |index| {
            app.offer(vec![self.games.swap_remove(index)], None);
            Next::Close
        })
    }
}

pub struct Recent {
    games: Vec<(String, SavedGame)>,
}

impl Recent {
    pub fn new(app: &mut App) -> Self {
        Self { games: app.session.store.recent() }
    }

    pub fn show(&self, ui: &mut Ui, app: &mut App) -> Next {
        muted(ui, "Every game that you play or open is kept here.");
        let chosen = game_list(ui, self.games.len(), |index| {
            let game = &self.games[index].1;
            let (title, detail) = game.summary.split_once('\n').unwrap_or_default();
            let time = chrono::DateTime::from_timestamp_millis(game.time)
                .unwrap_or_default()
                .with_timezone(&chrono::Local);
            [title.into(), detail.into(), time.format("%-d %b %Y, %H:%M").to_string()]
        });
        chosen.map_or(Next::Stay, |index| {
            app.session.reopen(&self.games[index].0);
            Next::Close
        })
    }
}
