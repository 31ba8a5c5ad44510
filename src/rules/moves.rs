//! Finding and making legal moves.

use serde::{Deserialize, Serialize};

use super::kind::DropRule;
use super::{
    BoardSize, Gait, Kind, KindId, Leap, Piece, Player, Position, Rules, SQUARE_SLOTS, Square, SquareSet,
    Take,
};
use crate::Error;
use crate::problem::Problem;

/// A legal move, from [`Rules::legal_moves`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Move(pub(crate) MoveKind);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum MoveKind {
    Go {
        kind: KindId,
        from: Square,
        to: Square,
        taken: Option<Piece>,
    },
    Exit {
        kind: KindId,
        from: Square,
    },
    /// A drop or a placement. `at` is the lowest square that it fills.
    Put {
        kind: KindId,
        at: Square,
        shape: u16,
    },
    Pass,
}

impl Move {
    pub(crate) fn kind(self) -> Option<KindId> {
        match self.0 {
            MoveKind::Go { kind, .. } | MoveKind::Exit { kind, .. } | MoveKind::Put { kind, .. } => {
                Some(kind)
            }
            MoveKind::Pass => None,
        }
    }

    /// The square that the piece leaves. A drop and a pass have none.
    ///
    /// ```
    /// let rules = foxrook::Rules::built_in("two-rooks")?;
    /// let mv = rules.parse_move(&rules.starts()[0], "a2-a5")?;
    /// assert_eq!((mv.from(), mv.to()), (Some("a2".parse()?), Some("a5".parse()?)));
    /// # Ok::<(), foxrook::Error>(())
    /// ```
    pub fn from(self) -> Option<Square> {
        match self.0 {
            MoveKind::Go { from, .. } | MoveKind::Exit { from, .. } => Some(from),
            _ => None,
        }
    }

    /// The square that the piece goes to, or the first that a tile fills. A pass and leaving the board have none.
    ///
    /// ```
    /// let rules = foxrook::Rules::built_in("domineering")?;
    /// let mv = rules.parse_move(&rules.starts()[0], "@a1+a2")?;
    /// assert_eq!((mv.from(), mv.to()), (None, Some("a1".parse()?)));
    /// # Ok::<(), foxrook::Error>(())
    /// ```
    pub fn to(self) -> Option<Square> {
        match self.0 {
            MoveKind::Go { to, .. } | MoveKind::Put { at: to, .. } => Some(to),
            _ => None,
        }
    }

    pub(crate) fn vector(self) -> Option<super::Vector> {
        Some(self.from()?.vector_to(self.to()?))
    }

    pub(crate) fn taken(self) -> Option<Piece> {
        match self.0 {
            MoveKind::Go { taken, .. } => taken,
            _ => None,
        }
    }
}

/// What stands on each square: a kind, [`FREE`], or [`BLOCKED`] for holes and closed squares.
#[derive(Clone, Debug)]
pub struct Occupancy([u8; SQUARE_SLOTS]);

const BLOCKED: u8 = KindId::CLOSED.0;
const FREE: u8 = u8::MAX;

impl Occupancy {
    pub fn empty(squares: &SquareSet) -> Self {
        let mut cells = [BLOCKED; SQUARE_SLOTS];
        for square in squares.iter() {
            cells[square.index()] = FREE;
        }
        Self(cells)
    }

    fn at(&self, square: Square) -> u8 {
        self.0[square.index()]
    }
}

impl Rules {
    /// The legal moves. There are none once the game has ended.
    pub fn legal_moves(&self, position: &Position) -> Vec<Move> {
        let mut moves = Vec::new();
        self.ending_or_moves(position, &mut moves);
        moves
    }

    /// The position after a move, or why the move is not legal in `position`.
    ///
    /// ```
    /// let rules = foxrook::Rules::built_in("two-rooks")?;
    /// let mv = rules.parse_move(&rules.starts()[0], "a2-a5")?;
    /// let next = rules.play(&rules.starts()[0], mv)?;
    /// assert_eq!(rules.write_position(&next), "rook a1 a5; Second to move");
    /// assert!(rules.play(&next, mv).is_err());
    /// # Ok::<(), foxrook::Error>(())
    /// ```
    pub fn play(&self, position: &Position, mv: Move) -> Result<Position, Error> {
        if !self.can_hold(position) || !self.legal_moves(position).contains(&mv) {
            return Err(Error::new(Problem::MoveNotLegal));
        }
        Ok(self.after(position, mv))
    }

    /// The position after a move that is legal in `position`. Unlike [`Self::play`], this does not check.
    pub fn after(&self, position: &Position, mv: Move) -> Position {
        let mut next = position.clone();
        self.apply(&mut next, mv);
        next
    }

