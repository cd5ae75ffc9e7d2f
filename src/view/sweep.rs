//! Classic's curtain: the board fills from the floor, then empties from the top.

use super::{Theme, Wake};
use crate::engine::{Millis, Rules};

const ROW_TIME: Millis = 30;

#[derive(Clone, Copy, Debug)]
pub struct Sweep {
    start: Millis,
    rows: u8,
}

impl Sweep {
    /// One that starts now, if the theme has it.
    pub fn begin(rules: &Rules, theme: &Theme, now: Millis) -> Option<Self> {
        (theme.sweep && theme.is_animated()).then(|| Self {
            start: now,
            rows: rules.visible_rows(),
        })
    }

    fn steps(self, now: Millis) -> Millis {
        now.saturating_sub(self.start) / ROW_TIME
    }

    pub fn end(self) -> Millis {
        self.start + 2 * Millis::from(self.rows) * ROW_TIME
    }

    /// The rows that it covers, counted from the floor.
    pub fn covered(self, now: Millis) -> i32 {
        let (rows, steps) = (Millis::from(self.rows), self.steps(now));
        steps.min((2 * rows).saturating_sub(steps)) as i32
    }

    /// Whether it is still on its way up.
    pub fn is_rising(self, now: Millis) -> bool {
        self.steps(now) < self.rows.into()
    }

    pub fn wake(self, now: Millis) -> Wake {
        (now < self.end()).then(|| self.start + (self.steps(now) + 1) * ROW_TIME)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn fills_then_empties_at_30_ms_a_row() {
        let sweep = Sweep {
            start: 1000,
            rows: 18,
        };
        let covered =
            [1000, 1029, 1030, 1540, 1570, 2079, 2080, 9000].map(|now| sweep.covered(now));
        assert_eq!(covered, [0, 0, 1, 18, 17, 1, 0, 0]);
        assert_eq!([1031, 2080].map(|now| sweep.wake(now)), [Some(1060), None]);
    }
}
