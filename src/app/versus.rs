//! A match in progress: the player's session on the left, the rival's on the right, and the rounds before.

use super::App;
use super::pilot::Pilot;
use super::session::{Session, Stage};
use super::words::Word;
use crate::engine::{Event, MAX_WHOLE, Setup};
use crate::formats::Setting;
use crate::play::versus::{self, ROUNDS_TO_WIN};
use crate::play::{Contest, Recording, Strength};
use crate::text::{digits, join};

pub fn tally([left, right]: [u8; 2]) -> String {
    join(&[&digits(left.into()), " – ", &digits(right.into())])
}

impl App {
    /// Seats the opponent that the player has chosen.
    pub(super) fn seat_rival(&mut self, mut rival: Session) {
        let level = usize::from(self.settings.get(Setting::Opponent));
        rival.pilot = Strength::LEVELS
            .get(level.wrapping_sub(1))
            .copied()
            .map(Pilot::new);
        self.rival = Some(Box::new(rival));
    }

    /// Shows a game, or a match's last round, paused at its end.
    pub(super) fn show_recorded(&mut self, contest: Contest, mut recordings: Vec<Recording>) {
        let handling = self.settings.handling();
        let rival = if recordings.len() > 1 {
            recordings.pop()
        } else {
            None
        };
        if let Some(recording) = recordings.pop() {
            self.show(Session::resumed(contest, recording, handling));
        }
        if let Some(rival) = rival {
            self.seat_rival(Session::resumed(contest, rival, handling));
        }
        self.rounds = recordings;
    }

    pub(super) fn is_with_friend(&self) -> bool {
        self.viewer.is_none()
            && self
                .rival
                .as_ref()
                .is_some_and(|rival| rival.pilot.is_none())
    }

    /// Does the same to the player's session and to any rival's.
    pub(super) fn each_session(&mut self, change: &mut dyn FnMut(&mut Session)) {
        change(&mut self.session);
        self.rival.as_deref_mut().map(change);
    }

    /// The game in play, or every game of the match.
    pub(super) fn recordings(&self) -> Vec<&Recording> {
        let mut recordings: Vec<_> = self.rounds.iter().collect();
        recordings.push(self.session.recorder.recording());
        if let Some(rival) = &self.rival {
            recordings.push(rival.recorder.recording());
        }
        recordings
    }

    pub(super) fn wins(&self) -> [u8; 2] {
        versus::wins(&self.recordings())
    }

    /// Whether the game has ended, with no round to follow.
    pub(super) fn is_finished(&self) -> bool {
        self.session.stage() == Stage::Over
            && (self.rival.is_none() || self.wins().iter().any(|&wins| wins >= ROUNDS_TO_WIN))
    }

    pub(super) fn next_round(&mut self) {
        self.rounds = self.recordings().into_iter().cloned().collect();
        let last = &self.session.recorder.recording().setup;
        let setup = Setup {
            seed: (last.seed + 1) & MAX_WHOLE,
            handling: self.settings.handling(),
            ..last.clone()
        };
        let journal = std::mem::take(&mut self.session.journal);
        self.session = Session::new(Contest::Versus, setup.clone());
        self.session.journal = journal;
        self.seat_rival(Session::new(Contest::Versus, setup));
        self.begin();
    }

    /// Runs both games to the present, with each one's attacks delivered to the other. Gives the events of each.
    pub(super) fn advance_sessions(&mut self) -> [Vec<Event>; 2] {
        let (now, options) = (self.now, self.options());
        let mut events = [self.session.advance(now, options), Vec::new()];
        if let Some(rival) = self.rival.as_deref_mut() {
            events[1] = rival.advance(now, options);
            for (seat, session) in [&mut self.session, rival].into_iter().enumerate() {
                for input in events[1 - seat]
                    .iter()
                    .filter_map(|&event| versus::effect_on_opponent(event))
                {
                    session.apply(input, now);
                }
                events[seat].append(&mut session.advance(now, options));
            }
        }
        events
    }

    pub(super) fn player_name(&self, seat: usize) -> String {
        let (word, number) = match seat {
            _ if self.is_with_friend() || self.viewer.is_some() => (Word::Player, seat as u16 + 1),
            0 => (Word::You, 0),
            _ => (Word::Bot, self.settings.get(Setting::Opponent)),
        };
        self.fill(word, &[&digits(number.into())])
    }

    /// Who won the round that has just ended.
    pub(super) fn verdict(&self) -> String {
        let recordings = self.recordings();
        match versus::wins(&recordings[self.rounds.len()..]) {
            [0, 0] => self.say(Word::Draw).into(),
            [1, _] if !self.is_with_friend() => self.say(Word::YouWin).into(),
            [_, right] => self.fill(Word::Wins, &[&self.player_name(right.into())]),
        }
    }
}
