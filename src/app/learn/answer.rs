//! What the hints lead to.

use crate::draw::Figure;
use crate::explain::{Clause, Turn};
use crate::play::{Course, Session};
use crate::rules::Move;
use crate::teach::RungName;

/// A right move, with the idea behind it.
pub struct Answer {
    pub mv: Move,
    pub idea: String,
    /// Of the book, where the idea is one.
    pub picture: Option<Figure>,
}

pub fn is_about_the_rule(course: &Course) -> bool {
    matches!(course.rungs[course.place.0].name, RungName::TheRule | RungName::ThePictures)
}

impl Answer {
    /// The rule's, where the task is about that. `None` until the position is solved.
    pub fn of(course: &Course, session: &mut Session) -> Option<Self> {
        let practice = &course.practice;
        let (appraisal, rules, position) =
            (practice.appraisal()?, &**practice.rules(), practice.table.position());
        let sign = appraisal.value.sign_for(position.mover);
        let right: Vec<_> = appraisal
            .moves
            .iter()
            .filter(|it| it.1.sign_for(position.mover) == sign)
            .map(|it| it.0)
            .collect();
        if is_about_the_rule(course)
            && let Some(Ok(explanation)) = session.explanation()
            && let Some(rule) = explanation.rule()
        {
            let turn = Turn { rules, position, moves: &practice.table.moves(), last: None };
            if let Some((mv, clause)) = rule.choice(&turn).filter(|(mv, _)| right.contains(mv)) {
                let picture = match clause {
                    Clause::Picture(page, _) if practice.hint >= 2 => explanation
                        .sheet(rules)
                        .figures
                        .into_iter()
                        .nth(page)
                        .map(|it| Figure { number: None, ..it }),
                    _ => None,
                };
                return Some(Self {
                    mv,
                    idea: crate::words::sentence(rule.reason(&turn, mv, clause)),
                    picture,
                });
            }
        }
        let mv = appraisal.best_moves(position).next()?;
        let after = rules.after(position, mv);
        let idea = match rules.ending(&after) {
            Some(_) => tr!("idea-ends-the-game").into(),
            None => tr!(
                "idea-of-a-move",
                right = right.len(),
                moves = appraisal.moves.len(),
                replies = rules.legal_moves(&after).len()
            ),
        };
        Some(Self { mv, idea, picture: None })
    }
}
