//! Putting pieces where one likes, to play or analyse from there.

use eframe::egui::{Margin, TextEdit, Ui, vec2};

use super::room;
use crate::Error;
use crate::app::board;
use crate::app::command::Command;
use crate::app::theme::Colours;
use crate::app::widgets::{self, choice, muted, plain, subheading};
use crate::draw::{Sprite, View};
use crate::play::{Gesture, Seat, Session};
use crate::rules::{KindId, Player, Position, Reason, Rules, Square};
use crate::words;

pub struct SetUp {
    /// The game on the table and its position, when this was begun.
    begun_from: (u64, Position),
    position: Position,
    /// `None` removes.
    brush: Option<KindId>,
    /// Whether removing takes a whole stack, or its top piece.
    empties_stacks: bool,
    lifted: Option<Square>,
    text: String,
    error: Option<Error>,
}

enum Purpose {
    Play,
    Analyse,
}

impl SetUp {
    /// Goes on with an unfinished position, as long as the board has not changed meanwhile.
    pub fn new(session: &Session, unfinished: Option<Self>) -> Self {
        let begun_from = (session.game_number(), session.table().position().clone());
        if let Some(unfinished) = unfinished.filter(|unfinished| unfinished.begun_from == begun_from) {
            return unfinished;
        }
        let (rules, now) = (session.rules(), session.table().position());
        let mut position =
            Position { to_place: 0, mover: rules.next_to_move(now), pieces: now.pieces.clone() };
        position.pieces.retain(|piece| rules.squares.contains(piece.square()));
        Self {
            begun_from,
            text: rules.write_position(&position),
            position,
            brush: Some(KindId(0)),
            empties_stacks: false,
            lifted: None,
            error: None,
        }
    }

    pub fn show(&mut self, ui: &mut Ui, session: &mut Session) -> Option<Command> {
        let rules = session.rules().clone();
        let mut command = None;
        widgets::two_columns(ui, 0.6, |ui, column| {
            let before = self.position.clone();
            if column == widgets::Column::First {
                self.board(ui, &rules, session.is_flipped());
            } else {
                self.tools(ui, &rules);
            }
            if self.position != before {
                (self.text, self.error) = (rules.write_position(&self.position), None);
                ui.ctx().request_repaint();
            }
            if column == widgets::Column::Second {
                command = self.finish(ui, session);
            }
        });
        command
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
            (Some(Gesture::Click(square)), None) if self.empties_stacks => {
                position.pieces.retain(|piece| piece.square() != square);
                true
            }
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
            _ => false,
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
        let has_stacks = rules.kinds.iter().any(|kind| kind.stack);
        muted(ui, if has_stacks { tr!("pick-a-square-to-stack") } else { tr!("pick-a-square-to-put") });
        ui.horizontal_wrapped(|ui| {
            for kind in rules.kind_ids() {
                let name = words::capitalised(rules.noun(kind));
                let response = ui
                    .add(plain(format!("       {name}")).selected(self.brush == Some(kind)))
                    .accessible_name(tr!("put-a-piece", name));
                board::paint_sprite(
                    ui,
                    Sprite::of(rules, kind, false),
                    response.rect.left_center() + vec2(21.0, 0.0),
                    28.0,
                    1.0,
                );
                self.brush = if response.clicked() { Some(kind) } else { self.brush };
            }
            let closed = rules.traits.has_trails.then_some((tr!("closed-square"), Some(KindId::CLOSED)));
            let removals = [
                (if has_stacks { tr!("remove-one") } else { tr!("remove") }, false),
                (tr!("empty-a-square"), true),
            ];
            if let Some((name, brush)) = closed
                && ui.add(plain(name).selected(self.brush == brush)).clicked()
            {
                self.brush = brush;
            }
            for (name, empties_stacks) in removals.into_iter().take(1 + usize::from(has_stacks)) {
                if ui
                    .add(plain(name).selected((self.brush, self.empties_stacks) == (None, empties_stacks)))
                    .clicked()
                {
                    (self.brush, self.empties_stacks) = (None, empties_stacks);
                }
            }
        });
        let empty = Position { mover: self.position.mover, ..Position::default() };
        let positions =
            [choice(&empty, tr!("clear-the-board")), choice(&rules.starts()[0], tr!("usual-start"))];
        if let Some(position) = widgets::button_row(ui, positions) {
            self.position = position.clone();
        }
        subheading(ui, tr!("who-moves"));
        let movers = Player::BOTH
            .map(|player| choice(player, rules.side(player)).selected(self.position.mover == player));
        if let Some(mover) = widgets::button_row(ui, movers) {
            self.position.mover = mover;
        }
    }

    fn finish(&mut self, ui: &mut Ui, session: &mut Session) -> Option<Command> {
        let rules = session.rules().clone();
        subheading(ui, tr!("as-text"));
        let edit = TextEdit::multiline(&mut self.text)
            .desired_rows(2)
            .desired_width(f32::INFINITY)
            .char_limit(40_000)
            .margin(Margin::same(8));
        if ui.add(edit).accessible_name(tr!("the-position-as-text")).changed() {
            self.error = rules.parse_position(&self.text).map(|position| self.position = position).err();
        }
        let (ending, top) = (rules.ending(&self.position), ui.cursor().top());
        match (&self.error, ending) {
            (Some(error), _) => widgets::problem(ui, error),
            (None, Some(ending)) => widgets::problem(
                ui,
                tr!("the-game-is-already-over", reason = Reason::of(&rules, ending, &self.position)),
            ),
            (None, None) => {}
        }
        let count = |position: &Position, kind| position.squares_of(kind).count();
        let is_fixed = |&kind: &KindId| {
            !rules.traits.kinds[kind.index()].can_appear && !rules.kind(kind).leaps.is_empty()
        };
        let extra = rules
            .kind_ids()
            .filter(is_fixed)
            .find(|&kind| count(&self.position, kind) > count(&rules.starts()[0], kind));
        if let Some(kind) = extra.filter(|_| self.error.is_none() && ending.is_none()) {
            let (usual, count) = (count(&rules.starts()[0], kind), count(&self.position, kind));
            let remark = tr!("more-than-usual", piece = rules.noun(kind), usual, count);
            widgets::notice(ui, Colours::of(ui).accent, |ui| _ = ui.label(remark));
        }
        // The dialog is centred, so the board would move under the pointer if it grew.
        ui.add_space((top + 78.0 - ui.cursor().top()).max(0.0));
        let is_ready = ending.is_none() && rules.parse_position(&self.text).is_ok();
        let purposes = [
            choice(Purpose::Play, tr!("play-from-here")).main(true).enabled(is_ready),
            choice(Purpose::Analyse, tr!("analyse")).enabled(is_ready),
        ];
        let purpose = widgets::button_row(ui, purposes)?;
        let analyses = matches!(purpose, Purpose::Analyse);
        session.new_game(
            rules,
            Some(self.position.clone()),
            if analyses { Seat::TWO_PEOPLE } else { session.usual_seats() },
        );
        if analyses {
            session.show_analysis(true);
        }
        Some(Command::CloseDialog)
    }
}
