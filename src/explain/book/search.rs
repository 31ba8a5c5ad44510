//! Looks for the fewest pictures that the player can keep to, and then for the fewest exceptions in them.

use std::collections::BTreeMap;

use fastrand::Rng;
use hashbrown::HashMap;

use super::net::{Choice, Net, Open, Reply, Way};
use super::{Book, Formation, MAX_PAGES, OddShift, Page, Style};
use crate::explain::effort::{Effort, Spent};
use crate::explain::image::Trace;
use crate::explain::map::Map;
use crate::explain::quest::{Proved, Quest};
use crate::explain::rule::{Idea, Rule, Turn};
use crate::rules::{Piece, Position, Rules, Square, Symmetry};
use crate::solve::{Solver, symmetries};

/// The search ends when so many rounds in a row have brought no better book.
const PATIENCE: usize = 400;
/// A picture has a colour for each.
const MAX_EXCEPTIONS: usize = 3;
/// With more moves than this, a person cannot see at a glance that only one is safe.
const FEW_MOVES: usize = 25;

pub fn find(quest: &mut Quest, solver: &mut Solver) -> Option<Proved> {
    let book = formations(quest, solver).or_else(|| whole_positions(quest, solver))?;
    let rule = Rule { wins_at_once: true, ..quest.rule(Idea::Book(book)) };
    quest.allow(Effort::SECOND).attempt_just(rule)
}

fn formations(quest: &mut Quest, solver: &mut Solver) -> Option<Book> {
    let rules = quest.rules;
    let chase = rules.traits.chases.iter().find(|chase| chase.hunter == quest.player)?;
    if quest.starts.iter().any(|start| start.squares_of(chase.lone).count() != 1) {
        return None;
    }
    let width = if chase.forward.files == 0 { rules.board.files } else { rules.board.ranks };
    let odd_shift = match rules.square_colour() {
        None => OddShift::Nothing,
        Some(_) if width % 2 == 0 => OddShift::Mirror,
        Some(_) => OddShift::StopShort,
    };
    let formation = Formation { pack: chase.pack, lone: chase.lone, forward: chase.forward, odd_shift };
    let mut symmetries = symmetries(rules);
    symmetries.retain(|&it| it == Symmetry::default() || it == formation.mirror());
    let style = Style { symmetries, formation: Some(formation) };
    let mut map = Map::new(quest, Some(solver), Vec::new());
    // Formations that keep close together are few, and easy to recognise.
    for depth in 1..rules.board.files.max(rules.board.ranks) {
        let is_close = |position: &Position| {
            let lines = position.squares_of(chase.pack).map(|square| formation.advance(rules, square));
            lines.clone().max().zip(lines.min()).is_none_or(|(front, rear)| front - rear <= depth)
        };
        let draft = Draft::new(quest, &mut map, &style, false, is_close).ok()?;
        if let Some(book) = draft.best_book(&mut quest.effort) {
            return Some(book);
        }
    }
    None
}

fn whole_positions(quest: &mut Quest, solver: &mut Solver) -> Option<Book> {
    let rules = quest.rules;
    let style = Style { symmetries: symmetries(rules), formation: None };
    let mut map = Map::new(quest, Some(solver), style.symmetries.clone());
    let plays_safe = rules.traits.has_goals && rules.legal_moves(&quest.starts[0]).len() <= FEW_MOVES;
    quest.allow(2 * Effort::SECOND);
    Draft::new(quest, &mut map, &style, plays_safe, |_| true).ok()?.best_book(&mut quest.effort)
}

/// A way as a picture shows it.
struct Shown {
    page: usize,
    spot: Option<Square>,
    trace: Trace,
}

/// Every picture that a book could have.
struct Draft<'a> {
    style: &'a Style,
    plays_safe: bool,
    net: Net,
    /// For each way that needs a picture.
    shown: Vec<Option<Shown>>,
    pages: Vec<Vec<Piece>>,
    ways_of_page: Vec<Vec<usize>>,
}

