//! The controls that every screen is made of.

use super::icons;
use crate::app::words::Word;
use crate::app::{App, Command, Node};
use crate::formats::Setting;
use crate::text::digits;
use crate::view::Rect;

/// Sets a node's box, in device pixels within the stage.
pub fn place(node: &mut Node, rect: Rect) -> &mut Node {
    node.number("--x", rect.x)
        .number("--y", rect.y)
        .number("--w", rect.width)
        .number("--h", rect.height)
}

pub fn icon_button<'a>(
    parent: &'a mut Node,
    icon: &str,
    label: &str,
    command: Command,
) -> &'a mut Node {
    let button = parent
        .add("button.icon")
        .set("aria-label", label)
        .set("title", label)
        .on(command);
    icons::draw(button, icon);
    button
}

/// One of the buttons of a group in which one is chosen.
pub fn choice<'a>(group: &'a mut Node, text: &str, chosen: bool, command: Command) -> &'a mut Node {
    group
        .add("button")
        .flag("aria-pressed", chosen)
        .on(command)
        .text(text)
}

impl App {
    pub(super) fn put<'a>(
        &self,
        parent: &'a mut Node,
        name: &'static str,
        word: Word,
    ) -> &'a mut Node {
        parent.add(name).text(self.say(word))
    }

    pub(super) fn button<'a>(
        &self,
        parent: &'a mut Node,
        word: Word,
        command: Command,
    ) -> &'a mut Node {
        self.put(parent, "button.plain", word).on(command)
    }

    pub(super) fn group<'a>(
        &self,
        parent: &'a mut Node,
        name: &'static str,
        label: Word,
    ) -> &'a mut Node {
        parent
            .add(name)
            .set("role", "group")
            .set("aria-label", self.say(label))
    }

    pub(super) fn slider(
        &self,
        parent: &mut Node,
        label: Word,
        setting: Setting,
        shown: &dyn Fn(&str) -> String,
    ) {
        let ((least, most), value) = (setting.range(), digits(self.settings.get(setting).into()));
        let (row, shown) = (parent.add("div.row slider"), shown(&value));
        self.put(row, "span", label);
        // Players know their timings to the millisecond, and want to type them.
        let typed = matches!(setting, Setting::Das | Setting::Arr);
        if typed {
            let field = row
                .add("input.number")
                .set("inputmode", "numeric")
                .set("aria-label", self.say(label));
            field.set(".value", &value).on(Command::Slide(setting));
        }
        row.add("b").text(
            shown
                .strip_prefix(value.as_str())
                .filter(|_| typed)
                .unwrap_or(&shown),
        );
        let input = row
            .add("input.range")
            .set("type", "range")
            .set("aria-label", self.say(label))
            .set("aria-valuetext", &shown);
        input
            .number("min", least.into())
            .number("max", most.into())
            .set(".value", &value)
            .on(Command::Slide(setting));
    }

    pub(super) fn toggle(&self, parent: &mut Node, label: Word, setting: Setting) {
        let on = self.settings.is_on(setting);
        self.put(parent, "button.row toggle", label)
            .set("role", "switch")
            .flag("aria-checked", on)
            .on(Command::Set(setting, (!on).into()));
    }

    /// A setting whose values from 0 up have these names.
    pub(super) fn pick(&self, parent: &mut Node, label: Word, setting: Setting, names: &[Word]) {
        let row = parent.add("div.row");
        self.put(row, "span", label);
        let group = self.group(row, "div.switch", label);
        for (value, &name) in (0..).zip(names) {
            choice(
                group,
                self.say(name),
                self.settings.get(setting) == value,
                Command::Set(setting, value),
            );
        }
    }
}
