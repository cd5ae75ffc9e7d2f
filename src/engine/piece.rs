//! The seven tetrominoes, and the cells that one covers.

use super::{Setup, SetupError};

/// One of the seven tetrominoes.
#[allow(missing_docs)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    I,
    O,
    T,
    S,
    Z,
    J,
    L,
}

impl Kind {
    /// Every kind. Seeds and stored formats depend on this order.
    pub const ALL: [Self; 7] = [
        Self::I,
        Self::O,
        Self::T,
        Self::S,
        Self::Z,
        Self::J,
        Self::L,
    ];

    /// Its capital letter.
    pub fn letter(self) -> char {
        char::from(b"IOTSZJL"[self as usize])
    }

    /// The kind with this capital letter.
    pub fn from_letter(letter: char) -> Option<Self> {
        Self::ALL.into_iter().find(|kind| kind.letter() == letter)
    }

    /// Reads a queue such as `"TIO"`.
    pub fn parse_all(letters: &str) -> Result<Vec<Self>, SetupError> {
        if letters.len() > Setup::MAX_QUEUE {
            return Err(SetupError::QueueLength);
        }
        letters
            .chars()
            .map(|letter| Self::from_letter(letter).ok_or(SetupError::PieceLetter(letter)))
            .collect()
    }
}

/// A tetromino in play. Its rule set says which cells that covers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Piece {
    /// Which tetromino.
    pub kind: Kind,
    /// Clockwise quarter turns from the form it appeared in, 0 to 3.
    pub turns: u8,
    /// The column of its box's top-left cell.
    pub x: i8,
    /// The row of its box's top-left cell.
    pub y: i8,
}

impl Piece {
    /// The same form, `dx` cells right and `dy` cells up.
    #[inline]
    pub fn moved(self, dx: i8, dy: i8) -> Self {
        Self {
            x: self.x + dx,
            y: self.y + dy,
            ..self
        }
    }
}

/// Four cells at a place. Two shapes are equal when they cover the same cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shape {
    /// Sixteen bits a row, lowest row first, with bit 0 at `left`.
    pub(crate) mask: u64,
    /// Its leftmost column.
    pub left: i8,
    /// Its lowest row.
    pub bottom: i8,
    /// The columns that it spans.
    pub width: i8,
    /// The rows that it spans.
    pub height: i8,
}

impl Shape {
    /// From `(row, column)` pairs in a box whose top-left cell is the origin and whose rows count downwards.
    pub(super) const fn from_box(cells: [(i8, i8); 4]) -> Self {
        let (mut left, mut right, mut top, mut lowest) = (4, 0, 4, 0);
        let mut i = 0;
        while i < 4 {
            let (row, column) = cells[i];
            if column < left {
                left = column;
            }
            if column > right {
                right = column;
            }
            if row < top {
                top = row;
            }
            if row > lowest {
                lowest = row;
            }
            i += 1;
        }
        let mut mask = 0;
        while i > 0 {
            i -= 1;
            mask |= 1 << ((lowest - cells[i].0) * 16 + cells[i].1 - left);
        }
        Self {
            mask,
            left,
            bottom: -lowest,
            width: right - left + 1,
            height: lowest - top + 1,
        }
    }

    /// The same cells, `dx` right and `dy` up.
    #[inline]
    pub const fn moved(self, dx: i8, dy: i8) -> Self {
        Self {
            left: self.left + dx,
            bottom: self.bottom + dy,
            ..self
        }
    }

    /// The `(x, y)` of each cell, lowest row first.
    #[inline]
    pub fn cells(self) -> [(i8, i8); 4] {
        let mut mask = self.mask;
        [(); 4].map(|()| {
            let bit = mask.trailing_zeros() as i8;
            mask &= mask - 1;
            (self.left + (bit & 15), self.bottom + (bit >> 4))
        })
    }
}