    /// Replaces `moves` with what the player to move could do, whether or not a goal has ended the game.
    pub(crate) fn list_moves(&self, position: &Position, moves: &mut Vec<Move>) {
        moves.clear();
        if position.to_place > 0 {
            return self.list_placements(position, moves);
        }
        let mut board = self.empty_board.clone();
        for piece in &position.pieces {
            board.0[piece.square().index()] = piece.kind().0;
        }
        let finder = Finder { rules: self, size: self.board, board: &board, mover: position.mover };
        let mut previous = None;
        for &piece in &position.pieces {
            let is_under_another = previous.replace(piece) == Some(piece);
            if let Some(kind) = self.kinds.get(piece.kind().index())
                && kind.is_moved_by(position.mover)
                && !is_under_another
            {
                finder.add_leaps(piece, kind, moves);
            }
        }
        if self.must_take && moves.iter().any(|mv| mv.taken().is_some()) {
            return moves.retain(|mv| mv.taken().is_some());
        }
        for (id, kind) in self.kind_ids().zip(&self.kinds) {
            if !kind.drops.is_empty() && kind.is_moved_by(position.mover) {
                let first = moves.len();
                for drop in &kind.drops {
                    finder.add_drops(position, id, drop, moves);
                }
                if kind.drops.len() > 1 {
                    drop_repeats(moves, first);
                }
            }
        }
        if self.may_pass {
            moves.push(Move(MoveKind::Pass));
        }
    }

    pub(crate) fn apply(&self, position: &mut Position, mv: Move) {
        match mv.0 {
            MoveKind::Go { kind, from, to, taken } => {
                if let Some(taken) = taken {
                    position.lift(taken.square());
                }
                self.leave(position, from);
                position.put(kind, to);
            }
            MoveKind::Exit { from, .. } => self.leave(position, from),
            MoveKind::Put { kind, at, shape } => {
                for square in self.tile(at, shape) {
                    position.put(kind, square);
                }
            }
            MoveKind::Pass => {}
        }
        self.end_turn(position);
    }

    pub(super) fn leave(&self, position: &mut Position, from: Square) {
        if position.lift(from).is_some_and(|kind| self.kinds.get(kind.index()).is_some_and(|kind| kind.trail))
        {
            position.put(KindId::CLOSED, from);
        }
    }

    /// The squares on which `drop` may not put a piece, because earlier pieces attack them.
    pub(super) fn attacked(&self, position: &Position, kind: KindId, drop: &DropRule) -> SquareSet {
        let mut attacked = SquareSet::default();
        for &(vector, range) in &drop.apart {
            for from in position.squares_of(kind) {
                let ray = self.board.ray(from, vector).take(range.into());
                for square in ray.take_while(|&square| self.squares.contains(square)) {
                    attacked.insert(square);
                }
            }
        }
        attacked
    }
}

/// Sorts the moves from `first` on, and keeps one of each.
fn drop_repeats(moves: &mut Vec<Move>, first: usize) {
    moves[first..].sort_unstable();
    let mut kept = first;
    for index in first..moves.len() {
        if kept == first || moves[kept - 1] != moves[index] {
            moves[kept] = moves[index];
            kept += 1;
        }
    }
    moves.truncate(kept);
}

struct Finder<'a> {
    rules: &'a Rules,
    size: BoardSize,
    board: &'a Occupancy,
    mover: Player,
}

impl Finder<'_> {
    fn enemy_on(&self, square: Square) -> Option<Piece> {
        let cell = self.board.at(square);
        let kind = self.rules.kinds.get(usize::from(cell))?;
        (kind.owner != Some(self.mover)).then(|| Piece::new(KindId(cell), square))
    }

    fn add_leaps(&self, piece: Piece, kind: &Kind, moves: &mut Vec<Move>) {
        let first = moves.len();
        let (id, from) = (piece.kind(), piece.square());
        let is_free = |square| self.board.at(square) == FREE || (kind.stack && self.board.at(square) == id.0);
        let go = |to, taken| Move(MoveKind::Go { kind: id, from, to, taken });
        for &Leap { vector, gait, take, exit } in &kind.leaps {
            let Gait::Slide { range, jump } = gait else {
                let over = self.size.leap(from, vector).and_then(|square| self.enemy_on(square));
                if let Some(over) = over
                    && let Some(to) = self.size.leap(over.square(), vector).filter(|&to| is_free(to))
                {
                    moves.push(go(to, (take != Take::Never).then_some(over)));
                }
                continue;
            };
            let mut square = from;
            for _ in 0..range {
                let Some(next) = self.size.leap(square, vector) else {
                    if exit && take != Take::Only {
                        moves.push(Move(MoveKind::Exit { kind: id, from }));
                    }
                    break;
                };
                square = next;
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
                if !jump || self.board.at(square) == BLOCKED {
                    break;
                }
            }
        }
        if kind.leaps_overlap {
            drop_repeats(moves, first);
        }
    }

    fn add_drops(&self, position: &Position, kind: KindId, drop: &DropRule, moves: &mut Vec<Move>) {
        let filled = || position.squares_of(kind).count() + self.rules.shape(drop.shape).len();
        if drop.supply.is_some_and(|supply| filled() > supply) {
            return;
        }
        let attacked = self.rules.attacked(position, kind, drop);
        for &at in &drop.places {
            if self
                .rules
                .tile(at, drop.shape)
                .all(|square| self.board.at(square) == FREE && !attacked.contains(square))
            {
                moves.push(Move(MoveKind::Put { kind, at, shape: drop.shape }));
            }
        }
    }
}
