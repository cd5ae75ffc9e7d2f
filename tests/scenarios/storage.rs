//! What outlives the page.

use crate::games::stored_games;
use crate::harness::{Storage, Tab};
use brickfall::internals::{Backend, Signal};

#[test]
fn an_unfinished_game_comes_back_paused_and_can_still_set_a_record() {
    let mut tab = Tab::open("remember");
    tab.click("Modern");
    tab.keys("_");
    tab.drop_pieces(5);
    let (board, next) = (tab.game().board().clone(), tab.game().next().to_vec());
    tab.reload();
    assert_eq!(
        (tab.phase(), tab.game().board(), tab.game().next()),
        ("paused", &board, &*next)
    );
    tab.keys("P");
    tab.top_out();
    tab.sees("mask", "New best!");
    tab.reload();
    assert_eq!(
        (tab.phase(), tab.game().rules().name()),
        ("ready", "modern")
    );
}

#[test]
fn a_saved_game_gives_way_to_attributes_that_name_another() {
    let mut tab = Tab::open("remember rules=arcade seed=1");
    tab.keys("_ _");
    let phases = ["remember", "remember rules=modern", "remember seed=2", ""]
        .map(|attributes| Tab::open_on(&tab.storage, attributes).phase());
    assert_eq!(phases, ["paused", "ready", "ready", "ready"]);
}

#[test]
fn with_storage_off_nothing_is_written_and_nothing_is_said() {
    let mut tab = Tab::open("remember storage=off rules=arcade");
    tab.click("Mute");
    tab.keys("_");
    tab.top_out();
    assert!(tab.storage.contents().is_empty() && tab.read("notice").is_empty());
}

#[test]
fn two_tabs_that_change_different_settings_lose_neither() {
    let mut first = Tab::open("");
    let mut second = Tab::open_on(&first.storage, "");
    first.click("Menu > Grid");
    second.click("Mute");
    first.reload();
    first.click("Menu");
    assert!(first.app.scene().mix().muted);
    assert_eq!(
        first.control("Grid").attribute("aria-checked"),
        Some("false")
    );
}

#[test]
fn damaged_data_is_kept_aside_and_the_player_is_told() {
    let storage = Storage::default();
    storage.set("brickfall:settings", "junk");
    Tab::open_on(&storage, "").sees("notice", "Some saved data was damaged");
    assert_eq!(
        storage.get("brickfall:aside:settings:1").as_deref(),
        Some("junk")
    );
}

#[test]
fn an_export_adds_its_games_to_another_browser() {
    let [mut first, mut second] = ["rules=arcade", "rules=modern"].map(|attributes| {
        let mut tab = Tab::open(attributes);
        tab.keys("_");
        tab.top_out();
        tab
    });
    let both = [stored_games(&second), stored_games(&first)].concat();
    first.click("Menu > Replays > Export everything");
    let Some(Signal::Download { text, .. }) = first.signals.pop() else {
        panic!("nothing was downloaded");
    };
    second.paste(&text);
    second.sees("notice", "Imported.");
    assert_eq!(stored_games(&second), both);
}
