//! Games for the coach to review, and its reviews read back from their text.
#![allow(dead_code, reason = "each suite uses its own share of these")]

use brickfall::Recorder;
use brickfall::bot::{Limits, Position, Search, Suggestion, placements};
use brickfall::engine::{
    ARCADE, Action, CLASSIC, Game, Kind, MODERN, Mode, Phase, Piece, Rules, Setup,
};
use brickfall::job::{Job, Reply};

pub const CONTESTS: [(&Rules, Mode); 5] = [
    (&CLASSIC, Mode::Marathon(1)),
    (&ARCADE, Mode::Marathon(1)),
    (&MODERN, Mode::Marathon(1)),
    (&MODERN, Mode::Sprint),
    (&MODERN, Mode::Dig(100)),
];

// The numbers by which a review names its reasons.
pub const COVERS_HOLE: u64 = 0;
pub const BLOCKS_WELL: u64 = 1;
pub const MISSED_SPIN_DOUBLE: u64 = 2;
pub const MISSED_SPIN: u64 = 3;
pub const MISSED_QUAD: u64 = 4;
pub const MISSED_CLEAR: u64 = 5;
pub const TOO_HIGH: u64 = 6;
pub const UNEVEN: u64 = 7;
pub const BURIES_GAP: u64 = 8;
pub const BREAKS_BACK_TO_BACK: u64 = 9;
pub const SPOILS_SLOT: u64 = 10;
pub const TOPS_OUT: u64 = 11;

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

/// A line of a review.
#[derive(Debug)]
pub struct Mark {
    pub piece: u32,
    pub inputs: u64,
    pub time: u64,
    pub reason: u64,
    pub point: (u64, u64),
    pub yours: Piece,
    pub best: Piece,
}

#[derive(Debug)]
pub struct Review {
    pub progress: Vec<u8>,
    pub points: Vec<(u64, u64)>,
    pub marks: Vec<Mark>,
}

fn numbers(text: &str) -> Vec<u64> {
    text.split(' ').map(|word| word.parse().unwrap()).collect()
}

fn mark(line: &str) -> Mark {
    let numbers: [u64; 14] = numbers(line).try_into().unwrap();
    let piece = |at: usize| Piece {
        kind: Kind::ALL[numbers[at] as usize],
        turns: numbers[at + 1] as u8,
        x: numbers[at + 2] as i8 - 8,
        y: numbers[at + 3] as i8,
    };
    Mark {
        piece: numbers[0] as u32,
        inputs: numbers[1],
        time: numbers[2],
        reason: numbers[3],
        point: (numbers[4], numbers[5]),
        yours: piece(6),
        best: piece(10),
    }
}

pub fn review(recorder: &Recorder) -> Review {
    let mut job = Job::new(&format!("review\n{}", recorder.replay().unwrap()));
    let mut progress = Vec::new();
    let text = loop {
        match job.step() {
            Reply::Working => {}
            Reply::Progress(percent) => progress.push(percent),
            Reply::Done(text) => break text,
        }
    };
    let mut lines = text.lines();
    let path = lines.next().unwrap().strip_prefix('M').unwrap();
    let points = path
        .split('L')
        .map(numbers)
        .map(|xy| (xy[0], xy[1]))
        .collect();
    Review {
        progress,
        points,
        marks: lines.map(mark).collect(),
    }
}
