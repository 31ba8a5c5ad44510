//! A rule, its reasons and its parts, in a player's words.

use super::book::{Book, OddShift};
use super::formula::{Edge, Formula, Numbers, Property, Term};
use super::image::{Image, Trace};
use super::rule::{Clause, Idea, Rule, Turn};
use crate::rules::{Move, MoveKind, Position, Rules, Symmetry, write_blocks};
use crate::say::List;
use crate::solve::Forecast;
use crate::words;

/// More numbers than this are no help beside a move.
const MAX_NUMBERS_SHOWN: usize = 12;

impl Rule {
    /// Who wins by it.
    pub fn promise(&self, rules: &Rules) -> String {
        let player = rules.side(self.player);
        words::sentence(if self.must_win {
            Forecast::Wins { player }.to_string()
        } else {
            tr!("answer-never-loses", player)
        })
    }

    /// For where its pictures are not shown.
    pub fn in_brief(&self, rules: &Rules) -> String {
        match &self.idea {
            Idea::Book(book) => tr!("brief-book", pictures = book.pages.len()),
            Idea::Pairing(_) => tr!("brief-pairing").into(),
            Idea::Formula(it) if it.terms[0].numbers.is_a_table() => tr!("brief-table").into(),
            _ => self.in_words(rules),
        }
    }

    /// In a sentence or two.
    pub fn in_words(&self, rules: &Rules) -> String {
        let mut rule = match &self.idea {
            Idea::AnyMove => tr!("rule-any-move").into(),
            Idea::Mirror(mirror) => {
                let is_choice = mirror.swaps.iter().any(|&(kind, _)| rules.kind(kind).owner.is_none());
                let image = mirror.image.in_words(rules);
                if is_choice { tr!("rule-mirror-swapped", image) } else { tr!("rule-mirror", image) }
            }
            Idea::Halves(_) => tr!("rule-halves").into(),
            Idea::Copy => tr!("rule-copy").into(),
            Idea::Pairing(_) if !rules.traits.has_leaps => tr!("rule-pairing-answer").into(),
            Idea::Pairing(_) if rules.traits.has_trails => tr!("rule-pairing-piece").into(),
            Idea::Pairing(_) => tr!("rule-pairing-gap").into(),
            Idea::Formula(formula) => formula.rule_in_words(rules),
            Idea::Book(book) => book.in_words(rules),
        };
        if self.wins_at_once {
            rule = tr!("rule-win-at-once", rule);
        }
        if let Some(opening) = &self.opening {
            rule = tr!("rule-opening", deed = self.opening_in_words(rules, opening), rule);
        }
        let placing = self.starts.as_ref().map(|starts| {
            tr!("rule-placing", starts = starts.len(), position = rules.write_position(&starts[0])) + " "
        });
        format!("{}{}", placing.unwrap_or_default(), words::sentence(rule))
    }

    fn opening_in_words(&self, rules: &Rules, opening: &Trace) -> String {
        let start = self.starts.as_deref().unwrap_or(rules.starts()).first();
        let fitting = |start| rules.legal_moves(start).into_iter().find(|&mv| opening.fits(rules, start, mv));
        deed(rules, opening, start.and_then(fitting))
    }

    /// Why the rule makes this move, in a few words.
    pub fn reason(&self, turn: &Turn, mv: Move, clause: Clause) -> String {
        match (clause, &self.idea) {
            (Clause::Opening, _) => tr!("because-opening").into(),
            (Clause::WinAtOnce, _) => tr!("because-wins-at-once").into(),
            (Clause::OnlyMove, _) => tr!("because-only-move").into(),
            (Clause::OnlySafeMove, _) => tr!("because-only-safe-move").into(),
            (Clause::Picture(index, _), _) => tr!("because-picture", number = index + 1),
            (_, Idea::AnyMove | Idea::Book(_)) => tr!("because-any-move").into(),
            (_, Idea::Mirror(mirror)) if matches!(mirror.image, Image::Shift { .. }) => {
                tr!("because-shift").into()
            }
            (_, Idea::Mirror(_)) => tr!("because-mirror").into(),
            (_, Idea::Halves(_)) => tr!("because-halves").into(),
            (_, Idea::Copy) => tr!("because-copy").into(),
            (_, Idea::Pairing(_)) => tr!("because-pairing").into(),
            (_, Idea::Formula(it)) if it.is_kept_by_copying && turn.is_a_copy(mv) => {
                tr!("because-copy").into()
            }
            (_, Idea::Formula(formula)) => formula.reason(turn.rules, &turn.after(mv)),
        }
    }
}

