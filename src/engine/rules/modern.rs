//! Modern: SRS with half turns, a 7-bag, hold, lock delay and spins.

use super::turning::KickTable;
use super::{Kicks, Locking, Rules, Speed, TopOut, arcade};
use crate::engine::{Action, queue::Randomiser, score::Scoring};

/// The rules that competitive players know: 10 by 40, with the lowest 20 rows shown.
pub static MODERN: Rules = Rules {
    name: "modern",
    width: 10,
    height: 40,
    visible_rows: 20,
    previews: 5,
    marathon_only: false,
    actions: &[
        Action::Left,
        Action::Right,
        Action::SoftDrop,
        Action::HardDrop,
        Action::RotateCw,
        Action::RotateCcw,
        Action::Rotate180,
        Action::Hold,
    ],
    shapes: &arcade::SHAPES,
    spawn: (arcade::CENTRED, 21),
    kicks: Kicks::Tables {
        i: &I_KICKS,
        others: &KICKS,
    },
    speed: Speed::ByLevel(&ROW_MICROS),
    falls_on_spawn: true,
    randomiser: Randomiser::Bag,
    locking: Locking::Delay,
    soft_drop: None,
    clear_time: 0,
    scoring: Scoring::Chains,
    top_out: TopOut::AboveView,
};

/// (0.8 - 0.007 (level - 1)) ^ (level - 1) seconds, to the nearest microsecond.
static ROW_MICROS: [u32; 20] = [
    1_000_000, 793_000, 617_796, 472_729, 355_197, 262_004, 189_677, 134_735, 93_882, 64_152,
    42_976, 28_218, 18_153, 11_439, 7_059, 4_264, 2_520, 1_457, 824, 455,
];

static KICKS: KickTable = [
    [
        &[(-1, 0), (-1, 1), (0, -2), (-1, -2)],      // 0 to R
        &[(0, 1), (1, 1), (-1, 1), (1, 0), (-1, 0)], // 0 to 2
        &[(1, 0), (1, 1), (0, -2), (1, -2)],         // 0 to L
    ],
    [
        &[(1, 0), (1, -1), (0, 2), (1, 2)],        // R to 2
        &[(1, 0), (1, 2), (1, 1), (0, 2), (0, 1)], // R to L
        &[(1, 0), (1, -1), (0, 2), (1, 2)],        // R to 0
    ],
    [
        &[(1, 0), (1, 1), (0, -2), (1, -2)],            // 2 to L
        &[(0, -1), (-1, -1), (1, -1), (-1, 0), (1, 0)], // 2 to 0
        &[(-1, 0), (-1, 1), (0, -2), (-1, -2)],         // 2 to R
    ],
    [
        &[(-1, 0), (-1, -1), (0, 2), (-1, 2)],        // L to 0
        &[(-1, 0), (-1, 2), (-1, 1), (0, 2), (0, 1)], // L to R
        &[(-1, 0), (-1, -1), (0, 2), (-1, 2)],        // L to 2
    ],
];

static I_KICKS: KickTable = [
    [
        &[(-2, 0), (1, 0), (-2, -1), (1, 2)], // 0 to R
        &[(0, 1)],                            // 0 to 2
        &[(-1, 0), (2, 0), (-1, 2), (2, -1)], // 0 to L
    ],
    [
        &[(-1, 0), (2, 0), (-1, 2), (2, -1)], // R to 2
        &[(1, 0)],                            // R to L
        &[(2, 0), (-1, 0), (2, 1), (-1, -2)], // R to 0
    ],
    [
        &[(2, 0), (-1, 0), (2, 1), (-1, -2)], // 2 to L
        &[(0, -1)],                           // 2 to 0
        &[(1, 0), (-2, 0), (1, -2), (-2, 1)], // 2 to R
    ],
    [
        &[(1, 0), (-2, 0), (1, -2), (-2, 1)], // L to 0
        &[(-1, 0)],                           // L to R
        &[(-2, 0), (1, 0), (-2, -1), (1, 2)], // L to 2
    ],
];
