//! What the player hears and feels: the sounds and vibration of each cue, and how the music should be playing.

use super::{Context, Scene, Signal};
use crate::view::{Cue, Sound, Theme, Vibration};

/// Whose well it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Audience {
    /// It is heard and felt, and announced to screen readers.
    Player,
    /// A replay's is heard and announced.
    Viewer,
    /// It is heard.
    Friend,
    /// The bot's games are silent.
    Nobody,
}

impl Audience {
    pub fn play(self, cue: Cue, theme: &Theme, context: &mut Context) {
        if self != Self::Nobody {
            for sound in Sound::of_cue(cue, theme) {
                context.outbox.send(Signal::Play(sound));
            }
        }
        if self == Self::Player && context.settings().vibration {
            if let Some(vibration) = Vibration::of_cue(cue, theme) {
                context.outbox.send(Signal::Vibrate(vibration));
            }
        }
    }

    pub fn has_announcements(self) -> bool {
        matches!(self, Self::Player | Self::Viewer)
    }
}

/// How the sound should be playing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Mix {
    pub muted: bool,
    pub music_plays: bool,
    /// In percent.
    pub music: u8,
    pub effects: u8,
}

impl Scene<'_> {
    pub fn mix(self) -> Mix {
        Mix {
            muted: self.context.attributes.muted,
            music_plays: self.is_being_played(),
            music: self.context.settings().music_volume,
            effects: self.context.settings().effects_volume,
        }
    }
}
