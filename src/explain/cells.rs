//! Games in which moves only fill squares, or only clear them, as a fixed list of moves with what each one needs.
//! Arguments about that list hold for every position at once.

use crate::rules::{
    Amount, Guard, Kind, KindId, Player, Position, Region, Rules, SQUARE_SLOTS, Square, SquareSet,
};

/// What a square may hold: a bit for each kind, and [`EMPTY`].
pub type Contents = u16;
pub const EMPTY: Contents = 1 << 14;

/// More squares than this, over all the needs of all the moves, would take too long.
const MAX_SIZE: usize = 3_000_000;

pub fn holding(kind: KindId) -> Contents {
    1 << kind.0
}

/// So many of these squares hold one of `contents`.
struct Count {
    squares: Vec<Square>,
    contents: Contents,
    amount: Amount,
}

pub struct CellMove {
    pub user: Option<Player>,
    /// Sorted.
    pub squares: Vec<Square>,
    /// What its squares hold before and after it.
    pub before: Contents,
    pub after: Contents,
    counts: Vec<Count>,
}

/// What a move needs of the squares that can still change, in a form that is equal for equal needs.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Needs {
    /// Each of these squares holds one of its contents.
    pub each: Vec<(Square, Contents)>,
    /// The squares, the contents that count, and for each count from 0 whether it will do.
    pub counts: Vec<(Vec<Square>, Contents, Vec<bool>)>,
}

pub struct Cells {
    pub moves: Vec<CellMove>,
}

/// What each square holds.
pub struct Board(Vec<Contents>);

impl Board {
    pub fn of(position: &Position) -> Self {
        let mut board = vec![EMPTY; SQUARE_SLOTS];
        for piece in &position.pieces {
            board[piece.square().index()] = holding(piece.kind());
        }
        Self(board)
    }

    pub fn at(&self, square: Square) -> Contents {
        self.0[square.index()]
    }
}

impl Cells {
    /// `None` unless the game is of this sort, and ends only when a player cannot move.
    pub fn of(rules: &Rules) -> Option<Self> {
        let traits = &rules.traits;
        let is_one_way = traits.has_drops != traits.has_removals && !traits.has_leaps && !traits.has_flips;
        let is_plain = !traits.has_goals && !traits.has_trails && !rules.has_script() && !rules.may_pass;
        if !is_one_way || !is_plain {
            return None;
        }
        let (mut moves, mut size) = (Vec::new(), 0);
        let mut add = |mv: CellMove| {
            size += mv.counts.iter().map(|count| count.squares.len()).sum::<usize>();
            moves.push(mv);
            (size <= MAX_SIZE).then_some(())
        };
        for (id, Kind { drops, removals, stack, .. }) in rules.kind_ids().zip(&rules.kinds) {
            if *stack
                || drops.iter().any(|rule| rule.supply.is_some())
                || removals.iter().any(|rule| rule.also.is_some())
            {
                return None;
            }
            for rule in drops {
                let mut attackers = vec![Vec::new(); SQUARE_SLOTS];
                for (area, from) in
                    rule.apart.iter().flat_map(|it| rules.squares.iter().map(move |at| (it, at)))
                {
                    for attacked in area.seen_from(rules, [from].into_iter(), &rules.squares).iter() {
                        attackers[attacked.index()].push(from);
                    }
                }
                for &region in &rule.shapes.regions {
                    let mut mv = CellMove::new(rules, region, &rule.guard, EMPTY, holding(id));
                    let squares: Vec<_> =
                        mv.squares.iter().flat_map(|at| &attackers[at.index()]).copied().collect();
                    if !squares.is_empty() {
                        mv.counts.push(Count { squares, contents: holding(id), amount: Amount::exactly(0) });
                    }
                    add(mv)?;
                }
            }
            for rule in removals {
                for &region in &rule.shapes.regions {
                    add(CellMove::new(rules, region, &rule.guard, holding(id), EMPTY))?;
                }
            }
        }
        moves.retain(|mv| mv.squares.iter().all(|&square| rules.squares.contains(square)));
        Some(Self { moves })
    }

