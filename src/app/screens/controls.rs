//! The menu's Controls page: handling, a place to try it, and the bindings.

use super::widgets::{choice, icon_button};
use super::{icons, names};
use crate::app::panel::{Panel, Rebinding};
use crate::app::words::Word;
use crate::app::{App, Command, Node};
use crate::engine::{Action, Rules};
use crate::formats::Setting;
use crate::input::{Control, Keymap};
use crate::text::join;

impl App {
    pub(super) fn controls_page(&self, body: &mut Node, keymap: Keymap) {
        for (word, setting) in [(Word::Das, Setting::Das), (Word::Arr, Setting::Arr)] {
            self.slider(body, word, setting, &|time| {
                self.fill(Word::Milliseconds, &[time])
            });
        }
        let instant = self.settings.handling().soft_drop_factor.is_none();
        self.slider(body, Word::SoftDropSpeed, Setting::SoftDrop, &|factor| {
            if instant {
                self.say(Word::Instant).into()
            } else {
                join(&[factor, "×"])
            }
        });
        self.trial_box(body.add("div.try"));

        let row = body.add("div.row");
        let switch = self.group(row, "div.switch", Word::RuleSet);
        for rules in Rules::ALL {
            let command = Command::Open(Panel::Controls(Keymap::new(rules, keymap.is_pad())));
            choice(
                switch,
                self.say(names::of_rules(rules)),
                rules == keymap.rules(),
                command,
            );
        }
        let switch = self.group(row, "div.switch", Word::Device);
        let rules = keymap.rules();
        let choices = [
            (Word::Keyboard, "", Keymap::new(rules, false)),
            (Word::Gamepad, "", Keymap::new(rules, true)),
            (Word::Player, "1", Keymap::FRIENDS[0]),
            (Word::Player, "2", Keymap::FRIENDS[1]),
        ];
        for &(word, number, other) in choices.iter().filter(|choice| choice.2.rules() == rules) {
            choice(
                switch,
                &self.fill(word, &[number]),
                other == keymap,
                Command::Open(Panel::Controls(other)),
            );
        }
        let list = body.add("div");
        for control in keymap.controls() {
            self.binding_row(list.add("div.row binding"), keymap, control);
        }
        self.button(
            body.add("div.actions"),
            Word::ResetKeys,
            Command::ResetKeys(keymap),
        );
    }

    fn trial_box(&self, parent: &mut Node) {
        let field = parent
            .add("div.trial")
            .set("aria-label", self.say(Word::Trial))
            .set("tabindex", "0")
            .set("role", "application");
        self.put(field, "b", Word::Trial);
        self.put(field, "small", Word::TrialHelp);
        if let Some(piece) = self.trial.as_ref().and_then(|trial| trial.game().piece()) {
            field
                .add("i")
                .number("--x", piece.x.into())
                .number("--y", piece.y.into());
        }
        self.buttons(
            parent.add("div.pad"),
            &[Action::Left, Action::SoftDrop, Action::Right],
        );
    }

    fn binding_row(&self, row: &mut Node, keymap: Keymap, control: Control) {
        let name = self.say(names::of_control(control));
        row.add("span").text(name);
        let (caps, keys) = (
            row.add("div.caps"),
            self.settings.bindings(keymap).keys(control),
        );
        for (index, code) in (0..).zip(&keys) {
            let (key, command) = (self.key_name(code), Command::Unbind(keymap, control, index));
            let label = self.fill(Word::RemoveKey, &[key, name]);
            caps.add("button")
                .set("aria-label", &label)
                .set("title", &label)
                .on(command)
                .add("kbd")
                .text(key);
        }
        if keys.is_empty() {
            self.put(caps, "small.warning", Word::NoKey);
        }
        icon_button(
            row,
            icons::ADD,
            &self.fill(Word::AddKey, &[name]),
            Command::Capture(keymap, control),
        );
        let status = row.add("small.warning status").set("role", "status");
        match &self.rebinding {
            Some(Rebinding::Waiting(_, waiting)) if *waiting == control => {
                _ = status.text(self.say(Word::WaitingForKey))
            }
            Some(Rebinding::Conflict { code, to, from }) if *to == control => {
                status.text(&self.fill(
                    Word::Conflict,
                    &[self.key_name(code), self.say(names::of_control(*from))],
                ));
            }
            _ => {}
        }
    }
}
