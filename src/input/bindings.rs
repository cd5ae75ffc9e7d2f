//! Which key or pad button does what.

use crate::engine::{Action, Rules};
use crate::text::split;

/// Something that a key can be bound to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Control {
    Play(Action),
    Pause,
    Restart,
}

/// Controls by `KeyboardEvent.code`, which names a key's place whatever the layout. A key has one control.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Bindings(Vec<(String, Control)>);

use Action::{HardDrop, Hold, Left, Right, Rotate180, RotateCcw, RotateCw, SoftDrop, SonicDrop};
use Control::{Pause, Play, Restart};

/// In the order of `Rules::ALL`.
const KEYS: [&[(Control, &str)]; 3] = [
    &[
        (Play(Left), "ArrowLeft KeyA"),
        (Play(Right), "ArrowRight KeyD"),
        (Play(RotateCw), "ArrowUp KeyW"),
        (Play(SonicDrop), "ArrowDown KeyS"),
        (Pause, "Space"),
    ],
    &[
        (Play(Left), "ArrowLeft"),
        (Play(Right), "ArrowRight"),
        (Play(RotateCw), "ArrowUp"),
        (Play(SoftDrop), "ArrowDown"),
        (Play(HardDrop), "Space"),
        (Pause, "KeyP Escape"),
    ],
    &[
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
    ],
];

impl Bindings {
    pub fn keyboard(rules: &Rules) -> Self {
        let mut bindings = Self::default();
        for &(control, codes) in KEYS[rules.index()] {
            for code in split(codes, b' ') {
                bindings.0.push((code.into(), control));
            }
        }
        bindings
    }

    pub fn control(&self, code: &str) -> Option<Control> {
        self.0
            .iter()
            .find(|binding| binding.0 == code)
            .map(|binding| binding.1)
    }

    pub fn keys(&self, control: Control) -> impl Iterator<Item = &str> {
        self.0
            .iter()
            .filter(move |binding| binding.1 == control)
            .map(|binding| binding.0.as_str())
    }
}
