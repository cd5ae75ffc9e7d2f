//! The coach's review of one game, while it is being made and once it is in.

use super::viewer::Viewer;
use super::words::Word;
use super::{App, Signal};
use crate::engine::Mode;
use crate::formats::answer::{Findings, Mistake};
use crate::formats::replay;
use crate::play::{Recording, Timeline};
use crate::text::{join, whole};

pub struct Review {
    pub timeline: Timeline,
    /// In percent.
    pub progress: u64,
    pub findings: Option<Findings>,
    /// The mistake on show.
    pub chosen: usize,
    /// It was opened from the replay's viewer, to which closing it returns.
    pub from_replay: bool,
    /// The game in play came from its Try again.
    pub tried: bool,
}

impl Review {
    pub fn mistake(&self) -> Option<&Mistake> {
        self.findings.as_ref()?.mistakes.get(self.chosen)
    }

    /// Goes to that mistake, if there is one.
    pub fn choose(&mut self, index: usize) {
        if let Some(mistake) = self
            .findings
            .as_ref()
            .and_then(|findings| findings.mistakes.get(index))
        {
            self.chosen = index;
            self.timeline.seek(mistake.moment);
        }
    }
}

impl App {
    /// The solo game that is on show, if it has got far enough to review.
    pub(super) fn reviewable(&self) -> Option<&Recording> {
        let (recording, has_pieces) = match &self.viewer {
            Some(viewer) => viewer.playback().map(|playback| {
                (
                    &playback.timeline.recording,
                    !playback.timeline.locks.is_empty(),
                )
            })?,
            None => (
                self.session.recorder.recording(),
                self.session.game().pieces() > 0,
            ),
        };
        (has_pieces && recording.setup.mode != Mode::Versus).then_some(recording)
    }

    pub(super) fn review(&mut self) {
        let Some(recording) = self.reviewable() else {
            return;
        };
        let request = join(&["review\n", &replay::write(&[recording]).unwrap_or_default()]);
        let mut timeline = Timeline::new(recording.clone());
        timeline.seek(recording.moment(recording.end));
        let from_replay = self.viewer.is_some();
        self.view(Viewer::Review(Review {
            timeline,
            progress: 0,
            findings: None,
            chosen: 0,
            tried: false,
            from_replay,
        }));
        self.ask(request);
        self.signals.push(Signal::Focus);
    }

    /// Takes the coach's reply. Returns whether a review is on show.
    pub(super) fn take_review(&mut self, text: &str, done: bool) -> bool {
        let Some(Viewer::Review(review)) = self.viewer.as_deref_mut() else {
            return false;
        };
        if done {
            review.findings = Findings::read(text);
            review.choose(0);
            if review.findings.is_none() {
                self.leave_viewer();
                self.notice = Some(Word::BotFailed);
            }
        } else {
            review.progress = whole(text).unwrap_or_default();
        }
        true
    }
}
