//! Arguments in, text or JSON out.

mod arguments;
mod check;
mod count;
mod diagram;
mod export;
mod input;
mod output;
mod review;
mod solve;
mod survey;

use std::ffi::OsString;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::{CommandFactory, Parser};

use crate::rules::Rules;
use crate::{catalogue, words};
use arguments::{Cli, Command, GameOptions, RecordsArgs};
use output::{Answer, Failure};

pub fn main() -> ExitCode {
    if let Some(file) = dropped_file(std::env::args_os().skip(1).collect()) {
        return output::exit_code(open_window(None, Vec::new(), Some(&file)));
    }
    let command =
        Cli::parse().command.unwrap_or(Command::Play { game: None, options: GameOptions::default() });
    let mut out = std::io::BufWriter::new(output::Stdout);
    let answer = run(command, &mut out).and_then(|answer| Ok(out.flush().map(|()| answer)?));
    output::exit_code(answer)
}

/// The file of `foxrook FILE`, which is how a desktop passes one that is dropped on the icon.
fn dropped_file(arguments: Vec<OsString>) -> Option<PathBuf> {
    let [argument] = &arguments[..] else { return None };
    let is_command = argument == "help" || Cli::command().find_subcommand(argument).is_some();
    let is_flag = argument.as_encoded_bytes().starts_with(b"-");
    let path = PathBuf::from(argument);
    (!is_command && !is_flag && path.is_file()).then_some(path)
}

fn run(command: Command, out: &mut dyn Write) -> Answer {
    match command {
        Command::Play { game, options } => play(game, &options),
        Command::Replay(records) => replay(&records),
        Command::Review(args) => review::run(&args, out),
        Command::Export(args) => export::run(&args, out),
        Command::Solve(args) => solve::run(&args, out),
        Command::Count(args) => count::run(&args, out),
        Command::Check(args) => check::run(&args, out),
        Command::Games { name: Some(name) } => {
            out.write_all(catalogue::find(&name)?.source.as_bytes())?;
            Ok(true)
        }
        Command::Games { name: None } => {
            let row = |entry: &catalogue::Entry| {
                Rules::parse(entry.source)
                    .map(|rules| vec![entry.name.into(), rules.board.to_string(), rules.name().into()])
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
            clap_complete::generate(shell, &mut Cli::command(), "foxrook", &mut script);
            out.write_all(&script)?;
            Ok(true)
        }
    }
}

fn play(game: Option<String>, options: &GameOptions) -> Answer {
    if game.is_none() && options.board.is_none() && options.position.is_none() {
        return open_window(None, Vec::new(), None);
    }
    let game = input::game(game.as_deref().unwrap_or(catalogue::FOXES), options)?;
    open_window(Some(game), Vec::new(), None)
}

fn replay(args: &RecordsArgs) -> Answer {
    open_window(None, input::records(args)?, Some(args.file.as_path()).filter(|file| file.is_file()))
}

fn open_window(game: Option<input::Game>, records: Vec<crate::Record>, file: Option<&Path>) -> Answer {
    #[cfg(feature = "app")]
    let cause = match crate::app::run(crate::app::Launch {
        game: game.map(|game| (game.rules, game.set_up)),
        records,
        file: file.map(Into::into),
    }) {
        Ok(()) => return Ok(true),
        Err(cause) => cause,
    };
    #[cfg(not(feature = "app"))]
    let (_, cause) = ((game, records, file), "this copy was built without the `app` feature");
    let commands = words::list(["review", "export", "solve", "count", "check", "games"], "and");
    Err(Failure::new(format!(
        "the board cannot be opened: {cause}.\nThese commands work without a window: {commands}. See `foxrook --help`."
    )))
}
