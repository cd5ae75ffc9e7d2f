//! The menu's pages of stored games.

use crate::app::Command;
use crate::app::menu::Tab;
use crate::formats::{Summary, date};
use crate::i18n::Message;
use crate::play::Contest;
use crate::storage::Library;
use crate::ui::widgets::{button, choice, group, icon_button, text};
use crate::ui::{Field, Node, Ui, figures, icons, names, node};

const LONGEST_LIST: usize = 200;

pub fn records(ui: &Ui, library: &Library, shown: Contest, utc_offset_minutes: i32) -> Node {
    let contests = Contest::ALL
        .into_iter()
        .filter(|contest| contest.keeps_records());
    let chips = contests.map(|contest| {
        choice(
            &names::of_contest(ui, contest).0,
            contest == shown,
            Command::OpenMenu(Tab::Records(contest)),
        )
    });
    let table = library.table(shown);
    node("div.body records")
        .child(group(ui, "div.chips", Message::Records).children(chips))
        .children(
            table
                .is_empty()
                .then(|| text(ui, "p.empty", Message::NoRecords)),
        )
        .children(
            (1u32..)
                .zip(&table)
                .map(|(rank, game)| entry(ui, &rank.to_string(), game, utc_offset_minutes)),
        )
}

pub fn replays(ui: &Ui, library: &Library, utc_offset_minutes: i32) -> Node {
    let label = ui.words.get(Message::PasteHere);
    let field = node("input.field")
        .label(label)
        .set("placeholder", label.to_owned())
        .value("")
        .on_input(Field::Paste);
    let actions = node("div.actions")
        .child(button(ui, Message::OpenFile, Command::PickFile))
        .child(button(ui, Message::Export, Command::Export));
    let games = library.games.iter().take(LONGEST_LIST);
    node("div.body replays")
        .child(node("div.row").child(field))
        .child(actions)
        .children(
            library
                .games
                .is_empty()
                .then(|| text(ui, "p.empty", Message::NoReplays)),
        )
        .children(games.map(|game| {
            entry(
                ui,
                &names::of_contest(ui, game.contest).0,
                game,
                utc_offset_minutes,
            )
        }))
}

fn entry(ui: &Ui, heading: &str, game: &Summary, utc_offset_minutes: i32) -> Node {
    let day = date::iso(
        game.date
            .saturating_add_signed(i64::from(utc_offset_minutes) * 60_000),
    );
    let lines = ui.words.fill(Message::LineCount, &[("lines", &game.lines)]);
    node("div.row entry")
        .child(node("span").text(heading))
        .child(node("b").text(&figures::result(game)))
        .child(node("small").text(&format!("{lines}\n{day}")))
        .child(icon_button(
            ui,
            icons::PLAY,
            Message::Watch,
            Command::WatchStored(game.id),
        ))
}
