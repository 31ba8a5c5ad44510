//! The operators, properties and functions that the fast way knows. Each must answer as Rhai does, or give up.

use std::rc::Rc;
use std::sync::Arc;

use super::{Code, FUEL, Flow, Stop, Value};
use crate::rules::script::api::{Names, square_at};
use crate::rules::{Rules, Square, Symmetry};
use crate::words;

pub fn truth(value: Value) -> Result<bool, Stop> {
    if let Value::Truth(truth) = value { Ok(truth) } else { Err(Stop::GiveUp) }
}

pub fn number(value: Value) -> Result<i64, Stop> {
    if let Value::Number(number) = value { Ok(number) } else { Err(Stop::GiveUp) }
}

/// Rhai also limits the sizes of the lists and texts within a list.
pub fn list_of(items: Vec<Value>) -> Flow {
    let is_plain =
        items.len() <= FUEL && !items.iter().any(|item| matches!(item, Value::List(_) | Value::Text(_)));
    if is_plain { Ok(Value::List(Rc::new(items))) } else { Err(Stop::GiveUp) }
}

fn unary(argument: Code, apply: impl Fn(Value) -> Option<Value> + 'static) -> Option<Code> {
    Some(Box::new(move |frame| apply(argument(frame)?).ok_or(Stop::GiveUp)))
}

fn pair(left: Code, right: Code, apply: impl Fn(Value, Value) -> Option<Value> + 'static) -> Option<Code> {
    Some(Box::new(move |frame| apply(left(frame)?, right(frame)?).ok_or(Stop::GiveUp)))
}

fn equal(a: &Value, b: &Value, rules: &Rules) -> Option<bool> {
    match (a, b) {
        (Value::Number(a), Value::Number(b)) => Some(a == b),
        (Value::Square(a), Value::Square(b)) => Some(a == b),
        (Value::Truth(a), Value::Truth(b)) => Some(a == b),
        (Value::Move(a), Value::Move(b)) => Some(a.equals(b, rules)),
        (Value::Text(a), Value::Text(b)) => (a == b || !words::same_word(a, b)).then_some(a == b),
        (Value::Square(square), Value::Text(name)) => Some(Square::parse(name) == Some(*square)),
        (Value::Nothing, Value::Nothing) => Some(true),
        (Value::Square(_) | Value::Move(_), Value::Nothing)
        | (Value::Nothing, Value::Square(_) | Value::Move(_)) => Some(false),
        _ => None,
    }
}

pub fn binary(operator: &str, left: Code, right: Code, rules: &Arc<Rules>) -> Option<Code> {
    let apply: fn(i64, i64) -> Option<Value> = match operator {
        "==" | "!=" => {
            let (rules, if_equal) = (rules.clone(), operator == "==");
            return pair(left, right, move |a, b| Some(Value::Truth(equal(&a, &b, &rules)? == if_equal)));
        }
        "+" => |a, b| a.checked_add(b).map(Value::Number),
        "-" => |a, b| a.checked_sub(b).map(Value::Number),
        "*" => |a, b| a.checked_mul(b).map(Value::Number),
        "/" => |a, b| a.checked_div(b).map(Value::Number),
        "%" => |a, b| a.checked_rem(b).map(Value::Number),
        "^" => |a, b| Some(Value::Number(a ^ b)),
        "&" => |a, b| Some(Value::Number(a & b)),
        "|" => |a, b| Some(Value::Number(a | b)),
        "<" => |a, b| Some(Value::Truth(a < b)),
        "<=" => |a, b| Some(Value::Truth(a <= b)),
        ">" => |a, b| Some(Value::Truth(a > b)),
        ">=" => |a, b| Some(Value::Truth(a >= b)),
        "min" => |a, b| Some(Value::Number(a.min(b))),
        "max" => |a, b| Some(Value::Number(a.max(b))),
        _ => return None,
    };
    pair(left, right, move |a, b| apply(number(a).ok()?, number(b).ok()?))
}

pub fn index(list: Code, index: Code) -> Code {
    Box::new(move |frame| {
        let (Value::List(items), Value::Number(index)) = (list(frame)?, index(frame)?) else {
            return Err(Stop::GiveUp);
        };
        let index = usize::try_from(if index < 0 { index + items.len() as i64 } else { index });
        index.ok().and_then(|index| items.get(index).cloned()).ok_or(Stop::GiveUp)
    })
}

pub fn property(name: &str, target: Code, rules: &Arc<Rules>) -> Option<Code> {
    macro_rules! of {
        ($variant:ident, |$it:pat_param| $value:expr) => {
            unary(target, move |target| if let Value::$variant($it) = target { Some($value) } else { None })
        };
    }
    let (rules, names) = (rules.clone(), Names::of(rules));
    let square = |square: Option<Square>| square.map_or(Value::Nothing, Value::Square);
    match name {
        "file" => of!(Square, |it| Value::Number(it.file().into())),
        "rank" => of!(Square, |it| Value::Number(it.rank().into())),
        "files" => of!(Position, |_| Value::Number(rules.board.files.into())),
        "ranks" => of!(Position, |_| Value::Number(rules.board.ranks.into())),
        "last" => of!(Position, |it| it.last().cloned().map_or(Value::Nothing, Value::Move)),
        "mover" => of!(Position, |it| Value::Text(names.of_player(it.position().mover))),
        "from" => of!(Move, |it| square(it.mv.from())),
        "to" => of!(Move, |it| square(it.mv.to())),
        "dx" => of!(Move, |it| Value::Number(it.mv.vector().map_or(0, |vector| vector.files.into()))),
        "dy" => of!(Move, |it| Value::Number(it.mv.vector().map_or(0, |vector| vector.ranks.into()))),
        "takes" => of!(Move, |it| Value::Truth(it.mv.taken().is_some())),
        "piece" => of!(Move, |it| Value::Text(names.of_piece(it.mv.kind()))),
        "squares" => of!(Move, |it| list_of(it.squares(&rules).iter().map(Value::Square).collect()).ok()?),
        "len" => of!(List, |it| Value::Number(it.len() as i64)),
        _ => None,
    }
}

