//! Writes a record in its clean form.

use std::fmt::{self, Write};

use super::{MAX_FILE_BYTES, NodeId, Record};
use crate::problem::Problem;
use crate::say::Bytes;
use crate::{Error, catalogue};

const LINE_WIDTH: usize = 80;

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write(f, LINE_WIDTH)
    }
}

impl Record {
    /// For a text box, which wraps the moves to its own width.
    pub(crate) fn to_unwrapped(&self) -> String {
        fmt::from_fn(|f| self.write(f, usize::MAX)).to_string().trim_end().into()
    }

    fn write(&self, f: &mut fmt::Formatter<'_>, width: usize) -> fmt::Result {
        let built_in = catalogue::name_of(&self.rules);
        let result = self.result(&self.main_line()).text();
        write_tag(f, "Game", built_in.unwrap_or(self.rules.name()))?;
        write_tag(f, "Board", &self.rules.board.to_string())?;
        for (name, value) in &self.tags {
            write_tag(f, name, value)?;
        }
        write_tag(f, "Result", result)?;
        if let Some(position) = &self.set_up {
            write_tag(f, "Position", &self.rules.write_position(position))?;
        }
        if built_in.is_none() {
            writeln!(f, "[Rules \"{}\"]", TomlEscaped(self.rules.source()))?;
        }
        let mut text = Wrapped { width, ..Wrapped::default() };
        text.comment(&self.node(NodeId::ROOT).remarks().comment);
        if let Some(&first) = self.node(NodeId::ROOT).children.first() {
            self.write_line(&mut text, first, 1);
        }
        text.word(result);
        writeln!(f, "\n{}", text.text)
    }

    /// The clean form, unless it is too long to be read back from a file.
    pub(crate) fn to_file(&self) -> Result<String, Error> {
        Self::all_to_file(std::slice::from_ref(self))
    }

    pub(crate) fn all_to_file(records: &[Self]) -> Result<String, Error> {
        let mut text = String::new();
        for record in records {
            if !text.is_empty() {
                text.push('\n');
            }
            text += &record.to_string();
            if text.len() > MAX_FILE_BYTES {
                return Err(Error::new(Problem::TooLongToWrite { limit: Bytes(MAX_FILE_BYTES as u64) }));
            }
        }
        Ok(text)
    }

    /// Writes `first` and what follows it. Recursion goes only as deep as variations nest.
    fn write_line(&self, text: &mut Wrapped, first: NodeId, depth: usize) {
        let mut needs_number = true;
        for (id, depth) in std::iter::once(first).chain(self.continuation(first)).zip(depth..) {
            let remarks = self.node(id).remarks();
            needs_number |= text.comment(&remarks.intro);
            let mut word = self.node(id).step.write(&self.rules);
            for (index, mark) in remarks.marks.iter().enumerate() {
                let clings = index == 0 && mark.starts_with(['!', '?']);
                word.extend([if clings { "" } else { " " }, mark]);
            }
            if needs_number || self.numbering(depth).0 != self.numbering(depth - 1).0 {
                word = format!("{} {word}", self.number_text(depth));
            }
            text.word(&word);
            text.comment(&remarks.comment);
            let siblings = &self.node(self.node(id).parent).children;
            let variations = if siblings[0] == id { &siblings[1..] } else { &[] };
            for &variation in variations {
                text.opens_variation = true;
                self.write_line(text, variation, depth);
                text.text.push(')');
                text.column += 1;
            }
            needs_number = !variations.is_empty();
        }
    }
}

fn write_tag(f: &mut fmt::Formatter<'_>, name: &str, value: &str) -> fmt::Result {
    writeln!(
        f,
        "[{name} \"{}\"]",
        value.replace('\\', "\\\\").replace('"', "\\\"").replace(['\n', '\r'], " ")
    )
}

struct TomlEscaped<'a>(&'a str);

impl fmt::Display for TomlEscaped<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.chars().try_for_each(|c| match c {
            '\n' => f.write_str("\\n"),
            '"' | '\\' => write!(f, "\\{c}"),
            c if c.is_control() => write!(f, "\\u{:04X}", u32::from(c)),
            c => f.write_char(c),
        })
    }
}

#[derive(Default)]
struct Wrapped {
    text: String,
    width: usize,
    column: usize,
    opens_variation: bool,
}

impl Wrapped {
    fn word(&mut self, word: &str) {
        let bracket = if std::mem::take(&mut self.opens_variation) { "(" } else { "" };
        let width = bracket.len() + word.chars().count();
        if self.column > 0 {
            let fits = self.column + 1 + width < self.width;
            self.text.push(if fits { ' ' } else { '\n' });
            self.column = if fits { self.column + 1 } else { 0 };
        }
        self.text.extend([bracket, word]);
        self.column += width;
    }

    /// Returns whether there was anything to write.
    fn comment(&mut self, comment: &str) -> bool {
        let comment = comment.trim();
        if !comment.is_empty() {
            self.word(&format!(
                "{{{}}}",
                comment.replace('\\', "\\\\").replace('{', "\\{").replace('}', "\\}").replace('\0', "")
            ));
        }
        !comment.is_empty()
    }
}
