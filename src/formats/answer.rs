//! What the bot and the coach send back to the page. It is never stored, so it may change freely.

use super::codes;
use crate::engine::{Action, Piece};
use crate::play::Moment;
use crate::text::{cut, split, whole};

/// The bot's move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Move {
    /// Where the piece locks.
    pub piece: Piece,
    pub taps: Vec<Action>,
}

/// A placement that the coach would have made differently.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mistake {
    /// Which piece of the game it was, counting from 1.
    pub number: u64,
    /// When that piece came into play.
    pub moment: Moment,
    pub reason: usize,
    /// Its place on the graph.
    pub point: [i32; 2],
    /// The player's placement, and the coach's.
    pub pieces: [Piece; 2],
}

/// The coach's review.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Findings {
    /// An SVG path in a box of 200 by 40.
    pub graph: String,
    /// Worst first.
    pub mistakes: Vec<Mistake>,
}

fn next_number(text: &mut &str) -> Option<u64> {
    let word;
    (word, *text) = cut(text, b' ');
    whole(word)
}

fn next_piece(text: &mut &str) -> Option<Piece> {
    let mut next = || next_number(text);
    codes::piece([next()?, next()?, next()?, next()?])
}

impl Move {
    pub fn read(mut text: &str) -> Option<Self> {
        let (piece, mut taps) = (next_piece(&mut text)?, Vec::new());
        while let Some(index) = next_number(&mut text) {
            taps.push(*Action::ALL.get(index as usize)?);
        }
        Some(Self { piece, taps })
    }
}

impl Findings {
    pub fn read(text: &str) -> Option<Self> {
        let (graph, lines) = cut(text, b'\n');
        let mut mistakes = Vec::new();
        for mut line in split(lines, b'\n') {
            let mut next = || next_number(&mut line);
            mistakes.push(Mistake {
                number: next()?,
                moment: Moment {
                    inputs: next()? as usize,
                    time: next()?,
                },
                reason: next()? as usize,
                point: [next()? as i32, next()? as i32],
                pieces: [next_piece(&mut line)?, next_piece(&mut line)?],
            });
        }
        (!text.is_empty()).then(|| Self {
            graph: graph.into(),
            mistakes,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::Kind;

    #[test]
    fn a_move_is_a_piece_and_its_taps() {
        let piece = Piece {
            kind: Kind::T,
            turns: 1,
            x: -1,
            y: 2,
        };
        assert_eq!(
            Move::read("2 1 7 2 5 0 4"),
            Some(Move {
                piece,
                taps: vec![Action::RotateCw, Action::Left, Action::HardDrop]
            })
        );
    }

    #[test]
    fn a_failure_or_a_cut_answer_is_no_answer() {
        for text in ["", "2 1 7", "9 0 8 2 4", "2 1 7 2 9"] {
            assert_eq!(Move::read(text), None);
        }
        for text in ["", "M0 0\n3 10 900 0 5 5 2 0 8 1"] {
            assert_eq!(Findings::read(text), None);
        }
    }
}
