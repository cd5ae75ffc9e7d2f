//! The Controls page's section on touch: its settings, and what each gesture and button does.

use crate::app::Command;
use crate::engine::Rules;
use crate::i18n::Message;
use crate::input::Control;
use crate::settings::{Change, Switch, TouchMode};
use crate::ui::footer::lesson;
use crate::ui::menu::settings::toggle;
use crate::ui::widgets::{choice, group, text};
use crate::ui::{Node, Ui, icons, names, node};

pub fn section(ui: &Ui, rules: &Rules) -> Node {
    let mode = |name, mode| {
        let change = Command::Change(Change::Touch(mode));
        choice(ui.words.get(name), mode == ui.settings.touch, change)
    };
    let modes = group(ui, "div.switch", Message::Touch)
        .child(mode(Message::Both, TouchMode::Both))
        .child(mode(Message::Gestures, TouchMode::Gestures))
        .child(mode(Message::Buttons, TouchMode::Buttons));
    let buttons = rules.actions().iter().map(|&action| {
        let name = ui.words.get(names::of_control(Control::Play(action)));
        node("span")
            .child(icons::icon(icons::of_action(action)))
            .text(name)
    });
    node("div.touch")
        .child(
            node("div.row")
                .child(text(ui, "span", Message::Touch))
                .child(modes),
        )
        .child(text(ui, "div.label", Message::Gestures))
        .child(lesson::gestures(ui, rules, true))
        .child(text(ui, "div.label", Message::Buttons))
        .child(node("div.meanings").children(buttons))
        .child(toggle(ui, Message::LeftHanded, Switch::LeftHanded))
}
