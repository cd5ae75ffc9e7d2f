//! Gamepads that bounce, that lack the standard mapping, or that nobody has touched.

use crate::games::{column, playing};
use crate::harness::Tab;
use brickfall::engine::{Millis, Mode};
use brickfall::internals::{Direction, Mapping, Navigation, Reading, Signal};

const HAT: usize = 9;

fn standard(buttons: u128, axes: [i32; 4]) -> Reading {
    Reading {
        mapping: Mapping::Standard,
        buttons,
        axes: axes.into(),
    }
}

/// A device with pedals that rest at one end, a switch that is always on, and a hat.
fn joystick(name: &str, buttons: u128, moved: &[(usize, i32)]) -> Reading {
    let mut axes = vec![-100, 100, -100, 0, 0, 0, 0, 0, 0, 128];
    for &(axis, value) in moved {
        axes[axis] = value;
    }
    Reading {
        mapping: Mapping::other(name),
        buttons: buttons | 1 << 12,
        axes,
    }
}

fn hold(tab: &mut Tab, reading: Reading, time: Millis) {
    tab.act(|app| app.read_pads(&[Some(reading)], true));
    tab.wait(time);
}

fn tap(tab: &mut Tab, buttons: u128, moved: &[(usize, i32)]) {
    hold(tab, joystick("stick", buttons, moved), 60);
    hold(tab, joystick("stick", 0, &[]), 60);
}

/// Holds and lets go of a button in turn, for these times.
fn rattle(tab: &mut Tab, button: u32, times: &[Millis]) {
    for (index, &time) in times.iter().enumerate() {
        hold(
            tab,
            standard(u128::from(index % 2 == 0) << button, [0; 4]),
            time,
        );
    }
}

#[test]
fn a_bounce_drops_one_piece_and_two_quick_presses_drop_two() {
    for (times, pieces) in [
        (&[17, 17, 80, 100][..], 1),
        (&[120, 17, 17, 100], 1),
        (&[17, 17, 17, 17, 17, 100], 1),
        (&[33, 33, 33, 100], 2),
    ] {
        let mut tab = playing(Mode::Practice, "OOO", &[]);
        rattle(&mut tab, 12, times);
        assert_eq!(tab.game().pieces(), pieces, "{times:?}");
    }
}

#[test]
fn a_bounce_turns_and_pauses_once_and_does_not_let_go_of_a_direction() {
    let mut tab = playing(Mode::Practice, "T", &[]);
    rattle(&mut tab, 0, &[17, 17, 80, 100]);
    assert_eq!(tab.game().piece().unwrap().turns, 1);
    rattle(&mut tab, 14, &[17, 17, 500, 100]);
    assert_eq!(column(tab.game()), 0);
    rattle(&mut tab, 9, &[17, 17, 80, 100]);
    assert_eq!(tab.phase(), "paused");
}

#[test]
fn without_the_guard_a_bounce_counts() {
    let mut tab = playing(Mode::Practice, "OO", &[]);
    tab.click("Menu > Controls > Guard against stray drops");
    tab.keys("Escape P");
    rattle(&mut tab, 12, &[17, 17, 80, 100]);
    assert_eq!(tab.game().pieces(), 2);
}

#[test]
fn a_device_that_nobody_has_touched_does_nothing_even_when_it_goes() {
    for reading in [joystick("pedals", 0, &[]), standard(0, [-100, 70, 0, 0])] {
        let mut tab = playing(Mode::Practice, "O", &[]);
        let before = (tab.game().piece(), tab.read("keys"), tab.read("notice"));
        for _ in 0..5 {
            hold(&mut tab, reading.clone(), 200);
        }
        tab.act(|app| app.read_pads(&[None], true));
        assert_eq!(
            (tab.game().piece(), tab.read("keys"), tab.read("notice")),
            before
        );
        assert_eq!(tab.phase(), "playing");
    }
}

#[test]
fn an_unknown_pad_is_not_read_as_a_standard_one_and_says_how_to_set_it_up() {
    let mut tab = playing(Mode::Practice, "T", &[]);
    let before = tab.game().piece();
    for button in [31, 0, 9, 14] {
        tap(&mut tab, 1 << button, &[]);
    }
    assert_eq!((tab.game().piece(), tab.phase()), (before, "playing"));
    tab.sees("notice", "Set its buttons under Menu → Controls → Gamepad");
}

