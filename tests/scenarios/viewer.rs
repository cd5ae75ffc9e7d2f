//! Replays and fumens.

use crate::games::{FUMEN, blundered};
use crate::harness::Tab;
use brickfall::internals::Signal;

fn watching() -> Tab {
    let mut tab = Tab::open("share-url=https://example.org/");
    tab.paste(&blundered());
    tab
}

#[test]
fn a_replay_opens_paused_and_plays_at_the_chosen_speed_to_its_end() {
    let mut tab = watching();
    tab.sees("deck", "0:00.0 / 0:04.0 | 1×");
    tab.wait(2000);
    assert_eq!((tab.game().time(), tab.app.wake()), (0, None));
    tab.keys("_ ^");
    tab.wait(1250);
    tab.sees("deck", "0:02.5 / 0:04.0 | 2×");
    tab.wait(5000);
    assert_eq!(
        (tab.game().pieces(), tab.phase(), tab.app.wake()),
        (3, "paused", None)
    );
    assert!(tab.events().is_empty());
    tab.keys("_");
    assert_eq!((tab.game().pieces(), tab.phase()), (0, "playing"));
}

#[test]
fn playing_stepping_and_seeking_show_the_same_game() {
    let ways: [fn(&mut Tab); 4] = [
        |tab| tab.keys("> >"),
        |tab| tab.keys("> > > <"),
        |tab| tab.fill("Timeline", "2000"),
        |tab| {
            tab.keys("_");
            tab.wait(2000);
        },
    ];
    let seen = ways.map(|way| {
        let mut tab = watching();
        way(&mut tab);
        (
            tab.game().time(),
            tab.game().board().rows(),
            tab.game().piece(),
        )
    });
    assert_eq!(seen[0].0, 2000);
    assert!(seen.iter().all(|each| *each == seen[0]));
}

#[test]
fn play_from_here_goes_on_from_that_moment_and_sets_no_record() {
    let mut tab = watching();
    tab.keys("> Enter");
    assert_eq!(
        (tab.phase(), tab.game().pieces(), tab.read("deck")),
        ("playing", 1, String::new())
    );
    tab.top_out();
    tab.sees("mask", "Aided games set no record.");
}

#[test]
fn a_finished_game_cannot_be_played_on() {
    let mut tab = Tab::open("rules=arcade");
    tab.keys("_");
    tab.top_out();
    tab.click("Replay");
    tab.wait_until(|tab| tab.phase() == "over");
    tab.keys("Enter");
    assert!(!tab.can_use("Play from here") && tab.can_use("Timeline"));
}

#[test]
fn a_shared_link_opens_as_the_same_game() {
    let mut tab = watching();
    tab.click("Share > Copy link");
    assert_eq!(
        tab.signals.last(),
        Some(&Signal::Copy(format!(
            "https://example.org/#replay={}",
            blundered()
        )))
    );
    tab.click("Save the replay as a file");
    let name = "brickfall-replay-2027-03-14.txt".into();
    assert_eq!(
        tab.signals.last(),
        Some(&Signal::Download {
            name,
            text: blundered()
        })
    );
}

#[test]
fn a_fumen_is_paged_through_and_played_as_practice() {
    let mut tab = Tab::open(&format!("fumen={FUMEN}"));
    tab.sees("deck", "1 / 2");
    tab.keys("> >");
    tab.sees("deck", "2 / 2");
    let board = tab.game().board().rows();
    assert_eq!(board, ["G..IIII..."]);
    tab.keys("Enter");
    assert!(tab.can_use("Edit") && tab.game().board().rows() == board);
}

#[test]
fn text_that_is_refused_says_why_and_changes_nothing() {
    let replay = blundered();
    for (text, why) in [
        ("hello", "That is not a replay, a fumen or exported data."),
        (
            replay.get(..30).unwrap(),
            "That cannot be opened: its end is cut off.",
        ),
        (
            "v115@vh!A",
            "That cannot be opened: it has an illegal character.",
        ),
    ] {
        let mut tab = Tab::open("");
        tab.keys("_");
        tab.paste(text);
        assert_eq!((tab.read("notice"), tab.phase()), (why.into(), "playing"));
    }
}
