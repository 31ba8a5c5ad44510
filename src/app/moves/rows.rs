//! A record laid out as rows of one line each, so that a list of any length scrolls quickly.

use hashbrown::HashMap;

use crate::play::Session;
use crate::record::{Frame, GameResult, NodeId, Record};
use crate::rules::Illegal;
use crate::words;

pub const ROW_HEIGHT: f32 = 28.0;
const COMMENT_HEIGHT: f32 = 20.0;

#[derive(Clone, Debug, PartialEq)]
pub enum Content {
    Moves { number: usize, cells: [Option<Cell>; 2] },
    Comment { node: NodeId, text: String, voice: Voice },
    Mistake { node: NodeId, better: Option<String> },
}

/// Who says a line of text between the moves.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Voice {
    Author,
    Fault,
    Result,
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
    pub fn has_move(&self, node: NodeId) -> bool {
        matches!(&self.content, Content::Moves { cells, .. } if cells.iter().flatten().any(|cell| cell.node == node))
    }

    pub fn bottom(&self) -> f32 {
        self.top + if matches!(self.content, Content::Comment { .. }) { COMMENT_HEIGHT } else { ROW_HEIGHT }
    }
}

pub fn height_of(rows: &[Row]) -> f32 {
    rows.last().map_or(0.0, Row::bottom)
}

struct Builder<'a> {
    record: &'a Record,
    faults: HashMap<NodeId, &'a Illegal>,
    mistakes: HashMap<NodeId, Content>,
    /// By the last step of a finished line.
    results: HashMap<NodeId, String>,
    /// How many characters of a comment fit a row.
    columns: usize,
    rows: Vec<Row>,
}

pub fn rows(session: &Session, columns: usize) -> Vec<Row> {
    let (table, analysis) = (session.table(), session.analysis());
    let main_line = table.record.main_line();
    let mut builder = Builder {
        record: &table.record,
        faults: HashMap::new(),
        mistakes: HashMap::new(),
        results: HashMap::new(),
        columns,
        rows: Vec::new(),
    };
    // Other variations are judged when they are visited.
    for line in [&main_line, &table.line] {
        let is_given_up =
            table.record.claimed != GameResult::Unfinished && line.last().node == main_line.last().node;
        if line.last().ending.is_some() || is_given_up {
            let result = format!("{} {}", table.record.result(line).text(), table.record.summary(line));
            builder.results.insert(line.last().node, result);
        }
        builder
            .faults
            .extend(line.frames.iter().filter_map(|frame| Some((frame.node, frame.fault.as_ref()?))));
        let mistakes = if analysis.is_on { line.mistakes(&analysis.values_along(line)) } else { Vec::new() };
        for index in mistakes {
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
    builder.comment(NodeId::ROOT, &root.remarks().comment, 0, Voice::Author);
    if let Some(&first) = root.children.first() {
        builder.line(first, 1, 0);
    }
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
            self.comment(id, &node.remarks().intro, nesting, Voice::Author);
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
            self.comment(id, &fault.map(Illegal::to_string).unwrap_or_default(), nesting, Voice::Fault);
            if let Some(content) = mistake {
                self.push(nesting, content);
            }
            self.comment(id, &node.remarks().comment, nesting, Voice::Author);
            if let Some(result) = self.results.remove(&id) {
                self.comment(id, &result, nesting, Voice::Result);
            }
            if record.node(node.parent).children[0] == id {
                for &variation in &record.node(node.parent).children[1..] {
                    self.line(variation, depth, nesting + 1);
                }
            }
        }
    }

    fn comment(&mut self, node: NodeId, comment: &str, nesting: usize, voice: Voice) {
        let columns =
            self.columns.saturating_sub(2 * nesting.min(4) + 2 * usize::from(voice == Voice::Result)).max(10);
        for paragraph in words::printable(&crate::record::drawings::split(comment).0).lines() {
            let mut rest = paragraph.trim();
            while !rest.is_empty() {
                let full = rest.char_indices().nth(columns).map(|(end, _)| end);
                let end = full.map_or(rest.len(), |full| rest[..full].rfind(' ').unwrap_or(full));
                self.push(nesting, Content::Comment { node, text: rest[..end].into(), voice });
                rest = rest[end..].trim_start();
            }
        }
    }
}
