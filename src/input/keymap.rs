//! The sets of bindings that a player has: one for each rule set on each of keyboard and gamepad, and
//! one for each of two friends who share a keyboard.

use super::Control;
use crate::engine::{MODERN, Rules};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Keymap(u8);

/// Each keymap's key in stored settings, and its standard bindings. Pad buttons follow the standard mapping.
const STANDARD: [(&str, &str); 8] = [
    (
        "keys.classic",
        "left=ArrowLeft,KeyA right=ArrowRight,KeyD rotateCw=ArrowUp,KeyW sonicDrop=ArrowDown,KeyS pause=Space restart=KeyR hint=KeyH",
    ),
    (
        "keys.arcade",
        "left=ArrowLeft right=ArrowRight rotateCw=ArrowUp softDrop=ArrowDown hardDrop=Space pause=KeyP,Escape restart=KeyR hint=KeyH",
    ),
    (
        "keys.modern",
        "left=ArrowLeft right=ArrowRight softDrop=ArrowDown hardDrop=Space rotateCw=ArrowUp,KeyX rotateCcw=KeyZ \
         rotate180=KeyA hold=KeyC,ShiftLeft,ShiftRight pause=KeyP,Escape restart=KeyR hint=KeyH undo=KeyU redo=KeyY",
    ),
    (
        "pad.classic",
        "left=Pad14 right=Pad15 rotateCw=Pad0,Pad1 sonicDrop=Pad13 pause=Pad9 hint=Pad3",
    ),
    (
        "pad.arcade",
        "left=Pad14 right=Pad15 rotateCw=Pad0,Pad1 softDrop=Pad13 hardDrop=Pad12 pause=Pad9 hint=Pad3",
    ),
    (
        "pad.modern",
        "left=Pad14 right=Pad15 softDrop=Pad13 hardDrop=Pad12 rotateCw=Pad0 rotateCcw=Pad1,Pad2 rotate180=Pad3 \
         hold=Pad4,Pad5 pause=Pad9 undo=Pad6 redo=Pad7 hint=Pad10",
    ),
    (
        "keys.player1",
        "left=KeyA right=KeyD softDrop=KeyS hardDrop=Space rotateCw=KeyW rotateCcw=KeyQ rotate180=KeyF hold=KeyE pause=Escape",
    ),
    (
        "keys.player2",
        "left=ArrowLeft right=ArrowRight softDrop=ArrowDown hardDrop=Enter rotateCw=ArrowUp rotateCcw=Period \
         rotate180=Comma hold=Slash pause=KeyP",
    ),
];

impl Keymap {
    /// The keys of the left player and of the right one.
    pub const FRIENDS: [Self; 2] = [Self(6), Self(7)];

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
        if self.neighbour().is_some() {
            &MODERN
        } else {
            Rules::ALL[self.index() % 3]
        }
    }

    /// The other friend's keys, if these are one's.
    pub fn neighbour(self) -> Option<Self> {
        Self::FRIENDS.contains(&self).then_some(Self(self.0 ^ 1))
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
            .filter(|control| match control {
                Control::Play(_) | Control::Pause => true,
                _ => {
                    self.neighbour().is_none()
                        && (self.rules().has_levels() || !control.is_for_practice())
                }
            })
            .collect()
    }
}
