//! The menu's pages of stored games.

use crate::app::Command;
use crate::app::menu::{MenuCommand, Tab};
use crate::formats::{Summary, date};
use crate::i18n::Message;
use crate::play::Contest;
use crate::storage::{Library, Profile, Turn};
use crate::ui::widgets::{button, choice, group, icon_button, text};
use crate::ui::{Field, Node, Ui, figures, icons, names, node};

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

/// `doomed` is the game that the player is being asked about deleting.
pub fn replays(ui: &Ui, profile: &Profile, doomed: Option<u64>, utc_offset_minutes: i32) -> Node {
    let library = &profile.library;
    let label = ui.words.get(Message::PasteHere);
    let field = node("input.field")
        .label(label)
        .set("placeholder", label.to_owned())
        .value("")
        .on_input(Field::Paste);
    let actions = node("div.actions")
        .child(button(ui, Message::OpenFile, Command::PickFile))
        .child(button(ui, Message::Export, Command::Export));
    let waiting = profile.saves.waiting().iter().rev().map(|game| {
        node("div.row waiting")
            .child(node("span").text(&names::of_contest(ui, game.contest).0))
            .child(text(ui, "small.badge", Message::Waiting))
            .child(node("small").text(&day(game.date, utc_offset_minutes)))
            .child(button(ui, Message::Continue, Command::ShowWaiting(game.id)))
    });
    let games = library.page().iter().map(|game| {
        let name = names::of_contest(ui, game.contest).0;
        let ask = |icon, label, id| {
            icon_button(ui, icon, label, Command::Menu(MenuCommand::AskToDelete(id)))
        };
        if doomed != Some(game.id) {
            return entry(ui, &name, game, utc_offset_minutes).child(ask(
                icons::DELETE,
                Message::Delete,
                Some(game.id),
            ));
        }
        // Cancel takes the place of the button that asked, so that a double click deletes nothing.
        node("div.row entry")
            .child(node("span").text(&name))
            .child(node("b").text(&figures::result(game)))
            .child(node("small"))
            .child(
                text(ui, "button.danger", Message::DeleteForGood)
                    .set("data-agrees", "")
                    .on(Command::Menu(MenuCommand::Delete)),
            )
            .child(ask(icons::CLOSE, Message::Cancel, None))
    });
    let is_empty = library.is_loaded() && library.page().is_empty();
    node("div.body replays")
        .child(node("div.row").child(field))
        .child(actions)
        .child(text(ui, "p.aside", Message::KeptHere))
        .child(node("div").children(waiting))
        .child(pager(ui, library))
        .children(is_empty.then(|| text(ui, "p.empty", Message::NoReplays)))
        .children(games)
}

fn pager(ui: &Ui, library: &Library) -> Node {
    let (number, pager) = (library.page_number(), node("div.pager"));
    if number == 1 && !library.has_older() {
        return pager;
    }
    let turn = |label, turn| button(ui, label, Command::Menu(MenuCommand::TurnPage(turn)));
    pager
        .child(turn(Message::NewerGames, Turn::Newer).enabled(number > 1))
        .child(
            node("span")
                .set("role", "status")
                .text(&ui.words.fill(Message::PageNumber, &[("number", &number)])),
        )
        .child(turn(Message::OlderGames, Turn::Older).enabled(library.has_older()))
}

fn day(date: u64, utc_offset_minutes: i32) -> String {
    date::iso(date.saturating_add_signed(i64::from(utc_offset_minutes) * 60_000))
}

fn entry(ui: &Ui, heading: &str, game: &Summary, utc_offset_minutes: i32) -> Node {
    let day = day(game.date, utc_offset_minutes);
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
