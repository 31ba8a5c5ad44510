//! Reads the `moves` of a kind.

use super::routes;
use crate::Error;
use crate::problem::{Advice, Problem};
use crate::rules::fields::{Field, Section};
use crate::rules::shapes::Layout;
use crate::rules::terms::DIRECTIONS;
use crate::rules::{
    Amount, Area, Condition, DropRule, FlipRule, Gait, Guard, Jump, KindId, Leap, MAX_PIECES, MAX_SIDE,
    RemoveRule, Rules, SquareSet, Stop, Take, Vector, Zone,
};

const MAX_LEAPS: usize = 256;
const MAX_CONDITIONS: usize = 8;

const FORMS: &[(&str, &[&str])] = &[
    ("step", &["take", "exit"]),
    ("slide", &["range", "jump", "stop", "take", "exit"]),
    ("hop", &["take"]),
    ("drop", &["supply", "tile", "shape", "turns", "apart"]),
    ("remove", &["turns", "also"]),
    ("flip", &["into", "turns"]),
];
const AREA_FORMS: &[(&str, &[&str])] = &[("step", &[]), ("slide", &[]), ("beyond", &[])];

impl Rules {
    pub(super) fn read_moves(&mut self, id: KindId, kind: &Section) -> Result<(), Error> {
        for item in kind.items("moves")? {
            let rule = item.open_section()?;
            let (form, main) = rule.form(FORMS, &["by", "if"])?;
            let (guard, everywhere) = (self.read_guard(id, &rule)?, self.squares.clone());
            match form {
                "drop" => {
                    let drop = self.read_drop(main, &rule, guard)?;
                    self.kinds[id.index()].drops.push(drop);
                }
                "remove" => {
                    let shapes = self.read_shapes(main, &rule, &everywhere)?;
                    let also = read_optional_area(rule.get("also"))?;
                    self.kinds[id.index()].removals.push(RemoveRule { shapes, also, guard });
                }
                "flip" => {
                    let other = rule.require("into", "into = \"tail\"")?;
                    let (into, shapes) =
                        (self.read_kind(other)?, self.read_shapes(main, &rule, &everywhere)?);
                    if into == id {
                        return Err(other.error(Problem::FlipIntoItself));
                    }
                    self.kinds[id.index()].flips.push(FlipRule { shapes, into, guard });
                }
                _ => self.read_leaps(id, &item, (form, main), &rule, guard)?,
            }
        }
        let (wraps, kind) = (self.grid.wrap.is_some(), &mut self.kinds[id.index()]);
        kind.leaps_overlap = routes::overlap(&kind.leaps, wraps);
        Ok(())
    }

    fn read_leaps(
        &mut self,
        id: KindId,
        item: &Field,
        (form, directions): (&str, &Field),
        rule: &Section,
        guard: Guard,
    ) -> Result<(), Error> {
        let gait = self.read_gait(form, rule)?;
        let takes = [("never", Take::Never), ("may", Take::May), ("only", Take::Only)];
        let take = rule.get("take").map_or(Ok(Take::Never), |take| take.choice(&takes))?;
        let exit = rule.flag("exit")?;
        let kind = &mut self.kinds[id.index()];
        if !kind.guards.contains(&guard) {
            kind.guards.push(guard.clone());
        }
        let guard = kind.guards.iter().take_while(|known| **known != guard).count() as u8;
        for vector in directions.directions()? {
            if kind.leaps.len() == MAX_LEAPS {
                return Err(item.error(Problem::TooManyDirections { limit: MAX_LEAPS }));
            }
            let leap = Leap { vector, gait, take, exit, guard };
            routes::check(self.grid, kind, &leap).map_err(|error| item.blame(error))?;
            kind.leaps.push(leap);
        }
        Ok(())
    }

    fn read_gait(&self, form: &str, rule: &Section) -> Result<Gait, Error> {
        let range = rule.get("range").map(|range| range.number(1..=i64::from(i32::MAX))).transpose()?;
        // Between joined edges, a slanting line may visit every square.
        let longest = if self.grid.wrap.is_some() { MAX_PIECES as i64 } else { MAX_SIDE.into() };
        let range = range.filter(|&range| range < longest).map_or(Gait::ANY_RANGE, |range| range as u16);
        let jumps = [Jump::Nothing, Jump::Pieces, Jump::All];
        let jump = rule.get("jump").map_or(Ok(Jump::Nothing), |jump| jump.flag_or("all", jumps))?;
        let stops = [("first", Stop::First), ("last", Stop::Last)];
        let stop = rule.get("stop").map_or(Ok(Stop::Anywhere), |stop| stop.choice(&stops))?;
        Ok(match form {
            "hop" => Gait::Hop,
            "slide" if range > 1 => Gait::Slide { range, jump, stop },
            _ => Gait::STEP,
        })
    }

