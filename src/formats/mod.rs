//! Text that crosses the program's edge: read into checked values, or written from them.

pub mod date;
mod document;
pub mod report;
mod settings;
mod summary;
mod unreadable;

pub use settings::{Setting, Settings};
pub use summary::Summary;
pub use unreadable::Unreadable;
