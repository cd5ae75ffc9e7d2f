//! Where one piece can get to.
//!
//! One word holds all the rows at which a form fits in a column, so a shift, a fall or a kick is tried at every height
//! at once. Whatever a straight drop reaches is known without a search; only the places under overhangs are flooded.

use super::forms::{Form, Turn};
use super::grid::{Grid, below, height};
use crate::engine::Piece;

/// By form, then by leftmost column, a bit for each lowest row.
type Places<const W: usize> = [[u64; W]; 4];

/// The side of the largest box that a piece turns in.
pub const BOX: i32 = 4;

pub struct Flood<'a, const W: usize> {
    forms: &'a [Form; 4],
    /// Where the piece fits.
    pub free: Places<W>,
    /// Where it is known to get to.
    pub reached: Places<W>,
    /// Where it began, as a form, a column and a row's bit.
    start: (usize, usize, u64),
}

/// Moves a column's bits up by `rows`, or down if that is negative.
#[inline(always)]
fn lift(bits: u64, rows: i32) -> u64 {
    if rows >= 0 {
        bits << rows
    } else {
        bits >> -rows
    }
}

#[inline(always)]
fn at<const W: usize>(places: &[u64; W], x: i32) -> u64 {
    places.get(x as usize).copied().unwrap_or(0)
}

impl<'a, const W: usize> Flood<'a, W> {
    #[inline]
    pub fn new(grid: &Grid<W>, forms: &'a [Form; 4], ceiling: i32) -> Self {
        let mut free = [[0; W]; 4];
        for (turns, form) in forms.iter().enumerate() {
            if form.twin != turns {
                free[turns] = free[form.twin];
                continue;
            }
            let inside = below(ceiling + 1 - i32::from(form.shape.height));
            let columns = &mut free[turns][..=W - form.shape.width as usize];
            for (x, free) in columns.iter_mut().enumerate() {
                let blocked = |all, &(dx, dy): &(i8, i8)| all | grid.0[x + dx as usize] >> dy;
                *free = inside & !form.cells.iter().fold(0, blocked);
            }
        }
        Self {
            forms,
            free,
            reached: [[0; W]; 4],
            start: (0, 0, 0),
        }
    }

    /// Puts the piece in. If it has room to turn above a stack of `top` rows, every straight drop is open to it.
    #[inline]
    pub fn enter(&mut self, piece: Piece, top: i32) {
        let turns = usize::from(piece.turns & 3);
        let shape = self.forms[turns].shape.moved(piece.x, piece.y);
        let row = 1_u64.checked_shl(shape.bottom as u32).unwrap_or(0);
        if at(&self.free[turns], shape.left.into()) & row == 0 {
            return;
        }
        self.start = (turns, shape.left as usize, row);
        if i32::from(piece.y) + 1 - BOX >= top {
            let free = self.free.as_flattened();
            for (reached, &free) in self.reached.as_flattened_mut().iter_mut().zip(free) {
                *reached = free & !below(height(!free & below(top)));
            }
        } else {
            self.reach(turns, shape.left as usize, row);
        }
    }

    /// Adds some rows, and all that the piece can fall to from them.
    #[inline]
    fn reach(&mut self, turns: usize, x: usize, mut rows: u64) {
        let mut open = self.free[turns][x];
        for step in [1, 2, 4, 8, 16, 32] {
            rows |= rows >> step & open;
            open &= open >> step;
        }
        self.reached[turns][x] |= rows;
    }

    /// Tries to enter each place that is free but not yet reached. Returns whether any was.
    #[inline]
    pub fn spread(&mut self) -> bool {
        let mut grew = false;
        for turns in 0..4 {
            for x in 0..W {
                let wanted = self.free[turns][x] & !self.reached[turns][x];
                if wanted == 0 {
                    continue;
                }
                let mut rows = wanted & self.shifted(turns, x);
                if rows == 0 {
                    for turn in &self.forms[turns].entries {
                        let (earlier, last) = self.turned(turn, turns, x, wanted);
                        rows |= earlier | last;
                    }
                }
                if rows != 0 {
                    self.reach(turns, x, rows);
                    grew = true;
                }
            }
        }
        grew
    }

    /// The rows reached in the columns on either side.
    #[inline(always)]
    fn shifted(&self, turns: usize, x: usize) -> u64 {
        at(&self.reached[turns], x as i32 - 1) | at(&self.reached[turns], x as i32 + 1)
    }

    /// Which of the `wanted` rows a turn can end in: by a try before its last, and by its last.
    #[inline]
    fn turned(&self, turn: &Turn, to: usize, x: usize, wanted: u64) -> (u64, u64) {
        let (mut earlier, mut last) = (0, 0);
        for (index, &(dx, dy)) in turn.tries.iter().enumerate() {
            let from = x as i32 - dx;
            let mut starts = lift(wanted, -dy) & at(&self.reached[turn.from], from);
            if starts != 0 {
                for &(dx, dy) in &turn.tries[..index] {
                    starts &= !lift(at(&self.free[to], from + dx), -dy);
                }
            }
            (earlier, last) = (earlier | last, lift(starts, dy));
        }
        (earlier, last)
    }

    /// Sorts the `resting` rows of a T by the ways into them: no spin, a mini and a full one. A row may have several.
    #[inline]
    pub fn spins(&self, grid: &Grid<W>, turns: usize, x: usize, resting: u64) -> [u64; 3] {
        let shape = self.forms[turns].shape;
        let left = x as i32 - i32::from(shape.left);
        // Clockwise from the top left of the box, whose bottom row may lie in the floor.
        let corners = [(0, 0), (2, 0), (2, -2), (0, -2)]
            .map(|(dx, dy)| !lift(!grid.column(left + dx), i32::from(shape.bottom) - dy));
        let [a, b, c, d] = corners;
        let cornered = resting & (a & b & (c | d) | c & d & (a | b));
        if cornered == 0 {
            return [resting, 0, 0];
        }
        let facing = corners[turns] & corners[(turns + 1) % 4];
        let (mut mini, mut full) = (0, 0);
        for turn in &self.forms[turns].entries {
            let (earlier, last) = self.turned(turn, turns, x, cornered);
            let promoted = if turn.is_quarter { last } else { 0 };
            full |= (earlier | last) & facing | promoted;
            mini |= (earlier | last & !promoted) & !facing;
        }
        let mut plain = !cornered | self.shifted(turns, x) | self.reached[turns][x] >> 1;
        if (self.start.0, self.start.1) == (turns, x) {
            plain |= self.start.2;
        }
        [resting & plain, mini, full]
    }
}
