//! Lists the files in locales/, so that a new language needs nothing but its file.

use std::path::Path;

fn main() -> std::io::Result<()> {
    println!("cargo::rerun-if-changed=locales");
    let mut codes = Vec::new();
    for entry in std::fs::read_dir("locales")? {
        codes.extend(entry?.file_name().to_string_lossy().strip_suffix(".ftl").map(String::from));
    }
    codes.sort_by_key(|code| (code != "en", code.clone()));
    let folder = std::env::var_os("OUT_DIR").expect("cargo sets OUT_DIR");
    std::fs::write(Path::new(&folder).join("locales.rs"), format!("locales!{codes:?}"))
}
