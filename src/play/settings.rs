//! The user's choices, which outlast a run.

use serde::{Deserialize, Serialize};

use super::Seat;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Theme {
    #[default]
    System,
    Light,
    Dark,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// The key of the game in progress.
    pub current: Option<String>,
    /// The players that were last chosen. There are none until the first start has asked.
    pub seats: Option<[Seat; 2]>,
    pub theme: Theme,
    /// A language's code, or else that of the system is spoken.
    pub language: Option<String>,
    pub zoom: f32,
    pub speed: f64,
    pub moves_docked: bool,
    pub analysis: bool,
    pub coach: bool,
    /// The main window's size at the last quit, whatever the zoom.
    pub window: Option<[f32; 2]>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            current: None,
            seats: None,
            theme: Theme::System,
            language: None,
            zoom: 1.0,
            speed: 1.0,
            moves_docked: false,
            analysis: false,
            coach: false,
            window: None,
        }
    }
}

impl Settings {
    /// The file may have been edited by hand.
    pub fn within_bounds(self) -> Self {
        Self {
            zoom: self.zoom.clamp(0.5, 3.0),
            speed: self.speed.clamp(0.25, 8.0),
            window: self.window.map(|size| size.map(|side| side.clamp(360.0, 8000.0))),
            ..self
        }
    }
}
