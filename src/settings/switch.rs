//! The settings that are on or off.

use super::Settings;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Switch {
    Muted,
    Ghost,
    Grid,
    SevenColours,
    ColourBlind,
    Patterns,
    Drill,
    DropGuard,
    SoftDropFirst,
}

impl Switch {
    pub const ALL: [Self; 9] = [
        Self::Muted,
        Self::Ghost,
        Self::Grid,
        Self::SevenColours,
        Self::ColourBlind,
        Self::Patterns,
        Self::Drill,
        Self::DropGuard,
        Self::SoftDropFirst,
    ];

    /// Its key in stored settings.
    pub fn name(self) -> &'static str {
        match self {
            Self::Muted => "muted",
            Self::Ghost => "ghost",
            Self::Grid => "grid",
            Self::SevenColours => "sevenColours",
            Self::ColourBlind => "colourBlind",
            Self::Patterns => "patterns",
            Self::Drill => "drill",
            Self::DropGuard => "dropGuard",
            Self::SoftDropFirst => "softDropFirst",
        }
    }

    pub fn get(self, settings: &Settings) -> bool {
        match self {
            Self::Muted => settings.muted,
            Self::Ghost => settings.appearance.ghost,
            Self::Grid => settings.appearance.grid,
            Self::SevenColours => settings.appearance.seven_colours,
            Self::ColourBlind => settings.appearance.colour_blind,
            Self::Patterns => settings.appearance.patterns,
            Self::Drill => settings.drill,
            Self::DropGuard => settings.drop_guard,
            Self::SoftDropFirst => settings.shift.soft_drop_first,
        }
    }

    pub fn set(self, settings: &mut Settings, on: bool) {
        match self {
            Self::Muted => settings.muted = on,
            Self::Ghost => settings.appearance.ghost = on,
            Self::Grid => settings.appearance.grid = on,
            Self::SevenColours => settings.appearance.seven_colours = on,
            Self::ColourBlind => settings.appearance.colour_blind = on,
            Self::Patterns => settings.appearance.patterns = on,
            Self::Drill => settings.drill = on,
            Self::DropGuard => settings.drop_guard = on,
            Self::SoftDropFirst => settings.shift.soft_drop_first = on,
        }
    }
}
