//! Which effect goes with a press or an event.

use super::{Cue, Theme};
use crate::engine::Spin;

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

    pub fn of_cue(cue: Cue, theme: &Theme) -> impl Iterator<Item = Self> + use<> {
        let (plain, flourish) = match cue {
            Cue::Press(action) => (
                (theme.every_key_ticks || action.quarter_turns().is_some()).then_some(Self::Rotate),
                None,
            ),
            Cue::Lock(lock, _) => (
                (lock.rows() > 0).then_some(Self::Clear),
                if lock.spin == Spin::None {
                    lock.hard_drop.map(|_| Self::Drop)
                } else {
                    Some(Self::Spin)
                },
            ),
            Cue::Count(_) => (Some(Self::Count), None),
            Cue::Hold => (None, Some(Self::Hold)),
            Cue::Level(_) => (None, Some(Self::Level)),
            Cue::End(_) => (None, Some(Self::Over)),
            _ => (None, None),
        };
        plain
            .into_iter()
            .chain(flourish.filter(|_| theme.flourishes))
    }
}
