//! A move is written as two squares, so two leaps between the same squares must not have different results.

use crate::Error;
use crate::problem::{Advice, Problem};
use crate::rules::{Gait, Grid, Jump, Kind, Leap, Square, SquareSet, Take, Trail, Vector};

/// Refuses a new leap that clashes with one that the kind has.
pub fn check(grid: Grid, kind: &Kind, leap: &Leap) -> Result<(), Error> {
    for other in kind.leaps.iter().filter(|other| kind.guard(other).shares_a_user_with(kind.guard(leap))) {
        if takes_differently(grid, leap, other) || takes_differently(grid, other, leap) {
            return Err(Error::new(Problem::RulesClash).help(Advice::RemoveOneRule));
        }
        if kind.trail == Trail::Path && has_another_path(grid, leap, other) {
            return Err(Error::new(Problem::PathsClash).help(Advice::OneWayOnly));
        }
    }
    Ok(())
}

/// Whether two of the leaps may make the same move.
pub fn overlap(leaps: &[Leap], wraps: bool) -> bool {
    let may_coincide = |a: &Leap, b: &Leap| {
        let along = i64::from(a.vector.dot(b.vector));
        let lengths = i64::from(a.vector.dot(a.vector)) * i64::from(b.vector.dot(b.vector));
        wraps || (along > 0 && along * along == lengths) || (a.exit && b.exit)
    };
    leaps.iter().enumerate().any(|(index, a)| leaps[..index].iter().any(|b| may_coincide(a, b)))
}

/// The corner with the most room for this leap. What can happen to it anywhere can happen there.
fn roomiest(grid: Grid, leap: Vector) -> Square {
    Square::new(
        if leap.files < 0 { grid.size.files } else { 1 },
        if leap.ranks < 0 { grid.size.ranks } else { 1 },
    )
}

/// Whether `hop` captures where `other` makes the same journey without capturing the same piece.
fn takes_differently(grid: Grid, hop: &Leap, other: &Leap) -> bool {
    if hop.gait != Gait::Hop || hop.take == Take::Never {
        return false;
    }
    // Without joined edges the answer is the same for every board, even one that is too small for the hop.
    let (meets, passes_the_piece) = if grid.wrap.is_some() {
        let from = roomiest(grid, hop.vector);
        let mut ray = grid.ray(from, hop.vector);
        let Some((over, to)) = ray.next().zip(ray.next()) else { return false };
        let passed = || grid.ray(from, other.vector).take_while(|&square| square != to);
        (other.count(grid, from, to).is_some(), passed().any(|square| square == over))
    } else {
        let leaps = Vector::new(2 * hop.vector.files, 2 * hop.vector.ranks).leaps_of(other.vector);
        let meets = leaps.is_some_and(|leaps| match other.gait {
            Gait::Slide { range, .. } => u16::from(leaps) <= range,
            Gait::Hop => leaps == 2,
        });
        (meets, hop.vector.leaps_of(other.vector).is_some())
    };
    meets
        && match other.gait {
            Gait::Hop => other.take == Take::Never || !passes_the_piece,
            Gait::Slide { jump, .. } => {
                other.take != Take::Only && (jump != Jump::Nothing || !passes_the_piece)
            }
        }
}

/// Whether the two can reach one square, or leave the board, over different squares.
fn has_another_path(grid: Grid, a: &Leap, b: &Leap) -> bool {
    let from = roomiest(grid, a.vector);
    if a.vector == b.vector {
        return false;
    }
    if a.exit && b.exit && (a.gait != Gait::STEP || b.gait != Gait::STEP) {
        return true;
    }
    let reached: SquareSet = b.landings(grid, from).map(|(square, _)| square).collect();
    grid.leap(from, a.vector) != grid.leap(from, b.vector)
        && a.landings(grid, from).any(|(square, _)| reached.contains(square))
}
