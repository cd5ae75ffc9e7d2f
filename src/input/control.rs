//! Everything that a key can be bound to.

use crate::engine::Action;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Control {
    Play(Action),
    Pause,
    Restart,
}

impl Control {
    /// The controls that are not the engine's actions.
    pub const OTHERS: [Self; 2] = [Self::Pause, Self::Restart];

    /// Its name in stored settings.
    pub fn name(self) -> &'static str {
        match self {
            Self::Play(action) => action.name(),
            Self::Pause => "pause",
            Self::Restart => "restart",
        }
    }

    pub fn named(name: &str) -> Option<Self> {
        Action::named(name).ok().map(Self::Play).or(Self::OTHERS
            .into_iter()
            .find(|control| control.name() == name))
    }
}
