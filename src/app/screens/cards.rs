//! The cards around the well: next, hold and the figures.

use super::widgets::place;
use crate::app::session::time_places;
use crate::app::viewer::Viewer;
use crate::app::words::Word;
use crate::app::{App, Node};
use crate::engine::{Game, Mode};
use crate::formats::date;
use crate::play::versus;
use crate::text::digits;
use crate::view::Layout;

/// The height of a card of two figures, in small cells.
const TWO_FIGURES: i32 = 6;

/// Pieces a second, to two places. During play it goes by whole seconds, so that it does not flicker.
pub fn pace(game: &Game) -> String {
    let time = match game.outcome() {
        Some(_) => game.time(),
        None => (game.time() + 500) / 1000 * 1000,
    };
    date::thousandths(u64::from(game.pieces()) * 1_000_000 / time.max(1000), 1, 2)
}

impl App {
    pub(super) fn cards(&self, cards: &mut Node, seat: usize, layouts: &[Layout]) {
        let layout = &layouts[seat];
        place(cards.add("div.frame").set("part", "well"), layout.well);
        if let Some(Viewer::Review(review)) = self.viewer.as_deref()
            && let Some(mistake) = review.mistake()
        {
            let holds = review
                .timeline
                .game()
                .piece()
                .is_some_and(|piece| piece.kind != mistake.pieces[1].kind);
            let caption = [
                Word::Yours,
                if holds {
                    Word::CoachsHeld
                } else {
                    Word::Coachs
                },
            ][seat];
            self.put(
                place(cards.add("div.stats caption"), layout.stats),
                "b",
                caption,
            );
            return;
        }
        for (rect, word) in [(Some(layout.next), Word::Next), (layout.hold, Word::Hold)] {
            if let Some(rect) = rect
                && layout.has_cards()
            {
                self.put(
                    place(cards.add("div.card").set("part", "card"), rect),
                    "div.label",
                    word,
                );
            }
        }
        let card = place(cards.add("div.stats"), layout.stats)
            .add("div.card")
            .set("part", "card");
        match self.rival_game() {
            Some(rival) => self.match_figures(card, seat, [self.game(), rival][seat], layouts),
            None if matches!(self.viewer.as_deref(), Some(Viewer::Fumen { .. })) => {
                _ = card.set("hidden", "")
            }
            None => self.solo_figures(card, self.game()),
        }
    }

    fn match_figures(&self, card: &mut Node, seat: usize, game: &Game, layouts: &[Layout]) {
        let wins = match self.viewer.as_deref() {
            Some(viewer @ Viewer::Replay { round, .. }) => {
                versus::wins(&viewer.recordings()[..2 * round])
            }
            _ => self.wins(),
        };
        let lead = card.add("div.lead");
        lead.add("div.label").text(&self.player_name(seat));
        lead.add("div.value").text(&digits(wins[seat].into()));
        if layouts[seat].stats.height >= TWO_FIGURES * layouts[seat].small_cell {
            self.figure(
                card.add("div"),
                Word::Incoming,
                &digits(game.waiting_garbage().into()),
            );
        }
        if layouts.iter().all(Layout::has_cards) {
            self.figure(card.add("div"), Word::Lines, &digits(game.lines().into()));
            self.figure(card.add("div"), Word::Pace, &pace(game));
        }
    }

    fn solo_figures(&self, card: &mut Node, game: &Game) {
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
