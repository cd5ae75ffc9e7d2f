//! The menu's page for sharing the game on show.

use crate::app::Command;
use crate::app::menu::{MenuCommand, Shared};
use crate::i18n::Message;
use crate::ui::widgets::{button, text};
use crate::ui::{Node, Ui, node};

pub fn page(ui: &Ui, shared: &Shared) -> Node {
    let row = |label, value: &str, copy, command| {
        (!value.is_empty()).then(|| {
            node("div.row share")
                .child(text(ui, "div.label", label))
                .child(
                    node("input.field")
                        .set("readonly", "")
                        .label(ui.words.get(label))
                        .value(value),
                )
                .child(button(ui, copy, Command::Menu(command)))
        })
    };
    let save = || {
        node("div.actions").child(button(
            ui,
            Message::SaveReplay,
            Command::Menu(MenuCommand::SaveReplay),
        ))
    };
    node("div.body sharing")
        .children(row(
            Message::ReplayLink,
            &shared.link,
            Message::CopyLink,
            MenuCommand::CopyLink,
        ))
        .children(row(
            Message::Position,
            &shared.fumen,
            Message::CopyFumen,
            MenuCommand::CopyFumen,
        ))
        .children((!shared.replay.is_empty()).then(save))
}
