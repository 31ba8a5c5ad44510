//! Areas, and the conditions that count what stands in them.

use super::{Amount, KindId, Player, Rules, Square, SquareSet, Vector};

/// Squares as they are seen from some others.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Area {
    Step(Vec<Vector>),
    Slide(Vec<Vector>),
    /// The quarter of the board along this diagonal, with its two edges.
    Beyond(Vector),
    Rest,
}

impl Area {
    /// The area, less `origins` themselves. A slide ends before the first square that is not `open`.
    pub fn seen_from(
        &self,
        rules: &Rules,
        origins: impl Iterator<Item = Square> + Clone,
        open: &SquareSet,
    ) -> SquareSet {
        let mut seen = SquareSet::default();
        for origin in origins.clone() {
            match self {
                Self::Step(ways) => seen.extend(ways.iter().filter_map(|&way| rules.grid.leap(origin, way))),
                Self::Slide(ways) => {
                    for &way in ways {
                        seen.extend(rules.grid.ray(origin, way).take_while(|&square| open.contains(square)));
                    }
                }
                Self::Beyond(way) => seen.insert_quarter(origin, *way),
                Self::Rest => seen = open.clone(),
            }
        }
        seen.keep_only(open);
        origins.for_each(|origin| seen.remove(origin));
        seen
    }
}

/// Who may use a rule, and when.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Guard {
    /// The rule's `by`, or else its kind's owner.
    pub user: Option<Player>,
    pub conditions: Vec<Condition>,
}

impl Guard {
    pub fn admits(&self, player: Player) -> bool {
        self.user.is_none_or(|user| user == player)
    }

    pub fn shares_a_user_with(&self, other: &Self) -> bool {
        self.user.is_none_or(|user| other.admits(user))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Condition {
    pub area: Area,
    pub kinds: Vec<KindId>,
    pub counts_empty: bool,
    pub count: Amount,
}
