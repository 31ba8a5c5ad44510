//! The script of a rules file, which forbids moves and names winners.

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::{Arc, OnceLock, Weak};

use super::{Mv, Pos, Role, Script, on_a_deep_stack};
use crate::Error;
use crate::problem::{Advice, Expected, Problem};
use crate::rules::fields::Field;
use crate::rules::finder::retain_from;
use crate::rules::{Cause, Ending, Move, Outcome, Player, Position, Rules};
use crate::say::List;

const MAX_STEPS: u64 = 100_000;
/// So few steps cannot build a chain of closures that overflows an ordinary stack.
const STEPS_ON_ANY_STACK: u64 = 5_000;

#[derive(Clone, Debug)]
pub struct Referee(Arc<Shared>);

#[derive(Debug)]
struct Shared {
    /// Behind as much white space as stands before it in the file, so that errors have the file's places.
    source: String,
    /// The rules without their script.
    game: Arc<Rules>,
    has_allows: bool,
    has_winner: bool,
    /// After its first error the script is not asked again, and the game has no moves and no result.
    failure: OnceLock<Error>,
}

thread_local! {
    /// A compiled script cannot move between threads.
    static COMPILED: RefCell<Vec<(Weak<Shared>, Rc<Script>)>> = RefCell::default();
}

impl Referee {
    pub fn read(field: &Field, file: &str, game: &Rules) -> Result<Self, Error> {
        let text = field.string()?;
        let start = field.start() + file[field.start()..].find(text).unwrap_or(0);
        let blanks = file[..start].bytes().map(|byte| if byte == b'\n' { '\n' } else { ' ' });
        let source: String = blanks.chain(text.chars()).collect();
        let game = Arc::new(game.clone());
        let (has_allows, has_winner) = on_a_deep_stack(|| {
            let script = Script::compile(&source, game.clone(), Role::Rules { steps: MAX_STEPS }, || false)?;
            Ok((script.has("allows", 2)?, script.has("winner", 1)?))
        })?;
        if !has_allows && !has_winner {
            return Err(field.key_error(Problem::IdleScript).help(Advice::RulesFunctions));
        }
        Ok(Self(Arc::new(Shared { source, game, has_allows, has_winner, failure: OnceLock::new() })))
    }

    fn compile(&self, steps: u64) -> Result<Script, Error> {
        Script::compile(&self.0.source, self.0.game.clone(), Role::Rules { steps }, || false)
    }

    /// Only a script with a `|` or a `curry` can make closures.
    fn steps_on_this_stack(&self) -> u64 {
        let has_closures = self.0.source.contains('|') || self.0.source.contains("curry");
        if has_closures { STEPS_ON_ANY_STACK } else { MAX_STEPS }
    }

    fn compiled(&self) -> Result<Rc<Script>, Error> {
        COMPILED.with_borrow_mut(|compiled| {
            if let Some((_, script)) =
                compiled.iter().find(|(owner, _)| owner.as_ptr() == Arc::as_ptr(&self.0))
            {
                return Ok(script.clone());
            }
            compiled.retain(|(owner, _)| owner.strong_count() > 0);
            let script = Rc::new(self.compile(self.steps_on_this_stack())?);
            compiled.push((Arc::downgrade(&self.0), script.clone()));
            Ok(script)
        })
    }

    fn ask<T: Send>(&self, question: impl Fn(&Script) -> Result<T, Error> + Sync) -> Option<T> {
        if self.0.failure.get().is_some() {
            return None;
        }
        let answer = self.compiled().and_then(|script| question(&script)).or_else(|error| {
            if self.steps_on_this_stack() == MAX_STEPS {
                Err(error)
            } else {
                on_a_deep_stack(|| question(&self.compile(MAX_STEPS)?))
            }
        });
        answer.map_err(|error| self.0.failure.set(error)).ok()
    }
}

impl Rules {
    /// What has gone wrong with the game's `script`, if anything has. From then on there are no legal moves and no
    /// result, and solving ends with [`SolveError::Script`](crate::SolveError::Script).
    ///
    /// ```
    /// let text = "name = 'Faulty'\nboard = '3x1'\nscript = 'fn allows(pos, mv) { 1 }'\n\
    ///     [piece.coin]\nmoves = [{ drop = 'all' }]";
    /// let rules = foxrook::Rules::parse(text)?;
    /// assert!(rules.legal_moves(&rules.starts()[0]).is_empty());
    /// assert_eq!(rules.script_error().and_then(|error| error.line()), Some(3));
    /// # Ok::<(), foxrook::Error>(())
    /// ```
    #[inline]
    pub fn script_error(&self) -> Option<&Error> {
        self.referee.as_ref()?.0.failure.get()
    }

    pub(crate) fn has_script(&self) -> bool {
        self.referee.is_some()
    }

    pub(in crate::rules) fn script_forbids_moves(&self) -> bool {
        self.referee.as_ref().is_some_and(|referee| referee.0.has_allows)
    }

    pub(in crate::rules) fn script_names_winners(&self) -> bool {
        self.referee.as_ref().is_some_and(|referee| referee.0.has_winner)
    }

    /// Drops those of the moves from `first` on that the script forbids.
    #[inline]
    pub(in crate::rules) fn keep_allowed(&self, position: &Position, moves: &mut Vec<Move>, first: usize) {
        let Some(referee) = self.referee.as_ref().filter(|referee| referee.0.has_allows) else { return };
        let answers = referee.ask(|script| {
            let pos = Pos::new(position.clone(), None);
            let is_allowed = |&mv: &Move| {
                let arguments = (pos.clone(), Mv::new(self, position, mv));
                script.ask("allows", &pos, arguments, Expected::Truth, |answer| answer.as_bool().ok())
            };
            moves[first..].iter().map(is_allowed).collect::<Result<Vec<bool>, Error>>()
        });
        let mut answers = answers.into_iter().flatten();
        retain_from(moves, first, |_| answers.next().unwrap_or(false));
    }

    #[inline]
    pub(in crate::rules) fn scripted_ending(&self, position: &Position) -> Option<Ending> {
        let referee =
            self.referee.as_ref().filter(|referee| referee.0.has_winner && position.to_place == 0)?;
        let read = |answer: &rhai::Dynamic| {
            if answer.is_unit() {
                return Some(None);
            }
            let name = answer.to_string();
            let drawn = name.eq_ignore_ascii_case("draw").then_some(Outcome::Drawn);
            self.player_named(&name).map(Outcome::Won).or(drawn).map(Some)
        };
        let outcome = referee.ask(|script| {
            let pos = Pos::new(position.clone(), None);
            let names = Player::BOTH.map(|player| self.player_name(player));
            let words = List::commas([names[0], names[1], "draw"].map(|name| format!("\"{name}\"")));
            script.ask("winner", &pos, (pos.clone(),), Expected::WinnerOrNothing { words }, read)
        })??;
        Some(Ending { outcome, cause: Cause::Script })
    }
}
