//! One person's game against the clock or for points, with its hint and its place among the records.

mod hint;
mod standing;

pub use standing::{Standing, headline};

use super::feedback::Callout;
use super::save_slot::SaveSlot;
use super::{Activity, Review, Session, Stage};
use crate::app::{Context, JobId};
use crate::engine::{Action, Event, EventKind, Millis};
use crate::i18n::Message;
use crate::input::Source;
use crate::jobs::Move;
use crate::play::{Contest, Input, Recording, Seat, Tally};
use crate::view::{Layout, Theme, WellView};
use hint::Hint;

pub struct Solo {
    session: Session,
    slot: SaveSlot,
    hint: Hint,
    /// Once it is finished.
    standing: Option<Standing>,
    /// The review whose Try again began it.
    pub(super) review: Option<Review>,
}

impl Solo {
    pub(super) fn new(session: Session, slot: SaveSlot) -> Self {
        Self {
            session,
            slot,
            hint: Hint::None,
            standing: None,
            review: None,
        }
    }

    pub fn is_unaided(&self) -> bool {
        self.slot.unaided
    }

    pub fn standing(&self) -> Option<&Standing> {
        self.standing.as_ref()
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
        self.slot
            .autosave
            .rewind(pairs.take_while(|(new, old)| new == old).count());
        (self.slot.unaided, self.hint, self.standing) = (false, Hint::None, None);
        self.session = Session::resumed(self.slot.contest, recording, context);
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
        self.session.report(&events, context);
        events
            .iter()
            .any(|Event { kind, .. }| matches!(kind, EventKind::Lock(_)))
    }

    fn finish(&mut self, context: &mut Context) {
        let game = self.session.game();
        let summary = self
            .slot
            .file(game, &[self.session.recording()], Tally::default(), context);
        let standing = Standing::of(summary, context.profile.library());
        context.outbox.announcement = standing.announcement(game, context.words());
        self.standing = Some(standing);
    }
}

impl Activity for Solo {
    fn contest(&self) -> Contest {
        self.slot.contest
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
            (self.hint, self.slot.unaided) = (Hint::Shown(best.piece), false);
            if best.taps.first() == Some(&Action::Hold) {
                self.session.callout = Callout::new(
                    vec![context.words().get(Message::HoldFirst).into()],
                    context.now,
                );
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

    fn leave(&mut self, context: &mut Context) {
        if self.is_finished() {
            self.slot.autosave.discard(&mut context.profile.store);
        } else {
            self.slot.abandon(
                &self.session,
                &[self.session.recording()],
                Tally::default(),
                context,
            );
        }
    }

    fn well(&self, _: Seat, layout: Layout, theme: Theme, now: Millis) -> WellView<'_> {
        WellView {
            advice: self.hint.piece(),
            ..self.session.view(layout, theme, now)
        }
    }
}
