//! Builds i363.zip: the description, the browser version and the source.

use std::fs::File;
use std::io::Write;
use std::path::Path;

use anyhow::Result;
use xshell::Shell;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

/// Listed here rather than asked of git, so that the unpacked zip can build itself again.
const SOURCE: &[&str] = &[
    "Cargo.toml",
    "Cargo.lock",
    "README.md",
    "LICENSE-MIT",
    "LICENSE-APACHE",
    "rustfmt.toml",
    ".cargo",
    ".ci",
    "assets",
    "build.rs",
    "docs",
    "examples",
    "games",
    "locales",
    "src",
    "strategies",
    "tests",
    "web",
    "xtask",
];

pub fn build(sh: &Shell) -> Result<()> {
    let page = crate::page::build(sh)?;
    let root = sh.current_dir();
    let mut zip = ZipWriter::new(File::create(root.join("target/i363.zip"))?);
    add(&mut zip, &root.join("docs/i363.pdf"), "i363.pdf")?;
    add(&mut zip, &root.join("docs/i363-hu.pdf"), "i363-hu.pdf")?;
    add(&mut zip, &page, "foxrook.html")?;
    add(&mut zip, &root.join(crate::notices::NOTICES), "THIRD-PARTY.txt")?;
    SOURCE.iter().try_for_each(|name| add(&mut zip, &root.join(name), &format!("foxrook/{name}")))?;
    println!("target/i363.zip: {} bytes", zip.finish()?.metadata()?.len());
    Ok(())
}

fn add(zip: &mut ZipWriter<File>, path: &Path, name: &str) -> Result<()> {
    if path.is_file() {
        zip.start_file(name, SimpleFileOptions::default())?;
        return Ok(zip.write_all(&std::fs::read(path)?)?);
    }
    let mut children = std::fs::read_dir(path)?
        .map(|entry| Ok(entry?.file_name().to_string_lossy().into_owned()))
        .collect::<Result<Vec<_>>>()?;
    children.retain(|child| child != "node_modules" && child != "target");
    children.sort();
    children.iter().try_for_each(|child| add(zip, &path.join(child), &format!("{name}/{child}")))
}
