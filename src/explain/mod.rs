//! Finds a rule that a person can follow, and proves it. Ideas come from a game's structure, the simplest first.

mod any_move;
mod blocking;
mod boards;
mod book;
mod cells;
mod effort;
mod example;
mod figures;
mod formula;
#[cfg(feature = "app")]
pub mod guess;
mod image;
mod map;
mod pairing;
mod pdf;
mod quest;
mod rule;
mod script;
mod sheet;
mod symmetry;
#[cfg(test)]
mod tests;
mod trial;
mod wording;

use std::time::Duration;

use hashbrown::HashSet;
use serde::{Deserialize, Serialize};

use crate::check::Task;
use crate::rules::{Player, Position, Rules};
use crate::solve::{
    Options, SolveError, Solver, Value, Watch, has_more_positions_than, symmetries, winner_with_best_placing,
};
use boards::Boards;
use effort::Effort;
use example::Example;
use formula::{Fit, Numbers};
use quest::{Miss, Proof, Proved, Quest};
pub use rule::{Clause, Idea, Rule, Turn};
pub use sheet::Sheet;
use symmetry::Mirror;

/// A script lists the starts that it is for.
const MAX_CHOSEN_STARTS: usize = 200;
const MAX_POSITIONS_SOLVED: u64 = 3_000_000;
const MAX_LOSING_SHOWN: usize = 36;
const MAX_POSITIONS_LISTED: usize = 30_000;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Explanation {
    Found(Found),
    NotFound(NotFound),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Found {
    pub rule: Rule,
    proof: Proof,
    boards: Option<Boards>,
    pub example: Example,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct NotFound {
    is_solved: bool,
    /// `None` for a draw, too.
    winner: Option<Player>,
    misses: Vec<Miss>,
    /// Some of the positions that the player to move loses, the earliest first.
    losing: Vec<Position>,
    /// How many there are up to symmetry, if all were counted.
    all_losing: Option<usize>,
}

impl Explanation {
    pub fn rule(&self) -> Option<&Rule> {
        if let Self::Found(found) = self { Some(&found.rule) } else { None }
    }

    pub fn winner(&self) -> Option<Player> {
        match self {
            Self::Found(found) => found.rule.must_win.then_some(found.rule.player),
            Self::NotFound(not_found) => not_found.winner,
        }
    }
}

/// Every search but the solver's is limited by work, so only `solving_time` can make two runs differ.
pub fn explain(task: &Task, solving_time: Duration) -> Result<Explanation, SolveError> {
    let explanation = search(task, solving_time);
    // A search that was cut short has missed things.
    task.watch.go_on()?;
    SolveError::check_script(&task.rules)?;
    Ok(explanation)
}

/// A rule that wins from `position`, if one is proved from the moves themselves. This takes only a moment.
pub fn argue(rules: &Rules, position: &Position, watch: &Watch) -> Option<Rule> {
    let mirrors = Mirror::all(rules);
    Player::BOTH.into_iter().find_map(|player| {
        let mut quest =
            Quest { may_try: false, ..Quest::new(rules, std::slice::from_ref(position), player, watch) };
        quest.allow(Effort::SECOND / 4);
        let proved = any_move::find(&mut quest).or_else(|| symmetry::argue(&mut quest, &mirrors));
        Some(proved.or_else(|| pairing::find(&mut quest))?.rule)
    })
}

fn search(task: &Task, solving_time: Duration) -> Explanation {
    let (rules, starts, watch) = (&*task.rules, task.starts(), task.watch);
    let found = |quest: &Quest, proved| Explanation::Found(Found::new(quest, proved, task.set_up.is_none()));
    let mut quests = Player::BOTH.map(|player| Quest::new(rules, starts, player, watch));
    if let Some((quest, proved)) = by_structure(&mut quests) {
        return found(quest, proved);
    }
    // If each can block the other, it is a draw.
    let [first, second] =
        Player::BOTH.map(|player| Quest { must_win: false, ..Quest::new(rules, starts, player, watch) });
    let mut drawers = [second, first];
    if let [Some(proved), Some(_)] =
        drawers.each_mut().map(|quest| blocking::find(quest.allow(Effort::SECOND / 4)))
    {
        return found(&drawers[0], proved);
    }
    let is_too_big =
        rules.traits.chases.is_empty() && has_more_positions_than(rules, &starts[0], MAX_POSITIONS_SOLVED);
    let solving_time = if is_too_big { Duration::ZERO } else { solving_time };
    let options = Options { winner_only: !rules.traits.can_repeat, ..Options::within(task.memory) };
    let mut solver = Solver::with_options(task.rules.clone(), options);
    let Ok(values) = solver.values(starts, &watch.for_at_most(solving_time)) else {
        drop(solver);
        return match first_of(&mut quests, |quest| by_search(quest, None)) {
            Some((quest, proved)) => found(quest, proved),
            None => {
                Explanation::NotFound(NotFound::new(None, quests.into_iter().flat_map(|quest| quest.misses)))
            }
        };
    };
    let winner = winner_with_best_placing(rules, starts, &values);
    let players = winner.map_or(Player::BOTH.to_vec(), |winner| vec![winner]);
    let chosen: Vec<_> =
        players.iter().map(|&it| good_starts(rules, starts, &values, it, winner.is_some())).collect();
    let mut misses = Vec::new();
    for (player, chosen) in players
        .into_iter()
        .zip(&chosen)
        .filter(|(_, it)| it.len() <= MAX_CHOSEN_STARTS || it.len() == starts.len())
    {
        let (is_choosy, must_win) = (chosen.len() < starts.len(), winner.is_some());
        let mut quest = Quest { is_choosy, must_win, ..Quest::new(rules, chosen, player, watch) };
        if must_win && !is_choosy {
            quest.misses = std::mem::take(&mut quests[player.index()].misses);
        } else if let Some((quest, proved)) = by_structure(std::slice::from_mut(&mut quest)) {
            return found(quest, proved);
        }
        if let Some(proved) = by_search(&mut quest, Some(&mut solver)) {
            return found(&quest, proved);
        }
        if misses.is_empty() {
            misses = quest.misses;
        }
    }
    let (losing, all_losing) = losing_positions(&mut solver, starts, watch);
    Explanation::NotFound(NotFound { losing, all_losing, ..NotFound::new(Some(winner), misses) })
}

fn first_of<'a, 'q>(
    quests: &'a mut [Quest<'q>],
    mut find: impl FnMut(&mut Quest) -> Option<Proved>,
) -> Option<(&'a Quest<'q>, Proved)> {
    quests.iter_mut().find_map(|quest| find(quest).map(|proved| (&*quest, proved)))
}

type Finder<'a> = &'a dyn Fn(&mut Quest) -> Option<Proved>;

/// The ideas that need no solver.
fn by_structure<'a, 'q>(quests: &'a mut [Quest<'q>]) -> Option<(&'a Quest<'q>, Proved)> {
    let mirrors = Mirror::all(quests[0].rules);
    let ideas: [Finder; 6] = [
        &any_move::find,
        &|quest| symmetry::argue(quest, &mirrors),
        &|quest| symmetry::try_out(quest, &mirrors),
        &symmetry::find_halves,
        &pairing::find,
        &blocking::find,
    ];
    let (index, proved) = ideas.into_iter().find_map(|find| {
        let mut each = quests.iter_mut().enumerate();
        each.find_map(|(index, quest)| Some((index, find(quest.allow(Effort::SECOND))?)))
    })?;
    Some((&quests[index], proved))
}

