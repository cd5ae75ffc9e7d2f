//! Our positions and pieces in TBP's words, and back.

use brickfall::bot::{Placement, Position};
use brickfall::engine::{Brick, Kind, Piece, Spin};
use serde_json::{Value, json};

const ORIENTATIONS: [&str; 4] = ["north", "east", "south", "west"];

/// Begins a game at a position. `dealt` counts the pieces shown so far, which tells what is left of the bag.
pub fn start(position: &Position, dealt: usize) -> Value {
    let board = &position.board;
    let row = |y| {
        (0..board.width() as i8)
            .map(|x| board.get(x, y).map(Brick::letter))
            .collect()
    };
    let rows: Vec<Vec<_>> = (0..board.height() as i8).map(row).collect();
    let queue: Vec<_> = [&position.piece.kind]
        .into_iter()
        .chain(&position.next)
        .map(|kind| kind.letter())
        .collect();
    let drawn = &queue[queue.len() - dealt % Kind::ALL.len()..];
    let bag: Vec<_> = Kind::ALL
        .map(Kind::letter)
        .into_iter()
        .filter(|kind| !drawn.contains(kind))
        .collect();
    json!({
        "type": "start",
        "board": rows,
        "queue": queue,
        "hold": position.hold.map(Kind::letter),
        "combo": position.clears,
        "back_to_back": position.back_to_back,
        "randomizer": { "type": "seven_bag", "bag_state": bag },
    })
}

/// Reads a move. TBP locates a piece by the cell that it turns about, and we by the top left of its box.
pub fn placement(suggested: &Value) -> Option<Placement> {
    let location = &suggested["location"];
    let kind = Kind::from_letter(location["type"].as_str()?.parse().ok()?)?;
    let turns = ORIENTATIONS
        .iter()
        .position(|&name| location["orientation"] == name)?;
    let (right, down) = match kind {
        Kind::I => [(1, 1), (2, 1), (2, 2), (1, 2)][turns],
        Kind::O => [(0, 1), (0, 0), (1, 0), (1, 1)][turns],
        _ => (1, 1),
    };
    let coordinate = |name| {
        location[name]
            .as_i64()
            .filter(|at| (0..40).contains(at))
            .map(|at| at as i8)
    };
    let spins = [Spin::None, Spin::Mini, Spin::Full];
    Some(Placement {
        piece: Piece {
            kind,
            turns: turns as u8,
            x: coordinate("x")? - right,
            y: coordinate("y")? + down,
        },
        spin: spins
            .into_iter()
            .find(|spin| suggested["spin"] == spin.name())?,
    })
}
