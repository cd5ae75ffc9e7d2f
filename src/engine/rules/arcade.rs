//! Arcade: turning matrices, sideways kicks and a hard drop.

use super::{Kicks, Locking, Rules, Speed, TopOut};
use crate::engine::{Action, MILLISECOND, Shape, queue::Randomiser, score::Scoring};

/// The bright, quick rule set: 10 by 20, with instant clears.
pub static ARCADE: Rules = Rules {
    name: "arcade",
    width: 10,
    height: 20,
    visible_rows: 20,
    previews: 1,
    marathon_only: true,
    actions: &[
        Action::Left,
        Action::Right,
        Action::RotateCw,
        Action::SoftDrop,
        Action::HardDrop,
    ],
    shapes: &SHAPES,
    spawn: (CENTRED, 19),
    kicks: Kicks::Always(&[(-1, 0), (1, 0), (-2, 0), (2, 0)]),
    speed: Speed::ByScore(&[(0, 800), (500, 500), (1000, 300), (1500, 200), (2000, 100)]),
    falls_on_spawn: false,
    randomiser: Randomiser::Uniform,
    locking: Locking::Gravity,
    soft_drop: Some(50 * MILLISECOND),
    clear_time: 0,
    scoring: Scoring::Rows([0, 100, 300, 500, 800]),
    top_out: TopOut::Never,
};

/// The column that centres each kind's matrix, rounding left.
pub(super) const CENTRED: [i8; 7] = [3, 4, 3, 3, 3, 3, 3];

pub(super) static SHAPES: [[Shape; 4]; 7] = [
    matrix(4, [(1, 0), (1, 1), (1, 2), (1, 3)]), // I
    matrix(2, [(0, 0), (0, 1), (1, 0), (1, 1)]), // O
    matrix(3, [(0, 1), (1, 0), (1, 1), (1, 2)]), // T
    matrix(3, [(0, 1), (0, 2), (1, 0), (1, 1)]), // S
    matrix(3, [(0, 0), (0, 1), (1, 1), (1, 2)]), // Z
    matrix(3, [(0, 0), (1, 0), (1, 1), (1, 2)]), // J
    matrix(3, [(0, 2), (1, 0), (1, 1), (1, 2)]), // L
];

/// The four clockwise turns of a square matrix whose filled `(row, column)` cells are given.
const fn matrix(size: i8, mut cells: [(i8, i8); 4]) -> [Shape; 4] {
    let mut forms = [Shape::from_box(cells); 4];
    let mut step = 0;
    while step < 12 {
        let (row, column) = cells[step % 4];
        cells[step % 4] = (column, size - 1 - row);
        step += 1;
        if step % 4 == 0 {
            forms[step / 4] = Shape::from_box(cells);
        }
    }
    forms
}