fn by_search(quest: &mut Quest, mut solver: Option<&mut Solver>) -> Option<Proved> {
    let fit = formula::find(quest.allow(2 * Effort::SECOND), solver.as_deref_mut());
    let copying = symmetry::find_copying(quest.allow(Effort::SECOND / 2));
    match fit {
        Some(Fit::General(mut proved)) => {
            if let (Idea::Formula(formula), Some(copying)) = (&mut proved.rule.idea, copying) {
                // A copy puts the two pieces back as far apart as they were.
                formula.is_kept_by_copying = formula.terms.iter().all(|term| term.numbers == Numbers::Apart)
                    && copying.rule == quest.rule(Idea::Copy)
                    && quest.starts.iter().all(|start| formula.holds(quest.rules, start));
            }
            Some(proved)
        }
        fit => copying
            .or_else(|| book::find(quest.allow(2 * Effort::SECOND), solver?))
            .or(fit.map(|(Fit::General(proved) | Fit::ByChance(proved))| proved)),
    }
}

/// The starts from which the player does well enough. One will do if the player places every piece.
fn good_starts(
    rules: &Rules,
    starts: &[Position],
    values: &[Value],
    player: Player,
    must_win: bool,
) -> Vec<Position> {
    let good = starts.iter().zip(values).filter(|(_, value)| value.sign_for(player) >= i32::from(must_win));
    let mut good: Vec<_> = good.map(|(start, _)| start.clone()).collect();
    if good.len() < starts.len()
        && rules.placements().iter().all(|placement| rules.placer(placement) == player)
    {
        good.truncate(1);
    }
    good
}

