//! Rules that pair the squares off, like dominoes laid on the board.

use petgraph::algo::maximum_matching;
use petgraph::graph::UnGraph;
use serde::{Deserialize, Serialize};

use super::image::Trace;
use super::quest::{Proof, Proved, Quest};
use super::rule::{Idea, Rule, Turn};
use crate::rules::{
    Gait, Jump, Kind, KindId, Move, Piece, Position, Rules, Square, Stop, Stuck, Take, Trail,
};

type Pairs = Vec<(Square, Square)>;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Pairing {
    pub pairs: Pairs,
}

impl Pairing {
    pub fn partner(&self, square: Square) -> Option<Square> {
        self.pairs.iter().find_map(|&(a, b)| if a == square { Some(b) } else { (b == square).then_some(a) })
    }

    /// A piece goes from one square of a pair to the other. Where no piece travels, the answer is on the partners of
    /// the opponent's squares, or anywhere if that is no move.
    pub fn moves(&self, turn: &Turn) -> Vec<Move> {
        let rules = turn.rules;
        if rules.traits.has_leaps {
            return turn
                .moves_that(|mv| mv.to().is_some() && mv.from().and_then(|at| self.partner(at)) == mv.to());
        }
        let wanted =
            turn.last.and_then(|(before, mv)| Trace::of(rules, before, mv).moved(|at| self.partner(at)));
        let answers = turn.moves_that(|mv| {
            wanted.as_ref().is_some_and(|it| {
                rules.squares_changed(turn.position, mv).iter().eq(it.squares.iter().copied())
            })
        });
        if answers.is_empty() { turn.moves.to_vec() } else { answers }
    }
}

/// A game that is a walk along links between squares, which never returns to one.
struct Walk {
    links: Pairs,
    /// Where the piece or the gap is. `None` if the first move puts the piece down.
    at: Option<Square>,
    /// Whether the rules are exactly that walk, and whoever cannot go on loses.
    is_exact: bool,
}

/// The player to move wins a walk exactly if every largest pairing covers the present square. Then no unpaired square
/// can be reached by the opponent, for the way there would give a pairing as large that leaves the square out.
pub fn find(quest: &mut Quest) -> Option<Proved> {
    let (rules, start) = (quest.rules, quest.only_start()?);
    let walk = Walk::of_a_piece(rules, start).or_else(|| Walk::of_the_gap(rules, start))?;
    let largest = Pairing { pairs: walk.largest_pairing(None) };
    let mut leaving_out = |square: Square| {
        if largest.partner(square).is_none() {
            return Some(Some(largest.pairs.clone()));
        }
        quest.effort.spend(walk.links.len() * 200).ok()?;
        let covers_all =
            walk.links.iter().all(|&(a, b)| largest.partner(a).and(largest.partner(b)).is_some());
        let pairs = if covers_all { Vec::new() } else { walk.largest_pairing(Some(square)) };
        Some((pairs.len() == largest.pairs.len()).then_some(pairs))
    };
    let (mut mover_wins, mut opening, mut pairs) = (walk.at.is_some(), None, largest.pairs.clone());
    if let Some(at) = walk.at {
        if let Some(without) = leaving_out(at)? {
            (mover_wins, pairs) = (false, without);
        }
    } else {
        let mut drops = rules.legal_moves(start);
        drops.sort_by_key(|mv| mv.to().and_then(|at| largest.partner(at)).is_some());
        for mv in drops {
            if let Some(without) = leaving_out(mv.to()?)? {
                (mover_wins, opening, pairs) = (true, Some(Trace::of(rules, start, mv)), without);
                break;
            }
        }
    }
    if mover_wins != quest.moves_first() {
        return None;
    }
    let rule = Rule { opening, ..quest.rule(Idea::Pairing(Pairing { pairs })) };
    if walk.is_exact {
        Some(Proved { rule, proof: Proof::Argued { length: None } })
    } else {
        quest.attempt(rule)
    }
}

impl Walk {
    /// One shared piece that closes each square behind it.
    fn of_a_piece(rules: &Rules, start: &Position) -> Option<Self> {
        let [kind] = &rules.kinds[..] else { return None };
        let at: Vec<_> = start.squares_of(KindId(0)).collect();
        if kind.trail == Trail::None || at.len() > 1 {
            return None;
        }
        let is_open = |square| rules.squares.contains(square) && start.at(square) != Some(KindId::CLOSED);
        let ways: Pairs = (rules.squares.iter().filter(|&from| is_open(from)))
            .flat_map(|from| landings(rules, kind, from).map(move |to| (from, to)))
            .filter(|&(from, to)| is_open(to) && from != to)
            .collect();
        let is_put_down_once =
            kind.drops.iter().all(|drop| drop.supply == Some(1)) && !rules.traits.has_tiles;
        let is_exact = has_plain_leaps(rules)
            && rules.traits.is_impartial
            && kind.trail == Trail::Origin
            && is_put_down_once;
        Some(Self::along(ways, at.first().copied(), is_exact))
    }

