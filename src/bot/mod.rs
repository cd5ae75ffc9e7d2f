//! The bot: it sees what a player sees, and answers with ordinary taps.
//!
//! It uses integers alone and counts nodes, not time, so a position and its limits give one answer on every target.
//!
//! ```
//! use brickfall::bot::{Limits, Position, Search};
//! use brickfall::engine::{Game, MODERN, Setup};
//!
//! let mut game = Game::new(&Setup::new(&MODERN, 7))?;
//! let position = Position::of(&game).expect("a piece is falling");
//! let mut search = Search::new(&position, Limits { nodes: 2000, depth: 6 });
//! while !search.run(500) {}
//! for action in search.best().actions {
//!     game.press(action, 0);
//!     game.release(action, 0);
//! }
//! assert_eq!(game.pieces(), 1);
//! # Ok::<(), brickfall::engine::SetupError>(())
//! ```

mod beam;
mod contour;
mod features;
mod flood;
mod forms;
mod grid;
mod line;
mod moves;
mod position;
mod route;
mod search;
mod shortlist;
mod slot;
mod stack;
mod weights;

pub use features::Features;
pub use moves::{Placement, placements};
pub use position::Position;
pub use search::{Limits, Search, Suggestion};
pub use weights::{Style, Weights};
