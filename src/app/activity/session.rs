//! One well from its start screen to its result, run against the browser's clock.

use super::clock::Clock;
use super::feedback::Feedback;
use crate::app::{Audience, Context, HostEventKind};
use crate::engine::{Action, Event, EventKind, Game, Handling, Millis, Mode, Outcome, Setup};
use crate::formats::Particulars;
use crate::formats::date::Precision;
use crate::i18n::Message;
use crate::input::{DropGuard, Held, ShiftFilter, Source};
use crate::play::{Contest, Entry, Finesse, Input, Moment, Recorder, Recording, Stats, Step};
use crate::view::{
    Cue, ENDING_TIME, Ending, Intensity, Layout, Sweep, Theme, Wake, WellView, lock_delay_wake,
    sooner,
};

/// A result stays until the player has pressed nothing for this long, so that playing on cannot wipe it.
const RESULT_GUARD: Millis = 800;
/// The winner of a round has no warning of its end.
const ROUND_GUARD: Millis = 1200;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Ready,
    Countdown,
    Playing,
    Paused,
    Over,
}

pub struct Session {
    pub feedback: Feedback,
    /// Where the contest counts it.
    pub finesse: Option<Finesse>,
    stats: Stats,
    contest: Contest,
    /// Once an exercise is decided: whether its goal was met. The engine knows nothing of goals, and is simply stopped.
    verdict: Option<bool>,
    recorder: Recorder,
    clock: Clock,
    /// How far the game has been held back behind the clock.
    lag: Millis,
    started: bool,
    /// One of the figures on show changes with the time.
    shows_time: bool,
    held: Held,
    shift: ShiftFilter,
    drop_guard: DropGuard,
    sweep: Option<Sweep>,
    /// When the end of a finished game has played out.
    ending_until: Millis,
    /// When a finished game lets the next one start.
    guarded_until: Millis,
}

fn count(step: Step, game: &Game, stats: &mut Stats, finesse: &mut Option<Finesse>) {
    stats.watch(step);
    if let Some(finesse) = finesse {
        finesse.watch(step, game);
        stats.finesse_faults = finesse.faults;
    }
}

impl Session {
    pub fn new(contest: Contest, setup: Setup) -> Self {
        Self::of(contest, Recording::new(setup))
    }

    fn of(contest: Contest, recording: Recording) -> Self {
        let (mut finesse, mut stats) = (
            contest.counts_finesse().then(Finesse::default),
            Stats::default(),
        );
        recording.walk(&mut |step, game| count(step, game, &mut stats, &mut finesse));
        let clock = Clock::new(recording.end, contest.counts_down());
        let recorder = Recorder::resume(recording);
        Self {
            feedback: Feedback::new(recorder.game(), Audience::Player),
            finesse,
            stats,
            contest,
            verdict: None,
            clock,
            recorder,
            lag: 0,
            started: false,
            shows_time: false,
            held: Held::default(),
            shift: ShiftFilter::default(),
            drop_guard: DropGuard::default(),
            sweep: None,
            ending_until: 0,
            guarded_until: 0,
        }
    }

    /// Paused at the end of `recording`.
    pub fn begun(contest: Contest, recording: Recording) -> Self {
        Self {
            started: true,
            ..Self::of(contest, recording)
        }
    }

    /// The same, with no key down and the player's own handling.
    pub fn resumed(contest: Contest, recording: Recording, context: &Context) -> Self {
        let mut session = Self::begun(contest, recording);
        for action in Action::ALL {
            session.recorder.release(action, 0);
        }
        session.set_handling(context.settings().handling, context.now);
        session
    }

    pub fn game(&self) -> &Game {
        self.recorder.game()
    }

    pub fn recording(&self) -> &Recording {
        self.recorder.recording()
    }

    pub fn clock(&self) -> Clock {
        self.clock
    }

