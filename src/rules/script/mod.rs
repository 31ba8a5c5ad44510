//! Runs a script within limits, and turns Rhai's errors into ones that point at a line.

mod api;
mod fast;
mod growth;
mod referee;
mod switches;
mod values;

use std::cell::{Cell, RefCell};
use std::rc::Rc;
use std::sync::Arc;

use rhai::{AST, CallFnOptions, Dynamic, Engine, EvalAltResult, FuncArgs, Scope};

use growth::Growth;
pub use referee::Referee;
pub use values::{Mv, Pos};

use crate::problem::{Advice, Expected, FileKind, Problem};
use crate::rules::Rules;
use crate::{Error, text, words};

pub const MAX_SCRIPT_BYTES: usize = 64 << 10;
const MAX_CALL_DEPTH: usize = 32;
const MAX_PRINTED_LINES: usize = 20;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    /// A strategy or a claim, which may look back one move and ahead any number.
    Strategy,
    /// Part of the rules. It runs for every move of every position, and so has less room.
    Rules { steps: u64 },
}

impl Role {
    fn max_steps(self) -> u64 {
        match self {
            Self::Strategy => 1_000_000,
            Self::Rules { steps } => steps,
        }
    }

    fn max_items(self) -> usize {
        if self == Self::Strategy { 10_000 } else { 1_000 }
    }
}

/// Runs on a stack of its own: a script can chain closures, and Rhai frees such a chain by recursion.
#[cfg(not(target_arch = "wasm32"))]
pub fn on_a_deep_stack<T: Send>(work: impl FnOnce() -> Result<T, Error> + Send) -> Result<T, Error> {
    // Only reserved. It holds the longest chain that a script has the steps to build.
    const STACK_BYTES: usize = 512 << 20;
    let language = crate::say::Language::current();
    std::thread::scope(|scope| {
        let thread = std::thread::Builder::new()
            .stack_size(STACK_BYTES)
            .spawn_scoped(scope, || language.during(work))
            .map_err(|error| Error::new(Problem::ScriptNotStarted { error: error.to_string() }))?;
        thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    })
}

/// A page has no threads. Long work runs there in a worker, which can fail without harm to the app.
#[cfg(target_arch = "wasm32")]
pub fn on_a_deep_stack<T>(work: impl FnOnce() -> Result<T, Error>) -> Result<T, Error> {
    work()
}

pub struct Script {
    source: String,
    role: Role,
    rules: Arc<Rules>,
    engine: Engine,
    ast: AST,
    constants: Scope<'static>,
    printed: Rc<RefCell<Vec<String>>>,

    /// While set, a captured position is read as a copy. See [`Self::call`].
    copies_captured: Rc<Cell<bool>>,
}

impl Script {
    pub fn compile(
        source: &str,
        rules: Arc<Rules>,
        role: Role,
        should_stop: impl Fn() -> bool + 'static,
    ) -> Result<Self, Error> {
        text::check_size(source.len(), MAX_SCRIPT_BYTES, FileKind::Script)?;
        let source = text::plain_spaces(&text::unix_lines(source));
        let printed = Rc::default();
        let mut engine = limited_engine(role, should_stop, source.contains("curry"), &printed);
        api::register(&mut engine, &rules, role);
        let ast = engine.compile(&source).map_err(|error| {
            place(
                Error::new(Problem::Script { cause: error.err_type().to_string() }),
                &source,
                error.position(),
            )
        })?;
        switches::refuse_text_for_squares(&source)?;
        let ast =
            engine.compile(switches::accept_any_letter_case(&source, &api::names(&rules))).unwrap_or(ast);
        let mut script = Self {
            source,
            role,
            rules,
            engine,
            ast,
            constants: Scope::new(),
            printed,
            copies_captured: Rc::default(),
        };
        if let Err(error) = script.engine.run_ast_with_scope(&mut script.constants, &script.ast) {
            return Err(script.explain(&error, None, ""));
        }
        // Rhai's functions do not see a script's constants, but everyone expects them to.
        let (constants, copies_captured) = (script.constants.clone(), script.copies_captured.clone());
        #[expect(deprecated, reason = "only marked as liable to change, and nothing else reaches closures")]
        script.engine.on_var(move |name, index, context| {
            if copies_captured.get()
                && let Some(copy) = context.scope().get(name).and_then(api::copy_of_captured)
            {
                return Ok(Some(copy));
            }
            let is_local = index > 0 || context.scope().contains(name);
            Ok(if is_local { None } else { constants.get(name).cloned() })
        });
        Ok(script)
    }

