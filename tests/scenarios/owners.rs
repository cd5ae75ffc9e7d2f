//! A game in progress belongs to one tab.

use crate::games::{begin, position, stored_games, under_way};
use crate::harness::Tab;
use brickfall::internals::{App, Backend};

const PAGE: &str = "remember rules=modern";

fn ranked(tab: &mut Tab) -> Vec<bool> {
    let mut games = tab.games();
    games.sort_by_key(|game| game.0.date);
    games.iter().map(|game| game.0.ranked).collect()
}

#[test]
fn a_second_tab_neither_takes_nor_harms_the_game_of_the_first() {
    let mut first = under_way(PAGE, 4);
    first.keys("P");
    let before = position(&first);
    let mut second = Tab::open_on(&first.storage, PAGE);
    assert!(second.phase() == "ready" && !second.can_use("Back to your game"));
    begin(&mut second, 1);
    second.keys("R");
    second.top_out();
    first.reload();
    assert_eq!(position(&first), before);
    first.keys("P");
    first.top_out();
    assert_eq!(ranked(&mut first), [true, true]);
}

#[test]
fn a_parked_game_goes_to_the_first_tab_that_asks() {
    let mut first = under_way(PAGE, 4);
    let before = position(&first);
    first.click("Classic > Menu > Replays");
    let second = Tab::open_on(&first.storage, PAGE);
    assert_eq!(position(&second), before);
    first.click("Continue");
    first.sees("panel", "no longer waiting");
    assert!(!first.can_use("Continue"));
}

#[test]
fn a_page_that_was_put_away_keeps_its_game_unless_another_took_it_up() {
    let mut first = under_way(PAGE, 4);
    first.act(App::close);
    first.act(App::reopen);
    assert_eq!(first.phase(), "paused");
    assert_eq!(Tab::open_on(&first.storage, PAGE).phase(), "ready");

    first.act(App::close);
    let second = Tab::open_on(&first.storage, PAGE);
    first.act(App::reopen);
    assert_eq!((first.phase(), second.phase()), ("ready", "paused"));
}

/// As where the browser has no locks.
fn two_tabs_on_one_game() -> [Tab; 2] {
    let mut first = under_way(PAGE, 4);
    first.keys("P");
    first.storage.locks.borrow_mut().clear();
    let second = Tab::open_on(&first.storage, PAGE);
    assert_eq!(position(&second), position(&first));
    [first, second]
}

#[test]
fn a_game_that_is_played_on_in_two_tabs_ranks_once_and_neither_ending_is_lost() {
    let [mut first, mut second] = two_tabs_on_one_game();
    second.keys("P _");
    first.keys("P <");
    first.sees("notice", "played on in another tab");
    second.top_out();
    first.top_out();
    assert_eq!(ranked(&mut first), [true, false]);

    let [mut first, mut second] = two_tabs_on_one_game();
    for (tab, keys) in [(&mut second, "P"), (&mut first, "P <")] {
        tab.keys(keys);
        tab.top_out();
    }
    assert_eq!(ranked(&mut first), [true, false]);
    assert!(!first.read("mask").contains("New best"));
}

#[test]
fn a_game_whose_store_is_cleared_is_saved_again_and_still_ranks() {
    let mut tab = under_way(PAGE, 4);
    tab.storage
        .keys()
        .iter()
        .for_each(|key| tab.storage.remove(key));
    tab.drop_pieces(1);
    let before = position(&tab);
    assert_eq!(Tab::open_on(&tab.storage, PAGE).phase(), "ready");
    tab.crash();
    assert_eq!(position(&tab), before);
    tab.keys("P");
    tab.top_out();
    tab.sees("mask", "New best!");
    assert_eq!(stored_games(&tab).len(), 1);
}
