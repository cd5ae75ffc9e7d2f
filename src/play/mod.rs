//! What is built from games: contests, matches, recordings, seeking, undo and finesse.

mod contest;
mod finesse;
mod history;
mod input;
mod opponent;
mod painted;
mod recorder;
mod recording;
mod rule_set;
mod seat;
#[cfg(test)]
mod tests;
mod timeline;
pub mod versus;

pub use contest::Contest;
pub use finesse::{Fault, Finesse};
pub use history::{History, is_undoable};
pub use input::{Entry, Input};
pub use opponent::{BotLevel, Opponent, Strength};
pub use recorder::Recorder;
pub use recording::{Moment, Recording, Step};
pub use rule_set::RuleSet;
pub use seat::Seat;
pub use timeline::Timeline;
pub use versus::{Match, Recorded, Tally};

#[cfg(test)]
pub use tests::random_play;
