//! What the player can be doing. Each activity owns its state, and gets a [`Context`], never the app.
//!
//! One is always in [`Play`]: a solo game, practice, a match, an online room, an exercise, the trainer or a demo. A [`Viewer`] can lie over it: a replay, a fumen
//! or a review.

mod callout;
mod clock;
mod demo;
mod exercise;
mod feedback;
mod fumen;
mod guide;
mod online;
mod pilot;
mod play;
mod practice;
mod replay;
mod review;
mod save_slot;
mod session;
mod solo;
mod training;
mod versus;
mod viewer;

pub use callout::Callout;
pub use exercise::Exercise;
pub use feedback::Feedback;
pub use fumen::Fumen;
pub use guide::{Advice, Help};
pub use online::{Online, OnlineCommand};
pub use play::Play;
pub use practice::{EditCommand, Editor, Practice};
pub use replay::{Replay, Speed};
pub use review::{Example, Origin, Review, ReviewState};
pub use session::{Session, Stage, clock_precision, steady_time};
pub use solo::{Ghost, Solo, Standing, headline};
pub use training::{Order, Problem, Subject, TrainCommand, Training};
pub use versus::Versus;
pub use viewer::{Viewer, ViewerCommand};

use super::{Context, JobId};
use crate::engine::{Action, Millis};
use crate::input::Source;
use crate::jobs::Move;
use crate::play::{Contest, Recording, Seat};
use crate::view::{Arrangement, Layout, Theme, Wake, WellView};
use save_slot::SaveSlot;

/// A game in play. The provided methods suit one player with one well, who needs no bot and no save.
pub trait Activity {
    fn contest(&self) -> Contest;

    /// The left player's session, which sets the stage.
    fn session(&self) -> &Session;

    /// Every session, from the left.
    fn sessions_mut(&mut self) -> Vec<&mut Session>;

    /// Called only while it is running, with an action that its rules allow.
    fn press(&mut self, seat: Seat, source: Source, action: Action, context: &mut Context);

    /// Runs up to the present.
    fn advance(&mut self, context: &mut Context);

    /// Takes the bot's move, if it is the one that asked.
    fn take_move(&mut self, _id: JobId, _best: Move, _context: &mut Context) {}

    /// Saves it, if it is under way.
    fn save(&mut self, _context: &mut Context) {}

    /// A demo, an exercise, the trainer and an online room have none.
    fn slot(&self) -> Option<&SaveSlot> {
        None
    }

    fn slot_mut(&mut self) -> Option<&mut SaveSlot> {
        None
    }

    /// Its clocks have just been started.
    fn started(&mut self) {}

    fn session_at(&self, _seat: Seat) -> &Session {
        self.session()
    }

    fn feedback(&self, seat: Seat) -> &Feedback {
        &self.session_at(seat).feedback
    }

    /// When anything but an effect next changes.
    fn wake(&self, now: Millis) -> Wake {
        self.session().wake(now)
    }

    /// Whether it has ended, with no round to follow.
    fn is_finished(&self) -> bool {
        self.session().stage() == Stage::Over
    }

    /// Its games so far, in a replay's order.
    fn recordings(&self) -> Vec<&Recording> {
        vec![self.session().recording()]
    }

    fn arrangement(&self) -> Arrangement {
        Arrangement::Single
    }

    fn well(&self, seat: Seat, layout: Layout, theme: Theme, now: Millis) -> WellView<'_> {
        self.session_at(seat).view(layout, theme, now)
    }
}
