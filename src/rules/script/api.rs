//! What a script sees of a game: `pos`, `mv` and squares.

use std::rc::Rc;
use std::sync::Arc;

use rhai::{Array, Dynamic, Engine, EvalAltResult};

use crate::problem::Problem;
use crate::rules::{Move, Player, Position, Rules, Square};
use crate::{Error, words};

/// A position as a script sees it, with the move that led to it.
#[derive(Clone)]
pub struct Pos(Rc<(Position, Option<Move>)>);

impl Pos {
    pub fn new(position: Position, last: Option<Move>) -> Self {
        Self(Rc::new((position, last)))
    }

    pub fn position(&self) -> &Position {
        &self.0.0
    }
}

type Fallible<T> = Result<T, Box<EvalAltResult>>;

/// Passes through Rhai as a value, so that it comes out as it went in.
pub fn throw(error: Error) -> Box<EvalAltResult> {
    EvalAltResult::ErrorRuntime(Dynamic::from(error), rhai::Position::NONE).into()
}

fn or_unit<T: Clone + 'static>(value: Option<T>) -> Dynamic {
    value.map_or(Dynamic::UNIT, Dynamic::from)
}

pub fn register(engine: &mut Engine, rules: &Arc<Rules>) {
    guard_comparisons(engine, rules);
    register_squares(engine);
    register_moves(engine, rules);
    register_positions(engine, rules);
}

/// The names of the pieces and the players, which a script may write in any letter case.
pub fn names(rules: &Rules) -> Vec<String> {
    let players = Player::BOTH.map(|player| rules.player_name(player).to_owned());
    rules.kinds.iter().map(|kind| kind.name.clone()).chain(players).collect()
}

/// A copy of a position, move or square that a closure has captured.
pub fn copy_of_captured(value: &Dynamic) -> Option<Dynamic> {
    if !value.is_shared() {
        return None;
    }
    fn copy<T: Clone + 'static>(value: &Dynamic) -> Option<Dynamic> {
        Some(Dynamic::from(value.read_lock::<T>()?.clone()))
    }
    copy::<Pos>(value).or_else(|| copy::<Move>(value)).or_else(|| copy::<Square>(value))
}

/// Left alone, Rhai would call `mv.to.file == "h"` and `mv.piece == "Rook"` false, and the verdict would mislead.
fn guard_comparisons(engine: &mut Engine, rules: &Rules) {
    let mixed = |text: &str| -> Fallible<bool> {
        let text = words::quoted(text);
        Err(throw(Error::new(Problem::NumberAgainstText { text })))
    };
    engine.set_fast_operators(false);
    for operator in ["==", "!=", "<", "<=", ">", ">="] {
        engine.register_fn(operator, move |_: i64, text: &str| mixed(text));
        engine.register_fn(operator, move |text: &str, _: i64| mixed(text));
        engine.register_fn(operator, move |_: i64, letter: char| mixed(&letter.to_string()));
        engine.register_fn(operator, move |letter: char, _: i64| mixed(&letter.to_string()));
    }
    for (operator, if_same) in [("==", true), ("!=", false)] {
        let names = names(rules);
        engine.register_fn(operator, move |a: &str, b: &str| {
            let is_one_name = || words::same_word(a, b) && names.iter().any(|name| name == a || name == b);
            (a == b || is_one_name()) == if_same
        });
    }
}

fn register_comparisons<T: Clone + PartialEq + 'static>(engine: &mut Engine) {
    engine.register_fn("==", |a: T, b: T| a == b).register_fn("!=", |a: T, b: T| a != b);
    engine.register_fn("==", |_: T, (): ()| false).register_fn("!=", |_: T, (): ()| true);
    engine.register_fn("==", |(): (), _: T| false).register_fn("!=", |(): (), _: T| true);
}

