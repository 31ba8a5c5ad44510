//! The rules in a player's words.

use super::kind::Drop;
use super::terms::{DIRECTIONS, direction_name};
use super::{
    Cause, Ending, Gait, Goal, Kind, KindId, Leap, Look, Player, Position, Rules, Square, SquareSet, Take,
    Vector,
};
use crate::words::{self, capitalised, plural};

impl Rules {
    /// "fox", "white pawn".
    pub(crate) fn noun(&self, id: KindId) -> String {
        let kind = self.kind(id);
        let is_named_for_its_side =
            kind.owner.is_some_and(|owner| words::same_word(self.player_name(owner), &kind.name));
        match kind.look {
            look if !is_named_for_its_side || words::same_word(look.name(), &kind.name) => kind.name.clone(),
            Look::Disc => format!("{} piece", kind.name),
            look => format!("{} {}", kind.name, look.name()),
        }
    }

    /// Whether the game has just one piece of this kind.
    pub(crate) fn is_alone(&self, id: KindId) -> bool {
        let dropped = self.kind(id).drops.iter().map(|drop| drop.supply.unwrap_or(2)).max().unwrap_or(0);
        self.starts()[0].squares_of(id).count().max(dropped) == 1
    }

    pub(crate) fn article(&self, id: KindId) -> &'static str {
        if self.is_alone(id) {
            "the"
        } else if self.noun(id).starts_with(['a', 'e', 'i', 'o', 'u']) {
            "an"
        } else {
            "a"
        }
    }

    /// "Foxes move", "The rabbit moves".
    pub(super) fn subject(&self, id: KindId, verb: &str) -> String {
        match (self.is_alone(id), verb.is_empty()) {
            (true, true) => format!("The {}", self.noun(id)),
            (true, false) => format!("The {} {verb}s", self.noun(id)),
            (false, _) => format!("{} {verb}", capitalised(&plural(&self.noun(id)))).trim_end().into(),
        }
    }

    /// "Foxes win", "Rabbit wins".
    pub(crate) fn player_does(&self, player: Player, verb: &str) -> String {
        let name = self.player_name(player);
        let is_plural = name.ends_with('s') && !name.ends_with("ss");
        format!("{name} {verb}{}", if is_plural { "" } else { "s" })
    }

    /// "white" or "dark", where the game keeps to one colour.
    pub(crate) fn square_colour(&self) -> Option<&'static str> {
        let is_exactly = |light| {
            self.board.squares().all(|square| self.squares.contains(square) == (square.is_light() == light))
        };
        [(true, "white"), (false, "dark")]
            .into_iter()
            .find(|&(light, _)| is_exactly(light))
            .map(|(_, name)| name)
    }

    pub(crate) fn describe_squares(&self, set: &SquareSet) -> String {
        let Some(first) = set.iter().next() else { return "no square".into() };
        let is_all =
            |keep: &dyn Fn(Square) -> bool| set.iter().eq(self.squares.iter().filter(|&square| keep(square)));
        if set.len() > 4 && *set == self.squares {
            "any square".into()
        } else if set.len() > 4 && is_all(&|square| square.rank() == first.rank()) {
            format!("row {}", first.rank())
        } else if set.len() > 4 && is_all(&|square| square.file() == first.file()) {
            format!("column {}", first.file_letter())
        } else if set.len() > 4 && is_all(&|square| square.is_light() == first.is_light()) {
            format!("a {} square", if first.is_light() { "white" } else { "dark" })
        } else if set.len() > 8
            && self.squares.iter().filter(|&square| set.contains(square)).count() + 8
                >= self.squares.len().max(9)
        {
            format!(
                "any square but {}",
                words::list(self.squares.iter().filter(|&square| !set.contains(square)), "and")
            )
        } else if set.len() <= 8 {
            words::list(set.iter(), "or")
        } else {
            format!("{} or {} other squares", words::join(set.iter().take(4), ", "), set.len() - 4)
        }
    }

    /// "one square diagonally", "any distance up or right".
    pub(super) fn describe_leaps(&self, kind: &Kind, in_full: bool) -> String {
        let manner = |leap: &Leap| {
            if in_full { (leap.gait, leap.take, leap.exit) } else { (leap.gait, Take::Never, false) }
        };
        let mut manners: Vec<_> = kind.leaps.iter().map(manner).collect();
        manners.sort_unstable();
        manners.dedup();
        let phrases = manners.into_iter().map(|(gait, take, exit)| {
            let vectors: Vec<_> = kind
                .leaps
                .iter()
                .filter(|leap| manner(leap) == (gait, take, exit))
                .map(|leap| leap.vector)
                .collect();
            let ways = describe_directions(&vectors);
            let are_short = vectors.iter().all(|vector| direction_name(*vector).is_some());
            let mut phrase = match gait {
                Gait::STEP if are_short => format!("one square {ways}"),
                Gait::STEP => ways,
                Gait::Slide { range: Gait::ANY_RANGE, .. } => format!("any distance {ways}"),
                Gait::Slide { range, .. } => format!(
                    "up to {} {ways}",
                    words::counted(range, if are_short { "square" } else { "leap" })
                ),
                Gait::Hop => format!("by hopping {ways} over an enemy"),
            };
            let notes = [
                (matches!(gait, Gait::Slide { jump: true, .. }), "over other pieces too"),
                (gait == Gait::Hop && take != Take::Never, "which is taken"),
                (gait != Gait::Hop && take == Take::May, "taking an enemy that stands there"),
                (gait != Gait::Hop && take == Take::Only, "only to take an enemy"),
                (exit, "which may lead off the board"),
            ];
            if notes.iter().any(|note| note.0) {
                phrase += &format!(
                    " ({})",
                    words::join(notes.iter().filter(|note| note.0).map(|note| note.1), ", ")
                );
            }
            phrase
        });
        words::join(phrases, ", or ")
    }

    pub(crate) fn describe_shape(&self, shape: u16) -> String {
        match self.shape(shape) {
            [_] => "one square".into(),
            [_, Vector { files: 0, ranks: 1 }] => "two squares, one above the other".into(),
            [_, Vector { files: 1, ranks: 0 }] => "two squares side by side".into(),
            offsets => {
                let leftmost_rank = 1 - offsets.iter().map(|offset| offset.ranks).min().unwrap_or(0);
                let example = offsets.iter().map(|offset| {
                    Square::new((offset.files as u8 + 1).min(26), (offset.ranks + leftmost_rank) as u8)
                });
                format!("squares that lie like {}", words::join(example, "+"))
            }
        }
    }

    pub(super) fn describe_shapes(&self, kind: &Kind) -> String {
        let mut phrases: Vec<String> =
            kind.drops.iter().map(|drop| self.describe_shape(drop.shape)).collect();
        phrases.dedup();
        phrases.join(", or ")
    }

    /// Nothing, where a drop may go wherever it fits.
    fn describe_places(&self, drop: &Drop) -> String {
        let size = self.shape(drop.shape).len();
        let fits = |&at: &Square| {
            self.tile(at, drop.shape).filter(|&square| self.squares.contains(square)).count() == size
        };
        if self.squares.iter().filter(fits).count() == drop.places.len() {
            return String::new();
        }
        let places = self.describe_squares(&drop.places.iter().copied().collect());
        if size == 1 { format!(", only on {places}") } else { format!(", only starting on {places}") }
    }

    fn describe_goal(&self, goal: &Goal) -> String {
        match *goal {
            Goal::Reach(ref squares) => format!("reaches {}", self.describe_squares(squares)),
            Goal::Past { kind, level, .. } => {
                format!("gets {}behind every {}", if level { "level with or " } else { "" }, self.noun(kind))
            }
        }
    }

    /// The rules, one sentence for each.
    pub(crate) fn sentences(&self) -> Vec<String> {
        let mut sentences = Vec::new();
        if let Some(colour) = self.square_colour() {
            sentences.push(format!("Only the {colour} squares are used"));
        } else if self.squares.len() < self.board.squares().count() {
            let holes = self.board.squares().filter(|&square| !self.squares.contains(square)).collect();
            sentences.push(format!("No piece may stand on {}", self.describe_squares(&holes)));
        }
        for placement in self.placements() {
            let (who, noun) = (self.player_does(self.placer(placement), "put"), self.noun(placement.kind));
            let article = if self.is_alone(placement.kind) { "the" } else { "one more" };
            sentences.push(format!(
                "Before the first move, {who} {article} {noun} on {}",
                self.describe_squares(&placement.squares)
            ));
        }
        sentences.push(format!(
            "{} first, and then the players take turns",
            self.player_does(Player::First, "move")
        ));
        self.kind_ids().for_each(|id| self.describe_kind(id, &mut sentences));
        if self.must_take {
            sentences.push("A player who can take must take".into());
        }
        sentences.push(match (self.may_pass, self.stuck == super::Stuck::Wins) {
            (true, _) => "A player may pass".into(),
            (false, wins) => {
                format!("A player who cannot move on their turn {}", if wins { "wins" } else { "loses" })
            }
        });
        if self.traits.can_repeat {
            sentences.push("The game is drawn when the same position comes up a third time".into());
        }
        sentences
    }

    fn describe_kind(&self, id: KindId, sentences: &mut Vec<String>) {
        let (kind, noun) = (self.kind(id), self.noun(id));
        let article = self.article(id);
        for drop in &kind.drops {
            let who = kind.owner.map_or("Either player", |owner| self.player_name(owner));
            let mut sentence =
                format!("{who} may put {article} {noun} down on {}", self.describe_shape(drop.shape));
            if !drop.apart.is_empty() {
                sentence += &format!(" that no other {noun} attacks");
            }
            sentence += &self.describe_places(drop);
            if let Some(supply) = drop.supply.filter(|&supply| supply > 1) {
                sentence += &format!(", until they fill {supply} squares");
            }
            sentences.push(sentence);
        }
        if !kind.leaps.is_empty() {
            let shared = if kind.owner.is_none() { ". Either player may move them" } else { "" };
            let shared = if self.is_alone(id) { shared.replace("them", "it") } else { shared.into() };
            sentences.push(format!(
                "{} {}{shared}",
                self.subject(id, "move"),
                self.describe_leaps(kind, true)
            ));
        }
        if kind.stack {
            sentences.push(format!("{} may share a square", capitalised(&plural(&noun))));
        }
        if kind.trail {
            sentences.push(format!("A square that {article} {noun} leaves is closed for good"));
        }
        if !kind.goals.is_empty() {
            let who = kind
                .owner
                .map_or("The player who just moved wins".into(), |owner| self.player_does(owner, "win"));
            let goals = words::list(kind.goals.iter().map(|goal| self.describe_goal(goal)), "or");
            sentences.push(format!("{who} when {article} {noun} {goals}"));
        }
    }

    /// "Foxes win", or "Draw".
    pub(crate) fn describe_winner(&self, winner: Option<Player>) -> String {
        winner.map_or("Draw".into(), |winner| self.player_does(winner, "win"))
    }

    /// "the rabbit is trapped".
    pub(crate) fn describe_cause(&self, ending: Ending, position: &Position) -> String {
        match ending.cause {
            Cause::Repetition => "the same position came up three times".into(),
            Cause::Goal { kind, goal, square } => match self.kind(kind).goals[goal] {
                Goal::Reach(_) => format!("the {} reached {square}", self.noun(kind)),
                Goal::Past { kind: other, .. } => {
                    format!("the {} got behind every {}", self.noun(kind), self.noun(other))
                }
            },
            Cause::Stuck(player) => {
                let owns =
                    |id: KindId| self.kinds.get(id.index()).is_some_and(|kind| kind.owner == Some(player));
                let own: Vec<_> =
                    position.pieces.iter().map(|piece| piece.kind()).filter(|&id| owns(id)).collect();
                let drops = self.kinds.iter().any(|kind| kind.is_moved_by(player) && !kind.drops.is_empty());
                match own[..] {
                    [only] if !drops && self.is_alone(only) => format!("the {} is trapped", self.noun(only)),
                    [] if !drops && self.kind_ids().any(owns) => {
                        format!("no piece is left for {}", self.player_name(player))
                    }
                    _ => format!("{} cannot move", self.player_name(player)),
                }
            }
        }
    }
}

fn describe_directions(vectors: &[Vector]) -> String {
    let is = |name: &str| {
        DIRECTIONS.iter().any(|(known, set)| {
            *known == name && set.len() == vectors.len() && set.iter().all(|vector| vectors.contains(vector))
        })
    };
    let phrases = [
        ("any", "in any direction"),
        ("diagonal", "diagonally"),
        ("orthogonal", "along a row or column"),
        ("knight", "like a knight"),
    ];
    if let Some((_, phrase)) = phrases.iter().find(|(name, _)| is(name)) {
        return (*phrase).into();
    }
    let describe = |&vector: &Vector| {
        direction_name(vector).map(String::from).unwrap_or_else(|| {
            let parts = [(vector.files, "right", "left"), (vector.ranks, "up", "down")];
            let parts = parts.into_iter().filter(|part| part.0 != 0);
            words::join(
                parts.map(|(n, plus, minus)| format!("{} {}", n.abs(), if n > 0 { plus } else { minus })),
                " and ",
            )
        })
    };
    words::list(vectors.iter().map(describe), "or")
}
