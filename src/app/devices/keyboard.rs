//! What a key means.

use super::{Devices, Layer, Situation};
use crate::app::activity::{Stage, ViewerCommand};
use crate::app::menu::MenuCommand;
use crate::app::{Command, Direction};
use crate::input::{Control, Device, Keymap, Source};
use crate::play::Seat;
use crate::settings::Settings;

/// Takes back a restart under any rules, unless it is bound to something else.
pub const SPARE_UNDO_KEY: &str = "KeyU";

/// What has the focus.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    Game,
    /// A button, which has its own use for Space and Enter.
    Button,
    /// A field or slider, which has its own use for most keys.
    Field,
    /// The place to try the handling.
    Preview,
}

/// A keydown event.
#[derive(Clone, Copy, Debug)]
pub struct Key<'a> {
    pub code: &'a str,
    /// What the key types, in capitals.
    pub text: &'a str,
    pub repeat: bool,
    pub shift: bool,
    pub ctrl: bool,
    pub alt: bool,
    pub meta: bool,
    pub target: Target,
}

impl Key<'_> {
    fn confirms(self) -> bool {
        matches!(self.code, "Space" | "Enter")
    }

    fn command_for(self, control: Control, seat: Seat) -> Command {
        match control {
            Control::Play(action) => Command::Press(seat, Source::Key(self.code.into()), action),
            control => Command::Use(control),
        }
    }
}

impl Devices {
    /// Returns whether the key is the game's.
    pub(in crate::app) fn key_down(
        &mut self,
        key: Key,
        situation: Situation,
        settings: &Settings,
    ) -> bool {
        if key.code == "Tab" {
            self.commands.push(Command::CancelRebinding);
            return false;
        }
        // A phone's own keyboard types into fields, and does not make the phone a desktop.
        if key.target != Target::Field {
            self.device = Device::Keyboard;
        }
        if !key.shift && !key.alt {
            self.labels.learn(key.code, key.text);
        }
        // macOS sends no keyup while Meta is down.
        if key.meta {
            self.commands.push(Command::ReleaseAll);
        }
        let Some(command) = meaning(key, situation, settings) else {
            return false;
        };
        if !key.repeat || repeats(&command, key) {
            self.commands.push(command);
        }
        true
    }
}

/// Whether holding the key down does it again. The engine times the game's own repeats.
fn repeats(command: &Command, key: Key) -> bool {
    match command {
        Command::Viewer(ViewerCommand::Step(_)) | Command::CloseMenu => true,
        Command::Use(Control::Undo | Control::Redo) => key.ctrl || key.meta,
        _ => false,
    }
}

fn meaning(key: Key, situation: Situation, settings: &Settings) -> Option<Command> {
    if situation.awaits_key() && !key.repeat {
        return Some(Command::Menu(MenuCommand::BindKey(key.code.into())));
    }
    if is_chord(key, situation, settings) {
        return undo_chord(key, situation);
    }
    match situation.layer {
        Layer::Menu { preview, .. } => in_menu(key, preview, settings),
        _ if key.target == Target::Field || key.target == Target::Button && key.confirms() => None,
        Layer::Viewer => in_viewer(key),
        Layer::Game => in_game(key, situation, settings),
    }
}

/// Ctrl and Alt make a chord for the browser, unless the player has bound them as plain keys.
fn is_chord(key: Key, situation: Situation, settings: &Settings) -> bool {
    let is_bound = |name: &str| {
        let bindings =
            Seat::BOTH.map(|seat| settings.bindings(situation.keymap(Device::Keyboard, seat)));
        bindings
            .iter()
            .flat_map(|bindings| bindings.pairs())
            .any(|(code, _)| code.starts_with(name))
    };
    key.meta || key.ctrl && !is_bound("Control") || key.alt && !is_bound("Alt")
}

/// Ctrl+Z and its kin follow the letter on the key, or its place in a layout without Latin letters.
fn undo_chord(key: Key, situation: Situation) -> Option<Command> {
    let can_undo = situation.practice || situation.can_take_back;
    if key.alt || !can_undo || situation.is_in_menu() || key.target == Target::Field {
        return None;
    }
    let letter = if key.text.len() == 1 {
        key.text
    } else {
        key.code.strip_prefix("Key")?
    };
    match (letter, key.shift) {
        ("Z", false) => Some(Command::Use(Control::Undo)),
        ("Z", true) | ("Y", _) => Some(Command::Use(Control::Redo)),
        _ => None,
    }
}

fn in_menu(key: Key, preview: Option<Keymap>, settings: &Settings) -> Option<Command> {
    if key.code == "Escape" {
        return Some(Command::CloseMenu);
    }
    let keymap = preview.filter(|_| key.target == Target::Preview)?;
    let control = settings.bindings(keymap).control(key.code)?;
    matches!(control, Control::Play(_)).then(|| key.command_for(control, Seat::Left))
}

fn in_viewer(key: Key) -> Option<Command> {
    Some(match key.code {
        "ArrowLeft" => Command::Viewer(ViewerCommand::Step(Direction::Back)),
        "ArrowRight" => Command::Viewer(ViewerCommand::Step(Direction::Forward)),
        "ArrowDown" => Command::Viewer(ViewerCommand::ChangeSpeed(Direction::Back)),
        "ArrowUp" => Command::Viewer(ViewerCommand::ChangeSpeed(Direction::Forward)),
        "Space" => Command::Viewer(ViewerCommand::TogglePlay),
        "Enter" => Command::PlayFromHere,
        "Escape" => Command::CloseViewer,
        _ => return None,
    })
}

fn in_game(key: Key, situation: Situation, settings: &Settings) -> Option<Command> {
    if key.confirms() && (situation.demo || matches!(situation.stage, Stage::Ready | Stage::Over)) {
        return Some(Command::Proceed);
    }
    let bound = Seat::BOTH.into_iter().find_map(|seat| {
        let control = settings
            .bindings(situation.keymap(Device::Keyboard, seat))
            .control(key.code)?;
        Some(key.command_for(control, seat))
    });
    let takes_back = situation.can_take_back && key.code == SPARE_UNDO_KEY;
    bound.or(takes_back.then_some(Command::Use(Control::Undo)))
}
