//! Fumen, the community's text for sharing boards: reads v115 and v110, and writes v115. See docs/fumen.md.
//!
//! After its prefix a fumen is a row of base-64 numbers. Each page holds its field, as changes to what the page
//! before left behind, then an action (a piece and flags), then a comment if that changed.

mod action;
mod comment;
mod digits;
mod field;
mod pages;
mod prefix;
mod quiz;
mod read;
#[cfg(test)]
mod tests;
mod words;
mod write;

use crate::engine::{Board, Kind, MODERN, Mode, Piece, Setup};
use std::rc::Rc;

#[cfg(fuzzing)]
pub use comment::put as put_comment;
pub use read::read;
pub use write::{write, write_page};

/// The limits, for [`super::Unreadable::message`].
pub const LIMITS: &str = "2 MB and 10,000 pages";
pub const MAX_BYTES: usize = 2_000_000;
const MAX_PAGES: usize = 10_000;

/// One page of a fumen.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Page {
    /// The field without the page's piece, on Modern's board.
    pub board: Board,
    /// The page's piece, in Modern's coordinates. It is inside the walls, but may overlap bricks.
    pub piece: Option<Piece>,
    /// What a person should read: the comment without its quiz.
    pub comment: Rc<str>,
    /// The quiz's held piece.
    pub hold: Option<Kind>,
    /// The quiz's current piece and those after it, up to a thousand.
    pub queue: Vec<Kind>,
}

impl Page {
    pub fn has_quiz(&self) -> bool {
        self.hold.is_some() || !self.queue.is_empty()
    }

    /// Modern Practice on this field, with the quiz's pieces or, failing a quiz, the page's piece first.
    pub fn setup(&self, seed: u64) -> Setup {
        let mut setup = Setup::new(&MODERN, seed);
        setup.mode = Mode::Practice;
        setup.board = self.board.clone();
        setup.hold = self.hold;
        setup.queue = self.queue.clone();
        if let (false, Some(piece)) = (self.has_quiz(), self.piece) {
            setup.queue.push(piece.kind);
        }
        setup
    }
}
