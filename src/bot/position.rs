//! What a player sees, which is all that the bot is told.

use super::route::Routes;
use super::{Placement, Suggestion};
use crate::engine::{Action, Board, Game, Kind, Mode, Piece, Rules};

/// A game as it looks while a piece is falling.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    /// The rule set.
    pub rules: &'static Rules,
    /// The goal.
    pub mode: Mode,
    /// The locked cells.
    pub board: Board,
    /// The falling piece, wherever it has got to.
    pub piece: Piece,
    /// The held piece.
    pub hold: Option<Kind>,
    /// Whether the falling piece may be held.
    pub can_hold: bool,
    /// The previews, soonest first.
    pub next: Vec<Kind>,
    /// Whether the last clear was a quad or a spin.
    pub back_to_back: bool,
    /// The locks in a row that cleared.
    pub clears: u32,
    /// The garbage rows that are waiting to rise.
    pub waiting: u32,
}

impl Position {
    /// Gives nothing when no piece is falling.
    pub fn of(game: &Game) -> Option<Self> {
        Some(Self {
            rules: game.rules(),
            mode: game.mode(),
            board: game.board().clone(),
            piece: game.piece()?,
            hold: game.hold(),
            can_hold: game.can_hold(),
            next: game.next().to_vec(),
            back_to_back: game.chain().back_to_back,
            clears: game.chain().clears,
            waiting: game.waiting_garbage(),
        })
    }

    /// The taps that make a placement, holding first if it is of another kind. Gives nothing if no taps do.
    pub fn route(&self, placement: Placement) -> Option<Suggestion> {
        let routes = self.routes();
        routes.iter().find_map(|routes| routes.to(placement))
    }

    /// The routes of the falling piece, then those of the piece that holding would bring.
    pub(super) fn routes(&self) -> Vec<Routes> {
        let mut routes = vec![Routes::new(self.rules, &self.board, self.piece, None)];
        if let Some(piece) = self.swapped() {
            let hold = Some(Action::Hold);
            routes.push(Routes::new(self.rules, &self.board, piece, hold));
        }
        routes
    }

    /// The piece in play after a hold, if that is allowed, changes its kind and does not end the game.
    fn swapped(&self) -> Option<Piece> {
        let kind = self.hold.or(self.next.first().copied())?;
        let fits = |piece| self.board.fits(self.rules.shape(piece));
        let piece = self.rules.spawn(kind);
        let falls = self.rules.falls_on_spawn && fits(piece.moved(0, -1));
        (self.can_hold && kind != self.piece.kind && fits(piece))
            .then(|| piece.moved(0, -i8::from(falls)))
    }
}
