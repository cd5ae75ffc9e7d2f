//! Spreads over several frames the work that would make one late on a slow machine.
//!
//! After a lock the canvases have the first frame, and the words the next. New words fill a frame, as do many marks.
//! The other player's canvases sit out a full frame. The player's own sit out the words', unless their piece has moved.
//! Full effects paint in every frame, and would gain nothing.

use super::activity::Stage;
use super::{Room, Scene};
use crate::engine::{Millis, Piece};
use crate::play::Seat;
use crate::view::{Intensity, Picture};
use std::cell::Cell;

/// Words that are this old have had their frame.
const FRAME: Millis = 17;
/// The marks that fill a frame. A move takes about half as many.
const FULL: usize = 128;
/// The most turns in a row that each canvas gives up: a well, previews and a hold, for the player and then the other.
const PATIENCE: [u8; Picture::COUNT] = [0, 0, 0, 1, 2, 2];

#[derive(Clone, Copy, Default, PartialEq)]
enum Page {
    #[default]
    Current,
    /// It waits for the canvases to have a frame.
    Waiting,
    /// They have had it.
    Due,
}

#[derive(Default)]
pub struct Pacing {
    /// The pieces that had locked in both wells at the last look.
    pieces: Cell<u32>,
    page: Cell<Page>,
    /// When the words changed, if they have since the last frame.
    changed: Cell<Option<Millis>>,
    /// The player's piece at the last frame, and how many had locked before it.
    shown: Cell<(Option<Piece>, u32)>,
    /// Those of the last frame. When they change, the old pictures no longer suit the page, and none waits.
    setting: Cell<Option<(Stage, Room)>>,
    /// The last frame was the words' alone.
    was_skipped: Cell<bool>,
    /// The turns that each canvas has given up since it was painted.
    waits: [Cell<u8>; Picture::COUNT],
}

fn is_paced(scene: Scene) -> bool {
    scene.is_live()
        && scene.context.platform.visible
        && scene.context.theme(scene.game().rules()).effects != Intensity::Full
}

impl Pacing {
    /// Whether the page must wait before it shows `scene`. If not, the caller brings it up to date.
    pub fn holds_page(&self, scene: Scene) -> bool {
        let [left, right] = Seat::BOTH.map(|seat| scene.play.session_at(seat).game().pieces());
        let has_locked = self.pieces.replace(left + right) < left + right;
        self.page.set(match self.page.get() {
            _ if !is_paced(scene) => Page::Current,
            Page::Due => Page::Current,
            _ if has_locked => Page::Waiting,
            page => page,
        });
        self.page_is_waiting()
    }

    /// For news that comes within a frame, which is the canvases'.
    pub fn hold_page(&self) {
        if !self.page_is_due() {
            self.page.set(Page::Waiting);
        }
    }

    /// The browser will lay it out in the next frame.
    pub fn page_changed(&self, now: Millis) {
        self.changed.set(Some(now));
    }

    pub fn page_is_waiting(&self) -> bool {
        self.page.get() == Page::Waiting
    }

    pub fn page_is_due(&self) -> bool {
        self.page.get() == Page::Due
    }

    /// Begins a frame. It gives no turns if the frame is the words' alone, and the canvases need another.
    pub fn begin_frame(&self, scene: Scene) -> Option<Turns<'_>> {
        if self.page_is_waiting() {
            self.page.set(Page::Due);
        }
        let piece = (scene.game().piece(), scene.game().pieces());
        let has_moved = self.shown.replace(piece) != piece;
        let setting = Some((scene.play.stage(), scene.context.platform.room));
        let is_steady = self.setting.replace(setting) == setting;
        let may_wait = is_steady && is_paced(scene) && !scene.situation().friends;
        let changed = self.changed.take().filter(|_| may_wait);
        let has_words = changed.is_some_and(|at| scene.context.now < at + FRAME);
        let is_skipped = has_words && !has_moved && !self.was_skipped.get();
        self.was_skipped.set(is_skipped);
        let room = match (may_wait, has_words) {
            (false, _) => usize::MAX,
            (true, false) => FULL,
            (true, true) => 0,
        };
        (!is_skipped).then_some(Turns {
            room,
            waits: &self.waits,
        })
    }
}

/// The canvases' turns in one frame.
pub struct Turns<'a> {
    /// The marks that it still has room for.
    room: usize,
    waits: &'a [Cell<u8>; Picture::COUNT],
}

impl Turns<'_> {
    /// Whether the canvas at `index`, which is out of date, has its turn. If so it runs `paint`, which counts its marks.
    pub fn take(&mut self, index: usize, paint: impl FnOnce() -> usize) -> bool {
        let waited = self.waits[index].take();
        if self.room == 0 && waited < PATIENCE[index] {
            self.waits[index].set(waited + 1);
            return false;
        }
        self.room = self.room.saturating_sub(paint());
        true
    }
}
