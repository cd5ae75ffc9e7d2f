//! What is built from games.

mod contest;

pub use contest::Contest;
