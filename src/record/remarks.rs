//! Collects a game's comments. Only at its end is it known which words before moves were labels.

use hashbrown::HashMap;

use super::{NodeId, Record, add_note, append_line};
use crate::problem::Note;
use crate::say::List;
use crate::words;

/// Labels are left out, so the note must be able to show them all, and whole.
const MAX_LABELS: usize = 8;
const MAX_LABEL_LENGTH: usize = 40;

#[derive(Clone, Copy, PartialEq)]
pub enum Anchor {
    /// The first move of a variation.
    Before(NodeId),
    After(NodeId),
}

struct Remark {
    anchor: Anchor,
    text: String,
    is_before_a_move: bool,
}

#[derive(Default)]
pub struct Collected(Vec<Remark>);

impl Collected {
    pub fn comment(&mut self, anchor: Anchor, text: &str) {
        match self.0.last_mut() {
            Some(last) if last.anchor == anchor && !last.is_before_a_move => {
                append_line(&mut last.text, text)
            }
            _ => self.0.push(Remark { anchor, text: text.into(), is_before_a_move: false }),
        }
    }

    pub fn before_a_move(&mut self, anchor: Anchor, text: &str) {
        self.0.push(Remark { anchor, text: text.into(), is_before_a_move: true });
    }

    pub fn write_into(self, record: &mut Record) {
        let mut uses: HashMap<&str, usize> = HashMap::new();
        for remark in self.0.iter().filter(|remark| remark.is_before_a_move) {
            *uses.entry(label_in(&remark.text)).or_default() += 1;
        }
        let mut labels = Vec::new();
        for Remark { anchor, text, is_before_a_move } in &self.0 {
            if *is_before_a_move {
                let label = label_in(text);
                let is_one_word_and_a_colon =
                    text.ends_with([':', '：']) && !label.contains(char::is_whitespace);
                let is_label = uses[label] > 1 || is_one_word_and_a_colon;
                let fits = labels.len() < MAX_LABELS && label.chars().count() <= MAX_LABEL_LENGTH;
                if is_label && fits && !labels.contains(&label) {
                    labels.push(label);
                }
                if labels.contains(&label) {
                    continue;
                }
                let text = words::quoted(text);
                add_note(&mut record.notes, Note::WordsBeforeMove { text });
            }
            match *anchor {
                Anchor::Before(node) => append_line(&mut record.remarks_mut(node).intro, text),
                Anchor::After(node) => append_line(&mut record.remarks_mut(node).comment, text),
            }
        }
        if !labels.is_empty() {
            let count = labels.len();
            record
                .notes
                .push(Note::Labels { labels: List::and(labels.into_iter().map(words::quoted)), count });
        }
    }
}

/// `Player 1:` and `Player 2:` are one label.
fn label_in(text: &str) -> &str {
    let Some(label) = text.strip_suffix([':', '：']).map(str::trim_end) else { return text };
    label.trim_end_matches(|c: char| c.is_ascii_digit()).strip_suffix(' ').unwrap_or(label)
}
