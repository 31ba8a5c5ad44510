//! Times whole processes, and prints the table in docs/solver.md. Peak memory comes from GNU time.

use std::path::Path;
use std::time::Instant;

use anyhow::{Context, Result};
use xshell::{Shell, cmd};

struct Figures {
    seconds: f64,
    megabytes: f64,
    answer: String,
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
    times.sort_by(f64::total_cmp);
    Ok(Figures { seconds: times[times.len() / 2], megabytes: kilobytes * 1024.0 / 1e6, answer })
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
    Ok(())
}
