//! What a position is worth in a sum: its Grundy value, or its Conway value.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::bits::Bits;
use super::conway::{Values, write_heap};
use super::nimbers::Nimbers;
use super::parts::Parts;
use super::search::Method;
use super::steps::Steps;
use super::sums::{Summer, Valuer, Whole};
use super::tiles::Tiles;
use super::{Prover, Special};
use crate::rules::{Position, Rules, Square, Stuck};
use crate::solve::{SolveError, Watch, symmetries};

/// Where a rule already gives the whole, the values of its parts are only a nicety.
const TIME_FOR_PARTS: Duration = Duration::from_secs(1);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Worth {
    pub grundy: Option<u32>,
    /// In canonical form, with the first player as Left.
    pub value: String,
    /// Whether the first player wins when the other begins, and whether the second does.
    pub wins_as_second: [bool; 2],
    /// Empty unless there are several.
    pub parts: Vec<Part>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Part {
    pub squares: Vec<Square>,
    pub value: String,
}

pub trait Grundy: Method {
    fn parts(&self, position: &Position, watch: &Watch) -> Result<Vec<(Vec<Square>, u32)>, SolveError>;
}

impl<B: Bits> Grundy for Nimbers<B> {
    fn parts(&self, position: &Position, watch: &Watch) -> Result<Vec<(Vec<Square>, u32)>, SolveError> {
        let tiles = &self.parts.tiles;
        let valued = |part| {
            Ok((tiles.layout.squares(part).collect(), self.grundy(part, watch)?.ok_or(SolveError::Stopped)?))
        };
        self.parts.split(tiles.left(position), true).map(valued).collect()
    }
}

pub struct Valuing {
    values: Values,
    valuer: Box<dyn Valuer>,
}

fn write_grundy(grundy: u32) -> String {
    if grundy == 0 { "0".into() } else { write_heap(grundy as usize) }
}

fn several(parts: impl Iterator<Item = Part>) -> Vec<Part> {
    Some(parts.collect::<Vec<_>>()).filter(|parts| parts.len() > 1).unwrap_or_default()
}

/// Whether the last move wins, and play ends even if one player makes many moves in a row.
fn has_conway_values(rules: &Rules) -> bool {
    let traits = &rules.traits;
    rules.stuck == Stuck::Loses
        && !(traits.has_goals || traits.can_repeat || traits.has_a_way_back || rules.has_script())
}

/// Whether its positions fall into parts that are worth showing.
pub fn splits(rules: &Rules) -> bool {
    let has_groups = || Steps::of(rules).is_some_and(|steps| steps.groups(0, 0).is_some());
    has_conway_values(rules) && (Tiles::<u128>::of(rules).is_some() || has_groups())
}

impl Prover {
    /// `None` if the position has no value.
    pub fn worth(&mut self, position: &Position, watch: &Watch) -> Result<Option<Worth>, SolveError> {
        let (rules, memory) = (self.rules.clone(), self.memory);
        if rules.traits.has_grundy_values {
            return self.grundy(position, watch);
        }
        if !has_conway_values(&rules) {
            return Ok(None);
        }
        let Valuing { values, valuer } = self.valuing.get_or_insert_with(|| {
            let valuer: Box<dyn Valuer> =
                match (Tiles::<u64>::of(&rules), Tiles::<u128>::of(&rules), Steps::of(&rules)) {
                    (Some(tiles), _, _) => Box::new(Summer::new(Parts::new(tiles), memory)),
                    (_, Some(tiles), _) => Box::new(Summer::new(Parts::new(tiles), memory)),
                    (_, _, Some(steps)) => Box::new(Summer::new(steps, memory)),
                    _ => Box::new(Summer::new(
                        Whole { symmetries: symmetries(&rules), rules: rules.clone() },
                        memory,
                    )),
                };
            Valuing { values: Values::new(), valuer }
        });
        let parts = valuer.parts(position, values, watch)?;
        let sum = parts.iter().fold(Values::ZERO, |sum, &(_, value)| values.sum(sum, value));
        Ok(Some(Worth {
            grundy: None,
            value: values.write(sum),
            wins_as_second: [values.is_at_most(Values::ZERO, sum), values.is_at_most(sum, Values::ZERO)],
            parts: several(
                parts.into_iter().map(|(squares, value)| Part { squares, value: values.write(value) }),
            ),
        }))
    }

    fn grundy(&mut self, position: &Position, watch: &Watch) -> Result<Option<Worth>, SolveError> {
        let is_lost = self.at_a_glance(position, watch).is_some_and(|it| it.winner != Some(position.mover));
        let (grundy, parts) = match &self.special {
            Some(Special::Nimbers(nimbers)) if is_lost => {
                (Some(0), nimbers.parts(position, &watch.for_at_most(TIME_FOR_PARTS)).unwrap_or_default())
            }
            Some(Special::Nimbers(nimbers)) => {
                let parts = nimbers.parts(position, watch)?;
                (Some(parts.iter().fold(0, |sum, part| sum ^ part.1)), parts)
            }
            _ if is_lost => (Some(0), Vec::new()),
            _ => {
                let options = crate::solve::Options::within(self.memory);
                let mut solver = crate::Solver::with_options(self.rules.clone(), options);
                (solver.values(std::slice::from_ref(position), watch)?[0].grundy, Vec::new())
            }
        };
        let parts =
            several(parts.into_iter().map(|(squares, grundy)| Part { squares, value: write_grundy(grundy) }));
        Ok(grundy.map(|it| Worth { grundy, value: write_grundy(it), wins_as_second: [it == 0; 2], parts }))
    }
}

impl Worth {
    /// What the value says about the winner.
    pub fn meaning(&self, rules: &Rules) -> String {
        let [first, second] = crate::Player::BOTH.map(|player| rules.side(player));
        match (self.wins_as_second, self.grundy) {
            ([true, true], _) => tr!("value-means-zero").into(),
            (_, Some(heap)) => tr!("value-means-a-heap", heap),
            ([true, false], _) => tr!("value-means-positive", player = first),
            ([false, true], _) => tr!("value-means-negative", player = second),
            ([false, false], _) => tr!("value-means-fuzzy").into(),
        }
    }
}
