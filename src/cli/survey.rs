//! `solve` over a range of boards.

use std::io::Write;
use std::ops::RangeInclusive;
use std::sync::Arc;

use serde_json::json;

use super::arguments::SolveArgs;
use super::input::{Game, Source};
use super::output::{self, Answer, Failure, with_progress};
use super::solve::{Solution, check_census};
use crate::rules::{BoardSize, MAX_SIDE, Player, Rules};
use crate::{Error, words};

pub fn run(args: &SolveArgs, ranges: &str, out: &mut dyn Write) -> Answer {
    let boards = boards(ranges).ok_or_else(|| {
        Failure::new(format!(
            "--board {ranges}: write ranges within 1 to {MAX_SIDE}, as in 2..9x2..9, 3x2..9 or 2..9"
        ))
    })?;
    let source = Source::of_rules(&args.game.game)?;
    // Rules that fit none of the boards, and not even their own, are faulty rather than unlucky.
    let fitting = boards.iter().find_map(|&board| Rules::parse_on(&source.text, Some(board)).ok());
    let rules =
        fitting.map_or_else(|| Rules::parse(&source.text), Ok).map_err(|error| source.blame(error))?;
    check_census(args, &rules)?;
    let solve = |board: BoardSize| -> Result<Solution, Error> {
        let rules = rules.with_board(board)?;
        let set_up =
            args.game.options.position.as_ref().map(|text| rules.parse_position(text)).transpose()?;
        Ok(with_progress(&format!("Solving {board}"), |watch| {
            Solution::find(Game { rules: Arc::new(rules), set_up }, args, watch)
        })?)
    };
    if args.json {
        let entry = |&board: &BoardSize| {
            let answer = solve(board).map_or_else(
                |error| [("error".into(), error.message.into())].into_iter().collect(),
                |solution| solution.to_json(),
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
            let [first, second] = Player::BOTH.map(|player| rules.player_name(player));
            remarks.extend(solution.census.map(|all| {
                format!(
                    "{board}: of {} positions, {first} {}, {second} {}",
                    all.positions, all.wins[0], all.wins[1]
                )
            }));
            cell(&solution)
        }
        Err(error) => {
            remarks.push(format!("{board}: {}", error.message));
            "-".into()
        }
    };
    let cells: Vec<String> = boards.iter().map(&mut summarise).collect();
    let how_long = if args.winner_only { "" } else { ", and in how many moves at most" };
    writeln!(out, "{}: who wins{how_long}\n\n{}", rules.name(), output::table(&rows(&boards, &cells)))?;
    if cells.iter().any(|cell| cell.ends_with('*')) {
        remarks.insert(0, "* With the best placing. Some starts have another result.".into());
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

fn cell(solution: &Solution) -> String {
    let winner = solution.winner();
    let name = winner.map_or("Draw", |winner| solution.game.rules.player_name(winner));
    if solution.starts.iter().any(|start| start.value.winner != winner) {
        return format!("{name}*");
    }
    let starts = solution.starts.iter().zip(solution.game.starts());
    match starts.filter_map(|(start, position)| start.value.winners_moves(position.mover)).max() {
        Some(moves) => format!("{name} {moves}"),
        None => name.into(),
    }
}

/// A grid of files by ranks where both vary, else a list.
fn rows(boards: &[BoardSize], cells: &[String]) -> Vec<Vec<String>> {
    let heights = boards.iter().filter(|board| board.files == boards[0].files).count();
    if heights == 1 || heights == boards.len() {
        return boards.iter().zip(cells).map(|(board, cell)| vec![board.to_string(), cell.clone()]).collect();
    }
    let header = [String::new()]
        .into_iter()
        .chain(boards.iter().step_by(heights).map(|board| words::counted(board.files, "file")));
    let row = |index: usize| {
        [words::counted(boards[index].ranks, "rank")]
            .into_iter()
            .chain(cells[index..].iter().step_by(heights).cloned())
            .collect()
    };
    [header.collect()].into_iter().chain((0..heights).map(row)).collect()
}
