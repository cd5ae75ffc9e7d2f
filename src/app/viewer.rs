//! Looking at a replay, a fumen or a review. The player's own game waits underneath.

use super::playback::Playback;
use super::review::Review;
use super::{App, Signal};
use crate::engine::{Game, Millis};
use crate::formats::fumen::Page;
use crate::play::{Contest, Recording, versus};
use crate::text::{digits, push};

/// The timeline's marks are grouped into this many places across it.
pub const MARK_PLACES: Millis = 200;

#[allow(
    clippy::large_enum_variant,
    reason = "there is one at most, and it is boxed"
)]
pub enum Viewer {
    Replay {
        playback: Playback,
        /// An SVG path with a stroke for each clear, as high as its rows.
        marks: String,
        /// Every game of a match, and the round on show. It is empty for a solo game.
        games: Vec<Recording>,
        round: usize,
    },
    Review(Review),
    Fumen {
        pages: Vec<Page>,
        index: usize,
        game: Game,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ViewerCommand {
    TogglePlay,
    /// A piece, a page or a mistake, forward or back.
    Step(bool),
    /// The next speed, up or down.
    Speed(bool),
    /// To the time or page that comes with the command.
    Seek,
    /// To this round of a match, or this mistake of a review.
    Choose(u8),
    Review,
    /// Back to the review from which the game in play was tried again.
    Return,
    TakeOver,
    Leave,
}

impl Viewer {
    /// Of several games that are not a match, it shows the first.
    pub fn replay(mut games: Vec<Recording>, round: usize) -> Self {
        let playback = if versus::is_match(&games) {
            let [left, right] = [0, 1].map(|seat| Playback::new(games[2 * round + seat].clone()));
            left.against(right)
        } else {
            Playback::new(std::mem::take(&mut games).swap_remove(0))
        };
        let mut heights = [0; MARK_PLACES as usize + 1];
        for &(moment, rows) in &playback.timeline.locks {
            let height = &mut heights[(moment.time * MARK_PLACES / playback.end().max(1)) as usize];
            *height = rows.min(4).max(*height);
        }
        let mut marks = String::new();
        for (place, &rows) in (0..).zip(&heights).filter(|mark| *mark.1 > 0) {
            push(
                &mut marks,
                &["M", &digits(place), " 5v-", &digits(u64::from(rows) + 1)],
            );
        }
        Self::Replay {
            playback,
            marks,
            games,
            round,
        }
    }

    pub fn fumen(pages: Vec<Page>) -> Self {
        Self::Fumen {
            game: Game::from_checked(&pages[0].setup(0)),
            pages,
            index: 0,
        }
    }

    pub fn game(&self) -> &Game {
        match self {
            Self::Replay { playback, .. } => playback.game(),
            Self::Fumen { game, .. } => game,
            Self::Review(review) => review.timeline.game(),
        }
    }

    pub fn playback(&self) -> Option<&Playback> {
        if let Self::Replay { playback, .. } = self {
            Some(playback)
        } else {
            None
        }
    }

    pub fn playback_mut(&mut self) -> Option<&mut Playback> {
        if let Self::Replay { playback, .. } = self {
            Some(playback)
        } else {
            None
        }
    }

    pub fn can_take_over(&self) -> bool {
        match self {
            Self::Review(review) => review.mistake().is_some(),
            Self::Replay { playback, .. } => playback.is_undecided(),
            Self::Fumen { game, .. } => game.outcome().is_none(),
        }
    }

    /// Every game that it holds.
    pub fn recordings(&self) -> Vec<&Recording> {
        match self {
            Self::Replay { games, .. } if !games.is_empty() => games.iter().collect(),
            Self::Replay { playback, .. } => vec![&playback.timeline.recording],
            Self::Review(review) => vec![&review.timeline.recording],
            Self::Fumen { .. } => Vec::new(),
        }
    }

    /// The public name of what it is doing.
    pub fn phase(&self) -> &'static str {
        let moving = self.playback().is_some_and(Playback::is_playing);
        if moving || self.playback().is_some() && self.game().outcome().is_some() {
            self.game().phase().name()
        } else {
            "paused"
        }
    }

    fn control(&mut self, command: ViewerCommand, value: u64, now: Millis) {
        match self {
            Self::Review(review) => review.choose(match command {
                ViewerCommand::Step(true) => review.chosen + 1,
                ViewerCommand::Step(false) => review.chosen.wrapping_sub(1),
                ViewerCommand::Choose(index) => index.into(),
                _ => return,
            }),
            Self::Replay {
                playback, games, ..
            } => match command {
                ViewerCommand::Choose(round) => {
                    *self = Self::replay(std::mem::take(games), round.into());
                    self.control(ViewerCommand::TogglePlay, 0, now);
                }
                ViewerCommand::TogglePlay => playback.set_playing(!playback.is_playing(), now),
                ViewerCommand::Step(forward) => {
                    playback.set_playing(false, now);
                    playback.seek(playback.timeline.step(forward), now);
                }
                ViewerCommand::Speed(faster) => playback.change_speed(faster, now),
                _ => playback.seek(playback.timeline.recording.moment(value), now),
            },
            Self::Fumen { pages, index, game } => {
                let page = match command {
                    ViewerCommand::Step(false) => index.saturating_sub(1),
                    ViewerCommand::Step(true) | ViewerCommand::TogglePlay => *index + 1,
                    ViewerCommand::Seek => value as usize,
                    _ => return,
                };
                *index = page.min(pages.len() - 1);
                *game = Game::from_checked(&pages[*index].setup(0));
            }
        }
    }
}

impl App {
    pub(super) fn view(&mut self, viewer: Viewer) {
        self.pause();
        self.hide_panel();
        self.ask(String::new());
        (self.viewer, self.callouts) = (Some(Box::new(viewer)), [None, None]);
    }

