//! Finds what a rules file may say, but probably does not mean.

use super::Rules;
use super::fields::{Field, Section};
use crate::problem::{Advice, Problem};
use crate::{Error, words};

/// These are not errors: on another board, or from a position that is set up, the same file can make sense.
pub fn find(rules: &Rules, kinds: &[Field], sections: &[Section]) -> Result<Vec<Error>, Error> {
    let mut warnings = Vec::new();
    for ((kind, field), section) in rules.kinds.iter().zip(kinds).zip(sections) {
        if section.get("start").or(section.get("place")).is_none() && kind.drops.is_empty() {
            let message = Problem::NeverOnBoard { kind: kind.name.to_string() };
            warnings.push(field.key_error(message).help(Advice::GiveStart));
        }
        let mut selections: Vec<Field> = section.get("start").cloned().into_iter().collect();
        for (list, key) in [("moves", "drop"), ("wins", "reach")] {
            for item in section.items(list)? {
                selections.extend(item.open_section()?.get(key).cloned());
            }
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
