//! The coach, who stops a game at the move that throws it away, and what is offered when a game is over.

use super::Session;
use crate::play::practice::Slip;
use crate::play::{Readiness, Seat};
use crate::record::NodeId;
use crate::rules::Player;
use crate::solve::opponent::Level;

#[derive(Default)]
pub struct Coach {
    /// A slip that the player has chosen to live with.
    dismissed: Option<NodeId>,
    pub review: Review,
}

/// The answer to "Where did I go wrong?".
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Review {
    #[default]
    NotAsked,
    Looking,
    Found(NodeId),
    NoSlip,
}

impl Session {
    /// The person's side and the computer's level, if it is one against the other.
    pub fn duel(&self) -> Option<(Player, Level)> {
        match self.seats {
            [Seat::Person, Seat::Computer(level)] => Some((Player::First, level)),
            [Seat::Computer(level), Seat::Person] => Some((Player::Second, level)),
            _ => None,
        }
    }

    /// Whether the coach has a say about the move on the board.
    fn is_coached(&self) -> bool {
        let (table, node) = (&self.table, self.table.frame().node);
        let is_watching = self.settings.coach && table.is_at_end() && !table.is_replaying;
        let is_a_persons =
            self.movers.get(node) == Some(Seat::Person) && table.at > table.record.placements();
        self.coach.dismissed != Some(node)
            && ((is_watching && is_a_persons) || self.coach.review == Review::Found(node))
    }

    fn slip_at(&self, at: usize) -> Option<Slip> {
        let frames = &self.table.line.frames;
        let before = self.analysis.of(&frames[at.checked_sub(1)?].position)?.value;
        Slip::find(&self.table, at, before, self.analysis.of(&frames[at].position))
    }

    pub fn slip(&self) -> Option<Slip> {
        self.slip_at(self.table.at).filter(|_| self.is_coached())
    }

    /// Whether the computer must not answer yet.
    pub(super) fn waits_for_the_coach(&self) -> bool {
        let table = &self.table;
        let is_coming = |at: usize| {
            self.analysis.can_solve(table, at) && self.analysis.of(&table.line.frames[at].position).is_none()
        };
        self.is_coached() && (self.slip().is_some() || is_coming(table.at) || is_coming(table.at - 1))
    }

    pub fn play_on_after_the_slip(&mut self) {
        self.coach.dismissed = Some(self.table.frame().node);
    }

    pub fn review(&self) -> Review {
        self.coach.review
    }

    pub fn ask_where_it_went_wrong(&mut self) {
        (self.coach.review, self.coach.dismissed) = (Review::Looking, None);
    }

    /// Goes to the person's last slip, once the game has been worked through.
    pub(super) fn look_for_the_slip(&mut self) {
        let table = &self.table;
        let is_busy = self.analysis.jobs.job().is_some()
            || matches!(self.analysis.readiness(table), Readiness::Solving(_));
        let (Review::Looking, Some((person, _))) = (self.coach.review, self.duel()) else { return };
        let is_theirs = |&at: &usize| table.line.frames[at - 1].position.mover == person;
        match (1..table.line.frames.len())
            .rev()
            .filter(is_theirs)
            .find_map(|at| Some((at, self.slip_at(at)?)))
        {
            Some((at, slip)) => {
                self.coach.review = Review::Found(slip.node);
                self.go(|table| table.go_to(at));
            }
            None if !is_busy => self.coach.review = Review::NoSlip,
            None => {}
        }
    }

    /// The other side, if a person has sat down against Perfect on the one that loses.
    pub fn better_side(&self) -> Option<Player> {
        let (person, Level::Perfect) = self.duel()? else { return None };
        let winner = self.teacher.winner().filter(|_| self.table.record.set_up.is_none())?;
        self.side_to_swap_to().filter(|_| winner != person)
    }

    /// Plays again, against the computer at this level.
    pub fn take_on(&mut self, level: Level) {
        let seats = self.seats.map(|seat| if seat == Seat::Person { seat } else { Seat::Computer(level) });
        self.settings.seats = Some(seats);
        self.new_game(self.rules().clone(), self.table.record.set_up.clone(), seats);
    }
}
