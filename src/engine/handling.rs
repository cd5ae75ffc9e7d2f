//! The player's timings, and the auto-shift that they drive.

use super::{MILLISECOND, Micros, SetupError, ticker::Ticker};

/// How held keys repeat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Handling {
    /// Milliseconds from pressing a direction to its first repeat, 0 to 500.
    pub das: u16,
    /// Milliseconds between repeats, 0 to 200. At 0 the piece slides as far as it can.
    pub arr: u16,
    /// Modern's soft drop as a multiple of gravity, 2 to 40. `None` is instant.
    pub soft_drop_factor: Option<u8>,
}

impl Default for Handling {
    fn default() -> Self {
        Self {
            das: 167,
            arr: 33,
            soft_drop_factor: Some(20),
        }
    }
}

impl Handling {
    /// The longest DAS.
    pub const MAX_DAS: u16 = 500;
    /// The longest ARR.
    pub const MAX_ARR: u16 = 200;
    /// The slowest soft drop.
    pub const MIN_FACTOR: u8 = 2;
    /// The fastest soft drop short of instant.
    pub const MAX_FACTOR: u8 = 40;

    /// Refuses a timing outside its range.
    pub fn check(self) -> Result<Self, SetupError> {
        let (name, allowed) = if self.das > Self::MAX_DAS {
            ("handling.das", "from 0 to 500 ms")
        } else if self.arr > Self::MAX_ARR {
            ("handling.arr", "from 0 to 200 ms")
        } else if self
            .soft_drop_factor
            .is_some_and(|factor| !(Self::MIN_FACTOR..=Self::MAX_FACTOR).contains(&factor))
        {
            (
                "handling.softDropFactor",
                "a whole number from 2 to 40, or Infinity",
            )
        } else {
            return Ok(self);
        };
        Err(SetupError::Range { name, allowed })
    }
}

/// Which directions are held, and when the winning one next repeats.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct AutoShift {
    /// -1 or 1 for the direction pressed last, or 0.
    pub direction: i8,
    opposite_held: bool,
    pub ticker: Ticker,
}

impl AutoShift {
    pub const IDLE: Self = Self {
        direction: 0,
        opposite_held: false,
        ticker: Ticker::STOPPED,
    };

    #[inline]
    pub fn press(&mut self, direction: i8, now: Micros, handling: Handling) {
        self.opposite_held |= self.direction == -direction;
        self.direction = direction;
        let (das, arr) = (Micros::from(handling.das), Micros::from(handling.arr));
        self.ticker = Ticker::for_key(now, das * MILLISECOND, arr * MILLISECOND);
    }

    #[inline]
    pub fn release(&mut self, direction: i8, now: Micros, handling: Handling) {
        let opposite_held = std::mem::take(&mut self.opposite_held);
        if direction == self.direction {
            *self = Self::IDLE;
            if opposite_held {
                self.press(-direction, now, handling);
            }
        }
    }
}
