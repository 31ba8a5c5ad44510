//! Beside the board: what is going on, who is playing, and the buttons used during a game.

use eframe::egui::{self, Align2, Pos2, Rect, RichText, Stroke, StrokeKind, Ui, vec2};

use super::actions::{Action, action_row};
use super::command::Command;
use super::theme::{BUTTON_HEIGHT, Colours, TEXT_SIZE, bold, regular};
use super::widgets::{self, strong};
use super::{board, coach};
use crate::draw::Sprite;
use crate::play::{Brush, Gesture, Seat, Session, Table};
use crate::rules::{Player, Rules};

/// A player's own piece, or their number where the pieces are shared.
fn paint_emblem(ui: &Ui, rules: &Rules, player: Player, centre: Pos2) {
    if let Some(own) = rules.kind_ids().find(|&id| rules.kind(id).owner == Some(player)) {
        return board::paint_sprite(ui, Sprite::of(rules, own, false), centre, 36.0, 1.0);
    }
    let colours = Colours::of(ui);
    ui.painter().rect_filled(
        Rect::from_center_size(centre, vec2(32.0, 32.0)),
        8,
        colours.accent.gamma_multiply(0.15),
    );
    ui.painter().text(centre, Align2::CENTER_CENTER, player.index() + 1, bold(17.0), colours.accent);
}

/// From the top. Each card is on the side of the board where that player's pieces start, if they have a side.
fn order_of_cards(rules: &Rules, flipped: bool) -> [Player; 2] {
    let [first, second] = Player::BOTH.map(|player| {
        let own =
            rules.starts()[0].pieces.iter().filter(|piece| rules.kind(piece.kind()).owner == Some(player));
        own.map(|piece| piece.square().rank()).min()
    });
    match first.zip(second) {
        Some((first, second)) if first != second && (first < second) != flipped => {
            [Player::Second, Player::First]
        }
        _ => Player::BOTH,
    }
}

fn brush_label(rules: &Rules, brush: Brush) -> String {
    match brush {
        Brush::Put(kind) => crate::words::capitalised(rules.noun(kind)),
        Brush::Move => tr!("brush-move").into(),
        Brush::Remove => tr!("brush-remove").into(),
        Brush::Flip(piece, other) => tr!("brush-flip", piece = rules.noun(piece), other = rules.noun(other)),
    }
}

/// Buttons for the moves that no click finishes, and for choosing what a click does.
pub fn special_moves(ui: &mut Ui, table: &Table) -> Option<Gesture> {
    let all = table.brushes();
    let has_rivals = |brush: &Brush| {
        all.iter().any(|other| other != brush && other.acts_on_pieces() == brush.acts_on_pieces())
    };
    let brushes: Vec<Brush> = all.iter().copied().filter(has_rivals).collect();
    let buttons = [
        table.hand.selected.and_then(|from| table.exit_from(from)).map(|mv| (tr!("leave-the-board"), mv)),
        table.picked_move().map(|mv| (tr!("make-this-move"), mv)),
        table.moves().last().filter(|mv| mv.kind().is_none()).map(|&mv| (tr!("pass"), mv)),
    ];
    if brushes.is_empty() && table.hand.picked.is_empty() && buttons.iter().all(Option::is_none) {
        return None;
    }
    let mut chosen = None;
    ui.horizontal_wrapped(|ui| {
        for brush in brushes {
            let is_in_use = table.brush(brush.acts_on_pieces()) == Some(brush);
            if ui.add(widgets::plain(brush_label(table.rules(), brush)).wrap().selected(is_in_use)).clicked()
            {
                chosen = Some(Gesture::Brush(brush));
            }
        }
        for (label, mv) in buttons.into_iter().flatten() {
            if widgets::main_button(ui, label, true) {
                chosen = Some(Gesture::Play(mv));
            }
        }
        if !table.hand.picked.is_empty() && ui.add(widgets::plain(tr!("cancel"))).clicked() {
            chosen = Some(Gesture::Cancel);
        }
    });
    chosen
}

