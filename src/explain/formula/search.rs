//! Goes through the formulas in order of size. A quick look at the first positions rules out nearly all.

use hashbrown::HashSet;

use super::{Formula, Numbers, Property, Term};
use crate::explain::effort::{Effort, Spent};
use crate::explain::map::Map;
use crate::explain::quest::{Proved, Quest};
use crate::explain::rule::{Idea, Rule};
use crate::explain::trial::Trial;
use crate::rules::{BoardSize, Piece, Player, Position, Rules};
use crate::solve::Solver;

/// A formula that gets through so many positions is worth a trial.
const QUICK_LOOK: usize = 150;
/// Only the smallest terms are joined by "and" and "or".
const JOINED_TERMS: usize = 250;
/// After so many formulas that hold on this board alone, no better one is expected.
const MAX_CHANCES: usize = 8;

pub enum Fit {
    General(Proved),
    /// It is proved on this board and fails on those near it, so it explains little.
    ByChance(Proved),
}

/// A term, by the index of its numbers and of its property.
type Code = (usize, usize);

struct Sieve<'a> {
    rules: &'a Rules,
    map: Map<'a>,
    starts: Vec<usize>,
    numbers: Vec<Numbers>,
    properties: Vec<Property>,
    /// For each node and each of `numbers`: a bit for each property, and the top bit once they are worked out.
    truths: Vec<Vec<u64>>,
    /// For each node, the look in which it was last met.
    met_in: Vec<usize>,
    looks: usize,
}

pub fn find(quest: &mut Quest, mut solver: Option<&mut Solver>) -> Option<Fit> {
    let rules = quest.rules;
    let mut numbers = Numbers::all(rules, &quest.starts[0]);
    numbers
        .extend(solver.as_mut().and_then(|solver| marked_squares(quest, solver)).map(|marked| (marked, 4)));
    let properties = Property::all();
    let mut terms: Vec<(usize, Code)> = Vec::new();
    for (row, (numbers, size)) in numbers.iter().enumerate() {
        let is_single = numbers.is_single(rules);
        let suits = |property: Property| match numbers {
            Numbers::Unmarked(..) => property == Property::Sum(0),
            Numbers::Values(..) => {
                !is_single && matches!(property, Property::NimSum | Property::MisereNimSum)
            }
            _ => !is_single || property.suits_a_single_number(),
        };
        let suitable = properties.iter().enumerate().filter(|(_, (property, _))| suits(*property));
        terms.extend(suitable.map(|(column, (_, more))| (size + more, (row, column))));
    }
    terms.sort_by_key(|&(size, _)| size);
    let mut map = Map::new(quest, solver, Vec::new());
    let mut sieve = Sieve {
        rules,
        starts: quest.starts.iter().take(QUICK_LOOK).map(|start| map.number(start.clone())).collect(),
        map,
        numbers: numbers.into_iter().map(|(numbers, _)| numbers).collect(),
        properties: properties.into_iter().map(|(property, _)| property).collect(),
        truths: Vec::new(),
        met_in: Vec::new(),
        looks: 0,
    };
    let mut search = Search { quest, chances: Vec::new(), nearest: None };
    let singles = terms.iter().map(|&(_, code)| (vec![code], false));
    let (tables, plain): (Vec<_>, Vec<_>) =
        singles.partition(|(codes, _)| sieve.numbers[codes[0].0].is_a_table());
    let candidates = plain.into_iter().chain(sieve.two_remainders(&terms)).chain(tables);
    let mut found = search.first(&mut sieve, candidates);
    if let Ok(None) = found {
        let pairs = sieve.pairs(&terms);
        found = search
            .first(&mut sieve, pairs.into_iter().flat_map(|it| [(it.to_vec(), false), (it.to_vec(), true)]));
    }
    if let Ok(Some(proved)) = found {
        return Some(Fit::General(proved));
    }
    let Search { quest, chances, nearest } = search;
    // For its counterexample.
    let late = nearest.and_then(|(_, rule)| quest.allow(Effort::SECOND / 10).attempt(rule));
    chances.into_iter().next().or(late).map(Fit::ByChance)
}

