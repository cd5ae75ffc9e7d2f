//! Brickfall.
