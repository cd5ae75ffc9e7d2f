//! Keeps new words and a new stack out of one frame, which would be late on a slow machine.
//!
//! After a lock the canvases have the first frame. The words have the next, which the other player's canvases sit out.
//! So do the player's own, unless their piece has moved.
//! Full effects paint in every frame, and would gain nothing.

use super::Scene;
use crate::engine::{Millis, Piece};
use crate::play::Seat;
use crate::view::{Intensity, Picture};
use std::cell::Cell;

/// Words that are this old have had their frame.
const FRAME: Millis = 17;

#[derive(Clone, Copy, Default, PartialEq)]
enum Page {
    #[default]
    Current,
    /// It waits for the canvases to have a frame.
    Waiting,
    /// They have had it.
    Due,
    /// It caught up at this time.
    CaughtUp(Millis),
}

#[derive(Default)]
pub struct Pacing {
    /// The pieces that had locked in both wells at the last look.
    pieces: Cell<u32>,
    page: Cell<Page>,
    /// The player's piece at the last frame, and how many had locked before it.
    shown: Cell<(Option<Piece>, u32)>,
}

impl Pacing {
    /// Whether the page must wait before it shows `scene`. If not, the caller brings it up to date.
    pub fn holds_page(&self, scene: Scene) -> bool {
        let [left, right] = Seat::BOTH.map(|seat| scene.play.session_at(seat).game().pieces());
        let has_locked = self.pieces.replace(left + right) < left + right;
        let is_paced = scene.is_live()
            && scene.context.platform.visible
            && scene.context.theme(scene.game().rules()).effects != Intensity::Full;
        self.page.set(match self.page.get() {
            _ if !is_paced => Page::Current,
            Page::Due => Page::CaughtUp(scene.context.now),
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

    pub fn page_is_waiting(&self) -> bool {
        self.page.get() == Page::Waiting
    }

    pub fn page_is_due(&self) -> bool {
        self.page.get() == Page::Due
    }

    /// Begins a frame, and gives how many canvases it may paint, from the first. Neither of two friends waits.
    pub fn begin_frame(&self, scene: Scene) -> usize {
        let piece = (scene.game().piece(), scene.game().pieces());
        let has_moved = self.shown.replace(piece) != piece;
        match self.page.take() {
            Page::CaughtUp(at) if scene.context.now < at + FRAME && !scene.situation().friends => {
                return if has_moved { Picture::COUNT / 2 } else { 0 };
            }
            Page::Waiting | Page::Due => self.page.set(Page::Due),
            _ => {}
        }
        Picture::COUNT
    }
}
