//! Practice's toolbar and editor, and the drill's advice.

use super::widgets::{icon_button, place};
use super::{icons, names};
use crate::app::exchange::ExchangeCommand;
use crate::app::practice::{EditCommand, Editor};
use crate::app::words::Word;
use crate::app::{App, Command, Node};
use crate::engine::{Brick, Kind};
use crate::formats::Setting;
use crate::input::Control;
use crate::play::{Fault, History};
use crate::view::{Look, Rect};

impl App {
    pub(super) fn workbench(&self, deck: &mut Node) {
        let tools = deck.add("div.line");
        let can_undo = History::can_undo(self.session.recorder.recording());
        icon_button(
            tools,
            icons::UNDO,
            self.say(Word::Undo),
            Command::Use(Control::Undo),
        )
        .enabled(can_undo);
        icon_button(
            tools,
            icons::REDO,
            self.say(Word::Redo),
            Command::Use(Control::Redo),
        )
        .enabled(self.session.history.can_redo());
        self.put(tools, "button", Word::Edit)
            .flag("aria-pressed", self.editor.is_some())
            .on(Command::Edit(EditCommand::Toggle));
        let drill = self.settings.is_on(Setting::Drill);
        let button = self
            .put(tools, "button", Word::Drill)
            .set("title", self.say(Word::DrillHelp));
        button
            .flag("aria-pressed", drill)
            .on(Command::Set(Setting::Drill, (!drill).into()));
        icon_button(
            tools,
            icons::SHARE,
            self.say(Word::Share),
            Command::Exchange(ExchangeCommand::Share),
        );
        if let Some(editor) = &self.editor {
            self.editor_tools(deck, editor);
        }
    }

    fn editor_tools(&self, deck: &mut Node, editor: &Editor) {
        let palette = self.group(deck, "div.line palette", Word::Brush);
        for brick in (1..=8).filter_map(Brick::from_code) {
            let swatch = palette
                .add("button")
                .flag("aria-pressed", brick == editor.brush)
                .on(Command::Edit(EditCommand::Brush(brick)));
            swatch
                .set(
                    "--brick",
                    &Look::of(self.rules()).colour(brick, self.options()).css(),
                )
                .text(&String::from(brick.letter()));
        }
        let fields = deck.add("div.line");
        let held = self
            .session
            .game()
            .hold()
            .map(Kind::letter)
            .map(String::from)
            .unwrap_or_default();
        for (name, word, value, command) in [
            (
                "input.field",
                Word::Queue,
                &editor.queue,
                EditCommand::Queue,
            ),
            ("input.field short", Word::Hold, &held, EditCommand::Hold),
        ] {
            let field = fields
                .add(name)
                .set("aria-label", self.say(word))
                .set("placeholder", self.say(word));
            field
                .set("autocapitalize", "characters")
                .set("spellcheck", "false")
                .set(".value", value)
                .on(Command::Edit(command));
        }
        self.put(fields, "button", Word::ClearBoard)
            .on(Command::Edit(EditCommand::ClearBoard));
    }

    pub(super) fn drill_advice(&self, stage: &mut Node, well: Rect, fault: &Fault) {
        let advice = place(stage.add("div.callout advice"), well).set("role", "status");
        self.put(advice, "div", Word::ShortestKeys);
        for stroke in &fault.shortest {
            let name = self.say(names::of_control(Control::Play(stroke.action)));
            advice.add("div").text(&if stroke.held {
                self.fill(Word::KeepHeld, &[name])
            } else {
                name.into()
            });
        }
        self.put(advice, "div", Word::HardDrop);
    }
}
