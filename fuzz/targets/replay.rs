//! A replay that is accepted reads back as written, and gives one game whether it is played, sought or taken over.
//! Accepted or not, a text takes no more memory than its length allows.

#![no_main]

use brickfall::Recorder;
use brickfall::engine::Game;
use brickfall::internals::{Recording, Timeline, replay};
use brickfall_fuzz::{Budget, Storage, mutate, open, wander};
use libfuzzer_sys::{fuzz_mutator, fuzz_target};

fuzz_mutator!(|data: &mut [u8], size: usize, max_size: usize, seed: u32| {
    mutate(data, size, max_size, seed)
});

fuzz_target!(|text: &str| {
    let mut read = None;
    Budget::REPLAY.check(text, || read = replay::read(text).ok());
    let Some(games) = read else {
        return;
    };
    let written = replay::write(&games.iter().collect::<Vec<_>>()).unwrap();
    assert_eq!(replay::read(&written).as_ref(), Ok(&games));
    Budget::REPLAY.check(text, || check_seeking(text, &games[0]));

    let mut tab = open(&Storage::default());
    Budget::REPLAY.check(text, || {
        tab.paste(text);
        wander(&mut tab, text);
    });
});

fn check_seeking(text: &str, recording: &Recording) {
    let mut timeline = Timeline::new(recording.clone());
    for time in [recording.end, recording.end / 2] {
        timeline.seek(recording.moment(time));
        let taken_over = Recorder::from_replay(text, Some(time)).unwrap();
        assert_eq!(drained(timeline.game()), drained(taken_over.game()));
        let game = timeline.game();
        assert!(
            game.piece()
                .is_none_or(|piece| game.board().fits(game.rules().shape(piece)))
        );
    }
}

/// The game without the events that nobody has yet collected.
fn drained(game: &Game) -> Game {
    let mut game = game.clone();
    game.advance(0);
    game
}
