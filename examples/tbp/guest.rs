//! The other bot's side of a game. It keeps its search from move to move, and starts afresh only when garbage rises.

use super::messages;
use super::process::Process;
use crate::Fallible;
use brickfall::bot::Position;
use brickfall::engine::{Action, Game};
use serde_json::{Value, json};
use std::time::{Duration, Instant};

/// A bot that has stopped thinking is waited for this many times its thinking time.
const IDLE_WAIT: u32 = 100;
const POLL: Duration = Duration::from_micros(500);

pub struct Guest {
    pub process: Process,
    /// The nodes that it says it has searched.
    pub nodes: u64,
    /// The times that its first choice could not be played.
    pub refused: u32,
    /// Its last move, and the count of [`bricks`] after that if no garbage rises.
    played: Option<(Value, usize)>,
    /// The pieces that it has been shown.
    dealt: usize,
    /// Its clock when it was shown the present position.
    shown_at: Duration,
}

/// The bricks that a game has had, cleared ones included. A piece adds four, and anything more is garbage.
fn bricks(game: &Game) -> usize {
    let standing = game
        .board()
        .rows()
        .concat()
        .matches(|cell| cell != '.')
        .count();
    standing + usize::from(game.board().width()) * game.lines() as usize
}

impl Guest {
    pub fn new(process: Process) -> Self {
        Self {
            process,
            nodes: 0,
            refused: 0,
            played: None,
            dealt: 0,
            shown_at: Duration::ZERO,
        }
    }

    /// Tells it how its game stands.
    pub fn show(&mut self, game: &Game, position: &Position) -> Fallible<()> {
        let in_sight = 1 + position.next.len() + usize::from(position.hold.is_some());
        let dealt = game.pieces() as usize + in_sight;
        match self.played.take() {
            Some((played, expected)) if expected == bricks(game) => {
                self.process
                    .send(json!({ "type": "play", "move": played }))?;
                for kind in &position.next[position.next.len() - (dealt - self.dealt)..] {
                    self.process
                        .send(json!({ "type": "new_piece", "piece": kind.letter() }))?;
                }
            }
            _ => {
                self.stop()?;
                self.process.send(messages::start(position, dealt))?;
            }
        }
        (self.dealt, self.shown_at) = (dealt, self.process.clock.elapsed());
        Ok(())
    }

    /// Lets it think about the position for at least `time`, and gives the taps of its first move that can be made.
    pub fn answer(
        &mut self,
        game: &Game,
        position: &Position,
        time: Duration,
    ) -> Fallible<Option<Vec<Action>>> {
        let give_up = Instant::now() + time * IDLE_WAIT;
        while self.process.clock.elapsed() < self.shown_at + time && Instant::now() < give_up {
            std::thread::sleep(POLL);
        }
        self.process.send(json!({ "type": "suggest" }))?;
        let suggestion = self.process.receive("suggestion")?;
        self.nodes += suggestion["move_info"]["nodes"].as_u64().unwrap_or(0);
        for (rank, suggested) in suggestion["moves"]
            .as_array()
            .into_iter()
            .flatten()
            .enumerate()
        {
            if let Some(route) =
                messages::placement(suggested).and_then(|placement| position.route(placement))
            {
                self.played = Some((suggested.clone(), bricks(game) + 4));
                return Ok(Some(route.actions));
            }
            self.refused += u32::from(rank == 0);
        }
        Ok(None)
    }

    /// Ends its game.
    pub fn stop(&mut self) -> Fallible<()> {
        self.played = None;
        if std::mem::take(&mut self.dealt) > 0 {
            self.process.send(json!({ "type": "stop" }))?;
        }
        Ok(())
    }
}
