//! From keys, fingers and pads to presses, with no DOM types.

mod bindings;
mod control;
mod drop_guard;
mod flick;
mod gesture;
mod held;
mod keymap;
mod keys_down;
mod labels;
pub mod pad;
mod shift_filter;

pub use bindings::Bindings;
pub use control::Control;
pub use drop_guard::DropGuard;
pub use gesture::{Finger, Gesture, Point};
pub use held::{Held, Source};
pub use keymap::Keymap;
pub use keys_down::KeysDown;
pub use labels::Labels;
pub use shift_filter::{ShiftFilter, ShiftOptions};

/// What the player touched last. Prompts speak of it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Device {
    #[default]
    Keyboard,
    Touch,
    Pad,
}
