//! A game's place in the store: saved while it is unfinished, and then moved to the library.

use super::{Session, Stage};
use crate::app::Context;
use crate::engine::Game;
use crate::formats::{Summary, replay};
use crate::play::{Contest, Recording, Tally};
use crate::storage::{Autosave, Progress};

/// A game left sooner than this is not worth a place among the recent ones.
const PIECES_WORTH_KEEPING: u32 = 10;

pub struct SaveSlot {
    pub contest: Contest,
    /// Not taken over, undone or hinted, so it may set a record.
    pub unaided: bool,
    pub autosave: Autosave,
}

impl SaveSlot {
    pub fn unaided(contest: Contest) -> Self {
        Self {
            contest,
            unaided: true,
            autosave: Autosave::default(),
        }
    }

    pub fn aided(contest: Contest) -> Self {
        Self {
            unaided: false,
            ..Self::unaided(contest)
        }
    }

    /// Saves a game that has begun, if the host asked for it to be remembered.
    pub fn save(&mut self, session: &Session, recordings: Vec<&Recording>, context: &mut Context) {
        if context.attributes.remember
            && context.profile.store.enabled
            && session.stage() != Stage::Ready
        {
            let progress = Progress {
                contest: self.contest,
                recordings,
                unaided: self.unaided,
            };
            let (date, id) = (context.date(), context.random_id());
            self.autosave
                .save(&mut context.profile.store, &progress, date, id);
        }
    }

    /// Moves the game to the library.
    pub fn file(
        &mut self,
        game: &Game,
        recordings: &[&Recording],
        wins: Tally,
        context: &mut Context,
    ) -> Summary {
        let summary = Summary {
            wins,
            ..Summary::of(
                game,
                self.contest,
                context.random_id(),
                context.date(),
                self.unaided,
            )
        };
        self.autosave.discard(&mut context.profile.store);
        context
            .profile
            .add_game(&summary, &replay::write(recordings).unwrap_or_default());
        summary
    }

    /// Gives up an unfinished game. If it has got anywhere, it can be found again among the replays, unranked.
    pub fn abandon(
        &mut self,
        session: &Session,
        recordings: &[&Recording],
        wins: Tally,
        context: &mut Context,
    ) {
        let was_edited = session
            .recording()
            .entries
            .iter()
            .any(|entry| entry.input.is_edit());
        if session.game().pieces() >= PIECES_WORTH_KEEPING || wins != Tally::default() || was_edited
        {
            self.unaided = false;
            self.file(session.game(), recordings, wins, context);
        }
        self.autosave.discard(&mut context.profile.store);
    }
}
