//! Time: what falls due, and in which order. The cost follows what happens, not how long it takes.

use super::{Game, Phase};
use crate::engine::rules::Locking;
use crate::engine::{Event, MAX_WHOLE, MILLISECOND, Micros, Millis, NEVER, Outcome};

impl Game {
    /// Runs the game to `time`, and gives the events since the last call. A time in the past counts as now.
    pub fn advance(&mut self, time: Millis) -> std::vec::Drain<'_, Event> {
        self.run_to(time);
        self.events.drain(..)
    }

    /// The first time at which [`Game::advance`] would change more than the clock.
    pub fn next_change(&self) -> Option<Millis> {
        Some(self.next_due())
            .filter(|&due| due != NEVER)
            .map(|due| due.div_ceil(MILLISECOND))
    }

    /// Runs the game to `time`, keeping its events. Returns whether it is still going.
    #[inline]
    pub(crate) fn run_to(&mut self, time: Millis) -> bool {
        let target = time.min(MAX_WHOLE) * MILLISECOND;
        while self.outcome().is_none() {
            if target <= self.now {
                return true;
            }
            let due = self.next_due();
            if due > target {
                self.now = target;
                for ticker in [
                    &mut self.shift.ticker,
                    &mut self.soft_drop,
                    &mut self.gravity,
                ] {
                    ticker.skip_before(target + 1);
                }
                return true;
            }
            self.now = due;
            self.run_instant();
        }
        false
    }

    /// The next deadline that will do something. Repeats that have nothing to move are left out.
    #[inline]
    fn next_due(&self) -> Micros {
        let due = match self.phase {
            Phase::Over(_) => return NEVER,
            Phase::Clearing => self.clear_ends,
            Phase::Playing => {
                let vertical = match (self.resting, self.rules.locking) {
                    (false, _) => self.gravity.next.min(self.soft_drop.next),
                    (true, Locking::Gravity) => self.gravity.next,
                    (true, Locking::Delay) => self.lock_delay.due,
                };
                let shifts =
                    self.shift.ticker.next < vertical && self.can_shift(self.shift.direction);
                if shifts {
                    self.shift.ticker.next
                } else {
                    vertical
                }
            }
        };
        due.min(self.mode.time_limit())
    }

    /// Everything due at this instant, in the order that the rules give.
    pub(super) fn run_instant(&mut self) {
        let now = self.now;
        if self.clear_ends <= now {
            self.finish_clear();
        }
        if self.shift.ticker.fires(now) && self.shift_by(self.shift.direction) {
            self.settle();
        }
        if self.soft_drop.fires(now) && self.soft_drop_row() {
            self.settle();
        }
        if self.gravity.fires(now) && self.phase == Phase::Playing {
            if self.fall(1) {
                self.settle();
            } else if self.rules.locking == Locking::Gravity {
                self.lock(None);
            }
        }
        self.lock_if_due();
        if self.mode.time_limit() <= now && self.outcome().is_none() {
            self.end(Outcome::Finished);
        }
    }

    #[inline]
    pub(super) fn lock_if_due(&mut self) {
        while self.lock_delay.due <= self.now && self.phase == Phase::Playing {
            self.lock(None);
        }
    }
}
