//! From keys, fingers and pads to presses, with no DOM types.

mod bindings;
mod held;

pub use bindings::{Bindings, Control};
pub use held::Held;
