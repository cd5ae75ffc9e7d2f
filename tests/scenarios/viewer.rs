//! Replays and fumens.

use crate::games::{FUMEN, blundered};
use crate::harness::Tab;
use brickfall::engine::Kind;
use brickfall::internals::{Command, Signal};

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
            "v105@7eEfEp",
            "That cannot be opened: it is an older fumen. Versions 110 and 115 open.",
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

#[test]
fn words_around_a_link_a_fumen_or_an_export_do_not_matter() {
    let mut tab = Tab::open("remember");
    tab.command(Command::Export);
    let Some(Signal::Download { text: export, .. }) = tab.signals.pop() else {
        panic!("nothing was exported");
    };
    let link = format!("https://example.org/#replay={}", blundered());
    for (text, class, shown) in [
        (&*blundered(), "deck", "0:04.0"),
        (&link, "deck", "0:04.0"),
        (FUMEN, "deck", "1 / 2"),
        (&export, "notice", "Imported"),
    ] {
        for (before, after) in [
            ("look at this ", " nice one"),
            ("", " -p T"),
            ("BFR or BFX? x=BFR10000020 100% ", " is 5% = BFR1?"),
        ] {
            let mut tab = Tab::open("remember");
            tab.paste(&[before, text, after].concat());
            tab.sees(class, shown);
        }
    }
}

/// What the viewer shows of a fumen: the piece in the well and the previews. Then what Share offers.
fn shown_and_shared(text: &str) -> (Option<Kind>, String, Signal) {
    let mut tab = Tab::open("");
    tab.paste(text);
    let state = tab.app.scene().state();
    let piece = state.piece.map(|piece| piece.kind);
    let next = state.next.iter().map(|kind| kind.letter()).collect();
    tab.click("Share > Copy fumen");
    (piece, next, tab.signals.pop().unwrap())
}

#[test]
fn a_fumen_shows_and_shares_its_own_pieces_and_no_others() {
    for (text, piece, next) in [
        // `#Q=[S](J)OI`, alone and with its S being placed.
        (
            "v115@vhAAgWXAFLDmClcJSAVjrSAVG88AYP88A5WdBA",
            Some(Kind::J),
            "OI",
        ),
        (
            "v115@vhAXLYXAFLDmClcJSAVjrSAVG88AYP88A5WdBA",
            Some(Kind::S),
            "JOI",
        ),
        // No quiz.
        ("v115@vhARQJ", Some(Kind::I), ""),
        ("v115@bhA8SeAgH", None, ""),
    ] {
        assert_eq!(
            shown_and_shared(text),
            (piece, next.into(), Signal::Copy(text.into()))
        );
    }
}
