//! The requests that the bot's wasm module answers, each done in short steps.
//!
//! Numbers are whole and separated by single spaces. A piece is four of them: its kind, turns, x + 8 and y.
//!
//! | Request | Answer |
//! |---|---|
//! | `move NODES DEPTH`, a line break, a position | The piece where it locks, then the number of each action |
//! | `review`, a line break, a solo replay | The graph's path, then a line for each mistake, worst first |
//!
//! A mistake is `PIECE INPUTS TIME REASON GRAPHX GRAPHY YOURS BEST`. Any other request has an empty answer.

use crate::bot::{Limits, Search};
use crate::coach::{Coach, Review};
use crate::formats::{of_piece, position, replay};
use crate::text::{cut, split, whole};

/// The nodes in one step: under a millisecond's work. `benches/bot-wasm.js` counts nodes by it.
const STEP: u32 = 500;

/// What a step came to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reply {
    /// There is no news.
    Working,
    /// The percentage done has risen to this.
    Progress(u8),
    /// The answer.
    Done(String),
}

/// One request, and the work done on it so far.
pub struct Job(Option<Work>);

enum Work {
    Move(Box<Search>),
    Review(Box<Coach>),
}

impl Job {
    /// Reads a request.
    pub fn new(request: &str) -> Self {
        Self(Work::read(request))
    }

    /// Works for a moment.
    pub fn step(&mut self) -> Reply {
        match &mut self.0 {
            None => Reply::Done(String::new()),
            Some(Work::Move(search)) => {
                if !search.run(STEP) {
                    return Reply::Working;
                }
                let best = search.best();
                let actions = best.actions.iter().map(|&action| action as u64);
                Reply::Done(line(of_piece(best.piece).into_iter().chain(actions)))
            }
            Some(Work::Review(coach)) => {
                let before = coach.percent();
                match coach.run(STEP) {
                    Some(review) => Reply::Done(write_review(&review)),
                    None if coach.percent() > before => Reply::Progress(coach.percent()),
                    None => Reply::Working,
                }
            }
        }
    }
}

impl Work {
    fn read(request: &str) -> Option<Self> {
        let (head, body) = cut(request, b'\n');
        match split(head, b' ')[..] {
            ["move", nodes, depth] => {
                let limits = Limits {
                    nodes: whole(nodes)?.try_into().ok()?,
                    depth: whole(depth)?.try_into().ok()?,
                };
                let position = position::read(body)?;
                let allowed = (1..=Limits::MAX_NODES).contains(&limits.nodes) && limits.depth > 0;
                allowed.then(|| Self::Move(Search::new(&position, limits).into()))
            }
            ["review"] => {
                let [recording] = replay::read(body).ok()?.try_into().ok()?;
                Some(Self::Review(Coach::new(recording).into()))
            }
            _ => None,
        }
    }
}

fn line(numbers: impl Iterator<Item = u64>) -> String {
    let words: Vec<_> = numbers.map(|number| number.to_string()).collect();
    words.join(" ")
}

fn write_review(review: &Review) -> String {
    let mut lines = vec![review.graph.path()];
    for mistake in &review.mistakes {
        let (x, y) = review.graph.point_of(mistake.number);
        let facts = [
            mistake.number.into(),
            mistake.moment.inputs as u64,
            mistake.moment.time,
            mistake.reason as u64,
            x.into(),
            y.into(),
        ];
        let pieces = [mistake.yours, mistake.best].into_iter().flat_map(of_piece);
        lines.push(line(facts.into_iter().chain(pieces)));
    }
    lines.join("\n")
}