    /// False only if `word` is nowhere in the script.
    pub fn mentions(&self, word: &str) -> bool {
        self.source.contains(word)
    }

    pub fn source(&self) -> &str {
        &self.source
    }

    pub fn printed(&self) -> Vec<String> {
        self.printed.borrow().clone()
    }

    /// Points at the first use of `name` outside comments.
    pub fn blame(&self, name: &str, error: Error) -> Error {
        let mut line_start = 0;
        for line in self.source.split_inclusive('\n') {
            let code = line.split("//").next().unwrap_or_default();
            let declaration = ["fn ", "const ", "let "]
                .into_iter()
                .find_map(|word| code.find(&format!("{word}{name}")).map(|at| at + word.len()));
            if let Some(at) = declaration {
                return error.at(&self.source, line_start + at..line_start + at + name.len());
            }
            line_start += line.len();
        }
        error
    }

    pub fn has(&self, function: &str, arguments: usize) -> Result<bool, Error> {
        let arities: Vec<_> = self
            .ast
            .iter_functions()
            .filter(|found| found.name == function)
            .map(|found| found.params.len())
            .collect();
        if !arities.is_empty() && !arities.contains(&arguments) {
            return Err(self.blame(
                function,
                Error::new(Problem::Signature {
                    function: function.to_string(),
                    arguments: ["pos", "mv"][..arguments].join(", "),
                }),
            ));
        }
        Ok(!arities.is_empty())
    }

    pub fn constant(&self, name: &str) -> Result<Option<String>, Error> {
        let text = self.constants.get(name).map(|value| value.clone().into_string());
        text.transpose().map_err(|_| {
            self.blame(
                name,
                Error::new(Problem::WrongType { key: words::quoted(name), expected: Expected::Text }),
            )
        })
    }

    /// For each position, the answer of `losing` or `grundy`, or that of `allows` for each legal move.
    pub fn ask_all<T>(
        &self,
        function: &str,
        positions: &[Pos],
        expected: &Expected,
        read: impl Fn(&Dynamic) -> Option<T> + Copy,
    ) -> Result<Vec<Vec<T>>, Error> {
        let is_about_moves = function == "allows";
        let fast = fast::Function::compile(self, function, 1 + usize::from(is_about_moves));
        let ask = |pos: &Pos, mv: Option<Mv>| {
            let answer = fast.as_ref().and_then(|fast| read(&fast.call(pos, mv.as_ref())?));
            answer.map_or_else(
                || match mv {
                    Some(mv) => self.ask(function, pos, (pos.clone(), mv), expected.clone(), read),
                    None => self.ask(function, pos, (pos.clone(),), expected.clone(), read),
                },
                Ok,
            )
        };
        let about = |pos: &Pos| match is_about_moves {
            true => pos.each_move(&self.rules).map(|mv| ask(pos, Some(mv))).collect(),
            false => Ok(vec![ask(pos, None)?]),
        };
        positions.iter().map(about).collect()
    }

    /// Calls a function about `pos`. `read` takes the answer, which should be as `expected` says.
    pub fn ask<T>(
        &self,
        function: &str,
        pos: &Pos,
        arguments: impl FuncArgs + Clone,
        expected: Expected,
        read: impl Fn(&Dynamic) -> Option<T>,
    ) -> Result<T, Error> {
        let answer =
            self.call(function, arguments).map_err(|error| self.explain(&error, Some(pos), function))?;
        read(&answer).ok_or_else(|| {
            let name = function.to_owned();
            let problem = if answer.is_unit() {
                Problem::NoAnswer { function: name, expected }
            } else {
                Problem::WrongAnswer { function: name, expected, given: words::quoted(&answer.to_string()) }
            };
            self.blame(function, self.in_context(problem, Some(pos)))
        })
    }

    /// In `pos.moves().filter(|m| m == pos.last)` Rhai has locked `pos` when the closure reads it. Copies avoid
    /// that, but cannot be assigned to, so they are only the second try.
    fn call(&self, function: &str, arguments: impl FuncArgs + Clone) -> Result<Dynamic, Box<EvalAltResult>> {
        let attempt = |arguments| {
            let options = CallFnOptions::new().eval_ast(false);
            self.engine.call_fn_with_options(options, &mut Scope::new(), &self.ast, function, arguments)
        };
        let lines_printed = self.printed.borrow().len();
        match attempt(arguments.clone()) {
            Err(error) if matches!(error.unwrap_inner(), EvalAltResult::ErrorDataRace(..)) => {
                self.printed.borrow_mut().truncate(lines_printed);
                self.copies_captured.set(true);
                let answer = attempt(arguments);
                self.copies_captured.set(false);
                answer
            }
            answer => answer,
        }
    }

