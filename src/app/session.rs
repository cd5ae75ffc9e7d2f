//! One game from its start screen to its result, run against the browser's clock.

use super::clock::Clock;
use crate::engine::{Action, Event, EventKind, Game, Handling, Millis, Setup};
use crate::input::Held;
use crate::play::Contest;
use crate::view::{Effects, Layout, Look, Options, Sweep, Wake, WellView, sooner};

/// After game over, a drop key that is still being hammered must not wipe the result.
const RESULT_GUARD: Millis = 400;
const COUNTS: Millis = 3;
const COUNT_TIME: Millis = 600;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Ready,
    Countdown,
    Playing,
    Paused,
    Over,
}

pub struct Session {
    pub contest: Contest,
    game: Game,
    clock: Clock,
    started: bool,
    /// The counts left before the clock starts.
    count: Millis,
    held: Held,
    effects: Effects,
    sweep: Option<Sweep>,
    /// When a finished game lets the next one start.
    locked_until: Millis,
}

impl Session {
    pub fn new(contest: Contest, setup: &Setup) -> Self {
        Self {
            contest,
            game: Game::from_checked(setup),
            clock: Clock::default(),
            started: false,
            count: 0,
            held: Held::default(),
            effects: Effects::default(),
            sweep: None,
            locked_until: 0,
        }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn stage(&self) -> Stage {
        match (self.started, self.game().outcome(), self.clock.is_running()) {
            (false, ..) => Stage::Ready,
            (_, Some(_), _) => Stage::Over,
            (_, _, false) => Stage::Paused,
            _ if self.count > 0 => Stage::Countdown,
            _ => Stage::Playing,
        }
    }

    pub fn is_running(&self) -> bool {
        matches!(self.stage(), Stage::Playing | Stage::Countdown)
    }

    /// The public name of what it is doing.
    pub fn phase(&self) -> &'static str {
        match self.stage() {
            Stage::Ready => "ready",
            Stage::Countdown => "countdown",
            Stage::Paused => "paused",
            Stage::Playing | Stage::Over => self.game().phase().name(),
        }
    }

    pub fn count(&self) -> Millis {
        self.count
    }

    pub fn begin_sweep(&mut self, now: Millis, options: Options) {
        let rules = self.game().rules();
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

    /// Starts or resumes. A countdown that was interrupted begins again.
    pub fn run(&mut self, now: Millis) {
        if self.count > 0 || !self.started && self.contest.counts_down() {
            self.count = COUNTS;
        }
        (self.started, self.sweep) = (true, None);
        self.clock.start(now + self.count * COUNT_TIME);
    }

    pub fn pause(&mut self, now: Millis) {
        self.release_all(now);
        self.clock.stop(now);
    }

    pub fn press(&mut self, source: &str, action: Action, now: Millis) {
        self.held.press(source, action, now);
        if self.count == 0 {
            self.game.press(action, self.clock.read(now));
        }
    }

    pub fn release(&mut self, source: &str, now: Millis) {
        if let (Some(action), 0) = (self.held.release(source), self.count) {
            self.game.release(action, self.clock.read(now));
        }
    }

    pub fn release_all(&mut self, now: Millis) {
        while let Some(source) = self.held.oldest_source() {
            self.release(&source, now);
        }
    }

    pub fn set_handling(&mut self, handling: Handling, now: Millis) {
        if handling != self.game().handling() {
            _ = self.game.set_handling(handling, self.clock.read(now));
        }
    }

    /// Runs the game up to `now`, and gives what happened.
    pub fn advance(&mut self, now: Millis, options: Options) -> Vec<Event> {
        if let (Some(go), 1..) = (self.clock.when(0), self.count) {
            self.count = go.saturating_sub(now).div_ceil(COUNT_TIME);
            if self.count == 0 {
                for (action, since) in self.held.iter() {
                    self.game.carry(action, go - since.min(go), 0);
                }
            }
        }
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

    /// The decimal places of the time on show, if it is on show.
    pub fn time_places(&self) -> Option<u32> {
        self.game()
            .rules()
            .has_levels()
            .then(|| self.contest.counts_down().into())
    }

    pub fn wake(&self, now: Millis) -> Wake {
        if self.count > 0 {
            return self
                .clock
                .when(0)
                .map(|go| go - (self.count - 1) * COUNT_TIME);
        }
        let time = self.clock.read(now);
        let step = self
            .time_places()
            .filter(|_| self.is_running())
            .map(|places| if places == 0 { 1000 } else { 100 });
        let due = sooner(
            sooner(self.game().next_change(), self.effects.wake(time)),
            step.map(|step| time + step - time % step),
        );
        sooner(
            due.and_then(|time| self.clock.when(time)),
            self.sweep.and_then(|sweep| sweep.wake(now)),
        )
    }

    pub fn view(&self, layout: Layout, options: Options, now: Millis) -> WellView<'_> {
        WellView {
            game: self.game(),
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
