//! The bar above the game: the way home, the rule sets, hint, pause, mute and the menu.

use super::widgets::{icon_button, rule_set_switch, unseen, wordmark};
use super::{Node, Ui, icons, node};
use crate::app::menu::Tab;
use crate::app::{Command, Scene};
use crate::i18n::Message;
use crate::input::Control;
use crate::settings::{Change, Switch};

pub fn bar(ui: &Ui, scene: Scene) -> Node {
    let (paused, running) = (scene.play.is_paused(), scene.play.session().is_running());
    let muted = scene.context.attributes.muted;
    let hint = icon_button(ui, icons::HINT, Message::Hint, Command::Use(Control::Hint));
    let pause = icon_button(
        ui,
        if paused { icons::PLAY } else { icons::PAUSE },
        Message::Pause,
        Command::Use(Control::Pause),
    );
    let toggle_sound = Command::Change(Change::Switch(Switch::Muted, !muted));
    let mute = icon_button(
        ui,
        if muted { icons::MUTED } else { icons::SOUND },
        Message::Mute,
        toggle_sound,
    );
    let tools = node("div.tools")
        .child(
            hint.set("data-spare", "")
                .enabled(running && scene.play.offers_hint()),
        )
        .child(
            pause
                .flag("aria-pressed", paused)
                .enabled(paused || running),
        )
        .child(mute.flag("aria-pressed", muted))
        .child(icon_button(
            ui,
            icons::MENU,
            Message::Menu,
            Command::OpenMenu(Tab::Settings),
        ));
    let home = node("button.logo-button")
        .set("title", ui.words.get(Message::Home).to_owned())
        .on(Command::OpenMenu(Tab::Home))
        .child(icons::icon(icons::HOME))
        .child(unseen(ui, Message::Home))
        .child(wordmark(ui));
    node("div.bar")
        .set("part", "bar")
        .child(home)
        .child(rule_set_switch(ui, scene.rule_set(), &Command::ChooseRules))
        .child(tools)
}