pub fn status_card(ui: &mut Ui, session: &mut Session, commands: &mut Vec<Command>) {
    if coach::interruption(ui, session) {
        return;
    }
    let (status, colours) = (session.status(), Colours::of(ui));
    let frame = widgets::card_frame(ui);
    let frame = if status.is_over() {
        frame.stroke(Stroke::new(1.0, colours.accent)).fill(colours.card.lerp_to_gamma(colours.accent, 0.1))
    } else {
        frame
    };
    frame.show(ui, |ui| {
        // Room for two lines of detail, so that nothing below jumps about.
        ui.set_min_size(vec2(ui.available_width(), 66.0));
        ui.spacing_mut().item_spacing.y = 4.0;
        let headline = ui.label(strong(&status.headline, 18.0));
        let detail = ui.label(RichText::new(status.detail.to_string()).color(if status.is_objection() {
            colours.loss
        } else {
            colours.muted
        }));
        for label in [headline, detail] {
            ui.ctx().accesskit_node_builder(label.id, |node| node.set_live(egui::accesskit::Live::Polite));
        }
        if status.is_over() {
            coach::after_the_game(ui, session);
            ui.add_space(4.0);
            commands.extend(action_row(
                ui,
                session,
                &[Action::PlayAgain, Action::ReplayThis, Action::Copy],
                true,
            ));
        } else if session.asks_who_plays() {
            ui.spacing_mut().item_spacing.y = 8.0;
            let against_the_computer = [Seat::Person, Seat::USUAL_OPPONENT];
            for (label, seats) in
                [(tr!("two-players"), Seat::TWO_PEOPLE), (tr!("against-the-computer"), against_the_computer)]
            {
                if ui.add_sized([ui.available_width(), BUTTON_HEIGHT], widgets::primary(ui, label)).clicked()
                {
                    session.choose_seats(seats);
                }
            }
        } else if session.is_paused() && session.table().is_at_end() {
            if widgets::main_button(ui, tr!("let-it-play-on"), true) {
                session.resume();
            }
        } else if session.computer_to_move().is_none()
            && !session.table().is_replaying
            && let Some(gesture) = special_moves(ui, session.table())
        {
            session.gesture(gesture);
        }
    });
}

pub fn players_and_buttons(ui: &mut Ui, session: &mut Session, commands: &mut Vec<Command>) {
    coach::warn_of_the_lost_side(ui, session);
    let mut seats = session.seats();
    for player in order_of_cards(session.rules(), session.is_flipped()) {
        player_card(ui, session, player, &mut seats[player.index()]);
    }
    if session.is_inexact() {
        widgets::muted(ui, tr!("this-game-is-not-solved"));
    }
    if seats != session.seats() {
        session.choose_seats(seats);
    }
    if !session.asks_who_plays() {
        ui.horizontal_wrapped(|ui| seat_links(ui, session));
    }
    commands.extend(action_row(
        ui,
        session,
        &[Action::Undo, Action::Redo, Action::Hint, Action::Flip],
        false,
    ));
}

fn seat_links(ui: &mut Ui, session: &mut Session) {
    ui.spacing_mut().item_spacing.x = 18.0;
    let mut seats = Seat::TWO_PEOPLE;
    if session.seats() != seats {
        if ui.link(tr!("two-players")).clicked() {
            session.choose_seats(seats);
        }
    } else if ui.link(tr!("against-the-computer")).clicked() {
        let person = session.rules().next_to_move(session.table().position());
        seats[person.other().index()] = Seat::USUAL_OPPONENT;
        session.choose_seats(seats);
    }
    if let Some(side) = session.side_to_swap_to()
        && ui.link(tr!("play-as-player", player = session.rules().side(side))).clicked()
    {
        session.swap_sides();
    }
}

fn player_card(ui: &mut Ui, session: &Session, player: Player, seat: &mut Seat) {
    let (colours, table) = (Colours::of(ui), session.table());
    let (id, rect) =
        ui.allocate_space(vec2(ui.available_width(), if session.analysis().is_on { 40.0 } else { 52.0 }));
    let is_to_move = table.active_player() == Some(player) && !session.asks_who_plays();
    let outline = if is_to_move { Stroke::new(1.5, colours.accent) } else { Stroke::new(1.0, colours.line) };
    ui.painter().rect(rect, 12, colours.card, outline, StrokeKind::Inside);
    paint_emblem(ui, table.rules(), player, rect.left_center() + vec2(29.0, 0.0));
    let (name, label) = (&table.rules().side(player).to_string(), widgets::seat_label(*seat));
    let width = ui.painter().layout_no_wrap(label.into(), regular(TEXT_SIZE), colours.muted).size().x + 38.0;
    let chooser = rect.shrink2(vec2(6.0, rect.height() / 2.0 - 16.0)).with_min_x(rect.right() - 6.0 - width);
    widgets::line_of_text(
        ui,
        rect.left_center() + vec2(56.0, 0.0),
        chooser.left() - rect.left() - 56.0,
        name,
        bold(TEXT_SIZE),
        colours.ink,
    );
    let response = widgets::area(ui, chooser, id, &format!("{name}: {label}"));
    ui.painter().text(
        chooser.right_center() - vec2(28.0, 0.0),
        Align2::RIGHT_CENTER,
        label,
        regular(TEXT_SIZE),
        colours.muted,
    );
    widgets::chevron(ui.painter(), chooser.right_center() - vec2(15.0, 0.0), colours.muted);
    widgets::show_menu(&response, |ui| widgets::seat_menu(ui, seat));
}
