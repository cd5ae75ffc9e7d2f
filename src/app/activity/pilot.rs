//! The bot as a player: when it looks at its game, and when it taps. Times are on the session's clock.
//!
//! Its taps are recorded like a person's, so a replay never needs the bot.

use super::{Session, Stage};
use crate::app::jobs::Ticket;
use crate::app::{Context, JobId};
use crate::engine::{Action, Game, Millis, Piece};
use crate::input::Source;
use crate::play::Strength;
use crate::view::Wake;

/// It looks this long before a piece is due to drop. Much sooner, and gravity would spoil its plan.
const LEAD: Millis = 600;
const SLOWEST_TAP: Millis = 70;
const SOFT_DROP_TAP: Millis = 8;

#[derive(Clone, Debug, PartialEq, Eq)]
enum Plan {
    None,
    Asked,
    /// The taps still to make.
    Taps(Vec<Action>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Step {
    Think,
    Tap(Action),
}

#[derive(Clone, Debug)]
pub struct Pilot {
    strength: Strength,
    plan: Plan,
    /// Its latest question.
    ticket: Option<Ticket>,
    has_answered: bool,
    /// The count of locked pieces and the falling piece that the plan is for.
    seen: Option<(u32, Option<Piece>)>,
    /// When it next acts, and the soonest that it may drop this piece.
    due: Millis,
    drop_due: Millis,
}

impl Pilot {
    pub fn new(strength: Strength) -> Self {
        Self {
            strength,
            plan: Plan::None,
            ticket: None,
            has_answered: false,
            seen: None,
            due: 0,
            drop_due: 0,
        }
    }

    /// Whether it has made its last tap, and waits for the piece to lock.
    pub fn has_placed(&self) -> bool {
        matches!(&self.plan, Plan::Taps(taps) if taps.is_empty())
    }

    fn next_due(&self) -> Option<Millis> {
        (self.plan != Plan::Asked && !self.has_placed()).then_some(self.due)
    }

    pub fn wake(&self, session: &Session) -> Wake {
        session
            .clock()
            .when(self.next_due().filter(|_| session.is_running())?)
    }

    /// Makes it think afresh, as after a pause or a failure.
    pub fn forget(&mut self) {
        (self.seen, self.ticket) = (None, None);
    }

    pub fn has_answered(&self) -> bool {
        self.has_answered
    }

    /// Whether the bot has yet to give its first answer. It asks a question of its own to find out.
    pub fn is_loading(&mut self, game: &Game, context: &mut Context) -> bool {
        if !self.has_answered && self.ticket.is_none() {
            let glance = Strength {
                nodes: 1,
                ..self.strength
            };
            self.ticket = context.jobs.find_move(game, glance);
        }
        !self.has_answered && self.ticket.is_some()
    }

    /// Takes the bot's answer, if it is to the latest question.
    pub fn take_move(&mut self, id: JobId, taps: Vec<Action>, session: &Session, now: Millis) {
        if self.ticket.take_if(|ticket| ticket.is_for(id)).is_some() {
            self.has_answered = true;
            self.adopt(taps, session.clock().read(now));
        }
    }

    /// A plan for a position that has changed since is of no use.
    fn adopt(&mut self, taps: Vec<Action>, time: Millis) {
        if self.plan == Plan::Asked {
            (self.plan, self.due) = (Plan::Taps(taps), time);
        }
    }

    /// Does the one thing that is due, and returns whether there was any.
    pub fn act(&mut self, session: &mut Session, context: &mut Context) -> bool {
        if session.stage() != Stage::Playing {
            return false;
        }
        match self.next_step(session.game(), session.clock().read(context.now)) {
            Some(Step::Think) => {
                self.ticket = context.jobs.find_move(session.game(), self.strength)
            }
            Some(Step::Tap(action)) => {
                session.press(Source::Bot, action, context);
                session.release(&Source::Bot, context.now);
                self.tapped(session.game());
            }
            None => return false,
        }
        true
    }

    /// So that it does not mistake its own tap for gravity.
    fn tapped(&mut self, game: &Game) {
        self.seen = self.seen.map(|(pieces, _)| (pieces, game.piece()));
    }

    fn next_step(&mut self, game: &Game, time: Millis) -> Option<Step> {
        let pace = self.strength.pace;
        let before = self.seen.replace((game.pieces(), game.piece()));
        if before != self.seen {
            let is_new_piece =
                before.is_none_or(|(pieces, piece)| pieces != game.pieces() || piece.is_none());
            if is_new_piece {
                (self.drop_due, self.due) = (time + pace, time + pace.saturating_sub(LEAD));
            }
            self.plan = game.piece().map_or(Plan::Taps(Vec::new()), |_| Plan::None);
        }
        if time < self.next_due()? {
            return None;
        }
        let Plan::Taps(taps) = &mut self.plan else {
            self.plan = Plan::Asked;
            return Some(Step::Think);
        };
        if taps.len() == 1 && time < self.drop_due {
            self.due = self.drop_due;
            return None;
        }
        let tap = taps.remove(0);
        self.due += if tap == Action::SoftDrop {
            SOFT_DROP_TAP
        } else {
            SLOWEST_TAP.min(pace / 10)
        };
        Some(Step::Tap(tap))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::{MODERN, Setup};

    fn thinking() -> (Pilot, Game) {
        let mut pilot = Pilot::new(Strength {
            nodes: 1,
            depth: 1,
            pace: 900,
        });
        let game = Game::new(&Setup::new(&MODERN, 1)).unwrap();
        assert_eq!(
            [0, 299, 300, 301].map(|time| pilot.next_step(&game, time)),
            [None, None, Some(Step::Think), None]
        );
        (pilot, game)
    }

    #[test]
    fn it_taps_in_turn_and_drops_no_sooner_than_its_pace() {
        let (mut pilot, mut game) = thinking();
        pilot.adopt(vec![Action::Left, Action::Left, Action::HardDrop], 350);
        let mut taps = Vec::new();
        for time in 350..950 {
            if let Some(Step::Tap(action)) = pilot.next_step(&game, time) {
                game.press(action, time);
                game.release(action, time);
                pilot.tapped(&game);
                taps.push(time);
            }
        }
        assert_eq!((taps, game.pieces()), (vec![350, 420, 900], 1));
    }

    #[test]
    fn a_plan_for_a_piece_that_has_since_fallen_is_dropped() {
        let (mut pilot, mut game) = thinking();
        pilot.adopt(vec![Action::Left, Action::HardDrop], 1000);
        game.advance(1000);
        assert_eq!(pilot.next_step(&game, 1000), Some(Step::Think));
    }
}
