//! `solve --quick` and `--value`, and plain `solve` where the full tables are out of reach.

use std::sync::Arc;
use std::time::Duration;

use serde_json::json;

use super::arguments::SolveArgs;
use super::input::Game;
use super::output;
use crate::problem::Problem;
use crate::quick::{Decision, Outlook, Prover, Worth};
use crate::rules::{Player, Position, Rules};
use crate::solve::{Forecast, Solution, SolveError, Value, Watch, winner_with_best_placing};
use crate::{Error, catalogue, words};

/// After this long it is worth asking whether there is any hope.
const FIRST_TRY: Duration = Duration::from_secs(3);

pub struct Proved {
    pub game: Game,
    decisions: Vec<Decision>,
    /// With `--value`, for each start.
    worths: Option<Vec<Option<Worth>>>,
}

type Answers = (Vec<Decision>, Option<Vec<Option<Worth>>>);

fn answers(
    prover: &mut Prover,
    starts: &[Position],
    with_values: bool,
    watch: &Watch,
) -> Result<Answers, SolveError> {
    let worths =
        with_values.then(|| starts.iter().map(|start| prover.worth(start, watch)).collect()).transpose()?;
    Ok((prover.decide(starts, watch)?, worths))
}

impl Proved {
    pub fn find(game: Game, args: &SolveArgs, watch: &Watch) -> Result<Self, Error> {
        let (memory, with_values) = (args.memory.bytes(), args.value || args.grundy);
        let mut prover = Prover::new(&game.rules, memory);
        let on_other_board = |rules: &Arc<Rules>, watch: &Watch| {
            answers(&mut Prover::new(rules, memory), rules.starts(), with_values, watch).map(|_| ())
        };
        let outlook =
            || game.set_up.is_none().then(|| Outlook::of(&game.rules, watch, on_other_board)).flatten();
        // A search keeps what it has found, but a chase would start again, and knows beforehand whether it fits.
        let first_watch =
            if game.rules.traits.chases.is_empty() { watch.for_at_most(FIRST_TRY) } else { watch.clone() };
        let mut found = answers(&mut prover, game.starts(), with_values, &first_watch);
        if found == Err(SolveError::Stopped) {
            match outlook() {
                Some(outlook) if outlook.is_hopeless() && !args.memory.is_given() => {
                    return Err(Error::new(Problem::Hopeless { outlook: outlook.in_words() }));
                }
                Some(outlook) if outlook.is_long() => output::note(&outlook.in_words()),
                _ => {}
            }
            found = answers(&mut prover, game.starts(), with_values, watch);
        }
        drop(prover);
        match found {
            Ok((decisions, worths)) => Ok(Self { game, decisions, worths }),
            Err(error @ SolveError::TooBig { .. })
                if let Some(board) = outlook().and_then(|it| it.workable) =>
            {
                Err(Error::new(Problem::TooBigButFor { error: error.into(), board }))
            }
            Err(error) => Err(error.into()),
        }
    }

    pub fn values(&self) -> Vec<Value> {
        let grundy = |index: usize| self.worths.as_ref()?[index].as_ref()?.grundy;
        self.decisions
            .iter()
            .enumerate()
            .map(|(index, it)| Value { winner: it.winner, plies: None, grundy: grundy(index) })
            .collect()
    }

    fn winner(&self) -> Option<Player> {
        winner_with_best_placing(&self.game.rules, self.game.starts(), &self.values())
    }

    /// `is_plain` adds the keys of plain `solve`, as far as they are known.
    pub fn to_json(&self, is_plain: bool) -> serde_json::Map<String, serde_json::Value> {
        let rules = &self.game.rules;
        let name = |winner: Option<Player>| winner.map(|winner| rules.player_name(winner));
        let start = |(index, (position, decision)): (usize, (&Position, &Decision))| {
            let (mv, winner) = (decision.mv.map(|mv| rules.write_move(position, mv)), name(decision.winner));
            let mut start = json!({"position": rules.write_position(position), "winner": winner, "move": mv});
            if let Some(worths) = &self.worths {
                start["grundy"] = json!(worths[index].as_ref().and_then(|worth| worth.grundy));
                start["value"] = json!(worths[index].as_ref().map(|worth| &worth.value));
            }
            if is_plain {
                let all_lose = decision.winner == Some(position.mover.other());
                let known =
                    if all_lose { rules.legal_moves(position) } else { decision.mv.into_iter().collect() };
                let known = known.into_iter().map(
                    |mv| json!({"move": rules.write_move(position, mv), "winner": winner, "plies": null}),
                );
                (start["plies"], start["grundy"], start["moves"]) =
                    (json!(null), start["grundy"].take(), known.collect());
            }
            start
        };
        let starts = self.game.starts().iter().zip(&self.decisions).enumerate().map(start).collect();
        [("starts".into(), starts), ("winner".into(), json!(name(self.winner())))].into_iter().collect()
    }

    /// What a table of boards shows with `--value`.
    pub fn value_cell(&self) -> Option<String> {
        let values =
            self.worths.as_ref()?.iter().map(|worth| worth.as_ref().map_or("-", |worth| &worth.value));
        Some(words::join(values.collect::<std::collections::BTreeSet<_>>(), " "))
    }

    pub fn paragraphs(&self) -> Vec<String> {
        const MOST_ROWS: usize = 20;
        let (rules, starts, values) = (&self.game.rules, self.game.starts(), self.values());
        let mut paragraphs = vec![
            format!("{}, {}", catalogue::title(rules), rules.board),
            Solution::of(rules, starts, &values).to_string(),
        ];
        let written = |index: usize| self.decisions[index].mv.map(|mv| rules.write_move(&starts[index], mv));
        if let [_] = starts {
            paragraphs.extend(written(0).map(|step| tr!("a-winning-move", step)));
            paragraphs.extend(self.worths.as_ref().map(|worths| match &worths[0] {
                Some(worth) => worth_in_words(rules, worth),
                None => tr!("there-is-no-value").into(),
            }));
            return paragraphs;
        }
        let row = |index: usize| {
            let value = self
                .worths
                .as_ref()
                .map(|worths| worths[index].as_ref().map_or("-".into(), |it| it.value.clone()));
            let forecast = words::capitalised(Forecast::of(rules, values[index], starts[index].mover));
            let cells =
                [super::solve::name_of(rules, &starts[index]), forecast, written(index).unwrap_or_default()];
            cells.into_iter().chain(value).collect()
        };
        let heading = [tr!("start"), tr!("with-best-play"), tr!("winning-move-heading")].into_iter();
        let heading =
            heading.chain(self.worths.as_ref().map(|_| tr!("value-heading"))).map(String::from).collect();
        paragraphs.push(output::table(
            &[heading].into_iter().chain((0..starts.len().min(MOST_ROWS)).map(row)).collect::<Vec<_>>(),
        ));
        paragraphs.extend((starts.len() > MOST_ROWS).then(|| tr!("json-lists-every-start").into()));
        paragraphs
    }
}

fn worth_in_words(rules: &Rules, worth: &Worth) -> String {
    let value = worth
        .grundy
        .map_or_else(|| tr!("the-value-is", value = worth.value), |grundy| tr!("grundy-value", grundy));
    let parts = worth
        .parts
        .iter()
        .map(|part| format!("\n  {}: {}", crate::rules::write_blocks(&part.squares), part.value));
    let sum = if worth.parts.is_empty() {
        String::new()
    } else {
        format!("\n{}", tr!("it-is-the-sum-of-its-parts"))
    };
    format!("{value} {}{sum}{}", worth.meaning(rules), parts.collect::<String>())
}
