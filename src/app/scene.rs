//! What is on show, for reading only: the wells and their pictures, the public state, and the sound.

use super::activity::{Play, Stage, Subject, Viewer};
use super::devices::{Devices, Layer, Situation};
use super::menu::Menu;
use super::{Context, GameEnd};
use crate::engine::{Game, Kind, Outcome, Piece};
use crate::formats::converted::ConvertedFile;
use crate::formats::replay;
use crate::play::{Contest, Recording, RuleSet, Seat};
use crate::view::{Arrangement, Layout, Picture, Rect, WellView};

#[derive(Clone, Copy)]
pub struct Scene<'a> {
    pub play: &'a Play,
    pub viewer: Option<&'a Viewer>,
    /// It was the host that opened the viewer.
    pub is_hosted: bool,
    /// The page on top, which may be the home screen.
    pub menu: Option<&'a Menu>,
    /// The home screen is open, perhaps under the menu.
    pub has_home: bool,
    /// The trainer is waiting for a task of this subject.
    pub ordered: Option<Subject>,
    /// The latest that was converted.
    pub file: &'a ConvertedFile,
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
    /// The public name. An exercise can also have failed.
    pub result: Option<&'static str>,
    /// In a match, the right player's game.
    pub opponent: Option<&'a Game>,
}

impl<'a> State<'a> {
    pub fn of(game: &'a Game) -> Self {
        Self {
            game,
            phase: game.phase().name(),
            piece: game.piece(),
            next: game.next(),
            result: game.outcome().map(Outcome::name),
            opponent: None,
        }
    }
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

