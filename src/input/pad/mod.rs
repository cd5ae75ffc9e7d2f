//! A gamepad's buttons and axes as presses and releases.

mod axis;
mod part;

pub use part::*;

use crate::engine::Millis;
use axis::Axis;

/// No thumb presses again this soon after letting go, or after its last press.
const BOUNCE_GAP: Millis = 25;
const BOUNCE_PERIOD: Millis = 50;

/// One look at a pad.
#[derive(Clone, Debug, Default)]
pub struct Reading {
    pub mapping: Mapping,
    /// A bit for each button.
    pub buttons: u128,
    /// In percent, right and down.
    pub axes: Vec<i32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edge {
    Down(Part),
    /// Down again too soon to be a new press.
    Bounce(Part),
    Up(Part),
}

#[derive(Clone, Debug)]
pub struct Pad {
    pub mapping: Mapping,
    /// One of its presses has meant something.
    pub is_in_use: bool,
    axes: Vec<Axis>,
    /// Each part that is down, and since when.
    down: Vec<(Part, Millis)>,
    /// Down, but not as a press. Each is ignored until it comes up.
    ignored: Vec<Part>,
    /// Each part that has just come up, and until when it could bounce.
    settling: Vec<(Part, Millis)>,
}

fn buttons(reading: &Reading) -> impl Iterator<Item = Part> {
    (0..u128::BITS as u8)
        .filter(|button| reading.buttons >> button & 1 == 1)
        .map(Part::Button)
}

impl Pad {
    /// A browser reveals a pad at its first press, which counts. But other devices have switches that are always on.
    pub fn found(reading: &Reading) -> Self {
        let is_unknown = reading.mapping != Mapping::Standard;
        Self {
            mapping: reading.mapping,
            is_in_use: false,
            axes: Vec::new(),
            down: Vec::new(),
            ignored: buttons(reading).filter(|_| is_unknown).collect(),
            settling: Vec::new(),
        }
    }

    pub fn down(&self) -> impl Iterator<Item = Part> {
        self.down.iter().map(|&(part, _)| part)
    }

    /// Takes a reading, and gives the releases and then the presses.
    pub fn update(&mut self, reading: &Reading, now: Millis) -> Vec<Edge> {
        let mut parts: Vec<_> = buttons(reading).collect();
        parts.extend(self.read_axes(&reading.axes, now));
        self.ignored.retain(|part| parts.contains(part));
        for &part in &parts {
            if !self.ignored.contains(&part) && self.is_brushed(part, &parts) {
                self.ignored.push(part);
            }
        }
        parts.retain(|part| !self.ignored.contains(part));

        let mut edges = Vec::new();
        self.settling.retain(|&(_, until)| now < until);
        self.down.retain(|&(part, since)| {
            if !parts.contains(&part) {
                edges.push(Edge::Up(part));
                let until = (now + BOUNCE_GAP).max(since + BOUNCE_PERIOD);
                self.settling.push((part, until));
            }
            parts.contains(&part)
        });
        for part in parts {
            if self.down().all(|down| down != part) {
                self.down.push((part, now));
                let bounced = self.settling.iter().any(|settling| settling.0 == part);
                edges.push(if bounced {
                    Edge::Bounce(part)
                } else {
                    Edge::Down(part)
                });
            }
        }
        edges
    }

    fn read_axes(&mut self, values: &[i32], now: Millis) -> Vec<Part> {
        let new = values.iter().skip(self.axes.len());
        self.axes.extend(new.map(|&value| Axis::found_at(value)));
        let mut parts = Vec::new();
        for ((index, axis), &value) in (0..=u8::MAX).zip(&mut self.axes).zip(values) {
            let is_stick = self.mapping == Mapping::Standard && index < 4;
            parts.extend(axis.update(index, value, is_stick, now));
        }
        // A stick points one way at a time: the way that it leans most, and on a diagonal the way that it had.
        let lean = |part: Part| match part {
            Part::Axis(index @ ..4, _) if self.mapping == Mapping::Standard => {
                let kept = self.down().any(|down| down == part);
                let value = values[usize::from(index)].abs() + 10 * i32::from(kept);
                Some((index / 2, (value, index % 2 == 0)))
            }
            _ => None,
        };
        let leans: Vec<_> = parts.iter().copied().filter_map(lean).collect();
        parts.retain(|&part| {
            lean(part).is_none_or(|own| {
                leans
                    .iter()
                    .all(|other| other.0 != own.0 || other.1 <= own.1)
            })
        });
        parts
    }

