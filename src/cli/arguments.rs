use std::path::PathBuf;

use clap::{Args, Parser, Subcommand, ValueHint};

use crate::solve::default_memory;

/// Play, replay and exactly solve small chessboard games. With no command, opens the board.
#[derive(Parser)]
#[command(name = "foxrook", version, after_help = EXAMPLES)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
}

const EXAMPLES: &str = "\
Examples:
  foxrook                                 play Foxes and the Rabbit
  foxrook mine.toml                       open a record, rules file or script
  foxrook replay game.txt                 watch a list of moves
  foxrook solve two-rooks                 who wins, and how?
  foxrook solve foxes --board 4..8x4..8   the winner on many boards
  foxrook check two-rooks copy-the-move   prove a strategy
  foxrook games foxes > mine.toml         start a game of your own

Exit status: 0 done; 1 done, and the answer is no; 2 could not be done.";

#[derive(Subcommand)]
pub enum Command {
    /// Open the board
    Play {
        /// A built-in game or a rules file [default: the game in progress]
        #[arg(value_hint = ValueHint::FilePath)]
        game: Option<String>,
        #[command(flatten)]
        options: GameOptions,
    },
    /// Open the board and animate a recorded game
    Replay(RecordsArgs),
    /// Print a recorded game with its result, illegal steps and mistakes
    Review(ReviewArgs),
    /// Write records in clean form, a game as a GIF, or a position as SVG or PNG
    Export(ExportArgs),
    /// Say who wins each start, how fast and by which moves
    Solve(SolveArgs),
    /// Count the reachable positions, or the sequences of moves
    Count(CountArgs),
    /// Prove or refute a strategy or a claim
    Check(CheckArgs),
    /// List the built-in games, or print one's rules file
    Games {
        /// The game whose rules to print
        name: Option<String>,
    },
    /// Print a script that teaches a shell to complete these commands
    Completions {
        /// The shell to write it for
        shell: clap_complete::Shell,
    },
}

#[derive(Args, Default)]
pub struct GameOptions {
    /// Use another board, as in 10x10
    #[arg(long, value_name = "FILESxRANKS")]
    pub board: Option<String>,
    /// Start from this position, as in "rook a2 c2; First to move"
    #[arg(long, value_name = "TEXT")]
    pub position: Option<String>,
}

#[derive(Args)]
pub struct GameArgs {
    /// A built-in game (see `foxrook games`) or a rules file
    #[arg(value_hint = ValueHint::FilePath)]
    pub game: String,
    #[command(flatten)]
    pub options: GameOptions,
}

#[derive(Args)]
pub struct RecordsArgs {
    /// A record, or - for standard input
    pub file: PathBuf,
    /// The game, where the record does not name it
    #[arg(long, default_value = crate::catalogue::FOXES, value_hint = ValueHint::FilePath)]
    pub game: String,
    #[command(flatten)]
    pub options: GameOptions,
}

#[derive(Args)]
pub struct Memory {
    /// The most memory to use, as in 16G or 500M [default: half of the machine's]
    #[arg(long, value_name = "SIZE", value_parser = parse_size)]
    memory: Option<u64>,
}

impl Memory {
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
        .ok_or("write a number and K, M, G or T, as in 16G or 500M".into())
}

#[derive(Args)]
pub struct ReviewArgs {
    #[command(flatten)]
    pub records: RecordsArgs,
    #[command(flatten)]
    pub memory: Memory,
    /// Print JSON
    #[arg(long)]
    pub json: bool,
}

#[derive(Args)]
pub struct ExportArgs {
    #[command(flatten)]
    pub records: RecordsArgs,
    /// The file to write: .txt, .gif, .svg or .png [default: text to standard output]
    #[arg(short, long, value_name = "OUT")]
    pub output: Option<PathBuf>,
    /// Which game of the file, from 1 [default: the first for pictures, all for text]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    pub number: Option<u32>,
    /// Draw the position after this many single moves [default: the last]
    #[arg(long, value_name = "N")]
    pub ply: Option<usize>,
    /// Draw an arrow, as in a1-a4; may be given several times
    #[arg(long, value_name = "MOVE")]
    pub arrow: Vec<String>,
    /// Colour every square by the result if the piece on this square stood there
    #[arg(long, value_name = "SQUARE")]
    pub map: Option<String>,
    /// Draw the board from the other side
    #[arg(long)]
    pub flip: bool,
    /// The board's longer side in pixels [default: 480 for a GIF, else 640]
    #[arg(long, value_name = "PIXELS", value_parser = clap::value_parser!(u32).range(100..=4000))]
    pub size: Option<u32>,
    #[command(flatten)]
    pub memory: Memory,
}

#[derive(Args)]
#[command(
    after_help = "With ranges, as in --board 2..9x2..9, or --board 2..9 for square boards, prints a table of winners."
)]
pub struct SolveArgs {
    #[command(flatten)]
    pub game: GameArgs,
    /// Also count the wins among all placements of the same pieces
    #[arg(long)]
    pub all: bool,
    /// Leave out how long the game lasts, which is faster and needs less memory
    #[arg(long)]
    pub winner_only: bool,
    #[command(flatten)]
    pub memory: Memory,
    /// Print JSON
    #[arg(long)]
    pub json: bool,
}

#[derive(Args)]
pub struct CountArgs {
    #[command(flatten)]
    pub game: GameArgs,
    /// Count the sequences of 1 to N single moves instead
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(0..=1000))]
    pub depth: Option<u16>,
    #[command(flatten)]
    pub memory: Memory,
    /// Print JSON
    #[arg(long)]
    pub json: bool,
}

#[derive(Args)]
pub struct CheckArgs {
    #[command(flatten)]
    pub game: GameArgs,
    /// A Rhai script, or the name of an example such as copy-the-move
    pub script: PathBuf,
    /// Write the counterexample to this file, to replay it
    #[arg(short, long, value_name = "RECORD")]
    pub output: Option<PathBuf>,
    #[command(flatten)]
    pub memory: Memory,
    /// Print JSON
    #[arg(long)]
    pub json: bool,
}
