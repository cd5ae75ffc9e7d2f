//! One game from its start screen to its result, run against the browser's clock.

use super::clock::Clock;
use crate::engine::{Action, Event, EventKind, Game, Millis, Setup};
use crate::input::Held;
use crate::view::{Effects, Layout, Look, Options, Sweep, Wake, WellView, sooner};

/// After game over, a drop key that is still being hammered must not wipe the result.
const RESULT_GUARD: Millis = 400;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Ready,
    Playing,
    Paused,
    Over,
}

pub struct Session {
    pub game: Game,
    clock: Clock,
    started: bool,
    held: Held,
    effects: Effects,
    sweep: Option<Sweep>,
    /// When a finished game lets the next one start.
    locked_until: Millis,
}

impl Session {
    pub fn new(setup: &Setup) -> Self {
        let game = Game::from_checked(setup);
        Self {
            game,
            clock: Clock::default(),
            started: false,
            held: Held::default(),
            effects: Effects::default(),
            sweep: None,
            locked_until: 0,
        }
    }

    pub fn stage(&self) -> Stage {
        match (self.started, self.game.outcome(), self.clock.is_running()) {
            (false, ..) => Stage::Ready,
            (_, Some(_), _) => Stage::Over,
            (_, _, true) => Stage::Playing,
            (_, _, false) => Stage::Paused,
        }
    }

    /// The public name of what it is doing.
    pub fn phase(&self) -> &'static str {
        match self.stage() {
            Stage::Ready => "ready",
            Stage::Paused => "paused",
            Stage::Playing | Stage::Over => self.game.phase().name(),
        }
    }

    pub fn begin_sweep(&mut self, now: Millis, options: Options) {
        let rules = self.game.rules();
        let sweeps = Look::of(rules).sweeps && !options.reduced_motion;
        self.sweep = sweeps.then(|| Sweep {
            start: now,
            rows: rules.visible_rows(),
        });
    }

    pub fn is_sweeping(&self, now: Millis) -> bool {
        self.sweep.is_some_and(|sweep| now < sweep.end())
    }

    pub fn accepts_start(&self, now: Millis) -> bool {
        now >= self.locked_until
    }

    /// Starts or resumes.
    pub fn run(&mut self, now: Millis) {
        (self.started, self.sweep) = (true, None);
        self.clock.start(now);
    }

    pub fn pause(&mut self, now: Millis) {
        self.release_all(now);
        self.clock.stop(now);
    }

    pub fn press(&mut self, source: &str, action: Action, now: Millis) {
        self.held.press(source, action, now);
        self.game.press(action, self.clock.read(now));
    }

    pub fn release(&mut self, source: &str, now: Millis) {
        if let Some(action) = self.held.release(source) {
            self.game.release(action, self.clock.read(now));
        }
    }

    pub fn release_all(&mut self, now: Millis) {
        for (action, _) in std::mem::take(&mut self.held).iter() {
            self.game.release(action, self.clock.read(now));
        }
    }

    /// Runs the game up to `now`, and gives what happened.
    pub fn advance(&mut self, now: Millis, options: Options) -> Vec<Event> {
        let events: Vec<_> = self.game.advance(self.clock.read(now)).collect();
        for &event in &events {
            self.effects.watch(event, self.game.rules(), options);
            if let EventKind::Over(_) = event.kind {
                self.begin_sweep(now, options);
                self.locked_until = self.sweep.map_or(now + RESULT_GUARD, Sweep::end);
            }
        }
        events
    }

    pub fn wake(&self, now: Millis) -> Wake {
        let on_game_clock = sooner(
            self.game.next_change(),
            self.effects.wake(self.clock.read(now)),
        );
        sooner(
            on_game_clock.and_then(|time| self.clock.when(time)),
            self.sweep.and_then(|sweep| sweep.wake(now)),
        )
    }

    pub fn view(&self, layout: Layout, options: Options, now: Millis) -> WellView<'_> {
        WellView {
            game: &self.game,
            layout,
            options,
            effects: &self.effects,
            now: self.clock.read(now),
            shows_piece: self.started,
            shows_stack: !(self.started && self.sweep.is_some_and(|sweep| sweep.has_wiped(now))),
            swept: self.sweep.map_or(0, |sweep| sweep.covered(now)),
        }
    }
}