fn register_squares(engine: &mut Engine) {
    register_comparisons::<Square>(engine);
    engine
        .register_type_with_name::<Square>("square")
        .register_get("file", |square: &mut Square| i64::from(square.file()))
        .register_get("rank", |square: &mut Square| i64::from(square.rank()))
        .register_get("name", |square: &mut Square| square.to_string())
        .register_fn("to_string", |square: &mut Square| square.to_string())
        .register_fn("to_debug", |square: &mut Square| square.to_string());
    // Rhai would call a square and its name unequal without a word.
    for (operator, if_same) in [("==", true), ("!=", false)] {
        engine.register_fn(operator, move |square: Square, name: &str| {
            (Square::parse(name) == Some(square)) == if_same
        });
        engine.register_fn(operator, move |name: &str, square: Square| {
            (Square::parse(name) == Some(square)) == if_same
        });
    }
}

fn register_moves(engine: &mut Engine, rules: &Arc<Rules>) {
    register_comparisons::<Move>(engine);
    for name in ["to_string", "to_debug"] {
        let game = rules.clone();
        engine.register_fn(name, move |mv: &mut Move| game.write_move(game.initial(), *mv));
    }
    let rules = rules.clone();
    engine
        .register_type_with_name::<Move>("move")
        .register_get("piece", move |mv: &mut Move| {
            mv.kind().map(|kind| rules.kind(kind).name.clone()).unwrap_or_default()
        })
        .register_get("takes", |mv: &mut Move| mv.taken().is_some())
        .register_get("from", |mv: &mut Move| or_unit(Move::from(*mv)))
        .register_get("to", |mv: &mut Move| or_unit(mv.to()))
        .register_get("dx", |mv: &mut Move| mv.vector().map_or(0, |vector| i64::from(vector.files)))
        .register_get("dy", |mv: &mut Move| mv.vector().map_or(0, |vector| i64::from(vector.ranks)));
}

fn register_positions(engine: &mut Engine, rules: &Arc<Rules>) {
    let board = rules.board;
    engine
        .register_type_with_name::<Pos>("position")
        .register_get("files", move |_: &mut Pos| i64::from(board.files))
        .register_get("ranks", move |_: &mut Pos| i64::from(board.ranks))
        .register_get("last", |pos: &mut Pos| or_unit(pos.0.1));
    let game = rules.clone();
    engine.register_get("mover", move |pos: &mut Pos| game.player_name(pos.position().mover).to_owned());
    let game = rules.clone();
    engine.register_fn("to_string", move |pos: &mut Pos| game.write_position(pos.position()));
    let game = rules.clone();
    engine.register_fn("pieces", move |pos: &mut Pos, name: &str| -> Fallible<Array> {
        let kind = game.find_kind(name).map_err(throw)?;
        Ok(pos.position().squares_of(kind).map(Dynamic::from).collect())
    });
    let game = rules.clone();
    engine.register_fn("at", move |pos: &mut Pos, file: i64, rank: i64| {
        let is_on_board =
            (1..=board.files.into()).contains(&file) && (1..=board.ranks.into()).contains(&rank);
        let square = is_on_board
            .then(|| Square::new(file as u8, rank as u8))
            .filter(|&square| game.squares.contains(square));
        match square.map(|square| pos.position().at(square)) {
            Some(None) => "",
            Some(Some(kind)) => game.kinds.get(kind.index()).map_or("closed", |kind| &kind.name),
            None => "closed",
        }
        .to_owned()
    });
    let game = rules.clone();
    engine.register_fn("moves", move |pos: &mut Pos| {
        game.legal_moves(pos.position()).into_iter().map(Dynamic::from).collect::<Array>()
    });
    let game = rules.clone();
    engine.register_fn("after", move |pos: &mut Pos, mv: Move| -> Fallible<Pos> {
        if !game.legal_moves(pos.position()).contains(&mv) {
            return Err(throw(Error::new(Problem::AfterIllegal)));
        }
        Ok(Pos::new(game.after(pos.position(), mv), Some(mv)))
    });
}
