//! The actions being held, and by what. Two keys may hold one action, which is released with the last.

use super::pad::Part;
use crate::engine::{Action, Millis};

/// What holds an action down.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Source {
    /// By its `KeyboardEvent.code`.
    Key(String),
    Pointer(i32),
    Pad {
        slot: usize,
        part: Part,
    },
    /// The element's `press()`.
    Script(Action),
    /// A gesture or a click, which lets go at once.
    Tap,
    Bot,
}

impl Source {
    /// Only a person presses by accident.
    pub fn is_person(&self) -> bool {
        !matches!(self, Self::Script(_) | Self::Bot)
    }
}

#[derive(Clone, Debug)]
struct Press {
    source: Source,
    action: Action,
    since: Millis,
}

#[derive(Clone, Debug, Default)]
pub struct Held(Vec<Press>);

impl Held {
    pub fn press(&mut self, source: Source, action: Action, now: Millis) {
        self.release(&source);
        self.0.push(Press {
            source,
            action,
            since: now,
        });
    }

    /// Notes that `source` came up, and gives the action that is no longer held.
    pub fn release(&mut self, source: &Source) -> Option<Action> {
        let index = self.0.iter().position(|press| press.source == *source)?;
        let action = self.0.remove(index).action;
        self.0
            .iter()
            .all(|press| press.action != action)
            .then_some(action)
    }

    pub fn oldest_source(&self) -> Option<Source> {
        self.0.first().map(|press| press.source.clone())
    }

    /// Each action held and since when, oldest first.
    pub fn iter(&self) -> impl Iterator<Item = (Action, Millis)> {
        self.0.iter().map(|press| (press.action, press.since))
    }
}
