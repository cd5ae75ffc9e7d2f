//! What lies over the well: the start and pause screens, the countdown and callouts.

use super::widgets::{choice, place};
use crate::app::exchange::ExchangeCommand;
use crate::app::language::around_blank;
use crate::app::news::result_text;
use crate::app::panel::Panel;
use crate::app::scene::bounds;
use crate::app::viewer::ViewerCommand;
use crate::app::words::Word;
use crate::app::{App, Command, Node, Stage};
use crate::formats::Setting;
use crate::input::{Control, Device};
use crate::text::digits;
use crate::view::{Layout, Rect};

/// In CSS pixels. Over a narrower well, the result, or any other screen, spreads across the cards too.
const RESULT_WIDTH: i32 = 270;
const SCREEN_WIDTH: i32 = 180;

impl App {
    pub(super) fn overlay(&self, stage: &mut Node, layouts: &[Layout]) {
        let (sweeping, well) = (self.session.is_sweeping(self.now), layouts[0].well);
        let now = self.session.stage();
        let least = if now == Stage::Over {
            RESULT_WIDTH
        } else {
            SCREEN_WIDTH
        };
        let spread = layouts.len() > 1 || well.width < self.platform.room.device_pixels(least);
        let area = spread.then(|| bounds(layouts));
        match now {
            _ if self.viewer.is_some() => self.callouts(stage, layouts),
            Stage::Playing | Stage::Countdown => {
                if self.is_demo() {
                    self.prompt(
                        place(stage.add("div.mask demo"), well),
                        Word::PressToTakeOver,
                        Word::TapToTakeOver,
                        "Space",
                    );
                }
                self.callouts(stage, layouts);
            }
            Stage::Ready => self.start_screen(mask(stage, well, area).flag("data-thin", sweeping)),
            Stage::Paused => self.pause_screen(mask(stage, well, area)),
            Stage::Over if sweeping => {}
            Stage::Over => self.result_screen(mask(stage, well, area)),
        }
    }

    fn callouts(&self, stage: &mut Node, layouts: &[Layout]) {
        if let (Some(fault), None) = (&self.drill, &self.viewer) {
            return self.drill_advice(stage, layouts[0].well, fault);
        }
        for (layout, callout) in layouts
            .iter()
            .zip(&self.callouts)
            .filter(|pair| pair.0.has_cards())
        {
            let place_for = stage.add("div");
            if self.session.stage() == Stage::Countdown {
                place(place_for.add("div.count"), layout.well).text(&digits(self.session.count()));
            } else if let Some(callout) = callout {
                let node = place(place_for.add("div.callout"), layout.well);
                for line in &callout.lines {
                    node.add("div").text(line);
                }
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
        if self.rival.is_some() {
            self.opponents(mask);
        }
        self.prompt(mask, Word::PressToStart, Word::TapToStart, "Space");
        if let Some(best) = self.records.table(contest).first() {
            mask.add("p")
                .text(&self.fill(Word::Best, &[&result_text(best)]));
        }
        self.mode_button(mask.add("div.actions"), Word::ChangeMode);
    }

    fn opponents(&self, mask: &mut Node) {
        let chosen = self.settings.get(Setting::Opponent);
        self.put(mask, "div.label", Word::Opponent);
        let switch = self.group(mask, "div.switch", Word::Opponent);
        for level in (1..=Setting::Opponent.range().1).chain([0]) {
            let name = if level == 0 {
                self.say(Word::Friend).into()
            } else {
                digits(level.into())
            };
            choice(
                switch,
                &name,
                level == chosen,
                Command::Set(Setting::Opponent, level),
            );
        }
        if chosen == 0 && self.device == Device::Touch {
            self.put(mask, "p", Word::FriendNeeds);
        }
    }

    /// The buttons that end both the pause screen's row and the result's.
    pub(super) fn closing_actions(&self, actions: &mut Node) {
        if self.shelved.is_some() {
            self.button(
                actions,
                Word::BackToReview,
                Command::Viewer(ViewerCommand::Return),
            );
        }
        self.button(
            actions,
            Word::Share,
            Command::Exchange(ExchangeCommand::Share),
        );
        self.mode_button(actions, Word::Mode);
    }

    pub(super) fn review_button(&self, actions: &mut Node) {
        if self.reviewable().is_some() && self.shelved.is_none() {
            self.button(
                actions,
                Word::Review,
                Command::Viewer(ViewerCommand::Review),
            );
        }
    }

    fn mode_button(&self, actions: &mut Node, label: Word) {
        if self.rules().has_levels() {
            self.button(actions, label, Command::Open(Panel::Modes));
        }
    }

    fn pause_screen(&self, mask: &mut Node) {
        self.put(mask, "div.title", Word::Paused);
        if self.is_demo() {
            return self.prompt(mask, Word::PressToTakeOver, Word::TapToTakeOver, "Space");
        }
        let keys = self.bindings(Device::Keyboard, 0).keys(Control::Pause);
        self.prompt(
            mask,
            Word::PressToResume,
            Word::TapToResume,
            keys.first().unwrap_or(&""),
        );
        let actions = mask.add("div.actions");
        self.button(actions, Word::Restart, Command::Use(Control::Restart));
        if self.offers_hint() {
            self.button(actions, Word::Hint, Command::Use(Control::Hint));
        }
        // Practice has no end to wait for.
        if self.is_practising() {
            self.review_button(actions);
        }
        self.closing_actions(actions);
    }

    /// The line that says how to go on, for the device in use. The whole mask is its button.
    pub(super) fn prompt(&self, mask: &mut Node, press: Word, tap: Word, key: &str) {
        let button = mask.add("button.prompt").on(Command::Proceed);
        if self.device == Device::Touch || key.is_empty() {
            self.put(button, "span.badge", tap);
        } else {
            let (before, after) = around_blank(self.say(press));
            button
                .text(before)
                .add("kbd")
                .text(self.key_name(if self.device == Device::Pad {
                    if press == Word::PressToTakeOver {
                        "Pad0"
                    } else {
                        "Pad9"
                    }
                } else {
                    key
                }));
            button.text(after);
        }
    }
}

fn mask(stage: &mut Node, well: Rect, spread: Option<Rect>) -> &mut Node {
    let mask = stage.add("div.mask").set("part", "mask");
    place(mask, spread.unwrap_or(well)).flag("data-spread", spread.is_some())
}
