//! The numbers that a person can read off a position.

use serde::{Deserialize, Serialize};

use crate::rules::{KindId, Piece, Player, Position, Rules, Square, SquareSet};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Edge {
    Top,
    Right,
    Left,
    Bottom,
}

impl Edge {
    pub const ALL: [Self; 4] = [Self::Top, Self::Right, Self::Left, Self::Bottom];

    /// Whether the way to it leads along a row.
    pub fn is_a_side(self) -> bool {
        matches!(self, Self::Left | Self::Right)
    }

    fn distance(self, rules: &Rules, square: Square) -> u32 {
        u32::from(match self {
            Self::Top => rules.board.ranks - square.rank(),
            Self::Right => rules.board.files - square.file(),
            Self::Left => square.file() - 1,
            Self::Bottom => square.rank() - 1,
        })
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Numbers {
    /// How many pieces there are.
    Total(KindId),
    /// How many files and how many ranks the only two pieces are apart.
    Apart,
    /// From each piece to each of these edges.
    Distances(KindId, Vec<Edge>),
    /// The number of each piece's file or rank.
    Lines { kind: KindId, files: bool },
    /// How many pieces each row or column holds.
    Counts { kind: KindId, rows: bool },
    /// The empty squares between pieces, along each line that leads to the edge. With `alternate`, only the first
    /// gap, the third and so on, of which the last may end at the edge.
    Gaps { towards: Edge, alternate: bool },
    /// What a table gives for each piece's square. It is sorted, and leaves out the zeros.
    Values(KindId, Vec<(Square, u32)>),
    /// 1 for each piece that is not on one of these squares.
    Unmarked(KindId, Vec<Square>),
}

impl Numbers {
    /// Those that could matter in this game, each with how much there is to remember.
    pub fn all(rules: &Rules, start: &Position) -> Vec<(Self, usize)> {
        let board = rules.board;
        let varies = |along_a_row: bool| if along_a_row { board.files > 1 } else { board.ranks > 1 };
        let edges = || Edge::ALL.into_iter().filter(|edge| varies(edge.is_a_side()));
        let mut all = Vec::new();
        if start.pieces.len() == 2 && rules.traits.keeps_its_pieces {
            all.push((Self::Apart, 1));
        }
        for kind in rules.kind_ids() {
            let traits = &rules.traits.kinds[kind.index()];
            if traits.can_appear || traits.can_vanish {
                all.push((Self::Total(kind), 0));
            }
            if traits.can_appear || traits.can_vanish || start.squares_of(kind).count() > 2 {
                all.extend([true, false].map(|rows| (Self::Counts { kind, rows }, 1)));
            }
            all.extend(edges().map(|edge| (Self::Distances(kind, vec![edge]), 1)));
            for end in edges().filter(|edge| !edge.is_a_side()) {
                let sides = edges().filter(|edge| edge.is_a_side());
                all.extend(sides.map(|side| (Self::Distances(kind, vec![end, side]), 2)));
            }
            let lines = [true, false].into_iter().filter(|&files| varies(files));
            all.extend(lines.map(|files| (Self::Lines { kind, files }, 2)));
            all.extend(values_alone(rules, kind).map(|table| (Self::Values(kind, table), 4)));
        }
        if start.pieces.len() > 1 || rules.traits.has_drops {
            let onwards = edges().filter(|edge| matches!(edge, Edge::Top | Edge::Right));
            all.extend(onwards.map(|towards| (Self::Gaps { towards, alternate: false }, 1)));
            all.extend(edges().map(|towards| (Self::Gaps { towards, alternate: true }, 3)));
        }
        all
    }

    /// Whether it is always a single number.
    pub fn is_single(&self, rules: &Rules) -> bool {
        let is_alone = |kind: KindId| {
            let traits = &rules.traits.kinds[kind.index()];
            !traits.can_appear && !traits.can_vanish && rules.noun(kind).is_alone
        };
        match *self {
            Self::Total(_) => true,
            Self::Apart => rules.board.files == 1 || rules.board.ranks == 1,
            Self::Distances(kind, ref edges) => edges.len() == 1 && is_alone(kind),
            Self::Lines { kind, .. } | Self::Values(kind, _) => is_alone(kind),
            _ => false,
        }
    }

    pub fn is_a_table(&self) -> bool {
        matches!(self, Self::Values(..) | Self::Unmarked(..))
    }

    pub fn of(&self, rules: &Rules, position: &Position) -> Vec<u32> {
        match *self {
            Self::Total(kind) => vec![position.squares_of(kind).count() as u32],
            Self::Apart => match position.pieces[..] {
                [a, b] => {
                    let way = a.square().vector_to(b.square());
                    vec![way.files.unsigned_abs().into(), way.ranks.unsigned_abs().into()]
                }
                _ => Vec::new(),
            },
            Self::Distances(kind, ref edges) => (position.squares_of(kind))
                .flat_map(|square| edges.iter().map(move |edge| edge.distance(rules, square)))
                .collect(),
            Self::Lines { kind, files } => {
                position.squares_of(kind).map(|at| if files { at.file() } else { at.rank() }.into()).collect()
            }
            Self::Counts { kind, rows } => {
                let mut counts = vec![0; if rows { rules.board.ranks } else { rules.board.files }.into()];
                for square in position.squares_of(kind) {
                    counts[usize::from(if rows { square.rank() } else { square.file() }) - 1] += 1;
                }
                counts
            }
            Self::Gaps { towards, alternate } => gaps(rules, position, towards, alternate),
            Self::Values(kind, ref table) => {
                let value =
                    |square| table.binary_search_by_key(&square, |row| row.0).map_or(0, |at| table[at].1);
                position.squares_of(kind).map(value).collect()
            }
            Self::Unmarked(kind, ref marked) => {
                position.squares_of(kind).map(|square| u32::from(!marked.contains(&square))).collect()
            }
        }
    }
}

fn gaps(rules: &Rules, position: &Position, towards: Edge, alternate: bool) -> Vec<u32> {
    let mut empty = rules.squares.clone();
    position.pieces.iter().for_each(|piece| empty.remove(piece.square()));
    let (files, ranks) = (rules.board.files, rules.board.ranks);
    let (lines, steps) = if towards.is_a_side() { (ranks, files) } else { (files, ranks) };
    let mut gaps = Vec::new();
    for line in 1..=lines {
        let (mut pieces, mut gap) = (0, 0);
        for step in 1..=steps {
            let square = match towards {
                Edge::Top => Square::new(line, step),
                Edge::Right => Square::new(step, line),
                Edge::Left => Square::new(files + 1 - step, line),
                Edge::Bottom => Square::new(line, ranks + 1 - step),
            };
            if empty.contains(square) {
                gap += 1;
                continue;
            }
            if if alternate { pieces % 2 == 1 } else { pieces > 0 } {
                gaps.push(gap);
            }
            (pieces, gap) = (pieces + 1, 0);
        }
        if alternate && pieces % 2 == 1 {
            gaps.push(gap);
        }
    }
    gaps
}

/// The Grundy value of one piece on each square, taking any pieces that its move leaves as separate games.
fn values_alone(rules: &Rules, kind: KindId) -> Option<Vec<(Square, u32)>> {
    if !rules.traits.is_impartial
        || rules.traits.can_repeat
        || rules.traits.has_drops
        || rules.traits.has_trails
    {
        return None;
    }
    let rest = rules.kind(kind).flips.first().map(|flip| flip.into);
    let options = |square| -> Vec<Vec<Square>> {
        let piece = |at| if at == square { Some(kind) } else { rest }.map(|kind| Piece::new(kind, at));
        let alone = Position::new(rules.squares.iter().filter_map(piece).collect(), Player::First);
        rules
            .legal_moves(&alone)
            .into_iter()
            .map(|mv| rules.after(&alone, mv).squares_of(kind).collect())
            .collect()
    };
    let mut left: Vec<_> = rules.squares.iter().map(|square| (square, options(square))).collect();
    let (mut table, mut known) = (hashbrown::HashMap::new(), SquareSet::default());
    while !left.is_empty() {
        let is_ready =
            |options: &[Vec<Square>]| options.iter().flatten().all(|&square| known.contains(square));
        let ready: Vec<_> = left.extract_if(.., |(_, options)| is_ready(options)).collect();
        ready.first()?;
        for (square, options) in ready {
            let reached: Vec<u32> =
                options.iter().map(|it| it.iter().fold(0, |sum, at| sum ^ table[at])).collect();
            table.insert(square, (0..).find(|value| !reached.contains(value))?);
            known.insert(square);
        }
    }
    let mut table: Vec<_> = table.into_iter().filter(|&(_, value)| value != 0).collect();
    table.sort_unstable();
    (!table.is_empty()).then_some(table)
}
