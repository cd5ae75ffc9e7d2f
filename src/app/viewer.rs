//! Looking at a replay or a fumen. The player's own game waits underneath.

use super::playback::Playback;
use super::session::Session;
use super::{App, Signal};
use crate::engine::{Game, Millis};
use crate::formats::fumen::Page;
use crate::play::{Contest, Recording};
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
    },
    Fumen {
        pages: Vec<Page>,
        index: usize,
        game: Game,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ViewerCommand {
    TogglePlay,
    /// A piece or a page, forward or back.
    Step(bool),
    /// The next speed, up or down.
    Speed(bool),
    /// To the time or page that comes with the command.
    Seek,
    TakeOver,
    Leave,
}

impl Viewer {
    pub fn replay(recording: Recording) -> Self {
        let playback = Playback::new(recording);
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
        Self::Replay { playback, marks }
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
            Self::Replay { playback, .. } => match command {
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
        (self.viewer, self.callout) = (Some(Box::new(viewer)), None);
    }

    pub(super) fn playback_mut(&mut self) -> Option<&mut Playback> {
        self.viewer.as_mut()?.playback_mut()
    }

    pub(super) fn viewer_command(&mut self, command: ViewerCommand, value: u64) {
        self.callout = None;
        match command {
            ViewerCommand::TakeOver => self.take_over(),
            ViewerCommand::Leave => {
                self.viewer = None;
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
        let recording = match self
            .viewer
            .as_deref()
            .filter(|viewer| viewer.game().outcome().is_none())
        {
            Some(Viewer::Replay { playback, .. }) => playback.timeline.so_far(),
            Some(Viewer::Fumen { pages, index, .. }) => Recording::new(pages[*index].setup(seed)),
            None => return,
        };
        let contest = Contest::of(recording.setup.rules, recording.setup.mode);
        self.show(Session::resumed(
            contest,
            recording,
            self.settings.handling(),
        ));
        self.begin();
        self.signals.push(Signal::Focus);
    }
}
