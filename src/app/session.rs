//! One game from its start screen to its result, run against the browser's clock.

use super::clock::Clock;
use super::journal::Journal;
use super::pilot::Pilot;
use crate::engine::{Action, Event, EventKind, Game, Handling, Millis, Mode, Piece, Setup};
use crate::input::Held;
use crate::play::{
    Contest, Entry, Finesse, History, Input, Moment, Recorder, Recording, Step, is_undoable,
};
use crate::view::{Effects, Layout, Look, Options, Sweep, Wake, WellView, sooner};

/// After game over, a drop key that is still being hammered must not wipe the result.
const RESULT_GUARD: Millis = 400;
/// The winner of a round has no warning of its end.
const ROUND_GUARD: Millis = 1200;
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

/// The hint for the falling piece.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Hint {
    #[default]
    None,
    Asked,
    Shown(Piece),
}

pub struct Session {
    pub contest: Contest,
    pub recorder: Recorder,
    /// Not taken over, undone or hinted, so it may set a record.
    pub unaided: bool,
    pub finesse: Finesse,
    pub history: History,
    pub journal: Journal,
    pub hint: Hint,
    /// The bot, if it is the one playing.
    pub pilot: Option<Pilot>,
    pub clock: Clock,
    /// How far the game has been held back behind the clock, waiting for a demo's pilot.
    lag: Millis,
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
    pub fn new(contest: Contest, setup: Setup) -> Self {
        Self {
            contest,
            recorder: Recorder::resume(Recording::new(setup)),
            unaided: true,
            finesse: Finesse::default(),
            history: History::default(),
            journal: Journal::default(),
            hint: Hint::None,
            pilot: None,
            clock: Clock::default(),
            lag: 0,
            started: false,
            count: if contest.counts_down() { COUNTS } else { 0 },
            held: Held::default(),
            effects: Effects::default(),
            sweep: None,
            locked_until: 0,
        }
    }

    /// Paused at the end of `recording`, with no key down and the player's own handling.
    pub fn resumed(contest: Contest, recording: Recording, handling: Handling) -> Self {
        let mut session = Self::new(contest, recording.setup.clone());
        session.rewind(recording, handling);
        session
    }

    /// As [`Session::resumed`], for an earlier or later point in the same game.
    pub fn rewind(&mut self, recording: Recording, handling: Handling) {
        self.journal.rewind(
            recording
                .entries
                .iter()
                .zip(&self.recorder.recording().entries)
                .take_while(|(new, old)| new == old)
                .count(),
        );
        (self.finesse, self.effects, self.held, self.hint, self.lag) = Default::default();
        if self.counts_finesse() {
            recording.walk(&mut |step, game| self.finesse.watch(step, game));
        }
        (self.clock, self.started, self.unaided) = (Clock::stopped_at(recording.end), true, false);
        self.recorder = Recorder::resume(recording);
        for action in Action::ALL {
            self.recorder.release(action, 0);
        }
        self.set_handling(handling, 0);
    }

    pub fn game(&self) -> &Game {
        self.recorder.game()
    }

    /// Judging a piece takes a search, and only solo Modern games show the result.
    fn counts_finesse(&self) -> bool {
        self.game().rules().has_levels() && self.contest != Contest::Versus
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
        if self.count > 0 {
            self.count = COUNTS;
        }
        (self.started, self.sweep) = (true, None);
        self.clock.start(now + self.count * COUNT_TIME);
    }

    pub fn pause(&mut self, now: Millis) {
        self.release_all(now);
        self.clock.stop(now);
    }

    /// In a demo, whether its pilot is still placing the piece. Gravity waits for it, so that any speed is watchable.
    fn waits_for_pilot(&self) -> Option<bool> {
        let pilot = self
            .pilot
            .as_ref()
            .filter(|_| self.game().mode() != Mode::Versus)?;
        Some(self.game().piece().is_some() && !pilot.has_placed())
    }

    fn game_time(&mut self, now: Millis) -> Millis {
        let time = self.clock.read(now) - self.lag;
        let limit = match (self.waits_for_pilot(), self.game().next_change()) {
            (Some(waits), Some(change)) => time.min(change.saturating_sub(waits.into())),
            _ => time,
        };
        self.lag += time - limit;
        limit
    }

    pub fn apply(&mut self, input: Input, now: Millis) {
        let time = self.game_time(now);
        if input.is_edit() {
            self.hint = Hint::None;
        }
        if is_undoable(input) {
            self.history = History::default();
        }
        if self.counts_finesse() {
            self.finesse
                .watch(Step::Input(Entry { time, input }), self.recorder.game());
        }
        self.recorder.apply(input, time);
    }

