//! Games in which each side has one kind of piece, which makes single steps and may take, and may race to a goal.

use super::bits::{Bits, Layout, Mapping};
use super::search::Game;
use crate::rules::{Gait, Goal, KindId, Player, Position, Rules, Stuck, Take};
use crate::solve::symmetries;

#[derive(Clone, Copy)]
struct Step {
    /// To the left, round the end of the word.
    turn: u32,
    origins: u64,
    take: Take,
}

#[derive(Clone)]
struct Side {
    kind: KindId,
    steps: Vec<Step>,
    goal: u64,
    /// For each square: the more steps it is from the goal, the less.
    worth: [i32; 64],
}

impl Side {
    /// Each step, with the squares that it can land on.
    fn landings(&self, own: u64, enemy: u64) -> impl Iterator<Item = (&Step, u64)> {
        self.steps.iter().map(move |step| {
            let open = match step.take {
                Take::Never => !(own | enemy),
                Take::May => !own,
                Take::Only => enemy,
            };
            (step, (own & step.origins).rotate_left(step.turn) & open)
        })
    }

    fn reach(&self, own: u64, enemy: u64) -> u64 {
        self.landings(own, enemy).fold(0, |all, (_, landings)| all | landings)
    }

    /// The squares on which it could take.
    fn attacks(&self, own: u64) -> u64 {
        let taking = self.steps.iter().filter(|step| step.take != Take::Never);
        taking.fold(0, |all, step| all | (own & step.origins).rotate_left(step.turn))
    }

    /// Whether a piece that cannot be taken has a step into the goal that nothing can block.
    fn has_a_runner(&self, own: u64, attacked: u64) -> bool {
        let mut unblockable = self.steps.iter().filter(|step| step.take == Take::May);
        unblockable.any(|step| (own & !attacked & step.origins).rotate_left(step.turn) & self.goal != 0)
    }

    /// How good a move to `to` looks in a race: take, leave nothing to be taken, get ahead, and keep the home guarded.
    fn promise(&self, other: &Self, (own, enemy): (u64, u64), (ours, theirs): (u64, u64), to: u32) -> i32 {
        let (attacked, guarded, count) =
            (other.attacks(theirs), self.attacks(ours), |set: u64| set.count_ones() as i32);
        let taken = if theirs == enemy { 0 } else { 30 + 2 * other.worth[to as usize] };
        let ahead = self.worth[to as usize] * if attacked >> to & 1 == 0 { 3 } else { 2 };
        let threats = 3 * count(theirs & guarded & !attacked) + count(guarded);
        taken + ahead + threats - 25 * count(ours & attacked & !guarded) - 5 * count(own & !ours & other.goal)
    }

    fn moves(&self, own: u64, enemy: u64) -> i32 {
        self.landings(own, enemy).map(|(_, landings)| landings.count_ones() as i32).sum()
    }
}

/// The pieces of the player to move and of the other, and who that is.
pub type State = (u64, u64, Player);

#[derive(Clone)]
pub struct Steps {
    pub layout: Layout,
    sides: [Side; 2],
    must_take: bool,
    last_move_wins: bool,
    /// Where pieces only take: from some squares to them and all within a step either way.
    neighbours: Option<Mapping<u64>>,
    /// Whether the two sides' pieces move alike, so that it does not matter which is to move.
    is_even: bool,
    images: Vec<Mapping<u64>>,
}

impl Steps {
    pub fn of(rules: &Rules) -> Option<Self> {
        let (layout, traits) = (Layout::fitting::<u64>(rules.board)?, &rules.traits);
        let has_extras = traits.has_regions() || traits.has_guards || traits.has_trails || rules.has_script();
        if has_extras
            || traits.can_repeat
            || rules.kinds.len() != 2
            || rules.grid.wrap.is_some()
            || !matches!(rules.stuck, Stuck::Loses | Stuck::Wins)
            || (traits.has_goals && (!traits.steps_onto_goals_win || rules.stuck != Stuck::Loses))
        {
            return None;
        }
        let sides = [Side::of(rules, layout, Player::First)?, Side::of(rules, layout, Player::Second)?];
        let leaps = || rules.kinds.iter().flat_map(|kind| &kind.leaps);
        let near = |square| {
            let ways = leaps().flat_map(|leap| {
                [leap.vector, crate::rules::Vector::new(-leap.vector.files, -leap.vector.ranks)]
            });
            layout.set(ways.filter_map(|way| rules.board.leap(square, way)).chain([square]))
        };
        let only_takes = !traits.has_goals && leaps().all(|leap| leap.take == Take::Only);
        Some(Self {
            layout,
            sides,
            must_take: rules.must_take,
            last_move_wins: rules.stuck == Stuck::Loses,
            neighbours: only_takes.then(|| Mapping::new(layout, near)),
            is_even: !traits.has_goals && rules.kinds[0].leaps == rules.kinds[1].leaps,
            images: symmetries(rules).into_iter().skip(1).map(|it| Mapping::turning(layout, it)).collect(),
        })
    }

