//! `solve` over a range of boards.

use std::collections::BTreeSet;
use std::io::Write;
use std::ops::RangeInclusive;
use std::sync::Arc;

use serde_json::json;

use super::arguments::SolveArgs;
use super::input::{Game, Source};
use super::output::{self, Answer, Failure, with_progress};
use super::solved::{Found, check_options};
use crate::Error;
use crate::rules::{BoardSize, MAX_SIDE, Player, Rules};
use crate::solve::winner_with_best_placing;

pub fn run(args: &SolveArgs, out: &mut dyn Write) -> Answer {
    let ranges = args.game.options.board.as_deref().unwrap_or_default();
    let boards =
        boards(ranges).ok_or_else(|| Failure::new(tr!("write-board-ranges", ranges, limit = MAX_SIDE)))?;
    let source = Source::of_rules(&args.game.game)?;
    // Rules that fit none of the boards, and not even their own, are faulty rather than unlucky.
    let fitting = boards.iter().find_map(|&board| Rules::parse_on(&source.text, Some(board)).ok());
    let rules =
        fitting.map_or_else(|| Rules::parse(&source.text), Ok).map_err(|error| source.blame(error))?;
    check_options(args, &rules)?;
    let solve = |board: BoardSize| -> Result<Found, Error> {
        let rules = rules.with_board(board)?;
        let set_up =
            args.game.options.position.as_ref().map(|text| rules.parse_position(text)).transpose()?;
        with_progress(&tr!("solving-board", board), |watch| {
            Found::find(Game { rules: Arc::new(rules), set_up }, args, watch)
        })
    };
    if args.json {
        let entry = |&board: &BoardSize| {
            let answer = solve(board).map_or_else(
                |error| {
                    [(
                        "error".into(),
                        crate::say::Language::ENGLISH.during(|| error.problem.to_string()).into(),
                    )]
                    .into_iter()
                    .collect()
                },
                |solution| solution.to_json(args),
            );
            [("board".into(), json!(board.to_string()))]
                .into_iter()
                .chain(answer)
                .collect::<serde_json::Map<_, _>>()
        };
        output::json(out, &json!({"boards": boards.iter().map(entry).collect::<Vec<_>>()}))?;
        return Ok(true);
    }
    let mut remarks = Vec::new();
    let mut summarise = |&board: &BoardSize| match solve(board) {
        Ok(solution) => {
            let [first, second] = Player::BOTH.map(|player| rules.side(player));
            let census = if let Found::Solved(solved) = &solution { solved.census } else { None };
            remarks.extend(census.map(|all| {
                tr!(
                    "census-of-a-board",
                    board,
                    positions = all.positions,
                    first,
                    first_wins = all.wins[0],
                    second,
                    second_wins = all.wins[1]
                )
            }));
            match &solution {
                _ if args.grundy => grundy_cell(&solution),
                Found::Proved(proved) if let Some(value) = proved.value_cell() => value,
                _ => cell(&solution),
            }
        }
        Err(error) => {
            remarks.push(format!("{board}: {}", error.problem));
            "-".into()
        }
    };
    let cells: Vec<String> = boards.iter().map(&mut summarise).collect();
    let game = crate::catalogue::title(&rules);
    let heading = if args.grundy {
        tr!("grundy-values-by-board", game)
    } else if args.value {
        tr!("values-by-board", game)
    } else if args.winner_only || args.quick {
        tr!("who-wins", game)
    } else {
        tr!("who-wins-and-how-fast", game)
    };
    writeln!(out, "{heading}\n\n{}", output::table(&rows(&boards, &cells)))?;
    if cells.iter().any(|cell| cell.ends_with('*')) {
        remarks.insert(0, format!("* {}", tr!("with-the-best-placing")));
    }
    if !remarks.is_empty() {
        writeln!(out, "\n{}", remarks.join("\n"))?;
    }
    Ok(true)
}

fn boards(text: &str) -> Option<Vec<BoardSize>> {
    let range = |text: &str| -> Option<RangeInclusive<u8>> {
        let (least, most) = text.split_once("..").unwrap_or((text, text));
        Some(least.trim().parse().ok()?..=most.trim_start_matches('=').trim().parse().ok()?)
            .filter(|range| !range.is_empty())
    };
    let sizes: Vec<(u8, u8)> = match text.split_once(['x', 'X', '×']) {
        Some((files, ranks)) => {
            let ranks = range(ranks)?;
            range(files)?.flat_map(|files| ranks.clone().map(move |ranks| (files, ranks))).collect()
        }
        None => range(text)?.map(|side| (side, side)).collect(),
    };
    sizes.into_iter().map(|(files, ranks)| BoardSize::new(files, ranks).ok()).collect()
}

fn cell(solution: &Found) -> String {
    let (game, values) = (solution.game(), solution.values());
    let winner = winner_with_best_placing(&game.rules, game.starts(), &values);
    let name = winner.map_or(tr!("winner-drawn").into(), |winner| game.rules.side(winner).to_string());
    if values.iter().any(|value| value.winner != winner) {
        return format!("{name}*");
    }
    let starts = values.iter().zip(game.starts());
    match starts.filter_map(|(value, position)| value.winners_moves(position.mover)).max() {
        Some(moves) => format!("{name} {moves}"),
        None => name,
    }
}

/// The different values of the starts. Where play need not end there is none.
fn grundy_cell(solution: &Found) -> String {
    let values: BTreeSet<Option<u32>> = solution.values().iter().map(|value| value.grundy).collect();
    crate::words::join(
        values.into_iter().map(|value| value.map_or("∞".into(), |value| value.to_string())),
        ",",
    )
}

/// A grid of files by ranks where both vary, else a list.
fn rows(boards: &[BoardSize], cells: &[String]) -> Vec<Vec<String>> {
    let heights = boards.iter().filter(|board| board.files == boards[0].files).count();
    if heights == 1 || heights == boards.len() {
        return boards.iter().zip(cells).map(|(board, cell)| vec![board.to_string(), cell.clone()]).collect();
    }
    let header = [String::new()]
        .into_iter()
        .chain(boards.iter().step_by(heights).map(|board| tr!("counted-files", files = board.files)));
    let row = |index: usize| {
        [tr!("counted-ranks", ranks = boards[index].ranks)]
            .into_iter()
            .chain(cells[index..].iter().step_by(heights).cloned())
            .collect()
    };
    [header.collect()].into_iter().chain((0..heights).map(row)).collect()
}
