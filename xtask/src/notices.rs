//! Collects the licence notices that travel with the program and the page.

use std::collections::BTreeSet;

use anyhow::{Context, Result, ensure};
use serde_json::Value;
use xshell::{Shell, cmd};

pub const NOTICES: &str = "assets/THIRD-PARTY.txt";
const RULE: &str = "------------------------------------------------------------------------";

pub fn write(sh: &Shell) -> Result<()> {
    let json = cmd!(
        sh,
        "cargo about generate --locked --offline --fail --format json --config assets/about.toml"
    )
    .read()
    .context(
        "this needs accepted licences, `cargo fetch` and `cargo install --locked --features cli cargo-about`",
    )?;
    let mut text = String::from(
        "Foxrook contains the following work of others. Each library is used unchanged,\nand its source is published as the Rust crate of that name and version.\n",
    );
    text += &section("The Inter typeface", &sh.read_file("assets/fonts/LICENSE.txt")?);
    for licence in serde_json::from_str::<Value>(&json)?["licenses"].as_array().context("no licences")? {
        let users = licence["used_by"].as_array().into_iter().flatten();
        let crates = users.filter_map(|user| {
            Some(format!("{} v{}", user["crate"]["name"].as_str()?, user["crate"]["version"].as_str()?))
        });
        let crates: Vec<String> = crates.filter(|name| !name.starts_with("foxrook ")).collect();
        if !crates.is_empty() {
            text += &section(&crates.join("\n"), licence["text"].as_str().context("a licence has no text")?);
        }
    }
    Ok(sh.write_file(NOTICES, text)?)
}

fn section(users: &str, licence: &str) -> String {
    let lines: Vec<&str> = licence.trim_end().lines().map(str::trim_end).collect();
    format!("\n{RULE}\n{users}\n{RULE}\n\n{}\n", lines.join("\n"))
}

/// Fails if a library has no notice. Needs no cargo-about, which takes minutes to build.
pub fn check(sh: &Shell) -> Result<()> {
    let (notices, config) = (sh.read_file(NOTICES)?, sh.read_file("assets/about.toml")?);
    let targets = config.lines().find(|line| line.starts_with("targets")).context("no targets")?;
    let targets = targets.split('"').skip(1).step_by(2).map(|target| format!("--target={target}"));
    let tree =
        cmd!(sh, "cargo tree --locked --edges normal,no-proc-macro --prefix none {targets...}").read()?;
    let mut missing = BTreeSet::new();
    for line in tree.lines().filter(|line| !line.is_empty() && !line.starts_with("foxrook ")) {
        let name = line.split(" (").next().unwrap_or(line);
        if !notices.lines().any(|listed| listed == name) {
            missing.insert(name);
        }
    }
    ensure!(missing.is_empty(), "run `cargo xtask notices`: {NOTICES} lacks {missing:?}");
    Ok(())
}
