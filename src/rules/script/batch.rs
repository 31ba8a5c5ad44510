//! Asks a script many questions in one call. Rhai looks every function up anew in each call from outside, which
//! takes longer than running a short script.

use std::cell::RefCell;
use std::rc::Rc;

use rhai::{Array, Dynamic, Engine};

use super::{Mv, Pos, Script};
use crate::Error;
use crate::problem::Expected;

/// The loops around the script's functions. They are compiled apart, so that no error points into them.
pub const LOOPS: &str = "
    fn foxrook_allows(all) { for pos in all { for mv in pos.moves() { foxrook_keep(allows(pos, mv)) } } }
    fn foxrook_losing(all) { for pos in all { foxrook_keep(losing(pos)) } }
    fn foxrook_grundy(all) { for pos in all { foxrook_keep(grundy(pos)) } }
";

/// Few enough to keep within the steps of one call, as a rule.
const POSITIONS_PER_CALL: usize = 128;

pub type Answers = Rc<RefCell<Vec<Dynamic>>>;

pub fn register(engine: &mut Engine, answers: &Answers) {
    let answers = answers.clone();
    engine.register_fn("foxrook_keep", move |answer: Dynamic| answers.borrow_mut().push(answer));
}

impl Script {
    /// For each position, the answer of `losing` or `grundy`, or that of `allows` for each legal move.
    pub fn ask_all<T>(
        &self,
        function: &str,
        mut positions: &[Pos],
        expected: &Expected,
        read: impl Fn(&Dynamic) -> Option<T> + Copy,
    ) -> Result<Vec<Vec<T>>, Error> {
        let is_about_moves = function == "allows";
        let mut all = Vec::with_capacity(positions.len());
        while !positions.is_empty() {
            let some = &positions[..positions.len().min(POSITIONS_PER_CALL)];
            if !self.prints() {
                // What fails here is asked again on its own, which tells a true error from a call that was too long.
                _ = self.call_once(
                    &format!("foxrook_{function}"),
                    (some.iter().cloned().map(Dynamic::from).collect::<Array>(),),
                );
            }
            let mut answers = self.answers.take().into_iter();
            for pos in some {
                positions = &positions[1..];
                let count = if is_about_moves { pos.moves(&self.rules).len() } else { 1 };
                if let Some(known) = (0..count).map(|_| read(&answers.next()?)).collect() {
                    all.push(known);
                    continue;
                }
                let ask_about = |&mv| {
                    let mv = Mv::new(&self.rules, pos.position(), mv);
                    self.ask(function, pos, (pos.clone(), mv), expected.clone(), read)
                };
                all.push(match is_about_moves {
                    true => pos.moves(&self.rules).iter().map(ask_about).collect::<Result<_, _>>()?,
                    false => vec![self.ask(function, pos, (pos.clone(),), expected.clone(), read)?],
                });
                break;
            }
        }
        Ok(all)
    }
}
