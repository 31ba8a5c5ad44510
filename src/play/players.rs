//! Who sits where, and who made each move, as the First and Second tags tell it.

use std::fmt;

use hashbrown::HashMap;
use serde::{Deserialize, Serialize};

use crate::record::{NodeId, Record};
use crate::rules::Player;
use crate::solve::opponent::Level;

const TAGS: [&str; 2] = ["First", "Second"];
const FROM_MOVE: &str = " from move ";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Seat {
    Person,
    Computer(Level),
}

impl Seat {
    pub const TWO_PEOPLE: [Self; 2] = [Self::Person; 2];
    pub const USUAL_OPPONENT: Self = Self::Computer(Level::Fair);

    pub fn all() -> impl Iterator<Item = Self> {
        [Self::Person].into_iter().chain(Level::ALL.map(Self::Computer))
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::all().find(|seat| seat.to_string().eq_ignore_ascii_case(name.trim()))
    }
}

impl fmt::Display for Seat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Person => f.write_str("Person"),
            Self::Computer(level) => write!(f, "Computer: {}", level.name()),
        }
    }
}

/// What one tag says, as in "Anna, Computer: Fair from move 5".
struct Tag {
    /// A person's own name, which is not ours to replace.
    name: Option<String>,
    /// Each seat with the number of its first move.
    seats: Vec<(Seat, usize)>,
}

impl Tag {
    fn read(mut text: &str) -> Self {
        let mut seats = Vec::new();
        while let Some((earlier, last)) = text.rsplit_once(", ")
            && let Some((seat, number)) = last.split_once(FROM_MOVE)
            && let (Some(seat), Ok(number)) = (Seat::named(seat), number.parse())
        {
            seats.push((seat, number));
            text = earlier;
        }
        let first = Seat::named(text);
        seats.push((first.unwrap_or(Seat::Person), 0));
        seats.reverse();
        Self { name: first.is_none().then(|| text.into()), seats }
    }

    fn seat_at(&self, number: usize) -> Seat {
        self.seats.iter().rfind(|(_, from)| *from <= number).map_or(Seat::Person, |(seat, _)| *seat)
    }
}

impl fmt::Display for Tag {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.name {
            Some(name) => f.write_str(name)?,
            None => self.seats[0].0.fmt(f)?,
        }
        self.seats[1..].iter().try_for_each(|(seat, number)| write!(f, ", {seat}{FROM_MOVE}{number}"))
    }
}

fn tags_of(record: &Record) -> [Tag; 2] {
    TAGS.map(|name| Tag::read(record.tag(name).unwrap_or("Person")))
}

/// Who was playing when the record was written.
pub fn seats_in(record: &Record) -> [Seat; 2] {
    tags_of(record).map(|tag| tag.seat_at(usize::MAX))
}

/// Gives a new game its tags.
pub fn name_seats(record: &mut Record, seats: [Seat; 2]) {
    for (tag, seat) in TAGS.into_iter().zip(seats) {
        record.set_tag(tag, seat.to_string());
    }
}

/// Who made each move. The tags are worked out from this, so they stay true through undoing and variations.
#[derive(Default)]
pub struct Movers(HashMap<NodeId, Seat>);

impl Movers {
    pub fn of(record: &Record) -> Self {
        let tags = tags_of(record);
        let mover = |(node, depth)| {
            let (number, player) = record.numbering(depth);
            (node, tags[player.index()].seat_at(number))
        };
        Self(record.continuation(NodeId::ROOT).zip(1..).map(mover).collect())
    }

    pub fn get(&self, node: NodeId) -> Option<Seat> {
        self.0.get(&node).copied()
    }

    pub fn set(&mut self, node: NodeId, seat: Seat) {
        self.0.insert(node, seat);
    }

    /// Makes the tags tell of the main line. A side that has not moved is named after its seat.
    pub fn write_tags(&self, record: &mut Record, seats: [Seat; 2]) {
        for (player, mut tag) in Player::BOTH.into_iter().zip(tags_of(record)) {
            tag.seats = if tag.name.is_some() { vec![(Seat::Person, 0)] } else { Vec::new() };
            for (node, depth) in record.continuation(NodeId::ROOT).zip(1..) {
                let (number, mover) = record.numbering(depth);
                if let Some(seat) = self.get(node)
                    && mover == player
                    && tag.seats.last().is_none_or(|(last, _)| *last != seat)
                {
                    tag.seats.push((seat, number));
                }
            }
            if tag.seats.is_empty() {
                tag.seats.push((seats[player.index()], 0));
            }
            let (name, text) = (TAGS[player.index()], tag.to_string());
            if record.tag(name).is_some() || Seat::named(&text) != Some(Seat::Person) {
                record.set_tag(name, text);
            }
        }
    }
}
