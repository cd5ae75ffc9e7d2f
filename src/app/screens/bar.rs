//! The bar above the game: the rule sets, pause, mute and the menu.

use super::widgets::{choice, icon_button};
use super::{icons, names};
use crate::app::panel::Panel;
use crate::app::words::Word;
use crate::app::{App, Command, Node, Stage};
use crate::engine::Rules;
use crate::formats::Setting;
use crate::input::Control;

impl App {
    pub(super) fn bar(&self, bar: &mut Node) {
        self.put(bar, "div.logo", Word::Title);
        let switch = self.group(bar, "div.switch", Word::RuleSet);
        for rules in Rules::ALL {
            choice(
                switch,
                self.say(names::of_rules(rules)),
                rules == self.rules(),
                Command::ChooseRules(rules),
            );
        }
        let tools = bar.add("div.tools");
        icon_button(
            tools,
            icons::HINT,
            self.say(Word::Hint),
            Command::Use(Control::Hint),
        )
        .set("data-spare", "")
        .enabled(self.offers_hint() && self.session.is_running());
        let paused = self.session.stage() == Stage::Paused;
        let pause = icon_button(
            tools,
            if paused { icons::PLAY } else { icons::PAUSE },
            self.say(Word::Pause),
            Command::Use(Control::Pause),
        );
        pause
            .flag("aria-pressed", paused)
            .enabled(paused || self.session.is_running());
        let icon = if self.muted {
            icons::MUTED
        } else {
            icons::SOUND
        };
        icon_button(
            tools,
            icon,
            self.say(Word::Mute),
            Command::Set(Setting::Muted, (!self.muted).into()),
        )
        .flag("aria-pressed", self.muted);
        icon_button(
            tools,
            icons::MENU,
            self.say(Word::Menu),
            Command::Open(Panel::Settings),
        );
    }
}
