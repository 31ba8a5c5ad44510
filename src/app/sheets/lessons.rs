//! What Foxrook teaches about its two founding puzzles. `claims` checks every statement here and in the docs' pages
//! on these games.

#[cfg(test)]
mod claims;

use std::sync::Arc;

use crate::catalogue;
use crate::record::{NodeId, Record};
use crate::rules::{BoardSize, Rules};

pub struct Lesson {
    game: &'static str,
    /// Otherwise it is only about the game's usual board.
    is_for_any_board: bool,
    pub answer: &'static str,
    pub sections: &'static [(&'static str, &'static str)],
    /// A name and a record.
    pub examples: [(&'static str, &'static str); 2],
}

static LESSONS: [Lesson; 2] = [
    Lesson {
        game: "foxes",
        is_for_any_board: false,
        answer: "On the 8x8 board the foxes win wherever the rabbit starts. With best play it takes them 22 moves.",
        sections: &[
            (
                "Aim for the wall",
                "Four foxes on one row, with the rabbit in front of them, always win, whoever is to move. Rebuild that wall one row further up whenever the rabbit lets you.",
            ),
            (
                "Stay close together",
                "You never need to spread over more than three rows. Two rows are not always enough: a clever rabbit makes you send a fox ahead.",
            ),
            (
                "The usual way to go wrong",
                "A fox hurries forward while another lags behind. That opens a gap, and foxes cannot step back to close it. Four losing moves in five are made by a fox that is not in the last row of the pack.",
            ),
            ("As the rabbit", "You need a mistake. Keep close to the foxes, and step into any gap."),
        ],
        examples: [
            ("Keeping the wall", include_str!("../../../assets/lessons/foxes-wall.txt")),
            ("Going wrong", include_str!("../../../assets/lessons/foxes-hurrying.txt")),
        ],
    },
    Lesson {
        game: "two-rooks",
        is_for_any_board: true,
        answer: "The second player wins: make the same move with the other rook, so that the rooks touch again.",
        sections: &[
            (
                "Why the reply is always legal",
                "If the rooks move across the line that they form, each has a free lane beside the other. If they move along it, only the front rook can go, and the back one follows over the squares that it has just crossed.",
            ),
            (
                "Why that wins",
                "You always have a reply, so you are never the one who is stuck. Every move brings a rook nearer to the top right corner, so the game must end. It ends on your opponent's turn.",
            ),
            (
                "A tempting idea that fails",
                "Getting onto the same row or column is not enough. If you leave a gap, your opponent closes it and copies your moves from then on.",
            ),
        ],
        examples: [
            ("Copying the move", include_str!("../../../assets/lessons/two-rooks-copying.txt")),
            ("Leaving a gap", include_str!("../../../assets/lessons/two-rooks-in-line.txt")),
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
        Record::parse_all(self.examples[index].1).expect("the lessons' records are valid").remove(0)
    }
}

/// The lesson about this game, whatever the board.
pub fn for_game(rules: &Rules) -> Option<&'static Lesson> {
    LESSONS.iter().find(|lesson| catalogue::name_of(rules) == Some(lesson.game))
}

/// The lesson's first example, or for other games and boards some legal play.
pub fn example_game(rules: &Arc<Rules>) -> Record {
    const MOST_STEPS: usize = 60;
    if let Some(lesson) = for_game(rules).filter(|lesson| lesson.board() == rules.board) {
        return lesson.example(0);
    }
    let mut record = Record::new(rules.clone(), None);
    record.remarks_mut(NodeId::ROOT).comment = "An example, with moves picked at random.".into();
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
