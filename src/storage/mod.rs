//! What outlives the page: the settings, the library of finished games, and the games in progress.
//! docs/storage.md gives the keys.

mod autosave;
mod library;
mod profile;
mod store;

pub use autosave::{Autosave, Progress, SavedGame};
pub use library::Library;
pub use profile::Profile;
pub use store::{Backend, Problem, Store};
