use std::io::Write;

use super::arguments::SolveArgs;
use super::diagram;
use super::output::{self, Answer, with_progress};
use super::solved::{Found, Solved, check_options};
use crate::rules::{KindId, Move, Player, Position, Rules};
use crate::solve::{Appraisal, Forecast, MoveValue, Solution, Value, Watch};
use crate::{catalogue, words};

pub fn run(args: &SolveArgs, out: &mut dyn Write) -> Answer {
    let game = super::input::game(&args.game.game, &args.game.options)?;
    check_options(args, &game.rules)?;
    let mut answer = with_progress(tr!("doing-solving"), |watch| Found::find(game, args, watch))?;
    if args.json {
        output::json(out, &answer.to_json(args))?;
        return Ok(true);
    }
    let paragraphs = match &mut answer {
        Found::Solved(solved) => with_progress(tr!("doing-solving"), |watch| solved.paragraphs(watch)),
        Found::Proved(proved) => proved.paragraphs(),
    };
    writeln!(out, "{}", paragraphs.join("\n\n"))?;
    Ok(true)
}

impl Solved {
    fn paragraphs(&mut self, watch: &Watch) -> Vec<String> {
        let rules = self.game.rules.clone();
        let mut paragraphs = vec![format!("{}, {}", catalogue::title(&rules), rules.board), self.headline()];
        let starts = self.game.starts();
        let shown = if starts.len() == 1 { &starts[0] } else { rules.initial() };
        paragraphs.extend((!shown.pieces.is_empty()).then(|| diagram::position(&rules, shown)));
        paragraphs.push(if starts.len() == 1 { self.first_moves() } else { self.table_of_starts() });
        paragraphs.extend(self.answers(watch));
        paragraphs.extend(self.map(watch));
        paragraphs.extend(self.census.map(|census| {
            let [first, second] = Player::BOTH.map(|player| rules.side(player));
            let turn =
                if rules.traits.is_impartial { first.to_string() } else { tr!("either-player").into() };
            let ([first_wins, second_wins], draws) = (census.wins, census.draws());
            tr!("census", positions = census.positions, turn, first, first_wins, second, second_wins, draws)
        }));
        paragraphs.retain(|paragraph| !paragraph.is_empty());
        paragraphs
    }

    fn headline(&self) -> String {
        let (rules, first) = (&self.game.rules, self.starts[0].value);
        let verdict = Solution::of(rules, self.game.starts(), &self.values());
        match first.grundy {
            Some(grundy) if self.starts.len() == 1 => format!("{verdict} {}", tr!("grundy-value", grundy)),
            _ => verdict.to_string(),
        }
    }

    fn first_moves(&self) -> String {
        let (rules, start) = (&self.game.rules, &self.game.starts()[0]);
        let mut moves = self.starts[0].moves.clone();
        moves.sort_by_key(|(_, value)| std::cmp::Reverse(value.score_for(start.mover)));
        let groups = moves.chunk_by(|a, b| a.1 == b.1).map(|group| {
            let written = words::join(group.iter().map(|&(mv, _)| rules.write_move(start, mv)), " ");
            vec![format!("  {}:", MoveValue::of(group[0].1, start.mover, start.mover)), written]
        });
        if moves.is_empty() {
            String::new()
        } else {
            format!(
                "{}.\n{}",
                tr!("headline-to-move", player = rules.side(start.mover)),
                output::table(&groups.collect::<Vec<_>>())
            )
        }
    }

    fn table_of_starts(&self) -> String {
        const MOST_ROWS: usize = 20;
        let rules = &self.game.rules;
        if self.starts.len() > MOST_ROWS {
            return self.summary_of_starts();
        }
        let row = |(start, appraisal): (&Position, &Appraisal)| {
            let name = name_of(rules, start);
            let winning: Vec<_> = appraisal
                .moves
                .iter()
                .filter(|(_, value)| value.winner == Some(start.mover))
                .map(|&(mv, _)| rules.write_move(start, mv))
                .collect();
            let moves = match winning.len() {
                0 => tr!("none").into(),
                count if count > 2 && count == appraisal.moves.len() => tr!("all-moves", moves = count),
                _ => winning.join(" "),
            };
            vec![name, words::capitalised(Forecast::of(rules, appraisal.value, start.mover)), moves]
        };
        let mut rows =
            vec![vec![tr!("start").into(), tr!("with-best-play").into(), tr!("winning-first-moves").into()]];
        rows.extend(self.game.starts().iter().zip(&self.starts).map(row));
        output::table(&rows)
    }

