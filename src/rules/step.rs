//! A move as it is written, legal or not.

use super::{KindId, Move, MoveKind, Position, Region, Rules, Square, SquareSet};
use crate::words;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Step {
    Go {
        from: Square,
        to: Square,
        captures: bool,
    },
    Exit {
        from: Square,
    },
    Put {
        kind: Option<KindId>,
        squares: Vec<Square>,
    },
    /// All that goes, or only the shape that takes the rest with it.
    Remove {
        squares: Vec<Square>,
    },
    Flip {
        into: Option<KindId>,
        squares: Vec<Square>,
    },
    Pass,
}

impl Step {
    pub fn go(from: Square, to: Square) -> Self {
        Self::Go { from, to, captures: false }
    }

    pub fn put(square: Square) -> Self {
        Self::Put { kind: None, squares: vec![square] }
    }

    pub fn from(&self) -> Option<Square> {
        match *self {
            Self::Go { from, .. } | Self::Exit { from } => Some(from),
            _ => None,
        }
    }

    pub fn targets(&self) -> &[Square] {
        match self {
            Self::Go { to, .. } => std::slice::from_ref(to),
            Self::Put { squares, .. } | Self::Remove { squares } | Self::Flip { squares, .. } => squares,
            _ => &[],
        }
    }

    pub fn write(&self, rules: &Rules) -> String {
        let name = |kind: Option<KindId>| {
            kind.and_then(|kind| rules.kinds.get(kind.index())).map_or("", |kind| &kind.name)
        };
        match self {
            Self::Go { from, to, captures } => format!("{from}{}{to}", if *captures { 'x' } else { '-' }),
            Self::Exit { from } => format!("{from}-off"),
            // Tiles that format 1 can lay keep their written form.
            Self::Put { kind, squares } if !rules.traits.drops_shapes => {
                format!("{}@{}", name(*kind), words::join(squares, "+"))
            }
            Self::Put { kind, squares } => format!("{}@{}", name(*kind), write_blocks(squares)),
            Self::Remove { squares } => format!("x{}", write_blocks(squares)),
            Self::Flip { into, squares } => format!("{}~{}", name(*into), write_blocks(squares)),
            Self::Pass => "pass".into(),
        }
    }
}

/// Writes squares as few blocks such as `a1:c3`, and single squares where a block would have fewer than three.
pub fn write_blocks(squares: &[Square]) -> String {
    let mut left = squares.to_vec();
    left.sort_unstable();
    let is_fit_for_blocks = left.windows(2).all(|pair| pair[0] != pair[1])
        && left.iter().all(|square| (1..=super::MAX_SIDE).contains(&square.rank()));
    if !is_fit_for_blocks {
        return words::join(squares, "+");
    }
    let mut left: SquareSet = left.into_iter().collect();
    let mut parts = Vec::new();
    while let Some(first) = { left.iter().next() } {
        let (file, rank) = (first.file(), first.rank());
        let ranks = rank..rank
            + (rank..=super::MAX_SIDE).take_while(|&rank| left.contains(Square::new(file, rank))).count()
                as u8;
        let is_full = |&file: &u8| ranks.clone().all(|rank| left.contains(Square::new(file, rank)));
        let files = file..file + (file..=super::MAX_SIDE).take_while(is_full).count() as u8;
        if files.len() * ranks.len() < 3 {
            parts.push(first.to_string());
            left.remove(first);
            continue;
        }
        parts.push(format!("{first}:{}", Square::new(files.end - 1, ranks.end - 1)));
        for file in files {
            ranks.clone().for_each(|rank| left.remove(Square::new(file, rank)));
        }
    }
    parts.join("+")
}

impl Rules {
    /// Writes a move that is legal in `position`, as in `b1-c2`.
    pub fn write_move(&self, position: &Position, mv: Move) -> String {
        self.step_of(position, mv).write(self)
    }

