//! When games are saved, resumed and filed.

use super::App;
use super::journal::Journal;
use super::records::Records;
use super::session::Stage;
use crate::formats::{Summary, replay};
use crate::play::Contest;
use std::mem::take;

/// A game left sooner than this is not worth a place among the recent ones.
const WORTH_KEEPING: u32 = 10;

impl App {
    /// Saves the game in progress, if the host asked for it to be remembered.
    pub fn save_game(&mut self) {
        if self.attributes.remember
            && !self.saves.off
            && !self.is_demo()
            && !self.is_finished()
            && self.session.stage() != Stage::Ready
        {
            let (id, standing) = (
                self.fresh_id(),
                (self.session.contest, self.session.unaided),
            );
            let (mut journal, mut saves) = (take(&mut self.session.journal), take(&mut self.saves));
            journal.save(
                &mut saves,
                &self.recordings(),
                standing,
                (self.platform.date)(),
                id,
            );
            (self.session.journal, self.saves) = (journal, saves);
        }
    }

    /// Shows the latest unfinished game that `wanted` accepts, paused. Returns whether there was one.
    pub(super) fn resume_saved(&mut self, wanted: &dyn Fn(Contest, u64) -> bool) -> bool {
        let Some((journal, head, games)) = Journal::latest(&mut self.saves, wanted) else {
            return false;
        };
        self.show_recorded(head.contest, games);
        (self.session.journal, self.session.unaided) = (journal, head.unaided);
        true
    }

    /// Moves the game on show from the unfinished to the finished ones.
    pub(super) fn file_game(&mut self, may_rank: bool) -> Summary {
        let (id, session) = (self.fresh_id(), &self.session);
        let game = Summary {
            wins: self.wins(),
            ..Summary::of(
                session.game(),
                session.contest,
                id,
                (self.platform.date)(),
                may_rank && session.unaided,
            )
        };
        let replay = replay::write(&self.recordings()).unwrap_or_default();
        self.session.journal.discard(&mut self.saves);
        self.saves.add_game(&game, &replay);
        self.records = Records::load(&mut self.saves);
        game
    }

    /// The game on show is about to be replaced. If it has got anywhere, it can be found again among the replays.
    pub(super) fn leave_game(&mut self) {
        let entries = &self.session.recorder.recording().entries;
        let got_somewhere = self.session.game().pieces() >= WORTH_KEEPING
            || self.wins() != [0, 0]
            || entries.iter().any(|entry| entry.input.is_edit());
        if got_somewhere && !self.is_finished() && !self.is_demo() {
            self.file_game(false);
        }
        self.session.journal.discard(&mut self.saves);
    }
}