    /// The squares that some move could still change.
    pub fn changeable(&self, rules: &Rules, board: &Board) -> SquareSet {
        rules.squares.iter().filter(|&square| (board.at(square) == EMPTY) == rules.traits.has_drops).collect()
    }

    pub fn size(&self) -> usize {
        self.moves.iter().flat_map(|mv| &mv.counts).map(|count| 4 + count.squares.len()).sum()
    }
}

impl CellMove {
    fn new(rules: &Rules, region: Region, guard: &Guard, before: Contents, after: Contents) -> Self {
        let tile = rules.tile(region.at, region.shape);
        let mut squares: Vec<_> = tile.clone().collect();
        squares.sort_unstable();
        let own =
            Count { squares: squares.clone(), contents: before, amount: Amount::exactly(squares.len()) };
        let conditions = guard.conditions.iter().map(|condition| Count {
            squares: condition.area.seen_from(rules, tile.clone(), &rules.squares).iter().collect(),
            contents: (condition.kinds.iter())
                .fold(if condition.counts_empty { EMPTY } else { 0 }, |all, &kind| all | holding(kind)),
            amount: condition.count,
        });
        Self {
            user: guard.user,
            squares,
            before,
            after,
            counts: [own].into_iter().chain(conditions).collect(),
        }
    }

    pub fn is_for(&self, player: Player) -> bool {
        self.user.is_none_or(|user| user == player)
    }

    pub fn needs_only_its_squares(&self) -> bool {
        self.counts.len() == 1
    }

    /// `None` if it can never be made, as long as the squares that are not `open` stay as they are on `board`.
    pub fn needs(&self, board: &Board, open: &SquareSet) -> Option<Needs> {
        let mut needs = Needs::default();
        for Count { squares, contents, amount } in &self.counts {
            let settled =
                squares.iter().filter(|&&at| !open.contains(at) && board.at(at) & contents != 0).count();
            let squares: Vec<_> = squares.iter().copied().filter(|&at| open.contains(at)).collect();
            let will_do: Vec<_> = (0..=squares.len()).map(|count| amount.contains(settled + count)).collect();
            match will_do.iter().filter(|&&will_do| will_do).count() {
                0 => return None,
                all if all == will_do.len() => {}
                1 if will_do[0] => needs.each.extend(squares.iter().map(|&at| (at, !contents))),
                1 if will_do[squares.len()] => needs.each.extend(squares.iter().map(|&at| (at, *contents))),
                _ => needs.counts.push((squares, *contents, will_do)),
            }
        }
        Some(needs.tidied())
    }
}

impl Needs {
    fn tidied(mut self) -> Self {
        self.each.sort_unstable();
        self.each.dedup_by(|later, kept| later.0 == kept.0 && (kept.1 &= later.1, true).1);
        self.counts.iter_mut().for_each(|(squares, _, _)| squares.sort_unstable());
        self.counts.sort_unstable();
        self
    }

    pub fn image(&self, square: impl Fn(Square) -> Square, contents: impl Fn(Contents) -> Contents) -> Self {
        let count = |(squares, counted, will_do): &(Vec<Square>, _, Vec<bool>)| {
            (squares.iter().map(|&at| square(at)).collect(), contents(*counted), will_do.clone())
        };
        let each = self.each.iter().map(|&(at, held)| (square(at), contents(held))).collect();
        Self { each, counts: self.counts.iter().map(count).collect() }.tidied()
    }

    /// Whether they could be met before `mv` and not after it.
    pub fn are_disturbed_by(&self, mv: &CellMove) -> bool {
        let is_changed = |square: &Square| mv.squares.binary_search(square).is_ok();
        self.each.iter().any(|(square, contents)| contents & mv.after == 0 && is_changed(square))
            || self.counts.iter().any(|(squares, contents, _)| {
                (contents & mv.before == 0) != (contents & mv.after == 0) && squares.iter().any(is_changed)
            })
    }
}
