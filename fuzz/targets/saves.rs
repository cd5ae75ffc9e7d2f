//! Whatever is stored, the page opens without losing any of it, plays on, and saves a game that it can read again.
//!
//! The input is the store: each key, a line break and its text, with a zero byte between any two.

#![no_main]

use brickfall::Unreadable;
use brickfall::internals::{Backend, Command, Settings, Summary, Unfinished};
use brickfall_fuzz::{Storage, mutate, open, wander};
use libfuzzer_sys::{fuzz_mutator, fuzz_target};
use std::fmt::Debug;

fuzz_mutator!(|data: &mut [u8], size: usize, max_size: usize, seed: u32| {
    mutate(data, size, max_size, seed)
});

fuzz_target!(|input: &str| {
    let storage = Storage::default();
    for (key, text) in input.split('\0').filter_map(|item| item.split_once('\n')) {
        storage.set(&format!("brickfall:{key}"), text);
        check_round_trip(text, Settings::read, Settings::write);
        check_round_trip(text, Summary::read, Summary::write);
        check_round_trip(text, Unfinished::read, Unfinished::write);
    }

    let before = storage.contents();
    let mut tab = open(&storage);
    let after = storage.contents();
    for (key, text) in &before {
        assert!(after.values().any(|kept| kept == text), "{key} was lost");
    }

    wander(&mut tab, input);
    tab.command(Command::Pause);
    let saved = storage.contents();
    open(&storage);
    for (key, text) in saved
        .iter()
        .filter(|(key, text)| after.get(*key) != Some(text))
    {
        assert_eq!(
            storage.get(key).as_ref(),
            Some(text),
            "the page cannot read its own {key}"
        );
    }
});

fn check_round_trip<T: PartialEq + Debug>(
    text: &str,
    read: fn(&str) -> Result<T, Unreadable>,
    write: fn(&T) -> String,
) {
    if let Ok(value) = read(text) {
        assert_eq!(read(&write(&value)), Ok(value));
    }
}
