//! The app as a tree of nodes. Each part keeps its place in the tree, so that elements and the focus survive updates.

mod bar;
mod cards;
mod controls;
mod footer;
mod icons;
mod library;
mod mask;
mod menu;
mod names;
mod transport;
mod widgets;
mod workbench;

use super::words::Word;
use super::{App, Command, Node};
use widgets::{icon_button, place};

impl App {
    pub fn page(&self) -> Node {
        let mut page = Node {
            name: "div.game",
            ..Node::default()
        };
        page.set("lang", self.language().tag())
            .set("data-rules", self.rules().name());
        page.number("--ratio", self.platform.room.ratio.max(1))
            .flag("data-running", self.session.is_running())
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
        let layout = self.layout();
        let stage = place(arena.add("div.stage"), layout.bounds())
            .number("--cell", layout.cell)
            .number("--small", layout.small_cell);
        self.cards(
            stage.flag("data-stacked", layout.stacked).add("div"),
            &layout,
        );
        stage.add("canvas").flag("aria-hidden", true);
        self.overlay(stage, &layout);
    }
}
