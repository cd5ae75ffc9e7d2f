//! The app as a tree of nodes. Each part keeps its place in the tree, so that elements and the focus survive updates.

mod bar;
mod cards;
mod coach;
mod controls;
mod footer;
mod icons;
mod library;
mod mask;
mod menu;
mod names;
mod result;
mod transport;
mod widgets;
mod workbench;

use super::scene::bounds;
use super::words::Word;
use super::{App, Command, Node};
use crate::view::Layout;
use widgets::{icon_button, place};

impl App {
    pub fn page(&self) -> Node {
        let mut page = Node {
            name: "div.game",
            ..Node::default()
        };
        page.set("lang", self.language().tag())
            .set("data-rules", self.rules().name())
            .flag("data-match", self.rival_game().is_some());
        page.number("--ratio", self.platform.room.ratio.max(1))
            .flag("data-running", self.session.is_running() && !self.is_demo())
            .flag(
                "data-editing",
                self.editor.is_some() && self.viewer.is_none(),
            );

        let screen = page
            .add("div.screen")
            .set("part", "screen")
            .flag("data-buttons", self.shows_buttons());
        if self.panel.is_some() {
            screen.set("inert", "");
        }
        self.bar(screen.add("div.bar").set("part", "bar"));
        self.notice(screen, self.panel.is_none());
        self.arena(
            screen
                .add("div.arena")
                .set("tabindex", "0")
                .set("role", "application")
                .set("aria-label", self.say(Word::Surface)),
        );
        let deck = screen.add("div.deck");
        match &self.viewer {
            Some(viewer) => self.transport(deck, viewer),
            None if self.is_practising() => self.workbench(deck),
            None => {}
        }
        self.footer(screen);

        page.add("div.live")
            .set("aria-live", "polite")
            .flag("aria-atomic", true)
            .text(&self.announcement);
        if let Some(panel) = self.panel {
            self.menu(page.add("div.shade"), panel);
        }
        page
    }

    fn notice(&self, parent: &mut Node, here: bool) {
        let notice = parent.add("div.notice").set("role", "status");
        if let Some(word) = self.notice.filter(|_| here) {
            self.put(notice, "span", word);
            icon_button(
                notice,
                icons::CLOSE,
                self.say(Word::Dismiss),
                Command::Dismiss,
            );
        }
    }

    fn arena(&self, arena: &mut Node) {
        let layouts = self.layouts();
        let stage = place(arena.add("div.stage"), bounds(&layouts))
            .number("--cell", layouts[0].cell)
            .number("--small", layouts[0].small_cell);
        let cards = stage.flag("data-stacked", layouts[0].stacked).add("div");
        for seat in 0..layouts.len() {
            self.cards(cards, seat, &layouts);
        }
        for seat in 0..2 {
            let area = layouts.get(seat).map(Layout::bounds).unwrap_or_default();
            place(stage.add("canvas"), area).flag("aria-hidden", true);
        }
        self.overlay(stage, &layouts);
    }
}
