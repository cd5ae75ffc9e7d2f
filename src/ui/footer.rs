//! Below the game: the keys in force, or for fingers the buttons or the gestures.

pub mod lesson;
pub mod pad;

use super::widgets::{keycap, text};
use super::{Node, Ui, names, node};
use crate::app::Scene;
use crate::app::activity::{Play, Viewer};
use crate::app::devices::Situation;
use crate::engine::Action::{Hold, Left, Right};
use crate::i18n::Message;
use crate::input::pad::Mapping;
use crate::input::{Bindings, Control, Device, Keymap};
use crate::play::Seat;
use crate::settings::TouchMode;

/// The device that the page is laid out for. Between friends it is the left player's, who alone can play by touch.
fn main_device(ui: &Ui, scene: Scene) -> Device {
    if scene.situation().friends && scene.viewer.is_none() {
        scene.devices.device_at(Seat::Left, ui.settings)
    } else {
        ui.device
    }
}

pub fn shows_buttons(ui: &Ui, scene: Scene) -> bool {
    let Situation { editing, demo, .. } = scene.situation();
    main_device(ui, scene) == Device::Touch
        && ui.settings.touch != TouchMode::Gestures
        && scene.viewer.is_none()
        && !editing
        && !demo
}

pub fn footer(ui: &Ui, scene: Scene) -> Vec<Node> {
    let (situation, rules) = (scene.situation(), scene.game().rules());
    if let Some(lesson) = lesson::in_footer(ui, scene) {
        return vec![lesson];
    }
    if shows_buttons(ui, scene) {
        return pad::halves(ui, rules);
    }
    let keys = node("div.keys").set("part", "keys");
    vec![match (scene.viewer, main_device(ui, scene)) {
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
            let keymap = situation.keymap(scene.devices.device_at(seat, ui.settings), seat);
            let pad = scene.devices.pad_at(seat, ui.settings);
            game_keys(
                ui,
                node("div").child(node("b").text(&names::of_seat(ui, seat))),
                (keymap, pad.map_or(Mapping::Standard, |pad| pad.mapping)),
                scene.play,
            )
        })),
        (None, device) => {
            let keymap = situation.keymap(device, Seat::Left);
            game_keys(ui, keys, (keymap, scene.devices.pad_mapping()), scene.play)
        }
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

/// A pad's keymap holds the bindings of every model, and only those of `mapping` are shown.
fn game_keys(ui: &Ui, keys: Node, (keymap, mapping): (Keymap, Mapping), play: &Play) -> Node {
    let standard = Bindings::standard(keymap);
    let caps = |control| {
        let mut codes = ui.settings.bindings(keymap).keys(control);
        codes.retain(|code| !keymap.is_pad() || mapping.has(code));
        // Keys that the player chose are all shown. Of the standard ones, the first is, and the second where there is room.
        let is_standard = codes == standard.keys(control);
        let name = |index| match index {
            1 if is_standard => Some("kbd.second"),
            2.. if is_standard => None,
            _ => Some("kbd"),
        };
        let codes = codes.into_iter().enumerate();
        codes
            .filter_map(|(index, code)| Some(keycap(ui, name(index)?, code)))
            .collect()
    };
    let sideways = [Control::Play(Left), Control::Play(Right)];
    let others = keymap
        .controls()
        .into_iter()
        .filter(|control| match control {
            Control::Hint => !matches!(play, Play::Versus(_)),
            Control::Undo | Control::Redo => play.practice().is_some(),
            _ => !sideways.contains(control),
        });
    keys.child(key_hint(ui, Message::Move, sideways.map(caps)))
        .children(
            others.map(|control| {
                key_hint(ui, names::of_control(control), [caps(control), Vec::new()])
            }),
        )
}

/// The keycaps of two controls alternate, so that Left and Right read as pairs.
fn key_hint(ui: &Ui, label: Message, controls: [Vec<Node>; 2]) -> Node {
    let mut controls = controls.map(Vec::into_iter);
    let mut caps = Vec::new();
    while controls.iter().any(|caps| caps.len() > 0) {
        caps.extend(controls.iter_mut().filter_map(Iterator::next));
    }
    if caps.is_empty() {
        node("span")
    } else {
        node("span").children(caps).text(ui.words.get(label))
    }
}
