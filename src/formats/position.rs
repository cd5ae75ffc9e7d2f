//! What a player sees, as the text that the page sends to the bot. It is never stored, so it may change freely.
//!
//! Words with a space after each: the rules, mode, piece (kind, turns, x + 8, y), hold, whether it may be used,
//! back-to-back, clears in a row, garbage waiting, each preview, and then the board's rows from the top.

use super::codes;
use crate::bot::Position;
use crate::engine::{Action, Game, Rules};
use crate::text::{digits, push, split, whole};

/// Gives nothing when no piece is falling.
pub fn write(game: &Game) -> Option<String> {
    let ([kind, turns, x, y], chain) = (codes::of_piece(game.piece()?), game.chain());
    let mut text = String::new();
    let mut word = |word: &str| push(&mut text, &[word, " "]);
    for number in [
        game.rules().index() as u64,
        codes::of_mode(game.mode()),
        kind,
        turns,
        x,
        y,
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

/// Gives nothing for text that no game could have written.
pub fn read(text: &str) -> Option<Position> {
    let words = split(text, b' ');
    let number = |word: &&str| u32::try_from(whole(word)?).ok();
    let numbers: Vec<u32> = words.iter().map_while(number).collect();
    let (
        &[
            rules,
            mode,
            kind,
            turns,
            x,
            y,
            hold,
            can_hold,
            back_to_back,
            clears,
            waiting,
        ],
        next,
    ) = numbers.split_first_chunk()?;
    let rules = *Rules::ALL.get(rules as usize)?;
    let board = rules.parse_board(&words[numbers.len()..]).ok()?;
    if turns > 3 || x > 64 || y > 64 || next.len() != rules.previews() {
        return None;
    }
    let piece = codes::piece([kind, turns, x, y].map(u64::from))?;
    let holds = rules.allows(Action::Hold);
    board.fits(rules.shape(piece)).then_some(Position {
        rules,
        mode: rules.check_mode(codes::mode(mode.into())?).ok()?,
        board,
        piece,
        hold: codes::kind(hold.into()).filter(|_| holds),
        can_hold: holds && can_hold > 0,
        next: next
            .iter()
            .map(|&kind| codes::kind(kind.into()))
            .collect::<Option<_>>()?,
        back_to_back: back_to_back > 0,
        clears,
        waiting,
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::play::random_play;

    #[test]
    fn any_position_reads_back_as_the_bot_would_see_it() {
        let mut falling = 0;
        for seed in 0..300 {
            let recorder = random_play(seed, seed as u32 / 3);
            let position = Position::of(recorder.game());
            falling += u32::from(position.is_some());
            assert_eq!(
                write(recorder.game()).and_then(|text| read(&text)),
                position
            );
        }
        assert!(falling > 100);
    }

    #[test]
    fn a_position_that_cannot_be_is_refused() {
        assert!(read("1 256 2 0 11 19 7 0 0 0 0 3 GGG....GGG").is_some());
        for text in [
            "",
            "3 256 2 0 11 19 7 0 0 0 0 3",
            "1 1 2 0 11 19 7 0 0 0 0 3",
            "1 256 7 0 11 19 7 0 0 0 0 3",
            "1 256 2 4 11 19 7 0 0 0 0 3",
            "1 256 2 0 267 19 7 0 0 0 0 3",
            "1 256 2 0 11 19 7 0 0 0 0",
            "1 256 2 0 11 19 7 0 0 0 0 3 GGG",
            "1 256 2 0 11 1 7 0 0 0 0 3 GGGG...GGG",
        ] {
            assert_eq!(read(text), None, "{text}");
        }
    }
}
