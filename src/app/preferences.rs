//! Loading, changing and applying the player's settings.

use super::{App, Language};
use crate::formats::{Setting, Settings, Unreadable};
use crate::input::{Bindings, Device, Keymap};
use crate::view::Options;

/// The second key is for when a newer release holds the first.
const KEYS: [&str; 2] = ["settings", "settings:1"];

impl App {
    /// Reads the stored settings, and gives the key to write them to.
    pub(super) fn load_settings(&mut self) -> &'static str {
        for key in KEYS {
            match self.saves.get(key).as_deref().map(Settings::read) {
                Some(Ok(settings)) => self.settings = settings,
                Some(Err(why)) => {
                    self.saves.keep_aside(key, why);
                    if why == Unreadable::Newer {
                        continue;
                    }
                }
                None => {}
            }
            return key;
        }
        KEYS[1]
    }

    /// Reads before it writes, so that what another tab has changed stays changed.
    pub(super) fn change_settings(&mut self, change: &mut dyn FnMut(&mut Settings)) {
        let key = self.load_settings();
        change(&mut self.settings);
        self.saves.set_making_room(key, &self.settings.write());
        let (handling, now) = (self.settings.handling(), self.now);
        self.each_session(&mut |session| session.set_handling(handling, now));
        self.reset_trial();
    }

    pub(super) fn set(&mut self, setting: Setting, value: u64) {
        self.change_settings(&mut |settings| settings.set(setting, value));
        match setting {
            Setting::Muted => self.muted = value != 0,
            // The player's own choice outranks the host's.
            Setting::Language => self.attributes.language = None,
            Setting::Opponent => self.deal(self.session.contest),
            _ => {}
        }
    }

    pub(super) fn language(&self) -> Language {
        let chosen = [self.platform.language, Language::English, Language::Chinese]
            [usize::from(self.settings.get(Setting::Language))];
        self.attributes.language.unwrap_or(chosen)
    }

    pub(super) fn options(&self) -> Options {
        let on = |setting| self.settings.is_on(setting);
        Options {
            ghost: on(Setting::Ghost),
            grid: on(Setting::Grid),
            seven_colours: on(Setting::SevenColours),
            colour_blind: on(Setting::ColourBlind),
            patterns: on(Setting::Patterns),
            reduced_motion: self.platform.reduced_motion,
        }
    }

    /// The bindings in force on a device for the player on the left (0), or for a friend on the right (1).
    pub(super) fn keymap(&self, device: Device, seat: usize) -> Keymap {
        if device != Device::Pad && self.is_with_friend() {
            Keymap::FRIENDS[seat]
        } else {
            Keymap::new(self.rules(), device == Device::Pad)
        }
    }

    pub(super) fn bindings(&self, device: Device, seat: usize) -> &Bindings {
        self.settings.bindings(self.keymap(device, seat))
    }
}