    pub(crate) fn step_of(&self, position: &Position, mv: Move) -> Step {
        let is_clear = |step: &Step| {
            self.moves_meant(position, step, &self.legal_moves(position)).iter().all(|&meant| meant == mv)
        };
        match mv.0 {
            MoveKind::Go { from, to, taken, .. } => Step::Go { from, to, captures: taken.is_some() },
            MoveKind::Exit { from, .. } => Step::Exit { from },
            MoveKind::Pass => Step::Pass,
            MoveKind::Put { kind, at, shape } => {
                let step = |kind| Step::Put { kind, squares: self.tile(at, shape).collect() };
                let has_rivals =
                    self.kinds.iter().filter(|kind| kind.is_dropped_by(position.mover)).count() > 1;
                step((has_rivals && !is_clear(&step(None))).then_some(kind))
            }
            MoveKind::Flip { kind, into, at, shape } => {
                let step = |into| Step::Flip { into, squares: self.tile(at, shape).collect() };
                let has_rivals = self.kinds.get(kind.index()).is_some_and(|kind| kind.flips.len() > 1);
                step((has_rivals && !is_clear(&step(None))).then_some(into))
            }
            MoveKind::Remove { kind, at, shape, also } => {
                let short = Step::Remove { squares: self.tile(at, shape).collect() };
                let has_rivals = self.kinds.get(kind.index()).is_some_and(|kind| {
                    kind.removals.len() > 1
                        || kind.removals.iter().any(|rule| rule.shapes.has_more_than_a_square(&self.outlines))
                });
                if also.is_none() || !has_rivals || is_clear(&short) {
                    return short;
                }
                Step::Remove { squares: self.squares_changed(position, mv).iter().collect() }
            }
        }
    }

    /// Those of the legal `moves` that `step` is a way to write. People often write a capture with a dash, and a
    /// shape in any order.
    pub(crate) fn moves_meant(&self, position: &Position, step: &Step, moves: &[Move]) -> Vec<Move> {
        let region = self.outlines.region_of(step.targets());
        let is_meant = |mv: &Move| match (mv.0, step) {
            (MoveKind::Go { from, to, taken, .. }, Step::Go { from: a, to: b, captures }) => {
                (from, to) == (*a, *b) && (taken.is_some() || !captures)
            }
            (MoveKind::Exit { from, .. }, Step::Exit { from: written }) => from == *written,
            (MoveKind::Put { kind, at, shape }, Step::Put { kind: named, .. })
            | (MoveKind::Flip { into: kind, at, shape, .. }, Step::Flip { into: named, .. }) => {
                named.is_none_or(|named| named == kind) && region == Some(Region { at, shape })
            }
            (MoveKind::Pass, Step::Pass) => true,
            _ => false,
        };
        match step {
            Step::Remove { squares } => self.removals_meant(position, squares, region, moves),
            _ => moves.iter().copied().filter(is_meant).collect(),
        }
    }

    /// The removal of just these squares, or else those that have them as their shape.
    fn removals_meant(
        &self,
        position: &Position,
        squares: &[Square],
        region: Option<Region>,
        moves: &[Move],
    ) -> Vec<Move> {
        let kind = squares.first().and_then(|&square| position.piece_at(square));
        let Some(kind) = kind.filter(|&kind| squares.iter().all(|&square| position.at(square) == Some(kind)))
        else {
            return Vec::new();
        };
        let removing = |sets: &[SquareSet]| -> Vec<Move> {
            let removals = moves.iter().copied().filter(|mv| matches!(mv.0, MoveKind::Remove { .. }));
            let may_be = |mv: &Move| mv.to().is_some_and(|at| sets.iter().any(|set| set.contains(at)));
            removals.filter(may_be).filter(|&mv| sets.contains(&self.squares_changed(position, mv))).collect()
        };
        let all: SquareSet = squares.iter().copied().collect();
        let exact = if all.len() == squares.len() { removing(&[all]) } else { Vec::new() };
        let (true, Some(region @ Region { at, shape })) = (exact.is_empty(), region) else { return exact };
        let rules = self.kind(kind).removals.iter().zip(0..);
        let swept = rules
            .filter(|(rule, _)| rule.guard.admits(position.mover) && rule.shapes.contains(region))
            .map(|(_, also)| {
                self.squares_changed(position, Move(MoveKind::Remove { kind, at, shape, also: Some(also) }))
            });
        removing(&swept.collect::<Vec<_>>())
    }
}
