//! How strongly the bot plays.

use crate::engine::Millis;

/// What holds the bot back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Strength {
    /// The placements that it may weigh for one piece.
    pub nodes: u32,
    /// The pieces that it may look at, counting the falling one.
    pub depth: u8,
    /// The least time from one piece's lock to the next's.
    pub pace: Millis,
}

impl Strength {
    /// The five opponents, weakest first.
    ///
    /// The first has too few nodes to weigh every placement. It overlooks those that take the most taps, and so makes
    /// the mistakes that let a beginner win.
    pub const LEVELS: [Self; 5] = [
        Self {
            nodes: 24,
            depth: 1,
            pace: 3000,
        },
        Self {
            nodes: 500,
            depth: 2,
            pace: 1600,
        },
        Self {
            nodes: 3000,
            depth: 3,
            pace: 900,
        },
        Self {
            nodes: 10_000,
            depth: 6,
            pace: 500,
        },
        Self {
            nodes: 25_000,
            depth: 6,
            pace: 280,
        },
    ];
}
