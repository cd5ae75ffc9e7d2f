//! The player's settings, and their stored text. A number out of range is clamped, and a missing one is the default.

use super::Unreadable;
use super::document::{Document, Writer};
use crate::engine::Handling;
use crate::input::{Bindings, Control, Keymap};
use crate::play::{Contest, Strength};
use crate::text::{cut, push, split, whole};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    Music,
    Effects,
    Muted,
    /// 0 follows the browser, 1 is English and 2 is Chinese.
    Language,
    /// 0 is both, 1 is gestures alone and 2 is buttons alone.
    Touch,
    Ghost,
    Grid,
    SevenColours,
    ColourBlind,
    Patterns,
    Das,
    Arr,
    /// One past the largest factor is instant.
    SoftDrop,
    /// The last rule set chosen, as its place in `Rules::ALL`.
    Rules,
    /// The last mode chosen under Modern, as its place in `Contest::ALL`.
    Mode,
    Level,
    /// Practice puts back a piece that had a finesse fault.
    Drill,
    /// Versus is against the bot at this level, or at 0 against a friend.
    Opponent,
}

/// Each setting's key, least value, greatest value and default.
const RANGES: [(&str, u16, u16, u16); 18] = [
    ("music", 0, 100, 70),
    ("effects", 0, 100, 80),
    ("muted", 0, 1, 0),
    ("language", 0, 2, 0),
    ("touch", 0, 2, 0),
    ("ghost", 0, 1, 1),
    ("grid", 0, 1, 1),
    ("sevenColours", 0, 1, 0),
    ("colourBlind", 0, 1, 0),
    ("patterns", 0, 1, 0),
    ("das", 0, Handling::MAX_DAS, 167),
    ("arr", 0, Handling::MAX_ARR, 33),
    (
        "softDrop",
        Handling::MIN_FACTOR as u16,
        Handling::MAX_FACTOR as u16 + 1,
        20,
    ),
    ("rules", 0, 2, 0),
    (
        "mode",
        Contest::Marathon as u16,
        Contest::ALL.len() as u16 - 1,
        Contest::Marathon as u16,
    ),
    ("level", 1, crate::engine::Mode::MAX_LEVEL as u16, 1),
    ("drill", 0, 1, 0),
    ("opponent", 0, Strength::LEVELS.len() as u16, 1),
];

impl Setting {
    /// Its least and greatest values.
    pub fn range(self) -> (u16, u16) {
        (RANGES[self as usize].1, RANGES[self as usize].2)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Settings {
    values: [u16; RANGES.len()],
    /// In the order of `Keymap::all`.
    bindings: Vec<Bindings>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            values: RANGES.map(|range| range.3),
            bindings: Keymap::all().map(Bindings::standard).collect(),
        }
    }
}

impl Settings {
    pub fn get(&self, setting: Setting) -> u16 {
        self.values[setting as usize]
    }

    pub fn is_on(&self, setting: Setting) -> bool {
        self.get(setting) != 0
    }

    pub fn set(&mut self, setting: Setting, value: u64) {
        self.clamp_into(setting as usize, value);
    }

    fn clamp_into(&mut self, index: usize, value: u64) {
        self.values[index] = (value.min(RANGES[index].2.into()) as u16).max(RANGES[index].1);
    }

    pub fn bindings(&self, keymap: Keymap) -> &Bindings {
        &self.bindings[keymap.index()]
    }

    pub fn bindings_mut(&mut self, keymap: Keymap) -> &mut Bindings {
        &mut self.bindings[keymap.index()]
    }

    pub fn handling(&self) -> Handling {
        let factor = Some(self.get(Setting::SoftDrop) as u8)
            .filter(|&factor| factor <= Handling::MAX_FACTOR);
        Handling {
            das: self.get(Setting::Das),
            arr: self.get(Setting::Arr),
            soft_drop_factor: factor,
        }
    }

    /// Takes from `other` whatever the player has left at its default here.
    pub fn merge(&mut self, other: &Self) {
        for (index, range) in RANGES.iter().enumerate() {
            if self.values[index] == range.3 {
                self.values[index] = other.values[index];
            }
        }
        for keymap in Keymap::all() {
            if *self.bindings(keymap) == Bindings::standard(keymap) {
                *self.bindings_mut(keymap) = other.bindings(keymap).clone();
            }
        }
    }

    pub fn read(text: &str) -> Result<Self, Unreadable> {
        let document = Document::read(text, "settings")?;
        let mut settings = Self::default();
        for (index, range) in RANGES.iter().enumerate() {
            if let Some(value) = document.text(range.0) {
                let negative = value.strip_prefix('-').and_then(whole).map(|_| 0);
                settings.clamp_into(index, whole(value).or(negative).ok_or(Unreadable::Damaged)?);
            }
        }
        for keymap in Keymap::all() {
            let Some(pairs) = document.text(keymap.name()) else {
                continue;
            };
            let bindings = settings.bindings_mut(keymap);
            *bindings = Bindings::default();
            for pair in split(pairs, b' ') {
                let (code, control) = cut(pair, b'=');
                bindings.bind(code, Control::named(control).ok_or(Unreadable::Damaged)?);
            }
        }
        Ok(settings)
    }

    /// Keymaps that the player has not changed are left out, so that they follow later defaults.
    pub fn write(&self) -> String {
        let mut writer = Writer::new("settings");
        for (range, &value) in RANGES.iter().zip(&self.values) {
            writer.number(range.0, value.into());
        }
        for keymap in
            Keymap::all().filter(|&keymap| *self.bindings(keymap) != Bindings::standard(keymap))
        {
            let mut pairs = String::new();
            for (code, control) in self.bindings(keymap).pairs() {
                push(&mut pairs, &[code, "=", control.name(), " "]);
            }
            writer.text(keymap.name(), pairs.trim_ascii_end());
        }
        writer.finish()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::{ARCADE, Action};

    const FROZEN: &str = include_str!("../../tests/fixtures/formats/settings-1.txt");

    #[test]
    fn version_1_opens_whole() {
        let settings = Settings::read(FROZEN).unwrap();
        assert_eq!(
            settings.handling(),
            Handling {
                das: 90,
                arr: 0,
                soft_drop_factor: None
            }
        );
        assert_eq!(
            Contest::ALL[usize::from(settings.get(Setting::Mode))],
            Contest::Dig18
        );
        assert_eq!(
            settings
                .bindings(Keymap::new(&ARCADE, false))
                .keys(Control::Play(Action::Left)),
            ["KeyJ"]
        );
        let written = settings.write();
        assert!(
            FROZEN
                .lines()
                .all(|line| written.lines().any(|kept| kept == line)),
            "{written}"
        );
    }

    #[test]
    fn values_out_of_range_are_clamped() {
        let settings = Settings::read(
            "brickfall settings 1\ndas 99999999\narr -4\nsoftDrop 0\nlanguage 7\nend\n",
        )
        .unwrap();
        assert_eq!(
            settings.handling(),
            Handling {
                das: 500,
                arr: 0,
                soft_drop_factor: Some(2)
            }
        );
        assert_eq!(settings.get(Setting::Language), 2);
    }

    #[test]
    fn cut_off_and_newer_text_are_told_apart() {
        for length in 0..FROZEN.len() - 1 {
            assert_eq!(
                Settings::read(FROZEN.get(..length).unwrap()),
                Err(Unreadable::Damaged)
            );
        }
        assert_eq!(
            Settings::read("brickfall settings 2\n?"),
            Err(Unreadable::Newer)
        );
    }
}
