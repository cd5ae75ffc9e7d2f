//! Gamepads, in the game and in the menus.

use super::panel::Panel;
use super::signal::Navigation;
use super::{App, Signal, Stage};
use crate::input::pad::{self, Pad, Reading};
use crate::input::{Control, Device};
use crate::text::{digits, join};
use crate::view::Wake;

/// How often pads are read while no game is running, which needs no frames.
const MENU_POLL: u64 = 25;

impl App {
    /// Takes a reading of every slot. `on_game` is whether the focus is on the game, not on a control.
    pub fn read_pads(&mut self, readings: &[Option<Reading>], on_game: bool) {
        self.pads
            .resize(readings.len().max(self.pads.len()), Pad::default());
        for slot in 0..self.pads.len() {
            let was_connected = self.pads[slot].connected;
            let changed = self.pads[slot].update(readings.get(slot).copied().flatten());
            let Pad {
                connected, down, ..
            } = self.pads[slot];
            if was_connected && !connected && self.device == Device::Pad {
                self.device = Device::Keyboard;
                self.pause();
            }
            for button in (0..32).filter(|button| changed >> button & 1 == 1) {
                let code = join(&["Pad", &digits(button.into())]);
                let source = join(&[&digits(slot as u64), &code]);
                if down >> button & 1 == 1 {
                    self.pad_down(self.pad_seat(slot), button, &code, &source, on_game)
                } else {
                    self.release(&source)
                }
            }
        }
    }

    /// Between friends, the last pad is the right player's. So a lone pad leaves the keyboard to the left one.
    fn pad_seat(&self, slot: usize) -> usize {
        (self.is_with_friend() && self.pads[slot + 1..].iter().all(|pad| !pad.connected)).into()
    }

    fn pad_down(&mut self, seat: usize, button: u32, code: &str, source: &str, on_game: bool) {
        self.device = Device::Pad;
        if button != pad::STICK_UP && self.capture(code, true) {
            return;
        }
        let running = self.session.is_running();
        let navigation = match (self.bindings(Device::Pad, seat).control(code), button) {
            (_, pad::CONFIRM) if running && self.is_demo() => return self.proceed(),
            (Some(Control::Play(action)), _) if running => {
                return self.press_for(seat, source, action);
            }
            (Some(control), _) if running => return self.use_control(control),
            (_, pad::BACK | pad::START | pad::SELECT) if self.panel.is_some() => {
                return self.close_panel();
            }
            (_, pad::SELECT) => return self.open_panel(Panel::Settings),
            _ if running => return,
            (_, pad::UP | pad::STICK_UP) => Navigation::Step(-1),
            (_, pad::DOWN) => Navigation::Step(1),
            (_, pad::LEFT) => Navigation::Sideways(-1),
            (_, pad::RIGHT) => Navigation::Sideways(1),
            (_, pad::CONFIRM) if !on_game => Navigation::Activate,
            _ if self.panel.is_some() => return,
            (Some(Control::Pause), _) | (_, pad::CONFIRM | pad::START) => return self.proceed(),
            (Some(control), _) => return self.use_control(control),
            (None, _) => return,
        };
        self.signals.push(Signal::Navigate(navigation));
    }

    /// Whether the pads need reading at each wake. Browsers send no events for their buttons.
    pub fn polls_pads(&self) -> bool {
        self.platform.focused && self.platform.visible && self.pads.iter().any(|pad| pad.connected)
    }

    pub(super) fn pad_wake(&self) -> Wake {
        self.polls_pads().then(|| {
            self.now
                + if self.session.stage() == Stage::Playing {
                    0
                } else {
                    MENU_POLL
                }
        })
    }
}
