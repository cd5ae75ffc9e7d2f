//! The place to try the handling: a real game, with one piece and no gravity.

use crate::app::Context;
use crate::engine::{Action, Game, Kind, MODERN, Millis, Mode, Piece, Setup};
use crate::input::{Held, Source};
use crate::view::Wake;

pub struct Preview {
    game: Game,
    /// The browser's time at the game's 0.
    start: Millis,
    held: Held,
}

impl Preview {
    pub(super) fn new(context: &Context) -> Self {
        let setup = Setup {
            mode: Mode::Practice,
            queue: vec![Kind::O],
            handling: context.settings().handling,
            ..Setup::new(&MODERN, 0)
        };
        Self {
            game: Game::from_checked(&setup),
            start: context.now,
            held: Held::default(),
        }
    }

    pub(super) fn reset(&mut self, context: &Context) {
        *self = Self::new(context);
    }

    pub fn piece(&self) -> Option<Piece> {
        self.game.piece()
    }

    /// Only the actions that repeat have any handling to try. Classic's drop key stands in for the soft drop.
    pub(super) fn press(&mut self, source: Source, action: Action, now: Millis) {
        let action = if action == Action::SonicDrop {
            Action::SoftDrop
        } else {
            action
        };
        if action.repeats() {
            self.held.press(source, action, now);
            self.game.press(action, now - self.start);
        }
    }

    /// A piece that has reached the floor goes back to the top.
    pub(super) fn release(&mut self, source: &Source, context: &Context) {
        self.let_go(source, context.now);
        if self.game.piece() == self.game.ghost() {
            self.reset(context);
        }
    }

    pub(super) fn release_all(&mut self, now: Millis) {
        while let Some(source) = self.held.oldest_source() {
            self.let_go(&source, now);
        }
    }

    fn let_go(&mut self, source: &Source, now: Millis) {
        if let Some(action) = self.held.release(source) {
            self.game.release(action, now - self.start);
        }
    }

    pub(super) fn advance(&mut self, now: Millis) {
        self.game.advance(now - self.start);
    }

    pub(super) fn wake(&self) -> Wake {
        Some(self.start + self.game.next_change()?)
    }
}
