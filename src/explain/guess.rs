//! The usual ideas, for a person to pick from and have checked without writing a script.

use serde::{Deserialize, Serialize};

use super::formula::{Formula, Numbers, Property, Term};
use super::image::Trace;
use super::pairing::Pairing;
use super::rule::{Idea, Rule};
use super::script;
use super::symmetry::Mirror;
use crate::rules::{KindId, Move, Player, Rules, Square};
use crate::words;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Sort {
    #[default]
    Idea,
    Colouring,
    Pairing,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Guess {
    pub sort: Sort,
    pub player: Player,
    /// Indices into the [`Menu`]. The last idea is "a formula".
    pub idea: usize,
    pub numbers: usize,
    pub property: usize,
    pub wins_at_once: bool,
    pub draw_is_enough: bool,
    pub opening: Option<Move>,
    pub pairs: Vec<(Square, Square)>,
    /// Each coloured square, with whether the player to move loses there.
    pub colours: Vec<(Square, bool)>,
}

/// What there is to pick in one game.
pub struct Menu {
    ideas: Vec<Idea>,
    numbers: Vec<Numbers>,
}

impl Menu {
    pub fn new(rules: &Rules) -> Self {
        let mut ideas = vec![Idea::AnyMove];
        ideas.extend(Mirror::all(rules).into_iter().map(Idea::Mirror));
        ideas.extend((rules.traits.has_leaps && rules.starts()[0].pieces.len() > 1).then_some(Idea::Copy));
        let numbers = Numbers::all(rules, &rules.starts()[0]).into_iter().map(|(numbers, _)| numbers);
        Self { ideas, numbers: numbers.filter(|numbers| !numbers.is_a_table()).collect() }
    }

    pub fn ideas(&self, rules: &Rules) -> Vec<String> {
        let words =
            |idea: &Idea| Rule::new(Player::First, idea.clone()).in_words(rules).trim_end_matches('.').into();
        self.ideas
            .iter()
            .map(words)
            .chain((!self.numbers.is_empty()).then(|| tr!("idea-formula").into()))
            .collect()
    }

    pub fn is_a_formula(&self, guess: &Guess) -> bool {
        guess.sort == Sort::Idea && guess.idea >= self.ideas.len()
    }

    pub fn numbers(&self, rules: &Rules) -> Vec<String> {
        self.numbers
            .iter()
            .map(|numbers| words::capitalised(numbers.in_words(rules).trim_end_matches(',')))
            .collect()
    }

    fn terms(&self, rules: &Rules, guess: &Guess) -> Vec<Term> {
        let Some(numbers) = self.numbers.get(guess.numbers) else { return Vec::new() };
        let is_single = numbers.is_single(rules);
        let mut all = Property::all();
        all.retain(|&(property, size)| {
            (size <= 3 || is_single || property.uses_a_nim_sum())
                && (!is_single || property.suits_a_single_number())
        });
        all.sort_by_key(|&(_, size)| size);
        all.into_iter().map(|(property, _)| Term { numbers: numbers.clone(), property }).collect()
    }

    pub fn properties(&self, rules: &Rules, guess: &Guess) -> Vec<String> {
        self.terms(rules, guess)
            .iter()
            .map(|term| term.property.in_words("…", term.numbers.is_single(rules)))
            .collect()
    }

    /// `None` for a colouring, which is a claim.
    pub fn rule(&self, rules: &Rules, guess: &Guess) -> Option<Rule> {
        let idea = match guess.sort {
            Sort::Colouring => return None,
            Sort::Pairing => Idea::Pairing(Pairing { pairs: guess.pairs.clone() }),
            Sort::Idea if self.is_a_formula(guess) => {
                Idea::Formula(Formula::of(vec![self.terms(rules, guess).get(guess.property)?.clone()], false))
            }
            Sort::Idea => self.ideas[guess.idea].clone(),
        };
        let opening = guess.opening.filter(|mv| rules.legal_moves(&rules.starts()[0]).contains(mv));
        let opening = opening.filter(|_| self.takes_an_opening(rules, guess));
        Some(Rule {
            opening: opening.map(|mv| Trace::of(rules, &rules.starts()[0], mv)),
            wins_at_once: guess.wins_at_once,
            must_win: !guess.draw_is_enough,
            ..Rule::new(guess.player, idea)
        })
    }

    /// Whether the idea only answers moves, so that the first player needs one to begin with.
    pub fn takes_an_opening(&self, rules: &Rules, guess: &Guess) -> bool {
        let answers = match guess.sort {
            Sort::Idea => matches!(self.ideas.get(guess.idea), Some(Idea::Mirror(_) | Idea::Copy)),
            Sort::Pairing => rules.traits.has_drops || !rules.traits.has_leaps,
            Sort::Colouring => false,
        };
        answers && guess.player == Player::First && rules.placements().is_empty()
    }

    pub fn script(&self, rules: &Rules, guess: &Guess) -> Option<String> {
        match guess.sort {
            Sort::Colouring if guess.colours.is_empty() => None,
            Sort::Colouring => Some(script::colouring(rules, coloured_kind(rules)?, &guess.colours)),
            Sort::Pairing if guess.pairs.is_empty() => None,
            _ => Some(self.rule(rules, guess)?.script(rules)),
        }
    }
}

/// The piece that a colouring is about: one that travels, and is the only one of its kind.
pub fn coloured_kind(rules: &Rules) -> Option<KindId> {
    rules.kind_ids().find(|&kind| !rules.kind(kind).leaps.is_empty() && rules.noun(kind).is_alone)
}

impl Guess {
    /// From lost to won to neither.
    pub fn colour(&mut self, square: Square) {
        match self.colours.iter().position(|&(coloured, _)| coloured == square) {
            None => self.colours.push((square, true)),
            Some(index) if self.colours[index].1 => self.colours[index].1 = false,
            Some(index) => _ = self.colours.remove(index),
        }
    }

    /// Returns whether the square was in a pair.
    pub fn unpair(&mut self, square: Square) -> bool {
        self.pairs.extract_if(.., |pair| pair.0 == square || pair.1 == square).count() > 0
    }
}
