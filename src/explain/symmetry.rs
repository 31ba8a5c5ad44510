//! Rules that answer a move with its image.

use std::mem::discriminant;

use hashbrown::HashSet;
use serde::{Deserialize, Serialize};

use super::cells::{Board, Cells, Contents, holding};
use super::image::{Image, Trace};
use super::quest::{Proof, Proved, Quest};
use super::rule::{Idea, Rule, Turn};
use crate::rules::{KindId, Move, Player, Position, Rules, Square, SquareSet, Stuck};

/// With no more first moves than this, those that leave the board lopsided are tried too.
const FEW_OPENINGS: usize = 64;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Mirror {
    pub image: Image,
    /// The kinds that answer each other. Any other kind answers itself.
    pub swaps: Vec<(KindId, KindId)>,
}

impl Mirror {
    pub fn all(rules: &Rules) -> Vec<Self> {
        let owned = |player| rules.kind_ids().filter(move |&id| rules.kind(id).owner == Some(player));
        let sides: Vec<_> = owned(Player::First).zip(owned(Player::Second)).collect();
        let swaps = match (sides.is_empty(), rules.kinds.len()) {
            (false, _) => vec![sides],
            (true, 2) => vec![Vec::new(), vec![(KindId(0), KindId(1))]],
            (true, _) => vec![Vec::new()],
        };
        let with = |swaps: Vec<_>| {
            Image::usual(rules.board).into_iter().map(move |image| Self { image, swaps: swaps.clone() })
        };
        swaps.into_iter().flat_map(with).collect()
    }

    pub fn kind(&self, kind: KindId) -> KindId {
        let swapped = |&(a, b)| [(a, b), (b, a)].into_iter().find(|&(this, _)| this == kind);
        self.swaps.iter().find_map(swapped).map_or(kind, |(_, other)| other)
    }

    fn contents(&self, contents: Contents) -> Contents {
        let kinds = (0..16).map(KindId).filter(|&kind| contents & holding(kind) != 0);
        kinds.fold(0, |all, kind| all | holding(self.kind(kind)))
    }

    pub fn moves(&self, turn: &Turn) -> Vec<Move> {
        let Some((before, last)) = turn.last else { return Vec::new() };
        let image = Trace::of(turn.rules, before, last).moved(|at| Some(self.image.of(turn.rules.board, at)));
        let Some(image) = image else { return Vec::new() };
        let mut moves = turn.moves_like(&Trace { kind: image.kind.map(|kind| self.kind(kind)), ..image });
        // A script's `image` tells a removal from a flip.
        if matches!(self.image, Image::Named(_)) {
            moves.retain(|mv| discriminant(&mv.0) == discriminant(&last.0));
        }
        moves
    }

    /// The first moves worth trying, or just "none" for the player who moves second.
    fn openings(&self, quest: &Quest) -> Vec<Option<Move>> {
        if !quest.moves_first() {
            return vec![None];
        }
        let (rules, Some(start)) = (quest.rules, quest.only_start()) else { return Vec::new() };
        let (board, image) = (Board::of(start), |square| self.image.of(rules.board, square));
        let differs = |&at: &Square| image(at) != at && board.at(image(at)) != self.contents(board.at(at));
        let lopsided: SquareSet = rules.squares.iter().filter(differs).collect();
        let evens_out = |mv: &Move| {
            let mut touched = rules.squares_changed(start, *mv);
            touched.extend(mv.from());
            touched.iter().all(|at| touched.contains(image(at)) || lopsided.contains(at))
                && lopsided.iter().all(|at| touched.contains(at) || touched.contains(image(at)))
        };
        let (mut even, others): (Vec<_>, Vec<_>) = rules.legal_moves(start).into_iter().partition(evens_out);
        even.sort_by_cached_key(|&mv| rules.squares_changed(start, mv).len());
        if others.len() <= FEW_OPENINGS {
            even.extend(others);
        }
        even.into_iter().map(Some).collect()
    }

    fn rule(&self, quest: &Quest, opening: Option<Move>) -> Rule {
        let opening = opening.map(|mv| Trace::of(quest.rules, &quest.starts[0], mv));
        Rule { opening, ..quest.rule(Idea::Mirror(self.clone())) }
    }

