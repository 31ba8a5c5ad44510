//! Finds the legal moves.

use hashbrown::HashSet;

use super::occupancy::{BLOCKED, FREE, Occupancy};
use super::{
    DropRule, Gait, Guard, Jump, Kind, KindId, Leap, Move, MoveKind, Piece, Position, Region, Rules, Square,
    SquareSet, Stop, Take, last_square,
};

impl Rules {
    /// Replaces `moves` with what the player to move could do, whether or not a goal has ended the game.
    pub(crate) fn list_moves(&self, position: &Position, moves: &mut Vec<Move>) {
        moves.clear();
        if position.to_place > 0 {
            return self.list_placements(position, moves);
        }
        let finder = Finder { rules: self, position, board: &Occupancy::of(self, position) };
        if self.traits.has_leaps {
            finder.add_all_leaps(moves);
            self.keep_allowed(position, moves, 0);
        }
        if self.must_take && moves.iter().any(|mv| mv.taken().is_some()) {
            return moves.retain(|mv| mv.taken().is_some());
        }
        let leaps = moves.len();
        if self.traits.has_regions() {
            for (id, kind) in self.kind_ids().zip(&self.kinds) {
                finder.add_drops(id, kind, moves);
                finder.add_removals(id, kind, moves);
                finder.add_flips(id, kind, moves);
            }
        }
        if self.may_pass {
            moves.push(Move(MoveKind::Pass));
        }
        self.keep_allowed(position, moves, leaps);
    }

    /// The squares on which `drop` may not put a piece, because earlier pieces attack them.
    pub(super) fn attacked(&self, position: &Position, kind: KindId, drop: &DropRule) -> SquareSet {
        let area = drop.apart.as_ref();
        area.map_or_else(SquareSet::default, |area| {
            area.seen_from(self, position.squares_of(kind), &self.squares)
        })
    }
}

/// Like `retain`, for the moves from `first` on.
pub fn retain_from(moves: &mut Vec<Move>, first: usize, mut keep: impl FnMut(Move) -> bool) {
    let mut kept = first;
    for index in first..moves.len() {
        if keep(moves[index]) {
            moves[kept] = moves[index];
            kept += 1;
        }
    }
    moves.truncate(kept);
}

/// Sorts the moves from `first` on, and keeps one of each.
fn drop_repeats(moves: &mut Vec<Move>, first: usize) {
    moves[first..].sort_unstable();
    let mut previous = None;
    retain_from(moves, first, |mv| previous.replace(mv) != Some(mv));
}

pub struct Finder<'a> {
    pub rules: &'a Rules,
    pub position: &'a Position,
    pub board: &'a Occupancy,
}

