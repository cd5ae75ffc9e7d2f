//! What the evaluation measures on a board.

use super::grid::{Grid, NARROW, WIDE, below, height};
use super::slot;
use crate::engine::{Board, Rules};

/// A step between columns counts as no higher than this.
const STEEPEST: i32 = 6;
/// Nor does a pile of bricks on a hole.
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
    /// Changes between filled and empty along the rows, the walls being filled.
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
    /// The rows that the best T-spin would clear, if the stack has a slot for one.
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
            Self::measure(&Grid::<WIDE>::of(board), rules.counts_spins())
        } else {
            Self::measure(&Grid::<NARROW>::of(board), rules.counts_spins())
        }
    }

    #[inline(always)]
    pub(super) fn measure<const W: usize>(grid: &Grid<W>, spins: bool) -> Self {
        let mut stack = Stack::new(*grid);
        let highest = |heights: &[i32]| heights.iter().fold(0, |top, &height| height.max(top));
        let mut features = Self {
            height: highest(&stack.heights),
            middle_height: highest(&stack.heights[W / 2 - 2..W / 2 + 2]),
            ..Self::default()
        };
        if spins {
            for found in [&mut features.t_slot, &mut features.second_t_slot] {
                let Some(mut slot) = slot::best(&stack.grid, &stack.heights, stack.roofed) else {
                    break;
                };
                let rows = slot.rows.count_ones().min(3) as u8;
                *found = Some(rows);
                if rows < 2 {
                    break;
                }
                slot.filled.remove_rows(slot.rows);
                stack = Stack::new(slot.filled);
            }
        }
        features.measure_holes(&stack);
        features.measure_surface(&stack);
        features
    }

    #[inline(always)]
    fn measure_holes<const W: usize>(&mut self, stack: &Stack<W>) {
        let height_at = |x: usize| stack.heights.get(x).copied().unwrap_or(63);
        let (mut roofed, mut rows, mut highest) = (stack.roofed, 0, 0);
        while roofed != 0 {
            let x = roofed.trailing_zeros() as usize;
            roofed &= roofed - 1;
            let empty = !stack.grid.0[x] & below(stack.heights[x]);
            let left = height_at(x.wrapping_sub(1)).max(height_at(x.wrapping_sub(2)));
            let right = height_at(x + 1).max(height_at(x + 2));
            let shut = empty & below(left.min(right));
            rows |= empty;
            self.overhangs += count(empty ^ shut);
            self.holes += count(shut);
            if shut != 0 {
                let cover = stack.heights[x] - height(shut);
                self.cover += cover.min(THICKEST);
                highest = highest.max(height(shut) << 8 | cover);
            }
        }
        self.hole_rows = count(rows);
        self.top_cover = highest & 0xff;
    }

    #[inline(always)]
    fn measure_surface<const W: usize>(&mut self, stack: &Stack<W>) {
        let (columns, heights) = (&stack.grid.0, &stack.heights);
        let lowest = (0..W).fold(i32::MAX, |lowest, x| lowest.min(heights[x] << 4 | x as i32));
        let (well, floor) = (lowest as usize & 15, lowest >> 4);
        let mut others = *columns;
        others[well] = u64::MAX;
        self.well_column = well as i32;
        self.well_depth = (Grid(others).full_rows() >> floor).trailing_ones() as i32;
        self.bulk = heights.iter().sum();

        // Rows above the 32nd are beyond saving, and leaving them out lets these counts share vector lanes.
        let rows = columns.map(|column| column as u32);
        let inner: u32 = (1..W).map(|x| (rows[x - 1] ^ rows[x]).count_ones()).sum();
        self.transitions = (inner + rows[0].count_zeros() + rows[W - 1].count_zeros()) as i32 - 64;

        let height_at = |x: usize| heights.get(x).copied().unwrap_or(63);
        let (left, right) = (height_at(well.wrapping_sub(1)), height_at(well + 1));
        self.t_base = left == right && self.well_depth > 0 && left == floor + self.well_depth;

        // With the well filled to its lower rim, its two walls count as one step.
        let mut level = *heights;
        level[well] = left.min(right);
        for x in 1..W {
            let step = (level[x] - level[x - 1]).abs().min(STEEPEST);
            self.bumpiness += step;
            self.cliffs += step * step;
            self.flats += i32::from(step == 0);
        }
        self.flats -= 1;
        let level_at = |x: usize| level.get(x).copied().unwrap_or(63);
        for (x, height) in level.iter().enumerate() {
            let depth = level_at(x.wrapping_sub(1)).min(level_at(x + 1)) - height;
            self.dips += i32::from(depth == 2);
            self.pits += (depth - 2).max(0);
        }
    }
}

/// Counts bits that are few, faster than a target without an instruction for it would.
#[inline(always)]
fn count(mut bits: u64) -> i32 {
    let mut count = 0;
    while bits != 0 {
        (bits, count) = (bits & (bits - 1), count + 1);
    }
    count
}

/// A grid with what every measure needs.
struct Stack<const W: usize> {
    grid: Grid<W>,
    heights: [i32; W],
    /// A bit for each column with an empty cell under a brick.
    roofed: u32,
}

impl<const W: usize> Stack<W> {
    #[inline(always)]
    fn new(grid: Grid<W>) -> Self {
        let (mut heights, mut roofed) = ([0; W], 0);
        for (x, column) in grid.0.into_iter().enumerate() {
            heights[x] = height(column);
            roofed |= u32::from(column & (column + 1) != 0) << x;
        }
        Self {
            grid,
            heights,
            roofed,
        }
    }
}
