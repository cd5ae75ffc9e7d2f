//! Which effect goes with a press or an event.

use super::Theme;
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
        match self {
            Self::Rotate => "rotate",
            Self::Clear => "clear",
            Self::Drop => "drop",
            Self::Hold => "hold",
            Self::Spin => "spin",
            Self::Level => "level",
            Self::Count => "count",
            Self::Over => "over",
        }
    }

    pub fn of_press(action: Action, theme: &Theme) -> Option<Self> {
        (theme.every_key_ticks || action.quarter_turns().is_some()).then_some(Self::Rotate)
    }

    pub fn of_event(event: EventKind, theme: &Theme) -> impl Iterator<Item = Self> + use<> {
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
        clear
            .into_iter()
            .chain(flourish.filter(|_| theme.flourishes))
    }
}
