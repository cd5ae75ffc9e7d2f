//! Changing the position by hand. Only Practice allows it.

use super::{Game, Phase};
use crate::engine::{Brick, Kind, Mode, Spin};

impl Game {
    fn is_editable(&self) -> bool {
        self.mode == Mode::Practice && self.phase == Phase::Playing
    }

    /// Fills or empties a cell, unless the falling piece is on it.
    pub(crate) fn paint(&mut self, x: i8, y: i8, brick: Option<Brick>) {
        if self.is_editable() && !self.rules.shape(self.piece).cells().contains(&(x, y)) {
            self.board.set(x, y, brick);
            self.arrive(self.piece, Spin::None);
            self.settle();
        }
    }

    /// Cuts the chosen pieces to `index`, adds `kind`, and deals them from the first in place of the falling piece.
    pub(crate) fn choose_piece(&mut self, index: u8, kind: Kind) {
        if self.is_editable() {
            self.queue = self.queue.with_chosen(index.into(), kind);
            self.hold_used = false;
            let first = self.queue.deal();
            self.spawn(first);
        }
    }

    pub(crate) fn set_hold(&mut self, kind: Option<Kind>) {
        if self.is_editable() {
            (self.hold, self.hold_used) = (kind, false);
        }
    }
}
