//! Each reason, from a drawn board and two ways to play on it.

use super::reason::{Reason, reason};
use super::turns::play_out;
use crate::bot::Position;
use crate::engine::{ARCADE, Action, CLASSIC, Game, Kind, MODERN, Mode, Rules, Setup};

const ULTRA: (&Rules, Mode) = (&MODERN, Mode::Ultra);
const SPRINT: (&Rules, Mode) = (&MODERN, Mode::Sprint);
const MARATHON: Mode = Mode::Marathon(1);
const SLOT: [&str; 3] = ["GGGG......", "GGG...GGGG", "GGGG.GGGGG"];
const WELL: [&str; 4] = ["GGGGGGGGG."; 4];

fn game((rules, mode): (&'static Rules, Mode), queue: &str, board: &[&str]) -> Game {
    let mut setup = Setup::new(rules, 1);
    setup.mode = mode;
    setup.queue = Kind::parse_all(queue).unwrap();
    setup.board = rules.parse_board(board).unwrap();
    Game::new(&setup).unwrap()
}

/// `<` `>` move, `c` `z` turn, `_` goes down to rest and `h` holds. A drop follows.
fn taps(keys: &str) -> Vec<Action> {
    let taps = keys.chars().flat_map(|key| match key {
        '<' => vec![Action::Left],
        '>' => vec![Action::Right],
        'c' => vec![Action::RotateCw],
        'z' => vec![Action::RotateCcw],
        'h' => vec![Action::Hold],
        _ => vec![Action::SoftDrop; 40],
    });
    taps.chain([Action::SonicDrop, Action::HardDrop]).collect()
}

fn why(game: &Game, yours: &str, best: &str) -> Option<Reason> {
    let [yours, best] = [yours, best].map(|keys| play_out(game, &taps(keys)).unwrap());
    reason(&Position::of(game).unwrap(), yours, best)
}

#[test]
fn covering_a_hole_needs_a_new_covered_cell() {
    let game = game((&ARCADE, MARATHON), "O", &["GGGG.GG..."]);
    assert_eq!(why(&game, "", "<<<<"), Some(Reason::CoversHole));
    assert_eq!(why(&game, "", "<"), None);
}

#[test]
fn a_hole_that_a_clear_only_moves_is_not_new() {
    let game = game(SPRINT, "I", &["G.........", ".GG.......", "GGGGGG.GGG"]);
    assert_ne!(why(&game, "c>", "c>>>>"), Some(Reason::CoversHole));
}

#[test]
fn a_well_matters_only_where_quads_do() {
    let (yours, best) = (">>>>", "<<<<");
    assert_eq!(
        why(&game(ULTRA, "O", &WELL), yours, best),
        Some(Reason::BlocksWell)
    );
    assert_eq!(
        why(&game(SPRINT, "O", &WELL), yours, best),
        Some(Reason::CoversHole)
    );
}

#[test]
fn a_missed_quad_is_only_a_missed_clear_in_a_sprint() {
    let (yours, best) = ("<<<", "c>>>>");
    assert_eq!(
        why(&game(ULTRA, "I", &WELL), yours, best),
        Some(Reason::MissedQuad)
    );
    assert_eq!(
        why(&game(SPRINT, "I", &WELL), yours, best),
        Some(Reason::MissedClear)
    );
}

#[test]
fn a_missed_spin_is_only_a_missed_clear_without_spin_scoring() {
    let (yours, best) = (">>>>", "c_c");
    assert_eq!(
        why(&game(ULTRA, "T", &SLOT), yours, best),
        Some(Reason::MissedSpinDouble)
    );
    for contest in [SPRINT, (&ARCADE, MARATHON)] {
        assert_eq!(
            why(&game(contest, "T", &SLOT), yours, best),
            Some(Reason::MissedClear)
        );
    }
    let single = game(ULTRA, "T", &["GGGG......", "GGG...GGG.", "GGGG.GGGGG"]);
    assert_eq!(why(&single, "<<<", best), Some(Reason::MissedSpin));
}

#[test]
fn filling_a_slot_spoils_it() {
    assert_eq!(
        why(&game(ULTRA, "O", &SLOT), "", ">>>>"),
        Some(Reason::SpoilsSlot)
    );
    assert_eq!(
        why(&game(SPRINT, "O", &SLOT), "", ">>>>"),
        Some(Reason::CoversHole)
    );
}

#[test]
fn a_plain_clear_breaks_back_to_back_only_after_a_quad() {
    let mut board = vec!["GGGGGGGG.."];
    board.extend(WELL);
    assert_eq!(why(&game(ULTRA, "O", &board[..1]), ">>>>", "<<<<"), None);
    let mut game = game(ULTRA, "IO", &board);
    for action in taps("c>>>>") {
        game.press(action, 0);
        game.release(action, 0);
    }
    game.advance(0);
    assert_eq!(why(&game, ">>>>", "<<<<"), Some(Reason::BreaksBackToBack));
}

#[test]
fn stacking_over_a_gap_buries_it() {
    let game = game(SPRINT, "O", &["GGGGGGGG..", "G.GGGGGGGG"]);
    assert_eq!(why(&game, "<<<<", ""), Some(Reason::BuriesGap));
}

#[test]
fn height_is_a_fault_only_past_half_the_well() {
    let tower = |rows| game((&ARCADE, MARATHON), "O", &vec!["GG........"; rows]);
    assert_eq!(why(&tower(9), "<<<<", "<<"), Some(Reason::TooHigh));
    assert_eq!(why(&tower(4), "<<<<", "<<"), Some(Reason::Uneven));
}

#[test]
fn topping_out_is_a_fault_only_if_it_could_be_avoided() {
    let game = game((&CLASSIC, MARATHON), "IO", &["......GG......"; 14]);
    assert_eq!(why(&game, "", "<<<"), Some(Reason::TopsOut));
    assert_eq!(why(&game, "", ">"), None);
}