    /// One empty square, which each side's pieces step into. Steps change the colour of the square, so the gap is on
    /// the same colour at each of a player's turns. Only pieces on the other colour can enter it, and each just once.
    fn of_the_gap(rules: &Rules, start: &Position) -> Option<Self> {
        let empty: Vec<_> = rules.squares.iter().filter(|&square| start.at(square).is_none()).collect();
        let (&[gap], true) = (&empty[..], rules.traits.keeps_its_pieces) else { return None };
        let can_move = |piece: &&Piece| {
            let is_the_movers_colour = piece.square().is_light() != gap.is_light();
            let user = if is_the_movers_colour { start.mover } else { start.mover.other() };
            rules.kind(piece.kind()).is_moved_by(user)
        };
        let movable: Vec<_> = start.pieces.iter().filter(can_move).collect();
        let mut ways = Vec::new();
        for piece in &movable {
            for to in
                landings(rules, rules.kind(piece.kind()), piece.square()).filter(|&to| to != piece.square())
            {
                if to == gap {
                    ways.extend([(gap, piece.square()), (piece.square(), gap)]);
                } else if movable.iter().any(|other| other.square() == to) {
                    ways.push((piece.square(), to));
                }
            }
        }
        let changes_colour = |kind: &Kind| {
            rules
                .squares
                .iter()
                .all(|from| landings(rules, kind, from).all(|to| to.is_light() != from.is_light()))
        };
        let is_exact = has_plain_leaps(rules)
            && rules.kinds.iter().all(|kind| kind.owner.is_some() && changes_colour(kind));
        Some(Self::along(ways, Some(gap), is_exact))
    }

    /// Only a way that can be taken in both directions is a link.
    fn along(mut ways: Pairs, at: Option<Square>, is_exact: bool) -> Self {
        ways.sort_unstable();
        ways.dedup();
        let has_a_way_back = |&(a, b): &(Square, Square)| ways.binary_search(&(b, a)).is_ok();
        let mut links: Pairs =
            ways.iter().copied().filter(|way| way.0 < way.1 && has_a_way_back(way)).collect();
        // Short and parallel links first, for a picture that is easy to read.
        links.sort_by_key(|&(a, b)| std::cmp::Reverse((a.vector_to(b).dot(a.vector_to(b)), a.vector_to(b))));
        Self { links, at, is_exact: is_exact && ways.iter().all(has_a_way_back) }
    }

    fn largest_pairing(&self, without: Option<Square>) -> Pairs {
        let links = || self.links.iter().filter(|&&(a, b)| without != Some(a) && without != Some(b));
        let mut squares: Vec<_> = links().flat_map(|&(a, b)| [a, b]).collect();
        squares.sort_unstable();
        squares.dedup();
        let node = |square| squares.partition_point(|&other| other < square) as u32;
        let graph = UnGraph::<(), ()>::from_edges(links().map(|&(a, b)| (node(a), node(b))));
        maximum_matching(&graph).edges().map(|(a, b)| (squares[a.index()], squares[b.index()])).collect()
    }
}

fn landings<'a>(rules: &'a Rules, kind: &'a Kind, from: Square) -> impl Iterator<Item = Square> + 'a {
    kind.leaps.iter().flat_map(move |leap| leap.landings(rules.grid, from)).map(|(square, _)| square)
}

/// A leap needs nothing but a free square to land on, and the last move wins.
fn has_plain_leaps(rules: &Rules) -> bool {
    let traits = &rules.traits;
    let has_extras = traits.has_goals || traits.has_guards || traits.has_removals || traits.has_flips;
    let is_plain = |kind: &Kind| {
        !kind.stack
            && kind.leaps.iter().all(|leap| {
                let is_unhindered = leap.gait == Gait::STEP
                    || matches!(leap.gait, Gait::Slide { jump: Jump::All, stop: Stop::Anywhere, .. });
                is_unhindered && leap.take == Take::Never && !leap.exit
            })
    };
    traits.has_leaps
        && rules.stuck == Stuck::Loses
        && !(has_extras || rules.may_pass || rules.has_script())
        && rules.kinds.iter().all(is_plain)
}
