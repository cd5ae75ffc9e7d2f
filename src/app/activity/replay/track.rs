//! One game of a replay: where it is, its effects, and which keys are down.

use crate::engine::{Action, Event, Millis};
use crate::play::{Input, Moment, Timeline};
use crate::view::{Effects, Layout, Theme, Wake, WellView, sooner};

/// Replays keep no release for a key that does not repeat, so its press stays lit this long.
const TAP_GLOW: Millis = 120;
/// How often the time and the keys on show are refreshed.
const REFRESH: Millis = 50;
/// How far back to look for the press of a key that is still down.
const KEY_MEMORY: usize = 64;

pub struct Track {
    pub timeline: Timeline,
    effects: Effects,
}

impl Track {
    pub fn new(timeline: Timeline) -> Self {
        Self {
            timeline,
            effects: Effects::default(),
        }
    }

    pub fn time(&self) -> Millis {
        self.timeline.moment().time
    }

    pub fn moment_at(&self, time: Millis) -> Moment {
        self.timeline.recording.moment(time)
    }

    pub fn seek(&mut self, moment: Moment) {
        self.timeline.seek(moment);
        self.effects = Effects::default();
    }

    pub fn play_to(&mut self, time: Millis, theme: &Theme) -> Vec<Event> {
        let events = self.timeline.play_to(self.moment_at(time));
        for &event in &events {
            self.effects
                .watch(event, self.timeline.game().rules(), theme);
        }
        events
    }

    /// The game time at which it next looks different.
    pub fn next_change(&self) -> Wake {
        let Moment { inputs, time } = self.timeline.moment();
        let input = self
            .timeline
            .recording
            .entries
            .get(inputs)
            .map(|entry| entry.time);
        [
            input,
            self.timeline.game().next_change(),
            self.effects.wake(time),
        ]
        .into_iter()
        .fold(Some(time + REFRESH), sooner)
    }

    pub fn is_pressed(&self, action: Action) -> bool {
        let applied = &self.timeline.recording.entries[..self.timeline.moment().inputs];
        let mut released = !action.repeats();
        for entry in applied.iter().rev().take(KEY_MEMORY) {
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

    pub fn well(&self, layout: Layout, theme: Theme) -> WellView<'_> {
        WellView {
            effects: &self.effects,
            now: self.time(),
            ..WellView::new(self.timeline.game(), layout, theme)
        }
    }
}
