//! The buttons of the game, whichever device presses them.

use super::SetupError;

/// Something a player can press. A rule set ignores the actions that it lacks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// One cell left, repeating while held.
    Left,
    /// One cell right, repeating while held.
    Right,
    /// One row down, repeating while held. It never locks the piece.
    SoftDrop,
    /// Straight down to rest, without locking.
    SonicDrop,
    /// Straight down, locking at once.
    HardDrop,
    /// A quarter turn clockwise.
    RotateCw,
    /// A quarter turn anticlockwise.
    RotateCcw,
    /// A half turn.
    Rotate180,
    /// Swap with the held piece.
    Hold,
}

impl Action {
    /// Every action, in the order of its number in stored formats.
    pub const ALL: [Self; 9] = [
        Self::Left,
        Self::Right,
        Self::SoftDrop,
        Self::SonicDrop,
        Self::HardDrop,
        Self::RotateCw,
        Self::RotateCcw,
        Self::Rotate180,
        Self::Hold,
    ];

    pub(super) const NAMES: [&str; 9] = [
        "left",
        "right",
        "softDrop",
        "sonicDrop",
        "hardDrop",
        "rotateCw",
        "rotateCcw",
        "rotate180",
        "hold",
    ];

    /// The action with this public name, such as `"hardDrop"`.
    pub fn named(name: &str) -> Result<Self, SetupError> {
        Self::ALL
            .into_iter()
            .find(|action| action.name() == name)
            .ok_or_else(|| SetupError::Action(name.into()))
    }

    /// The public name.
    pub fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }

    /// Whether holding it repeats it. Only then does its release shape the game.
    pub fn repeats(self) -> bool {
        matches!(self, Self::Left | Self::Right | Self::SoftDrop)
    }

    /// The clockwise quarter turns that it asks for, if it is a turn.
    pub fn quarter_turns(self) -> Option<u8> {
        match self {
            Self::RotateCw => Some(1),
            Self::Rotate180 => Some(2),
            Self::RotateCcw => Some(3),
            _ => None,
        }
    }
}
