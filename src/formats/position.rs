//! What a player sees, as the text that the page sends to the bot. It is never stored, so it may change freely.
//!
//! Words with a space after each: the rules, mode, piece (kind, turns, x + 8, y), hold, whether it may be used,
//! back-to-back, clears in a row, garbage waiting, each preview, and then the board's rows from the top.

use super::codes;
use crate::engine::Game;
use crate::text::{digits, push};

/// Gives nothing when no piece is falling.
pub fn write(game: &Game) -> Option<String> {
    let (piece, chain) = (game.piece()?, game.chain());
    let mut text = String::new();
    let mut word = |word: &str| push(&mut text, &[word, " "]);
    for number in [
        game.rules().index() as u64,
        codes::of_mode(game.mode()),
        piece.kind as u64,
        piece.turns.into(),
        (piece.x + 8) as u64,
        piece.y as u64,
        codes::of_kind(game.hold()),
        game.can_hold().into(),
        chain.back_to_back.into(),
        chain.clears.into(),
        game.waiting_garbage().into(),
    ] {
        word(&digits(number));
    }
    for &kind in game.next() {
        word(&digits(kind as u64));
    }
    for row in game.board().rows() {
        word(&row);
    }
    Some(text)
}