    /// The groups of pieces that can never meet, leaving out those that cannot move. `None` if any can meet.
    pub fn groups(&self, own: u64, enemy: u64) -> Option<impl Iterator<Item = u64>> {
        let (neighbours, mut rest) = (self.neighbours.as_ref()?, own | enemy);
        let groups = std::iter::from_fn(move || {
            let mut group = (rest != 0).then(|| 1 << rest.lowest())?;
            loop {
                let grown = neighbours.of(group) & rest;
                if std::mem::replace(&mut group, grown) == grown || grown == rest {
                    rest &= !group;
                    return Some(group);
                }
            }
        });
        Some(groups.filter(move |group| group & own != 0 && group & enemy != 0))
    }

    /// Calls `visit` with the pieces after each move, and the square that it lands on.
    pub fn each_move(&self, (own, enemy, mover): State, mut visit: impl FnMut(u64, u64, u32)) {
        let side = &self.sides[mover.index()];
        let allowed = if self.must_take && side.reach(own, enemy) & enemy != 0 { enemy } else { u64::MAX };
        for (step, landings) in side.landings(own, enemy) {
            for index in (landings & allowed).each() {
                let to = 1_u64 << index;
                visit(own ^ to ^ to.rotate_right(step.turn), enemy & !to, index);
            }
        }
    }
}

impl Side {
    fn of(rules: &Rules, layout: Layout, player: Player) -> Option<Self> {
        let id = rules.kind_ids().find(|&id| rules.kind(id).owner == Some(player))?;
        let kind = rules.kind(id);
        let is_plain = !kind.stack
            && kind.pitfalls.is_empty()
            && kind.goals.iter().all(|goal| matches!(goal, Goal::Reach(_)))
            && kind.leaps.iter().all(|leap| leap.gait == Gait::STEP && !leap.exit);
        let step = |leap: &crate::rules::Leap| {
            let lands =
                |&from: &_| rules.board.leap(from, leap.vector).is_some_and(|to| rules.squares.contains(to));
            let shift =
                i32::from(leap.vector.ranks) * i32::from(rules.board.files) + i32::from(leap.vector.files);
            Step {
                turn: shift.rem_euclid(64) as u32,
                origins: layout.set(rules.squares.iter().filter(lands)),
                take: leap.take,
            }
        };
        let (steps, goal): (Vec<_>, u64) =
            (kind.leaps.iter().map(step).collect(), layout.set(kind.goal_sets().flat_map(|it| it.iter())));
        let (mut worth, mut near) = ([0; 64], goal);
        for _ in 0..8 {
            near.each().for_each(|index| worth[index as usize] += 1);
            near |= steps.iter().fold(0, |all, step| all | near.rotate_right(step.turn) & step.origins);
        }
        is_plain.then_some(Self { kind: id, steps, goal, worth })
    }
}

impl Game for Steps {
    type State = State;
    type Key = (u64, u64);

    fn state(&self, position: &Position) -> State {
        let pieces = |player: Player| self.layout.set(position.squares_of(self.sides[player.index()].kind));
        (pieces(position.mover), pieces(position.mover.other()), position.mover)
    }

    fn key(&self, &(own, enemy, mover): &State) -> (Self::Key, u8) {
        let live =
            self.groups(own, enemy).map_or(u64::MAX, |groups| groups.fold(0, |all, group| all | group));
        let (own, enemy) = (own & live, enemy & live);
        let images = self.images.iter().map(|image| (image.of(own), image.of(enemy)));
        (images.fold((own, enemy), Ord::min), if self.is_even { 0 } else { mover as u8 })
    }

    fn expand(&self, &state: &State, children: &mut Vec<(i32, State)>) -> Option<bool> {
        let (own, enemy, mover) = state;
        let (side, other) = (&self.sides[mover.index()], &self.sides[mover.other().index()]);
        if side.reach(own, enemy) & side.goal != 0 {
            return Some(true);
        }
        let (mut is_won, mut is_stuck) = (false, true);
        self.each_move(state, |ours, theirs, to| {
            let replies = other.reach(theirs, ours);
            is_stuck = false;
            if replies & other.goal != 0 {
                return;
            }
            is_won |= replies == 0 && self.last_move_wins;
            is_won |= side.has_a_runner(ours, other.attacks(theirs));
            let score = match side.goal {
                0 => 4 * other.moves(theirs, ours) - side.moves(ours, theirs),
                _ => -side.promise(other, (own, enemy), (ours, theirs), to),
            };
            children.push((score, (theirs, ours, mover.other())));
        });
        if is_stuck { Some(!self.last_move_wins) } else { is_won.then_some(true) }
    }
}