impl<'a> Draft<'a> {
    fn new(
        quest: &mut Quest,
        map: &mut Map,
        style: &'a Style,
        plays_safe: bool,
        may_move_to: impl Fn(&Position) -> bool,
    ) -> Result<Self, Spent> {
        let (rules, effort) = (quest.rules, &mut quest.effort);
        let net = Net { replies: vec![Reply::default()], ..Net::default() };
        let mut draft =
            Self { style, plays_safe, net, shown: Vec::new(), pages: Vec::new(), ways_of_page: Vec::new() };
        let mut first = Vec::new();
        for start in quest.starts {
            let node = map.number(start.clone());
            match map.is_ours(node) {
                true => first.push(node),
                false => first.extend(map.children(node, effort)?.iter().map(|&(_, child)| child)),
            }
        }
        let (mut choices, mut replies, mut pages) = (HashMap::new(), HashMap::new(), HashMap::new());
        let mut pending = vec![(0, first)];
        while let Some((reply, nodes)) = pending.pop() {
            for node in nodes {
                let children = map.children(node, effort)?;
                if children.is_empty() || children.iter().any(|&(_, child)| map.is_won(child)) {
                    continue;
                }
                let choice = *choices.entry(node).or_insert(draft.net.choices.len());
                draft.net.replies[reply].choices.push(choice);
                if let Some(known) = draft.net.choices.get_mut(choice) {
                    known.after.push(reply);
                    continue;
                }
                draft.net.choices.push(Choice { ways: Vec::new(), after: vec![reply] });
                let position = &map.nodes[node].position.clone();
                let moves: Vec<_> = children.iter().map(|&(mv, _)| mv).collect();
                effort.spend(if plays_safe { moves.len().pow(2) * 60 } else { 100 })?;
                let plain =
                    Book::plain_move(&Turn { rules, position, moves: &moves, last: None }, plays_safe);
                let plies = |child: usize| map.nodes[child].value.and_then(|value| value.plies);
                let mut good: Vec<_> =
                    children.iter().copied().filter(|&(_, child)| map.is_good(child)).collect();
                if rules.traits.can_repeat && quest.must_win {
                    // Only the quickest moves are sure not to go round in circles.
                    let quickest = good.iter().map(|&(_, child)| plies(child)).min();
                    good.retain(|&(_, child)| Some(plies(child)) == quickest);
                }
                good.retain(|&(mv, child)| {
                    plain.map_or_else(|| may_move_to(&map.nodes[child].position), |(only, _)| mv == only)
                });
                for (mv, child) in good {
                    let to = *replies.entry(child).or_insert(draft.net.replies.len());
                    if to == draft.net.replies.len() {
                        draft.net.replies.push(Reply::default());
                        pending
                            .push((to, map.children(child, effort)?.iter().map(|&(_, next)| next).collect()));
                    }
                    let trace = plain.is_none().then(|| Trace::of(rules, position, mv));
                    let shown = trace.and_then(|trace| draft.show(rules, position, &trace, &mut pages));
                    draft.add(Way { from: choice, to }, shown);
                }
            }
        }
        Ok(draft)
    }

    fn show(
        &mut self,
        rules: &Rules,
        position: &Position,
        trace: &Trace,
        pages: &mut HashMap<Vec<Piece>, usize>,
    ) -> Option<Shown> {
        let (frame, pieces) = self.style.views(rules, position).min_by(|a, b| a.1.cmp(&b.1))?;
        let page = *pages.entry(pieces).or_insert_with_key(|pieces| {
            self.pages.push(pieces.clone());
            self.ways_of_page.push(Vec::new());
            self.pages.len() - 1
        });
        let trace = trace.moved(|square| frame.square(rules, square))?;
        Some(Shown { page, spot: self.style.spot(rules, position, frame), trace })
    }

    fn add(&mut self, way: Way, shown: Option<Shown>) {
        let number = self.net.ways.len();
        self.net.choices[way.from].ways.push(number);
        self.net.replies[way.to].ways_in.push(number);
        self.net.ways.push(way);
        if let Some(shown) = &shown {
            self.ways_of_page[shown.page].push(number);
        }
        self.shown.push(shown);
    }

    /// How little each page is wanted: one that is seldom of use, or one that leads to many more.
    fn burdens(&self) -> Vec<f64> {
        if self.style.formation.is_some() {
            return self.ways_of_page.iter().map(|ways| 1.0 / ways.len() as f64).collect();
        }
        let (net, mut below) = (&self.net, vec![0.0; self.net.choices.len()]);
        for _ in 0..8 {
            for (index, choice) in net.choices.iter().enumerate().rev() {
                let size = |&way: &usize| {
                    net.replies[net.ways[way].to].choices.iter().map(|&it| below[it]).sum::<f64>()
                };
                below[index] = 1.0 + choice.ways.iter().map(size).reduce(f64::min).unwrap_or(0.0);
            }
        }
        self.ways_of_page
            .iter()
            .map(|ways| ways.first().map_or(0.0, |&way| below[net.ways[way].from]))
            .collect()
    }

