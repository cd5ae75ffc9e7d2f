//! The bot playing alone.

use crate::harness::Tab;
use brickfall::internals::{App, Command};

#[test]
fn it_plays_every_rule_set_in_silence_and_stores_nothing() {
    for rules in ["classic", "arcade", "modern"] {
        let mut tab = Tab::open(&format!("autoplay remember rules={rules} seed=5"));
        tab.act(App::blur);
        tab.wait_until(|tab| tab.game().lines() > 0);
        assert_eq!(tab.read("mask"), "Press [Space] to take over");
        assert!(
            tab.sounds().is_empty()
                && tab.read("live").is_empty()
                && !tab.app.scene().mix().music_plays
        );
        assert!(tab.storage.contents().is_empty());
    }
}

#[test]
fn a_key_takes_the_game_over_where_it_is_and_it_sets_no_record() {
    let mut tab = Tab::open("autoplay rules=arcade seed=5");
    tab.wait(2000);
    let pieces = tab.game().pieces();
    tab.keys("<");
    tab.wait(2000);
    assert!(pieces > 0 && tab.game().pieces() == pieces && tab.jobs.is_empty());
    tab.set_attribute("autoplay", None);
    tab.top_out();
    tab.sees("mask", "Aided games set no record.");
}

#[test]
fn a_demo_of_practice_is_taken_over_with_its_tools() {
    let mut tab = Tab::open("autoplay mode=practice");
    tab.wait(2000);
    assert!(!tab.can_use("Undo"));
    tab.keys("_");
    assert!(tab.can_use("Undo"));
}

#[test]
fn gravity_waits_for_it_at_the_highest_level() {
    let mut tab = Tab::open("rules=modern seed=5");
    tab.click("Home");
    tab.set_start_level(20);
    tab.click("Watch the bot play");
    tab.wait(12_000);
    assert_eq!((tab.phase(), tab.game().level()), ("playing", 20));
    assert!(tab.game().lines() > 0);
}

#[test]
fn it_sleeps_out_of_sight_but_a_pause_holds() {
    let mut tab = Tab::open("autoplay");
    let hide_and_show = |tab: &mut Tab| {
        tab.act(|app| app.set_visible(false));
        assert_eq!((tab.phase(), tab.app.wake()), ("paused", None));
        tab.act(|app| app.set_visible(true));
    };
    hide_and_show(&mut tab);
    assert_eq!(tab.phase(), "playing");
    tab.command(Command::Pause);
    hide_and_show(&mut tab);
    assert_eq!(tab.phase(), "paused");
}

#[test]
fn it_starts_again_after_its_result_but_not_under_the_menu() {
    let mut tab = Tab::open("autoplay mode=dig seed=7");
    tab.wait_until(|tab| tab.phase() == "over");
    tab.wait(4000);
    assert_eq!(tab.phase(), "countdown");
    tab.wait_until(|tab| tab.phase() == "over");
    tab.wait(1100);
    tab.click("Share");
    tab.wait(10_000);
    assert!(tab.can_use("Copy link") && tab.app.wake().is_none());
    tab.keys("Escape");
    assert_eq!(tab.phase(), "countdown");
}
