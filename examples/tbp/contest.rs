//! Our bot against a guest, piece for piece, with equal time to think.
//!
//! TBP has no way to cap the guest's time. It gets at least the set time for each move and is suspended during ours, and
//! our budget of nodes is whatever keeps our total level with its total.

use super::guest::Guest;
use super::process::Process;
use crate::Fallible;
use crate::arena::clock::Clock;
use crate::arena::duel::Duel;
use brickfall::bot::{Limits, Position, Search};
use brickfall::engine::{Action, Millis};
use std::time::Duration;

/// The game time from one piece to the next.
const PACE: Millis = 400;
/// A game is drawn after this many pieces each.
const LONGEST: u32 = 2000;
/// The nodes a second to assume until some have been timed.
const FIRST_SPEED: f64 = 1e6;

/// One side's figures.
#[derive(Default)]
pub struct Side {
    pub wins: u32,
    pub pieces: u32,
    pub attack: u32,
    pub nodes: u64,
    pub thought: Duration,
}

pub struct Contest {
    pub guest: Guest,
    time: Duration,
    /// Ours, then the guest's.
    pub sides: [Side; 2],
}

impl Contest {
    /// Starts the guest's program. Each side will have about `time` for a move.
    pub fn new(program: &str, arguments: &[String], time: Duration) -> Fallible<Self> {
        Ok(Self {
            guest: Guest::new(Process::start(program, arguments)?),
            time,
            sides: Default::default(),
        })
    }

    /// Plays a game, and gives the side that won. A guest that offers no move that can be made resigns.
    pub fn play(&mut self, seed: u64) -> Fallible<Option<usize>> {
        let mut duel = Duel::new(seed);
        let winner = loop {
            duel.advance(duel.games[0].time() + PACE);
            let Some([ours, theirs]) = duel
                .positions()
                .filter(|_| duel.games[0].pieces() < LONGEST)
            else {
                break duel.winner();
            };
            self.guest.process.set_running(false)?;
            let our_route = self.think(ours);
            self.guest.process.set_running(true)?;
            self.guest.show(&duel.games[1], &theirs)?;
            let Some(their_route) = self.guest.answer(&duel.games[1], &theirs, self.time)? else {
                break Some(0);
            };
            duel.play([Some(our_route), Some(their_route)]);
        };
        self.guest.stop()?;
        for (index, side) in self.sides.iter_mut().enumerate() {
            side.wins += u32::from(winner == Some(index));
            side.pieces += duel.games[index].pieces();
            side.attack += duel.attack[index];
        }
        self.sides[1].nodes = self.guest.nodes;
        self.sides[1].thought = self.guest.process.clock.elapsed();
        Ok(winner)
    }

    fn think(&mut self, position: Position) -> Vec<Action> {
        let ours = &mut self.sides[0];
        let owed = (self.guest.process.clock.elapsed() + self.time).saturating_sub(ours.thought);
        let speed = if ours.thought.is_zero() {
            FIRST_SPEED
        } else {
            ours.nodes as f64 / ours.thought.as_secs_f64()
        };
        let nodes = (owed.clamp(self.time / 2, self.time * 3).as_secs_f64() * speed) as u32;
        // TBP has no word for waiting garbage, so ours is not told of it either.
        let position = Position {
            waiting: 0,
            ..position
        };
        let clock = Clock::own();
        let search = Search::new(&position, Limits { nodes, depth: 6 }).finish();
        let actions = search.best().actions;
        ours.thought += clock.elapsed();
        ours.nodes += u64::from(search.nodes());
        actions
    }
}
