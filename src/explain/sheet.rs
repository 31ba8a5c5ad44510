//! An explanation as a pupil would hand it in. The terminal, the window and the PDF all show this.

use super::formula::Formula;
use super::quest::{Miss, Proof};
use super::rule::Idea;
use super::{Explanation, Found, NotFound};
use crate::check::BadEnd;
use crate::draw::Figure;
use crate::rules::{Reason, Rules, Stuck};
use crate::solve::Forecast;
use crate::words;

pub struct Sheet {
    pub title: String,
    /// Who wins.
    pub answer: String,
    /// Or that none was found.
    pub rule: String,
    /// Stands above the figures.
    pub about_figures: Option<String>,
    pub figures: Vec<Figure>,
    /// Headings, each with its paragraphs.
    pub sections: Vec<(&'static str, Vec<String>)>,
}

impl Explanation {
    pub fn sheet(&self, rules: &Rules) -> Sheet {
        let title = format!("{}, {}", crate::catalogue::title(rules), rules.board);
        match self {
            Self::Found(found) => found.sheet(rules, title),
            Self::NotFound(not_found) => not_found.sheet(rules, title),
        }
    }
}

impl Found {
    fn sheet(&self, rules: &Rules, title: String) -> Sheet {
        Sheet {
            title,
            answer: self.rule.promise(rules),
            rule: self.rule.in_words(rules),
            about_figures: None,
            figures: self.figures(rules),
            sections: vec![
                (tr!("why-it-works"), self.why(rules)),
                (tr!("what-is-proved"), self.proved(rules)),
            ],
        }
    }

    fn why(&self, rules: &Rules) -> Vec<String> {
        let (is_argued, length) = match self.proof {
            Proof::Argued { length } => (true, length),
            Proof::Tried(passed) => (false, passed.length),
        };
        let goal = if self.rule.must_win { "win" } else { "draw" };
        let is_decided_by_parity = matches!(rules.stuck, Stuck::Loses | Stuck::Wins)
            && !(rules.traits.has_goals || rules.has_script())
            && self.rule.must_win;
        let mut why = vec![match (&self.rule.idea, length) {
            (Idea::AnyMove, Some(moves)) if is_decided_by_parity => tr!("why-fixed-length", moves),
            (Idea::AnyMove, None) if is_decided_by_parity => {
                tr!("why-fixed-parity", remainder = self.example.moves.len() % 2)
            }
            (Idea::AnyMove, _) => tr!("why-any-move", goal),
            (Idea::Mirror(_), _) if is_argued => tr!("why-mirror-argued").into(),
            (Idea::Mirror(_) | Idea::Copy, _) => tr!("why-mirror-tried", goal),
            (Idea::Halves(_), _) => tr!("why-halves").into(),
            (Idea::Pairing(_), _) if is_argued && !rules.traits.has_leaps => tr!("why-blocking").into(),
            (Idea::Pairing(_), _) if is_argued => tr!("why-pairing-argued").into(),
            (Idea::Pairing(_), _) => tr!("why-pairing-tried", goal),
            (Idea::Formula(formula), _) => tr!("why-formula", condition = formula.in_words(rules), goal),
            (Idea::Book(book), _) => tr!("why-book", pictures = book.pages.len(), goal),
        }];
        if let Idea::Formula(formula) = &self.rule.idea {
            why.extend(self.answers(rules, formula));
        }
        if let Idea::Formula(formula) = &self.rule.idea
            && formula.terms.iter().any(|term| term.property.uses_a_nim_sum())
        {
            why.push(tr!("what-a-nim-sum-is").into());
        }
        why
    }

