//! Why a name or a starting position was refused.

use super::{Action, Setup};
use crate::text::{digits, join, separated};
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

impl SetupError {
    pub(crate) fn message(&self) -> String {
        let mut buffer = [0; 4];
        match self {
            Self::Rules(name) => join(&[
                "unknown rules \"",
                name,
                "\": use classic, arcade or modern",
            ]),
            Self::Mode(name) => join(&[
                "no mode \"",
                name,
                "\" under these rules: use marathon, or with modern also sprint, ultra, dig or practice",
            ]),
            Self::Action(name) => join(&[
                "unknown action \"",
                name,
                "\": use ",
                &separated(&Action::NAMES, ", "),
            ]),
            Self::PieceLetter(letter) => join(&[
                "unknown piece letter \"",
                letter.encode_utf8(&mut buffer),
                "\" in queue: use I, O, T, S, Z, J or L",
            ]),
            Self::QueueLength => join(&[
                "queue must have at most ",
                &digits(Setup::MAX_QUEUE as u64),
                " pieces",
            ]),
            Self::CellLetter(letter) => join(&[
                "unknown letter \"",
                letter.encode_utf8(&mut buffer),
                "\" in board: use ., G, I, O, T, S, Z, J or L",
            ]),
            &Self::BoardWidth { found, allowed } => join(&[
                "board width must be ",
                &digits(allowed.into()),
                " cells, but a row has ",
                &digits(found as u64),
            ]),
            &Self::BoardHeight { found, allowed } => join(&[
                "board height must be at most ",
                &digits(allowed.into()),
                " rows, but it has ",
                &digits(found as u64),
            ]),
            Self::Range { name, allowed } => join(&[name, " must be ", allowed]),
        }
    }
}

impl fmt::Display for SetupError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message())
    }
}

impl std::error::Error for SetupError {}
