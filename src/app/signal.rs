//! What the app asks of the browser, besides showing its page and picture.

use crate::formats::report::Json;
use crate::view::Sound;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Signal {
    Play(Sound),
    /// Fire `brickfall-` and this name, with this detail.
    Event(&'static str, Json),
    /// Fire `brickfall-error`, naming the attribute at fault.
    BadAttribute {
        name: String,
        message: String,
    },
    /// Start the music from its beginning.
    RewindMusic,
}