    /// How the numbers go in the first round of the example: spoilt by the opponent, and mended.
    fn answers(&self, rules: &Rules, formula: &Formula) -> Option<String> {
        let ([term], positions) = (&formula.terms[..], self.example.positions(rules)) else { return None };
        let good =
            positions.iter().position(|it| it.mover != self.rule.player && formula.holds(rules, it))?;
        let numbers = |index: usize| {
            Some(term.numbers.of(rules, positions.get(good + index)?))
                .filter(|it| (1..=12).contains(&it.len()))
        };
        let [before, spoilt, mended] =
            [numbers(0)?, numbers(1)?, numbers(2)?].map(|numbers| words::join(numbers, ", "));
        (!formula.holds(rules, &positions[good + 1]) && term.picture_in_words(rules).is_none())
            .then(|| tr!("why-formula-example", before, spoilt, mended))
    }

    fn proved(&self, rules: &Rules) -> Vec<String> {
        let board = rules.board;
        let mut proved = vec![match self.proof {
            Proof::Argued { .. } => tr!("proved-by-argument", board),
            Proof::Tried(passed) => tr!("proved-by-trying", board, positions = passed.positions),
        }];
        if !rules.starts().contains(&self.example.start) {
            proved.push(tr!("proved-from", position = rules.write_position(&self.example.start)));
        }
        if let Some(boards) = &self.boards
            && let [smallest, .., largest] = boards.proved_on[..]
        {
            let own = match (&self.rule.idea, &self.rule.opening) {
                (Idea::Pairing(_), _) => "pairs",
                (Idea::Formula(_), _) => "player",
                (_, Some(_)) => "opening",
                _ => "nothing",
            };
            let (count, family) = (boards.proved_on.len(), boards.family);
            proved.push(tr!("proved-on-boards", boards = count, family, smallest, largest, own));
            proved.extend(boards.least_side.map(|side| tr!("fails-on-narrow-boards", side)));
        }
        proved
    }
}

impl NotFound {
    fn sheet(&self, rules: &Rules, title: String) -> Sheet {
        let answer = match self.winner {
            Some(winner) => Forecast::Wins { player: rules.side(winner) }.to_string(),
            None if self.is_solved => Forecast::Drawn.to_string(),
            None => tr!("answer-unknown").into(),
        };
        let mut tried = vec![tr!("ideas-tried").to_owned()];
        tried.extend(self.misses.iter().map(|miss| miss.in_words(rules)));
        let figure = |position: &crate::Position| Figure {
            caption: rules.write_position(position),
            ..Figure::new(rules, position.clone())
        };
        let shown = self.losing.len();
        let about_figures = (shown > 0).then(|| match self.all_losing {
            Some(all) if all == shown => tr!("losing-positions-all", positions = all),
            Some(all) => tr!("losing-positions-some", positions = all, shown),
            None => tr!("losing-positions-first", shown),
        });
        Sheet {
            title,
            answer: words::sentence(answer),
            rule: tr!("no-short-rule").into(),
            about_figures,
            figures: self.losing.iter().map(figure).collect(),
            sections: vec![(tr!("what-was-tried"), tried)],
        }
    }
}

impl Miss {
    fn in_words(&self, rules: &Rules) -> String {
        const MAX_MOVES_SHOWN: usize = 24;
        let (player, rule) = (rules.side(self.rule.player), self.rule.in_words(rules));
        let Some(failure) = &self.failure else { return tr!("miss-unsettled", player, rule) };
        let (mut position, mut line) = (failure.start.clone(), Vec::new());
        for &mv in &failure.moves {
            line.push(rules.write_move(&position, mv));
            rules.apply(&mut position, mv);
        }
        if line.len() > MAX_MOVES_SHOWN {
            line.splice(MAX_MOVES_SHOWN / 2..line.len() - MAX_MOVES_SHOWN / 2, ["…".into()]);
        }
        let end = match rules.ending(&position) {
            _ if failure.repeats => BadEnd::Repeats,
            Some(ending) => BadEnd::Lost { reason: Reason::of(rules, ending, &position) },
            None => BadEnd::NoMove,
        };
        let mut line = line.join(" ");
        if rules.starts() != std::slice::from_ref(&failure.start) {
            line = format!("\"{}\" {line}", rules.write_position(&failure.start));
        }
        match failure.moves.is_empty() {
            true => tr!("miss-at-once", player, rule, end),
            false => tr!("miss-after", player, rule, line, end),
        }
    }
}
