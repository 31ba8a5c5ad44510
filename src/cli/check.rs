use std::io::Write;

use serde_json::json;

use super::arguments::CheckArgs;
use super::input::{self, Source};
use super::output::{self, Answer, Failure, note, with_progress};
use crate::check::{EXAMPLES, Evidence, MAX_SCRIPT_BYTES, Task, Verdict, check};
use crate::problem::FileKind;
use crate::words;

pub fn run(args: &CheckArgs, out: &mut dyn Write) -> Answer {
    if matches!(output::extension(args.output.as_deref()).as_deref(), Some("gif" | "png" | "svg")) {
        return Err(Failure::new(tr!("output-is-a-record")));
    }
    if let Some(path) = &args.output {
        input::protect_rules(&args.game.game, path)?;
        output::protect(&args.script, "script", path)?;
    }
    let game = input::game(&args.game.game, &args.game.options)?;
    let script = match EXAMPLES
        .iter()
        .find(|example| args.script.as_os_str() == example.name && !args.script.is_file())
    {
        Some(example) => Source { name: example.name.into(), text: example.source.into() },
        None => Source::read(&args.script, MAX_SCRIPT_BYTES, FileKind::Script)?,
    };
    let memory = args.memory.bytes();
    let report = with_progress(tr!("doing-check"), |watch| {
        // A record is the same in every language.
        let task = Task { rules: game.rules, set_up: game.set_up, memory, watch };
        crate::say::Language::ENGLISH.during(|| check(&task, &script.text))
    });
    let report = report.map_err(|error| script.blame(error))?;
    for line in &report.printed {
        note(&tr!("the-script-printed", line));
    }
    match (&args.output, &report.record) {
        (Some(path), Some(record)) => output::save_text(path, record, out)?,
        (Some(path), None) => note(&tr!("no-counterexample", path = path.display().to_string())),
        (None, _) => {}
    }
    let verdict = report.verdict;
    match report.evidence {
        _ if !args.json => writeln!(out, "{}", words::printable(&words::join(&report.findings, "\n")))?,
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
