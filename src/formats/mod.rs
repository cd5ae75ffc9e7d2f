//! Text that crosses the program's edge: read into checked values, or written from them.

pub mod report;
