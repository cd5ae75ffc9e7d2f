//! Finds the cues in a game: those that its events carry, and those that show only in how its state has changed.

use super::{Cue, Ending};
use crate::engine::{Event, EventKind, Game, Millis, Mode, Outcome, Phase};

/// Danger begins with this few rows free, counting the garbage that waits, and lasts until there are two more.
const DANGER_ROOM: u32 = 4;

#[derive(Clone, Debug, Default)]
pub struct Watcher {
    waiting: u32,
    in_danger: bool,
    closing: Option<u8>,
}

/// The seconds or lines that are left, in the last stretch of a race.
pub fn closing(game: &Game) -> Option<u8> {
    let (left, stretch) = match game.mode() {
        Mode::Ultra => ((Mode::ULTRA_TIME - game.time()).div_ceil(1000) as u32, 10),
        Mode::Dig(_) => (game.rows_left()?, 5),
        _ => (game.rows_left()?, 10),
    };
    (left <= stretch && game.outcome().is_none()).then_some(left as u8)
}

impl Watcher {
    /// It has already seen the game as it stands.
    pub fn new(game: &Game) -> Self {
        let mut watcher = Self::default();
        watcher.cues(&[], game);
        watcher
    }

    pub fn is_in_danger(&self) -> bool {
        self.in_danger
    }

    /// The cues since the last call, with their game times. `game` is as `events` left it.
    pub fn cues(&mut self, events: &[Event], game: &Game) -> Vec<(Millis, Cue)> {
        let mut cues = Vec::new();
        for &Event { time, kind } in events {
            let mut cue = |cue| cues.push((time, cue));
            match kind {
                EventKind::Lock(lock) => {
                    cue(Cue::Lock(lock));
                    let cancelled = lock.attack - lock.sent;
                    self.waiting = self.waiting.saturating_sub(cancelled.into());
                    if cancelled > 0 {
                        cue(Cue::Cancel(cancelled));
                    }
                    if lock.sent > 0 && game.mode() == Mode::Versus {
                        cue(Cue::Attack(lock.sent));
                    }
                }
                EventKind::Hold => cue(Cue::Hold),
                EventKind::Level(level) => cue(Cue::Level(level)),
                // Only the other game can tell a loss from a draw.
                EventKind::Over(_) if game.mode() == Mode::Versus => {}
                EventKind::Over(Outcome::Finished) => cue(Cue::End(Ending::Finished)),
                EventKind::Over(Outcome::ToppedOut) => cue(Cue::End(Ending::ToppedOut)),
                EventKind::Clear(_) => {}
            }
        }
        let changes = [
            self.watch_garbage(game),
            self.watch_height(game),
            self.watch_goal(game),
        ];
        cues.extend(changes.into_iter().flatten().map(|cue| (game.time(), cue)));
        cues
    }

    fn watch_garbage(&mut self, game: &Game) -> Option<Cue> {
        let before = std::mem::replace(&mut self.waiting, game.waiting_garbage());
        let rows = before.abs_diff(self.waiting).try_into().unwrap_or(u8::MAX);
        (rows > 0).then_some(if self.waiting > before {
            Cue::Incoming(rows)
        } else {
            Cue::Rise(rows)
        })
    }

    /// Nothing is at stake in Practice, whose stack may have been painted high.
    fn watch_height(&mut self, game: &Game) -> Option<Cue> {
        let was_in_danger = self.in_danger;
        let height = u32::from(game.board().stack_height()).saturating_add(self.waiting);
        let room = u32::from(game.rules().visible_rows()).saturating_sub(height);
        self.in_danger = match game.phase() {
            _ if game.mode() == Mode::Practice => false,
            Phase::Playing => room <= DANGER_ROOM + u32::from(was_in_danger),
            Phase::Clearing => was_in_danger,
            Phase::Over(_) => false,
        };
        (self.in_danger && !was_in_danger).then_some(Cue::Danger)
    }

    fn watch_goal(&mut self, game: &Game) -> Option<Cue> {
        let before = std::mem::replace(&mut self.closing, closing(game));
        self.closing
            .filter(|_| self.closing != before)
            .map(Cue::Closing)
    }
}
