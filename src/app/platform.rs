//! What the app is told about the browser that it runs in.

use crate::engine::Millis;
use crate::i18n::Language;

#[derive(Clone, Copy, Debug)]
pub struct Platform {
    pub language: Language,
    pub reduced_motion: bool,
    /// The element has the keyboard, and with it the gamepads.
    pub focused: bool,
    /// Some of the element is on the screen.
    pub visible: bool,
    pub room: Room,
    /// Milliseconds since 1970.
    pub date: fn() -> Millis,
    /// How far local time is ahead of UTC.
    pub utc_offset_minutes: i32,
}

/// The room for the well and its cards.
#[derive(Clone, Copy, Debug, Default)]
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