struct Search<'a, 'q> {
    quest: &'a mut Quest<'q>,
    chances: Vec<Proved>,
    /// The single term that got furthest in the quick look.
    nearest: Option<(usize, Rule)>,
}

impl Search<'_, '_> {
    fn first(
        &mut self,
        sieve: &mut Sieve,
        candidates: impl Iterator<Item = (Vec<Code>, bool)>,
    ) -> Result<Option<Proved>, Spent> {
        for (codes, either) in candidates {
            let failed_after = sieve.look(&codes, either, &mut self.quest.effort)?;
            let formula = || Formula::of(codes.iter().map(|&code| sieve.term(code)).collect(), either);
            if let Some(positions) = failed_after {
                if codes.len() == 1 && self.nearest.as_ref().is_none_or(|nearest| nearest.0 < positions) {
                    self.nearest = Some((positions, self.quest.rule(Idea::Formula(formula()))));
                }
                continue;
            }
            let Some(proved) = attempt(self.quest, formula()) else { continue };
            if !fails_on_the_boards_nearby(self.quest, &proved.rule) {
                return Ok(Some(proved));
            }
            self.chances.push(proved);
            if self.chances.len() == MAX_CHANCES {
                return Err(Spent);
            }
        }
        Ok(None)
    }
}

fn attempt(quest: &mut Quest, formula: Formula) -> Option<Proved> {
    let can_circle = quest.rules.traits.can_repeat && quest.must_win;
    let shrinking = can_circle.then(|| Formula { shrinks: true, ..formula.clone() });
    // Random games of a formula that can go round in circles never end, and so cannot refute it.
    let rule = quest.rule(Idea::Formula(formula.clone()));
    let trial = Trial { rules: quest.rules, rule: &rule, starts: quest.starts };
    let gets_on = !can_circle || trial.always_ends(&mut quest.effort);
    let mut variants = gets_on.then_some(formula).into_iter().chain(shrinking);
    variants.find_map(|formula| quest.attempt(quest.rule(Idea::Formula(formula))))
}

fn fails_on_the_boards_nearby(quest: &Quest, rule: &Rule) -> bool {
    if matches!(&rule.idea, Idea::Formula(it) if it.terms.iter().any(|term| term.numbers.is_a_table())) {
        return false;
    }
    let BoardSize { files, ranks } = quest.rules.board;
    let grown = |side: u8, by: u8| if side == 1 { 1 } else { side + by };
    let larger = [(1, 1), (2, 2), (1, 0), (0, 1), (2, 0), (0, 2)].into_iter();
    let boards =
        larger.filter_map(|(more, higher)| BoardSize::new(grown(files, more), grown(ranks, higher)).ok());
    let games = boards
        .filter(|&board| board != quest.rules.board)
        .filter_map(|board| quest.rules.with_board(board).ok());
    let fails = |rules: Rules| {
        Player::BOTH.into_iter().all(|player| {
            let mut other = Quest::new(&rules, rules.starts(), player, quest.watch);
            other.allow(Effort::SECOND / 50).attempt_just(Rule { player, starts: None, ..rule.clone() });
            other.misses.first().is_some_and(|miss| miss.failure.is_some())
        })
    };
    let mut games = games.peekable();
    quest.starts == quest.rules.starts() && games.peek().is_some() && games.all(fails)
}

/// For a game of one piece: the squares on which it is good to leave it.
fn marked_squares(quest: &Quest, solver: &mut Solver) -> Option<Numbers> {
    let (rules, [piece]) = (quest.rules, &quest.starts[0].pieces[..]) else { return None };
    rules.traits.keeps_its_pieces.then_some(())?;
    let left_on = |square| Position::new(vec![Piece::new(piece.kind(), square)], quest.player.other());
    let values = solver.values(&rules.squares.iter().map(left_on).collect::<Vec<_>>(), quest.watch).ok()?;
    let good = rules
        .squares
        .iter()
        .zip(values)
        .filter(|(_, it)| it.sign_for(quest.player) >= i32::from(quest.must_win));
    Some(Numbers::Unmarked(piece.kind(), good.map(|(square, _)| square).collect()))
}

