//! The menus that open over the game, and the state of the Controls menu.

use super::records::Records;
use super::session::{Session, Stage};
use super::{App, Signal};
use crate::engine::{Kind, MODERN, Mode, Setup};
use crate::input::{Control, Keymap};
use crate::play::Contest;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Panel {
    Modes,
    Settings,
    Controls(Keymap),
    Records(Contest),
    Replays,
    Share,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Rebinding {
    /// The next key goes to this control.
    Waiting(Keymap, Control),
    /// The key just bound to one control was taken from another.
    Conflict {
        code: String,
        to: Control,
        from: Control,
    },
}

impl App {
    pub(super) fn open_panel(&mut self, panel: Panel) {
        self.pause();
        if self.panel.replace(panel).is_none() {
            self.records = Records::load(&mut self.saves);
            self.signals.push(Signal::Focus);
        }
        self.reset_trial();
    }

    pub(super) fn close_panel(&mut self) {
        // The starting level may have changed.
        if self.panel == Some(Panel::Modes) && self.session.stage() == Stage::Ready {
            self.deal(self.session.contest);
        }
        self.hide_panel();
        if self.is_demo() && self.viewer.is_none() {
            self.resume();
        }
        self.signals.push(Signal::Focus);
    }

    pub(super) fn hide_panel(&mut self) {
        (self.panel, self.trial, self.rebinding) = (None, None, None);
    }

    /// The place to try the handling is a real game, with one piece and no gravity.
    pub(super) fn reset_trial(&mut self) {
        self.trial = matches!(self.panel, Some(Panel::Controls(_))).then(|| {
            let setup = Setup {
                mode: Mode::Practice,
                queue: vec![Kind::O],
                handling: self.settings.handling(),
                ..Setup::new(&MODERN, 0)
            };
            let mut trial = Box::new(Session::new(Contest::Practice, setup));
            trial.run(self.now);
            trial
        });
    }

    pub(super) fn begin_rebinding(&mut self, keymap: Keymap, control: Control) {
        self.rebinding = Some(Rebinding::Waiting(keymap, control));
    }

    /// Offers a key or pad button to the control that is waiting for one. Returns whether one was.
    pub(super) fn capture(&mut self, code: &str, is_pad: bool) -> bool {
        let Some(Rebinding::Waiting(keymap, to)) = self.rebinding else {
            return false;
        };
        self.rebinding = None;
        let cancels =
            code == "Escape" && to != Control::Pause || code.is_empty() || code.starts_with("Meta");
        if keymap.is_pad() == is_pad && !cancels {
            let mut from = None;
            self.change_settings(&mut |settings| {
                let taken = keymap
                    .neighbour()
                    .and_then(|other| settings.bindings_mut(other).unbind(code));
                from = settings.bindings_mut(keymap).bind(code, to).or(taken);
            });
            self.rebinding = from.map(|from| Rebinding::Conflict {
                code: code.into(),
                to,
                from,
            });
        }
        true
    }
}
