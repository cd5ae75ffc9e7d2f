//! What the targets in `fuzz/` reach for. Only cargo-fuzz compiles it.

pub use crate::app::{App, Command, Language, Node, Platform, Room, Signal, Store};
pub use crate::formats::{Backup, Settings, Summary, Unfinished, fumen, raw, replay};
pub use crate::play::{Entry, Recording, Timeline};
