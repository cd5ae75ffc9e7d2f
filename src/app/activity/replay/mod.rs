//! A replay being watched: a solo game, or one round of a match at a time.

mod pace;
mod track;

use super::feedback;
use super::{Callout, ViewerCommand};
use crate::app::{Audience, Context, Direction};
use crate::engine::{Action, Game, Millis};
use crate::formats::{Unreadable, replay};
use crate::play::{Match, Moment, Recorded, Recording, Seat, Tally, Timeline, versus};
use crate::view::{Layout, Theme, Wake, WellView, sooner};
use pace::Pace;
use std::rc::Rc;
use track::Track;

pub struct Replay {
    /// The only game, or the left one, which sets the time.
    left: Track,
    versus: Option<MatchReplay>,
    pace: Pace,
    /// The most rows cleared in each stretch of the timeline.
    clears: [u8; Replay::STRETCHES + 1],
    pub callout: Callout,
}

struct MatchReplay {
    /// Shared with the timelines of the round on show.
    rounds: Vec<[Rc<Recording>; 2]>,
    round: usize,
    right: Track,
}

impl Replay {
    /// The timeline's marks are grouped into this many places across it.
    pub const STRETCHES: usize = 200;

    pub fn read(text: &str) -> Result<Self, Unreadable> {
        Ok(Self::new(Recorded::new(replay::read(text)?)))
    }

    /// Paused at its start.
    pub fn new(recorded: Recorded) -> Self {
        match recorded {
            Recorded::Solo(recording) => Self::of(recording.into(), None),
            Recorded::Match(Match { rounds }) => {
                let shared = rounds.into_iter().map(|round| round.map(Rc::new));
                Self::of_round(shared.collect(), 0)
            }
        }
    }

    fn of_round(rounds: Vec<[Rc<Recording>; 2]>, round: usize) -> Self {
        let [left, right] = rounds[round].clone();
        Self::of(
            left,
            Some(MatchReplay {
                rounds,
                round,
                right: Track::new(Timeline::new(right)),
            }),
        )
    }

    fn of(recording: Rc<Recording>, versus: Option<MatchReplay>) -> Self {
        let end = recording.end.max(1);
        let mut clears = [0; Self::STRETCHES + 1];
        let timeline = Timeline::noting_locks(recording, &mut |lock, time| {
            let most = &mut clears[(time * Self::STRETCHES as Millis / end) as usize];
            *most = lock.rows().min(4).max(*most);
        });
        Self {
            left: Track::new(timeline),
            versus,
            pace: Pace::default(),
            clears,
            callout: Callout::default(),
        }
    }

    fn track(&self, seat: Seat) -> &Track {
        match (seat, &self.versus) {
            (Seat::Right, Some(versus)) => &versus.right,
            _ => &self.left,
        }
    }

    pub fn game(&self, seat: Seat) -> &Game {
        self.track(seat).timeline.game()
    }

    /// The only game, or the left one of this round.
    pub fn recording(&self) -> &Recording {
        &self.left.timeline.recording
    }

    pub fn recordings(&self) -> Vec<&Recording> {
        match &self.versus {
            Some(versus) => versus.rounds.iter().flatten().map(Rc::as_ref).collect(),
            None => vec![self.recording()],
        }
    }

    /// In a match, the round on show from 0, and how many there are.
    pub fn round(&self) -> Option<(usize, usize)> {
        self.versus
            .as_ref()
            .map(|versus| (versus.round, versus.rounds.len()))
    }

    /// The rounds won before this one.
    pub fn tally(&self) -> Tally {
        let earlier = self
            .versus
            .as_ref()
            .map_or(&[][..], |versus| &versus.rounds[..versus.round]);
        earlier
            .iter()
            .map(|[left, right]| versus::winner([left, right]))
            .fold(Tally::default(), Tally::after)
    }

    pub fn time(&self) -> Millis {
        self.left.time()
    }

    pub fn end(&self) -> Millis {
        self.recording().end
    }

    pub fn clears(&self) -> &[u8] {
        &self.clears
    }

