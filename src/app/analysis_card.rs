//! The Analysis card: the verdict, the value of each move, the map's switch and the graph.

use eframe::egui::{Align2, Rect, Role, Stroke, StrokeKind, Ui, WidgetInfo, pos2, vec2};

use super::theme::{Colours, TEXT_SIZE, bold, colour, regular};
use super::widgets::{self, muted, strong};
use crate::play::{Readiness, Session};
use crate::rules::Player;
use crate::solve::{Appraisal, Forecast, MoveValue};
use crate::{draw, words};

const ROW_HEIGHT: f32 = 23.0;
/// The best few are listed, so that the card fits a small screen.
const FEW_MOVES: usize = 3;
/// Of a longer list, only the rows in sight are laid out.
const MANY_MOVES: usize = 60;
/// A longer Conway value tells a reader nothing.
const LONGEST_VALUE: usize = 40;

pub fn show(ui: &mut Ui, session: &mut Session) {
    widgets::card(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 4.0;
        let mut is_on = session.analysis().is_on;
        // Far enough apart for each switch to belong to its own label.
        let gap = std::mem::replace(&mut ui.spacing_mut().item_spacing.x, 48.0);
        ui.columns(2, |columns| {
            widgets::switch(&mut columns[0], &mut is_on, strong(tr!("analysis"), TEXT_SIZE));
            widgets::switch(
                &mut columns[1],
                &mut session.settings_mut().coach,
                strong(tr!("coach"), TEXT_SIZE),
            );
        });
        ui.spacing_mut().item_spacing.x = gap;
        session.show_analysis(is_on);
        let (analysis, table) = (session.analysis(), session.table());
        match analysis.readiness(table) {
            Readiness::Solving(progress)
                if analysis.jobs.job().is_some() && (analysis.is_on || progress.is_some()) =>
            {
                muted(ui, widgets::with_progress(tr!("solving"), progress));
                if progress.is_some() && widgets::button(ui, tr!("stop-solving")) {
                    session.stop_solving();
                }
            }
            _ if !analysis.is_on => _ = muted(ui, tr!("shows-who-is-winning-and-how")),
            Readiness::Solving(_) => _ = muted(ui, tr!("solving")),
            Readiness::TooBig => _ = muted(ui, tr!("this-position-is-too-big")),
            Readiness::OutsideTheRules => _ = muted(ui, tr!("a-piece-stands-where-the-rules")),
            Readiness::Stopped => {
                muted(ui, tr!("solving-is-stopped"));
                if widgets::button(ui, tr!("solve")) {
                    session.resume_solving();
                }
            }
            Readiness::Failed(error) => {
                widgets::problem(ui, tr!("solving-failed", error));
                if widgets::button(ui, tr!("try-solving-again")) {
                    session.resume_solving();
                }
            }
            Readiness::Ready => {
                let frame = table.shown_frame();
                match (analysis.of(&frame.position).cloned(), frame.ending) {
                    (Some(appraisal), None) => show_appraisal(ui, session, appraisal),
                    _ => _ = muted(ui, tr!("the-game-is-over")),
                }
                if session.rules().kinds.iter().any(|kind| !kind.leaps.is_empty()) {
                    map_switch(ui, session);
                }
                graph(ui, session);
            }
        }
    });
}

fn show_appraisal(ui: &mut Ui, session: &mut Session, Appraisal { value, mut moves }: Appraisal) {
    let (rules, position, colours) =
        (session.rules().clone(), session.table().shown_frame().position.clone(), Colours::of(ui));
    let (mover, next) = (position.mover, rules.next_to_move(&position));
    ui.label(words::sentence(Forecast::of(&rules, value, next)));
    let good = moves.iter().filter(|(_, of_move)| of_move.winner == value.winner).count();
    let result = if value.winner.is_some() { "win" } else { "draw" };
    let mut remark = match good {
        _ if value.sign_for(mover) < 0 => tr!("every-move-loses-to-best").into(),
        _ if moves.len() < rules.legal_moves(&position).len() => {
            match session.analysis().moves_to_judge(session.table()).len() {
                0 => tr!("other-moves-are-too-hard").into(),
                moves => tr!("working-out-other-moves", moves),
            }
        }
        _ if good == moves.len() => tr!("every-move-keeps", result),
        _ => tr!("some-moves-keep", moves = good, result),
    };
    let worth = session.analysis().worth(&position);
    if let Some(grundy) = value.grundy.or(worth.and_then(|worth| worth.grundy)) {
        remark = format!("{remark} {}", tr!("grundy-value", grundy));
    } else if let Some(worth) = worth.filter(|worth| worth.value.len() <= LONGEST_VALUE) {
        remark = format!("{remark} {} {}", tr!("the-value-is", value = worth.value), worth.meaning(&rules));
    }
    if let Some(worth) = worth.filter(|worth| !worth.parts.is_empty()) {
        remark = format!(
            "{remark} {}",
            if worth.grundy.is_some() { tr!("parts-are-heaps") } else { tr!("parts-add-up") }
        );
    }
    muted(ui, remark);
    moves.sort_by_key(|(_, value)| std::cmp::Reverse(value.score_for(mover)));
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        let id = ui.scope_id().with("all moves");
        let mut shows_all = ui.data(|data| data.get_temp(id)).unwrap_or(false);
        let shown = if shows_all || moves.len() <= FEW_MOVES + 1 { moves.len() } else { FEW_MOVES };
        for &(mv, value) in &moves[..shown] {
            if !ui.is_rect_visible(Rect::from_min_size(ui.cursor().min, vec2(1.0, ROW_HEIGHT)))
                && shown > MANY_MOVES
            {
                ui.add_space(ROW_HEIGHT);
                continue;
            }
            let (step, verdict) =
                (rules.step_of(&position, mv), MoveValue::of(value, mover, next).to_string());
            let response = widgets::row(ui, ROW_HEIGHT, &format!("{} {verdict}", step.write(&rules)));
            let rect = response.rect;
            ui.painter().hline(rect.x_range(), rect.top(), Stroke::new(1.0, colours.line));
            widgets::line_of_text(
                ui,
                rect.left_center(),
                rect.width() - 100.0,
                &step.write(&rules),
                regular(TEXT_SIZE),
                colours.ink,
            );
            ui.painter().text(
                rect.right_center(),
                Align2::RIGHT_CENTER,
                verdict,
                bold(13.0),
                colours.of_sign(value.sign_for(mover)),
            );
            if response.clicked() {
                if session.table().shown() != session.table().at {
                    session.go(|table| table.go_to(table.shown()));
                }
                session.attempt(&step);
            }
        }
        if moves.len() > FEW_MOVES + 1
            && ui
                .link(if shows_all {
                    tr!("show-fewer-moves").into()
                } else {
                    tr!("show-all-moves", moves = moves.len())
                })
                .clicked()
        {
            shows_all ^= true;
            ui.data_mut(|data| data.insert_temp(id, shows_all));
        }
    });
}

