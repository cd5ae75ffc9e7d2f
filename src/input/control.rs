//! Everything that a key can be bound to.

use crate::engine::Action;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Control {
    Play(Action),
    Hint,
    Pause,
    Restart,
    Undo,
    Redo,
}

impl Control {
    /// The controls that are not the engine's actions.
    pub const OTHERS: [Self; 5] = [
        Self::Hint,
        Self::Pause,
        Self::Restart,
        Self::Undo,
        Self::Redo,
    ];

    /// Its name in stored settings.
    pub fn name(self) -> &'static str {
        match self {
            Self::Play(action) => action.name(),
            Self::Hint => "hint",
            Self::Pause => "pause",
            Self::Restart => "restart",
            Self::Undo => "undo",
            Self::Redo => "redo",
        }
    }

    pub fn named(name: &str) -> Option<Self> {
        Action::named(name).ok().map(Self::Play).or(Self::OTHERS
            .into_iter()
            .find(|control| control.name() == name))
    }
}
