//! Finds what a rules file may say, but probably does not mean.

use super::Rules;
use super::fields::{Field, Table};
use crate::problem::{Advice, Problem};
use crate::{Error, words};

impl Rules {
    /// These are not errors: on another board, or from a position that is set up, the same file can make sense.
    pub(super) fn find_doubts(&self, kinds: &[Field], tables: &[Table]) -> Result<Vec<Error>, Error> {
        let mut doubts = Vec::new();
        for ((kind, field), table) in self.kinds.iter().zip(kinds).zip(tables) {
            if table.get("start").or(table.get("place")).is_none() && kind.drops.is_empty() {
                let message = Problem::NeverOnBoard { kind: kind.name.to_string() };
                doubts.push(field.key_error(message).help(Advice::GiveStart));
            }
            let mut selections: Vec<Field> = table.get("start").cloned().into_iter().collect();
            for (list, key) in [("moves", "drop"), ("wins", "reach")] {
                for item in table.items(list)? {
                    selections.extend(item.open_table()?.get(key).cloned());
                }
            }
            for selection in selections {
                if selection.squares(self.board)?.within(&self.squares).len() == 0 {
                    let (key, board) = (words::quoted(selection.key), self.board);
                    doubts.push(selection.error(Problem::NoPlayableSquare { key: key.to_string(), board }));
                }
            }
        }
        Ok(doubts)
    }
}
