//! Runs the plain scripts that most strategies are, many times faster than Rhai does.
//!
//! It knows numbers, squares, moves and flat lists, with loops, functions and closures. It never reports an error: at
//! anything else, or anything odd, it gives up and Rhai is asked. So Rhai alone says what a script means.

mod compile;
mod operations;
#[cfg(test)]
mod tests;

use std::cell::RefCell;
use std::rc::Rc;

use rhai::{Dynamic, ImmutableString};

use super::{Mv, Pos, Script};
use crate::rules::Square;

/// Far enough below the limits on a script's steps and sizes that whatever passes here passes there.
const FUEL: usize = 900;

#[derive(Clone, Default)]
pub enum Value {
    #[default]
    Nothing,
    Truth(bool),
    Number(i64),
    Text(ImmutableString),
    Square(Square),
    Move(Mv),
    Position(Pos),
    List(Rc<Vec<Value>>),
}

enum Stop {
    GiveUp,
    Return(Value),
    Break,
    Continue,
}

type Flow = Result<Value, Stop>;
type Code = Box<dyn Fn(&mut Frame) -> Flow>;

/// Calls are compiled in place, so every variable has a slot of its own.
#[derive(Default)]
struct Frame {
    slots: Vec<Value>,
    /// Rounds of loops, and items of lists, that are left.
    fuel: usize,
}

impl Frame {
    fn spend(&mut self, fuel: usize) -> Result<(), Stop> {
        self.fuel = self.fuel.checked_sub(fuel).ok_or(Stop::GiveUp)?;
        Ok(())
    }
}

pub struct Function {
    code: Code,
    frame: RefCell<Frame>,
}

impl Function {
    /// `None` if the function uses anything that is not known here.
    pub fn compile(script: &Script, name: &str, arguments: usize) -> Option<Self> {
        let (code, slots) = compile::function(script, name, arguments)?;
        Some(Self { code, frame: RefCell::new(Frame { slots: vec![Value::Nothing; slots], fuel: 0 }) })
    }

    pub fn call(&self, pos: &Pos, mv: Option<&Mv>) -> Option<Dynamic> {
        let frame = &mut *self.frame.borrow_mut();
        (frame.slots[0], frame.fuel) = (Value::Position(pos.clone()), FUEL);
        if let Some(mv) = mv {
            frame.slots[1] = Value::Move(mv.clone());
        }
        match (self.code)(frame).ok()? {
            Value::Nothing => Some(Dynamic::UNIT),
            Value::Truth(truth) => Some(truth.into()),
            Value::Number(number) => Some(number.into()),
            Value::Text(text) => Some(text.into()),
            _ => None,
        }
    }
}
