//! The bot's advice on the falling piece, which lasts as long as that piece does.

use crate::app::jobs::Ticket;
use crate::app::{Context, JobId};
use crate::engine::{EventKind, Game, Millis, Piece};
use crate::play::Strength;

pub enum Hint {
    None,
    /// The player has been asked, at this time, whether it is worth the record.
    Offered(Millis),
    Asked(Ticket),
    Shown(Piece),
}

impl Hint {
    pub fn ask(&mut self, game: &Game, context: &mut Context) {
        if let Some(ticket) = context.jobs.find_move(game, Strength::TUTOR) {
            *self = Self::Asked(ticket);
        }
    }

    pub fn awaits(&self, id: JobId) -> bool {
        matches!(self, Self::Asked(ticket) if ticket.is_for(id))
    }

    pub fn piece(&self) -> Option<Piece> {
        match self {
            Self::Shown(piece) => Some(*piece),
            Self::None | Self::Offered(_) | Self::Asked(_) => None,
        }
    }

    /// A lock ends it, and so does a hold that does not bring the piece advised.
    pub fn watch(&mut self, event: EventKind, game: &Game) {
        let is_for_this_piece = self
            .piece()
            .zip(game.piece())
            .is_some_and(|(advised, falling)| advised.kind == falling.kind);
        match event {
            EventKind::Hold if is_for_this_piece => {}
            EventKind::Hold | EventKind::Lock(_) => *self = Self::None,
            _ => {}
        }
    }
}