/// A move as an instruction. `mv` tells a removal from a flip.
pub fn deed(rules: &Rules, trace: &Trace, mv: Option<Move>) -> String {
    let named = match mv.map(|mv| mv.0) {
        // What goes with it goes without saying.
        Some(MoveKind::Remove { at, shape, .. }) => rules.tile(at, shape).collect(),
        _ => trace.squares.clone(),
    };
    let squares = if named.len() <= 3 { List::and(&named).to_string() } else { write_blocks(&named) };
    let Some(kind) = trace.kind else { return tr!("deed-pass").into() };
    let (piece, moves) = (rules.noun(kind), rules.kind(kind));
    let is_put = mv.map_or(!moves.drops.is_empty(), |mv| matches!(mv.0, MoveKind::Put { .. }));
    let is_flip = mv.map_or(moves.removals.is_empty(), |mv| matches!(mv.0, MoveKind::Flip { .. }));
    match trace.from {
        Some(from) if trace.squares.is_empty() => tr!("deed-exit", from),
        Some(from) => tr!("deed-go", from, to = squares),
        None if is_put => tr!("deed-put", piece, squares),
        None if is_flip => tr!("deed-flip", squares),
        None if named.len() < trace.squares.len() => {
            tr!("deed-remove-with-more", squares, pieces = trace.squares.len())
        }
        None => tr!("deed-remove", squares),
    }
}

impl Image {
    pub fn in_words(self, rules: &Rules) -> &'static str {
        let wrap = rules.grid.wrap;
        match self {
            Self::Named(Symmetry { transpose: true, flip_files: false, .. }) => tr!("image-diagonal"),
            Self::Named(Symmetry { transpose: true, .. }) => tr!("image-other-diagonal"),
            Self::Named(Symmetry { flip_ranks: false, .. }) | Self::Ring { of_files: true, .. } => {
                tr!("image-left-right")
            }
            Self::Named(Symmetry { flip_files: false, .. }) | Self::Ring { .. } => tr!("image-up-down"),
            Self::Named(_) => tr!("image-half-turn"),
            Self::Shift { files, ranks } if (files, ranks) == (wrap.files, wrap.ranks) => {
                tr!("image-opposite")
            }
            Self::Shift { ranks: false, .. } => tr!("image-shift-across"),
            Self::Shift { files: false, .. } => tr!("image-shift-up"),
            Self::Shift { .. } => tr!("image-shift-both"),
        }
    }
}

impl Book {
    fn in_words(&self, rules: &Rules) -> String {
        let Some(formation) = self.style.formation else {
            let turned = if self.style.symmetries.len() > 1 { "yes" } else { "no" };
            let rule = tr!("rule-book", turned);
            return if self.plays_safe { tr!("rule-play-safe", rule) } else { rule };
        };
        let colours = match (formation.odd_shift, self.style.symmetries.len()) {
            (OddShift::Mirror, _) => "mirror",
            (OddShift::StopShort, 1) => "even",
            (OddShift::StopShort, _) => "even-or-mirror",
            (OddShift::Nothing, 1) => "plain",
            (OddShift::Nothing, _) => "either",
        };
        let (piece, lone) = (rules.noun(formation.pack), rules.noun(formation.lone));
        let letter = words::capitalised(&lone).chars().next().unwrap_or('?');
        let mut rule = tr!("rule-formations", piece);
        if self.pages.iter().any(|page| !page.exceptions.is_empty()) {
            rule = tr!("rule-exceptions", rule, piece = lone, letter);
        }
        format!("{rule}. {}", tr!("rule-reading", colours))
    }
}

impl Formula {
    pub fn in_words(&self, rules: &Rules) -> String {
        let terms = self.terms.iter().map(|term| term.in_words(rules));
        if self.either { List::or_else(terms).to_string() } else { List::and(terms).to_string() }
    }

    fn rule_in_words(&self, rules: &Rules) -> String {
        let condition = self.in_words(rules);
        match (self.is_kept_by_copying, self.shrinks) {
            (true, _) => tr!("rule-formula-by-copying", condition),
            (_, true) => tr!("rule-formula-shrinking", condition),
            _ => tr!("rule-formula", condition),
        }
    }

