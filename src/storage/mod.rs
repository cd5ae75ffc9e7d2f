//! What outlives the page: the settings, the library of finished games, and the games in progress.
//! docs/storage.md gives the keys.

mod autosave;
pub mod database;
mod journal;
mod library;
mod profile;
mod saves;
mod settings;
mod store;

pub use autosave::{Autosave, Progress, SavedGame};
pub use library::{Library, Turn};
pub use profile::{Problem, Profile};
pub use saves::Saves;
pub use store::{Backend, Store};
