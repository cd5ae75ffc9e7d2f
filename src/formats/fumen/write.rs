//! A game's position as one v115 page.

use super::action::Action;
use super::field::{self, ROWS, UNCHANGED, WIDTH};
use super::{comment, digits};
use crate::engine::{Board, Game};

/// The locked cells, with the hold, the falling piece and the previews as a quiz. Or why fumen cannot hold them.
pub fn write(game: &Game) -> Result<String, &'static str> {
    let board = game.board();
    if u32::from(board.width()) != WIDTH {
        return Err("a fumen is 10 columns wide, so it cannot hold Classic's width");
    }
    if u32::from(board.stack_height()) > ROWS {
        return Err("a fumen is 23 rows high, so it cannot hold cells above y = 22");
    }
    let mut text = String::from("v115@");
    put_field(&mut text, board);
    Action::put(&mut text, Action::COLOUR | Action::COMMENT);
    comment::put(&mut text, &escaped_quiz(game));
    Ok(text)
}

fn put_field(text: &mut String, board: &Board) {
    const CELLS: u32 = field::cell_count(ROWS);
    let change = |index| {
        let (x, y) = field::place(index, ROWS);
        UNCHANGED + field::number(board.get(x, y))
    };
    let mut start = 0;
    for index in 0..CELLS {
        if index == CELLS - 1 || change(index + 1) != change(index) {
            digits::put(text, change(index) * CELLS + index - start, 2);
            start = index + 1;
        }
    }
    if board.stack_height() == 0 {
        // No further pages share this unchanged field.
        digits::put(text, 0, 1);
    }
}

/// `#Q=[hold](current)previews`. With no falling piece, the first preview is current.
fn escaped_quiz(game: &Game) -> String {
    let mut text = String::from("%23Q%3D%5B");
    if let Some(held) = game.hold() {
        text.push(held.letter());
    }
    text.push_str("%5D%28");
    let mut previews = game.next().iter().copied();
    if let Some(current) = game
        .piece()
        .map(|piece| piece.kind)
        .or_else(|| previews.next())
    {
        text.push(current.letter());
    }
    text.push_str("%29");
    for kind in previews {
        text.push(kind.letter());
    }
    text
}
