//! Below the game: the keys in force, or for fingers the buttons or the gestures.

use super::widgets::{action_button, keycap, text};
use super::{Node, Ui, names, node};
use crate::app::Scene;
use crate::app::activity::{Play, Viewer};
use crate::app::devices::Situation;
use crate::engine::Action::{
    self, HardDrop, Hold, Left, Right, Rotate180, RotateCcw, RotateCw, SoftDrop, SonicDrop,
};
use crate::i18n::Message;
use crate::input::{Control, Device, Keymap};
use crate::play::Seat;
use crate::settings::TouchMode;

pub fn shows_buttons(ui: &Ui, scene: Scene) -> bool {
    let Situation { editing, demo, .. } = scene.situation();
    ui.device == Device::Touch
        && ui.settings.touch != TouchMode::Gestures
        && scene.viewer.is_none()
        && !editing
        && !demo
}

pub fn footer(ui: &Ui, scene: Scene) -> Vec<Node> {
    let (situation, rules) = (scene.situation(), scene.game().rules());
    if shows_buttons(ui, scene) {
        let pad = |name, actions: &[Action]| {
            let allowed = actions.iter().filter(|&&action| rules.allows(action));
            node(name).children(allowed.map(|&action| action_button(ui, action)))
        };
        return vec![
            pad("div.pad left", &[Left, SoftDrop, Right]),
            pad(
                "div.pad right",
                &[Rotate180, RotateCcw, RotateCw, Hold, SonicDrop, HardDrop],
            ),
        ];
    }
    let keys = node("div.keys").set("part", "keys");
    vec![match (scene.viewer, ui.device) {
        (Some(viewer), Device::Keyboard) => viewer_keys(ui, keys, viewer),
        (Some(_), _) => keys,
        (None, Device::Touch) if situation.editing => {
            keys.child(text(ui, "span", Message::DragToPaint))
        }
        (None, Device::Touch) => keys
            .child(text(ui, "span", Message::DragToMove))
            .child(text(ui, "span", Message::TapToTurn))
            .child(text(ui, "span", Message::FlickToDrop))
            .children(
                rules
                    .allows(Hold)
                    .then(|| text(ui, "span", Message::FlickToHold)),
            ),
        (None, _) if situation.friends => keys.children(Seat::BOTH.map(|seat| {
            // The right player has the last pad, and the left one any other.
            let has_pad = ui.device == Device::Pad && scene.devices.pad_count() >= [2, 1][seat];
            let keymap = situation.keymap(
                if has_pad {
                    Device::Pad
                } else {
                    Device::Keyboard
                },
                seat,
            );
            game_keys(
                ui,
                node("div").child(node("b").text(&names::of_seat(ui, seat))),
                keymap,
                scene.play,
            )
        })),
        (None, device) => game_keys(ui, keys, situation.keymap(device, Seat::Left), scene.play),
    }]
}

fn viewer_keys(ui: &Ui, mut keys: Node, viewer: &Viewer) -> Node {
    let hint = |codes: &[&str], label| {
        node("span")
            .children(codes.iter().map(|code| keycap(ui, "kbd", code)))
            .text(ui.words.get(label))
    };
    if let Viewer::Replay(_) = viewer {
        keys = keys
            .child(hint(&["Space"], Message::PlayReplay))
            .child(hint(&["ArrowUp", "ArrowDown"], Message::ChangeSpeed));
    }
    let enter = if let Viewer::Review(_) = viewer {
        Message::TryAgain
    } else {
        Message::PlayFromHere
    };
    keys.child(hint(&["ArrowLeft", "ArrowRight"], Message::Step))
        .child(hint(&["Enter"], enter))
        .child(hint(&["Escape"], Message::Close))
}

fn game_keys(ui: &Ui, keys: Node, keymap: Keymap, play: &Play) -> Node {
    let sideways = [Control::Play(Left), Control::Play(Right)];
    let others = keymap
        .controls()
        .into_iter()
        .filter(|control| match control {
            Control::Hint => !matches!(play, Play::Versus(_)),
            Control::Undo | Control::Redo => play.practice().is_some(),
            _ => !sideways.contains(control),
        });
    keys.child(key_hint(ui, keymap, Message::Move, &sideways))
        .children(
            others.map(|control| key_hint(ui, keymap, names::of_control(control), &[control])),
        )
}

/// Shows each control's first key, and its second where there is room.
fn key_hint(ui: &Ui, keymap: Keymap, label: Message, controls: &[Control]) -> Node {
    let mut caps = Vec::new();
    for (index, name) in ["kbd", "kbd.second"].into_iter().enumerate() {
        for &control in controls {
            caps.extend(
                ui.settings
                    .bindings(keymap)
                    .keys(control)
                    .get(index)
                    .map(|code| keycap(ui, name, code)),
            );
        }
    }
    if caps.is_empty() {
        node("span")
    } else {
        node("span").children(caps).text(ui.words.get(label))
    }
}
