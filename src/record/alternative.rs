//! Finds the board or the game in which a faulty list of moves would be legal.

use std::sync::Arc;

use super::{NodeId, Record, spelling};
use crate::catalogue::{self, Title};
use crate::problem::{BoardView, Note};
use crate::rules::judge;
use crate::rules::{BoardSize, Rules, Square, Step};

/// The same list of moves on the mirrored or turned board, in another built-in game, or both.
#[derive(Clone, Debug)]
pub(crate) struct Alternative {
    pub offer: Offer,
    pub record: Record,
}

facts! {
    pub enum Offer {
        Mirrored,
        Turned,
        AsGame { game: Title },
    }
}

impl BoardView {
    /// A square off the board stays where it is.
    fn of(&self, square: Square, board: BoardSize) -> Square {
        if !board.contains(square) {
            return square;
        }
        let (file, rank) = (board.files + 1 - square.file(), board.ranks + 1 - square.rank());
        match self {
            Self::Mirrored => Square::new(file, square.rank()),
            Self::Turned => Square::new(file, rank),
            Self::Flipped => Square::new(square.file(), rank),
        }
    }
}

/// One step fits too many games, and a position that was set up fits no other.
pub fn is_worth_a_search(record: &Record) -> bool {
    record.set_up.is_none() && (2..=1000).contains(&record.continuation(NodeId::ROOT).count())
}

fn convert(step: &Step, view: Option<&BoardView>, from_rules: &Rules, rules: &Rules) -> Step {
    let seen = |square| view.map_or(square, |view| view.of(square, rules.board));
    let step = match *step {
        Step::Go { from, to, captures } => Step::Go { from: seen(from), to: seen(to), captures },
        Step::Exit { from } => Step::Exit { from: seen(from) },
        Step::Put { ref squares, .. } if squares.len() == 2 && !rules.traits.has_tiles => {
            Step::go(seen(squares[0]), seen(squares[1]))
        }
        Step::Put { kind, ref squares } => Step::Put {
            kind: kind.and_then(|kind| rules.kind_named(&from_rules.kind(kind).name)),
            squares: squares.iter().copied().map(seen).collect(),
        },
        Step::Remove { ref squares } => Step::Remove { squares: squares.iter().copied().map(seen).collect() },
        Step::Flip { ref squares, .. } => {
            Step::Flip { into: None, squares: squares.iter().copied().map(seen).collect() }
        }
        Step::Pass => Step::Pass,
    };
    spelling::fit_to_tiles(step, rules)
}

impl Record {
    /// `as_written` is this record before its missing placements were filled in.
    pub(super) fn look_for_alternative(&mut self, as_written: &Self) {
        let others = catalogue::all().iter().filter(|rules| rules.source() != as_written.rules.source());
        for view in [None, Some(BoardView::Mirrored), Some(BoardView::Turned), Some(BoardView::Flipped)] {
            let own = view.is_some().then_some(&as_written.rules);
            for rules in own.into_iter().chain(others.clone()) {
                let Some(record) = as_written.read_as(rules, view.as_ref()) else { continue };
                let (game, name) = (Title::of(rules), catalogue::name_of(rules).unwrap_or_default());
                let is_own = rules.source() == self.rules.source();
                let offer = match view {
                    Some(BoardView::Turned) if is_own => Offer::Turned,
                    _ if is_own => Offer::Mirrored,
                    _ => Offer::AsGame { game: game.clone() },
                };
                self.notes.push(match view {
                    Some(view) if is_own => Note::LegalInView { view },
                    Some(view) => Note::LegalInBoth { game, name, view },
                    None => Note::LegalInGame { game, name },
                });
                self.alternative = Some(Box::new(Alternative { offer, record }));
                return;
            }
        }
    }

    /// The whole record in this game and view, if its main line is legal there.
    fn read_as(&self, rules: &Arc<Rules>, view: Option<&BoardView>) -> Option<Self> {
        // Most candidates fail at once, so they are tried without the comments and variations.
        let mut bare = Self::new(rules.clone(), None);
        let mut last = NodeId::ROOT;
        for id in self.continuation(NodeId::ROOT) {
            last = bare.add(last, convert(&self.node(id).step, view, &self.rules, rules));
        }
        bare.infer_placements();
        let mut position = rules.initial().clone();
        for id in bare.continuation(NodeId::ROOT) {
            let judged = judge(rules, &position, &bare.node(id).step, false);
            judged.verdict.ok()?;
            position = judged.after;
        }
        if !bare.main_line().is_legal() {
            return None;
        }
        let mut record = Self { rules: rules.clone(), ..self.clone() };
        for node in &mut record.nodes {
            node.step = convert(&node.step, view, &self.rules, rules);
        }
        record.infer_placements();
        record.tidy();
        Some(record)
    }
}
