//! Which sounds go with a cue. The greater the feat, the more are layered.
//!
//! One lock can bring a clear, a combo, an attack, a level and the end at once, so each has its own moment after it.

use super::{Cue, Ending, Theme};
use crate::engine::{Lock, Spin};
use crate::play::Seat;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    /// This and the next play on audio elements, whose files a host can replace.
    Rotate,
    Clear,
    Effect(Effect),
}

/// One of the mixer's sounds, and how to play it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Effect {
    /// Its key in the table in `www/element/mixer.js`.
    pub name: &'static str,
    pub semitones: i8,
    /// In percent.
    pub volume: u8,
    /// In milliseconds.
    pub delay: u16,
    pub seat: Seat,
}

/// Semitones from a recorded C, up the pentatonic scale of F, which every piece of music contains.
const SCALE: [i8; 16] = [-12, -10, -7, -5, -3, 0, 2, 5, 7, 9, 12, 14, 17, 19, 21, 24];
/// A chain rings once for each link up to this many, and then only climbs.
const MOST_BELLS: u32 = 4;

fn step(index: u32) -> i8 {
    SCALE[(index as usize).min(SCALE.len() - 1)]
}

struct Layers {
    sounds: Vec<Sound>,
    seat: Seat,
}

impl Layers {
    fn add(&mut self, name: &'static str, delay: u16) {
        self.add_varied(name, delay, 0, 100);
    }

    fn add_varied(&mut self, name: &'static str, delay: u16, semitones: i8, volume: u8) {
        self.sounds.push(Sound::Effect(Effect {
            name,
            semitones,
            volume,
            delay,
            seat: self.seat,
        }));
    }

    /// More rows are deeper and louder.
    fn add_garbage(&mut self, name: &'static str, delay: u16, rows: u8) {
        let rows = rows.min(6);
        self.add_varied(name, delay, step(6 - u32::from(rows)), 52 + 8 * rows);
    }

    fn add_lock(&mut self, lock: Lock) {
        match lock.hard_drop {
            Some(rows) => self.add_varied("drop", 0, 0, 70 + rows.min(15) * 2),
            None => self.add("lock", 0),
        }
        match lock.spin {
            Spin::None => {}
            Spin::Mini => self.add("mini", 0),
            Spin::Full => self.add("spin", 0),
        }
        match lock.rows() {
            0 => return,
            1 => {}
            2 => self.add("double", 0),
            3 => self.add("triple", 0),
            _ => self.add("quad", 0),
        }
        if lock.combo > 0 {
            self.add_varied("combo", 150, step(lock.combo - 1), 100);
        }
        let bells = lock.streak.min(MOST_BELLS);
        for bell in 0..bells {
            let pitch = step((lock.streak - bells).min(6) + bell + 2);
            self.add_varied("chain", 330 + 95 * bell as u16, pitch, 100);
        }
        if lock.perfect {
            self.add("perfect", 280);
        }
    }
}

impl Sound {
    /// `seat` has the well that the cue comes from.
    pub fn of_cue(cue: Cue, theme: &Theme, seat: Seat) -> Vec<Self> {
        let mut layers = Layers {
            sounds: Vec::new(),
            seat,
        };
        match cue {
            Cue::Press(action) if theme.every_key_ticks || action.quarter_turns().is_some() => {
                layers.sounds.push(Self::Rotate)
            }
            Cue::Lock(lock) => {
                if lock.rows() > 0 {
                    layers.sounds.push(Self::Clear);
                }
                if theme.flourishes {
                    layers.add_lock(lock);
                }
            }
            Cue::Hold if theme.flourishes => layers.add("hold", 0),
            Cue::Level(_) if theme.flourishes => layers.add("level", 450),
            Cue::Press(_) | Cue::Hold | Cue::Level(_) => {}
            Cue::Danger => layers.add("danger", 120),
            Cue::Attack(rows) => layers.add_garbage("attack", 110, rows),
            Cue::Incoming(rows) => layers.add_garbage("incoming", 0, rows),
            Cue::Cancel(rows) => layers.add_garbage("cancel", 60, rows),
            Cue::Rise(rows) => layers.add_garbage("rise", 40, rows),
            Cue::Count(_) => layers.add("count", 0),
            Cue::Go => layers.add("go", 0),
            Cue::Closing(left) => {
                let gone = 10 - left.clamp(1, 10);
                layers.add_varied("closing", 0, step(u32::from(gone) + 2), 64 + 4 * gone);
            }
            Cue::End(ending) => layers.add(
                match ending {
                    Ending::Finished => "finished",
                    Ending::ToppedOut => "over",
                    Ending::Won => "won",
                    Ending::Lost => "lost",
                    Ending::Draw => "draw",
                },
                180,
            ),
            Cue::Record => layers.add("record", 300),
        }
        layers.sounds
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Rotate => "rotate",
            Self::Clear => "clear",
            Self::Effect(effect) => effect.name,
        }
    }
}

