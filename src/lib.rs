//! A deterministic falling-block engine, and the browser game built on it.
//!
//! [`engine`] is one player's game, and runs on any target. [`Recorder`] adds replays to it.

// Only `web` calls the page's modules, and it exists only in the browser. Native builds compile them for their tests.
#![cfg_attr(not(target_arch = "wasm32"), allow(dead_code, unused_imports))]

#[doc(hidden)]
pub mod bot;
pub mod engine;

pub use formats::Unreadable;
pub use play::Recorder;

mod app;
mod formats;
mod input;
mod play;
mod text;
mod view;
#[cfg(target_arch = "wasm32")]
mod web;
