//! The front end of TBP, the JSON protocol that falling-block bots share.

pub mod contest;
mod guest;
mod messages;
mod process;
