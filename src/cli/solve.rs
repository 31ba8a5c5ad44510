use std::io::Write;

use serde_json::json;

use super::arguments::SolveArgs;
use super::input::Game;
use super::output::{self, Answer, Failure, with_progress};
use super::{diagram, survey};
use crate::rules::{KindId, Move, Player, Position, Rules};
use crate::solve::{Appraisal, Census, Options, SolveError, Solver, Value, Watch};
use crate::words::{self, thousands};

pub struct Solution {
    pub game: Game,
    pub starts: Vec<Appraisal>,
    pub census: Option<Census>,
    solver: Solver,
}

pub fn run(args: &SolveArgs, out: &mut dyn Write) -> Answer {
    if let Some(boards) = args.game.options.board.as_deref().filter(|board| board.contains("..")) {
        return survey::run(args, boards, out);
    }
    let game = super::input::game(&args.game.game, &args.game.options)?;
    check_census(args, &game.rules)?;
    let mut solution = with_progress("Solving", |watch| Solution::find(game, args, watch))?;
    if args.json {
        output::json(out, &solution.to_json())?;
    } else {
        writeln!(out, "{}", with_progress("Solving", |watch| solution.paragraphs(watch)).join("\n\n"))?;
    }
    Ok(true)
}

pub fn check_census(args: &SolveArgs, rules: &Rules) -> Result<(), Failure> {
    if args.all && !rules.traits.keeps_its_pieces {
        return Err(Failure::new("--all needs a game whose pieces do not come, go, stack or leave trails"));
    }
    Ok(())
}

impl Solution {
    pub fn find(game: Game, args: &SolveArgs, watch: &Watch) -> Result<Self, SolveError> {
        let options =
            Options { memory: args.memory.bytes(), winner_only: args.winner_only, one_question: true };
        let mut solver = Solver::with_options(game.rules.clone(), options);
        let census = args.all.then(|| solver.census(&game.starts()[0], watch)).transpose()?;
        Ok(Self { starts: solver.appraise(game.starts(), watch)?, game, census, solver })
    }

    fn values(&self) -> Vec<Value> {
        self.starts.iter().map(|start| start.value).collect()
    }

