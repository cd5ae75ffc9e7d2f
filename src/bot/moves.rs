//! The move generator: every place where a piece can lock, tucks and spins included.

use super::Position;
use super::flood::Flood;
use super::forms::{Form, forms};
use super::grid::{Grid, NARROW, WIDE};
use crate::engine::{Action, Kind, Piece, Rules, Spin};

/// Where a piece locks, and how it got there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Placement {
    /// The piece at rest. Of forms that cover the same cells, any one stands for all.
    pub piece: Piece,
    /// Whether it was spun in.
    pub spin: Spin,
}

/// Every placement that the falling piece can reach, given time. Each set of cells comes once for each spin.
pub fn placements(position: &Position) -> Vec<Placement> {
    let generator = Generator::new(position.rules, position.rules.actions());
    let (board, piece) = (&position.board, position.piece);
    let mut found = Vec::new();
    if usize::from(board.width()) == WIDE {
        generator.generate(&Grid::<WIDE>::of(board), piece, &mut found);
    } else {
        generator.generate(&Grid::<NARROW>::of(board), piece, &mut found);
    }
    found
}

/// Finds placements under one rule set.
#[derive(Clone, Debug)]
pub struct Generator {
    rules: &'static Rules,
    forms: [[Form; 4]; 7],
}

impl Generator {
    /// One that turns pieces only as `actions` do.
    pub fn new(rules: &'static Rules, actions: &[Action]) -> Self {
        Self {
            rules,
            forms: Kind::ALL.map(|kind| forms(rules, kind, actions)),
        }
    }

    /// Adds the placements of a piece that is at `start`.
    pub fn generate<const W: usize>(&self, grid: &Grid<W>, start: Piece, out: &mut Vec<Placement>) {
        let forms = &self.forms[start.kind as usize];
        let mut flood = Flood::new(grid, forms, self.rules.height().into());
        flood.enter(start, grid.height());
        while flood.spread() {}

        let spins = start.kind == Kind::T && self.rules.counts_spins();
        let mut listed = [[0; W]; 4];
        for (turns, form) in forms.iter().enumerate() {
            for (x, listed) in listed[form.twin].iter_mut().enumerate() {
                let resting = flood.reached[turns][x] & !(flood.free[turns][x] << 1) & !*listed;
                *listed |= resting;
                let mut list = |mut rows: u64, spin| {
                    while rows != 0 {
                        let piece = Piece {
                            kind: start.kind,
                            turns: turns as u8,
                            x: x as i8 - form.shape.left,
                            y: rows.trailing_zeros() as i8 - form.shape.bottom,
                        };
                        out.push(Placement { piece, spin });
                        rows &= rows - 1;
                    }
                };
                if spins && resting != 0 {
                    let [plain, mini, full] = flood.spins(grid, turns, x, resting);
                    list(full, Spin::Full);
                    list(mini, Spin::Mini);
                    list(plain, Spin::None);
                } else {
                    list(resting, Spin::None);
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::bot::stack::Stack;
    use crate::engine::MODERN;

    /// Adds the sequences of each length to `counts`.
    fn perft(generator: &Generator, stack: Stack<NARROW>, queue: &[Kind], counts: &mut [usize]) {
        let mut found = Vec::with_capacity(64);
        generator.generate(&stack.grid, MODERN.spawn(queue[0]), &mut found);
        counts[0] += found.len();
        if queue.len() > 1 {
            for placement in found {
                let mut after = stack;
                after.place(MODERN.shape(placement.piece).cells());
                perft(generator, after, &queue[1..], &mut counts[1..]);
            }
        }
    }

    #[test]
    fn i_o_l_j_s_have_the_known_numbers_of_placements() {
        let generator = Generator::new(&MODERN, &[Action::RotateCw, Action::RotateCcw]);
        let queue = Kind::parse_all("IOLJS").unwrap();
        let mut counts = [0; 5];
        perft(
            &generator,
            Stack::new(Grid([0; NARROW])),
            &queue,
            &mut counts,
        );
        assert_eq!(counts, [17, 153, 5_266, 188_374, 3_497_187]);
    }
}
