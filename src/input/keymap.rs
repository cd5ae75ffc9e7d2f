//! The sets of bindings that a player has, and the standard bindings of each.

use super::Control::{self, Hint, Pause, Play, Redo, Restart, Undo};
use crate::engine::Action::{
    HardDrop, Hold, Left, Right, Rotate180, RotateCcw, RotateCw, SoftDrop, SonicDrop,
};
use crate::play::RuleSet::{self, Arcade, Classic, Modern};
use crate::play::Seat;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Keymap {
    Keyboard(RuleSet),
    Pad(RuleSet),
    /// One of two friends who share a keyboard.
    Friend(Seat),
}

impl Keymap {
    pub const ALL: [Self; 8] = [
        Self::Keyboard(Classic),
        Self::Keyboard(Arcade),
        Self::Keyboard(Modern),
        Self::Pad(Classic),
        Self::Pad(Arcade),
        Self::Pad(Modern),
        Self::Friend(Seat::Left),
        Self::Friend(Seat::Right),
    ];

    /// Its key in stored settings.
    pub fn name(self) -> String {
        match self {
            Self::Keyboard(rule_set) => format!("keys.{}", rule_set.rules().name()),
            Self::Pad(rule_set) => format!("pad.{}", rule_set.rules().name()),
            Self::Friend(seat) => format!("keys.player{}", seat.number()),
        }
    }

    pub fn rule_set(self) -> RuleSet {
        match self {
            Self::Keyboard(rule_set) | Self::Pad(rule_set) => rule_set,
            Self::Friend(_) => Modern,
        }
    }

    pub fn is_pad(self) -> bool {
        matches!(self, Self::Pad(_))
    }

    /// What can be bound in it.
    pub fn controls(self) -> Vec<Control> {
        let others: &[Control] = match self {
            Self::Friend(_) => &[Pause],
            _ if self.rule_set().has_modes() => &Control::OTHERS,
            _ => &[Hint, Pause, Restart],
        };
        let actions = self.rule_set().rules().actions().iter().copied();
        actions.map(Play).chain(others.iter().copied()).collect()
    }

    /// Each control's codes, with a space between them. Pad buttons follow the standard mapping.
    pub(super) fn standard(self) -> &'static [(Control, &'static str)] {
        match self {
            Self::Keyboard(Classic) => &[
                (Play(Left), "ArrowLeft KeyA"),
                (Play(Right), "ArrowRight KeyD"),
                (Play(RotateCw), "ArrowUp KeyW"),
                (Play(SonicDrop), "ArrowDown KeyS"),
                (Pause, "Space"),
                (Restart, "KeyR"),
                (Hint, "KeyH"),
            ],
            Self::Keyboard(Arcade) => &[
                (Play(Left), "ArrowLeft"),
                (Play(Right), "ArrowRight"),
                (Play(RotateCw), "ArrowUp"),
                (Play(SoftDrop), "ArrowDown"),
                (Play(HardDrop), "Space"),
                (Pause, "KeyP Escape"),
                (Restart, "KeyR"),
                (Hint, "KeyH"),
            ],
            Self::Keyboard(Modern) => &[
                (Play(Left), "ArrowLeft"),
                (Play(Right), "ArrowRight"),
                (Play(SoftDrop), "ArrowDown"),
                (Play(HardDrop), "Space"),
                (Play(RotateCw), "ArrowUp KeyX"),
                (Play(RotateCcw), "KeyZ"),
                (Play(Rotate180), "KeyA"),
                (Play(Hold), "KeyC ShiftLeft ShiftRight"),
                (Pause, "KeyP Escape"),
                (Restart, "KeyR"),
                (Hint, "KeyH"),
                (Undo, "KeyU"),
                (Redo, "KeyY"),
            ],
            Self::Pad(Classic) => &[
                (Play(Left), "Pad14"),
                (Play(Right), "Pad15"),
                (Play(RotateCw), "Pad0 Pad1"),
                (Play(SonicDrop), "Pad13"),
                (Pause, "Pad9"),
                (Hint, "Pad3"),
            ],
            Self::Pad(Arcade) => &[
                (Play(Left), "Pad14"),
                (Play(Right), "Pad15"),
                (Play(RotateCw), "Pad0 Pad1"),
                (Play(SoftDrop), "Pad13"),
                (Play(HardDrop), "Pad12"),
                (Pause, "Pad9"),
                (Hint, "Pad3"),
            ],
            Self::Pad(Modern) => &[
                (Play(Left), "Pad14"),
                (Play(Right), "Pad15"),
                (Play(SoftDrop), "Pad13"),
                (Play(HardDrop), "Pad12"),
                (Play(RotateCw), "Pad0"),
                (Play(RotateCcw), "Pad1 Pad2"),
                (Play(Rotate180), "Pad3"),
                (Play(Hold), "Pad4 Pad5"),
                (Pause, "Pad9"),
                (Undo, "Pad6"),
                (Redo, "Pad7"),
                (Hint, "Pad10"),
            ],
            Self::Friend(Seat::Left) => &[
                (Play(Left), "KeyA"),
                (Play(Right), "KeyD"),
                (Play(SoftDrop), "KeyS"),
                (Play(HardDrop), "Space"),
                (Play(RotateCw), "KeyW"),
                (Play(RotateCcw), "KeyQ"),
                (Play(Rotate180), "KeyF"),
                (Play(Hold), "KeyE"),
                (Pause, "Escape"),
            ],
            Self::Friend(Seat::Right) => &[
                (Play(Left), "ArrowLeft"),
                (Play(Right), "ArrowRight"),
                (Play(SoftDrop), "ArrowDown"),
                (Play(HardDrop), "Enter"),
                (Play(RotateCw), "ArrowUp"),
                (Play(RotateCcw), "Period"),
                (Play(Rotate180), "Comma"),
                (Play(Hold), "Slash"),
                (Pause, "KeyP"),
            ],
        }
    }
}