    pub fn press(&mut self, source: &str, action: Action, now: Millis) {
        self.held.press(source, action, now);
        if self.count == 0 {
            self.apply(Input::Press(action), now);
        }
    }

    pub fn release(&mut self, source: &str, now: Millis) {
        if let (Some(action), 0) = (self.held.release(source), self.count) {
            self.apply(Input::Release(action), now);
        }
    }

    pub fn release_all(&mut self, now: Millis) {
        while let Some(source) = self.held.oldest_source() {
            self.release(&source, now);
        }
    }

    pub fn set_handling(&mut self, handling: Handling, now: Millis) {
        if handling != self.game().handling() {
            self.apply(Input::Handling(handling), now);
        }
    }

    /// Runs the game up to `now`, and gives what happened.
    pub fn advance(&mut self, now: Millis, options: Options) -> Vec<Event> {
        if let (Some(go), 1..) = (self.clock.when(0), self.count) {
            self.count = go.saturating_sub(now).div_ceil(COUNT_TIME);
            for (action, since) in self.held.iter().filter(|_| self.count == 0) {
                self.recorder
                    .apply(Input::Carry(action, go.saturating_sub(since) as u16), 0);
            }
        }
        let time = self.game_time(now);
        let events: Vec<_> = self.recorder.advance(time).collect();
        for &event in &events {
            let game = self.recorder.game();
            self.effects.watch(
                Event {
                    time: event.time + self.lag,
                    ..event
                },
                game.rules(),
                options,
            );
            self.finesse
                .watch(Step::Event(event, Moment::default()), game);
            match (event.kind, self.hint) {
                (EventKind::Hold, Hint::Shown(hint))
                    if game.piece().is_some_and(|piece| piece.kind == hint.kind) => {}
                (EventKind::Hold | EventKind::Lock(_), _) => self.hint = Hint::None,
                (EventKind::Over(_), _) => {
                    self.begin_sweep(now, options);
                    let guard = if self.contest == Contest::Versus {
                        ROUND_GUARD
                    } else {
                        RESULT_GUARD
                    };
                    self.locked_until = self.sweep.map_or(now + guard, Sweep::end);
                }
                _ => {}
            }
        }
        events
    }

    /// When an effect next needs drawing.
    pub fn effects_wake(&self, now: Millis) -> Wake {
        let due = self.effects.wake(self.clock.read(now));
        self.clock.when(due?)
    }

    /// When anything but an effect next changes.
    pub fn wake(&self, now: Millis) -> Wake {
        if self.count > 0 {
            return self
                .clock
                .when(0)
                .map(|go| go - (self.count - 1) * COUNT_TIME)
                .or(self.sweep.and_then(|sweep| sweep.wake(now)));
        }
        let time = self.clock.read(now);
        let step = time_places(self.game())
            .filter(|_| self.is_running())
            .map(|places| if places == 0 { 1000 } else { 100 });
        let change = self
            .game()
            .next_change()
            .filter(|_| self.waits_for_pilot() != Some(true));
        let due = [
            change.map(|change| change + self.lag),
            step.map(|step| time + step - (time - self.lag) % step),
            self.pilot.as_ref().and_then(Pilot::wake),
        ]
        .into_iter()
        .fold(None, sooner);
        sooner(
            due.and_then(|time| self.clock.when(time)),
            self.sweep.and_then(|sweep| sweep.wake(now)),
        )
    }

    pub fn view(&self, layout: Layout, options: Options, now: Millis) -> WellView<'_> {
        let mut view = WellView::new(
            self.game(),
            layout,
            options,
            &self.effects,
            self.clock.read(now),
        );
        view.piece = view.piece.filter(|_| self.started);
        if let Hint::Shown(piece) = self.hint {
            view.advice = Some(piece);
        }
        view.shows_stack = !(self.started && self.sweep.is_some_and(|sweep| sweep.has_wiped(now)));
        view.swept = self.sweep.map_or(0, |sweep| sweep.covered(now));
        view
    }
}

/// The decimal places of the time on show, if it is on show.
pub fn time_places(game: &Game) -> Option<u32> {
    game.rules()
        .has_levels()
        .then(|| matches!(game.mode(), Mode::Sprint | Mode::Ultra | Mode::Dig(_)).into())
}
