//! What lies over the well: the start, pause and result screens, the countdown and callouts.

use super::cards::pace;
use super::widgets::place;
use crate::app::exchange::ExchangeCommand;
use crate::app::language::around_blank;
use crate::app::news::{Standing, result_text};
use crate::app::panel::Panel;
use crate::app::words::Word;
use crate::app::{App, Command, Node, Stage};
use crate::engine::Outcome;
use crate::formats::date;
use crate::input::{Control, Device};
use crate::text::{digits, join};
use crate::view::Layout;

/// In CSS pixels. Over a narrower well, the result spreads across the cards too.
const RESULT_WIDTH: i32 = 250;

impl App {
    pub(super) fn overlay(&self, stage: &mut Node, layout: &Layout) {
        let sweeping = self.session.is_sweeping(self.now);
        match self.session.stage() {
            _ if self.viewer.is_some() => self.callout(stage, layout),
            Stage::Playing => self.callout(stage, layout),
            Stage::Countdown => {
                _ = place(stage.add("div.count"), layout.well).text(&digits(self.session.count()))
            }
            Stage::Ready => self.start_screen(mask(stage, layout.well).flag("data-thin", sweeping)),
            Stage::Paused => self.pause_screen(mask(stage, layout.well)),
            Stage::Over if sweeping => {}
            Stage::Over => {
                let narrow = layout.well.width < self.platform.room.device_pixels(RESULT_WIDTH);
                self.result_screen(mask(
                    stage,
                    if narrow { layout.bounds() } else { layout.well },
                ));
            }
        }
    }

    fn callout(&self, stage: &mut Node, layout: &Layout) {
        if let (Some(fault), None) = (&self.drill, &self.viewer) {
            self.drill_advice(stage, layout.well, fault);
        } else if let Some(callout) = &self.callout {
            let node = place(stage.add("div.callout"), layout.well);
            for line in &callout.lines {
                node.add("div").text(line);
            }
        }
    }

    fn start_screen(&self, mask: &mut Node) {
        let contest = self.session.contest;
        if self.rules().has_levels() {
            let [name, goal] = self.describe(contest);
            mask.add("div.title").text(&name);
            mask.add("p").text(&goal);
        } else {
            self.put(mask, "div.title", Word::Title);
        }
        self.prompt(mask, Word::PressToStart, Word::TapToStart, "Space");
        if let Some(best) = self.records.table(contest).first() {
            mask.add("p")
                .text(&self.fill(Word::Best, &[&result_text(best)]));
        }
        self.mode_button(mask.add("div.actions"));
    }

    fn mode_button(&self, actions: &mut Node) {
        if self.rules().has_levels() {
            self.button(actions, Word::ChangeMode, Command::Open(Panel::Modes));
        }
    }

    fn pause_screen(&self, mask: &mut Node) {
        self.put(mask, "div.title", Word::Paused);
        let keys = self.bindings(Device::Keyboard).keys(Control::Pause);
        self.prompt(
            mask,
            Word::PressToResume,
            Word::TapToResume,
            keys.first().unwrap_or(&""),
        );
        let actions = mask.add("div.actions");
        self.button(actions, Word::Restart, Command::Use(Control::Restart));
        self.button(
            actions,
            Word::Share,
            Command::Exchange(ExchangeCommand::Share),
        );
        self.mode_button(actions);
    }

    fn result_screen(&self, mask: &mut Node) {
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
            self.figure(
                figures.add("div"),
                Word::FinesseFaults,
                &digits(self.session.finesse.faults.into()),
            );
        }
        self.prompt(mask, Word::PressToRetry, Word::TapToRetry, "Space");
        let actions = mask.add("div.actions");
        self.button(
            actions,
            Word::Replay,
            Command::Exchange(ExchangeCommand::WatchThis),
        );
        self.button(
            actions,
            Word::Share,
            Command::Exchange(ExchangeCommand::Share),
        );
        self.mode_button(actions);
    }

    fn comparison(&self, mask: &mut Node, standing: &Standing) {
        let Standing { game, best } = standing;
        let line = mask.add("p");
        if standing.is_new_best() {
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

    /// The line that says how to go on, for the device in use. The whole mask is its button.
    fn prompt(&self, mask: &mut Node, press: Word, tap: Word, key: &str) {
        let button = mask.add("button.prompt").on(Command::Proceed);
        if self.device == Device::Touch || key.is_empty() {
            self.put(button, "span.badge", tap);
        } else {
            let (before, after) = around_blank(self.say(press));
            button
                .text(before)
                .add("kbd")
                .text(self.key_name(if self.device == Device::Pad {
                    "Pad9"
                } else {
                    key
                }));
            button.text(after);
        }
    }
}

fn mask(stage: &mut Node, rect: crate::view::Rect) -> &mut Node {
    place(stage.add("div.mask").set("part", "mask"), rect)
}
