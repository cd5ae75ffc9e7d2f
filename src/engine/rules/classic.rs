//! Classic: a wide well, no kicks, and a drop that does not lock.

use super::{Kicks, Locking, Rules, Speed, TopOut};
use crate::engine::{Action, MILLISECOND, Shape, queue::Randomiser, score::Scoring};

/// The default rule set: 14 by 18, with a blinking clear.
pub static CLASSIC: Rules = Rules {
    name: "classic",
    width: 14,
    height: 18,
    visible_rows: 18,
    previews: 1,
    marathon_only: true,
    actions: &[
        Action::Left,
        Action::Right,
        Action::RotateCw,
        Action::SonicDrop,
    ],
    shapes: &SHAPES,
    spawn: ([5; 7], 17),
    kicks: Kicks::Always(&[]),
    speed: Speed::ByScore(&[(0, 400), (200, 300), (500, 200), (800, 100), (1000, 50)]),
    falls_on_spawn: false,
    randomiser: Randomiser::Uniform,
    locking: Locking::Gravity,
    soft_drop: None,
    clear_time: 500 * MILLISECOND,
    scoring: Scoring::Rows([0, 10, 30, 60, 100]),
    top_out: TopOut::TopRow,
};

/// Each kind's forms in turning order, as `(row, column)`.
static SHAPES: [[Shape; 4]; 7] = [
    // I
    cycle(&[
        [(0, 1), (1, 1), (2, 1), (3, 1)],
        [(1, 0), (1, 1), (1, 2), (1, 3)],
    ]),
    // O
    cycle(&[[(0, 1), (0, 2), (1, 1), (1, 2)]]),
    // T
    cycle(&[
        [(0, 1), (1, 0), (1, 1), (1, 2)],
        [(0, 1), (1, 1), (1, 2), (2, 1)],
        [(1, 0), (1, 1), (1, 2), (2, 1)],
        [(0, 1), (1, 0), (1, 1), (2, 1)],
    ]),
    // S
    cycle(&[
        [(0, 1), (0, 2), (1, 0), (1, 1)],
        [(0, 1), (1, 1), (1, 2), (2, 2)],
    ]),
    // Z
    cycle(&[
        [(0, 0), (0, 1), (1, 1), (1, 2)],
        [(0, 2), (1, 1), (1, 2), (2, 1)],
    ]),
    // J
    cycle(&[
        [(0, 1), (1, 1), (2, 0), (2, 1)],
        [(0, 0), (1, 0), (1, 1), (1, 2)],
        [(0, 1), (0, 2), (1, 1), (2, 1)],
        [(1, 0), (1, 1), (1, 2), (2, 2)],
    ]),
    // L
    cycle(&[
        [(0, 1), (1, 1), (2, 1), (2, 2)],
        [(1, 0), (1, 1), (1, 2), (2, 0)],
        [(0, 0), (0, 1), (1, 1), (2, 1)],
        [(0, 2), (1, 0), (1, 1), (1, 2)],
    ]),
];

/// Repeats one, two or four forms to fill the four turns.
const fn cycle(forms: &[[(i8, i8); 4]]) -> [Shape; 4] {
    let n = forms.len();
    [
        Shape::from_box(forms[0]),
        Shape::from_box(forms[1 % n]),
        Shape::from_box(forms[2 % n]),
        Shape::from_box(forms[3 % n]),
    ]
}
