//! What the evaluation measures on a board.

use super::grid::{Grid, NARROW, WIDE, below, height};
use super::stack::Stack;
use super::{contour, slot};
use crate::engine::{Board, Rules};

/// A pile of bricks on a hole counts as no higher than this.
const THICKEST: i32 = 6;

/// A board in plain figures.
///
/// A T-slot's roof is not a fault, so where a slot would clear two or three rows, everything but `height` and the
/// slots themselves describes the board after that spin.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Features {
    /// The rows up to and including the highest filled one.
    pub height: i32,
    /// The same for the four middle columns, where pieces appear.
    pub middle_height: i32,
    /// The sum of the columns' heights.
    pub bulk: i32,
    /// Empty cells under a brick that nothing can slide into.
    pub holes: i32,
    /// Empty cells under a brick that are open to one side.
    pub overhangs: i32,
    /// The rows with a hole or an overhang.
    pub hole_rows: i32,
    /// The rows above the highest hole of each column, summed.
    pub cover: i32,
    /// The rows above the highest hole of all, in its column.
    pub top_cover: i32,
    /// Changes between filled and empty along the rows, beyond the two that an empty row has at its walls.
    pub transitions: i32,
    /// The sum of the steps between neighbouring columns, leaving out the well.
    pub bumpiness: i32,
    /// The sum of the squares of those steps.
    pub cliffs: i32,
    /// The neighbouring columns that are level, leaving out the well.
    pub flats: i32,
    /// Columns besides the well that lie exactly two rows under both neighbours.
    pub dips: i32,
    /// The depth beyond two rows of such columns, which only an I can fill.
    pub pits: i32,
    /// The lowest column.
    pub well_column: i32,
    /// The rows, from the bottom of the well up, that lack only the well's cell.
    pub well_depth: i32,
    /// The rows that a T-spin would clear, if the stack has a slot for one.
    pub t_slot: Option<u8>,
    /// The same for the board after that spin, if it clears two rows or more.
    pub second_t_slot: Option<u8>,
    /// Whether the well's mouth has the shape of a T-slot that lacks only its roof.
    pub t_base: bool,
}

impl Features {
    /// Measures a board. T-slots count only under rules that reward spins.
    pub fn of(rules: &Rules, board: &Board) -> Self {
        if usize::from(board.width()) == WIDE {
            Self::measure(Stack::new(Grid::<WIDE>::of(board)), rules.counts_spins())
        } else {
            Self::measure(Stack::new(Grid::<NARROW>::of(board)), rules.counts_spins())
        }
    }

    #[inline(always)]
    pub(super) fn measure<const W: usize>(mut stack: Stack<W>, spins: bool) -> Self {
        let highest = |heights: &[u8]| {
            heights
                .iter()
                .fold(0, |top, &height| i32::from(height).max(top))
        };
        let mut features = Self {
            height: highest(&stack.heights),
            middle_height: highest(&stack.heights[W / 2 - 2..W / 2 + 2]),
            ..Self::default()
        };
        if spins {
            features.t_slot = spin(&mut stack);
            if features.t_slot >= Some(2) {
                features.second_t_slot = spin(&mut stack);
            }
        }
        features.transitions = stack.transitions.into();
        features.measure_holes(&stack);
        features.measure_surface(&stack);
        features
    }

    #[inline(always)]
    fn measure_holes<const W: usize>(&mut self, stack: &Stack<W>) {
        let (mut roofed, mut rows, mut highest) = (stack.roofed, 0, 0);
        while roofed != 0 {
            let x = roofed.trailing_zeros() as usize;
            roofed &= roofed - 1;
            let rim = |near: isize| {
                let [near, far] =
                    [near, 2 * near].map(|dx| stack.height_at(x.wrapping_add_signed(dx)));
                near.max(far)
            };
            let top = stack.height_at(x);
            let empty = !stack.grid.column(x as i32) & below(top);
            let shut = empty & below(rim(-1).min(rim(1)));
            rows |= empty;
            self.overhangs += (empty ^ shut).count_ones() as i32;
            self.holes += shut.count_ones() as i32;
            let cover = (top - height(shut)) * i32::from(shut != 0);
            self.cover += cover.min(THICKEST);
            highest = highest.max(height(shut) << 8 | cover);
        }
        self.hole_rows = rows.count_ones() as i32;
        self.top_cover = highest & 0xff;
    }

    #[inline(always)]
    fn measure_surface<const W: usize>(&mut self, stack: &Stack<W>) {
        let lowest = (0..W).fold(i32::MAX, |lowest, x| {
            lowest.min(stack.height_at(x) << 4 | x as i32)
        });
        let (well, floor) = (lowest as usize & 15, lowest >> 4);
        let (left, right) = (
            stack.height_at(well.wrapping_sub(1)),
            stack.height_at(well + 1),
        );
        self.well_column = well as i32;
        self.well_depth = (stack.grid.nearly_full_rows() >> floor).trailing_ones() as i32;
        self.t_base = (left == right) & (self.well_depth > 0) & (left == floor + self.well_depth);
        self.bulk = (0..W).map(|x| stack.height_at(x)).sum();

        // With the well filled to its lower rim, its two walls count as one step.
        let mut level = stack.heights;
        level[well] = left.min(right) as u8;
        [
            self.bumpiness,
            self.cliffs,
            self.flats,
            self.dips,
            self.pits,
        ] = contour::measure(&level);
        self.flats -= 1;
    }
}

/// Gives the rows that a stack's T-slot would clear, and makes the spin if they are two or more.
#[inline(always)]
fn spin<const W: usize>(stack: &mut Stack<W>) -> Option<u8> {
    let cells = slot::find(stack)?;
    let mut after = *stack;
    let rows = after.place(cells).count_ones().min(3) as u8;
    if rows >= 2 {
        *stack = after;
    }
    Some(rows)
}
