//! A replay being watched: where it is, how fast it goes, and which keys are down.

use crate::engine::{Action, Event, Game, Millis};
use crate::play::{Input, Moment, Recording, Timeline};
use crate::view::{Effects, Layout, Options, Wake, WellView, sooner};

/// In quarters of real time.
const SPEEDS: [(Millis, &str); 6] = [
    (1, "0.25×"),
    (2, "0.5×"),
    (4, "1×"),
    (8, "2×"),
    (16, "4×"),
    (32, "8×"),
];
/// Replays keep no release for a key that does not repeat, so its press stays lit this long.
const TAP_GLOW: Millis = 120;
/// How often the time and the keys on show are refreshed, in game time.
const REFRESH: Millis = 50;
/// How far back to look for the press of a key that is still down.
const KEY_MEMORY: usize = 64;

pub struct Playback {
    pub timeline: Timeline,
    effects: Effects,
    /// In a match, the game on the right, which follows this one.
    pub rival: Option<Box<Playback>>,
    speed: usize,
    /// While playing: the browser's time and the game's when it last started or changed speed.
    anchor: Option<(Millis, Millis)>,
}

impl Playback {
    pub fn new(recording: Recording) -> Self {
        Self {
            timeline: Timeline::new(recording),
            effects: Effects::default(),
            rival: None,
            speed: 2,
            anchor: None,
        }
    }

    pub fn against(self, rival: Self) -> Self {
        Self {
            rival: Some(Box::new(rival)),
            ..self
        }
    }

    /// Whether every game in it is still going at this moment.
    pub fn is_undecided(&self) -> bool {
        self.game().outcome().is_none() && self.rival.as_deref().is_none_or(Self::is_undecided)
    }

    pub fn view(&self, layout: Layout, options: Options) -> WellView<'_> {
        WellView::new(self.game(), layout, options, &self.effects, self.time())
    }

    pub fn game(&self) -> &Game {
        self.timeline.game()
    }

    pub fn time(&self) -> Millis {
        self.timeline.moment().time
    }

    pub fn end(&self) -> Millis {
        self.timeline.recording.end
    }

    pub fn is_playing(&self) -> bool {
        self.anchor.is_some()
    }

    /// Playing from the end starts again.
    pub fn set_playing(&mut self, playing: bool, now: Millis) {
        if playing && self.timeline.moment() == self.timeline.recording.moment(self.end()) {
            self.seek(Moment::default(), now);
        }
        self.anchor = playing.then(|| (now, self.time()));
        if !playing {
            self.seek(self.timeline.moment(), now);
        }
    }

    pub fn seek(&mut self, moment: Moment, now: Millis) {
        self.timeline.seek(moment);
        self.effects = Effects::default();
        self.anchor = self.anchor.map(|_| (now, moment.time));
        let time = self.rival_time();
        if let Some(rival) = &mut self.rival {
            rival.seek(rival.timeline.recording.moment(time), now);
        }
    }

    /// The two games of a round end a moment apart.
    fn rival_time(&self) -> Millis {
        if self.time() == self.end() {
            Millis::MAX
        } else {
            self.time()
        }
    }

    pub fn speed_name(&self) -> &'static str {
        SPEEDS[self.speed].1
    }

    /// Goes to the next speed up or down, and from the last round to the first.
    pub fn change_speed(&mut self, faster: bool, now: Millis) {
        self.speed = (self.speed + if faster { 1 } else { SPEEDS.len() - 1 }) % SPEEDS.len();
        self.anchor = self.anchor.map(|_| (now, self.time()));
    }

    pub fn advance(&mut self, now: Millis, options: Options) -> Vec<Event> {
        let Some((since, from)) = self.anchor else {
            return Vec::new();
        };
        // Faster than life, effects would flash more often than their limit allows.
        let options = Options {
            reduced_motion: options.reduced_motion || SPEEDS[self.speed].0 > 4,
            ..options
        };
        let events = self.play_to(from + (now - since) * SPEEDS[self.speed].0 / 4, options);
        if self.time() == self.end() {
            self.set_playing(false, now);
        }
        events
    }

    fn play_to(&mut self, time: Millis, options: Options) -> Vec<Event> {
        let events = self.timeline.play_to(self.timeline.recording.moment(time));
        for &event in &events {
            self.effects
                .watch(event, self.timeline.game().rules(), options);
        }
        self.rival
            .as_mut()
            .map(|rival| rival.play_to(time, options));
        events
    }

    pub fn wake(&self) -> Wake {
        let ((since, from), Moment { inputs, time }) = (self.anchor?, self.timeline.moment());
        let input = self
            .timeline
            .recording
            .entries
            .get(inputs)
            .map(|entry| entry.time);
        let due = sooner(
            sooner(input, self.game().next_change()),
            sooner(self.effects.wake(time), Some(time + REFRESH)),
        )?;
        Some(since + ((due - from) * 4).div_ceil(SPEEDS[self.speed].0))
    }

    pub fn is_pressed(&self, action: Action) -> bool {
        let mut released = !action.repeats();
        for entry in self.timeline.recording.entries[..self.timeline.moment().inputs]
            .iter()
            .rev()
            .take(KEY_MEMORY)
        {
            match entry.input {
                Input::Release(key) if key == action => released = true,
                Input::Press(key) | Input::Carry(key, _) if key == action => {
                    return !released || self.time() < entry.time + TAP_GLOW;
                }
                _ => {}
            }
        }
        false
    }
}
