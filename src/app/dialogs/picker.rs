//! The games, as thumbnails.

use std::sync::Arc;

use eframe::egui::{Key, Rect, Stroke, StrokeKind, Ui, pos2, vec2};

use crate::app::actions::Action;
use crate::app::board;
use crate::app::command::Command;
use crate::app::layout::is_one_column;
use crate::app::theme::{Colours, GAP, bold, regular};
use crate::app::widgets::{self, subheading};
use crate::draw::View;
use crate::play::Session;
use crate::rules::{Player, Position, Rules};
use crate::{catalogue, words};

const SMALL_HEIGHT: f32 = 132.0;

struct Tile {
    label: String,
    rules: Arc<Rules>,
    picture: Position,
    /// All that a search looks through, in small letters.
    words: String,
}

facts! {
    #[derive(Copy)]
    pub enum Group {
        Chases,
        Shared,
        Removing,
        Placing,
        Lines,
    }
}

impl Group {
    const ALL: [Self; 5] = [Self::Chases, Self::Shared, Self::Removing, Self::Placing, Self::Lines];

    fn of(rules: &Rules) -> Self {
        match &rules.traits {
            traits if traits.has_removals || traits.has_flips => Self::Removing,
            traits if !traits.has_leaps && traits.has_goals => Self::Lines,
            traits if !traits.has_leaps => Self::Placing,
            traits if traits.is_impartial => Self::Shared,
            _ => Self::Chases,
        }
    }
}

pub struct Picker {
    built_in: Vec<Tile>,
    own: Vec<Tile>,
    search: String,
}

impl Tile {
    /// A game that starts with an empty board is shown a few moves in.
    fn new(label: String, rules: Rules) -> Self {
        let mut picture = rules.starts()[rules.starts().len() / 2].clone();
        for _ in 0..if picture.pieces.is_empty() { 4 } else { 0 } {
            let moves = rules.legal_moves(&picture);
            if let Some(&mv) = moves.get(moves.len() / 3) {
                rules.apply(&mut picture, mv);
            }
        }
        let (name, about) = (catalogue::name_of(&rules).unwrap_or_default(), catalogue::description(&rules));
        let players = Player::BOTH.map(|player| rules.side(player).to_string());
        let pieces = words::join(rules.kind_ids().map(|id| rules.noun(id).to_string()).chain(players), " ");
        let words =
            format!("{label} {name} {} {about} {pieces} {}", rules.name(), Group::of(&rules)).to_lowercase();
        Self { label, rules: Arc::new(rules), picture, words }
    }

    fn is_found_by(&self, search: &str) -> bool {
        search.to_lowercase().split_whitespace().all(|word| self.words.contains(word))
    }

    fn show(&self, ui: &mut Ui, rect: Rect, is_current: bool) -> bool {
        let (colours, rules) = (Colours::of(ui), &self.rules);
        ui.painter().rect_filled(rect, 12, colours.card);
        let response = widgets::area(
            ui,
            rect.shrink(3.0),
            ui.scope_id().with((&self.label, rules.source())),
            &self.label,
        );
        if !ui.is_rect_visible(rect) {
            return response.clicked();
        }
        ui.painter().rect_stroke(
            rect,
            12,
            if is_current { Stroke::new(1.5, colours.accent) } else { Stroke::new(1.0, colours.line) },
            StrokeKind::Inside,
        );
        let inside = rect.shrink(10.0);
        let is_large = rect.height() > SMALL_HEIGHT;
        let (picture, words) = if is_large {
            inside.split_left_right_at_x(inside.left() + (inside.width() * 0.38).min(130.0))
        } else {
            inside.split_top_bottom_at_y(inside.bottom() - 26.0)
        };
        board::paint(
            ui,
            &View::of_position(rules, &self.picture),
            &board::fit(ui, picture, rules.board, false, 0.0),
        );
        if is_large {
            let words = words.with_min_x(words.left() + 14.0);
            widgets::line_of_text(
                ui,
                words.left_top() + vec2(0.0, 10.0),
                words.width(),
                &self.label,
                bold(16.0),
                colours.ink,
            );
            let mut job = eframe::egui::text::LayoutJob::simple(
                catalogue::description(rules).into(),
                regular(13.0),
                colours.muted,
                words.width(),
            );
            job.wrap.max_rows = ((words.height() - 26.0) / 15.0) as usize;
            ui.painter().galley(
                words.left_top() + vec2(0.0, 26.0),
                ui.painter().layout_job(job),
                colours.muted,
            );
            return response.clicked();
        }
        // On two lines rather than cut short, since the end may be all that tells two games apart.
        let mut job = eframe::egui::text::LayoutJob::simple(
            self.label.clone(),
            regular(12.0),
            colours.ink,
            rect.width() - 8.0,
        );
        (job.wrap.max_rows, job.halign) = (2, eframe::egui::Align::Center);
        let galley = ui.painter().layout_job(job);
        ui.painter().galley(
            pos2(words.center().x, words.center().y + 5.0 - galley.size().y / 2.0),
            galley,
            colours.ink,
        );
        response
            .on_hover_text(
                format!("{}, {}\n{}", self.label, rules.board, catalogue::description(rules)).trim_end(),
            )
            .clicked()
    }
}

