//! Errors, notes, progress and tables on a terminal.

use std::io::{self, IsTerminal, Write};
use std::path::Path;
use std::process::ExitCode;
use std::sync::{Arc, LazyLock};
use std::time::Duration;

use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};
use indicatif::{MultiProgress, ProgressBar, ProgressStyle};
use same_file::Handle;

use crate::problem::Cause;
use crate::solve::{Progress, SolveError, Watch};
use crate::{Error, files, words};

/// `Ok(false)` is "done, and the answer is no".
pub type Answer = Result<bool, Failure>;

pub struct Failure(String);

impl Failure {
    pub fn new(message: impl AsRef<str>) -> Self {
        Self(tr!("error-line", text = words::printable(message.as_ref())))
    }

    pub fn show(&self) {
        _ = writeln!(io::stderr(), "{}", self.0);
    }

    /// Shows the line in question, with the mistake underlined.
    pub fn in_text(name: &str, text: &str, error: &Error) -> Self {
        let Some(place) = &error.place else { return Self::new(format!("{name}: {error}")) };
        let title = format!("{place}: {}", error.problem);
        // Rules and scripts are repaired before they are parsed, which moves bytes but not lines and columns.
        let line = text.lines().nth(place.line.saturating_sub(1)).unwrap_or_default();
        let start = line.char_indices().nth(place.column.saturating_sub(1)).map_or(line.len(), |(at, _)| at);
        let span = start..line.ceil_char_boundary(start + place.bytes.len());
        // A line may be megabytes long.
        let mut report = Level::ERROR.with_name(tr!("error-word")).primary_title(&title).elements(
            (line.len() <= 2000).then(|| {
                Snippet::source(line)
                    .path(name)
                    .line_start(place.line)
                    .annotation(AnnotationKind::Primary.span(span))
            }),
        );
        if let Some(help) = &error.help {
            report = report.element(Level::HELP.with_name(tr!("advice-word")).message(help.to_string()));
        }
        Self(words::printable(&Renderer::plain().render(&[report])))
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Self::new(error.to_string())
    }
}

impl From<SolveError> for Failure {
    fn from(error: SolveError) -> Self {
        match error {
            SolveError::Script(_) => Self::new(error.to_string()),
            _ => Self::new(tr!("try-a-smaller-board-or-allow", error)),
        }
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::new(tr!("cannot-write-the-output", cause = Cause::from(&error)))
    }
}

/// Standard output that a reader may close early, as `head` does. The command goes on, so its exit status stays true.
pub struct Stdout;

impl Write for Stdout {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        unless_closed(io::stdout().write(bytes), bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        unless_closed(io::stdout().flush(), ())
    }
}

fn unless_closed<T>(result: io::Result<T>, instead: T) -> io::Result<T> {
    match result {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(instead),
        result => result,
    }
}

pub fn exit_code(answer: Answer) -> ExitCode {
    match answer {
        Ok(true) => ExitCode::SUCCESS,
        Ok(false) => ExitCode::from(1),
        Err(failure) => {
            failure.show();
            ExitCode::from(2)
        }
    }
}

/// Holds the progress line, so that a note can be written above it.
static PROGRESS: LazyLock<MultiProgress> = LazyLock::new(MultiProgress::new);

pub fn note(text: &str) {
    _ = PROGRESS.suspend(|| writeln!(io::stderr(), "{}", tr!("note-line", text = words::printable(text))));
}

pub fn json(out: &mut dyn Write, value: &impl serde::Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, value)?;
    writeln!(out)
}

pub fn extension(path: Option<&Path>) -> Option<String> {
    Some(path?.extension()?.to_string_lossy().to_lowercase())
}

/// Whether writing to `output` would replace `input`, under any name. The input `-` is standard input.
pub fn would_replace(output: &Path, input: &Path) -> bool {
    // Only plain files are opened: a named pipe would block, and a device loses nothing.
    if output == "-" || !output.is_file() || (input != "-" && !input.is_file()) {
        return false;
    }
    let input = if input == "-" { Handle::stdin() } else { Handle::from_path(input) };
    matches!((Handle::from_path(output), input), (Ok(output), Ok(input)) if output == input)
}

/// `what` is `script`, `rules`, `games` or `noted`.
pub fn protect(input: &Path, what: &str, output: &Path) -> Result<(), Failure> {
    if would_replace(output, input) {
        return Err(Failure::new(tr!("would-overwrite", path = output.display().to_string(), what)));
    }
    Ok(())
}

/// The path `-` means `out`, which may be a terminal and so gets no control codes.
pub fn save_text(path: &Path, text: &str, out: &mut dyn Write) -> Result<(), Failure> {
    if path != "-" {
        return save(path, text.as_bytes());
    }
    let printable = words::printable(text);
    if printable != text {
        note(tr!("control-codes-in-the-text"));
    }
    Ok(out.write_all(printable.as_bytes())?)
}

pub fn save(path: &Path, bytes: &[u8]) -> Result<(), Failure> {
    files::write_atomically(path, bytes).map_err(|error| {
        Failure::new(tr!("cannot-write", path = path.display().to_string(), cause = Cause::from(&error)))
    })
}

/// Runs `work`, with a line of progress on a terminal once it has taken a moment.
pub fn with_progress<T>(doing: &str, work: impl FnOnce(&Watch) -> T) -> T {
    if !io::stderr().is_terminal() {
        return work(&Watch::default());
    }
    let style =
        ProgressStyle::with_template(&format!("{{spinner}} {{msg}} ({{elapsed}}; {})", tr!("ctrl-c-stops")))
            .expect("the template is valid");
    let (bar, doing) = (PROGRESS.add(ProgressBar::new_spinner().with_style(style)), doing.to_owned());
    let (shown, language) = (bar.clone(), crate::say::Language::current());
    let listener = move |progress: Progress| {
        if shown.elapsed() > Duration::from_millis(300) {
            shown.set_message(language.during(|| format!("{doing}: {progress}")));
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::problem::Problem;

    #[test]
    fn a_snippet_is_found_although_the_parser_saw_a_repaired_text() {
        let (written, repaired) = ("a\u{a0}=\u{a0}“x”\nő\u{a0}= oops", "a = \"x\"\nő = oops");
        let at = repaired.find("oops").unwrap();
        let Failure(shown) = Failure::in_text(
            "f",
            written,
            &Error::new(Problem::Worded { text: "bad".into() }).at(repaired, at..at + 4),
        );
        assert!(shown.contains("= oops\n  |     ^^^^"), "{shown}");
        for start in 0..=repaired.len() {
            for text in [written, "", "ő"] {
                let error =
                    Error::new(Problem::Worded { text: "bad".into() }).at(repaired, start..repaired.len());
                assert!(Failure::in_text("f", text, &error).0.contains("bad"));
            }
        }
    }
}
