//! What the app is told about the browser that it runs in.

use crate::engine::Millis;
use crate::i18n::{Language, Notation};
use crate::view::Palette;

#[derive(Clone, Copy, Debug)]
pub struct Platform {
    pub language: Language,
    pub notation: fn(Language) -> Notation,
    pub reduced_motion: bool,
    /// The element has the keyboard, and with it the gamepads.
    pub focused: bool,
    /// Some of the element is on the screen.
    pub visible: bool,
    pub room: Room,
    pub palette: Palette,
    /// Milliseconds since 1970.
    pub date: fn() -> Millis,
    /// How many minutes local time was ahead of UTC at a date.
    pub utc_offset: fn(Millis) -> i32,
    /// Gives a number that nobody can guess.
    pub entropy: fn() -> u64,
    /// The system has a share sheet.
    pub can_share: bool,
}

impl Platform {
    /// The UTC date that reads as `date` does on the player's own clock.
    pub fn local(&self, date: Millis) -> Millis {
        date.saturating_add_signed(i64::from((self.utc_offset)(date)) * 60_000)
    }
}

/// The room for the well and its cards.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Room {
    /// In device pixels.
    pub width: i32,
    pub height: i32,
    /// Device pixels to a million CSS pixels.
    pub ratio: i32,
}

impl Room {
    pub fn device_pixels(self, css_pixels: i32) -> i32 {
        css_pixels * (self.ratio / 1000) / 1000
    }
}
