//! Games for the coach to review, and its reviews.
#![allow(dead_code, reason = "each suite uses its own share of these")]

use brickfall::Recorder;
use brickfall::bot::{Limits, Position, Search, Suggestion, placements};
use brickfall::engine::{ARCADE, Action, CLASSIC, Game, MODERN, Mode, Phase, Piece, Rules, Setup};
use brickfall::jobs::{Findings, Job, Mistake, Reply, Request};

pub const CONTESTS: [(&Rules, Mode); 5] = [
    (&CLASSIC, Mode::Marathon(1)),
    (&ARCADE, Mode::Marathon(1)),
    (&MODERN, Mode::Marathon(1)),
    (&MODERN, Mode::Sprint),
    (&MODERN, Mode::Dig(100)),
];

pub fn start((rules, mode): (&'static Rules, Mode), seed: u64) -> Recorder {
    let mut setup = Setup::new(rules, seed);
    setup.mode = mode;
    Recorder::new(setup).unwrap()
}

pub fn bot_move(game: &Game, nodes: u32) -> Suggestion {
    let limits = Limits { nodes, depth: 6 };
    Search::new(&Position::of(game).unwrap(), limits)
        .finish()
        .best()
}

/// Taps a millisecond on, and waits for the next piece.
pub fn place(recorder: &mut Recorder, taps: &[Action]) {
    let (time, pieces) = (recorder.game().time() + 1, recorder.game().pieces());
    for &action in taps {
        recorder.press(action, time);
        recorder.release(action, time);
    }
    while recorder.game().pieces() == pieces || recorder.game().phase() == Phase::Clearing {
        recorder.advance(recorder.game().next_change().unwrap());
    }
}

/// A board as rows of filled cells, from the floor.
pub type Cells = Vec<Vec<bool>>;

/// The board with a piece locked in it, and any full rows still there.
pub fn with_piece(game: &Game, piece: Option<Piece>) -> Cells {
    let board = game.board();
    let row = |y| {
        (0..board.width() as i8)
            .map(|x| board.get(x, y).is_some())
            .collect()
    };
    let mut cells: Cells = (0..board.height() as i8).map(row).collect();
    for (x, y) in piece
        .iter()
        .flat_map(|&piece| game.rules().shape(piece).cells())
    {
        assert!(!std::mem::replace(&mut cells[y as usize][x as usize], true));
    }
    cells
}

pub fn cleared(mut cells: Cells) -> Cells {
    cells.retain(|row| row.contains(&false));
    cells
}

/// The empty cells that have a brick somewhere above them.
pub fn covered(cells: &Cells) -> usize {
    let column = |x: usize| {
        cells
            .iter()
            .rev()
            .skip_while(|row| !row[x])
            .filter(|row| !row[x])
            .count()
    };
    (0..cells[0].len()).map(column).sum()
}

/// The placement that covers the most cells, if that is three or more. The bot's evaluation has no part in it.
pub fn blunder(game: &Game) -> Option<Suggestion> {
    let position = Position::of(game).unwrap();
    let routes = placements(&position)
        .into_iter()
        .filter_map(|placement| position.route(placement));
    let after = |route: &Suggestion| covered(&cleared(with_piece(game, Some(route.piece))));
    routes
        .max_by_key(after)
        .filter(|worst| after(worst) >= covered(&with_piece(game, None)) + 3)
}

#[derive(Debug)]
pub struct Review {
    pub progress: Vec<u8>,
    pub points: Vec<(u8, u8)>,
    pub marks: Vec<Mistake>,
}

pub fn review(recorder: &Recorder) -> Review {
    let replay = recorder.replay().unwrap();
    let mut job = Job::new(Request::Review { replay }).unwrap();
    let mut progress = Vec::new();
    loop {
        match job.step() {
            None => {}
            Some(Reply::Progress(percent)) => progress.push(percent),
            Some(Reply::Review(Findings { graph, mistakes })) => {
                return Review {
                    progress,
                    points: graph,
                    marks: mistakes,
                };
            }
            Some(other) => panic!("the coach replied {other}"),
        }
    }
}
