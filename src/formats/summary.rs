//! A finished game's result, and its stored text.

use super::Unreadable;
use super::document::{Document, Writer};
use crate::engine::{Game, Millis, Outcome};
use crate::play::{Contest, Seat, Tally};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Summary {
    /// Random, and given when the game begins, so that no two games share one.
    pub id: u64,
    pub contest: Contest,
    /// When it ended, in milliseconds since 1970.
    pub date: Millis,
    pub score: u64,
    pub lines: u64,
    pub time: Millis,
    /// It may hold a record: it was played unaided, and to the goal if it was a race.
    pub ranked: bool,
    /// Only a match has any.
    pub wins: Tally,
}

impl Summary {
    pub fn of(game: &Game, contest: Contest, id: u64, date: Millis, unaided: bool) -> Self {
        let complete = !contest.is_race() || game.outcome() == Some(Outcome::Finished);
        let ranked = unaided && complete && contest.keeps_records();
        Self {
            id,
            contest,
            date,
            score: game.score(),
            lines: game.lines().into(),
            time: game.time(),
            ranked,
            wins: Tally::default(),
        }
    }

    /// The figure that it is ranked by.
    pub fn result(&self) -> u64 {
        if self.contest.is_race() {
            self.time
        } else {
            self.score
        }
    }

    /// Lower for the better game, and of two equal results for the earlier.
    pub fn rank(&self) -> [u64; 3] {
        let result = if self.contest.is_race() {
            self.time
        } else {
            u64::MAX - self.score
        };
        [result, self.date, self.id]
    }

    /// Lower for the later game.
    pub fn recency(&self) -> [u64; 3] {
        [self.date, self.id, self.time].map(|number| u64::MAX - number)
    }

    /// For a second ending of one game. The same game always gives the same copy.
    pub fn unranked_copy(self) -> Self {
        Self {
            id: self.id.wrapping_add(1),
            ranked: false,
            ..self
        }
    }

    pub fn read(text: &str) -> Result<Self, Unreadable> {
        let document = Document::read(text, "game")?;
        let contest = document
            .text("contest")
            .and_then(Contest::named)
            .ok_or(Unreadable::Damaged)?;
        let rounds = |key| match document.number(key) {
            Ok(rounds) if contest == Contest::Versus => rounds.min(u8::MAX.into()) as u8,
            _ => 0,
        };
        Ok(Self {
            id: document.number("id")?,
            contest,
            date: document.number("date")?,
            score: document.number("score")?,
            lines: document.number("lines")?,
            time: document.number("time")?,
            ranked: document.number("ranked")? != 0,
            wins: Tally([rounds("won"), rounds("lost")]),
        })
    }

    pub fn write(&self) -> String {
        let mut writer = Writer::new("game");
        writer
            .number("id", self.id)
            .text("contest", self.contest.name())
            .number("date", self.date)
            .number("score", self.score)
            .number("lines", self.lines)
            .number("time", self.time)
            .number("ranked", self.ranked.into());
        if self.contest == Contest::Versus {
            writer
                .number("won", self.wins.0[Seat::Left].into())
                .number("lost", self.wins.0[Seat::Right].into());
        }
        writer.finish()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn version_1_opens_whole() {
        let frozen = include_str!("../../tests/fixtures/formats/game-1.txt");
        let game = Summary::read(frozen).unwrap();
        assert_eq!(
            (game.contest, game.result(), game.ranked),
            (Contest::Sprint, 62_345, true)
        );
        assert_eq!(game.write(), frozen);
    }

    #[test]
    fn only_a_match_has_rounds_and_they_never_wrap() {
        for (contest, wins) in [("sprint", [0, 0]), ("versus", [3, 255])] {
            let game = Summary::read(&format!(
                "brickfall game 1\nid 1\ncontest {contest}\ndate 1\nscore 0\nlines 0\ntime 1\nranked 0\nwon 3\nlost 257\nend\n"
            ))
            .unwrap();
            assert_eq!(game.wins, Tally(wins));
            assert_eq!(Summary::read(&game.write()), Ok(game));
        }
    }
}
