//! What a key means.

use super::{Devices, Layer, Situation};
use crate::app::activity::{Stage, ViewerCommand};
use crate::app::menu::MenuCommand;
use crate::app::{Command, Direction, Navigation};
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
    /// The home screen or one of its buttons, among which the arrows move.
    Home,
    /// A field to type in, which has its own use for all keys but Enter and Esc.
    Field,
    /// A slider, or text to copy, which has its own use for most keys.
    Input,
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
    /// A phone's keyboard gives no code.
    fn is_enter(self) -> bool {
        matches!(self.code, "Enter" | "NumpadEnter") || self.text == "ENTER"
    }

    fn resumes(self) -> bool {
        self.confirms() || matches!(self.code, "Escape" | "KeyP") || self.text == "P"
    }

    fn is_on_input(self) -> bool {
        matches!(self.target, Target::Field | Target::Input)
    }

    fn confirms(self) -> bool {
        self.code == "Space" || self.is_enter()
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
        mut key: Key,
        situation: Situation,
        settings: &Settings,
    ) -> bool {
        if key.code == "Tab" {
            self.commands.push(Command::CancelRebinding);
            return false;
        }
        // A phone's own keyboard types into fields, and does not make the phone a desktop.
        if !key.is_on_input() {
            self.device = Device::Keyboard;
        }
        if !key.shift && !key.alt {
            self.labels.learn(key.code, key.text);
        }
        // macOS sends no keyup while Meta is down.
        if key.meta {
            self.commands.push(Command::ReleaseAll);
            self.keys_down.clear();
        } else {
            key.repeat |= self.keys_down.press(key.code);
        }
        let Some(command) = meaning(key, situation, settings) else {
            // Enter, held, would press one button after another as the focus moves.
            return key.repeat
                && key.is_enter()
                && matches!(key.target, Target::Button | Target::Home);
        };
        if !key.repeat || repeats(&command, key) {
            self.push_from(Device::Keyboard, command, situation);
        }
        true
    }
}

/// Whether holding the key down does it again. The engine times the game's own repeats.
fn repeats(command: &Command, key: Key) -> bool {
    match command {
        Command::Viewer(ViewerCommand::Step(_)) => true,
        Command::Navigate(_) => key.target == Target::Home,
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
    if key.target == Target::Field {
        return leave_field(key, situation);
    }
    match situation.layer {
        Layer::Menu { preview, .. } => in_menu(key, preview, settings),
        _ if key.is_on_input() || key.target == Target::Button && key.confirms() => None,
        Layer::Viewer => in_viewer(key),
        Layer::Game => in_game(key, situation, settings),
    }
}

/// In the menu the focus goes on to the next control, so that the player keeps their place.
fn leave_field(key: Key, situation: Situation) -> Option<Command> {
    let command = if situation.is_in_menu() {
        Command::Navigate(Navigation::Step(Direction::Forward))
    } else {
        Command::FocusGame
    };
    (key.is_enter() || key.code == "Escape").then_some(command)
}

/// Ctrl and Alt make a chord for the browser. If the player has bound them, the keys that play the piece still work.
fn is_chord(key: Key, situation: Situation, settings: &Settings) -> bool {
    let keymaps = Seat::BOTH.map(|seat| match situation.layer {
        Layer::Menu {
            preview: Some(keymap),
            ..
        } => keymap,
        _ => situation.keymap(Device::Keyboard, seat),
    });
    let pairs = || {
        keymaps
            .iter()
            .flat_map(|&keymap| settings.bindings(keymap).pairs())
    };
    let plays =
        pairs().any(|(code, control)| code == key.code && matches!(control, Control::Play(_)));
    let is_plain = |modifier: &str| {
        let is_modifier = ["Control", "Alt"]
            .iter()
            .any(|name| key.code.starts_with(name));
        (plays || is_modifier) && pairs().any(|(code, _)| code.starts_with(modifier))
    };
    key.meta || key.ctrl && !is_plain("Control") || key.alt && !is_plain("Alt")
}

/// Ctrl+Z and its kin follow the letter on the key, or its place in a layout without Latin letters.
fn undo_chord(key: Key, situation: Situation) -> Option<Command> {
    let can_undo = situation.practice || situation.can_take_back;
    if key.alt || !can_undo || situation.is_in_menu() || key.is_on_input() {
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
    if key.target == Target::Home {
        return Some(Command::Navigate(match key.code {
            "ArrowLeft" => Navigation::Sideways(Direction::Back),
            "ArrowRight" => Navigation::Sideways(Direction::Forward),
            "ArrowUp" => Navigation::Step(Direction::Back),
            "ArrowDown" => Navigation::Step(Direction::Forward),
            _ => return None,
        }));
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
        "Enter" | "NumpadEnter" => Command::PlayFromHere,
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
    match bound {
        None | Some(Command::Press(..)) if situation.stage == Stage::Paused && key.resumes() => {
            Some(Command::Use(Control::Pause))
        }
        None if situation.can_take_back && key.code == SPARE_UNDO_KEY => {
            Some(Command::Use(Control::Undo))
        }
        _ => bound,
    }
}
