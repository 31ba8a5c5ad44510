//! What a check has found out.

use serde::{Deserialize, Serialize};

use crate::rules::Reason;
use crate::say::Side;

facts! {
    /// One sentence of a verdict.
    #[derive(Serialize, Deserialize)]
    pub enum Finding {
        Proved { scope: Scope, player: Side, aim: Target },
        Incomplete { scope: Scope, player: Side, aim: Target },
        Refuted { position: String, player: Side, aim: Target },
        Checked { starts: usize, positions: usize },
        FailsAtOnce { position: String, end: BadEnd },
        FailingLine { position: String, line: String, end: BadEnd },
        Now { end: BadEnd },
        TooBigToMark,
        Hopeless { stake: Stake },
        Slip { step: String, stake: Stake },
        SlipHere { stake: Stake },
        ClaimHolds { scope: Scope, positions: usize, coverage: Coverage },
        ClaimFails { scope: Scope, wrong: usize, positions: usize, coverage: Coverage },
        Nearest { position: String, mismatch: Mismatch },
    }
}

facts! {
    /// What was checked, where that is less than the whole game.
    #[derive(Serialize, Deserialize)]
    pub enum Scope {
        Whole,
        Position { position: String },
        Starts { checked: usize, starts: usize },
    }
}

facts! {
    #[derive(Serialize, Deserialize)]
    pub enum Coverage {
        All,
        Part { all: usize },
    }
}

facts! {
    #[derive(Serialize, Deserialize)]
    pub enum Target {
        Win,
        WinOrDraw,
    }
}

facts! {
    #[derive(Serialize, Deserialize)]
    pub enum Stake {
        Win,
        Draw,
    }
}

facts! {
    #[derive(Serialize, Deserialize)]
    pub enum BadEnd {
        Repeats,
        Lost { reason: Reason },
        NoMove,
    }
}

facts! {
    #[derive(Serialize, Deserialize)]
    pub enum Mismatch {
        CanWin,
        CanDraw,
        Loses,
        Grundy { claimed: String, truth: u32 },
        NoGrundy { claimed: String },
    }
}
