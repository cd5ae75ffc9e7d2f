//! What a gamepad's buttons mean, in the game and in the menus.

use super::{Devices, Situation};
use crate::app::activity::Stage;
use crate::app::menu::{MenuCommand, Tab};
use crate::app::{Command, Context, Direction, Navigation, Platform};
use crate::engine::Millis;
use crate::input::pad::{self, Pad, Reading};
use crate::input::{Control, Device, Keymap, Source};
use crate::play::Seat;
use crate::settings::Settings;
use crate::view::Wake;

/// How often pads are read while no game is running, which needs no frames.
const MENU_POLL: Millis = 25;

#[derive(Clone, Copy, Debug)]
pub enum PadEvent {
    Down { slot: usize, button: u32 },
    Up { slot: usize, button: u32 },
    Unplugged,
}

impl Devices {
    pub fn pad_count(&self) -> usize {
        self.pads.iter().filter(|pad| pad.connected).count()
    }

    /// Whether the pads need reading at each wake. Browsers send no events for their buttons.
    pub fn polls_pads(&self, platform: &Platform) -> bool {
        platform.focused && platform.visible && self.pad_count() > 0
    }

    pub(in crate::app) fn wake(&self, stage: Stage, context: &Context) -> Wake {
        let delay = if stage == Stage::Playing {
            0
        } else {
            MENU_POLL
        };
        self.polls_pads(&context.platform)
            .then_some(context.now + delay)
    }

    /// Takes a reading of every slot, and gives what has changed.
    pub(in crate::app) fn read_pads(&mut self, readings: &[Option<Reading>]) -> Vec<PadEvent> {
        self.pads
            .resize(readings.len().max(self.pads.len()), Pad::default());
        let mut events = Vec::new();
        for (slot, pad) in self.pads.iter_mut().enumerate() {
            let was_connected = pad.connected;
            let changed = pad.update(readings.get(slot).copied().flatten());
            if was_connected && !pad.connected {
                events.push(PadEvent::Unplugged);
            }
            for button in (0..u32::BITS).filter(|button| changed >> button & 1 == 1) {
                let is_down = pad.down >> button & 1 == 1;
                events.push(if is_down {
                    PadEvent::Down { slot, button }
                } else {
                    PadEvent::Up { slot, button }
                });
            }
        }
        events
    }

    /// `on_game` is whether the focus is on the game, not on a control.
    pub(in crate::app) fn pad_event(
        &mut self,
        event: PadEvent,
        on_game: bool,
        situation: Situation,
        settings: &Settings,
    ) {
        match event {
            PadEvent::Down { slot, button } => {
                self.device = Device::Pad;
                let code = format!("Pad{button}");
                let control = settings
                    .bindings(Keymap::Pad(situation.rule_set))
                    .control(&code);
                self.commands.extend(match control {
                    _ if situation.awaits_key() && button != pad::STICK_UP => {
                        Some(Command::Menu(MenuCommand::BindPadButton(code)))
                    }
                    _ if !situation.is_running() => at_rest(button, control, on_game, situation),
                    _ if situation.demo && button == pad::CONFIRM => Some(Command::Proceed),
                    Some(Control::Play(action)) => Some(Command::Press(
                        self.seat_of(slot, situation),
                        Source::Pad { slot, button },
                        action,
                    )),
                    Some(control) => Some(Command::Use(control)),
                    None => (button == pad::SELECT).then_some(Command::OpenMenu(Tab::Settings)),
                });
            }
            PadEvent::Up { slot, button } => self
                .commands
                .push(Command::Release(Source::Pad { slot, button })),
            PadEvent::Unplugged if self.device == Device::Pad => {
                self.device = Device::Keyboard;
                self.commands.push(Command::Pause);
            }
            PadEvent::Unplugged => {}
        }
    }

    /// Between friends, the last pad is the right player's. So a lone pad leaves the keyboard to the left one.
    fn seat_of(&self, slot: usize, situation: Situation) -> Seat {
        let is_last = self.pads[slot + 1..].iter().all(|pad| !pad.connected);
        if situation.friends && is_last {
            Seat::Right
        } else {
            Seat::Left
        }
    }
}

/// What a button means while no game is running.
fn at_rest(
    button: u32,
    control: Option<Control>,
    on_game: bool,
    situation: Situation,
) -> Option<Command> {
    Some(match (button, control) {
        (pad::BACK | pad::START | pad::SELECT, _) if situation.is_in_menu() => Command::CloseMenu,
        (pad::SELECT, _) => Command::OpenMenu(Tab::Settings),
        (pad::UP | pad::STICK_UP, _) => Command::Navigate(Navigation::Step(Direction::Back)),
        (pad::DOWN, _) => Command::Navigate(Navigation::Step(Direction::Forward)),
        (pad::LEFT, _) => Command::Navigate(Navigation::Sideways(Direction::Back)),
        (pad::RIGHT, _) => Command::Navigate(Navigation::Sideways(Direction::Forward)),
        (pad::CONFIRM, _) if !on_game => Command::Navigate(Navigation::Activate),
        _ if situation.is_in_menu() => return None,
        (pad::CONFIRM | pad::START, _) | (_, Some(Control::Pause)) => Command::Proceed,
        (_, control) => Command::Use(control?),
    })
}
