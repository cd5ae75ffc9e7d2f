//! The menu's frame, and its pages for modes, settings and records.

use super::icons;
use super::widgets::{choice, icon_button};
use crate::app::panel::Panel;
use crate::app::words::Word;
use crate::app::{App, Command, Node};
use crate::formats::Setting;
use crate::play::Contest;
use crate::text::join;
use std::mem::discriminant;

impl App {
    pub(super) fn menu(&self, shade: &mut Node, panel: Panel) {
        shade.add("div.outside").on(Command::Close);
        let dialog = shade
            .add("div.panel")
            .set("part", "menu")
            .set("role", "dialog")
            .set("aria-label", self.say(Word::Menu));
        let head = dialog.set("tabindex", "-1").add("div.head");
        let tabs = self.group(head, "div.tabs", Word::Menu);
        let contest = Some(self.session.contest)
            .filter(|contest| contest.keeps_records())
            .unwrap_or(Contest::Marathon);
        for (word, tab) in [
            (Word::Modes, Panel::Modes),
            (Word::Settings, Panel::Settings),
            (Word::Controls, Panel::Controls(self.keymap(self.device, 0))),
            (Word::Records, Panel::Records(contest)),
            (Word::Replays, Panel::Replays),
        ] {
            choice(
                tabs,
                self.say(word),
                discriminant(&tab)
                    == discriminant(if panel == Panel::Share {
                        &Panel::Replays
                    } else {
                        &panel
                    }),
                Command::Open(tab),
            );
        }
        icon_button(head, icons::CLOSE, self.say(Word::Close), Command::Close);
        self.notice(dialog, true);
        // Each page has a name of its own, so that it opens scrolled to the top.
        match panel {
            Panel::Replays => self.replays_page(dialog.add("div.body replays")),
            Panel::Share => self.share_page(dialog.add("div.body sharing")),
            Panel::Modes => self.modes_page(dialog.add("div.body modes")),
            Panel::Settings => self.settings_page(dialog.add("div.body settings")),
            Panel::Controls(keymap) => self.controls_page(dialog.add("div.body controls"), keymap),
            Panel::Records(contest) => self.records_page(dialog.add("div.body records"), contest),
        }
    }

    fn modes_page(&self, body: &mut Node) {
        let tiles = body.add("div.tiles");
        for contest in Contest::ALL
            .into_iter()
            .filter(|contest| contest.rules().has_levels())
        {
            let [name, goal] = self.describe(contest);
            choice(
                tiles,
                &name,
                contest == self.session.contest,
                Command::Choose(contest),
            )
            .add("small")
            .text(&goal);
        }
        self.slider(body, Word::StartLevel, Setting::Level, &|level| {
            level.into()
        });
        self.button(body.add("div.actions"), Word::Demo, Command::Demo);
    }

    fn settings_page(&self, body: &mut Node) {
        for (word, setting) in [
            (Word::Music, Setting::Music),
            (Word::Effects, Setting::Effects),
        ] {
            self.slider(body, word, setting, &|volume| join(&[volume, "%"]));
        }
        self.pick(
            body,
            Word::Language,
            Setting::Language,
            &[Word::Automatic, Word::English, Word::Chinese],
        );
        self.pick(
            body,
            Word::Touch,
            Setting::Touch,
            &[Word::Both, Word::Gestures, Word::Buttons],
        );
        for (word, setting) in [
            (Word::Ghost, Setting::Ghost),
            (Word::Grid, Setting::Grid),
            (Word::SevenColours, Setting::SevenColours),
            (Word::ColourBlind, Setting::ColourBlind),
            (Word::Patterns, Setting::Patterns),
        ] {
            self.toggle(body, word, setting);
        }
    }
}
