//! Keys, fingers and pads.

use crate::games::{column, playing};
use crate::harness::Tab;
use brickfall::engine::{Action, Kind, Mode};
use brickfall::internals::{Direction, Navigation, Pointer, Signal, Target};

fn finger(id: i32, y: i32) -> Pointer {
    Pointer {
        id,
        x: 0,
        y,
        is_finger: true,
    }
}

#[test]
fn the_browser_keeps_chords_tab_and_the_keys_of_its_own_controls() {
    let mut tab = playing(Mode::Marathon(1), "O", &[]);
    let before = tab.game().clone();
    assert!(!tab.key_event("R", |key| key.ctrl = true));
    assert!(!tab.key_event("<", |key| key.alt = true));
    assert!(!tab.key_event("Tab", |_| {}));
    assert!(!tab.key_event("_", |key| key.target = Target::Button));
    assert!(!tab.key_event("<", |key| key.target = Target::Field));
    assert!(tab.key_event("_", |key| key.repeat = true));
    assert_eq!(*tab.game(), before);
}

#[test]
fn meta_lets_go_of_the_keys_whose_release_it_would_hide() {
    let mut tab = playing(Mode::Marathon(1), "O", &[]);
    tab.key_down("<");
    tab.key_event("MetaLeft", |key| key.meta = true);
    tab.wait(500);
    assert_eq!(column(tab.game()), 3);
}

#[test]
fn keys_are_labelled_by_what_they_type() {
    let mut tab = Tab::open("rules=modern");
    tab.key_event("Z", |key| key.text = "W");
    tab.sees("keys", "[W]Turn left");
}

#[test]
fn a_finger_drags_taps_and_flicks() {
    let mut tab = playing(Mode::Practice, "TO", &[]);
    tab.stroke(&[(5, 10), (5, 14)], 50);
    assert_eq!(tab.game().hold(), Some(Kind::T));
    tab.stroke(&[(5, 10), (3, 10)], 50);
    tab.stroke(&[(5, 10)], 0);
    assert_eq!(
        (column(tab.game()), tab.game().piece().unwrap().turns),
        (2, 1)
    );
    tab.stroke(&[(5, 10), (5, 6)], 50);
    assert_eq!(tab.game().board().rows(), ["..OO......"; 2]);
    tab.click("Pause");
    tab.sees("mask", "Tap to resume");
}

#[test]
fn a_flick_meant_for_one_piece_does_not_drop_the_next() {
    let mut tab = playing(Mode::Practice, "OO", &[]);
    tab.act(|app| app.pointer_down(finger(1, 0), None));
    tab.act(|app| app.pointer_move(finger(1, 200)));
    tab.keys("_");
    tab.act(|app| app.pointer_up(finger(1, 200), false));
    assert_eq!(tab.game().pieces(), 1);
}

#[test]
fn an_on_screen_button_repeats_until_its_last_finger_lifts() {
    let mut tab = playing(Mode::Practice, "O", &[]);
    for id in [1, 2] {
        tab.act(|app| app.pointer_down(finger(id, 0), Some(Action::Right)));
    }
    tab.act(|app| app.pointer_up(finger(1, 0), false));
    tab.wait(500);
    assert_eq!(column(tab.game()), 8);
}

#[test]
fn the_touch_setting_chooses_buttons_or_gestures() {
    let mut tab = playing(Mode::Practice, "O", &[]);
    tab.stroke(&[(5, 10)], 0);
    assert!(tab.can_use("Hard drop"));
    tab.click("Menu > Gestures > Close");
    assert!(!tab.can_use("Hard drop"));
    tab.sees("keys", "Drag to move");
    tab.click("Menu > Buttons > Close > Tap to resume");
    tab.stroke(&[(5, 10), (2, 10)], 50);
    assert_eq!(column(tab.game()), 4);
}

#[test]
fn a_pad_starts_plays_and_works_the_menu_and_unplugging_it_pauses() {
    let [back, select, start, up, down] = [1, 8, 9, 12, 13];
    let mut tab = Tab::open("rules=modern");
    tab.pad_tap(0, 1, start);
    tab.pad_tap(0, 1, up);
    assert_eq!(tab.game().pieces(), 1);
    tab.pad_tap(0, 1, select);
    tab.pad_tap(0, 1, down);
    assert_eq!(
        tab.signals.last(),
        Some(&Signal::Navigate(Navigation::Step(Direction::Forward)))
    );
    tab.pad_tap(0, 1, back);
    tab.sees("mask", "Press [Start] to resume");
    tab.pad_tap(0, 1, start);
    tab.act(|app| app.read_pads(&[None], true));
    tab.sees("mask", "Press [P] to resume");
}
