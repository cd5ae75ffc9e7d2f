//! The ways from one activity to another. Each goes through [`Play::replace`], so no game is left without being filed.

use super::Play;
use crate::app::activity::demo::Demo;
use crate::app::activity::save_slot::SaveSlot;
use crate::app::activity::{Practice, Session, Solo, Stage, Versus, Viewer};
use crate::app::{Context, Signal};
use crate::engine::Setup;
use crate::formats::date;
use crate::play::{Contest, Recorded};
use crate::settings::{Change, Slider};
use crate::storage::SavedGame;

/// A new game of `contest`, as the settings and the attributes have it.
fn new_setup(contest: Contest, context: &mut Context) -> Setup {
    let seed = match contest {
        Contest::Daily => date::number(context.date()),
        _ => context.next_seed(),
    };
    let settings = context.settings();
    Setup {
        mode: contest.mode(if contest == Contest::Marathon {
            settings.start_level
        } else {
            1
        }),
        handling: settings.handling,
        ..Setup::new(contest.rules(), seed)
    }
}

impl Play {
    /// A new game, waiting on its start screen.
    pub fn deal(contest: Contest, context: &mut Context) -> Self {
        let setup = new_setup(contest, context);
        match contest {
            Contest::Versus => Self::Versus(Versus::new(setup, context).into()),
            _ => Self::alone(Session::new(contest, setup), SaveSlot::unaided(contest)),
        }
    }

    fn alone(session: Session, slot: SaveSlot) -> Self {
        match slot.contest {
            Contest::Practice => Self::Practice(Practice::new(Solo::new(session, slot)).into()),
            _ => Self::Solo(Solo::new(session, slot).into()),
        }
    }

    /// Paused at the end of what was recorded.
    fn resumed(recorded: Recorded, slot: SaveSlot, context: &Context) -> Self {
        match recorded {
            Recorded::Solo(recording) => {
                Self::alone(Session::resumed(slot.contest, recording, context), slot)
            }
            Recorded::Match(rounds) => Self::Versus(Versus::resumed(rounds, slot, context).into()),
        }
    }

    fn replace(&mut self, next: Self, context: &mut Context) {
        self.leave(context);
        *self = next;
    }

    fn show_start(&mut self, contest: Contest, context: &mut Context) {
        self.replace(Self::deal(contest, context), context);
        for session in self.sessions_mut() {
            session.begin_sweep(context);
        }
    }

    /// Choosing the game that is already in play does not end it.
    pub fn choose(&mut self, contest: Contest, context: &mut Context) {
        let is_in_play = self.stage() != Stage::Ready && !self.is_finished() && !self.is_demo();
        if !is_in_play || contest != self.contest() {
            self.show_start(contest, context);
        }
    }

    /// A game that is waiting to start is dealt again when a setting of its own changes.
    pub fn follow_change(&mut self, change: &Change, context: &mut Context) {
        let contest = self.contest();
        let is_its_own = matches!(
            (change, contest),
            (Change::Opponent(_), Contest::Versus)
                | (Change::Slide(Slider::StartLevel, _), Contest::Marathon)
        );
        if is_its_own && self.stage() == Stage::Ready {
            self.show_start(contest, context);
        }
    }

    pub fn restart(&mut self, context: &mut Context) {
        let next = match self.contest() {
            // A position that came from a fumen is there to be tried again.
            Contest::Practice => {
                let setup = Setup {
                    seed: context.next_seed(),
                    handling: context.settings().handling,
                    ..self.session().recording().setup.clone()
                };
                Self::alone(
                    Session::new(Contest::Practice, setup),
                    SaveSlot::unaided(Contest::Practice),
                )
            }
            contest => Self::deal(contest, context),
        };
        self.replace(next, context);
        self.begin(context);
    }

    pub fn show_demo(&mut self, contest: Contest, context: &mut Context) {
        let contest = if contest == Contest::Versus {
            Contest::Marathon
        } else {
            contest
        };
        let demo = Demo::new(contest, new_setup(contest, context));
        self.replace(Self::Demo(demo.into()), context);
        context.outbox.announcement.clear();
        self.begin(context);
        self.set_visible(context.platform.visible, context);
    }

    /// The player takes a demo's game on from where it is.
    pub(super) fn take_controls(&mut self, context: &mut Context) {
        if let Self::Demo(demo) = self {
            let session = demo.hand_over();
            self.replace(
                Self::alone(session, SaveSlot::aided(self.contest())),
                context,
            );
            self.resume(context);
        }
    }

    /// Plays on from what a viewer shows.
    pub fn take_over(&mut self, viewer: Viewer, context: &mut Context) {
        let contest = Contest::of(viewer.game().rules(), viewer.game().mode());
        let recorded = viewer.so_far(context);
        self.replace(
            Self::resumed(recorded, SaveSlot::aided(contest), context),
            context,
        );
        if let (Viewer::Review(review), Some(solo)) = (viewer, self.solo_mut()) {
            solo.review = Some(review);
        }
        self.begin(context);
        context.outbox.send(Signal::Focus);
    }

    /// Shows what the attributes ask for: a demo, the latest unfinished game that fits them, or a start screen.
    pub fn follow_attributes(&mut self, context: &mut Context) {
        let contest = context
            .attributes
            .contest(context.profile.settings(), &mut context.outbox);
        if context.attributes.autoplay {
            return self.show_demo(contest, context);
        }
        let may_resume = context.attributes.remember && self.stage() == Stage::Ready;
        let saved = if may_resume {
            SavedGame::load_all(&mut context.profile.store)
        } else {
            Vec::new()
        };
        let fitting = saved
            .into_iter()
            .filter(|saved| context.attributes.allows(saved, contest));
        match fitting.max_by_key(|saved| saved.date) {
            Some(SavedGame {
                contest,
                recorded,
                unaided,
                autosave,
                ..
            }) => {
                let slot = SaveSlot {
                    contest,
                    unaided,
                    autosave,
                };
                self.replace(Self::resumed(recorded, slot, context), context);
            }
            None => self.show_start(contest, context),
        }
    }
}
