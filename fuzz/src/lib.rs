//! What the fuzz targets share. docs/robustness.md says what each one checks.

mod edit;
mod mutate;
mod tab;

pub use mutate::mutate;
pub use tab::{Storage, Tab};
