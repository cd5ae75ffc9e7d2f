//! Short ways to set up, drive and draw a game.
#![allow(dead_code, reason = "each suite uses its own share of these")]

use brickfall::engine::{Action, EventKind, Game, Kind, Lock, MODERN, Millis, Mode, Rules, Setup};

pub fn setup(rules: &'static Rules, queue: &str, board: &[&str]) -> Setup {
    let mut setup = Setup::new(rules, 1);
    setup.queue = Kind::parse_all(queue).unwrap();
    setup.board = rules.parse_board(board).unwrap();
    setup
}

pub fn game(rules: &'static Rules, queue: &str, board: &[&str]) -> Game {
    Game::new(&setup(rules, queue, board)).unwrap()
}

pub fn modern(mode: Mode, queue: &str, board: &[&str]) -> Game {
    let mut setup = setup(&MODERN, queue, board);
    setup.mode = mode;
    Game::new(&setup).unwrap()
}

pub fn tap(game: &mut Game, action: Action, time: Millis) {
    game.press(action, time);
    game.release(action, time);
}

/// Taps at the present instant. `<` `>` move, `c` `z` `f` turn, `v` is one row down, `_` is down to rest,
/// `!` is a hard drop and `h` holds.
pub fn keys(game: &mut Game, keys: &str) {
    for key in keys.chars() {
        let (action, times) = match key {
            '<' => (Action::Left, 1),
            '>' => (Action::Right, 1),
            'c' => (Action::RotateCw, 1),
            'z' => (Action::RotateCcw, 1),
            'f' => (Action::Rotate180, 1),
            'v' => (Action::SoftDrop, 1),
            '_' if game.rules().allows(Action::SonicDrop) => (Action::SonicDrop, 1),
            '_' => (Action::SoftDrop, 40),
            '!' => (Action::HardDrop, 1),
            'h' => (Action::Hold, 1),
            ' ' => continue,
            _ => panic!("unknown key {key}"),
        };
        for _ in 0..times {
            tap(game, action, game.time());
        }
    }
}

/// The falling piece's cells, sorted.
pub fn cells(game: &Game) -> Vec<(i8, i8)> {
    let mut cells: Vec<_> = game
        .piece()
        .into_iter()
        .flat_map(|piece| game.rules().shape(piece).cells())
        .collect();
    cells.sort_unstable();
    cells
}

/// The falling piece's leftmost column and lowest row.
pub fn corner(game: &Game) -> (i8, i8) {
    let shape = game.rules().shape(game.piece().unwrap());
    (shape.left, shape.bottom)
}

/// The locks not yet collected, up to `time`, each with its own time.
pub fn locks(game: &mut Game, time: Millis) -> Vec<(Millis, Lock)> {
    let lock = |event: brickfall::engine::Event| match event.kind {
        EventKind::Lock(lock) => Some((event.time, lock)),
        _ => None,
    };
    game.advance(time).filter_map(lock).collect()
}

/// Plays `taps`, and gives the last lock that they caused.
pub fn play(game: &mut Game, taps: &str) -> Lock {
    keys(game, taps);
    locks(game, 0).pop().expect("a lock").1
}

/// The gap of each garbage row, top first.
pub fn gaps(game: &Game) -> Vec<usize> {
    let rows = game.board().rows();
    rows.iter()
        .filter(|row| row.matches('G').count() == 9)
        .map(|row| row.find('.').unwrap())
        .collect()
}
