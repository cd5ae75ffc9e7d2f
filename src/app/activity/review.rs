//! The coach's review of one game, while it is being made and once it is in.

use super::ViewerCommand;
use crate::app::jobs::Ticket;
use crate::app::{Context, JobId};
use crate::engine::Game;
use crate::formats::replay;
use crate::jobs::{Findings, Mistake, Reply, Request};
use crate::play::{Recording, Seat, Timeline};
use crate::view::{Layout, Theme, WellView};

#[derive(Clone)]
pub struct Review {
    timeline: Box<Timeline>,
    state: ReviewState,
    is_from_replay: bool,
}

#[derive(Clone)]
pub enum ReviewState {
    Waiting {
        ticket: Ticket,
        percent: u8,
    },
    /// `chosen` is the mistake on show, if there are any.
    Done {
        findings: Findings,
        chosen: usize,
    },
}

impl Review {
    /// Asks the coach, and meanwhile shows the game's end.
    pub fn begin(recording: Recording, is_from_replay: bool, context: &mut Context) -> Self {
        let replay = replay::write(&[&recording]).unwrap_or_default();
        let ticket = context.jobs.start(Request::Review { replay });
        let end = recording.moment(recording.end);
        let mut timeline = Box::new(Timeline::new(recording));
        timeline.seek(end);
        Self {
            timeline,
            state: ReviewState::Waiting { ticket, percent: 0 },
            is_from_replay,
        }
    }

    pub fn state(&self) -> &ReviewState {
        &self.state
    }

    pub fn game(&self) -> &Game {
        self.timeline.game()
    }

    pub(super) fn recording(&self) -> &Recording {
        &self.timeline.recording
    }

    pub(super) fn so_far(&self) -> Recording {
        self.timeline.so_far()
    }

    /// Whether it was opened from the replay's viewer, to which closing it returns.
    pub(super) fn is_from_replay(&self) -> bool {
        self.is_from_replay
    }

    pub fn mistake(&self) -> Option<&Mistake> {
        match &self.state {
            ReviewState::Done { findings, chosen } => findings.mistakes.get(*chosen),
            ReviewState::Waiting { .. } => None,
        }
    }

    pub fn awaits(&self, id: JobId) -> bool {
        matches!(&self.state, ReviewState::Waiting { ticket, .. } if ticket.is_for(id))
    }

    pub fn take_reply(&mut self, reply: Reply) {
        match (reply, &mut self.state) {
            (Reply::Progress(done), ReviewState::Waiting { percent, .. }) => *percent = done,
            (Reply::Review(findings), _) => {
                self.state = ReviewState::Done {
                    findings,
                    chosen: 0,
                };
                self.command(ViewerCommand::ShowMistake(0));
            }
            _ => {}
        }
    }

    pub(super) fn command(&mut self, command: ViewerCommand) {
        let ReviewState::Done { findings, chosen } = &mut self.state else {
            return;
        };
        let index = match command {
            ViewerCommand::Step(direction) => direction.step(*chosen, findings.mistakes.len()),
            ViewerCommand::ShowMistake(index) => Some(index),
            _ => None,
        };
        if let Some(index) = index
            && let Some(mistake) = findings.mistakes.get(index)
        {
            *chosen = index;
            self.timeline.seek(mistake.moment);
        }
    }

    /// The player's placement is on the left, and the coach's on the right.
    pub(super) fn well(&self, seat: Seat, layout: Layout, theme: Theme) -> WellView<'_> {
        let piece = self
            .mistake()
            .map(|mistake| [mistake.yours, mistake.best][seat]);
        WellView {
            piece,
            advice: piece,
            ..WellView::new(self.game(), layout, theme)
        }
    }
}
