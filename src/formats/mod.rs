//! Text that crosses the program's edge: read into checked values, or written from them.

mod backup;
mod coder;
pub mod codes;
pub mod date;
mod document;
mod envelope;
pub mod fumen;
mod pasted;
pub mod patch;
pub mod replay;
mod settings;
mod summary;
mod unfinished;
mod unreadable;

pub use backup::Backup;
pub use summary::Summary;
pub use unfinished::{Particulars, Unfinished};
pub use unreadable::Unreadable;

/// The layers under the formats, with which a fuzzer gets past their checksums and packing.
#[cfg(fuzzing)]
pub mod raw {
    pub use super::codes::{OPERATIONS, input, kind};
    pub use super::envelope::{open, seal};
}