    /// Each round offers the pages in use and some others, and strikes out as many as it can.
    fn best_book(&self, effort: &mut Effort) -> Option<Book> {
        let (whole, burdens, mut rng) = (Open::new(&self.net)?, self.burdens(), Rng::with_seed(1));
        let mut in_use = vec![true; self.pages.len()];
        let (mut fewest, mut best, mut idle) = (usize::MAX, None::<Vec<Page>>, 0);
        let size = |pages: &[Page]| {
            let exceptions = pages.iter().flat_map(|page| &page.exceptions);
            (pages.len(), exceptions.map(|(_, spots)| 3 + spots.len()).sum::<usize>())
        };
        while idle < PATIENCE && (idle < PATIENCE / 20 || fewest <= 2 * MAX_PAGES) {
            let (share, doubt) = (rng.f64(), rng.f64() * 0.4);
            let turn = |page: usize| match (in_use[page] && fewest < usize::MAX, rng.f64()) {
                (true, luck) => (if luck < doubt { 1 } else { 3 }, rng.f64()),
                (false, luck) if luck > share && !in_use[page] => (0, 0.0),
                (false, _) => (2, -burdens[page] * (0.3 + rng.f64())),
            };
            let mut order: Vec<_> = (0..self.pages.len()).map(turn).zip(0..).collect();
            order.sort_by(|a: &((u8, f64), usize), b| a.0.0.cmp(&b.0.0).then(a.0.1.total_cmp(&b.0.1)));
            let (mut open, mut kept) = (whole.clone(), vec![false; self.pages.len()]);
            for (_, page) in order {
                kept[page] = !open.close(self.ways_of_page[page].iter().copied());
            }
            if effort.spend(open.work / 2 + self.net.ways.len() / 4 + self.pages.len() * 10 + 1).is_err() {
                break;
            }
            let count = kept.iter().filter(|&&is_kept| is_kept).count();
            idle = if count < fewest { 0 } else { idle + 1 };
            if count <= best.as_ref().map_or(MAX_PAGES, Vec::len)
                && let Some(pages) = self.choose_moves(open)
                && best.as_ref().is_none_or(|best| size(&pages) < size(best))
            {
                (best, idle) = (Some(pages), 0);
            }
            // A round that is a little worse is taken now and then, to get out of a rut.
            if count <= fewest.saturating_add(usize::from(rng.u8(..8) == 0)) {
                (in_use, fewest) = (kept, fewest.min(count));
            }
        }
        Some(Book { style: self.style.clone(), plays_safe: self.plays_safe, pages: best? })
    }

    /// Leaves one move for each spot of each page, and the same one for as many spots as it can.
    fn choose_moves(&self, mut open: Open) -> Option<Vec<Page>> {
        let shown = |way: usize| self.shown[way].as_ref();
        let keep_to = |open: &mut Open, page: usize, spot: Option<Option<Square>>, trace: &Trace| {
            open.close(self.ways_of_page[page].iter().copied().filter(|&way| {
                shown(way).is_some_and(|it| it.trace != *trace && spot.is_none_or(|spot| it.spot == spot))
            }))
        };
        let in_use = self.uses(&open);
        let mut mixed = Vec::new();
        for (page, uses) in &in_use {
            let traces = by_frequency(uses);
            if !traces.iter().any(|trace| keep_to(&mut open, *page, None, trace)) {
                mixed.push((*page, traces));
            }
        }
        for (page, traces) in mixed {
            let ways = self.ways_of_page[page].iter().copied().filter(|&way| open.is_open(way));
            let mut spots: Vec<_> = ways.filter_map(|way| Some(shown(way)?.spot)).collect();
            spots.sort_unstable();
            spots.dedup();
            for spot in spots {
                traces.iter().find(|trace| keep_to(&mut open, page, Some(spot), trace))?;
            }
        }
        self.uses(&open).into_iter().map(|(page, uses)| self.page(page, &uses)).collect()
    }

    /// The pages that a game can come to, the earliest first, each with its open ways.
    fn uses(&self, open: &Open) -> Vec<(usize, Vec<&Shown>)> {
        let mut uses: Vec<(usize, Vec<&Shown>)> = Vec::new();
        for shown in open.reached().into_iter().filter_map(|way| self.shown[way].as_ref()) {
            match uses.iter_mut().find(|(page, _)| *page == shown.page) {
                Some((_, known)) => known.push(shown),
                None => uses.push((shown.page, vec![shown])),
            }
        }
        uses
    }

    fn page(&self, page: usize, uses: &[&Shown]) -> Option<Page> {
        let off_the_picture = uses.iter().find(|shown| shown.spot.is_none());
        let usual = off_the_picture.map_or_else(|| by_frequency(uses)[0], |shown| &shown.trace).clone();
        let mut exceptions: BTreeMap<Trace, Vec<Square>> = BTreeMap::new();
        for shown in uses.iter().filter(|shown| shown.trace != usual) {
            let spots = exceptions.entry(shown.trace.clone()).or_default();
            if let Err(place) = spots.binary_search(&shown.spot?) {
                spots.insert(place, shown.spot?);
            }
        }
        let exceptions: Vec<_> = exceptions.into_iter().collect();
        (exceptions.len() <= MAX_EXCEPTIONS).then(|| Page {
            pieces: self.pages[page].clone(),
            usual,
            exceptions,
        })
    }
}

/// The moves, with the one that serves the most spots first.
fn by_frequency<'a>(uses: &[&'a Shown]) -> Vec<&'a Trace> {
    let mut served: Vec<_> = uses.iter().map(|shown| (&shown.trace, shown.spot)).collect();
    served.sort_unstable();
    served.dedup();
    let mut groups: Vec<_> = served.chunk_by(|a, b| a.0 == b.0).collect();
    groups.sort_by_key(|group| std::cmp::Reverse(group.len()));
    groups.into_iter().map(|group| group[0].0).collect()
}
