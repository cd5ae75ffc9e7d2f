//! The menu's Settings page, and the row for each kind of setting.

use crate::app::Command;
use crate::i18n::{Language, Message};
use crate::settings::{Change, Slider, Switch, TouchMode};
use crate::ui::widgets::{choice, group, text};
use crate::ui::{Field, Node, Ui, node};

pub fn page(ui: &Ui) -> Node {
    let language = |name, language| {
        choice(
            name,
            language == ui.settings.language,
            Command::Change(Change::Language(language)),
        )
    };
    let languages = group(ui, "div.switch", Message::Language)
        .child(language(ui.words.get(Message::Automatic), None))
        .children(Language::ALL.map(|each| language(each.name(), Some(each))));
    let touch = |name, mode| {
        choice(
            ui.words.get(name),
            mode == ui.settings.touch,
            Command::Change(Change::Touch(mode)),
        )
    };
    let touch_modes = group(ui, "div.switch", Message::Touch)
        .child(touch(Message::Both, TouchMode::Both))
        .child(touch(Message::Gestures, TouchMode::Gestures))
        .child(touch(Message::Buttons, TouchMode::Buttons));
    node("div.body settings")
        .child(slider(ui, Slider::Music))
        .child(slider(ui, Slider::Effects))
        .child(
            node("div.row")
                .child(text(ui, "span", Message::Language))
                .child(languages),
        )
        .child(
            node("div.row")
                .child(text(ui, "span", Message::Touch))
                .child(touch_modes),
        )
        .child(toggle(ui, Message::Ghost, Switch::Ghost))
        .child(toggle(ui, Message::Grid, Switch::Grid))
        .child(toggle(ui, Message::SevenColours, Switch::SevenColours))
        .child(toggle(ui, Message::ColourBlind, Switch::ColourBlind))
        .child(toggle(ui, Message::Patterns, Switch::Patterns))
}

pub fn toggle(ui: &Ui, label: Message, switch: Switch) -> Node {
    let is_on = switch.get(ui.settings);
    text(ui, "button.row toggle", label)
        .set("role", "switch")
        .flag("aria-checked", is_on)
        .on(Command::Change(Change::Switch(switch, !is_on)))
}

pub fn slider(ui: &Ui, slider: Slider) -> Node {
    let value = slider.get(ui.settings).to_string();
    let milliseconds = || ui.words.fill(Message::Milliseconds, &[("time", &value)]);
    let (label, shown) = match slider {
        Slider::Music => (Message::Music, format!("{value}%")),
        Slider::Effects => (Message::Effects, format!("{value}%")),
        Slider::Das => (Message::Das, milliseconds()),
        Slider::Arr => (Message::Arr, milliseconds()),
        Slider::SoftDrop if ui.settings.handling.soft_drop_factor.is_none() => (
            Message::SoftDropSpeed,
            ui.words.get(Message::Instant).into(),
        ),
        Slider::SoftDrop => (Message::SoftDropSpeed, format!("{value}×")),
        Slider::StartLevel => (Message::StartLevel, value.clone()),
    };
    let input = |name| {
        node(name)
            .label(ui.words.get(label))
            .on_input(Field::Setting(slider))
    };
    let row = node("div.row slider").child(text(ui, "span", label));
    // Players know their timings to the millisecond, and want to type them.
    let row = if let Slider::Das | Slider::Arr = slider {
        let (_, unit) = ui.words.around_blank(Message::Milliseconds);
        row.child(
            input("input.number")
                .set("inputmode", "numeric")
                .value(&value),
        )
        .child(node("b").text(unit))
    } else {
        row.child(node("b").text(&shown))
    };
    let (least, most) = slider.range().into_inner();
    row.child(
        input("input.range")
            .set("type", "range")
            .set("aria-valuetext", shown)
            .set("min", least.to_string())
            .set("max", most.to_string())
            .value(&value),
    )
}
