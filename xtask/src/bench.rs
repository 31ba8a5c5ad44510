//! Times whole processes, and prints the tables in docs/solver.md and docs/quick.md. Peak memory comes from GNU time.

use std::path::Path;
use std::time::Instant;

use anyhow::{Context, Result};
use xshell::{Shell, cmd};

use crate::desktop::Desktop;
use crate::screen::WIN;

/// For docs/quick.md: the arguments, and how often to run them.
const QUICK: &[(&str, usize)] = &[
    ("domineering --board 6x6 --quick", 5),
    ("domineering --board 7x7 --quick", 5),
    ("domineering --board 8x8 --quick", 3),
    ("cram --board 6x5 --value", 5),
    ("cram --board 7x5 --value", 3),
    ("cram --board 12x3 --value", 5),
    ("clobber --board 5x4 --quick", 5),
    ("clobber --board 5x5 --quick", 1),
    ("clobber --board 8x3 --quick", 1),
    ("kings --board 8x8 --value", 5),
    ("tests/data/puzzles/squares.toml --quick", 5),
    ("knight-trail --board 25x25 --quick", 5),
    ("breakthrough --board 4x5 --quick", 5),
    ("breakthrough --board 5x5 --quick", 3),
    ("foxes --board 16x16 --quick", 5),
    ("foxes --board 18x18 --quick", 3),
    ("foxes --board 20x20 --quick", 1),
];

struct Figures {
    seconds: f64,
    megabytes: f64,
    answer: String,
}

impl Figures {
    fn of(mut times: Vec<f64>, kilobytes: f64, answer: String) -> Self {
        times.sort_by(f64::total_cmp);
        Self { seconds: times[times.len() / 2], megabytes: kilobytes * 1024.0 / 1e6, answer }
    }
}

fn measure(sh: &Shell, program: &Path, arguments: &str, runs: usize) -> Result<Figures> {
    let arguments: Vec<&str> = arguments.split(' ').collect();
    let mut times = Vec::new();
    let began = Instant::now();
    let output = cmd!(sh, "time -f %M {program}").args(&arguments).output().context("GNU time is needed")?;
    let kilobytes: f64 = String::from_utf8(output.stderr)?.trim().parse()?;
    let text = String::from_utf8(output.stdout)?;
    let answer =
        text.lines().find_map(|line| line.strip_prefix("With best play, ")).unwrap_or_default().into();
    times.push(began.elapsed().as_secs_f64());
    for _ in 1..runs {
        let began = Instant::now();
        cmd!(sh, "{program}").args(&arguments).ignore_stdout().quiet().run()?;
        times.push(began.elapsed().as_secs_f64());
    }
    Ok(Figures::of(times, kilobytes, answer))
}

/// From the start of the process until a screenshot shows the moves' values, so this errs on the slow side.
fn measure_window(sh: &Shell, runs: usize) -> Result<Figures> {
    let (mut times, mut kilobytes) = (Vec::new(), 0.0);
    for _ in 0..runs {
        let desktop = Desktop::start(sh, "1366x768")?;
        let settings = Path::new(&desktop.sh.var("FOXROOK_HOME")?).join("settings.json");
        sh.write_file(settings, r#"{"format": 1, "analysis": true}"#)?;
        let began = Instant::now();
        let position = "fox b1 d1 f1 h1 j1; rabbit e10; Foxes to move";
        let (app, main, _) =
            desktop.launch(&["play", "foxes", "--board", "10x10", "--position", position])?;
        crate::eventually("the values", || Ok(desktop.look(&main)?.runs(WIN).pop()))?;
        times.push(began.elapsed().as_secs_f64());
        let status = sh.read_file(format!("/proc/{}/status", app.0.id()))?;
        let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")?.strip_suffix("kB"));
        kilobytes = peak.context("the peak memory is not known")?.trim().parse()?;
    }
    Ok(Figures::of(times, kilobytes, String::new()))
}

pub fn run(sh: &Shell, with_the_largest: bool) -> Result<()> {
    let foxrook = crate::release_program(sh)?;
    cmd!(sh, "cargo build --release --locked --example best_play").run()?;
    let (best_play, baseline) =
        (foxrook.with_file_name("examples/best_play"), foxrook.with_file_name("baseline"));
    cmd!(sh, "rustc --edition 2024 -C opt-level=3 -o {baseline} xtask/src/baseline.rs").run()?;
    let rows = [
        (&foxrook, "solve foxes", 31, Some(("foxes", 5))),
        (&foxrook, "solve foxes --board 10x10 --all --winner-only", 11, None),
        (&best_play, "foxes 10x10", 5, None),
        (&foxrook, "solve foxes --board 12x12", 3, None),
        (&foxrook, "solve breakthrough --board 3x6", 3, Some(("breakthrough", 1))),
        (&foxrook, "check two-rooks copy-the-move --board 26x26", 5, None),
        (&foxrook, "check bishops mirror --board 8x8", 5, None),
        (&foxrook, "explain foxes", 5, None),
        (&foxrook, "explain two-rooks --board 26x26", 3, None),
        (&foxrook, "explain bishops --board 26x26", 5, None),
    ];
    let largest = with_the_largest.then_some((
        &foxrook,
        "solve foxes --board 14x14 --winner-only --memory 16G",
        1,
        None,
    ));
    println!("| Command | Time | Memory | Baseline | Times faster | Answer |\n|---|---|---|---|---|---|");
    for (program, arguments, runs, rival) in rows.into_iter().chain(largest) {
        let ours = measure(sh, program, arguments, runs)?;
        let rival = rival.map(|(game, runs)| measure(sh, &baseline, game, runs)).transpose()?;
        let comparison = rival.map_or(" |".into(), |rival| {
            format!("{:.2} s, {:.0} MB | {:.0}", rival.seconds, rival.megabytes, rival.seconds / ours.seconds)
        });
        let name = program.file_name().unwrap_or_default().display();
        println!(
            "| `{name} {arguments}` | {:.3} s | {:.0} MB | {comparison} | {} |",
            ours.seconds, ours.megabytes, ours.answer
        );
    }
    let Figures { seconds, megabytes, .. } = measure_window(sh, 5)?;
    println!("| The window, with Analysis of foxes 10x10 | {seconds:.2} s | {megabytes:.0} MB | | | |");
    println!("\n| `solve` | Time | Memory | Answer |\n|---|---|---|---|");
    for &(arguments, runs) in QUICK.iter().filter(|&&(_, runs)| with_the_largest || runs > 1) {
        let Figures { seconds, megabytes, answer } =
            measure(sh, &foxrook, &format!("solve {arguments}"), runs)?;
        println!("| `{arguments}` | {seconds:.2} s | {megabytes:.0} MB | {answer} |");
    }
    Ok(())
}
