//! What is on show, for reading only: the wells and their pictures, the public state, and the sound.

use super::Context;
use super::activity::{Play, Stage, Viewer};
use super::devices::{Devices, Layer, Situation};
use super::menu::Menu;
use crate::engine::{Game, Kind, Mode, Piece};
use crate::formats::replay;
use crate::play::{Recording, RuleSet, Seat};
use crate::view::{Arrangement, Layout, Picture, WellView};

#[derive(Clone, Copy)]
pub struct Scene<'a> {
    pub play: &'a Play,
    pub viewer: Option<&'a Viewer>,
    /// The page on top, which may be the home screen.
    pub menu: Option<&'a Menu>,
    /// The home screen is open, perhaps under the menu.
    pub has_home: bool,
    pub devices: &'a Devices,
    pub context: &'a Context,
}

/// What the element's `state()` describes.
pub struct State<'a> {
    pub game: &'a Game,
    /// The public name. The element has phases that the engine lacks.
    pub phase: &'static str,
    /// There is none before a game starts.
    pub piece: Option<Piece>,
    pub next: &'a [Kind],
}

impl<'a> Scene<'a> {
    /// The game in the left well.
    pub fn game(self) -> &'a Game {
        self.viewer.map_or(self.play.session().game(), Viewer::game)
    }

    pub fn rule_set(self) -> RuleSet {
        RuleSet::of(self.game().rules())
    }

    pub fn arrangement(self) -> Arrangement {
        self.viewer
            .map_or(self.play.arrangement(), Viewer::arrangement)
    }

    /// One for each well, from the left.
    pub fn layouts(self) -> Vec<Layout> {
        let room = self.context.platform.room;
        self.arrangement()
            .layouts(self.game().rules(), room.width, room.height)
    }

    pub fn left_layout(self) -> Layout {
        self.layouts()[0]
    }

    pub fn well(self, seat: Seat, layout: Layout) -> WellView<'a> {
        let theme = self.context.theme(self.game().rules());
        match self.viewer {
            Some(viewer) => viewer.well(seat, layout, theme),
            None => self.play.well(seat, layout, theme, self.context.now),
        }
    }

    /// Each seat's [`Layout::canvases`], from the left. The right seat's are empty in solo play.
    pub fn pictures(self) -> [Picture; Picture::COUNT] {
        let layouts = Seat::BOTH.into_iter().zip(self.layouts());
        let mut pictures = layouts.flat_map(|(seat, layout)| self.well(seat, layout).pictures());
        std::array::from_fn(|_| pictures.next().unwrap_or_default())
    }

    /// Whether it shows more than a plain start screen. Practice's has its tools, and a match's its ladder.
    pub fn is_past_start_screen(self) -> bool {
        self.play.stage() != Stage::Ready
            || self.menu.is_some()
            || self.viewer.is_some()
            || matches!(self.play, Play::Practice(_) | Play::Versus(_))
    }

    pub fn shows_result(self) -> bool {
        let session = self.play.session();
        self.viewer.is_none()
            && session.stage() == Stage::Over
            && !session.is_ending(self.context.now)
    }

    pub fn state(self) -> State<'a> {
        let game = self.game();
        let (piece, next) = match self.viewer {
            Some(Viewer::Fumen(fumen)) => (fumen.piece(), fumen.next()),
            None if self.play.stage() == Stage::Ready => (None, game.next()),
            _ => (game.piece(), game.next()),
        };
        State {
            game,
            phase: self
                .viewer
                .map_or(self.play.session().phase(), Viewer::phase),
            piece,
            next,
        }
    }

    /// Whether a person is playing at this moment.
    pub fn is_being_played(self) -> bool {
        self.play.session().is_running() && !self.play.is_demo()
    }

    /// The game or match on show as text, which is empty if there is none or it is too large.
    pub fn replay(self) -> String {
        match &*self
            .viewer
            .map_or_else(|| self.play.recordings(), Viewer::recordings)
        {
            [] => String::new(),
            recordings => replay::write(recordings).unwrap_or_default(),
        }
    }

    /// The solo game that is on show, if it has got far enough to review.
    pub fn reviewable(self) -> Option<&'a Recording> {
        let session = self.play.session();
        let recording = match self.viewer {
            Some(Viewer::Replay(replay)) => replay.has_locks().then(|| replay.recording()),
            Some(Viewer::Fumen(_) | Viewer::Review(_)) => None,
            None => (session.game().pieces() > 0).then(|| session.recording()),
        };
        recording.filter(|recording| recording.setup.mode != Mode::Versus)
    }

    /// As much of it as decides what a key, finger or pad button means.
    pub fn situation(self) -> Situation {
        let practice = self.play.practice().filter(|_| self.viewer.is_none());
        Situation {
            layer: match (self.menu, self.viewer) {
                (Some(menu), _) => Layer::Menu {
                    awaits_key: menu.awaits_key(),
                    preview: menu.preview_keymap(),
                },
                (None, Some(_)) => Layer::Viewer,
                (None, None) => Layer::Game,
            },
            rule_set: self.rule_set(),
            stage: self.play.stage(),
            friends: self.arrangement() == Arrangement::Friends,
            demo: self.play.is_demo(),
            practice: practice.is_some(),
            can_take_back: self.viewer.is_none() && self.play.can_take_back(),
            editing: practice.is_some_and(|practice| practice.editor().is_some()),
        }
    }
}
