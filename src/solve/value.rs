use hashbrown::HashMap;
use serde::{Deserialize, Serialize};

use crate::rules::{Outcome, Player, Position, Rules};
use crate::words;

/// What a position is worth with best play: the winner hurries and the loser delays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Value {
    /// `None` is a draw.
    pub winner: Option<Player>,
    /// How many moves, counting both players', the game still lasts. `None` for a draw.
    pub plies: Option<u32>,
    /// The Grundy value, in impartial games from which play always ends.
    pub grundy: Option<u32>,
}

/// A value as one player sees it. Greater is better: a quick win, a slow win, a draw, a slow loss, a quick loss.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Score(i32);

impl Score {
    pub const DRAW: Self = Self(0);
    /// Worse than any real score.
    pub const NONE: Self = Self(i32::MIN);
    const AT_ONCE: i32 = 1 << 30;

    pub fn win(plies: u32) -> Self {
        Self(Self::AT_ONCE - plies as i32)
    }

    pub fn loss(plies: u32) -> Self {
        Self(plies as i32 - Self::AT_ONCE)
    }

    /// For `player`, if the game ends this way after so many plies.
    pub fn of(outcome: Outcome, player: Player, plies: u32) -> Self {
        Self(outcome.sign_for(player) * (Self::AT_ONCE - plies as i32))
    }

    pub fn plies(self) -> Option<u32> {
        (self != Self::DRAW).then(|| (Self::AT_ONCE - self.0.abs()) as u32)
    }

    /// The score of the move that led here, for the player who made it.
    pub fn a_ply_earlier(self) -> Self {
        Self(self.0.signum() - self.0)
    }

    pub fn value_for(self, player: Player, grundy: Option<u32>) -> Value {
        let winner = (self != Self::DRAW).then(|| if self > Self::DRAW { player } else { player.other() });
        Value { winner, plies: self.plies(), grundy }
    }
}

impl Value {
    pub(crate) fn at_the_end(outcome: Outcome, grundy: Option<u32>) -> Self {
        Score::of(outcome, Player::First, 0).value_for(Player::First, grundy)
    }

    pub(crate) fn score_for(self, player: Player) -> Score {
        match self.winner {
            None => Score::DRAW,
            Some(winner) if winner == player => Score::win(self.plies.unwrap_or(0)),
            Some(_) => Score::loss(self.plies.unwrap_or(0)),
        }
    }

    /// 1 if `player` wins, 0 for a draw, -1 if they lose.
    pub(crate) fn sign_for(self, player: Player) -> i32 {
        self.score_for(player).0.signum()
    }

    /// The value of the move that leads to a position of this value.
    pub(crate) fn with_its_move(self, is_placement: bool) -> Self {
        Self { plies: self.plies.map(|plies| plies + u32::from(!is_placement)), grundy: None, ..self }
    }

    /// How many moves the winner still makes, which is how people count.
    pub(crate) fn winners_moves(self, next_to_move: Player) -> Option<u32> {
        Some((self.plies? + u32::from(self.winner? == next_to_move)) / 2)
    }

    /// "Foxes win in 16 moves", "Draw".
    pub(crate) fn describe(self, rules: &Rules, next_to_move: Player) -> String {
        let winner = rules.describe_winner(self.winner);
        match (self.winners_moves(next_to_move), self.plies) {
            (Some(moves @ 1..), _) => format!("{winner} in {}", words::counted(moves, "move")),
            (_, Some(1)) => format!("{winner}: every move loses at once"),
            _ => winner,
        }
    }

    /// "wins in 16", "loses at once", "draws", for the value of a move made by `mover`.
    pub(crate) fn describe_move(self, mover: Player, next_to_move: Player) -> String {
        let verb = ["loses", "draws", "wins"][(self.sign_for(mover) + 1) as usize];
        match self.winners_moves(next_to_move) {
            None => verb.into(),
            Some(0) => format!("{verb} at once"),
            Some(moves) => format!("{verb} in {moves}"),
        }
    }
}

impl Rules {
    /// The answer to the puzzle in one sentence, from the value of each start.
    pub(crate) fn describe_verdict(&self, starts: &[Position], values: &[Value]) -> String {
        let (first, mover) = (values[0], starts[0].mover);
        let scope = match values.len() {
            1 => String::new(),
            2 => " from both starts".into(),
            count => format!(" from all {} starts", words::thousands(count)),
        };
        if let [start] = starts
            && let Some(ending) = self.ending(start)
        {
            let cause = self.describe_cause(ending, start);
            return format!("The game is already over: {cause}, so {}.", first.describe(self, mover));
        }
        if values.iter().all(|value| value.winner.is_none()) {
            return format!("With best play, the game is drawn{scope}.");
        }
        if values.iter().all(|value| value.winner == first.winner) {
            let plies = first.plies.filter(|_| values.iter().all(|value| value.plies == first.plies));
            return format!("With best play, {}{scope}.", Value { plies, ..first }.describe(self, mover));
        }
        let share = |winner: Option<Player>| {
            let count = values.iter().filter(|value| value.winner == winner).count();
            let result = winner.map_or("it is a draw".into(), |winner| self.player_does(winner, "win"));
            (count > 0).then(|| format!("{result} from {}", words::counted(count, "start")))
        };
        let shares = [Some(Player::First), Some(Player::Second), None].into_iter().filter_map(share);
        let winner = self.winner_with_best_placing(starts, values);
        let result = winner.map_or("it is a draw".into(), |winner| self.player_does(winner, "win"));
        let mut placers = self.placements().iter().map(|placement| self.placer(placement));
        let chooser = self.initial().mover;
        let choice = if placers.all(|placer| placer == chooser) {
            format!("{} the start, so", self.player_does(chooser, "choose"))
        } else {
            "When both place their pieces as well as they can,".into()
        };
        format!("With best play, {}. {choice} {result}.", words::list(shares, "and"))
    }

    /// Who wins the whole game, in which each placement is its maker's choice. `None` is a draw.
    pub(crate) fn winner_with_best_placing(&self, starts: &[Position], values: &[Value]) -> Option<Player> {
        if let [value] = values {
            return value.winner;
        }
        let mut known = starts.iter().cloned().zip(values.iter().map(|value| value.winner)).collect();
        self.winner_from(self.initial(), &mut known)
    }

    fn winner_from(
        &self,
        position: &Position,
        known: &mut HashMap<Position, Option<Player>>,
    ) -> Option<Player> {
        if let Some(&winner) = known.get(position) {
            return winner;
        }
        let mut best = Some(position.mover.other());
        for mv in self.legal_moves(position) {
            let winner = self.winner_from(&self.after(position, mv), known);
            if winner == Some(position.mover) {
                best = winner;
                break;
            }
            best = best.and(winner);
        }
        known.insert(position.clone(), best);
        best
    }
}
