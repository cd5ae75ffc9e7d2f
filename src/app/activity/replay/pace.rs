//! How a replay's time follows the browser's.

use crate::app::Direction;
use crate::engine::Millis;

/// In quarters of real time.
const SPEEDS: [(Millis, &str); 6] = [
    (1, "0.25×"),
    (2, "0.5×"),
    (4, "1×"),
    (8, "2×"),
    (16, "4×"),
    (32, "8×"),
];
const NORMAL: usize = 2;

/// The browser's time and the replay's when it last started, jumped or changed speed.
#[derive(Clone, Copy)]
struct Anchor {
    now: Millis,
    time: Millis,
}

pub struct Pace {
    speed: usize,
    /// While it is playing.
    anchor: Option<Anchor>,
}

impl Default for Pace {
    fn default() -> Self {
        Self {
            speed: NORMAL,
            anchor: None,
        }
    }
}

impl Pace {
    pub fn is_playing(&self) -> bool {
        self.anchor.is_some()
    }

    pub fn is_faster_than_life(&self) -> bool {
        self.speed > NORMAL
    }

    pub fn name(&self) -> &'static str {
        SPEEDS[self.speed].1
    }

    pub fn set(&mut self, playing: bool, time: Millis, now: Millis) {
        self.anchor = playing.then_some(Anchor { now, time });
    }

    /// From the fastest it goes round to the slowest.
    pub fn change_speed(&mut self, direction: Direction, time: Millis, now: Millis) {
        self.speed = direction.cycle(self.speed, SPEEDS.len());
        self.set(self.is_playing(), time, now);
    }

    /// The replay's time at the browser's `now`.
    pub fn time_at(&self, now: Millis) -> Option<Millis> {
        let anchor = self.anchor?;
        Some(anchor.time + (now - anchor.now) * SPEEDS[self.speed].0 / 4)
    }

    /// The browser's time at which the replay will reach `time`.
    pub fn when(&self, time: Millis) -> Option<Millis> {
        let anchor = self.anchor?;
        Some(anchor.now + (time.saturating_sub(anchor.time) * 4).div_ceil(SPEEDS[self.speed].0))
    }
}
