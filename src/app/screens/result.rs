//! The result of a game, a round or a match.

use super::cards::pace;
use crate::app::exchange::ExchangeCommand;
use crate::app::news::{Standing, result_text};
use crate::app::versus::tally;
use crate::app::words::Word;
use crate::app::{App, Command, Node};
use crate::engine::Outcome;
use crate::formats::date;
use crate::text::{digits, join};

/// In CSS pixels. In a lower room, the figures must fit one row.
const TWO_ROWS_HEIGHT: i32 = 500;

impl App {
    pub(super) fn result_screen(&self, mask: &mut Node) {
        if self.rival.is_some() {
            self.match_result(mask);
        } else {
            self.solo_result(mask);
        }
        if !self.is_finished() {
            return self.prompt(mask, Word::PressForRound, Word::TapForRound, "Space");
        }
        self.prompt(mask, Word::PressToRetry, Word::TapToRetry, "Space");
        let actions = mask.add("div.actions");
        self.review_button(actions);
        self.button(
            actions,
            Word::Replay,
            Command::Exchange(ExchangeCommand::WatchThis),
        );
        self.closing_actions(actions);
    }

    fn match_result(&self, mask: &mut Node) {
        let label = if self.is_finished() {
            Word::Match
        } else {
            Word::Round
        };
        mask.add("div.label")
            .text(&self.fill(label, &[&digits(self.rounds.len() as u64 / 2 + 1)]));
        mask.add("div.title").text(&self.verdict());
        mask.add("div.result").text(&tally(self.wins()));
    }

    fn solo_result(&self, mask: &mut Node) {
        let game = self.session.game();
        self.put(
            mask,
            "div.title",
            if game.outcome() == Some(Outcome::Finished) {
                Word::Finished
            } else {
                Word::GameOver
            },
        );
        let (label, result) = self.final_result();
        self.put(mask, "div.label", label);
        mask.add("div.result").text(&result);
        self.standing
            .inspect(|standing| self.comparison(mask, standing));
        if self.rules().has_levels() {
            let figures = mask.add("div.figures");
            self.figure(
                figures.add("div"),
                Word::Lines,
                &digits(game.lines().into()),
            );
            if label == Word::Time {
                self.figure(figures.add("div"), Word::Score, &digits(game.score()));
            } else {
                self.figure(figures.add("div"), Word::Time, &date::clock(game.time(), 0));
            }
            self.figure(figures.add("div"), Word::Pace, &pace(game));
            let room = self.platform.room;
            let is_low = room.height < room.device_pixels(TWO_ROWS_HEIGHT);
            self.figure(
                figures.add("div"),
                if is_low {
                    Word::Faults
                } else {
                    Word::FinesseFaults
                },
                &digits(self.session.finesse.faults.into()),
            );
        }
    }

    fn comparison(&self, mask: &mut Node, standing: &Standing) {
        let Standing { game, best } = standing;
        let line = mask.add("p");
        if !self.session.unaided && game.contest.keeps_records() {
            line.text(self.say(Word::Aided));
        } else if standing.is_new_best() {
            self.put(line, "b.badge", Word::NewBest);
        } else if let Some(best) = best {
            line.text(&self.fill(Word::Best, &[&result_text(best)]));
        }
        if let Some(best) = best.filter(|best| game.ranked && best.result() != game.result()) {
            let gap = game.result().abs_diff(best.result());
            let gap = if game.contest.is_race() {
                date::thousandths(gap, 1, 3)
            } else {
                digits(gap)
            };
            line.text(&join(&[
                if game.result() > best.result() {
                    " (+"
                } else {
                    " (−"
                },
                &gap,
                ")",
            ]));
        }
    }
}
