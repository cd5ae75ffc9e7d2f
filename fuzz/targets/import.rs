//! An import is taken whole or not at all: it adds its games, harms none, and a second one changes nothing.

#![no_main]

use brickfall::internals::{Backend, Backup, Summary};
use brickfall_fuzz::{Storage, mutate, open, wander};
use libfuzzer_sys::{fuzz_mutator, fuzz_target};

const OWN_GAME: &str =
    "brickfall game 1\nid 1\ncontest ultra\ndate 1\nscore 9\nlines 0\ntime 1\nranked 1\nend\n";

fuzz_mutator!(|data: &mut [u8], size: usize, max_size: usize, seed: u32| {
    mutate(data, size, max_size, seed)
});

fuzz_target!(|text: &str| {
    let storage = Storage::default();
    storage.set("brickfall:game:1", OWN_GAME);
    let mut tab = open(&storage);
    let stored = || (storage.contents(), storage.rows());
    let before = stored();
    tab.paste(text);
    let after = stored();
    let Ok(backup) = Backup::read(text) else {
        return assert_eq!(after, before);
    };
    assert_eq!(Backup::read(&backup.write().unwrap()).as_ref(), Ok(&backup));

    assert_eq!(after.1["1"].document, OWN_GAME);
    // Of two games with one ID, the first stays.
    let mut seen = vec![1];
    for (game, replay) in &backup.games {
        if !seen.contains(&game.id) {
            seen.push(game.id);
            let row = &after.1[&game.id.to_string()];
            assert_eq!(
                (Summary::read(&row.document), &row.replay),
                (Ok(*game), replay)
            );
        }
    }
    tab.paste(text);
    assert_eq!(stored(), after);
    wander(&mut tab, text);
});
