//! Below the game: the keys in force, or for fingers the buttons or the gestures.

use super::widgets::icon_button;
use super::{icons, names};
use crate::app::viewer::Viewer;
use crate::app::words::Word;
use crate::app::{App, Command, Node};
use crate::engine::Action;
use crate::input::{Control, Device, Keymap};
use crate::text::split;

impl App {
    pub(super) fn footer(&self, screen: &mut Node) {
        if self.shows_buttons() {
            use Action::{
                HardDrop, Hold, Left, Right, Rotate180, RotateCcw, RotateCw, SoftDrop, SonicDrop,
            };
            self.buttons(screen.add("div.pad left"), &[Left, SoftDrop, Right]);
            self.buttons(
                screen.add("div.pad right"),
                &[Rotate180, RotateCcw, RotateCw, Hold, SonicDrop, HardDrop],
            );
            return;
        }
        let keys = screen.add("div.keys").set("part", "keys");
        if let Some(viewer) = &self.viewer {
            let hints = [
                ("Space", Word::PlayReplay),
                ("ArrowUp ArrowDown", Word::ChangeSpeed),
                ("ArrowLeft ArrowRight", Word::Step),
                (
                    "Enter",
                    if matches!(**viewer, Viewer::Review(_)) {
                        Word::TryAgain
                    } else {
                        Word::PlayFromHere
                    },
                ),
                ("Escape", Word::Close),
            ];
            let skipped = if self.device != Device::Keyboard {
                hints.len()
            } else if viewer.playback().is_some() {
                0
            } else {
                2
            };
            for &(codes, word) in &hints[skipped..] {
                let hint = keys.add("span");
                split(codes, b' ')
                    .into_iter()
                    .for_each(|code| _ = hint.add("kbd").text(self.key_name(code)));
                hint.text(self.say(word));
            }
        } else if self.editor.is_some() && self.device == Device::Touch {
            self.put(keys, "span", Word::DragToPaint);
        } else if self.device == Device::Touch {
            let words = [
                Word::DragToMove,
                Word::TapToTurn,
                Word::FlickToDrop,
                Word::FlickToHold,
            ];
            for &word in &words[..3 + usize::from(self.rules().allows(Action::Hold))] {
                self.put(keys, "span", word);
            }
        } else if self.is_with_friend() {
            let pads = self.pads.iter().filter(|pad| pad.connected).count();
            for seat in 0..2 {
                let guide = keys.add("div");
                guide.add("b").text(&self.player_name(seat));
                let on_pad = self.device == Device::Pad && pads + seat > 1;
                self.key_guide(
                    guide,
                    self.keymap(
                        if on_pad {
                            Device::Pad
                        } else {
                            Device::Keyboard
                        },
                        seat,
                    ),
                );
            }
        } else {
            self.key_guide(keys, self.keymap(self.device, 0));
        }
    }

    fn key_guide(&self, keys: &mut Node, keymap: Keymap) {
        self.key_hint(
            keys,
            keymap,
            Word::Move,
            &[Control::Play(Action::Left), Control::Play(Action::Right)],
        );
        for &control in &keymap.controls()[2..] {
            let applies = if control == Control::Hint {
                self.rival.is_none()
            } else {
                self.is_practising() || !control.is_for_practice()
            };
            if applies {
                self.key_hint(keys, keymap, names::of_control(control), &[control]);
            }
        }
    }

    /// They stay out of the Tab order: each has a key of its own.
    pub(super) fn buttons(&self, pad: &mut Node, actions: &[Action]) {
        for &action in actions.iter().filter(|&&action| {
            self.trial.is_some() && action.repeats() || self.rules().allows(action)
        }) {
            let label = self.say(names::of_control(Control::Play(action)));
            icon_button(pad, icons::of_action(action), label, Command::Hold(action))
                .set("tabindex", "-1")
                .set("data-action", action.name());
        }
    }

    /// Shows each control's first key, and its second where there is room.
    fn key_hint(&self, keys: &mut Node, keymap: Keymap, word: Word, controls: &[Control]) {
        let hint = keys.add("span");
        for (choice, name) in ["kbd", "kbd.second"].into_iter().enumerate() {
            for &control in controls {
                self.settings
                    .bindings(keymap)
                    .keys(control)
                    .get(choice)
                    .map(|code| hint.add(name).text(self.key_name(code)));
            }
        }
        if !hint.children.is_empty() {
            hint.text(self.say(word));
        }
    }
}
