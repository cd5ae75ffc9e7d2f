//! The field that passes from page to page. Its cells are numbered from the top left, and end with one row below
//! the floor, which waits there to rise.

use super::action::Action;
use super::digits;
use crate::engine::{Board, Brick, Kind, MODERN};
use crate::formats::Unreadable;

pub const WIDTH: u32 = 10;
/// The rows above the floor in v115. A v110 field fills the lowest 21 of them.
pub const ROWS: u32 = 23;
/// The change that leaves a cell as it was.
pub const UNCHANGED: u32 = 8;

/// What each cell number stands for.
pub const BRICKS: [Option<Brick>; 9] = [
    None,
    Some(Brick::Piece(Kind::I)),
    Some(Brick::Piece(Kind::L)),
    Some(Brick::Piece(Kind::O)),
    Some(Brick::Piece(Kind::Z)),
    Some(Brick::Piece(Kind::T)),
    Some(Brick::Piece(Kind::J)),
    Some(Brick::Piece(Kind::S)),
    Some(Brick::Garbage),
];

/// The inverse of [`BRICKS`].
pub fn number(brick: Option<Brick>) -> u32 {
    BRICKS.iter().position(|&other| other == brick).unwrap_or(0) as u32
}

pub const fn cell_count(rows: u32) -> u32 {
    (rows + 1) * WIDTH
}

/// The `(x, y)` of a cell.
pub fn place(index: u32, rows: u32) -> (i8, i8) {
    (
        (index % WIDTH) as i8,
        rows as i8 - 1 - (index / WIDTH) as i8,
    )
}

/// The inverse of [`place`], in v115.
pub fn index((x, y): (i8, i8)) -> u32 {
    (ROWS - 1 - y as u32) * WIDTH + x as u32
}

pub struct Field {
    pub board: Board,
    /// Its lowest row is the one below the floor.
    waiting: Board,
}

impl Field {
    pub fn empty() -> Self {
        Self {
            board: MODERN.empty_board(),
            waiting: MODERN.empty_board(),
        }
    }

    /// Applies one page's runs of changes. Gives the number of further pages that leave theirs out.
    pub fn change(&mut self, data: &mut &[u8], rows: u32) -> Result<u32, Unreadable> {
        let cells = cell_count(rows);
        let (mut start, mut previous) = (0, UNCHANGED);
        while start < cells {
            let run = digits::take(data, 2)?;
            let (change, mut length) = (run / cells, run % cells + 1);
            // An opener wiki's fumens count one too many in the empty cells that follow the last brick.
            if start + length == cells + 1
                && change == UNCHANGED
                && previous != UNCHANGED
                && (start..cells).all(|index| self.get(index, rows).is_none())
            {
                length -= 1;
            }
            if start + length > cells {
                return Err(Unreadable::Damaged);
            }
            if change == UNCHANGED && length == cells {
                return digits::take(data, 1);
            }
            for index in start..start + length {
                let (x, y) = place(index, rows);
                let (board, y) = if y < 0 {
                    (&mut self.waiting, 0)
                } else {
                    (&mut self.board, y)
                };
                let changed = (number(board.get(x, y)) + change).wrapping_sub(UNCHANGED);
                board.set(
                    x,
                    y,
                    *BRICKS.get(changed as usize).ok_or(Unreadable::Damaged)?,
                );
            }
            (start, previous) = (start + length, change);
        }
        Ok(0)
    }

    fn get(&self, index: u32, rows: u32) -> Option<Brick> {
        match place(index, rows) {
            (x, ..0) => self.waiting.get(x, 0),
            (x, y) => self.board.get(x, y),
        }
    }

    /// Locks the piece, clears full rows, then rises and mirrors if the action says so.
    pub fn lock(&mut self, action: &Action) {
        let board = &mut self.board;
        if let Some(piece) = action.piece {
            board.place(MODERN.shape(piece), piece.kind);
        }
        board.remove_rows(board.full_rows());
        if action.has(Action::RISE) {
            board.raise(0);
            for x in 0..WIDTH as i8 {
                board.set(x, 0, self.waiting.get(x, 0));
            }
            self.waiting.remove_rows(1);
        }
        board.remove_rows(u64::MAX << ROWS);
        if action.has(Action::MIRROR) {
            let before = board.clone();
            for index in 0..ROWS * WIDTH {
                let (x, y) = place(index, ROWS);
                board.set(x, y, before.get(WIDTH as i8 - 1 - x, y));
            }
        }
    }
}
