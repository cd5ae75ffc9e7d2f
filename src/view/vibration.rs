//! What a phone or a pad does for a cue.

use super::{Cue, Ending, Intensity, Theme};
use crate::engine::{Lock, Spin};
use crate::play::Seat;

/// Calm effects keep the moments from this size up: a quad, a T-spin that clears, heavy garbage, danger and the end.
const BIG: u8 = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Vibration {
    /// From 1 for a hard drop to 10 for a perfect clear.
    pub size: u8,
    /// Good news comes in several pulses, and a blow in one.
    pub pulses: u8,
    pub seat: Seat,
}

impl Vibration {
    pub fn of_cue(cue: Cue, theme: &Theme, seat: Seat) -> Option<Self> {
        let (size, pulses) = match cue {
            Cue::Lock(lock) if lock.perfect => (10, 3),
            Cue::Lock(lock) if lock.rows() > 0 => {
                (size_of_clear(lock), 1 + u8::from(lock.streak > 0))
            }
            Cue::Lock(lock) if theme.flourishes && lock.hard_drop.is_some() => (1, 1),
            Cue::Incoming(_) | Cue::Go | Cue::Closing(..=3) => (2, 1),
            Cue::Rise(rows) => (2 + rows.min(6), 1),
            Cue::Level(_) => (4, 2),
            Cue::Danger => (5, 2),
            Cue::End(Ending::Draw) => (6, 2),
            Cue::End(Ending::ToppedOut | Ending::Lost) => (9, 1),
            Cue::End(Ending::Finished | Ending::Won) => (9, 3),
            Cue::Record => (10, 4),
            _ => return None,
        };
        let is_wanted = match theme.effects {
            Intensity::Full => true,
            Intensity::Calm => size >= BIG,
            Intensity::Off => false,
        };
        is_wanted.then_some(Self { size, pulses, seat })
    }

    /// In milliseconds, with the gaps between its pulses. A phone's motor has one strength, so size must show in time.
    pub fn duration(self) -> u16 {
        let size = u16::from(self.size);
        (8 + 2 * size * size).max(70 * u16::from(self.pulses - 1) + 8 * size)
    }
}

fn size_of_clear(lock: Lock) -> u8 {
    let feat = match (lock.spin, lock.rows()) {
        (Spin::Full, rows) => rows + 4,
        (_, 4..) => 6,
        (_, rows) => rows + 1,
    };
    (feat + u8::from(lock.streak > 0) + (lock.combo / 3).min(3) as u8).min(9)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::view::sound::tests::clear;

    fn durations(effects: Intensity) -> Vec<u16> {
        let mut theme = Theme::MODERN;
        theme.effects = effects;
        let perfect = Lock {
            perfect: true,
            ..clear(4)
        };
        let locks = (0..=4).map(|rows| Cue::Lock(clear(rows)));
        locks
            .chain(
                [
                    Lock {
                        streak: 1,
                        ..clear(4)
                    },
                    perfect,
                ]
                .map(Cue::Lock),
            )
            .filter_map(|cue| Vibration::of_cue(cue, &theme, Seat::Left))
            .map(Vibration::duration)
            .collect()
    }

    #[test]
    fn a_greater_feat_lasts_longer() {
        assert_eq!(durations(Intensity::Full), [10, 16, 26, 40, 80, 126, 220]);
    }

    #[test]
    fn calm_effects_keep_the_quad_and_above() {
        assert_eq!(durations(Intensity::Calm), [80, 126, 220]);
        assert_eq!(durations(Intensity::Off), []);
    }
}