    pub fn has_locks(&self) -> bool {
        self.left.timeline.has_locks()
    }

    pub fn is_playing(&self) -> bool {
        self.pace.is_playing()
    }

    pub fn speed_name(&self) -> &'static str {
        self.pace.name()
    }

    pub fn is_pressed(&self, action: Action) -> bool {
        self.left.is_pressed(action)
    }

    /// Whether every game in it is still going at this moment.
    pub(super) fn is_undecided(&self) -> bool {
        Seat::BOTH
            .into_iter()
            .all(|seat| self.game(seat).outcome().is_none())
    }

    pub(super) fn so_far(&self) -> Recorded {
        let left = self.left.timeline.so_far();
        let Some(versus) = &self.versus else {
            return Recorded::Solo(left);
        };
        let mut rounds: Vec<_> = versus.rounds[..versus.round]
            .iter()
            .map(|round| round.clone().map(Rc::unwrap_or_clone))
            .collect();
        rounds.push([left, versus.right.timeline.so_far()]);
        Recorded::Match(Match { rounds })
    }

    pub(super) fn well(&self, seat: Seat, layout: Layout, theme: Theme) -> WellView<'_> {
        self.track(seat).well(layout, theme)
    }

    pub(super) fn command(&mut self, command: ViewerCommand, now: Millis) {
        self.callout = Callout::default();
        match command {
            ViewerCommand::TogglePlay => self.set_playing(!self.is_playing(), now),
            ViewerCommand::Step(direction) => {
                self.set_playing(false, now);
                let moment = match direction {
                    Direction::Back => self.left.timeline.previous_piece(),
                    Direction::Forward => self.left.timeline.next_piece(),
                };
                self.seek(moment, now);
            }
            ViewerCommand::ChangeSpeed(direction) => {
                self.pace.change_speed(direction, self.time(), now)
            }
            ViewerCommand::Seek(time) => self.seek(self.left.moment_at(time), now),
            ViewerCommand::ShowRound(round) => {
                if let Some(versus) = self.versus.take_if(|versus| round < versus.rounds.len()) {
                    *self = Self::of_round(versus.rounds, round);
                    self.set_playing(true, now);
                }
            }
            ViewerCommand::ShowPage(_) | ViewerCommand::ShowMistake(_) => {}
        }
    }

    /// Playing from the end starts again.
    pub(super) fn set_playing(&mut self, playing: bool, now: Millis) {
        let moment = self.left.timeline.moment();
        if !playing {
            self.seek(moment, now);
        } else if moment == self.left.moment_at(self.end()) {
            self.seek(Moment::default(), now);
        }
        self.pace.set(playing, self.time(), now);
    }

    fn seek(&mut self, moment: Moment, now: Millis) {
        self.left.seek(moment);
        self.pace.set(self.is_playing(), moment.time, now);
        // The two games of a round end a moment apart.
        let time = if self.time() == self.end() {
            Millis::MAX
        } else {
            self.time()
        };
        if let Some(MatchReplay { right, .. }) = &mut self.versus {
            right.seek(right.moment_at(time));
        }
    }

    pub(super) fn advance(&mut self, context: &mut Context) {
        let Some(time) = self.pace.time_at(context.now) else {
            return;
        };
        let mut theme = context.theme(self.game(Seat::Left).rules());
        // Faster than life, effects would flash more often than their limit allows.
        theme.reduced_motion |= self.pace.is_faster_than_life();
        for event in self.left.play_to(time, &theme) {
            feedback::present(
                event,
                self.left.timeline.game(),
                Audience::Viewer,
                &mut self.callout,
                context,
            );
        }
        if let Some(versus) = &mut self.versus {
            versus.right.play_to(time, &theme);
        }
        if self.time() == self.end() {
            self.set_playing(false, context.now);
        }
    }

    pub(super) fn wake(&self, now: Millis) -> Wake {
        let change = self
            .left
            .next_change()
            .and_then(|time| self.pace.when(time));
        sooner(change, self.callout.wake(now))
    }
}
