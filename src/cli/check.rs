use std::io::Write;

use serde_json::json;

use super::arguments::CheckArgs;
use super::input::{self, Source};
use super::output::{self, Answer, Failure, note, with_progress};
use crate::check::{EXAMPLES, Evidence, MAX_SCRIPT_BYTES, Task, Verdict, check};
use crate::words;

pub fn run(args: &CheckArgs, out: &mut dyn Write) -> Answer {
    if matches!(output::extension(args.output.as_deref()).as_deref(), Some("gif" | "png" | "svg")) {
        return Err(Failure::new(
            "-o writes a record, such as line.txt; `foxrook export` makes a picture of it",
        ));
    }
    if let Some(path) = &args.output {
        input::protect_rules(&args.game.game, path)?;
        output::protect(&args.script, "the script", path)?;
    }
    let game = input::game(&args.game.game, &args.game.options)?;
    let script = match EXAMPLES
        .iter()
        .find(|example| args.script.as_os_str() == example.name && !args.script.is_file())
    {
        Some(example) => Source { name: example.name.into(), text: example.source.into() },
        None => Source::read(&args.script, MAX_SCRIPT_BYTES, "a script")?,
    };
    let memory = args.memory.bytes();
    let report = with_progress("Checking", |watch| {
        check(&Task { rules: game.rules, set_up: game.set_up, memory, watch }, &script.text)
    });
    let report = report.map_err(|error| script.blame(error))?;
    report.printed.iter().for_each(|line| note(&format!("the script printed: {line}")));
    match (&args.output, &report.record) {
        (Some(path), Some(record)) => output::save_text(path, record, out)?,
        (Some(path), None) => {
            note(&format!("there is no counterexample, so {} was not written", path.display()))
        }
        (None, _) => {}
    }
    let verdict = report.verdict;
    match report.evidence {
        _ if !args.json => writeln!(out, "{}", words::printable(&report.sentences.join("\n")))?,
        Evidence::Strategy { reached, start, line } => {
            output::json(
                out,
                &json!({"verdict": verdict, "line": start.as_ref().map(|_| line), "start": start, "reached": reached}),
            )?;
        }
        Evidence::Claim { covered, wrong, position } => {
            output::json(
                out,
                &json!({"verdict": verdict, "covered": covered, "wrong": wrong, "position": position}),
            )?;
        }
    }
    Ok(verdict == Verdict::Proved)
}
