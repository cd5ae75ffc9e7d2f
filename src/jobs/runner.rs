//! Working through a request in short steps. Only this calls the search and the coach.

use super::{Findings, Mistake, Move, Reply, Request};
use crate::bot::Search;
use crate::coach::{Coach, Review};
use crate::formats::replay;

/// The nodes in one step: under a millisecond's work. `benches/bot-wasm.js` counts nodes by it.
const STEP: u32 = 500;

/// One request, and the work done on it so far.
pub struct Job(Work);

enum Work {
    Move(Box<Search>),
    Review(Box<Coach>),
}

impl Job {
    /// Gives nothing if the request's replay is not one solo game.
    pub fn new(request: Request) -> Option<Self> {
        Some(Self(match request {
            Request::Move { position, limits } => Work::Move(Search::new(&position, limits).into()),
            Request::Review { replay } => {
                let [recording] = replay::read(&replay).ok()?.try_into().ok()?;
                Work::Review(Coach::new(recording).into())
            }
        }))
    }

    /// Works for a moment, and replies if there is anything new to say.
    pub fn step(&mut self) -> Option<Reply> {
        match &mut self.0 {
            Work::Move(search) => search.run(STEP).then(|| {
                let best = search.best();
                Reply::Move(Move {
                    piece: best.piece,
                    taps: best.actions,
                })
            }),
            Work::Review(coach) => {
                let before = coach.percent();
                match coach.run(STEP) {
                    Some(review) => Some(Reply::Review(findings(&review))),
                    None => (coach.percent() > before).then(|| Reply::Progress(coach.percent())),
                }
            }
        }
    }
}

fn findings(Review { graph, mistakes }: &Review) -> Findings {
    let mistakes = mistakes.iter().map(|mistake| Mistake {
        number: mistake.number,
        moment: mistake.moment,
        reason: mistake.reason,
        point: graph.point_of(mistake.number),
        yours: mistake.yours,
        best: mistake.best,
    });
    Findings {
        graph: graph.points(),
        mistakes: mistakes.collect(),
    }
}
