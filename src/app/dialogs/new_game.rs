use std::sync::Arc;

use eframe::egui::{self, Grid, Ui, vec2};

use crate::Error;
use crate::app::board;
use crate::app::command::Command;
use crate::app::widgets::{self, plain, strong};
use crate::draw::View;
use crate::play::{Seat, Session};
use crate::rules::{BoardSize, MAX_SIDE, Player, Rules};

pub struct NewGame {
    board: BoardSize,
    rules: Result<Arc<Rules>, Error>,
    seats: [Seat; 2],
}

impl NewGame {
    pub fn new(session: &Session) -> Self {
        Self {
            board: session.rules().board,
            rules: Ok(session.rules().clone()),
            seats: session.usual_seats(),
        }
    }

    pub fn show(&mut self, ui: &mut Ui, session: &mut Session) -> Option<Command> {
        let before = self.board;
        ui.spacing_mut().interact_size.y = crate::app::theme::BUTTON_HEIGHT;
        Grid::new("choices").spacing([16.0, 8.0]).show(ui, |ui| {
            let sides = [
                (tr!("columns"), [tr!("fewer-columns"), tr!("more-columns")], &mut self.board.files),
                (tr!("rows"), [tr!("fewer-rows"), tr!("more-rows")], &mut self.board.ranks),
            ];
            for (name, buttons, side) in sides {
                ui.label(name);
                ui.horizontal(|ui| stepper(ui, buttons, side));
                ui.end_row();
            }
            for (player, seat) in Player::BOTH.into_iter().zip(&mut self.seats) {
                let name = session.rules().side(player);
                ui.label(name.to_string());
                widgets::dropdown(ui, &tr!("who-plays-name", name), widgets::seat_label(*seat), |ui| {
                    widgets::seat_menu(ui, seat)
                });
                ui.end_row();
            }
        });
        if let Some([usual, classic]) = crate::catalogue::boards_of(session.rules()) {
            let small = (usual != classic).then(|| (usual, tr!("small-board", board = usual)));
            let boards = small.into_iter().chain([(classic, tr!("classic-board", board = classic))]);
            let choices =
                boards.map(|(board, name)| widgets::choice(board, name).selected(board == self.board));
            self.board = widgets::button_row(ui, choices.collect::<Vec<_>>()).unwrap_or(self.board);
        }
        if self.board != before {
            self.rules = session.rules().with_board(self.board).map(Arc::new);
        }
        // Always the same height, so that the buttons stay under the pointer.
        let (_, space) =
            ui.allocate_space(vec2(ui.available_width(), (super::room(ui.ctx()) - 265.0).clamp(60.0, 200.0)));
        match &self.rules {
            Ok(rules) => board::paint(
                ui,
                &View::of_position(rules, &rules.starts()[0]),
                &board::fit(ui, space.shrink(4.0), self.board, false, 0.0),
            ),
            Err(error) => widgets::in_rect(ui, "problem", space, |ui| {
                widgets::problem(ui, tr!("the-game-does-not-fit", problem = error.problem))
            }),
        }
        let is_entered = ui.input(|input| input.key_pressed(egui::Key::Enter))
            && ui.memory(|memory| memory.focused().is_none());
        let is_started = widgets::button_row(
            ui,
            [widgets::choice((), tr!("start")).main(true).enabled(self.rules.is_ok())],
        )
        .is_some()
            || is_entered;
        match &self.rules {
            Ok(rules) if is_started => {
                session.settings_mut().seats = Some(self.seats);
                session.new_game(rules.clone(), None, self.seats);
                Some(Command::CloseDialog)
            }
            _ => None,
        }
    }
}

fn stepper(ui: &mut Ui, [fewer, more]: [&str; 2], side: &mut u8) {
    if ui.add_enabled(*side > 1, plain("−")).accessible_name(fewer).clicked() {
        *side -= 1;
    }
    ui.add_sized([32.0, 34.0], egui::Label::new(strong(*side, 16.0)));
    if ui.add_enabled(*side < MAX_SIDE, plain("+")).accessible_name(more).clicked() {
        *side += 1;
    }
}