    /// Those of a game in which what it has so far is not the player's own work.
    pub fn taken_over(&self, contest: Contest) -> Particulars {
        Particulars {
            unaided: false,
            given_pieces: self.game().pieces().into(),
            given_inputs: self.recording().entries.len() as u64,
            ..Particulars::new(contest)
        }
    }

    pub fn contest(&self) -> Contest {
        self.contest
    }

    pub fn verdict(&self) -> Option<bool> {
        self.verdict
    }

    /// Ends an exercise.
    pub fn decide(&mut self, is_met: bool, context: &mut Context) {
        self.verdict = Some(is_met);
        if self.game().outcome().is_none() {
            self.present(
                Cue::End(if is_met {
                    Ending::Finished
                } else {
                    Ending::ToppedOut
                }),
                context,
            );
            self.begin_ending(context);
        }
        self.announce(
            if is_met {
                Message::Solved
            } else {
                Message::NotSolved
            },
            context,
        );
    }

    /// Ends one side of a match, if its own game has not told how.
    pub fn halt(&mut self, has_won: bool, context: &Context) {
        let outcome = self.game().outcome();
        if outcome.is_none_or(|outcome| has_won != (outcome == Outcome::Finished)) {
            self.verdict = Some(has_won);
            self.begin_ending(context);
        }
    }

