//! What a click on the board, or a new size, does to the squares that a file names.

use super::{Draft, Path};
use crate::rules::{BoardSize, KindId, Rules, Square, SquareSet, write_squares};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    Piece(KindId),
    Hole,
    Goal(KindId),
    /// Plays on the board, and changes nothing in the file.
    Try,
}

fn toggled(set: &SquareSet, square: Square) -> SquareSet {
    set.iter().chain([square]).filter(|&other| other != square || !set.contains(square)).collect()
}

impl Draft {
    fn set_squares(&mut self, path: &Path, set: &SquareSet, among: &SquareSet, board: BoardSize) {
        self.set(path, (set.len() > 0).then(|| write_squares(set, among, board).into()));
    }

    /// `rules` are what the draft said before any change.
    pub fn click(&mut self, rules: &Rules, tool: Tool, square: Square) {
        let there = rules.starts()[0].at(square);
        match tool {
            Tool::Try => {}
            Tool::Hole => {
                self.clear(rules, square);
                let all: SquareSet = rules.board.squares().collect();
                let open = toggled(&rules.squares, square);
                if self.get(&Path::GAME.key("squares")).is_some() {
                    self.set(&Path::GAME.key("holes"), None);
                    self.set_squares(&Path::GAME.key("squares"), &open, &all, rules.board);
                } else {
                    let holes = all.iter().filter(|&square| !open.contains(square)).collect();
                    self.set_squares(&Path::GAME.key("holes"), &holes, &all, rules.board);
                }
            }
            _ if !rules.squares.contains(square) => {}
            Tool::Piece(kind) => {
                self.clear(rules, square);
                if there != Some(kind) {
                    self.set_start(
                        rules,
                        kind,
                        &toggled(&rules.initial().squares_of(kind).collect(), square),
                    );
                }
            }
            Tool::Goal(id) => {
                let wins = Path::kind(&rules.kind(id).name).key("wins");
                if rules.kind(id).goal_sets().next().is_none() {
                    self.push(&wins, super::value(r#"{ reach = "" }"#));
                }
                let goals = toggled(&rules.kind(id).goal_sets().flat_map(SquareSet::iter).collect(), square);
                let mut entries = self.entries(&wins);
                entries.retain(|entry| self.get(&entry.key("reach")).is_some());
                let kept = usize::from(goals.len() > 0);
                entries.drain(kept..).rev().for_each(|entry| self.set(&entry, None));
                entries.iter().for_each(|entry| {
                    self.set_squares(&entry.key("reach"), &goals, &rules.squares, rules.board)
                });
            }
        }
    }

    /// Takes away the piece that the first start has there. If it was placed, its fellows stay where they are shown.
    fn clear(&mut self, rules: &Rules, square: Square) {
        let shown = &rules.starts()[0];
        let Some(kind) = shown.at(square) else { return };
        let is_fixed = rules.initial().at(square).is_some();
        if !is_fixed {
            self.set(&Path::kind(&rules.kind(kind).name).key("place"), None);
        }
        let pieces = if is_fixed { rules.initial() } else { shown }.squares_of(kind).collect();
        self.set_start(rules, kind, &toggled(&pieces, square));
    }

    fn set_start(&mut self, rules: &Rules, kind: KindId, squares: &SquareSet) {
        let start = Path::kind(&rules.kind(kind).name).key("start");
        // A stack is its square, named again.
        let pile =
            self.get(&Path::kind(&rules.kind(kind).name).key("pile")).and_then(|pile| pile.as_integer());
        let pieces: Vec<Square> =
            rules.initial().squares_of(kind).filter(|&square| squares.contains(square)).collect();
        let again = pieces
            .chunk_by(|a, b| a == b)
            .flat_map(|stack| stack.iter().step_by(pile.unwrap_or(1) as usize).skip(1));
        match crate::words::join(again, " ") {
            again if again.is_empty() => self.set_squares(&start, squares, &rules.squares, rules.board),
            again => {
                self.set(&start, Some(format!("{} {again}", crate::words::join(squares.iter(), " ")).into()))
            }
        }
    }

    /// Puts a kind on every free square, or takes it off the board.
    pub fn fill(&mut self, rules: &Rules, kind: KindId, is_filled: bool) {
        let is_its =
            |&square: &Square| is_filled && rules.starts()[0].at(square).is_none_or(|there| there == kind);
        self.set(&Path::kind(&rules.kind(kind).name).key("place"), None);
        self.set_start(rules, kind, &rules.squares.iter().filter(is_its).collect());
    }

    /// Pieces that a smaller board has no room for are left out.
    pub fn resize(&mut self, rules: Option<&Rules>, board: BoardSize) {
        self.set(&Path::GAME.key("board"), Some(board.to_string().into()));
        let Some(rules) = rules.filter(|rules| rules.with_board(board).is_err()) else { return };
        let open: SquareSet = rules.squares.iter().filter(|&square| board.contains(square)).collect();
        for kind in rules.kind_ids() {
            let kept = rules.initial().squares_of(kind).filter(|&square| board.contains(square)).collect();
            self.set_squares(&Path::kind(&rules.kind(kind).name).key("start"), &kept, &open, board);
        }
    }
}