impl Sieve<'_> {
    fn term(&self, (row, column): Code) -> Term {
        Term { numbers: self.numbers[row].clone(), property: self.properties[column] }
    }

    fn holds(&mut self, node: usize, (row, column): Code) -> bool {
        if self.truths.len() <= node {
            self.truths.resize(self.map.nodes.len(), Vec::new());
        }
        self.truths[node].resize(self.numbers.len(), 0);
        let truths = &mut self.truths[node][row];
        if *truths == 0 {
            let numbers = self.numbers[row].of(self.rules, &self.map.nodes[node].position);
            let bits =
                self.properties.iter().enumerate().map(|(bit, it)| u64::from(it.holds(&numbers)) << bit);
            *truths = bits.sum::<u64>() | 1 << 63;
        }
        *truths >> column & 1 == 1
    }

    /// Follows the formula for a while. `Some` if it fails, with the number of positions that it got through.
    fn look(&mut self, codes: &[Code], either: bool, effort: &mut Effort) -> Result<Option<usize>, Spent> {
        self.looks += 1;
        let (mut pending, mut met) = (self.starts.clone(), 0);
        while let Some(node) = pending.pop().filter(|_| met < QUICK_LOOK) {
            self.met_in.resize(self.map.nodes.len(), 0);
            if std::mem::replace(&mut self.met_in[node], self.looks) == self.looks {
                continue;
            }
            met += 1;
            let children = self.map.children(node, effort)?;
            effort.spend(10 + 2 * children.len())?;
            let children = children.iter().map(|&(_, child)| child);
            if children.len() == 0 && !self.map.ends_well(node) {
                return Ok(Some(met));
            } else if children.len() == 0 || !self.map.is_ours(node) {
                pending.extend(children);
            } else if !children.clone().any(|child| self.map.is_won(child)) {
                let before = pending.len();
                pending.extend(children.filter(|&child| {
                    let mut terms = codes.iter().map(|&code| self.holds(child, code));
                    if either { terms.any(|holds| holds) } else { terms.all(|holds| holds) }
                }));
                if pending.len() == before || !pending[before..].iter().all(|&child| self.map.is_good(child))
                {
                    return Ok(Some(met));
                }
            }
        }
        Ok(None)
    }

    /// A single number that leaves one of two remainders, as in many games of taking away.
    fn two_remainders(&self, terms: &[(usize, Code)]) -> Vec<(Vec<Code>, bool)> {
        let divisor = |(row, column): Code| match self.properties[column] {
            Property::Remainder { divisor, .. } if self.numbers[row].is_single(self.rules) => {
                Some((row, divisor))
            }
            _ => None,
        };
        let codes: Vec<_> =
            terms.iter().map(|&(_, code)| code).filter(|&code| divisor(code).is_some()).collect();
        let pairs = codes.iter().flat_map(|&a| codes.iter().map(move |&b| (a, b)));
        pairs.filter(|&(a, b)| a < b && divisor(a) == divisor(b)).map(|(a, b)| (vec![a, b], true)).collect()
    }

    /// The pairs of small terms, smallest first. Of terms that agree on the positions met so far, one is enough.
    fn pairs(&mut self, terms: &[(usize, Code)]) -> Vec<[Code; 2]> {
        let sample: Vec<_> =
            (0..self.map.nodes.len()).step_by(self.map.nodes.len().div_ceil(400).max(1)).collect();
        let mut seen: HashSet<_> = HashSet::from([vec![false; sample.len()], vec![true; sample.len()]]);
        let mut small = Vec::new();
        for &(size, code) in terms {
            if small.len() < JOINED_TERMS
                && !self.numbers[code.0].is_a_table()
                && seen.insert(sample.iter().map(|&node| self.holds(node, code)).collect())
            {
                small.push((size, code));
            }
        }
        let with_later = |(index, &(size, code)): (usize, &(usize, Code))| {
            small[index + 1..].iter().map(move |&(more, other)| (size + more, [code, other]))
        };
        let mut pairs: Vec<_> = small.iter().enumerate().flat_map(with_later).collect();
        pairs.sort_by_key(|&(size, _)| size);
        pairs.into_iter().map(|(_, pair)| pair).collect()
    }
}
