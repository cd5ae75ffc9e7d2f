//! The cards around the well: next, hold and the figures.

use super::widgets::place;
use crate::app::session::time_places;
use crate::app::words::Word;
use crate::app::{App, Node};
use crate::engine::{Game, Mode};
use crate::formats::date;
use crate::text::digits;
use crate::view::Layout;

/// Pieces a second, to two places.
pub fn pace(game: &Game) -> String {
    date::thousandths(
        u64::from(game.pieces()) * 1_000_000 / game.time().max(1000),
        1,
        2,
    )
}

impl App {
    pub(super) fn cards(&self, cards: &mut Node, layout: &Layout) {
        place(cards.add("div.frame").set("part", "well"), layout.well);
        for (rect, word) in [(Some(layout.next), Word::Next), (layout.hold, Word::Hold)] {
            if let Some(rect) = rect {
                self.put(
                    place(cards.add("div.card").set("part", "card"), rect),
                    "div.label",
                    word,
                );
            }
        }
        let (card, game) = (
            place(cards.add("div.stats"), layout.stats)
                .add("div.card")
                .set("part", "card"),
            self.game(),
        );
        let (word, lead) = game
            .rows_left()
            .map_or((Word::Score, game.score()), |rows| {
                (Word::Remaining, rows.into())
            });
        let lead = digits(lead);
        self.figure(
            card.add("div.lead").number("--digits", lead.len() as i32),
            word,
            &lead,
        );
        self.figure(card.add("div"), Word::Lines, &digits(game.lines().into()));
        if let Some(places) = time_places(game) {
            let time = if game.mode() == Mode::Ultra {
                Mode::ULTRA_TIME - game.time()
            } else {
                game.time()
            };
            self.figure(card.add("div"), Word::Time, &date::clock(time, places));
            let (word, value) = if self.is_practising() {
                (Word::Faults, self.session.finesse.faults)
            } else {
                (Word::Level, game.level().into())
            };
            self.figure(card.add("div"), word, &digits(value.into()));
            self.figure(card.add("div"), Word::Pace, &pace(game));
        }
    }

    pub(super) fn figure(&self, node: &mut Node, label: Word, value: &str) {
        self.put(node, "div.label", label);
        node.add("div.value").text(value);
    }
}
