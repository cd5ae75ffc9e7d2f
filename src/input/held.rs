//! The actions being held, and by what. Two keys may hold one action, which is released with the last.

use crate::engine::{Action, Millis};

#[derive(Clone, Debug, Default)]
pub struct Held(Vec<(String, Action, Millis)>);

impl Held {
    /// Notes that `source`, a key, finger or pad button, went down.
    pub fn press(&mut self, source: &str, action: Action, now: Millis) {
        self.release(source);
        self.0.push((source.into(), action, now));
    }

    /// Notes that `source` came up, and gives the action that is no longer held.
    pub fn release(&mut self, source: &str) -> Option<Action> {
        let (_, action, _) = self
            .0
            .remove(self.0.iter().position(|held| held.0 == source)?);
        self.iter().all(|held| held.0 != action).then_some(action)
    }

    pub fn oldest_source(&self) -> Option<String> {
        self.0.first().map(|held| held.0.clone())
    }

    /// Each action held and since when, oldest first.
    pub fn iter(&self) -> impl Iterator<Item = (Action, Millis)> {
        self.0.iter().map(|held| (held.1, held.2))
    }
}
