//! A game's position, or a page that was read, as one v115 page.

use super::action::Action;
use super::field::{self, ROWS, UNCHANGED, WIDTH};
use super::{Page, comment, digits};
use crate::engine::{Board, Game, Kind, Piece};

/// The locked cells, with the hold, the falling piece and the previews as a quiz. Or why fumen cannot hold them.
pub fn write(game: &Game) -> Result<String, &'static str> {
    let board = game.board();
    if u32::from(board.width()) != WIDTH {
        return Err("a fumen is 10 columns wide, so it cannot hold Classic's width");
    }
    if u32::from(board.stack_height()) > ROWS {
        return Err("a fumen is 23 rows high, so it cannot hold cells above y = 22");
    }
    // With no falling piece, the first preview is current.
    let falling = game.piece().map(|piece| piece.kind);
    let queue: Vec<_> = falling.iter().chain(game.next()).copied().collect();
    Ok(one_page(board, None, &quiz(game.hold(), &queue)))
}

/// The page's field, piece, quiz and comment, and nothing that it lacks.
pub fn write_page(page: &Page) -> String {
    let comment = match (page.has_quiz(), &*page.comment) {
        (false, text) => text.into(),
        (true, "") => quiz(page.hold, &page.queue),
        (true, text) => format!("{};{text}", quiz(page.hold, &page.queue)),
    };
    one_page(&page.board, page.piece, &comment)
}

fn one_page(board: &Board, piece: Option<Piece>, comment: &str) -> String {
    let mut text = String::from("v115@");
    put_field(&mut text, board);
    if comment.is_empty() {
        Action::put(&mut text, piece, Action::COLOUR);
    } else {
        Action::put(&mut text, piece, Action::COLOUR | Action::COMMENT);
        comment::put(&mut text, &comment::escape(comment));
    }
    text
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

/// `#Q=[hold](current)rest`.
fn quiz(hold: Option<Kind>, queue: &[Kind]) -> String {
    let letters = |kinds: &[Kind]| kinds.iter().map(|kind| kind.letter()).collect::<String>();
    let (current, rest) = queue.split_at(queue.len().min(1));
    format!(
        "#Q=[{}]({}){}",
        letters(hold.as_slice()),
        letters(current),
        letters(rest)
    )
}
