//! What a key does, given what is on the screen.

use super::panel::Panel;
use super::viewer::ViewerCommand;
use super::{App, Stage};
use crate::input::{Control, Device, Keymap};

/// What has the focus.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    Game,
    /// A button, which has its own use for Space and Enter.
    Button,
    /// A field or slider, which has its own use for most keys.
    Field,
    /// The place to try the handling.
    Trial,
}

/// A keydown event.
#[derive(Clone, Copy, Debug)]
pub struct Key<'a> {
    pub code: &'a str,
    /// What the key types, in capitals.
    pub text: &'a str,
    pub repeat: bool,
    pub shift: bool,
    pub ctrl: bool,
    pub alt: bool,
    pub meta: bool,
    pub target: Target,
}

impl App {
    /// Returns whether the key is the game's, so that the browser must not act on it.
    pub fn key_down(&mut self, key: Key) -> bool {
        if key.code == "Tab" {
            self.rebinding = None;
            return false;
        }
        // A phone's own keyboard types into fields, and does not make the phone a desktop.
        if key.target != Target::Field {
            self.device = Device::Keyboard;
        }
        if !key.shift && !key.alt {
            self.labels.learn(key.code, key.text);
        }
        // macOS sends no keyup while Meta is down.
        if key.meta {
            let now = self.now;
            self.each_session(&mut |session| session.release_all(now));
        }
        if !key.repeat && self.capture(key.code, false) {
            return true;
        }
        if self.undo_key(key) {
            return true;
        }
        if self.is_chord(key) {
            return false;
        }
        match self.panel {
            Some(panel) => self.key_in_panel(key, panel),
            None => self.key_in_game(key),
        }
    }

    /// Ctrl+Z and its kin follow the letter on the key, or its place in a layout without Latin letters.
    fn undo_key(&mut self, key: Key) -> bool {
        let letter = if key.text.len() == 1 {
            key.text
        } else {
            key.code.strip_prefix("Key").unwrap_or_default()
        };
        let undoes = self.is_chord(key)
            && !key.alt
            && matches!(letter, "Z" | "Y")
            && self.is_practising()
            && self.panel.is_none()
            && key.target != Target::Field;
        if undoes {
            self.undo(key.shift || letter == "Y");
        }
        undoes
    }

    /// Ctrl and Alt make a chord for the browser, unless the player has bound them as plain keys.
    fn is_chord(&self, key: Key) -> bool {
        let unbound = |name: &str| {
            !(0..2).any(|seat| {
                self.bindings(Device::Keyboard, seat)
                    .pairs()
                    .iter()
                    .any(|pair| pair.0.starts_with(name))
            })
        };
        key.meta || key.ctrl && unbound("Control") || key.alt && unbound("Alt")
    }

    fn key_in_panel(&mut self, key: Key, panel: Panel) -> bool {
        if key.code == "Escape" {
            self.close_panel();
            return true;
        }
        let (Panel::Controls(keymap), Target::Trial) = (panel, key.target) else {
            return false;
        };
        let Some(Control::Play(action)) = self
            .settings
            .bindings(Keymap::new(keymap.rules(), false))
            .control(key.code)
        else {
            return false;
        };
        if !key.repeat {
            self.press(key.code, action);
        }
        true
    }

    fn key_in_viewer(&mut self, key: Key) -> bool {
        let command = match key.code {
            "ArrowLeft" | "ArrowRight" => ViewerCommand::Step(key.code == "ArrowRight"),
            "ArrowUp" | "ArrowDown" => ViewerCommand::Speed(key.code == "ArrowUp"),
            "Space" => ViewerCommand::TogglePlay,
            "Enter" => ViewerCommand::TakeOver,
            "Escape" => ViewerCommand::Leave,
            _ => return false,
        };
        if !key.repeat || matches!(command, ViewerCommand::Step(_)) {
            self.viewer_command(command, 0);
        }
        true
    }

    fn key_in_game(&mut self, key: Key) -> bool {
        let confirms = matches!(key.code, "Space" | "Enter");
        if key.target == Target::Field || key.target == Target::Button && confirms {
            return false;
        }
        if self.viewer.is_some() {
            return self.key_in_viewer(key);
        }
        let starts = confirms
            && (self.is_demo() || matches!(self.session.stage(), Stage::Ready | Stage::Over));
        let control = |seat| self.bindings(Device::Keyboard, seat).control(key.code);
        let seat = usize::from(control(0).is_none());
        let control = control(seat);
        match control {
            _ if key.repeat => {}
            _ if starts => self.proceed(),
            Some(Control::Play(action)) => self.press_for(seat, key.code, action),
            Some(control) => self.use_control(control),
            None => {}
        }
        starts || control.is_some()
    }
}
