//! The timing of slides and of a replay. Times are in seconds.

use crate::draw::StepPhase;

const SLIDE: f64 = 0.22;

/// When, in a replayed step, the arrow appears, the slide begins and ends, and the pause ends.
const REPLAYED: [f64; 4] = [0.3, 0.75, 1.25, 1.8];

/// A step taken by hand shows its arrow too, but does not keep the user waiting.
const STEPPED: [f64; 4] = [0.0, 0.12, 0.42, 0.42];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pace {
    Played,
    Stepped,
    Replayed,
    Backward,
}

#[derive(Clone, Copy, Debug)]
pub struct Motion {
    pub pace: Pace,
    pub began: f64,
    pub speed: f64,
}

impl Motion {
    fn times(&self) -> [f64; 4] {
        match self.pace {
            Pace::Played | Pace::Backward => [0.0, 0.0, SLIDE, SLIDE],
            Pace::Stepped => STEPPED,
            Pace::Replayed => REPLAYED.map(|time| time / self.speed),
        }
        .map(|time| self.began + time)
    }

    pub fn ends(&self) -> f64 {
        self.times()[3]
    }

    pub fn phase(&self, now: f64) -> StepPhase {
        let [arrow, start, stop, _] = self.times();
        let slide = ((now - start) / (stop - start)).clamp(0.0, 1.0) as f32;
        match self.pace {
            Pace::Played => StepPhase::sliding(slide),
            Pace::Backward => StepPhase::sliding(1.0 - slide),
            Pace::Stepped | Pace::Replayed => {
                StepPhase { is_marked: now < stop, has_arrow: (arrow..stop).contains(&now), slide }
            }
        }
    }

    /// When the picture next changes.
    pub fn next_change(&self, now: f64) -> f64 {
        let times = self.times();
        if (times[1]..times[2]).contains(&now) {
            now
        } else {
            times.into_iter().find(|&time| time > now).unwrap_or(now)
        }
    }
}
