//! A repeating deadline that keeps its rhythm through any stretch of time at constant cost.

use super::{MILLISECOND, Micros, NEVER};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Ticker {
    pub next: Micros,
    /// Zero means continuous: due at every instant from `next` on.
    pub period: Micros,
}

impl Ticker {
    pub const STOPPED: Self = Self {
        next: NEVER,
        period: 0,
    };

    /// The repeats of a held key. None comes within a millisecond, so a tap is always one step.
    pub fn for_key(now: Micros, delay: Micros, period: Micros) -> Self {
        Self {
            next: now + delay.max(MILLISECOND),
            period,
        }
    }

    #[inline]
    pub fn is_continuous(self, now: Micros) -> bool {
        self.period == 0 && self.next <= now
    }

    /// Drops the ticks before `time`, which had nothing to move.
    #[inline]
    pub fn skip_before(&mut self, time: Micros) {
        if self.next < time && self.period > 0 {
            self.next += (time - self.next).div_ceil(self.period) * self.period;
        }
    }

    /// Whether a tick falls on this instant. It uses the tick up.
    pub fn fires(&mut self, now: Micros) -> bool {
        self.skip_before(now);
        let due = self.next <= now;
        if due {
            self.next += self.period;
        }
        due
    }
}
