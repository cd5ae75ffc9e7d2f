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
    Vibration,
    LeftHanded,
    GesturesShown,
}

impl Switch {
    pub const ALL: [Self; 12] = [
        Self::Muted,
        Self::Ghost,
        Self::Grid,
        Self::SevenColours,
        Self::ColourBlind,
        Self::Patterns,
        Self::Drill,
        Self::DropGuard,
        Self::SoftDropFirst,
        Self::Vibration,
        Self::LeftHanded,
        Self::GesturesShown,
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
            Self::Vibration => "vibration",
            Self::LeftHanded => "leftHanded",
            Self::GesturesShown => "gesturesShown",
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
            Self::Vibration => settings.vibration,
            Self::LeftHanded => settings.left_handed,
            Self::GesturesShown => settings.gestures_shown,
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
            Self::Vibration => settings.vibration = on,
            Self::LeftHanded => settings.left_handed = on,
            Self::GesturesShown => settings.gestures_shown = on,
        }
    }
}
