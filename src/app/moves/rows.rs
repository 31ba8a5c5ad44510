//! A record laid out as rows of one line each, so that a list of any length scrolls quickly.

use hashbrown::HashMap;

use crate::play::Session;
use crate::record::{Frame, NodeId, Record};
use crate::words;

pub const ROW_HEIGHT: f32 = 28.0;
const COMMENT_HEIGHT: f32 = 20.0;

#[derive(Clone, Debug, PartialEq)]
pub enum Content {
    Moves { number: usize, cells: [Option<Cell>; 2] },
    Comment { node: NodeId, text: String, is_fault: bool },
    Mistake { node: NodeId, better: Option<String> },
}

#[derive(Clone, Debug, PartialEq)]
pub struct Cell {
    pub node: NodeId,
    pub text: String,
    pub marks: String,
    pub is_bad: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Row {
    /// How deep in variations.
    pub nesting: usize,
    /// From the top of the list.
    pub top: f32,
    pub content: Content,
}

impl Row {
    pub fn bottom(&self) -> f32 {
        self.top + if matches!(self.content, Content::Comment { .. }) { COMMENT_HEIGHT } else { ROW_HEIGHT }
    }
}

pub fn height_of(rows: &[Row]) -> f32 {
    rows.last().map_or(0.0, Row::bottom)
}

struct Builder<'a> {
    record: &'a Record,
    faults: HashMap<NodeId, &'a str>,
    mistakes: HashMap<NodeId, Content>,
    /// How many characters of a comment fit a row.
    columns: usize,
    rows: Vec<Row>,
}

pub fn rows(session: &Session, columns: usize) -> Vec<Row> {
    let (table, analysis) = (&session.table, &session.analysis);
    let main_line = table.record.main_line();
    let mut builder = Builder {
        record: &table.record,
        faults: HashMap::new(),
        mistakes: HashMap::new(),
        columns,
        rows: Vec::new(),
    };
    // Other variations are judged when they are visited.
    for line in [&main_line, &table.line] {
        builder
            .faults
            .extend(line.frames.iter().filter_map(|frame| Some((frame.node, frame.fault.as_deref()?))));
        for index in line.mistakes(&analysis.values_along(line)).into_iter().filter(|_| analysis.is_on) {
            let (before, Frame { node, legal, .. }) = (&line.frames[index - 1].position, &line.frames[index]);
            let better = analysis
                .of(before)
                .and_then(|appraisal| appraisal.best_moves(before).find(|&mv| Some(mv) != *legal));
            builder.mistakes.insert(
                *node,
                Content::Mistake {
                    node: *node,
                    better: better.map(|mv| table.rules().write_move(before, mv)),
                },
            );
        }
    }
    let root = table.record.node(NodeId::ROOT);
    builder.comment(NodeId::ROOT, &root.remarks().comment, 0, false);
    root.children.first().into_iter().for_each(|&first| builder.line(first, 1, 0));
    builder.rows
}

/// The first six numbered marks have signs that people know.
fn glyph(mark: &str) -> &str {
    let number = mark.strip_prefix('$').and_then(|digits| digits.parse::<usize>().ok()?.checked_sub(1));
    number.and_then(|index| ["!", "?", "!!", "??", "!?", "?!"].get(index).copied()).unwrap_or(mark)
}

impl Builder<'_> {
    fn push(&mut self, nesting: usize, content: Content) {
        self.rows.push(Row { nesting, top: height_of(&self.rows), content });
    }

    fn line(&mut self, first: NodeId, depth: usize, nesting: usize) {
        let record = self.record;
        for (id, depth) in std::iter::once(first).chain(record.continuation(first)).zip(depth..) {
            let (node, (number, mover)) = (record.node(id), record.numbering(depth));
            self.comment(id, &node.remarks().intro, nesting, false);
            let (fault, mistake) = (self.faults.get(&id).copied(), self.mistakes.remove(&id));
            let mut marks =
                node.remarks().marks.iter().map(|mark| glyph(mark).to_owned()).collect::<Vec<_>>();
            let verdict = fault.map(|_| "✗").or(mistake.as_ref().map(|_| "??"));
            marks.extend(verdict.map(String::from).filter(|verdict| !marks.contains(verdict)));
            let cell = Cell {
                node: id,
                text: node.step.write(&record.rules),
                is_bad: verdict.is_some() || marks.iter().any(|mark| mark.starts_with('?')),
                marks: marks.join(" "),
            };
            match self.rows.last_mut() {
                Some(Row {
                    nesting: above,
                    content: Content::Moves { number: same, cells: [Some(_), free @ None] },
                    ..
                }) if (*above, *same, mover.index()) == (nesting, number, 1) && id != first => {
                    *free = Some(cell)
                }
                _ => {
                    let mut cells = [None, None];
                    cells[mover.index()] = Some(cell);
                    self.push(nesting, Content::Moves { number, cells });
                }
            }
            self.comment(id, fault.unwrap_or_default(), nesting, true);
            mistake.into_iter().for_each(|content| self.push(nesting, content));
            self.comment(id, &node.remarks().comment, nesting, false);
            if record.node(node.parent).children[0] == id {
                record.node(node.parent).children[1..]
                    .iter()
                    .for_each(|&variation| self.line(variation, depth, nesting + 1));
            }
        }
    }

    fn comment(&mut self, node: NodeId, comment: &str, nesting: usize, is_fault: bool) {
        let columns = self.columns.saturating_sub(2 * nesting.min(4)).max(10);
        for paragraph in words::printable(comment).lines() {
            let mut rest = paragraph.trim();
            while !rest.is_empty() {
                let full = rest.char_indices().nth(columns).map(|(end, _)| end);
                let end = full.map_or(rest.len(), |full| rest[..full].rfind(' ').unwrap_or(full));
                self.push(nesting, Content::Comment { node, text: rest[..end].into(), is_fault });
                rest = rest[end..].trim_start();
            }
        }
    }
}
