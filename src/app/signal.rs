//! What the app asks of the browser, besides showing its page and picture.

use crate::formats::report::Json;
use crate::view::Sound;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Signal {
    Play(Sound),
    /// Start the music from its beginning.
    RewindMusic,
    /// Fire `brickfall-` and this name, with this detail.
    Event(&'static str, Json),
    /// Fire `brickfall-error`, naming the attribute at fault.
    BadAttribute {
        name: &'static str,
        message: String,
    },
    /// The player turned the sound off or on, which the `muted` attribute should show.
    Muted(bool),
    /// Give the keyboard to the open panel, or else to the game.
    Focus,
    Navigate(Navigation),
    Copy(String),
    Download {
        name: String,
        text: String,
    },
    PickFile,
    /// Put this numbered request to the bot, and cancel the one before. An empty one only cancels.
    Ask(u32, String),
}

/// What a gamepad does to the page's controls.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Navigation {
    /// Focus the next (1) or previous (-1) control.
    Step(i32),
    /// The same, except that a slider moves instead.
    Sideways(i32),
    Activate,
}

/// How the sound should be playing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Mix {
    pub muted: bool,
    pub music_plays: bool,
    /// In percent.
    pub music: u16,
    pub effects: u16,
}
