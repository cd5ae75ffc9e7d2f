//! What follows from the game's events: sounds, the host's events, callouts, announcements and records.

use super::versus::tally;
use super::words::Word;
use super::{App, Signal};
use crate::engine::{Event, EventKind, Lock, Millis, Outcome, Spin};
use crate::formats::report::{self, Json};
use crate::formats::{Summary, date};
use crate::play::Contest;
use crate::text::{digits, join, separated};
use crate::view::{Look, Sound};

const CALLOUT_TIME: Millis = 1400;

/// The name of a special clear, shown over the well for a moment.
#[derive(Clone, Debug)]
pub struct Callout {
    pub lines: Vec<String>,
    pub until: Millis,
}

/// A finished game beside the player's best before it.
#[derive(Clone, Copy, Debug)]
pub struct Standing {
    pub game: Summary,
    pub best: Option<Summary>,
}

impl Standing {
    pub fn is_new_best(&self) -> bool {
        self.game.ranked
            && self.game.result() > 0
            && self.best.is_none_or(|best| self.game.beats(&best))
    }
}

/// A result as the player reads it.
pub fn result_text(game: &Summary) -> String {
    if game.contest == Contest::Versus {
        tally(game.wins)
    } else if game.contest.is_race() {
        date::clock(game.time, 3)
    } else {
        digits(game.score)
    }
}

impl App {
    /// Runs the game up to the present.
    pub(super) fn catch_up(&mut self) {
        let (now, options, count) = (self.now, self.options(), self.session.count());
        self.trial.as_mut().map(|trial| trial.advance(now, options));
        for event in self
            .playback_mut()
            .map(|playback| playback.advance(now, options))
            .unwrap_or_default()
        {
            self.present(0, event);
        }
        self.run_sessions();
        while self.obey_pilot() {
            self.run_sessions();
        }
        if (1..count).contains(&self.session.count()) {
            self.signals.push(Signal::Play(Sound::Count));
        }
    }

    fn run_sessions(&mut self) {
        let [events, rivals] = self.advance_sessions();
        for event in rivals {
            self.present(1, event);
        }
        for &event in &events {
            self.present(0, event);
            self.react(event);
        }
        // A match is saved whole, which is too slow to do in play. It is saved at each pause and round instead.
        if self.rival.is_none()
            && events
                .iter()
                .any(|event| matches!(event.kind, EventKind::Lock(_)))
        {
            self.run_drill();
            self.save_game();
        }
    }

    /// What is seen and heard of an event, in a replay as in play.
    fn present(&mut self, seat: usize, event: Event) {
        for sound in Sound::of_event(event.kind, Look::of(self.rules())) {
            if let Some(sound) = sound
                && (seat == 0 || self.is_with_friend())
            {
                self.signals.push(Signal::Play(sound));
            }
        }
        match event.kind {
            EventKind::Lock(lock) => self.name_clear(seat, lock),
            EventKind::Level(level) => {
                let mut lines = self.callouts[seat]
                    .take()
                    .map(|callout| callout.lines)
                    .unwrap_or_default();
                lines.push(self.fill(Word::LevelReached, &[&digits(level.into())]));
                self.call_out(seat, lines);
            }
            _ => {}
        }
    }

    fn react(&mut self, event: Event) {
        let name = match event.kind {
            EventKind::Lock(_) => {
                // A flick meant for this piece must not drop the next.
                self.fingers.clear();
                "lock"
            }
            EventKind::Clear(_) => "clear",
            EventKind::Over(outcome) => {
                self.finish(outcome);
                "over"
            }
            _ => return,
        };
        self.emit(name, report::event(event));
    }

    pub(super) fn call_out(&mut self, seat: usize, lines: Vec<String>) {
        self.callouts[seat] = Some(Callout {
            lines,
            until: self.now + CALLOUT_TIME,
        });
    }

    fn name_clear(&mut self, seat: usize, lock: Lock) {
        let rows = lock.rows();
        let size = [Word::Single, Word::Double, Word::Triple, Word::Quad]
            .get(usize::from(rows.min(4)).wrapping_sub(1));
        let size = size.map_or("", |&size| self.say(size));
        let name = match lock.spin {
            Spin::None if rows == 0 => return,
            Spin::None => size.into(),
            Spin::Mini => self.fill(Word::MiniSpin, &[size]),
            Spin::Full => self.fill(Word::Spin, &[size]),
        };
        let mut lines = vec![name];
        let combo = digits(lock.combo.into());
        for (word, earned) in [
            (Word::BackToBack, lock.back_to_back),
            (Word::Combo, lock.combo > 0),
            (Word::PerfectClear, lock.perfect),
        ] {
            if earned {
                lines.push(self.fill(word, &[&combo]));
            }
        }
        let total = self.game().lines()
            + if self.rules().clears_slowly() {
                rows.into()
            } else {
                0
            };
        let names = separated(&lines.iter().map(String::as_str).collect::<Vec<_>>(), ", ");
        if seat == 0 {
            self.announcement = self.fill(Word::Cleared, &[&names, &digits(total.into())]);
        }
        if Look::of(self.rules()).lively
            && (lines.len() > 1 || rows >= 4 || lock.spin != Spin::None)
        {
            self.call_out(seat, lines);
        }
    }

    fn finish(&mut self, outcome: Outcome) {
        if self.rival.is_some() {
            self.announcement = join(&[&self.verdict(), ". ", &tally(self.wins())]);
        }
        if self.is_demo() || !self.is_finished() {
            return self.save_game();
        }
        let game = self.file_game(true);
        if self.rival.is_some() {
            return;
        }
        let standing = Standing {
            game,
            best: self
                .records
                .table(game.contest)
                .into_iter()
                .find(|other| other.id != game.id),
        };
        self.standing = Some(standing);
        let title = if outcome == Outcome::Finished {
            Word::Finished
        } else {
            Word::GameOver
        };
        let (label, result) = self.final_result();
        let praise = if standing.is_new_best() {
            self.say(Word::NewBest)
        } else {
            ""
        };
        self.announcement = join(&[
            self.say(title),
            ". ",
            self.say(label),
            " ",
            &result,
            ". ",
            praise,
        ]);
    }

    /// The figure that sums a finished game up, and its label.
    pub(super) fn final_result(&self) -> (Word, String) {
        let game = self.session.game();
        match game.rows_left() {
            Some(0) => (Word::Time, date::clock(game.time(), 3)),
            Some(rows) => (Word::RowsLeft, digits(rows.into())),
            None => (Word::FinalScore, digits(game.score())),
        }
    }

    fn emit(&mut self, name: &'static str, mut detail: Json) {
        let game = self.session.game();
        report::totals(
            detail
                .text("rules", game.rules().name())
                .text("mode", game.mode().name()),
            game,
        );
        self.signals.push(Signal::Event(name, detail));
    }

    pub(super) fn emit_now(&mut self, name: &'static str) {
        let mut detail = Json::default();
        detail.number("time", self.session.game().time());
        self.emit(name, detail);
    }
}
