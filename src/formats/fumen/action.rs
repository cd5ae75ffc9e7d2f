//! A page's piece and flags, which share one three-digit number.

use super::{digits, field};
use crate::engine::{Brick, Kind, MODERN, Piece};
use crate::formats::Unreadable;

/// The quarter turns of each of fumen's four forms. It is its own inverse.
const TURNS: [u8; 4] = [2, 1, 0, 3];

pub struct Action {
    pub piece: Option<Piece>,
    flags: u32,
}

impl Action {
    pub const RISE: u32 = 1;
    pub const MIRROR: u32 = 2;
    /// Asks editors for the usual piece colours.
    pub const COLOUR: u32 = 4;
    pub const COMMENT: u32 = 8;
    pub const NO_LOCK: u32 = 16;

    pub fn has(&self, flag: u32) -> bool {
        self.flags & flag != 0
    }

    /// From the lowest place up: 8 kinds, 4 forms, a cell, and the flags.
    pub fn take(data: &mut &[u8], rows: u32) -> Result<Self, Unreadable> {
        let number = digits::take(data, 3)?;
        let cells = field::cell_count(rows);
        let piece = match field::BRICKS[number as usize % 8] {
            Some(Brick::Piece(kind)) => {
                let turns = TURNS[number as usize / 8 % 4];
                Some(anchored(
                    kind,
                    turns,
                    field::place(number / 32 % cells, rows),
                ))
            }
            _ => None,
        };
        let flags = number / 32 / cells;
        let outside = piece.is_some_and(|piece| !MODERN.empty_board().fits(MODERN.shape(piece)));
        if outside || flags >= 2 * Self::NO_LOCK {
            return Err(Unreadable::Damaged);
        }
        Ok(Self { piece, flags })
    }

    /// Appends a v115 action. Its piece is one that a fumen has held.
    pub fn put(text: &mut String, piece: Option<Piece>, flags: u32) {
        let placement = piece.map_or(0, |piece| {
            let origin = anchored(piece.kind, piece.turns, (0, 0));
            let cell = field::index((piece.x - origin.x, piece.y - origin.y));
            let form = u32::from(TURNS[usize::from(piece.turns)]);
            field::number(Some(Brick::Piece(piece.kind))) + 8 * form + 32 * cell
        });
        digits::put(
            text,
            placement + flags * field::cell_count(field::ROWS) * 32,
            3,
        );
    }
}

/// Fumen places a piece by one of its cells, which is at most one from the left and one from the top of its shape.
fn anchored(kind: Kind, turns: u8, (x, y): (i8, i8)) -> Piece {
    let (from_left, from_top) = match (kind, turns) {
        (Kind::O, _) => (0, 0),
        (Kind::I | Kind::Z, 1 | 3) | (Kind::T | Kind::J | Kind::L, 1) => (0, 1),
        (Kind::I | Kind::S | Kind::Z, 0) | (_, 2) => (1, 0),
        _ => (1, 1),
    };
    let piece = Piece {
        kind,
        turns,
        x: 0,
        y: 0,
    };
    let shape = MODERN.shape(piece);
    let top = shape.bottom + shape.height - 1;
    piece.moved(x - from_left - shape.left, y + from_top - top)
}