    fn in_context(&self, problem: Problem, pos: Option<&Pos>) -> Error {
        Error::new(match pos {
            Some(pos) => Problem::InPosition {
                problem: problem.into(),
                position: self.rules.write_position(pos.position()),
            },
            None => problem,
        })
    }

    fn explain(&self, error: &EvalAltResult, pos: Option<&Pos>, function: &str) -> Error {
        let cause = error.unwrap_inner();
        let text = cause.to_string();
        let mut help = None;
        let problem = match cause {
            EvalAltResult::ErrorTerminated(reason, _) if reason.is_unit() => {
                return Error::new(Problem::Stopped);
            }
            EvalAltResult::ErrorDataRace(..) => Problem::ClosureClash,
            EvalAltResult::ErrorTooManyOperations(_) => {
                Problem::ScriptTooSlow { limit: self.role.max_steps() }
            }
            EvalAltResult::ErrorDataTooLarge(..) => Problem::ValueTooLarge { limit: self.role.max_items() },
            EvalAltResult::ErrorStackOverflow(_) => Problem::CallsTooDeep { limit: MAX_CALL_DEPTH },
            EvalAltResult::ErrorTerminated(..) => Problem::ValueTooLarge { limit: self.role.max_items() },
            EvalAltResult::ErrorRuntime(value, _) => match value.read_lock::<Error>() {
                Some(ours) => {
                    help = ours.help.clone();
                    (*ours.problem).clone()
                }
                None => Problem::Script { cause: words::printable(&value.to_string()) },
            },
            _ => Problem::Script {
                cause: words::printable(text.rsplit_once(" (line ").map_or(&text, |(cause, _)| cause)),
            },
        };
        let mut explained = Error { help, ..self.in_context(problem, pos) };
        // Rhai names the type of a missing value only in its text.
        if text.contains("'()'") {
            explained = explained.help(Advice::MissingValue);
        }
        if cause.position().is_none() {
            self.blame(function, explained)
        } else {
            place(explained, &self.source, cause.position())
        }
    }
}

fn limited_engine(
    role: Role,
    should_stop: impl Fn() -> bool + 'static,
    uses_curry: bool,
    printed: &Rc<RefCell<Vec<String>>>,
) -> Engine {
    let growth = uses_curry.then(Growth::new);
    let mut engine = Engine::new();
    engine
        .set_max_operations(role.max_steps())
        .set_max_array_size(role.max_items())
        .set_max_map_size(role.max_items())
        .set_max_string_size(role.max_items())
        .set_max_call_levels(MAX_CALL_DEPTH)
        .set_max_expr_depths(64, 64)
        .disable_symbol("eval")
        .on_progress(move |operations| {
            if growth.as_ref().is_some_and(|growth| growth.is_too_large(operations)) {
                return Some(Dynamic::TRUE);
            }
            (operations % 4096 == 0 && should_stop()).then_some(Dynamic::UNIT)
        });
    let refuse = || -> Result<(), Box<EvalAltResult>> { Err(api::throw(Error::new(Problem::NoSleep))) };
    engine.register_fn("sleep", move |_: i64| refuse()).register_fn("sleep", move |_: f64| refuse());
    let printed = printed.clone();
    let keep = move |line: &str| {
        if printed.borrow().len() < MAX_PRINTED_LINES {
            printed.borrow_mut().push(words::printable(line));
        }
    };
    engine.on_print(keep.clone()).on_debug(move |line, _, _| keep(line));
    engine
}

fn place(error: Error, source: &str, position: rhai::Position) -> Error {
    let Some(line) = position.line() else { return error };
    let line_start: usize = source.split_inclusive('\n').take(line - 1).map(str::len).sum();
    let rest = &source[line_start..];
    let start = line_start
        + rest.char_indices().nth(position.position().unwrap_or(1) - 1).map_or(rest.len(), |(at, _)| at);
    let word = source[start..].find(|c: char| !c.is_alphanumeric() && c != '_').unwrap_or(0);
    error.at(source, start..start + word.max(1))
}
