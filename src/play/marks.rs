//! Puts what the analysis knows on the board.

use std::cmp::Reverse;

use hashbrown::HashMap;

use super::analysis::Analysis;
use super::{Brush, Table};
use crate::draw::{Arrow, Label, Tone, View};
use crate::rules::{Move, Square, SquareSet};
use crate::solve::Value;

impl Analysis {
    /// Puts the map on the board, and the value of moves: of each move in hand, or else of each piece's best.
    pub fn decorate(&self, table: &Table, view: &mut View) {
        let (position, mover) = (table.position(), table.position().mover);
        if !self.is_on || table.frame().ending.is_some() || view.motion.is_some() {
            return;
        }
        let Some(appraisal) = self.of(position) else { return };
        if let Some(map) = self.map(table).filter(|map| !map.is_empty()) {
            view.map = map.iter().map(|&(square, value)| Label::on_map(square, value, mover)).collect();
            view.marked = self.mapped_piece(table).map(|(_, square)| (square, Tone::Plain));
            return;
        }
        view.parts = self
            .worth(position)
            .iter()
            .flat_map(|it| &it.parts)
            .map(|it| (it.squares.clone(), it.value.clone()))
            .collect();
        let label =
            |square, value| Label::of_value(square, value, mover, table.rules().next_to_move(position));
        let (options, picked) = (table.options(), table.hand.picked.iter().copied().collect::<SquareSet>());
        let values: HashMap<Move, Value> = appraisal.moves.iter().copied().collect();
        let mut choices: Vec<_> =
            options.choices.iter().filter_map(|it| Some((it, *values.get(&it.mv)?))).collect();
        choices.retain(|(choice, _)| picked.is_subset(&choice.squares));
        // Once squares are picked, a square tells what a click on it would play: the smallest move that has it.
        choices.sort_by_key(|(choice, value)| {
            (choice.squares.len() * picked.len(), Reverse(value.score_for(mover)))
        });
        let aimed = table.brush(false).filter(|&brush| table.is_aimed(brush));
        let brushes = [table.brush(false), table.brush(true), Some(Brush::Move)];
        let mut badged = SquareSet::default();
        for (choice, value) in choices.into_iter().filter(|(choice, _)| brushes.contains(&Some(choice.brush)))
        {
            let squares: Vec<Square> = match table.hand.selected {
                Some(from) if choice.mv.from() == Some(from) => vec![choice.mv.to().unwrap_or(from)],
                Some(_) => continue,
                None => choice.squares.iter().collect(),
            };
            if let ([first, .., last], true) = (&squares[..], aimed == Some(choice.brush)) {
                view.badges.push(Label { far_end: Some(*last), ..label(*first, value) });
                continue;
            }
            for square in squares {
                if !badged.contains(square) {
                    badged.insert(square);
                    view.badges.push(label(square, value));
                }
            }
        }
    }
}

impl View<'_> {
    /// Shows the move that punishes a slip.
    pub fn warn(&mut self, mv: Move) {
        self.point_out(mv, Tone::Loss);
    }

    pub fn suggest(&mut self, mv: Move) {
        self.point_out(mv, Tone::Win);
    }

    /// An arrow, or what the move would change.
    fn point_out(&mut self, mv: Move, tone: Tone) {
        let effects = mv.effects(self.rules, self.position);
        match effects.moved {
            Some(journey) => self
                .arrows
                .push(Arrow { round: journey.round, ..Arrow::new(journey.piece.square(), journey.to, tone) }),
            None => (self.marked, self.ghost) = (mv.to().map(|first| (first, tone)), Some(effects)),
        }
    }
}
