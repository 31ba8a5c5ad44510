//! Finds what a rules file may say, but probably does not mean.

use super::fields::{Field, Section};
use super::{Goal, Rules};
use crate::problem::{Advice, Problem};
use crate::{Error, words};

/// These are not errors: on another board, or from a position that is set up, the same file can make sense.
pub fn find(rules: &Rules, kinds: &[Field], sections: &[Section]) -> Result<Vec<Error>, Error> {
    let mut warnings = Vec::new();
    for ((id, field), section) in rules.kind_ids().zip(kinds).zip(sections) {
        let kind = rules.kind(id);
        if section.get("start").or(section.get("place")).is_none()
            && !rules.traits.kinds[id.index()].can_appear
        {
            let message = Problem::NeverOnBoard { kind: kind.name.to_string() };
            warnings.push(field.key_error(message).help(Advice::GiveStart));
        }
        let mut selections: Vec<Field> = section.get("start").cloned().into_iter().collect();
        for (list, key) in [("moves", "drop"), ("wins", "reach"), ("loses", "reach")] {
            for item in section.items(list)? {
                selections.extend(item.open_section()?.get(key).cloned());
            }
        }
        let goals = kind.goals.iter().chain(&kind.pitfalls);
        let mut shapes =
            (kind.drops.iter().filter(|rule| !rule.is_tile).map(|rule| &rule.shapes))
                .chain(kind.removals.iter().map(|rule| &rule.shapes))
                .chain(kind.flips.iter().map(|rule| &rule.shapes))
                .chain(goals.filter_map(|goal| {
                    if let Goal::Shape { shapes, .. } = goal { Some(shapes) } else { None }
                }));
        if shapes.any(|shapes| shapes.regions.is_empty()) {
            warnings.push(
                field.key_error(Problem::ShapeFitsNowhere { kind: kind.name.clone(), board: rules.board }),
            );
        }
        for selection in selections {
            if selection.squares(rules.board)?.within(&rules.squares).len() == 0 {
                let (key, board) = (words::quoted(selection.key), rules.board);
                warnings.push(selection.error(Problem::NoPlayableSquare { key: key.to_string(), board }));
            }
        }
    }
    Ok(warnings)
}
