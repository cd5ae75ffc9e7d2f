//! The bot as a player: when it looks at its game, and when it taps. Times are on the session's clock.

use crate::engine::{Action, Game, Millis, Piece};
use crate::play::Strength;

/// It looks this long before a piece is due to drop. Much sooner, and gravity would spoil its plan.
const LEAD: Millis = 600;
const SLOWEST_TAP: Millis = 70;
const SOFT_DROP_TAP: Millis = 8;
/// How long a demo leaves its result on show.
const ENCORE_WAIT: Millis = 4000;

#[derive(Clone, Debug, PartialEq, Eq)]
enum Plan {
    None,
    Asked,
    /// The taps still to make.
    Taps(Vec<Action>),
}

/// What the pilot wants done.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wish {
    Think,
    Tap(Action),
    PlayAgain,
}

#[derive(Clone, Debug)]
pub struct Pilot {
    pub strength: Strength,
    plan: Plan,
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
            seen: None,
            due: 0,
            drop_due: 0,
        }
    }

    /// Whether it has made its last tap, and waits for the piece to lock.
    pub fn has_placed(&self) -> bool {
        matches!(&self.plan, Plan::Taps(taps) if taps.is_empty())
    }

    pub fn wake(&self) -> Option<Millis> {
        (self.plan != Plan::Asked && !self.has_placed()).then_some(self.due)
    }

    /// Takes the bot's answer, unless the position has changed since it was asked for.
    pub fn learn(&mut self, taps: Vec<Action>, time: Millis) {
        if self.plan == Plan::Asked {
            (self.plan, self.due) = (Plan::Taps(taps), time);
        }
    }

    /// Makes it think afresh, as when its question has gone unanswered.
    pub fn forget(&mut self) {
        self.seen = None;
    }

    /// Call after making a tap that it wished for, so that it does not mistake the result for gravity.
    pub fn tapped(&mut self, game: &Game) {
        self.seen = self.seen.map(|(pieces, _)| (pieces, game.piece()));
    }

    pub fn wish(&mut self, game: &Game, time: Millis) -> Option<Wish> {
        let (seen, pace, over) = (
            (game.pieces(), game.piece()),
            self.strength.pace,
            game.outcome().is_some(),
        );
        if let before = self.seen.replace(seen)
            && before != Some(seen)
        {
            if before.is_none_or(|before| before.0 != seen.0 || before.1.is_none()) {
                (self.drop_due, self.due) = (time + pace, time + pace.saturating_sub(LEAD));
            }
            self.plan = if seen.1.is_some() {
                Plan::None
            } else {
                Plan::Taps(Vec::new())
            };
        }
        if over && self.has_placed() {
            (self.plan, self.due) = (Plan::None, time + ENCORE_WAIT);
        }
        if time < self.wake()? {
            return None;
        }
        let Plan::Taps(taps) = &mut self.plan else {
            self.plan = Plan::Asked;
            return Some(if over { Wish::PlayAgain } else { Wish::Think });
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
        Some(Wish::Tap(tap))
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
            [0, 299, 300, 301].map(|time| pilot.wish(&game, time)),
            [None, None, Some(Wish::Think), None]
        );
        (pilot, game)
    }

    #[test]
    fn it_taps_in_turn_and_drops_no_sooner_than_its_pace() {
        let (mut pilot, mut game) = thinking();
        pilot.learn(vec![Action::Left, Action::Left, Action::HardDrop], 350);
        let mut taps = Vec::new();
        for time in 350..950 {
            if let Some(Wish::Tap(action)) = pilot.wish(&game, time) {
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
        pilot.learn(vec![Action::Left, Action::HardDrop], 1000);
        game.advance(1000);
        assert_eq!(pilot.wish(&game, 1000), Some(Wish::Think));
    }
}
