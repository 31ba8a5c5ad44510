//! Errors, notes, progress and tables on a terminal.

use std::io::{self, IsTerminal, Write};
use std::path::Path;
use std::process::ExitCode;
use std::sync::Arc;
use std::time::Duration;

use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};
use indicatif::{ProgressBar, ProgressStyle};

use crate::solve::{Progress, SolveError, Watch};
use crate::{Error, files, words};

/// `Ok(false)` is "done, and the answer is no".
pub type Outcome = Result<bool, Failure>;

pub enum Failure {
    Message(String),
    /// Whoever was reading the output has had enough, as `head` does.
    OutputClosed,
}

impl Failure {
    pub fn new(message: impl AsRef<str>) -> Self {
        Self::Message(format!("error: {}", words::printable(message.as_ref())))
    }

    /// Shows the line in question, with the mistake underlined.
    pub fn in_text(name: &str, text: &str, error: &Error) -> Self {
        let Some(place) = &error.place else { return Self::new(format!("{name}: {error}")) };
        let title = format!("line {}, column {}: {}", place.line, place.column, error.message);
        // A line may be megabytes long.
        let start = text[..place.bytes.start].rfind('\n').map_or(0, |newline| newline + 1);
        let line = text[start..].lines().next().unwrap_or_default();
        let span = place.bytes.start - start..(place.bytes.end - start).min(line.len());
        let mut report = Level::ERROR.primary_title(&title).elements((line.len() <= 2000).then(|| {
            Snippet::source(line)
                .path(name)
                .line_start(place.line)
                .annotation(AnnotationKind::Primary.span(span))
        }));
        if let Some(help) = &error.help {
            report = report.element(Level::HELP.message(help));
        }
        Self::Message(words::printable(&Renderer::plain().render(&[report])))
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Self::new(error.to_string())
    }
}

impl From<SolveError> for Failure {
    fn from(error: SolveError) -> Self {
        Self::new(format!("{error}. Try a smaller board, or allow more with --memory."))
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        if error.kind() == io::ErrorKind::BrokenPipe {
            Self::OutputClosed
        } else {
            Self::new(format!("cannot write the output: {error}"))
        }
    }
}

pub fn exit_code(outcome: Outcome) -> ExitCode {
    match outcome {
        Ok(true) | Err(Failure::OutputClosed) => ExitCode::SUCCESS,
        Ok(false) => ExitCode::from(1),
        Err(Failure::Message(message)) => {
            _ = writeln!(io::stderr(), "{message}");
            ExitCode::from(2)
        }
    }
}

pub fn note(text: &str) {
    _ = writeln!(io::stderr(), "note: {}", words::printable(text));
}

pub fn json(out: &mut dyn Write, value: &impl serde::Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, value)?;
    writeln!(out)
}

pub fn extension(path: Option<&Path>) -> Option<String> {
    Some(path?.extension()?.to_string_lossy().to_lowercase())
}

/// The path `-` means `out`.
pub fn save(path: &Path, bytes: &[u8], out: &mut dyn Write) -> Result<(), Failure> {
    if path == "-" {
        return Ok(out.write_all(bytes)?);
    }
    files::write_atomically(path, bytes)
        .map_err(|error| Failure::new(format!("cannot write {}: {}", path.display(), files::cause(&error))))
}

/// Runs `work`, with a line of progress on a terminal once it has taken a moment.
pub fn with_progress<T>(doing: &str, work: impl FnOnce(&Watch) -> T) -> T {
    if !io::stderr().is_terminal() {
        return work(&Watch::default());
    }
    let style = ProgressStyle::with_template("{spinner} {msg} ({elapsed}; Ctrl+C stops)")
        .expect("the template is valid");
    let (bar, doing) = (ProgressBar::new_spinner().with_style(style), doing.to_owned());
    let shown = bar.clone();
    let listener = move |progress: Progress| {
        if shown.elapsed() > Duration::from_millis(300) {
            shown.set_message(format!("{doing}: {progress}"));
            shown.tick();
        }
    };
    let result = work(&Watch { listener: Some(Arc::new(listener)), ..Watch::default() });
    bar.finish_and_clear();
    result
}

/// Lines up rows of cells in columns.
pub fn table(rows: &[Vec<String>]) -> String {
    let columns = rows.iter().map(Vec::len).max().unwrap_or(0);
    let widths: Vec<_> = (0..columns)
        .map(|column| {
            rows.iter().filter_map(|row| row.get(column)).map(|cell| cell.chars().count()).max().unwrap_or(0)
        })
        .collect();
    let line = |row: &Vec<String>| {
        words::join(row.iter().zip(&widths).map(|(cell, &width)| format!("{cell:width$}")), "  ")
            .trim_end()
            .to_owned()
    };
    words::join(rows.iter().map(line), "\n")
}
