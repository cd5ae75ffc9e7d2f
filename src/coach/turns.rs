//! A recording as the choices that its player made, read a little at a time.

use crate::bot::Placement;
use crate::engine::{Action, Event, EventKind, Game, Lock, Mode, Outcome, Phase};
use crate::play::{Moment, Recording};

/// Where a piece locked, and how the game ended if that ended it.
#[derive(Clone, Copy, Debug)]
pub struct Landing {
    pub lock: Lock,
    pub outcome: Option<Outcome>,
}

/// One piece, from its arrival until the next one's.
#[derive(Clone, Debug)]
pub struct Turn {
    /// When the piece came into play, or in Practice, when the position was last edited.
    pub moment: Moment,
    /// The game at that moment.
    pub game: Game,
    pub played: Landing,
}

impl Turn {
    /// Counts from 1.
    pub fn number(&self) -> u32 {
        self.game.pieces() + 1
    }

    pub fn placement(&self) -> Placement {
        let Lock { piece, spin, .. } = self.played.lock;
        Placement { piece, spin }
    }
}

/// What these taps do to the falling piece, with no button held.
pub fn play_out(game: &Game, taps: &[Action]) -> Option<Landing> {
    let (mut game, mut time, mut lock) = (game.clone(), game.time(), None);
    for held in Action::ALL {
        game.release(held, time);
    }
    for &action in taps {
        game.press(action, time);
        game.release(action, time);
    }
    loop {
        lock = lock.or(first_lock(game.advance(time)));
        if let Some(landing) = landing(lock, &game) {
            return Some(landing);
        }
        time = game.next_change()?;
    }
}

fn first_lock(mut events: impl Iterator<Item = Event>) -> Option<Lock> {
    events.find_map(|event| match event.kind {
        EventKind::Lock(lock) => Some(lock),
        _ => None,
    })
}

/// A lock's outcome is known once its rows have gone.
fn landing(lock: Option<Lock>, game: &Game) -> Option<Landing> {
    let lock = lock.filter(|_| game.phase() != Phase::Clearing)?;
    Some(Landing {
        lock,
        outcome: game.outcome(),
    })
}

/// A walk through one recording.
pub struct Turns {
    game: Game,
    moment: Moment,
    /// The start of the turn in progress.
    start: (Moment, Game),
    lock: Option<Lock>,
}

impl Turns {
    pub fn new(recording: &Recording) -> Self {
        let game = Game::from_checked(&recording.setup);
        Self {
            start: (Moment::default(), game.clone()),
            moment: Moment::default(),
            game,
            lock: None,
        }
    }

    /// The game as far as the walk has come.
    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn is_finished(&self, recording: &Recording) -> bool {
        self.game.outcome().is_some()
            || self.moment.inputs == recording.entries.len() && self.moment.time >= recording.end
    }

    /// Goes on to the game's next change or input, in a `Timeline`'s order, and gives the turn that this ended.
    pub fn step(&mut self, recording: &Recording) -> Option<Turn> {
        let entry = recording.entries.get(self.moment.inputs);
        let until = entry.map_or(recording.end, |entry| entry.time);
        let mut edited = false;
        if self.moment.time < until {
            self.moment.time = self
                .game
                .next_change()
                .unwrap_or(until)
                .clamp(self.moment.time + 1, until);
        } else {
            entry?.apply(&mut self.game);
            self.moment.inputs += 1;
            edited = entry?.input.is_edit() && self.game.mode() == Mode::Practice;
        }
        self.lock = self
            .lock
            .or(first_lock(self.game.advance(self.moment.time)));
        let played = landing(self.lock, &self.game);
        if played.is_none() && !edited {
            return None;
        }
        self.lock = None;
        let (moment, game) = std::mem::replace(&mut self.start, (self.moment, self.game.clone()));
        played.map(|played| Turn {
            moment,
            game,
            played,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::play::{Timeline, random_play};

    #[test]
    fn every_turn_starts_where_a_timeline_seeks_to() {
        let mut seen = 0;
        for seed in 0..200 {
            let recorder = random_play(seed, 300);
            let recording = recorder.recording();
            let (mut turns, mut timeline) =
                (Turns::new(recording), Timeline::new(recording.clone()));
            let mut numbers = Vec::new();
            while !turns.is_finished(recording) {
                if let Some(turn) = turns.step(recording) {
                    timeline.seek(turn.moment);
                    assert_eq!(timeline.game(), &turn.game);
                    assert!(
                        turn.game
                            .board()
                            .fits(turn.game.rules().shape(turn.played.lock.piece))
                    );
                    numbers.push(turn.number());
                }
            }
            let clearing = u32::from(recorder.game().phase() == Phase::Clearing);
            assert_eq!(
                numbers,
                Vec::from_iter(1..=recorder.game().pieces() - clearing)
            );
            seen += numbers.len();
        }
        assert!(seen > 1000);
    }
}
