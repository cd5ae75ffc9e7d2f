//! What a phone or a pad does for a cue.

use super::{Cue, Theme};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Vibration;

impl Vibration {
    pub fn of_cue(_cue: Cue, _theme: &Theme) -> Option<Self> {
        None
    }
}
