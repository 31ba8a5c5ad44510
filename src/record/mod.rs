//! A game with its tags, comments and variations; reading and writing it.

mod alternative;
pub(crate) mod drawings;
mod header;
mod infer;
mod lex;
mod line;
mod movetext;
mod names;
mod numbers;
mod prose;
mod read;
mod remarks;
mod slips;
mod spelling;
mod tags;
#[cfg(test)]
pub(crate) mod tests;
mod write;

use std::sync::Arc;

pub(crate) use alternative::Alternative;
pub(crate) use line::{Frame, Line, Summary};
pub(crate) use read::{Defaults, Reader};
pub(crate) use spelling::typed_step;

use crate::problem::Note;
use crate::rules::{Player, Position, Rules, Step};

pub(crate) const MAX_FILE_BYTES: usize = 16 << 20;
pub(crate) const MAX_MOVES: usize = 100_000;
pub(crate) const MAX_NESTING: usize = 200;
const MAX_NOTES: usize = 5;

/// A recorded game. `Display` writes it in the clean form, which [`Record::parse_all`] reads back.
#[derive(Clone, Debug)]
pub struct Record {
    pub(crate) rules: Arc<Rules>,
    /// The position that play began from, if it was set up.
    pub(crate) set_up: Option<Position>,
    /// Every tag that the rules, the board, the position and the result do not account for.
    pub(crate) tags: Vec<(String, String)>,
    /// The result that the record claims, which counts where the rules have not ended the game.
    pub(crate) claimed: GameResult,
    /// What the reader had to guess.
    pub(crate) notes: Vec<Note>,
    /// Another reading, where this one has illegal steps and that one has none.
    pub(crate) alternative: Option<Box<Alternative>>,
    /// Nodes are never freed, so an id stays good when its move is taken back and restored.
    nodes: Vec<Node>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum GameResult {
    Won(Player),
    Drawn,
    #[default]
    Unfinished,
}

impl GameResult {
    pub fn text(self) -> &'static str {
        match self {
            Self::Won(Player::First) => "1-0",
            Self::Won(Player::Second) => "0-1",
            Self::Drawn => "1/2-1/2",
            Self::Unfinished => "*",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct NodeId(u32);

impl NodeId {
    /// Stands before the first step. Its comment is the comment on the whole game.
    pub const ROOT: Self = Self(0);
}

#[derive(Clone, Debug)]
pub(crate) struct Node {
    pub step: Step,
    pub parent: NodeId,
    /// The first continues the line; the others are variations.
    pub children: Vec<NodeId>,
    /// Boxed because most moves have none, and a file may hold millions of moves.
    remarks: Option<Box<Remarks>>,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Remarks {
    /// A comment before the first move of a variation.
    pub intro: String,
    pub marks: Vec<String>,
    pub comment: String,
}

static NO_REMARKS: Remarks = Remarks { intro: String::new(), marks: Vec::new(), comment: String::new() };

impl Node {
    pub fn remarks(&self) -> &Remarks {
        self.remarks.as_deref().unwrap_or(&NO_REMARKS)
    }
}

/// A text may give the same cause for a note on every line, so only the first few are told.
fn add_note(notes: &mut Vec<Note>, note: Note) {
    if notes.len() < MAX_NOTES && !notes.contains(&note) {
        notes.push(note);
    }
}

fn append_line(text: &mut String, line: &str) {
    if !text.is_empty() && !line.is_empty() {
        text.push('\n');
    }
    text.push_str(line);
}

impl Record {
    /// The rules of the game that was played.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The position at the end of the main line.
    pub fn last_position(&self) -> Position {
        self.main_line().last().position.clone()
    }

    pub(crate) fn new(rules: Arc<Rules>, set_up: Option<Position>) -> Self {
        let root = Node { step: Step::Pass, parent: NodeId::ROOT, children: Vec::new(), remarks: None };
        Self {
            rules,
            set_up,
            tags: Vec::new(),
            claimed: GameResult::Unfinished,
            notes: Vec::new(),
            alternative: None,
            nodes: vec![root],
        }
    }

    /// A record that has got as far as `start`: by its placements, or else as a position that was set up.
    pub(crate) fn starting_at(rules: Arc<Rules>, start: &Position, is_set_up: bool) -> (Self, NodeId) {
        let placements = if is_set_up { None } else { rules.placements_for(start) };
        let mut record = Self::new(rules, placements.is_none().then(|| start.clone()));
        let last = placements
            .into_iter()
            .flatten()
            .fold(NodeId::ROOT, |node, square| record.add(node, Step::put(square)));
        (record, last)
    }

    pub(crate) fn initial(&self) -> &Position {
        self.set_up.as_ref().unwrap_or(self.rules.initial())
    }

    /// How many steps at the start of a line are placements.
    pub(crate) fn placements(&self) -> usize {
        self.initial().to_place.into()
    }

    /// The number of the move made by a line's `depth`th step, and who makes it. Placements are move 0.
    pub(crate) fn numbering(&self, depth: usize) -> (usize, Player) {
        if depth <= self.placements() {
            let placement = depth.checked_sub(1).map(|index| &self.rules.placements()[index]);
            return (0, placement.map_or(Player::First, |placement| self.rules.placer(placement)));
        }
        let opener = self.set_up.as_ref().map_or(Player::First, Position::mover);
        let half_moves = depth - self.placements() - 1 + opener.index();
        (half_moves / 2 + 1, Player::BOTH[half_moves % 2])
    }

    /// "4." or "4...", as it stands before a line's `depth`th step.
    pub(crate) fn number_text(&self, depth: usize) -> String {
        match self.numbering(depth) {
            (number @ 1.., Player::Second) => format!("{number}..."),
            (number, _) => format!("{number}."),
        }
    }

    pub(crate) fn tag(&self, name: &str) -> Option<&str> {
        self.tags.iter().find(|(key, _)| key.eq_ignore_ascii_case(name)).map(|(_, value)| value.as_str())
    }

    pub(crate) fn set_tag(&mut self, name: &str, value: String) {
        match self.tags.iter_mut().find(|(key, _)| key.eq_ignore_ascii_case(name)) {
            Some(tag) => tag.1 = value,
            None => self.tags.push((name.into(), value)),
        }
    }

    pub(crate) fn node(&self, id: NodeId) -> &Node {
        &self.nodes[id.0 as usize]
    }

    fn node_mut(&mut self, id: NodeId) -> &mut Node {
        &mut self.nodes[id.0 as usize]
    }

    pub(crate) fn remarks_mut(&mut self, id: NodeId) -> &mut Remarks {
        self.node_mut(id).remarks.get_or_insert_default()
    }

    pub(crate) fn has_room_for_a_move(&self) -> bool {
        self.nodes.len() <= MAX_MOVES + self.placements()
    }

    /// Adds a step after `parent`: as the continuation if there is none, else as a variation.
    pub(crate) fn add(&mut self, parent: NodeId, step: Step) -> NodeId {
        let id = NodeId(self.nodes.len() as u32);
        self.nodes.push(Node { step, parent, children: Vec::new(), remarks: None });
        self.node_mut(parent).children.push(id);
        id
    }

    /// The first step of a line up to `id`, then the second, and so on.
    pub(crate) fn path_to(&self, id: NodeId) -> Vec<NodeId> {
        let ancestors = std::iter::successors(Some(id), |&id| Some(self.node(id).parent));
        let mut path: Vec<_> = ancestors.take_while(|&id| id != NodeId::ROOT).collect();
        path.reverse();
        path
    }

    /// The steps that follow `id` when no variation is taken.
    pub(crate) fn continuation(&self, id: NodeId) -> impl Iterator<Item = NodeId> + '_ {
        std::iter::successors(Some(id), |&id| self.node(id).children.first().copied()).skip(1)
    }

    /// 0 for a step that continues its line, 1 for the first variation on it, and so on.
    pub(crate) fn branch_index(&self, id: NodeId) -> usize {
        self.node(self.node(id).parent).children.iter().position(|&child| child == id).unwrap_or(0)
    }

    /// The depth and branch of each variation taken on the way to `id`. Unlike an id, this survives saving.
    pub(crate) fn branches_to(&self, id: NodeId) -> Vec<(usize, usize)> {
        self.path_to(id)
            .into_iter()
            .map(|node| self.branch_index(node))
            .enumerate()
            .filter(|&(_, branch)| branch > 0)
            .collect()
    }

    /// The end of the line that takes these branches.
    pub(crate) fn node_at(&self, branches: &[(usize, usize)]) -> NodeId {
        let mut node = NodeId::ROOT;
        for depth in 0.. {
            let branch = branches.iter().find(|branch| branch.0 == depth).map_or(0, |branch| branch.1);
            let Some(&child) = self.node(node).children.get(branch) else { break };
            node = child;
        }
        node
    }

    /// How deep variations stand within variations: 0 if there are none.
    pub(crate) fn nesting(&self) -> usize {
        let mut deepest = 0;
        let mut pending = vec![(NodeId::ROOT, 0)];
        while let Some((id, nesting)) = pending.pop() {
            deepest = deepest.max(nesting);
            for (index, &child) in self.node(id).children.iter().enumerate() {
                pending.push((child, nesting + usize::from(index > 0)));
            }
        }
        deepest
    }

    /// Whether anything but placements has been played, even if it was taken back.
    pub(crate) fn has_moves(&self) -> bool {
        self.nodes.len() > 1 + self.placements()
    }

    /// Makes a variation the continuation. Its opening comment would have no place there, so it joins the move's.
    pub(crate) fn promote(&mut self, id: NodeId) {
        self.detach(id);
        self.attach(id, 0);
        let remarks = self.remarks_mut(id);
        append_line(&mut remarks.intro, &remarks.comment);
        remarks.comment = std::mem::take(&mut remarks.intro);
    }

    /// Takes a step, and all that follows it, out of the game. Returns its [`Self::branch_index`].
    pub(crate) fn detach(&mut self, id: NodeId) -> usize {
        let index = self.branch_index(id);
        let parent = self.node(id).parent;
        self.node_mut(parent).children.retain(|&child| child != id);
        index
    }

    pub(crate) fn attach(&mut self, id: NodeId, index: usize) {
        let parent = self.node(id).parent;
        let siblings = &mut self.node_mut(parent).children;
        siblings.insert(index.min(siblings.len()), id);
    }
}
