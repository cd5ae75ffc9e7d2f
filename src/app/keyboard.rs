//! What a key does, given what is on the screen.

use super::{App, Stage};
use crate::input::{Bindings, Control};

/// A keydown event.
pub struct Key<'a> {
    pub code: &'a str,
    pub repeat: bool,
    /// Ctrl, Alt or Meta is down.
    pub chord: bool,
    /// The focus is on a button, which has its own use for Space and Enter.
    pub on_control: bool,
}

impl App {
    /// Returns whether the key is the game's, so that the browser must not act on it.
    pub fn key_down(&mut self, key: &Key) -> bool {
        // macOS sends no keyup while Meta is down.
        if key.code.starts_with("Meta") {
            self.session.release_all(self.now);
        }
        let confirms = matches!(key.code, "Space" | "Enter");
        if key.chord || key.on_control && confirms {
            return false;
        }
        if confirms && matches!(self.session.stage(), Stage::Ready | Stage::Over) {
            if !key.repeat {
                self.proceed();
            }
            return true;
        }
        let Some(control) = Bindings::keyboard(self.rules()).control(key.code) else {
            return false;
        };
        match control {
            _ if key.repeat => {}
            Control::Play(action) => self.press(key.code, action),
            Control::Pause => self.toggle_pause(),
            Control::Restart => self.restart(),
        }
        true
    }
}
