//! Packs the app, compiled to WebAssembly, into one HTML file.

use std::io::Write;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use base64::prelude::*;
use flate2::Compression;
use flate2::write::GzEncoder;
use xshell::{Shell, cmd};

pub const PAGE: &str = "target/foxrook.html";
const MOST_BYTES: usize = 10_000_000;

pub fn build(sh: &Shell) -> Result<PathBuf> {
    // A folder of its own, because another toolchain may be building here.
    let folder = crate::build_folder(sh).join("browser");
    let mut path: Vec<PathBuf> =
        sh.var("WASM_TOOLCHAIN").ok().map(|root| PathBuf::from(root).join("bin")).into_iter().collect();
    path.extend(std::env::split_paths(&sh.var("PATH")?));
    // Panic messages name source files, and the builder's home folder is nobody else's business.
    let remap = format!("--remap-path-prefix={}=~", std::env::home_dir().unwrap_or_default().display());
    cmd!(sh, "cargo build --locked --profile web --target wasm32-unknown-unknown --no-default-features --features app --target-dir {folder}")
        .env("PATH", std::env::join_paths(path)?)
        .env("CARGO_ENCODED_RUSTFLAGS", remap)
        .run()
        .context("the browser version needs: rustup target add wasm32-unknown-unknown")?;
    let mut output = wasm_bindgen_cli_support::Bindgen::new()
        .input_path(folder.join("wasm32-unknown-unknown/web/foxrook.wasm"))
        .no_modules(true)?
        .remove_name_section(true)
        .generate_output()?;
    let mut packed = GzEncoder::new(Vec::new(), Compression::best());
    packed.write_all(&output.wasm_mut().emit_wasm())?;
    let icon = sh.read_file("assets/pieces/fox.svg")?;
    let parts = [
        ("{{icon}}", BASE64_STANDARD.encode(icon)),
        // They stand in a comment, which must not end early.
        ("{{notices}}", sh.read_file(crate::notices::NOTICES)?.replace("--", "==")),
        ("{{messages}}", messages(sh)?),
        ("/*glue*/", output.js().to_owned()),
        ("/*boot*/", sh.read_file("web/boot.js")?),
        ("{{program}}", BASE64_STANDARD.encode(packed.finish()?)),
    ];
    let page =
        parts.iter().fold(sh.read_file("web/page.html")?, |page, (mark, part)| page.replace(mark, part));
    ensure!(page.len() < MOST_BYTES, "the page has {} bytes, and must stay under {MOST_BYTES}", page.len());
    sh.write_file(PAGE, &page)?;
    println!("{PAGE}: {} bytes", page.len());
    Ok(sh.current_dir().join(PAGE))
}

/// The few messages that the page needs before the app has started, by language.
fn messages(sh: &Shell) -> Result<String> {
    let mut languages = serde_json::Map::new();
    for file in sh.read_dir("locales")? {
        let text = sh.read_file(&file)?;
        let lines =
            text.lines().filter(|line| line.starts_with("page-")).filter_map(|line| line.split_once(" = "));
        languages.insert(file.file_stem().unwrap_or_default().to_string_lossy().into(), lines.collect());
    }
    Ok(serde_json::to_string(&languages)?.replace('<', "\\u003c"))
}
