//! A game's ladder: from wins in one to beating the computer at its best.

use hashbrown::HashSet;
use serde::{Deserialize, Serialize};

use super::{Exercise, Pool};
use crate::catalogue;
use crate::explain::{Clause, Rule, Turn};
use crate::rules::{BoardSize, Player, Position, Rules};
use crate::solve::opponent::Level;
use crate::solve::{SolveError, Solver, Watch};

/// Not the usual seed of `foxrook exercises`, so that homework does not repeat the ladder.
const SEED: u64 = 363;

facts! {
    #[derive(Copy, Serialize, Deserialize)]
    pub enum RungName {
        WinInOne,
        ShortWins,
        OnlyMove,
        TheRule,
        ThePictures,
        BeatFair,
        BeatStrong,
        BeatPerfect,
        TrapTheRabbit,
        CloseTheNet,
        TinyBoards,
        LargerBoards,
        Homework,
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rung {
    pub name: RungName,
    pub tasks: Vec<Task>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Task {
    pub board: BoardSize,
    pub start: Position,
    pub player: Player,
    pub aim: Aim,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Aim {
    /// So many moves that keep the result, against the best defence.
    Moves(u32),
    /// The same, to the end of a whole game.
    CoachedGame,
    /// With no help.
    Beat(Level),
    /// The same, in a game that is a draw.
    HoldOff(Level),
}

impl Task {
    /// What progress is kept under.
    pub fn key(&self, rules: &Rules) -> String {
        format!("{} {} {:?}", self.board, rules.write_position(&self.start), self.aim)
    }
}

struct Composer<'a> {
    solver: &'a mut Solver,
    watch: &'a Watch,
    pool: Pool,
    used: HashSet<Position>,
    rungs: Vec<Rung>,
}

pub fn ladder(solver: &mut Solver, rule: Option<&Rule>, watch: &Watch) -> Result<Vec<Rung>, SolveError> {
    let rules = solver.rules().clone();
    let pool = Pool::of(solver, rules.starts(), watch)?;
    let mut composer = Composer { solver, watch, pool, used: HashSet::new(), rungs: Vec::new() };
    let is_an_only_move = |it: &Exercise| it.answers.len() == 1 && it.moves > 3;
    let is_usual = catalogue::boards_of(&rules).is_some_and(|[usual, _]| usual == rules.board);
    match catalogue::name_of(&rules).filter(|_| is_usual) {
        Some(catalogue::FOXES) => {
            let hunts = |it: &Exercise| it.position.mover == Player::First;
            composer.exercises(RungName::TrapTheRabbit, 4, |it| hunts(it) && it.moves == 1);
            composer.exercises(RungName::CloseTheNet, 6, |it| hunts(it) && (2..=3).contains(&it.moves));
            composer.exercises(RungName::OnlyMove, 8, |it| hunts(it) && is_an_only_move(it));
            composer.the_rule(rule)?;
            composer.games(
                rule,
                &[(RungName::BeatStrong, Level::Strong), (RungName::BeatPerfect, Level::Perfect)],
            );
        }
        Some("two-rooks") => {
            composer.small_boards(RungName::TinyBoards, &[(2, 2), (3, 2), (3, 3)]);
            composer.small_boards(RungName::LargerBoards, &[(4, 4), (5, 4), (6, 6)]);
            composer.the_rule(rule)?;
            composer.games(rule, &[(RungName::BeatPerfect, Level::Perfect)]);
        }
        _ => {
            composer.exercises(RungName::WinInOne, 4, |it| it.moves == 1);
            composer.exercises(RungName::ShortWins, 6, |it| (2..=3).contains(&it.moves));
            composer.exercises(RungName::OnlyMove, 8, is_an_only_move);
            composer.the_rule(rule)?;
            let names = [RungName::BeatFair, RungName::BeatStrong, RungName::BeatPerfect];
            composer.games(
                rule,
                &names.into_iter().zip([Level::Fair, Level::Strong, Level::Perfect]).collect::<Vec<_>>(),
            );
        }
    }
    composer.rungs.retain(|rung| !rung.tasks.is_empty());
    Ok(composer.rungs)
}

impl Composer<'_> {
    fn task(&self, start: Position, moves: u32) -> Task {
        Task { board: self.solver.rules().board, player: start.mover, start, aim: Aim::Moves(moves) }
    }

    fn exercises(&mut self, name: RungName, count: usize, fit: impl Fn(&Exercise) -> bool) {
        let picked = self.pool.pick(count, SEED, |it| fit(it) && !self.used.contains(&it.position));
        self.used.extend(picked.iter().map(|it| it.position.clone()));
        let tasks = picked
            .into_iter()
            .map(|it| self.task(it.position, if it.moves <= 3 { it.moves } else { 1 }))
            .collect();
        self.rungs.push(Rung { name, tasks });
    }

    /// Whole games as the second player, in which the coach stops every slip.
    fn small_boards(&mut self, name: RungName, boards: &[(u8, u8)]) {
        let game = |&(files, ranks): &(u8, u8)| {
            let rules = self.solver.rules().with_board(BoardSize { files, ranks }).ok()?;
            Some(Task {
                board: rules.board,
                start: rules.starts()[0].clone(),
                player: Player::Second,
                aim: Aim::CoachedGame,
            })
        };
        self.rungs.push(Rung { name, tasks: boards.iter().filter_map(game).collect() });
    }

    /// Positions that come up when the rule is followed. Of a book there is one for every arrow of every picture.
    fn the_rule(&mut self, rule: Option<&Rule>) -> Result<(), SolveError> {
        const WITHOUT_PICTURES: usize = 6;
        let (rules, Some(rule)) = (self.solver.rules().clone(), rule.filter(|rule| rule.must_win)) else {
            return Ok(());
        };
        let starts = rule.starts.as_deref().unwrap_or(rules.starts());
        if crate::solve::has_more_positions_than(&rules, &starts[0], 1_000_000)
            && rules.traits.chases.is_empty()
        {
            return Ok(());
        }
        let (mut rng, mut found) = (fastrand::Rng::with_seed(1), std::collections::BTreeMap::new());
        for _ in 0..if rule.idea.pictures() > 0 { 1500 } else { 40 } {
            let (mut position, mut last) = (starts[rng.usize(..starts.len())].clone(), None::<(Position, _)>);
            loop {
                let moves = &rules.legal_moves(&position);
                let turn = Turn {
                    rules: &rules,
                    position: &position,
                    moves,
                    last: last.as_ref().map(|(it, mv)| (it, *mv)),
                };
                let choice = rule.choice(&turn).filter(|_| position.mover == rule.player);
                let sort = match choice {
                    Some((_, Clause::Picture(page, arrow))) => Some((page, arrow)),
                    Some((_, Clause::Idea)) if found.len() < WITHOUT_PICTURES && rng.u8(..3) == 0 => {
                        Some((found.len(), 0))
                    }
                    _ => None,
                };
                if let Some(sort) = sort.filter(|_| !self.used.contains(&position)) {
                    let appraisal = &self.solver.appraise(std::slice::from_ref(&position), self.watch)?[0];
                    let answers =
                        appraisal.moves.iter().filter(|(_, value)| value.winner == Some(rule.player)).count();
                    // Where the fewest other moves win, the rule is needed most.
                    if answers < moves.len() && found.get(&sort).is_none_or(|&(fewest, _)| answers < fewest) {
                        self.used.insert(position.clone());
                        found.insert(sort, (answers, position.clone()));
                    }
                }
                let Some(mv) = choice.map(|(mv, _)| mv).or_else(|| rng.choice(moves).copied()) else { break };
                last = Some((position.clone(), mv));
                rules.apply(&mut position, mv);
            }
        }
        let name = if rule.idea.pictures() > 0 { RungName::ThePictures } else { RungName::TheRule };
        let tasks = found.into_values().map(|(_, position)| self.task(position, 1)).collect();
        self.rungs.push(Rung { name, tasks });
        Ok(())
    }

    /// On the side that can win, if that is known.
    fn games(&mut self, rule: Option<&Rule>, levels: &[(RungName, Level)]) {
        let rules = self.solver.rules().clone();
        let start = rule
            .and_then(|rule| rule.starts.as_ref())
            .map_or(&rules.starts()[rules.starts().len() / 2], |it| &it[0]);
        let winner = rule.map(|rule| rule.must_win.then_some(rule.player)).or_else(|| {
            let watch = self.watch.for_at_most(std::time::Duration::from_secs(3));
            Some(self.solver.values(std::slice::from_ref(start), &watch).ok()?[0].winner)
        });
        for (winner, &(name, level)) in
            winner.into_iter().flat_map(|winner| levels.iter().map(move |it| (winner, it)))
        {
            let (player, aim) =
                winner.map_or((start.mover, Aim::HoldOff(level)), |winner| (winner, Aim::Beat(level)));
            self.rungs.push(Rung {
                name,
                tasks: vec![Task { board: rules.board, start: start.clone(), player, aim }],
            });
        }
    }
}
