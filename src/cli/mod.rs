//! Arguments in, text or JSON out.

mod arguments;
mod check;
mod count;
mod diagram;
mod exercises;
mod explain;
mod export;
mod help;
mod input;
mod output;
mod quick;
mod review;
mod solve;
mod solved;
mod survey;

use std::ffi::OsString;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::CommandFactory;

use crate::catalogue;
use crate::rules::Rules;
use crate::say::Language;
use crate::say::List;
use arguments::{Cli, Command, GameOptions, RecordsArgs};
use output::{Answer, Failure};

pub fn main() -> ExitCode {
    if let Some(file) = dropped_file(std::env::args_os().skip(1).collect()) {
        return output::exit_code(open_window(None, Vec::new(), Some(&file), None));
    }
    output::exit_code(help::parse().and_then(|Cli { command, lang }| {
        let command = command.unwrap_or(Command::Play { game: None, options: GameOptions::default() });
        let mut out = std::io::BufWriter::new(output::Stdout);
        let answer = run(command, lang, &mut out)?;
        out.flush()?;
        Ok(answer)
    }))
}

/// The file of `foxrook FILE`, which is how a desktop passes one that is dropped on the icon.
fn dropped_file(arguments: Vec<OsString>) -> Option<PathBuf> {
    let [argument] = &arguments[..] else { return None };
    let is_command = argument == "help" || Cli::command().find_subcommand(argument).is_some();
    let is_flag = argument.as_encoded_bytes().starts_with(b"-");
    let path = PathBuf::from(argument);
    (!is_command && !is_flag && path.is_file()).then_some(path)
}

fn run(command: Command, language: Option<Language>, out: &mut dyn Write) -> Answer {
    match command {
        Command::Play { game, options } => play(game, &options, language),
        Command::Replay(records) => replay(&records, language),
        Command::Review(args) => review::run(&args, out),
        Command::Export(args) => export::run(&args, out),
        Command::Solve(args)
            if args.game.options.board.as_ref().is_some_and(|board| board.contains("..")) =>
        {
            survey::run(&args, out)
        }
        Command::Solve(args) => solve::run(&args, out),
        Command::Explain(args) => explain::run(&args, out),
        Command::Exercises(args) => exercises::run(&args, out),
        Command::Count(args) => count::run(&args, out),
        Command::Check(args) => check::run(&args, out),
        Command::Games { name: Some(name) } => {
            out.write_all(catalogue::find(&name)?.source.as_bytes())?;
            Ok(true)
        }
        Command::Games { name: None } => {
            let row = |entry: &catalogue::Entry| {
                Rules::parse(entry.source).map(|rules| {
                    vec![entry.name.into(), rules.board.to_string(), catalogue::title(&rules).into()]
                })
            };
            writeln!(
                out,
                "{}",
                output::table(&catalogue::GAMES.iter().map(row).collect::<Result<Vec<_>, _>>()?)
            )?;
            Ok(true)
        }
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut help::command(), "foxrook", &mut script);
            out.write_all(&script)?;
            Ok(true)
        }
    }
}

fn play(game: Option<String>, options: &GameOptions, language: Option<Language>) -> Answer {
    if game.is_none() && options.board.is_none() && options.position.is_none() {
        return open_window(None, Vec::new(), None, language);
    }
    let game = input::game(game.as_deref().unwrap_or(catalogue::FOXES), options)?;
    open_window(Some(game), Vec::new(), None, language)
}

fn replay(args: &RecordsArgs, language: Option<Language>) -> Answer {
    open_window(
        None,
        input::records(args)?,
        Some(args.file.as_path()).filter(|file| file.is_file()),
        language,
    )
}

fn open_window(
    game: Option<input::Game>,
    records: Vec<crate::Record>,
    file: Option<&Path>,
    language: Option<Language>,
) -> Answer {
    #[cfg(feature = "app")]
    let cause = match crate::app::run(crate::app::Launch {
        game: game.map(|game| (game.rules, game.set_up)),
        records,
        file: file.map(Into::into),
        language,
        text: None,
    }) {
        Ok(()) => return Ok(true),
        Err(cause) => cause,
    };
    #[cfg(not(feature = "app"))]
    let (_, cause) = ((game, records, file, language), tr!("this-copy-was-built-without"));
    let commands = List::and(["review", "export", "solve", "explain", "count", "check", "games"]);
    Err(Failure::new(tr!("no-window-in-terminal", cause, commands)))
}
