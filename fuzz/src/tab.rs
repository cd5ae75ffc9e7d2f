//! The whole app without a browser, to show that what a parser accepts can also be drawn and played.

use crate::harness::{Bot, Storage, Tab};
use brickfall::engine::SplitMix64;
use std::hash::{DefaultHasher, Hash, Hasher};

/// The game's own page, loaded on `storage`. Its bot never answers, which keeps each run short.
pub fn open(storage: &Storage) -> Tab {
    let mut tab = Tab::open_on(storage, "remember");
    tab.set_bot(Bot::Busy);
    tab
}

/// Uses a few of the controls on show. All that is random in it follows from `input`.
pub fn wander(tab: &mut Tab, input: &str) {
    let mut hasher = DefaultHasher::new();
    input.hash(&mut hasher);
    let mut random = SplitMix64::new(hasher.finish());
    for _ in 0..8 {
        tab.wander(&mut random);
    }
}
