//! One person's game against the clock or for points, with its hint and its place among the records.

mod hint;
mod standing;

pub use standing::{Standing, headline};

use super::save_slot::SaveSlot;
use super::{Activity, Review, Session, Stage};
use crate::app::{Context, JobId};
use crate::engine::{Action, Event, EventKind, Millis};
use crate::formats::Summary;
use crate::i18n::Message;
use crate::input::Source;
use crate::jobs::Move;
use crate::play::{Contest, Input, Recording, Seat, Tally};
use crate::storage::Library;
use crate::view::{Cue, Feat, Layout, Theme, WellView};
use hint::Hint;

/// A second press sooner than this is a slip of the finger, not an answer.
const DOUBLE_PRESS: Millis = 400;

pub struct Solo {
    session: Session,
    slot: SaveSlot,
    hint: Hint,
    /// Once it is finished.
    summary: Option<Summary>,
    /// The score at the last look, which tells when it passes the best.
    score: u64,
    /// It has ended, and its result is yet to be shown.
    awaits_result: bool,
    /// The review whose Try again began it.
    pub(super) review: Option<Review>,
}

impl Solo {
    pub(super) fn new(session: Session, slot: SaveSlot) -> Self {
        Self {
            score: session.game().score(),
            awaits_result: false,
            session,
            slot,
            hint: Hint::None,
            summary: None,
            review: None,
        }
    }

    /// Whether it would set records but for help that the player has had.
    pub fn is_aided(&self) -> bool {
        self.slot.contest().keeps_records() && !self.slot.is_ranked()
    }

    /// Once it is finished and filed.
    pub fn standing(&self, library: &Library) -> Option<Standing> {
        Some(Standing::of(self.summary?, library))
    }

    /// Whether the player is being asked if a hint is worth the record.
    pub fn is_asking_about_hint(&self) -> bool {
        matches!(self.hint, Hint::Offered(_))
    }

    /// Whether the hint key gives one now. In a ranked game it first asks, and pressing it again then agrees.
    pub(super) fn agrees_to_hint(&mut self, now: Millis) -> bool {
        match self.hint {
            Hint::Offered(since) => now >= since + DOUBLE_PRESS,
            Hint::None if self.slot.is_ranked() => {
                self.hint = Hint::Offered(now);
                false
            }
            Hint::None | Hint::Asked(_) | Hint::Shown(_) => true,
        }
    }

    pub fn offers_hint(&self) -> bool {
        matches!(self.session.stage(), Stage::Playing | Stage::Paused)
    }

    pub(super) fn ask_for_hint(&mut self, context: &mut Context) {
        self.hint.ask(self.session.game(), context);
    }

    pub(super) fn session_mut(&mut self) -> &mut Session {
        &mut self.session
    }

    /// Changes the position by hand.
    pub(super) fn edit(&mut self, input: Input, now: Millis) {
        self.hint = Hint::None;
        self.session.apply(input, now);
    }

    /// Plays on from an earlier or later point in the same game.
    pub(super) fn jump_to(&mut self, recording: Recording, context: &mut Context) {
        let pairs = recording
            .entries
            .iter()
            .zip(&self.session.recording().entries);
        let shared = pairs.take_while(|(new, old)| new == old).count();
        self.slot.autosave.rewind(shared);
        let particulars = &mut self.slot.particulars;
        particulars.given_inputs = particulars.given_inputs.min(shared as u64);
        (particulars.unaided, self.hint, self.summary) = (false, Hint::None, None);
        self.session = Session::resumed(self.slot.contest(), recording, context);
        self.session.run(context.now);
        self.save(context);
    }

    /// Runs up to the present without saving. Returns whether a piece locked.
    pub(super) fn play_on(&mut self, context: &mut Context) -> bool {
        let events = self.session.advance(context);
        for event in &events {
            self.hint.watch(event.kind, self.session.game());
            if let EventKind::Over(_) = event.kind {
                self.finish(context);
            }
        }
        self.celebrate(context);
        self.session.report(&events, context);
        events
            .iter()
            .any(|Event { kind, .. }| matches!(kind, EventKind::Lock(_)))
    }

    /// Marks a record as the score passes the best, and as the result appears.
    fn celebrate(&mut self, context: &mut Context) {
        let (library, contest) = (&context.profile.library, self.slot.contest());
        let before = std::mem::replace(&mut self.score, self.session.game().score());
        let is_record = if self.awaits_result {
            self.awaits_result = self.session.is_ending(context.now);
            !self.awaits_result
                && self
                    .standing(library)
                    .is_some_and(|standing| standing.is_new_best)
        } else {
            let passes =
                |best: &Summary| (before..self.score).contains(&best.score) && best.score > 0;
            self.slot.is_ranked()
                && !contest.is_race()
                && library.table(contest).first().is_some_and(passes)
        };
        if is_record {
            self.session.present(Cue::Record, context);
        }
    }

    /// A try from a review that ends within a few pieces adds nothing to the game that it came from.
    fn finish(&mut self, context: &mut Context) {
        let (game, recording) = (self.session.game(), self.session.recording());
        let wins = Tally::default();
        if self.review.is_none() || self.slot.is_worth_keeping(game, recording, wins) {
            self.summary = Some(self.slot.file(game, &[recording], wins, context));
        } else {
            self.slot.discard(context);
        }
        self.awaits_result = true;
        let standing = self.standing(&context.profile.library);
        let is_new_best = standing.is_some_and(|standing| standing.is_new_best);
        context.outbox.announcement = headline(game).announcement(is_new_best, context.words());
    }
}

impl Activity for Solo {
    fn contest(&self) -> Contest {
        self.slot.contest()
    }

    fn session(&self) -> &Session {
        &self.session
    }

    fn sessions_mut(&mut self) -> Vec<&mut Session> {
        vec![&mut self.session]
    }

    fn press(&mut self, _: Seat, source: Source, action: Action, context: &mut Context) {
        self.session.press(source, action, context);
    }

    fn advance(&mut self, context: &mut Context) {
        if self.play_on(context) {
            self.save(context);
        }
    }

    fn take_move(&mut self, id: JobId, best: Move, context: &mut Context) {
        if self.hint.awaits(id) {
            (self.hint, self.slot.particulars.unaided) = (Hint::Shown(best.piece), false);
            if best.taps.first() == Some(&Action::Hold) {
                let words = context.words().get(Message::HoldFirst).into();
                self.session
                    .feedback
                    .callout
                    .add(Feat::NOTE, words, context.now);
            }
            self.save(context);
        }
    }

    fn save(&mut self, context: &mut Context) {
        if !self.is_finished() {
            self.slot
                .save(&self.session, vec![self.session.recording()], context);
        }
    }

    fn slot(&self) -> Option<&SaveSlot> {
        Some(&self.slot)
    }

    fn slot_mut(&mut self) -> Option<&mut SaveSlot> {
        Some(&mut self.slot)
    }

    fn started(&mut self) {
        if let Hint::Offered(_) = self.hint {
            self.hint = Hint::None;
        }
    }

    fn well(&self, _: Seat, layout: Layout, theme: Theme, now: Millis) -> WellView<'_> {
        WellView {
            advice: self.hint.piece(),
            ..self.session.view(layout, theme, now)
        }
    }
}
