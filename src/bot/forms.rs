//! A rule set's shapes and kicks, restated for the move generator.
//!
//! The generator knows a piece by its leftmost column and lowest row, not by its box, so that two forms with the same
//! cells have the same coordinates.

use crate::engine::{Action, Kind, Piece, Rules, Shape};

/// A way into a form: a turn from another.
#[derive(Clone, Debug)]
pub struct Turn {
    /// The form that it starts from.
    pub from: usize,
    /// How far each try moves the leftmost column and the lowest row, in order.
    pub tries: Vec<(i32, i32)>,
    /// A quarter turn that needs its last try makes any spin a full one.
    pub is_quarter: bool,
}

/// One kind of piece, turned one way.
#[derive(Clone, Debug)]
pub struct Form {
    /// Its cells when its box is at the origin.
    pub shape: Shape,
    /// Its cells, counted from its leftmost column and lowest row.
    pub cells: [(i8, i8); 4],
    /// The first form with the same cells.
    pub twin: usize,
    /// The turns that end in it.
    pub entries: Vec<Turn>,
}

/// The four forms of a kind, with the turns that `actions` allow.
pub fn forms(rules: &Rules, kind: Kind, actions: &[Action]) -> [Form; 4] {
    let shapes = [0, 1, 2, 3].map(|turns| {
        rules.shape(Piece {
            kind,
            turns,
            x: 0,
            y: 0,
        })
    });
    std::array::from_fn(|to| {
        let shape = shapes[to];
        let entry = |quarters: u8| {
            let from = (to + 4 - usize::from(quarters)) % 4;
            let left = shape.left - shapes[from].left;
            let bottom = shape.bottom - shapes[from].bottom;
            let kicks = rules.kicks(kind, from as u8, quarters);
            Turn {
                from,
                tries: [(0, 0)]
                    .iter()
                    .chain(kicks)
                    .map(|(dx, dy)| ((left + dx).into(), (bottom + dy).into()))
                    .collect(),
                is_quarter: quarters != 2,
            }
        };
        Form {
            shape,
            cells: shape.moved(-shape.left, -shape.bottom).cells(),
            twin: (0..to)
                .find(|&other| shapes[other].mask == shape.mask)
                .unwrap_or(to),
            entries: actions
                .iter()
                .filter_map(|action| action.quarter_turns())
                .map(entry)
                .collect(),
        }
    })
}