/// A bar for each position: up while the second player is winning, down for the first, taller as the end nears.
fn graph(ui: &mut Ui, session: &mut Session) {
    let (table, colours) = (session.table(), Colours::of(ui));
    let values = session.analysis().values_along(&table.line);

    let (rect, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), 52.0), widgets::click_or_mouse_drag(ui));
    let response = response.on_hover_text(tr!("who-was-winning"));
    let mistakes = table.line.mistakes(&values).len();
    response
        .widget_info(|| WidgetInfo::labeled(Role::Image, true, tr!("graph-of-who-was-winning", mistakes)));
    let (plot, middle) = (rect.with_min_x(rect.left() + 52.0), rect.center().y);
    let stride = (plot.width() / values.len() as f32).min(18.0);
    let longest = values.iter().filter_map(|value| value.as_ref()?.plies).max().unwrap_or(0).max(1) as f32;
    ui.painter().hline(rect.x_range(), middle, Stroke::new(1.0, colours.line));
    for (player, way) in [(Player::First, 1.0), (Player::Second, -1.0)] {
        widgets::line_of_text(
            ui,
            pos2(rect.left(), middle + way * 12.0),
            50.0,
            &table.rules().side(player).to_string(),
            regular(12.0),
            colours.muted,
        );
        let [body, ..] = draw::paints(table.rules().colours[player.index()]);
        for (index, value) in values.iter().enumerate().step_by(values.len() / 300 + 1) {
            let Some(plies) = value
                .filter(|value| value.winner == Some(player))
                .map(|value| value.plies.map_or(longest, |plies| plies as f32))
            else {
                continue;
            };
            let corner = pos2(plot.left() + index as f32 * stride, middle + way);
            let bar = Rect::from_two_pos(
                corner,
                corner + vec2((stride * 0.75).max(1.0), way * (24.0 - 15.0 * plies / longest)),
            );
            let outline = Stroke::new((stride / 4.0).min(1.0), colours.muted);
            ui.painter().rect(
                bar,
                2,
                if index == table.shown() { colours.accent } else { colour(body) },
                outline,
                StrokeKind::Inside,
            );
        }
    }
    if let Some(pointer) = widgets::chosen_point(&response) {
        session.go(|table| table.go_to(((pointer.x - plot.left()) / stride) as usize));
    }
}

fn map_switch(ui: &mut Ui, session: &mut Session) {
    let mut shows_map = session.analysis().shows_map;
    widgets::switch(ui, &mut shows_map, tr!("map-of-all-squares").into());
    session.show_map(shows_map);
    let (analysis, table) = (session.analysis(), session.table());
    if !analysis.shows_map {
        return;
    }
    let (Some((kind, square)), None) = (analysis.mapped_piece(table), table.shown_frame().ending) else {
        muted(ui, tr!("the-map-appears-once-a-piece"));
        return;
    };
    let key = match analysis.map(table) {
        None => tr!("solving"),
        Some([]) => tr!("it-is-too-big-to-solve"),
        Some(map) if map.iter().any(|(_, value)| value.grundy.is_some()) => {
            tr!("map-key-grundy")
        }
        Some(_) => tr!("map-key-results"),
    };
    let (player, piece) = (table.rules().side(table.shown_frame().position.mover), table.rules().noun(kind));
    let mut sentences = vec![tr!("map-meaning", player, piece, square), key.into()];
    // A trail would close the square that the piece leaves, which the map does not.
    if table.rules().traits.is_impartial && !table.rules().traits.has_trails {
        sentences.push(tr!("so-a-move-to-a-losing").into());
    }
    sentences.push(tr!("pick-a-piece-to-map").into());
    muted(ui, sentences.join(" "));
}
