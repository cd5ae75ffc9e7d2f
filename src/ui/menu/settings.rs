//! The menu's Settings page, and the row for each kind of setting.

use crate::app::Command;
use crate::app::menu::Correction;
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
    let (label, shown) = describe(ui, slider);
    node("div.row slider")
        .child(text(ui, "span", label))
        .child(node("b").text(&shown))
        .child(range(ui, slider))
}

/// A slider with a field. Players know their timings to the millisecond, and want to type them.
pub fn timing(ui: &Ui, slider: Slider, correction: Option<Correction>) -> Node {
    let (label, shown) = describe(ui, slider);
    let most = slider.range().into_inner().1;
    let note = match correction {
        None => String::new(),
        Some(Correction::Rounded) => ui.words.fill(Message::Rounded, &[("time", &shown)]),
        Some(Correction::OutOfRange) => ui.words.fill(Message::TimingRange, &[("most", &most)]),
        Some(Correction::NotANumber) => ui.words.get(Message::NotANumber).into(),
    };
    let note = node("small.warning").set("role", "status").text(&note);
    let field = node("input.number")
        .label(ui.words.get(label))
        .set("inputmode", "decimal")
        .set("enterkeyhint", "done")
        .value(&slider.get(ui.settings).to_string())
        .on_input(Field::Timing(slider));
    let (_, unit) = ui.words.around_blank(Message::Milliseconds);
    node("div.row slider")
        .child(text(ui, "span", label).child(note))
        .child(field)
        .child(node("b").text(unit))
        .child(range(ui, slider))
}

/// Its label, and its value in words.
fn describe(ui: &Ui, slider: Slider) -> (Message, String) {
    let value = slider.get(ui.settings);
    let milliseconds = || ui.words.fill(Message::Milliseconds, &[("time", &value)]);
    match slider {
        Slider::Music => (Message::Music, format!("{value}%")),
        Slider::Effects => (Message::Effects, format!("{value}%")),
        Slider::Das => (Message::Das, milliseconds()),
        Slider::Arr => (Message::Arr, milliseconds()),
        Slider::Dcd => (Message::Dcd, milliseconds()),
        Slider::SoftDrop if ui.settings.handling.soft_drop_factor.is_none() => (
            Message::SoftDropSpeed,
            ui.words.get(Message::Instant).into(),
        ),
        Slider::SoftDrop => (Message::SoftDropSpeed, format!("{value}×")),
        Slider::StartLevel => (Message::StartLevel, value.to_string()),
    }
}

fn range(ui: &Ui, slider: Slider) -> Node {
    let (label, shown) = describe(ui, slider);
    let (least, most) = slider.range().into_inner();
    node("input.range")
        .label(ui.words.get(label))
        .set("type", "range")
        .set("aria-valuetext", shown)
        .set("min", least.to_string())
        .set("max", most.to_string())
        .value(&slider.get(ui.settings).to_string())
        .on_input(Field::Setting(slider))
}
