//! A deterministic falling-block engine, and the browser game built on it.
//!
//! [`engine`] is one player's game, and runs on any target. [`Recorder`] adds replays to it.

// Only `web` calls the page's modules, and it exists only in the browser. Native builds compile them for their tests.
#![cfg_attr(
    any(not(target_arch = "wasm32"), feature = "bot-module"),
    allow(dead_code, unused_imports)
)]
// `internals` makes private items reachable.
#![cfg_attr(fuzzing, allow(missing_docs))]

#[doc(hidden)]
pub mod bot;
pub mod engine;
#[cfg(fuzzing)]
#[doc(hidden)]
pub mod internals;
#[doc(hidden)]
pub mod job;

pub use formats::Unreadable;
pub use play::Recorder;
#[doc(hidden)]
pub use play::Strength;

#[cfg(not(feature = "bot-module"))]
mod app;
mod coach;
mod formats;
mod input;
mod play;
mod text;
#[cfg(not(feature = "bot-module"))]
mod view;
#[cfg(all(target_arch = "wasm32", not(feature = "bot-module")))]
mod web;
