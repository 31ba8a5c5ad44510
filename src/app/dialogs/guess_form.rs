//! The part of "Check a strategy" that needs no code: pick an idea, colour squares, or pair them.

use std::sync::Arc;

use eframe::egui::Ui;

use super::room;
use crate::app::board;
use crate::app::widgets::{self, choice, muted, strong};
use crate::draw::{Label, Tone, View};
use crate::explain::guess::{Guess, Menu, Sort, coloured_kind};
use crate::play::{Gesture, Session, Table};
use crate::{Player, Position, Record, Rules, Square};

pub struct GuessForm {
    pub guess: Guess,
    rules: Arc<Rules>,
    menu: Menu,
    /// Where the first move is played.
    opening: Table,
    /// The first square of a pair that is being made.
    half_pair: Option<Square>,
}

fn draft_name(rules: &Rules) -> String {
    format!("idea-{:x}-{}.json", crate::text::fingerprint(rules.source().as_bytes()), rules.board)
}

impl GuessForm {
    /// With what the user last had for this game.
    pub fn new(session: &Session) -> Self {
        let rules = session.rules().clone();
        let saved =
            session.store().draft(&draft_name(&rules)).and_then(|text| serde_json::from_str(&text).ok());
        let opening = Table::new(Record::new(rules.clone(), None));
        Self { guess: saved.unwrap_or_default(), menu: Menu::new(&rules), rules, opening, half_pair: None }
    }

    pub fn save(&self, session: &mut Session) {
        session
            .store_mut()
            .save_draft(&draft_name(&self.rules), &serde_json::to_string(&self.guess).unwrap_or_default());
    }

    /// `None` until there is something to check.
    pub fn script(&self) -> Option<String> {
        self.menu.script(&self.rules, &self.guess).filter(|_| !self.wants_an_opening())
    }

    fn wants_an_opening(&self) -> bool {
        self.menu.takes_an_opening(&self.rules, &self.guess) && self.guess.opening.is_none()
    }

    pub fn in_words(&self) -> Option<String> {
        match self.guess.sort {
            Sort::Colouring => {
                Some(tr!("colouring-claim", piece = self.rules.noun(coloured_kind(&self.rules)?)))
            }
            _ => Some(self.menu.rule(&self.rules, &self.guess)?.in_words(&self.rules)),
        }
    }

    pub fn show(&mut self, ui: &mut Ui, now: f64) {
        if self.guess.sort == Sort::Colouring {
            return self.colouring(ui);
        }
        let sides = Player::BOTH.map(|it| {
            choice(it, tr!("a-rule-for", player = self.rules.side(it))).selected(it == self.guess.player)
        });
        self.guess.player = widgets::button_row(ui, sides).unwrap_or(self.guess.player);
        if self.guess.sort == Sort::Idea {
            self.ideas(ui);
        }
        ui.horizontal_wrapped(|ui| {
            widgets::switch(ui, &mut self.guess.wins_at_once, tr!("win-at-once-if-possible").into());
            widgets::switch(ui, &mut self.guess.draw_is_enough, tr!("a-draw-is-enough").into());
        });
        if self.wants_an_opening() {
            ui.label(strong(tr!("play-the-first-move"), 14.0));
            let geometry = board::allocate(ui, self.rules.board, false, board_height(ui));
            board::play_on(ui, &mut self.opening, &geometry, now);
            self.guess.opening = self.opening.line.frames.get(1).and_then(|frame| frame.legal);
            return;
        }
        if self.menu.takes_an_opening(&self.rules, &self.guess)
            && ui.link(tr!("change-the-first-move")).clicked()
        {
            (self.guess.opening, self.opening) = (None, Table::new(Record::new(self.rules.clone(), None)));
        }
        if self.guess.sort == Sort::Pairing {
            self.pairing(ui);
        }
    }

    fn ideas(&mut self, ui: &mut Ui) {
        let (menu, rules, guess) = (&self.menu, &self.rules, &mut self.guess);
        pick(ui, tr!("the-idea"), &menu.ideas(rules), &mut guess.idea);
        if menu.is_a_formula(guess) {
            pick(ui, tr!("the-numbers"), &menu.numbers(rules), &mut guess.numbers);
            pick(ui, tr!("their-property"), &menu.properties(rules, guess), &mut guess.property);
        }
    }

    /// Shows `view`, and returns the square that was clicked.
    fn clicked(&self, ui: &mut Ui, view: &View) -> Option<Square> {
        let geometry = board::allocate(ui, self.rules.board, false, board_height(ui));
        let gesture = board::interact(ui, &geometry, &self.rules, view.position).gesture;
        board::paint(ui, view, &geometry);
        let Some(Gesture::Click(square) | Gesture::Lift(square)) = gesture else { return None };
        self.rules.squares.contains(square).then_some(square)
    }

    fn colouring(&mut self, ui: &mut Ui) {
        if coloured_kind(&self.rules).is_none() {
            ui.label(tr!("colouring-needs-one-piece"));
            return;
        }
        muted(ui, tr!("how-to-colour"));
        let label = |&(square, is_lost): &(Square, bool)| {
            let (text, tone) =
                if is_lost { (tr!("letter-loss"), Tone::Loss) } else { (tr!("letter-win"), Tone::Win) };
            Label { square, far_end: None, text: text.into(), tone }
        };
        let (empty, map) = (Position::default(), self.guess.colours.iter().map(label).collect());
        if let Some(square) = self.clicked(ui, &View { map, ..View::of_position(&self.rules, &empty) }) {
            self.guess.colour(square);
        }
        if !self.guess.colours.is_empty() && ui.link(tr!("colour-the-rest-as-won")).clicked() {
            let blank =
                self.rules.squares.iter().filter(|&at| self.guess.colours.iter().all(|it| it.0 != at));
            let rest: Vec<_> = blank.map(|square| (square, false)).collect();
            self.guess.colours.extend(rest);
        }
    }

    fn pairing(&mut self, ui: &mut Ui) {
        muted(ui, tr!("how-to-pair"));
        let (rules, start) = (&self.rules, &self.rules.starts()[0]);
        let opening = self.guess.opening.filter(|_| self.menu.takes_an_opening(rules, &self.guess));
        let position = opening.and_then(|mv| rules.play(start, mv).ok()).unwrap_or_else(|| start.clone());
        let view = View {
            pairs: self.guess.pairs.clone(),
            picked: self.half_pair.into_iter().collect(),
            ..View::of_position(rules, &position)
        };
        let Some(square) = self.clicked(ui, &view) else { return };
        match (self.guess.unpair(square), self.half_pair.take()) {
            (_, Some(first)) if first != square => self.guess.pairs.push((first, square)),
            (false, None) => self.half_pair = Some(square),
            _ => {}
        }
    }
}

fn board_height(ui: &Ui) -> f32 {
    (room(ui.ctx()) - 230.0).clamp(220.0, 400.0)
}

fn pick(ui: &mut Ui, name: &str, choices: &[String], chosen: &mut usize) {
    *chosen = (*chosen).min(choices.len().saturating_sub(1));
    muted(ui, name);
    widgets::dropdown(ui, name, choices.get(*chosen).map_or("", String::as_str), |ui| {
        for (index, text) in choices.iter().enumerate() {
            ui.selectable_value(chosen, index, text);
        }
    });
}
