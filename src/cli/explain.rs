use std::io::Write;
use std::time::Duration;

use serde_json::json;

use super::arguments::ExplainArgs;
use super::output::{self, Answer, Failure, note, with_progress};
use super::{diagram, input};
use crate::check::Task;
use crate::draw::{Figure, Picture};
use crate::explain::Sheet;
use crate::quick::explain;
use crate::rules::Rules;
use crate::say::Language;
use crate::words;

/// The ideas that need no solver are tried whether or not it finishes.
const SOLVING_TIME: Duration = Duration::from_secs(20);

const WIDTH: usize = 100;

pub fn run(args: &ExplainArgs, out: &mut dyn Write) -> Answer {
    let extension = output::extension(args.output.as_deref());
    if let Some(path) = &args.output {
        if path != "-" && !matches!(extension.as_deref(), Some("rhai" | "pdf" | "svg" | "png")) {
            return Err(Failure::new(tr!("output-is-a-rule")));
        }
        input::protect_rules(&args.game.game, path)?;
    }
    let game = input::game(&args.game.game, &args.game.options)?;
    let (rules, memory) = (game.rules.clone(), args.memory.bytes());
    if game.set_up.as_ref().is_some_and(|position| rules.ending(position).is_some()) {
        return Err(crate::Error::new(crate::problem::Problem::NothingLeft).into());
    }
    let explanation = with_progress(tr!("doing-explain"), |watch| {
        explain(&Task { rules: game.rules, set_up: game.set_up, memory, watch }, SOLVING_TIME)
    })?;
    let rule = explanation.rule();
    match (&args.output, rule) {
        (Some(path), _) if let Some(kind @ ("pdf" | "svg" | "png")) = extension.as_deref() => {
            let sheet = explanation.sheet(&rules);
            let picture = || Picture::of_figures(&sheet.title, &rules, &sheet.figures);
            let bytes = match kind {
                "pdf" => sheet.pdf(&rules),
                "svg" => picture().svg().into(),
                _ => picture().png(),
            };
            output::save(path, &bytes)?
        }
        (Some(path), Some(rule)) if path == "-" => {
            output::save_text(path, &rule.script(&rules), out)?;
            return Ok(true);
        }
        (Some(path), Some(rule)) => output::save_text(path, &rule.script(&rules), out)?,
        (Some(path), None) => note(&tr!("no-rule-to-save", path = path.display().to_string())),
        (None, _) => {}
    }
    if !args.json {
        writeln!(out, "{}", words::printable(&text(&rules, &explanation.sheet(&rules))))?;
        return Ok(rule.is_some());
    }
    // JSON is the same in every language.
    let answer = Language::ENGLISH.during(|| {
        json!({
            "found": rule.is_some(),
            "winner": explanation.winner().map(|winner| rules.player_name(winner)),
            "idea": rule.map(|rule| rule.idea.name()),
            "text": text(&rules, &explanation.sheet(&rules)),
            "script": rule.map(|rule| rule.script(&rules)),
            "pictures": rule.map_or(0, |rule| rule.idea.pictures()),
        })
    });
    output::json(out, &answer)?;
    Ok(rule.is_some())
}

fn text(rules: &Rules, sheet: &Sheet) -> String {
    let mut parts =
        vec![format!("{}\n{}", sheet.title, sheet.answer), words::wrapped(&sheet.rule, WIDTH).join("\n")];
    parts.extend(sheet.about_figures.clone());
    match &sheet.figures[..] {
        [] => {}
        figures if sheet.about_figures.is_some() => parts.extend(side_by_side(rules, figures)),
        figures => {
            parts.extend(figures[0].number.map(|_| tr!("pictures-in-words").into()));
            parts.extend(figures.iter().map(|figure| picture(rules, figure)));
        }
    }
    for (heading, paragraphs) in &sheet.sections {
        let lines = paragraphs.iter().flat_map(|paragraph| words::wrapped(paragraph, WIDTH - 2));
        parts.push(words::join([heading.to_string()].into_iter().chain(lines), "\n  "));
    }
    parts.join("\n\n")
}

fn picture(rules: &Rules, figure: &Figure) -> String {
    let mark = |square| {
        let pair = figure.pairs.iter().position(|&(a, b)| a == square || b == square);
        let label = figure.map.iter().find(|label| label.square == square);
        pair.map(|index| (index + 1).to_string()).or_else(|| Some(label?.text.clone()))
    };
    let has_marks = !figure.pairs.is_empty() || !figure.map.is_empty();
    let board =
        if has_marks { diagram::grid(rules, mark) } else { diagram::position(rules, &figure.position) };
    let hidden = usize::from(rules.board.ranks - figure.window.1.rank());
    let number = figure.number.map(|number| format!("{number}. ")).unwrap_or_default();
    let caption = words::wrapped(&format!("{number}{}", figure.caption), WIDTH).join("\n");
    format!("{caption}\n{}", words::join(board.lines().skip(hidden), "\n"))
}

/// Positions in rows, each under the name of the player to move, where that matters.
fn side_by_side(rules: &Rules, figures: &[Figure]) -> Vec<String> {
    let lines = |figure: &Figure| -> Vec<String> {
        let board = diagram::pieces(rules, &figure.position);
        [format!("     {}", figure.heading(rules))].into_iter().chain(board.lines().map(Into::into)).collect()
    };
    let boards: Vec<_> = figures.iter().map(lines).collect();
    let width = boards.iter().flatten().map(|line| line.chars().count()).max().unwrap_or(1);
    let row = |boards: &[Vec<String>]| {
        let line = |index: usize| boards.iter().map(|board| board[index].clone()).collect();
        output::table(&(0..boards[0].len()).map(line).collect::<Vec<_>>()).trim_start_matches('\n').into()
    };
    boards.chunks((WIDTH / (width + 2)).max(1)).map(row).collect()
}
