//! Reads `wins` and `loses`.

use crate::Error;
use crate::problem::Problem;
use crate::rules::fields::{Field, Section};
use crate::rules::{Goal, KindId, MAX_PIECES, Rules};

const FORMS: &[(&str, &[&str])] = &[
    ("reach", &[]),
    ("below", &["level"]),
    ("above", &["level"]),
    ("shape", &["least", "turns"]),
    ("spell", &[]),
    ("count", &[]),
];

impl Rules {
    pub(super) fn read_goals(&mut self, kind: &Section, key: &str) -> Result<Vec<Goal>, Error> {
        kind.items(key)?.iter().map(|goal| self.read_goal(&goal.open_section()?)).collect()
    }

    fn read_goal(&mut self, goal: &Section) -> Result<Goal, Error> {
        let (form, main) = goal.form(FORMS, &[])?;
        Ok(match form {
            "reach" => Goal::Reach(main.squares(self.board)?.within(&self.squares)),
            "count" => Goal::Count(main.amount()?),
            "spell" => {
                let letters = main.items()?;
                if letters.len() < 2 {
                    return Err(main.error(Problem::ShortSpell));
                }
                Goal::Spell(letters.iter().map(|letter| self.read_kind(letter)).collect::<Result<_, _>>()?)
            }
            "shape" => {
                let least = goal.get("least").map(|least| least.number(1..=MAX_PIECES as i64)).transpose()?;
                let shapes = self.read_shapes(main, goal, &self.squares.clone())?;
                Goal::Shape { shapes, least: least.map(|least| least as usize) }
            }
            _ => {
                Goal::Past { kind: self.read_kind(main)?, above: form == "above", level: goal.flag("level")? }
            }
        })
    }

    pub(super) fn read_kind(&self, name: &Field) -> Result<KindId, Error> {
        self.find_kind(name.string()?.trim()).map_err(|error| name.blame(error))
    }
}
