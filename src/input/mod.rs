//! From keys, fingers and pads to presses, with no DOM types.

mod bindings;
mod control;
mod gesture;
mod held;
mod keymap;
mod labels;
pub mod pad;

pub use bindings::Bindings;
pub use control::Control;
pub use gesture::{Finger, Gesture, Point};
pub use held::{Held, Source};
pub use keymap::Keymap;
pub use labels::Labels;

/// What the player touched last. Prompts speak of it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Device {
    #[default]
    Keyboard,
    Touch,
    Pad,
}
