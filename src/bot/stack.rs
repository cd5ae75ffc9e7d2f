//! A grid with the running totals that the evaluation needs, so that a placement updates only what it touches.

use super::grid::{Grid, height};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stack<const W: usize> {
    pub grid: Grid<W>,
    /// By column, the rows up to and including the highest filled one.
    pub heights: [u8; W],
    /// A bit for each column with an empty cell under a brick.
    pub roofed: u16,
    /// Changes between filled and empty along the rows, walls being filled, less the two that an empty row has.
    pub transitions: i16,
}

impl<const W: usize> Stack<W> {
    pub fn new(grid: Grid<W>) -> Self {
        let changes = |x| (grid.column(x - 1) ^ grid.column(x)).count_ones() as i16;
        let mut stack = Self {
            grid,
            heights: [0; W],
            roofed: 0,
            transitions: (0..=W as i32).map(changes).sum::<i16>() - 2 * 64,
        };
        stack.survey();
        stack
    }

    #[inline(always)]
    fn survey(&mut self) {
        self.roofed = 0;
        for x in 0..W {
            let column = self.grid.0[x];
            self.heights[x] = height(column) as u8;
            self.roofed |= u16::from(is_roofed(column)) << x;
        }
    }

    /// A column's height. Outside the board it is more than any stack's.
    #[inline(always)]
    pub fn height_at(&self, x: usize) -> i32 {
        self.heights.get(x).map_or(63, |&height| height.into())
    }

    /// Fills four empty cells and removes the full rows. Gives a bit for each of those.
    #[inline(always)]
    pub fn place(&mut self, cells: [(i8, i8); 4]) -> u64 {
        for (x, y) in cells {
            let beside = |dx| (self.grid.column(i32::from(x) + dx) >> y & 1) as i16;
            self.transitions += 2 - 2 * (beside(-1) + beside(1));
            let x = x as usize;
            self.grid.0[x] |= 1 << y;
            self.heights[x] = self.heights[x].max(y as u8 + 1);
            self.roofed = self.roofed & !(1 << x) | u16::from(is_roofed(self.grid.0[x])) << x;
        }
        let full = self.grid.full_rows();
        if full != 0 {
            self.transitions += 2 * self.grid.remove_rows(full) as i16;
            self.survey();
        }
        full
    }
}

#[inline(always)]
fn is_roofed(column: u64) -> bool {
    column & (column + 1) != 0
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::bot::grid::NARROW;
    use crate::bot::moves::Generator;
    use crate::engine::{Kind, MODERN, SplitMix64};

    #[test]
    fn running_totals_match_a_fresh_count() {
        let generator = Generator::new(&MODERN, MODERN.actions());
        let mut random = SplitMix64::new(1);
        let mut cleared = 0;
        for _ in 0..100 {
            let mut stack = Stack::new(Grid([0; NARROW]));
            while stack.grid.height() < 16 {
                let mut found = Vec::new();
                let piece = MODERN.spawn(Kind::ALL[random.below(7) as usize]);
                generator.generate(&stack.grid, piece, &mut found);
                found.sort_by_key(|placement| MODERN.shape(placement.piece).bottom);
                let low = found[random.below(3) as usize];
                cleared += stack.place(MODERN.shape(low.piece).cells()).count_ones();
                assert_eq!(stack, Stack::new(stack.grid));
            }
        }
        assert!(cleared > 100, "only {cleared} rows cleared");
    }
}
