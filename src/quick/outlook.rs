//! How long a board would take, guessed from the times of smaller ones.

use std::sync::Arc;
use std::time::Duration;

use web_time::Instant;

use crate::rules::{BoardSize, Rules};
use crate::solve::{SolveError, Watch};

/// No smaller board is given longer than this.
const LONGEST_TRY: Duration = Duration::from_millis(1500);
/// Shorter times are mostly noise.
const SHORTEST_TIME: f64 = 0.004;
/// What counts as working, in seconds. It is low because each larger board takes far longer than the trend says.
const WORKABLE: f64 = 20.0;
const HOUR: f64 = 3600.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Outlook {
    pub seconds: f64,
    /// The largest on the way to this board that should be quick.
    pub workable: Option<BoardSize>,
}

impl Outlook {
    /// `None` if the smaller boards show no trend.
    pub fn of(
        rules: &Rules,
        watch: &Watch,
        work: impl Fn(&Arc<Rules>, &Watch) -> Result<(), SolveError>,
    ) -> Option<Self> {
        let shrunk = |board: &BoardSize| match board.files >= board.ranks {
            true => BoardSize::new(board.files - 1, board.ranks).ok(),
            false => BoardSize::new(board.files, board.ranks - 1).ok(),
        };
        let mut boards: Vec<_> = std::iter::successors(shrunk(&rules.board), shrunk).collect();
        boards.reverse();
        let (mut times, mut pieces, mut unfinished) = (Vec::new(), Vec::new(), None);
        for smaller in boards.iter().filter_map(|&board| rules.with_board(board).ok()).map(Arc::new) {
            let began = Instant::now();
            let is_done = work(&smaller, &Watch { listener: None, ..watch.for_at_most(LONGEST_TRY) }).is_ok();
            let seconds = began.elapsed().as_secs_f64();
            // A board that a symmetry decides at once says nothing about the others.
            if times.last().is_none_or(|&(_, last)| seconds > last) && (is_done || seconds > 1.0) {
                times.push((smaller.board, seconds));
            }
            pieces.push(smaller.starts()[0].pieces.len());
            unfinished = (!is_done).then_some(smaller.board);
            if !is_done || seconds > LONGEST_TRY.as_secs_f64() / 3.0 {
                break;
            }
        }
        // With a fixed number of pieces the work grows as a power of the area, and otherwise exponentially.
        let is_fixed =
            rules.traits.keeps_its_pieces && pieces.last() == Some(&rules.starts()[0].pieces.len());
        let is_chase = !rules.traits.chases.is_empty();
        let size = |board: BoardSize| match f64::from(board.files) * f64::from(board.ranks) {
            area if is_fixed => area.ln(),
            area if is_chase => area.sqrt(),
            area => area,
        };
        let first = times.iter().rposition(|&(_, seconds)| seconds < SHORTEST_TIME).unwrap_or(0);
        let &[(small, short), .., (large, long)] = &times[first..] else { return None };
        // The growth itself grows, as measured on Domineering and Breakthrough.
        let steepening = if is_fixed { 1.0 } else { 1.4 };
        let growth = steepening * (long / short.max(SHORTEST_TIME)).ln() / (size(large) - size(small));
        let seconds = |board| long * (growth * (size(board) - size(large))).exp();
        let workable = up_to(&boards, unfinished)
            .iter()
            .copied()
            .rfind(|&board| seconds(board) < WORKABLE && rules.with_board(board).is_ok());
        (growth > 0.0).then(|| Self { seconds: seconds(rules.board), workable })
    }

    /// The guess can be out by a factor of a hundred, so only a far longer time counts.
    pub fn is_hopeless(&self) -> bool {
        self.seconds > 7.0 * 24.0 * HOUR
    }

    pub fn is_long(&self) -> bool {
        self.seconds > HOUR
    }

    pub fn in_words(&self) -> String {
        const DAY: f64 = 24.0 * HOUR;
        let time = match self.seconds / DAY {
            days if days < 1.0 => tr!("takes-hours").into(),
            days if days < 1000.0 => tr!("takes-days", days = 10_u32.pow(days.log10().round() as u32)),
            days if days < 365e9 => {
                tr!("takes-years", years = 10_u64.pow((days / 365.0).log10().round() as u32))
            }
            _ => tr!("takes-ages").into(),
        };
        match self.workable {
            Some(board) => format!("{} {}", tr!("outlook", time), tr!("outlook-board", board)),
            None => tr!("outlook", time),
        }
    }
}

/// A try that was cut short gives only a least time, so the trend promises nothing beyond its board.
fn up_to(boards: &[BoardSize], unfinished: Option<BoardSize>) -> &[BoardSize] {
    boards.split_inclusive(|&board| Some(board) == unfinished).next().unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_board_is_promised_beyond_one_that_was_cut_short() {
        let boards = [(7, 8), (8, 8), (8, 9)].map(|(files, ranks)| BoardSize::new(files, ranks).unwrap());
        assert_eq!(up_to(&boards, Some(boards[1])), &boards[..2]);
        assert_eq!(up_to(&boards, None), boards);
    }
}
