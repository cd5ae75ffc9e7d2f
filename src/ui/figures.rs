//! A game's numbers as the player reads them.

use crate::engine::Game;
use crate::formats::Summary;
use crate::formats::date::{self, Precision};
use crate::play::Contest;

/// Pieces a second, to two places. During play it goes by whole seconds, so that it does not flicker.
pub fn pace(game: &Game) -> String {
    let time = match game.outcome() {
        Some(_) => game.time(),
        None => (game.time() + 500) / 1000 * 1000,
    };
    let hundredths = u64::from(game.pieces()) * 100_000 / time.max(1000);
    format!("{}.{:02}", hundredths / 100, hundredths % 100)
}

pub fn result(game: &Summary) -> String {
    match game.contest {
        Contest::Versus => game.wins.to_string(),
        contest if contest.is_race() => date::clock(game.time, Precision::Thousandths),
        _ => game.score.to_string(),
    }
}

/// How far a result is from another, with its sign.
pub fn difference(game: &Summary, other: &Summary) -> String {
    let sign = if game.result() > other.result() {
        '+'
    } else {
        '−'
    };
    let gap = game.result().abs_diff(other.result());
    if game.contest.is_race() {
        format!("{sign}{}.{:03}", gap / 1000, gap % 1000)
    } else {
        format!("{sign}{gap}")
    }
}
