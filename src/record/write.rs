//! Writes a record in its clean form.

use std::fmt::{self, Write};

use super::{NodeId, Record};
use crate::catalogue;

const LINE_WIDTH: usize = 80;

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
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
        let mut text = Wrapped::default();
        text.comment(&self.node(NodeId::ROOT).remarks().comment);
        if let Some(&first) = self.node(NodeId::ROOT).children.first() {
            self.write_line(&mut text, first, 1);
        }
        text.word(result);
        writeln!(f, "\n{}", text.text)
    }
}

impl Record {
    /// Writes `first` and what follows it. Recursion goes only as deep as variations nest.
    fn write_line(&self, text: &mut Wrapped, first: NodeId, depth: usize) {
        let mut needs_number = true;
        for (id, depth) in std::iter::once(first).chain(self.continuation(first)).zip(depth..) {
            let remarks = self.node(id).remarks();
            needs_number |= text.comment(&remarks.intro);
            let mut word = self.node(id).step.write(&self.rules);
            for (index, mark) in remarks.marks.iter().enumerate() {
                let clings = index == 0 && mark.starts_with(['!', '?']);
                word = format!("{word}{}{mark}", if clings { "" } else { " " });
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
    column: usize,
    opens_variation: bool,
}

impl Wrapped {
    fn word(&mut self, word: &str) {
        let bracket = if std::mem::take(&mut self.opens_variation) { "(" } else { "" };
        let width = bracket.len() + word.chars().count();
        if self.column > 0 {
            let fits = self.column + 1 + width < LINE_WIDTH;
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
