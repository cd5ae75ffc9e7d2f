//! The page's wasm module, which is the library's exports and nothing else.
//!
//! Cargo skips link-time optimisation for a cdylib that is also an rlib. Linking it here takes 6 kB off the download.

#![cfg_attr(target_arch = "wasm32", no_main)]

use brickfall as _;

#[cfg(not(target_arch = "wasm32"))]
fn main() {}
