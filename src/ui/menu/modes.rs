//! The menu's Modes page.

use super::settings::slider;
use crate::app::Command;
use crate::i18n::Message;
use crate::play::Contest;
use crate::settings::Slider;
use crate::storage::Saves;
use crate::ui::widgets::{button, choice, text};
use crate::ui::{Node, Ui, names, node};

pub fn page(ui: &Ui, in_play: Contest, saves: &Saves) -> Node {
    let modes = Contest::ALL
        .into_iter()
        .filter(|contest| contest.rule_set().has_modes());
    let tiles = modes.map(|contest| {
        let (name, goal) = names::of_contest(ui, contest);
        choice(&name, contest == in_play, Command::Choose(contest))
            .child(node("small").text(&goal))
            .children(
                saves
                    .waiting_in(contest)
                    .map(|_| text(ui, "small.badge", Message::Waiting)),
            )
    });
    node("div.body modes")
        .child(node("div.tiles").children(tiles))
        .child(slider(ui, Slider::StartLevel))
        .child(node("div.actions").child(button(ui, Message::Demo, Command::WatchDemo)))
}