#[test]
fn any_button_axis_or_hat_can_be_bound_and_then_plays_and_works_the_menus() {
    let mut tab = Tab::open("rules=modern mode=practice");
    tab.click("Menu > Controls > Gamepad");
    for (control, buttons, moved) in [
        ("Move left", 0, &[(HAT, 71)][..]),
        ("Hard drop", 0, &[(HAT, -100)]),
        ("Hold", 0, &[(2, 100)]),
        ("Pause", 1 << 40, &[]),
    ] {
        tab.click(&format!("Add a key for {control}"));
        tap(&mut tab, 0, &[]);
        tap(&mut tab, buttons, moved);
    }
    tab.reload();
    tap(&mut tab, 0, &[]);
    tap(&mut tab, 0, &[(HAT, 71)]);
    let sideways = Signal::Navigate(Navigation::Sideways(Direction::Back));
    assert_eq!(tab.signals.last(), Some(&sideways));
    tab.sees("mask", "Press [Button 40] to start");
    assert_eq!(
        tab.read("keys"),
        "[Hat ←]Move | [Hat ↑]Hard drop | [Axis 2 →]Hold | [Button 40]Pause"
    );

    tap(&mut tab, 1 << 40, &[]);
    tap(&mut tab, 0, &[(2, 100)]);
    assert!(tab.game().hold().is_some());
    let start = column(tab.game());
    tap(&mut tab, 0, &[(HAT, 100)]);
    assert_eq!((column(tab.game()), tab.game().pieces()), (start - 1, 0));
    tap(&mut tab, 0, &[(HAT, -100)]);
    assert_eq!(tab.game().pieces(), 1);

    // Another model has bindings of its own.
    tab.act(|app| app.read_pads(&[None], true));
    for buttons in [0, 1 << 40] {
        hold(&mut tab, joystick("wheel", buttons, &[]), 60);
    }
    assert_eq!(tab.phase(), "paused");
}

#[test]
fn the_left_stick_is_the_d_pad_without_its_hard_drop_and_either_stick_can_be_bound() {
    let mut tab = playing(Mode::Practice, "OO", &[]);
    let push = |tab: &mut Tab, axes| {
        for axes in [[0; 4], axes, [0; 4]] {
            hold(tab, standard(0, axes), 60);
        }
    };
    push(&mut tab, [-90, 60, 0, 0]);
    push(&mut tab, [0, -100, 0, 0]);
    assert_eq!((column(tab.game()), tab.game().pieces()), (3, 0));
    for axes in [[0, -100, 0, 0], [0, 0, 0, 100]] {
        tab.click("Menu > Controls > Add a key for Hard drop");
        push(&mut tab, axes);
        tab.keys("Escape P");
        push(&mut tab, axes);
    }
    assert_eq!(tab.game().pieces(), 2);
    tab.sees("keys", "[↑][LS ↑][RS ↓]Hard drop");
}

fn friends() -> Tab {
    let mut tab = Tab::open("rules=modern mode=versus");
    tab.click("Friend");
    tab.keys("_");
    tab.wait(2000);
    tab
}

#[test]
fn friends_on_a_keyboard_and_a_pad_each_keep_their_key_guide() {
    let mut tab = friends();
    tab.pad_tap(0, 1, 14);
    let guide = tab.read("keys");
    tab.sees("keys", "Player 1 | [A][D]Move");
    tab.sees("keys", "[LB][RB]Hold");
    tab.keys("A");
    assert_eq!(tab.read("keys"), guide);
    tab.act(|app| app.read_pads(&[None], true));
    assert_eq!(tab.phase(), "paused");
    tab.sees("keys", "[/]Hold");
}

#[test]
fn a_friend_on_keys_or_a_pad_does_not_take_away_the_touch_buttons() {
    let mut tab = friends();
    tab.stroke(&[(5, 10)], 0);
    tab.keys("<");
    assert!(tab.can_use("Hard drop"));
    tab.pad_tap(0, 1, 14);
    assert!(tab.can_use("Hard drop"));
    tab.keys("A");
    assert!(!tab.can_use("Hard drop"));
}

#[test]
fn a_device_that_cannot_play_takes_no_seat() {
    let mut tab = friends();
    let pads = [standard(1 << 12, [0; 4]), joystick("pedals", 0, &[])].map(Some);
    tab.act(|app| app.read_pads(&pads, true));
    assert_eq!(tab.game().pieces(), 0);
    tab.sees("keys", "[LB][RB]Hold");
}
