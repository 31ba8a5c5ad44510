//! Games that one player wins however both play.

use hashbrown::HashSet;

use super::cells::{Board, CellMove, Cells};
use super::quest::{Proof, Proved, Quest};
use super::rule::Idea;
use crate::rules::{Square, Stuck};

/// Every two moves are compared.
const MAX_MOVES: usize = 1000;

pub fn find(quest: &mut Quest) -> Option<Proved> {
    let rule = quest.rule(Idea::AnyMove);
    let Some(length) = fixed_length(quest) else { return quest.attempt(rule) };
    let moves_last = (length % 2 == 1) == quest.moves_first();
    let wins = match quest.rules.stuck {
        Stuck::Loses => moves_last,
        Stuck::Wins => !moves_last,
        Stuck::Draws => !quest.must_win,
        Stuck::Favours(player) => player == quest.player,
    };
    wins.then_some(Proved { rule, proof: Proof::Argued { length: Some(length) } })
}

/// The length of every game, if the moves fall into groups that each give a fixed number.
fn fixed_length(quest: &Quest) -> Option<usize> {
    let cells = Cells::of(quest.rules).filter(|cells| cells.moves.len() <= MAX_MOVES)?;
    let board = Board::of(quest.only_start()?);
    let open = cells.changeable(quest.rules, &board);
    let mut left: Vec<_> = cells.moves.iter().filter_map(|mv| Some((mv, mv.needs(&board, &open)?))).collect();
    // Every move can be made now, by either player, and once ruled out it stays so.
    let is_ready = left.iter().all(|(mv, needs)| {
        mv.user.is_none()
            && needs.counts.is_empty()
            && needs.each.iter().all(|&(square, contents)| board.at(square) & contents != 0)
    });
    if !is_ready {
        return None;
    }
    let mut length = 0;
    while let Some(first) = left.pop() {
        let mut group = vec![first];
        let mut next = 0;
        while let Some((mv, needs)) = group.get(next).cloned() {
            group.extend(
                left.extract_if(.., |other| other.1.are_disturbed_by(mv) || needs.are_disturbed_by(other.0)),
            );
            next += 1;
        }
        let rules_out_just = |clash: fn(&CellMove, &CellMove) -> bool| {
            group.iter().all(|(a, _)| group.iter().all(|(b, needs)| needs.are_disturbed_by(a) == clash(a, b)))
        };
        length += if rules_out_just(|_, _| true) {
            1
        } else if group.iter().all(|(mv, _)| mv.squares.len() == 1) && rules_out_just(share_a_line) {
            shorter_side(group.iter().map(|(mv, _)| mv.squares[0]).collect())?
        } else {
            return None;
        };
    }
    Some(length)
}

fn share_a_line(a: &CellMove, b: &CellMove) -> bool {
    a.squares[0].file() == b.squares[0].file() || a.squares[0].rank() == b.squares[0].rank()
}

/// If the squares are all the crossings of some files and ranks, each move uses one of each until either runs out.
fn shorter_side(squares: HashSet<Square>) -> Option<usize> {
    let lines = |line: fn(Square) -> u8| squares.iter().map(|&at| line(at)).collect::<HashSet<_>>().len();
    let (files, ranks) = (lines(Square::file), lines(Square::rank));
    (files * ranks == squares.len()).then_some(files.min(ranks))
}
