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
}

impl Standing {
    pub fn of(game: Summary, library: &Library) -> Self {
        let best = library
            .table(game.contest)
            .into_iter()
            .find(|other| other.id != game.id);
        Self { game, best }
    }

    pub fn is_new_best(&self) -> bool {
        self.game.ranked
            && self.game.result() > 0
            && self.best.is_none_or(|best| self.game.rank(&best).is_lt())
    }

    pub fn announcement(&self, game: &Game, words: &Catalogue) -> String {
        let Headline {
            title,
            label,
            figure,
        } = headline(game);
        let praise = if self.is_new_best() {
            words.get(Message::NewBest)
        } else {
            ""
        };
        format!(
            "{}. {} {figure}. {praise}",
            words.get(title),
            words.get(label)
        )
    }
}

/// How a game ended, and the one figure that sums it up.
pub struct Headline {
    pub title: Message,
    pub label: Message,
    pub figure: String,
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
