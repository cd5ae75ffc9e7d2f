//! A deterministic falling-block engine, and the browser game built on it.
//!
//! [`engine`] is one player's game, and runs on any target.

pub mod engine;
