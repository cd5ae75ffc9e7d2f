//! Games and positions for the scenarios to open.

use crate::harness::Tab;
use brickfall::Recorder;
use brickfall::engine::{Action, Game, Kind, MODERN, Mode, Setup};

/// Two pages: an I on an empty field, and that I locked beside one brick.
pub const FUMEN: &str = "v115@vhARQJbhA8SeAgH";

pub fn staged(mode: Mode, queue: &str, board: &[&str]) -> Recorder {
    let mut setup = Setup::new(&MODERN, 1);
    setup.mode = mode;
    setup.queue = Kind::parse_all(queue).unwrap();
    setup.board = MODERN.parse_board(board).unwrap();
    Recorder::new(setup).unwrap()
}

/// A tab that is playing on from this position.
pub fn playing(mode: Mode, queue: &str, board: &[&str]) -> Tab {
    let mut tab = Tab::open("remember");
    tab.paste(&staged(mode, queue, board).replay().unwrap());
    tab.click("Play from here");
    tab.signals.clear();
    tab
}

/// Four seconds of Marathon, in which a piece is dropped over a well after each of the first three.
pub fn blundered() -> String {
    let mut recorder = staged(Mode::Marathon(1), "OIOOOOOO", &["GGGGG.GGGG"; 4]);
    for time in [1000, 2000, 3000] {
        recorder.press(Action::HardDrop, time);
    }
    recorder.advance(4000);
    recorder.replay().unwrap()
}

/// The falling piece's leftmost column.
pub fn column(game: &Game) -> i8 {
    game.rules().shape(game.piece().unwrap()).left
}

/// The rows of the menu's list of stored games, without their dates.
pub fn stored_games(tab: &Tab) -> Vec<String> {
    let mut other = Tab::open_on(&tab.storage, "");
    other.click("Menu > Replays");
    let page = other.read("replays");
    let rows = page
        .split_once("Export everything | ")
        .unwrap()
        .1
        .split(" | ")
        .collect::<Vec<_>>();
    rows.chunks_exact(3)
        .map(|row| format!("{} {}", row[0], row[1]))
        .collect()
}
