//! Game time against the browser's time.

use crate::engine::Millis;

/// A stopwatch.
#[derive(Clone, Copy, Debug, Default)]
pub struct Clock {
    reading: Millis,
    running_since: Option<Millis>,
}

impl Clock {
    pub fn stopped_at(reading: Millis) -> Self {
        Self {
            reading,
            running_since: None,
        }
    }

    pub fn is_running(self) -> bool {
        self.running_since.is_some()
    }

    pub fn read(self, now: Millis) -> Millis {
        self.reading
            + self
                .running_since
                .map_or(0, |since| now.saturating_sub(since))
    }

    /// Runs on from `now`, which may be in the future.
    pub fn start(&mut self, now: Millis) {
        self.running_since.get_or_insert(now);
    }

    pub fn stop(&mut self, now: Millis) {
        *self = Self {
            reading: self.read(now),
            running_since: None,
        };
    }

    /// The browser's time at which it will show `reading`, if it is running.
    pub fn when(self, reading: Millis) -> Option<Millis> {
        self.running_since
            .map(|since| since + reading.saturating_sub(self.reading))
    }
}
