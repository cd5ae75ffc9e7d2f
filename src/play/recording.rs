//! A game as its setup and its inputs.

use super::Entry;
use crate::engine::{Event, Game, Millis, Setup};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Recording {
    /// Known to be in range.
    pub setup: Setup,
    /// In order of time.
    pub entries: Vec<Entry>,
    /// The time reached, no earlier than the last entry.
    pub end: Millis,
}

/// A point in a recording. Time alone is not enough, as several pieces can lock within one millisecond.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Moment {
    /// How many entries have been applied.
    pub inputs: usize,
    pub time: Millis,
}

/// One step of a walk through a recording.
#[derive(Clone, Copy, Debug)]
pub enum Step {
    /// An input that is about to be applied.
    Input(Entry),
    /// An event, and the first moment after it.
    Event(Event, Moment),
}

impl Recording {
    pub fn new(setup: Setup) -> Self {
        Self {
            setup,
            entries: Vec::new(),
            end: 0,
        }
    }

    /// The moment when everything up to and including `time` has happened.
    pub fn moment(&self, time: Millis) -> Moment {
        let time = time.min(self.end);
        Moment {
            inputs: self.entries.partition_point(|entry| entry.time <= time),
            time,
        }
    }

    /// Drops what comes after `moment`.
    pub fn cut(&mut self, moment: Moment) {
        self.entries.truncate(moment.inputs);
        self.end = moment.time;
    }

    /// Plays the whole of it, showing each step to `visit`, and gives the game at its end.
    pub fn walk(&self, visit: &mut dyn FnMut(Step, &Game)) -> Game {
        let mut game = Game::from_checked(&self.setup);
        self.run(&mut game, 0, self.moment(self.end), visit);
        game
    }

    /// Takes a game that has had its first `inputs` entries on to `target`.
    pub fn run(
        &self,
        game: &mut Game,
        inputs: usize,
        target: Moment,
        visit: &mut dyn FnMut(Step, &Game),
    ) {
        for inputs in inputs..=target.inputs {
            let entry = self.entries.get(inputs).filter(|_| inputs < target.inputs);
            let until = entry.map_or(target.time, |entry| entry.time);
            // Stopping at each change lets `visit` see the game as each event leaves it.
            let mut time = game.time();
            loop {
                for event in game.advance(time).collect::<Vec<_>>() {
                    visit(Step::Event(event, Moment { inputs, time }), game);
                }
                if time >= until {
                    break;
                }
                time = game.next_change().unwrap_or(until).min(until);
            }
            if let Some(&entry) = entry {
                visit(Step::Input(entry), game);
                entry.apply(game);
            }
        }
    }
}