fn losing_positions(
    solver: &mut Solver,
    starts: &[Position],
    watch: &Watch,
) -> (Vec<Position>, Option<usize>) {
    let rules = solver.rules().clone();
    let symmetries = symmetries(&rules);
    let (mut seen, mut reached) = (HashSet::new(), Vec::new());
    let mut meet = |position: Position, reached: &mut Vec<Position>| {
        let least = symmetries.iter().map(|&symmetry| position.turned(rules.board, symmetry).pieces).min();
        if seen.insert((least, (!rules.traits.is_impartial).then_some(position.mover))) {
            reached.push(position);
        }
    };
    starts.iter().for_each(|start| meet(start.clone(), &mut reached));
    let mut next = 0;
    while let Some(position) = reached.get(next).filter(|_| reached.len() < MAX_POSITIONS_LISTED).cloned() {
        rules
            .legal_moves(&position)
            .into_iter()
            .for_each(|mv| meet(rules.after(&position, mv), &mut reached));
        next += 1;
    }
    let is_whole = next == reached.len();
    reached.retain(|position| rules.ending(position).is_none());
    let Ok(values) = solver.values(&reached, watch) else { return (Vec::new(), None) };
    let losing =
        reached.into_iter().zip(values).filter(|(position, value)| value.sign_for(position.mover) < 0);
    let mut losing: Vec<_> = losing.map(|(position, _)| position).collect();
    let all = is_whole.then_some(losing.len());
    losing.truncate(MAX_LOSING_SHOWN);
    (losing, all)
}

impl Found {
    fn new(quest: &Quest, Proved { rule, proof }: Proved, is_the_whole_game: bool) -> Self {
        let boards = is_the_whole_game.then(|| Boards::find(quest, &rule)).flatten();
        Self { example: Example::new(quest, &rule), rule, proof, boards }
    }
}

impl NotFound {
    pub fn is_solved(&self) -> bool {
        self.is_solved
    }

    /// `None` is a draw.
    pub fn set_winner(&mut self, winner: Option<Player>) {
        (self.is_solved, self.winner) = (true, winner);
        self.misses.retain(|miss| winner.is_none_or(|winner| winner == miss.rule.player));
    }

    fn new(winner: Option<Option<Player>>, misses: impl IntoIterator<Item = Miss>) -> Self {
        Self {
            is_solved: winner.is_some(),
            winner: winner.flatten(),
            misses: misses.into_iter().collect(),
            losing: Vec::new(),
            all_losing: None,
        }
    }
}
