//! What the coach says, on the Play and Learn pages, and the cheer for a win.

use eframe::egui::{Id, Rect, RichText, Ui, vec2};

use super::theme::{Colours, colour};
use super::widgets::{self, choice, muted, strong};
use crate::draw::{Geometry, paints};
use crate::play::{Review, Seat, Session, Slip, Table};
use crate::rules::{Colour, Outcome, Reason};
use crate::solve::Forecast;
use crate::solve::opponent::Level;
use crate::words;

/// `table` is at the slip. The card names the refutation, and never the better move.
pub fn slip_card(ui: &mut Ui, table: &Table, slip: &Slip, buttons: impl FnOnce(&mut Ui)) {
    let (rules, position, loss) = (table.rules(), table.position(), Colours::of(ui).loss);
    widgets::notice(ui, loss, |ui| {
        ui.label(
            strong(if slip.was_won { tr!("that-throws-the-win-away") } else { tr!("that-loses") }, 16.0)
                .color(loss),
        );
        let forecast = words::sentence(Forecast::of(rules, slip.value, position.mover));
        ui.label(match (slip.refutation, table.frame().ending) {
            (_, Some(ending)) => words::sentence(Reason::of(rules, ending, position)),
            (Some(mv), _) => {
                tr!("after-the-slip", step = slip.step, reply = rules.write_move(position, mv), forecast)
            }
            (None, _) => forecast,
        });
        buttons(ui);
    });
}

/// Stands in for the status card while the coach has stopped the game. Returns whether it did.
pub fn interruption(ui: &mut Ui, session: &mut Session) -> bool {
    let Some(slip) = session.slip() else { return false };
    let mut tries_again = None;
    slip_card(ui, session.table(), &slip, |ui| {
        tries_again = widgets::button_row(
            ui,
            [choice(true, tr!("try-again")).main(true), choice(false, tr!("play-on"))],
        );
    });
    match tries_again {
        Some(true) => session.try_again(slip.node),
        Some(false) => session.play_on_after_the_slip(),
        None => {}
    }
    true
}

fn person_has_won(session: &Session) -> Option<(bool, Level)> {
    let ((person, level), table) = (session.duel()?, session.table());
    let outcome = table.frame().ending.filter(|_| table.revision > 0 && !table.is_replaying)?.outcome;
    (outcome != Outcome::Drawn).then_some((outcome == Outcome::Won(person), level))
}

/// In the card, when a game against the computer is over.
pub fn after_the_game(ui: &mut Ui, session: &mut Session) {
    match (person_has_won(session), session.review()) {
        (None, _) => {}
        (Some((true, level)), _) => {
            let name = |level| widgets::seat_label(Seat::Computer(level));
            ui.label(RichText::new(tr!("well-played", opponent = name(level))).color(Colours::of(ui).accent));
            if let Some(&next) = Level::ALL.get(level as usize + 1)
                && widgets::button_row(ui, [choice((), tr!("take-on", opponent = name(next)))]).is_some()
            {
                session.take_on(next);
            }
        }
        (_, Review::Looking) => _ = muted(ui, tr!("solving")),
        (_, Review::NoSlip) => _ = muted(ui, tr!("no-slip-was-found")),
        _ => {
            if widgets::button_row(ui, [choice((), tr!("where-did-i-go-wrong"))]).is_some() {
                session.ask_where_it_went_wrong();
            }
        }
    }
}

pub fn warn_of_the_lost_side(ui: &mut Ui, session: &mut Session) {
    let Some(side) = session.better_side() else { return };
    let player = session.rules().side(side);
    widgets::notice(ui, Colours::of(ui).accent, |ui| {
        ui.label(tr!("you-are-on-the-lost-side", player));
        if widgets::button(ui, tr!("swap-sides")) {
            session.swap_sides();
        }
    });
}

pub fn cheer_for_a_win(ui: &Ui, session: &Session, geometry: &Geometry) {
    cheer(ui, geometry, person_has_won(session).is_some_and(|(has_won, _)| has_won));
}

/// Confetti over the board, for a moment after `has_won` has become true.
pub fn cheer(ui: &Ui, geometry: &Geometry, has_won: bool) {
    const SECONDS: f32 = 1.4;
    let (id, now) = (Id::unique("cheer"), ui.input(|input| input.time));
    let began = ui.ctx().data_mut(|data| {
        let began = data.get_temp_mut_or_default::<Option<f64>>(id);
        *began = has_won.then(|| began.unwrap_or(now));
        *began
    });
    let Some(time) = began.map(|began| (now - began) as f32 / SECONDS).filter(|&time| time < 1.0) else {
        return;
    };
    let (size, mut rng) = (geometry.size(), fastrand::Rng::with_seed(1));
    for paint in [Colour::Amber, Colour::Red, Colour::Blue, Colour::Green].into_iter().cycle().take(72) {
        let (across, up) = (rng.f32() - 0.5, 1.2 + rng.f32());
        let at = geometry.top_left
            + crate::draw::Point::new(
                size.x * (0.5 + across * time * 1.1),
                size.y * (0.85 - up * time + 1.7 * time * time),
            );
        let piece = Rect::from_center_size(
            [at.x, at.y].into(),
            vec2(9.0, 3.0 + 6.0 * (time * 14.0 + up * 9.0).sin().abs()),
        );
        ui.painter().rect_filled(
            piece,
            2.0,
            colour(paints(paint)[0]).gamma_multiply((3.0 - 3.0 * time).min(1.0)),
        );
    }
    ui.ctx().request_repaint();
}