    /// Who wins the whole game, placements included.
    pub fn winner(&self) -> Option<Player> {
        self.game.rules.winner_with_best_placing(self.game.starts(), &self.values())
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

    fn paragraphs(&mut self, watch: &Watch) -> Vec<String> {
        let rules = self.game.rules.clone();
        let mut paragraphs = vec![format!("{}, {}", rules.name(), rules.board), self.headline()];
        let starts = self.game.starts();
        let shown = if starts.len() == 1 { &starts[0] } else { rules.initial() };
        paragraphs.extend((!shown.pieces.is_empty()).then(|| diagram::position(&rules, shown)));
        paragraphs.push(if starts.len() == 1 { self.first_moves() } else { self.table_of_starts() });
        paragraphs.extend(self.answers(watch));
        paragraphs.extend(self.map(watch));
        paragraphs.extend(self.census.map(|census| {
            let wins = Player::BOTH.map(|player| {
                format!("{} {}", rules.player_does(player, "win"), thousands(census.wins[player.index()]))
            });
            let turn =
                if rules.traits.is_impartial { rules.player_name(Player::First) } else { "either player" };
            format!(
                "Of all {} positions with these pieces and {turn} to move, {}, {}, and {} are drawn.",
                thousands(census.positions),
                wins[0],
                wins[1],
                thousands(census.draws())
            )
        }));
        paragraphs.retain(|paragraph| !paragraph.is_empty());
        paragraphs
    }

    fn headline(&self) -> String {
        let (rules, first) = (&self.game.rules, self.starts[0].value);
        let verdict = rules.describe_verdict(self.game.starts(), &self.values());
        match first.grundy.filter(|_| self.starts.len() == 1) {
            Some(grundy) => format!("{verdict} The Grundy value is {grundy}."),
            None => verdict,
        }
    }

    fn first_moves(&self) -> String {
        let (rules, start) = (&self.game.rules, &self.game.starts()[0]);
        let mut moves = self.starts[0].moves.clone();
        moves.sort_by_key(|(_, value)| std::cmp::Reverse(value.score_for(start.mover)));
        let groups = moves.chunk_by(|a, b| a.1 == b.1).map(|group| {
            let written = words::join(group.iter().map(|&(mv, _)| rules.write_move(start, mv)), " ");
            vec![format!("  {}:", group[0].1.describe_move(start.mover, start.mover)), written]
        });
        if moves.is_empty() {
            String::new()
        } else {
            format!(
                "{} to move.\n{}",
                rules.player_name(start.mover),
                output::table(&groups.collect::<Vec<_>>())
            )
        }
    }

    fn table_of_starts(&self) -> String {
        const MOST_ROWS: usize = 60;
        let rules = &self.game.rules;
        let row = |(start, appraisal): (&Position, &Appraisal)| {
            let mut placed = start.clone();
            rules.initial().pieces.iter().for_each(|piece| _ = placed.lift(piece.square()));
            let name = words::join(
                placed
                    .pieces
                    .iter()
                    .map(|piece| format!("{} on {}", rules.kind(piece.kind()).name, piece.square())),
                ", ",
            );
            let winning: Vec<_> = appraisal
                .moves
                .iter()
                .filter(|(_, value)| value.winner == Some(start.mover))
                .map(|&(mv, _)| rules.write_move(start, mv))
                .collect();
            let moves = match winning.len() {
                0 => "none".into(),
                count if count > 2 && count == appraisal.moves.len() => format!("all {count}"),
                _ => winning.join(" "),
            };
            vec![name, appraisal.value.describe(rules, start.mover), moves]
        };
        let mut rows = vec![vec!["Start".into(), "With best play".into(), "Winning first moves".into()]];
        rows.extend(self.game.starts().iter().zip(&self.starts).take(MOST_ROWS).map(row));
        let rest = self.starts.len().saturating_sub(MOST_ROWS);
        let more = if rest > 0 {
            format!("\nand {} more, which --json lists.", thousands(rest))
        } else {
            String::new()
        };
        format!("{}{more}", output::table(&rows))
    }

    /// Where the opener loses, the answer to the puzzle is the replies. Impartial games have them solved already.
    fn answers(&mut self, watch: &Watch) -> Option<String> {
        let (rules, start, appraisal) = (&self.game.rules, &self.game.starts()[0], &self.starts[0]);
        if !rules.traits.is_impartial
            || appraisal.value.sign_for(start.mover) >= 0
            || !(1..=40).contains(&appraisal.moves.len())
        {
            return None;
        }
        let after: Vec<_> = appraisal.moves.iter().map(|&(mv, _)| rules.after(start, mv)).collect();
        let replies = self.solver.appraise(&after, watch).ok()?;
        let pair = |((&(mv, _), after), replies): ((&(Move, _), &Position), &Appraisal)| {
            // Where copying the move wins, that is the pattern to show, even if another reply is quicker.
            let copy = replies.moves.iter().find(|(reply, value)| {
                value.winner == Some(after.mover) && reply.vector() == mv.vector() && reply.from() != mv.to()
            });
            let reply = copy
                .map(|(reply, _)| *reply)
                .filter(|_| mv.vector().is_some())
                .or(replies.best_moves(after).next())?;
            Some(format!("  {} {}", rules.write_move(start, mv), rules.write_move(after, reply)))
        };
        let pairs: Vec<_> = appraisal.moves.iter().zip(&after).zip(&replies).filter_map(pair).collect();
        let table = output::table(&pairs.chunks(5).map(<[_]>::to_vec).collect::<Vec<_>>());
        (!pairs.is_empty()).then(|| {
            format!("From \"{}\", each move and a winning reply:\n{table}", rules.write_position(start))
        })
    }

    fn map(&mut self, watch: &Watch) -> Option<String> {
        let (rules, kind) = (&self.game.rules, KindId(0));
        if rules.kinds.len() > 1 || !rules.is_alone(kind) {
            return None;
        }
        let values = self.solver.map(&Position::default(), kind, watch).ok()?;
        let value = |square| values.iter().find(|(at, _)| *at == square).map(|(_, value)| *value);
        let results = diagram::grid(rules, |square| {
            Some(["L", "=", "."][(value(square)?.sign_for(Player::First) + 1) as usize].into())
        });
        let draws = if values.iter().any(|(_, value)| value.winner.is_none()) {
            ", and = where they draw"
        } else {
            ""
        };
        let mut text = format!(
            "With the {} on a square marked L, the player to move loses{draws}:\n{results}",
            rules.noun(kind)
        );
        if values.iter().any(|(_, value)| value.grundy.is_some()) {
            text += &format!(
                "\n\nGrundy values:\n{}",
                diagram::grid(rules, |square| Some(
                    value(square)?.grundy.map_or("-".into(), |grundy| grundy.to_string())
                ))
            );
        }
        Some(text)
    }
}
