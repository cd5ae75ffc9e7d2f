//! The menu's frame and its tabs.

mod controls;
mod library;
mod modes;
mod settings;
mod share;

use super::widgets::{choice, group, icon_button, notice};
use super::{Node, Ui, icons, node};
use crate::app::menu::{Menu, Tab};
use crate::app::{Command, Scene};
use crate::i18n::Message;
use crate::play::{Contest, Seat};

pub fn menu(ui: &Ui, menu: &Menu, scene: Scene) -> Node {
    let (context, contest) = (scene.context, scene.play.contest());
    let (games, utc_offset) = (
        &context.profile.library,
        context.platform.utc_offset_minutes,
    );
    // Each page has a name of its own, so that it opens scrolled to the top.
    let (title, body) = match menu {
        Menu::Modes => (
            Message::Modes,
            modes::page(ui, contest, &context.profile.saves),
        ),
        Menu::Settings => (Message::Settings, settings::page(ui)),
        Menu::Controls(state) => (Message::Controls, controls::page(ui, state)),
        Menu::Records(shown) => (
            Message::Records,
            library::records(ui, games, *shown, utc_offset),
        ),
        Menu::Replays { doomed } => (
            Message::Replays,
            library::replays(ui, &context.profile, *doomed, utc_offset),
        ),
        Menu::Share(shared) => (Message::Replays, share::page(ui, shared)),
    };
    let tab = |label, tab| choice(ui.words.get(label), label == title, Command::OpenMenu(tab));
    let tabs = group(ui, "div.tabs", Message::Menu)
        .child(tab(Message::Modes, Tab::Modes))
        .child(tab(Message::Settings, Tab::Settings))
        .child(tab(
            Message::Controls,
            Tab::Controls(scene.situation().keymap(ui.device, Seat::Left)),
        ))
        .child(tab(
            Message::Records,
            Tab::Records(if contest.keeps_records() {
                contest
            } else {
                Contest::Marathon
            }),
        ))
        .child(tab(Message::Replays, Tab::Replays));
    let dialog = node("div.panel")
        .set("part", "menu")
        .set("role", "dialog")
        .label(ui.words.get(Message::Menu))
        .set("tabindex", "-1")
        .child(node("div.head").child(tabs).child(icon_button(
            ui,
            icons::CLOSE,
            Message::Close,
            Command::CloseMenu,
        )))
        .child(notice(ui, context.outbox.notice))
        .child(body);
    node("div.shade")
        .child(node("div.outside").on(Command::CloseMenu))
        .child(dialog)
}
