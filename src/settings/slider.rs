//! The settings that are a whole number within a range.

use super::Settings;
use crate::engine::{Handling, Mode};
use std::ops::RangeInclusive;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slider {
    Music,
    Effects,
    Das,
    Arr,
    /// The delay before a held direction moves a new piece.
    Dcd,
    /// Its last stop, one past the largest factor, is instant.
    SoftDrop,
    StartLevel,
}

const MAX_DCD: u16 = 350;
const INSTANT: u8 = Handling::MAX_FACTOR + 1;

impl Slider {
    pub const ALL: [Self; 7] = [
        Self::Music,
        Self::Effects,
        Self::Das,
        Self::Arr,
        Self::Dcd,
        Self::SoftDrop,
        Self::StartLevel,
    ];

    /// Its key in stored settings.
    pub fn name(self) -> &'static str {
        match self {
            Self::Music => "music",
            Self::Effects => "effects",
            Self::Das => "das",
            Self::Arr => "arr",
            Self::Dcd => "dcd",
            Self::SoftDrop => "softDrop",
            Self::StartLevel => "level",
        }
    }

    pub fn range(self) -> RangeInclusive<u16> {
        match self {
            Self::Music | Self::Effects => 0..=100,
            Self::Das => 0..=Handling::MAX_DAS,
            Self::Arr => 0..=Handling::MAX_ARR,
            Self::Dcd => 0..=MAX_DCD,
            Self::SoftDrop => Handling::MIN_FACTOR.into()..=INSTANT.into(),
            Self::StartLevel => 1..=Mode::MAX_LEVEL.into(),
        }
    }

    pub fn get(self, settings: &Settings) -> u16 {
        match self {
            Self::Music => settings.music_volume.into(),
            Self::Effects => settings.effects_volume.into(),
            Self::Das => settings.handling.das,
            Self::Arr => settings.handling.arr,
            Self::Dcd => settings.shift.new_piece_delay,
            Self::SoftDrop => settings.handling.soft_drop_factor.unwrap_or(INSTANT).into(),
            Self::StartLevel => settings.start_level.into(),
        }
    }

    /// A value out of range counts as the nearest in it.
    pub fn set(self, settings: &mut Settings, value: u64) {
        let (least, most) = self.range().into_inner();
        let value = value.max(least.into()).min(most.into());
        match self {
            Self::Music => settings.music_volume = value as u8,
            Self::Effects => settings.effects_volume = value as u8,
            Self::Das => settings.handling.das = value as u16,
            Self::Arr => settings.handling.arr = value as u16,
            Self::Dcd => settings.shift.new_piece_delay = value as u16,
            Self::SoftDrop => {
                settings.handling.soft_drop_factor =
                    Some(value as u8).filter(|&factor| factor != INSTANT)
            }
            Self::StartLevel => settings.start_level = value as u8,
        }
    }
}
