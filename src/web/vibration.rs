//! Vibrates the phone or the pad that the player is holding.

use super::shell::Shell;
use crate::view::Vibration;

impl Shell {
    pub fn vibrate(&self, _vibration: Vibration) {}
}
