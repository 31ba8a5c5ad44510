//! Putting pieces where one likes, to play or analyse from there.

use eframe::egui::{Margin, TextEdit, Ui, vec2};

use super::{Next, room};
use crate::Error;
use crate::app::widgets::{self, muted, plain, subheading};
use crate::app::{App, board};
use crate::draw::{Sprite, View};
use crate::play::{Gesture, Seat};
use crate::rules::{KindId, Player, Position, Rules, Square};
use crate::words;

pub struct SetUp {
    /// The game on the table and its position, when this was begun.
    begun_from: (u64, Position),
    position: Position,
    /// `None` removes.
    brush: Option<KindId>,
    lifted: Option<Square>,
    text: String,
    error: Option<Error>,
}

impl SetUp {
    /// Goes on with an unfinished position, as long as the board has not changed meanwhile.
    pub fn new(app: &mut App) -> Self {
        let begun_from = (app.session.games, app.session.table.position().clone());
        if let Some(unfinished) = app.set_up.take().filter(|unfinished| unfinished.begun_from == begun_from) {
            return unfinished;
        }
        let (rules, now) = (app.rules(), app.session.table.position());
        let mut position =
            Position { to_place: 0, mover: rules.next_to_move(now), pieces: now.pieces.clone() };
        position.pieces.retain(|piece| rules.squares.contains(piece.square()));
        Self {
            begun_from,
            text: rules.write_position(&position),
            position,
            brush: Some(KindId(0)),
            lifted: None,
            error: None,
        }
    }

    pub fn show(&mut self, ui: &mut Ui, app: &mut App) -> Next {
        let rules = app.rules().clone();
        let mut next = Next::Stay;
        widgets::two_columns(ui, 0.6, |ui, column| {
            let before = self.position.clone();
            if column == 0 {
                self.board(ui, &rules, app.session.flipped);
            } else {
                self.tools(ui, &rules);
            }
            if self.position != before {
                (self.text, self.error) = (rules.write_position(&self.position), None);
                ui.ctx().request_repaint();
            }
            if column == 1 {
                next = self.finish(ui, app);
            }
        });
        next
    }

    fn board(&mut self, ui: &mut Ui, rules: &Rules, flipped: bool) {
        let geometry = board::allocate(ui, rules.board, flipped, room(ui.ctx()));
        let pointing = board::interact(ui, &geometry, rules, &self.position);
        let mut position = self.position.clone();
        let mut put = |position: &mut Position, kind: KindId, square| {
            while position.at(square).is_some_and(|there| there != kind || !rules.stacks(kind)) {
                position.lift(square);
            }
            self.error = rules.set_up(position, kind, square).err();
            self.error.is_none()
        };
        let is_changed = match (pointing.gesture, self.brush) {
            (Some(Gesture::Click(square)), Some(kind))
                if position.at(square) != Some(kind) || rules.stacks(kind) =>
            {
                put(&mut position, kind, square)
            }
            (Some(Gesture::Click(square)), _) => position.lift(square).is_some(),
            (Some(Gesture::Lift(square)), _) => {
                self.lifted = Some(square);
                false
            }
            (Some(Gesture::Release(to)), _) => {
                let kind = self.lifted.take().and_then(|from| position.lift(from));
                kind.is_some_and(|kind| to.is_none_or(|to| put(&mut position, kind, to)))
            }
            (None, _) => false,
        };
        if is_changed {
            self.position = position;
        }
        board::paint(
            ui,
            &View { held: pointing.dragged, ..View::of_position(rules, &self.position) },
            &geometry,
        );
    }

    fn tools(&mut self, ui: &mut Ui, rules: &Rules) {
        muted(ui, "Pick a square to put a piece there, and again to remove it. Pieces can be dragged too.");
        ui.horizontal_wrapped(|ui| {
            for kind in rules.kind_ids() {
                let name = words::capitalised(&rules.noun(kind));
                let response = ui
                    .add(plain(format!("       {name}")).selected(self.brush == Some(kind)))
                    .accessible_name(format!("Put: {name}"));
                board::paint_sprite(
                    ui,
                    Sprite::of(rules, kind, false),
                    response.rect.left_center() + vec2(21.0, 0.0),
                    28.0,
                    1.0,
                );
                self.brush = if response.clicked() { Some(kind) } else { self.brush };
            }
            let closed = rules.traits.has_trails.then_some(("Closed square", Some(KindId::CLOSED)));
            for (name, brush) in closed.into_iter().chain([("Remove", None)]) {
                self.brush = if ui.add(plain(name).selected(self.brush == brush)).clicked() {
                    brush
                } else {
                    self.brush
                };
            }
        });
        match widgets::button_row(ui, vec![(plain("Clear the board"), true), (plain("Usual start"), true)]) {
            Some(0) => self.position.pieces.clear(),
            Some(_) => self.position = rules.starts()[0].clone(),
            None => {}
        }
        subheading(ui, "Who moves");
        let movers = Player::BOTH
            .map(|player| (plain(rules.player_name(player)).selected(self.position.mover == player), true));
        if let Some(index) = widgets::button_row(ui, movers.into()) {
            self.position.mover = Player::BOTH[index];
        }
    }

    fn finish(&mut self, ui: &mut Ui, app: &mut App) -> Next {
        let rules = app.rules().clone();
        subheading(ui, "As text");
        let edit = TextEdit::multiline(&mut self.text)
            .desired_rows(2)
            .desired_width(f32::INFINITY)
            .char_limit(40_000)
            .margin(Margin::same(8));
        if ui.add(edit).accessible_name("The position as text").changed() {
            self.error = rules.parse_position(&self.text).map(|position| self.position = position).err();
        }
        let ending = rules.ending(&self.position);
        match (&self.error, ending) {
            (Some(error), _) => widgets::problem(ui, error),
            (None, Some(ending)) => widgets::problem(
                ui,
                format!("The game is already over here: {}.", rules.describe_cause(ending, &self.position)),
            ),
            (None, None) => {}
        }
        let is_ready = ending.is_none() && rules.parse_position(&self.text).is_ok();
        let Some(choice) = widgets::button_row(
            ui,
            vec![(widgets::primary(ui, "Play from here"), is_ready), (plain("Analyse"), is_ready)],
        ) else {
            return Next::Stay;
        };
        let analyses = choice == 1;
        app.session.new_game(
            rules,
            Some(self.position.clone()),
            if analyses { Seat::TWO_PEOPLE } else { app.session.usual_seats() },
        );
        app.session.analysis.is_on |= analyses;
        Next::Close
    }
}
