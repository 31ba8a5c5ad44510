//! Redraws the pictures in docs/pictures with the program itself, and sets the PDF.

use std::time::Duration;

use anyhow::{Context, Result};
use xshell::{Shell, cmd};

use crate::desktop::Desktop;

const HURRYING: &str = include_str!("../../assets/lessons/foxes-hurrying.txt");
const WALL: &str = include_str!("../../assets/lessons/foxes-wall.txt");
const COPYING: &str = include_str!("../../assets/lessons/two-rooks-copying.txt");

/// The file, the record, and the flags for `foxrook export`.
const EXPORTS: &[(&str, &str, &str)] = &[
    ("foxes.gif", include_str!("../../tests/data/records/games/best-play.txt"), "--size 360"),
    ("foxes-start.svg", WALL, "--ply 0 --arrow d1-c2 --arrow d1-e2 --arrow e8-d7 --arrow e8-f7"),
    ("foxes-wall.svg", WALL, "--ply 24"),
    ("foxes-three-rows.svg", WALL, "--ply 14 --arrow f3-e4"),
    ("foxes-trapped.svg", WALL, ""),
    ("foxes-choice.svg", HURRYING, "--ply 6 --arrow e2-d3"),
    ("foxes-hurry.svg", HURRYING, "--ply 6 --arrow g2-f3"),
    ("foxes-gap.svg", HURRYING, "--ply 10"),
    ("foxes-escaped.svg", HURRYING, ""),
    ("rooks-start.svg", COPYING, "--ply 0"),
    ("rooks-along.svg", COPYING, "--ply 1 --arrow a1-a4"),
    ("rooks-across.svg", COPYING, "--ply 3 --arrow a5-d5"),
    ("rooks-end.svg", COPYING, ""),
    ("rooks-gap.svg", include_str!("../../assets/lessons/two-rooks-in-line.txt"), "--ply 2 --arrow a2-b2"),
    ("rooks-map.svg", "[Game \"two-rooks\"] [Position \"rook d4 d5\"] *", "--map d5"),
];

pub fn draw(sh: &Shell) -> Result<()> {
    let program = crate::release_program(sh)?;
    sh.create_dir("docs/pictures")?;
    for (name, record, flags) in EXPORTS {
        let size = if flags.contains("--size") { &[][..] } else { &["--size", "320"] };
        cmd!(sh, "{program} export - -o docs/pictures/{name} {size...}")
            .args(flags.split_whitespace())
            .stdin(record)
            .run()?;
    }
    for (game, name, language) in [("foxes", "foxes-book", "en"), ("foxes", "foxes-book-hu", "hu")] {
        cmd!(sh, "{program} explain {game} --lang {language} -o docs/pictures/{name}.svg")
            .ignore_stdout()
            .run()?;
    }
    learn_page(sh)?;
    screenshot(sh, "en", "screenshot.png")?;
    screenshot(sh, "hu", "screenshot-hu.png")
}

fn screenshot(sh: &Shell, language: &str, name: &str) -> Result<()> {
    let desktop = Desktop::start(sh, "1366x900")?;
    let (_app, main, moves) =
        desktop.launch(&["replay", "--lang", language, "tests/data/records/games/two-mistakes.txt"])?;
    desktop.input(&format!("windowsize {main} 1030 760 windowmove {main} 0 0 windowsize {moves} 300 760 windowmove {moves} 1044 0"))?;
    desktop.key(&main, "End ctrl+e e 2 BackSpace BackSpace")?;
    desktop.input("mousemove 0 0")?;
    std::thread::sleep(Duration::from_secs(2));
    let file = format!("png24:docs/pictures/{name}");
    cmd!(desktop.sh, "import -window root {file}").run()?;
    Ok(cmd!(sh, "convert {file} -trim +repage -fill #cfd3d6 -opaque black -bordercolor #cfd3d6 -border 12 -strip {file}").run()?)
}

/// After the first slip.
fn learn_page(sh: &Shell) -> Result<()> {
    let desktop = Desktop::start(sh, "1366x900")?;
    let (_app, main, _) = desktop.launch(&[])?;
    desktop.input(&format!("windowsize {main} 1100 600 mousemove 0 0"))?;
    desktop.key(&main, "F3 sleep 6 key ctrl+c sleep 0.5")?;
    let (program, task) = (&desktop.program, desktop.clipboard()?);
    let position =
        task.split("[Position \"").nth(1).and_then(|rest| rest.split('"').next()).context("no task")?;
    let solved: serde_json::Value =
        serde_json::from_str(&cmd!(sh, "{program} solve foxes --json --position {position}").read()?)?;
    let moves = solved["starts"][0]["moves"].as_array().context("no moves")?;
    let slip = moves
        .iter()
        .find(|it| it["winner"] != "Foxes")
        .and_then(|it| it["move"].as_str())
        .context("no slip")?;
    desktop.input(&format!("type {slip}"))?;
    std::thread::sleep(Duration::from_secs(5));
    Ok(cmd!(desktop.sh, "import -window {main} -strip png24:docs/pictures/learn.png").run()?)
}

pub fn set_pdf(sh: &Shell) -> Result<()> {
    for source in ["docs/i363.typ", "docs/i363-hu.typ"] {
        cmd!(sh, "typst compile --root . --ignore-system-fonts --font-path assets/fonts {source}")
            .run()
            .context("Typst is needed: cargo install typst-cli")?;
    }
    Ok(())
}
