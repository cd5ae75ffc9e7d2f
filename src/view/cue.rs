//! The moments of a game that the player should see, hear and feel.

use crate::engine::{Action, Lock};
use crate::play::Seat;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    Press(Action),
    Lock(Lock),
    Hold,
    Level(u8),
    /// The stack has come near the top.
    Danger,
    /// This many rows leave for the other well.
    Attack(u8),
    /// This many have joined the meter.
    Incoming(u8),
    /// A clear took this many off the meter.
    Cancel(u8),
    /// This many came up through the floor.
    Rise(u8),
    /// The countdown shows this.
    Count(u8),
    Go,
    /// A race has this many seconds or lines left, from 10 down.
    Closing(u8),
    End(Ending),
    /// The game has passed the player's best. A race does so as it ends, and other games can while they run.
    Record,
}

/// How a game or a round ended, for whoever is watching its well.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Finished,
    ToppedOut,
    Won,
    Lost,
    Draw,
}

impl Ending {
    pub fn of_round(winner: Option<Seat>, seat: Seat) -> Self {
        match winner {
            None => Self::Draw,
            Some(winner) if winner == seat => Self::Won,
            Some(_) => Self::Lost,
        }
    }
}
