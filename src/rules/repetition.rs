//! Whether play can go round in a circle.

use super::{Gait, Kind, Player, Rules, Take, Vector};

impl Rules {
    /// False only where no position can come up twice.
    pub(crate) fn can_repeat(&self) -> bool {
        let has_exits = self.kinds.iter().flat_map(|kind| &kind.leaps).any(|leap| leap.exit);
        if self.may_pass || (self.has_drops() && (self.has_captures() || has_exits)) {
            return true;
        }
        // Now no drop, capture or exit can be undone, so a circle needs a way back for both players.
        Player::BOTH
            .into_iter()
            .all(|player| self.kinds.iter().any(|kind| kind.is_moved_by(player) && can_come_back(kind)))
    }
}

fn can_come_back(kind: &Kind) -> bool {
    let mut quiet = Vec::new();
    for leap in &kind.leaps {
        if leap.take == Take::Never || (leap.take == Take::May && leap.gait != Gait::Hop) {
            quiet.push(leap.vector);
        }
    }
    // Leaps lie in an open half-plane when all are less than a half turn anticlockwise from one of them.
    let is_first = |&first: &Vector| quiet.iter().all(|&other| is_within_half_turn(first, other));
    !kind.trail && !quiet.is_empty() && !quiet.iter().any(is_first)
}

fn is_within_half_turn(from: Vector, to: Vector) -> bool {
    let leftwards = Vector::new(-from.ranks, from.files).dot(to);
    leftwards > 0 || (leftwards == 0 && from.dot(to) > 0)
}
