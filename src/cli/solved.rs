//! One board, solved: what `solve` prints alone, and sums up over a range.

use std::sync::{Arc, Once};
use std::time::{Duration, Instant};

use serde_json::json;

use super::arguments::SolveArgs;
use super::input::Game;
use super::output::{self, Failure};
use super::quick::Proved;
use crate::problem::{Advice, Problem};
use crate::rules::{Player, Position, Rules};
use crate::say::Language;
use crate::solve::{
    Appraisal, Census, Options, SolveError, Solver, Value, Watch, has_more_positions_than,
    winner_with_best_placing,
};

pub struct Solved {
    pub game: Game,
    pub starts: Vec<Appraisal>,
    pub census: Option<Census>,
    pub solver: Solver,
}

pub fn check_options(args: &SolveArgs, rules: &Rules) -> Result<(), Failure> {
    if args.grundy && !rules.traits.has_grundy_values {
        return Err(crate::Error::new(Problem::NoGrundyValues).help(Advice::GrundyNeeds).into());
    }
    if args.grundy && !args.game.options.board.as_ref().is_some_and(|board| board.contains("..")) {
        return Err(Failure::new(tr!("grundy-needs-a-range")));
    }
    if args.all && !rules.traits.keeps_its_pieces {
        return Err(Failure::new(tr!("all-needs-a-game-whose")));
    }
    Ok(())
}

/// Tables that fit can still take hours. Whoever sits watching the progress is told of the other way.
fn suggesting_quick(watch: &Watch) -> Watch {
    const PATIENCE: Duration = Duration::from_secs(10);
    let Some(show) = watch.listener.clone() else { return watch.clone() };
    let (began, once, language) = (Instant::now(), Once::new(), Language::current());
    let listener = move |progress| {
        if began.elapsed() > PATIENCE {
            once.call_once(|| language.during(|| output::note(tr!("quick-is-sooner"))));
        }
        show(progress);
    };
    Watch { listener: Some(Arc::new(listener)), ..watch.clone() }
}

/// The most that can be said about a board.
pub enum Found {
    Solved(Box<Solved>),
    Proved(Proved),
}

impl Found {
    pub fn find(game: Game, args: &SolveArgs, watch: &Watch) -> Result<Self, crate::Error> {
        /// No position is stored in fewer.
        const BYTES_PER_POSITION: u64 = 16;
        let (rules, start) = (game.rules.clone(), &game.starts()[0]);
        if !args.quick && !args.value {
            let most = args.memory.bytes() / BYTES_PER_POSITION;
            if args.all || !rules.traits.chases.is_empty() || !has_more_positions_than(&rules, start, most) {
                let has_quicker_way = !args.all && !rules.traits.can_repeat;
                let watch = if has_quicker_way { &suggesting_quick(watch) } else { watch };
                match Solved::find(game.clone(), args, watch) {
                    Err(SolveError::TooBig { .. }) if has_quicker_way => {}
                    solved => return Ok(Self::Solved(solved?.into())),
                }
            }
            output::note(&tr!("tables-out-of-reach", board = rules.board));
        }
        Ok(Self::Proved(Proved::find(game, args, watch)?))
    }

    pub fn game(&self) -> &Game {
        match self {
            Self::Solved(solved) => &solved.game,
            Self::Proved(proved) => &proved.game,
        }
    }

    pub fn values(&self) -> Vec<Value> {
        match self {
            Self::Solved(solved) => solved.values(),
            Self::Proved(proved) => proved.values(),
        }
    }

    pub fn to_json(&self, args: &SolveArgs) -> serde_json::Map<String, serde_json::Value> {
        match self {
            Self::Solved(solved) => solved.to_json(),
            Self::Proved(proved) => proved.to_json(!args.quick && !args.value),
        }
    }
}

impl Solved {
    fn find(game: Game, args: &SolveArgs, watch: &Watch) -> Result<Self, SolveError> {
        let options =
            Options { memory: args.memory.bytes(), winner_only: args.winner_only, one_question: true };
        let mut solver = Solver::with_options(game.rules.clone(), options);
        let census = args.all.then(|| solver.census(&game.starts()[0], watch)).transpose()?;
        Ok(Self { starts: solver.appraise(game.starts(), watch)?, game, census, solver })
    }

    pub fn values(&self) -> Vec<Value> {
        self.starts.iter().map(|start| start.value).collect()
    }

    /// Who wins the whole game, placements included.
    pub fn winner(&self) -> Option<Player> {
        winner_with_best_placing(&self.game.rules, self.game.starts(), &self.values())
    }

    pub fn to_json(&self) -> serde_json::Map<String, serde_json::Value> {
        let rules = &self.game.rules;
        let winner = |value: Value| value.winner.map(|winner| rules.player_name(winner));
        let start = |(position, Appraisal { value, moves }): (&Position, &Appraisal)| {
            let moves = moves.iter().map(|&(mv, value)| json!({"move": rules.write_move(position, mv), "winner": winner(value), "plies": value.plies}));
            json!({"position": rules.write_position(position), "winner": winner(*value), "plies": value.plies, "grundy": value.grundy, "moves": moves.collect::<Vec<_>>()})
        };
        let all = self.census.map(|census| {
            let [first, second] = Player::BOTH.map(|player| rules.player_name(player));
            json!({"positions": census.positions, "wins": {first: census.wins[0], second: census.wins[1]}, "draws": census.draws()})
        });
        let starts = self.game.starts().iter().zip(&self.starts).map(start).collect();
        let overall = json!(self.winner().map(|winner| rules.player_name(winner)));
        [("starts".into(), starts), ("winner".into(), overall)]
            .into_iter()
            .chain(all.map(|all| ("all".into(), all)))
            .collect()
    }
}
