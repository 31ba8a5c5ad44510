//! What a script sees of a game: `pos`, `mv` and squares.

use std::sync::Arc;

use rhai::{Array, Dynamic, Engine, EvalAltResult, ImmutableString};

use super::{Mv, Pos, Role};
use crate::problem::Problem;
use crate::rules::{KindId, Player, Position, Rules, Square, Symmetry};
use crate::{Error, words};

type Fallible<T> = Result<T, Box<EvalAltResult>>;

/// Passes through Rhai as a value, so that it comes out as it went in.
pub fn throw(error: Error) -> Box<EvalAltResult> {
    EvalAltResult::ErrorRuntime(Dynamic::from(error), rhai::Position::NONE).into()
}

fn or_unit<T: Clone + 'static>(value: Option<T>) -> Dynamic {
    value.map_or(Dynamic::UNIT, Dynamic::from)
}

pub fn register(engine: &mut Engine, rules: &Arc<Rules>, role: Role) {
    guard_comparisons(engine, rules);
    register_squares(engine);
    register_moves(engine, rules);
    register_images(engine, rules);
    register_positions(engine, rules);
    match role {
        Role::Strategy => register_looking_ahead(engine, rules),
        Role::Rules { .. } => {
            let refuse = |name: &str| -> Fallible<()> {
                Err(throw(Error::new(Problem::NotForRules { name: name.into() })))
            };
            engine
                .register_get("last", move |_: &mut Pos| refuse("pos.last"))
                .register_get("winner", move |_: &mut Pos| refuse("pos.winner"))
                .register_fn("moves", move |_: &mut Pos| refuse("moves()"))
                .register_fn("after", move |_: &mut Pos, _: Mv| refuse("after()"));
        }
    }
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
    copy::<Pos>(value).or_else(|| copy::<Mv>(value)).or_else(|| copy::<Square>(value))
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

fn register_comparisons<T: Clone + 'static>(
    engine: &mut Engine,
    equal: impl Fn(&T, &T) -> bool + Clone + 'static,
) {
    let same = equal.clone();
    engine
        .register_fn("==", move |a: &mut T, b: T| same(a, &b))
        .register_fn("!=", move |a: &mut T, b: T| !equal(a, &b));
    engine.register_fn("==", |_: T, (): ()| false).register_fn("!=", |_: T, (): ()| true);
    engine.register_fn("==", |(): (), _: T| false).register_fn("!=", |(): (), _: T| true);
}

