//! Reading a request or a reply one word at a time.

use crate::engine::{Kind, Piece};

pub struct Words<'a>(std::str::SplitAsciiWhitespace<'a>);

impl<'a> Iterator for Words<'a> {
    type Item = &'a str;

    fn next(&mut self) -> Option<&'a str> {
        self.0.next()
    }
}

impl<'a> Words<'a> {
    pub fn new(text: &'a str) -> Self {
        Self(text.split_ascii_whitespace())
    }

    pub fn number<T: TryFrom<i64>>(&mut self) -> Option<T> {
        self.next()?.parse::<i64>().ok()?.try_into().ok()
    }

    pub fn flag(&mut self) -> Option<bool> {
        self.next()?.parse().ok()
    }

    /// As [`write_kinds`] writes them.
    pub fn kinds(&mut self) -> Option<Vec<Kind>> {
        Kind::parse_all(self.next()?.trim_start_matches('-')).ok()
    }

    /// As [`write_piece`] writes it.
    pub fn piece(&mut self) -> Option<Piece> {
        let piece = Piece {
            kind: *self.kinds()?.first()?,
            turns: self.number()?,
            x: self.number()?,
            y: self.number()?,
        };
        let is_near_board = |place| (-8..=64).contains(&place);
        (piece.turns < 4 && is_near_board(piece.x) && is_near_board(piece.y)).then_some(piece)
    }
}

/// One word of letters, or `-` for none.
pub fn write_kinds(kinds: &[Kind]) -> String {
    if kinds.is_empty() {
        return "-".into();
    }
    kinds.iter().map(|kind| kind.letter()).collect()
}

/// Four words: its letter, turns, x and y.
pub fn write_piece(Piece { kind, turns, x, y }: Piece) -> String {
    format!("{} {turns} {x} {y}", kind.letter())
}
