//! The menu's pages of stored games, and the page for sharing one.

use super::icons;
use super::widgets::{choice, icon_button};
use crate::app::exchange::ExchangeCommand;
use crate::app::news::result_text;
use crate::app::panel::Panel;
use crate::app::words::Word;
use crate::app::{App, Command, Node};
use crate::formats::{Summary, date};
use crate::play::Contest;
use crate::text::{digits, join};

const LONGEST_LIST: usize = 200;

impl App {
    pub(super) fn records_page(&self, body: &mut Node, shown: Contest) {
        let chips = self.group(body, "div.chips", Word::Records);
        for contest in Contest::ALL
            .into_iter()
            .filter(|contest| contest.keeps_records())
        {
            choice(
                chips,
                &self.describe(contest)[0],
                contest == shown,
                Command::Open(Panel::Records(contest)),
            );
        }
        let table = self.records.table(shown);
        if table.is_empty() {
            self.put(body, "p.empty", Word::NoRecords);
        }
        for (rank, game) in (1..).zip(&table) {
            self.game_row(body, &digits(rank), game);
        }
    }

    pub(super) fn replays_page(&self, body: &mut Node) {
        let field = body
            .add("div.row")
            .add("input.field")
            .set("aria-label", self.say(Word::PasteHere));
        field
            .set("placeholder", self.say(Word::PasteHere))
            .set(".value", "")
            .on(Command::Exchange(ExchangeCommand::OpenText));
        let actions = body.add("div.actions");
        self.button(
            actions,
            Word::OpenFile,
            Command::Exchange(ExchangeCommand::PickFile),
        );
        self.button(
            actions,
            Word::Export,
            Command::Exchange(ExchangeCommand::Export),
        );
        if self.records.games.is_empty() {
            self.put(body, "p.empty", Word::NoReplays);
        }
        for game in self.records.games.iter().take(LONGEST_LIST) {
            self.game_row(body, &self.describe(game.contest)[0], game);
        }
    }

    fn game_row(&self, body: &mut Node, heading: &str, game: &Summary) {
        let row = body.add("div.row entry");
        row.add("span").text(heading);
        row.add("b").text(&result_text(game));
        let local = game
            .date
            .saturating_add_signed(i64::from(self.platform.utc_offset_minutes) * 60_000);
        row.add("small").text(&join(&[
            &self.fill(Word::LineCount, &[&digits(game.lines)]),
            "\n",
            &date::iso(local),
        ]));
        icon_button(
            row,
            icons::PLAY,
            self.say(Word::Watch),
            Command::Exchange(ExchangeCommand::Watch(game.id)),
        );
    }

    pub(super) fn share_page(&self, body: &mut Node) {
        let shared = &self.shared;
        for (label, text, word, command) in [
            (
                Word::ReplayLink,
                &shared.link,
                Word::CopyLink,
                ExchangeCommand::CopyLink,
            ),
            (
                Word::Position,
                &shared.fumen,
                Word::CopyFumen,
                ExchangeCommand::CopyFumen,
            ),
        ] {
            if !text.is_empty() {
                let row = body.add("div.row share");
                self.put(row, "div.label", label);
                row.add("input.field")
                    .set("readonly", "")
                    .set("aria-label", self.say(label))
                    .set(".value", text);
                self.button(row, word, Command::Exchange(command));
            }
        }
        if !shared.replay.is_empty() {
            self.button(
                body.add("div.actions"),
                Word::SaveReplay,
                Command::Exchange(ExchangeCommand::SaveReplay),
            );
        }
    }
}
