//! The commands and their flags. Their help is in locales/, under `help-`.

use std::path::PathBuf;

use clap::{Args, Parser, Subcommand, ValueHint};

use crate::say::Language;
use crate::say::List;
use crate::solve::default_memory;

#[derive(Parser)]
#[command(name = "foxrook", version)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[arg(long, global = true, value_name = "CODE", value_parser = parse_language)]
    pub lang: Option<Language>,
}

fn parse_language(code: &str) -> Result<Language, String> {
    Language::find(code)
        .ok_or_else(|| tr!("choose-a-language", codes = List::or(Language::all().map(Language::code))))
}

#[derive(Subcommand)]
pub enum Command {
    Play {
        #[arg(value_hint = ValueHint::FilePath)]
        game: Option<String>,
        #[command(flatten)]
        options: GameOptions,
    },
    Replay(RecordsArgs),
    Review(ReviewArgs),
    Export(ExportArgs),
    Solve(SolveArgs),
    Explain(ExplainArgs),
    Exercises(ExercisesArgs),
    Count(CountArgs),
    Check(CheckArgs),
    Games {
        name: Option<String>,
    },
    Completions {
        shell: clap_complete::Shell,
    },
}

#[derive(Args, Default)]
pub struct GameOptions {
    #[arg(long, value_name = "FILESxRANKS")]
    pub board: Option<String>,
    #[arg(long, value_name = "TEXT")]
    pub position: Option<String>,
}

#[derive(Args)]
pub struct GameArgs {
    #[arg(value_hint = ValueHint::FilePath)]
    pub game: String,
    #[command(flatten)]
    pub options: GameOptions,
}

#[derive(Args)]
pub struct RecordsArgs {
    pub file: PathBuf,
    #[arg(long, default_value = crate::catalogue::FOXES, hide_default_value = true, value_hint = ValueHint::FilePath)]
    pub game: String,
    #[command(flatten)]
    pub options: GameOptions,
}

#[derive(Args)]
pub struct Memory {
    #[arg(long, value_name = "SIZE", value_parser = parse_size)]
    memory: Option<u64>,
}

impl Memory {
    pub fn is_given(&self) -> bool {
        self.memory.is_some()
    }

    pub fn bytes(&self) -> u64 {
        self.memory.unwrap_or_else(default_memory)
    }
}

fn parse_size(text: &str) -> Result<u64, String> {
    let text = text.trim().to_ascii_uppercase();
    let text = text.trim_end_matches('B').trim_end_matches('I');
    let units = ['K', 'M', 'G', 'T'].into_iter().zip([10, 20, 30, 40]);
    let size = units.into_iter().find_map(|(unit, shift)| {
        Some(text.strip_suffix(unit)?.trim().parse::<f64>().ok()? * (1_u64 << shift) as f64)
    });
    size.filter(|size| size.is_finite() && *size >= 1.0)
        .map(|size| size as u64)
        .ok_or(tr!("write-a-size").into())
}

#[derive(Args)]
pub struct ReviewArgs {
    #[command(flatten)]
    pub records: RecordsArgs,
    #[arg(value_name = "FILE")]
    pub more_files: Vec<PathBuf>,
    #[command(flatten)]
    pub memory: Memory,
    #[arg(long)]
    pub json: bool,
}

#[derive(Args)]
pub struct ExportArgs {
    #[command(flatten)]
    pub records: RecordsArgs,
    #[arg(short, long, value_name = "OUT")]
    pub output: Option<PathBuf>,
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    pub number: Option<u32>,
    #[arg(long, value_name = "N")]
    pub ply: Option<usize>,
    #[arg(long, value_name = "MOVE")]
    pub arrow: Vec<String>,
    #[arg(long, value_name = "SQUARE")]
    pub map: Option<String>,
    #[arg(long)]
    pub flip: bool,
    #[arg(long, value_name = "PIXELS", value_parser = clap::value_parser!(u32).range(100..=4000))]
    pub size: Option<u32>,
    #[command(flatten)]
    pub memory: Memory,
}

#[derive(Args)]
pub struct SolveArgs {
    #[command(flatten)]
    pub game: GameArgs,
    #[arg(long)]
    pub all: bool,
    #[arg(long)]
    pub winner_only: bool,
    #[arg(long)]
    pub grundy: bool,
    #[arg(long, conflicts_with = "all")]
    pub quick: bool,
    #[arg(long, conflicts_with = "all")]
    pub value: bool,
    #[command(flatten)]
    pub memory: Memory,
    #[arg(long)]
    pub json: bool,
}

#[derive(Args)]
pub struct ExplainArgs {
    #[command(flatten)]
    pub game: GameArgs,
    #[arg(short, long, value_name = "FILE")]
    pub output: Option<PathBuf>,
    #[command(flatten)]
    pub memory: Memory,
    #[arg(long)]
    pub json: bool,
}

#[derive(Args)]
pub struct ExercisesArgs {
    #[command(flatten)]
    pub game: GameArgs,
    #[arg(long, value_name = "N", default_value_t = 9, hide_default_value = true, value_parser = clap::value_parser!(u16).range(1..=500))]
    pub count: u16,
    #[arg(long, value_name = "1..5", value_parser = clap::value_parser!(u8).range(1..=5))]
    pub level: Option<u8>,
    #[arg(long, value_name = "N", default_value_t = 1, hide_default_value = true)]
    pub seed: u64,
    #[arg(short, long, value_name = "FILE")]
    pub output: Option<PathBuf>,
    #[command(flatten)]
    pub memory: Memory,
    #[arg(long)]
    pub json: bool,
}

#[derive(Args)]
pub struct CountArgs {
    #[command(flatten)]
    pub game: GameArgs,
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(0..=1000))]
    pub depth: Option<u16>,
    #[command(flatten)]
    pub memory: Memory,
    #[arg(long)]
    pub json: bool,
}

#[derive(Args)]
pub struct CheckArgs {
    #[command(flatten)]
    pub game: GameArgs,
    pub script: PathBuf,
    #[arg(short, long, value_name = "RECORD")]
    pub output: Option<PathBuf>,
    #[command(flatten)]
    pub memory: Memory,
    #[arg(long)]
    pub json: bool,
}
