//! The app as a tree of nodes: the bar, the cards around the well, the mask over it and the keys below.

mod icons;

use super::words::Word;
use super::{App, Command, Node, Stage};
use crate::engine::{Action, Rules};
use crate::input::{Bindings, Control};
use crate::text::digits;
use crate::view::Rect;

fn place(node: &mut Node, rect: Rect) -> &mut Node {
    node.number("--x", rect.x)
        .number("--y", rect.y)
        .number("--w", rect.width)
        .number("--h", rect.height)
}

impl App {
    fn say(&self, word: Word) -> &'static str {
        self.language().say(word)
    }

    pub fn page(&self) -> Node {
        let layout = self.layout();
        let mut page = Node {
            name: "div.game",
            ..Node::default()
        };
        page.set("lang", self.language().tag())
            .set("data-rules", self.rules().name())
            .number("--ratio", self.room.ratio.max(1));
        self.bar(page.add("div.bar"));
        let arena = page
            .add("div.arena")
            .set("tabindex", "0")
            .set("role", "application")
            .set("aria-label", self.say(Word::Surface));
        let stage = place(arena.add("div.stage"), layout.bounds())
            .number("--cell", layout.cell)
            .number("--small", layout.small_cell);
        stage.flag("data-stacked", layout.stacked);
        let cards = stage.add("div");
        place(cards.add("div.frame"), layout.well);
        place(cards.add("div.card"), layout.next)
            .add("div.label")
            .text(self.say(Word::Next));
        let stats = place(cards.add("div.stats"), layout.stats).add("div.card");
        let game = &self.session.game;
        for (name, word, value) in [
            ("div.stat lead", Word::Score, game.score()),
            ("div.stat", Word::Lines, game.lines().into()),
        ] {
            let stat = stats.add(name);
            stat.add("div.label").text(self.say(word));
            stat.add("div.value").text(&digits(value));
        }
        stage.add("canvas").flag("aria-hidden", true);
        self.mask(stage, layout.well);
        self.keys(page.add("div.keys"));
        page
    }

    fn bar(&self, bar: &mut Node) {
        bar.add("div.logo").text(self.say(Word::Title));
        let switch = bar
            .add("div.switch")
            .set("role", "group")
            .set("aria-label", self.say(Word::RuleSet));
        for (rules, word) in Rules::ALL.into_iter().zip([Word::Classic, Word::Arcade]) {
            switch
                .add("button")
                .flag("aria-pressed", rules == self.rules())
                .text(self.say(word))
                .on(Command::ChooseRules(rules));
        }
        let tools = bar.add("div.tools");
        let paused = self.session.stage() == Stage::Paused;
        for (word, on, icon, command) in [
            (
                Word::Pause,
                paused,
                if paused { icons::PLAY } else { icons::PAUSE },
                Command::TogglePause,
            ),
            (
                Word::Mute,
                self.muted,
                if self.muted {
                    icons::MUTED
                } else {
                    icons::SOUND
                },
                Command::ToggleMute,
            ),
        ] {
            icons::draw(
                tools
                    .add("button.icon")
                    .set("aria-label", self.say(word))
                    .flag("aria-pressed", on)
                    .on(command),
                icon,
            );
        }
    }

    fn mask(&self, stage: &mut Node, well: Rect) {
        let bindings = Bindings::keyboard(self.rules());
        let (title, prompt, key) = match self.session.stage() {
            Stage::Playing => return,
            _ if self.session.is_sweeping(self.now) && self.session.stage() == Stage::Over => {
                return;
            }
            Stage::Ready => (Word::Title, Word::PressToStart, "Space"),
            Stage::Paused => (
                Word::Paused,
                Word::PressToResume,
                bindings.keys(Control::Pause).next().unwrap_or_default(),
            ),
            Stage::Over => (Word::GameOver, Word::PressToRetry, "Space"),
        };
        let mask = place(stage.add("div.mask"), well)
            .flag("data-thin", self.session.is_sweeping(self.now));
        mask.add("div.title").text(self.say(title));
        if self.session.stage() == Stage::Over {
            mask.add("div.label").text(self.say(Word::FinalScore));
            mask.add("div.result")
                .text(&digits(self.session.game.score()));
        }
        let (before, after) = self.language().around(prompt);
        let button = mask.add("button.prompt").on(Command::Proceed).text(before);
        button.add("kbd").text(self.key_label(key));
        button.text(after);
    }

    fn key_label<'a>(&self, code: &'a str) -> &'a str {
        match code {
            "Space" => self.say(Word::Space),
            "ArrowLeft" => "←",
            "ArrowRight" => "→",
            "ArrowUp" => "↑",
            "ArrowDown" => "↓",
            "Escape" => "Esc",
            _ => code.strip_prefix("Key").unwrap_or(code),
        }
    }

    fn keys(&self, keys: &mut Node) {
        use Control::{Pause, Play};
        let bindings = Bindings::keyboard(self.rules());
        let groups: [(Word, &[Control]); 6] = [
            (Word::Move, &[Play(Action::Left), Play(Action::Right)]),
            (Word::Turn, &[Play(Action::RotateCw)]),
            (Word::Drop, &[Play(Action::SonicDrop)]),
            (Word::SoftDrop, &[Play(Action::SoftDrop)]),
            (Word::HardDrop, &[Play(Action::HardDrop)]),
            (Word::Pause, &[Pause]),
        ];
        for (word, controls) in groups {
            let codes: Vec<_> = controls
                .iter()
                .flat_map(|&control| bindings.keys(control))
                .collect();
            if !codes.is_empty() {
                let hint = keys.add("span");
                codes
                    .iter()
                    .for_each(|code| _ = hint.add("kbd").text(self.key_label(code)));
                hint.text(self.say(word));
            }
        }
    }
}