    /// How it comes to hold in this position.
    pub fn reason(&self, rules: &Rules, position: &Position) -> String {
        let holding = self.terms.iter().map(|term| (term, term.numbers.of(rules, position)));
        let shown = holding.filter(|(term, numbers)| term.property.holds(numbers)).map(|(term, numbers)| {
            let condition = term.in_words(rules);
            if term.picture_in_words(rules).is_some() || !(1..=MAX_NUMBERS_SHOWN).contains(&numbers.len()) {
                return condition;
            }
            tr!("with-its-numbers", condition, numbers = words::join(numbers, ", "))
        });
        tr!("because-formula", condition = List::and(shown))
    }
}

impl Term {
    /// For those that a person sees without counting.
    pub fn picture_in_words(&self, rules: &Rules) -> Option<String> {
        let both = || match rules.kinds.len() {
            1 => tr!("both-of-a-kind", piece = rules.noun(crate::rules::KindId(0))),
            _ => tr!("both-pieces").into(),
        };
        match (&self.numbers, self.property) {
            (Numbers::Apart, Property::Sum(1)) => Some(tr!("term-touch", both = both())),
            (Numbers::Apart, Property::Equal) => Some(tr!("term-diagonal", both = both())),
            (&Numbers::Unmarked(kind, _), _) => Some(tr!("term-marked", piece = rules.noun(kind))),
            _ => None,
        }
    }

    fn in_words(&self, rules: &Rules) -> String {
        if let Some(words) = self.picture_in_words(rules) {
            return words;
        }
        self.property.in_words(&self.numbers.in_words(rules), self.numbers.is_single(rules))
    }
}

impl Property {
    pub fn in_words(self, numbers: &str, is_single: bool) -> String {
        let amount = if is_single { "single" } else { "several" };
        match self {
            Self::Equal => tr!("property-equal", numbers),
            Self::Sum(sum) => tr!("property-sum", numbers, amount, sum),
            Self::Remainder { divisor: 2, remainder } => {
                tr!("property-parity", numbers, amount, remainder)
            }
            Self::Remainder { divisor, remainder: 0 } => {
                tr!("property-multiple", numbers, amount, divisor)
            }
            Self::Remainder { divisor, remainder } => {
                tr!("property-remainder", numbers, amount, divisor, remainder)
            }
            Self::Remainders { divisor: 2, remainder } => tr!("property-parities", numbers, remainder),
            Self::Remainders { divisor, .. } => tr!("property-multiples", numbers, divisor),
            Self::Spread(spread) => tr!("property-spread", numbers, spread),
            Self::PowerOfTwo { less } => tr!("property-power-of-two", numbers, amount, less),
            Self::Paired => tr!("property-paired", numbers),
            Self::NimSum => tr!("property-nim-sum", numbers),
            Self::MisereNimSum => tr!("property-misere-nim-sum", numbers),
            Self::NimSumOfRemainders(divisor) => tr!("property-nim-sum-of-remainders", numbers, divisor),
        }
    }
}

impl Numbers {
    pub fn in_words(&self, rules: &Rules) -> String {
        let edge = |edge: &Edge| match edge {
            Edge::Top => tr!("edge-top"),
            Edge::Right => tr!("edge-right"),
            Edge::Left => tr!("edge-left"),
            Edge::Bottom => tr!("edge-bottom"),
        };
        let line = |is_row| if is_row { "row" } else { "column" };
        let amount = if self.is_single(rules) { "single" } else { "several" };
        match *self {
            Self::Total(kind) => tr!("numbers-total", piece = rules.noun(kind)),
            Self::Apart if rules.board.files == 1 || rules.board.ranks == 1 => {
                tr!("numbers-apart-in-line").into()
            }
            Self::Apart => tr!("numbers-apart").into(),
            Self::Distances(kind, ref edges) => {
                tr!(
                    "numbers-distances",
                    piece = rules.noun(kind),
                    amount,
                    edges = List::and(edges.iter().map(edge)),
                    count = edges.len()
                )
            }
            Self::Lines { kind, files } => {
                tr!("numbers-lines", piece = rules.noun(kind), amount, line = line(!files))
            }
            Self::Counts { kind, rows } => tr!("numbers-counts", piece = rules.noun(kind), line = line(rows)),
            Self::Gaps { towards, alternate: false } => tr!("numbers-gaps", line = line(towards.is_a_side())),
            Self::Gaps { towards, .. } => tr!("numbers-alternate-gaps", edge = edge(&towards)),
            Self::Values(kind, _) | Self::Unmarked(kind, _) => {
                tr!("numbers-values", piece = rules.noun(kind))
            }
        }
    }
}