#[cfg(test)]
pub(super) mod tests {
    use super::*;
    use crate::engine::{Action, Game, MODERN, Setup};

    /// A hard drop that clears `rows`.
    pub fn clear(rows: u32) -> Lock {
        let game = Game::new(&Setup::new(&MODERN, 1)).unwrap();
        Lock {
            piece: game.piece().unwrap(),
            hard_drop: Some(10),
            full_rows: (1 << rows) - 1,
            spin: Spin::None,
            back_to_back: false,
            streak: 0,
            combo: 0,
            perfect: false,
            attack: 0,
            sent: 0,
        }
    }

    /// Every moment that a player should be able to tell from every other.
    fn moments() -> Vec<Cue> {
        let mut cues = vec![
            Cue::Press(Action::RotateCw),
            Cue::Hold,
            Cue::Level(2),
            Cue::Danger,
            Cue::Count(3),
            Cue::Go,
            Cue::Record,
        ];
        let mut add = |rows, streak, change: &dyn Fn(&mut Lock)| {
            let mut lock = clear(rows);
            change(&mut lock);
            cues.push(Cue::Lock(Lock { streak, ..lock }));
        };
        add(0, 0, &|lock| lock.hard_drop = None);
        add(4, 0, &|lock| lock.perfect = true);
        (1..=10).for_each(|chain| add(4, chain, &|_| {}));
        (1..=16).for_each(|combo| add(1, 0, &|lock| lock.combo = combo));
        for spin in [Spin::None, Spin::Mini, Spin::Full] {
            (0..=4).for_each(|rows| add(rows, 0, &|lock| lock.spin = spin));
        }
        for garbage in [Cue::Attack, Cue::Incoming, Cue::Cancel, Cue::Rise] {
            cues.extend((1..=6).map(garbage));
        }
        cues.extend((1..=10).map(Cue::Closing));
        use Ending::*;
        cues.extend([Finished, ToppedOut, Won, Lost, Draw].map(Cue::End));
        cues
    }

    fn modern(cue: Cue) -> Vec<Sound> {
        Sound::of_cue(cue, &Theme::MODERN, Seat::Left)
    }

    #[test]
    fn no_two_moments_sound_alike() {
        let cues = moments();
        for (index, &cue) in cues.iter().enumerate() {
            assert_ne!(modern(cue), [], "{cue:?}");
            for &other in &cues[..index] {
                assert_ne!(modern(cue), modern(other), "{cue:?} and {other:?}");
            }
        }
    }

    #[test]
    fn the_mixer_has_every_effect() {
        let mixer = include_str!("../../www/element/mixer.js");
        for sound in moments().into_iter().flat_map(modern) {
            if let Sound::Effect(Effect { name, .. }) = sound {
                assert!(mixer.contains(&format!("\n  {name}: ")), "{name}");
            }
        }
    }

    #[test]
    fn the_greatest_numbers_stay_in_range() {
        let lock = Lock {
            combo: u32::MAX,
            hard_drop: Some(u8::MAX),
            ..clear(4)
        };
        let cues = [
            Cue::Lock(Lock {
                streak: u32::MAX,
                ..lock
            }),
            Cue::Attack(u8::MAX),
            Cue::Closing(0),
            Cue::Closing(u8::MAX),
        ];
        for sound in cues.into_iter().flat_map(modern) {
            if let Sound::Effect(effect) = sound {
                assert!(effect.volume <= 100 && effect.semitones <= 24, "{effect:?}");
            }
        }
    }
}
