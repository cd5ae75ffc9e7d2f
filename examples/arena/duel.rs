//! Two games with the same pieces, which send each other garbage.

use super::player::Player;
use super::{locks_until, new_game, place};
use brickfall::bot::Position;
use brickfall::engine::{Action, Game, Lock, MODERN, Millis, Mode, SplitMix64};

pub struct Duel {
    pub games: [Game; 2],
    /// The garbage rows that each side's locks were worth.
    pub attack: [u32; 2],
}

impl Duel {
    pub fn new(seed: u64) -> Self {
        Self {
            games: [(); 2].map(|()| new_game(&MODERN, Mode::Versus, seed)),
            attack: [0; 2],
        }
    }

    /// Runs both games to `time`.
    pub fn advance(&mut self, time: Millis) {
        for side in 0..2 {
            let locks = locks_until(&mut self.games[side], time);
            self.send(side, &locks);
        }
    }

    /// Taps each side's route, if it has one, and only then passes on the garbage, so that neither moves first.
    pub fn play(&mut self, routes: [Option<Vec<Action>>; 2]) {
        let locks = [0, 1].map(|side| match &routes[side] {
            Some(actions) => place(&mut self.games[side], actions),
            None => Vec::new(),
        });
        for (side, locks) in locks.iter().enumerate() {
            self.send(side, locks);
        }
    }

    fn send(&mut self, side: usize, locks: &[Lock]) {
        for lock in locks {
            self.attack[side] += u32::from(lock.attack);
            let other = &mut self.games[1 - side];
            other.receive_garbage(lock.sent, other.time());
        }
    }

    /// What each side sees, while both are still playing.
    pub fn positions(&self) -> Option<[Position; 2]> {
        Some([Position::of(&self.games[0])?, Position::of(&self.games[1])?])
    }

    /// The side that is still playing, if only one is.
    pub fn winner(&self) -> Option<usize> {
        let playing = self.games.each_ref().map(|game| game.outcome().is_none());
        (playing[0] != playing[1]).then_some(usize::from(playing[1]))
    }
}

/// Plays two players against each other, each at its own pace, until one tops out or `time` is up.
pub fn between(players: [Player; 2], seed: u64, time: Millis) -> Duel {
    let mut duel = Duel::new(seed);
    let mut random = SplitMix64::new(!seed);
    let mut due = players.map(|player| player.strength.pace);
    loop {
        let now = due[0].min(due[1]);
        duel.advance(now);
        let Some(positions) = duel.positions().filter(|_| now < time) else {
            return duel;
        };
        duel.play([0, 1].map(|side| {
            (due[side] == now).then(|| {
                due[side] += players[side].strength.pace;
                players[side].taps(&positions[side], &mut random)
            })
        }));
    }
}
