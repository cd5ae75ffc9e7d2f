//! Text that crosses the program's edge: read into checked values, or written from them.

pub mod answer;
mod backup;
mod coder;
mod codes;
pub mod date;
mod document;
mod envelope;
pub mod fumen;
pub mod position;
pub mod replay;
pub mod report;
mod settings;
mod summary;
mod unfinished;
mod unreadable;

pub use backup::Backup;
pub use codes::of_piece;
pub use settings::{Setting, Settings};
pub use summary::Summary;
pub use unfinished::Unfinished;
pub use unreadable::Unreadable;

/// The layers under the formats, with which a fuzzer gets past their checksums and packing.
#[cfg(fuzzing)]
pub mod raw {
    pub use super::codes::{OPERATIONS, input, kind};
    pub use super::envelope::{open, seal};
}