    /// The public name of how it ended.
    pub fn result(&self) -> Option<&'static str> {
        match self.verdict {
            Some(true) => Some(Outcome::Finished.name()),
            Some(false) => Some("failed"),
            None => self.game().outcome().map(Outcome::name),
        }
    }

    pub fn stats(&self) -> &Stats {
        &self.stats
    }

    pub fn stage(&self) -> Stage {
        match (self.started, self.game().outcome(), self.clock.is_running()) {
            (false, ..) => Stage::Ready,
            (_, Some(_), _) => Stage::Over,
            _ if self.verdict.is_some() => Stage::Over,
            (_, _, false) => Stage::Paused,
            _ if self.clock.count() > 0 => Stage::Countdown,
            _ => Stage::Playing,
        }
    }

    pub fn is_running(&self) -> bool {
        matches!(self.stage(), Stage::Playing | Stage::Countdown)
    }

    /// While it is being played, how many pieces came before this one.
    pub fn piece_in_play(&self) -> Option<u32> {
        (self.stage() == Stage::Playing).then(|| self.game().pieces())
    }

    /// The public name of what it is doing.
    pub fn phase(&self) -> &'static str {
        match self.stage() {
            Stage::Ready => "ready",
            Stage::Countdown => "countdown",
            Stage::Paused => "paused",
            Stage::Playing => self.game().phase().name(),
            Stage::Over => "over",
        }
    }

    /// Shows and sounds a cue that the game itself does not give.
    pub fn present(&mut self, cue: Cue, context: &mut Context) {
        let (game, time) = (self.recorder.game(), self.clock.read(context.now));
        self.feedback
            .present(cue, time, game, &context.theme(game.rules()), context);
    }

    pub fn announce(&self, message: Message, context: &mut Context) {
        if self.feedback.audience.has_announcements() {
            context.announce(message);
        }
    }

    /// Whether the stack is near the top.
    pub fn is_in_danger(&self) -> bool {
        self.feedback.is_in_danger()
    }

    /// Whether the game is over and its result is not yet on show.
    pub fn is_ending(&self, now: Millis) -> bool {
        now < self.ending_until
    }

    fn begin_ending(&mut self, context: &Context) {
        self.begin_sweep(context);
        let theme = context.theme(self.game().rules());
        let length = if theme.effects == Intensity::Off {
            0
        } else {
            ENDING_TIME
        };
        let guard = if self.game().mode() == Mode::Versus {
            ROUND_GUARD
        } else {
            RESULT_GUARD
        };
        self.ending_until = self.sweep.map_or(context.now + length, Sweep::end);
        self.guarded_until = self.ending_until.max(context.now + guard);
    }

    pub fn begin_sweep(&mut self, context: &Context) {
        let rules = self.game().rules();
        self.sweep = Sweep::begin(rules, &context.theme(rules), context.now);
    }

    pub fn is_sweeping(&self, now: Millis) -> bool {
        self.sweep.is_some_and(|sweep| now < sweep.end())
    }

    pub fn accepts_start(&self, now: Millis) -> bool {
        now >= self.guarded_until
    }

    pub fn prolong_guard(&mut self, now: Millis) {
        if !self.accepts_start(now) {
            self.guarded_until = self.guarded_until.max(now + RESULT_GUARD);
        }
    }

    /// Starts or resumes.
    pub fn run(&mut self, now: Millis) {
        (self.started, self.sweep) = (true, None);
        self.clock.start(now);
    }

    /// Starts or resumes at `start`, which may be to come, and with a countdown even if it has had one.
    pub fn run_again(&mut self, start: Millis, counts_down: bool) {
        self.clock = Clock::new(self.clock.read(start), counts_down);
        self.run(start);
    }

    pub fn pause(&mut self, now: Millis) {
        self.release_all(now);
        self.drop_guard = DropGuard::default();
        self.clock.stop(now);
    }

    pub fn restart_countdown(&mut self, now: Millis) {
        self.clock.restart_countdown(now);
    }

    fn game_time(&self, now: Millis) -> Millis {
        match self.verdict {
            Some(_) => self.game().time(),
            None => self.clock.read(now) - self.lag,
        }
    }

    /// Keeps the game from passing `limit`, while its effects run on.
    pub fn hold_back(&mut self, limit: Millis, now: Millis) {
        self.lag += self.game_time(now).saturating_sub(limit);
    }

    pub fn apply(&mut self, input: Input, now: Millis) {
        let time = self.game_time(now);
        // What comes after the end is not recorded.
        if self.game().outcome().is_none() {
            let step = Step::Input(Entry { time, input });
            count(
                step,
                self.recorder.game(),
                &mut self.stats,
                &mut self.finesse,
            );
        }
        self.shift.apply(&mut self.recorder, input, time);
    }

    /// During a countdown, a press only charges the key.
    pub fn press(&mut self, source: Source, action: Action, context: &mut Context) {
        let time = self.game_time(context.now);
        if context.settings().drop_guard && self.drop_guard.stops(&source, action, time) {
            return;
        }
        self.held.press(source, action, context.now);
        if self.clock.count() == 0 {
            self.apply(Input::Press(action), context.now);
            self.present(Cue::Press(action), context);
        }
    }

    pub fn release(&mut self, source: &Source, now: Millis) {
        if let (Some(action), 0) = (self.held.release(source), self.clock.count()) {
            self.apply(Input::Release(action), now);
        }
    }

    pub fn has_key_down(&self) -> bool {
        self.held.oldest_source().is_some()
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

    /// Runs the game up to the present, shows and sounds what happened, and gives it.
    pub fn advance(&mut self, context: &mut Context) -> Vec<Event> {
        self.shift.options = context.settings().shift;
        let contest = self.contest;
        let readouts = context.settings().readouts.of(contest);
        self.shows_time = contest.rule_set().has_statistics()
            || readouts.iter().any(|readout| readout.follows_time());
        if let Some(go) = self.clock.count_down(context.now) {
            let charge = |(action, since)| (action, go.saturating_sub(since) as u16);
            let held: Vec<_> = self.held.iter().map(charge).collect();
            self.shift.carry(&mut self.recorder, &held);
            self.present(Cue::Go, context);
        }
        let time = self.game_time(context.now);
        self.shift.run_to(&mut self.recorder, time);
        let events: Vec<_> = self.recorder.advance(time).collect();
        let game = self.recorder.game();
        let theme = context.theme(game.rules());
        self.feedback
            .follow(&events, game, self.lag, &theme, context);
        for &event in &events {
            self.drop_guard.watch(event);
            let step = Step::Event(event, Moment::default());
            count(
                step,
                self.recorder.game(),
                &mut self.stats,
                &mut self.finesse,
            );
            if let EventKind::Over(_) = event.kind {
                self.begin_ending(context);
            }
        }
        events
    }

    /// Goes on to `time` with the inputs of `source`, whose beginning is this game so far.
    pub fn play_back(&mut self, source: &Recording, time: Millis, context: &mut Context) {
        let entries = source.entries.iter().skip(self.recording().entries.len());
        for &entry in entries.take_while(|entry| entry.time <= time) {
            self.stats.watch(Step::Input(entry));
            self.recorder.apply(entry.input, entry.time);
        }
        self.clock.skip_to(time, context.now);
        self.lag = self.clock.read(context.now) - time;
        self.advance(context);
    }

    /// Tells the host of the locks, the clears and the end among `events`.
    pub fn report(&self, events: &[Event], context: &mut Context) {
        for &event in events {
            if let EventKind::Lock(_) | EventKind::Clear(_) | EventKind::Over(_) = event.kind {
                self.emit(HostEventKind::Game(event), context);
            }
        }
    }

    pub fn emit(&self, kind: HostEventKind, context: &mut Context) {
        context.outbox.emit(kind, self.contest, self.game(), false);
    }

    /// When an effect next needs drawing.
    pub fn effects_wake(&self, context: &Context) -> Wake {
        let (theme, time) = (
            context.theme(self.game().rules()),
            self.clock.read(context.now),
        );
        let lock_delay = lock_delay_wake(self.game(), &theme)
            .filter(|_| self.verdict.is_none())
            .map(|due| due + self.lag);
        self.clock.when(sooner(
            self.feedback.effects.wake(time, &theme),
            lock_delay,
        )?)
    }

    /// When the count, the time on show, the sweep, the ending, the guard or the callout next changes.
    pub fn display_wake(&self, now: Millis) -> Wake {
        let step =
            (self.shows_time && self.is_running()).then(|| clock_precision(self.game()).step());
        let time = step.and_then(|step| {
            self.clock
                .when(self.clock.read(now) + step - self.game_time(now) % step)
        });
        let sweep = self.sweep.and_then(|sweep| sweep.wake(now));
        let [ending, guard] =
            [self.ending_until, self.guarded_until].map(|until| (until > now).then_some(until));
        [
            self.clock.next_count(),
            sweep,
            ending,
            guard,
            self.feedback.callout.wake(now),
        ]
        .into_iter()
        .fold(time, sooner)
    }

    /// When anything but an effect next changes.
    pub fn wake(&self, now: Millis) -> Wake {
        let game = self.game();
        let change = sooner(game.next_change(), self.shift.next_change(game))
            .filter(|_| self.verdict.is_none())
            .and_then(|time| self.clock.when(time + self.lag));
        sooner(change, self.display_wake(now))
    }

    pub fn view(&self, layout: Layout, theme: Theme, now: Millis) -> WellView<'_> {
        let (effects, time) = (&self.feedback.effects, self.clock.read(now));
        // The curtain comes down on a stack that has turned grey behind it.
        let is_rising = self.sweep.is_some_and(|sweep| sweep.is_rising(now));
        WellView {
            effects,
            now: time,
            piece: self
                .game()
                .piece()
                .filter(|_| self.started && self.verdict.is_none()),
            greyed: if is_rising { 0 } else { effects.greyed(time) },
            swept: self.sweep.map_or(0, |sweep| sweep.covered(now)),
            ..WellView::new(self.game(), layout, theme)
        }
    }
}

/// The nearest whole second, by which rates go during play.
pub fn steady_time(time: Millis) -> Millis {
    (time + 500) / 1000 * 1000
}

/// How finely a game's time is shown.
pub fn clock_precision(game: &Game) -> Precision {
    match game.mode() {
        Mode::Sprint | Mode::Ultra | Mode::Dig(_) => Precision::Tenths,
        _ => Precision::Seconds,
    }
}