impl Picker {
    pub fn new(session: &mut Session) -> Self {
        let built_in = catalogue::GAMES
            .iter()
            .filter_map(|entry| Rules::parse(entry.source).ok())
            .map(|rules| Tile::new(catalogue::title(&rules).into(), rules))
            .collect();
        Self {
            built_in,
            search: String::new(),
            own: session
                .store_mut()
                .own_games()
                .into_iter()
                .map(|game| Tile::new(game.label, game.rules))
                .collect(),
        }
    }

    pub fn show(&mut self, ui: &mut Ui, session: &mut Session) -> Option<Command> {
        // The dialog is centred, so the field would move as the list shrinks.
        ui.set_min_height(super::room(ui.ctx()).min(900.0));
        let field = widgets::text_field(ui, tr!("search-the-games"), &mut self.search, f32::INFINITY);
        // On a phone the keyboard would cover the two puzzles.
        if ui.memory(|memory| memory.focused().is_none()) && !field.lost_focus() && !is_one_column(ui.ctx()) {
            field.request_focus();
        }
        let (founding, others) = self.built_in.split_at(2);
        let found = |tiles| -> Vec<&Tile> {
            <[Tile]>::iter(tiles).filter(|tile| tile.is_found_by(&self.search)).collect()
        };
        let (founding, own, others) = (found(founding), found(&self.own), found(others));
        let mut chosen =
            grid(ui, &founding, 320.0, if ui.available_width() < 760.0 { 200.0 } else { 150.0 }, session);
        let in_group =
            |group| others.iter().copied().filter(|tile| Group::of(&tile.rules) == group).collect();
        let groups = Group::ALL.map(|group| (group.to_string(), in_group(group)));
        for (heading, tiles) in [(tr!("your-games").into(), own.clone())].into_iter().chain(groups) {
            if !tiles.is_empty() {
                subheading(ui, &heading);
                chosen = grid(ui, &tiles, 112.0, SMALL_HEIGHT, session).or(chosen);
            }
        }
        let all = founding.iter().chain(&own).chain(&others);
        match all
            .min_by_key(|tile| !tile.label.to_lowercase().starts_with(&self.search.trim().to_lowercase()))
        {
            Some(best)
                if field.lost_focus()
                    && !self.search.is_empty()
                    && ui.input(|input| input.key_pressed(Key::Enter)) =>
            {
                chosen = Some(best.rules.clone());
            }
            Some(_) => {}
            None => _ = widgets::muted(ui, tr!("no-game-found")),
        }
        if widgets::button(ui, Action::MakeGame.label()) {
            return Some(Command::Run(Action::MakeGame));
        }
        let rules = chosen?;
        session.new_game(rules, None, session.usual_seats());
        Some(Command::CloseDialog)
    }
}

fn grid(
    ui: &mut Ui,
    tiles: &[&Tile],
    least_width: f32,
    height: f32,
    session: &Session,
) -> Option<Arc<Rules>> {
    let columns = (((ui.available_width() + GAP) / (least_width + GAP)) as usize).max(1);
    let stride = (ui.available_width() + GAP) / columns as f32;
    let mut chosen = None;
    for row in tiles.chunks(columns) {
        let (_, space) = ui.allocate_space(vec2(ui.available_width(), height));
        for (column, tile) in row.iter().enumerate() {
            let rect = Rect::from_min_size(
                space.min + vec2(column as f32 * stride, 0.0),
                vec2(stride - GAP, height),
            );
            if tile.show(ui, rect, tile.rules.source() == session.rules().source()) {
                chosen = Some(tile.rules.clone());
            }
        }
    }
    chosen
}
