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

use super::stack::Stack;

type Cells = [(i8, i8); 4];

/// The cells of the leftmost T-spin that a stack offers.
#[inline(always)]
pub fn find<const W: usize>(stack: &Stack<W>) -> Option<Cells> {
    let mut roofed = stack.roofed;
    while roofed != 0 {
        let x = roofed.trailing_zeros() as usize;
        roofed &= roofed - 1;
        let found = beside(stack, x, -1).or_else(|| beside(stack, x, 1));
        if found.is_some() {
            return found;
        }
    }
    None
}

/// A slot under the roof of column `x`, which the T enters from one `side`.
#[inline(always)]
fn beside<const W: usize>(stack: &Stack<W>, x: usize, side: isize) -> Option<Cells> {
    let (near, far) = (x.wrapping_add_signed(side), x.wrapping_add_signed(2 * side));
    if x >= W || near >= W || far >= W {
        return None;
    }
    let columns = &stack.grid.0;
    let (near_height, far_height) = (stack.heights[near], stack.heights[far]);
    let cell = |x: usize, y: u8| (x as i8, y as i8);

    // The column is lifted before it is read, since either pattern may start below the floor.
    let under_roof =
        (near_height < far_height) & ((columns[x] << 1) >> far_height & 0b111 == 0b101);
    let down_shaft = (near_height >= far_height)
        & ((columns[x] << 3 | 0b111) >> near_height & 0b11111 == 0b10000);
    if under_roof {
        let y = far_height;
        return Some([cell(near, y - 1), cell(x, y), cell(near, y), cell(far, y)]);
    }
    if !down_shaft {
        return None;
    }
    let y = near_height - 3;
    let (nub, behind) = (
        columns[near] >> y,
        stack.grid.column(x as i32 - side as i32) >> y,
    );
    (nub & 0b11 == 0b01 && behind & 0b101 != 0).then(|| {
        [
            cell(x, y),
            cell(x, y + 1),
            cell(near, y + 1),
            cell(x, y + 2),
        ]
    })
}