    /// Whether the player who has just moved to `position` always has the image as an answer.
    ///
    /// The squares that can still change look like their images. Each move of the opponent has an image with the
    /// same needs, which were therefore met before that move, and it disturbs none of them. After both moves the
    /// squares look like their images again.
    fn always_answers(&self, rules: &Rules, cells: &Cells, position: &Position) -> bool {
        let (board, image) = (Board::of(position), |square| self.image.of(rules.board, square));
        let possible = |player, open: &SquareSet| -> Vec<_> {
            let theirs = cells.moves.iter().filter(|mv| mv.is_for(player));
            theirs.filter_map(|mv| Some((mv, mv.needs(&board, open)?))).collect()
        };
        let mut open = cells.changeable(rules, &board);
        let theirs = loop {
            let theirs = possible(position.mover, &open);
            let used: SquareSet =
                theirs.iter().flat_map(|(mv, _)| &mv.squares).flat_map(|&at| [at, image(at)]).collect();
            if !used.is_subset(&open) {
                return false;
            }
            if used == open {
                break theirs;
            }
            open = used;
        };
        if open.iter().any(|at| board.at(image(at)) != self.contents(board.at(at))) {
            return false;
        }
        let ours = possible(position.mover.other(), &open);
        let ours: HashSet<_> =
            ours.into_iter().map(|(mv, needs)| (mv.squares.clone(), mv.after, needs)).collect();
        theirs.iter().all(|(mv, needs)| {
            let mut squares: Vec<_> = mv.squares.iter().map(|&at| image(at)).collect();
            squares.sort_unstable();
            let needs = needs.image(image, |contents| self.contents(contents));
            !needs.are_disturbed_by(mv) && ours.contains(&(squares, self.contents(mv.after), needs))
        })
    }
}

/// Proves one of the mirrors from the moves alone.
pub fn argue(quest: &mut Quest, mirrors: &[Mirror]) -> Option<Proved> {
    let rules = quest.rules;
    let cells = Cells::of(rules).filter(|_| rules.stuck == Stuck::Loses)?;
    let mut candidates = Vec::new();
    for mirror in mirrors {
        candidates
            .extend(mirror.openings(quest).into_iter().enumerate().map(|(rank, mv)| (rank, mirror, mv)));
    }
    candidates.sort_by_key(|&(rank, _, _)| rank);
    for (_, mirror, opening) in candidates {
        let holds = |start: &Position| {
            let position = opening.map_or_else(|| start.clone(), |mv| rules.after(start, mv));
            quest.effort.spend(cells.size() * 10).is_ok() && mirror.always_answers(rules, &cells, &position)
        };
        if quest.starts.iter().all(holds) {
            return Some(Proved { rule: mirror.rule(quest, opening), proof: Proof::Argued { length: None } });
        }
    }
    None
}

/// Plays each of the mirrors against every defence.
pub fn try_out(quest: &mut Quest, mirrors: &[Mirror]) -> Option<Proved> {
    mirrors.iter().find_map(|mirror| {
        mirror.openings(quest).into_iter().find_map(|opening| quest.attempt(mirror.rule(quest, opening)))
    })
}

pub fn find_copying(quest: &mut Quest) -> Option<Proved> {
    let (rules, start) = (quest.rules, &quest.starts[0]);
    if !rules.traits.has_leaps || start.pieces.len() < 2 {
        return None;
    }
    if !quest.moves_first() {
        return quest.attempt(quest.rule(Idea::Copy));
    }
    rules.legal_moves(quest.only_start()?).into_iter().take(FEW_OPENINGS).find_map(|mv| {
        quest.attempt(Rule { opening: Some(Trace::of(rules, start, mv)), ..quest.rule(Idea::Copy) })
    })
}

/// The first of the images under which the position looks the same, and no legal move meets its own image.
pub fn halving(rules: &Rules, images: &[Image], position: &Position) -> Option<Image> {
    let filled: SquareSet = position.pieces.iter().map(|piece| piece.square()).collect();
    images.iter().copied().find(|image| {
        let image = |square| image.of(rules.board, square);
        let is_clear = |mv| {
            let squares = rules.squares_changed(position, mv);
            squares.iter().all(|at| !squares.contains(image(at)))
        };
        filled.iter().all(|at| filled.contains(image(at)))
            && rules.legal_moves(position).into_iter().all(is_clear)
    })
}

/// For the second player, whose first reply chooses the image.
///
/// A move needs nothing but its own squares, and its image is a move too. So from two halves every move has its
/// image as an answer, and that leaves two halves again. Only the first reply has to be looked for.
pub fn find_halves(quest: &mut Quest) -> Option<Proved> {
    let (rules, start) = (quest.rules, quest.only_start()?);
    let cells = Cells::of(rules)?;
    let is_plain = rules.stuck == Stuck::Loses && rules.kinds.len() == 1 && rules.traits.is_impartial;
    if quest.moves_first() || !is_plain || !cells.moves.iter().all(|mv| mv.needs_only_its_squares()) {
        return None;
    }
    let regions: HashSet<SquareSet> =
        cells.moves.iter().map(|mv| mv.squares.iter().copied().collect()).collect();
    let mut images = Image::with_rings(rules);
    images.retain(|image| {
        let of = |set: &SquareSet| set.iter().map(|at| image.of(rules.board, at)).collect::<SquareSet>();
        of(&rules.squares) == rules.squares && regions.iter().all(|region| regions.contains(&of(region)))
    });
    let rule = quest.rule(Idea::Halves(images));
    for mv in rules.legal_moves(start) {
        let position = &rules.after(start, mv);
        let moves = &rules.legal_moves(position);
        quest.effort.ask(rules, &rule, position, moves.len()).ok()?;
        rule.choice(&Turn { rules, position, moves, last: Some((start, mv)) })?;
    }
    Some(Proved { rule, proof: Proof::Argued { length: None } })
}