    /// A row for each result, with the starts that end soonest as examples.
    fn summary_of_starts(&self) -> String {
        const EXAMPLES: usize = 3;
        let rules = &self.game.rules;
        let mut starts: Vec<_> = self.game.starts().iter().zip(self.values()).collect();
        starts.sort_by_key(|(_, value)| (value.winner.is_none(), value.winner, value.plies));
        let row = |group: &[(&Position, Value)]| {
            let moves =
                [group[0], group[group.len() - 1]].map(|(start, value)| value.winners_moves(start.mover));
            let length = match moves {
                [Some(least), Some(most)] if least < most => format!("{least}–{most}"),
                [least, _] => least.map(|least| least.to_string()).unwrap_or_default(),
            };
            let examples =
                words::join(group.iter().take(EXAMPLES).map(|(start, _)| name_of(rules, start)), "; ");
            let result = Forecast::of(rules, Value { plies: None, ..group[0].1 }, Player::First);
            vec![words::capitalised(result), tr!("number-of-starts", starts = group.len()), length, examples]
        };
        let heading =
            [tr!("with-best-play"), tr!("starts-heading"), tr!("moves-to-win"), tr!("for-example-heading")];
        let rows = starts.chunk_by(|a, b| a.1.winner == b.1.winner).map(row);
        let rows: Vec<_> = [heading.map(String::from).into()].into_iter().chain(rows).collect();
        format!("{}\n{}", output::table(&rows), tr!("json-lists-every-start"))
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
                value.winner == Some(after.mover)
                    && mv.vector().is_some()
                    && reply.vector() == mv.vector()
                    && reply.from() != mv.to()
            });
            let reply = copy.map(|(reply, _)| *reply).or(replies.best_moves(after).next())?;
            Some(format!("  {} {}", rules.write_move(start, mv), rules.write_move(after, reply)))
        };
        let pairs: Vec<_> = appraisal.moves.iter().zip(&after).zip(&replies).filter_map(pair).collect();
        let table = output::table(&pairs.chunks(5).map(<[_]>::to_vec).collect::<Vec<_>>());
        (!pairs.is_empty()).then(|| {
            format!(
                "{}\n{table}",
                tr!("from-each-move-and-a-winning", position = rules.write_position(start))
            )
        })
    }

    fn map(&mut self, watch: &Watch) -> Option<String> {
        let (rules, kind) = (&self.game.rules, KindId(0));
        if rules.kinds.len() > 1 || !rules.noun(kind).is_alone {
            return None;
        }
        let values = self.solver.map(&Position::default(), kind, watch).ok()?;
        let value = |square| values.iter().find(|(at, _)| *at == square).map(|(_, value)| *value);
        let results = diagram::grid(rules, |square| {
            Some(["L", "=", "."][(value(square)?.sign_for(Player::First) + 1) as usize].into())
        });
        let draws = values.iter().filter(|(_, value)| value.winner.is_none()).count();
        let mut text = format!("{}\n{results}", tr!("map-of-losses", piece = rules.noun(kind), draws));
        if values.iter().any(|(_, value)| value.grundy.is_some()) {
            text += &format!(
                "\n\n{}\n{}",
                tr!("grundy-values"),
                diagram::grid(rules, |square| Some(
                    value(square)?.grundy.map_or("-".into(), |grundy| grundy.to_string())
                ))
            );
        }
        Some(text)
    }
}

/// A start, by the pieces that were placed.
pub fn name_of(rules: &Rules, start: &Position) -> String {
    let mut placed = start.clone();
    for piece in &rules.initial().pieces {
        placed.lift(piece.square());
    }
    let kinds = placed.pieces.chunk_by(|a, b| a.kind() == b.kind()).map(|pieces| {
        let square = words::join(pieces.iter().map(|piece| piece.square()), " ");
        tr!("piece-on-square", piece = rules.noun(pieces[0].kind()), square)
    });
    words::join(kinds, ", ")
}
