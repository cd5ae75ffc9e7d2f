//! A gamepad's buttons and left stick as presses and releases.

pub const CONFIRM: u32 = 0;
pub const BACK: u32 = 1;
pub const SELECT: u32 = 8;
pub const START: u32 = 9;
pub const UP: u32 = 12;
pub const DOWN: u32 = 13;
pub const LEFT: u32 = 14;
pub const RIGHT: u32 = 15;
/// The stick's other directions count as the D-pad's. Up is too easy to brush to be a hard drop.
pub const STICK_UP: u32 = 31;

/// One look at a pad in the standard mapping.
#[derive(Clone, Copy, Debug, Default)]
pub struct Reading {
    /// A bit for each button.
    pub buttons: u32,
    /// The left stick in percent, right and down.
    pub stick: (i32, i32),
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Pad {
    pub connected: bool,
    pub down: u32,
    /// Up went down along with Left or Right, and is ignored until it comes up.
    brushed: bool,
}

impl Pad {
    /// Takes a reading, or `None` for an empty slot, and gives a bit for each button that changed.
    pub fn update(&mut self, reading: Option<Reading>) -> u32 {
        let Reading {
            mut buttons,
            stick: (x, y),
        } = reading.unwrap_or_default();
        if x.abs().max(y.abs()) > 55 {
            buttons |= 1
                << match (x.abs() >= y.abs(), x < 0, y < 0) {
                    (true, true, _) => LEFT,
                    (true, false, _) => RIGHT,
                    (false, _, true) => STICK_UP,
                    (false, _, false) => DOWN,
                };
        }
        let sideways = (buttons | self.down) & (1 << LEFT | 1 << RIGHT) != 0;
        self.brushed = buttons >> UP & 1 == 1 && (self.brushed || sideways);
        buttons &= !(u32::from(self.brushed) << UP);
        self.connected = reading.is_some();
        std::mem::replace(&mut self.down, buttons) ^ buttons
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn up_brushed_from_left_stays_ignored_until_it_is_released() {
        let mut pad = Pad::default();
        let (left, up) = (1 << LEFT, 1 << UP);
        let changes = [left, left | up, up, 0, up].map(|buttons| {
            pad.update(Some(Reading {
                buttons,
                stick: (0, 0),
            }))
        });
        assert_eq!(changes, [left, 0, left, 0, up]);
    }
}