    /// The viewer, if it is shown as a board alone.
    pub fn diagram(self) -> Option<&'a Viewer> {
        self.viewer.filter(|_| self.context.attributes.is_diagram)
    }

    /// One for each well, from the left.
    pub fn layouts(self) -> Vec<Layout> {
        let room = self.context.platform.room;
        if let Some(viewer) = self.diagram() {
            let (columns, rows) = (i32::from(self.game().rules().width()), viewer.rows_in_use());
            // A well's box leaves it a fifth of a cell to sink into.
            let cell = (room.width / columns)
                .min(room.height * 5 / (5 * rows + 1))
                .max(1);
            let well = Rect::new(0, 0, columns * cell, rows * cell);
            return vec![Layout {
                cell,
                small_cell: cell,
                well,
                ..Layout::default()
            }];
        }
        self.arrangement()
            .layouts(self.game().rules(), room.width, room.height)
    }

    pub fn left_layout(self) -> Layout {
        self.layouts()[0]
    }

    pub fn well(self, seat: Seat, layout: Layout) -> WellView<'a> {
        let mut theme = self.context.theme(self.game().rules());
        theme.ghost &= self.diagram().is_none();
        match self.viewer {
            Some(viewer @ Viewer::Fumen(fumen)) if self.context.attributes.is_diagram => WellView {
                piece: fumen.page().piece,
                ..viewer.well(seat, layout, theme)
            },
            Some(viewer) => viewer.well(seat, layout, theme),
            None => self.play.well(seat, layout, theme, self.context.now),
        }
    }

    /// Each seat's [`Layout::canvases`], from the left. The right seat's are empty in solo play.
    pub fn pictures(self) -> [Picture; Picture::COUNT] {
        let layouts = Seat::BOTH.into_iter().zip(self.layouts());
        let mut pictures = layouts.flat_map(|(seat, layout)| {
            let well = self.well(seat, layout);
            let mut pictures = well.pictures();
            if let Some(later) = self.context.later() {
                later.run(|| well.draw_effects(&mut pictures[0]));
            }
            pictures
        });
        std::array::from_fn(|_| pictures.next().unwrap_or_default())
    }

    /// Whether it shows a viewer's controls, Practice's, a match's ladder or a goal.
    pub fn has_tools(self) -> bool {
        self.viewer.is_some()
            || matches!(
                self.play,
                Play::Practice(_)
                    | Play::Versus(_)
                    | Play::Online(_)
                    | Play::Exercise(_)
                    | Play::Training(_)
            )
    }

    /// Whether it shows more than a plain start screen.
    pub fn is_past_start_screen(self) -> bool {
        self.play.stage() != Stage::Ready
            || self.menu.is_some()
            || self.has_tools()
            || self.play.awaits_daily()
            || self.play.ghost().is_some()
    }

    /// Whether it shows anything that takes all the player's games to work out.
    pub fn wants_ledger(self) -> bool {
        match self.menu {
            Some(menu) => matches!(menu, Menu::Home | Menu::Progress(_) | Menu::Replays(_)),
            None => self.play.awaits_daily() || self.shows_result() && !self.play.is_demo(),
        }
    }

    pub fn shows_result(self) -> bool {
        let session = self.play.session();
        self.viewer.is_none()
            && session.stage() == Stage::Over
            && !session.is_ending(self.context.now)
            && !matches!(self.ordered, Some(Subject::Lesson(_, 1..)))
    }

    pub fn state(self) -> State<'a> {
        let game = self.game();
        let (piece, next) = match self.viewer {
            Some(Viewer::Fumen(fumen)) => (fumen.piece(), fumen.next()),
            None if matches!(self.play.stage(), Stage::Ready | Stage::Over) => (None, game.next()),
            _ => (game.piece(), game.next()),
        };
        let opponent = match (self.viewer, self.play) {
            (Some(Viewer::Replay(replay)), _) => replay.round().map(|_| replay.game(Seat::Right)),
            (None, Play::Versus(_) | Play::Online(_)) => {
                Some(self.play.session_at(Seat::Right).game())
            }
            _ => None,
        };
        let session = self.play.session();
        State {
            game,
            phase: self.viewer.map_or(session.phase(), Viewer::phase),
            piece,
            next,
            result: self
                .viewer
                .map_or(session.result(), |_| State::of(game).result),
            opponent,
        }
    }

    /// How the viewer's game has ended, or else the game in play.
    pub(super) fn end(self, is_viewing: bool) -> GameEnd {
        let scene = Self {
            viewer: self.viewer.filter(|_| is_viewing),
            ..self
        };
        GameEnd {
            result: scene.state().result,
            replay: scene.replay(),
            is_aided: is_viewing || self.play.is_aided(),
        }
    }

    /// The value of the property `rules`, `mode` or `seed`. It has none where an absent attribute is as true.
    pub fn describe(self, name: &str) -> Option<String> {
        let (game, is_set) = (self.game(), self.context.attributes.has(name));
        let contest = self.viewer.map_or(self.play.contest(), |_| {
            Contest::of(game.rules(), game.mode())
        });
        let value = match (name, contest) {
            ("rules", _) => game.rules().name(),
            ("mode", Contest::Daily | Contest::Marathon150) => contest.name(),
            ("mode", _) => game.mode().name(),
            _ => {
                let seed = self.recordings().first().map(|first| first.setup.seed);
                return seed
                    .or(self.context.attributes.seed)
                    .filter(|_| is_set)
                    .map(|seed| seed.to_string());
            }
        };
        (is_set || !matches!(value, "classic" | "marathon")).then(|| value.into())
    }

    /// Whether a person is playing at this moment.
    pub fn is_being_played(self) -> bool {
        self.play.session().is_running() && !self.play.is_demo()
    }

    /// Whether a person is playing, or watching the end of their game play out.
    pub fn is_live(self) -> bool {
        let session = self.play.session();
        let is_ending = self.viewer.is_none() && session.is_ending(self.context.now);
        (session.is_running() || is_ending) && !self.play.is_demo()
    }

    /// Those of the game or match on show. A fumen has none.
    pub fn recordings(self) -> Vec<&'a Recording> {
        self.viewer
            .map_or_else(|| self.play.recordings(), Viewer::recordings)
    }

    /// The game or match on show as text, which is empty if there is none or it is too large.
    pub fn replay(self) -> String {
        match &*self.recordings() {
            [] => String::new(),
            recordings => replay::write(recordings).unwrap_or_default(),
        }
    }

    /// If the game on show has got far enough to review, its place among the recordings. In a match it is the left one.
    pub fn reviewable(self) -> Option<usize> {
        match self.viewer {
            Some(Viewer::Replay(replay)) => replay
                .has_locks()
                .then(|| replay.round().map_or(0, |(round, _)| 2 * round)),
            Some(Viewer::Fumen(_) | Viewer::Review(_)) => None,
            None if self.game().pieces() > 0 => Some(self.recordings().len().saturating_sub(2)),
            // A match can be won by a round in which the player placed nothing.
            None if self.play.is_finished() => {
                let recordings = self.recordings();
                let mut own = (0..recordings.len()).step_by(2);
                own.rfind(|&index| recordings[index].walk(&mut |_, _| {}).pieces() > 0)
            }
            None => None,
        }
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
