//! How a finished game compares with the player's best, and the words that sum it up.

use crate::engine::{Game, Outcome};
use crate::formats::Summary;
use crate::formats::date::{self, Precision};
use crate::i18n::{Catalogue, Message};
use crate::storage::Library;

/// A finished game beside the player's best before it.
#[derive(Clone, Copy, Debug)]
pub struct Standing {
    pub game: Summary,
    pub best: Option<Summary>,
    pub is_new_best: bool,
}

impl Standing {
    pub fn of(game: Summary, library: &Library) -> Self {
        let table = library.table(game.contest);
        Self {
            game,
            best: table.iter().find(|other| other.id != game.id).copied(),
            is_new_best: library.is_loaded() && game.result() > 0 && table.first() == Some(&game),
        }
    }
}

/// How a game ended, and the one figure that sums it up.
pub struct Headline {
    pub title: Message,
    pub label: Message,
    pub figure: String,
}

impl Headline {
    pub fn announcement(&self, is_new_best: bool, words: &Catalogue) -> String {
        let praise = if is_new_best {
            words.get(Message::NewBest)
        } else {
            ""
        };
        let (title, label) = (words.get(self.title), words.get(self.label));
        format!("{title}. {label} {}. {praise}", self.figure)
    }
}

pub fn headline(game: &Game) -> Headline {
    let title = match game.outcome() {
        Some(Outcome::Finished) => Message::Finished,
        _ => Message::GameOver,
    };
    let (label, figure) = match game.rows_left() {
        Some(0) => (
            Message::Time,
            date::clock(game.time(), Precision::Thousandths),
        ),
        Some(rows) => (Message::RowsLeft, rows.to_string()),
        None => (Message::FinalScore, game.score().to_string()),
    };
    Headline {
        title,
        label,
        figure,
    }
}
