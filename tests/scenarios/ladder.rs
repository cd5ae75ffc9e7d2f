//! The bots' names and speeds, and the ladder that remembers which are beaten.

use crate::harness::{Bot, Storage, Tab};
use brickfall::internals::{Backend, Seat, Signal};

const VERSUS: &str = "mode=versus seed=4 remember";

/// The bot never moves, and the player outlasts it by steering each piece to a wall.
fn win_round(tab: &mut Tab) {
    tab.set_bot(Bot::Instant);
    if tab.phase() != "playing" {
        tab.keys("_");
    }
    tab.wait_until(|tab| tab.phase() == "playing");
    tab.set_bot(Bot::Busy);
    while tab.phase() != "over" {
        tab.keys(["< < < <", "> > > >"][tab.game().pieces() as usize % 2]);
        tab.wait(1000);
    }
    tab.wait(3000);
    tab.sees("mask", "You win");
}

fn beat(tab: &mut Tab, bot: &str) {
    tab.click(bot);
    (0..3).for_each(|_| win_round(tab));
}

/// Each bot that has a mark, as a new tab sees them.
fn marks(storage: &Storage) -> Vec<String> {
    let screen = Tab::open_on(storage, "mode=versus").screen();
    let rungs = screen.part("ladder").unwrap().children().iter();
    rungs
        .filter_map(|rung| {
            Some(format!(
                "{} {}",
                rung.name(),
                rung.text.split(" | ").nth(2)?
            ))
        })
        .collect()
}

#[test]
fn each_bot_has_a_name_and_none_is_locked_or_faster_than_it_says() {
    for (name, speed) in [
        ("Pebble", 0.33),
        ("Moss", 0.63),
        ("Tinker", 1.11),
        ("Flint", 2.0),
        ("Comet", 3.57),
    ] {
        let mut tab = Tab::open(VERSUS);
        tab.click(name);
        tab.sees("ladder", &format!("{name} | {speed:.2}/s"));
        tab.sees(
            "mask",
            &format!("{name} places up to {speed:.2} pieces a second."),
        );
        tab.keys("_");
        tab.wait_until(|tab| tab.game().time() >= 10_000);
        tab.sees("stage", &format!("{name} | 0"));
        let pieces = tab.app.scene().play.session_at(Seat::Right).game().pieces();
        let (pieces, most) = (f64::from(pieces), speed * 10.0);
        assert!(0.7 * most < pieces && pieces <= most, "{name}: {pieces}");
    }
}

#[test]
fn a_whole_match_beats_a_bot_and_the_mark_moves_above_it() {
    let mut tab = Tab::open(VERSUS);
    tab.click("Moss");
    for _ in 0..3 {
        assert_eq!(marks(&tab.storage), ["Pebble Next"]);
        tab.reload();
        win_round(&mut tab);
    }
    assert_eq!(marks(&tab.storage), ["Moss Beaten", "Tinker Next"]);
    tab.click("Home");
    tab.sees("home", "1 of 5 beaten\nNext: Tinker");
    tab.click("Versus the bots");
    tab.sees("mask", "Tinker places");
}

#[test]
fn a_win_offers_the_next_rung_unless_it_was_the_last() {
    let mut tab = Tab::open(VERSUS);
    beat(&mut tab, "Flint");
    tab.click("Next: Comet");
    tab.sees("mask", "Comet places");
    beat(&mut tab, "Comet");
    assert!(!tab.read("mask").contains("Next:"));
}

#[test]
fn a_loss_beats_nobody() {
    let mut tab = Tab::open(VERSUS);
    for _ in 0..3 {
        tab.keys("_");
        tab.wait(1800);
        tab.top_out();
        tab.wait(2000);
    }
    tab.sees("mask", "Pebble wins | 0 – 3");
    assert_eq!(marks(&tab.storage), ["Pebble Next"]);
}

#[test]
fn a_match_that_is_taken_over_from_a_replay_beats_nobody() {
    let mut winner = Tab::open(VERSUS);
    beat(&mut winner, "Pebble");
    let mut tab = Tab::open(VERSUS);
    tab.paste(&winner.app.scene().replay());
    tab.click("Round 3 > Play from here");
    tab.reload();
    win_round(&mut tab);
    tab.sees("mask", "3 – 0");
    assert_eq!(marks(&tab.storage), ["Pebble Next"]);
    assert!(!tab.can_use("Next: Moss"));
}

#[test]
fn two_tabs_keep_both_wins_even_if_one_overwrites_the_others_settings() {
    let (mut first, mut second) = (Tab::open(VERSUS), Tab::open(VERSUS));
    beat(&mut first, "Pebble");
    beat(&mut second, "Tinker");
    // Neither saw the other's writes, and the second's land last.
    for (key, value) in second.storage.contents() {
        first.storage.set(&key, &value);
    }
    assert_eq!(
        marks(&first.storage),
        ["Pebble Beaten", "Tinker Beaten", "Flint Next"]
    );
    first.click("Home");
    first.sees("home", "2 of 5 beaten");
}

#[test]
fn an_import_adds_its_wins_to_those_here() {
    let (mut away, mut here) = (Tab::open(VERSUS), Tab::open(VERSUS));
    beat(&mut away, "Pebble");
    beat(&mut here, "Comet");
    away.click("Menu > Replays > Export everything");
    let export = away.signals.iter().find_map(|signal| match signal {
        Signal::Download { text, .. } => Some(text),
        _ => None,
    });
    here.paste(export.unwrap());
    assert_eq!(
        marks(&here.storage),
        ["Pebble Beaten", "Moss Next", "Comet Beaten"]
    );
}
