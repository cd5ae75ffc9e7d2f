//! The sets of bindings that a player has: one for each rule set on each of keyboard and gamepad.

use super::Control;
use crate::engine::Rules;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Keymap(u8);

/// Each keymap's key in stored settings, and its standard bindings. Pad buttons follow the standard mapping.
const STANDARD: [(&str, &str); 6] = [
    (
        "keys.classic",
        "left=ArrowLeft,KeyA right=ArrowRight,KeyD rotateCw=ArrowUp,KeyW sonicDrop=ArrowDown,KeyS pause=Space restart=KeyR",
    ),
    (
        "keys.arcade",
        "left=ArrowLeft right=ArrowRight rotateCw=ArrowUp softDrop=ArrowDown hardDrop=Space pause=KeyP,Escape restart=KeyR",
    ),
    (
        "keys.modern",
        "left=ArrowLeft right=ArrowRight softDrop=ArrowDown hardDrop=Space rotateCw=ArrowUp,KeyX rotateCcw=KeyZ \
         rotate180=KeyA hold=KeyC,ShiftLeft,ShiftRight pause=KeyP,Escape restart=KeyR undo=KeyU redo=KeyY",
    ),
    (
        "pad.classic",
        "left=Pad14 right=Pad15 rotateCw=Pad0,Pad1 sonicDrop=Pad13 pause=Pad9",
    ),
    (
        "pad.arcade",
        "left=Pad14 right=Pad15 rotateCw=Pad0,Pad1 softDrop=Pad13 hardDrop=Pad12 pause=Pad9",
    ),
    (
        "pad.modern",
        "left=Pad14 right=Pad15 softDrop=Pad13 hardDrop=Pad12 rotateCw=Pad0 rotateCcw=Pad1,Pad2 rotate180=Pad3 \
         hold=Pad4,Pad5 pause=Pad9 undo=Pad6 redo=Pad7",
    ),
];

impl Keymap {
    pub fn all() -> impl Iterator<Item = Self> {
        (0..STANDARD.len() as u8).map(Self)
    }

    pub fn new(rules: &Rules, pad: bool) -> Self {
        Self(rules.index() as u8 + 3 * u8::from(pad))
    }

    pub fn index(self) -> usize {
        self.0.into()
    }

    pub fn name(self) -> &'static str {
        STANDARD[self.index()].0
    }

    pub(super) fn standard(self) -> &'static str {
        STANDARD[self.index()].1
    }

    pub fn rules(self) -> &'static Rules {
        Rules::ALL[self.index() % 3]
    }

    pub fn is_pad(self) -> bool {
        self.name().starts_with('p')
    }

    /// What can be bound in it.
    pub fn controls(self) -> Vec<Control> {
        self.rules()
            .actions()
            .iter()
            .map(|&action| Control::Play(action))
            .chain(Control::OTHERS)
            .filter(|control| self.rules().has_levels() || !control.is_for_practice())
            .collect()
    }
}
