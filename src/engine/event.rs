//! What a game reports as it runs.

use super::{Millis, Piece};

/// Something that happened, and when.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Event {
    /// Game time, rounded down.
    pub time: Millis,
    /// What happened.
    pub kind: EventKind,
}

/// What happened.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum EventKind {
    /// A piece locked.
    Lock(Lock),
    /// This many rows vanished. In Classic that is half a second after their lock.
    Clear(u8),
    /// The falling piece went into the hold.
    Hold,
    /// The level rose to this.
    Level(u8),
    /// The game ended.
    Over(Outcome),
}

/// A piece's landing and what it earned.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Lock {
    /// Where it locked.
    pub piece: Piece,
    /// The rows that a hard drop carried it, if one locked it.
    pub hard_drop: Option<u8>,
    /// A bit for each row that it completed, with bit 0 for the floor.
    pub full_rows: u64,
    /// Whether it was spun in.
    pub spin: Spin,
    /// Whether this and the previous clear were both quads or spins.
    pub back_to_back: bool,
    /// How many clears in a row have been back-to-back, if this one is.
    pub(crate) streak: u32,
    /// The clears in a row before this one, if it cleared.
    pub combo: u32,
    /// Whether it emptied the board.
    pub perfect: bool,
    /// The garbage rows that it is worth.
    pub attack: u8,
    /// What is left of `attack` after cancelling waiting garbage.
    pub sent: u8,
}

impl Lock {
    /// The number of rows cleared.
    pub fn rows(&self) -> u8 {
        self.full_rows.count_ones() as u8
    }
}

/// How a T was turned into its place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spin {
    /// Not a spin.
    None,
    /// A mini T-spin.
    Mini,
    /// A full T-spin.
    Full,
}

impl Spin {
    /// The public name.
    pub fn name(self) -> &'static str {
        ["none", "mini", "full"][self as usize]
    }
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// The mode's goal or time limit was reached.
    Finished,
    /// The stack reached the top.
    ToppedOut,
}

impl Outcome {
    /// The public name.
    pub fn name(self) -> &'static str {
        ["finished", "toppedOut"][self as usize]
    }
}
