//! Everything that the game says. The words are in `www/locales/`: English is built in, and the rest are fetched.

mod catalogue;
#[cfg(test)]
mod check;
mod entry;
mod language;

pub use catalogue::Catalogue;
pub use language::Language;

// One variant for each key of `www/locales/en.txt`, written by `build.rs`.
include!(concat!(env!("OUT_DIR"), "/message.rs"));
