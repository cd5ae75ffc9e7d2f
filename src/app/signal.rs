//! What the app asks of the browser, and says to the player, besides showing its scene.

use super::{Direction, JobId};
use crate::engine::{Event, Game, Millis, Mode, Rules};
use crate::formats::Unreadable;
use crate::i18n::{Language, Message};
use crate::jobs::Request;
use crate::view::Sound;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Signal {
    Play(Sound),
    /// Start the music from its beginning.
    RewindMusic,
    Event(HostEvent),
    /// Fire `brickfall-error`, naming the attribute at fault.
    BadAttribute {
        name: String,
        message: String,
    },
    /// The player turned the sound off or on, which the `muted` attribute should show.
    Muted(bool),
    /// Give the keyboard to the open menu, or else to the game.
    Focus,
    Navigate(Navigation),
    Copy(String),
    Download {
        name: String,
        text: String,
    },
    PickFile,
    StartJob(JobId, Request),
    CancelJob(JobId),
    FetchLanguage(Language),
}

/// What a gamepad does to the page's controls.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Navigation {
    /// Focus the next or previous control.
    Step(Direction),
    /// The same, except that a slider moves instead.
    Sideways(Direction),
    Activate,
}

/// One of the element's `brickfall-` events, with the game's totals as they then stood.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HostEvent {
    pub kind: HostEventKind,
    pub rules: &'static Rules,
    pub mode: Mode,
    pub score: u64,
    pub lines: u32,
    pub level: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HostEventKind {
    Start(Millis),
    Pause(Millis),
    /// A lock, a clear or the end.
    Game(Event),
}

#[derive(Default)]
pub struct Outbox {
    pub(super) signals: Vec<Signal>,
    /// Stays until the player dismisses it.
    pub notice: Option<Message>,
    /// For screen readers.
    pub announcement: String,
}

impl Outbox {
    pub fn send(&mut self, signal: Signal) {
        self.signals.push(signal);
    }

    pub fn emit(&mut self, kind: HostEventKind, game: &Game) {
        self.send(Signal::Event(HostEvent {
            kind,
            rules: game.rules(),
            mode: game.mode(),
            score: game.score(),
            lines: game.lines(),
            level: game.level(),
        }));
    }

    pub fn bad_attribute(&mut self, name: &str, message: String) {
        self.send(Signal::BadAttribute {
            name: name.into(),
            message,
        });
    }

    /// Tells the player why their text was refused.
    pub fn refuse(&mut self, why: Unreadable) {
        self.notice = Some(match why {
            Unreadable::Unknown => Message::NotRecognised,
            Unreadable::CutOff => Message::CutOff,
            Unreadable::IllegalCharacter => Message::IllegalCharacter,
            Unreadable::Damaged => Message::Damaged,
            Unreadable::Newer => Message::Newer,
            Unreadable::Older => Message::Older,
            Unreadable::TooLarge => Message::TooLarge,
        });
    }
}