fn register_squares(engine: &mut Engine) {
    register_comparisons(engine, Square::eq);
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

/// Made once, so that handing a name to a script copies no text.
#[derive(Clone)]
pub struct Names {
    kinds: Vec<ImmutableString>,
    players: [ImmutableString; 2],
    nothing: ImmutableString,
    closed: ImmutableString,
}

impl Names {
    pub fn of(rules: &Rules) -> Self {
        Self {
            kinds: rules.kinds.iter().map(|kind| kind.name.as_str().into()).collect(),
            players: Player::BOTH.map(|player| rules.player_name(player).into()),
            nothing: "".into(),
            closed: "closed".into(),
        }
    }

    pub fn of_player(&self, player: Player) -> ImmutableString {
        self.players[player.index()].clone()
    }

    pub fn of_piece(&self, kind: Option<KindId>) -> ImmutableString {
        kind.map_or(&self.nothing, |kind| self.kinds.get(kind.index()).unwrap_or(&self.closed)).clone()
    }

    /// `None` is a hole, or off the board.
    pub fn on(&self, position: &Position, square: Option<Square>) -> ImmutableString {
        self.of_piece(square.map_or(Some(KindId::CLOSED), |square| position.at(square)))
    }
}

pub fn square_at(rules: &Rules, file: i64, rank: i64) -> Option<Square> {
    let is_on_board =
        (1..=rules.board.files.into()).contains(&file) && (1..=rules.board.ranks.into()).contains(&rank);
    is_on_board.then(|| Square::new(file as u8, rank as u8)).filter(|&square| rules.squares.contains(square))
}

fn register_moves(engine: &mut Engine, rules: &Arc<Rules>) {
    let game = rules.clone();
    register_comparisons(engine, move |a: &Mv, b| a.equals(b, &game));
    for name in ["to_string", "to_debug"] {
        let game = rules.clone();
        engine.register_fn(name, move |mv: &mut Mv| mv.write(&game));
    }
    let (game, names) = (rules.clone(), Names::of(rules));
    engine
        .register_type_with_name::<Mv>("move")
        .register_get("piece", move |it: &mut Mv| names.of_piece(it.mv.kind()))
        .register_get("takes", |it: &mut Mv| it.mv.taken().is_some())
        .register_get("from", |it: &mut Mv| or_unit(it.mv.from()))
        .register_get("to", |it: &mut Mv| or_unit(it.mv.to()))
        .register_get("dx", |it: &mut Mv| it.mv.vector().map_or(0, |vector| i64::from(vector.files)))
        .register_get("dy", |it: &mut Mv| it.mv.vector().map_or(0, |vector| i64::from(vector.ranks)))
        .register_get("squares", move |it: &mut Mv| {
            it.squares(&game).iter().map(Dynamic::from).collect::<Array>()
        });
}

fn register_images(engine: &mut Engine, rules: &Arc<Rules>) {
    let board = rules.board;
    let named = move |name: &str| -> Fallible<Symmetry> {
        let Some(&(_, symmetry)) = Symmetry::NAMES.iter().find(|(known, _)| known.eq_ignore_ascii_case(name))
        else {
            let error = Error::new(Problem::NoSuchImage { name: words::quoted(name) });
            return Err(throw(error.suggest(name, Symmetry::NAMES.iter().map(|(known, _)| *known))));
        };
        let unfit = || throw(Error::new(Problem::ImageNeedsSquare { name: words::quoted(name), board }));
        symmetry.fits(board).then_some(symmetry).ok_or_else(unfit)
    };
    let game = rules.clone();
    engine
        .register_fn("image", move |square: Square, name: &str| {
            named(name).map(|image| image.square(board, square))
        })
        .register_fn("image", move |mv: &mut Mv, name: &str| named(name).map(|image| mv.image(&game, image)))
        // Before move 1 there is no last move, and so no image of it.
        .register_fn("image", move |(): (), name: &str| named(name).map(|_| ()));
}

fn register_positions(engine: &mut Engine, rules: &Arc<Rules>) {
    let board = rules.board;
    engine
        .register_type_with_name::<Pos>("position")
        .register_get("files", move |_: &mut Pos| i64::from(board.files))
        .register_get("ranks", move |_: &mut Pos| i64::from(board.ranks));
    let names = Names::of(rules);
    engine.register_get("mover", move |pos: &mut Pos| names.of_player(pos.position().mover));
    let game = rules.clone();
    engine.register_fn("to_string", move |pos: &mut Pos| game.write_position(pos.position()));
    let game = rules.clone();
    engine.register_fn("pieces", move |pos: &mut Pos, name: &str| -> Fallible<Array> {
        let kind = game.find_kind(name).map_err(throw)?;
        Ok(pos.position().squares_of(kind).map(Dynamic::from).collect())
    });
    let (game, names) = (rules.clone(), Names::of(rules));
    engine.register_fn("at", move |pos: &mut Pos, file: i64, rank: i64| {
        names.on(pos.position(), square_at(&game, file, rank))
    });
}

fn register_looking_ahead(engine: &mut Engine, rules: &Arc<Rules>) {
    engine.register_get("last", |pos: &mut Pos| or_unit(pos.last().cloned()));
    let (game, names) = (rules.clone(), Names::of(rules));
    engine.register_get("winner", move |pos: &mut Pos| {
        game.winner(pos.position()).map_or_else(|| names.of_piece(None), |winner| names.of_player(winner))
    });
    let game = rules.clone();
    engine.register_fn("moves", move |pos: &mut Pos| {
        pos.each_move(&game).map(Dynamic::from).collect::<Array>()
    });
    let game = rules.clone();
    engine.register_fn("after", move |pos: &mut Pos, mv: Mv| {
        pos.after(&game, &mv).ok_or_else(|| throw(Error::new(Problem::AfterIllegal)))
    });
}
