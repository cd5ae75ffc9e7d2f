//! The page's dealings with the bot, which runs elsewhere: hints, and the games that it plays.
//!
//! One question is open at a time. A new one cancels the last, and an answer to any but the latest is dropped.

use super::pilot::{Pilot, Wish};
use super::session::{Hint, Session, Stage};
use super::words::Word;
use super::{App, Signal};
use crate::engine::{Action, Game};
use crate::formats::answer::Move;
use crate::formats::position;
use crate::play::{Contest, Strength};
use crate::text::{digits, join};

/// The bot that gives hints and plays demos.
const TUTOR: Strength = Strength {
    nodes: 15_000,
    depth: 7,
    pace: 600,
};

fn move_request(game: &Game, strength: Strength) -> String {
    let position = position::write(game).unwrap_or_default();
    join(&[
        "move ",
        &digits(strength.nodes.into()),
        " ",
        &digits(strength.depth.into()),
        "\n",
        &position,
    ])
}

impl App {
    /// An empty request only cancels.
    pub(super) fn ask(&mut self, request: String) {
        self.question += 1;
        self.signals.push(Signal::Ask(self.question, request));
    }

    /// A reply to [`Signal::Ask`]: progress, or when `done` the answer, which is empty if the bot has failed.
    pub fn answer(&mut self, question: u32, text: &str, done: bool) {
        if question != self.question || self.take_review(text, done) || !done {
            return;
        }
        let Some(Move { piece, taps }) = Move::read(text) else {
            self.notice = Some(Word::BotFailed);
            self.session.hint = Hint::None;
            return self.pause();
        };
        if self.session.hint == Hint::Asked {
            (self.session.hint, self.session.unaided) = (Hint::Shown(piece), false);
            if taps.first() == Some(&Action::Hold) {
                self.call_out(0, vec![self.say(Word::HoldFirst).into()]);
            }
            self.save_game();
        }
        let now = self.now;
        let session = self.piloted();
        if let Some(pilot) = &mut session.pilot {
            pilot.learn(taps, session.clock.read(now));
        }
        self.catch_up();
    }

    pub(super) fn offers_hint(&self) -> bool {
        self.viewer.is_none()
            && self.rival.is_none()
            && !self.is_demo()
            && matches!(self.session.stage(), Stage::Playing | Stage::Paused)
    }

    pub(super) fn hint(&mut self) {
        if self.offers_hint() {
            self.resume();
            if self.game().piece().is_some() {
                self.session.hint = Hint::Asked;
                self.ask(move_request(self.game(), TUTOR));
            }
        }
    }

    /// The one session that may have a pilot.
    pub(super) fn piloted(&mut self) -> &mut Session {
        self.rival.as_deref_mut().unwrap_or(&mut self.session)
    }

    /// Does what the pilot wishes at present. Returns whether there was anything.
    pub(super) fn obey_pilot(&mut self) -> bool {
        let (now, is_demo) = (self.now, self.is_demo());
        let session = self.piloted();
        let (Stage::Playing | Stage::Over, Some(pilot)) = (session.stage(), &mut session.pilot)
        else {
            return false;
        };
        let game = session.recorder.game();
        match pilot.wish(game, session.clock.read(now)) {
            Some(Wish::Think) => {
                let request = move_request(game, pilot.strength);
                self.ask(request);
            }
            Some(Wish::Tap(action)) => {
                session.press("bot", action, now);
                session.release("bot", now);
                if let Some(pilot) = &mut session.pilot {
                    pilot.tapped(session.recorder.game());
                }
            }
            // It must not close what the player has opened over the result.
            Some(Wish::PlayAgain) if is_demo && self.viewer.is_none() && self.panel.is_none() => {
                self.show_demo(self.session.contest)
            }
            _ => return false,
        }
        true
    }

    pub(super) fn is_demo(&self) -> bool {
        self.session.pilot.is_some()
    }

    pub(super) fn show_demo(&mut self, contest: Contest) {
        self.deal(if contest == Contest::Versus {
            Contest::Marathon
        } else {
            contest
        });
        (self.session.pilot, self.session.unaided) = (Some(Pilot::new(TUTOR)), false);
        self.begin();
        self.set_visible(self.platform.visible);
    }

    /// The player takes a demo's game on from where it is.
    pub(super) fn take_controls(&mut self) {
        if self.session.pilot.take().is_some() {
            self.resume();
        }
    }
}
