//! Parses the command line, with its help and its errors in the language that `--lang` asks for.

use std::error::Error as _;

use clap::error::{ContextKind, ErrorKind};
use clap::{Arg, ArgAction, Command, CommandFactory, FromArgMatches};

use super::arguments::Cli;
use super::output::Failure;
use crate::say::Language;

/// Read ahead of the parser, whose help must already be in it.
fn asked_language() -> Option<Language> {
    let arguments: Vec<String> =
        std::env::args_os().map(|argument| argument.to_string_lossy().into()).collect();
    let apart = arguments.windows(2).find(|pair| pair[0] == "--lang").map(|pair| pair[1].as_str());
    Language::find(apart.or_else(|| arguments.iter().find_map(|argument| argument.strip_prefix("--lang=")))?)
}

pub fn parse() -> Result<Cli, Failure> {
    asked_language().unwrap_or(Language::ENGLISH).make_current();
    match command().try_get_matches().and_then(|matches| Cli::from_arg_matches(&matches)) {
        Ok(cli) => Ok(cli),
        // clap's own errors say more, but only in English.
        Err(error) if !error.use_stderr() || Language::current() == Language::ENGLISH => error.exit(),
        Err(error) => Err(reworded(&error)),
    }
}

fn reworded(error: &clap::Error) -> Failure {
    let parts = [ContextKind::InvalidSubcommand, ContextKind::InvalidArg, ContextKind::InvalidValue];
    let what = crate::words::join(parts.into_iter().filter_map(|kind| error.get(kind)), " ");
    let problem = match error.kind() {
        ErrorKind::UnknownArgument | ErrorKind::InvalidSubcommand => tr!("unknown-argument", what),
        ErrorKind::MissingRequiredArgument => tr!("missing-argument", what),
        _ => tr!("wrong-argument", what),
    };
    let cause = error.source().map(|cause| format!(" ({cause})")).unwrap_or_default();
    Failure::new(format!("{problem}{cause}\n{}", tr!("see-the-help")))
}

pub fn command() -> Command {
    let version = Arg::new("version").short('V').long("version").action(ArgAction::Version);
    let mut command = with_help(Cli::command().disable_version_flag(true).arg(version));
    command.build();
    command.mut_subcommand("help", |help| help.about(tr!("help-help")))
}

fn with_help(command: Command) -> Command {
    let text = |id: String| Language::current().find_text(&id.replace('_', "-"));
    let name = command.get_name().to_owned();
    let describe = |argument: Arg| {
        let (id, is_positional) = (argument.get_id().to_string(), argument.is_positional());
        let as_option = if is_positional { None } else { text(format!("help-{id}-option")) };
        let help = text(format!("help-{name}-{id}")).or(as_option).or_else(|| text(format!("help-{id}")));
        let heading = if is_positional { tr!("heading-arguments") } else { tr!("heading-options") };
        argument.help(help.unwrap_or_default()).help_heading(heading)
    };
    let usage = tr!("heading-usage");
    let mut command = command
        .disable_help_flag(true)
        .arg(Arg::new("help").short('h').long("help").action(ArgAction::Help))
        .mut_args(describe)
        .mut_subcommands(with_help)
        .about(text(format!("help-{name}")).unwrap_or_default())
        .subcommand_help_heading(tr!("heading-commands"))
        .help_template(format!("{{about-with-newline}}\n{usage}: {{usage}}\n\n{{all-args}}{{after-help}}"));
    if let Some(after) = text(format!("help-after-{name}")) {
        command = command.after_help(after);
    }
    command
}

#[test]
fn every_command_and_flag_has_help_in_every_language() {
    for language in Language::all() {
        let root = language.during(command);
        for command in root.get_subcommands().chain([&root]).filter(|command| command.get_name() != "help") {
            let texts = command.get_arguments().map(Arg::get_help).chain([command.get_about()]);
            assert!(
                texts.into_iter().all(|text| text.is_some_and(|text| text.to_string().len() > 5)),
                "{command}"
            );
        }
    }
}
