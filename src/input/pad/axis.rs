//! One axis as presses. It may be half of a stick, a trigger or pedal that rests at one end, or a hat.

use super::{Part, Way};
use crate::engine::Millis;

/// In percent. The gap between the two keeps a trembling stick from pressing twice.
const PRESS: i32 = 55;
const RELEASE: i32 = 40;
/// Only a hat goes out of range, which is how it says that it is centred.
const HAT_CENTRED: i32 = 110;
/// A trigger passes through the middle, while a stick stays there for at least this long.
const SETTLE: Millis = 400;

#[derive(Clone, Copy, Debug)]
pub struct Axis {
    /// The sign of the end that is pressed, or 0.
    end: i32,
    /// The sign of the end at which it was found, or 0. Nobody pushed it there, so that end is ignored.
    resting_end: i32,
    centred_since: Option<Millis>,
    is_hat: bool,
}

impl Axis {
    pub fn found_at(value: i32) -> Self {
        Self {
            end: 0,
            resting_end: if value.abs() > RELEASE {
                value.signum()
            } else {
                0
            },
            centred_since: None,
            is_hat: false,
        }
    }

    /// Takes the value of the axis at `index`, and gives its parts that are down.
    pub fn update(&mut self, index: u8, value: i32, is_stick: bool, now: Millis) -> Vec<Part> {
        self.is_hat |= !is_stick && value.abs() > HAT_CENTRED;
        if self.is_hat {
            return hat_ways(value).map(|way| Part::Hat(index, way)).collect();
        }
        let is_centred = value.abs() <= RELEASE;
        let has_settled = self
            .centred_since
            .is_some_and(|since| now >= since + SETTLE);
        if has_settled || is_centred && is_stick {
            self.resting_end = 0;
        }
        self.centred_since = is_centred.then(|| self.centred_since.unwrap_or(now));
        if value.abs() > PRESS && value.signum() != self.resting_end {
            self.end = value.signum();
        } else if value * self.end <= RELEASE {
            self.end = 0;
        }
        let way = match (self.end, index % 2) {
            (0, _) => return Vec::new(),
            (-1, 0) => Way::Left,
            (_, 0) => Way::Right,
            (-1, _) => Way::Up,
            (_, _) => Way::Down,
        };
        vec![Part::Axis(index, way)]
    }
}

/// A hat's positions run clockwise from up at -100, in sevenths of the range. A diagonal is two ways.
fn hat_ways(value: i32) -> impl Iterator<Item = Way> {
    // Zero is no position, but what a browser gives for an axis that has yet to report.
    let position =
        (value != 0 && value.abs() <= HAT_CENTRED).then(|| ((value + 100) * 7 + 100) / 200);
    Way::ALL.into_iter().filter(move |&way| {
        position
            .is_some_and(|position| matches!((position - 2 * way as i32).rem_euclid(8), 7 | 0 | 1))
    })
}
