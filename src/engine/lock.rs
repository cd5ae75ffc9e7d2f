//! Lock delay: how long a resting piece may still be moved.

use super::{MILLISECOND, Micros, Millis, NEVER};

pub(crate) const LOCK_DELAY: Millis = 500;
const DELAY: Micros = LOCK_DELAY * MILLISECOND;
/// A resting piece locks at once from this many moves without a new lowest row.
pub(crate) const MOVE_LIMIT: u8 = 15;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct LockDelay {
    pub due: Micros,
    moves: u8,
    lowest_row: i8,
    has_rested: bool,
}

impl LockDelay {
    pub const FRESH: Self = Self {
        due: NEVER,
        moves: 0,
        lowest_row: i8::MAX,
        has_rested: false,
    };

    /// In percent, while it is running.
    pub fn used(&self, now: Micros) -> Option<u8> {
        let left = self.due.saturating_sub(now);
        (left <= DELAY).then(|| (100 - left * 100 / DELAY) as u8)
    }

    /// Counts a successful move or turn.
    #[inline]
    pub fn count_move(&mut self) {
        self.moves = self.moves.saturating_add(self.has_rested.into());
    }

    /// Restarts or stops the delay for a piece that has just arrived with its lowest cell in `row`.
    #[inline]
    pub fn arrive(&mut self, now: Micros, row: i8, resting: bool) {
        if row < self.lowest_row {
            (self.lowest_row, self.moves) = (row, 0);
        }
        self.has_rested |= resting;
        self.due = match (resting, self.moves < MOVE_LIMIT) {
            (false, _) => NEVER,
            (true, true) => now + DELAY,
            (true, false) => now,
        };
    }
}
