//! Everything that is decided before the first piece appears.

use super::{Board, Handling, Kind, MAX_WHOLE, Mode, Rules, SetupError};

/// A game's starting conditions. With the inputs, they determine all of it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Setup {
    /// The rule set.
    pub rules: &'static Rules,
    /// The goal.
    pub mode: Mode,
    /// Deals the pieces and the garbage. At most [`MAX_WHOLE`].
    pub seed: u64,
    /// Pieces to deal before the randomiser's.
    pub queue: Vec<Kind>,
    /// The starting bricks.
    pub board: Board,
    /// The piece that starts in the hold, where the rule set has one.
    pub hold: Option<Kind>,
    /// The player's timings.
    pub handling: Handling,
}

impl Setup {
    /// The longest [`Setup::queue`].
    pub const MAX_QUEUE: usize = 100_000;

    /// Marathon from an empty board, with the default handling.
    pub fn new(rules: &'static Rules, seed: u64) -> Self {
        Self {
            rules,
            mode: Mode::Marathon(1),
            seed,
            queue: Vec::new(),
            board: rules.empty_board(),
            hold: None,
            handling: Handling::default(),
        }
    }

    /// Refuses a seed above [`MAX_WHOLE`].
    pub fn check_seed(seed: u64) -> Result<u64, SetupError> {
        if seed > MAX_WHOLE {
            return Err(SetupError::Range {
                name: "seed",
                allowed: "a whole number from 0 to 2^53 - 1",
            });
        }
        Ok(seed)
    }

    pub(crate) fn check(&self) -> Result<(), SetupError> {
        self.handling.check()?;
        self.rules.check_mode(self.mode)?;
        Self::check_seed(self.seed)?;
        if self.queue.len() > Self::MAX_QUEUE {
            return Err(SetupError::QueueLength);
        }
        if self.board.width() != self.rules.width() || self.board.height() != self.rules.height() {
            return Err(SetupError::Range {
                name: "board",
                allowed: "made by the same rule set",
            });
        }
        Ok(())
    }
}