    /// Whether it is an Up that comes with Left or Right, or straight after.
    fn is_brushed(&self, part: Part, parts: &[Part]) -> bool {
        let Some((group, Way::Up)) = self.mapping.direction(part) else {
            return false;
        };
        let others = parts.iter().copied().chain(self.down());
        others
            .filter_map(|other| self.mapping.direction(other))
            .any(|other| other == (group, Way::Left) || other == (group, Way::Right))
    }
}

#[cfg(test)]
mod tests {
    use super::Edge::{Down, Up};
    use super::Part::{Axis, Button, Hat};
    use super::*;

    /// The edges of each reading of one axis, a tenth of a second apart.
    fn sweep(mapping: Mapping, axis: usize, values: &[i32]) -> Vec<Edge> {
        let reading = |value| {
            let mut axes = vec![0; 10];
            axes[axis] = value;
            Reading {
                mapping,
                buttons: 0,
                axes,
            }
        };
        let mut pad = Pad::found(&reading(values[0]));
        let readings = (0..).zip(values);
        readings
            .flat_map(|(step, &value)| pad.update(&reading(value), step * 100))
            .collect()
    }

    #[test]
    fn up_brushed_from_left_stays_ignored_until_it_is_released() {
        let mut pad = Pad::found(&Reading::default());
        let (left, up) = (1 << LEFT, 1 << UP);
        let changes = [left, left | up, up, 0, up].map(|buttons| {
            pad.update(
                &Reading {
                    buttons,
                    ..Reading::default()
                },
                0,
            )
        });
        assert_eq!(
            changes,
            [
                vec![Down(Button(LEFT))],
                vec![],
                vec![Up(Button(LEFT))],
                vec![],
                vec![Down(Button(UP))]
            ]
        );
    }

    #[test]
    fn a_stick_that_trembles_at_the_threshold_presses_once() {
        let part = Axis(0, Way::Right);
        let edges = sweep(Mapping::Standard, 0, &[0, 57, 53, 58, 50, 60, 10]);
        assert_eq!(edges, [Down(part), Up(part)]);
    }

    #[test]
    fn a_trigger_is_pressed_only_at_the_end_where_it_does_not_rest() {
        let part = Axis(2, Way::Right);
        let edges = sweep(Mapping::Other(1), 2, &[-100, -100, 0, 100, 0, -100]);
        assert_eq!(edges, [Down(part), Up(part)]);
    }

    #[test]
    fn a_stick_that_was_found_pushed_works_once_it_has_centred() {
        for mapping in [Mapping::Standard, Mapping::Other(1)] {
            let edges = sweep(mapping, 0, &[-100, -100, 0, 0, 0, 0, -100]);
            assert_eq!(edges, [Down(Axis(0, Way::Left))]);
        }
    }

    #[test]
    fn a_hat_has_eight_positions_and_its_upward_diagonals_are_not_up() {
        let [up, right, down, left] = Way::ALL.map(|way| Down(Hat(9, way)));
        for (value, presses) in [
            (-100, vec![up]),
            (-71, vec![right]),
            (-42, vec![right]),
            (-14, vec![right, down]),
            (14, vec![down]),
            (42, vec![down, left]),
            (71, vec![left]),
            (100, vec![left]),
            (0, vec![]),
        ] {
            for centred in [128, 328] {
                assert_eq!(sweep(Mapping::Other(1), 9, &[centred, value]), presses);
            }
        }
    }

    #[test]
    fn the_codes_that_are_stored_do_not_change() {
        assert_eq!(Mapping::other("ab").code(Hat(9, Way::Up)), "Joy3105.Hat9Up");
        assert_eq!(Mapping::Standard.code(Axis(2, Way::Left)), "PadAxis2Left");
    }
}
