//! A notice goes when its cause does.

use crate::games::{FUMEN, under_way};
use crate::harness::{Bot, Tab};
use brickfall::internals::database::Failure;

#[test]
fn a_refusal_goes_when_the_player_moves_on() {
    let ways: [fn(&mut Tab); 4] = [
        |tab| tab.keys("_"),
        |tab| tab.click("Modern"),
        |tab| tab.click("Menu > Close"),
        |tab| tab.paste(FUMEN),
    ];
    for move_on in ways {
        let mut tab = Tab::open("");
        tab.paste("hello");
        tab.sees("notice", "That is not a replay");
        move_on(&mut tab);
        assert_eq!(tab.read("notice"), "");
    }
}

#[test]
fn the_bots_failure_goes_when_it_is_tried_again() {
    let mut tab = under_way("mode=practice", 0);
    tab.set_bot(Bot::Broken);
    tab.keys("H");
    tab.sees("notice", "The bot could not be loaded");
    tab.set_bot(Bot::Instant);
    tab.keys("H");
    assert_eq!(tab.read("notice"), "");
}

#[test]
fn a_storage_problem_stays_through_play_and_goes_once_all_is_saved() {
    let mut tab = under_way("rules=modern", 0);
    tab.storage.database_failure.set(Some(Failure::Full));
    tab.top_out();
    tab.keys("_");
    tab.sees("notice", "Storage is nearly full");
    tab.storage.full_for.set(Some(""));
    tab.top_out();
    tab.sees("notice", "cannot save your settings and records");
    tab.storage.database_failure.set(None);
    tab.click("Menu > Close");
    assert_eq!(
        (tab.read("notice"), tab.storage.rows().len()),
        (String::new(), 2)
    );
}