    fn read_drop(&mut self, squares: &Field, rule: &Section, guard: Guard) -> Result<DropRule, Error> {
        let named = squares.squares(self.board)?.within(&self.squares);
        let (shapes, zone) = match (rule.get("shape"), rule.get("tile")) {
            (Some(_), Some(tile)) => {
                return Err(tile.key_error(Problem::KeysClash { key: "`tile`".into(), main: "shape".into() }));
            }
            (Some(shape), None) => {
                let shapes = self.read_shapes(shape, rule, &named)?;
                (shapes, if named == self.squares { Zone::Everywhere } else { Zone::Within(named) })
            }
            (None, tile) => {
                if let Some(turns) = rule.get("turns") {
                    return Err(turns.key_error(Problem::TurnsWithoutShape).help(Advice::ShapeExamples));
                }
                let mut offsets = tile.map_or(Ok(Vec::new()), Field::directions)?;
                offsets.push(Vector::ZERO);
                let mut lay = |anchors: &SquareSet| {
                    let layout = Layout::new(self.grid, &self.squares, &mut self.outlines);
                    layout.anchored(offsets.clone(), anchors).map_err(|problem| squares.error(problem))
                };
                let shapes = lay(&named)?;
                let starts = shapes.regions.iter().map(|region| region.at).collect();
                let zone = match tile {
                    _ if named == self.squares || shapes == lay(&self.squares)? => Zone::Everywhere,
                    Some(_) => Zone::StartingOn(starts),
                    None => Zone::Within(starts),
                };
                (shapes, zone)
            }
        };
        let apart = read_optional_area(rule.get("apart"))?;
        let supply = rule.get("supply").map(|supply| supply.number(1..=MAX_PIECES as i64)).transpose()?;
        Ok(DropRule {
            shapes,
            is_tile: rule.get("shape").is_none(),
            zone,
            supply: supply.map(|supply| supply as usize),
            apart,
            guard,
        })
    }

    fn read_guard(&self, id: KindId, rule: &Section) -> Result<Guard, Error> {
        let by =
            rule.get("by").map(|by| self.find_player(by.string()?.trim()).map_err(|error| by.blame(error)));
        let items = rule.items("if")?;
        if let Some(extra) = items.get(MAX_CONDITIONS) {
            return Err(extra.error(Problem::LongList { limit: MAX_CONDITIONS }));
        }
        let conditions = items.iter().map(|item| self.read_condition(&item.open_section()?));
        Ok(Guard {
            user: by.transpose()?.or(self.kind(id).owner),
            conditions: conditions.collect::<Result<_, _>>()?,
        })
    }

    fn read_condition(&self, section: &Section) -> Result<Condition, Error> {
        section.allow(&["step", "slide", "beyond", "of", "count"])?;
        let has_area = AREA_FORMS.iter().any(|(key, _)| section.get(key).is_some());
        let area = if has_area { read_area(section, &["of", "count"])? } else { Area::Rest };
        let count = section.get("count").map_or(Ok(Amount::SOME), Field::amount)?;
        let Some(of) = section.get("of") else {
            return Ok(Condition { area, kinds: self.kind_ids().collect(), counts_empty: false, count });
        };
        let mut condition = Condition { area, kinds: Vec::new(), counts_empty: false, count };
        for name in of.items()? {
            if name.string()?.trim().eq_ignore_ascii_case("empty") {
                condition.counts_empty = true;
            } else {
                condition.kinds.push(self.read_kind(&name)?);
            }
        }
        condition.kinds.sort_unstable();
        condition.kinds.dedup();
        if condition.kinds.is_empty() && !condition.counts_empty {
            return Err(of.error(Problem::CountsNothing));
        }
        Ok(condition)
    }
}

fn read_optional_area(field: Option<&Field>) -> Result<Option<Area>, Error> {
    field.map(|field| read_area(&field.open_section()?, &[])).transpose()
}

fn read_area(section: &Section, beside: &[&str]) -> Result<Area, Error> {
    let (form, main) = section.form(AREA_FORMS, beside)?;
    Ok(match form {
        "step" => Area::Step(main.directions()?),
        "slide" => Area::Slide(main.directions()?),
        _ => {
            let diagonals = DIRECTIONS.iter().filter(|(name, _)| name.contains('-'));
            Area::Beyond(main.choice(&diagonals.map(|(name, ways)| (*name, ways[0])).collect::<Vec<_>>())?)
        }
    })
}
