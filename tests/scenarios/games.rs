//! Games and positions for the scenarios to open.

use crate::harness::Tab;
use brickfall::Recorder;
use brickfall::engine::{Action, Game, Kind, MODERN, Mode, Setup, SplitMix64};
use brickfall::internals::Command;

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

/// The first page of the menu's list of stored games, as another tab sees it, without the dates.
pub fn stored_games(tab: &Tab) -> Vec<String> {
    let mut other = Tab::open_on(&tab.storage, "");
    other.click("Menu > Replays");
    rows(&other, "replays")
}

/// The name or rank, and the result, of each game on a page of the menu.
pub fn rows(tab: &Tab, page: &str) -> Vec<String> {
    let screen = tab.screen();
    let rows = screen.part(page).unwrap().children().iter();
    rows.filter_map(|row| row.part("entry"))
        .map(|row| format!("{} {}", row.children()[0].text, row.children()[1].text))
        .collect()
}

/// A tab that has dropped this many pieces in a game that it has started.
pub fn under_way(attributes: &str, pieces: usize) -> Tab {
    let mut tab = Tab::open(attributes);
    begin(&mut tab, pieces);
    tab
}

pub fn begin(tab: &mut Tab, pieces: usize) {
    tab.command(Command::Start);
    tab.wait_until(|tab| tab.phase() == "playing");
    tab.drop_pieces(pieces);
}

/// What makes a game the same game.
pub fn position(tab: &Tab) -> (Vec<String>, Vec<Kind>, u64) {
    let game = tab.game();
    (game.board().rows(), game.next().to_vec(), game.score())
}

/// About 45 kB, most of it a queue.
pub fn long_replay() -> String {
    let mut random = SplitMix64::new(1);
    let letter = |_| Kind::ALL[random.below(7) as usize].letter();
    let queue: String = (0..Setup::MAX_QUEUE).map(letter).collect();
    staged(Mode::Practice, &queue, &[]).replay().unwrap()
}
