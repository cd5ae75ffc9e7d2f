//! A recording made ready for seeking: any moment is a short run from a checkpoint.

use super::{Moment, Recording, Step};
use crate::engine::{Event, EventKind, Game};

/// Pieces or inputs between checkpoints, whichever come first. It bounds a seek's work.
const CHECKPOINT_STEPS: u32 = 512;

#[derive(Clone)]
pub struct Timeline {
    pub recording: Recording,
    /// The moment after each lock, and the rows that it cleared.
    pub locks: Vec<(Moment, u8)>,
    checkpoints: Vec<(Moment, Game)>,
    moment: Moment,
    game: Game,
}

fn is_before(a: Moment, b: Moment) -> bool {
    (a.inputs, a.time) < (b.inputs, b.time)
}

impl Timeline {
    /// Plays the recording through once, and stands at its start.
    pub fn new(recording: Recording) -> Self {
        let game = Game::from_checked(&recording.setup);
        let (mut locks, mut checkpoints, mut steps) =
            (Vec::new(), vec![(Moment::default(), game.clone())], 0);
        recording.walk(&mut |step, game| {
            steps += 1;
            if let Step::Event(
                Event {
                    kind: EventKind::Lock(lock),
                    ..
                },
                moment,
            ) = step
            {
                locks.push((moment, lock.rows()));
                if steps >= CHECKPOINT_STEPS {
                    checkpoints.push((moment, game.clone()));
                    steps = 0;
                }
            }
        });
        Self {
            recording,
            locks,
            checkpoints,
            moment: Moment::default(),
            game,
        }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn moment(&self) -> Moment {
        self.moment
    }

    pub fn seek(&mut self, target: Moment) {
        let index = self
            .checkpoints
            .partition_point(|checkpoint| !is_before(target, checkpoint.0));
        (self.moment, self.game) = self.checkpoints[index - 1].clone();
        self.play_to(target);
    }

    /// Moves forward, and gives the events on the way.
    pub fn play_to(&mut self, target: Moment) -> Vec<Event> {
        let mut events = Vec::new();
        if is_before(self.moment, target) {
            self.recording.run(
                &mut self.game,
                self.moment.inputs,
                target,
                &mut |step, _| {
                    if let Step::Event(event, _) = step {
                        events.push(event);
                    }
                },
            );
            self.moment = target;
        }
        events
    }

    /// The moment at which the next piece appears.
    pub fn next_piece(&self) -> Moment {
        let passed = self
            .locks
            .partition_point(|lock| !is_before(self.moment, lock.0));
        let end = self.recording.moment(self.recording.end);
        self.locks.get(passed).map_or(end, |lock| lock.0)
    }

    /// The moment at which this piece appeared, or if that is now, the one before.
    pub fn previous_piece(&self) -> Moment {
        let passed = self
            .locks
            .partition_point(|lock| is_before(lock.0, self.moment));
        self.locks[..passed]
            .last()
            .map_or(Moment::default(), |lock| lock.0)
    }

    /// The recording as far as the present moment.
    pub fn so_far(&self) -> Recording {
        let mut recording = self.recording.clone();
        recording.cut(self.moment);
        recording
    }
}
