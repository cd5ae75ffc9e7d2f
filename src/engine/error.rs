//! Why a name or a starting position was refused.

use super::{Action, Setup};
use std::fmt;

/// A refused argument. Its text names the argument and says what is allowed.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SetupError {
    /// No rule set has this name.
    Rules(String),
    /// The rule set has no mode of this name.
    Mode(String),
    /// No action has this name.
    Action(String),
    /// A queue holds something other than a piece letter.
    PieceLetter(char),
    /// A queue is longer than [`Setup::MAX_QUEUE`].
    QueueLength,
    /// A board holds something other than a cell letter.
    CellLetter(char),
    /// A board row has the wrong number of cells.
    BoardWidth {
        /// The cells in the row.
        found: usize,
        /// The columns of the rule set.
        allowed: u8,
    },
    /// A board has too many rows.
    BoardHeight {
        /// The rows given.
        found: usize,
        /// The rows of the rule set.
        allowed: u8,
    },
    /// A number is outside its range.
    Range {
        /// The option's public name.
        name: &'static str,
        /// What it may be, in words.
        allowed: &'static str,
    },
}

impl fmt::Display for SetupError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Rules(name) => {
                write!(f, "unknown rules \"{name}\": use classic, arcade or modern")
            }
            Self::Mode(name) => write!(
                f,
                "no mode \"{name}\" under these rules: use marathon, or with modern also sprint, ultra, dig or practice"
            ),
            Self::Action(name) => write!(
                f,
                "unknown action \"{name}\": use {}",
                Action::NAMES.join(", ")
            ),
            Self::PieceLetter(letter) => write!(
                f,
                "unknown piece letter \"{letter}\" in queue: use I, O, T, S, Z, J or L"
            ),
            Self::QueueLength => write!(f, "queue must have at most {} pieces", Setup::MAX_QUEUE),
            Self::CellLetter(letter) => write!(
                f,
                "unknown letter \"{letter}\" in board: use ., G, I, O, T, S, Z, J or L"
            ),
            Self::BoardWidth { found, allowed } => write!(
                f,
                "board width must be {allowed} cells, but a row has {found}"
            ),
            Self::BoardHeight { found, allowed } => write!(
                f,
                "board height must be at most {allowed} rows, but it has {found}"
            ),
            Self::Range { name, allowed } => write!(f, "{name} must be {allowed}"),
        }
    }
}

impl std::error::Error for SetupError {}
