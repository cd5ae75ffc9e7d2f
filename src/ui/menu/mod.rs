//! The menu's frame and its tabs, over the home screen if that is open.

mod controls;
mod library;
mod settings;
mod share;

use super::widgets::{choice, group, icon_button, notice};
use super::{Node, Ui, home, icons, node};
use crate::app::menu::{Menu, Tab};
use crate::app::{Command, Scene};
use crate::i18n::Message;
use crate::play::{Contest, Seat};

pub fn menu(ui: &Ui, menu: &Menu, scene: Scene) -> Node {
    node("div")
        .children(
            scene
                .has_home
                .then(|| home::home(ui, scene, menu.is_home())),
        )
        .children(dialog(ui, menu, scene))
}

/// The records of the game in play, if it keeps any.
pub fn records_tab(scene: Scene) -> Tab {
    let contest = scene.play.contest();
    Tab::Records(if contest.keeps_records() {
        contest
    } else {
        Contest::Marathon
    })
}

fn dialog(ui: &Ui, menu: &Menu, scene: Scene) -> Option<Node> {
    let context = scene.context;
    let (games, utc_offset) = (
        &context.profile.library,
        context.platform.utc_offset_minutes,
    );
    // Each page has a name of its own, so that it opens scrolled to the top.
    let (title, body) = match menu {
        Menu::Home => return None,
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
        .child(tab(Message::Settings, Tab::Settings))
        .child(tab(
            Message::Controls,
            Tab::Controls(scene.situation().keymap(ui.device, Seat::Left)),
        ))
        .child(tab(Message::Records, records_tab(scene)))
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
    let shade = node("div.shade")
        .child(node("div.outside").on(Command::CloseMenu))
        .child(dialog);
    Some(shade)
}
