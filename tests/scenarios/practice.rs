//! Undo, the editor and the drill.

use crate::games::playing;
use crate::harness::Tab;
use brickfall::engine::{Kind, Mode};

#[test]
fn undo_goes_back_past_a_hold_and_redo_returns() {
    let mut tab = playing(Mode::Practice, "TIOSZ", &[]);
    assert!(!tab.can_use("Undo"));
    tab.keys("C _");
    let dropped = tab.game().board().rows();
    tab.key_event("Z", |key| key.ctrl = true);
    assert_eq!(
        (
            tab.game().hold(),
            tab.game().piece().unwrap().kind,
            tab.game().pieces()
        ),
        (None, Kind::T, 0)
    );
    tab.click("Redo");
    assert_eq!(
        (tab.game().board().rows(), tab.game().hold()),
        (dropped, Some(Kind::T))
    );
}

#[test]
fn a_new_piece_forgets_what_was_undone() {
    let mut tab = playing(Mode::Practice, "TIOSZ", &[]);
    tab.keys("_ U <");
    assert!(tab.can_use("Redo"));
    tab.keys("_");
    assert!(!tab.can_use("Redo"));
}

#[test]
fn a_top_out_can_be_undone() {
    let mut tab = playing(Mode::Practice, "", &[]);
    tab.top_out();
    tab.keys("U");
    assert_eq!(tab.phase(), "playing");
}

#[test]
fn a_stroke_paints_the_cells_that_it_skips_and_erases_from_its_own_colour() {
    let mut tab = Tab::open("mode=practice");
    tab.click("Edit");
    tab.stroke(&[(0, 0), (5, 0)], 10);
    tab.click("T");
    tab.stroke(&[(9, 0), (9, 1)], 10);
    assert_eq!(tab.game().board().rows(), [".........T", "GGGGGG...T"]);
    tab.wait(1000);
    tab.click("G");
    tab.stroke(&[(1, 0), (2, 0)], 10);
    assert_eq!(tab.game().board().rows()[1], "G..GGG...T");
    tab.keys("U");
    assert_eq!(tab.game().board().rows()[1], "GGGGGG...T");
    tab.click("Clear");
    assert_eq!(tab.game().board().rows(), [""; 0]);
}

#[test]
fn the_queue_and_the_hold_are_typed() {
    let mut tab = Tab::open("mode=practice");
    tab.click("Edit");
    tab.fill("Queue: TIO…", "s, z?i");
    tab.fill("Hold", "t");
    tab.fill("Hold", "Tl");
    assert_eq!(tab.control("Queue: TIO…").value(), "SZI");
    let game = tab.game();
    assert_eq!(
        (game.piece().unwrap().kind, &game.next()[..2], game.hold()),
        (Kind::S, &[Kind::Z, Kind::I][..], Some(Kind::L))
    );
}

#[test]
fn a_painted_board_is_kept_when_it_is_left() {
    let mut tab = Tab::open("mode=practice");
    tab.click("Edit");
    tab.stroke(&[(0, 0)], 0);
    tab.click("Arcade");
    tab.click("Modern");
    assert_eq!(tab.game().board().rows(), ["G........."]);
}

#[test]
fn the_drill_puts_a_faulted_piece_back_with_the_shortest_keys() {
    let mut tab = playing(Mode::Practice, "OT", &[]);
    tab.click("Drill");
    tab.keys("< < < < _");
    assert_eq!(
        (tab.game().pieces(), tab.read("advice")),
        (0, "Fewer keys: | Move left (keep held) | Hard drop".into())
    );
    tab.keys("_");
    assert_eq!(
        (tab.game().pieces(), tab.read("advice")),
        (1, String::new())
    );
}

#[test]
fn restart_keeps_the_starting_position() {
    let mut tab = playing(Mode::Practice, "O", &["GGG....GGG"]);
    tab.keys("_ R");
    assert_eq!(
        (tab.game().board().rows(), tab.game().piece().unwrap().kind),
        (vec!["GGG....GGG".into()], Kind::O)
    );
}
