//! The coach: it goes through a solo game with the bot, and finds the placements that cost the most.
//!
//! A glance at every piece draws the graph and keeps a short list of suspects, and a deep search then tries each of
//! those. Either alone is misled by its horizon, so a mistake must show in both.
//!
//! The work is done in short steps, and beyond the recording its memory does not grow with the game.

mod graph;
mod ranking;
mod reason;
#[cfg(test)]
mod reason_tests;
mod trial;
mod turns;

use crate::bot::Limits;
use crate::engine::{Outcome, Piece};
use crate::play::{Moment, Recording};
use graph::Graph;
use ranking::{MOST_SUSPECTS, nominate, rank};
pub use reason::Reason;
use trial::{Trial, Verdict};
use turns::{Turn, Turns};

const GLANCE: Limits = Limits {
    nodes: 6000,
    depth: 4,
};
const STUDY: Limits = Limits {
    nodes: 100_000,
    depth: 6,
};
/// A game with more pieces shares out the nodes of this many glances, down to [`SHORTEST_GLANCE`] each.
const FULL_GLANCES: u32 = 500;
const SHORTEST_GLANCE: u32 = 400;

/// A placement that the bot would have bettered.
#[derive(Clone, Copy, Debug)]
pub struct Mistake {
    /// Which piece, counting from 1.
    pub number: u32,
    /// When it came into play.
    pub moment: Moment,
    pub reason: Reason,
    pub yours: Piece,
    pub best: Piece,
    /// What it lost, in the units of the bot's values, discounted for the trouble that the player was already in.
    severity: i32,
    /// The bot finds no way to survive it.
    fatal: bool,
}

/// What the coach has to say about a game.
#[derive(Clone, Debug)]
pub struct Review {
    pub graph: Graph,
    /// Worst first.
    pub mistakes: Vec<Mistake>,
}

#[derive(Clone, Copy, PartialEq)]
enum Pass {
    Counting,
    Glancing,
    Studying,
}

/// A review in progress.
pub struct Coach {
    recording: Recording,
    pass: Pass,
    turns: Turns,
    pieces: u32,
    /// The last piece that can be a mistake.
    last_judged: u32,
    trial: Option<Trial>,
    /// In the order played, each with what a glance made of it.
    suspects: Vec<(Turn, Mistake)>,
    review: Review,
}

impl Coach {
    pub fn new(recording: Recording) -> Self {
        Self {
            pass: Pass::Counting,
            turns: Turns::new(&recording),
            recording,
            pieces: 0,
            last_judged: 0,
            trial: None,
            suspects: Vec::new(),
            review: Review {
                graph: Graph::new(0),
                mistakes: Vec::new(),
            },
        }
    }

    /// How much is done, from 0 to 99. It never falls.
    pub fn percent(&self) -> u8 {
        let (glance, study) = (u64::from(self.glance().nodes), u64::from(STUDY.nodes));
        let whole = u64::from(self.pieces) * glance + MOST_SUSPECTS as u64 * study;
        let done = match self.pass {
            Pass::Counting => 0,
            Pass::Glancing => u64::from(self.turns.game().pieces().min(self.pieces)) * glance,
            Pass::Studying => {
                whole - (self.suspects.len() as u64 + u64::from(self.trial.is_some())) * study
            }
        };
        (done * 99 / whole) as u8
    }

    /// Does about as much work as `nodes` of search, and gives the review once it is finished.
    pub fn run(&mut self, nodes: u32) -> Option<Review> {
        if let Some(trial) = &mut self.trial {
            let verdict = trial.run(nodes)?;
            let turn = self.trial.take()?.turn;
            self.record(turn, verdict);
        } else if self.pass != Pass::Studying {
            self.walk(nodes);
        } else if let Some((turn, _)) = self.suspects.pop() {
            self.trial = Trial::new(turn, STUDY);
        } else {
            rank(&mut self.review.mistakes);
            return Some(self.review.clone());
        }
        None
    }

    fn glance(&self) -> Limits {
        let nodes = GLANCE.nodes * FULL_GLANCES / self.pieces.max(FULL_GLANCES);
        Limits {
            nodes: nodes.max(SHORTEST_GLANCE),
            ..GLANCE
        }
    }

    /// Goes on through the recording for at most `steps`, stopping when there is a turn to try.
    fn walk(&mut self, steps: u32) {
        for _ in 0..steps {
            if self.turns.is_finished(&self.recording) {
                return self.finish_pass();
            }
            match self.turns.step(&self.recording) {
                Some(turn) if self.pass == Pass::Counting => self.pieces = turn.number(),
                Some(turn) => return self.trial = Trial::new(turn, self.glance()),
                None => {}
            }
        }
    }

    fn finish_pass(&mut self) {
        if self.pass == Pass::Glancing {
            return self.pass = Pass::Studying;
        }
        // The bot plays as if the game had no end, but what a player leaves at the finish costs nothing.
        let game = self.turns.game();
        let finished = game.outcome() == Some(Outcome::Finished);
        let run_in = if finished {
            game.rules().previews() as u32
        } else {
            0
        };
        self.last_judged = self.pieces.saturating_sub(run_in);
        self.review.graph = Graph::new(self.pieces);
        (self.pass, self.turns) = (Pass::Glancing, Turns::new(&self.recording));
    }

    fn record(&mut self, turn: Turn, Verdict { value, mistake }: Verdict) {
        let mistake = mistake.filter(|mistake| mistake.number <= self.last_judged);
        if self.pass == Pass::Studying {
            return self.review.mistakes.extend(mistake);
        }
        self.review.graph.note(turn.number(), value);
        if let Some(mistake) = mistake {
            nominate(&mut self.suspects, turn, mistake);
        }
    }
}
