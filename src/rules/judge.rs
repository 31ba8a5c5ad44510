//! Decides whether a written step is legal, and if not, what a replay can still show of it.

use super::illegal::{Illegal, why_not};
use super::{Effects, Gait, Kind, KindId, Move, Piece, Position, Rules, Square, Step, Take};

#[derive(Clone, Debug)]
pub struct Judged {
    /// The legal move, or why the step is not one.
    pub verdict: Result<Move, Illegal>,
    pub effects: Effects,
    pub after: Position,
}

pub fn judge(rules: &Rules, position: &Position, step: &Step, is_over: bool) -> Judged {
    let moves = if is_over { Vec::new() } else { rules.legal_moves(position) };
    let meant = rules.moves_meant(position, step, &moves);
    let reason = match (meant.first(), meant.get(1)) {
        (Some(&mv), None) => {
            return Judged {
                verdict: Ok(mv),
                effects: mv.effects(rules, position),
                after: rules.after(position, mv),
            };
        }
        (Some(&mv), Some(_)) => Illegal::Ambiguous { example: rules.write_move(position, mv) },
        (None, _) if is_over => Illegal::GameOver,
        (None, _) => why_not(rules, position, step, &moves),
    };
    let effects = showable(rules, position, step).unwrap_or_default();
    let mut after = position.clone();
    effects.apply(rules, &mut after);
    rules.end_turn(&mut after);
    Judged { verdict: Err(reason), effects, after }
}

fn showable(rules: &Rules, position: &Position, step: &Step) -> Option<Effects> {
    let piece_on = |square| position.piece_at(square).map(|kind| Piece::new(kind, square));
    match *step {
        Step::Go { from, to, .. } => {
            if !rules.board.contains(to) || from == to {
                return None;
            }
            let piece = piece_on(from)?;
            let kind = rules.kind(piece.kind());
            if position.at(to).is_none_or(|there| kind.stack && there == piece.kind()) {
                return Some(Effects::moving(piece, Some(to), None));
            }
            let taken = piece_on(to)?;
            let is_enemy = rules.kind(taken.kind()).owner != Some(kind.owner.unwrap_or(position.mover));
            (is_enemy && takes_by_landing(kind)).then(|| Effects::moving(piece, Some(to), Some(taken)))
        }
        Step::Exit { from } => Some(Effects::moving(piece_on(from)?, None, None)),
        Step::Put { kind, ref squares } => {
            let is_free = |(index, square): (usize, &Square)| {
                rules.board.contains(*square)
                    && position.at(*square).is_none()
                    && !squares[..index].contains(square)
            };
            let fits = position.pieces.len() + squares.len() <= rules.most_pieces()
                && squares.iter().enumerate().all(is_free);
            let kind = kind.or_else(|| kind_to_put(rules, position))?;
            fits.then(|| Effects::adding(kind, squares.clone()))
        }
        Step::Remove { ref squares } => {
            Some(Effects { removed: pieces_on(rules, position, squares)?, ..Effects::default() })
        }
        Step::Flip { into, ref squares } => {
            let flip = |piece: Piece| {
                let (kind, other) = rules.flip_pairs().find(|&(kind, other)| {
                    into.is_none_or(|into| into == other) && [kind, other].contains(&piece.kind())
                })?;
                Some((piece, if piece.kind() == kind { other } else { kind }))
            };
            let flipped =
                pieces_on(rules, position, squares)?.into_iter().map(flip).collect::<Option<_>>()?;
            Some(Effects { flipped, ..Effects::default() })
        }
        Step::Pass => None,
    }
}

/// `None` unless the squares differ and each holds a piece.
fn pieces_on(rules: &Rules, position: &Position, squares: &[Square]) -> Option<Vec<Piece>> {
    let piece = |(index, &square): (usize, &Square)| {
        let is_new = rules.board.contains(square) && !squares[..index].contains(&square);
        Some(Piece::new(position.piece_at(square).filter(|_| is_new)?, square))
    };
    squares.iter().enumerate().map(piece).collect()
}

/// The kind that a nameless `@e4` most likely means.
pub fn kind_to_put(rules: &Rules, position: &Position) -> Option<KindId> {
    let own = || rules.kind_ids().filter(|&id| rules.kind(id).is_moved_by(position.mover));
    let due = rules.due_placement(position).map(|placement| placement.kind);
    due.or_else(|| own().find(|&id| rules.kind(id).is_dropped_by(position.mover))).or_else(|| own().next())
}

pub fn takes_by_landing(kind: &Kind) -> bool {
    kind.leaps.iter().any(|leap| leap.take != Take::Never && leap.gait != Gait::Hop)
}
