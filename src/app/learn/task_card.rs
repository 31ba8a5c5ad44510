//! The task, and what the coach makes of the answer.

use eframe::egui::{RichText, Ui};

use super::{Answer, Step};
use crate::app::theme::Colours;
use crate::app::widgets::{self, choice, muted, strong};
use crate::app::{coach, sheet, side};
use crate::play::{Course, Seat, Stage};
use crate::record::{NodeId, drawings};
use crate::teach::homework::HINT_STEPS;
use crate::teach::{Aim, RungName};

pub fn task(ui: &mut Ui, course: &Course) {
    let (practice, rung) = (&course.practice, &course.rungs[course.place.0]);
    let (rules, task) = (practice.rules(), &practice.task);
    let player = rules.side(task.player);
    let opponent = |level| widgets::seat_label(Seat::Computer(level));
    let sign = practice.value_of_the_start().map_or(1, |value| value.sign_for(task.player));
    let headline = match task.aim {
        Aim::Moves(_) if sign == 1 => tr!("to-move-and-win", player),
        Aim::Moves(_) if sign == 0 => tr!("to-move-and-draw", player),
        Aim::Moves(_) => tr!("headline-to-move", player),
        Aim::HoldOff(_) => tr!("do-not-lose-as", player),
        Aim::CoachedGame | Aim::Beat(_) => tr!("win-as", player),
    };
    let teachers_words = drawings::split(&practice.table.record.node(NodeId::ROOT).remarks().comment).0;
    let detail = match (rung.name, task.aim) {
        _ if !teachers_words.trim().is_empty() => teachers_words,
        (_, Aim::Beat(level) | Aim::HoldOff(level)) => tr!("task-whole-game", opponent = opponent(level)),
        (_, Aim::CoachedGame) => tr!("task-coached-game", board = task.board),
        (RungName::WinInOne | RungName::TrapTheRabbit, _) => tr!("task-win-in-one").into(),
        (_, Aim::Moves(moves @ 2..)) => tr!("task-short-win", moves),
        (RungName::OnlyMove, _) => tr!("task-only-move").into(),
        (RungName::TheRule, _) => tr!("task-the-rule").into(),
        (RungName::ThePictures, _) => tr!("task-the-pictures").into(),
        _ => tr!("task-homework").into(),
    };
    widgets::card(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 4.0;
        muted(
            ui,
            tr!("place-in-a-rung", rung = rung.name, number = course.place.1 + 1, all = rung.tasks.len()),
        );
        ui.label(strong(headline, 18.0));
        ui.label(detail);
    });
}

pub(super) fn verdict(
    ui: &mut Ui,
    course: &mut Course,
    answer: Option<&Answer>,
    is_locked: bool,
) -> Option<Step> {
    let (colours, mut step) = (Colours::of(ui), None);
    let button = |ui: &mut Ui, step, label: &str| widgets::button_row(ui, [choice(step, label).main(true)]);
    match course.practice.stage.clone() {
        Stage::Asking | Stage::Waiting | Stage::Tracing => return asking(ui, course, answer, is_locked),
        Stage::Slipped(slip) => {
            let mut tries_again = None;
            coach::slip_card(ui, &course.practice.table, &slip, |ui| {
                let watch = choice(false, tr!("watch-it")).enabled(slip.refutation.is_some());
                tries_again = widgets::button_row(ui, [choice(true, tr!("try-again")).main(true), watch]);
            });
            match tries_again {
                Some(true) => course.practice.try_again(),
                Some(false) => course.practice.play_out(),
                None => {}
            }
            return hint_or_skip(ui, course, true, is_locked);
        }
        Stage::Solved => widgets::notice(ui, colours.accent, |ui| {
            let rung = &course.rungs[course.place.0];
            let is_a_game = !matches!(course.practice.task.aim, Aim::Moves(_));
            ui.label(
                strong(if is_a_game { tr!("you-did-it") } else { tr!("that-is-right") }, 16.0)
                    .color(colours.accent),
            );
            match (course.is_finished(), course.set.is_some()) {
                (true, true) => _ = ui.label(tr!("the-set-is-done")),
                (true, false) => _ = ui.label(tr!("the-ladder-is-done")),
                _ if !course.counts() => _ = ui.label(tr!("this-one-comes-back")),
                _ if course.set.is_none() && course.done_in(course.place.0) == rung.tasks.len() => {
                    _ = ui.label(tr!("the-rung-is-done", rung = rung.name))
                }
                _ => {}
            }
            step = button(ui, Step::Next, tr!("next"));
        }),
        Stage::Lost => widgets::notice(ui, colours.loss, |ui| {
            ui.label(strong(tr!("not-this-time"), 16.0).color(colours.loss));
            ui.label(course.practice.table.status().detail.to_string());
            step = button(ui, Step::Again, tr!("play-again"));
            if widgets::button_row(ui, [choice((), tr!("where-did-i-go-wrong"))]).is_some() {
                course.practice.stage = Stage::Tracing;
            }
        }),
        Stage::Failed(error) => {
            widgets::problem(ui, tr!("solving-failed", error));
            step = button(ui, Step::Skip, tr!("skip"));
        }
    }
    step
}

fn asking(ui: &mut Ui, course: &mut Course, answer: Option<&Answer>, is_locked: bool) -> Option<Step> {
    let practice = &mut course.practice;
    let (status, is_asking) = (practice.table.status(), practice.stage == Stage::Asking);
    let colour = if status.is_objection() { Colours::of(ui).loss } else { Colours::of(ui).muted };
    let text = match is_asking {
        true if practice.right_moves > 0 && !status.is_objection() => {
            format!("{} {}", tr!("so-far-so-good"), status.detail)
        }
        true => status.detail.to_string(),
        false => tr!("detail-thinking").into(),
    };
    ui.label(RichText::new(text).color(colour));
    if is_asking && let Some(gesture) = side::special_moves(ui, &practice.table) {
        practice.input(|table| table.gesture(gesture));
    }
    let step = hint_or_skip(ui, course, is_asking && answer.is_some(), is_locked);
    if let Some(answer) = answer.filter(|_| is_asking && course.practice.hint >= 2) {
        widgets::card(ui, |ui| {
            ui.label(&answer.idea);
            sheet::figures(ui, course.practice.rules(), answer.picture.as_slice(), None);
        });
    }
    step
}

fn hint_or_skip(ui: &mut Ui, course: &mut Course, is_known: bool, is_locked: bool) -> Option<Step> {
    let practice = &mut course.practice;
    let label = match practice.hint {
        0 if practice.rules().traits.has_leaps => tr!("hint-which-piece"),
        0 => tr!("hint-where"),
        1 => tr!("hint-the-idea"),
        _ => tr!("hint-the-move"),
    };
    let has_more = is_known && practice.hint < HINT_STEPS - u32::from(is_locked);
    let hint = practice.is_coached().then(|| choice(None, label).enabled(has_more));
    let again = (!practice.is_coached()).then(|| choice(Some(Step::Again), tr!("start-again")));
    let step = widgets::button_row(
        ui,
        hint.into_iter().chain(again).chain([choice(Some(Step::Skip), tr!("skip"))]),
    )?;
    if step.is_none() {
        practice.try_again();
        practice.take_a_hint();
    }
    step
}