    /// Closes it. A review that is still being made is cancelled, or its answer would be taken for a move.
    pub(super) fn take_viewer(&mut self) -> Option<Box<Viewer>> {
        if let Some(Viewer::Review(_)) = self.viewer.as_deref() {
            self.ask(String::new());
        }
        self.viewer.take()
    }

    pub(super) fn leave_viewer(&mut self) {
        let viewer = self.take_viewer();
        if let Some(Viewer::Review(review)) = viewer.as_deref() {
            if review.from_replay {
                self.view(Viewer::replay(vec![review.timeline.recording.clone()], 0));
            }
            if review.tried {
                self.shelved = viewer;
            }
        }
        self.signals.push(Signal::Focus);
    }

    pub(super) fn playback_mut(&mut self) -> Option<&mut Playback> {
        self.viewer.as_mut()?.playback_mut()
    }

    pub(super) fn viewer_command(&mut self, command: ViewerCommand, value: u64) {
        self.callouts = [None, None];
        match command {
            ViewerCommand::TakeOver => self.take_over(),
            ViewerCommand::Leave => self.leave_viewer(),
            ViewerCommand::Review => self.review(),
            ViewerCommand::Return => {
                if let Some(review) = self.shelved.take() {
                    self.view(*review);
                }
                self.signals.push(Signal::Focus);
            }
            _ => {
                _ = self
                    .viewer
                    .as_mut()
                    .map(|viewer| viewer.control(command, value, self.now))
            }
        }
    }

    fn take_over(&mut self) {
        let seed = self.fresh_id();
        let mut recordings = Vec::new();
        match self
            .viewer
            .as_deref()
            .filter(|viewer| viewer.can_take_over())
        {
            Some(Viewer::Replay {
                playback,
                games,
                round,
                ..
            }) => {
                recordings.extend_from_slice(&games[..2 * round]);
                recordings.push(playback.timeline.so_far());
                if let Some(rival) = &playback.rival {
                    recordings.push(rival.timeline.so_far());
                }
            }
            Some(Viewer::Review(review)) => recordings.push(review.timeline.so_far()),
            Some(Viewer::Fumen { pages, index, .. }) => {
                recordings.push(Recording::new(pages[*index].setup(seed)))
            }
            None => return,
        }
        let contest = Contest::of(self.rules(), self.game().mode());
        let mut viewer = self.viewer.take();
        self.show_recorded(contest, recordings);
        if let Some(Viewer::Review(review)) = viewer.as_deref_mut() {
            review.tried = true;
            self.shelved = viewer;
        }
        self.begin();
        self.signals.push(Signal::Focus);
    }
}
