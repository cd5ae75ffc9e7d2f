//! When games are saved, resumed and filed.

use super::App;
use super::journal::Journal;
use super::records::Records;
use super::session::{Session, Stage};
use crate::formats::Summary;
use crate::play::Contest;

/// A game left sooner than this is not worth a place among the recent ones.
const WORTH_KEEPING: u32 = 10;

impl App {
    /// Saves the game in progress, if the host asked for it to be remembered.
    pub fn save_game(&mut self) {
        if self.attributes.remember
            && !self.saves.off
            && !matches!(self.session.stage(), Stage::Ready | Stage::Over)
        {
            let (id, session) = (self.fresh_id(), &mut self.session);
            let standing = (session.contest, session.unaided);
            session.journal.save(
                &mut self.saves,
                session.recorder.recording(),
                standing,
                (self.platform.date)(),
                id,
            );
        }
    }

    /// Shows the latest unfinished game that `wanted` accepts, paused. Returns whether there was one.
    pub(super) fn resume_saved(&mut self, wanted: &dyn Fn(Contest, u64) -> bool) -> bool {
        let Some((journal, head, recording)) = Journal::latest(&mut self.saves, wanted) else {
            return false;
        };
        let mut session = Session::resumed(head.contest, recording, self.settings.handling());
        (session.journal, session.unaided) = (journal, head.unaided);
        self.show(session);
        true
    }

    /// Moves the game on show from the unfinished to the finished ones.
    pub(super) fn file_game(&mut self, may_rank: bool) -> Summary {
        let (id, session) = (self.fresh_id(), &mut self.session);
        let game = Summary::of(
            session.game(),
            session.contest,
            id,
            (self.platform.date)(),
            may_rank && session.unaided,
        );
        session.journal.discard(&mut self.saves);
        self.saves
            .add_game(&game, &session.recorder.replay().unwrap_or_default());
        self.records = Records::load(&mut self.saves);
        game
    }

    /// The game on show is about to be replaced. If it has got anywhere, it can be found again among the replays.
    pub(super) fn leave_game(&mut self) {
        if self.session.stage() != Stage::Over && self.session.game().pieces() >= WORTH_KEEPING {
            self.file_game(false);
        }
        self.session.journal.discard(&mut self.saves);
    }
}
