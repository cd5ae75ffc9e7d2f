//! Keeps a hard drop that was meant for a piece which has just locked by itself from dropping the next.

use super::Source;
use crate::engine::{Action, Event, EventKind, Millis};

/// Shorter than anyone takes to react to the new piece.
const GUARD_TIME: Millis = 120;

#[derive(Clone, Copy, Debug, Default)]
pub struct DropGuard {
    /// In game time.
    until: Millis,
}

impl DropGuard {
    pub fn watch(&mut self, event: Event) {
        if let EventKind::Lock(lock) = event.kind {
            self.until = match lock.hard_drop {
                None => event.time + GUARD_TIME,
                Some(_) => 0,
            };
        }
    }

    /// Whether to ignore this press. Only one can have been meant for the old piece, so a second counts.
    pub fn stops(&mut self, source: &Source, action: Action, time: Millis) -> bool {
        action == Action::HardDrop && source.is_person() && time < std::mem::take(&mut self.until)
    }
}
