//! Keys, fingers and pads.

use crate::games::{column, playing};
use crate::harness::Tab;
use brickfall::engine::{Action, Kind, Mode};
use brickfall::internals::{App, Direction, Key, Navigation, Pointer, Signal, Target};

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
    tab.click("Menu > Controls > Gestures > Close");
    assert!(!tab.can_use("Hard drop"));
    tab.sees("keys", "Drag to move");
    tab.click("Menu > Controls > Buttons > Close > Tap to resume");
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

#[test]
fn a_keydown_for_a_key_that_is_held_is_a_repeat_whatever_it_says() {
    let mut tab = playing(Mode::Practice, "OOOO", &[]);
    for _ in 0..3 {
        assert!(tab.key_event("_", |_| {}));
    }
    assert_eq!(tab.game().pieces(), 1);
    // Its keyup goes to another window.
    tab.act(App::blur);
    tab.keys("P _");
    assert_eq!(tab.game().pieces(), 2);
    // Or is hidden by Meta.
    tab.key_event("_", |key| key.meta = true);
    tab.keys("_");
    assert_eq!(tab.game().pieces(), 3);
}

#[test]
fn a_bound_modifier_lets_the_piece_be_played_and_leaves_other_chords_to_the_browser() {
    let modifiers: [(_, fn(&mut Key)); 2] = [
        ("ControlLeft", |key| key.ctrl = true),
        ("AltLeft", |key| key.alt = true),
    ];
    for (code, modify) in modifiers {
        let mut tab = playing(Mode::Marathon(1), "TO", &[]);
        tab.click("Menu > Controls > Add a key for Hold");
        tab.keys(&format!("{code} Escape P"));
        let taken = [code, "<", "R", "H", "P"].map(|name| tab.key_event(name, modify));
        assert_eq!(taken, [true, true, false, false, false]);
        assert_eq!((tab.game().hold(), column(tab.game())), (Some(Kind::T), 3));
    }
}

#[test]
fn space_enter_escape_and_p_all_resume_and_do_nothing_else() {
    for rules in ["classic", "arcade", "modern"] {
        for name in ["_", "Enter", "NumpadEnter", "Escape", "P"] {
            let mut tab = Tab::open(&format!("rules={rules}"));
            tab.keys("_");
            tab.click("Pause");
            let before = tab.game().clone();
            tab.key_down(name);
            tab.key_down(name);
            assert_eq!(
                (tab.phase(), tab.game()),
                ("playing", &before),
                "{name} in {rules}"
            );
        }
    }
}

#[test]
fn a_key_with_a_use_of_its_own_in_a_pause_keeps_it() {
    let mut tab = Tab::open("rules=modern mode=practice");
    tab.keys("_ _");
    tab.click("Menu > Controls > Add a key for Undo");
    tab.keys("Enter Escape Enter");
    assert_eq!(tab.game().pieces(), 0);
}

#[test]
fn a_steady_drag_down_does_not_drop_when_the_finger_lifts() {
    let mut tab = playing(Mode::Practice, "O", &[]);
    let cells: Vec<_> = (4..=18).rev().map(|y| (5, y)).collect();
    tab.stroke(&cells, 71);
    assert_eq!((tab.game().pieces(), tab.game().score()), (0, 14));
}