/// A method's target is its first argument.
pub fn function(name: &str, arguments: Vec<Code>, rules: &Arc<Rules>) -> Option<Code> {
    let (rules, names, mut arguments) = (rules.clone(), Names::of(rules), arguments.into_iter());
    match (name, arguments.next()?, arguments.next(), arguments.next(), arguments.next()) {
        ("!", it, None, ..) => unary(it, |it| Some(Value::Truth(!truth(it).ok()?))),
        ("-", it, None, ..) => unary(it, |it| number(it).ok()?.checked_neg().map(Value::Number)),
        ("abs", it, None, ..) => unary(it, |it| number(it).ok()?.checked_abs().map(Value::Number)),
        ("len", it, None, ..) => property(name, it, &rules),
        ("is_empty", it, None, ..) => {
            unary(property("len", it, &rules)?, |len| Some(Value::Truth(number(len).ok()? == 0)))
        }
        ("min" | "max", a, Some(b), None, _) => binary(name, a, b, &rules),
        ("moves", it, None, ..) => unary(it, move |it| {
            let Value::Position(pos) = it else { return None };
            list_of(pos.each_move(&rules).map(Value::Move).collect()).ok()
        }),
        ("at", pos, Some(file), Some(rank), None) => Some(Box::new(move |frame| {
            let Value::Position(pos) = pos(frame)? else { return Err(Stop::GiveUp) };
            let square = square_at(&rules, number(file(frame)?)?, number(rank(frame)?)?);
            Ok(Value::Text(names.on(pos.position(), square)))
        })),
        ("after", pos, Some(mv), None, _) => pair(pos, mv, move |pos, mv| match (pos, mv) {
            (Value::Position(pos), Value::Move(mv)) => pos.after(&rules, &mv).map(Value::Position),
            _ => None,
        }),
        ("pieces", pos, Some(kind), None, _) => pair(pos, kind, move |pos, kind| {
            let (Value::Position(pos), Value::Text(name)) = (pos, kind) else { return None };
            let kind = rules
                .kind_ids()
                .find(|&id| rules.kind(id).name == name.as_str())
                .or_else(|| rules.kind_named(&name))?;
            list_of(pos.position().squares_of(kind).map(Value::Square).collect()).ok()
        }),
        ("image", it, Some(image), None, _) => pair(it, image, move |it, image| {
            let Value::Text(image) = image else { return None };
            let &(_, image) =
                Symmetry::NAMES.iter().find(|(name, it)| *name == image.as_str() && it.fits(rules.board))?;
            match it {
                Value::Square(square) => Some(Value::Square(image.square(rules.board, square))),
                Value::Move(mv) => Some(Value::Move(mv.image(&rules, image))),
                _ => matches!(it, Value::Nothing).then_some(it),
            }
        }),
        ("contains", list, Some(item), None, _) => pair(list, item, move |list, item| {
            let Value::List(items) = list else { return None };
            items
                .iter()
                .try_fold(false, |found, other| Some(found || equal(other, &item, &rules)?))
                .map(Value::Truth)
        }),
        _ => None,
    }
}

pub fn sort(slot: usize) -> Code {
    Box::new(move |frame| match &mut frame.slots[slot] {
        Value::List(items) if items.iter().all(|item| matches!(item, Value::Number(_))) => {
            Rc::make_mut(items).sort_unstable_by_key(|item| number(item.clone()).ok());
            Ok(Value::Nothing)
        }
        _ => Err(Stop::GiveUp),
    })
}

pub fn push(slot: usize, item: Code) -> Code {
    Box::new(move |frame| {
        let item = item(frame)?;
        let Value::List(items) = std::mem::take(&mut frame.slots[slot]) else { return Err(Stop::GiveUp) };
        let mut items = Rc::unwrap_or_clone(items);
        items.push(item);
        frame.slots[slot] = list_of(items)?;
        Ok(Value::Nothing)
    })
}

/// `map`, `filter`, `all` or `some`, with a closure whose parameter is in `slot`.
pub fn for_each(name: &str, list: Code, slot: usize, closure: Code) -> Code {
    let (maps, settled_by) =
        (name == "map", ["all", "some"].iter().position(|it| *it == name).map(|it| it == 1));
    Box::new(move |frame| {
        let Value::List(items) = list(frame)? else { return Err(Stop::GiveUp) };
        frame.spend(items.len())?;
        let mut results = Vec::new();
        for item in items.iter() {
            frame.slots[slot] = item.clone();
            match (closure(frame)?, settled_by) {
                (result, _) if maps => results.push(result),
                (result, None) => results.extend(truth(result)?.then(|| item.clone())),
                (result, Some(settles)) => {
                    if truth(result)? == settles {
                        return Ok(Value::Truth(settles));
                    }
                }
            }
        }
        settled_by.map_or_else(|| list_of(results), |settles| Ok(Value::Truth(!settles)))
    })
}
