//! What the fuzz targets share. docs/robustness.md says what each one checks.

mod edit;
#[path = "../../tests/scenarios/harness/mod.rs"]
mod harness;
mod mutate;
mod tab;

pub use harness::{Bot, Budget, Screen, Storage, Tab};
pub use mutate::mutate;
pub use tab::{open, wander};
