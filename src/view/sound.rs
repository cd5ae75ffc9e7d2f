//! Which effect goes with a press or an event.

use super::Look;
use crate::engine::{Action, EventKind, Spin};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    Rotate,
    Clear,
    Drop,
    Hold,
    Spin,
    Level,
    Count,
    Over,
}

impl Sound {
    pub const ALL: [Self; 8] = [
        Self::Rotate,
        Self::Clear,
        Self::Drop,
        Self::Hold,
        Self::Spin,
        Self::Level,
        Self::Count,
        Self::Over,
    ];

    /// Its key in the element's table of assets.
    pub fn name(self) -> &'static str {
        [
            "rotate", "clear", "drop", "hold", "spin", "level", "count", "over",
        ][self as usize]
    }

    pub fn of_press(action: Action, look: &Look) -> Option<Self> {
        (look.keys_tick || action.quarter_turns().is_some()).then_some(Self::Rotate)
    }

    pub fn of_event(event: EventKind, look: &Look) -> [Option<Self>; 2] {
        let clear =
            matches!(event, EventKind::Lock(lock) if lock.rows() > 0).then_some(Self::Clear);
        let flourish = match event {
            EventKind::Lock(lock) if lock.spin != Spin::None => Some(Self::Spin),
            EventKind::Lock(lock) => lock.hard_drop.map(|_| Self::Drop),
            EventKind::Hold => Some(Self::Hold),
            EventKind::Level(_) => Some(Self::Level),
            EventKind::Over(_) => Some(Self::Over),
            EventKind::Clear(_) => None,
        };
        [clear, flourish.filter(|_| look.lively)]
    }
}
