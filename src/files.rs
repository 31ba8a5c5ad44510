//! Reading users' files within a limit, and writing them so that a crash never leaves half of one.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::Path;

/// Reads one byte more than `limit` at most, which is enough for the caller to refuse the file.
pub fn read_up_to(source: impl Read, limit: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

pub fn read(path: &Path, limit: usize) -> io::Result<Vec<u8>> {
    read_up_to(File::open(path)?, limit)
}

pub fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let existing = fs::metadata(path).ok();
    if existing.as_ref().is_some_and(|existing| !existing.is_file()) {
        return fs::write(path, bytes);
    }
    if existing.as_ref().is_some_and(|existing| existing.permissions().readonly()) {
        return Err(io::ErrorKind::ReadOnlyFilesystem.into());
    }
    // Write through a link, rather than replace it.
    let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    let folder = path.parent().unwrap_or(&path);
    let create = |path: &Path| File::options().write(true).create_new(true).open(path);
    let mut draft = tempfile::Builder::new().prefix(".foxrook").make_in(folder, create)?;
    if let Some(existing) = existing {
        draft.as_file().set_permissions(existing.permissions())?;
    }
    draft.write_all(bytes)?;
    draft.as_file().sync_all()?;
    draft.persist(&path).map(drop).map_err(|failure| failure.error)
}
