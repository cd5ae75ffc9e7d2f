//! The two shapes of stack that a T can be spun into, in either mirror image.
//!
//! ```text
//! under a roof     down a shaft
//!                    #..
//!     #..            ...
//!     TTT            T##
//!     #T#            TT#
//!                    T##
//! ```

use super::grid::Grid;

/// A stack with a T spun into it.
pub struct Slot<const W: usize> {
    /// The stack with the T in place and nothing cleared.
    pub filled: Grid<W>,
    /// A bit for each row that the T completes.
    pub rows: u64,
}

/// The slot that completes the most rows. `roofed` has a bit for each column with an empty cell under a brick.
#[inline]
pub fn best<const W: usize>(
    grid: &Grid<W>,
    heights: &[i32; W],
    mut roofed: u32,
) -> Option<Slot<W>> {
    let mut best: Option<Slot<W>> = None;
    while roofed != 0 {
        let x = roofed.trailing_zeros() as usize;
        roofed &= roofed - 1;
        for side in [-1, 1] {
            let far = x.wrapping_add_signed(2 * side);
            if far >= W {
                continue;
            }
            let columns = [x, x.wrapping_add_signed(side), far];
            let Some(cells) = under_roof(grid, heights, columns)
                .or_else(|| down_shaft(grid, heights, columns, side as i32))
            else {
                continue;
            };
            let mut filled = *grid;
            for (x, cells) in columns.into_iter().zip(cells) {
                filled.0[x] |= cells;
            }
            let rows = filled.full_rows();
            if best
                .as_ref()
                .is_none_or(|best| rows.count_ones() > best.rows.count_ones())
            {
                best = Some(Slot { filled, rows });
            }
        }
    }
    best
}

/// The cells, by column, of a T that points down with one arm under the first column's roof.
#[inline(always)]
fn under_roof<const W: usize>(
    grid: &Grid<W>,
    heights: &[i32; W],
    [roof, middle, open]: [usize; 3],
) -> Option<[u64; 3]> {
    let y = heights[open] - 1;
    (heights[middle] <= y && grid.0[roof] >> y & 0b111 == 0b101)
        .then(|| [0b10 << y, 0b11 << y, 0b10 << y])
}

/// The cells, by column, of an upright T that is kicked two rows down the first column.
#[inline(always)]
fn down_shaft<const W: usize>(
    grid: &Grid<W>,
    heights: &[i32; W],
    [shaft, nub, open]: [usize; 3],
    side: i32,
) -> Option<[u64; 3]> {
    let y = heights[nub] - 3;
    if y < 0 || grid.0[shaft] >> y & 0b11111 != 0b10000 || heights[open] > heights[nub] {
        return None;
    }
    let behind = grid.column(shaft as i32 - side) >> y;
    let corners = (behind & 1) + (behind >> 2 & 1) + (grid.0[nub] >> y & 1);
    let rests = grid.0[nub] >> y & 1 == 1 || y == 0 || grid.0[shaft] >> (y - 1) & 1 == 1;
    (grid.0[nub] >> y & 0b10 == 0 && corners >= 2 && rests).then(|| [0b111 << y, 0b10 << y, 0])
}
