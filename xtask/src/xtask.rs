//! The project's chores. Run `cargo xtask` for the list.

mod bench;
mod browser_test;
mod desktop;
mod hand_in;
mod notices;
mod page;
mod pictures;
mod pupil;
mod screen;
mod webdriver;
mod window_test;

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use anyhow::{Result, bail};
use xshell::{Shell, cmd};

const USAGE: &str = "\
cargo xtask hand-in        build target/i363.zip
cargo xtask page           build target/foxrook.html, the browser version
cargo xtask pictures       redraw every picture in the docs, then the PDFs
cargo xtask pdf            set docs/i363.pdf and its Hungarian twin with Typst
cargo xtask notices        collect the libraries' licences with cargo-about; --check only compares
cargo xtask bench [--all]  time the solver against a plain one; --all adds 14x14, which needs 9 GB
cargo xtask levels         play the computer's levels against each other
cargo xtask test-window    play in real windows under Xvfb
cargo xtask test-browser   play in target/foxrook.html under headless Chromium";

fn main() -> Result<()> {
    let sh = &Shell::new()?;
    sh.change_dir(Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap_or(Path::new(".")));
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["hand-in"] => hand_in::build(sh),
        ["page"] => page::build(sh).map(drop),
        ["pictures"] => pictures::draw(sh).and_then(|()| pictures::set_pdf(sh)),
        ["pdf"] => pictures::set_pdf(sh),
        ["notices"] => notices::write(sh),
        ["notices", "--check"] => notices::check(sh),
        ["bench"] => bench::run(sh, false),
        ["bench", "--all"] => bench::run(sh, true),
        ["levels"] => Ok(cmd!(sh, "cargo test --lib each_level_beats -- --ignored --nocapture").run()?),
        ["test-window"] => window_test::run(sh),
        ["test-browser"] => browser_test::run(sh),
        _ => bail!("choose one of these:\n{USAGE}"),
    }
}

/// Where cargo builds. What is handed on always goes to target/, wherever that is.
fn build_folder(sh: &Shell) -> PathBuf {
    sh.current_dir().join(sh.var("CARGO_TARGET_DIR").unwrap_or("target".into()))
}

fn release_program(sh: &Shell) -> Result<PathBuf> {
    cmd!(sh, "cargo build --release --locked").run()?;
    Ok(build_folder(sh).join("release/foxrook"))
}

/// Tries until `attempt` gives something. The limit is only there to end a run that has gone wrong.
fn eventually<T>(what: &str, mut attempt: impl FnMut() -> Result<Option<T>>) -> Result<T> {
    let began = Instant::now();
    loop {
        match attempt() {
            Ok(Some(found)) => return Ok(found),
            last if began.elapsed() > Duration::from_secs(60) => {
                bail!("waited in vain for {what} ({:?})", last.err())
            }
            _ => std::thread::sleep(Duration::from_millis(100)),
        }
    }
}

/// A program that is killed when this is dropped.
struct Running(std::process::Child);

impl Drop for Running {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}
