//! The menu: settings, rebinding and the handling preview.

use crate::games::column;
use crate::harness::Tab;
use brickfall::internals::{Command, Signal, Target};

const DAS: &str = "DAS: delay before repeat";

#[test]
fn it_pauses_the_game_and_holds_its_keys() {
    let mut tab = Tab::open("rules=modern");
    tab.keys("_");
    tab.click("Menu");
    tab.keys("_ R P");
    assert!(!tab.can_use("Restart"));
    tab.keys("Escape");
    assert_eq!(
        (tab.phase(), tab.game().pieces(), tab.read("panel")),
        ("paused", 0, String::new())
    );
}

#[test]
fn it_closes_when_the_host_resumes() {
    let mut tab = Tab::open("");
    tab.keys("_");
    tab.click("Menu");
    tab.command(Command::Resume);
    assert_eq!((tab.phase(), tab.read("panel")), ("playing", String::new()));
}

#[test]
fn a_key_is_rebound_with_its_conflict_shown_and_reset_undoes_it() {
    let mut tab = Tab::open("rules=arcade");
    tab.click("Menu > Controls > Add a key for Move left");
    tab.sees("controls", "Press it now…");
    tab.keys("R");
    tab.sees(
        "controls",
        "Conflict: R was used for “Restart”, and has moved here.",
    );
    tab.click("Remove ← from Move left");
    tab.reload();
    tab.sees("keys", "[R][→]Move");
    tab.keys("_");
    let start = column(tab.game());
    tab.keys("R <");
    assert_eq!(column(tab.game()), start - 1);
    tab.click("Menu > Controls > Reset these keys");
    tab.sees("keys", "[←][→]Move");
}

#[test]
fn a_wait_for_a_key_ends_with_escape_tab_a_pad_or_a_click() {
    let ways: [fn(&mut Tab); 4] = [
        |tab| tab.keys("Escape"),
        |tab| tab.keys("Tab"),
        |tab| tab.pad_tap(0, 1, 2),
        |tab| tab.fill(DAS, "167"),
    ];
    for way in ways {
        let mut tab = Tab::open("");
        tab.click("Menu > Controls");
        let before = tab.read("controls");
        tab.click("Add a key for Turn");
        way(&mut tab);
        tab.keys("J");
        assert_eq!(tab.read("controls"), before);
    }
}

#[test]
fn a_key_bound_for_one_friend_is_taken_from_the_other() {
    let mut tab = Tab::open("rules=modern");
    tab.click("Menu > Controls > Player 1 > Add a key for Hold");
    tab.keys("Enter");
    tab.click("Player 2");
    tab.sees("controls", "Hard drop | No key");
}

#[test]
fn handling_is_clamped_can_be_tried_and_reaches_the_paused_game() {
    let mut tab = Tab::open("rules=modern");
    tab.keys("_");
    tab.click("Menu > Controls");
    tab.fill(DAS, "9999");
    assert_eq!(tab.control(DAS).value(), "500");
    tab.fill(DAS, "100");
    let preview = |tab: &Tab| tab.screen().part("trial").unwrap().children()[2].style("--x");
    let start = preview(&tab);
    tab.key_event("<", |key| key.target = Target::Preview);
    tab.wait(99);
    assert_eq!(preview(&tab), start - 1);
    tab.wait(1);
    assert_eq!(preview(&tab), start - 2);
    assert_eq!(tab.game().handling().das, 100);
}

#[test]
fn marathon_starts_at_the_chosen_level_whichever_tab_the_menu_closes_on() {
    let mut tab = Tab::open("rules=modern");
    tab.click("More ways to play");
    tab.set_start_level(7);
    tab.click("Settings > Close > Close");
    tab.keys("_");
    assert_eq!(tab.game().level(), 7);
}

#[test]
fn muting_is_shown_to_the_host_and_remembered() {
    let mut tab = Tab::open("");
    tab.click("Mute");
    tab.reload();
    assert!(tab.app.scene().mix().muted && tab.signals.contains(&Signal::Muted(true)));
}

#[test]
fn each_switch_for_the_picture_changes_it() {
    for (rules, name) in [
        ("modern", "Ghost piece in Modern"),
        ("arcade", "Grid"),
        ("classic", "Seven colours in Classic"),
        ("classic", "Colour-blind palette"),
        ("modern", "A pattern for each piece"),
    ] {
        let mut tab = Tab::open(&format!("rules={rules}"));
        tab.keys("_");
        tab.click("Menu");
        let before = tab.app.scene().pictures();
        tab.click(name);
        assert_ne!(tab.app.scene().pictures(), before, "{name}");
        tab.click(name);
        assert_eq!(tab.app.scene().pictures(), before, "{name}");
    }
}

#[test]
fn a_typed_timing_is_rounded_or_explained_when_its_field_is_left() {
    for (texts, value, note) in [
        (&["8", "83", "83.", "83.3"][..], "83", "Rounded to 83 ms"),
        (&["16,7"], "17", "Rounded to 17 ms"),
        (&["１６。７"], "17", "Rounded to 17 ms"),
        (&[" 90.0 ms"], "90", " ms"),
        (&["99999999999999999999999"], "500", "The range is 0 to 500"),
        (&["100 MS"], "100", " ms"),
        (&["1,000"], "1", "Rounded to 1 ms"),
        (&["-4"], "0", "The range is 0 to 500"),
        (&["16", "1", ""], "167", "Not a number, so unchanged"),
        (&["1", "1e", "1e2"], "167", "Not a number, so unchanged"),
    ] {
        let mut tab = Tab::open("");
        tab.click("Menu > Controls");
        tab.type_in(DAS, texts);
        assert_eq!(tab.control(DAS).value(), value);
        tab.sees("slider", &format!("{DAS} | {note}"));
    }
}

#[test]
fn enter_and_escape_leave_a_field_and_close_nothing() {
    for name in ["Enter", "Escape"] {
        let mut tab = Tab::open("rules=modern mode=practice");
        tab.click("Edit");
        tab.signals.clear();
        assert!(tab.key_event(name, |key| key.target = Target::Field));
        tab.key_up(name);
        assert_eq!(
            (tab.phase(), &tab.signals[..]),
            ("playing", &[Signal::Focus][..])
        );

        tab.click("Menu > Controls");
        assert!(tab.key_event(name, |key| key.target = Target::Field));
        assert!(matches!(tab.signals.last(), Some(Signal::Navigate(_))));
        tab.key_down(name);
        assert!(tab.can_use(DAS));
    }
}

#[test]
fn a_removed_key_keeps_its_place_so_that_a_double_click_removes_one() {
    let mut tab = Tab::open("rules=modern");
    tab.click("Menu > Controls");
    let before = tab.read("controls");
    tab.click("Remove C from Hold > Remove R Shift from Hold");
    assert_eq!(tab.read("controls"), before);
    assert!(!tab.can_use("Remove C from Hold") && tab.can_use("Remove Shift from Hold"));
    tab.sees("keys", "| [Shift]Hold");
    tab.click("Reset these keys");
    assert!(tab.can_use("Remove C from Hold"));
}

#[test]
fn the_key_guide_shows_a_key_that_was_added_at_any_width() {
    let mut tab = Tab::open("rules=modern");
    tab.click("Menu > Controls > Add a key for Hold");
    tab.keys("V");
    tab.click("Add a key for Move left");
    tab.keys("J");
    tab.sees("keys", "[C][Shift][R Shift][V]Hold");
    tab.sees("keys", "[←][→][J]Move");
    let screen = tab.screen();
    assert!(
        screen.part("keys").unwrap().children()[0]
            .part("second")
            .is_none()
    );
}
