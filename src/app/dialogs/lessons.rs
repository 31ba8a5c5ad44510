//! What Foxrook teaches about its two founding puzzles. `claims` checks every statement here and in the docs' pages
//! on these games.

#[cfg(test)]
mod claims;

use std::sync::Arc;

use crate::catalogue;
use crate::record::{NodeId, Record};
use crate::rules::{BoardSize, Rules};
use crate::say::Language;

/// Its texts, and the comments in its records, are the ids of messages.
pub struct Lesson {
    game: &'static str,
    /// Otherwise it is only about the game's usual board.
    is_for_any_board: bool,
    /// Whether the rule that is found for the game stands between its answer and its sections.
    pub shows_the_rule: bool,
    pub answer: &'static str,
    pub sections: &'static [(&'static str, &'static str)],
    /// A name and a record.
    pub examples: [(&'static str, &'static str); 2],
}

static LESSONS: [Lesson; 2] = [
    Lesson {
        game: "foxes",
        is_for_any_board: false,
        shows_the_rule: true,
        answer: "foxes-answer",
        sections: &[
            ("behind-the-pictures", "foxes-wall-text"),
            ("usual-way-to-go-wrong", "foxes-wrong-text"),
            ("as-the-rabbit", "foxes-rabbit-text"),
        ],
        examples: [
            ("keeping-the-wall", include_str!("../../../assets/lessons/foxes-wall.txt")),
            ("going-wrong", include_str!("../../../assets/lessons/foxes-hurrying.txt")),
        ],
    },
    Lesson {
        game: "two-rooks",
        is_for_any_board: true,
        shows_the_rule: false,
        answer: "rooks-answer",
        sections: &[
            ("why-the-reply-is-legal", "rooks-legal-text"),
            ("why-that-wins", "rooks-wins-text"),
            ("a-tempting-idea-that-fails", "rooks-tempting-text"),
        ],
        examples: [
            ("copying-the-move", include_str!("../../../assets/lessons/two-rooks-copying.txt")),
            ("leaving-a-gap", include_str!("../../../assets/lessons/two-rooks-in-line.txt")),
        ],
    },
];

impl Lesson {
    /// The board that its examples are played on.
    pub fn board(&self) -> BoardSize {
        self.example(0).rules.board
    }

    pub fn holds_on(&self, board: BoardSize) -> bool {
        self.is_for_any_board || board == self.board()
    }

    pub fn example(&self, index: usize) -> Record {
        let mut record =
            Record::parse_all(self.examples[index].1).expect("the lessons' records are valid").remove(0);
        for node in record.continuation(NodeId::ROOT).chain([NodeId::ROOT]).collect::<Vec<_>>() {
            let comment = &mut record.remarks_mut(node).comment;
            if !comment.is_empty() {
                *comment = Language::current().format(comment, &[]);
            }
        }
        record
    }
}

/// The lesson about this game, whatever the board.
pub fn for_game(rules: &Rules) -> Option<&'static Lesson> {
    LESSONS.iter().find(|lesson| catalogue::name_of(rules) == Some(lesson.game))
}

/// The lesson's first example unless that would give the rule away, or else some legal play.
pub fn example_game(rules: &Arc<Rules>) -> Record {
    const MOST_STEPS: usize = 60;
    if let Some(lesson) =
        for_game(rules).filter(|lesson| lesson.board() == rules.board && lesson.shows_the_rule)
    {
        return lesson.example(0);
    }
    let mut record = Record::new(rules.clone(), None);
    record.remarks_mut(NodeId::ROOT).comment = tr!("random-example").into();
    let (mut node, mut position, mut rng) =
        (NodeId::ROOT, rules.initial().clone(), fastrand::Rng::with_seed(363));
    let mut seen = Vec::new();
    while let Some(mv) = rng.choice(
        rules
            .legal_moves(&position)
            .into_iter()
            .filter(|&mv| !seen.contains(&rules.after(&position, mv)))
            .collect::<Vec<_>>(),
    ) && seen.len() < MOST_STEPS
    {
        node = record.add(node, rules.step_of(&position, mv));
        seen.push(position.clone());
        rules.apply(&mut position, mv);
    }
    record
}
