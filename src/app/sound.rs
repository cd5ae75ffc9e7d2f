//! What the player hears and feels: the sounds and vibration of each cue, and how the music should be playing.

use super::{Context, Scene, Signal};
use crate::engine::Game;
use crate::play::{RuleSet, Seat};
use crate::view::{Arrangement, Cue, Scenery, Sound, Theme, Vibration, chapter, closing};

const DANGER_TEMPO: u8 = 114;
const CLOSING_TEMPO: u8 = 107;
const FRIENDS_PAN: i8 = 55;

/// Whose well it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Audience {
    /// It is heard and felt, and announced to screen readers.
    Player,
    /// A replay's is heard and announced.
    Viewer,
    /// It is heard and felt, on the right.
    Friend,
    /// The bot's games are silent.
    Nobody,
}

impl Audience {
    pub fn play(self, cue: Cue, theme: &Theme, context: &mut Context) {
        let seat = match self {
            Self::Player | Self::Viewer => Seat::Left,
            Self::Friend => Seat::Right,
            Self::Nobody => return,
        };
        for sound in Sound::of_cue(cue, theme, seat) {
            context.outbox.send(Signal::Play(sound));
        }
        if self != Self::Viewer
            && context.settings().vibration
            && let Some(vibration) = Vibration::of_cue(cue, theme, seat)
        {
            context.outbox.send(Signal::Vibrate(vibration));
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
    /// Each piece of music has the name of its scene.
    pub piece: &'static str,
    /// This and the two volumes are in percent.
    pub tempo: u8,
    pub music: u8,
    pub effects: u8,
    /// Two people share the speakers.
    pub friends: bool,
}

impl Mix {
    /// Where to play an effect from `seat`, from -100 at the left to 100 at the right.
    /// Friends hear only the winner's tune, as the loser's would clash with it.
    pub fn pan(self, name: &str, seat: Seat) -> Option<i8> {
        match (self.friends, name) {
            (false, _) => Some(0),
            (true, "lost") => None,
            (true, _) => Some([-FRIENDS_PAN, FRIENDS_PAN][seat]),
        }
    }
}

impl Scene<'_> {
    pub fn mix(self) -> Mix {
        let game = self.play.session().game();
        let friends = self.arrangement() == Arrangement::Friends;
        let is_in_danger = self.play.session().is_in_danger()
            || friends && self.play.session_at(Seat::Right).is_in_danger();
        Mix {
            muted: self.context.attributes.muted,
            music_plays: self.is_being_played(),
            piece: piece_for(game).name(),
            tempo: if is_in_danger {
                DANGER_TEMPO
            } else if closing(game).is_some() {
                CLOSING_TEMPO
            } else {
                100
            },
            music: self.context.settings().music_volume,
            effects: self.context.settings().effects_volume,
            friends,
        }
    }
}

/// The music follows the level even when the player has chosen one scene to stay in.
fn piece_for(game: &Game) -> Scenery {
    match RuleSet::of(game.rules()) {
        RuleSet::Classic => Scenery::Harbour,
        RuleSet::Arcade => Scenery::Funfair,
        RuleSet::Modern => Scenery::JOURNEY[chapter(game)],
    }
}