impl Finder<'_> {
    fn enemy_on(&self, square: Square) -> Option<Piece> {
        let cell = self.board.at(square);
        let kind = self.rules.kinds.get(usize::from(cell))?;
        (kind.owner != Some(self.position.mover)).then(|| Piece::new(KindId(cell), square))
    }

    fn add_all_leaps(&self, moves: &mut Vec<Move>) {
        for group in self.position.pieces.chunk_by(|a, b| a.kind() == b.kind()) {
            let Some(kind) = self.rules.kinds.get(group[0].kind().index()) else { continue };
            if kind.guards.iter().any(|guard| guard.admits(self.position.mover)) {
                for stack in group.chunk_by(|a, b| a == b) {
                    self.add_leaps(stack[0], kind, moves);
                }
            }
        }
    }

    fn add_leaps(&self, piece: Piece, kind: &Kind, moves: &mut Vec<Move>) {
        let first_of_piece = moves.len();
        for leap in &kind.leaps {
            if !self.rules.traits.has_guards {
                self.add_leap(piece, kind, leap, moves);
            } else if kind.guard(leap).admits(self.position.mover) {
                let first = moves.len();
                self.add_leap(piece, kind, leap, moves);
                retain_from(moves, first, |mv| self.unmet(kind.guard(leap), mv).is_none());
            }
        }
        if kind.leaps_overlap {
            drop_repeats(moves, first_of_piece);
        }
    }

    /// The moves of one leap, before its guard is asked.
    #[inline(always)]
    pub fn add_leap(&self, piece: Piece, kind: &Kind, leap: &Leap, moves: &mut Vec<Move>) {
        let (id, from, grid) = (piece.kind(), piece.square(), self.rules.grid);
        let &Leap { vector, gait, take, exit, guard: _ } = leap;
        let is_free = |square| self.board.at(square) == FREE || (kind.stack && self.board.at(square) == id.0);
        let go = |to, taken| Move(MoveKind::Go { kind: id, from, to, taken });
        let Gait::Slide { range, jump, stop } = gait else {
            let mut ray = grid.ray(from, vector);
            if let Some(over) = ray.next().and_then(|square| self.enemy_on(square))
                && let Some(to) = ray.next().filter(|&to| is_free(to))
            {
                moves.push(go(to, (take != Take::Never).then_some(over)));
            }
            return;
        };
        let (first, mut square) = (moves.len(), from);
        for _ in 0..range {
            match grid.leap(square, vector) {
                Some(next) if next != from => square = next,
                next => {
                    if next.is_none() && exit && take != Take::Only {
                        moves.push(Move(MoveKind::Exit { kind: id, from }));
                    }
                    break;
                }
            }
            if is_free(square) {
                if take != Take::Only {
                    moves.push(go(square, None));
                }
                continue;
            }
            if take != Take::Never
                && let Some(enemy) = self.enemy_on(square)
            {
                moves.push(go(square, Some(enemy)));
            }
            if jump == Jump::Nothing || (jump == Jump::Pieces && self.board.at(square) == BLOCKED) {
                break;
            }
        }
        match stop {
            Stop::Anywhere => {}
            Stop::First => moves.truncate(first + 1),
            Stop::Last => drop(moves.drain(first..moves.len().saturating_sub(1).max(first))),
        }
    }

    /// The index of the first condition that this move fails, with the number that it counted.
    pub fn unmet(&self, guard: &Guard, mv: Move) -> Option<(usize, usize)> {
        guard.conditions.iter().enumerate().find_map(|(index, condition)| {
            let count = match mv.0 {
                MoveKind::Go { kind, from, .. } | MoveKind::Exit { kind, from } => {
                    let is_alone =
                        self.position.squares_of(kind).filter(|&square| square == from).count() == 1;
                    let origin = [mv.to().unwrap_or(from)].into_iter();
                    self.board.count(self.rules, condition, origin, is_alone.then_some(from))
                }
                MoveKind::Put { at, shape, .. }
                | MoveKind::Remove { at, shape, .. }
                | MoveKind::Flip { at, shape, .. } => {
                    self.board.count(self.rules, condition, self.rules.tile(at, shape), None)
                }
                MoveKind::Pass => return None,
            };
            (!condition.count.contains(count)).then_some((index, count))
        })
    }

    /// Adds the move for each region whose squares all `fit`.
    fn add_regions(
        &self,
        regions: &[Region],
        guard: &Guard,
        fits: impl Fn(Square) -> bool,
        make: impl Fn(Region) -> Option<MoveKind>,
        moves: &mut Vec<Move>,
    ) {
        if !guard.admits(self.position.mover) {
            return;
        }
        for &region in regions {
            if fits(region.at)
                && self.rules.tile(region.at, region.shape).skip(1).all(&fits)
                && let Some(mv) = make(region).map(Move)
                && self.unmet(guard, mv).is_none()
            {
                moves.push(mv);
            }
        }
    }

    fn add_drops(&self, id: KindId, kind: &Kind, moves: &mut Vec<Move>) {
        let first = moves.len();
        for rule in kind.drops.iter().filter(|rule| rule.guard.admits(self.position.mover)) {
            let left = rule.supply.map(|supply| supply.saturating_sub(self.position.squares_of(id).count()));
            if left == Some(0) {
                continue;
            }
            let attacked = self.rules.attacked(self.position, id, rule);
            let fits = |square| self.board.at(square) == FREE && !attacked.contains(square);
            let make = |Region { at, shape }| {
                let is_supplied = left.is_none_or(|left| self.rules.shape(shape).len() <= left);
                is_supplied.then_some(MoveKind::Put { kind: id, at, shape })
            };
            self.add_regions(&rule.shapes.regions, &rule.guard, fits, make, moves);
        }
        if kind.drops.len() > 1 {
            drop_repeats(moves, first);
        }
    }

    fn add_removals(&self, id: KindId, kind: &Kind, moves: &mut Vec<Move>) {
        let first = moves.len();
        for (index, rule) in kind.removals.iter().enumerate() {
            let also = rule.also.is_some().then_some(index as u8);
            let make = |Region { at, shape }| Some(MoveKind::Remove { kind: id, at, shape, also });
            self.add_regions(
                &rule.shapes.regions,
                &rule.guard,
                |square| self.board.at(square) == id.0,
                make,
                moves,
            );
        }
        if kind.removals.len() > 1 {
            drop_repeats(moves, first);
        }
        if kind.removals.iter().any(|rule| rule.also.is_some()) {
            let mut seen = HashSet::with_capacity(moves.len() - first);
            retain_from(moves, first, |mv| seen.insert(self.rules.squares_changed(self.position, mv)));
        }
    }

    fn add_flips(&self, id: KindId, kind: &Kind, moves: &mut Vec<Move>) {
        let first = moves.len();
        for rule in &kind.flips {
            let fits = |square| [id.0, rule.into.0].contains(&self.board.at(square));
            let make = |Region { at, shape }| {
                let last = last_square(self.rules.tile(at, shape))?;
                (self.board.at(last) == id.0).then_some(MoveKind::Flip {
                    kind: id,
                    into: rule.into,
                    at,
                    shape,
                })
            };
            self.add_regions(&rule.shapes.regions, &rule.guard, fits, make, moves);
        }
        if kind.flips.len() > 1 {
            drop_repeats(moves, first);
        }
    }
}
